import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.runtime.external_programs import PANDOC
from tests.readers.support import load_documents, load_texts, require_program


@pytest.fixture(autouse=True)
def require_pandoc():
    require_program(PANDOC)


def test_read_latex_extracts_prose_and_title_block(write_file):
    source = r"""\documentclass{article}\newcommand{\boat}{night ferry}
\title{Crossings\thanks{A grant.}}\author{Ann Lee \and Bo Chan}\date{2021}
\begin{document}\maketitle
\begin{abstract}Ferries are slow.\end{abstract}
\section{Routes}\label{sec:a}
The \boat{} calls at a caf\'e~\cite{a,b} and\index{pier} leaves\footnote{In summer.} at 5\% past. % a remark
See Section~\ref{sec:a} for $x^2$ and the \term{spring tide}\todo{check this}.
\begin{verbatim}
make all
\end{verbatim}
\begin{equation}y=1\end{equation}
\begin{thebibliography}{9}\bibitem{a} A. Writer. Some book.\end{thebibliography}
\end{document}"""
    [document] = load_documents(write_file("a.tex", source))
    assert (document.title, document.author, document.date) == ("Crossings", "Ann Lee, Bo Chan", "2021")
    assert [paragraph.text for paragraph in document.paragraphs] == [
        "Ferries are slow.",
        "Routes",
        "The night ferry calls at a café and leaves at 5% past. See Section for and the spring tide.",
        "A grant.",
        "In summer.",
    ]


def test_read_latex_resolves_babel_shorthands(write_file):
    source = 'Мост "--- это <<научно"=техническая>> зада"-ча на берегу широкой реки.'
    expected = ["Мост — это «научно-техническая» задача на берегу широкой реки."]
    assert load_texts(write_file("a.tex", source.encode("cp1251"))) == expected


@pytest.mark.parametrize("command", ["input", "include", "subfile", "lstinputlisting", "usepackage"])
def test_read_latex_reads_no_other_file(write_file, command):
    other_path = write_file("other.sty" if command == "usepackage" else "other.tex", r"\def\word{Private} Private")
    name = other_path.with_suffix("") if command == "usepackage" else other_path
    texts = load_texts(write_file("a.tex", rf"\{command}{{{name.as_posix()}}} The ferry leaves. \word"))
    assert texts == ["The ferry leaves."]


def test_read_latex_reports_syntax_error(write_file):
    with pytest.raises(UnreadableFileError, match=r"Pandoc cannot convert.*line"):
        load_texts(write_file("a.tex", "\\begin{document}\nText\n\\end{itemize}\n\\end{document}"))
