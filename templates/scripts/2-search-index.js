// @ts-check
// Looks up one word in the index that site/search.py writes: exactly, as a prefix, by sound, or with a typo.

(() => {
  const [EXACT, PREFIX, TYPO, TYPO_PREFIX] = [0, 1, 2, 3];
  const MIN_TYPO_LENGTH = 3;
  /** A word of this length is seldom one edit away from two others. */
  const MIN_UNAMBIGUOUS_TYPO_LENGTH = 7;
  const MAX_SOUND_SUBSTITUTIONS = 4;
  /** The distance of one sound-alike substitution. A typo has distance 1. */
  const SOUND_DISTANCE = 0.4;
  const HASH_LENGTH = 5;
  const CYRILLIC = /\p{Script=Cyrillic}/u;

  /**
   * @typedef {[string, string, number, number, (string | number)[]?, (string | number)[]?, [string, string][]?,
   *   string[]?]} EntryRow
   * @typedef {{endings: string[], labels: string[], entries: EntryRow[], counts: [string, ...number[]][],
   *   known: string}} ShardFile
   * @typedef {{entry: SearchEntry, isWhole: boolean}} Posting
   * @typedef {{postings: Map<string, Posting[]>, sortedForms?: string[], counts: Map<string, Map<string, number>>,
   *   knownHashes: Set<string>}} Shard
   */

  /**
   * Returns the index of the first of `sortedTexts` that is not less than `text`.
   * @param {string[]} sortedTexts
   * @param {string} text
   */
  function findLowerBound(sortedTexts, text) {
    let [low, high] = [0, sortedTexts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sortedTexts[middle] < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** @type {(file: ShardFile) => Shard} */
  const parseShard = ({ endings, labels, entries, counts, known }) => {
    const endingLists = endings.map((list) => list.split(" "));
    /** @type {Shard} */
    const shard = { postings: new Map(), counts: new Map(), knownHashes: new Set(known.match(/.{5}/g)) };
    for (const [text, id, label, frequency, entryStems = [], componentStems = [], synonyms = [], forms] of entries) {
      const entry = { text, id, label: labels[label], frequency, synonyms, forms, words: searchWords(text) };
      for (const stems of [entryStems, componentStems]) {
        const posting = { entry, isWhole: stems === entryStems };
        for (let index = 0; index < stems.length; index += 2) {
          for (const ending of endingLists[Number(stems[index + 1])]) {
            const form = stems[index] + ending;
            const postings = shard.postings.get(form);
            if (postings) postings.push(posting);
            else shard.postings.set(form, [posting]);
          }
        }
      }
    }
    for (const [form, ...values] of counts) {
      const countsById = new Map();
      for (let index = 0; index < values.length; index += 2)
        countsById.set(entries[values[index]][1], values[index + 1]);
      shard.counts.set(form, countsById);
    }
    return shard;
  };

  /** @type {(keys: SearchKeys, word: string) => number} */
  const getShardIndex = (keys, word) => {
    const key = [...word].slice(0, keys.length).join("");
    const index = findLowerBound(keys.first, key);
    return keys.first[index] === key ? index : index - 1;
  };

  /** @type {(keys: SearchKeys, word: string) => Promise<Shard>} */
  const loadShard = (keys, word) => load(`search/${getShardIndex(keys, word)}`, parseShard);

  /** @type {(shard: Shard, prefix: string) => string[]} */
  const listCompletions = (shard, prefix) => {
    shard.sortedForms ??= [...shard.postings.keys()].sort();
    const forms = shard.sortedForms;
    return forms.slice(findLowerBound(forms, prefix), findLowerBound(forms, `${prefix}\uffff`));
  };

  /**
   * Adds to `matches` the entries that have one of `forms`, or, if `cost` is that of a prefix, a completion of one.
   * @param {WordMatches} matches
   * @param {SearchKeys} keys
   * @param {string[]} forms
   * @param {number} cost
   */
  async function collectMatches(matches, keys, forms, cost, distance = 0) {
    const shards = await Promise.all(forms.map((form) => loadShard(keys, form)));
    const isPrefix = cost === PREFIX || cost === TYPO_PREFIX;
    shards.forEach((shard, index) => {
      for (const form of isPrefix ? listCompletions(shard, forms[index]) : [forms[index]]) {
        for (const { entry, isWhole } of shard.postings.get(form) ?? []) {
          const previous = matches.get(entry.id);
          if (!previous || (previous.cost === cost && isWhole && !previous.isWhole)) {
            const counts = isPrefix ? undefined : shard.counts.get(form);
            const count = counts?.get(entry.id) ?? 0;
            const share = counts ? (count + 1) / (Math.max(...counts.values()) + 1) : 1;
            matches.set(entry.id, { entry, cost, isWhole, distance, count, share });
          }
        }
      }
    });
  }

  /** @type {(word: string, letters: string[]) => string[]} */
  const generateTypos = (word, letters) => {
    const edits = new Set();
    for (let index = 0; index <= word.length; index++) {
      const [before, after] = [word.slice(0, index), word.slice(index)];
      edits.add(before + after.slice(1));
      if (after.length > 1) edits.add(before + after[1] + after[0] + after.slice(2));
      for (const letter of letters) edits.add(before + letter + after).add(before + letter + after.slice(1));
    }
    edits.delete(word);
    return [...edits];
  };

  /**
   * Returns the spellings that `keys.sounds` derive from `word`, each with its number of substitutions.
   * A spelling is abandoned as soon as no indexed form starts with it.
   * @param {SearchKeys} keys
   * @param {string} word
   */
  async function generateSoundAlikes(keys, word) {
    /** @type {Map<string, number>[]} By the number of characters of `word` consumed. */
    const states = Array.from({ length: word.length + 1 }, () => new Map());
    states[0].set("", 0);
    const rules = keys.sounds.map(([pattern, spellings]) => ({ pattern: new RegExp(pattern, "y"), spellings }));
    /** @type {(index: number, spelling: string, count: number) => void} */
    const addState = (index, spelling, count) => {
      if (count < (states[index].get(spelling) ?? MAX_SOUND_SUBSTITUTIONS + 1)) states[index].set(spelling, count);
    };
    for (let index = 0; index < word.length; index++) {
      const substitutions = rules.flatMap(({ pattern, spellings }) => {
        pattern.lastIndex = index;
        const length = pattern.exec(word)?.[0].length;
        return length ? spellings.map((spelling) => ({ length, spelling })) : [];
      });
      const extensions = [...states[index]].map(async ([prefix, count]) => {
        if (prefix.length >= keys.length && !listCompletions(await loadShard(keys, prefix), prefix).length) return;
        addState(index + 1, prefix + word[index], count);
        for (const { length, spelling } of substitutions) addState(index + length, prefix + spelling, count + 1);
      });
      await Promise.all(extensions);
    }
    return states[word.length];
  }

  /** @type {WordIndex["matchWord"]} */
  const matchWord = async (keys, word, isPrefix, typoScope) => {
    /** @type {WordMatches} */
    const matches = new Map();
    await collectMatches(matches, keys, [word], EXACT);
    if (isPrefix) await collectMatches(matches, keys, [word], PREFIX);
    if (typoScope === "none" || word.length < MIN_TYPO_LENGTH) return matches;

    const isMisspelled = typoScope === "index" && matches.size === 0;
    if (isMisspelled) {
      const spellings = [...(await generateSoundAlikes(keys, word))];
      for (let count = 1; count <= MAX_SOUND_SUBSTITUTIONS; count++) {
        const forms = spellings.flatMap(([form, substitutionCount]) => (substitutionCount === count ? [form] : []));
        await collectMatches(matches, keys, forms, TYPO, count * SOUND_DISTANCE);
      }
    }
    const letters = [...keys.letters].filter((letter) => CYRILLIC.test(letter) === CYRILLIC.test(word));
    const edits = generateTypos(word, letters);
    const shardIndex = getShardIndex(keys, word);
    const shardEdits = edits.filter((edit) => getShardIndex(keys, edit) === shardIndex);
    await collectMatches(matches, keys, shardEdits, TYPO, 1);
    if (!isMisspelled || (matches.size > 0 && word.length >= MIN_UNAMBIGUOUS_TYPO_LENGTH)) return matches;
    await collectMatches(matches, keys, edits, TYPO, 1);
    if (isPrefix && !matches.size && word.length > keys.length) {
      const prefixes = edits.filter((edit) => edit.length > keys.length);
      await collectMatches(matches, keys, prefixes, TYPO_PREFIX, 1);
    }
    return matches;
  };

  /** @type {WordIndex["lacksEntry"]} */
  const lacksEntry = async (keys, word) => {
    // CRC-32, as `hash_known_word` in site/search.py.
    let crc = -1;
    for (const byte of new TextEncoder().encode(word)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    const bytes = [24, 16, 8, 0].map((shift) => (~crc >>> shift) & 0xff);
    return (await loadShard(keys, word)).knownHashes.has(btoa(String.fromCharCode(...bytes)).slice(0, HASH_LENGTH));
  };

  slovnik.wordIndex = { costs: { EXACT, PREFIX, TYPO, TYPO_PREFIX }, matchWord, lacksEntry };
})();
