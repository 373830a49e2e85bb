"""From the options of `evolve` to the settings of a run, new or resumed."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import ChallengeLike, as_challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evolution.checkpoint import load_checkpoint
from braitenberg.sim.evolution.fitness import FITNESS, Fitness, fitness_for
from braitenberg.sim.evolution.run import Evolution
from braitenberg.sim.evolution.settings import (
    GAMES,
    METHOD,
    POPULATION,
    SIZE_COST,
    EvolutionSettings,
    limited_to_challenge,
)
from braitenberg.sim.runs.arguments import (
    Names,
    SceneLike,
    VehicleLike,
    argument,
    as_limits,
    as_names,
    as_scene,
    checked,
    name_of,
    prepare,
    with_preset,
)
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.genetics.locks import Locks, locks_except
from braitenberg.vehicles.io.storage import errors_naming
from braitenberg.vehicles.model.limits import Limits
from braitenberg.vehicles.model.vehicle import Vehicle

EMPTY = "empty"


class EvolveOptions(NamedTuple):
    """The options that decide a run's settings, with `None` for one that was not given."""

    method: str | None
    fitness: str | None
    challenge: ChallengeLike | None
    scene: SceneLike | None
    rules: str | None
    seed: int | None
    population: int | None
    games: int | None
    lock: Names | None
    only: Names | None
    allow: Names | None
    ban: Names | None
    max_nodes: int | None
    size_cost: float | None


def resumed(source: VehicleLike, wishes: EvolveOptions, path: Path) -> Evolution:
    """The run in a checkpoint, if the options agree with it.

    An option that is left out is as it was, and one that is given must not have changed.
    """
    run = load_checkpoint(path)
    old = run.settings
    with errors_naming(name_of(source)):
        new = settings_from(source, wishes, old)
    for name, words in (("start", "vehicle"), ("fitness", "fitness, scene or rules")):
        if getattr(new, name) != getattr(old, name):
            raise InputError(f"this run has another {words}; give the same as before", str(path))
    if other := [name for name in vars(old) if getattr(new, name) != getattr(old, name)]:
        words = other[0].replace("_", " ")
        raise InputError(f"this run differs in its {words}; leave that option out", str(path))
    return run


def settings_from(
    source: VehicleLike, wishes: EvolveOptions, old: EvolutionSettings | None = None
) -> EvolutionSettings:
    start, fitness = start_and_fitness(source, wishes, old)
    given: dict[str, Any] = {
        each.name: checked(each, getattr(wishes, each.name))
        for each in (SEED, POPULATION, GAMES, SIZE_COST)
        if getattr(wishes, each.name) is not None
    }
    with argument("method"):
        if wishes.method is not None:
            given["method"] = METHOD.read(wishes.method)
        elif not start.wires and not old:
            given["method"] = "breed"
    if (wishes.allow, wishes.ban, wishes.max_nodes) != (None, None, None):
        given["limits"] = as_limits(wishes.allow, wishes.ban, wishes.max_nodes)
    if wishes.lock is not None or wishes.only is not None:
        with argument("lock"):
            (locks := Locks(as_names("lock", wishes.lock))).check(start)
        with argument("only"):
            others = (
                () if wishes.only is None else locks_except(start, as_names("only", wishes.only))
            )
        given["locks"] = Locks(locks.names + others)
    terms = old or EvolutionSettings(start=start, fitness=fitness, limits=Limits())
    return limited_to_challenge(replace(terms, start=start, fitness=fitness, **given))


def start_and_fitness(
    source: VehicleLike, wishes: EvolveOptions, old: EvolutionSettings | None = None
) -> tuple[Vehicle, Fitness]:
    """The vehicle to start from, and what it is judged by."""
    challenge: Challenge | None = None
    if wishes.challenge is not None:
        with argument("challenge"):
            if wishes.scene or wishes.rules or wishes.fitness not in (None, "challenge"):
                raise InputError("a challenge has its own scene, rules and fitness")
        challenge = as_challenge(wishes.challenge)
    as_before = old and not any((wishes.fitness, challenge, wishes.scene, wishes.rules))
    if isinstance(source, str) and keyword(source) == EMPTY and not os.path.lexists(source):
        given = challenge or (old.fitness if old else None)
        scene = as_scene(wishes.scene) or (given.scene if given else Scene())
        scene = with_preset(scene, wishes.rules)
        body = WORLDS[scene.world].body
        start = Vehicle(name=f"Empty {body}", body=body)
    else:
        start, _, scene = prepare(source, wishes.scene, wishes.rules)
    with argument("fitness"):
        kind = None if wishes.fitness is None else FITNESS.read(wishes.fitness)
        return start, old.fitness if old and as_before else fitness_for(kind, scene, challenge)
