// @ts-check
// Refreshes the page when the dictionary changes, and displays errors. Only `slovnik serve` adds it to a page.
// Text reaches the page only through text nodes and attributes, never as HTML.

const POLL_INTERVAL_MS = 600;

/** @type {(source: Document) => PreviewData} */
export const readPreviewData = (source) => JSON.parse(source.querySelector("#preview-data")?.textContent ?? "null");
export const data = readPreviewData(document);
/** @type {(name: string, subject?: string) => string} */
export const getText = (name, subject = "") => data.text[name].replace("{subject}", () => subject);

/**
 * Loads `url`, or reloads the page. Resolves only if the page returns from the back-forward cache, so that no
 * queued task runs while it unloads.
 * @param {string} [url]
 * @returns {Promise<string>} The version that the DOM shows.
 */
export function navigate(url) {
  if (url) location.assign(url);
  else location.reload();
  return new Promise((resolve) => addEventListener("pageshow", (event) => event.persisted && resolve("")));
}

/** Dispatches a "state" event for each `ServerState`. */
export const page = Object.assign(new EventTarget(), {
  state: data.state,
  /** The version of the dictionary that the DOM shows. */
  renderedVersion: data.state.version,
  /** The number of unfinished tasks and writes. Polling does not refresh the page while there are any. */
  pendingCount: 0,
  /** The number of refreshes that displayed a change which was not made on this page. */
  externalUpdateCount: 0,
  /** Updates the DOM and resolves to the version that it shows. A page may replace this function. */
  refresh: () => navigate(),
});

/** Returns a function that runs each task after the previous one has settled. */
export function createTaskQueue() {
  /** @type {Promise<unknown>} */
  let lastTask = Promise.resolve();
  /** @type {<Result>(task: () => Result | Promise<Result>) => Promise<Result>} */
  return (task) => {
    page.pendingCount += 1;
    const result = lastTask.then(task).finally(() => {
      page.pendingCount -= 1;
    });
    lastTask = result.catch(() => {});
    return result;
  };
}

/** Serializes the editor's commands and the refreshes, so that no command acts on a stale DOM. */
export const enqueueTask = createTaskQueue();

export async function refreshPage() {
  const version = await page.refresh();
  if (version !== page.renderedVersion) page.externalUpdateCount += 1;
  page.renderedVersion = version;
}

/**
 * An attribute that is false, null or undefined is omitted, and so is a falsy child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | false | null | undefined | (() => unknown)>} attributes
 * @param {(Node | string | false | undefined | (Node | string)[])[]} children
 */
export function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), () => value());
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.flat().flatMap((child) => child || []));
  return element;
}

const notice = createElement("div", { class: "pv-notice", role: "status" });
export const dock = createElement("aside", { class: "pv-dock", "aria-label": "slovnik serve" }, notice);
document.body.append(dock);

/** @type {(kind: string, title: string, detail?: string) => void} */
function showNotice(kind, title, detail = "") {
  if (notice.dataset.kind === kind && notice.textContent === title + detail) return;
  notice.dataset.kind = kind;
  notice.replaceChildren();
  if (title) notice.append(createElement("b", {}, title));
  if (detail) notice.append(createElement("pre", {}, detail));
}

/** @param {ServerState} state */
export function showState(state) {
  page.state = state;
  if (state.fault) showNotice("fault", getText("fault"), state.fault);
  else showNotice(state.busy ? "busy" : "", state.busy ? getText("rebuilding") : "");
  page.dispatchEvent(new Event("state"));
}

async function pollState() {
  const previousState = page.state;
  try {
    /** @type {ServerState} */
    const state = await (await fetch("/_slovnik/state")).json();
    // A response that a write has overtaken is stale.
    if (!page.pendingCount && page.state === previousState) {
      showState(state);
      // A refresh must not discard the input of an open form.
      if (state.version !== page.renderedVersion && !document.querySelector("dialog[open]"))
        await (state.project === data.state.project ? enqueueTask(refreshPage) : navigate());
    }
  } catch {
    showNotice("fault", getText("offline"));
  }
  setTimeout(pollState, POLL_INTERVAL_MS);
}

showState(data.state);
setTimeout(pollState, POLL_INTERVAL_MS);
