"""Project scaffolding: the sample corpus, its configuration and a GitHub Pages workflow."""

from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.runtime.versions import get_bundled_path

GLOSSARY_DIRECTORIES = ("content/source", "content/translation", "content/curation")


def create_project(directory: Path, is_glossary: bool = False) -> None:
    glossary_files = {"site_config.yml": get_bundled_path("templates") / "project/glossary.yml"}
    source_by_name = glossary_files if is_glossary else _list_sample_files()
    if existing_names := sorted(name for name in source_by_name if (directory / name).exists()):
        raise SlovnikError(
            f"{directory / existing_names[-1]} already exists, and init overwrites nothing. Choose an empty directory."
        )
    source_by_name[".gitignore"] = get_bundled_path("templates") / "project/gitignore"
    source_by_name[".github/workflows/pages.yml"] = get_bundled_path("templates") / "project/pages.yml"
    for name, source in source_by_name.items():
        target = directory / name
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
    for name in GLOSSARY_DIRECTORIES if is_glossary else ():
        (directory / name).mkdir(parents=True, exist_ok=True)


def _list_sample_files() -> dict[str, Path]:
    content_directory = get_bundled_path("content")
    return {"site_config.yml": get_bundled_path("site_config.yml")} | {
        f"content/{path.relative_to(content_directory).as_posix()}": path
        for path in content_directory.rglob("*")
        if path.is_file()
    }
