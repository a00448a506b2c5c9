import os
from pathlib import Path

ROOT = Path(__file__).parent.parent
SUBPROCESS_ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "builder")}
"""Makes a child process import `slovnik` from this checkout."""
LENIENT_EXAMPLES = {"site.min_example_score": 0.5}
"""An override of the settings, so that retraining the example scorer does not change what other tests see."""


def write_files(directory, files):
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return directory


def read_files(directory):
    return {
        path.relative_to(directory).as_posix(): path.read_bytes() for path in directory.rglob("*") if path.is_file()
    }


def read_sample_chapters(count):
    """Return the text of the first `count` chapters of the sample corpus, by filename."""
    paths = sorted((ROOT / "content/corpora/railway").glob("*.md"))[:count]
    return {path.name: path.read_text("utf-8") for path in paths}
