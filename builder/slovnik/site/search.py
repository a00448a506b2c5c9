"""The search index: stems with their endings, sharded into small files by the first `KEY_LENGTH` letters.

`search/keys.js` lists the first key of each file. A file holds the entries that have a form under one of its keys,
the corpus counts of the forms that several entries share, and the hashes of known words that have no entry.
A pageless word is indexed like an entry, and also lists its most frequent forms.
"""

import re
import zlib
from base64 import b64encode
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial

from slovnik.core.identity import get_key_words
from slovnik.core.json_output import serialize_json
from slovnik.core.language_codes import list_language_codes
from slovnik.core.normalization import strip_accents
from slovnik.core.output_files import SiteFile
from slovnik.core.stems import Stem
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import Link
from slovnik.languages import get_language
from slovnik.site.pages import build_data_file
from slovnik.site.shell import Shell

KEY_LENGTH = 4
ENTRIES_PER_FILE = 60
KNOWN_WORDS_PER_ENTRY = 8
"""The number of known words that add as much to the gzipped size of a file as one entry."""
HASH_LENGTH = 5
MAX_COMPLETIONS = 10
"""The maximum number of completions for a query shorter than `KEY_LENGTH`."""
MAX_SHORT_WORD_LENGTH = 2
MAX_SHORT_WORD_PHRASES = 30
"""A short word such as «в» is indexed only for its most frequent phrases; the rest match by their other words."""
MAX_SYNONYMS = 4
MAX_LISTED_FORMS = 5
MAX_LETTERS = 70
MAX_CHARACTER = "\uffff"
WORD_PATTERN = re.compile(r"[^\W_]+[+#]*")


@dataclass(slots=True)
class _SearchRecord:
    link: Link
    label: str
    frequency: int
    words: list[str]
    synonyms: list[Link]
    listed_forms: list[str]
    """Empty unless the word is pageless."""
    entry_stems: list[Stem] = field(default_factory=list)
    """Forms that match the whole entry."""
    component_stems: list[Stem] = field(default_factory=list)
    """Forms of the words of a phrase."""
    is_alias: bool = False
    """The text is an equivalent or a synonym, and the id is «entry id~language code~number»."""
    form_counts: Counter[str] = field(default_factory=Counter)
    """The corpus frequency of each attested form, as `_join_tokens` spells it."""


Postings = dict[int, tuple[list[Stem], list[Stem]]]
"""The (entry stems, component stems) of some entries, by record index."""


def tokenize_for_search(text: str) -> list[str]:
    return WORD_PATTERN.findall(strip_accents(text))


def hash_known_word(form: str) -> str:
    """Return 30 bits of the CRC-32 of `form`. Hashes keep a general word list, with its obscenities, off the site."""
    return b64encode(zlib.crc32(form.encode()).to_bytes(4)).decode()[:HASH_LENGTH]


def render_search_index(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    records = [*_iter_search_records(dictionary, shell), *_iter_alias_records(dictionary)]
    postings_by_key: dict[str, Postings] = defaultdict(partial(defaultdict, lambda: ([], [])))
    for record_index, record in enumerate(records):
        for stem_kind, stems in enumerate((record.entry_stems, record.component_stems)):
            for stem in stems:
                for extended_stem in (stem,) if len(stem.text) >= KEY_LENGTH else _extend_stem(stem):
                    postings_by_key[extended_stem.text[:KEY_LENGTH]][record_index][stem_kind].append(extended_stem)
    record_indices_by_form = defaultdict(list)
    for record_index, record in enumerate(records):
        for form in _expand_stems(record.entry_stems):
            record_indices_by_form[form].append(record_index)
    known_forms = _select_known_forms(dictionary, records, record_indices_by_form)
    first_keys, shards = _shard_postings(postings_by_key, Counter(form[:KEY_LENGTH] for form in known_forms))
    shared_forms = [form for form, record_indices in record_indices_by_form.items() if len(record_indices) > 1]
    known_forms_by_shard, shared_forms_by_shard = (
        _shard_forms(forms, first_keys) for forms in (known_forms, shared_forms)
    )
    for prefix, record_indices in _build_completions(records).items():
        first_shard, last_shard = (bisect_right(first_keys, bound) - 1 for bound in (prefix, prefix + MAX_CHARACTER))
        for record_index in record_indices if first_shard < last_shard else ():
            first_word_stem, is_phrase = Stem(records[record_index].words[0]), len(records[record_index].words) > 1
            shards[first_shard].setdefault(record_index, ([], []))[is_phrase].append(first_word_stem)
    letter_counts = Counter("".join(token for record in records for token in record.words))
    alphabet = "".join(sorted(letter for letter, _ in letter_counts.most_common(MAX_LETTERS) if letter.isalpha()))
    rules = dictionary.language.resources.search
    keys = {
        "length": KEY_LENGTH,
        "first": first_keys,
        "letters": alphabet,
        "script": dictionary.language.script,
        "stopWords": rules.stop_words.split(),
        "sounds": [(pattern, spellings.split()) for pattern, spellings in rules.sound_alikes.items()],
        "prepositionLabel": get_interface(shell.interface).get_kind_label("word", "ADP"),
    }
    yield build_data_file("search/keys", serialize_json(keys))
    for shard_index, postings in enumerate(shards):
        shard_forms = {form: record_indices_by_form[form] for form in shared_forms_by_shard[shard_index]}
        content = _encode_postings(postings, records) | {
            "counts": _encode_form_counts(shard_forms, postings, records),
            "known": "".join(sorted(map(hash_known_word, known_forms_by_shard[shard_index]))),
        }
        yield build_data_file(f"search/{shard_index}", serialize_json(content))


def _join_tokens(form: str) -> str:
    return "".join(tokenize_for_search(form))


def _select_known_forms(
    dictionary: Dictionary, records: list[_SearchRecord], record_indices_by_form: dict[str, list[int]]
) -> list[str]:
    """Return the known forms that no entry has, or that more often belong to a word without an entry."""
    counts: Counter[str] = Counter()
    for form, count in dictionary.known_forms.items():
        counts[_join_tokens(form)] += count
    return [
        form
        for form, count in counts.items()
        if form
        and all(
            count > records[index].form_counts[form] and not records[index].is_alias
            for index in record_indices_by_form.get(form, ())
        )
    ]


def _shard_forms(forms: Iterable[str], first_keys: list[str]) -> list[list[str]]:
    shards: list[list[str]] = [[] for _ in first_keys]
    for form in sorted(forms):
        shards[bisect_right(first_keys, form[:KEY_LENGTH]) - 1].append(form)
    return shards


def _encode_form_counts(
    record_indices_by_form: dict[str, list[int]], postings: Postings, records: list[_SearchRecord]
) -> list[list[str | int]]:
    """Return `[form, row, count, row, count…]` for each attested form, where `row` is an index into `postings`."""
    row_by_record = {record_index: row for row, record_index in enumerate(postings)}
    encoded_forms: list[list[str | int]] = []
    for form, record_indices in record_indices_by_form.items():
        counts = [(row_by_record[index], records[index].form_counts[form]) for index in record_indices]
        if values := [value for row, count in counts if count for value in (row, count)]:
            encoded_forms.append([form, *values])
    return encoded_forms


def _iter_search_records(dictionary: Dictionary, shell: Shell) -> Iterator[_SearchRecord]:
    get_kind_label, get_stems = get_interface(shell.interface).get_kind_label, dictionary.get_stems
    synonyms = _collect_synonyms(dictionary)
    attested_forms: dict[str, dict[str, int]] = defaultdict(dict)
    for entry_id, form, count in zip(
        *(dictionary.forms[name].tolist() for name in ("id", "form", "frequency")), strict=True
    ):
        attested_forms[entry_id][form] = count
    for entry_id, form, count in dictionary.abbreviation_forms:
        attested_forms[entry_id][form] = count
    pageless_words = dictionary.pageless_words
    pageless_forms = dict(zip(pageless_words["id"].tolist(), pageless_words["forms"].tolist(), strict=True))
    attested_forms.update(pageless_forms)
    phrase_counts: Counter[str] = Counter()
    columns = (
        dictionary.headwords[column].tolist() + pageless_words[column].tolist()
        for column in ("id", "key", "headword", "kind", "pos", "frequency")
    )
    for entry_id, key, headword, kind, pos, frequency in zip(*columns, strict=True):
        words = tokenize_for_search(headword)
        link, listed_forms = Link(headword, entry_id), list(pageless_forms.get(entry_id, ()))[:MAX_LISTED_FORMS]
        record = _SearchRecord(
            link, get_kind_label(kind, pos), frequency, words, synonyms.get(entry_id, []), listed_forms
        )
        for form, count in attested_forms[entry_id].items():
            if " " not in form:
                record.form_counts[_join_tokens(form)] += count
        variants = [form for form in attested_forms[entry_id] if " " in form]
        if len(words) == 1:
            record.entry_stems += get_stems(words[0], pos)
        else:
            variants = [" ".join(get_key_words(key)), headword, *variants]
        indexed_forms = _expand_stems(record.entry_stems)
        # Word-internal hyphens are removed; the script retries a query without them if it has no match.
        record.entry_stems += map(Stem, sorted(record.form_counts.keys() - indexed_forms - {""}))
        has_long_word = any(len(word) > MAX_SHORT_WORD_LENGTH for word in words)
        for word in tokenize_for_search(" ".join(variants)) if variants else ():
            if word not in indexed_forms:
                phrase_counts[word] += 1
                if (
                    len(word) > MAX_SHORT_WORD_LENGTH
                    or not has_long_word
                    or phrase_counts[word] <= MAX_SHORT_WORD_PHRASES
                ):
                    record.component_stems += get_stems(word, "")
                    indexed_forms |= _expand_stems(get_stems(word, ""))
        yield record


def _iter_alias_records(dictionary: Dictionary) -> Iterator[_SearchRecord]:
    """Yield a record for each equivalent and synonym, in every form that its language can generate."""
    frequency_by_id = dict(
        zip(dictionary.headwords["id"].tolist(), dictionary.headwords["frequency"].tolist(), strict=True)
    )
    for number, (code, text, entry, _) in enumerate(dictionary.reverse_rows):
        words = tokenize_for_search(text)
        if words and words != tokenize_for_search(entry.text):
            link = Link(text, f"{entry.id}~{code}~{number}")
            record = _SearchRecord(link, f"→ {entry.text}", frequency_by_id[entry.id], words, [], [], is_alias=True)
            stems = record.entry_stems if len(words) == 1 else record.component_stems
            for word in words:
                stems += get_language(code).inflection.generate_stems(word, "") if code in list_language_codes() else []
                stems.append(Stem(word))
            yield record


def _expand_stems(stems: Iterable[Stem]) -> set[str]:
    return {stem + ending for stem, endings in stems for ending in endings}


def _collect_synonyms(dictionary: Dictionary) -> dict[str, list[Link]]:
    relations = dictionary.relations
    pairs = relations[(relations["relation"] == "synonym") & (relations[["source_id", "target_id"]] != "").all(axis=1)]
    synonyms: dict[str, list[Link]] = defaultdict(list)
    for row in pairs.itertuples():
        for entry_id, synonym_id in ((row.source_id, row.target_id), (row.target_id, row.source_id)):
            if (link := dictionary.links_by_id[synonym_id]) not in synonyms[entry_id] and len(
                synonyms[entry_id]
            ) < MAX_SYNONYMS:
                synonyms[entry_id].append(link)
    return synonyms


def _extend_stem(stem: Stem) -> list[Stem]:
    """Split a `stem` shorter than `KEY_LENGTH` into stems that include the first letters of its endings."""
    ending_groups = _split_endings(stem.endings, KEY_LENGTH - len(stem.text))
    return [Stem(stem.text + prefix, endings) for prefix, endings in ending_groups]


@cache
def _split_endings(endings: tuple[str, ...], prefix_length: int) -> list[Stem]:
    suffixes_by_prefix = defaultdict(list)
    for ending in endings:
        suffixes_by_prefix[ending[:prefix_length]].append(ending[prefix_length:])
    return [Stem(prefix, tuple(suffixes)) for prefix, suffixes in suffixes_by_prefix.items()]


def _shard_postings(
    postings_by_key: dict[str, Postings], known_counts: Counter[str]
) -> tuple[list[str], list[Postings]]:
    first_keys: list[str] = [""]
    shards: list[Postings] = [{}]
    known_count = 0
    for key in sorted(postings_by_key.keys() | known_counts.keys()):
        key_postings = postings_by_key.get(key, {})
        shard_size = len(shards[-1]) + known_count // KNOWN_WORDS_PER_ENTRY
        if shard_size and shard_size + len(key_postings) > ENTRIES_PER_FILE:
            first_keys.append(key)
            shards.append({})
            known_count = 0
        known_count += known_counts[key]
        for record_index, (entry_stems, component_stems) in key_postings.items():
            stems = shards[-1].setdefault(record_index, ([], []))
            stems[0].extend(entry_stems)
            stems[1].extend(component_stems)
    return first_keys, shards


def _build_completions(records: list[_SearchRecord]) -> dict[str, list[int]]:
    """Map each prefix shorter than `KEY_LENGTH` to the indices of the most frequent `records` that start with it."""
    completions: dict[str, list[int]] = defaultdict(list)
    for record_index in sorted(range(len(records)), key=lambda record_index: -records[record_index].frequency):
        for word in records[record_index].words[:1]:
            for prefix_length in range(1, min(len(word) + 1, KEY_LENGTH)):
                if len(record_indices := completions[word[:prefix_length]]) < MAX_COMPLETIONS:
                    record_indices.append(record_index)
    return completions


def _encode_postings(postings: Postings, records: list[_SearchRecord]) -> dict[str, object]:
    ending_indices: dict[tuple[str, ...], int] = {}
    label_indices: dict[str, int] = {}
    rows = []
    for record_index, stem_lists in postings.items():
        record = records[record_index]
        entry_stems, component_stems = (
            [
                value
                for stem in dict.fromkeys(stems)
                for value in (stem.text, ending_indices.setdefault(stem.endings, len(ending_indices)))
            ]
            for stems in stem_lists
        )
        row = [
            *record.link,
            label_indices.setdefault(record.label, len(label_indices)),
            record.frequency,
            entry_stems,
            component_stems,
            record.synonyms,
            record.listed_forms,
        ]
        while not row[-1]:
            row.pop()
        rows.append(row)
    return {
        "endings": [" ".join(endings) for endings in ending_indices],
        "labels": list(label_indices),
        "entries": rows,
    }
