"""Input size limits, set well above real use. The documentation lists them."""

MEGABYTE = 1 << 20

MAX_WORD_CHARACTERS = 100
MAX_SENTENCE_TOKENS = 400
MAX_SENTENCE_CHARACTERS = 30_000
MAX_PARAGRAPH_CHARACTERS = 20_000
MAX_CITATION_CHARACTERS = 300

MAX_PARSED_BYTES = 100 * MEGABYTE
"""Markup that is parsed whole: HTML, Markdown, XML, and the XML inside DOCX, EPUB and XLSX."""
MAX_PARSED_ELEMENTS = 4_000_000
MAX_RECORD_CHARACTERS = 50_000_000
"""One cell of a table, one line of JSON Lines or one sentence of CoNLL-U."""
MAX_WORKBOOK_CELLS = 20_000_000
"""Summed over the sheets, each up to its last non-empty row and column."""

MAX_EXTRACTED_BYTES = 8192 * MEGABYTE
MAX_COMPRESSION_RATIO = 200
"""Prose compresses about 5:1. The ratio is checked once `MAX_UNCHECKED_BYTES` have been extracted."""
MAX_UNCHECKED_BYTES = 20 * MEGABYTE
MAX_ARCHIVE_MEMBERS = 500_000
MAX_ARCHIVE_DEPTH = 3
