// Finds entries in the index that search.py writes.

const MAX_RESULTS = 10;
const MAX_QUERY_WORDS = 8;
const MAX_WORD_LENGTH = 40;
const SHORTEST_TYPO = 3;
const SURE_TYPO = 7; // A word this long is seldom one letter away from two others.
const BEGINNING_WEIGHT = 4;
const CYRILLIC = /[а-яё]/i;
const LAYOUTS = ["`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>", "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю"];
const [EXACT, PREFIX, TYPO, TYPO_PREFIX] = [0, 1, 2, 3];

const searchWords = (text) => unaccented(text).match(/[\p{L}\p{N}]+[+#]*/gu) ?? [];

/** The position of the first of the sorted strings that is not before `text`. */
function lowerBound(sorted, text) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function unpackSearchFile({ endings, labels, entries }) {
  const endingLists = endings.map((list) => list.split(" "));
  const postings = new Map();
  for (const [text, id, label, frequency, wholes = [], parts = [], synonyms = []] of entries) {
    const entry = { text, id, label: labels[label], frequency, synonyms, words: searchWords(text) };
    for (const [stems, isWhole] of [
      [wholes, true],
      [parts, false],
    ]) {
      const posting = { entry, isWhole };
      for (let at = 0; at < stems.length; at += 2) {
        for (const ending of endingLists[stems[at + 1]]) {
          const form = stems[at] + ending;
          if (postings.has(form)) postings.get(form).push(posting);
          else postings.set(form, [posting]);
        }
      }
    }
  }
  return { postings };
}

function fileNumber(keys, word) {
  const key = [...word].slice(0, keys.length).join("");
  const at = lowerBound(keys.first, key);
  return keys.first[at] === key ? at : at - 1;
}

/** Adds to `matches`, a map by id, the entries that have one of the words as a form or as the start of one. */
async function collect(matches, keys, words, cost, asPrefix = false) {
  const numbers = words.map((word) => fileNumber(keys, word));
  const distinct = [...new Set(numbers)];
  const loaded = await Promise.all(distinct.map((number) => load(`search/${number}`, unpackSearchFile)));
  words.forEach((word, position) => {
    const file = loaded[distinct.indexOf(numbers[position])];
    const forms = asPrefix && (file.sorted ??= [...file.postings.keys()].sort());
    const found = asPrefix ? forms.slice(lowerBound(forms, word), lowerBound(forms, `${word}\uffff`)) : [word];
    for (const { entry, isWhole } of found.flatMap((form) => file.postings.get(form) ?? [])) {
      const known = matches.get(entry.id);
      if (!known || (known.cost === cost && isWhole)) matches.set(entry.id, { entry, cost, isWhole });
    }
  });
}

function oneTypoAway(word, letters) {
  const edits = new Set();
  for (let at = 0; at <= word.length; at++) {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    edits.add(before + after.slice(1));
    if (after.length > 1) edits.add(before + after[1] + after[0] + after.slice(2));
    for (const letter of letters) edits.add(before + letter + after).add(before + letter + after.slice(1));
  }
  edits.delete(word);
  return [...edits];
}

/** `reach` says how far to look for a typo: not at all, in the word's own file, or in as many as it takes. */
async function matchWord(keys, word, isLast, reach) {
  const matches = new Map();
  await collect(matches, keys, [word], EXACT);
  const isKnown = matches.size > 0;
  if (isLast) await collect(matches, keys, [word], PREFIX, true);
  if (reach === "none" || word.length < SHORTEST_TYPO) return matches;

  const letters = [...keys.letters].filter((letter) => CYRILLIC.test(letter) === CYRILLIC.test(word));
  const edits = oneTypoAway(word, letters);
  const own = fileNumber(keys, word);
  const near = edits.filter((edit) => fileNumber(keys, edit) === own);
  const begun = matches.size;
  await collect(matches, keys, near, TYPO);
  const isSettled = isKnown || begun > 0 || (matches.size > 0 && word.length >= SURE_TYPO);
  if (reach === "far" && !isSettled) await collect(matches, keys, edits, TYPO);
  if (reach === "far" && isLast && !matches.size && word.length > keys.length) {
    await collect(
      matches,
      keys,
      edits.filter((edit) => edit.length > keys.length),
      TYPO_PREFIX,
      true,
    );
  }
  return matches;
}

/** A common word such as «в» is not indexed for all its phrases, so the headword's own words count too. */
function costOf(entry, word, isLast, matches) {
  if (entry.words.includes(word)) return EXACT;
  const cost = matches.get(entry.id)?.cost ?? Infinity;
  return isLast && entry.words.some((own) => own.startsWith(word)) ? Math.min(PREFIX, cost) : cost;
}

function likeness(entry, query) {
  const typed = query.trim().normalize("NFC").replaceAll("\u0301", "");
  const ways = [(text) => text, (text) => text.toLowerCase(), (text) => searchWords(text).join(" ")];
  return ways.filter((seen) => seen(entry.text) === seen(typed)).length;
}

/** The entries that match every word of the query, the best first, and the matches of each word. */
async function matchQuery(keys, query, reach) {
  const words = searchWords(query)
    .slice(0, MAX_QUERY_WORDS)
    .map((word) => word.slice(0, MAX_WORD_LENGTH));
  const last = words.length - 1;
  const byWord = await Promise.all(words.map((word, at) => matchWord(keys, word, at === last, reach)));
  const hits = [];
  for (const { entry, isWhole: isWholeWord } of new Map(byWord.flatMap((matches) => [...matches])).values()) {
    const cost = Math.max(...words.map((word, at) => costOf(entry, word, at === last, byWord[at])));
    if (cost === Infinity) continue;
    const isWhole = last === 0 ? isWholeWord : words.length >= entry.words.length;
    const isFull = isWhole && cost === EXACT;
    const tier = cost <= PREFIX ? Number(!isFull) : 2 * cost + Number(!isWhole);
    const weight = entry.frequency * (entry.words.join(" ").startsWith(words.join(" ")) ? BEGINNING_WEIGHT : 1);
    hits.push({ entry, cost, isWhole, isFull, tier, weight, likeness: isFull ? likeness(entry, query) : 0 });
  }
  hits.sort(
    (a, b) => a.tier - b.tier || b.likeness - a.likeness || b.weight - a.weight || (a.entry.id < b.entry.id ? -1 : 1),
  );
  return { hits, byWord };
}

function inOtherLayout(query) {
  const [from, to] = CYRILLIC.test(query) ? [LAYOUTS[1], LAYOUTS[0]] : LAYOUTS;
  return [...query.toLowerCase()].map((letter) => to[from.indexOf(letter)] ?? letter).join("");
}

/** For words that make no entry together: each one's entry, opened at its collocation with the other. */
function separately(byWord) {
  const best = byWord.flatMap((matches) => {
    const wholes = [...matches.values()].filter((match) => match.isWhole);
    return wholes.sort((a, b) => a.cost - b.cost || b.entry.frequency - a.entry.frequency).slice(0, 1);
  });
  const telling = best.filter(({ entry }) => entry.text.length > 2);
  return (telling.length ? telling : best).map(({ entry, cost }, at, all) => ({
    entry,
    cost,
    partner: all.length === 2 ? all[1 - at].entry : null,
  }));
}

/** Each step is taken only if the cheaper ones found too little. */
async function findHits(keys, query) {
  const plain = await matchQuery(keys, query, "near");
  if (plain.hits[0]?.isFull) return plain;
  const isBegun = plain.hits[0]?.cost <= PREFIX;
  const isForeign = CYRILLIC.test(query) !== (slovnik.language === "ru");

  if (plain.byWord.length > 1) {
    const reach = plain.hits.length || /\s/.test(query) ? "none" : "far";
    const joined = await matchQuery(keys, searchWords(query).join(""), reach);
    const wholes = joined.hits.filter((hit) => hit.isWhole && hit.cost !== PREFIX);
    if (wholes.length) return { ...plain, hits: [...wholes, ...plain.hits] };
  }
  if (isForeign || !isBegun) {
    const { hits } = await matchQuery(keys, inOtherLayout(query), "none");
    const isBetter = hits[0]?.isFull || !isBegun;
    if (hits.length) return { hits: isBetter ? [...hits, ...plain.hits] : [...plain.hits, ...hits], byWord: [] };
  }
  if (isBegun) return plain;
  const mistyped = await matchQuery(keys, query, "far");
  const isHopeless = !mistyped.hits.length && !separately(mistyped.byWord).length;
  return isForeign && isHopeless ? matchQuery(keys, inOtherLayout(query), "far") : mistyped;
}

async function search(query) {
  const { hits, byWord } = await findHits(await load("search/keys"), query);
  const words = byWord.length > 1 && !hits[0]?.isFull ? separately(byWord) : [];
  const found = [...hits.slice(0, MAX_RESULTS - words.length), ...words];
  return found.filter((hit, at) => found.findIndex(({ entry }) => entry.id === hit.entry.id) === at);
}
slovnik.search = search;
