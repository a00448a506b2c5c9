// @ts-check
// Compares the collocates of two headwords, from the files that site/compare.py writes.

(() => {
  const MAX_LOG_DICE = 14;
  const MAX_VISIBLE_ROWS = 15;
  const SIGNIFICANCE_LEVEL = 0.05;
  const SIDES = ["first", "second"];
  const [FIRST_COLUMN, MIDDLE_COLUMN, SECOND_COLUMN] = [0, 1, 2];

  /**
   * @typedef {[entry: number, group: number, word: string, id: string, frequency: number, score: number]} PairRow
   * @typedef {{entries: [id: string, text: string, frequency: number, maxUnlistedCount: number | null][],
   *   groups: [relation: string, label: string][], rows: PairRow[], unpublished: PairRow[]}} CompareFile
   * @typedef {{entryId: string, label: string, word: string, id: string, frequency: number, score: number,
   *   isPublished: boolean}} Pair
   * @typedef {{id: string, text: string, frequency: number, maxUnlistedCount: number | null, pairs: Pair[]}} Sketch
   * @typedef {{word: string, id: string, pairs: (Pair | undefined)[]}} Collocate `pairs` is indexed by side.
   */

  /** `name` is an entry id or any form of a headword. @type {(name: string) => Promise<string | undefined>} */
  const resolveEntryId = async (name) => {
    if (/^[a-z0-9-]+-[0-9a-f]{8}$/.test(name)) return name;
    const hits = await search(name);
    return hits.missing ? undefined : hits.find((hit) => hit.isFull)?.entry.id;
  };

  /** @type {(name: string, fileCount: number) => Promise<Sketch | null>} */
  const loadSketch = async (name, fileCount) => {
    const id = name && (await resolveEntryId(name));
    if (!id) return null;
    const file = /** @type {CompareFile} */ (await load(`compare/${Number.parseInt(id.slice(-4), 16) % fileCount}`));
    const entryIndex = file.entries.findIndex(([entryId]) => entryId === id);
    if (entryIndex < 0) return null;
    const pairs = [file.rows, file.unpublished].flatMap((rows) =>
      rows
        .filter(([entry]) => entry === entryIndex)
        .map(([, group, word, collocateId, frequency, score]) => {
          const [label, isPublished] = [file.groups[group][1], rows === file.rows];
          return { entryId: id, label, word, id: collocateId, frequency, score, isPublished };
        }),
    );
    const [, text, frequency, maxUnlistedCount] = file.entries[entryIndex];
    return { id, text, frequency, maxUnlistedCount, pairs };
  };

  /** Returns P(X ≥ `successCount`) for a binomial X.
   * @type {(successCount: number, trialCount: number, probability: number) => number} */
  const computeBinomialTail = (successCount, trialCount, probability) => {
    let [logMass, tail] = [trialCount * Math.log(probability), 0];
    for (let count = trialCount; count >= successCount; count--) {
      tail += Math.exp(logMass);
      logMass += Math.log((count / (trialCount - count + 1)) * ((1 - probability) / probability));
    }
    return tail;
  };

  /**
   * Whether the collocate occurs significantly more often with the headword `side`, relative to the frequencies of
   * the headwords: a two-sided exact binomial test. An unlisted pair is given the largest count that it can have.
   * @type {(collocate: Collocate, sketches: Sketch[], side: number) => boolean}
   */
  const isPeculiar = ({ pairs }, sketches, side) => {
    const [sketch, otherSketch] = [sketches[side], sketches[1 - side]];
    const [count, otherCount] = [pairs[side]?.frequency, pairs[1 - side]?.frequency ?? otherSketch.maxUnlistedCount];
    if (!count || otherCount === null) return false;
    const probability = sketch.frequency / (sketch.frequency + otherSketch.frequency);
    return 2 * computeBinomialTail(count, count + otherCount, probability) < SIGNIFICANCE_LEVEL;
  };

  /** Returns, by relation label, the collocates that are published for at least one of `sketches`.
   * @type {(sketches: Sketch[]) => [string, Collocate[]][]} */
  const joinSketches = (sketches) => {
    /** @type {Map<string, Map<string, Collocate>>} */
    const relations = new Map();
    sketches.forEach(({ pairs }, side) => {
      for (const pair of pairs) {
        // Two relations, or both sides of a coordination, may have the same label; their counts are added.
        const collocates = relations.get(pair.label) ?? new Map();
        const collocate = collocates.get(pair.id || pair.word) ?? { word: pair.word, id: pair.id, pairs: [] };
        relations.set(pair.label, collocates.set(pair.id || pair.word, collocate));
        if (collocate.pairs[side]) collocate.pairs[side].frequency += pair.frequency;
        else collocate.pairs[side] = { ...pair };
      }
    });
    return [...relations].flatMap(([label, collocates]) => {
      const published = [...collocates.values()].filter(({ pairs }) => pairs.some((pair) => pair?.isPublished));
      return published.length ? [[label, published]] : [];
    });
  };

  /** Returns the three columns of each relation, the most informative relation first.
   * @type {(sketches: Sketch[]) => {label: string, columns: Collocate[][]}[]} */
  const compareSketches = (sketches) => {
    /** @type {(collocate: Collocate) => number} */
    const sumScores = ({ pairs }) => (pairs[0]?.score ?? 0) + (pairs[1]?.score ?? 0);
    const groups = joinSketches(sketches).map(([label, collocates]) => {
      /** @type {Collocate[][]} */
      const columns = [[], [], []];
      for (const collocate of collocates.sort((first, second) => sumScores(second) - sumScores(first))) {
        if (isPeculiar(collocate, sketches, 0)) columns[FIRST_COLUMN].push(collocate);
        else columns[isPeculiar(collocate, sketches, 1) ? SECOND_COLUMN : MIDDLE_COLUMN].push(collocate);
      }
      const sharedCount = collocates.filter(({ pairs }) => pairs[0] && pairs[1]).length;
      const contrastCount = Math.min(columns[FIRST_COLUMN].length, columns[SECOND_COLUMN].length);
      return { label, columns, weight: 3 * sharedCount + contrastCount + collocates.length / 100 };
    });
    return groups.sort((first, second) => second.weight - first.weight);
  };

  /** In the preview, the data attributes link the count to its lines. @type {(pair?: Pair) => HTMLElement} */
  const renderCount = (pair) => {
    const attributes = pair && {
      "data-count": pair.label,
      "data-concordance": String(new URLSearchParams({ entry: pair.entryId, collocate: pair.id || pair.word })),
    };
    return element("small", attributes ?? {}, formatNumber(pair?.frequency ?? null));
  };

  /** @type {(collocate: Collocate) => HTMLElement} */
  const renderCollocate = ({ word, id, pairs }) => {
    const counts = SIDES.map((_, side) => renderCount(pairs[side]));
    const bars = SIDES.map((className, side) =>
      element("i", {
        class: className,
        title: pairs[side] && `logDice ${formatNumber(pairs[side].score, 1)}`,
        style: `--a:${Math.max(0, (100 * (pairs[side]?.score ?? 0)) / MAX_LOG_DICE)}`,
      }),
    );
    return element("li", {}, entryLink(word, id), counts[0], bars, counts[1]);
  };

  /** @type {(title: string, className: string | null, collocates: Collocate[]) => HTMLElement} */
  const renderColumn = (title, className, collocates) => {
    const list = element("ul", {}, collocates.slice(0, MAX_VISIBLE_ROWS).map(renderCollocate));
    const hiddenCollocates = collocates.slice(MAX_VISIBLE_ROWS);
    const button = element("button", { class: "button" }, say("more", { count: hiddenCollocates.length }));
    button.addEventListener("click", () => {
      list.append(...hiddenCollocates.map(renderCollocate));
      button.remove();
    });
    const children = [element("h4", {}, title), list, hiddenCollocates.length > 0 && button];
    return element("div", { class: className }, collocates.length > 0 && children);
  };

  /** @type {(sketches: Sketch[]) => HTMLElement[]} */
  const renderComparison = (sketches) => {
    const links = sketches.map(({ text, id }, side) => entryLink(text, id, { class: SIDES[side] }));
    const titles = [say("only", { word: sketches[0].text }), say("shared"), say("only", { word: sketches[1].text })];
    const sections = compareSketches(sketches).map(({ label, columns }) => {
      const classNames = [SIDES[0], null, SIDES[1]];
      const children = columns.map((column, index) => renderColumn(titles[index], classNames[index], column));
      return element("section", {}, element("h3", {}, label), element("div", { class: "sides" }, children));
    });
    return [element("h2", {}, links[0], " — ", links[1]), ...sections];
  };

  /** @type {(sketches: Sketch[]) => string} */
  const getHint = (sketches) => {
    const emptySketch = sketches.find(({ pairs }) => !pairs.some((pair) => pair.isPublished));
    if (emptySketch) return say("no_collocations", { word: emptySketch.text });
    const [first, second] = sketches.map(({ maxUnlistedCount }) => maxUnlistedCount);
    const dashHint = first === null || second === null ? say("count_unknown") : say("count_low", { count: first + 1 });
    return `${say("compare_hint")} ${dashHint}`;
  };

  /** @param {HTMLElement} container */
  function setUpComparison(container) {
    const status = /** @type {HTMLElement} */ (container.querySelector(":scope > .hint"));
    const output = /** @type {HTMLElement} */ (container.querySelector(".comparison"));
    const inputs = [...container.querySelectorAll("input")];
    const names = inputs.map((input) => new URLSearchParams(location.search).get(input.name) ?? "");
    /** The value of each input when `names` last changed. A different value has not been submitted yet. */
    const submittedValues = inputs.map((input) => input.value);
    const initialHint = status.textContent;
    let latestRequestId = 0;

    async function updateComparison() {
      const requestId = ++latestRequestId;
      const fileCount = Number(container.dataset.files);
      const results = await Promise.all(names.map((name) => loadSketch(name, fileCount))).catch(() => null);
      if (requestId !== latestRequestId) return;
      inputs.forEach((input, side) => {
        if (input.value !== submittedValues[side]) return;
        submittedValues[side] = results?.[side]?.text ?? (input.value || names[side]);
        input.value = submittedValues[side];
      });
      const sketches = (results ?? []).filter((sketch) => sketch !== null);
      const unknownName = names.find((name, side) => name && !results?.[side]);
      output.replaceChildren(...(sketches.length === 2 ? renderComparison(sketches) : []));
      if (!results) status.textContent = say("failed");
      else if (unknownName) status.textContent = say("missing_word", { text: unknownName });
      else status.textContent = sketches.length === 2 ? getHint(sketches) : initialHint;
    }

    /** @type {(side: number, name: string) => void} */
    const submitName = (side, name) => {
      [names[side], submittedValues[side]] = [name, inputs[side].value];
      keepInAddress({ a: names[0], b: names[1] });
      updateComparison();
    };

    inputs.forEach((input, side) => {
      const submitTypedValue = () => input.value !== submittedValues[side] && submitName(side, input.value.trim());
      // Registered before the combobox's listener, so that a selected option replaces the typed value.
      input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submitTypedValue());
      input.addEventListener("blur", submitTypedValue);
      /** @param {SearchOption} option */
      const onSelect = ({ id, text }) => {
        input.value = text;
        submitName(side, id);
        if (names[1 - side]) input.blur();
        else inputs[1 - side].focus();
      };
      suggestEntries(input, onSelect, { entriesOnly: true });
    });
    if (names[0] && !names[1]) inputs[1].focus();
    updateComparison();
  }

  for (const container of document.querySelectorAll(".compare"))
    setUpComparison(/** @type {HTMLElement} */ (container));
})();
