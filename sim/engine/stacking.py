"""Stacking: many games of one scene, with each array of their states given one more axis."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from braitenberg.nodes.program.program import Code
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Table, kernel


@dataclass(frozen=True, kw_only=True)
class Stacking:
    """What a world provides, so that its games can be stacked and driven from outside."""

    stacked: int
    """How many arrays, at the start of its state, each game has its own of."""
    advance_all: Callable[..., Any]
    """The entry point that plays one tick of every game, and drops the events."""
    advance_one: Callable[[Any, Code, Bus, Table, frozenset[str]], object]
    """The same for one game, on the world's ordinary engine."""
    bodies: Callable[[Any], Table]
    """Each game's watched vehicle."""
    set_levels: Callable[[Any, Floats], None]
    """Replace the motor levels that each game's last tick has worked out."""
    is_decided: Callable[[Any], Table]
    """Whether each game is won or lost, as against out of time."""


@kernel
def code_and_bus_at(code: Code, held: Floats, buses: Bus, game: int) -> tuple[Code, Bus]:
    """One game's code, with the levels that its motors are held at, and its bus."""
    own_code = Code(code.nodes, code.wires, code.motors, code.remembering, code.params, held[game])
    own_bus = Bus(
        code.params,
        buses.signals[game],
        buses.memory[game],
        buses.readings[game],
        buses.distances[game],
        buses.sensed[game],
    )
    return own_code, own_bus
