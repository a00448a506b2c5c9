import io
import logging

import pandas as pd
import pytest

import slovnik
from slovnik.core.errors import SlovnikError
from tests.parallel_corpus import PARAGRAPHS, SENTENCE_PAIRS, build_text
from tests.support import write_files

EXPECTED_EQUIVALENTS = {
    "стрелочный перевод": "turnout",
    "контактной сети": "overhead line",
    "шпала": "sleeper",
    "диспетчер": "dispatcher",
    "ультразвуковой детектор": "ultrasonic detector",
}
UNRELATED_TEXTS = (
    "Пирог пекут сорок минут. Тесто должно подойти в тёплом месте, накрытое полотенцем. Яблоки режут. Сахар не нужен.",
    "It rained. Nobody came to the meeting, so the chairman went home early and read a book about owls. Then he slept.",
)


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return write_files(
        tmp_path_factory.mktemp("parallel"),
        {
            "ru/book.ru.md": build_text(0),
            "en/book_en.txt": build_text(
                1, [*PARAGRAPHS[:3], [("", "The next chapter was added by the translator.")], *PARAGRAPHS[3:]]
            ),
            "ru/pie.txt": UNRELATED_TEXTS[0],
            "en/pie.txt": UNRELATED_TEXTS[1],
            "ru/alone.txt": "У этого текста нет перевода на английский язык.",
            "memory.tsv": "\n".join(map("\t".join, SENTENCE_PAIRS)),
        },
    )


def get_first_equivalents(rows):
    return rows.drop_duplicates("text").set_index("text")["equivalent"].to_dict()


def test_get_equivalents_cites_whole_phrases_and_names_unaligned_files(directory, monkeypatch, caplog):
    monkeypatch.chdir(directory)
    with slovnik.open_texts("ru", jobs=1) as project, caplog.at_level(logging.WARNING):
        rows = project.get_equivalents("en", "en", terms=[*EXPECTED_EQUIVALENTS, "пирог", "самолёт"])
        with pytest.raises(SlovnikError, match="--parallel-lang"):
            project.get_equivalents("en")
        with pytest.raises(SlovnikError, match="both in «ru»"):
            project.get_equivalents("en", "rus")
    assert get_first_equivalents(rows) == EXPECTED_EQUIVALENTS
    assert rows.iloc[0][["frequency", "text_frequency", "is_confident"]].tolist() == [4, 4, True]
    assert set(zip(rows["example"], rows["example_translation"], strict=True)) <= set(SENTENCE_PAIRS)
    assert [message.partition(":")[0].partition(". ")[0] for message in caplog.messages] == [
        "alone.txt has no translation into «en»",
        "Skipped the pair pie.txt and pie.txt",
    ]


def test_equivalents_command_reads_bilingual_table_in_reverse_whatever_the_shard_size(directory, run_cli, tmp_path):
    write_files(tmp_path, {"terms.txt": "overhead lines\nturnout", "small.yml": "machine: {shard_words: 40}"})
    arguments = ("equivalents", directory / "memory.tsv", "--lang=en", "--parallel-lang=ru", "--terms=terms.txt")
    output = run_cli(*arguments, "--format=csv", "--jobs=1").stdout
    assert run_cli(*arguments, "--format=csv", "--jobs=1", "--config=small.yml").stdout == output
    expected = {"overhead lines": "контактная сеть", "turnout": "стрелочный перевод"}
    assert get_first_equivalents(pd.read_csv(io.StringIO(output))) == expected
