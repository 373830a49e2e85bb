"""JSON as people write it, read forgivingly; and JSON laid out for small diffs."""

import codecs
import json
import math
import re
from collections.abc import Container, Mapping
from typing import Any, NoReturn

import numpy as np

from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import quoted

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 128

# A string's closing quote is optional in these, which keeps a search linear on broken text.
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_ODD_SPACE = re.compile(rf"({_STRING})|[^\S \n\t]|[\ufeff\u200b]")
_FENCED = re.compile(r"^[ \t]*+(?:```|~~~)[`~]*+[ \t]*+\w*+", re.MULTILINE)
_TOKEN = re.compile(rf"({_STRING})(\s*+:)?|[\[\]{{}}]|-?(?:NaN|Infinity|\d[\d.eE+-]*+)")

_SYNTAX = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this",
    "Expecting ':' delimiter": "a colon is missing after the key",
    "Expecting property name": "expected a key in straight double quotes",
    "Expecting value": "expected a value: a number, text in straight double quotes, or a list",
    "Extra data": "there is more text after the closing bracket; remove it",
    "Unterminated string": "this text has no closing quote",
    "Invalid control character": "this text has no closing quote; write a line break as \\n",
    "Invalid \\": "a backslash in text must be written twice",
}


class _Unacceptable(ValueError):
    """A sign that the fast parser met a fault, whose line and column `_refuse` can find."""


def too_big() -> InputError:
    """The error for a file that is over the size limit."""
    return InputError(f"the file is over the limit of {MAX_BYTES // 2**20} MB")


def decode(data: bytes) -> str:
    """A file's bytes as text, in whichever Unicode encoding they use."""
    if len(data) > MAX_BYTES:
        raise too_big()
    encoding = json.detect_encoding(data)
    try:
        return codecs.decode(data, encoding)
    except UnicodeDecodeError as error:
        before = _unix_lines(error.object[: error.start].decode(encoding, "replace"))
        raise _at(before, len(before), "this is not UTF-8 text; save the file as UTF-8") from None


def parse(text: str) -> Any:
    """The data in JSON text, which may have comments, trailing commas and a Markdown fence.

    Whatever is dropped becomes spaces, so that an error's line and column are the file's.
    """
    if len(text) > MAX_BYTES:
        raise too_big()
    text = _unfenced(_unix_lines(text).lstrip("\ufeff"))
    if "/" in text:
        text = _COMMENT.sub(_blank_unless_string, text)
    if re.search(r"[^\S \n\t]|[\ufeff\u200b]", text):
        text = _ODD_SPACE.sub(_blank_unless_string, text)
    if not text.strip():
        raise InputError("the file is empty")
    if _depth(text) > MAX_DEPTH:
        _refuse(text)
    if re.search(r",\s*+[\]}]", text):
        text = _TRAILING_COMMA.sub(_blank_unless_string, text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_unique_keys,
            parse_constant=_finite,
            parse_float=_finite,
            parse_int=_finite_integer,
        )
    except _Unacceptable:
        _refuse(text)
    except json.JSONDecodeError as error:
        cause = next((v for k, v in _SYNTAX.items() if error.msg.startswith(k)), error.msg)
        if not text[error.pos :].strip():
            cause = "the file ends too soon; a closing bracket may be missing"
        raise _at(text, error.pos, f"not valid JSON: {cause}") from None


def _unix_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def blank(text: str) -> str:
    """The text with everything but its line breaks turned into spaces."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _blank_unless_string(match: re.Match[str]) -> str:
    return match[1] or blank(match[0])


def _unfenced(text: str) -> str:
    """The inside of the first Markdown code fence, if the text does not start as JSON."""
    opening = None if text.lstrip().startswith(("{", "[", "/")) else _FENCED.search(text)
    if not opening:
        return text
    inside = text[opening.end() :]
    closing = re.search(r"^[ \t]*+(?:```|~~~)|```\s*+\Z", inside, re.MULTILINE)
    return blank(text[: opening.end()]) + inside[: closing.start() if closing else None]


def _depth(text: str) -> int:
    skeleton = np.frombuffer(re.sub(_STRING, "", text).encode(errors="replace"), np.uint8)
    steps = np.zeros(256, np.int8)
    steps[list(b"[{")], steps[list(b"]}")] = 1, -1
    return int(steps[skeleton].cumsum(dtype=np.int32).max(initial=0))


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(pairs)
    if len(data) < len(pairs):
        raise _Unacceptable
    return data


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise _Unacceptable
    return number


def _finite_integer(text: str) -> int:
    _finite(text)
    return int(text)


def _refuse(text: str) -> NoReturn:
    """Find the first repeated key, non-finite number or bracket too deep, and raise."""
    scopes: list[set[str]] = [set()]
    key = "a value"
    for token in _TOKEN.finditer(text):
        cause = ""
        if token[2]:
            name = _unescaped(token[1])
            key = quoted(name)
            cause = f"the key {key} is repeated; keep one of them" if name in scopes[-1] else ""
            scopes[-1].add(name)
        elif token[0] in "[{":
            scopes.append(set())
            if len(scopes) > MAX_DEPTH + 1:
                cause = f"nesting is over the limit of {MAX_DEPTH} levels"
        elif token[0] in "]}":
            scopes = scopes[:-1] or [set()]
        elif not token[1] and (word := _non_finite(token[0])):
            cause = f"{key} is {word}, which is not allowed; use a finite number"
        if cause:
            raise _at(text, token.start(), cause)
    raise InputError("not valid JSON")


def _unescaped(literal: str) -> str:
    try:
        return str(json.loads(literal))
    except ValueError:
        return literal


def _non_finite(literal: str) -> str:
    try:
        number = float(literal)
    except ValueError:
        return ""
    return "NaN" if math.isnan(number) else "infinity" if math.isinf(number) else ""


def _at(text: str, position: int, message: str) -> InputError:
    """An error that names the line and column of a position in the text."""
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return InputError([Problem(message, f"line {line}, column {column}")])


def plain_data(value: Any) -> Any:
    """Plain JSON data, with whole numbers written without a point."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    if isinstance(value, Mapping):
        return {key: plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_data(item) for item in value]
    return value


def dump(data: Mapping[str, Any], spread: Container[str]) -> str:
    """Data as JSON text with a key a line.

    The lists and objects whose keys are in `spread` get an item a line.
    """
    return _spread(plain_data(data), spread, "") + "\n"


def _spread(value: Any, keys: Container[str], indent: str) -> str:
    inner = indent + "  "
    if value and isinstance(value, list):
        return "[\n" + ",\n".join(inner + _line(item) for item in value) + f"\n{indent}]"
    if value and isinstance(value, dict):
        lines = (
            f"{inner}{_line(key)}: {_spread(item, keys, inner) if key in keys else _line(item)}"
            for key, item in value.items()
        )
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return _line(value)


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
