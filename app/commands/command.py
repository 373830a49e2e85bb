"""What a command is, and the tests of whether one applies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from braitenberg.app.shell.window import StudioWindow

Question: TypeAlias = Callable[["StudioWindow"], object]


@dataclass(frozen=True)
class Command:
    name: str
    title: str
    run: Question
    keys: tuple[str, ...] = ()
    enabled: Question | None = None
    checked: Question | None = None
    live_title: Callable[["StudioWindow"], str] | None = None
    on_canvas: bool = False
    """Its keys work only while the canvas has the keyboard, since other panels need them."""

    @property
    def plain_title(self) -> str:
        return self.title.replace("&", "")


@dataclass(frozen=True)
class Submenu:
    """With no entries, it is a menu that fills itself, by its name in `Menus.live`."""

    name: str
    entries: tuple["Command | Submenu | None", ...] = ()


def anything(w: "StudioWindow") -> bool:
    return bool(w.bench.selection)


def cards(least: int = 1) -> Question:
    """At least so many cards or notes are selected."""
    return lambda w: (
        sum(id_ not in w.bench.vehicle.wire_by_id for id_ in w.bench.selection) >= least
    )


def nodes(w: "StudioWindow") -> bool:
    return any(id_ in w.bench.vehicle.node_by_id for id_ in w.bench.selection)


def known_parts(w: "StudioWindow") -> bool:
    return any(n.part and n.id in w.bench.selection for n in w.bench.vehicle.nodes)


def circuits(w: "StudioWindow") -> bool:
    return any(n.is_circuit and n.id in w.bench.selection for n in w.bench.vehicle.nodes)


def wires(w: "StudioWindow") -> bool:
    return any(id_ in w.bench.vehicle.wire_by_id for id_ in w.bench.selection)


def wiring(w: "StudioWindow") -> bool:
    return nodes(w) or wires(w)


def just_one(kind: Question) -> Question:
    return lambda w: len(w.bench.selection) == 1 and kind(w)


def other_seed(w: "StudioWindow") -> str:
    other = w.bench.playback.other_game
    return f" (seed {other.run.seed})" if other else ""
