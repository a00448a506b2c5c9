"""Patches YAML source text, modifying only the lines whose values differ.

Node marks give the offsets of each key and value. Comments, quotes, indentation and line endings are copied
verbatim, which a load and dump round trip would not guarantee and would do more slowly.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from slovnik.core.yaml_files import AMBIGUOUS_COMMENT

INDENT = 2
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
"""The line breaks of YAML 1.1."""
COMMENT = re.compile("#[^\r\n]*")
MAX_LINE_WIDTH = 2**30


def patch_yaml(text: str, old_content: Mapping[str, Any], new_content: Mapping[str, Any]) -> str:
    """Patch `text`, which parses to `old_content`, to parse to `new_content`.

    Aliases can make the result incorrect, so the caller must reparse and compare it.
    """
    patcher = _YamlPatcher(text)
    root = yaml.compose(text.replace("\u00a0", " "), yaml.CSafeLoader)
    if root and _is_block_mapping(root):
        patcher.patch_mapping(root, old_content, new_content)
    else:
        if root and root.value != "":
            patcher.replace_range(patcher.get_start_offset(root), patcher.get_end_offset(root), "")
        separator = patcher.newline if text.strip() else ""
        patcher.insert_lines(len(patcher.text), separator + patcher.format_mapping(new_content, 0))
    return patcher.apply_patches()


@dataclass
class _YamlPatcher:
    text: str
    patches: list[tuple[int, int, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        first_line_break = re.search("\r\n|[\n\r]", self.text)
        self.newline = first_line_break[0] if first_line_break else "\n"
        if self.text and not LINE_BREAK.match(self.text[-1]):
            self.text += self.newline
        self.line_starts = [0, *(match.end() for match in LINE_BREAK.finditer(self.text))]

    def apply_patches(self) -> str:
        segments, offset = [], 0
        for start, end, replacement in sorted(self.patches, key=lambda patch: patch[:2]):
            segments += [self.text[offset:start], replacement]
            offset = max(offset, end)
        return "".join([*segments, self.text[offset:]])

    def replace_range(self, start: int, end: int, replacement: str) -> None:
        self.patches.append((start, end, replacement))

    def insert_lines(self, offset: int, lines: str) -> None:
        self.replace_range(offset, offset, lines)

    def patch_mapping(self, node: yaml.Node, old_content: Mapping[str, Any], new_content: Mapping[str, Any]) -> None:
        indent = node.start_mark.column
        for name, (key, value) in zip(old_content, node.value, strict=True):
            if name not in new_content:
                end_offset = self.find_next_line(self.get_end_offset(value))
                self.replace_range(
                    self.line_starts[key.start_mark.line], end_offset, self.extract_comments(key, value, end_offset)
                )
            elif new_content[name] != old_content[name]:
                if _is_block_mapping(value) and isinstance(new_content[name], dict):
                    self.patch_mapping(value, old_content[name], new_content[name])
                else:
                    self.patch_value(key, value, new_content[name])
        if added_items := {name: value for name, value in new_content.items() if name not in old_content}:
            end_offset = self.find_next_line(self.get_end_offset(node))
            nested_comment_pattern = re.compile(f" {{{indent + 1},}}#")
            while nested_comment_pattern.match(self.text, end_offset):
                end_offset = self.find_next_line(end_offset)
            self.insert_lines(end_offset, self.format_mapping(added_items, indent))

    def patch_value(self, key: yaml.Node, node: yaml.Node, new_value: Any) -> None:
        end_offset = self.get_end_offset(node)
        self.insert_lines(self.line_starts[key.start_mark.line], self.extract_comments(key, node, end_offset))
        if isinstance(new_value, dict) and not getattr(node, "flow_style", False):
            self.replace_range(self.get_end_offset(key), end_offset, ":")
            self.insert_lines(
                self.find_next_line(end_offset), self.format_mapping(new_value, key.start_mark.column + INDENT)
            )
        else:
            # `read_yaml` rejects an unquoted value followed by a comment that matches AMBIGUOUS_COMMENT.
            needs_quotes = bool(AMBIGUOUS_COMMENT.match(self.text, end_offset))
            self.replace_range(
                self.get_end_offset(key), end_offset, f": {_format_inline_value(new_value, needs_quotes)}"
            )

    def format_mapping(self, content: Mapping[str, Any], indent: int) -> str:
        return "".join(
            f"{' ' * indent}{_format_inline_value(name)}:"
            + (
                self.newline + self.format_mapping(value, indent + INDENT)
                if isinstance(value, dict)
                else f" {_format_inline_value(value)}{self.newline}"
            )
            for name, value in content.items()
        )

    def extract_comments(self, key: yaml.Node, value: yaml.Node, end_offset: int) -> str:
        """Return the comments between `key` and `end_offset`, one per line, so that a replacement can preserve them."""
        comments, offset = [], self.get_end_offset(key)
        for scalar in _iter_scalars(value):
            comments += COMMENT.findall(self.text, offset, self.get_start_offset(scalar))
            if scalar.style in ("|", ">"):
                comments += COMMENT.findall(
                    self.text, self.get_start_offset(scalar), self.find_next_line(self.get_start_offset(scalar))
                )
            offset = self.get_end_offset(scalar)
        comments += COMMENT.findall(self.text, offset, end_offset)
        return "".join(f"{' ' * key.start_mark.column}{comment}{self.newline}" for comment in comments)

    def get_start_offset(self, node: yaml.Node) -> int:
        return int(self.line_starts[node.start_mark.line] + node.start_mark.column)

    def get_end_offset(self, node: yaml.Node) -> int:
        """Return the offset after the last non-space character of `node`. A block's `end_mark` is past its comments."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        offset = int(self.line_starts[node.end_mark.line] + node.end_mark.column)
        while offset and self.text[offset - 1].isspace():
            offset -= 1
        return offset

    def find_next_line(self, offset: int) -> int:
        match = LINE_BREAK.search(self.text, offset)
        return match.end() if match else len(self.text)


def _is_block_mapping(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _iter_scalars(node: yaml.Node) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for item in node.value:
            for child_node in item if isinstance(item, tuple) else [item]:
                yield from _iter_scalars(child_node)


def _format_inline_value(value: Any, needs_quotes: bool = False) -> str:
    """Serialize `value` on one line, quoted if YAML or `needs_quotes` requires it."""
    is_string = isinstance(value, str)
    yaml_text: str = yaml.dump(
        [value],
        Dumper=yaml.CSafeDumper,
        allow_unicode=True,
        width=MAX_LINE_WIDTH,
        sort_keys=False,
        default_flow_style=not is_string,
        default_style='"' if is_string and (needs_quotes or not value.isprintable()) else None,
    )
    return yaml_text[2:-1] if is_string else yaml_text[1:-2]
