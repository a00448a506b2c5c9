"""Fuzzes the file readers with atheris. A reader may skip a file, but must not crash, hang or exhaust memory.

python -m benchmarks.fuzz [TARGET...] [--seconds 600] [--memory-mb 2048] [--directory .slovnik/fuzz]
"""

import argparse
import hashlib
import importlib
import io
import os
import pkgutil
import subprocess
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGETS = (
    *("txt", "md", "html", "docx", "odt", "epub", "fb2", "tei", "conllu", "csv", "tsv", "xlsx", "jsonl", "zip"),
    *("pdf", "pptx", "rst", "jats", "srt", "vtt", "vert", "tmx", "xlf", "po"),
)
"""Each target is the suffix that selects its reader."""
PACKAGE_TARGETS = ("docx", "odt", "epub", "xlsx", "pptx")
"""Their inputs are unpacked, because a mutation of compressed bytes would only fail the checksum."""
MEMBER_SEPARATOR = b"\n==MEMBER== "
MAX_INPUT_BYTES = 65_536
TIMEOUT_SECONDS = 20


def unpack_members(content: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        members = (member for member in package.infolist() if member.file_size <= MAX_INPUT_BYTES)
        return b"".join(
            MEMBER_SEPARATOR + member.filename.encode() + b"\n" + package.read(member) for member in members
        )


def pack_members(data: bytes) -> bytes:
    buffer = io.BytesIO()
    members = (member.partition(b"\n") for member in data.split(MEMBER_SEPARATOR)[1:])
    contents = {name[:200].replace(b"\0", b"").decode(errors="replace") or "_": body for name, _, body in members}
    with zipfile.ZipFile(buffer, "w") as package:
        for name, content in contents.items():
            package.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def write_seeds(corpus_directory: Path) -> None:
    """Run the reader tests, and copy their samples and every file that they write to the directory of its target."""
    with tempfile.TemporaryDirectory() as temp_directory:
        test_paths = ("tests/readers", "tests/nlp/test_conllu.py", "--ignore=tests/readers/test_shared_inputs.py")
        subprocess.run([sys.executable, "-m", "pytest", "-q", f"--basetemp={temp_directory}", *test_paths], cwd=ROOT)
        for path in [*Path(temp_directory).rglob("*.*"), *(ROOT / "tests/readers/samples").rglob("*.*")]:
            target = path.suffix.lower().lstrip(".")
            if target not in TARGETS or not path.is_file() or path.stat().st_size > MAX_INPUT_BYTES:
                continue
            with suppress(zipfile.BadZipFile, zlib.error, ValueError, EOFError):  # tests write corrupt files too
                seed = unpack_members(path.read_bytes()) if target in PACKAGE_TARGETS else path.read_bytes()
                (corpus_directory / target).mkdir(parents=True, exist_ok=True)
                (corpus_directory / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)


def read_input(path: Path, data: bytes) -> None:
    from slovnik.core.documents import UnreadableFileError
    from slovnik.languages import get_language
    from slovnik.nlp.conllu import parse_sentences
    from slovnik.readers import read_documents

    path.write_bytes(pack_members(data) if path.suffix[1:] in PACKAGE_TARGETS else data)
    language = get_language("ru")
    with suppress(UnreadableFileError):
        for document in read_documents(path, language=language):
            for paragraph in document.paragraphs:
                paragraph.text.encode()  # a lone surrogate would fail later, when the shard is written
                if paragraph.conllu:
                    parse_sentences([paragraph], language)


def fuzz_target(target: str, libfuzzer_arguments: list[str]) -> None:
    """Run libFuzzer in this process, which it terminates."""
    import atheris

    with atheris.instrument_imports(include=["slovnik"], exclude=["slovnik.languages", "slovnik.core.resources"]):
        for module in pkgutil.iter_modules([str(ROOT / "builder/slovnik/readers")]):
            importlib.import_module(f"slovnik.readers.{module.name}")
        importlib.import_module("slovnik.core.workbook_size")
    path = Path(os.environ["FUZZ_TEMP_DIRECTORY"]) / f"input.{target}"
    atheris.Setup([sys.argv[0], *libfuzzer_arguments], partial(read_input, path))
    atheris.Fuzz()


def run_target(target: str, directory: Path, seconds: int, memory_mb: int) -> bool:
    """Fuzz `target` in a subprocess, print its last status line, and return whether it survived."""
    corpus_directory, log_path = directory / "corpus" / target, directory / f"{target}.log"
    corpus_directory.mkdir(parents=True, exist_ok=True)
    arguments = [
        str(corpus_directory),
        f"-max_total_time={seconds}",
        f"-rss_limit_mb={memory_mb}",
        f"-timeout={TIMEOUT_SECONDS}",
        f"-max_len={MAX_INPUT_BYTES}",
        f"-artifact_prefix={directory / target}-",
    ]
    code = "import sys; from benchmarks.fuzz import fuzz_target; fuzz_target(sys.argv[1], sys.argv[2:])"
    with log_path.open("wb") as log, tempfile.TemporaryDirectory() as temp_directory:
        environment = os.environ | {"FUZZ_TEMP_DIRECTORY": temp_directory}
        command = [sys.executable, "-c", code, target, *arguments]
        return_code = subprocess.run(command, cwd=ROOT, env=environment, stdout=log, stderr=log).returncode
    status_lines = [line for line in log_path.read_text("utf-8", "replace").splitlines() if " cov: " in line]
    print(target, f"FAILED, see {log_path}" if return_code else "passed", *status_lines[-1:], sep="\t", flush=True)
    return return_code == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", choices=TARGETS, metavar="TARGET", help="default: all")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--memory-mb", type=int, default=2048)
    parser.add_argument("--directory", type=Path, default=ROOT / ".slovnik/fuzz", help="for inputs, logs and failures")
    arguments = parser.parse_args()
    directory = arguments.directory.resolve()
    if not (directory / "corpus").is_dir():
        write_seeds(directory / "corpus")
    results = [
        run_target(target, directory, arguments.seconds, arguments.memory_mb) for target in arguments.targets or TARGETS
    ]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
