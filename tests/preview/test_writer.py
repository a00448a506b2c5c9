import copy
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from slovnik.preview.writer import Edit, open_curation
from slovnik.runtime.project import Project
from slovnik.runtime.settings import Settings

REJECT_EDIT = Edit(("рельс", "status"), "rejected")
REJECTED_YAML = "рельс:\n  status: rejected\n"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path, Settings(curation=tmp_path), (), Path("site_config.yml"), is_ad_hoc=False)


def save_edits(project, *edits):
    with open_curation(project) as files:
        files.save(files.apply_edits(edits))


def patch_entries_file(project, original_content, *edits):
    path = project.root / "entries.yml"
    path.write_bytes(original_content if isinstance(original_content, bytes) else original_content.encode())
    save_edits(project, *edits)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("original_text", "edit", "expected_text"),
    [
        ("", REJECT_EDIT, REJECTED_YAML),
        ("# только комментарий", REJECT_EDIT, f"# только комментарий\n\n{REJECTED_YAML}"),
        ("---\n", REJECT_EDIT, f"---\n\n{REJECTED_YAML}"),
        ("{}\n", REJECT_EDIT, f"\n\n{REJECTED_YAML}"),
        ("no:\n  note: 1.10\non:\n", REJECT_EDIT, f"no:\n  note: 1.10\non:\n{REJECTED_YAML}"),
        ("рельс:\n    status: accepted   # да?\n", REJECT_EDIT, "рельс:\n    status: rejected   # да?\n"),
        ("рельс:  # позже\nшпала:\n", REJECT_EDIT, "рельс:  # позже\n  status: rejected\nшпала:\n"),
        ("рельс: {note: 'а'}  # так\n", REJECT_EDIT, "рельс: {note: а, status: rejected}  # так\n"),
        (
            "рельс:\n    note: |\n      а\n\n      # б\n\n# Ш\nшпала:\n",
            REJECT_EDIT,
            "рельс:\n    note: |\n      а\n\n      # б\n    status: rejected\n\n# Ш\nшпала:\n",
        ),
        ("шпала:\n  note: а\n  # о шпале\n...\n", REJECT_EDIT, f"шпала:\n  note: а\n  # о шпале\n{REJECTED_YAML}...\n"),
        ("# Р\nрельс:\n  status: accepted # да\nшпала:\n", Edit(("рельс", "status"), None), "# Р\n# да\nшпала:\n"),
        ("рельс:\n  note: а\n", Edit(("рельс", "examples", "б"), None), "рельс:\n  note: а\n"),
        (
            "рельс:\n  variants:\n  - а # первый\n  - б\n",
            Edit(("рельс", "variants"), ["б", "в"]),
            "рельс:\n  # первый\n  variants: [б, в]\n",
        ),
        ("", Edit(("no", "note"), "1.10"), "'no':\n  note: '1.10'\n"),
        ("", Edit(("а", "note"), "б: в\nг"), 'а:\n  note: "б: в\\nг"\n'),
        ("ми\u0306:\n  note: а\n", Edit(("мй", "note"), "б\u00a0в"), "ми\u0306:\n  note: б в\n"),
    ],
)
def test_apply_edits_modifies_only_edited_value(project, original_text, edit, expected_text):
    assert patch_entries_file(project, original_text, edit).decode() == expected_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16"])
def test_apply_edits_preserves_encoding_and_line_endings(project, encoding):
    original_text = "# Решения редактора словаря\nжелезная дорога:\n  note: Путь для поездов.\n"
    expected = (original_text + REJECTED_YAML).replace("\n", "\r\n").encode(encoding)
    assert patch_entries_file(project, original_text.replace("\n", "\r\n").encode(encoding), REJECT_EDIT) == expected


def test_apply_edits_uses_utf8_for_unencodable_character(project):
    original_text = "# Решения редактора словаря\nдорога:\n"
    patched_bytes = patch_entries_file(
        project, original_text.encode("cp1251"), Edit(("дорога", "stress"), "доро\u0301га")
    )
    assert patched_bytes.decode() == original_text + "  stress: доро\u0301га\n"


@pytest.mark.parametrize(
    ("original_text", "message"),
    [("рельс:\n\tstatus: accepted\n", "line 2"), ("рельс: &так\n  note: а\nшпала: *так\n", "by hand|not YAML")],
)
def test_apply_edits_rejects_invalid_or_aliased_yaml(project, original_text, message):
    original_text = original_text.replace("так", "same")
    with pytest.raises(SlovnikError, match=message):
        patch_entries_file(project, original_text, REJECT_EDIT)
    assert (project.root / "entries.yml").read_text("utf-8") == original_text


def test_save_rejects_concurrent_external_change(project):
    with open_curation(project) as files:
        edited_files = files.apply_edits([REJECT_EDIT])
        (project.root / "entries.yml").write_bytes(b"# mine\n")
        with pytest.raises(SlovnikError, match="another program"):
            files.save(edited_files)
    assert (project.root / "entries.yml").read_bytes() == b"# mine\n"


def test_open_curation_serializes_writers(project):
    with ThreadPoolExecutor(4) as executor:
        list(executor.map(lambda index: save_edits(project, Edit((f"слово{index}", "note"), "а")), range(12)))
    assert len(read_yaml(project.root / "entries.yml").content) == 12


def test_apply_edits_preserves_comments_and_values_under_random_edits(project):
    texts = ["no", "~", "null", "1.10", "- а", "# б", "в: г", "'д'", '"', "[е]", "ж\nз", "\x07", "😀", "*и", " к ", "%"]
    rng, path = random.Random(1), project.root / "entries.yml"
    path.write_text(
        "# 1\nно: # 2\n   x: >- # 3\n     а\n     б\n   # 4\n   y: [а, # 5\n     б]\n\n# 6\nда:\n x: 'а\n  б' # 7",
        "utf-8",
    )
    expected = copy.deepcopy(read_yaml(path).content)
    for _ in range(150):
        key, field, value = rng.choice(["но", "да", *texts[:5]]), rng.choice("xy"), rng.choice([*texts, None, None])
        value = rng.choice([value, value and [value], value and {value: value}])
        save_edits(project, Edit((key, field), value))
        fields = {
            name: item_value for name, item_value in (expected.get(key, {}) | {field: value}).items() if item_value
        }
        expected = {name: item_value for name, item_value in (expected | {key: fields}).items() if item_value}
        assert read_yaml(path).content == expected
    assert all(f"# {comment_number}\n" in path.read_text("utf-8") for comment_number in range(1, 8))
