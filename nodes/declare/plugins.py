"""Plug-ins: the modules that packages name in entry points, and what is admitted from them.

The built-in parts, bodies and worlds come the same way, and come first.
"""

import logging
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from braitenberg.nodes.declare.problems import MissingPlugin
from braitenberg.nodes.declare.wording import quoted

DISTRIBUTION = "braitenberg-studio"
GROUPS = ("braitenberg.parts", "braitenberg.worlds")
"""A module in either group may declare parts, bodies and worlds alike."""
OWN_PREFIXES = ("sensor", "motor")

Declaration = TypeVar("Declaration")
_importing: list[str] = []


@dataclass
class Plugin:
    """One entry point: where it is from, what it declares, and what came of that."""

    package: str
    version: str
    module: str
    values: list[object] = field(default_factory=list, repr=False)
    added: list[tuple[str, str]] = field(default_factory=list)
    """The noun and the name of each thing that was admitted, such as ("part", "acme.gain")."""
    faults: list[str] = field(default_factory=list)

    @property
    def is_built_in(self) -> bool:
        return self.package == DISTRIBUTION

    def report(self, fault: str) -> None:
        """Keep a fault, and log it. A fault of our own is a bug, and is raised."""
        message = f"plug-in {self.package} ({self.module}): {' '.join(fault.split())}"
        if self.is_built_in:
            raise RuntimeError(message)
        self.faults.append(message)
        logging.getLogger("braitenberg").warning("warning: %s", message)


def error_text(error: BaseException) -> str:
    """An error in one line, with the last place in a plug-in's own code that it came through."""
    text = f"{type(error).__name__}: {error}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in ("braitenberg", "numpy", *sys.stdlib_module_names):
            return f"{text} ({Path(frame.f_code.co_filename).name}, line {line})"
    return text


def installed_plugins() -> list[Plugin]:
    """Every plug-in, imported, with the built-in ones first."""
    if _importing:
        raise RuntimeError("a plug-in may not use vehicles or scenes while it is being imported")
    return _imported()


@cache
def _imported() -> list[Plugin]:
    every = metadata.entry_points()
    points = {
        (point.dist.name != DISTRIBUTION, point.dist.name, point.dist.version, point.value): point
        for group in GROUPS
        for point in every.select(group=group)
        if point.dist
    }
    if all(is_foreign for is_foreign, *_ in points):
        raise RuntimeError(
            f"{DISTRIBUTION} is installed without its entry points; install it again"
        )
    return [_load(Plugin(*key[1:]), points[key]) for key in sorted(points)]


def _load(plugin: Plugin, point: metadata.EntryPoint) -> Plugin:
    _importing.append(plugin.module)
    try:
        with redirect_stdout(sys.stderr):  # standard output is for a command's result
            plugin.values = list(_values_in(point.load()))
    except (Exception, SystemExit) as error:
        plugin.report(f"it could not be loaded: {error_text(error)}")
    finally:
        _importing.pop()
    return plugin


def _values_in(loaded: object) -> Iterator[object]:
    """What a module holds, with the items of its tuples and lists."""
    for value in vars(loaded).values() if isinstance(loaded, ModuleType) else [loaded]:
        yield from value if isinstance(value, tuple | list) else [value]


def admit(
    kind: type[Declaration],
    noun: str,
    name_of: Callable[[Declaration], str],
    faults_of: Callable[[Declaration], Iterable[str]],
) -> dict[str, Declaration]:
    """The declarations of one kind, by name. One with a fault or a taken name is left out."""
    admitted: dict[str, Declaration] = {}
    owners: dict[str, str] = {}
    seen: set[int] = set()
    for plugin in installed_plugins():
        for value in plugin.values:
            if not isinstance(value, kind) or id(value) in seen:
                continue
            seen.add(id(value))
            name = str(name_of(value))
            try:
                faults = [] if plugin.is_built_in else list(faults_of(value))
            except Exception as error:
                faults = [error_text(error)]
            if name in admitted:
                faults = [f"{owners[name]} has taken that name"]
            if faults:
                plugin.report(f"its {noun} {quoted(name)} is left out: {'; '.join(faults)}")
            else:
                admitted[name], owners[name] = value, plugin.package
                plugin.added.append((noun, name))
    return admitted


def plugin_of(noun: str, name: str) -> Plugin:
    """The plug-in that an admitted part, body or world came from."""
    return next(plugin for plugin in installed_plugins() if (noun, name) in plugin.added)


def built_in_names(noun: str) -> set[str]:
    """The names of our own parts, bodies or worlds, once these have been admitted."""
    ours = (plugin for plugin in installed_plugins() if plugin.is_built_in)
    return {name for plugin in ours for each, name in plugin.added if each == noun}


def name_faults(name: str, prefixed: bool = False) -> Iterator[str]:
    """What is wrong with a name that files are to use.

    A file that names an unknown body or world is taken for a slip, unless the name is prefixed.
    """
    if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", name):
        yield 'its name must be made of small letters, digits, "_", "-" and dots'
    elif prefixed and not is_plugin_name(name):
        yield f'its name must begin with that of its package and a dot, as in "acme.{name}"'


def is_plugin_name(name: object) -> bool:
    """Whether a name has the form of "acme.gain", with a prefix that is not one of ours."""
    prefix, _, rest = name.lower().partition(".") if isinstance(name, str) else ("", "", "")
    return bool(prefix and rest) and prefix not in OWN_PREFIXES


def missing_plugin(noun: str, name: str, place: str = "", node: str = "") -> MissingPlugin:
    """The error for a part, a body or a world that no working plug-in provides."""
    message = (
        f"the {noun} {quoted(name)} is from a plug-in that is missing or has failed; "
        "install it, and see `braitenberg plugins`"
    )
    return MissingPlugin(message, place, nodes=(node,) if node else ())
