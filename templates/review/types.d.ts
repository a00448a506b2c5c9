/** The JSON that the preview server sends. See `preview/server.py` and `preview/views.py`. */

type Fields = Record<string, string>;
type ChangeRequest = { action: string; fields?: Fields; expected?: string | Fields; [name: string]: unknown };
/** By action name. The next command waits for the promise that an action returns. */
type RowActions = Record<string, () => unknown>;

interface ServerState {
  version: string;
  /** Identifies the project and the mode. It survives a restart of the server. */
  project: string;
  busy: boolean;
  fault: string;
  undo: string;
}

interface FormValues {
  key: string;
  headword: string;
  fields: Fields;
  /** The first definition that was extracted from the corpus, or "". */
  definition: string;
  /** The texts from the corpus that may define the entry, best first. */
  definition_candidates: string[];
}

interface SenseView {
  id: string;
  number: number;
  fields: Fields;
}

interface EntryView extends FormValues {
  senses: SenseView[];
  /** Whether adding a sense turns the entry's own definition into the sense 1. */
  has_implicit_sense: boolean;
  /** A sense id by fragment of a sentence. */
  example_senses: Fields;
  /** A sense number by the kind of a row and its `item`. */
  suggestions: Record<string, Record<string, number>>;
  collocations: Fields;
  relations: Fields;
  examples: Fields;
  expected_examples: Fields;
  withdrawable: { text: string; request: ChangeRequest }[];
}

interface QueueCard extends FormValues {
  id: string;
  label: string;
  examples: { pieces: string[]; source: string }[];
}

interface QueueView {
  version: string;
  list: string;
  counts: Record<string, number>;
  cards: QueueCard[];
  unmatched: string[];
}

interface NameMatch {
  description: string;
  is_valid: boolean;
  /** The pieces of a sentence. Those at odd indices are the match. */
  example: string[];
}

interface ChangeResponse {
  versions: [string, string];
  state: ServerState;
  /** Replaces the default confirmation. */
  message?: string;
  id?: string;
  card?: QueueCard;
}

interface PreviewData {
  state: ServerState;
  text: Fields & { lists: Fields; actions: Fields; shortcuts: Fields; fields: Record<string, [string, string]> };
  /** The remaining properties are present in review mode only. */
  token: string;
  /** A hash of the styles, the scripts and the markup around `#content`. */
  shell: string;
  entry: EntryView | null;
  kinds: Fields;
  language: string;
  has_stress: boolean;
}
