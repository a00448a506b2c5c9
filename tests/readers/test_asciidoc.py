from slovnik.runtime.external_programs import ASCIIDOCTOR
from tests.readers.support import load_documents, require_program

SOURCE = """\
= Crossings
Ann Lee <ann@example.org>
:toc:
:sectnums:
:stem:
:allow-uri-read:
:boat: night ferry

// a comment
== Routes

The {boat} runs `sail` daily.footnote:[Except in winter.] Its speed stem:[v^2] is low.

include::PATH[]

NOTE: Dogs travel free.

----
make all
----

* a valid ticket
"""


def test_read_asciidoc_extracts_prose_and_reads_no_other_file(write_file):
    require_program(ASCIIDOCTOR)
    source = SOURCE.replace("PATH", write_file("other notes.adoc", "Private").as_posix())
    [document] = load_documents(write_file("a.adoc", source))
    assert (document.title, document.author) == ("Crossings", "Ann Lee")
    assert [(paragraph.kind, paragraph.text) for paragraph in document.paragraphs] == [
        ("heading", "Routes"),
        ("text", "The night ferry runs daily. Its speed is low."),
        ("text", "Dogs travel free."),
        ("item", "a valid ticket"),
        ("text", "Except in winter."),
    ]
