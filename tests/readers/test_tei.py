import pytest

from tests.readers.support import load_texts


def test_parse_tei_resolves_editorial_markup(write_file):
    text = """<TEI><text><p>Же-<lb break="no"/> лезная<note>Сноска.</note> <choice><sic>дарога</sic><corr>дорога</corr>
    </choice><fw>12</fw>идёт&nbsp;вдаль.</p></text></TEI>"""
    assert load_texts(write_file("a.xml", text)) == ["Железная дорога идёт вдаль.", "Сноска."]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("A <app>\n<rdg>red</rdg>\n<lem>green</lem>\n<note>Ms.</note></app> door.", "A green door."),
        ("A <app><rdg>red</rdg><rdg>green</rdg><wit>B</wit></app> door.", "A red door."),
        (
            "A <app><rdgGrp><rdg>red</rdg></rdgGrp><rdgGrp><lem>tall</lem><rdg>x</rdg></rdgGrp></app> one.",
            "A tall one.",
        ),
        ("A d<choice>\n<unclear>oo</unclear>\n<unclear>ee</unclear>\n</choice>r.", "A door."),
        ("<choice><abbr>Dr</abbr> <expan>D<am>.</am><ex>octo</ex>r</expan></choice> Who.", "Doctor Who."),
        ("A d<subst>\n<del>ee</del>\n<add>oo</add>\n</subst>r.", "A door."),
        ("It shut.<lb/>Then it<pb/>\n<fw>7</fw><lb/><lb/>opened.", "It shut. Then it opened."),
        ('A win¬\n<pb break="no"/>\n<fw>7</fw>\n<lb/>dow.', "A window."),
        ("A win-<pb/><lb/>dow.", "A window."),
        ("<w>A</w><hi><w>red</w></hi><w>door</w><pc>,</pc><pc>(</pc><w>shut</w><pc>)</pc>", "A red door, (shut)"),
        ('<w>It</w>\n<w>\'s</w>\n<pc>"</pc>\n<w>shut</w>\n<pc>"</pc>\n<w>now</w>\n<pc>.</pc>', 'It\'s "shut" now.'),
        ('<w join="right">can</w><w>not</w><w>go</w><pc join="left">!</pc>', "cannot go!"),
        ("<w>We </w><w>can</w><w>not </w><w>go </w><w>in</w><c>.</c>", "We cannot go in."),
        ("<w>\n<m>un</m>\n<m>shut</m>\n</w><c> </c><w>door</w>", "unshut door"),
    ],
)
def test_parse_tei_follows_p5(write_file, markup, expected):
    document = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>{markup}</p></body></text></TEI>'
    assert load_texts(write_file("a.tei", document)) == [expected]
