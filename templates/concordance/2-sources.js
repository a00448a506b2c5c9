// @ts-check
// The two sources of concordance lines: the preview server, and the files that `site/concordance.py` writes.

(() => {
  /** @typedef {{ title: string, total: number, documents: number, lines: string }} Item */
  /** @typedef {{ sources: [string, string][], rows: [number, string?, number?][] }} TextChunk */
  /** @typedef {{ name: string, label: string, values: string[], indices: number[][] }} Field */
  /** @typedef {{ addresses: number[], fields: Field[], years: [number[], number[]] }} Documents */

  const [ADDRESS, LEFT_RANK, RIGHT_RANK, OFFSETS] = [0, 1, 2, 3];

  /** @type {(endpoint: string, query: ConcordanceQuery) => Promise<any>} */
  async function fetchView(endpoint, query) {
    const response = await fetch(new URL(`_slovnik/concordance/${endpoint}?${new URLSearchParams(query)}`, root));
    const view = await response.json();
    if (view.error) throw new Error(view.error, { cause: response.status });
    return view;
  }

  /** @type {ConcordanceSource} */
  const previewSource = {
    getPage: (query) => fetchView("lines", query),
    getFilters: (query) => fetchView("filters", query),
    getContext: (query, sentence, radius) =>
      fetchView("context", { ...query, sentence: String(sentence), radius: String(radius) }),
  };

  /** @param {string} text */
  const parseLines = (text) => (text ? text.split(";").map((line) => line.split(",").map(Number)) : []);

  /**
   * Returns the index of the document that contains `address`.
   * @type {(documents: Documents, address: number) => number}
   */
  function findDocument({ addresses }, address) {
    let [low, high] = [0, addresses.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (addresses[middle] <= address) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @type {(documents: Documents, condition: string) => (index: number) => boolean} */
  function parseCondition({ fields, years: [startYears, endYears] }, condition) {
    const [name, value = ""] = condition.split(/=(.*)/s);
    if (name === "date") {
      const [first, last = first] = value.split("..").map(Number);
      return (index) => startYears[index] >= (first || 1) && endYears[index] <= (last || Infinity);
    }
    const field = fields.find((candidate) => candidate.name === name);
    const valueIndex = field?.values.indexOf(value) ?? -1;
    return (index) => Boolean(field?.indices[index].includes(valueIndex));
  }

  /** @type {(layout: ConcordanceLayout, files: StaticConcordanceLayout) => ConcordanceSource} */
  function createStaticSource({ pageLines, text }, files) {
    /** @type {() => Promise<Documents>} */
    const loadDocuments = () => load(`${files.directory}documents`);
    /** @type {(chunkIndex: number) => Promise<TextChunk>} */
    const loadChunk = (chunkIndex) => load(`${files.directory}text-${chunkIndex}`);
    /** @param {number} address */
    const splitAddress = (address) => [Math.floor(address / files.chunkSentences), address % files.chunkSentences];

    /** @param {ConcordanceQuery} query */
    async function loadItem(query) {
      const id = query.collocation || query.entry || "";
      const hash = Number.parseInt(id.slice(-files.hashDigits), 16) || 0;
      /** @type {Record<string, Item>} */
      const items = await load(`${files.directory}items-${Math.abs(hash) % files.itemFiles}`);
      if (!Object.hasOwn(items, id)) throw new Error(text.missing, { cause: id });
      return { ...items[id], id };
    }

    /** @type {(item: Item & { id: string }, start?: number, stop?: number) => Promise<number[][]>} */
    async function loadLines(item, start = 0, stop = item.total) {
      const firstLines = parseLines(item.lines);
      const end = Math.min(stop, item.total);
      if (end <= firstLines.length) return firstLines.slice(start, end);
      const firstFile = Math.floor(start / files.linesPerFile);
      const requests = Array.from({ length: Math.ceil(end / files.linesPerFile) - firstFile }, (_, offset) =>
        load(`${files.directory}${item.id}-${firstFile + offset}`, parseLines),
      );
      const skippedCount = firstFile * files.linesPerFile;
      return (await Promise.all(requests)).flat().slice(start - skippedCount, end - skippedCount);
    }

    /** @type {(line: number[]) => Promise<ConcordanceLine>} */
    async function quoteLine(line) {
      const [chunkIndex, rowIndex] = splitAddress(line[ADDRESS]);
      const chunk = await loadChunk(chunkIndex);
      const [, sentence, sourceIndex = 0] = chunk.rows[rowIndex];
      const reference = { id: line.join(), sentence: line[ADDRESS] };
      if (sentence === undefined) return reference;
      // The offsets count code points, not UTF-16 units.
      const [characters, bounds] = [[...sentence], [0, ...line.slice(OFFSETS)]];
      const pieces = bounds.map((start, index) => characters.slice(start, bounds[index + 1]).join(""));
      return { ...reference, pieces, source: chunk.sources[sourceIndex] };
    }

    /** @type {(lines: number[][], where: string) => Promise<[number[][], number]>} The lines and their document count. */
    async function filterLines(lines, where) {
      const documents = await loadDocuments();
      const predicates = where.split("\n").map((condition) => parseCondition(documents, condition));
      const matchedDocuments = new Set();
      const matchedLines = lines.filter((line) => {
        const index = findDocument(documents, line[ADDRESS]);
        return predicates.every((predicate) => predicate(index)) && matchedDocuments.add(index);
      });
      return [matchedLines, matchedDocuments.size];
    }

    /** @type {(address: number, step: number, count: number) => Promise<(string | null)[]>} */
    async function readSentences(address, step, count) {
      let [chunkIndex, rowIndex] = splitAddress(address);
      let { rows } = await loadChunk(chunkIndex);
      const [[documentIndex], sentences] = [rows[rowIndex], /** @type {(string | null)[]} */ ([])];
      while (sentences.length < count) {
        rowIndex += step;
        if (!rows[rowIndex]) {
          chunkIndex += step;
          if (chunkIndex < 0 || chunkIndex >= files.chunks) break;
          ({ rows } = await loadChunk(chunkIndex));
          rowIndex = step > 0 ? 0 : rows.length - 1;
        }
        if (rows[rowIndex][0] !== documentIndex) break;
        sentences.push(rows[rowIndex][1] ?? null);
      }
      return sentences;
    }

    return {
      async getPage(query) {
        const item = await loadItem(query);
        const rankColumn = query.sort === "left" ? LEFT_RANK : query.sort === "right" ? RIGHT_RANK : 0;
        let [lines, documents] = [rankColumn || query.where ? await loadLines(item) : null, item.documents];
        if (lines && query.where) [lines, documents] = await filterLines(lines, query.where);
        if (rankColumn) lines?.sort((first, second) => first[rankColumn] - second[rankColumn]);
        const total = lines?.length ?? item.total;
        const page = Math.max(Math.min(Number.parseInt(query.page, 10) || 1, Math.ceil(total / pageLines)), 1);
        const [start, stop] = [(page - 1) * pageLines, page * pageLines];
        const pageRows = lines?.slice(start, stop) ?? (await loadLines(item, start, stop));
        const counts = { total, unfilteredTotal: item.total, documents, page };
        const entryId = query.entry ?? "";
        return { ...counts, title: item.title, entryId, lines: await Promise.all(pageRows.map(quoteLine)) };
      },

      async getFilters(query) {
        const [lines, documents] = await Promise.all([loadItem(query).then(loadLines), loadDocuments()]);
        const linesByDocument = Map.groupBy(lines, (line) => findDocument(documents, line[ADDRESS]));
        const fields = documents.fields.map(({ name, label, values, indices }) => {
          /** @type {Map<string, number>} */
          const totals = new Map();
          for (const [index, { length }] of linesByDocument)
            for (const value of indices[index].map((valueIndex) => values[valueIndex]))
              totals.set(value, (totals.get(value) ?? 0) + length);
          return { name, label, values: [...totals] };
        });
        const years = documents.years.flatMap((column) =>
          column.filter((year, index) => year && linesByDocument.has(index)),
        );
        years.sort((first, second) => first - second);
        return { fields, years: years.length ? [years[0], years[years.length - 1]] : null };
      },

      async getContext(_query, sentence, radius) {
        const count = files.hasContext ? radius : 0;
        const [before, after] = await Promise.all([-1, 1].map((step) => readSentences(sentence, step, count)));
        return { before: before.reverse(), after };
      },
    };
  }

  globalThis.createConcordanceSource = (layout) =>
    layout.static ? createStaticSource(layout, layout.static) : previewSource;
})();
