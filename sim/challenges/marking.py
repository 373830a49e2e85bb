"""Playing answers to a challenge, and saying whether each passes, or by how much it fails."""

import os
from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import errors_in
from braitenberg.nodes.program.builder import lean_program
from braitenberg.nodes.program.program import Program
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.goals import GOALS, Course, bound_of
from braitenberg.sim.engine.world import STATUS
from braitenberg.sim.evaluation.entries import Entry, EntryList
from braitenberg.sim.evaluation.series import Batch, Cancelled
from braitenberg.sim.runs.headless import PLAIN_WORK, result_of, stretch_for, work_a_tick
from braitenberg.sim.runs.run import TRACE_CELLS
from braitenberg.sim.worlds.registry import create_world
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle

PATIENT_WORK = 4 * PLAIN_WORK
"""Up to so many node-ticks, marking does not wait for the engine to be compiled."""


class Try(NamedTuple):
    """One game: each goal's measure, and the tick at which it was lost, if it was."""

    measures: tuple[float, ...]
    lost_at: int | None


class Finding(NamedTuple):
    """How one goal went, in its worst game."""

    met: bool
    measure: float
    seed: int
    words: str


class Mark(NamedTuple):
    file: str
    vehicle: Vehicle | None
    """None if the file could not be read or run."""
    findings: tuple[Finding, ...] = ()
    faults: tuple[str, ...] = ()
    """What is wrong apart from the goals."""

    @property
    def passed(self) -> bool:
        return not self.reasons

    @property
    def reasons(self) -> list[str]:
        faults = (f"{fault[:1].upper()}{fault[1:]}." for fault in self.faults)
        return [*faults, *(each.words for each in self.findings if not each.met)]

    @property
    def telling(self) -> Finding | None:
        """The first goal that it misses, or else the first."""
        return min(self.findings, key=lambda each: each.met, default=None)

    @property
    def nodes(self) -> int | None:
        return node_count(self.vehicle) if self.vehicle else None


def play_course(
    challenge: Challenge, program: Program, seed: int, cancelled: Cancelled
) -> Course | None:
    scene, width = challenge.scene_for(seed), len(STATUS) + program.signal_count
    world = create_world(scene)
    world.reset(seed, [program])
    stretch = min(stretch_for(program, scene), challenge.ticks, TRACE_CELLS // width + 1)
    trace = np.empty((stretch, width))
    rows = [np.array([world.status()])]
    while not world.end:
        if cancelled():
            return None
        rows.append(trace[: world.step(len(trace), trace), : len(STATUS)].copy())
    return Course(result_of(scene, world, seed, world.events(only="death")), np.vstack(rows))


def play_try(challenge: Challenge, program: Program, seed: int, cancelled: Cancelled) -> Try | None:
    course = play_course(challenge, program, seed, cancelled)
    if course is None:
        return None
    measures = (float(GOALS[goal["kind"]].measure(course, goal)) for goal in challenge.goals)
    result = course.result
    return Try(tuple(measures), result.ticks if result.end == "lives_lost" else None)


def is_cut_short(goal: Params, game: Try) -> bool:
    until = goal.get("until")
    lasting = GOALS[goal["kind"]].lasting
    return lasting and game.lost_at is not None and (until is None or game.lost_at < until)


class Marking(Batch[Try]):
    def __init__(self, challenge: Challenge, field: EntryList) -> None:
        self.challenge, self.field = challenge, field
        self._rivals = sorted({goal["rival"] for goal in challenge.goals if "rival" in goal})
        programs = [lean_program(load_vehicle(name).graph()) for name in self._rivals]
        programs += [entry.program for entry in field.entries]
        super().__init__(
            programs,
            challenge.scene,
            challenge.games,
            lambda program, number, stop: play_try(challenge, program, FIRST_SEED + number, stop),
        )
        work = sum(work_a_tick(program, challenge.scene) for program in programs)
        self.needs_engine = work * challenge.games * challenge.ticks > PATIENT_WORK

    def marks(self) -> list[Mark]:
        """Of the answers whose games are all played, and of the files that could not play."""
        tries = [self.results(index) for index in range(len(self.programs))]
        rivals = dict(zip(self._rivals, tries, strict=False))
        marks = [
            self._mark(entry, own, rivals)
            for entry, own in zip(self.field.entries, tries[len(rivals) :], strict=True)
            if len(own) == self.games and all(len(each) == self.games for each in rivals.values())
        ]
        for error in (each for each in self.field.left_out if not os.path.isdir(each.source)):  # noqa: PTH112
            faults = tuple(map(str, errors_in(error.problems)))
            marks.append(Mark(error.source, self.field.unfit.get(error.source), faults=faults))
        return sorted(marks, key=lambda mark: mark.file.casefold())

    def _mark(
        self, entry: Entry, tries: Mapping[int, Try], rivals: Mapping[str, Mapping[int, Try]]
    ) -> Mark:
        findings = []
        for at, goal in enumerate(self.challenge.goals):
            kind = GOALS[goal["kind"]]
            if kind.pooled:
                findings.append(_against_rival(goal, at, tries, rivals[goal["rival"]]))
            else:
                findings.append(_in_every_game(goal, at, tries))
        faults = tuple(map(str, self.challenge.limits.breaches(entry.vehicle)))
        return Mark(entry.file, entry.vehicle, tuple(findings), faults)


def figure(value: float) -> str:
    if abs(value) >= 100 or value == round(value):
        return f"{value:,.0f}"
    return f"{round(value, 2):.3g}"


def _in_every_game(goal: Params, at: int, tries: Mapping[int, Try]) -> Finding:
    kind, bound, cut_short = GOALS[goal["kind"]], bound_of(goal), partial(is_cut_short, goal)

    def shortfall(each: Try) -> float:
        return float(bound - each.measures[at]) * (1 if kind.wants == "at least" else -1)

    number, worst = max(tries.items(), key=lambda pair: (cut_short(pair[1]), shortfall(pair[1])))
    failures = sum(cut_short(each) or shortfall(each) > 0 for each in tries.values())
    words = f"With seed {FIRST_SEED + number} it "
    if cut_short(worst) or (worst.lost_at is not None and goal["kind"] == "survive"):
        words += f"was destroyed at tick {worst.lost_at:,}"
    else:
        words += kind.outcome.format(figure(worst.measures[at]))
        if failures and kind.miss:
            words += f", which is {figure(shortfall(worst))} {kind.miss}"
    words += f" ({failures} of {len(tries)} games fail)." if failures and len(tries) > 1 else "."
    return Finding(not failures, worst.measures[at], FIRST_SEED + number, words)


def _against_rival(
    goal: Params, at: int, ours: Mapping[int, Try], theirs: Mapping[int, Try]
) -> Finding:
    own, rival = (fmean(each.measures[at] for each in side.values()) for side in (ours, theirs))
    number = min(ours, key=lambda number: ours[number].measures[at] - theirs[number].measures[at])
    gap = f": {figure(rival - own)} points short" if own < rival else ""
    words = f"It {GOALS[goal['kind']].outcome.format(figure(own))}, against {figure(rival)}{gap}."
    return Finding(own > rival, own, FIRST_SEED + number, words)
