// @ts-check
// The dialog that offers an entry's candidate definitions from the corpus.

import { reportError, showMessage } from "./commands.js";
import { openDialog } from "./forms.js";
import { createElement, data, enqueueTask, getText, refreshPage } from "./preview.js";
import { writeChange } from "./requests.js";

/** Each candidate has a digit key. */
const MAX_CANDIDATES = 9;

/**
 * Lists the candidates other than the displayed definition. A click or a digit saves one as the editor's definition.
 * @type {(entry: FormValues, onSaved?: (response: ChangeResponse) => unknown) => void}
 */
export function openDefinitionCandidates(entry, onSaved = refreshPage) {
  const { key, headword, fields } = entry;
  const displayedText = fields.definition || entry.definition;
  const candidates = entry.definition_candidates.filter((text) => text !== displayedText).slice(0, MAX_CANDIDATES);
  if (!candidates.length) {
    showMessage(getText("no_candidates", headword));
    return;
  }

  /** @param {string} definition */
  async function saveDefinition(definition) {
    const response = await writeChange({ action: "entry", entry: key, fields: { definition }, expected: fields });
    showMessage(getText("saved", headword));
    await onSaved(response);
  }

  const buttons = candidates.map((text, index) => {
    const onclick = () => {
      dialog.close();
      enqueueTask(() => saveDefinition(text)).catch(reportError);
    };
    const label = createElement("span", { lang: data.language }, text);
    return createElement("button", { type: "button", onclick }, createElement("kbd", {}, String(index + 1)), label);
  });
  const dialog = openDialog(
    headword,
    createElement("p", { class: "hint" }, getText("candidates_hint")),
    createElement("div", { class: "rv-candidates" }, buttons),
    createElement("form", { method: "dialog" }, createElement("button", { class: "button" }, getText("cancel"))),
  );
  dialog.addEventListener("keydown", (event) => {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    if (digit && !event.repeat && !event.altKey && !event.ctrlKey && !event.metaKey)
      buttons[Number(digit) - 1]?.click();
  });
}
