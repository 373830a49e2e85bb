"""Playing answers to a challenge, and saying whether each passes, or by how much it fails."""

import hashlib
import os
import unicodedata
from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import NamedTuple

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import errors_in
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim.challenges.attempts import Attempt, is_cut_short, play_attempt
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.goals import GOALS, bound_of
from braitenberg.sim.evaluation.batch import Batch
from braitenberg.sim.evaluation.budget import budget_breaches
from braitenberg.sim.evaluation.entries import Entry, EntryList
from braitenberg.vehicles.gallery import load_vehicle
from braitenberg.vehicles.io.storage import encode
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle

NEAR_MISS = 0.8
"""The share of a goal that only equalling its rival earns."""


class GoalResult(NamedTuple):
    """How one goal went, in its worst game."""

    met: bool
    measure: float
    seed: int
    words: str
    share: float
    """Of its games that meet it; or against a rival that it does not beat, of that one's mean."""


class Mark(NamedTuple):
    """The verdict on one answer to a challenge."""

    file: str
    vehicle: Vehicle | None
    """None if the file could not be read or run."""
    goal_results: tuple[GoalResult, ...] = ()
    faults: tuple[str, ...] = ()
    """What is wrong apart from the goals."""

    @property
    def passed(self) -> bool:
        return not self.reasons

    @property
    def reasons(self) -> list[str]:
        """Why it fails, in sentences; none if it passes."""
        faults = (f"{fault[:1].upper()}{fault[1:]}." for fault in self.faults)
        return [*faults, *(each.words for each in self.goal_results if not each.met)]

    @property
    def headline_result(self) -> GoalResult | None:
        """The first goal that it misses, or else the first."""
        return min(self.goal_results, key=lambda each: each.met, default=None)

    @property
    def nodes(self) -> int | None:
        return node_count(self.vehicle) if self.vehicle else None


class Marking(Batch[Attempt]):
    """The batch of games that marks some answers to a challenge, and plays any rivals too.

    An answer that has parts which are not allowed, or is over the budget, fails without playing.
    """

    def __init__(
        self, challenge: Challenge, entry_list: EntryList, secret: str | None = None
    ) -> None:
        """With a `secret`, the games are on other seeds, which follow from that word."""
        self.challenge, self.field, self.secret = challenge, entry_list, secret
        self.first_seed = first = _secret_seed(secret) if secret else FIRST_SEED
        faults = [(entry, _faults_of(entry, challenge)) for entry in entry_list.entries]
        self._disqualified = [Mark(e.file, e.vehicle, faults=each) for e, each in faults if each]
        self._playing = [entry for entry, each in faults if not each]
        self._playing.sort(key=lambda entry: entry.program.work)
        rivals = {goal["rival"] for goal in challenge.goals if "rival" in goal}
        self._rivals = sorted(rivals) if self._playing else []
        programs = [build_pruned_program(load_vehicle(name).graph()) for name in self._rivals]
        programs += [entry.program for entry in self._playing]
        super().__init__(
            programs,
            challenge.with_meters(challenge.scene),
            challenge.games,
            lambda program, number, stop: play_attempt(challenge, program, first + number, stop),
        )

    @property
    def ticks(self) -> int:
        return self.challenge.ticks

    def game_at(self, turn: int) -> tuple[int, int]:
        """One answer is finished before the next, the quickest first, so a stop leaves marks."""
        index, number = divmod(turn, self.games)
        return number, index

    def marks(self) -> list[Mark]:
        """A mark for each answer whose games are all played, and each file that could not play."""
        attempts = [self.results(index) for index in range(len(self.programs))]
        rivals = dict(zip(self._rivals, attempts, strict=False))
        marks = self._disqualified + [
            self._mark(entry, own, rivals)
            for entry, own in zip(self._playing, attempts[len(rivals) :], strict=True)
            if len(own) == self.games and all(len(each) == self.games for each in rivals.values())
        ]
        folders = {each.source for each in self.field.found}
        for error in (
            e for e in self.field.left_out if not (e.source in folders or os.path.isdir(e.source))
        ):
            faults = tuple(map(str, errors_in(error.problems)))
            marks.append(Mark(error.source, self.field.unfit.get(error.source), faults=faults))
        return sorted(marks, key=lambda mark: mark.file.casefold())

    def _mark(
        self,
        entry: Entry,
        attempts: Mapping[int, Attempt],
        rivals: Mapping[str, Mapping[int, Attempt]],
    ) -> Mark:
        goal_results, attempts = [], self._by_seed(attempts)
        for at, goal in enumerate(self.challenge.goals):
            kind = GOALS[goal["kind"]]
            if kind.pooled:
                goal_results.append(
                    _against_rival(goal, at, attempts, self._by_seed(rivals[goal["rival"]]))
                )
            else:
                goal_results.append(_in_every_game(goal, at, attempts))
        return Mark(entry.file, entry.vehicle, tuple(goal_results))

    def _by_seed(self, attempts: Mapping[int, Attempt]) -> dict[int, Attempt]:
        return {self.first_seed + number: each for number, each in attempts.items()}


def _secret_seed(word: str) -> int:
    """A seed of nine digits. Letter case, and spaces round the word, make no difference."""
    text = unicodedata.normalize("NFC", word.strip().casefold())
    return 10**8 + int.from_bytes(hashlib.sha256(encode(text)).digest()) % (8 * 10**8)


def _faults_of(entry: Entry, challenge: Challenge) -> tuple[str, ...]:
    """What disqualifies an answer."""
    too_much = budget_breaches(entry.program, challenge.games * challenge.ticks)
    misfit = filter(None, [challenge.misfit(entry.vehicle)])
    return (*misfit, *map(str, challenge.limits.breaches(entry.vehicle)), *too_much)


def measure_text(value: float) -> str:
    if abs(value) >= 100 or value == round(value):
        return f"{value:,.0f}"
    return f"{round(value, 2 if abs(value) >= 1 else 3) or round(value, 4):.3g}"


def _in_every_game(goal: Params, at: int, attempts: Mapping[int, Attempt]) -> GoalResult:
    """The result of a goal that every game must meet."""
    kind, bound, cut_short = GOALS[goal["kind"]], bound_of(goal), partial(is_cut_short, goal)

    def shortfall(each: Attempt) -> float:
        return float(bound - each.measures[at]) * (1 if kind.wants == "at least" else -1)

    seed, worst = max(attempts.items(), key=lambda pair: (cut_short(pair[1]), shortfall(pair[1])))
    failures = sum(cut_short(each) or shortfall(each) > 0 for each in attempts.values())
    words = f"With seed {seed} it "
    if cut_short(worst) or (worst.lost_at is not None and kind.fails_if_lost):
        words += f"was destroyed at tick {worst.lost_at:,}"
    else:
        words += kind.outcome.format(measure_text(worst.measures[at]))
        if failures and kind.miss:
            words += f", which is {measure_text(shortfall(worst))} {kind.miss}"
    words += (
        f" ({failures} of {len(attempts)} games fail)." if failures and len(attempts) > 1 else "."
    )
    return GoalResult(not failures, worst.measures[at], seed, words, 1 - failures / len(attempts))


def _against_rival(
    goal: Params, at: int, ours: Mapping[int, Attempt], theirs: Mapping[int, Attempt]
) -> GoalResult:
    """The result of a goal whose mean must beat the rival's."""
    own, rival = (fmean(each.measures[at] for each in side.values()) for side in (ours, theirs))
    seed = min(ours, key=lambda seed: ours[seed].measures[at] - theirs[seed].measures[at])
    gap = f": {measure_text(rival - own)} points short" if own < rival else ""
    outcome = GOALS[goal["kind"]].outcome.format(measure_text(own))
    words = f"It {outcome}, against {measure_text(rival)}{gap}."
    share = 1.0 if own > rival else NEAR_MISS * own / rival if rival > 0 else 0.0
    return GoalResult(own > rival, own, seed, words, share)
