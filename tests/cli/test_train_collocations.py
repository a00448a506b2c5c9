import io

import pandas as pd
import pytest
import yaml

from slovnik.core.errors import SlovnikError
from tests.support import read_sample_chapters, write_files


@pytest.fixture
def list_pairs(run_cli, tmp_path):
    write_files(tmp_path / "content/corpora", read_sample_chapters(3))
    write_files(tmp_path, {"site_config.yml": "min_frequency: 2\n"})
    return lambda: pd.read_json(
        io.StringIO(run_cli("collocations", "--top", 0, "--format", "jsonl").stdout), lines=True
    )


def test_train_collocations_generalizes_from_decisions(run_cli, list_pairs, tmp_path):
    pairs = list_pairs().query("score > 0").drop_duplicates("text").sort_values("text")
    attributes, genitives = (pairs[pairs["relation"] == relation] for relation in ("amod", "nmod:Gen"))
    entries = {}
    for rows, status in ((attributes[::2], "rejected"), (genitives[::2], "accepted")):
        for row in rows.itertuples():
            entries.setdefault(row.lemmas[0], {"collocations": {}})["collocations"][row.text] = status
    write_files(tmp_path, {"content/curation/entries.yml": yaml.safe_dump(entries, allow_unicode=True)})
    output = run_cli("train", "collocations").stdout
    write_files(tmp_path, {"site_config.yml": "min_frequency: 2\n" + output.split("\n\n")[1]})
    scores = list_pairs().groupby("text")["score"].max()
    assert scores[attributes["text"][1::2]].mean() < attributes["score"][1::2].mean() - 0.05
    # The genitives start with high scores, so their gain is measured against the distance to 1.
    assert 1 - scores[genitives["text"][1::2]].mean() < 0.9 * (1 - genitives["score"][1::2].mean())


def test_train_collocations_requires_decisions(run_cli, list_pairs, tmp_path):
    with pytest.raises(SlovnikError, match=r"at least 10 .* the project has 0"):
        run_cli("train", "collocations")
    assert not list(tmp_path.glob("*.npz"))
