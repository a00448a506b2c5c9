import re

import pytest

from tests.readers.support import create_docx, create_odt, create_run, load_texts

ODT_STYLE = '<style name="T1"><text-properties text-position="super 58%"/></style>'


def create_file(suffix, text):
    """Return a file with `text`, in which braces enclose a superscript."""

    def mark_up(template):
        return "<p>" + re.sub(r"\{(.*?)\}", template, text) + "</p>"

    superscript = '<w:vertAlign w:val="superscript"/>'
    runs = (create_run(part, superscript * (index % 2)) for index, part in enumerate(re.split("[{}]", text)))
    return {
        "html": mark_up(r"<sup>\1</sup>"),
        "fb2": f"<FictionBook><body>{mark_up(r'<sup>\1</sup>')}</body></FictionBook>",
        "tei": f"<TEI><text>{mark_up(r'<hi rend="sup">\1</hi>')}</text></TEI>",
        "odt": create_odt(mark_up(r'<span style-name="T1">\1</span>'), ODT_STYLE),
        "docx": create_docx(f"<w:p>{''.join(runs)}</w:p>"),
    }[suffix]


@pytest.mark.parametrize("suffix", ["html", "fb2", "tei", "odt", "docx"])
def test_read_documents_keeps_exponents_and_omits_markers(write_file, suffix):
    text = (
        "It{2} has 10{57} atoms{3–5}, 10{−}{3} g, 5 km{2}, s{\u20111}, 2{0.5} and 2{k} since 1905{4} or the 1{st} day."
    )
    assert load_texts(write_file(f"a.{suffix}", create_file(suffix, text))) == [
        "It has 10⁵⁷ atoms, 10⁻³ g, 5 km², s⁻¹, 2^0.5 and 2^k since 1905 or the 1st day."
    ]
