// @ts-check
// Matches a query of several words against the published collocations that site/collocation_index.py writes.

(() => {
  /** The number of entries per query word whose collocations are loaded. */
  const MAX_ENTRIES_PER_WORD = 3;
  const MAX_PHRASE_ENTRIES = 4;
  /** The number of alternatives for the first entry, and for each further one. */
  const [MAX_FIRST_ALTERNATIVES, MAX_OTHER_ALTERNATIVES] = [5, 2];

  /**
   * @typedef {[id: string, text: string, frequency: number, collocateDigest: string, collocateLabel: number,
   *   wording?: string]} CollocationRow
   * @typedef {{labels: string[], entries: Record<string, [isNoun: boolean, rows: CollocationRow[]]>}} CollocationFile
   * @typedef {{entry: SearchEntry, isNoun: boolean, labels: string[], rows: CollocationRow[]}} Sketch
   */

  /** @type {(matches: WordMatches) => SearchEntry[]} */
  const selectWordEntries = (matches) => {
    const wholeMatches = [...matches.values()].filter((match) => match.isWhole).sort(compareMatches);
    return wholeMatches
      .filter(({ cost }) => cost === wholeMatches[0].cost)
      .slice(0, MAX_ENTRIES_PER_WORD)
      .map(({ entry }) => entry);
  };

  /** @type {(first: WordMatch, second: WordMatch) => number} */
  const compareMatches = (first, second) =>
    first.cost - second.cost ||
    first.distance - second.distance ||
    (first.distance ? 0 : second.count - first.count) ||
    second.entry.frequency * second.share - first.entry.frequency * first.share;

  /** Returns the multiword entries that `query` contains in full. @type {(query: ParsedQuery) => SearchEntry[]} */
  const selectPhraseEntries = ({ keys, words, matchesByWord }) =>
    [...new Map(matchesByWord.flatMap((matches) => [...matches])).values()]
      .map(({ entry }) => entry)
      .filter((entry) => {
        if (entry.words.length < 2) return false;
        const matchingWords = words.filter(
          (word, index) => matchesByWord[index].has(entry.id) || entry.words.includes(word),
        );
        return matchingWords.length >= entry.words.filter((word) => !keys.stopWords.includes(word)).length;
      })
      .sort((first, second) => second.words.length - first.words.length || second.frequency - first.frequency)
      .slice(0, MAX_PHRASE_ENTRIES);

  /** @type {(entry: SearchEntry) => Promise<Sketch>} */
  const loadSketch = async (entry) => {
    const fileCount = /** @type {number} */ (await load("search/collocations"));
    const fileIndex = Number.parseInt(entry.id.slice(-4), 16) % fileCount;
    const { labels, entries } = /** @type {CollocationFile} */ (await load(`search/collocations-${fileIndex}`));
    const [isNoun, rows] = entries[entry.id] ?? [false, []];
    return { entry, isNoun, labels, rows };
  };

  /**
   * Returns a hit if every word of `query` belongs to `row`, and both members of `row` are in `query`.
   * @param {ParsedQuery} query
   * @param {Map<string, WordMatch>[]} matchesByDigest For each query word, its whole matches by id digest.
   * @param {SearchEntry} entry
   * @param {CollocationRow} row
   * @returns {CollocationHit | null}
   */
  function matchRow({ keys, text, words, matchesByWord }, matchesByDigest, entry, row) {
    const { EXACT, PREFIX } = slovnik.wordIndex.costs;
    const [id, rowText, frequency, collocateDigest, , wording = ""] = row;
    const rowWords = searchWords(rowText).filter((word) => !keys.stopWords.includes(word));
    const allowedWords = [...rowWords, ...searchWords(wording)];
    const entryMatches = matchesByWord.map((matches) => matches.get(entry.id));
    const collocateMatches = matchesByDigest.map((matches) => matches.get(collocateDigest));
    const costs = words.map((word, index) => {
      if (allowedWords.includes(word)) return EXACT;
      const isPrefix = index === words.length - 1 && rowWords.some((rowWord) => rowWord.startsWith(word));
      const memberCosts = [entryMatches[index], collocateMatches[index]].map((match) => match?.cost ?? Infinity);
      return Math.min(isPrefix ? PREFIX : Infinity, ...memberCosts);
    });
    const cost = Math.max(...costs);
    if (cost === Infinity) return null;

    const isVerbatim = rowWords.join(" ") === words.join(" ");
    const entryIndex = entryMatches.findIndex(Boolean);
    const collocateIndex = words.findIndex(
      (word, index) =>
        index !== entryIndex &&
        (collocateMatches[index] ||
          (!entryMatches[index] &&
            (!collocateDigest || (costs[index] === PREFIX && rowWords.at(-1)?.startsWith(word))))),
    );
    if (!isVerbatim && collocateIndex < 0) return null;
    const isSameOrder = isVerbatim || entryIndex < collocateIndex === startsWithEntry(rowWords, entry);
    const penalties = [rowText !== text, !isVerbatim, !isSameOrder, rowWords.length !== words.length];
    return {
      entry,
      cost,
      collocation: { id, text: rowText },
      partner: collocateMatches[collocateIndex]?.entry,
      isVerbatim,
      isApproximate: !isSameOrder,
      penalty: penalties.filter(Boolean).length,
      frequency,
    };
  }

  /**
   * Whether the first of `rowWords` shares a longer prefix with the start of `entry` than the last does with its end.
   * @param {string[]} rowWords
   * @param {SearchEntry} entry
   */
  function startsWithEntry(rowWords, entry) {
    const countShared = (first = "", second = "") =>
      [...first, ""].findIndex((letter, index) => letter !== second[index]);
    return countShared(rowWords[0], entry.words[0]) >= countShared(rowWords.at(-1), entry.words.at(-1));
  }

  /** @type {CollocationIndex["findCollocations"]} */
  const findCollocations = async (query) => {
    const entries = [...query.matchesByWord.flatMap(selectWordEntries), ...selectPhraseEntries(query)];
    const matchesByDigest = query.matchesByWord.map(
      (matches) => new Map([...matches].flatMap(([id, match]) => (match.isWhole ? [[id.slice(-8), match]] : []))),
    );
    const sketches = await Promise.all(entries.map(loadSketch));
    const hits = sketches
      .sort((first, second) => Number(second.isNoun) - Number(first.isNoun))
      .flatMap(({ entry, rows }) => rows.flatMap((row) => matchRow(query, matchesByDigest, entry, row) ?? []));
    return hits.sort(
      (first, second) =>
        first.cost - second.cost || first.penalty - second.penalty || second.frequency - first.frequency,
    );
  };

  /** @type {CollocationIndex["findAlternatives"]} */
  const findAlternatives = async ({ words, matchesByWord }, wordHits) => {
    const sketches = await Promise.all(wordHits.map(({ entry }) => loadSketch(entry)));
    const digests = wordHits.map(({ entry }) => entry.id.slice(-8));
    // A noun usually selects its collocate, so its alternatives come first.
    return sketches
      .filter(({ rows }) => rows.length)
      .sort((first, second) => Number(second.isNoun) - Number(first.isNoun))
      .flatMap(({ entry, labels, rows }, sketchIndex) => {
        const otherLabels = wordHits.filter((hit) => hit.entry !== entry).map((hit) => hit.entry.label);
        const isEntryFirst = matchesByWord[0].has(entry.id);
        const scoredRows = rows.map(([id, text, frequency, collocateDigest, collocateLabel]) => {
          const rowWords = searchWords(text);
          const score =
            8 * Number(digests.includes(collocateDigest)) +
            4 * Number(otherLabels.includes(labels[collocateLabel])) +
            2 * Number(startsWithEntry(rowWords, entry) === isEntryFirst) +
            Number(rowWords.length === words.length);
          return { collocation: { id, text }, score, frequency };
        });
        return scoredRows
          .sort((first, second) => second.score - first.score || second.frequency - first.frequency)
          .slice(0, sketchIndex ? MAX_OTHER_ALTERNATIVES : MAX_FIRST_ALTERNATIVES)
          .map(({ collocation }) => ({ entry, cost: slovnik.wordIndex.costs.TYPO, collocation }));
      });
  };

  slovnik.collocationIndex = { selectWordEntries, findCollocations, findAlternatives };
})();
