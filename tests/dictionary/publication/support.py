import gzip
import html
import io
import json
import re
import zipfile

import pandas as pd

from slovnik.core.identity import normalize_text
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.support import LENIENT_EXAMPLES, read_files, write_files

CONFIG = "collocations: {min_score: 0}\nprofiles:\n  queries: ['ADJ NOUN', 'X [дорога]', 'X [дирижабль]']\n"


def extract_text(path, content):
    """Return the normalized text of a site file, without markup, compression or stress marks."""
    if path.endswith(".gz"):
        content = gzip.decompress(content)
    if path.endswith(".parquet"):
        content = pd.read_parquet(io.BytesIO(content)).to_csv().encode()
    if path.endswith(".xlsx"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b" ".join(map(archive.read, archive.namelist()))
    text = content.decode()
    if path.endswith(".html"):
        text = re.sub(r"</?(b|a)\b[^>]*>", "", text)
    return normalize_text(html.unescape(text).replace('\\"', '"').replace('""', '"'))


class BuiltSite:
    def __init__(self, root, entries, config=""):
        files = {"content/curation/entries.yml": json.dumps(entries, ensure_ascii=False, indent=1) if entries else ""}
        write_files(root, files | {"site_config.yml": CONFIG + config})
        with open_pipeline(load_project((), root / "site_config.yml", LENIENT_EXAMPLES)) as pipeline:
            pipeline.build_site()
            self.dictionary = pipeline.build_dictionary()
        assert self.dictionary.decisions.unmatched == []
        self.entries = dict(
            zip(self.dictionary.ids, self.dictionary.build_entries([*self.dictionary.links_by_id]), strict=True)
        )
        self.files = read_files(root / "site")
        self.texts = {path: extract_text(path, content) for path, content in self.files.items()}

    def find_paths(self, text):
        normalized_text = normalize_text(text)
        return [path for path, content in self.texts.items() if normalized_text in content or normalized_text in path]
