"""The columns of a table of readings, and the integer encoding of tags."""

from enum import IntEnum
from zlib import crc32

from slovnik.core.tags import Tag, parse_features

# Columns that depend on the reading, its tag, its spelling and its context. features.yml refers to these names.
READING_COLUMNS = ("index", "lemma", "prior")
TAG_COLUMNS = ("tag", "pos", "kind", "key", "case", "number", "gender", "person", "animacy", "marks", "agrees", "role")
SPELLING_COLUMNS = ("form", "suffix", "ending", "shape", "keys", "kinds", "cases", "may_agree", "roles")
CONTEXT_COLUMNS = ("before", "after", "pauses", "verbs")
COLUMNS = READING_COLUMNS + TAG_COLUMNS + SPELLING_COLUMNS + CONTEXT_COLUMNS
TAG_INDEX, LEMMA, POS, KEY, CASE, NUMBER, GENDER, PERSON, AGREES, ROLE, FORM, MAY_AGREE, ROLES = map(
    COLUMNS.index,
    (
        "index",
        "lemma",
        "pos",
        "key",
        "case",
        "number",
        "gender",
        "person",
        "agrees",
        "role",
        "form",
        "may_agree",
        "roles",
    ),
)
BEFORE, AFTER, PAUSES, VERBS = map(COLUMNS.index, CONTEXT_COLUMNS)

CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
AGREEMENT_CLASSES = ("Masc", "Fem", "Neut", "Plur")


class Role(IntEnum):
    """The coarse syntactic class of a word. Nouns and pronouns have one role per case."""

    NONE = 0
    NOMINATIVE = 1
    GENITIVE = 2
    DATIVE = 3
    ACCUSATIVE = 4
    INSTRUMENTAL = 5
    LOCATIVE = 6
    CASELESS = 7
    ADJECTIVE = 8
    DETERMINER = 9
    PARTICIPLE = 10
    NUMERAL = 11
    FINITE = 12
    SHORT = 13
    AUXILIARY = 14
    INFINITIVE = 15
    GERUND = 16
    PREPOSITION = 17
    COORDINATOR = 18
    SUBORDINATOR = 19
    RELATIVE = 20
    NEGATION = 21
    ADVERB = 22
    PARTICLE = 23
    OTHER = 24
    PUNCTUATION = 25


PREDICATE_ROLES = 1 << Role.FINITE | 1 << Role.SHORT | 1 << Role.AUXILIARY
MODIFIER_ROLES = 1 << Role.ADJECTIVE | 1 << Role.DETERMINER | 1 << Role.PARTICIPLE
NOUN_ROLES = (1 << Role.CASELESS + 1) - 2
LINKING_ROLES = 1 << Role.PREPOSITION | 1 << Role.COORDINATOR | 1 << Role.SUBORDINATOR | 1 << Role.RELATIVE

_ROLE_BY_POS = {
    "ADJ": Role.ADJECTIVE,
    "DET": Role.DETERMINER,
    "NUM": Role.NUMERAL,
    "AUX": Role.AUXILIARY,
    "ADP": Role.PREPOSITION,
    "CCONJ": Role.COORDINATOR,
    "SCONJ": Role.SUBORDINATOR,
    "ADV": Role.ADVERB,
    "PART": Role.PARTICLE,
    "PUNCT": Role.PUNCTUATION,
}
_ROLE_BY_VERB_FORM = {"Inf": Role.INFINITIVE, "Part": Role.PARTICIPLE, "Conv": Role.GERUND, "Ger": Role.GERUND}


def hash_string(text: str) -> int:
    """Return a hash of `text` that is stable across processes; 0 for the empty string."""
    return crc32(text.encode())


def encode_tag(tag: Tag) -> dict[str, int]:
    """Return the value of `tag` in each of `TAG_COLUMNS`."""
    features = parse_features(tag.features)
    case_name = features.get("Case", "").replace("Par", "Gen").replace("Voc", "Nom")
    case_id = CASES.index(case_name) + 1 if case_name in CASES else 0
    role = _get_role(tag.pos, features, case_id)
    word_class = tag.pos + "".join(features.get(name, "") for name in ("VerbForm", "Variant", "Poss"))
    word_class += "Pass" * (features.get("Voice") == "Pass") + "Cmp" * (features.get("Degree") == "Cmp")
    word_class += "Rel" * (role == Role.RELATIVE)
    return {
        "tag": hash_string(tag.pos + tag.features),
        "pos": hash_string(tag.pos),
        "kind": hash_string(word_class),
        "key": hash_string(word_class + case_name),
        "case": case_id,
        "number": hash_string(features.get("Number", "")),
        "gender": hash_string(features.get("Gender", "") if features.get("Number") != "Plur" else ""),
        "person": hash_string(features.get("Person", "3" if 1 << role & NOUN_ROLES else "")),
        "animacy": hash_string("".join(features.get(name, "") for name in ("Animacy", "NameType", "Mood", "Tense"))),
        "marks": hash_string(tag.marks),
        "agrees": _compute_agreement_mask(features, case_id or int(bool(1 << role & PREDICATE_ROLES))),
        "role": role,
    }


def _get_role(pos: str, features: dict[str, str], case_id: int) -> Role:
    if features.get("PronType") == "Rel":
        return Role.RELATIVE
    if pos in ("NOUN", "PROPN", "PRON"):
        return Role(case_id) if case_id else Role.CASELESS
    if features.get("Variant") == "Short":
        return Role.SHORT
    if pos == "VERB":
        return _ROLE_BY_VERB_FORM.get(features.get("VerbForm", ""), Role.FINITE)
    if pos == "PART" and features.get("Polarity") == "Neg":
        return Role.NEGATION
    return _ROLE_BY_POS.get(pos, Role.OTHER)


def _compute_agreement_mask(features: dict[str, str], case_id: int) -> int:
    """Return one bit per compatible pair of case and agreement class. A predicate passes the nominative `case_id`."""
    if not case_id:
        return 0
    if features.get("Number") == "Plur":
        class_mask = 0b1000
    elif features.get("Gender") in AGREEMENT_CLASSES:
        class_mask = 1 << AGREEMENT_CLASSES.index(features["Gender"])
    else:
        class_mask = 0b0111 if "Number" in features else 0b1111
    return class_mask << 4 * (case_id - 1)
