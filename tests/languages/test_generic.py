"""Languages that have no directory, built from CoNLL-U alone."""

import pickle
import re

import pytest

import slovnik
from slovnik import SlovnikError
from slovnik.core.resources import ResourceFile, Resources
from slovnik.languages import get_language
from tests.support import write_files
from tests.treebank_notation import find_pairs, format_conllu

UKRAINIAN_SENTENCES = [
    "Її/її/DET//2/det ґанок//NOUN/Nom/3/nsubj має/мати/VERB/Fin/0/root гарний//ADJ/Acc/5/amod вигляд//NOUN/Acc/3/obj",
    "Смачна/смачний/ADJ/Nom/2/amod їжа//NOUN/Nom/3/nsubj єднає/єднати/VERB/Fin/0/root сім'ю/сім'я/NOUN/Acc/3/obj",
    "Діти/дитина/NOUN/Nom/2/nsubj люблять/любити/VERB/Fin/0/root смачну/смачний/ADJ/Acc/4/amod їжу/їжа/NOUN/Acc/2/obj",
]


@pytest.fixture(scope="module")
def ukrainian_root(tmp_path_factory):
    files = {
        "site_config.yml": "language: uk\nsite:\n  downloads: [csv]\n",
        "content/corpora/a.conllu": format_conllu(UKRAINIAN_SENTENCES * 3),
        "content/corpora/raw.txt": "Це необроблений текст.",
        "content/curation/entries.yml": "новий термін:\n  status: accepted\nїжі:\n  note: Absent form.\n",
    }
    root = write_files(tmp_path_factory.mktemp("uk"), files)
    with slovnik.open_project(root) as project:
        project.build_site()
    return root


@pytest.mark.parametrize(
    ("code", "expected"), [("DE", "de"), ("ger", "de"), ("rus", "ru"), ("no", "no"), ("grc", "grc")]
)
def test_get_language_normalizes_iso_639_code(code, expected):
    language = get_language(code)
    assert language.code == expected
    assert pickle.loads(pickle.dumps(language)) is language is get_language(expected)


def test_generic_language_has_every_resource():
    names = [name for name, value in vars(Resources).items() if isinstance(value, ResourceFile)]
    assert all(getattr(get_language("de").resources, name) is not None for name in names)


def test_build_site_keeps_ukrainian_with_its_alphabet_and_english_interface(ukrainian_root):
    page = (ukrainian_root / "site/alphabet/u0457.html").read_text("utf-8")
    letter_bar = re.search(r'<nav class="letters".*?</nav>', page, re.DOTALL)[0]
    assert "".join(re.findall(r">(\w)</a>", letter_bar)).startswith("ВГҐДЄЇЛМ")
    assert re.search(r'<html lang="en".*lang="uk".*їжа', page, re.DOTALL)


def test_get_files_skips_raw_text_with_advice(ukrainian_root):
    with slovnik.open_project(ukrainian_root) as project:
        files = project.get_files().set_index("name")
        assert "смачна їжа" in set(project.get_collocations("їжу")["text"])
        with pytest.raises(SlovnikError, match="no tagger for «uk»"):
            project.check_file(ukrainian_root / "content/corpora/raw.txt")
    assert files.at["a.conllu", "words"] == 39
    assert "Stanza or UDPipe" in files.at["raw.txt", "reason"]


def test_search_finds_attested_form(ukrainian_root, browser):
    page = browser.new_page()
    for query, headword in (("їжу", "їжа"), ("сім'ю", "сім'я"), ("діти", "дитина")):
        page.goto((ukrainian_root / "site/index.html").as_uri())
        page.locator("input[type=search]:visible").first.fill(query)
        assert page.locator("[role=option]:visible").first.inner_text().startswith(headword)
    page.close()


@pytest.mark.parametrize(
    ("name", "content"), [("a.txt", "Das ist roher Text."), ("a.conllu", "1\tText\t_\t_\t_\t_\t_\t_\t_\t_\n")]
)
@pytest.mark.parametrize("command", ["build", "terms"])
def test_command_rejects_unannotated_text(run_cli, tmp_path, name, content, command):
    write_files(tmp_path, {name: content})
    with pytest.raises(SlovnikError, match=f"{name}: .*«de».*Stanza or UDPipe"):
        run_cli(command, name, "--lang", "de")


def test_command_names_language_option_if_most_words_are_foreign(run_cli, tmp_path):
    write_files(
        tmp_path, {"uk.conllu": format_conllu(UKRAINIAN_SENTENCES), "ru.conllu": format_conllu(["дом//NOUN//0/root"])}
    )
    assert "13 of 14 words are not in the language «ru»" in run_cli("corpus", "uk.conllu", "ru.conllu").stderr


def test_build_rejects_change_between_generic_languages(ukrainian_root):
    with (
        slovnik.open_project(ukrainian_root, settings={"language": "rue"}) as project,
        pytest.raises(SlovnikError, match="published with language «uk»"),
    ):
        project.build_site()


@pytest.mark.parametrize(
    ("code", "sentence", "expected"),
    [
        ("fr", "Voiture/voiture/NOUN//0/root rouge//ADJ//1/amod", "voiture rouge"),
        ("hi", "घर//NOUN//3/obl में//ADP//1/case रहना//VERB//0/root", "घर में रहना"),
        ("ja", "本//NOUN//3/obj を//ADP//1/case 読む//VERB//0/root", "本 を 読む"),
        ("de", "fand/finden/VERB//0/root es//PRON//1/nsubj statt//ADP//1/compound:prt", "fand … statt"),
    ],
)
def test_collocations_keep_attested_word_order(create_pipeline, code, sentence, expected):
    pairs = find_pairs(create_pipeline, [sentence], language=code)
    assert list(pairs.loc[pairs["publishable"], "text"]) == [expected]


def test_german_collocations_are_phrases_as_written(shared, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = shared / "data/treebanks/de_pud-ud-test.conllu"
    sentences = "\n".join(re.findall("# text = (.*)", path.read_text("utf-8")))
    with slovnik.open_texts(path, "de", jobs=1) as project:
        texts = list(project.get_collocations(min_frequency=2)["text"])
    assert {"die Vereinigten Staaten", "zum ersten Mal", "fand … statt"} <= set(texts)
    patterns = {
        text: f"(?<!\\w)(?i:{re.escape(text[0])})" + ".+".join(map(re.escape, text[1:].split(" … "))) for text in texts
    }
    assert [text for text, pattern in patterns.items() if not re.search(pattern, sentences)] == []
