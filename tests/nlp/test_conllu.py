import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.languages import get_language
from slovnik.nlp.conllu import format_sentences, parse_sentences
from slovnik.readers import read_documents

TREEBANK = """\
# text = I don't.
1 I I PRON PRP Case=Nom 2 nsubj _ _
2-3 don't _ _ _ _ _ _ _ SpaceAfter=No
2 do do VERB VBP _ 0 root _ _
3 n't not PART RB _ 2 advmod _ _
3.1 go go VERB _ _ _ _ _ _
4 . . PUNCT . _ 2 punct _ _

1 За\u0301мок _ _ _ _ _ _ _ SpaceAfter=No
2 ! _ _ _ _ _ _ _ _
"""


def parse_conllu_text(directory, text):
    path = directory / "a.conllu"
    lines = (line if line.startswith("#") else line.replace(" ", "\t") for line in text.split("\n"))
    path.write_text("\n".join(lines), "utf-8")
    return parse_sentences(
        [paragraph for document in read_documents(path) for paragraph in document.paragraphs], get_language("ru")
    )


def test_parse_sentences_preserves_tokens_and_annotation(tmp_path):
    sentences, annotation = parse_conllu_text(tmp_path, TREEBANK)
    assert sentences.texts == ["I don't.", "За\u0301мок!"]
    assert [sentences.spellings[form] for form in sentences.form] == ["I", "do", "n't", ".", "Замок", "!"]
    assert annotation.lemma.to_pylist()[:3] == ["I", "do", "not"]
    assert annotation.pos.to_pylist()[-2:] == ["X", "X"]
    assert list(annotation.head) == [2, 0, 2, 2, 0, 0]


def test_format_sentences_round_trips(tmp_path):
    blocks = list(format_sentences(*parse_conllu_text(tmp_path, TREEBANK)))
    assert blocks[0].startswith("# text = I don't.\n1\tI\tI\tPRON\t_\tCase=Nom\t2\tnsubj\t_\t")
    assert "2\tdo\tdo\tVERB\t_\t_\t0\troot\t_\tHeadConfidence=100|SpaceAfter=No|TagConfidence=100\n" in blocks[0]
    assert list(format_sentences(*parse_conllu_text(tmp_path, "".join(blocks)))) == blocks


def test_parse_sentences_does_not_split_long_sentences(tmp_path):
    sentences, _ = parse_conllu_text(
        tmp_path, "".join(f"{token_id} слово _ _ _ _ {token_id - 1} dep _ _\n" for token_id in range(1, 9001))
    )
    assert list(sentences.bounds) == [0, 9000]


def test_format_sentences_accepts_empty_input():
    assert list(format_sentences(*parse_sentences([], get_language("ru")))) == []


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "error_pattern"),
    [
        ("2 punct _ _", "2 punct", "line 7 .*10 non-empty"),
        ("2 punct", "9 punct", "line 7 .*head"),
        ("0 root", "1 root", "line 2 .*cycle"),
        ("\n\n", "\n", "line 8 .*blank line"),
    ],
)
def test_read_documents_reports_malformed_conllu_line_number(tmp_path, valid_text, invalid_text, error_pattern):
    with pytest.raises(UnreadableFileError, match=error_pattern):
        parse_conllu_text(tmp_path, TREEBANK.replace(valid_text, invalid_text))


def test_ingestion_annotates_only_blank_conllu_columns(create_pipeline):
    lines = ["1\tЖелезная\t_\t_\t_\t_\t_\t_\t_\t_", "2\tдорога\t_\t_\t_\t_\t_\t_\t_\t_", ""]
    lines += ["1\tНовый\tновейший\t_\t_\t_\t_\t_\t_\t_", "2\tпоезд\tпоезд\t_\t_\t_\t_\t_\t_\t_", ""]
    words = create_pipeline({"a.conllu": "\n".join(lines)}).corpus.words
    assert set(words["key"]) == {"железный/ADJ", "дорога/NOUN", "новейший/ADJ", "поезд/NOUN"}


@pytest.mark.parametrize("comment", ["", "# text = Geh zum Tor, au!\n"])
def test_parse_sentences_takes_text_from_multiword_range(tmp_path, comment):
    rows = ["1 Geh", "2-3 zum", "2 zu", "3 dem", "4 Tor*", "5 ,", "6-7 au*", "6 à", "7 le", "8 !"]
    text = "".join(f"{row.rstrip('*')} _ _ _ _ _ _ _ {'SpaceAfter=No' if '*' in row else '_'}\n" for row in rows)
    sentences, annotation = parse_conllu_text(tmp_path, comment + text)
    assert sentences.texts == ["Geh zum Tor, au!"]
    assert [sentences.spellings[form] for form in sentences.form] == ["Geh", "zu", "dem", "Tor", ",", "à", "le", "!"]
    assert sentences.start.tolist() == [0, 4, 6, 8, 11, 13, 14, 15]
    [block] = format_sentences(sentences, annotation)
    assert [" ".join(line.split("\t")[:2]) for line in block.split("\n")[1:-2]] == [row.rstrip("*") for row in rows]
    assert list(format_sentences(*parse_conllu_text(tmp_path, block))) == [block]
