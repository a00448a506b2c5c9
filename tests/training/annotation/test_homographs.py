from training.annotation.homographs import build_homograph_sentences, find_homograph_substitutes
from training.annotation.treebanks import Token

PRESENT, PAST = "Aspect=Imp|Mood=Ind|Number=Sing|Person=3|Tense=Pres", "Aspect=Imp|Mood=Ind|Number=Sing|Tense=Past"
VERBS = [("стоит", "стоил", "стоить"), ("стоит", "стоял", "стоять"), ("читает", "читал", "читать")]


def test_build_homograph_sentences_gives_each_lemma_equally_many_examples():
    treebank = 5 * [
        [Token(present, lemma, "VERB", PRESENT, 0, "root"), Token(past, lemma, "VERB", PAST, 1, "conj")]
        for present, past, lemma in VERBS
    ]
    paragraphs = ["Дом стоял пустой. Он читал.", "Шкаф стоял там.", "Хлеб стоил рубль."]
    sentences = build_homograph_sentences(find_homograph_substitutes(treebank), paragraphs)
    assert [[token[:2] for token in sentence[:2]] for sentence in sentences] == [
        [("Дом", ""), ("стоит", "стоять")],
        [("Хлеб", ""), ("стоит", "стоить")],
    ]
