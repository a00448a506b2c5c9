"""Reads DOC and RTF. LibreOffice converts them to DOCX, which preserves styles and hidden and deleted text as such."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from slovnik.core.archive_limits import OLE_SIGNATURE, check_parsed_size, get_stream_size
from slovnik.core.documents import Document, UnreadableFileError
from slovnik.readers.docx import read_docx
from slovnik.readers.html import read_html
from slovnik.readers.input_file import InputFile
from slovnik.runtime.external_programs import LIBREOFFICE

_IMPORT_FILTERS = {"DOC": "MS Word 97", "RTF": "Rich Text Format"}
_PROVIDER_PATH = "ucb.Configuration/ContentProviders/Local/SecondaryKeys/Office/ProviderData/Provider"
_NETWORK_PROVIDER_SUFFIXES = ("3", "4", "4a", "12", "12a", "12b", "6", "43", "999")
"""The numbers of the content providers for HTTP and WebDAV, FTP, CMIS and GIO in LibreOffice's configuration."""
# The settings of a new user profile: a document can neither run macros nor load a linked file or URL.
_PROFILE_SETTINGS = (
    ("Office.Common/Security/Scripting", "DisableMacrosExecution", "true"),
    ("Office.Common/Security/Scripting", "DisableActiveContent", "true"),
    ("Office.Common/Security/Scripting", "BlockUntrustedRefererLinks", "true"),
    ("Office.Writer/Content/Update", "Link", "2"),  # never
    # The DOC filter sends HEAD requests even for blocked links, so no URL scheme is left to the network providers.
    *((_PROVIDER_PATH + suffix, "URLTemplate", f"disabled{suffix}") for suffix in _NETWORK_PROVIDER_SUFFIXES),
)


def read_legacy_word(file: InputFile) -> Iterator[Document]:
    """Read a .doc or .rtf file by its content: web applications give these suffixes to any format that Word opens."""
    check_parsed_size(get_stream_size(file.stream))
    content = file.stream.read().removeprefix(BOM_UTF8).lstrip()
    file.stream.seek(0)
    header = content[:1024].lower()
    if content.startswith(OLE_SIGNATURE):
        yield from _read_with_libreoffice(file, content, "DOC")
    elif content.startswith(b"{\\rtf"):
        yield from _read_with_libreoffice(file, content, "RTF")
    elif content.startswith(b"PK"):
        yield from read_docx(file)
    elif b"<html" in header and b"mime-version:" not in header:
        yield from read_html(file)
    else:
        raise UnreadableFileError(
            "the file is corrupt, or is neither DOC nor RTF; open it in a word processor and save it as DOCX"
        )


def _read_with_libreoffice(file: InputFile, content: bytes, format_name: str) -> Iterator[Document]:
    with TemporaryDirectory(prefix="slovnik-") as temp_name:
        temp_directory = Path(temp_name)
        input_path = temp_directory / f"document.{format_name.lower()}"
        input_path.write_bytes(content)
        _create_profile(temp_directory / "profile")
        arguments = [
            f"-env:UserInstallation={(temp_directory / 'profile').as_uri()}",
            *("--headless", f"--infilter={_IMPORT_FILTERS[format_name]}", "--convert-to", "docx", input_path.name),
        ]
        LIBREOFFICE.run_command(arguments, temp_directory)
        output_path = input_path.with_suffix(".docx")
        if not output_path.exists():  # the exit status is 0 after a failed conversion too
            raise UnreadableFileError(
                f"LibreOffice cannot open the file: it is corrupt, encrypted or not {format_name}, or LibreOffice is "
                f"installed without Writer; save it as DOCX without a password, or install {LIBREOFFICE.debian_package}"
            )
        with output_path.open("rb") as stream:
            documents = list(read_docx(replace(file, stream=stream)))
    for document in documents:
        yield replace(document, format=format_name)


def _create_profile(profile_directory: Path) -> None:
    items = "".join(
        f'<item oor:path="/org.openoffice.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, name, value in _PROFILE_SETTINGS
    )
    (profile_directory / "user").mkdir(parents=True)
    (profile_directory / "user" / "registrymodifications.xcu").write_text(
        f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>', "utf-8"
    )
