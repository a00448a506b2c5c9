// The interfaces between 2-search.js and its two indexes. They are internal, unlike globals.d.ts.

interface SiteConstants {
  search: typeof search;
  wordIndex: WordIndex;
  collocationIndex: CollocationIndex;
}

/** The content of `search/keys.js`. */
interface SearchKeys {
  /** The number of leading characters that select a shard. */
  length: number;
  /** The first key of each shard. */
  first: string[];
  letters: string;
  script: string;
  stopWords: string[];
  sounds: [pattern: string, spellings: string[]][];
  prepositionLabel: string;
}

interface WordMatch {
  entry: SearchEntry;
  cost: number;
  /** The word is a form of the entry, and not of one word of a phrase. */
  isWhole: boolean;
  /** The size of the correction; 0 without one. */
  distance: number;
  /** How often the form belongs to the entry in the corpus; 0 unless several entries have the form. */
  count: number;
  /** `count` relative to that of the entry that has the form most often, smoothed; 1 if the form is not shared. */
  share: number;
}

/** By entry id. */
type WordMatches = Map<string, WordMatch>;
/** Where to look for a misspelled word: nowhere, in the shard of the typed word, or in the whole index. */
type TypoScope = "none" | "shard" | "index";

interface ParsedQuery {
  keys: SearchKeys;
  /** As typed, without stress marks. */
  text: string;
  words: string[];
  matchesByWord: WordMatches[];
}

interface WordIndex {
  costs: Record<"EXACT" | "PREFIX" | "TYPO" | "TYPO_PREFIX", number>;
  matchWord(keys: SearchKeys, word: string, isPrefix: boolean, typoScope: TypoScope): Promise<WordMatches>;
  /** Whether `word` is a known word whose usual reading has no entry. */
  lacksEntry(keys: SearchKeys, word: string): Promise<boolean>;
}

/** `penalty` counts the ways in which the wording differs from the query. */
type CollocationHit = SearchHit & { penalty: number; frequency: number };

interface CollocationIndex {
  /** Returns the most probable one-word entries among `matches`, best first. */
  selectWordEntries(matches: WordMatches): SearchEntry[];
  findCollocations(query: ParsedQuery): Promise<CollocationHit[]>;
  /** Returns the collocations of the entries in `wordHits` that most resemble `query`. */
  findAlternatives(query: ParsedQuery, wordHits: SearchHit[]): Promise<SearchHit[]>;
}
