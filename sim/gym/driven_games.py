"""Games in which a vehicle's sensors are read, and its motors driven, from outside."""

from typing import Any, cast

import numpy as np

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.problems import BadArgument
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.measuring.meters import FORMULA
from braitenberg.nodes.program.builder import with_forced_outputs
from braitenberg.nodes.program.fleet import build_fleet
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Floats, Integers, Table
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.stacking import code_and_bus_at
from braitenberg.sim.engine.world import PortableWorld
from braitenberg.sim.evaluation.rating import DEATH_COST
from braitenberg.sim.runs.arguments import SceneLike, VehicleLike, prepare
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.runs.signals_file import node_channel
from braitenberg.sim.runs.workload import engine_if_it_pays, next_stretch
from braitenberg.sim.worlds.registry import WORLDS, create_world

FEW = 16
"""Fewer games than this take turns on the ordinary engine, and need no other compiled."""


class DrivenGames:
    """Some games of one scene, stacked. The vehicle's wiring runs, but its motors are held."""

    def __init__(
        self, count: int, vehicle: VehicleLike, scene: SceneLike | None, rules: str | None
    ) -> None:
        design, self._program, self._scene = prepare(vehicle, scene, rules)
        self._terms = (count, design, self._scene, None)
        self.rules = WORLDS[self._scene.world].rules_of(self._scene)
        if not hasattr(world := create_world(self._scene), "stacking") or self.rules.get(
            "population"
        ):
            raise BadArgument("it must be of Asteroids, or of a table with no population", "scene")
        sensors = (node for node in design.nodes if node.part and node.part.group == "sensors")
        inputs = [End(node.id, port) for node in sensors for port in node.outputs]
        self.motors = [node for node in design.nodes if node.part and node.part.is_motor]
        if not (inputs and self.motors):
            raise BadArgument("it needs a sensor and a motor, though no wires", "vehicle")
        outputs = [End(node.id) for node in self.motors]
        self.sensor_names, self.motor_names = ([*map(node_channel, e)] for e in (inputs, outputs))
        self._sensed, self._driven = (
            np.array([self._program.outputs[end] for end in ends]) for ends in (inputs, outputs)
        )
        self.motor_limit, body = self.rules["motor_limit"], design.built_body
        if body.robot:
            self.motor_limit = min(self.motor_limit, body.full_level)
        self._channels = len(BODIES[design.body].motors)
        self._world = cast(PortableWorld, world)
        self._world.set_up(0, [self._program])
        self._stack(count, with_forced_outputs(self._program, dict.fromkeys(outputs, 0.0)))
        self._steps = self._next_weighing = 0
        self._totals = np.zeros(count)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is laid out afresh, since many of the arrays are views of others."""
        return DrivenGames, self._terms, (self._arrays, self._totals)

    def __setstate__(self, state: tuple[list[Any], Floats]) -> None:
        for own, given in zip([*self._arrays, self._totals], [*state[0], state[1]], strict=True):
            own[...] = given

    def _stack(self, count: int, puppet: Program) -> None:
        """Lay the games out. Any copies of the vehicle in a swarm keep their own wiring."""
        world, self._stacking = self._world, self._world.stacking
        fleet = build_fleet([puppet, *map(world.program, range(1, len(world.bodies())))])
        state, own = world.arrays(), self._stacking.stacked
        self._first = (*state[:own], *fleet.bus[1:], fleet.code.held)
        self._arrays = [np.repeat(each[None], count, axis=0) for each in self._first]
        self.states = state._make([*self._arrays[:own], *state[own:]])
        self._buses, self._held = Bus(fleet.code.params, *self._arrays[own:-1]), self._arrays[-1]
        (held := self._held.view()).flags.writeable = False  # as the ordinary engine expects
        self._all = (self.states, fleet.code, held, self._buses, fleet.shares, np.zeros((0, 0)))
        self._each = [
            (
                state._make([*(each[at] for each in self._arrays[:own]), *state[own:]]),
                *code_and_bus_at(fleet.code, held, self._buses, at),
                fleet.shares,
                world.parts,
            )
            for at in range(count if count < FEW else 0)
        ]
        self._bodies, self._arenas = self._stacking.bodies(self.states), self.states.arena[:, 0]
        entry = self._stacking.advance_all
        if not self._each and not compiler.is_compiled(entry, world.parts):
            with reporter().bar("Compiling") as show:
                plan = compiler.EnginePlan(f"{world.name}, stacked", entry, world.parts, self._all)
                plan.load(lambda share: show(round(100 * share), 100))

    def restart(self, games: Integers, seeds: Integers) -> None:
        """Have these games play their tick 0 at the next `advance`."""
        for array, first in zip(self._arrays, self._first, strict=True):
            array[games] = first
        self._arenas["seed"][games], self._totals[games] = seeds, 0.0

    def drive(self, actions: Floats) -> None:
        """Give the motors these levels, in place of those that the last tick left."""
        signals, levels = self._buses.signals, np.zeros((len(actions), self._channels))
        self._held[:, self._driven] = signals[:, self._driven] = actions
        for signal, channel, _ in self._program.code.motors.tolist():
            levels[:, channel] += signals[:, signal]
        self._stacking.set_levels(self.states, levels)

    def advance(self) -> Floats:
        """Play one tick of every game, and return the rewards."""
        if self._each:
            self._weigh_engine()
            for arguments in self._each:
                self._stacking.advance_one(*arguments)
        else:
            compiler.fastest(self._stacking.advance_all, self._world.parts)(*self._all)
        totals = np.where(self._arenas["tick"] > 0, self._earnings(), 0.0)
        rewards: Floats = totals - self._totals
        self._totals = totals
        return rewards

    def _weigh_engine(self) -> None:
        self._steps += len(self._each)
        if self._steps >= self._next_weighing:
            self._next_weighing = 2 * self._steps
            engine_if_it_pays(self._scene, [self._program], self._steps)
            next_stretch(self._world, self._scene)  # it waits for an engine that is only loading

    def _earnings(self) -> Any:
        """Each game's rewards so far. A measure that is a mean earns a share on every tick."""
        if self._scene.measure:
            meters = self.states.meters[:, 0]
            is_mean = meters["kind"][0] <= FORMULA
            return meters["total"] / self.rules["tick_limit"] if is_mean else meters["value"]
        if WORLDS[self._scene.world].rated:
            return self._bodies["score"] - DEATH_COST * self._bodies["deaths"]
        return self._arenas["tick"]

    def observations(self) -> Floats:
        return self._buses.signals.take(self._sensed, axis=1)

    def ends(self) -> tuple[Table, Table]:
        """Whether each game is won or lost, and whether it is out of time."""
        decided = self._stacking.is_decided(self.states)
        return decided, ~decided & (self._arenas["tick"] >= self.rules["tick_limit"])

    def facts(self) -> dict[str, Table]:
        facts = {name: self._arenas[name].copy() for name in ("seed", "tick")}
        facts |= {
            name: self._bodies[name].copy() for name in ("score", "deaths", "x", "y", "heading")
        }
        return facts | (
            {"measure": self.states.meters["value"][:, 0].copy()} if self._scene.measure else {}
        )
