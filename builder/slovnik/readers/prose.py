"""Tells prose from code in preformatted or indented text."""

import re

MONOSPACED_FONT_NAME = re.compile(r"mono(?!type)|courier|consol|cmtt|sftt|menlo", re.IGNORECASE)

_PLAIN_WORD = re.compile(r"""[(\[«"“„'‘*_]*(?:[^\W_]|[-'’\u0301]|(?<=\d)[.,:](?=\d))*[%.,;:!?…)\]»"”“'’*_—–]*""")
_PROSE_START = re.compile(r"""[-—–(«"“„'‘*_\[ ]*(\w)""")
_SENTENCE_END = re.compile(r"""[\w)»"”*][.!?…]+[)»"”'’*_]*(?:\s|$)""")
_MIN_PLAIN_WORD_RATIO = 0.9
_MIN_WORDS, _MIN_UNTERMINATED_WORDS, _MAX_SENTENCE_WORDS, _MAX_WORD_LENGTH = 3, 30, 100, 60
_MIN_LETTER_RATIO = 0.7


def is_prose(text: str) -> bool:
    """Return whether `text` consists of sentences: it starts like one, has their punctuation, and has few symbols."""
    words = text.split()
    start_match = _PROSE_START.match(" ".join(words[:3]))
    if len(words) < _MIN_WORDS or not start_match or start_match[1].islower():
        return False
    if len(words) < _MIN_UNTERMINATED_WORDS and not _SENTENCE_END.search(words[-1]):
        return False
    plain_word_count = sum(len(word) <= _MAX_WORD_LENGTH and bool(_PLAIN_WORD.fullmatch(word)) for word in words)
    return (
        plain_word_count >= _MIN_PLAIN_WORD_RATIO * len(words)
        and len(_SENTENCE_END.findall(text)) * _MAX_SENTENCE_WORDS >= len(words)
        and is_mostly_letters(text)
    )


def is_mostly_letters(text: str) -> bool:
    return sum(map(str.isalpha, text)) > _MIN_LETTER_RATIO * len("".join(text.split()))
