import re

import numpy as np
import pandas as pd
import pytest

from slovnik.core.errors import SlovnikError
from slovnik.corpus.subcorpus import match_documents

TEXTS = {
    "law/codes/civil/a.txt": "Стороны заключают трудовой договор. Стороны расторгают трудовой договор.",
    "law/codes/b.txt": "Суд принимает решение. Суд отменяет решение.",
    "press/c.md": "---\ndate: 5 марта 2001 г.\nGenre: Новости\ntags: [поезд, мост]\n---\nПоезд идёт по мосту.",
    "press/rows.csv": "text,Genre,source,год\nВагон стоит на пути.,очерк,Гудок,2010\nСуд идёт.,новости,,\n",
}
TABLE = "file,date,genre,pages\ncodes/civil/a.txt,1994-11-30,закон,120\ncodes/b.txt,1999,закон,8\n"


@pytest.fixture(scope="module")
def pipeline(create_pipeline):
    return create_pipeline(TEXTS | {"law/metadata.csv": TABLE}, min_frequency=1, machine__shard_words=8)


def test_corpus_metadata_keeps_every_field_except_the_text(pipeline):
    assert pipeline.corpus.metadata.drop(columns=["title", "author", "url", "file"]).to_dict("list") == {
        "corpus": ["law", "law", "press", "press", "press"],
        "directory": ["codes", "codes/civil", "", "", ""],
        "date": ["1999", "1994-11-30", "5 марта 2001 г.", "2010", ""],
        "genre": ["закон", "закон", "Новости", "очерк", "новости"],
        "pages": ["8", "120", "", "", ""],
        "source": ["", "", "", "Гудок", ""],
        "tags": ["", "", "поезд; мост", "", ""],
    }


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ([], [0, 1, 2, 3, 4]),
        (["GENRE = новости"], [2, 4]),
        (["genre=закон", "genre=очерк"], [0, 1, 3]),
        (["genre=закон", "date=..1995"], [1]),
        (["date=1990..1999"], [0, 1]),
        (["date=1990s"], [0, 1]),
        (["year=2001.."], [2, 3]),
        (["date=2001-03"], [2]),
        (["date=1994-11-30..05.03.2001"], [0, 1, 2]),
        (["date="], [4]),
        (["pages=9..200"], [1]),
        (["tags=мост"], [2]),
        (["directory=codes"], [0, 1]),
        (["directory=codes\\civil\\"], [1]),
        (["corpus=press"], [2, 3, 4]),
    ],
)
def test_match_documents_selects_by_condition(pipeline, conditions, expected):
    assert np.flatnonzero(match_documents(pipeline.corpus, conditions)).tolist() == expected


@pytest.mark.parametrize(
    ("conditions", "message"),
    [
        (["genre"], "Write FIELD=VALUE"),
        (["жанр=закон"], "The fields are: corpus, file, directory, title, date, genre, pages, source, tags."),
        (["genre=роман"], "The values are: «Новости», «закон», «очерк»."),
        (["date=1800..1900"], "The dates run from 1994-11-30 to 2010-12-31."),
        (["date=03/04/2001"], "not an unambiguous date"),
        (["pages=a..b"], "The values are: «120», «8»."),
        (["genre=закон", "corpus=press"], "No document matches all"),
    ],
)
def test_match_documents_reports_bad_condition(pipeline, conditions, message):
    with pytest.raises(SlovnikError, match=re.escape(message)):
        match_documents(pipeline.corpus, conditions)


def test_select_subcorpus_equals_a_corpus_of_the_same_files(pipeline, create_pipeline):
    annotated_count = pipeline.corpus and pipeline.context.annotated_document_count
    actual = pipeline.select_subcorpus(["directory=codes/civil", "file=codes/civil/a.txt"])
    name = "law/codes/civil/a.txt"
    expected = create_pipeline({name: TEXTS[name]}, min_frequency=1)
    assert pipeline.context.annotated_document_count == annotated_count
    assert actual.corpus.names == ["law"]
    for table_name in ("words", "forms", "inflections", "sections", "files"):
        pd.testing.assert_frame_equal(getattr(actual.corpus, table_name), getattr(expected.corpus, table_name))
    pairs = actual.get_collocations().tables.pairs
    assert len(pairs)
    pd.testing.assert_frame_equal(pairs, expected.get_collocations().tables.pairs)


def test_select_subcorpus_counts_only_the_selected_rows_of_a_table(pipeline):
    files = pipeline.select_subcorpus(["genre=очерк"]).corpus.files
    assert files[["name", "documents", "words"]].to_numpy().tolist() == [["rows.csv", 1, 4]]
