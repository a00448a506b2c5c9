// @ts-check
// The requests of review mode.

import { createTaskQueue, data, getText, page, readPreviewData, showState } from "./preview.js";

export const QUEUE_PATH = "/_slovnik/queue.html";
const FORBIDDEN_STATUS = 403;

export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {{ current?: string | Fields }} details `current` is the value in the file, after a conflict.
   */
  constructor(message, { current } = {}) {
    super(message);
    this.current = current;
  }
}

/** @type {(url: string, options?: RequestInit) => Promise<Response>} */
const sendRequest = (url, options) =>
  fetch(url, options).catch(() => Promise.reject(new RequestError(getText("offline"))));

/** @type {(endpoint: string, query: Fields) => Promise<unknown>} */
export async function fetchJson(endpoint, query) {
  const payload = await (await sendRequest(`/_slovnik/${endpoint}?${new URLSearchParams(query)}`)).json();
  if (payload.error) throw new RequestError(payload.error);
  return payload;
}

/** @param {string} path */
export async function fetchDocument(path) {
  return new DOMParser().parseFromString(await (await sendRequest(path)).text(), "text/html");
}

/** Reads the token of a restarted server from one of its pages, which only this origin can read. */
async function renewToken() {
  const currentData = readPreviewData(await fetchDocument(QUEUE_PATH));
  if (currentData?.state.project !== data.state.project) throw new RequestError(getText("other_project"));
  data.token = currentData.token;
}

/** @type {(request: ChangeRequest) => Promise<ChangeResponse>} */
async function postChange(request) {
  const sendPost = () =>
    sendRequest("/_slovnik/change", {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Slovnik-Token": data.token },
      body: JSON.stringify(request),
    });
  let response = await sendPost();
  if (response.status === FORBIDDEN_STATUS) {
    await renewToken();
    response = await sendPost();
  }
  const payload = await response.json();
  if (payload.error) throw new RequestError(getText("refused", payload.error), payload);
  // If the write was based on another version, `renderedVersion` stays stale and the next poll refreshes the page.
  const [baseVersion, writtenVersion] = payload.versions;
  if (page.renderedVersion === baseVersion) page.renderedVersion = writtenVersion;
  showState(payload.state);
  return payload;
}

const enqueueWrite = createTaskQueue();

/**
 * Writes are serialized, so that an undo cannot overtake its decision. Rejects with `RequestError`.
 * @param {ChangeRequest} request
 */
export const writeChange = (request) => enqueueWrite(() => postChange(request));
export const waitForWrites = () => enqueueWrite(() => {});
