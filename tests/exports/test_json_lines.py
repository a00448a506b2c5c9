import io
import json

import pandas as pd

from tests.exports.support import export_bytes


def test_json_lines_has_same_ids_as_parquet(dictionary):
    entries = [json.loads(line) for line in export_bytes(dictionary, "jsonl").splitlines()]
    entry_table = pd.read_parquet(io.BytesIO(export_bytes(dictionary, "parquet")))
    assert [entry["id"] for entry in entries] == entry_table["id"].tolist()
    collocations = pd.read_parquet(io.BytesIO(export_bytes(dictionary, "parquet", "collocations")))
    assert {collocation["id"] for entry in entries for collocation in entry["collocations"]} == set(collocations["id"])


def test_json_lines_has_senses_beside_flat_fields(dictionary):
    entries = map(json.loads, export_bytes(dictionary, "jsonl").splitlines())
    entry = next(entry for entry in entries if entry["headword"] == "дорога")
    first, second = entry["senses"]
    assert entry["translations"] == {"en": "railway; way", "de": "Bahn", "": "journey"}
    definitions = [definition["text"] for definition in entry["definitions"]]
    assert definitions[:3] == ["Место для движения.", "Путь из рельсов.", "Поездка."]
    assert [(item["language"], item["text"], item["status"]) for item in second["equivalents"]] == [
        ("en", "journey", "preferred")
    ]
    assert [collocation["text"] for collocation in first["collocations"]] == ["железная дорога"]
    assert (first["usage"], first["synonyms"][1]["status"], len(first["examples"])) == ("разг.", "deprecated", 1)
