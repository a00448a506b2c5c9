import pickle
import re
from importlib import import_module

import pytest
import yaml
from pydantic import BaseModel

from slovnik.core.errors import SlovnikError
from slovnik.core.resources import ResourceFile, Resources
from slovnik.core.resources.transliteration import load_transliteration_rules
from slovnik.languages import get_language, list_languages

COMMON_RESOURCE_NAMES = [name for name, value in vars(Resources).items() if isinstance(value, ResourceFile)]
SPECIFIC_RESOURCE_LOADERS = {
    "ru": {"morphology": "load_morphology_rules", "stress": "load_stress_resource"},
    "en": {"morphology": "load_morphology_rules", "inflection": "load_paradigm_rules"},
}


def test_list_languages_returns_default_language_first():
    assert [language.code for language in list_languages()] == ["ru", "en"]


@pytest.mark.parametrize("code", ["xx", "", "generic", "german", "ru.stress"])
def test_get_language_rejects_unknown_code(code):
    with pytest.raises(SlovnikError, match=f"«{re.escape(code)}».*ru, en"):
        get_language(code)


@pytest.mark.parametrize("language", list_languages(), ids=str)
def test_language_unpickles_to_same_instance(language):
    assert pickle.loads(pickle.dumps(language)) is language is get_language(language.code)


@pytest.mark.parametrize("language", list_languages(), ids=str)
def test_resources_validate_every_file_in_language_directory(language):
    resources = {name: getattr(language.resources, name) for name in COMMON_RESOURCE_NAMES}
    module = import_module(f"slovnik.languages.{language.code}.resources")
    for name, loader_name in SPECIFIC_RESOURCE_LOADERS[language.code].items():
        resources[name] = getattr(module, loader_name)()
    assert resources.keys() == {path.stem for path in language.directory.glob("*.yml")}
    assert all(isinstance(resource, BaseModel) for resource in resources.values())


def test_load_transliteration_rules_validates_file():
    latin_keys, cyrillic_keys = load_transliteration_rules().keyboard
    assert len(latin_keys) == len(cyrillic_keys) > 0


@pytest.mark.parametrize(
    ("resource_name", "key", "invalid_value", "expected_cause"),
    [
        ("splitting", "alphabett", "a-z", "Extra inputs"),
        ("splitting", "alphabet", ["a", "z"], "valid string"),
        ("splitting", "surname", "(", "regular expression"),
        ("citation", "noun", "NOUN(", "«NOUN("),
    ],
    ids=["unknown key", "wrong type", "invalid regex", "invalid condition"],
)
def test_resources_report_file_and_key_of_invalid_value(tmp_path, resource_name, key, invalid_value, expected_cause):
    path = tmp_path / f"{resource_name}.yml"
    document = yaml.safe_load((get_language("en").directory / path.name).read_bytes())
    path.write_text(yaml.safe_dump(document | {key: invalid_value}), "utf-8")
    with pytest.raises(SlovnikError) as error:
        getattr(Resources(tmp_path), resource_name)
    assert str(path) in str(error.value)
    assert f"{key}: " in str(error.value)
    assert expected_cause in str(error.value)


def test_resources_report_missing_file(tmp_path):
    with pytest.raises(SlovnikError, match=r"splitting\.yml"):
        _ = Resources(tmp_path).splitting
