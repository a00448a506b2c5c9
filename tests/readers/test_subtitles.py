import pytest

from slovnik.core.documents import UnreadableFileError
from tests.readers.support import load_texts


def create_srt(*cues):
    return "".join(
        f"{index + 1}\n00:00:{index:02},000 --> 00:00:{index:02},900\n{cue}\n\n" for index, cue in enumerate(cues)
    )


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (['{\\an8}<font color="red">The ferry\nleaves</font>', "at <b>nine</b>."], ["The ferry leaves at nine."]),
        (["The ferry leaves...", "...at nine."], ["The ferry leaves at nine."]),
        (["- Who is there\n- The captain."], ["Who is there", "The captain."]),
        (["[door\nslams]", "(sighs)", "ANN: We sail (in theory) at\n9", "♪"], ["We sail (in theory) at 9"]),
        (["Мост", "— это сооружение."], ["Мост — это сооружение."]),
        (["Who is there?\n\x1b[32m- Ann.\x1b[0m"], ["Who is there?", "Ann."]),
        (["It is\n-5 outside."], ["It is -5 outside."]),
    ],
)
def test_read_subtitles_joins_cues_into_sentences(write_file, cues, expected):
    assert load_texts(write_file("a.srt", create_srt(*cues))) == expected


def test_read_subtitles_excludes_webvtt_markup_and_roll_up_repeats(write_file):
    source = """WEBVTT
Kind: captions

STYLE
::cue { color: red }

NOTE a remark

intro
00:01.000 --> 00:02.000 align:start
<v Ann>the ferry<00:01.500><c> leaves</c>

00:02.000 --> 00:03.000
the ferry leaves
at nine &amp; ten

00:03.000 --> 00:04.000
<v Bo>Good.

00:09.000 --> 00:10.000
Look there.
"""
    assert load_texts(write_file("a.vtt", source)) == ["the ferry leaves at nine & ten", "Good.", "Look there."]


def test_read_subtitles_rejects_text_without_cues(write_file):
    with pytest.raises(UnreadableFileError, match="not valid SRT or WebVTT"):
        load_texts(write_file("a.srt", "The ferry leaves at nine."))
