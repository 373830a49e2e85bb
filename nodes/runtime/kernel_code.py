"""What a kernel is made of: the kernels and constants that it reaches, and a hash of them all.

This reads bytecode, so it follows a kernel into any package, and comments, docstrings and line
numbers make no difference.
"""

import dis
import hashlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from types import BuiltinFunctionType, CodeType, ModuleType
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from braitenberg.nodes.runtime.kernel import KERNELS

AnyKernel: TypeAlias = Callable[..., Any]
StandIns: TypeAlias = Mapping[AnyKernel, AnyKernel]
"""Kernels to be used in place of others."""
EXACT_FUNCTIONS = {
    "absolute", "ceil", "copysign", "degrees", "fabs", "floor", "frexp", "isfinite", "isinf",
    "isnan", "ldexp", "radians", "sign", "sqrt", "trunc",
}  # fmt: skip
"""Those of `math` and numpy that round alike everywhere."""


class NotCompilable(Exception):
    """The error for a kernel that cannot be turned into machine code."""


class Reference(NamedTuple):
    """Something from outside a function that it uses."""

    path: tuple[str, ...]
    """A global or enclosed name, and then attributes for as long as these are of modules."""
    value: Any


def is_kernel(value: object) -> bool:
    return callable(value) and getattr(value, "__hash__", None) is not None and value in KERNELS


@cache
def instructions_of(code: CodeType) -> tuple[tuple[str, Any], ...]:
    """The name and the argument of each instruction, with those of any inner code."""
    steps: list[tuple[str, Any]] = []
    for each in dis.get_instructions(code):
        if isinstance(each.argval, CodeType):
            steps += instructions_of(each.argval)
        elif isinstance(each.argval, frozenset):
            steps.append((each.opname, sorted(map(repr, each.argval))))
        elif each.opname == "BINARY_OP":
            steps.append((each.opname, each.argrepr))
        elif each.opname == "KW_NAMES":
            steps.append((each.opname, code.co_consts[each.arg or 0]))
        else:
            steps.append((each.opname, each.argval))
    return tuple(steps)


def references_of(function: AnyKernel) -> Iterator[Reference]:
    """Each use of a global or an enclosed name. Python's built-in names are left out."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    scopes = {
        "LOAD_GLOBAL": function.__globals__,
        "LOAD_DEREF": {name: cell.cell_contents for name, cell in cells},
    }
    steps = instructions_of(function.__code__)
    for at, (operation, name) in enumerate(steps):
        if operation in scopes and name in scopes[operation]:
            path, value = [name], scopes[operation][name]
            while isinstance(value, ModuleType):
                operation, name = steps[at + len(path)]
                if operation not in ("LOAD_ATTR", "LOAD_METHOD") or not hasattr(value, name):
                    break
                path, value = [*path, name], getattr(value, name)
            yield Reference(tuple(path), value)


def kernels_from(entry: AnyKernel, stand_ins: StandIns) -> list[AnyKernel]:
    """A function and every kernel that it reaches, always in the same order."""
    found, waiting = {entry: None}, [entry]
    while waiting:
        for _, value in references_of(waiting.pop()):
            if is_kernel(value) and (callee := stand_ins.get(value, value)) not in found:
                found[callee] = None
                waiting.append(callee)
    return list(found)


def fingerprint(entry: AnyKernel, stand_ins: StandIns) -> str:
    """A hash of all the code and constants that a function reaches. Raises `NotCompilable`."""
    places = {each: at for at, each in enumerate(kernels_from(entry, stand_ins))}
    digest = hashlib.sha256()
    for function in places:
        code = function.__code__
        used = [
            places[stand_ins.get(value, value)]
            if is_kernel(value)
            else _constant(value, ".".join(path), function)
            for path, value in references_of(function)
        ]
        defaults = _constant(function.__defaults__, "a default", function)
        arguments = code.co_varnames[: code.co_argcount]
        made_of = (arguments, defaults, KERNELS.get(function), instructions_of(code), used)
        digest.update(repr(made_of).encode())
    return digest.hexdigest()


def unportable_maths(entry: AnyKernel, stand_ins: StandIns) -> Iterator[str]:
    """A line for each use of maths that differs between machines, or between the two engines."""
    for function in kernels_from(entry, stand_ins):
        names = {
            ".".join(path): None
            for path, value in references_of(function)
            if isinstance(value, BuiltinFunctionType | np.ufunc)
            and value.__name__ not in EXACT_FUNCTIONS
        }
        for step in instructions_of(function.__code__):
            if step in (("BINARY_OP", "**"), ("BINARY_OP", "**=")):
                names["**"] = None
            elif step == ("LOAD_GLOBAL", "pow") and "pow" not in function.__globals__:
                names["Python's own pow"] = None
        for name in names:
            yield (
                f"the kernel {function.__name__} uses {name}, which may differ between machines; "
                "use sin, cos, atan2, exp, log, pow or uniform from braitenberg.nodes"
            )


def _constant(value: Any, name: str, user: AnyKernel) -> object:
    """A constant that a kernel uses, in a form whose `repr` tells it from any other."""
    if value is None or isinstance(value, int | float | complex | str | np.generic | np.dtype):
        return repr(value)
    if isinstance(value, tuple):
        return getattr(value, "_fields", ()), [_constant(each, name, user) for each in value]
    if isinstance(value, np.ndarray):
        return value.dtype.descr, value.shape, hashlib.sha256(value.tobytes()).hexdigest()
    if isinstance(value, type) and issubclass(value, tuple):
        return getattr(value, "_fields", ()), getattr(value, "_field_defaults", {})
    home = getattr(value, "__module__", None) or ""
    if isinstance(value, BuiltinFunctionType | np.ufunc) or home.partition(".")[0] == "numpy":
        return home, value.__name__
    raise NotCompilable(
        f"the kernel {user.__name__} in {Path(user.__code__.co_filename).name} uses {name}, "
        "which is not a number, a tuple, an array or a function marked with @kernel"
    )
