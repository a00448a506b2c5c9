"""Features that show whether a sentence depends on an earlier one: anaphors, definite noun phrases and ellipsis."""

import numpy as np

from slovnik.linguistics.examples.token_classes import SentenceTokens

OPENING_TOKEN_COUNT = 4
ANAPHOR_CLASSES = ("pronouns", "demonstratives", "contrastives")
ADVERBIAL_CLASSES = ("links", "deictics")


def compute_anaphora_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    return (
        _compute_anaphor_features(tokens) | _compute_noun_phrase_features(tokens) | _compute_ellipsis_features(tokens)
    )


def _compute_anaphor_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    """An anaphor is likelier to refer to another sentence if few nouns precede it in its own."""
    masks = tokens.masks
    # In «such as» and «those who», the referent follows.
    opens_clause = masks["clause_openers"]
    is_cataphoric = tokens.shift(opens_clause | (masks["comma"] & tokens.shift(opens_clause, -1)), -1)
    is_referring = ~is_cataphoric & ~tokens.match_relations("expl", "fixed", "mark") & ~masks["relative"]
    noun_totals = np.concatenate([[0], np.cumsum(masks["noun"] | masks["name"])])
    features: dict[str, np.ndarray] = {}
    for name in (*ANAPHOR_CLASSES, *ADVERBIAL_CLASSES):
        position = tokens.find_first(masks[name] if name in ADVERBIAL_CLASSES else masks[name] & is_referring)
        is_present = position <= tokens.ends
        noun_count = noun_totals[position] - noun_totals[tokens.starts]
        features |= {
            f"has_{name}": is_present,
            f"has_opening_{name}": is_present & (position < tokens.first + OPENING_TOKEN_COUNT),
            f"has_unresolved_{name}": is_present & (noun_count == 0),
            f"{name}_distance": is_present / (1 + noun_count),
        }
    return features


def _compute_noun_phrase_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    """A definite noun phrase refers back unless a complement identifies it: "the reaction", "the rate of decay"."""
    masks, is_noun = tokens.masks, tokens.masks["noun"]
    has_complement = tokens.has_child(tokens.match_relations("nmod", "acl", "appos"))
    has_attribute = tokens.has_child(tokens.match_relations("amod", "compound", "nummod"))
    is_definite = tokens.has_child(masks["definite"])
    is_incomplete = is_noun & ~has_complement & ~tokens.match_relations("compound", "fixed")
    is_bare = is_incomplete & ~has_attribute
    phrase_masks = {
        "bare_noun": is_bare,
        "bare_definite": is_bare & is_definite,
        "incomplete_definite": is_incomplete & is_definite,
        "shell_noun": is_incomplete & masks["shell_nouns"],
        "bare_shell_noun": is_bare & masks["shell_nouns"],
        "definite_shell_noun": is_incomplete & masks["shell_nouns"] & is_definite,
        "anaphoric_phrase": is_noun & tokens.has_child(masks["anaphoric_modifiers"] & tokens.precedes_head),
        "counted_definite": is_definite & tokens.has_child(tokens.match_relations("nummod")),
        "bare_name": masks["name"] & ~has_attribute & ~tokens.has_child(tokens.match_relations("flat", "appos")),
    }
    is_first_noun = np.arange(len(is_noun)) == tokens.find_first(tokens.is_phrase_head)[tokens.shard.sentence]
    features: dict[str, np.ndarray] = {}
    for name, mask in phrase_masks.items():
        features |= {
            f"{name}_count": np.log1p(tokens.count(mask)),
            f"subject_is_{name}": tokens.count(mask & tokens.is_main_subject) > 0,
            f"first_is_{name}": tokens.count(mask & is_first_noun) > 0,
        }
    subject_masks = {"definite": is_definite, "complement": has_complement, "plural": masks["plural"]}
    subject_masks |= {"animate": masks["animate"], "name": masks["name"], "participant": masks["participants"]}
    return features | {
        f"subject_{name}": tokens.count(mask & tokens.is_main_subject) > 0 for name, mask in subject_masks.items()
    }


def _compute_ellipsis_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    """Detect a comparison without its standard ("is much lower"), and a modifier without its noun ("some have")."""
    masks = tokens.masks
    has_comparative = tokens.count(masks["comparative"] | masks["comparatives"]) > 0
    is_headless = (masks["quantifiers"] | masks["contrastives"]) & tokens.match_relations("nsubj", "obj", "obl")
    is_headless &= ~tokens.has_child(tokens.match_relations("nmod", "acl"))
    return {
        "has_open_comparison": has_comparative & (tokens.count(masks["comparison_markers"]) == 0),
        "has_headless_phrase": tokens.count(is_headless) > 0,
        "has_headless_subject": tokens.count(tokens.is_main_subject & ~masks["nominal"]) > 0,
    }
