"""The engine as JavaScript: every kernel that a world and some parts reach, translated."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from braitenberg.nodes.declare.plugins import plugin_of
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.parts.registry import PART_NUMBERS, RUNNABLE
from braitenberg.nodes.program.dispatch import commit_part, step_part
from braitenberg.nodes.runtime.kernel_code import AnyKernel, is_kernel
from braitenberg.sim.exports.web.expressions import NotTranslatable, local_name, number_text
from braitenberg.sim.exports.web.statements import translated

DISPATCHERS: dict[AnyKernel, str] = {step_part: "step", commit_part: "commit"}


@cache
def engine_script(entries: tuple[AnyKernel, ...], parts: frozenset[str]) -> str:
    """The body of a function that returns these kernels by name, able to run these parts.

    Raises `InputError`, naming the part, if a plug-in's kernel cannot be translated.
    """
    script = _Script(sorted(parts))
    exports = ", ".join(f"{each.__name__}: {script.name_of(each)}" for each in entries)
    return "\n".join([*script.definitions, f"return {{{exports}}};"])


def check_translatable(type_: str) -> None:
    """Raise `InputError` unless a part can go into a page."""
    engine_script(tuple(DISPATCHERS), frozenset({type_}))


class _Script:
    """The definitions so far, and the name of each."""

    def __init__(self, parts: Iterable[str]) -> None:
        self.definitions: list[str] = []
        self._parts = parts
        self._names: dict[object, str] = {}

    def name_of(self, value: Any) -> str:
        """What stands for a kernel or a constant. Raises `TypeError` if nothing can."""
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, int | float):
            return number_text(value)
        key = value if callable(value) else self._literal(value)
        if key not in self._names:
            name = self._names[key] = f"{getattr(value, '__name__', '')}${len(self._names)}_"
            self.definitions.append(
                self._define(value, name) if callable(value) else f"const {name} = {key};"
            )
        return self._names[key]

    def _literal(self, value: Any) -> str:
        if isinstance(value, np.ndarray) and not (value.dtype.names and value.size):
            value = tuple(value)
        if not isinstance(value, tuple):
            raise TypeError
        items = ", ".join(map(self.name_of, value))
        return (
            f"new {self.name_of(type(value))}({items})"
            if hasattr(value, "_fields")
            else f"[{items}]"
        )

    def _define(self, value: Any, name: str) -> str:
        if value in DISPATCHERS:
            cases = "\n".join(self._case(type_, DISPATCHERS[value]) for type_ in self._parts)
            return f"function {name}(node, bus, percept) {{ switch (node.part) {{\n{cases}\n}} }}"
        if is_kernel(value):
            return translated(value, name, self.name_of)
        if not (fields := getattr(value, "_fields", None)):
            raise TypeError
        stores = " ".join(f"this.{field} = {local_name(field)};" for field in fields)
        places = " ".join(f"get {at}() {{ return this.{f}; }}" for at, f in enumerate(fields))
        arguments = ", ".join(map(local_name, fields))
        return f"class {name} {{ constructor({arguments}) {{ {stores} }} {places} }}"

    def _case(self, type_: str, phase: str) -> str:
        function = getattr(RUNNABLE[type_], phase)
        try:
            call = f"{self.name_of(function)}(node, bus, percept)" if function else ""
        except NotTranslatable as error:
            package = plugin_of("part", type_).package
            raise InputError(
                f"the part {quoted(type_)}, of the plug-in {package}, cannot "
                f"go into a web page: {error}; take the part out, or share a GIF"
            ) from None
        return f"case {PART_NUMBERS[type_]}: return {call};"
