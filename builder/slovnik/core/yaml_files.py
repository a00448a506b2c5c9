"""Reading user-edited YAML, with line numbers for error messages."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from slovnik.core.decoding import read_config_text
from slovnik.core.errors import SlovnikError
from slovnik.core.file_checks import check_merge_conflict
from slovnik.core.messages import Message, get_error_message, locate_message

Keys = tuple[str | int, ...]

MAX_VALUES = 2_000_000
UNQUOTED_COLOR = re.compile(r"^ *\w+_colour: +(#[0-9a-fA-F]{3,6})\b", re.MULTILINE)
NULL_SCALARS = {"", "~", "null"}
LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
TAG_OR_ANCHOR = re.compile(r"!(?!!)\S*|&(?P<anchor>[\w-]+)")
PROSE_KEYS = {"title", "description", "author", "definition", "note", "translation", "labels"}
PROSE_KEYS |= {"senses", "subject", "usage", "synonyms"}
"""Keys whose values are free text, in any of the files."""
AMBIGUOUS_COMMENT = re.compile(r"(?: #[^\s#]|\s+#\d).*")
"""After unquoted free text, this may be the rest of the text: «директива #include», «балка #65»."""
NUMBER_COMMENT = re.compile(r" #\d.*")
"""The same after any other unquoted value, such as a path or a variant."""


@dataclass(frozen=True)
class YamlFile:
    """Every scalar is a string: «no», «on» and «1.10» are dictionary words, not booleans or numbers."""

    path: Path
    content: dict[str, Any]
    lines: dict[Keys, int]
    ambiguous_comments: dict[Keys, str] = field(default_factory=dict)
    """For each value that a comment may have truncated, the comment."""

    def build_error(self, keys: Sequence[str | int], cause: str) -> SlovnikError:
        located_keys = next(
            (tuple(keys[:length]) for length in range(len(keys), 0, -1) if tuple(keys[:length]) in self.lines), None
        )
        return SlovnikError(locate_message(self.path, self.lines[located_keys] if located_keys else None, cause))

    def validate_model[Model: BaseModel](
        self, model: type[Model], keys: Keys = (), context: dict[str, Any] | None = None
    ) -> Model:
        """Validate the content under `keys` against `model`. An error names the line of the invalid value."""
        content: Any = self.content
        for key in keys:
            content = content[key]
        self._check_comments(model, keys, content, context)
        try:
            return model.model_validate(_drop_null_values(content) or {}, context=context)
        except ValidationError as validation_error:
            error = validation_error.errors()[0]
            location = error["loc"]
            if error["type"] == "extra_forbidden":
                suggestion = _suggest_key(model, location)
                cause = Message("unknown_key", "unknown key «{key}». {hint}", key=location[-1], hint=suggestion)
            else:
                name = ".".join(map(str, (*keys, *location)))
                cause = Message("invalid_value", "{name}: {cause}", name=name, cause=_format_validation_error(error))
            raise self.build_error((*keys, *location), cause) from None

    def _check_comments(self, model: type[BaseModel], keys: Keys, content: Any, context: dict[str, Any] | None) -> None:
        """Raise if a value is valid with its comment as part of it. «status: accepted #2» is not, so it passes."""
        for value_keys, comment in self.ambiguous_comments.items():
            if value_keys[: len(keys)] != keys:
                continue
            try:
                extended = _append_text(content, value_keys[len(keys) :], comment)
                model.model_validate(_drop_null_values(extended), context=context)
            except ValidationError:
                continue
            raise self.build_error(
                value_keys,
                Message(
                    "ambiguous_comment",
                    "YAML reads «{comment}» as a comment. If it is part of the value, put the whole value in quotes. "
                    "If it is a comment, put a space after the #.",
                    comment=comment,
                ),
            )


def read_yaml(path: Path) -> YamlFile:
    text = unicodedata.normalize("NFC", read_config_text(path)).replace("\u00a0", " ")
    check_merge_conflict(path, text)
    if color_match := UNQUOTED_COLOR.search(text):
        line_number = text.count("\n", 0, color_match.end()) + 1
        cause = Message("unquoted_color", "YAML reads {color} as a comment. Put it in quotes.", color=color_match[1])
        raise SlovnikError(locate_message(path, line_number, cause))
    try:
        root = yaml.compose(text, yaml.CSafeLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        has_tabs = re.search(r"^ *\t", text, re.MULTILINE)
        cause = Message(
            "invalid_yaml",
            "this is not YAML ({problem}). {advice}, put a space after each "
            "colon, and put quotes around text that contains a colon or a #, or starts with a bracket.",
            problem=str(getattr(error, "problem", None) or error),
            advice=Message("tab_indent", "Indent with spaces, not tabs")
            if has_tabs
            else Message("check_indent", "Check the indentation"),
        )
        raise SlovnikError(locate_message(path, mark.line + 1 if mark else None, cause)) from None
    yaml_file = YamlFile(path, {}, {})
    content = _convert_node(root, (), yaml_file, LINE_BREAK.split(text)) if root else None
    if not isinstance(content, dict | None):
        cause = Message("not_mapping", "expected lines of the form «key: value», with a space after the colon.")
        raise yaml_file.build_error((), cause)
    yaml_file.content.update(content or {})
    return yaml_file


def format_suggestion(name: str, names: Iterable[str]) -> str:
    """Return a sentence that suggests the closest match for `name` in `names`, or lists all of `names`."""
    names = list(names)
    close_matches = difflib.get_close_matches(
        name.lower(), [valid_name.lower() for valid_name in names], n=1, cutoff=0.6
    )
    if close_matches:
        closest_name = next(valid_name for valid_name in names if valid_name.lower() == close_matches[0])
        return Message("did_you_mean", "Did you mean «{name}»?", name=closest_name)
    return Message("choose_from", "Choose from: {names}.", names=", ".join(names))


def _convert_node(node: yaml.Node, keys: Keys, file: YamlFile, source_lines: Sequence[str]) -> Any:
    if len(file.lines) > MAX_VALUES or len(keys) > 20:
        cause = Message("too_many_values", "too many values, or nested too deeply. Remove the aliases (*name).")
        raise file.build_error(keys[:1], cause)
    if isinstance(node, yaml.ScalarNode):
        if not node.style:
            _inspect_unquoted_scalar(node, keys, file, source_lines)
        return None if not node.style and node.value in NULL_SCALARS else node.value
    if isinstance(node, yaml.SequenceNode):
        file.lines.update({(*keys, index): item.start_mark.line + 1 for index, item in enumerate(node.value)})
        return [_convert_node(item, (*keys, index), file, source_lines) for index, item in enumerate(node.value)]
    mapping = {}
    for key, value in node.value:
        line_number = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            cause = Message("complex_key", "a key must be plain text. Put it in quotes.")
            raise SlovnikError(locate_message(file.path, line_number, cause))
        child_keys = (*keys, key.value)
        if key.value in mapping:
            cause = Message(
                "duplicate_key",
                "«{key}» is already on line {line}. Merge the two.",
                key=key.value,
                line=file.lines[child_keys],
            )
            raise SlovnikError(locate_message(file.path, line_number, cause))
        file.lines[child_keys] = line_number
        if getattr(node, "flow_style", False) and value.value == "" and not _has_colon(key, source_lines):
            raise file.build_error(
                child_keys,
                Message(
                    "flow_comma",
                    "«{key}» has no value: inside {{ }}, a comma starts the next «key: value» pair. "
                    "Put quotes around text that contains a comma, and a space after each colon.",
                    key=key.value,
                ),
            )
        mapping[key.value] = _convert_node(value, child_keys, file, source_lines)
    return mapping


def _has_colon(key: yaml.Node, source_lines: Sequence[str]) -> bool:
    return source_lines[key.end_mark.line][key.end_mark.column :].lstrip().startswith(":")


def _inspect_unquoted_scalar(node: yaml.ScalarNode, keys: Keys, file: YamlFile, source_lines: Sequence[str]) -> None:
    """Reject a first word that YAML drops as a tag or an unused anchor, and record an ambiguous comment."""
    start, end = node.start_mark, node.end_mark
    if not keys or end.line >= len(source_lines):
        return
    first_line = source_lines[start.line]
    prefix = TAG_OR_ANCHOR.match(first_line, start.column)
    if prefix and not (prefix["anchor"] and any(f"*{prefix['anchor']}" in line for line in source_lines)):
        raise file.build_error(
            keys,
            Message(
                "dropped_prefix",
                "YAML drops «{prefix}» at the start of a value. Put the whole value in quotes.",
                prefix=prefix[0],
            ),
        )
    remainder = source_lines[end.line][end.column :]
    is_prose = not PROSE_KEYS.isdisjoint(keys)
    if is_prose and not remainder.strip() and end.line + 1 < len(source_lines):
        # Wrapped text continues at a deeper indent than its key.
        key_line, next_line = source_lines[file.lines[keys] - 1], source_lines[end.line + 1]
        if _get_indent(next_line) > _get_indent(key_line):
            remainder = f"\n{next_line}"
    if comment := (AMBIGUOUS_COMMENT if is_prose else NUMBER_COMMENT).match(remainder):
        file.ambiguous_comments[keys] = comment[0].strip()


def _get_indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _append_text(content: Any, keys: Keys, text: str) -> Any:
    """Return a copy of `content` with `text` appended to the scalar at `keys`."""
    if not keys:
        return f"{content} {text}" if content else text
    extended = content.copy()
    extended[keys[0]] = _append_text(content[keys[0]], keys[1:], text)
    return extended


def _drop_null_values(content: Any) -> Any:
    """Remove the null values from `content` recursively, so that their keys get the model's defaults."""
    if isinstance(content, dict):
        return {key: _drop_null_values(value) for key, value in content.items() if value is not None}
    return content


def _format_validation_error(error: ErrorDetails) -> str:
    """Any other error of pydantic has the code `pydantic_<type>`, and its constraint as the value `limit`."""
    error_type, text, context = error["type"], error["msg"], error.get("ctx", {})
    if error_type in {"dict_type", "model_type"}:
        return Message("expected_mapping", "expected indented lines of the form «key: value» under it.")
    if error_type in {"tuple_type", "list_type"}:
        return Message("expected_list", "expected a list: put each item on a line of its own, after «- ».")
    if error_type == "value_error":
        return Message("sentence", "{text}.", text=get_error_message(context["error"]))
    limit = str(next(iter(context.values()), "")).replace(" or ", ", ")
    expectation = Message(f"pydantic_{error_type}", "{text}", text=text[0].lower() + text[1:], limit=limit)
    if isinstance(error["input"], str):
        return Message(
            "unexpected_value", "{expectation}, not «{value}».", expectation=expectation, value=error["input"]
        )
    return Message("sentence", "{text}.", text=expectation)


def _find_nested_models(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for argument in get_args(annotation) for model in _find_nested_models(argument)]


def _suggest_key(root_model: type[BaseModel], location: Keys) -> str:
    model = root_model
    for key in location[:-1]:
        if key in model.model_fields:
            model = next(iter(_find_nested_models(model.model_fields[str(key)].annotation)), model)
    name = str(location[-1])
    if model is not root_model and name in root_model.model_fields:
        return Message("top_level_key", "It belongs at the top level: remove its indent.")
    for section, section_field in root_model.model_fields.items():
        if any(name in section_model.model_fields for section_model in _find_nested_models(section_field.annotation)):
            return Message("section_key", "It belongs under «{section}:».", section=section)
    return format_suggestion(name, model.model_fields)
