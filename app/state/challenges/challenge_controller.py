"""Opening challenges and examples on the bench."""

from braitenberg import resources
from braitenberg.app.state.challenges.progress import ChallengeProgress
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OpenVehicle, sheet_for
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.challenges.challenge import FIRST_SEED, Challenge
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import Become
from braitenberg.vehicles.edits.circuit_view import Within
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle


def example_of(type_: str) -> Vehicle:
    return read_vehicle(resources.FOLDER / "examples" / f"{CATALOGUE[type_].stem}{SUFFIX}")


def beginning_of(challenge: Challenge) -> Vehicle:
    return challenge.start or Vehicle(name=challenge.name, body=challenge.body)


def stage(sheet: OpenVehicle, challenge: Challenge, seed: int = FIRST_SEED) -> None:
    sheet.challenge, sheet.playback.staging = challenge, challenge.scene_for
    sheet.scene_name, sheet.scene_as_chosen = "challenge", challenge.scene_for(seed)
    sheet.playback.restart(seed)


def challenge_sheet(document: Document, challenge: Challenge) -> OpenVehicle:
    sheet = OpenVehicle(document, challenge.scene_for(FIRST_SEED))
    stage(sheet, challenge)
    return sheet


class ChallengeController:
    def __init__(self, bench: Workbench, preferences: Preferences) -> None:
        self._bench = bench
        self.progress = ChallengeProgress(preferences)

    def open(self, challenge: Challenge) -> None:
        """In its tab if it has one, or else from the last try."""
        sheet = next((each for each in self._bench.sheets if each.own_challenge == challenge), None)
        if sheet is None:
            vehicle = self.progress.last_try(challenge) or beginning_of(challenge)
            sheet = challenge_sheet(Document(vehicle), challenge)
        self._bench.show(sheet)

    def start_tutorial(self) -> None:
        """From its first step. What was there before is one Undo away."""
        self.open(next(iter(built_ins().values())))
        self.start_over()

    def following(self, challenge: Challenge) -> Challenge | None:
        known = list(built_ins().values())
        return known[known.index(challenge) + 1] if challenge in known[:-1] else None

    def start_over(self) -> None:
        if challenge := self._bench.sheet.challenge:
            self._become(beginning_of(challenge), "Start over")

    def recall_solution(self) -> None:
        challenge = self._bench.sheet.challenge
        if solution := challenge and self.progress.solution(challenge):
            self._become(solution, "Bring back my solution")

    def show_example(self, type_: str) -> None:
        example = example_of(type_)
        self._bench.show(self._bench.sheet_with(example) or sheet_for(Document(example)))

    def explain_selected(self) -> None:
        self.show_example(self._bench.vehicle.node_by_id[min(self._bench.selection)].type)

    def _become(self, vehicle: Vehicle, title: str) -> None:
        self._bench.apply(Within(None, Become(vehicle, title)))
        self._bench.play(lambda playback: playback.restart())
