import pytest

from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.exports.support import UNSAFE_TEXT
from tests.support import LENIENT_EXAMPLES, read_sample_chapters, write_files

ENTRIES = f"""
рельс:
  definition: '{UNSAFE_TEXT}'
  note: "звонок\\x07"
  translation: {{en: rail, de: Schiene}}
дорога:
  definition: Место для движения.
  translation: {{en: [way, street (rejected)]}}
  senses:
    1:
      definition: Путь из рельсов.
      subject: '{UNSAFE_TEXT}'
      usage: разг.
      translation: {{en: [road (deprecated), railway], de: Bahn}}
      synonyms: [магистраль, чугунка (deprecated)]
      collocations: [железная дорога]
      relations: {{рельс: part}}
      examples: [железная дорога]
    2:
      definition: Поездка.
      translation: journey
"""


@pytest.fixture(scope="session")
def dictionary(tmp_path_factory):
    texts = {
        f"content/corpora/{index % 2}/{name}": text
        for index, (name, text) in enumerate(read_sample_chapters(4).items())
    }
    files = {"site_config.yml": "title: <Рельсы & шпалы>", "content/curation/entries.yml": ENTRIES}
    root = write_files(tmp_path_factory.mktemp("exports"), texts | files)
    with open_pipeline(load_project((), root / "site_config.yml", LENIENT_EXAMPLES)) as pipeline:
        return pipeline.build_dictionary()
