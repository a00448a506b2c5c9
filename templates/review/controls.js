// @ts-check
// The toolbar and the keyboard shortcuts of every page in review mode.

import { enqueueCommand, statusMessage, undoDecision } from "./commands.js";
import { openDialog, openTermForm } from "./forms.js";
import { createElement, data, dock, getText, navigate, page } from "./preview.js";
import { QUEUE_PATH, waitForWrites } from "./requests.js";
import { findRow, getSelectedRow, KEYS_BY_ACTION, moveSelection, runRowAction, selectRow } from "./rows.js";

function showShortcuts() {
  const items = Object.entries(data.text.shortcuts).flatMap(([keys, description]) => [
    createElement("dt", {}, ...keys.split(" ").map((key) => createElement("kbd", {}, key))),
    createElement("dd", {}, description),
  ]);
  openDialog(
    getText("keys"),
    createElement("dl", {}, items),
    createElement("p", { class: "hint" }, getText("shortcuts_hint")),
    createElement("form", { method: "dialog" }, createElement("button", { class: "button" }, getText("cancel"))),
  );
}

/**
 * By `KeyboardEvent.code`, which does not depend on the keyboard layout.
 * @type {Record<string, (isStale: boolean) => unknown>}
 */
const COMMANDS = {
  KeyJ: () => moveSelection(1),
  KeyK: () => moveSelection(-1),
  KeyU: undoDecision,
  KeyZ: undoDecision,
  KeyN: openTermForm,
  KeyQ: () => waitForWrites().then(() => navigate(QUEUE_PATH)),
  KeyH: showShortcuts,
  Escape: () => selectRow(undefined),
};
for (const [name, key] of Object.entries(KEYS_BY_ACTION))
  COMMANDS[`Key${key}`] = (isStale) => runRowAction(getSelectedRow() ?? findRow("entry"), name, isStale);
COMMANDS.KeyS = (isStale) => runRowAction(findRow("entry"), "sense", isStale);
for (let number = 1; number <= 9; number++)
  for (const code of [`Digit${number}`, `Numpad${number}`])
    COMMANDS[code] = (isStale) => runRowAction(getSelectedRow(), `assign${number}`, isStale);

addEventListener("keydown", (event) => {
  const isTextInput = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (isTextInput || document.querySelector("dialog[open]")) return;
  // A Latin letter takes precedence over the code, which differs on a French keyboard.
  const code = event.key === "?" ? "KeyH" : /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const isRepeated = event.repeat && !["KeyJ", "KeyK"].includes(code);
  if (!COMMANDS[code] || isRepeated || event.altKey || (event.ctrlKey || event.metaKey) !== (code === "KeyZ")) return;
  event.preventDefault();
  enqueueCommand(COMMANDS[code]);
});

/** @param {string} key */
const createKeyHint = (key) => createElement("kbd", { "aria-hidden": "true" }, key);

/** @type {(name: string, key: string) => HTMLButtonElement} */
function createToolbarButton(name, key) {
  const onclick = () => enqueueCommand(COMMANDS[`Key${key}`]);
  return createElement("button", { type: "button", "data-action": name, onclick }, getText(name), createKeyHint(key));
}

const undoButton = createToolbarButton("undo", "U");

function updateUndoButton() {
  undoButton.disabled = !page.state.undo;
  undoButton.title = page.state.undo ? getText("undo_of", page.state.undo) : "";
}

dock.append(
  createElement(
    "div",
    { class: "rv-bar" },
    createElement("b", {}, getText("review")),
    createElement("a", { href: QUEUE_PATH }, getText("queue"), createKeyHint("Q")),
    createToolbarButton("add", "N"),
    statusMessage,
    undoButton,
    createToolbarButton("keys", "H"),
  ),
);
page.addEventListener("state", updateUndoButton);
updateUndoButton();
