"""Field types of resource schemas, and the loader that validates a resource file against its schema."""

import re
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from slovnik.core.errors import SlovnikError
from slovnik.core.language_codes import validate_language_code
from slovnik.core.pattern_syntax import PatternError, parse_condition


class Resource(BaseModel):
    """A resource file or a part of one. Callers share the loaded instance and must not mutate its containers."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _validate_condition(text: str) -> str:
    try:
        parse_condition(text)
    except PatternError as error:
        raise ValueError(f"in «{text}»: {error.args[2].rstrip('.')}") from None
    return text


def _validate_regex(text: str) -> str:
    try:
        re.compile(text)
    except re.PatternError as error:
        raise ValueError(f"«{text}» is not a regular expression: {error}") from None
    return text


Condition = Annotated[str, AfterValidator(_validate_condition)]
"""A condition on one token, in the pattern language of docs/reference/patterns.md."""
Regex = Annotated[str, AfterValidator(_validate_regex)]
LanguageCode = Annotated[str, AfterValidator(validate_language_code)]
type WordList = str
"""Words separated by whitespace."""
type Template = str
"""A pattern or condition in which `{name}` stands for a named part of the same resource."""


class CueDefinition(Resource):
    """A pattern that signals a definition or a relation."""

    name: str
    pattern: Template
    confidence: float = 1.0
    """Only for a cue whose matches no model scores."""
    checks: tuple[str, ...] = ()


def load_resource[Schema: BaseModel](path: Path, schema: type[Schema]) -> Schema:
    """Raises `SlovnikError` naming `path` and the key if the file is missing or does not match `schema`."""
    try:
        return schema.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except ValidationError as validation_error:
        error = validation_error.errors()[0]
        cause = f"{'.'.join(map(str, error['loc']))}: {error['msg']}"
    except (OSError, yaml.YAMLError) as error:
        cause = str(error)
    raise SlovnikError(f"{path}: invalid language resource ({cause}). Correct the file, or reinstall slovnik.")
