"""Checks for states of a project file that would otherwise be misread or misreported."""

import re
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message, locate_message

CONFLICT_MARKER = re.compile(r"^(?:(?:<{7}|\|{7}|>{7})(?:[ \t].*)?|={7}[ \t]*)$", re.MULTILINE)
DEFAULT_REMEDY = Message("keep_correct_lines", "Keep the correct lines of each side")


def check_merge_conflict(path: Path, text: str, remedy: str = DEFAULT_REMEDY) -> None:
    """Raise if `text`, the content of `path`, contains a conflict marker of a version control system."""
    if marker := CONFLICT_MARKER.search(text):
        line_number = text.count("\n", 0, marker.start()) + 1
        cause = Message(
            "merge_conflict",
            "unresolved merge conflict. {remedy}, and delete the marker lines (<<<<<<<, ======= and >>>>>>>).",
            remedy=remedy,
        )
        raise SlovnikError(locate_message(path, line_number, cause))


def check_symlinks(path: Path) -> None:
    """Raise if `path` or an ancestor is a broken symbolic link, which `Path.exists` reports as an absent file."""
    for component in (path, *path.parents):
        if component.exists():
            return
        if component.is_symlink() or component.is_junction():
            raise SlovnikError(
                Message(
                    "broken_link",
                    "{path}: broken link to {target}. Restore the target, or delete the link.",
                    path=component,
                    target=component.readlink(),
                )
            )


def check_optional_directory(path: Path) -> None:
    """Raise unless `path` is a directory or is absent. Git on Windows checks out a link as a regular file."""
    check_symlinks(path)
    if path.exists() and not path.is_dir():
        raise SlovnikError(
            Message(
                "not_directory",
                "{path}: expected a directory, found a file. Replace it with the directory, or delete it.",
                path=path,
            )
        )
