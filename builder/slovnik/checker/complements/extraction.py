"""Finds complements in a table of tokens, for a corpus and for the text to check alike."""

from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus, Shard
from slovnik.runtime.workers import Workers

OBJECT_FRAME, SUBJECT_FRAME = " Acc", " Nom"
"""A direct object and a subject have these frames whatever their case."""
MODIFIER_FRAME = " Mod"
"""Its head is an adjective that modifies the noun."""
OCCURRENCE_FRAME = " Any"
"""Counts the occurrences of the head. The noun repeats the head."""
HEAD_POS = ("VERB", "NOUN", "ADJ", "ADV")
NOMINAL_POS = ("NOUN", "PROPN", "PRON")
COMPLEMENT_RELATIONS = ("obj", "iobj", "obl", "obl:agent", "nmod", "xcomp", "nsubj", "nsubj:pass")
KEY_COLUMNS = ["head", "frame", "noun"]
FEATURE_NAMES = ["Case", "Polarity", "VerbForm", "Voice", "Tense"]
NO_PREPOSITION, UNKNOWN_FRAME = -1, -2


def build_token_table(tags: pd.DataFrame, tag_ids: Ints, relations: pd.Categorical, heads: Ints) -> pd.DataFrame:
    """`tags` has the column pos and any of `FEATURE_NAMES`. In `heads`, a root has its own index."""
    tags = tags.reindex(columns=["pos", *FEATURE_NAMES], fill_value="").fillna("")
    is_passive = (tags["Voice"] == "Pass") | (tags["Voice"] == "") & (tags["Tense"] == "Past")
    return pd.DataFrame(
        {
            "pos": pd.Categorical(tags["pos"]).take(tag_ids),
            "case": pd.Categorical(tags["Case"].replace("Par", "Gen")).take(tag_ids),
            "is_negative": np.asarray(tags["Polarity"] == "Neg")[tag_ids],
            "is_passive_participle": np.asarray(is_passive & (tags["VerbForm"] == "Part"))[tag_ids],
            "relation": relations,
            "head": heads,
        }
    )


def find_prepositions(tokens: pd.DataFrame) -> Ints:
    """Return the index of each token's preposition, which is the last word of a multiword one, or `NO_PREPOSITION`.

    The result is `UNKNOWN_FRAME` if a numeral, several prepositions or another kind of word decides the case.
    """
    heads, relations, indices = tokens["head"].to_numpy(), tokens["relation"], np.arange(len(tokens))
    last_words, fixed_words = indices.copy(), np.flatnonzero(relations == "fixed")
    last_words[heads[fixed_words]] = fixed_words
    markers = np.flatnonzero((relations == "case") & (heads > indices))
    prepositions = np.full(len(tokens), NO_PREPOSITION)
    is_preposition = np.asarray(tokens["pos"] == "ADP")[last_words[markers]]
    prepositions[heads[markers]] = np.where(is_preposition, last_words[markers], UNKNOWN_FRAME)
    has_numeral = _has_child(tokens, relations.isin(("nummod", "nummod:gov")))
    prepositions[has_numeral | (np.bincount(heads[markers], minlength=len(tokens)) > 1)] = UNKNOWN_FRAME
    return prepositions


def find_negated_tokens(tokens: pd.DataFrame) -> Mask:
    """Return a mask of the tokens that are negated, directly or through the verb that they complete."""
    is_negated = _has_child(tokens, tokens["is_negative"])
    return np.asarray(is_negated | is_negated[tokens["head"]] & (tokens["relation"] == "xcomp"))


def find_complements(tokens: pd.DataFrame, sentence_starts: Ints) -> pd.DataFrame:
    """Return the columns head_token, token, preposition_token, case and is_arc.

    A preposition also makes a complement of the word before it, with `is_arc` false, since the parser often errs there.
    """
    heads, relations, pos = tokens["head"].to_numpy(), tokens["relation"], tokens["pos"]
    indices, prepositions, cases = np.arange(len(tokens)), find_prepositions(tokens), tokens["case"].to_numpy(object)
    is_verb, is_noun, is_bare = np.asarray(pos == "VERB"), np.asarray(pos == "NOUN"), prepositions == NO_PREPOSITION
    is_nominal = np.asarray(pos.isin(NOMINAL_POS)) & (prepositions != UNKNOWN_FRAME)
    is_head = np.asarray(pos.isin(HEAD_POS)) & ~_has_child(tokens, relations == "compound:prt")
    is_passive = tokens["is_passive_participle"].to_numpy()
    is_object = (relations == "obj") & tokens["case"].isin(("", "Nom")) | (relations == "iobj") & (tokens["case"] == "")
    is_object |= (relations == "nsubj:pass") & (is_passive[heads] | (tokens["case"] == ""))
    is_object |= (relations == "obj") & (tokens["case"] == "Gen") & find_negated_tokens(tokens)[heads]
    cases[is_bare & np.asarray(relations.isin(("nsubj", "nsubj:pass")))] = SUBJECT_FRAME.strip()
    cases[is_bare & np.asarray(is_object) & is_verb[heads]] = OBJECT_FRAME.strip()

    def build_rows(head_tokens: Ints, nouns: Ints, frame: str = "", is_arc: bool = True) -> pd.DataFrame:
        columns = (NO_PREPOSITION, frame.strip()) if frame else (prepositions[nouns], cases[nouns])
        rows = {"head_token": head_tokens, "token": nouns, "preposition_token": columns[0], "case": columns[1]}
        return pd.DataFrame(rows | {"is_arc": is_arc})[is_head[head_tokens]]

    dependents = indices[is_nominal & relations.isin(COMPLEMENT_RELATIONS) & ~(is_bare & (cases == ""))]
    followers = indices[is_nominal & (prepositions > 0) & ~np.isin(prepositions, sentence_starts)]
    followers = followers[(prepositions[followers] - 1 != heads[followers])]
    participles = indices[is_passive & is_verb & relations.isin(("amod", "acl")) & is_noun[heads]]
    follows_antecedent = np.roll(pos == "PUNCT", 1) | (heads[heads] == indices - 1)
    is_relative = (pos == "PRON") & (relations == "obj") & np.asarray(relations == "acl:relcl")[heads]
    relative_verbs = heads[is_relative & is_bare & follows_antecedent & (indices < heads) & is_noun[heads[heads]]]
    adjectives = indices[(pos == "ADJ") & (relations == "amod") & is_noun[heads]]
    tables = (
        build_rows(heads[dependents], dependents),
        build_rows(prepositions[followers] - 1, followers, is_arc=False),
        *(build_rows(verbs, heads[verbs], OBJECT_FRAME) for verbs in (participles, relative_verbs)),
        build_rows(adjectives, heads[adjectives], MODIFIER_FRAME),
        build_rows(indices, indices, OCCURRENCE_FRAME),
    )
    return pd.concat(tables, ignore_index=True)


def list_shard_complements(shard: Shard) -> pd.DataFrame:
    """Return `KEY_COLUMNS` as categories, and the column sentence. Only intensifiers count as modifiers."""
    corpus = shard.corpus
    relations = pd.Categorical.from_codes(shard.relation, corpus.relations)
    table = find_complements(build_token_table(corpus.tags, shard.tag, relations, shard.head), shard.bounds[:-1])
    lemmas = pd.Categorical(corpus.words["folded"]).take(shard.word)
    case_ids, cases = table["case"].factorize()
    prepositions = table["preposition_token"].to_numpy()
    preposition_ids = np.where(prepositions < 0, -1, lemmas.codes[prepositions]).astype(np.int64)
    frame_ids, frame_keys = pd.factorize(preposition_ids * len(cases) + case_ids)
    frames = [
        f"{lemmas.categories[preposition_id] if preposition_id >= 0 else ''} {cases[case_id]}"
        for preposition_id, case_id in zip(*np.divmod(frame_keys, max(len(cases), 1)), strict=True)
    ]
    complements = pd.DataFrame(
        {
            "head": lemmas.take(table["head_token"].to_numpy()),
            "frame": pd.Categorical(frames).take(frame_ids),
            "noun": lemmas.take(table["token"].to_numpy()),
            "sentence": shard.sentence[table["token"]],
        }
    )
    is_intensifier = complements["head"].isin(list(corpus.language.resources.checker.intensifiers))
    return complements[(complements["frame"] != MODIFIER_FRAME) | is_intensifier]


def count_rows(complements: pd.DataFrame) -> pd.DataFrame:
    """Return the distinct `KEY_COLUMNS` of `complements`, with the column count."""
    return complements.groupby(KEY_COLUMNS, observed=True).size().rename("count").reset_index()


def count_complements(corpus: Corpus, excluded_sentences: list[str], workers: Workers) -> list[pd.DataFrame]:
    """Return `count_rows` for each shard, outside `excluded_sentences`."""
    return list(corpus.map_shards(partial(_count_shard_complements, excluded_sentences), workers))


def _count_shard_complements(excluded_sentences: list[str], shard: Shard) -> pd.DataFrame:
    table = list_shard_complements(shard)
    is_excluded = np.asarray(pc.is_in(shard.sentences.text, pa.array(excluded_sentences, shard.sentences.text.type)))
    return count_rows(table[~is_excluded[table["sentence"]]])


def _has_child(tokens: pd.DataFrame, child_mask: pd.Series) -> Mask:
    return np.bincount(tokens["head"].to_numpy()[child_mask.to_numpy()], minlength=len(tokens)) > 0
