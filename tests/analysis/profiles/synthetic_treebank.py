"""A synthetic treebank with known distributions of grammatical features."""

import random
from functools import cache

ENDINGS = {"Nom": "", "Gen": "а", "Dat": "е", "Acc": "ю", "Ins": "ом", "Loc": "и", "Par": "у"}
CASES = ["Nom"] * 6 + ["Gen"] * 4 + ["Acc"] * 4 + ["Dat", "Ins", "Loc"] * 2
STEMS = [onset + vowel + coda for onset in "бвгджзклмн" for vowel in "аиоу" for coda in "лмнр"]


def format_token(form, pos, head, relation, features="_", lemma=None):
    return f"{form}\t{lemma or form}\t{pos}\t_\t{features}\t{head}\t{relation}\t_\t_"


def format_noun(stem, case, head, relation, ending=None):
    animacy = "Anim" if stem[-1] == "р" else "Inan"
    features = f"Animacy={animacy}|Case={case}|Gender={'Fem' if stem[1] in 'аи' else 'Masc'}|Number=Sing"
    return format_token(stem + (ENDINGS[case] if ending is None else ending), "NOUN", head, relation, features, stem)


def format_verb(lemma, head=0, relation="root"):
    return format_token(lemma, "VERB", head, relation, f"Aspect=Imp|VerbForm={'Inf' if head else 'Fin'}")


def build_prepositional_clause(head, preposition, stem, case, ending=None):
    return [format_verb(head), format_token(preposition, "ADP", 3, "case"), format_noun(stem, case, 1, "obl", ending)]


def generate_sentences():
    rng = random.Random(0)

    def choose_stem():
        return rng.choice(STEMS)

    for _ in range(2500):
        yield [format_noun(choose_stem(), rng.choice(CASES), 0, "root")]
    for _ in range(60):
        yield [format_token("вот", "PART", 2, "advmod"), format_noun(choose_stem(), rng.choice(CASES), 0, "root")]
        yield build_prepositional_clause("зависеть", "от", choose_stem(), "Gen")
        yield [format_verb("помогать"), format_noun(choose_stem(), "Dat", 1, "iobj")]
        yield [format_verb("хотеть"), format_verb(choose_stem() + "ть", 1, "xcomp")]
        yield [format_verb("махать"), format_noun("рук", "Ins", 1, "obl")]
        yield build_prepositional_clause("говорить", rng.choice(["о", "об"]), choose_stem(), "Loc")
        for head in ("спать", "петь", "гулять", "читать"):
            yield (
                build_prepositional_clause(head, "с", choose_stem(), rng.choice(["Ins"] * 5 + ["Gen"]))
                if rng.random() < 0.5
                else [format_verb(head)]
            )
        # Animate accusatives, which a tagger often takes for genitives.
        yield build_prepositional_clause("слышать", "про", rng.choice(STEMS[3:16:4]), rng.choice(["Acc", "Gen"]), "а")
        yield build_prepositional_clause("слышать", "про", choose_stem(), "Acc")
    for filler, case in [(choose_stem(), "Gen") for _ in range(50)] + [("смех", "Par"), ("жир", "Par")] * 4:
        yield [
            format_token("не", "PART", 3, "advmod"),
            format_token("до", "ADP", 3, "case"),
            format_noun(filler, case, 0, "root"),
        ]
    for filler in ["бор"] * 70 + [choose_stem() for _ in range(30)]:
        yield [format_token("ради", "ADP", 2, "case"), format_noun(filler, "Gen", 0, "root")]
    for _ in range(12):
        yield [format_verb("сломя"), format_noun("голов", "Acc", 1, "obj")]
    for _ in range(3):
        yield [format_token("вне", "ADP", 2, "case"), format_noun(choose_stem(), "Gen", 0, "root")]


@cache
def generate_treebank():
    """Return CoNLL-U text. Each sentence ends with a unique token, so that deduplication keeps them all."""
    sentences = (
        [*tokens, format_token(f"§{index}", "SYM", 1, "punct")] for index, tokens in enumerate(generate_sentences())
    )
    return "\n".join(
        "".join(f"{token_id}\t{line}\n" for token_id, line in enumerate(tokens, 1)) for tokens in sentences
    )
