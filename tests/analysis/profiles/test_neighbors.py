import pytest

from slovnik.analysis.profiles import parse_query, run_query
from tests.analysis.profiles.support import select_rows


def test_iter_neighbor_profiles_matches_equivalent_query(synthetic_pipeline):
    [row] = run_query(synthetic_pipeline.corpus, parse_query("помогать X"), synthetic_pipeline.thresholds).to_dict(
        "records"
    )
    right_neighbor_rows = select_rows(synthetic_pipeline, "values", "помогать").query("slot == 1")
    assert set(right_neighbor_rows["parameter"]) == {"Case"}
    assert set(right_neighbor_rows["verdict"]) == {row["verdict"]}
    assert right_neighbor_rows["divergence"].iloc[0] == pytest.approx(row["parameters"][0]["divergence"])
    assert right_neighbor_rows["ratio"].tolist() == pytest.approx(
        [value["ratio"] for value in row["parameters"][0]["values"]]
    )
