// @ts-check
// The concordance page. Its whole state is in the query string. Text reaches the page only through text nodes.

(() => {
  const CONTEXT_STEP = 2;
  const SUBJECT_PARAMETERS = ["pattern", "entry", "collocation", "candidate", "query"];
  /** The number of characters of a context that a collapsed line holds; the style sheet clips the rest. */
  const MAX_CONTEXT_LENGTH = 150;

  /** @param {HTMLElement} container */
  function initializeConcordance(container) {
    /** @type {ConcordanceLayout} */
    const layout = JSON.parse(container.dataset.layout ?? "");
    const [{ text }, source] = [layout, createConcordanceSource(layout)];
    const [heading, status, alert, result, filterButton, filterForm, list, pager] = [
      "h1",
      "[role=status]",
      "[role=alert]",
      ".result",
      ".toolbar button",
      ".filters",
      ".lines",
      ".turner",
    ].map((selector) => /** @type {HTMLElement} */ (container.querySelector(selector)));
    const sortField = /** @type {HTMLSelectElement} */ (container.querySelector("[name=sort]"));
    const siteTitle = document.title;
    /** @type {ConcordanceQuery} */
    let query = Object.fromEntries(new URLSearchParams(location.search));
    /** @type {Map<string, number>} The context radius of each expanded line, by line id. */
    const radii = new Map();
    let requestCount = 0;

    /** @param {unknown} error */
    function showError(error) {
      alert.textContent = error instanceof Error && error.cause !== undefined ? error.message : say("failed");
      alert.hidden = false;
    }

    /** @param {string[]} pieces */
    const highlightPieces = (pieces) => pieces.map((piece, index) => (index % 2 ? element("b", {}, piece) : piece));

    /** @type {(line: ConcordanceLine, panel: HTMLElement, radius: number) => Promise<void>} */
    async function showContext(line, panel, radius) {
      const { before, after } = await source.getContext(query, line.sentence, radius);
      const [label = "", url = ""] = line.source ?? [];
      /** @param {(string | null)[]} sentences */
      const joinSentences = (sentences) => sentences.map((sentence) => sentence ?? "[…]").join(" ");
      const sentence = element("span", { class: "sentence" }, highlightPieces(line.pieces ?? []));
      const hadFocus = panel.contains(document.activeElement);
      const onclick = () => showContext(line, panel, 2 * radius).catch(showError);
      const hasMore = Math.max(before.length, after.length) === radius;
      radii.set(line.id, radius);
      panel.replaceChildren(
        element("p", { lang: slovnik.language }, joinSentences(before), " ", sentence, " ", joinSentences(after)),
        element(
          "p",
          { class: "hint" },
          hasMore && element("button", { class: "button", type: "button", onclick }, text.wider),
          element("a", { href: url !== "" && new URL(url, root) }, label),
        ),
      );
      if (hadFocus) /** @type {HTMLElement} */ (panel.querySelector("button, a")).focus();
    }

    /** @param {ConcordanceLine} line */
    function renderLine(line) {
      const { pieces, source: [label] = [""] } = line;
      if (!pieces) return element("li", { class: "withheld" }, text.withheld);
      const [left, right] = [[...pieces[0]], [...pieces[pieces.length - 1]]];
      const panel = element("div", { class: "context" });
      const summary = element(
        "summary",
        { lang: slovnik.language },
        element("span", { class: "left" }, element("span", {}, left.slice(-MAX_CONTEXT_LENGTH).join(""))),
        element(
          "span",
          { class: "right" },
          highlightPieces(["", ...pieces.slice(1, -1), right.slice(0, MAX_CONTEXT_LENGTH).join("")]),
        ),
        element("small", { title: label }, label),
      );
      const details = element("details", { open: radii.has(line.id) && "" }, summary, panel);
      details.addEventListener("toggle", () => {
        if (details.open) showContext(line, panel, radii.get(line.id) ?? CONTEXT_STEP).catch(showError);
        else radii.delete(line.id);
      });
      return element("li", {}, details);
    }

    /** @param {number} page */
    const openPage = (page) =>
      updateQuery({ page: String(page) }).then(() => heading.scrollIntoView({ block: "nearest" }));
    const pageField = element("input", { type: "number", min: 1, onchange: () => openPage(Number(pageField.value)) });
    const pageTotal = element("span");
    const [previousButton, nextButton] = [-1, 1].map((step) =>
      element(
        "button",
        { class: "button", onclick: () => openPage(Number(pageField.value) + step) },
        say(step < 0 ? "previous" : "next"),
      ),
    );
    pager.append(previousButton, element("label", {}, say("page"), pageField, pageTotal), nextButton);

    /** @param {ConcordancePage} view */
    function renderPage(view) {
      const pageCount = Math.max(Math.ceil(view.total / layout.pageLines), 1);
      if (view.title) heading.replaceChildren(entryLink(view.title, view.entryId), element("small", {}, view.detail));
      document.title = `${view.title || query.pattern} — ${siteTitle}`;
      const totals = text.totals
        .replace("{hits}", counted(view.total, "occurrences"))
        .replace("{documents}", counted(view.documents, "in_documents"));
      const remainder = query.where ? ` ${text.unfiltered.replace("{total}", formatNumber(view.unfilteredTotal))}` : "";
      status.textContent = `${view.total ? totals : say("nothing")}.${remainder}`;
      if (view.hint) showError(new Error(view.hint, { cause: view }));
      /** @type {ConcordanceEventDetail["rows"]} */
      const rows = view.lines.map((line) => [renderLine(line), line]);
      list.replaceChildren(...rows.map(([row]) => row));
      Object.assign(pageField, { value: view.page, max: pageCount });
      pageTotal.textContent = say("of", { total: formatNumber(pageCount) });
      [previousButton.disabled, nextButton.disabled] = [view.page === 1, view.page === pageCount];
      [pager.hidden, result.hidden] = [pageCount === 1, !view.unfilteredTotal];
      document.dispatchEvent(new CustomEvent("slovnik:concordance", { detail: { rows, refresh: loadPage } }));
    }

    /** Resolves to the version of the dictionary that the page shows, or to "" if it shows none. */
    async function loadPage() {
      const requestId = ++requestCount;
      sortField.value = ["left", "right"].includes(query.sort) ? query.sort : "";
      if (!layout.static && !SUBJECT_PARAMETERS.some((name) => query[name])) return "";
      status.textContent = say("loading");
      const [response] = await Promise.allSettled([source.getPage(query)]);
      if (requestId !== requestCount) return "";
      alert.hidden = true;
      if (response.status === "fulfilled") {
        renderPage(response.value);
        return response.value.version ?? "";
      }
      showError(response.reason);
      status.replaceChildren();
      list.replaceChildren();
      // The filters stay available, because one of them may be the cause.
      [pager.hidden, result.hidden] = [true, !query.where];
      return "";
    }

    /** @param {ConcordanceQuery} changes */
    function updateQuery(changes) {
      query = Object.fromEntries(Object.entries({ ...query, page: "", ...changes }).filter(([, value]) => value));
      keepInAddress(query);
      return loadPage();
    }

    /** A field that has one value for all hits is omitted, unless it is in use. */
    async function renderFilters() {
      const [{ fields, years }, { unfilteredTotal }] = await Promise.all([
        source.getFilters(query),
        source.getPage({ ...query, where: "", sort: "", page: "" }),
      ]);
      const conditions = new Map(
        (query.where ?? "").split("\n").map((line) => /** @type {[string, string]} */ (line.split(/=(.*)/s))),
      );
      const collator = new Intl.Collator(slovnik.language, { numeric: true });
      const controls = fields.flatMap(({ name, label, values }) => {
        const selectedValue = conditions.get(name);
        if (selectedValue && !values.some(([value]) => value === selectedValue)) values.push([selectedValue, 0]);
        if (!selectedValue && values.every(([, total]) => total === unfilteredTotal)) return [];
        const options = values
          .sort(([first], [second]) => collator.compare(first, second))
          .map(([value, total]) =>
            element("option", { value, selected: value === selectedValue && "" }, `${value} (${formatNumber(total)})`),
          );
        const select = element("select", { "data-field": name }, element("option", { value: "" }, text.any), options);
        return element("label", {}, label || (Object.hasOwn(text.fields, name) ? text.fields[name] : name), select);
      });
      const [firstYear = "", lastYear = firstYear] = conditions.get("date")?.split("..") ?? [];
      if (conditions.has("date") || years?.[0] !== years?.[1])
        for (const [index, value] of [firstYear, lastYear].entries()) {
          const input = element("input", { type: "number", value, min: 100, max: 2999, placeholder: years?.[index] });
          controls.push(element("label", {}, index ? text.last_year : text.first_year, input));
        }
      filterForm.replaceChildren(...(controls.length ? controls : [element("p", { class: "hint" }, text.no_filters)]));
    }

    function applyFilters() {
      const conditions = [...filterForm.querySelectorAll("select")].flatMap(({ dataset, value }) =>
        value ? `${dataset.field}=${value}` : [],
      );
      const years = [...filterForm.querySelectorAll("input")].map(({ value }) => value);
      if (years.some(Boolean)) conditions.push(`date=${years.join("..")}`);
      updateQuery({ where: conditions.join("\n") });
    }

    /** @param {boolean} isVisible */
    function toggleFilters(isVisible) {
      filterForm.hidden = !isVisible;
      filterButton.setAttribute("aria-expanded", String(isVisible));
      if (isVisible) renderFilters().catch(showError);
    }

    const patternForm = container.querySelector("form.pattern");
    const patternField = patternForm?.querySelector("input");
    const isPatternPage = !SUBJECT_PARAMETERS.slice(1).some((name) => query[name]);
    if (patternForm && patternField && isPatternPage) {
      patternForm.removeAttribute("hidden");
      patternField.value = query.pattern ?? "";
      if (!query.pattern) patternField.focus();
      // A new pattern is a navigation, so that Back returns to the previous one.
      patternForm.addEventListener("submit", (event) => {
        event.preventDefault();
        const { page: _page, ...parameters } = query;
        location.search = String(new URLSearchParams({ ...parameters, pattern: patternField.value.trim() }));
      });
    }
    sortField.addEventListener("change", () => updateQuery({ sort: sortField.value }));
    filterButton.addEventListener("click", () => toggleFilters(Boolean(filterForm.hidden)));
    filterForm.addEventListener("change", applyFilters);
    filterForm.addEventListener("submit", (event) => event.preventDefault());
    loadPage();
    if (query.where) toggleFilters(true);
  }

  // The review scripts, which listen for "slovnik:concordance", have run by then.
  addEventListener("DOMContentLoaded", () => {
    const container = document.querySelector(".concordance");
    if (container instanceof HTMLElement) initializeConcordance(container);
  });
})();
