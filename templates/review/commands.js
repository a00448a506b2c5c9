// @ts-check
// Runs the editor's key presses and clicks in order, and reports their results.

import { createElement, enqueueTask, getText, page, refreshPage } from "./preview.js";
import { RequestError, waitForWrites, writeChange } from "./requests.js";

const MESSAGE_TIMEOUT_MS = 6000;

export const statusMessage = createElement("span", { class: "rv-message", role: "status" });
let messageTimer = 0;
let cancellationCount = 0;

/** @param {string} text */
export function showMessage(text, isError = false) {
  statusMessage.textContent = text;
  statusMessage.classList.toggle("rv-fault", isError);
  clearTimeout(messageTimer);
  if (!isError) messageTimer = setTimeout(() => statusMessage.replaceChildren(), MESSAGE_TIMEOUT_MS);
}

/** Discards the commands that are queued now. */
export function cancelCommands() {
  cancellationCount += 1;
}

/**
 * Also cancels the queued commands, which assumed that the previous ones succeed.
 * @param {unknown} error Rethrown unless it is a `RequestError`.
 */
export function reportError(error) {
  cancelCommands();
  if (!(error instanceof RequestError)) throw error;
  showMessage(error.message, true);
}

/**
 * Runs `command` once the page shows the results of the previous commands.
 * @param {(isStale: boolean) => unknown} command `isStale` if an external change was displayed after this call.
 */
export function enqueueCommand(command) {
  const [initialCancellationCount, initialUpdateCount] = [cancellationCount, page.externalUpdateCount];
  enqueueTask(() => {
    // Keys that follow the one that opened a form are text for that form, not commands.
    if (document.querySelector("dialog[open]")) return;
    if (cancellationCount === initialCancellationCount) return command(page.externalUpdateCount !== initialUpdateCount);
    const notice = getText("keys_cancelled");
    if (!statusMessage.textContent.endsWith(notice)) showMessage(`${statusMessage.textContent}\n${notice}`, true);
  }).catch(reportError);
}

/** @type {(request: ChangeRequest, confirmation: string) => Promise<boolean>} Resolves to whether it was written. */
export async function submitDecision(request, confirmation) {
  const initialCancellationCount = cancellationCount;
  try {
    const response = await writeChange(request);
    // The error of an earlier write stays visible.
    if (cancellationCount === initialCancellationCount) showMessage(response.message ?? confirmation);
    return true;
  } catch (error) {
    reportError(error);
    return false;
  }
}

export async function undoDecision() {
  const initialCancellationCount = cancellationCount;
  await waitForWrites();
  // If the decision to undo was refused, an undo would revert the one before it.
  if (cancellationCount === initialCancellationCount && (await submitDecision({ action: "undo" }, "")))
    await refreshPage();
}

if (sessionStorage.reviewMessage) {
  const { text, isError } = JSON.parse(sessionStorage.reviewMessage);
  sessionStorage.removeItem("reviewMessage");
  showMessage(text, isError);
}

// The message outlives one navigation, such as the one to an added term.
const inheritedText = statusMessage.textContent;
addEventListener("pagehide", () => {
  const [text, isError] = [statusMessage.textContent, statusMessage.classList.contains("rv-fault")];
  if (text && text !== inheritedText) sessionStorage.reviewMessage = JSON.stringify({ text, isError });
});
