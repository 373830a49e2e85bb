"""Handing kernels to numba, which turns them into machine code when they are first called."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CellType, FunctionType, ModuleType
from typing import Any

from braitenberg.nodes.runtime.kernel import KERNELS
from braitenberg.nodes.runtime.kernel_code import (
    AnyKernel,
    NotCompilable,
    StandIns,
    fingerprint,
    is_kernel,
    kernels_from,
    references_of,
)

OPTIONS = {"_nrt": False, "error_model": "numpy"}


def jitted(entry: AnyKernel, stand_ins: StandIns, anchor: Path | None = None) -> Any:
    """An entry point wrapped by numba, with its machine code cached beside `anchor`, if given.

    numba is given copies of the kernels, named after their fingerprint. It keeps machine code by
    function and links it by name, and must never take one engine's for another's.
    """
    import numba
    from numba.extending import register_jitable

    suffix = fingerprint(entry, stand_ins)[:12]
    copies = {each: _copy_of(each, suffix) for each in kernels_from(entry, stand_ins)}
    for original, copy in copies.items():
        for path, value in references_of(original):
            if is_kernel(value):
                _rebind(copy, path, copies[stand_ins.get(value, value)])
        if original is not entry:
            register_jitable(forceinline=KERNELS[original], **OPTIONS)(copy)
    top = copies[entry]
    if anchor is None:
        return numba.njit(nogil=True, **OPTIONS)(top)
    # numba drops a cache when the function's file changes or its line moves, so both are fixed.
    top.__code__ = top.__code__.replace(co_filename=str(anchor), co_firstlineno=1)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(anchor.parent)
    try:
        return numba.njit(cache=True, nogil=True, **OPTIONS)(top)
    finally:
        numba.config.CACHE_DIR = usual


def _copy_of(function: AnyKernel, suffix: str) -> FunctionType:
    cells = tuple(CellType(cell.cell_contents) for cell in function.__closure__ or ())
    names = dict(function.__globals__)
    copy = FunctionType(function.__code__, names, None, function.__defaults__, cells or None)
    copy.__qualname__ = f"{function.__name__}_{suffix}"
    return copy


def _rebind(function: FunctionType, path: tuple[str, ...], value: object) -> None:
    """Make a name in a copied function, such as `area.direction`, stand for another value."""
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    if cell := cells.get(path[0]):
        cell.cell_contents = _with_attribute(cell.cell_contents, path[1:], value)
    else:
        names = function.__globals__
        names[path[0]] = _with_attribute(names[path[0]], path[1:], value)


def _with_attribute(module: Any, path: tuple[str, ...], value: object) -> object:
    """A copy of a module with a value at the end of a path; with no path, that value."""
    if not path:
        return value
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module))
    setattr(copy, path[0], _with_attribute(getattr(module, path[0]), path[1:], value))
    return copy


@contextmanager
def counting_kernels(on_count: Callable[[int], object]) -> Iterator[None]:
    """Tell a function how many different kernels numba has finished, each time that grows."""
    from numba.core import event

    done: set[object] = set()

    class Counter(event.Listener):  # type: ignore[misc]
        """A listener to numba's compiler."""

        def on_start(self, compiling: Any) -> None:
            pass

        def on_end(self, compiled: Any) -> None:
            function = compiled.data["dispatcher"].py_func
            if not function.__module__.startswith("numba.") and function not in done:
                done.add(function)
                on_count(len(done))

    with event.install_listener("numba:compile", Counter()):
        yield


def is_fault_of_code(error: Exception) -> bool:
    """Whether compiling failed because of a kernel, and not of the cache or the machine."""
    from numba.core.errors import NumbaError

    return isinstance(error, NumbaError | NotCompilable) or "Unsupported" in type(error).__name__


def cause_of(error: Exception) -> str:
    """One line from the pages that numba writes about a kernel that it cannot compile."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    chatter = ("Failed in nopython", "No implementation of", ">>>", "There are", "- Of which")
    details = ("Overload", "With argument", "Rejected as", "TypingError: Failed", "No match")
    said = next((line for line in lines if not line.startswith(chatter + details)), "")
    place = next((line for line in lines if line.startswith('File "')), "")
    if said.startswith(("During:", "File ")) or not said:
        said = "an operation has types that compiled code lacks"
    return f"{said} ({place.rstrip(':')})" if place else said
