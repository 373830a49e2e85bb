"""Reading and writing `.challenge.json` files, and the built-in challenges."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from braitenberg import resources
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.parameters import Params, keyword
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import did_you_mean
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_schema import (
    CHALLENGE,
    CHALLENGE_SETTINGS,
    GOAL_SCHEMAS,
    KIND,
    MOST_GOALS,
)
from braitenberg.sim.challenges.goals import GOALS
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.runs.arguments import not_allowed
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.scenes.scene_file import scene_data, scene_from_data, scene_warnings
from braitenberg.sim.scenes.scene_schema import VERSION as SCENE_VERSION
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.gallery import gallery_entries
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.file_header import with_header
from braitenberg.vehicles.io.migrations import migrate
from braitenberg.vehicles.io.schema import ObjectSchema, found_in, lookup
from braitenberg.vehicles.io.storage import errors_naming, read_json, stem_of, write_json
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle
from braitenberg.vehicles.io.versions import with_least_header

SUFFIX = ".challenge.json"
SIDES = {"x": "width", "y": "height"}


def built_in_challenges() -> dict[str, Path]:
    """The file of each built-in challenge by its name, in the order in which they are best taken.

    Their files are numbered, and their names not.
    """
    paths = sorted((resources.FOLDER / "challenges").iterdir())
    return {stem_of(path).partition("-")[2]: path for path in paths}


def load_challenge(name_or_path: str | os.PathLike[str]) -> Challenge:
    """Read a challenge from a file, or a built-in one by its name. Raises `InputError`."""
    path, built_in = Path(name_or_path), built_in_challenges()
    if not os.path.isfile(path):
        path = built_in.get(keyword(str(path)), path)
    if not os.path.lexists(path):
        hint = did_you_mean(str(path), built_in) or "; `braitenberg challenge` lists them"
        raise InputError(f"there is no such file or built-in challenge{hint}", str(path))
    with errors_naming(path):
        return challenge_from_data(read_json(path), stem_of(path))


ChallengeLike: TypeAlias = Challenge | str | os.PathLike[str]


def as_challenge(challenge: ChallengeLike) -> Challenge:
    """The challenge that an argument means. Its warnings are reported."""
    if isinstance(challenge, Challenge):
        return challenge
    if not isinstance(challenge, str | os.PathLike):
        raise not_allowed("challenge", challenge, "a challenge's file or built-in name")
    loaded = load_challenge(challenge)
    reporter().problems(os.fspath(challenge), challenge_warnings(loaded))
    return loaded


@cache
def built_ins() -> dict[str, Challenge]:
    """Every built-in challenge by its name, read once."""
    return {name: load_challenge(path) for name, path in built_in_challenges().items()}


def new_goal(kind: str, **values: Any) -> Params:
    """A goal of this kind, with the default for each value that is not given."""
    return {"kind": kind, **{each.name: each.default for each in GOALS[kind].parameters}, **values}


@contextmanager
def _collecting_problems(problems: list[Problem], place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems += [found_in(place, each) for each in error.problems]


def read_goals(items: Iterable[Any], problems: list[Problem]) -> tuple[Params, ...]:
    """The goals that a file lists, with their defaults. Faults are added to `problems`."""
    goals = []
    for number, item in enumerate(items, 1):
        schema = GOAL_SCHEMAS.get(str(keyword(lookup(item, "kind"))), ObjectSchema(KIND))
        if "kind" in (goal := schema.read(item, f"goal {number}", problems)):
            goals.append({**new_goal(goal["kind"]), **goal})
    return tuple(goals)


def challenge_from_data(data: Any, default_name: str = "Untitled") -> Challenge:
    """The challenge that a file's data describes. Raises `InputError` with every fault found."""
    data = migrate(data, "challenge")
    problems: list[Problem] = []
    values = CHALLENGE.read(data, "", problems)
    if not 1 <= len(values.get("goals", [None])) <= MOST_GOALS:
        raise InputError(f'"goals" must list from 1 to {MOST_GOALS} goals')
    goals = read_goals(values.get("goals", ()), problems)
    scene = start = None
    if "scene" in values:
        with _collecting_problems(problems, "scene"):
            scene = scene_from_data(with_header(values["scene"], "scene", SCENE_VERSION))
    if values.get("start") is not None:
        with _collecting_problems(problems, "start"):
            start = embedded_vehicle(values["start"])
    if problems or scene is None:
        raise InputError(problems)
    plain = (
        *CHALLENGE_SETTINGS,
        *(CHALLENGE.parameters[key] for key in ("author", "brief", "hints")),
    )
    challenge = Challenge(
        name=values.get("name", default_name),
        scene=scene,
        start=start,
        goals=goals,
        extra=CHALLENGE.extra(values),
        **{each.name: values.get(each.name, each.default) for each in plain},
    )
    if problems := list(contradictions(challenge)):
        raise InputError(problems)
    return challenge


def contradictions(challenge: Challenge) -> Iterator[Problem]:
    """The errors of a challenge whose keys are each allowed, but do not fit together."""
    body = challenge.body
    for number, goal in enumerate(challenge.goals, 1):
        first, last = goal.get("from", 0), goal.get("until")
        end = challenge.ticks if last is None else min(last, challenge.ticks)
        if first > end:
            limit = "the game's end" if end == challenge.ticks else '"until"'
            yield Problem(f'"from" {first:,} is after {limit}, {end:,}; lower it', f"goal {number}")
        needs_table = goal["kind"] in MEASURES and MEASURES[goal["kind"]].needs_table
        if needs_table and challenge.scene.world != "tabletop":
            yield Problem("this can be measured only on the tabletop", f"goal {number}")
        if "rival" in goal and body_family(gallery_entries()[goal["rival"]].body) != body_family(
            body
        ):
            yield Problem(f"the rival must be a {body}, as the scene is for one", f"goal {number}")
    if challenge.start and challenge.start.body != body:
        yield Problem(f"this is a {challenge.start.body}, but the scene is for a {body}", "start")
    allowed = (part for part in CATALOGUE.values() if challenge.allows(part.type))
    if not any(part.is_motor and part.fits(body) for part in allowed):
        yield Problem(f"no motor of a {body} is allowed, so nothing could be done", 'key "parts"')


def challenge_warnings(challenge: Challenge) -> Iterator[Problem]:
    """What is odd about a challenge but does not stop it from being played."""
    rules = WORLDS[challenge.scene.world].rules_of(challenge.scene)
    yield from CHALLENGE.warnings(challenge.extra, "")
    for number, goal in enumerate(challenge.goals, 1):
        yield from GOAL_SCHEMAS[goal["kind"]].warnings(goal, f"goal {number}")
        beyond = max(abs(goal.get(axis, 0)) - rules[side] / 2 for axis, side in SIDES.items())
        if beyond > goal.get("radius", 0):
            yield Problem("this place is outside the scene", f"goal {number}", "warning")
    for problem in scene_warnings(challenge.scene):
        yield found_in("scene", problem)


def challenge_data(challenge: Challenge) -> dict[str, Any]:
    keys = (
        "name",
        "author",
        "brief",
        *(each.name for each in CHALLENGE_SETTINGS),
        "goals",
        "hints",
    )
    data = {
        **{key: getattr(challenge, key) for key in keys},
        "scene": scene_data(challenge.scene),
        "start": challenge.start and vehicle_data(challenge.start),
        **challenge.extra,
    }
    return with_least_header("challenge", data)


def challenge_text(challenge: Challenge) -> str:
    spread = ("goals", "hints", "scene", "starts", "objects", "start", "nodes", "wires")
    return json_text.dump(challenge_data(challenge), spread)


def save_challenge(challenge: Challenge, path: Path) -> None:
    write_json(path, challenge_text(challenge))
