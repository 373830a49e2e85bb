"""What commands say: results on standard output, and all else on standard error."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.declare.wording import plain_line


def tell(message: str) -> None:
    print(*map(plain_line, message.split("\n")), sep="\n", file=sys.stderr, flush=True)


def tell_problems(source: object, problems: Iterable[Problem]) -> None:
    for problem in problems:
        tell(f"{source}: {'warning: ' if problem.severity == 'warning' else ''}{problem}")


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2))
