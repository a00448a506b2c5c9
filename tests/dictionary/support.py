from functools import cache

from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.support import LENIENT_EXAMPLES, write_files

SHARED_RESULT_NAMES = ("thesaurus", "vectors")
"""The slowest results. They are indexed by entry key, so they remain usable after a lemma correction."""


def create_dictionary_factory(root, texts, default_config):
    """Return a memoized function from the contents of entries.yml, lemmas.yml and site_config.yml to a dictionary.

    All calls share the stage cache in `root`, so only a new lemma correction or threshold reruns the analyses.
    The results in SHARED_RESULT_NAMES are always those of the build without curation.
    """
    write_files(root / "content/corpora", texts)
    write_files(root, {"site_config.yml": default_config})
    with open_pipeline(load_project((), root / "site_config.yml", LENIENT_EXAMPLES)) as pipeline:
        shared_results = {name: result for name, result in pipeline.iter_results() if name in SHARED_RESULT_NAMES}

    @cache
    def build_dictionary(entries="", lemmas="", config=default_config):
        files = {"content/curation/entries.yml": entries, "content/curation/lemmas.yml": lemmas}
        write_files(root, files | {"site_config.yml": config})
        with open_pipeline(load_project((), root / "site_config.yml", LENIENT_EXAMPLES)) as pipeline:
            return pipeline.build_dictionary(shared_results | dict(pipeline.iter_results(SHARED_RESULT_NAMES)))

    return build_dictionary


def get_entry(dictionary, headword):
    [entry] = dictionary.build_entries(dictionary.headwords.query("headword == @headword")["id"].tolist())
    return entry


def list_collocations(entry):
    return [collocation for group in entry.collocations for collocation in group.collocations]


def list_collocation_texts(entry):
    return [collocation.text for collocation in list_collocations(entry)]
