"""Reads SRT and WebVTT subtitles, joining the cues that a sentence spans."""

import re
from collections.abc import Iterable, Iterator

from webvtt import Caption, WebVTT
from webvtt.errors import MalformedCaptionError, MalformedFileError

from slovnik.core.documents import Document, UnreadableFileError
from slovnik.core.normalization import clean_text
from slovnik.core.omissions import Omissions
from slovnik.readers.hyphens import LineJoiner
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.paragraphs import normalize_paragraphs

_STYLE_OVERRIDE = re.compile(r"\{\\[^{}]{0,200}\}")
_SOUND_DESCRIPTION = re.compile(r"\[[^\[\]]{0,200}\]|^[-–— ]{0,3}\([^()]{0,200}\)|[♪♫]", re.MULTILINE)
_SPEAKER_CHANGE = re.compile(r"(?:[-–—](?!\d)|>>)\s*")
_SPEAKER_LABEL = re.compile(r"([^\W\d_][\w .']{1,30}):(?:\s+|$)")
_SENTENCE_END = re.compile(r"[.!?…][»”\")]*$")
_ELLIPSES = ("...", "…")
_MIN_PARAGRAPH_PAUSE_MILLISECONDS = 2_000
_MAX_SENTENCE_PAUSE_MILLISECONDS = 10_000


def read_subtitles(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    text = source.text.lstrip()
    format_name = "VTT" if text.startswith("WEBVTT") else "SRT"
    try:
        subtitles = WebVTT.from_string(text, format=format_name.lower())
    except (MalformedCaptionError, MalformedFileError) as error:
        raise UnreadableFileError(
            f"the file is not valid SRT or WebVTT ({str(error)[:200]}); fix it or export it again"
        ) from error
    for issue in subtitles.parse_issues:
        file.omissions.record_text("cues without a valid timing line", " ".join(issue.lines))
    joiner = LineJoiner(text)
    paragraphs = [
        paragraph
        for lines in _group_lines(subtitles.captions, file.omissions)
        for paragraph in normalize_paragraphs(joiner.join_lines(lines))
    ]
    yield Document("", format_name, paragraphs, source.encoding)


def _group_lines(cues: Iterable[Caption], omissions: Omissions) -> Iterator[list[str]]:
    """Yield the lines of each paragraph. A paragraph ends at a change of speaker, or at a pause after a sentence."""
    lines: list[str] = []
    previous_line, previous_voice, previous_end = "", None, 0
    for cue in cues:
        cue_text = _STYLE_OVERRIDE.sub("", cue.text)
        omissions.record_text("sound descriptions", " ".join(_SOUND_DESCRIPTION.findall(cue_text)))
        cue_lines = list(filter(None, map(clean_text, _SOUND_DESCRIPTION.sub("", cue_text).splitlines())))
        pause = cue.start_in_milliseconds - previous_end
        if cue_lines[:1] == [previous_line] and pause <= 0:
            del cue_lines[0]  # roll-up captions repeat the last line of the previous cue
        is_new_voice = cue.voice not in (None, previous_voice)
        for line in cue_lines:
            speech = _remove_speaker(line)
            is_sentence_end = bool(lines and _SENTENCE_END.search(lines[-1][-10:]))
            if lines and lines[-1].endswith(_ELLIPSES) and line.lstrip(".… ")[:1].islower():
                # Ellipses mark a sentence that continues in the next cue.
                lines[-1], speech = lines[-1].rstrip(".… ") or lines[-1], line.lstrip(".… ")
            elif speech[:1].islower() and not is_sentence_end and not is_new_voice and speech != line:
                speech = line  # a dash inside a sentence
            elif (
                is_new_voice
                or speech != line
                or pause >= (_MIN_PARAGRAPH_PAUSE_MILLISECONDS if is_sentence_end else _MAX_SENTENCE_PAUSE_MILLISECONDS)
            ):
                yield lines
                lines = []
            lines += filter(None, [speech])
            previous_line, pause, is_new_voice = line, 0, False
        previous_voice, previous_end = cue.voice or previous_voice, cue.end_in_milliseconds
    yield lines


def _remove_speaker(line: str) -> str:
    """Return `line` without a leading dialogue dash or an uppercase speaker label such as «JOHN:»."""
    if match := _SPEAKER_CHANGE.match(line):
        line = line[match.end() :]
    match = _SPEAKER_LABEL.match(line)
    return line[match.end() :] if match and match[1].isupper() else line
