"""A show: all that one player needs, for a vehicle or for a challenge.

`resources/web/types.js` describes this data, key by key.
"""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.graph.elements import Node
from braitenberg.nodes.parts.registry import parts_for
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.challenge_file import challenge_text
from braitenberg.sim.challenges.goals import GOALS, bound_of, task_text
from braitenberg.sim.engine.measures import meter_for
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.evaluation.rating import yardstick_of
from braitenberg.sim.exports.web.baked_board import baked_board
from braitenberg.sim.exports.web.baked_game import Baker, portable_world
from braitenberg.sim.exports.web.engine_script import check_translatable
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.sim.worlds.registry import usual_scene
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import encode
from braitenberg.vehicles.model.ids import FreshIds
from braitenberg.vehicles.model.vehicle import Vehicle

SPARES, SPARES_OF_ALL = 4, 2
"""How many of each part lie ready: if a challenge names its parts, and if it allows all."""
NEEDS_THE_STUDIO = ("circuit", "blackboard", "formula")
"""These do nothing of use until they have been filled in."""


def vehicle_show(baker: Baker, vehicle: Vehicle, scene: Scene, seed: int) -> dict[str, Any]:
    portable_world(scene)
    if scene != usual_scene(vehicle.body) or vehicle.scene is not None:
        vehicle = replace(vehicle, scene=scene_data(scene))
    board, program = baked_board(baker, vehicle)
    title, _, decimals = yardstick_of(scene)
    measure = [{"kind": "near", **meter_for(scene.measure)}] if scene.measure else []
    return {
        "title": vehicle.name,
        "author": vehicle.author,
        "text": vehicle.description,
        "board": board,
        "seed": seed,
        "games": [baker.game(scene, program, seed)],
        "scene": None if vehicle.scene else scene_data(scene),
        "measure": [title, decimals],
        "circles": _circles(measure),
    }


def challenge_show(baker: Baker, challenge: Challenge) -> dict[str, Any]:
    portable_world(challenge.scene)
    start = replace(challenge.start or Vehicle(body=challenge.body), scene=None)
    board, program = baked_board(baker, start, list(_spares(challenge, start)))
    games = []
    for seed in range(FIRST_SEED, FIRST_SEED + challenge.games):
        games.append(baker.game(challenge.with_meters(challenge.scene_for(seed)), program, seed))
        if games[-1].get("births", {}).get("until", challenge.ticks) < challenge.ticks:
            raise InputError(
                "its table has more births than a web page can hold; make its games shorter"
            )
    return {
        "title": challenge.name,
        "author": challenge.author,
        "text": challenge.brief,
        "board": board,
        "seed": FIRST_SEED,
        "games": games,
        "circles": _circles(challenge.goals),
        "puzzle": {
            "key": hashlib.sha256(encode(challenge_text(challenge))).hexdigest()[:16],
            "goals": [_goal(baker, goal) for goal in challenge.goals],
            "par": challenge.par,
            "allowed": challenge.parts,
            "hints": [base64.b64encode(encode(hint)).decode() for hint in challenge.hints],
        },
    }


def _circles(goals: Iterable[Params]) -> list[dict[str, Any]]:
    return [
        {"x": g["x"], "y": g["y"], "radius": g.get("radius"), "colour": GOALS[g["kind"]].circle}
        for g in goals
        if "x" in g
    ]


def _spares(challenge: Challenge, start: Vehicle) -> Iterator[Node]:
    """Nodes of each allowed part, with its defaults. A motor that is there already needs none."""
    ids, present = FreshIds(start.ids), {node.type for node in start.nodes}
    counts = {}
    for part in parts_for(challenge.body):
        if challenge.allows(part.type) and part.type not in NEEDS_THE_STUDIO:
            with suppress(*[InputError] * (challenge.parts is None)):
                check_translatable(part.type)
                usual = SPARES_OF_ALL if challenge.parts is None else SPARES
                counts[part] = int(part.type not in present) if part.is_motor else usual
    for turn in range(SPARES):  # so that the first of each get the first colours
        for part in (part for part, count in counts.items() if turn < count):
            yield Node(ids.claim(part.stem), part.type, part.defaults)


def _goal(baker: Baker, goal: Params) -> dict[str, Any]:
    kind = GOALS[goal["kind"]]
    rival = kind.pooled and build_pruned_program(load_vehicle(goal["rival"]).graph())
    return {
        "task": task_text(goal),
        "fields": None if isinstance(kind.measure, int) else kind.measure,
        "bound": 0 if kind.pooled else bound_of(goal),
        "sign": 1 if kind.wants == "at least" else -1,
        "outcome": kind.outcome,
        "miss": kind.miss,
        "lasting": kind.lasting,
        "until": goal.get("until"),
        "failsIfLost": kind.fails_if_lost,
        "rival": baker.program(rival) if rival else None,
    }


def parts_left_off(challenge: Challenge) -> Iterator[Problem]:
    """A warning for each part that a challenge names, and that its page has no spare of."""
    started = {node.type for node in challenge.start.nodes} if challenge.start else set()
    for type_ in sorted(set(challenge.parts or ()) & {"blackboard", "formula"} - started):
        message = f"a {type_} can be written only in the studio, so the page offers none"
        yield Problem(message, severity="warning")
