"""Finds the words that get no automatic entry: personal names, fragments and the annotator's unconfirmed guesses."""

import numpy as np
import pandas as pd

from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import get_key_pos
from slovnik.core.language import Language
from slovnik.core.tags import Tag
from slovnik.corpus.lexicon import get_lexicon_readings
from slovnik.corpus.words.contexts import COUNT_COLUMNS
from slovnik.corpus.words.oov_lemmas import is_well_formed
from slovnik.corpus.words.table import Row, WordTable

PERSON, NAME, FRAGMENT, UNCONFIRMED, MISTAGGED = "person", "name", "fragment", "unconfirmed", "mistagged"
FOREIGN = "foreign"
"""The values of `Corpus.words["exclusion"]`. NAME is a name that is not known to be that of a place or a body."""

MIN_FRAGMENT_RATIO = 0.75
MIN_PLACE_RATIO, MIN_PLACE_COUNT = 0.25, 2
MIN_MEDIAL_COUNT = 2
MAX_FRAGMENT_LENGTH = 4
MIN_SECOND_PART_FREQUENCY = 3
MIN_BOUND_RATIO = 0.85
MAX_FOREIGN_SHARE = 1.5e-6
"""The general frequency above which a word with a foreign ending is naturalized: "virus", "formula"."""
MAX_MINORITY_RATIO, MIN_MINORITY_CONFIDENT_RATIO = 0.15, 0.7
"""A word with a smaller share of its forms than the first needs the second share of confident tokens."""
WORD_PATTERN = r"[\pL\pN][\pL\pM\pN]*(?:[-'’][\pL\pM\pN]+)*[+#]*"
"""Excludes «и/или», «мг/кг» and identifiers."""
MIN_LEMMA_SHARE_RATIO = 0.003
"""The general frequency of an unattested lemma, relative to that of its only form, below which it is not in use."""


def find_exclusions(table: WordTable, abbreviation_keys: pd.Index) -> dict[str, str]:
    """Map the key of each excluded word to the cause."""
    exclusions, foreign_words = _find_names(table), {}
    if len(table.words):
        words, oov_keys, language = _summarize_words(table), table.oov_words.index, table.language
        foreign_words = _find_foreign_words(table)
        exclusions = (
            dict.fromkeys(abbreviation_keys, FRAGMENT)
            | _find_mistagged_words(table)
            | {key: UNCONFIRMED for key in oov_keys if not is_well_formed(key, language)}
            | _find_unconfirmed_words(words, oov_keys)
            | _find_attributive_nouns(words, language)
            | _find_bound_words(words, language)
            | _find_listed_bound_words(table)
            | exclusions
        )
    # An abbreviated adjective or adverb, such as «порт.», is no headword.
    abbreviated_nouns = {key for key in abbreviation_keys if get_key_pos(key) in ("NOUN", "PROPN", "X")}
    return {key: cause for key, cause in exclusions.items() if key not in abbreviated_nouns} | foreign_words


def find_tentative_words(table: WordTable, abbreviation_keys: pd.Index) -> pd.Index:
    """Return the keys of the words that a few occurrences do not establish, because authors coin them freely.

    These are abbreviations, names, foreign words, pairs of nouns such as «слово-узел», and uncertain OOV words.
    """
    if table.words.empty:
        return abbreviation_keys[:0]
    words, oov_words = table.words, table.oov_words
    compounds = oov_words[(oov_words["pos"] == "NOUN") & oov_words["lemma"].str.contains("-")]
    is_noun_pair = [
        any(
            tag.pos in ("NOUN", "ADP") and "Abbr" not in tag.features
            for _, tag in get_lexicon_readings(part, table.language)
        )
        for part in compounds["lemma"].str.replace("-.*", "", regex=True)
    ]
    return abbreviation_keys.append(
        [
            words.index[words["pos"].isin(("PROPN", "X"))],
            compounds.loc[is_noun_pair].index,
            oov_words.index[oov_words["confident"] == 0],
        ]
    )


def _find_foreign_words(table: WordTable) -> dict[str, str]:
    """Return the tokens that are no words, and the ordinary words of another language: "carry" but not "RISC-V"."""
    rows = table.predicted_rows
    is_foreign = (rows["pos"] == "X") | rows["features"].str.contains("Foreign=Yes")
    is_foreign &= ~rows["features"].str.contains("Abbr=Yes") & ~rows["text"].str.contains(r".[\p{Lu}+#]")
    words = table.words
    keys = words.index[2 * table.sum_by_word(rows["frequency"] * is_foreign) >= words["frequency"]]
    return dict.fromkeys(keys, FOREIGN) | dict.fromkeys(
        words.index[~words["lemma"].str.fullmatch(WORD_PATTERN)], FRAGMENT
    )


def _find_attributive_nouns(words: pd.DataFrame, language: Language) -> dict[str, str]:
    """Return the uninflected adjectives that are a more frequent noun before another noun: "mass" in "mass loss"."""
    noun_frequencies = words["frequency"].reindex(words["lemma"] + "/NOUN", fill_value=0).to_numpy()
    is_attributive = (words["pos"] == "ADJ") & (words["as_lemma"] == words["frequency"])
    is_attributive &= words["before_noun"] >= MIN_BOUND_RATIO * words["frequency"]
    is_attributive &= ~words["lemma"].str.contains(language.resources.words.modifier_pattern)
    return dict.fromkeys(words.index[is_attributive & (noun_frequencies > words["frequency"])], MISTAGGED)


def _find_listed_bound_words(table: WordTable) -> dict[str, str]:
    """Return the words whose tokens are nearly all `bound_forms`, such as "accord" from "according to"."""
    rows = table.rows.loc[table.rows["is_predicted"], ["key", "folded", "frequency"]]
    rows = rows.assign(
        bound=rows["frequency"] * is_in(rows["folded"], table.language.resources.words.bound_forms.split())
    )
    totals = rows[is_in(rows["key"], rows["key"][rows["bound"] > 0])].groupby("key")[["frequency", "bound"]].sum()
    return dict.fromkeys(totals.index[totals["bound"] >= MIN_BOUND_RATIO * totals["frequency"]], FRAGMENT)


def _find_bound_words(words: pd.DataFrame, language: Language) -> dict[str, str]:
    """Return the words that occur only in a longer expression: "femoris", "like" in "hair-like"."""
    rules, min_counts = language.resources.words, MIN_BOUND_RATIO * words["frequency"]
    nouns = (words["pos"] == "NOUN") & (words["as_lemma"] == words["frequency"])
    is_modifier = words["lemma"].str.contains(rules.modifier_pattern) & (words["before_noun"] >= min_counts)
    is_foreign = words["lemma"].str.contains(rules.foreign_pattern) & (words["beside_noun"] >= min_counts)
    is_bound = nouns & (is_modifier | (is_foreign & (words["lemma_share"] < MAX_FOREIGN_SHARE)))
    is_affix = (words["beside_hyphen"] >= min_counts) & (words["frequency"] >= MIN_SECOND_PART_FREQUENCY)
    return dict.fromkeys(words.index[is_bound | is_affix], FRAGMENT)


def _summarize_words(table: WordTable) -> pd.DataFrame:
    """Return `table.words` with form_count, lemma_share, form_share and the token counts of some kinds of row."""
    rows, words = table.predicted_rows, table.words
    masks = {
        "as_lemma": rows["folded"] == rows["lemma"].str.lower().str.replace("ё", "е"),
        # A capital that belongs to the lemma, as in "Freudian" or «ЕЯ-запрос», marks no name.
        "lowercase": rows["text"].str.contains(r"^\p{Ll}") | ~rows["lemma"].str.islower(),
        "abbreviated": rows["features"].str.contains("Abbr=Yes") & (rows["text"].str.len() < rows["lemma"].str.len()),
        "uppercase": rows["text"].str.isupper() & rows["lemma"].str.islower(),
        "participle": rows["features"].str.contains("VerbForm=Part"),
    }
    forms = pd.DataFrame({"id": pd.factorize(rows["folded"])[0], "share": table.get_reference_shares(rows["folded"])})
    forms_by_word = forms.groupby(table.word_indices)
    return words.assign(
        **{name: table.sum_by_word(rows["frequency"] * mask) for name, mask in masks.items()},
        form_count=forms_by_word["id"].nunique().to_numpy(),
        lemma_share=table.get_reference_shares(words["lemma"]),
        form_share=forms_by_word["share"].max().to_numpy(),
    )


def _find_unconfirmed_words(words: pd.DataFrame, oov_keys: pd.Index) -> dict[str, str]:
    is_oov, is_common = is_in(words.index, oov_keys), words["pos"] != "PROPN"
    is_unattested, has_one_form = words["as_lemma"] == 0, words["form_count"] == 1
    is_participle = words["participle"] == words["frequency"]
    is_unused = words["lemma_share"] < MIN_LEMMA_SHARE_RATIO * words["form_share"]
    is_capitalized = (words["lowercase"] == 0) & (words["medial"] >= MIN_MEDIAL_COUNT)
    # The form of an adjective determines its lemma, so one form is enough.
    is_guess = is_oov & has_one_form & (words["pos"] != "ADJ")
    # As in "biceps brachii".
    is_second_part = (words["pos"] == "NOUN") & ~is_unattested & (words["after_noun"] == words["frequency"])
    is_second_part &= words["frequency"] >= MIN_SECOND_PART_FREQUENCY
    masks = {
        UNCONFIRMED: (is_unattested & is_unused & (is_guess | is_participle))
        | (is_guess & is_unattested & (words["pos"] == "VERB") & (words["lemma_share"] == 0))
        | (is_guess & (2 * words["confident"] < words["frequency"]) & (words["lemma_share"] == 0))
        | (words["abbreviated"] == words["frequency"]),
        FRAGMENT: is_oov & has_one_form & ((words["lemma"].str.len() <= MAX_FRAGMENT_LENGTH) | is_second_part),
        NAME: (is_capitalized & (is_oov | words["pos"].isin(("VERB", "ADV"))))
        | (is_oov & (words["uppercase"] == words["frequency"])),
    }
    return {key: cause for cause, mask in masks.items() for key in words.index[mask & is_common]}


def _find_mistagged_words(table: WordTable) -> dict[str, str]:
    """Return the uncertain words whose forms mostly belong to another word: "calcium" as an adjective."""
    rows = table.rows
    key_ids, keys = pd.factorize(rows["key"])
    counts = rows[["frequency", "confident"]].assign(folded=pd.factorize(rows["folded"])[0], key=key_ids)
    counts = counts.groupby(["folded", "key"], as_index=False, sort=False).sum()
    support = counts["frequency"] + counts["confident"]
    is_minority = support < support.groupby(counts["folded"]).transform("max")
    form_frequencies = counts.groupby("folded")["frequency"].transform("sum")
    counts = counts.assign(minority=counts["frequency"] * is_minority, form_frequency=form_frequencies)
    totals = counts.groupby("key").sum()
    is_marginal = totals["frequency"] < MAX_MINORITY_RATIO * totals["form_frequency"]
    min_confident_counts = totals["frequency"] * np.where(is_marginal, MIN_MINORITY_CONFIDENT_RATIO, 0.5)
    is_mistagged = (totals["confident"] < min_confident_counts) & (2 * totals["minority"] > totals["frequency"])
    return dict.fromkeys(keys[is_mistagged].tolist(), MISTAGGED)


def _find_names(table: WordTable) -> dict[str, str]:
    """Classify the proper nouns. The tagger's NameType is a guess for an unknown name, so it never makes one public."""
    rows, rules = table.rows[table.rows["pos"] == "PROPN"], table.language.resources.words

    def count_tokens(classes: tuple[str, ...]) -> pd.Series:
        matches = [text for text in rows["features"].unique() if _has_class(Tag("", text), classes)]
        return rows["frequency"] * rows["features"].isin(matches)

    is_given = ~rows["is_predicted"]
    rows = rows.assign(
        person=count_tokens(rules.person_classes),
        public=count_tokens(rules.public_name_classes) * is_given,
        typed=rows["features"].str.contains("NameType").astype(int),
    )
    groups = rows.groupby("key")
    words = groups[[*COUNT_COLUMNS, "person", "public", "typed"]].sum().assign(lemma=groups["lemma"].min())
    common_frequencies = table.words[table.words["pos"] == "NOUN"].set_index("lemma")["frequency"]
    words["common_frequency"] = words["lemma"].str.lower().map(common_frequencies).fillna(0)
    causes = {word.key: _classify_name(word, table.language) for word in get_rows(words.reset_index())}
    return {key: cause for key, cause in causes.items() if cause}


def _classify_name(word: Row, language: Language) -> str:
    """Return the cause that excludes the proper noun `word`, or ""."""
    if 2 * word.public > word.frequency:
        return ""
    is_tagged_person = 2 * max(word.person, word.in_citation) >= word.frequency
    if not language.has_annotator:
        return PERSON if is_tagged_person else NAME if word.typed else ""
    rules, readings = language.resources.words, get_lexicon_readings(word.lemma, language)
    tags = [tag for _, tag in readings if tag.pos == "PROPN"]
    own_tags = [tag for lemma, tag in readings if tag.pos == "PROPN" and lemma.lower() == word.lemma.lower()]
    is_person = is_tagged_person or any(_has_class(tag, rules.person_classes) for tag in tags)
    is_public = any(_has_class(tag, rules.public_name_classes) for tag in own_tags)
    is_place = word.after_place_marker >= max(MIN_PLACE_RATIO * word.frequency, MIN_PLACE_COUNT)
    is_common_word = any(tag.pos != "PROPN" for _, tag in readings)
    is_public &= is_place or word.common_frequency <= word.frequency
    if (is_public and not is_person) or (is_place and not is_tagged_person and (is_public or not is_common_word)):
        return FRAGMENT if word.in_name >= MIN_FRAGMENT_RATIO * word.frequency else ""
    # An unknown name that only modifies a noun is mostly an eponym: «критерий Манна-Уитни», "Drake equation".
    is_eponym = word.beside_noun >= MIN_BOUND_RATIO * word.frequency and word.lemma.istitle()
    return PERSON if is_person else FRAGMENT if is_eponym else NAME


def _has_class(tag: Tag, classes: tuple[str, ...]) -> bool:
    return not {*tag.features.split("|"), tag.marks}.isdisjoint(classes)
