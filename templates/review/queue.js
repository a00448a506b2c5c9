// @ts-check
// The queue: candidates that have no decision yet, with their examples. A decided card stays until the next refresh.

import { reportError, submitDecision } from "./commands.js";
import { openDefinitionCandidates } from "./definitions.js";
import { highlightPieces, openEntryForm, openLemmaForm } from "./forms.js";
import { createElement, createTaskQueue, data, enqueueTask, getText, navigate, page, refreshPage } from "./preview.js";
import { fetchJson, QUEUE_PATH, waitForWrites } from "./requests.js";
import {
  ACTIONS_BY_STATUS,
  createRowControls,
  createStatusActions,
  findRow,
  getSelectedRow,
  moveSelection,
  queryAll,
  selectRow,
} from "./rows.js";

/** More cards are loaded when at most this many follow the selected one. */
const PREFETCH_CARD_COUNT = 5;

const tabs = createElement("nav", { class: "rv-tabs", "aria-label": getText("queue") });
const unmatchedList = createElement("details", { class: "rv-unmatched", hidden: "" });
const cardList = createElement("ol", { class: "rv-cards", "data-empty": getText("empty") });
const moreButton = createElement("button", { class: "button", hidden: "" }, getText("more"));
const enqueueLoad = createTaskQueue();
let queueName = new URLSearchParams(location.search).get("list") ?? "";
let pendingWriteCount = 0;

const getCardRows = () => queryAll(":scope > li", cardList);
/** @param {HTMLElement} row */
const isInQueue = (row) => row.dataset.status === (queueName in ACTIONS_BY_STATUS ? queueName : "");

/**
 * Updates `row` before the write, so that the next key does not wait. A refusal reverts the update.
 * @type {(card: QueueCard, row: HTMLLIElement, status: string) => Promise<void>}
 */
async function setCardStatus(card, row, status) {
  const request = { action: "entry", entry: card.key, fields: { status }, expected: { status: card.fields.status } };
  async function writeStatus() {
    pendingWriteCount += 1;
    const isWritten = await submitDecision(request, getText(status || "withdrawn", card.headword));
    pendingWriteCount -= 1;
    if (!isWritten) selectRow(renderCard(card, row));
    else if (!pendingWriteCount) await loadCards(queryAll(".rv-selected ~ li", cardList).length <= PREFETCH_CARD_COUNT);
    return isWritten;
  }
  renderCard({ ...card, fields: { ...card.fields, status } }, row);
  const write = writeStatus().catch(reportError);
  // On the last loaded card, the next key waits for more cards; otherwise it would withdraw this decision.
  const canAdvance = Boolean(status) && (row.nextElementSibling || (await write));
  if (canAdvance && getSelectedRow() === row) moveSelection(1);
}

/** @param {QueueCard} card */
function renderCard(card, row = createElement("li")) {
  const { key, id, headword, fields } = card;
  const url = id && `/entries/${id}.html`;
  /** @param {ChangeResponse} response */
  const showSavedCard = ({ card: savedCard = card }) =>
    // A merge also removes the cards of its variants.
    savedCard.fields.variants === fields.variants ? renderCard(savedCard, row) : refreshPage();
  const actions = {
    ...createStatusActions(["accepted", "rejected"], fields.status, (status) => setCardStatus(card, row, status)),
    edit: () => openEntryForm(card, showSavedCard),
    define: () => openDefinitionCandidates(card, showSavedCard),
    lemma: () => openLemmaForm(headword),
    open: () => url && waitForWrites().then(() => navigate(url)),
  };
  const definition = fields.definition || card.definition;
  const lang = data.language;
  Object.assign(row.dataset, { key, status: fields.status });
  row.replaceChildren(
    createElement(
      "header",
      {},
      createElement("h2", { lang }, url ? createElement("a", { href: url }, headword) : headword),
      createElement("small", { "data-concordance": String(new URLSearchParams({ candidate: key })) }, card.label),
      createRowControls(row, { rowId: key, status: fields.status, actions, hasLabels: true }),
    ),
    ...(definition ? [createElement("div", { class: "definition", lang }, createElement("p", {}, definition))] : []),
    ...card.examples.map(({ pieces, source }) =>
      createElement("p", { class: "example", lang }, highlightPieces(pieces), " ", createElement("small", {}, source)),
    ),
  );
  return row;
}

/**
 * Also updates the tabs and the list of unmatched decisions.
 * @param {number} offset
 */
async function fetchView(offset) {
  const view = /** @type {QueueView} */ (await fetchJson("queue", { list: queueName, start: String(offset) }));
  queueName = view.list;
  tabs.replaceChildren(
    ...Object.entries(view.counts).map(([name, cardCount]) =>
      createElement(
        "a",
        { href: `?list=${name}`, "aria-current": name === queueName && "page" },
        `${data.text.lists[name]} `,
        createElement("small", {}, String(cardCount)),
      ),
    ),
  );
  unmatchedList.hidden = !view.unmatched.length;
  unmatchedList.replaceChildren(
    createElement("summary", {}, `${getText("unmatched")}: ${view.unmatched.length}`),
    createElement("ul", {}, ...view.unmatched.map((text) => createElement("li", {}, text))),
  );
  return view;
}

/** Updates the counts and, if `shouldAppend`, appends the next cards. */
function loadCards(shouldAppend = true) {
  return enqueueLoad(async () => {
    const view = await fetchView(getCardRows().filter(isInQueue).length);
    if (shouldAppend) cardList.append(...view.cards.filter(({ key }) => !findRow(key)).map((card) => renderCard(card)));
    moreButton.hidden = getCardRows().filter(isInQueue).length >= view.counts[queueName];
    if (!getSelectedRow()) selectRow(getCardRows()[0], false);
  });
}

/** Replaces all cards. A decided card that has returned to the queue, as after an undo, is selected. */
function refreshQueue() {
  return enqueueLoad(async () => {
    const decidedKeys = getCardRows().flatMap((row) => (isInQueue(row) ? [] : row.dataset.key));
    const minCardCount = cardList.children.length - decidedKeys.length + 1;
    const { cards, counts, version } = await fetchView(0);
    while (cards.length < Math.min(minCardCount, counts[queueName])) {
      const nextCards = (await fetchView(cards.length)).cards;
      if (!nextCards.length) break;
      cards.push(...nextCards);
    }
    const previousKeys = getCardRows().map((row) => row.dataset.key);
    const followingKeys = queryAll(".rv-selected, .rv-selected ~ li", cardList).map((row) => row.dataset.key);
    // A new card that precedes a displayed one was removed by an earlier refresh, and has returned.
    const lastDisplayedIndex = cards.findLastIndex(({ key }) => previousKeys.includes(key));
    const restoredKeys = cards
      .map(({ key }) => key)
      .filter((key, index) => index < lastDisplayedIndex && !previousKeys.includes(key));
    const isOwnChange = version === page.renderedVersion;
    cardList.replaceChildren(...cards.map((card) => renderCard(card)));
    moreButton.hidden = cards.length >= counts[queueName];
    const preferredKeys = [...decidedKeys, ...(isOwnChange ? restoredKeys : []), ...followingKeys];
    selectRow(findRow(preferredKeys.find(findRow)) ?? getCardRows()[0]);
    return version;
  });
}

if (location.pathname === QUEUE_PATH) {
  const heading = [
    createElement("h1", {}, getText("queue")),
    createElement("p", { class: "hint" }, getText("queue_hint")),
  ];
  document.querySelector("#content")?.replaceChildren(...heading, unmatchedList, tabs, cardList, moreButton);
  moreButton.addEventListener("click", () => loadCards().catch(reportError));
  page.refresh = refreshQueue;
  enqueueTask(loadCards).catch(reportError);
}
