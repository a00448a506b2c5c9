"""The input of every reader: an open file and its reading options."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import IO

from slovnik.core.archive_limits import ExtractionBudget, check_parsed_size, get_stream_size
from slovnik.core.decoding import decode_stream
from slovnik.core.documents import Document, Paragraph
from slovnik.core.language import Language
from slovnik.core.omissions import Omissions


@dataclass(frozen=True)
class InputFile:
    """An open file or an extracted archive member. `depth` is its archive nesting level."""

    name: str
    stream: IO[bytes]
    encoding: str | None
    text_column: str | None
    budget: ExtractionBudget
    depth: int = 0
    omissions: Omissions = field(default_factory=Omissions)
    """The reader records here the text that it leaves out."""
    language: Language | None = None
    """The language whose lexicon checks the decoded text, if any."""
    read_nested: "Callable[[InputFile, str, bytes], Iterator[Document]] | None" = None
    """Reads a file that is stored in this one. It is injected because only the package knows every reader."""

    def read_embedded_file(self, name: str, content: bytes) -> list[Paragraph]:
        """Return the paragraphs of an embedded file. The suffix of `name` selects its reader."""
        documents = self.read_nested(self, name, content) if self.read_nested else ()
        return [paragraph for document in documents for paragraph in document.paragraphs]


@dataclass(frozen=True)
class DecodedText:
    text: str
    encoding: str


def read_decoded_text(stream: IO[bytes], encoding: str | None) -> DecodedText:
    check_parsed_size(get_stream_size(stream))
    with decode_stream(stream, encoding) as text:
        return DecodedText(text.read(), text.encoding)
