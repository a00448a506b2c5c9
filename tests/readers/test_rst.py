import pytest

from slovnik.core.documents import UnreadableFileError
from tests.readers.support import load_documents, load_texts

SPHINX_PAGE = """\
:author: Ann Lee
:genre: manual

Routes
======

.. a comment
.. toctree::
   :maxdepth: 2

   intro

The :term:`night ferry <ferry>` runs :func:`sail` daily [#]_ and needs a :ref:`valid ticket <tickets>`.

.. [#] Except in winter.

.. code-block:: sh
   :caption: Build

   make all

.. function:: sail(route)
   :noindex:

   Starts the engine.

.. note:: Dogs travel free.

An example follows::

   x = 1
"""


def test_read_rst_extracts_prose_from_sphinx_page(write_file):
    [document] = load_documents(write_file("a.rst", SPHINX_PAGE))
    assert (document.title, document.author, document.metadata) == ("Routes", "Ann Lee", {"genre": "manual"})
    assert [paragraph.text for paragraph in document.paragraphs] == [
        "Routes",
        "The night ferry runs daily and needs a valid ticket.",
        "Starts the engine.",
        "Dogs travel free.",
        "An example follows:",
        "Except in winter.",
    ]


@pytest.mark.parametrize("directive", ["include:: {}", "csv-table::\n   :file: {}", "raw:: html\n   :file: {}"])
def test_read_rst_reads_no_other_file(write_file, directive):
    source = "The ferry leaves.\n\n.. " + directive.format(write_file("other.txt", "Private"))
    assert load_texts(write_file("a.rst", source)) == ["The ferry leaves."]


def test_read_rst_excludes_current_date(write_file):
    assert load_texts(write_file("a.rst", "Printed |today| here.\n\n.. |today| date::")) == ["Printed here."]


def test_read_rst_removes_terminal_color_codes(write_file):
    assert load_texts(write_file("a.rst", "The \x1b[32mferry\x1b[0m leaves.")) == ["The ferry leaves."]


def test_read_rst_reports_overlong_line(write_file):
    with pytest.raises(UnreadableFileError, match="line 2 has over"):
        load_texts(write_file("a.rst", "Text\n" + "word " * 30_000))
