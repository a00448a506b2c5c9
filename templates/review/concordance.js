// @ts-check
// The controls on the concordance page: each line can be pinned as an example of its entry.

import { submitDecision } from "./commands.js";
import { getText, navigate, page, refreshPage } from "./preview.js";
import { createRowControls, createStatusActions, findRow, getSelectedRow, selectRow } from "./rows.js";

/** @type {string | undefined} */
let selectedRowId;

/** @type {(row: HTMLElement, line: ConcordanceLine) => void} */
function addLineControls(row, { id, pieces = [], entry }) {
  const [sentence, status] = [pieces.join(""), Object.values(entry?.examples ?? {})[0] ?? ""];
  /** @param {string} value */
  async function setStatus(value) {
    const request = { action: "example", entry: entry?.key, item: sentence, status: value, expected: entry?.examples };
    if (await submitDecision(request, getText(value || "withdrawn", `${entry?.headword}: ${sentence}`)))
      await refreshPage();
  }
  const actions = {
    ...(entry && createStatusActions(["pinned"], status, setStatus)),
    open: () => row.querySelector("details")?.toggleAttribute("open"),
  };
  row.append(createRowControls(row, { rowId: id, status, actions }));
}

document.addEventListener("slovnik:concordance", (event) => {
  const { rows, refresh } = /** @type {CustomEvent<ConcordanceEventDetail>} */ (event).detail;
  for (const [row, line] of rows) addLineControls(row, line);
  selectRow(findRow(selectedRowId) ?? rows[0]?.[0], false);
  page.refresh = async () => {
    selectedRowId = getSelectedRow()?.dataset.rowId;
    return (await refresh()) || navigate();
  };
});
