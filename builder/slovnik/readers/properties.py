"""Filters for document properties, which authoring tools fill with paths, account names and e-mail addresses."""

import re

from slovnik.core import limits
from slovnik.core.normalization import clean_text

_EMAIL_ADDRESS = re.compile(r"[<(\[]?(?:(?:mailto|e-?mail): ?)?[\w.+'%-]+@[\w-]+(?:\.[\w-]+)+[>)\]]?", re.IGNORECASE)
_PATH = re.compile(
    r"\b[a-z]:(?:\\|/(?!/))|\\\\[\w.$-]+\\|\b(?:file|smb):/|(?<![\w/])/(?:home|users|volumes)/\w"
    r"|^(?:~|\.{1,2})?/[^/\s][^/]*/|^(?:~|\.{1,2})[/\\]|^[\w .-]+(?:\\[\w .-]+){2}",
    re.IGNORECASE,
)
_FILE_NAME = re.compile(
    r"\S\.(?:do[ct][xm]?|rtf|o[dt][tsp]|txt|md|pdf|tex|dvi|ps|indd|qx[dp]|p65|pmd|cdr|xls[xm]?|pptx?|x?html?|xml|fb2"
    r"|epub|djvu|tiff?|jpe?g|png|wps|pages|tmp)$",
    re.IGNORECASE,
)
_DEFAULT_TITLE = re.compile(
    r"microsoft (?:word|powerpoint|excel) - .*"
    r"|(?:untitled(?: document)?|unknown|word document|document|документ|без имени)[ -]?\d*",
    re.IGNORECASE,
)
_ACCOUNT_NAME = re.compile(
    r"[\w.-]+\\[\w.$-]+|(?:(?:windows |microsoft office )?user|admin(?:istrator)?|owner|unknown|python-docx"
    r"|пользователь(?: windows| microsoft office)?|админ(?:истратор)?)\d*",
    re.IGNORECASE,
)


def redact_private_data(value: str) -> str:
    """Return `value` without e-mail addresses, or "" if it contains a local file system path."""
    value = clean_text(value[: 10 * limits.MAX_CITATION_CHARACTERS])
    if _PATH.search(value):
        return ""
    if "@" not in value:
        return value
    return re.sub(r"(?: ?[,;])+", ",", " ".join(_EMAIL_ADDRESS.sub("", value).split())).strip(" ,:-–—")


def filter_title(value: str) -> str:
    """Return a title property as it may be cited: "" for a path, a file name or an application's default."""
    title = redact_private_data(value)
    return "" if _FILE_NAME.search(title) or _DEFAULT_TITLE.fullmatch(title) else title


def filter_author(value: str) -> str:
    """Return an author property as it may be cited: no e-mail address, and "" for a path or an account name."""
    author = redact_private_data(value)
    return "" if _ACCOUNT_NAME.fullmatch(author) else author
