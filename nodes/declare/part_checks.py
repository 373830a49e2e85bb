"""The faults of a part's declaration that show without running it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from braitenberg.nodes.declare.parameters import NAME_PATTERN, Number, Parameter
from braitenberg.nodes.declare.part import MAIN, Group, Part, Port
from braitenberg.nodes.declare.plugins import name_faults
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.runtime.kernel import KERNELS


def declaration_faults(part: Part) -> Iterator[str]:
    """What would keep a part from being shown, saved or built into a program."""
    yield from name_faults(part.type)
    if not all(isinstance(text, str) and text.strip() for text in (part.title, part.help)):
        yield "it needs a title and help"
    if part.group not in get_args(Group):
        yield f"its group must be one of {', '.join(map(quoted, get_args(Group)))}"
    for phase, function in (("step", part.step), ("commit", part.commit or part.step)):
        if function not in KERNELS:
            yield f"its {phase} is not marked with @kernel"
            break
    if faults := list(_type_faults(part)) or list(parameter_faults(part.parameters)):
        yield from faults
        return
    inputs, outputs = part.input_names(part.defaults), part.output_names(part.defaults)
    for names in (inputs, outputs):
        if len(set(names)) < len(names):
            yield "two of its ports have the same name"
        if not all(name == MAIN or re.match(NAME_PATTERN, name) for name in names):
            yield 'a port\'s name must be made of letters, digits, "_" and "-"'
    if part.is_motor and (outputs or not inputs):
        yield "a motor has an input, and no outputs"
    if (part.memory(part.defaults) > 0) != bool(part.commit):
        yield "a part has both memory and a commit, or neither"
    if not all(isinstance(number, int | float) for number in part.packed(part.defaults)):
        yield "its pack must give numbers"


def _type_faults(part: Part) -> Iterator[str]:
    for name, kind in (("inputs", Port), ("outputs", Port), ("parameters", Parameter)):
        given = getattr(part, name)
        listed = isinstance(given, tuple | list) and all(isinstance(each, kind) for each in given)
        if not (listed or (kind is Port and callable(given))):
            yield f"its {name} must be a tuple of {kind.__name__}s; a lone one needs a comma"
    if not callable(part.memory):
        yield "its memory must be a function, such as `lambda params: 1`"


def parameter_faults(parameters: Iterable[Parameter]) -> Iterator[str]:
    """What is wrong with the parameters of a part, or the rules of a world."""
    for name, count in Counter(each.name for each in parameters).items():
        if count > 1 or not re.fullmatch(r"[a-z_][a-z0-9_]*", name):
            yield f"the parameter {quoted(name)} needs a name of its own, in lower case"
    for each in parameters:
        if isinstance(each, Number) and not each.usual_range[0] < each.usual_range[1]:
            yield f"the parameter {quoted(each.name)} has an empty range"
        try:
            each.read(each.default)
        except InputError as error:
            yield f"the default of {quoted(each.name)} is wrong: {error}"
