// @ts-check
// Restores the view on Back and Forward when the page is loaded again, as it is from `file://` or without the
// back-forward cache. The view is stored in `history.state`, so each history entry has its own.

(() => {
  /**
   * @typedef {object} View
   * @property {string[]} openDetails The keys of the open `<details>` elements.
   * @property {number} scrollTop
   * @property {Record<string, unknown>} components The state that other scripts store in the "saveview" event.
   */

  const [navigationTiming] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @type {View | undefined} */
  const savedView = navigationTiming?.type === "back_forward" ? history.state?.view : undefined;
  let isRestoring = false;
  let saveTimer = 0;

  /** Keys are assigned before other scripts reorder the page: the nearest id, and the index under that id. */
  function indexDetails() {
    const elements = document.querySelectorAll("details");
    const groups = Map.groupBy(elements, (details) => details.closest("[id]")?.id);
    return new Map([...groups].flatMap(([id, group]) => group.map((details, index) => [`${id}/${index}`, details])));
  }

  const detailsByKey = indexDetails();

  function saveView() {
    if (isRestoring) return;
    /** @type {View} */
    const view = {
      openDetails: [...detailsByKey].filter(([, details]) => details.open).map(([key]) => key),
      scrollTop: scrollY,
      components: {},
    };
    dispatchEvent(new CustomEvent("saveview", { detail: view.components }));
    // Browsers limit the rate of `replaceState` calls.
    if (JSON.stringify(view) !== JSON.stringify(history.state?.view)) {
      history.replaceState({ ...history.state, view }, "");
    }
  }

  function scheduleSave() {
    clearTimeout(saveTimer);
    saveTimer = setTimeout(saveView);
  }

  /**
   * Scrolls to `top` whenever the page grows, until it is reached or the user acts: tables load their rows later.
   * @param {number} top
   */
  function restoreScroll(top) {
    const observer = new ResizeObserver(() => {
      scrollTo({ top, behavior: "instant" });
      if (Math.abs(scrollY - top) < 1) stopRestoring();
    });
    function stopRestoring() {
      observer.disconnect();
      isRestoring = false;
    }
    isRestoring = true;
    observer.observe(document.getElementById("content") ?? document.body);
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(type, stopRestoring, { once: true, capture: true, passive: true });
    }
  }

  // Deferred scripts run before this event, so the other scripts have set up the page by then.
  document.addEventListener("DOMContentLoaded", () => {
    if (savedView) {
      const openKeys = new Set(savedView.openDetails);
      for (const [key, details] of detailsByKey) details.open = openKeys.has(key);
      dispatchEvent(new CustomEvent("restoreview", { detail: savedView.components }));
      restoreScroll(savedView.scrollTop);
    }
    // A click is saved synchronously, because it may start a navigation.
    addEventListener("click", saveView);
    addEventListener("toggle", scheduleSave, true);
    addEventListener("scrollend", scheduleSave);
  });
})();
