// @ts-check
// The dialogs that edit an entry, correct a lemma and add a term.

import { reportError, showMessage } from "./commands.js";
import { createElement, data, enqueueTask, getText, navigate, refreshPage } from "./preview.js";
import { fetchJson, RequestError, writeChange } from "./requests.js";

const MATCH_DEBOUNCE_MS = 200;

/** @type {(title: string, ...content: Node[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  const dialog = createElement(
    "dialog",
    { class: "rv-dialog", "aria-label": title },
    createElement("h2", {}, title),
    content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @param {string[]} pieces Those at odd indices are highlighted. */
export const highlightPieces = (pieces) =>
  pieces.map((piece, index) => (index % 2 ? createElement("b", {}, piece) : piece));

/** @type {(name: string, value: string) => HTMLLabelElement} */
function createField(name, value) {
  const [label, hint] = data.text.fields[name];
  const createOptions = () =>
    Object.entries(data.kinds).map(([value, text]) => createElement("option", { value }, text));
  const attributes = { name, rows: name === "note" ? 2 : 3, autocomplete: "off" };
  const input =
    name === "status"
      ? createElement("select", { name }, createOptions())
      : createElement(["definition", "note"].includes(name) ? "textarea" : "input", attributes);
  if (value) input.value = value;
  return createElement("label", {}, createElement("span", {}, label), input, hint && createElement("small", {}, hint));
}

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const getInput = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * Displays under the field `name` what its text matches in the corpus, as the editor types.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {Fields} query With `entry`, the text is a list of variants of that entry.
 * @param {(isValid: boolean) => void} [onUpdate]
 */
export function showMatches(form, name, query = {}, onUpdate = () => {}) {
  const input = getInput(form, name);
  const list = createElement("ul", { class: "rv-matches", "aria-live": "polite" });
  let timer = 0;
  /** @param {NameMatch} match */
  const renderMatch = ({ description, is_valid, example }) =>
    createElement(
      "li",
      { class: !is_valid && "rv-fault" },
      description,
      example.length > 0 && createElement("small", { lang: data.language }, highlightPieces(example)),
    );
  async function updateMatches() {
    const text = input.value;
    const matches = /** @type {NameMatch[]} */ (
      await fetchJson("matches", { ...query, text }).catch((error) => [{ description: error.message, example: [] }])
    );
    if (text !== input.value) return;
    list.replaceChildren(...matches.map(renderMatch));
    list.removeAttribute("aria-busy");
    if (document.activeElement === input) list.scrollIntoView({ block: "nearest" });
    onUpdate(matches.every((match) => match.is_valid));
  }
  input.closest("label")?.after(list);
  input.addEventListener("input", () => {
    list.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(updateMatches, MATCH_DEBOUNCE_MS);
  });
  if (input.value) updateMatches();
}

/**
 * A refusal leaves the form open. After a conflict has been displayed, the next submission for the same subject
 * expects the value in the file, and so replaces it.
 * @param {string} title
 * @param {Fields} initialValues
 * @param {(values: Fields, changedValues: Fields) => ChangeRequest} createRequest
 * @param {(response: ChangeResponse) => unknown} onSaved
 */
export function openForm(title, initialValues, createRequest, onSaved = refreshPage) {
  const errorMessage = createElement("p", { class: "rv-fault", role: "alert" });
  const buttons = createElement(
    "div",
    { class: "rv-buttons" },
    createElement("button", { class: "button rv-primary" }, getText("save")),
    createElement("button", { class: "button", type: "button", onclick: () => dialog.close() }, getText("cancel")),
  );
  const fields = Object.entries(initialValues).map(([name, value]) => createField(name, value));
  const form = createElement("form", {}, fields, createElement("footer", {}, errorMessage, buttons));
  const readValues = () => /** @type {Fields} */ (Object.fromEntries(new FormData(form)));
  const displayedValues = readValues();
  /** @type {Map<string, string | Fields>} */
  const conflictValues = new Map();
  const dialog = openDialog(title, form);
  let isSubmitting = false;

  /** @type {(previous: string | Fields | undefined, current: string | Fields) => string | Fields} */
  const mergeValues = (previous, current) =>
    typeof previous === "object" && typeof current === "object" ? { ...previous, ...current } : current;

  /** @param {Fields} values */
  async function saveValues(values) {
    const changes = Object.entries(values).filter(([name, value]) => value !== displayedValues[name]);
    const subject = values.text ?? values.written ?? values.item ?? title;
    const request = createRequest(values, Object.fromEntries(changes));
    const conflictValue = conflictValues.get(subject);
    if (conflictValue !== undefined) request.expected = mergeValues(request.expected, conflictValue);
    let response;
    try {
      response = await writeChange(request);
    } catch (error) {
      if (!(error instanceof RequestError) || !dialog.open) throw error;
      if (error.current !== undefined) conflictValues.set(subject, mergeValues(conflictValue, error.current));
      errorMessage.textContent = error.message + (error.current === undefined ? "" : `\n${getText("conflict_hint")}`);
      // The sticky footer has grown over the content.
      dialog.scrollBy(0, errorMessage.offsetHeight);
      return;
    } finally {
      isSubmitting = false;
    }
    dialog.close();
    showMessage(response.message ?? getText("saved", subject));
    await onSaved(response);
  }

  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSubmitting) return;
    isSubmitting = true;
    errorMessage.replaceChildren();
    const values = readValues();
    enqueueTask(() => saveValues(values)).catch(reportError);
  });
  return form;
}

/**
 * Without a definition of the editor's, the form starts with the extracted one: changing it saves the new text,
 * and clearing it removes the extracted definition.
 * @type {(entry: FormValues, onSaved?: (response: ChangeResponse) => unknown) => void}
 */
export function openEntryForm({ key, headword, fields, definition }, onSaved) {
  const values = { ...fields, definition: fields.definition || definition };
  const isEditable = (/** @type {string} */ name) => name !== "status" && (name !== "stress" || data.has_stress);
  /** @type {(values: Fields, changedValues: Fields) => ChangeRequest} */
  const createRequest = (_, changedValues) => ({
    action: "entry",
    entry: key,
    fields: changedValues,
    expected: fields,
    removed_definition: !fields.definition && changedValues.definition?.trim() === "" ? definition : "",
  });
  const editableValues = Object.fromEntries(Object.entries(values).filter(([name]) => isEditable(name)));
  const form = openForm(headword, editableValues, createRequest, onSaved);
  const definitionInput = getInput(form, "definition");
  if (definition && !fields.definition) definitionInput.after(createElement("small", {}, getText("extracted_hint")));
  showMatches(form, "variants", { entry: key });
  definitionInput.focus();
}

/** @param {string} written */
export async function openLemmaForm(written) {
  const { lemma, current } = /** @type {Fields} */ (await fetchJson("lemmas", { text: written }));
  const form = openForm(getText("lemma"), { written, lemma }, (values) => ({
    action: "lemma",
    ...values,
    expected: values.written === written ? current : "",
  }));
  getInput(form, "lemma").select();
}

export function openTermForm() {
  const checkbox = createElement("input", { type: "checkbox" });
  const confirmation = createElement(
    "label",
    { class: "rv-confirmation", hidden: "" },
    checkbox,
    getText("add_unattested"),
  );
  const form = openForm(
    getText("add"),
    { text: "" },
    ({ text }) => ({ action: "add", text, expected: "", allow_unattested: checkbox.checked }),
    ({ id }) => navigate(`/entries/${id}.html`),
  );
  showMatches(form, "text", {}, (isValid) => confirmation.toggleAttribute("hidden", isValid));
  form.querySelector("footer")?.before(confirmation);
  getInput(form, "text").addEventListener("input", () => {
    checkbox.checked = false;
  });
}
