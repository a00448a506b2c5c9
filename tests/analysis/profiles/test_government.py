import pytest

from slovnik.linguistics.examples.quotations import extract_quotations
from tests.analysis.profiles.support import select_rows


def list_frames(pipeline, lemma):
    lemmas = pipeline.corpus.words["lemma"]
    rows = select_rows(pipeline, "government", lemma)
    return [f"{lemmas.get(row.preposition, '')}+{row.complement}" for row in rows.itertuples()]


@pytest.mark.parametrize(
    ("lemma", "expected"),
    [
        ("зависеть", ["от+Gen"]),
        ("помогать", ["+Dat"]),
        ("хотеть", ["+Inf"]),
        ("говорить", ["о+Loc"]),
        ("слышать", ["про+Acc"]),
        ("с", ["+Ins", "+Gen"]),
        ("до", ["+Gen"]),
        ("про", ["+Acc"]),
        ("махать", []),
        ("вне", []),
    ],
)
def test_find_government_returns_expected_frames(synthetic_pipeline, lemma, expected):
    assert list_frames(synthetic_pipeline, lemma) == expected


def test_find_government_omits_adjunct_shared_by_all_verbs(create_pipeline):
    template = "1\t{0}\t{0}\tVERB\t_\t_\t0\troot\t_\t_\n2\t{1}\t{1}\tADP\t_\t_\t3\tcase\t_\t_\n"
    template += "3\t{2}\t{2}\tNOUN\t_\tNumber=Sing\t1\tobl\t_\t_\n\n"
    nouns = ["wind", "rain", "town", "snow", "park", "yard", "fog", "sun", "mud", "hall", "barn", "dust"]
    occurrences = [(verb, "in") for verb in ("rely", "sleep", "sing", "walk", "read", "work")] + [("rely", "on")]
    text = "".join(template.format(verb, preposition, noun) for verb, preposition in occurrences for noun in nouns)
    pipeline = create_pipeline({"synthetic/text.conllu": text}, language="en")
    assert (list_frames(pipeline, "rely"), list_frames(pipeline, "sleep")) == (["on+"], [])


def test_find_government_keeps_only_main_case_of_adverb_homograph(create_pipeline):
    template = "1\tсзади\tсзади\t{}\t_\t_\t2\t{}\t_\t_\n2\tдом{}\tдом\tNOUN\t_\tCase={}\t0\troot\t_\t_\n\n"
    occurrences = [("ADP", "case", "Gen")] * 20 + [("ADP", "case", "Ins")] * 5 + [("ADV", "advmod", "Nom")] * 20
    text = "".join(
        template.format(pos, relation, index, case) for index, (pos, relation, case) in enumerate(occurrences)
    )
    assert create_pipeline({"synthetic/text.conllu": text}).get_profiles().load().government["complement"].tolist() == [
        "Gen"
    ]


def test_find_government_returns_share_and_example(synthetic_pipeline):
    [row] = select_rows(synthetic_pipeline, "government", "зависеть").itertuples()
    assert (row.frequency, row.share) == (60, 1)
    assert "".join(extract_quotations(synthetic_pipeline.corpus, [row.occurrence]).pieces[0][1::2]).startswith(
        "зависеть"
    )


def test_find_government_leaves_object_of_infinitive_out_of_predicative_word(create_pipeline):
    template = "1\t{0}\t{0}\tNOUN\t_\tCase=Acc\t2\tobj\t_\t_\n2\t{1}\t{1}\tVERB\t_\t{2}\t0\troot\t_\t_\n"
    template += "3\tуйти\tуйти\tVERB\t_\tVerbForm=Inf\t2\txcomp\t_\t_\n\n"
    heads = [("можно", "_"), ("просит", "VerbForm=Fin")]
    text = "".join(template.format(noun, *head) for head in heads for noun in ("дом", "сад", "лес", "луг", "мост"))
    pipeline = create_pipeline({"synthetic/text.conllu": text})
    assert (list_frames(pipeline, "можно"), list_frames(pipeline, "просит")) == ([], ["+Acc"])
