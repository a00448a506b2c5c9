"""The dominant features of each pair that its citation form shows, such as number, negation and an attribute."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from slovnik.analysis.collocations.events import FIRST_ARTICLE, POSSESSIVE
from slovnik.analysis.collocations.frames import INFINITIVE_CODE, find_required_frames
from slovnik.analysis.collocations.slots import SPAN_SLOTS
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.resources.collocations import CASES, SketchGrammar
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.lexicon import MIN_PLURAL_FREQUENCY, get_lexicon

MIN_HABITUAL_RATIO = 0.6
MIN_DOMINANT_RATIO = 0.8
MIN_MANNER_ATTRIBUTE_RATIO = 0.9


def compute_usage_statistics(
    corpus: Corpus, grammar: SketchGrammar, pairs: pd.DataFrame, has_terms: bool
) -> pd.DataFrame:
    """Return the input of `build_pair_citations`, one row per pair. An absent word or form has the id -1."""
    frequency = pairs["frequency"].to_numpy()
    style = np.array([relation.cite for relation in grammar.relations.values()])[pairs["relation"]]

    def reaches_ratio(count_column: str, min_ratio: float) -> Mask:
        return np.asarray((pairs[count_column] >= min_ratio * frequency) & (frequency >= MIN_PLURAL_FREQUENCY))

    is_vague_noun = np.asarray(corpus.words["folded"].isin(grammar.vague_nouns))[pairs["dependent"]]
    is_manner_adjunct = (
        (pairs["preposition"] < 0)
        & (pairs["governed_case"] == CASES.index("Ins"))
        & reaches_ratio("determined", MIN_MANNER_ATTRIBUTE_RATIO)
    )
    governs_genitive = np.asarray(corpus.words["folded"].isin(grammar.genitive_verbs))[pairs["head"]]
    dependent_totals = pairs.groupby(["relation", "dependent"])[["dependent_first", "frequency"]].transform("sum")
    word_order_prior = (dependent_totals["dependent_first"] / dependent_totals["frequency"]) * MIN_PLURAL_FREQUENCY
    has_unit = {
        f"has_{slot}": (pairs[f"cited_{slot}"] >= 0) | (has_terms & (pairs[f"{slot.partition('_')[0]}_variant"] > 0))
        for slot in SPAN_SLOTS
    }
    is_bare = ~has_unit["has_dependent_left"] & ~has_unit["has_dependent_right"]
    requires_attribute = is_manner_adjunct | (is_vague_noun & (pairs["determined"] >= MIN_DOMINANT_RATIO * frequency))
    cites_placeholder = requires_attribute & is_bare & np.isin(style, ("governed", "object"))
    cites_placeholder &= bool(grammar.attribute_placeholder)
    cites_complement = pairs["cited_complement"] >= 0
    frames = find_required_frames(pairs)
    lacks_infinitive = (frames["frame_case"] == INFINITIVE_CODE) & ~cites_complement
    lacks_qualifier = is_vague_noun & (style == "governed") & (pairs["preposition"] >= 0) & is_bare & ~cites_placeholder
    lacks_qualifier &= reaches_ratio("qualified", MIN_HABITUAL_RATIO)

    usage = pairs[["relation", "preposition", "governed_case", "head", "dependent"]].assign(
        **has_unit,
        head_preposition=pairs["cited_head_preposition"] // len(CASES),
        marker=pairs["marker"].where(pairs["marker_count"] > 0, -1),
        has_attribute_placeholder=cites_placeholder,
        complement=(pairs["cited_complement"] - 1).where(cites_complement, -1),
        complement_inflection=pairs["complement_inflection"],
        frame_preposition=frames["frame_preposition"],
        frame_case=frames["frame_case"].replace(INFINITIVE_CODE, -1),
        frame_animate=frames["animacy"] > 0,
        incomplete=lacks_qualifier | lacks_infinitive,
        dependent_first=2 * (pairs["dependent_first"] + word_order_prior) > frequency + MIN_PLURAL_FREQUENCY,
        negated=reaches_ratio("negated", MIN_DOMINANT_RATIO),
        passive=pairs["passive"] >= MIN_HABITUAL_RATIO * frequency,
        genitive=pairs["genitive"] > np.where(governs_genitive, 0, 2 * pairs["accusative"]),
    )
    takes_article = {"head": usage["head_preposition"] >= 0, "dependent": np.isin(style, ("governed", "object"))}
    for side, min_ratio in _compute_min_plural_ratios(pairs, style).items():
        word_ids, plural_counts = pairs[side].to_numpy(), pairs[f"{side}_plural"].to_numpy()
        is_plural = get_lexicon(corpus).is_cited_in_plural(word_ids, plural_counts, frequency, min_ratio)
        # An article is attested only together with a number, so one mode gives both.
        has_article_mode = takes_article[side] & (pairs[f"{side}_article_count"] > 0)
        article_code = (pairs[f"{side}_article"] // 2).where(has_article_mode, 0)
        usage[f"{side}_plural"] = is_plural = np.where(has_article_mode, pairs[f"{side}_article"] % 2 == 1, is_plural)
        usage[f"{side}_article"] = (article_code - FIRST_ARTICLE).clip(-1)
        usage[f"{side}_possessed"] = article_code == POSSESSIVE
        usage[f"{side}_inflection"] = _match_number(corpus, word_ids, pairs[f"{side}_inflection"].to_numpy(), is_plural)
        usage[f"{side}_capitalized"] = pairs[f"{side}_capitalized"] > np.maximum(
            2 * pairs[f"{side}_lowercase"], frequency / 3
        )
        usage[f"{side}_lowercase"] = 2 * pairs[f"{side}_lowercase"] >= frequency
        usage[f"{side}_unit"] = pairs[f"{side}_unit_sample"]
    return usage


def _compute_min_plural_ratios(pairs: pd.DataFrame, style: NDArray[np.str_]) -> dict[str, Floats]:
    """A majority suffices in a coordination, and after an attribute that prefers plural nouns: "different stimuli"."""
    totals = pairs.groupby(["relation", "dependent"])[["head_plural", "frequency"]].transform("sum")
    prefers_plural = (style == "attribute") & (totals["head_plural"] >= MIN_HABITUAL_RATIO * totals["frequency"])
    is_coordination = style == "coordination"
    return {
        "head": np.where(is_coordination | prefers_plural, 0.5, MIN_DOMINANT_RATIO),
        "dependent": np.where(is_coordination, 0.5, MIN_HABITUAL_RATIO),
    }


def _match_number(corpus: Corpus, word_ids: Ints, inflections: Ints, is_plural: Mask) -> Ints:
    """Where a caseless noun `is_plural` but its inflection is not, return the most frequent plural of that noun."""
    lexicon, table = get_lexicon(corpus), corpus.inflections
    tag_count, is_caseless = len(lexicon.grammars), np.asarray(lexicon.tags["Case"] == "")
    table = table[(lexicon.is_plural & is_caseless)[table["tag"]]].sort_values(["frequency", "form", "tag"])
    table = table.drop_duplicates("word", keep="last")
    plurals = np.full(len(corpus.words), -1)
    plurals[table["word"]] = table["form"].to_numpy(np.int64) * tag_count + table["tag"]
    is_mismatch = is_plural & (is_caseless & ~lexicon.is_plural)[inflections % tag_count] & (plurals[word_ids] >= 0)
    return np.where(is_mismatch, plurals[word_ids], inflections)
