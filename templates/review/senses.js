// @ts-check
// The controls that edit the senses of an entry, and assign its rows to them.

import { enqueueCommand, showMessage, submitDecision } from "./commands.js";
import { openDialog, openForm } from "./forms.js";
import { createElement, getText, refreshPage } from "./preview.js";
import { createRowControls, findRow, getSelectedRow, moveSelection, queryAll, selectRow } from "./rows.js";

const EMPTY_FIELDS = { definition: "", subject: "", usage: "", note: "", translation: "", synonyms: "" };

/**
 * Without `sense`, the form adds one.
 * @type {(entry: EntryView, sense?: SenseView) => void}
 */
export function openSenseForm(entry, sense) {
  const title = `${entry.headword}: ${sense ? getText("sense_number", String(sense.number)) : getText("new_sense")}`;
  const fields = sense?.fields ?? EMPTY_FIELDS;
  const form = openForm(title, fields, (_, changedValues) => ({
    action: "sense",
    entry: entry.key,
    sense: sense?.id ?? "",
    fields: changedValues,
    expected: fields,
  }));
  if (entry.has_implicit_sense) form.prepend(createElement("p", { class: "hint" }, getText("first_sense_hint")));
}

/** @type {(entry: EntryView, sense: SenseView, container: HTMLElement) => void} */
export function addSenseControls(entry, sense, container) {
  async function removeSense() {
    const request = { action: "sense", entry: entry.key, sense: sense.id, is_removal: true, expected: sense.fields };
    if (await submitDecision(request, getText("sense_removed", String(sense.number)))) await refreshPage();
  }
  const actions = { edit: () => openSenseForm(entry, sense), remove: removeSense };
  const row = createElement("div", { class: "rv-sense" });
  row.append(createRowControls(row, { rowId: `sense ${sense.id}`, status: "", actions, hasLabels: true }));
  queryAll(":scope > div", container)[0].prepend(row);
}

/** @type {(entry: EntryView, title: string, assignSense: (number: number) => unknown, isAssigned: boolean) => void} */
function openSenseChooser(entry, title, assignSense, isAssigned) {
  /** @type {(number: number, label: string) => HTMLButtonElement} */
  function createChoice(number, label) {
    const onclick = () => {
      dialog.close();
      enqueueCommand(() => assignSense(number));
    };
    return createElement(
      "button",
      { type: "button", onclick },
      createElement("b", {}, number ? `${number}.` : ""),
      label,
    );
  }
  const choices = entry.senses.map(({ number, fields }) =>
    createChoice(number, fields.definition || fields.subject || fields.translation),
  );
  const dialog = openDialog(
    title,
    createElement("div", { class: "rv-senses" }, choices, isAssigned && createChoice(0, getText("no_sense"))),
    createElement("form", { method: "dialog" }, createElement("button", { class: "button" }, getText("cancel"))),
  );
}

/**
 * Returns the actions that assign `row` to a sense: `assign`, which asks for it, and `assign1` and so on for the digits.
 * Also displays the suggested sense after `label`.
 * @param {EntryView} entry
 * @param {HTMLElement} row
 * @param {HTMLElement} label
 * @param {{ kind: string, item: string, senseId: string, createRequest: (senseId: string) => ChangeRequest }} options
 *   `senseId` is that of the row's sense, or "".
 * @returns {RowActions}
 */
export function createAssignmentActions(entry, row, label, { kind, item, senseId, createRequest }) {
  if (!entry.senses.length) return {};
  const text = label.textContent;

  /** @param {number} number 0 removes the assignment. */
  async function assignSense(number) {
    const confirmation = number ? `${getText("sense_number", String(number))}: ${text}` : getText("unassigned", text);
    if (!(await submitDecision(createRequest(entry.senses[number - 1]?.id ?? ""), confirmation))) return;
    // The row moves to another part of the page, so the selection continues with its neighbor.
    if (getSelectedRow() === findRow(row.dataset.rowId)) moveSelection(1);
    await refreshPage();
    selectRow(getSelectedRow());
  }

  const suggestion = entry.suggestions[kind]?.[item];
  if (typeof suggestion === "number") {
    const title = getText("suggested_sense", String(suggestion));
    const onclick = () => enqueueCommand(() => assignSense(suggestion));
    label.after(
      createElement("button", { class: "rv-suggestion", title, "aria-label": title, onclick }, `${suggestion}?`),
    );
  }
  /** @type {RowActions} */
  const actions = { assign: () => openSenseChooser(entry, text, assignSense, Boolean(senseId)) };
  for (let number = 1; number <= 9; number++) {
    const sense = entry.senses[number - 1];
    actions[`assign${number}`] = () =>
      sense
        ? assignSense(sense.id === senseId ? 0 : number)
        : showMessage(getText("no_such_sense", String(number)), true);
  }
  return actions;
}

/** @type {(entry: EntryView, element: Element) => string} The id of the sense that contains `element`, or "". */
export function getSenseId(entry, element) {
  const number = Number(element.closest("[data-sense]")?.getAttribute("data-sense"));
  return entry.senses[number - 1]?.id ?? "";
}
