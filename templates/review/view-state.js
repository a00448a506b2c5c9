// @ts-check
// What a refresh of an entry preserves: the selection, the focus, the scroll position and whatever is expanded.

import { findRow, getSelectedRow, getVisibleRows, queryAll, selectRow } from "./rows.js";

const STATISTICS_BUTTON = "#collocations > [aria-expanded]";

/** @param {Element | null | undefined} element */
const getRowId = (element) => element?.closest(".rv-row")?.getAttribute("data-row-id") ?? "";
/** @param {Element} details */
const getDetailsId = (details) => getRowId(details) || details.querySelector("summary")?.textContent;

export function captureViewState() {
  const rowIds = getVisibleRows().map(getRowId);
  const index = rowIds.indexOf(getRowId(getSelectedRow()));
  const fallbackIds = [...rowIds.slice(index + 1), ...rowIds.slice(0, index).reverse()].filter((id) => id !== "entry");
  return {
    scrollTop: scrollY,
    /** In order of preference: if the selected row is removed, the next one is selected. */
    selectionIds: index < 0 ? [] : [rowIds[index], ...fallbackIds],
    focusedRowId: getRowId(document.activeElement),
    focusedAction: document.activeElement?.getAttribute("data-action"),
    openDetailsIds: queryAll("#content details[open]").map(getDetailsId),
    unfoldedRowIds: queryAll(".unfold")
      .flatMap((button) => button.previousElementSibling ?? [])
      .filter((list) => list.matches(".rows:not(.folded)"))
      .flatMap((list) => queryAll(".rv-row", list).map(getRowId)),
    isAbridged: Boolean(document.querySelector(".abridged")),
    hasStatistics: Boolean(document.querySelector(`${STATISTICS_BUTTON}[aria-expanded="true"]`)),
  };
}

/** @param {ReturnType<typeof captureViewState>} state */
export function restoreViewState(state) {
  for (const details of queryAll("#content details"))
    details.toggleAttribute("open", state.openDetailsIds.includes(getDetailsId(details)));
  for (const row of queryAll(".folded .rv-row"))
    if (state.unfoldedRowIds.includes(getRowId(row))) row.closest(".folded")?.classList.remove("folded");
  if (!state.isAbridged) for (const sketch of queryAll(".abridged")) sketch.classList.remove("abridged");
  if (state.hasStatistics) queryAll(`${STATISTICS_BUTTON}[aria-expanded="false"]`).at(0)?.click();
  scrollTo({ top: state.scrollTop, behavior: "instant" });
  selectRow(findRow(state.selectionIds.find((rowId) => findRow(rowId)?.checkVisibility())), false);
  const focusedRow = findRow(state.focusedRowId);
  if (focusedRow) queryAll(`[data-action="${state.focusedAction}"]`, focusedRow).at(0)?.focus({ preventScroll: true });
}
