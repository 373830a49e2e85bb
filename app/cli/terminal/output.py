"""What commands say: results on standard output, and all else on standard error."""

import json
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

from braitenberg.nodes.declare.problems import Problem


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def tell_problems(source: object, problems: Iterable[Problem]) -> None:
    for problem in problems:
        tell(f"{source}: {'warning: ' if problem.severity == 'warning' else ''}{problem}")


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def printable(text: str) -> str:
    """A user's text on one line, with nothing that a terminal would obey."""
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text)
