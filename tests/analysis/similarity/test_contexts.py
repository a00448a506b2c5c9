import numpy as np

from slovnik.analysis.similarity.contexts import get_cooccurrence_counts


def test_get_cooccurrence_counts_counts_connectives_in_either_order_within_sentences(create_pipeline):
    pipeline = create_pipeline(
        "И зима и лето прошли. Были лето и зима. Это зима, а не лето. Придёт зима или лето. Кончилась зима. И лето."
    )
    keys = pipeline.get_units().tables.table["key"].tolist()
    units = np.array([keys.index("зима/NOUN"), keys.index("лето/NOUN")])
    counts = get_cooccurrence_counts(pipeline.get_contexts().tables, units, units[::-1])
    expected = {"window": 4, "coordination": 2, "alternative": 1, "contrast": 1, "enumeration": 0, "paraphrase": 0}
    assert {kind: values.tolist() for kind, values in counts.items()} == {
        kind: [count, count] for kind, count in expected.items()
    }
