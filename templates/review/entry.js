// @ts-check
// The controls on the page of an entry. After each decision, `#content` is replaced with what a build would render.

import { cancelCommands, enqueueCommand, submitDecision } from "./commands.js";
import { openDefinitionCandidates } from "./definitions.js";
import { openEntryForm, openForm, openLemmaForm, showMatches } from "./forms.js";
import { createElement, data, getText, navigate, page, readPreviewData, refreshPage } from "./preview.js";
import { fetchDocument } from "./requests.js";
import { createRowControls, createStatusActions, getSelectedRow, queryAll } from "./rows.js";
import { addSenseControls, createAssignmentActions, getSenseId, openSenseForm } from "./senses.js";
import { captureViewState, restoreViewState } from "./view-state.js";

const VERDICTS = ["accepted", "rejected"];
/** Makes the scripts of the site initialize a replaced `#content`. A script that does so cancels the event. */
const CONTENT_EVENT = "slovnik:content";

/** @type {(request: ChangeRequest, subject: string, status: string, row?: Element) => Promise<void>} */
async function applyDecision(request, subject, status, row) {
  row?.classList.add("rv-pending");
  if (await submitDecision(request, getText(status || "withdrawn", subject))) await refreshPage();
  else row?.classList.remove("rv-pending");
}

/** @type {(entry: EntryView, status: string) => ChangeRequest} */
const createStatusRequest = ({ key, fields }, status) => ({
  action: "entry",
  entry: key,
  fields: { status },
  expected: { status: fields.status },
});

/** @type {(entry: EntryView, item: string, other: string) => ChangeRequest} */
function createRelationRequest({ key, relations }, item, other) {
  const expected = Object.hasOwn(relations, other || item) ? relations[other || item] : "";
  return { action: "relation", entry: key, item, other, expected };
}

/** @param {EntryView} entry */
function openRelationForm(entry, item = "", status = "", other = "") {
  const form = openForm(getText("relate"), { item, status }, (values) => ({
    ...createRelationRequest(entry, values.item, values.item === item ? other : ""),
    status: values.status,
  }));
  if (!item) showMatches(form, "item");
}

/** @type {(entry: EntryView, header: HTMLElement) => void} */
function addHeaderControls(entry, header) {
  const { status } = entry.fields;
  const actions = {
    ...createStatusActions(VERDICTS, status, (value) =>
      applyDecision(createStatusRequest(entry, value), entry.headword, value),
    ),
    edit: () => openEntryForm(entry),
    define: () => openDefinitionCandidates(entry),
    lemma: () => openLemmaForm(entry.headword),
    relate: () => openRelationForm(entry),
    sense: () => openSenseForm(entry),
  };
  header.append(createRowControls(header, { rowId: "entry", status, actions, hasLabels: true }));
}

/** @type {(entry: EntryView, row: HTMLElement) => void} */
function addRowControls(entry, row) {
  const [label] = queryAll("span", row);
  const { collocation = "", related } = row.dataset;
  const text = label.textContent;
  const status = row.querySelector(":scope > .tick") ? "accepted" : "";
  const [kind, other] = related?.split(":") ?? [];
  const request = kind
    ? createRelationRequest(entry, text, other)
    : { action: "collocation", entry: entry.key, item: collocation, expected: entry.collocations[collocation] ?? "" };
  const actions = {
    ...createStatusActions(VERDICTS, status, (value) => applyDecision({ ...request, status: value }, text, value, row)),
    ...(kind
      ? { edit: () => openRelationForm(entry, text, kind, other) }
      : { edit: () => openLemmaForm(text), lemma: () => openLemmaForm(text) }),
    ...createRowAssignmentActions(entry, row, label, request, getSenseId(entry, row)),
    open: () => row.querySelector("details")?.toggleAttribute("open"),
  };
  label.after(createRowControls(row, { rowId: collocation || `${kind} ${text}`, status, actions }));
}

/**
 * `decision` is the request that sets the status of `row`.
 * @type {(entry: EntryView, row: HTMLElement, label: HTMLElement, decision: ChangeRequest, senseId: string) => RowActions}
 */
function createRowAssignmentActions(entry, row, label, { action: kind, item, other = "" }, senseId) {
  const request = { action: "assignment", entry: entry.key, kind, item, other, expected: senseId };
  const createRequest = (/** @type {string} */ sense) => ({ ...request, sense });
  return createAssignmentActions(entry, row, label, { kind, item: String(item), senseId, createRequest });
}

/** @type {(entry: EntryView, row: HTMLElement) => void} */
function addEquivalentControls(entry, row) {
  const [label] = queryAll("span", row);
  const [item, language] = [label.textContent, row.dataset.equivalent];
  const request = { action: "equivalent", entry: entry.key, language, item };
  const createRequest = (/** @type {string} */ sense) => ({ ...request, status: "accepted", sense });
  const actions = {
    ...createStatusActions(VERDICTS, "", (status) => applyDecision({ ...request, status }, item, status, row)),
    ...createAssignmentActions(entry, row, label, { kind: "equivalent", item, senseId: "", createRequest }),
    open: () => row.querySelector("details")?.toggleAttribute("open"),
  };
  label.after(createRowControls(row, { rowId: `equivalent ${language} ${item}`, status: "", actions }));
}

/** @type {(entry: EntryView, example: HTMLElement) => void} */
function addExampleControls(entry, example) {
  const [label] = queryAll(".sentence", example);
  const sentence = label.textContent;
  const normalizedSentence = sentence.replace(/\s+/g, " ");
  const [status, senseId] = [entry.examples, entry.example_senses].map(
    (values) => Object.entries(values).find(([fragment]) => normalizedSentence.includes(fragment))?.[1] ?? "",
  );
  const request = { action: "example", entry: entry.key, item: sentence, expected: entry.expected_examples };
  const actions = {
    ...createStatusActions(["pinned", ...VERDICTS], status, (value) =>
      applyDecision({ ...request, status: value }, sentence, value, example),
    ),
    ...createRowAssignmentActions(entry, example, label, request, senseId),
  };
  const parentId = example.closest(".definition")
    ? "definition"
    : example.closest(".rv-row")?.getAttribute("data-row-id");
  example.append(createRowControls(example, { rowId: `${parentId ?? ""} ${sentence}`, status, actions }));
}

/** @type {(request: ChangeRequest, subject: string, label: string, style?: string) => HTMLButtonElement} */
function createRestoreButton(request, subject, label, style = "button") {
  const onclick = () => enqueueCommand(() => applyDecision(request, subject, ""));
  return createElement("button", { class: style, "data-action": "restore", onclick }, getText(label));
}

/** @type {(entry: EntryView, article: HTMLElement) => void} */
function addWithdrawableSection(entry, article) {
  const items = entry.withdrawable.map(({ text, request }) =>
    createElement(
      "li",
      {},
      createElement("small", {}, data.text.actions[request.action]),
      createElement("span", {}, text),
      createRestoreButton(request, text, request.action === "lemma" ? "withdraw" : "restore"),
    ),
  );
  const heading = createElement("h2", {}, getText("withdrawable"));
  const section = createElement("section", { class: "rv-withdrawable" }, heading, createElement("ul", {}, items));
  if (items.length) article.insertBefore(section, article.querySelector(":scope > footer"));
}

/** @param {EntryView} entry */
function addControls(entry) {
  const [article] = queryAll("[data-entry]");
  if (!article) {
    document
      .querySelector("#content")
      ?.replaceChildren(
        createElement("h1", {}, entry.headword),
        createElement("p", { class: "lead" }, getText("rejected_entry", entry.headword)),
        createRestoreButton(createStatusRequest(entry, ""), entry.headword, "restore", "button rv-primary"),
      );
    return;
  }
  addHeaderControls(entry, queryAll("header", article)[0]);
  for (const row of queryAll(".sketch [data-collocation], [data-related]", article)) addRowControls(entry, row);
  for (const example of queryAll(
    ":is(#examples, .sense .examples, .sketch [data-collocation], .definition) .example",
    article,
  ))
    addExampleControls(entry, example);
  for (const row of queryAll("[data-equivalent]", article)) addEquivalentControls(entry, row);
  for (const sense of entry.senses)
    for (const container of queryAll(`[data-sense="${sense.number}"]`, article))
      addSenseControls(entry, sense, container);
  addWithdrawableSection(entry, article);
}

/** Reloads instead if the entry has moved, if the shell has changed, or if no script initializes the new content. */
async function refreshEntry() {
  const source = await fetchDocument(location.pathname);
  const [currentData, content] = [readPreviewData(source), source.querySelector("#content")];
  const [viewState, hadSelection] = [captureViewState(), Boolean(getSelectedRow())];
  if (
    content &&
    currentData?.entry &&
    currentData.shell === data.shell &&
    currentData.state.project === data.state.project
  ) {
    document.title = source.title;
    document.querySelector("#content")?.replaceChildren(...content.childNodes);
    const event = new Event(CONTENT_EVENT, { cancelable: true });
    document.dispatchEvent(event);
    if (event.defaultPrevented) {
      addControls(currentData.entry);
      restoreViewState(viewState);
      // Without a selection, a key that was pressed for a row would act on the entry.
      if (hadSelection && !getSelectedRow() && document.querySelector("[data-entry]")) cancelCommands();
      return currentData.state.version;
    }
  }
  sessionStorage.reviewViewState = JSON.stringify({ path: location.pathname, viewState });
  return navigate();
}

const savedState = JSON.parse(sessionStorage.reviewViewState ?? "{}");
sessionStorage.removeItem("reviewViewState");
if (data.entry) {
  addControls(data.entry);
  if (savedState.path === location.pathname) restoreViewState(savedState.viewState);
  page.refresh = refreshEntry;
}
