import json

from slovnik.exports.json_lines import JSON_LINES
from tests.dictionary.support import get_entry, list_collocations


def test_aspect_partners_link_entries_and_rows(create_pipeline):
    subjects = ["Суд", "Совет", "Директор", "Комитет", "Министр", "Судья"]
    texts = [f"{subject} принял решение. {subject} принимает решение. {subject} читает газету." for subject in subjects]
    dictionary = create_pipeline(*texts).build_dictionary()
    perfective, imperfective = (get_entry(dictionary, verb) for verb in ("принять", "принимать"))
    assert [link.id for link in perfective.aspect_partners] == [imperfective.id]
    assert [link.id for link in imperfective.aspect_partners] == [perfective.id]
    noun = get_entry(dictionary, "решение")
    first_row, second_row = list_collocations(noun)
    assert (first_row.text, second_row.text) == ("принять решение", "принимать решение")
    exported_rows = json.loads(JSON_LINES.render_entry(dictionary, noun))["collocations"]
    assert [row["aspect_partner"] for row in exported_rows] == [second_row.id, first_row.id]
