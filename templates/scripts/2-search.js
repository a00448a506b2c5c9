// @ts-check
// Interprets a query: ranks the entries and collocations that match it, and reports what the dictionary lacks.

(() => {
  const MAX_RESULTS = 10;
  const MAX_QUERY_WORDS = 12;
  const MAX_WORD_LENGTH = 40;
  /** A word up to this length that has no entry is taken for a function word or for the start of a longer word. */
  const MAX_SHORT_WORD_LENGTH = 2;
  const MIN_CONFUSABLE_LENGTH = 5;
  /** Multiplies the frequency of an entry whose headword starts with the query. */
  const PREFIX_WEIGHT = 4;
  const CYRILLIC = /\p{Script=Cyrillic}/u;
  const LAYOUTS = ["`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>", "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю"];
  const { costs, matchWord, lacksEntry } = slovnik.wordIndex;
  const { selectWordEntries, findCollocations, findAlternatives } = slovnik.collocationIndex;
  const { EXACT, PREFIX, TYPO } = costs;

  /** @typedef {{query: ParsedQuery, hits: SearchHit[]}} Interpretation */

  /** @type {typeof globalThis.searchWords} */
  const searchWords = (text) => unaccented(text).match(/[\p{L}\p{N}]+[+#]*/gu) ?? [];

  /** @type {(keys: SearchKeys, text: string, typoScope: TypoScope) => Promise<ParsedQuery>} */
  const parseQuery = async (keys, text, typoScope) => {
    // A final stop word is kept, because it may be the start of another word.
    const words = searchWords(text)
      .filter((word, index, allWords) => index === allWords.length - 1 || !keys.stopWords.includes(word))
      .slice(0, MAX_QUERY_WORDS)
      .map((word) => word.slice(0, MAX_WORD_LENGTH));
    const matchesByWord = await Promise.all(
      words.map(async (word, index) => {
        const isLast = index === words.length - 1;
        if (words.length === 1) return matchWord(keys, word, isLast, typoScope);
        // In a phrase, a correctly spelled word is never read as a typo.
        const matches = await matchWord(keys, word, isLast, "none");
        return matches.size || (await lacksEntry(keys, word)) ? matches : matchWord(keys, word, isLast, typoScope);
      }),
    );
    return { keys, text: text.trim().normalize("NFC").replaceAll("\u0301", ""), words, matchesByWord };
  };

  /** @type {(query: ParsedQuery, match: WordMatch) => {hit: SearchHit, sortKey: number[]}} */
  const scoreEntry = (
    { keys, text, words, matchesByWord },
    { entry, isWhole: isWholeWord, count, share, distance },
  ) => {
    const entryWords = entry.words.filter((word) => entry.words.length === 1 || !keys.stopWords.includes(word));
    // A short word is not indexed for all its phrases, so the words of the headword are checked too.
    const wordCosts = words.map((word, index) => {
      if (entry.words.includes(word)) return EXACT;
      const isPrefix = index === words.length - 1 && entry.words.some((entryWord) => entryWord.startsWith(word));
      return Math.min(isPrefix ? PREFIX : Infinity, matchesByWord[index].get(entry.id)?.cost ?? Infinity);
    });
    const cost = Math.max(...wordCosts);
    const isVerbatim = entryWords.join(" ") === words.join(" ");
    const isWhole = words.length === 1 ? isWholeWord || entry.text === text : words.length >= entryWords.length;
    const isFull = isWhole && cost === EXACT;
    const tier = cost <= PREFIX ? Number(!isFull) : 2 * cost + Number(!isWhole);
    const weight = entry.frequency * share * (entryWords.join(" ").startsWith(words.join(" ")) ? PREFIX_WEIGHT : 1);
    // A typed capital or diacritic selects the headword that has it, however rare.
    const isMarkedHeadword = text !== unaccented(text) && entry.text === text;
    const formCount = words.length === 1 ? count : 0;
    const likeness = [entry.text === text, entry.text.toLowerCase() === text.toLowerCase(), isVerbatim];
    const fullKey = isFull ? [Number(isMarkedHeadword), formCount, likeness.filter(Boolean).length] : [0, 0, 0];
    return { hit: { entry, cost, isWhole, isFull, isVerbatim }, sortKey: [-tier, -distance, ...fullKey, weight] };
  };

  /** Finds the entries that match every word of `text`.
   * @type {(keys: SearchKeys, text: string, typoScope: TypoScope) => Promise<Interpretation>} */
  const findEntries = async (keys, text, typoScope) => {
    const query = await parseQuery(keys, text, typoScope);
    const hits = [...new Map(query.matchesByWord.flatMap((matches) => [...matches])).values()]
      .map((match) => scoreEntry(query, match))
      .filter(({ hit }) => hit.cost < Infinity)
      .sort((first, second) => {
        const index = first.sortKey.findIndex((value, keyIndex) => value !== second.sortKey[keyIndex]);
        if (index < 0) return first.hit.entry.id < second.hit.entry.id ? -1 : 1;
        return second.sortKey[index] - first.sortKey[index];
      })
      .map(({ hit }) => hit);
    return { query, hits };
  };

  /** Finds entries and collocations. An entry precedes a collocation that matches no better. @type {typeof findEntries} */
  const findHits = async (keys, text, typoScope) => {
    const { query, hits } = await findEntries(keys, text, typoScope);
    if (query.words.length < 2) return { query, hits };
    /** @type {(hit: SearchHit) => number} */
    const getTier = ({ cost, isVerbatim, isWhole, collocation }) =>
      isVerbatim && (isWhole || collocation) ? -1 : 2 * cost + Number(cost !== PREFIX && !isWhole && !collocation);
    const allHits = [...hits, ...(await findCollocations(query))];
    return { query, hits: allHits.sort((first, second) => getTier(first) - getTier(second)) };
  };

  /** @type {(hit?: SearchHit) => boolean} */
  const isExactHit = (hit) => Boolean(hit?.isFull || (hit?.collocation && hit.cost === EXACT));

  /** Finds the phrases that are spelled `word` when spaces and hyphens are omitted.
   * @type {(keys: SearchKeys, word: string) => Promise<SearchHit[]>} */
  const findSplitPhrases = async (keys, word) => {
    const splits = Array.from({ length: word.length - 1 }, async (_, index) => {
      const [firstWord, remainder] = [word.slice(0, index + 1), word.slice(index + 1)];
      const matches = [...(await matchWord(keys, firstWord, false, "none")).values()];
      const phrases = matches.filter(({ entry }) => entry.words.join("") === word);
      if (phrases.length) return phrases.map(({ entry }) => ({ entry, cost: EXACT, isWhole: true, isFull: true }));
      if (!matches.length || !(await matchWord(keys, remainder, false, "none")).size) return [];
      const { query, hits } = await findHits(keys, `${firstWord} ${remainder}`, "none");
      return query.words.length > 1 ? hits.filter(isExactHit) : [];
    });
    return (await Promise.all(splits)).flat();
  };

  /** @type {(text: string) => string} */
  const switchLayout = (text) => {
    const [source, target] = CYRILLIC.test(text) ? [LAYOUTS[1], LAYOUTS[0]] : LAYOUTS;
    return [...text.toLowerCase()].map((letter) => target[source.indexOf(letter)] ?? letter).join("");
  };

  /** Returns the best entry for each word of `query`, omitting prepositions if there are other words.
   * @type {(query: ParsedQuery) => SearchHit[]} */
  const getWordHits = ({ keys, matchesByWord }) => {
    const hits = matchesByWord.flatMap((matches) => {
      const [entry] = selectWordEntries(matches);
      return entry ? [{ entry, cost: matches.get(entry.id)?.cost ?? EXACT }] : [];
    });
    const contentHits = hits.filter(({ entry }) => entry.label !== keys.prepositionLabel);
    return contentHits.length ? contentHits : hits;
  };

  /** Tries the interpretations of `text` in ascending order of cost, until one matches.
   * @type {(keys: SearchKeys, text: string) => Promise<Interpretation>} */
  const interpretQuery = async (keys, text) => {
    const literal = await findHits(keys, text, "shard");
    const { query, hits } = literal;
    if (!query.words.length || isExactHit(hits[0])) return literal;
    const hasLiteralHit = hits[0]?.cost <= PREFIX;
    const isOtherScript = CYRILLIC.test(text) !== (keys.script === "Cyrillic");

    if (query.words.length > 1) {
      const joined = await findEntries(
        keys,
        query.words.join(""),
        hits.length || /\s/.test(query.text) ? "none" : "index",
      );
      const wholeHits = joined.hits.filter((hit) => hit.isWhole && hit.cost !== PREFIX);
      if (wholeHits.length) return { query, hits: [...wholeHits, ...hits] };
    } else if (!hasLiteralHit) {
      const phraseHits = await findSplitPhrases(keys, query.words[0]);
      if (phraseHits.length) return { query, hits: [...phraseHits, ...hits] };
    }
    if (isOtherScript || !hasLiteralHit) {
      const switched = await findHits(keys, switchLayout(text), "none");
      if (switched.hits.length && (isExactHit(switched.hits[0]) || !hasLiteralHit)) {
        return { query: switched.query, hits: [...switched.hits, ...hits] };
      }
      if (hasLiteralHit) return { query, hits: [...hits, ...switched.hits] };
    }
    if (hasLiteralHit) return literal;
    const corrected = await findHits(keys, text, "index");
    const isEmpty = !corrected.hits.length && !getWordHits(corrected.query).length;
    return isOtherScript && isEmpty ? findHits(keys, switchLayout(text), "index") : corrected;
  };

  /** Whether `query` is a word whose usual reading has no entry.
   * @type {(interpretation: Interpretation) => Promise<boolean>} */
  const isWordWithoutEntry = async ({ query: { keys, text, words }, hits: [hit] }) => {
    if (!words.length || (words.length > 1 && hit && /\s/.test(text))) return false;
    // A phrase or a hyphenated headword that was typed as one word.
    const isCompound = hit && isExactHit(hit) && (hit.collocation || hit.entry.words.length > 1);
    return !isCompound && hit?.entry.text !== text && lacksEntry(keys, words.join(""));
  };

  /** Whether `query` is a combination of complete words that no entry or collocation contains.
   * @type {(interpretation: Interpretation) => Promise<boolean>} */
  const isMissingCollocation = async ({ query: { keys, words, matchesByWord }, hits: [hit] }) => {
    const contentWords = words.filter((word, index) => {
      const [entry] = selectWordEntries(matchesByWord[index]);
      const isEntry = entry && matchesByWord[index].get(entry.id)?.cost === EXACT;
      return isEntry ? entry.label !== keys.prepositionLabel : word.length > MAX_SHORT_WORD_LENGTH;
    });
    if (contentWords.length < 2) return false;
    if (hit?.cost !== PREFIX) return !hit;
    const [lastWord, lastMatches] = [words[words.length - 1], matchesByWord[words.length - 1]];
    if (lastWord.length <= MAX_SHORT_WORD_LENGTH) return false;
    return [...lastMatches.values()].some(({ cost }) => cost === EXACT) || lacksEntry(keys, lastWord);
  };

  /** @type {(hits: SearchHit[]) => SearchHit[]} */
  const removeDuplicates = (hits) => {
    const ids = new Set();
    return hits.filter(({ entry, collocation }) => {
      const { id } = collocation ?? entry;
      return !ids.has(id) && ids.add(id);
    });
  };

  /** @type {typeof globalThis.search} */
  const search = async (text) => {
    const interpretation = await interpretQuery(/** @type {SearchKeys} */ (await load("search/keys")), text);
    const { query, hits } = interpretation;
    const wordHits = query.words.length > 1 && !hits[0]?.isFull ? getWordHits(query) : [];
    /** @type {SearchResults["missing"]} */
    let missing;
    if (await isWordWithoutEntry(interpretation)) missing = "word";
    else if (await isMissingCollocation(interpretation)) missing = "collocation";
    const completeWordHits = wordHits.filter(({ cost }) => cost === EXACT || cost === TYPO);
    const alternatives = missing === "collocation" ? await findAlternatives(query, completeWordHits) : [];
    // Nearly every short word is one edit away from an unrelated one.
    const omitsTypos = missing === "word" && query.text.length < MIN_CONFUSABLE_LENGTH;
    const relevantHits = omitsTypos ? hits.filter(({ cost }) => cost <= PREFIX) : hits;
    const mainHits = removeDuplicates([...relevantHits, ...alternatives]).slice(
      0,
      Math.max(1, MAX_RESULTS - wordHits.length),
    );
    return Object.assign(removeDuplicates([...mainHits, ...wordHits]), { missing });
  };

  Object.assign(globalThis, { search, searchWords, ...costs });
  slovnik.search = search;
})();
