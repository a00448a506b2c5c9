// @ts-check
// The selectable rows of a page and their buttons.

import { enqueueCommand } from "./commands.js";
import { createElement, getText } from "./preview.js";
import { RequestError } from "./requests.js";

/** @type {Fields} */
const ICON_PATHS = {
  accept: "M3 8.500l3.200 3.200L13 4.500",
  reject: "M4 4l8 8M12 4l-8 8",
  edit: "M2.500 13.500l.7-3.200 7.600-7.600 2.500 2.500-7.600 7.600zM9.300 4.200l2.500 2.500",
  assign: "M2.500 4.500h6M2.500 8h4M2.500 11.500h6M9 8h5M12 6l2 2-2 2",
  pin: "M5.500 2.500h5M6.500 2.500v4L4 9.500h8L9.500 6.500v-4M8 9.500V14",
};
/** @type {Fields} */
export const KEYS_BY_ACTION = {
  accept: "A",
  reject: "R",
  edit: "E",
  pin: "P",
  lemma: "L",
  open: "O",
  sense: "S",
  define: "D",
};
/** @type {Fields} */
export const ACTIONS_BY_STATUS = { accepted: "accept", rejected: "reject", pinned: "pin" };
const STATUS_ACTIONS = Object.values(ACTIONS_BY_STATUS);

/** @type {WeakMap<Element, { actions: RowActions, status: string }>} */
const rowStates = new WeakMap();

/** @type {(selector: string, parent?: ParentNode) => HTMLElement[]} */
export const queryAll = (selector, parent = document) =>
  [...parent.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
export const getVisibleRows = () => queryAll(".rv-row").filter((row) => row.checkVisibility());
export const getSelectedRow = () => queryAll(".rv-selected").at(0);
/** @param {string | undefined} rowId */
export const findRow = (rowId) => queryAll(".rv-row").find((row) => row.dataset.rowId === rowId);

/** @param {HTMLElement | undefined} row */
export function selectRow(row, shouldScroll = true) {
  getSelectedRow()?.classList.remove("rv-selected");
  row?.classList.add("rv-selected");
  if (shouldScroll) row?.scrollIntoView({ block: "nearest" });
}

/** @param {number} offset */
export function moveSelection(offset) {
  const rows = getVisibleRows();
  const index = rows.findIndex((row) => row.matches(".rv-selected"));
  selectRow(rows[Math.max(0, Math.min(rows.length - 1, index + offset))]);
}

/**
 * If `isStale`, the editor has not seen the current status of `row`, so that status is not replaced.
 * @type {(row: Element | undefined, name: string, isStale: boolean) => unknown}
 */
export function runRowAction(row, name, isStale) {
  const state = row && rowStates.get(row);
  if (isStale && state?.status && STATUS_ACTIONS.includes(name)) throw new RequestError(getText("changed_elsewhere"));
  return state?.actions[name]?.();
}

/** @param {string} name */
function createIcon(name) {
  const icon = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.setAttribute("aria-hidden", "true");
  icon.appendChild(document.createElementNS(icon.namespaceURI, "path")).setAttribute("d", ICON_PATHS[name]);
  return icon;
}

/**
 * Makes `row` selectable and returns its buttons.
 * @param {HTMLElement} row
 * @param {{ rowId: string, status: string, actions: RowActions, hasLabels?: boolean }} options `rowId` identifies the
 *   row across refreshes.
 */
export function createRowControls(row, { rowId, status, actions, hasLabels = false }) {
  rowStates.set(row, { actions, status });
  row.classList.add("rv-row");
  row.dataset.rowId = rowId;
  const names = Object.keys(actions).filter((name) => name !== "open" && (hasLabels || name in ICON_PATHS));
  const buttons = names.map((name) =>
    createElement(
      "button",
      {
        type: "button",
        "data-action": name,
        title: getText(name) + (name in KEYS_BY_ACTION ? ` (${KEYS_BY_ACTION[name]})` : ""),
        "aria-label": getText(name),
        "aria-pressed": STATUS_ACTIONS.includes(name) && String(name === ACTIONS_BY_STATUS[status]),
        onclick: () => enqueueCommand((isStale) => runRowAction(row.isConnected ? row : findRow(rowId), name, isStale)),
      },
      name in ICON_PATHS && createIcon(name),
      hasLabels && getText(name),
    ),
  );
  return createElement("span", { class: hasLabels ? "rv-controls rv-worded" : "rv-controls" }, buttons);
}

/**
 * Returns an action for each of `statuses`. The action of `currentStatus` removes it.
 * @type {(statuses: string[], currentStatus: string, setStatus: (status: string) => unknown) => RowActions}
 */
export function createStatusActions(statuses, currentStatus, setStatus) {
  return Object.fromEntries(
    statuses.map((status) => [ACTIONS_BY_STATUS[status], () => setStatus(status === currentStatus ? "" : status)]),
  );
}

addEventListener(
  "click",
  ({ target }) => {
    const row = target instanceof Element && target.closest(".rv-row");
    // Queued, because the keys that were pressed before this click apply to the previous selection.
    if (row instanceof HTMLElement)
      enqueueCommand(() => selectRow(row.isConnected ? row : findRow(row.dataset.rowId), false));
  },
  true,
);
