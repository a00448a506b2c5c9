import io
import re

import lxml.html
import pandas as pd
import pytest

from slovnik.core.identity import normalize_text
from tests.dictionary.publication.support import BuiltSite
from tests.dictionary.support import list_collocations
from tests.support import ROOT, write_files


def get_fragment(example):
    return max((part.strip() for part in example.text.split("…")), key=len)


def reject_examples(edits, key, fragments):
    name = "{} ({})".format(*key.rsplit("/", 1))
    edits.setdefault(name, {}).setdefault("examples", {}).update(dict.fromkeys(fragments, "rejected"))


def test_filter_counts_skipped_files_without_naming_or_quoting_them(baseline):
    for text in ("payroll", "confidential", "dismissal", "private-copy", "merger-memo", "passport"):
        assert baseline.find_paths(text) == []
    report = lxml.html.fromstring(baseline.files["reports/corpus.html"].decode())
    assert [int(count.split()[0]) for count in report.xpath("//dd/text()")] == [4, 1, 1, 3]
    assert "extra.txt" in report.text_content()


def test_filter_removes_rejected_sentences_from_every_file(root, baseline):
    sections = {
        "examples": lambda entry: entry.examples,
        "definitions": lambda entry: [definition.quotation for definition in entry.definitions],
        "collocations": lambda entry: [collocation.example for collocation in list_collocations(entry)],
        "relations": lambda entry: [related.evidence for related in entry.related if related.method != "nesting"],
        "government": lambda entry: [pattern.example for pattern in entry.government],
        "surroundings": lambda entry: [example for slot in entry.surroundings for example in slot.examples],
    }
    edits, fragments = {}, []
    for name, get_examples in sections.items():
        examples = [(key, example) for key, entry in baseline.entries.items() for example in get_examples(entry)]
        assert examples, name
        for key, example in [pair for pair in examples if " … " not in pair[1].text][:2]:
            fragments.append(get_fragment(example))
            reject_examples(edits, key, fragments[-1:])
    fragments.append(get_fragment(baseline.dictionary.queries[1].slots[0].examples[0]))
    reject_examples(edits, "дорога/NOUN", fragments[-1:])
    site = BuiltSite(root, edits)
    for fragment in fragments:
        assert baseline.find_paths(fragment)
        assert site.find_paths(fragment) == []


def test_filter_removes_rejected_lead_in_from_every_file(tmp_path):
    lead_in = "Различают следующие виды вагонов:"
    text = f"{lead_in}\n\n- крытые вагоны;\n- цистерны;\n- платформы.\n"
    write_files(tmp_path, {"content/corpora/rail/list.md": text})
    unedited_site = BuiltSite(tmp_path, {}, "min_frequency: 1")
    assert any(related.evidence.text.startswith(lead_in) for related in unedited_site.entries["цистерна/NOUN"].related)
    edits = {"вагон": {"examples": {lead_in: "rejected"}, "relations": {"цистерна": "accepted"}}}
    site = BuiltSite(tmp_path, edits, "min_frequency: 1")
    assert site.find_paths(lead_in) == []
    assert [(related.target.text, related.evidence) for related in site.entries["цистерна/NOUN"].related] == [
        ("вагон", None)
    ]
    assert site.entries["платформа/NOUN"].related == ()


def test_filter_removes_rejected_entries_collocations_and_relations_from_every_file(root, baseline):
    relations = baseline.dictionary.relations
    relation = relations.query("method != 'nesting' and source_id != '' and target_id != ''").iloc[0]
    edits = {
        "лиловый": {"status": "rejected"},
        "земляное полотно": {"status": "rejected"},
        "дорога": {"collocations": {"железная дорога": "rejected"}},
    }
    edits.setdefault(relation["source"], {})["relations"] = {relation["target"]: "rejected"}
    site = BuiltSite(root, edits)

    def find_outside_sentences(built_site, pattern):
        quotations = r'<span class="sentence">.*?</span>|лиловый дирижабль вдруг привез \w+ в депо\.'
        return [path for path, text in built_site.texts.items() if re.search(pattern, re.sub(quotations, "", text))]

    assert {"profiles", "entries", "downloads", "tables", "compare", "search"} <= {
        path.partition("/")[0] for path in find_outside_sentences(baseline, "лилов")
    }
    # A longer term is curated separately, so «лиловый дирижабль» is still a keyword, but no longer a collocation.
    assert find_outside_sentences(site, "лилов(?!ый дирижабль)") == []
    assert all(path.startswith("documents/") for path in find_outside_sentences(site, "лилов"))
    cell_pattern = r'[">,]земляное полотно(["<]|,\S)'
    assert find_outside_sentences(baseline, cell_pattern)
    assert find_outside_sentences(site, cell_pattern) == []

    [pair_id] = baseline.dictionary.collocations.query("text == 'железная дорога'")["id"]
    assert baseline.find_paths(pair_id) and site.find_paths(pair_id) == []
    for built_site, is_expected in ((baseline, True), (site, False)):
        slots = built_site.dictionary.queries[1].slots
        assert ("железн" in str([slot._replace(examples=()) for slot in slots])) == is_expected
        entry_ids = {relation["source_id"], relation["target_id"]}
        table = pd.read_csv(io.BytesIO(built_site.files["downloads/relations.csv"]))
        assert (entry_ids in table[["source_id", "target_id"]].apply(set, axis=1).tolist()) == is_expected
        [source] = built_site.dictionary.build_entries([relation["source_id"]])
        assert (relation["target_id"] in [related.target.id for related in source.related]) == is_expected


def test_filter_wordings_blanks_wording_with_any_form_of_rejected_word(build_small_dictionary):
    publication = build_small_dictionary("железный: {status: rejected}").index.publication
    wordings = pd.Series(["построить железную дорогу", "укрепить земляное полотно"], dtype="str")
    assert publication.filter_wordings(wordings).tolist() == ["", "укрепить земляное полотно"]


def test_filter_removes_collocation_without_examples_unless_accepted(root, baseline):
    ids = baseline.dictionary.collocations.set_index("text")["id"]
    edits = {
        "дирижабль": {"examples": {"Лиловый": "rejected"}, "collocations": {"лиловый дирижабль": "accepted"}},
        "депо": {"examples": {"привёз груши": "pinned"}},
    }
    site = BuiltSite(root, edits)
    [collocation] = list_collocations(site.entries["дирижабль/NOUN"])
    assert (collocation.id, collocation.example) == (ids["лиловый дирижабль"], None)
    removed_ids = {row.id for row in list_collocations(baseline.entries["дирижабль/NOUN"])} - {collocation.id}
    assert removed_ids and not any(map(site.find_paths, removed_ids))
    assert site.find_paths("привёз яблоки") == []
    quoting_pages = [path for path in site.find_paths("привёз груши") if path.endswith(".html")]
    assert quoting_pages == [f"entries/{site.entries['депо/NOUN'].id}.html"]


def test_filter_applies_short_fragment_only_to_sentences_with_headword(root, baseline):
    site = BuiltSite(root, {"дирижабль": {"examples": {"в": "rejected"}}})
    assert site.find_paths("в депо.") == []
    assert site.entries["рельс/NOUN"].examples == baseline.entries["рельс/NOUN"].examples


def test_filter_removes_unreviewed_items_under_reviewed_only(root, baseline):
    edits = {
        "дорога": {"status": "accepted", "collocations": {"железная дорога": "accepted"}},
        "рельс": {"definition": "Стальная балка."},
    }
    site = BuiltSite(root, edits, "site:\n  reviewed_only: true")
    assert set(site.entries) == {"дорога/NOUN", "рельс/NOUN"}
    [accepted_collocation] = list_collocations(site.entries["дорога/NOUN"])
    assert [path for path in site.texts if path.startswith("profiles/") and "noindex" not in site.texts[path]] == []
    # The evidence of the accepted collocation and the citations of documents are published.
    headings = baseline.dictionary.corpus.sections["heading"]
    allowed_text = normalize_text(" ".join([accepted_collocation.example.text, accepted_collocation.text, *headings]))
    texts = {"дирижабль", "лиловый", "шпала"}
    for entry in baseline.entries.values():
        texts.update(map(get_fragment, entry.examples), (definition.text for definition in entry.definitions))
        texts.update(text for row in list_collocations(entry) for text in (row.text, row.wording, row.id))
        texts.update([entry.headword] if entry.kind == "term" else [])
    leaked_paths = {
        text: paths for text in texts if normalize_text(text) not in allowed_text and (paths := site.find_paths(text))
    }
    assert list(leaked_paths) == [accepted_collocation.id]


def test_filter_removes_rejected_items_from_keywords_and_surroundings(root, baseline):
    edits = {
        "дирижабль": {"collocations": {"лиловый дирижабль": "rejected"}},
        "депо": {"status": "rejected"},
    }
    site = BuiltSite(root, edits)
    for built_site, is_expected in ((baseline, True), (site, False)):
        assert ("лиловый дирижабль" in built_site.texts["documents/index.html"]) == is_expected
        slots = str([slot._replace(examples=()) for slot in built_site.entries["в/ADP"].surroundings])
        assert ("'депо'" in slots, "'Loc'" in slots) == (is_expected, True)


@pytest.mark.parametrize(
    ("pattern", "packages", "expected_modules"),
    [
        (
            r"\.(results|candidates|decisions(?!\.unmatched)|curation)\b|dictionary\.index\b|corpus\.(files|iter_shards)\b",
            ["site", "exports"],
            {"exports/workbook.py", "exports/sheets.py"},
        ),
        (
            r"publication\.sentences|examples\.quotations",
            ["site", "exports", "dictionary", "preview"],
            {"dictionary/publication/filter.py", "dictionary/publication/sentences.py"},
        ),
        (
            r"reviewed_only",
            ["site", "exports", "dictionary"],
            {"dictionary/publication/filter.py", "dictionary/index.py", "dictionary/headwords.py"}
            | {"dictionary/curation/resolution.py", "dictionary/curation/abbreviations.py"}
            | {"dictionary/empty_entries.py", "site/method.py", "exports/workbook.py"},
        ),
    ],
)
def test_filter_is_bypassed_by_no_module(pattern, packages, expected_modules):
    """The editor's workbook is exempt, because it must list rejected and unreviewed rows."""
    source_root, matching_modules = ROOT / "builder/slovnik", set()
    for package in packages:
        paths = list((source_root / package).rglob("*.py"))
        assert paths, f"{source_root / package} contains no Python file"
        for path in paths:
            source = re.sub(r"from slovnik\.dictionary\.curation.*", "", path.read_text("utf-8"))
            if re.search(pattern, source):
                matching_modules.add(path.relative_to(source_root).as_posix())
    assert matching_modules == expected_modules
