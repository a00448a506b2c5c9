// The data of the concordance page. See `site/concordance.py` and `preview/concordance.py`.

interface StaticConcordanceLayout {
  directory: string;
  itemFiles: number;
  hashDigits: number;
  linesPerFile: number;
  chunks: number;
  chunkSentences: number;
  hasContext: boolean;
}

interface ConcordanceLayout {
  pageLines: number;
  /** Null on the page of the preview. */
  static: StaticConcordanceLayout | null;
  text: Record<string, string> & { fields: Record<string, string> };
}

interface ConcordanceLine {
  id: string;
  /** The argument of `ConcordanceSource.getContext`. */
  sentence: number;
  /** The pieces at odd indices are the match. A rejected sentence has neither `pieces` nor `source`. */
  pieces?: string[];
  /** The citation, and the URL of the document's page relative to the site root. */
  source?: [string, string];
  /** In the preview, the entry to pin the line to, with its decisions on this sentence. */
  entry?: { key: string; headword: string; examples: Record<string, string> };
}

interface ConcordancePage {
  version?: string;
  title: string;
  detail?: string;
  entryId: string;
  total: number;
  unfilteredTotal: number;
  documents: number;
  page: number;
  lines: ConcordanceLine[];
  hint?: string;
}

interface ConcordanceFilters {
  /** Each value has its hit count. An empty `label` selects the default. */
  fields: { name: string; label: string; values: [string, number][] }[];
  years: [number, number] | null;
}

/** The query parameters of the page. `where` has one `FIELD=VALUE` condition per line. */
type ConcordanceQuery = Record<string, string>;

interface ConcordanceSource {
  getPage(query: ConcordanceQuery): Promise<ConcordancePage>;
  getFilters(query: ConcordanceQuery): Promise<ConcordanceFilters>;
  /** Null stands for a rejected sentence. */
  getContext(query: ConcordanceQuery, sentence: number, radius: number): Promise<Record<string, (string | null)[]>>;
}

/** The detail of the event "slovnik:concordance", which follows each rendering of the lines. */
interface ConcordanceEventDetail {
  rows: [HTMLElement, ConcordanceLine][];
  /** Renders the current page again, and resolves to the version of the dictionary that it shows. */
  refresh(): Promise<string>;
}

/** An error with a `cause` has a message for the reader. */
declare var createConcordanceSource: (layout: ConcordanceLayout) => ConcordanceSource;
