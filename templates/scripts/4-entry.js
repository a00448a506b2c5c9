// @ts-check
// Enhances an entry page, which is also readable without scripts.

(() => {
  const MAX_GRAPH_NODES_PER_SIDE = 5;
  const LEFT_GRAPH_KINDS = ["broader", "whole", "cause", "synonym"];
  const [COLUMN_WIDTH, COLUMN_GAP] = [260, 36];
  const [WIDE_ROW_COUNT, NARROW_ROW_COUNT] = [12, 5];
  const MAJOR_GROUP_COUNT = 9;
  const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
  /** @type {Record<string, number>} */
  const DECIMALS = { frequency: 0, documents: 0, log_likelihood: 1, dice: 4 };
  const narrowViewport = matchMedia("(width <= 45rem)");

  /** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
  const queryAll = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
  /** @type {(parent: ParentNode, selector: string) => HTMLElement} */
  const queryRequired = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

  /**
   * Stores the result of `getState` in the history entry, and passes it to `setState` on Back. See 0-history.js.
   * @template State
   * @param {string} name
   * @param {() => State} getState
   * @param {(state: State) => void} setState
   */
  function persistState(name, getState, setState) {
    addEventListener("saveview", ({ detail }) => Object.assign(detail, { [name]: getState() }));
    addEventListener("restoreview", ({ detail }) => name in detail && setState(/** @type {State} */ (detail[name])));
  }

  /** @param {HTMLElement} entry */
  function addContents(entry) {
    const sections = queryAll(entry, ":scope > section");
    if (sections.length < 3) return;
    const createNavigation = (/** @type {string} */ className) =>
      element(
        "nav",
        { class: className, "aria-label": slovnik.contents },
        sections.map((section) => element("a", { href: `#${section.id}` }, section.querySelector("h2")?.textContent)),
      );
    // The sidebar precedes the entry in the tab order.
    entry.before(createNavigation("contents"));
    sections[0].before(createNavigation("shortcuts"));
  }

  /**
   * Adds `className` to `container`, and after it a button that removes the class and focuses `firstHiddenItem`.
   * @param {HTMLElement} container
   * @param {"folded" | "abridged"} className
   * @param {Element} firstHiddenItem
   * @param {HTMLElement} button
   */
  function collapseContainer(container, className, firstHiddenItem, button) {
    container.classList.add(className);
    container.after(button);
    button.addEventListener("click", () => {
      container.classList.remove(className);
      firstHiddenItem.querySelector("summary")?.focus();
    });
  }

  /**
   * Hides the weakest lines of `list`. Collocations are grouped by meaning, so `data-rank` gives their strength.
   * @param {HTMLElement} list
   */
  function collapseLongList(list) {
    const visibleCount = narrowViewport.matches ? NARROW_ROW_COUNT : WIDE_ROW_COUNT;
    const lines = queryAll(list, ":scope > li");
    const surplusLines = lines
      .toSorted((a, b) => Number(a.dataset.rank ?? 0) - Number(b.dataset.rank ?? 0))
      .slice(visibleCount);
    if (surplusLines.length < 2) return;
    for (const line of surplusLines) line.classList.add("surplus");
    const button = element("button", { class: "unfold" }, say("more", { count: surplusLines.length }));
    collapseContainer(list, "folded", queryRequired(list, ".surplus"), button);
  }

  /** @param {HTMLElement} sketch */
  function collapseMinorGroups(sketch) {
    const minorGroups = [...sketch.children].slice(MAJOR_GROUP_COUNT);
    if (minorGroups.length < 3) return;
    for (const group of minorGroups) group.classList.add("minor");
    const button = element("button", { class: "button unfold" }, say("more_groups", { count: minorGroups.length }));
    collapseContainer(sketch, "abridged", minorGroups[0], button);
  }

  /** @param {HTMLElement} entry */
  function collapseSketches(entry) {
    const containers = queryAll(entry, ".sketch, .sketch .rows");
    queryAll(entry, ".sketch .rows").forEach(collapseLongList);
    queryAll(entry, ".sketch").forEach(collapseMinorGroups);
    const collapsedContainers = containers.filter((container) => container.matches(".folded, .abridged"));
    persistState(
      "expandedContainers",
      () =>
        collapsedContainers
          .filter((container) => !container.matches(".folded, .abridged"))
          .map((container) => containers.indexOf(container)),
      (indices) => {
        for (const index of indices) containers[index]?.classList.remove("folded", "abridged");
      },
    );
  }

  /**
   * Assigns the groups to fixed columns, so that opening an example moves no group to another column.
   * @param {HTMLElement} sketch
   */
  function assignColumns(sketch) {
    const groups = [...sketch.children];
    let columnCount = 0;
    // The parent is measured, because `sketch` is hidden while the statistics are displayed.
    const updateColumns = () => {
      const width = sketch.parentElement?.clientWidth ?? 0;
      const fittingCount = Math.max(1, Math.floor((width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)));
      if (fittingCount === columnCount) return;
      columnCount = fittingCount;
      const columns = Array.from({ length: columnCount }, () => ({ rowCount: 0, container: element("div") }));
      for (const group of groups) {
        const shortestColumn = columns.reduce((best, column) => (column.rowCount < best.rowCount ? column : best));
        shortestColumn.rowCount += 2 + Math.min(WIDE_ROW_COUNT, queryRequired(group, "ul").children.length);
        shortestColumn.container.append(group);
      }
      sketch.classList.add("settled");
      sketch.replaceChildren(...columns.map((column) => column.container));
    };
    updateColumns();
    addEventListener("resize", updateColumns);
  }

  /**
   * @param {Element} group
   * @param {number} initialSortColumn An index into `slovnik.rowStatistics`, or -1 for the order of the entry.
   * @param {(column: number) => void} onSort
   */
  function createStatisticsTable(group, initialSortColumn, onSort) {
    const names = slovnik.rowStatistics;
    const rows = queryAll(group, "[data-s]").map((row) => ({
      phrase: queryRequired(row, "span"),
      id: row.dataset.collocation,
      values: String(row.dataset.s).split(" ").map(Number),
    }));
    const table = element("table", { class: "data wide" });

    /** @param {number} sortColumn */
    function renderTable(sortColumn) {
      const sortedRows = sortColumn < 0 ? rows : rows.toSorted((a, b) => b.values[sortColumn] - a.values[sortColumn]);
      const headings = names.map((name, column) => {
        const [label, description] = slovnik.measures[name];
        const onclick = () => {
          onSort(column);
          renderTable(column);
          queryRequired(table, "[aria-sort] button").focus();
        };
        return sortHeading(label, column === sortColumn && "descending", onclick, description);
      });
      /** @type {(id: string | undefined) => (value: number, column: number) => HTMLElement} */
      const createCell = (id) => (value, column) =>
        element(
          "td",
          {
            class: column === sortColumn ? "n sorted" : "n",
            "data-concordance": names[column] === "frequency" && `collocation=${id}`,
          },
          formatNumber(value, DECIMALS[names[column]] ?? 2),
        );
      table.replaceChildren(
        element("tr", {}, element("th", { scope: "col" }, slovnik.columns.collocation), headings),
        ...sortedRows.map(({ phrase, id, values }) =>
          element("tr", {}, element("td", { class: "word" }, phrase.cloneNode(true)), values.map(createCell(id))),
        ),
      );
    }

    renderTable(initialSortColumn);
    return [
      element("h3", {}, group.querySelector("h3")?.firstChild?.textContent),
      element("div", { class: "scroll" }, table),
    ];
  }

  /** @param {HTMLElement} section */
  function addStatistics(section) {
    const sketch = queryRequired(section, ".sketch");
    const replacedElements = [sketch, ...queryAll(section, ":scope > .hint")];
    const groups = [...sketch.children];
    const panel = element("div", { class: "statistics", hidden: "" });
    const button = element("button", { class: "button", "aria-expanded": "false" }, say("statistics"));
    let sortColumns = groups.map(() => -1);

    function createPanelContent() {
      const tables = groups.flatMap((group, index) =>
        createStatisticsTable(group, sortColumns[index] ?? -1, (column) => {
          sortColumns = sortColumns.with(index, column);
        }),
      );
      const descriptions = slovnik.rowStatistics.flatMap((name) => [
        element("dt", {}, slovnik.measures[name][0]),
        element("dd", {}, slovnik.measures[name][1]),
      ]);
      return [
        element("p", { class: "hint narrow" }, say("swipe")),
        ...tables,
        element("dl", { class: "facts plain" }, descriptions),
      ];
    }

    /** @param {boolean} isVisible */
    function setPanelVisible(isVisible) {
      panel.replaceChildren(...(isVisible ? createPanelContent() : []));
      panel.hidden = !isVisible;
      for (const replacedElement of replacedElements) replacedElement.hidden = isVisible;
      button.setAttribute("aria-expanded", String(isVisible));
      button.textContent = say(isVisible ? "hide_statistics" : "statistics");
    }

    button.addEventListener("click", () => setPanelVisible(Boolean(panel.hidden)));
    persistState(
      "statistics",
      () => ({ isVisible: !panel.hidden, sortColumns }),
      (state) => {
        sortColumns = sortColumns.map((_, index) => state.sortColumns[index] ?? -1);
        setPanelVisible(state.isVisible);
      },
    );
    queryRequired(section, "h2").after(button);
    section.append(panel);
  }

  /**
   * Returns the SVG path of the edge between two elements of a graph, one of which is `center`.
   * @param {HTMLElement} source
   * @param {HTMLElement} target
   * @param {HTMLElement} center
   */
  function getEdgePath(source, target, center) {
    const [y1, y2] = [source, target].map((node) => node.offsetTop + node.offsetHeight / 2);
    if (narrowViewport.matches) {
      const [centerY, nodeY] = source === center ? [y1, y2] : [y2, y1];
      return `M${center.offsetLeft + 16} ${centerY}V${nodeY}h40`;
    }
    const [x1, x2] = [source.offsetLeft + source.offsetWidth, target.offsetLeft];
    return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
  }

  /**
   * @param {HTMLElement} section
   * @param {string} headword
   */
  function addGraph(section, headword) {
    const relations = queryAll(section, "[data-related]").map((row) => {
      const [kind, id] = String(row.dataset.related).split(":");
      const indexInGroup = [...(row.parentElement?.children ?? [])].indexOf(row);
      return { kind, id, text: queryRequired(row, "span").textContent, indexInGroup };
    });
    if (relations.length < 2) return;
    const [leftNodes, rightNodes] = [true, false].map((isLeft) => {
      const candidates = relations.filter(({ kind }) => LEFT_GRAPH_KINDS.includes(kind) === isLeft);
      const selected = candidates
        .toSorted((a, b) => a.indexInGroup - b.indexInGroup)
        .slice(0, MAX_GRAPH_NODES_PER_SIDE);
      return candidates
        .filter((relation) => selected.includes(relation))
        .map(({ kind, id, text }) =>
          element("span", { class: "node" }, entryLink(text, id), element("small", {}, slovnik.related[kind])),
        );
    });
    const center = element("b", { lang: slovnik.language }, headword);
    const svg = document.createElementNS(SVG_NAMESPACE, "svg");
    const edges = svg.appendChild(document.createElementNS(SVG_NAMESPACE, "path"));
    svg.setAttribute("aria-hidden", "true");
    const className = leftNodes.length && rightNodes.length ? "graph" : "graph one-sided";
    const graph = element(
      "div",
      { class: className, role: "group", "aria-label": say("graph") },
      svg,
      element("div", {}, leftNodes),
      center,
      element("div", {}, rightNodes),
    );
    queryRequired(section, "h2").after(graph);
    new ResizeObserver(() => {
      const paths = [
        ...leftNodes.map((node) => getEdgePath(node, center, center)),
        ...rightNodes.map((node) => getEdgePath(center, node, center)),
      ];
      edges.setAttribute("d", paths.join(""));
    }).observe(graph);
  }

  /**
   * Opens the row that `hash` names: `#COLLOCATION_ID`, or `#with=ENTRY_ID` for the first row with that collocate.
   * @param {HTMLElement} entry
   * @param {string} hash
   */
  function openCollocationRow(entry, hash) {
    const collocateId = hash.match(/^#with=(.+)/)?.[1];
    const row = queryAll(entry, "[data-collocation]").find((candidate) =>
      collocateId
        ? [...candidate.querySelectorAll("a")].some((link) => link.href === entryUrl(collocateId))
        : `#${candidate.dataset.collocation}` === hash,
    );
    if (!row) return;
    queryAll(entry, '#collocations > [aria-expanded="true"]')[0]?.click();
    row.closest(".folded")?.classList.remove("folded");
    row.closest(".minor")?.closest(".sketch")?.classList.remove("abridged");
    row.querySelector("details")?.setAttribute("open", "");
    row.scrollIntoView();
  }

  /** @param {HTMLElement} entry */
  function handleRowLinks(entry) {
    openCollocationRow(entry, location.hash);
    addEventListener("hashchange", () => openCollocationRow(entry, location.hash));
    // A link to the current URL fires no "hashchange".
    addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (link && link.href === location.href) openCollocationRow(entry, link.hash);
    });
  }

  /** @param {HTMLElement} citation */
  function appendCitationUrl(citation) {
    const url =
      document.querySelector('link[rel="canonical"]')?.getAttribute("href") ??
      (location.protocol === "file:" ? "" : location.origin + location.pathname);
    if (url) citation.append(`. URL: ${url} (${say("accessed", { date: new Date().toLocaleDateString(locale) })})`);
  }

  function initializeEntries() {
    for (const entry of queryAll(document, ".entry")) {
      addContents(entry);
      queryAll(entry, "#collocations").forEach(addStatistics);
      for (const section of queryAll(entry, "#related"))
        addGraph(section, entry.querySelector("h1")?.textContent ?? "");
      queryAll(entry, ".citation").forEach(appendCitationUrl);
      collapseSketches(entry);
      queryAll(entry, ".sketch").forEach(assignColumns);
      handleRowLinks(entry);
    }
  }

  initializeEntries();
  // Review mode has replaced `#content`. Unless this event is canceled, it reloads the page.
  document.addEventListener("slovnik:content", (event) => {
    event.preventDefault();
    initializeEntries();
  });
})();
