"""What the studio remembers of each challenge: the hints opened, the last try and the best."""

import hashlib
from dataclasses import replace
from pathlib import Path

import platformdirs

from braitenberg.app.state.user.preferences import Preferences
from braitenberg.nodes.declare.problems import InputError
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import challenge_text
from braitenberg.vehicles.io.storage import encode, make_folder
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle, save_vehicle
from braitenberg.vehicles.model.limits import node_count
from braitenberg.vehicles.model.vehicle import Vehicle


class ChallengeProgress:
    """The user's record in every challenge, kept in their own folders."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._folder = platformdirs.user_state_path("braitenberg-studio") / "challenges"

    def hints_opened(self, challenge: Challenge) -> int:
        return min(
            len(self._preferences.words(f"hints/{progress_key(challenge)}")), len(challenge.hints)
        )

    def open_hint(self, challenge: Challenge) -> None:
        opened = ["open"] * (self.hints_opened(challenge) + 1)
        self._preferences.put(f"hints/{progress_key(challenge)}", opened)

    def solution(self, challenge: Challenge) -> Vehicle | None:
        """The smallest vehicle that has passed."""
        return self._read(challenge, "solution")

    def last_try(self, challenge: Challenge) -> Vehicle | None:
        return self._read(challenge, "try")

    def note(self, challenge: Challenge, vehicle: Vehicle, passed: bool) -> None:
        """Keep a try, and a solution if it is the smallest. Raises `InputError` if it cannot."""
        make_folder(self._folder)
        save_vehicle(vehicle, self._path(challenge, "try"))
        best = self.solution(challenge)
        if passed and (best is None or node_count(vehicle) <= node_count(best)):
            save_vehicle(vehicle, self._path(challenge, "solution"))

    def _path(self, challenge: Challenge, kind: str) -> Path:
        return self._folder / f"{progress_key(challenge)}-{kind}{SUFFIX}"

    def _read(self, challenge: Challenge, kind: str) -> Vehicle | None:
        try:
            vehicle = read_vehicle(self._path(challenge, kind))
        except InputError:
            return None
        return vehicle if vehicle.body == challenge.body else None


def progress_key(challenge: Challenge) -> str:
    """The name that a challenge's progress is kept under.

    It outlasts a move of the file, and a change to the brief, the hints or the par.
    """
    identity = challenge_text(replace(challenge, brief="", hints=(), par=None))
    return hashlib.sha256(encode(identity)).hexdigest()[:16]
