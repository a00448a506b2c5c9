"""Compares PDF text extractors: `python -m benchmarks.pdf_extraction ENGLISH_TEXT RUSSIAN_TEXT [--extractors ...]`.

Typesets paragraphs of the two plain text files in several layouts with pdfLaTeX (which needs the packages lineno and
lettrine and the CM-Super fonts) and with LibreOffice, and prints the percentage of the source sentences that each
extractor returns verbatim. The other extractors must be installed. Their lines are joined by slovnik's dehyphenation,
and their ligatures and Markdown are normalized, so that only reading order and spacing count against them.
"""

import argparse
import html
import re
import subprocess
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from slovnik.readers import read_documents
from slovnik.readers.hyphens import LineJoiner

PARAGRAPH_COUNT = 40
PLAIN_PARAGRAPH = re.compile(r"[^\W\d_]{2}[A-Za-zА-яЁё ,.;:?!()-]{300,1200}\.")
SENTENCE_BOUNDARY = re.compile(r"(?<=[^\W\d_]{3}[.?!]) ")

LATEX_LAYOUTS = {
    "one column": ("", ""),
    "two columns": ("twocolumn", ""),
    "line numbers": ("", r"\usepackage{lineno}\linenumbers"),
    "rotated": ("", r"\pdfpageattr{/Rotate 90}"),
    "drop capitals": ("", r"\usepackage{lettrine}\renewcommand{\LettrineTextFont}{}"),
    "citations": ("", ""),
    "tight lines": ("", r"\AtBeginDocument{\spaceskip=.14em plus .3em}"),
}
"""The class options and the preamble of each layout."""
RUSSIAN_PREAMBLE = (
    r"\usepackage[T2A]{fontenc}\usepackage[russian]{babel}"
    r"\DeclareFontFamily{T2A}{cmr}{}\DeclareFontShape{T2A}{cmr}{m}{n}{<->larm1000}{}"
)
"""Scales one outline font to every size, so that no bitmap font without a Unicode mapping is generated."""
OFFICE_LAYOUTS = ("one column", "two columns", "line numbers", "drop capitals", "citations")

EXTRACTORS: dict[str, Callable[[str], str]] = {
    "slovnik": lambda path: "\n".join(
        paragraph.text for document in read_documents(Path(path)) for paragraph in document.paragraphs
    ),
    "pdfminer.six": lambda path: import_module("pdfminer.high_level").extract_text(path),
    "pypdf": lambda path: "\n".join(page.extract_text() for page in import_module("pypdf").PdfReader(path).pages),
    "pdftext": lambda path: import_module("pdftext.extraction").plain_text_output(path, sort=False, hyphens=True),
    "pdf-oxide": lambda path: import_module("pdf_oxide").PdfDocument(path).to_markdown_all(),
    "pdf-inspector": lambda path: import_module("pdf_inspector").process_pdf(path).markdown or "",
}


def load_paragraphs(path: Path) -> list[str]:
    texts = (paragraph.text for document in read_documents(path) for paragraph in document.paragraphs)
    return list(islice(filter(PLAIN_PARAGRAPH.fullmatch, texts), PARAGRAPH_COUNT))


def add_citations(paragraph: str, citation: str) -> str:
    """Insert `citation` after the first long word of `paragraph` that precedes a space."""
    return re.sub(r"(?<=\w{7})(?= )", lambda _: citation, paragraph, count=1)


def typeset_with_latex(paragraphs: list[str], language: str, layout: str, output_path: Path) -> None:
    options, preamble = LATEX_LAYOUTS[layout]
    if layout == "drop capitals":
        paragraphs = [rf"\lettrine{{{text[0]}}}{{}}{text[1:]}" for text in paragraphs]
    elif layout == "citations":
        paragraphs = [add_citations(text, r"\textsuperscript{3--5}") for text in paragraphs]
    if language == "ru":
        preamble = RUSSIAN_PREAMBLE + preamble
    body = "\n\n".join(paragraphs)
    source_path = output_path.with_suffix(".tex")
    source_path.write_text(
        rf"\documentclass[{options}]{{article}}{preamble}\pagestyle{{myheadings}}\markright{{Sample}}\sloppy"
        rf"\begin{{document}}{body}\end{{document}}",
        "utf-8",
    )
    command = ["pdflatex", "-interaction=batchmode", source_path.name]
    subprocess.run(command, cwd=output_path.parent, check=True, capture_output=True)


def write_office_source(paragraphs: list[str], layout: str, output_path: Path) -> None:
    paragraphs = list(map(html.escape, paragraphs))
    if layout == "citations":
        paragraphs = [add_citations(text, '<text:span text:style-name="S">3–5</text:span>') for text in paragraphs]
    namespaces = {name: f"{name}:1.0" for name in ("office", "style", "text")} | {"fo": "xsl-fo-compatible:1.0"}
    declarations = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}"' for prefix, name in namespaces.items()
    )
    line_numbering = '<text:linenumbering-configuration text:number-lines="true" text:increment="5" text:offset="5mm"/>'
    drop_capital = '<style:drop-cap style:lines="3" style:length="1"/>'
    columns = '<style:columns fo:column-count="2" fo:column-gap="5mm"/>'
    body = "".join(f'<text:p text:style-name="P">{text}</text:p>' for text in paragraphs)
    output_path.write_text(
        f"""<?xml version="1.0" encoding="UTF-8"?>
        <office:document {declarations} office:mimetype="application/vnd.oasis.opendocument.text">
        <office:styles>{line_numbering * (layout == "line numbers")}</office:styles>
        <office:automatic-styles>
        <style:style style:name="P" style:family="paragraph"><style:paragraph-properties fo:text-align="justify"
          fo:margin-bottom="2mm">{drop_capital * (layout == "drop capitals")}</style:paragraph-properties></style:style>
        <style:style style:name="S" style:family="text">
          <style:text-properties style:text-position="super 58%"/></style:style>
        <style:page-layout style:name="L"><style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm"
          fo:margin="2cm">{columns * (layout == "two columns")}</style:page-layout-properties></style:page-layout>
        </office:automatic-styles>
        <office:master-styles><style:master-page style:name="Standard" style:page-layout-name="L">
          <style:header><text:p>Sample <text:page-number/></text:p></style:header>
        </style:master-page></office:master-styles>
        <office:body><office:text>{body}</office:text></office:body></office:document>""",
        "utf-8",
    )


def create_pdfs(paragraphs_by_language: dict[str, list[str]], directory: Path) -> Iterator[tuple[str, str, Path]]:
    """Yield (table row name, language, PDF path) for each producer, layout and language."""
    for language, paragraphs in paragraphs_by_language.items():
        for layout in LATEX_LAYOUTS:
            path = directory / f"latex {layout} {language}.pdf".replace(" ", "-")
            if not path.exists():
                typeset_with_latex(paragraphs, language, layout, path)
            yield f"pdfLaTeX, {layout}", language, path
    paths = {
        (layout, language): directory / f"office {layout} {language}.pdf".replace(" ", "-")
        for language in paragraphs_by_language
        for layout in OFFICE_LAYOUTS
    }
    if not all(path.exists() for path in paths.values()):
        for (layout, language), path in paths.items():
            write_office_source(paragraphs_by_language[language], layout, path.with_suffix(".fodt"))
        command = ["soffice", f"-env:UserInstallation={(directory / 'profile').as_uri()}", "--headless"]
        source_paths = [str(path.with_suffix(".fodt")) for path in paths.values()]
        subprocess.run([*command, "--convert-to", "pdf", *source_paths], cwd=directory, check=True, capture_output=True)
    yield from ((f"LibreOffice, {layout}", language, path) for (layout, language), path in paths.items())


def normalize_output(text: str) -> str:
    text = re.sub(r"<sup>.*?</sup>|[*#_\\]", "", unicodedata.normalize("NFKC", text))
    return " ".join(LineJoiner(text).join_lines(filter(None, map(str.strip, text.splitlines()))).split())


def compare_extractors(paragraphs_by_language: dict[str, list[str]], names: list[str], directory: Path) -> None:
    sentence_counts: Counter[str] = Counter()
    match_counts: Counter[tuple[str, str]] = Counter()
    cpu_seconds = dict.fromkeys(names, 0.0)
    for row_name, language, path in create_pdfs(paragraphs_by_language, directory):
        sentences = [
            sentence for text in paragraphs_by_language[language] for sentence in SENTENCE_BOUNDARY.split(text)
        ]
        sentence_counts[row_name] += len(sentences)
        for name in names:
            start = time.process_time()
            output = EXTRACTORS[name](str(path))
            cpu_seconds[name] += time.process_time() - start
            output = normalize_output(output)
            match_counts[row_name, name] += sum(sentence in output for sentence in sentences)
    print("| Layout |", " | ".join(names), "|")
    for row_name, count in sentence_counts.items():
        print(f"| {row_name} |", " | ".join(f"{100 * match_counts[row_name, name] / count:.1f}" for name in names), "|")
    print("| CPU seconds |", " | ".join(f"{cpu_seconds[name]:.1f}" for name in names), "|")
    print(f"{max(sentence_counts.values())} sentences in each layout")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("english_text", type=Path)
    parser.add_argument("russian_text", type=Path)
    parser.add_argument("--extractors", nargs="+", choices=list(EXTRACTORS), default=list(EXTRACTORS))
    parser.add_argument("--pdf-directory", type=Path, help="an existing directory in which to keep and reuse the PDFs")
    arguments = parser.parse_args()
    paragraphs = {"en": load_paragraphs(arguments.english_text), "ru": load_paragraphs(arguments.russian_text)}
    with TemporaryDirectory() as temp_name:
        compare_extractors(paragraphs, arguments.extractors, Path(arguments.pdf_directory or temp_name).resolve())


if __name__ == "__main__":
    main()
