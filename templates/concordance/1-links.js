// @ts-check
// Links counts to their concordance lines. A count is marked in one of three ways:
// - `data-count` names a count of the enclosing entry or profile query; only the preview has these lines;
// - `data-concordance` holds the query string of the concordance page;
// - the summary of a `data-collocation` row is that collocation's frequency.

(() => {
  const isPreview = Boolean(document.getElementById("preview-data"));
  const pageUrl = new URL(isPreview ? "_slovnik/concordance.html" : "search/concordance.html", root).href;
  const SELECTOR = "[data-count], [data-concordance], .rows > [data-collocation]";
  /** @type {WeakSet<Element>} */
  const linkedElements = new WeakSet();

  /** @type {(parameters: URLSearchParams, children: ElementChild[]) => HTMLAnchorElement} */
  const createLink = (parameters, children) =>
    element("a", { class: "count", href: `${pageUrl}?${parameters}`, title: say("show_lines") }, children);

  /** @param {HTMLElement} node */
  function linkCount(node) {
    const { count, concordance, collocation } = node.dataset;
    const parameters = new URLSearchParams(concordance);
    for (const name of ["entry", "query"]) {
      const ownerId = node.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
      if (ownerId && !parameters.has(name)) parameters.set(name, ownerId);
    }
    if (count) parameters.set("count", count);
    const summary = collocation && node.querySelector(":scope > details > summary");
    if (summary) {
      // A link inside the summary would be a nested control, so the link covers the summary's text instead.
      parameters.set("collocation", collocation);
      summary.parentElement?.before(createLink(parameters, [summary.textContent]));
      summary.replaceChildren(element("span", { class: "unseen" }, [...summary.childNodes]));
    } else if ((isPreview || (!count && parameters.get("entry"))) && !node.querySelector("a")) {
      node.append(createLink(parameters, [...node.childNodes]));
    }
  }

  function linkCounts() {
    for (const node of document.querySelectorAll(SELECTOR)) {
      if (node instanceof HTMLElement && !linkedElements.has(node)) linkCount(node);
      linkedElements.add(node);
    }
  }

  if (isPreview) {
    const isCurrent = location.href.startsWith(pageUrl) && "page";
    const menuLink = element("a", { href: pageUrl, "aria-current": isCurrent }, say("concordance"));
    document.getElementById("menu")?.append(menuLink);
  }
  linkCounts();
  new MutationObserver(linkCounts).observe(document.body, { childList: true, subtree: true });
})();
