"""Compares the HTML reader with trafilatura on DocBook pages, whose `para` class marks the prose.

python -m benchmarks.html_extraction DIRECTORY...
"""

import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import trafilatura
from lxml import html

from slovnik.readers import read_documents

PAGE_STEP = 4
NON_PROSE_XPATH = "//head | //script | //pre | //code | //*[@id='banner' or @id='title' or @class='docnav']"


def count_page_words(text: str) -> Counter[str]:
    return Counter(re.findall(r"[^\W\d_]{3,}", text))


def extract_with_slovnik(path: Path) -> str:
    return "\n".join(paragraph.text for document in read_documents(path) for paragraph in document.paragraphs)


def extract_with_trafilatura(path: Path) -> str:
    """Use its XML output, so that the code which it marks can be removed."""
    markup = (
        trafilatura.extract(path.read_bytes(), output_format="xml", include_comments=False, favor_recall=True) or ""
    )
    return re.sub(r"(?s)<code\b[^>]*(?<!/)>.*?</code>|<[^>]*>", " ", markup)


def evaluate_extractor(extract_text: Callable[[Path], str], paths: list[Path]) -> str:
    """Recall is over the words of `para` elements. Precision also accepts headings, tables and captions."""
    counts: Counter[str] = Counter()
    cpu_seconds = 0.0
    for path in paths:
        page = html.fromstring(path.read_bytes())
        for element in page.xpath(NON_PROSE_XPATH):
            element.clear(keep_tail=True)
        prose_words = count_page_words(" ".join(page.xpath("//text()[ancestor::*[@class='para']]")))
        start_time = time.process_time()
        words = count_page_words(extract_text(path))
        cpu_seconds += time.process_time() - start_time
        counts.update(
            prose=prose_words.total(),
            recalled=(words & prose_words).total(),
            extracted=words.total(),
            correct=(words & count_page_words(" ".join(page.itertext()))).total(),
        )
    recall, precision = counts["recalled"] / counts["prose"], counts["correct"] / counts["extracted"]
    return f"{len(paths)} pages, recall {recall:.1%}, precision {precision:.1%}, {cpu_seconds:.1f} s of CPU"


def main() -> None:
    paths = [path for directory in sys.argv[1:] for path in sorted(Path(directory).rglob("*.html"))[::PAGE_STEP]]
    print("slovnik:", evaluate_extractor(extract_with_slovnik, paths))
    print("trafilatura:", evaluate_extractor(extract_with_trafilatura, paths))


if __name__ == "__main__":
    main()
