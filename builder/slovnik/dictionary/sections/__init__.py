"""One module for each section of an entry, with the dictionary-wide tables of the same data.

A function `build_*_sections(index, headwords)` takes rows of `index.headwords`, with the row index in the column
`entry`, and returns one `Section` for each row.
"""

from typing import Any

Section = dict[str, Any]
"""Some fields of an `Entry`, by name."""
