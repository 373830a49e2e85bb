"""Pieces of the text of messages: a quoted value, a suggestion, a count with its noun."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Any

LONGEST_QUOTE = 60


def quoted(value: Any) -> str:
    """A value as a file would spell it, on one short, printable line."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing if no known word is near."""
    nearest = difflib.get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1)
    return f"; did you mean {quoted(nearest[0])}?" if nearest else ""


def counted(count: int, noun: str) -> str:
    """A count with its noun in the singular or plural: "1 tick", "1,200 ticks"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plain_line(text: str) -> str:
    """A user's text with a space for each line break, or other character that is not to be seen.

    That leaves nothing for a terminal to obey, or to break a table's row.
    """
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]", " ", text)
