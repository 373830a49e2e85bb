"""From a challenge to a draft that can be edited, and back."""

from collections.abc import Sequence
from dataclasses import replace

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import contradictions, read_goals
from braitenberg.sim.challenges.challenge_schema import CHALLENGE_SETTINGS
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scene_editing.draft import SceneDraft
from braitenberg.vehicles.io.schema import ObjectSchema
from braitenberg.vehicles.model.vehicle import Vehicle

NEW_TERMS: Params = {
    "name": "",
    "author": "",
    "brief": "",
    "hints": "",
    "from_vehicle": False,
    **{each.name: each.default for each in CHALLENGE_SETTINGS},
}
"""`hints` has one on each line. With `from_vehicle`, pupils begin from the one on the canvas."""


def draft_from(challenge: Challenge) -> SceneDraft:
    terms = {name: getattr(challenge, name, usual) for name, usual in NEW_TERMS.items()}
    terms |= {
        "hints": "\n".join(challenge.hints),
        "from_vehicle": bool(challenge.start and challenge.start.nodes),
    }
    return SceneDraft(challenge.scene, terms, challenge.goals)


def challenge_from(draft: SceneDraft, vehicle: Vehicle) -> Challenge:
    """The challenge that a draft describes. Raises `InputError` if that could not be played."""
    terms = draft.terms or NEW_TERMS
    if not draft.goals:
        raise InputError("a challenge needs a goal; drag one in from the palette")
    challenge = Challenge(
        name=terms["name"].strip() or "Untitled",
        author=terms["author"].strip(),
        brief=terms["brief"].strip(),
        hints=tuple(filter(None, map(str.strip, terms["hints"].splitlines()))),
        scene=replace(draft.scene, seed=None),
        goals=draft.goals,
        start=replace(vehicle, scene=None)
        if terms["from_vehicle"]
        else _bare(vehicle, terms["name"]),
        **{each.name: terms[each.name] for each in CHALLENGE_SETTINGS},
    )
    if problems := list(contradictions(challenge)):
        raise InputError(problems)
    return challenge


def draft_from_notes(scene: Scene, terms: object, goals: Sequence[object]) -> SceneDraft:
    """A draft whose terms and goals were kept as plain data. What is damaged is left out."""
    if not isinstance(terms, dict):
        return SceneDraft(scene)
    texts = {n: v for n, v in terms.items() if type(v) is type(NEW_TERMS.get(n)) in (str, bool)}
    settings = ObjectSchema(*CHALLENGE_SETTINGS).read(terms, "", [])
    known = {each.name: settings.get(each.name, each.default) for each in CHALLENGE_SETTINGS}
    return SceneDraft(scene, {**NEW_TERMS, **texts, **known}, read_goals(goals, []))


def _bare(vehicle: Vehicle, name: str) -> Vehicle | None:
    """The vehicle's body alone, unless that is its world's usual one."""
    if vehicle.chassis or vehicle.built_body.family:
        return Vehicle(name=name, body=vehicle.body, chassis=vehicle.chassis)
    return None
