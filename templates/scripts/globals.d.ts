// The names that the scripts share. They are a public interface: a user's script may call them, and a user's
// replacement for one script defines that script's names. A script may therefore use only these names of another.

/** The constants that the build writes before the scripts in `assets/site.js`. See `site/assets.py`. */
interface SiteConstants {
  text: Record<string, string>;
  counts: Record<string, Record<string, string>>;
  measures: Record<string, string[]>;
  columns: Record<string, string>;
  related: Record<string, string>;
  contents: string;
  rowStatistics: string[];
  language: string;
  /** Called by each data file that `load` requests. */
  receive(name: string, data: unknown): void;
}

declare const slovnik: SiteConstants;

// 1-common.js

type ElementChild = Node | string | number | false | null | undefined;
/** A name that starts with "on" adds an event listener. */
type ElementAttributes = Record<string, unknown>;

/** The URL of the site's top directory. */
declare var root: URL;
/** The language code of the interface. */
declare var locale: string;
declare var entryUrl: (id: string) => string;
/** Returns the interface string `name`, with each `{key}` replaced from `values`. */
declare var say: (name: string, values?: Record<string, string | number>) => string;
declare var formatNumber: (value: number | null, decimals?: number) => string;
/** Returns `count` with the matching plural form of the noun `name`. */
declare var counted: (count: number, name: string) => string;
/** Creates an element. An attribute or a child that is false, null or undefined is omitted. */
declare var element: <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes?: ElementAttributes,
  ...children: (ElementChild | ElementChild[])[]
) => HTMLElementTagNameMap[Tag];
/** Creates a link to the entry `id`, or a span if `id` is empty. */
declare var entryLink: (text: string, id?: string, attributes?: ElementAttributes) => HTMLElement;
declare var sortHeading: (
  label: string,
  direction: string | false | null,
  onclick: (event: MouseEvent) => void,
  title?: string,
) => HTMLTableCellElement;
/** The equivalent of `strip_accents` in `core/normalization.py`. */
declare var unaccented: (text: string) => string;
/** Loads the data file `name` once, as a script, because a page opened from `file://` cannot fetch. */
declare var load: <Data, Result = Data>(name: string, parse?: (data: Data) => Result) => Promise<Result>;
/** Replaces the query string of the current history entry with the truthy `values`. */
declare var keepInAddress: (values: Record<string, string | number | false | null | undefined>) => void;

// 2-search.js

/** Splits `text` into lowercase words without accents, like `tokenize_for_search` in `site/search.py`. */
declare var searchWords: (text: string) => string[];
declare var search: (query: string) => Promise<SearchResults>;
/** The cost of a hit that needed a correction. `EXACT`, `PREFIX` and `TYPO_PREFIX` are global too. */
declare var TYPO: number;

interface SearchEntry {
  id: string;
  text: string;
  label: string;
  frequency: number;
  words: string[];
  synonyms: [text: string, id: string][];
  /** The most frequent forms of a pageless word. Absent for an entry. */
  forms?: string[];
}

interface SearchHit {
  entry: SearchEntry;
  /** One of `WordIndex.costs`. */
  cost: number;
  /** The query covers the whole headword. */
  isWhole?: boolean;
  /** The query is a form of the whole headword. */
  isFull?: boolean;
  /** The query has the same words in the same forms and order, apart from stop words. */
  isVerbatim?: boolean;
  /** The query has the members of `collocation` in the other order. */
  isApproximate?: boolean;
  /** A published row of `entry`. */
  collocation?: { id: string; text: string };
  /** The entry of the other member of `collocation`. */
  partner?: SearchEntry;
}

/** If `missing` is set, the dictionary lacks what was typed, and the hits are only alternatives. */
type SearchResults = SearchHit[] & { missing?: "word" | "collocation" };

// 3-search-box.js

interface SearchOption {
  /** The id of the entry. */
  id: string;
  text: string;
  /** The language of `text`, if it is an equivalent. */
  language?: string;
  note: string;
  href: string;
  isExpansion?: boolean;
}

/** Turns `input` into a combobox. */
declare var suggestEntries: (
  input: HTMLInputElement,
  onSelect: (option: SearchOption) => void,
  options?: { entriesOnly?: boolean },
) => void;

// 0-history.js

/** A listener stores its state in `detail` on "saveview", and reads it on "restoreview", which fires on Back. */
interface WindowEventMap {
  saveview: CustomEvent<Record<string, unknown>>;
  restoreview: CustomEvent<Record<string, unknown>>;
}
