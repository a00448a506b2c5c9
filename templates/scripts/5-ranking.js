// @ts-check
// A rank table, from the data files that `site/rank_tables.py` writes and documents.

(() => {
  /**
   * @typedef {object} Layout
   * @property {string} name
   * @property {number} files The number of row files.
   * @property {number} total The number of rows.
   * @property {number} leaders The first file has at least this many top rows under each measure.
   * @property {number} pageRows
   * @property {number} links The number of entry links per row.
   * @property {string[]} measures
   * @property {number[]} decimals
   * @property {string[]} groups
   * @property {string[]} corpora
   *
   * @typedef {[text: string, entryId: string]} Link
   * @typedef {{links: Link[], rows: unknown[][]}} RowFile
   * @typedef {{endings: string[], words: [string, number][][], links: number[][]}} FormFile
   *
   * @typedef {object} Row
   * @property {number} position The 1-based position in the default order.
   * @property {string} text
   * @property {number} groupIndex
   * @property {number[]} linkIndices
   * @property {(number | null)[]} values
   * @property {number[]} ranks
   * @property {number[]} corpusFrequencies
   * @property {number} targetIndex The index in `linkIndices` of the entry that the row opens, or -1.
   * @property {string} fragment
   * @property {string} forms The attested forms of a pageless word, or "".
   * @property {string[]} [tokens] The words of `text`, computed on first use.
   *
   * @typedef {Record<"text" | "group" | "corpus" | "sort" | "reversed" | "page", string>} State
   * @typedef {{rows: Row[], links: Link[], prefixes: string[]}} Selection
   */

  const CORPUS_SORT = "corpus";
  /** As `FORMULA_START` in `core/csv_output.py`. */
  const FORMULA_START = /^\s*[=+\-@\t\r]/;

  /**
   * @param {Layout} layout
   * @param {unknown[]} cells
   * @returns {Row}
   */
  function decodeRow(layout, cells) {
    let offset = 0;
    const readCells = (/** @type {number} */ count) => {
      offset += count;
      return cells.slice(offset - count, offset);
    };
    const [position, text, groupIndex] = readCells(3);
    const [linkIndices, values, ranks] = [layout.links, layout.measures.length, layout.measures.length].map(readCells);
    const [corpusFrequencies = []] = readCells(layout.corpora.length ? 1 : 0);
    const [targetIndex = 0, fragment = "", forms = ""] = readCells(3);
    const row = { position, text, groupIndex, linkIndices, values, ranks, corpusFrequencies, targetIndex, fragment };
    return /** @type {Row} */ (Object.assign(row, { forms }));
  }

  /**
   * Returns a function that maps a word form to the indices of the links that contain its lemma.
   * @param {FormFile} file
   */
  function createLinkFinder({ endings, words, links }) {
    const endingSets = endings.map((list) => new Set(list.split(" ")));
    return (/** @type {string} */ form) => {
      const isMatch = words.map((stems) =>
        stems.some(([stem, index]) => form.startsWith(stem) && endingSets[index].has(form.slice(stem.length))),
      );
      return new Set(links.keys().filter((linkIndex) => links[linkIndex].some((wordIndex) => isMatch[wordIndex])));
    };
  }

  /** @param {Row} row */
  function getTokens(row) {
    row.tokens ??= searchWords(row.text);
    return row.tokens;
  }

  /**
   * Keeps the rows that have every word of `text`, in any form. A word that no row has is matched as a prefix.
   * @param {Layout} layout
   * @param {Row[]} allRows
   * @param {string} text
   */
  async function filterByWords(layout, allRows, text) {
    let rows = allRows;
    const prefixes = [];
    for (const word of searchWords(text)) {
      const linkIndices = (await load(`tables/${layout.name}-forms`, createLinkFinder))(word);
      const hasWord = (/** @type {Row} */ row) =>
        row.linkIndices.some((index) => linkIndices.has(index)) || getTokens(row).includes(word);
      if (allRows.some(hasWord)) {
        rows = rows.filter(hasWord);
      } else {
        rows = rows.filter((row) => getTokens(row).some((token) => token.startsWith(word)));
        prefixes.push(word);
      }
    }
    return { rows, prefixes };
  }

  /**
   * @param {Layout} layout
   * @param {State} state
   * @returns {(a: Row, b: Row) => number}
   */
  function createComparator(layout, { sort, corpus }) {
    const [corpusIndex, measureIndex] = [layout.corpora.indexOf(corpus), layout.measures.indexOf(sort)];
    if (sort === CORPUS_SORT) {
      return (a, b) => b.corpusFrequencies[corpusIndex] - a.corpusFrequencies[corpusIndex] || a.position - b.position;
    }
    if (measureIndex < 0) return (a, b) => a.position - b.position;
    const getValue = (/** @type {Row} */ row) => row.values[measureIndex] ?? -Infinity;
    return (a, b) =>
      getValue(b) - getValue(a) || a.ranks[measureIndex] - b.ranks[measureIndex] || a.position - b.position;
  }

  /**
   * @param {Layout} layout
   * @param {State} state
   * @param {number} fileCount
   * @returns {Promise<Selection>}
   */
  async function selectRows(layout, state, fileCount) {
    const decodeFile = (/** @type {RowFile} */ file) => ({
      links: file.links,
      rows: file.rows.map((cells) => decodeRow(layout, cells)),
    });
    const files = await Promise.all(
      Array.from({ length: fileCount }, (_, index) => load(`tables/${layout.name}-${index}`, decodeFile)),
    );
    const matches = await filterByWords(
      layout,
      files.flatMap((file) => file.rows),
      state.text,
    );
    const [groupIndex, corpusIndex] = [layout.groups.indexOf(state.group), layout.corpora.indexOf(state.corpus)];
    const rows = matches.rows
      .filter((row) => !state.group || row.groupIndex === groupIndex)
      .filter((row) => !state.corpus || row.corpusFrequencies[corpusIndex] > 0)
      .sort(createComparator(layout, state));
    if (state.reversed) rows.reverse();
    return { rows, links: files.flatMap((file) => file.links), prefixes: matches.prefixes };
  }

  /**
   * Clears the values of `state` that `layout` lacks. With a corpus, the default order is by frequency in it.
   * @param {Layout} layout
   * @param {State} state
   * @returns {State}
   */
  function normalizeState(layout, state) {
    const corpus = layout.corpora.includes(state.corpus) ? state.corpus : "";
    const sort = layout.measures.includes(state.sort) ? state.sort : corpus && CORPUS_SORT;
    return { ...state, corpus, sort, group: layout.groups.includes(state.group) ? state.group : "" };
  }

  /**
   * @param {Layout} layout
   * @param {Row} row
   * @param {Link[]} links
   */
  function createTextCell(layout, row, links) {
    const rowLinks = row.linkIndices.map((index) => links[index]);
    const entryId = rowLinks[row.targetIndex]?.[1];
    const href = entryId ? entryUrl(entryId) + (row.fragment && `#${row.fragment}`) : null;
    const wordLinks = rowLinks.length > 1 ? rowLinks.flatMap((link) => [" · ", entryLink(...link)]) : [];
    const forms = row.forms !== "" && element("span", { lang: slovnik.language }, ` · ${row.forms}`);
    return element(
      "td",
      {},
      entryLink(row.text, entryId, { class: "word", href }),
      layout.groups.length > 0 && element("small", {}, layout.groups[row.groupIndex], wordLinks, forms),
    );
  }

  /** @param {string | number | null} value */
  function formatCsvCell(value) {
    if (typeof value !== "string") return value ?? "";
    return `"${FORMULA_START.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
  }

  /**
   * Saves `records` as CSV with a byte order mark, without which Excel does not detect UTF-8.
   * @param {string} fileName
   * @param {(string | number | null)[][]} records
   */
  function downloadCsv(fileName, records) {
    const lines = records.map((record) => `${record.map(formatCsvCell).join(",")}\n`);
    const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
    element("a", { href, download: fileName }).click();
  }

  /** @param {HTMLElement} container */
  function initializeRanking(container) {
    /** @type {Layout} */
    const layout = JSON.parse(String(container.dataset.layout));
    if (layout.corpora.length < 2) layout.corpora = [];
    const form = /** @type {HTMLFormElement} */ (container.querySelector("form"));
    const [status, scrollArea, pager] = ['[role="status"]', ".scroll", ".turner"].map(
      (selector) => /** @type {HTMLElement} */ (container.querySelector(selector)),
    );
    const { heading: textHeading = "", groupHeading = "" } = scrollArea.dataset;
    const parameters = new URLSearchParams(location.search);
    const stateNames = ["text", "group", "corpus", "sort", "reversed", "page"];
    const urlState = Object.fromEntries(stateNames.map((name) => [name, parameters.get(name) ?? ""]));
    let state = normalizeState(layout, /** @type {State} */ (urlState));
    let latestRenderId = 0;
    /** @type {{key: string, selection: Selection} | undefined} */
    let cache;

    const pageField = element("input", { type: "number", min: 1, onchange: () => goToPage(0) });
    const pageCountLabel = element("span");
    const previousButton = element("button", { class: "button", onclick: () => goToPage(-1) }, say("previous"));
    const nextButton = element("button", { class: "button", onclick: () => goToPage(1) }, say("next"));

    /** @param {number} offset */
    async function goToPage(offset) {
      await updateState({ page: String(Number(pageField.value) + offset) });
      container.scrollIntoView();
    }

    /**
     * Returns undefined if a data file fails to load.
     * @param {number} fileCount
     */
    async function getSelection(fileCount) {
      const key = JSON.stringify([fileCount, { ...state, page: "" }]);
      if (cache?.key === key) return cache.selection;
      const selection = await selectRows(layout, state, fileCount).catch(() => undefined);
      if (selection) cache = { key, selection };
      return selection;
    }

    /** @type {(sort: string, label: string, description?: string) => HTMLElement} */
    const createHeading = (sort, label, description) => {
      const isSorted = state.sort === sort;
      const onclick = async () => {
        await updateState({ sort, reversed: isSorted && !state.reversed ? "1" : "" });
        /** @type {HTMLElement | null} */ (scrollArea.querySelector("[aria-sort] button"))?.focus();
      };
      return sortHeading(label, isSorted && (state.reversed ? "ascending" : "descending"), onclick, description);
    };

    /**
     * @param {Selection} selection
     * @param {number} startIndex
     */
    function renderTable({ rows, links }, startIndex) {
      const corpusIndex = layout.corpora.indexOf(state.corpus);
      const getCellClass = (/** @type {string} */ sort) => (sort === state.sort ? "n sorted" : "n");
      /** @type {(row: Row, count: number | null, where?: string) => HTMLElement} */
      const createCount = (row, count, where = "") => {
        const entry = links[row.linkIndices[row.targetIndex]]?.[1] ?? "";
        const query = new URLSearchParams({ entry, collocation: row.fragment, where });
        return element("span", { "data-concordance": !row.forms && query }, formatNumber(count));
      };
      const header = element(
        "tr",
        {},
        element("th", { scope: "col" }, slovnik.columns.place),
        element("th", { scope: "col" }, textHeading),
        corpusIndex >= 0 && createHeading(CORPUS_SORT, state.corpus, say("corpus_frequency", state)),
        layout.measures.map((name) => createHeading(name, slovnik.measures[name][0], slovnik.measures[name][1])),
      );
      const body = rows.slice(startIndex, startIndex + layout.pageRows).map((row, index) =>
        element(
          "tr",
          {},
          element("td", { class: "whole" }, formatNumber(startIndex + index + 1)),
          createTextCell(layout, row, links),
          corpusIndex >= 0 &&
            element(
              "td",
              { class: getCellClass(CORPUS_SORT) },
              createCount(row, row.corpusFrequencies[corpusIndex], `corpus=${state.corpus}`),
            ),
          layout.measures.map((name, measureIndex) =>
            element(
              "td",
              { class: getCellClass(name) },
              name === "frequency"
                ? createCount(row, row.values[measureIndex])
                : formatNumber(row.values[measureIndex], layout.decimals[measureIndex]),
              element("small", {}, formatNumber(row.ranks[measureIndex])),
            ),
          ),
        ),
      );
      scrollArea.replaceChildren(
        element("table", { class: "data wide" }, element("thead", {}, header), element("tbody", {}, body)),
      );
      const sortedHeading = header.querySelector("[aria-sort]");
      if (sortedHeading instanceof HTMLElement) {
        scrollArea.scrollLeft = sortedHeading.offsetLeft + sortedHeading.offsetWidth - scrollArea.clientWidth;
      }
    }

    async function renderView() {
      const renderId = ++latestRenderId;
      const requestedPage = Math.max(1, Number.parseInt(state.page, 10) || 1);
      const needsAllRows =
        state.text || state.group || state.corpus || state.reversed || requestedPage * layout.pageRows > layout.leaders;
      status.textContent = say("loading");
      const selection = await getSelection(needsAllRows ? layout.files : 1);
      if (renderId !== latestRenderId) return;
      if (!selection) {
        status.textContent = say("failed");
        return;
      }
      const rowCount = needsAllRows ? selection.rows.length : layout.total;
      const pageCount = Math.max(1, Math.ceil(rowCount / layout.pageRows));
      const page = Math.min(requestedPage, pageCount);
      renderTable(selection, (page - 1) * layout.pageRows);
      const prefixNotes = rowCount ? selection.prefixes.map((word) => say("prefix_match", { word })) : [];
      status.textContent = [`${rowCount ? counted(rowCount, "rows") : say("nothing")}.`, ...prefixNotes].join(" ");
      Object.assign(pageField, { value: page, max: pageCount });
      pageCountLabel.textContent = say("of", { total: formatNumber(pageCount) });
      [previousButton.disabled, nextButton.disabled, pager.hidden] = [page === 1, page === pageCount, pageCount === 1];
    }

    /** Downloads every page of the current view, with its filters, order and columns. */
    async function downloadView() {
      const corpusColumns = state.corpus ? [layout.corpora.indexOf(state.corpus)] : [];
      const selection = await getSelection(layout.files);
      if (!selection) {
        status.textContent = say("failed");
        return;
      }
      const hasGroups = layout.groups.length > 0;
      const header = [
        slovnik.columns.place,
        textHeading,
        ...(hasGroups ? [groupHeading] : []),
        ...corpusColumns.map((index) => say("corpus_frequency", { corpus: layout.corpora[index] })),
        ...layout.measures.flatMap((name) => {
          const [measure] = slovnik.measures[name];
          return [measure, say("rank_by", { measure })];
        }),
      ];
      const records = selection.rows.map((row, rowIndex) => [
        rowIndex + 1,
        row.text,
        ...(hasGroups ? [layout.groups[row.groupIndex]] : []),
        ...corpusColumns.map((index) => row.corpusFrequencies[index]),
        ...row.values.flatMap((value, index) => [value, row.ranks[index]]),
      ]);
      downloadCsv(`${layout.name}.csv`, [header, ...records]);
    }

    const defaultSortOption = form.querySelector('[name="sort"] option');
    const defaultSortLabel = defaultSortOption?.textContent ?? "";

    function updateForm() {
      const values = { ...state, sort: state.sort === CORPUS_SORT ? "" : state.sort };
      for (const [name, value] of Object.entries(values)) {
        const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
        if (field && field.value !== value) field.value = value;
      }
      defaultSortOption?.replaceChildren(state.corpus ? say("corpus_frequency", state) : defaultSortLabel);
    }

    /** @param {Partial<State>} changes */
    function updateState(changes) {
      state = normalizeState(layout, { ...state, page: "", ...changes });
      keepInAddress(state);
      updateForm();
      return renderView();
    }

    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      const selectsOrder = name === "sort" || (name === "corpus" && (value || state.sort === CORPUS_SORT));
      updateState({ ...(selectsOrder && { sort: "", reversed: "" }), [name]: value });
    });
    const downloadControl = container.querySelector("[data-download]");
    downloadControl?.querySelector("button")?.addEventListener("click", downloadView);
    downloadControl?.removeAttribute("hidden");
    pager.append(previousButton, element("label", {}, say("page"), pageField, pageCountLabel), nextButton);
    updateForm();
    renderView();
  }

  for (const container of document.querySelectorAll(".ranking")) {
    initializeRanking(/** @type {HTMLElement} */ (container));
  }
})();
