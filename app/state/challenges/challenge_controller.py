"""Opening challenges and examples, and how the answer on the canvas has been marked."""

from PySide6.QtCore import QObject, Signal

from braitenberg import resources
from braitenberg.app.state.challenges.progress import ChallengeProgress
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import challenge_tab, tab_for
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.parts.registry import CATALOGUE, built_in_parts
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.challenges.marking import Mark
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.edits.basic import ReplaceVehicle
from braitenberg.vehicles.edits.within_circuit import WithinCircuit
from braitenberg.vehicles.io.vehicle_file import SUFFIX, read_vehicle
from braitenberg.vehicles.model.vehicle import Vehicle


def has_example(type_: str) -> bool:
    """Whether a part comes with an example, as only the built-in ones do."""
    return type_ in built_in_parts()


def example_of(type_: str) -> Vehicle:
    """The small built-in vehicle that shows a part at work."""
    return read_vehicle(resources.FOLDER / "examples" / f"{CATALOGUE[type_].stem}{SUFFIX}")


def beginning_of(challenge: Challenge) -> Vehicle:
    """The vehicle that a pupil starts a challenge with."""
    return challenge.start or Vehicle(name=challenge.name, body=challenge.body)


class ChallengeController(QObject):
    """The challenge in the current tab: opening it, its mark, and the tutorial's next step."""

    mark_changed = Signal()
    instruction_changed = Signal()
    check_wanted = Signal()
    class_marking_wanted = Signal(object)
    """The challenge that a class's answers are to be marked against."""

    def __init__(
        self,
        documents: OpenDocuments,
        playback: PlaybackState,
        messages: Messages,
        preferences: Preferences,
    ) -> None:
        super().__init__(documents)
        self._documents, self._playback, self._messages = documents, playback, messages
        self.progress = ChallengeProgress(preferences)
        self.mark: Mark | None = None
        """Of the vehicle on the canvas, until it is edited."""
        self._marks: dict[str, tuple[Challenge, Vehicle, Mark]] = {}
        self.instruction = ""
        """The tutorial's next step, if the challenge is one of its lessons."""

    def open(self, challenge: Challenge) -> None:
        """Show a challenge: in its tab if it has one, or else from the last try."""
        tab = next((each for each in self._documents.tabs if each.own_challenge == challenge), None)
        if tab is None:
            vehicle = self.progress.last_try(challenge) or beginning_of(challenge)
            tab = challenge_tab(Document(vehicle), challenge)
        self._documents.show(tab)

    def leave(self) -> None:
        """Go on with the vehicle, without its challenge."""
        self._documents.current.leave_challenge()
        self._documents.show(self._documents.current)

    def start_tutorial(self) -> None:
        """Open the first lesson at its first step. What was there before is one Undo away."""
        self.open(next(iter(built_ins().values())))
        self.start_over()

    def following(self, challenge: Challenge) -> Challenge | None:
        """The built-in challenge that comes after this one."""
        known = list(built_ins().values())
        return known[known.index(challenge) + 1] if challenge in known[:-1] else None

    def start_over(self) -> None:
        if challenge := self._documents.current.challenge:
            self._become(beginning_of(challenge), "Start over")

    def recall_solution(self) -> None:
        challenge = self._documents.current.challenge
        if solution := challenge and self.progress.solution(challenge):
            self._become(solution, "Bring back my solution")

    def show_example(self, type_: str) -> None:
        example = example_of(type_)
        self._documents.show(self._documents.tab_with(example) or tab_for(Document(example)))

    def replay(self, seed: int) -> None:
        """Show one of the games that the current tab's challenge is checked in."""
        tab = self._documents.current
        if tab.challenge:
            tab.start_challenge(tab.challenge, seed, tab.is_guest)
            self._playback.play_ahead()

    def check(self) -> None:
        """Have the vehicle on the canvas marked."""
        self.check_wanted.emit()

    def mark_class(self, challenge: Challenge) -> None:
        self.class_marking_wanted.emit(challenge)

    def record_mark(self, challenge: Challenge, vehicle: Vehicle, mark: Mark) -> None:
        """Take the mark that a vehicle got, and remember the try if it is the user's own."""
        self.mark, tab = mark, self._documents.current
        self._marks[challenge.name] = challenge, vehicle, mark
        if not tab.is_guest:
            try:
                self.progress.note(challenge, vehicle, mark.passed)
            except InputError as error:
                self._messages.refuse(f"Your progress is not being remembered. {error}")
            else:
                tab.document.count_as_saved(vehicle)
        self.mark_changed.emit()

    def recall_mark(self) -> None:
        """Take up the mark that the current tab's vehicle got, if it is still as it was."""
        tab = self._documents.current
        last = self._marks.get(tab.challenge.name) if tab.challenge else None
        self.mark = last[2] if last and last[:2] == (tab.challenge, tab.document.vehicle) else None
        self.mark_changed.emit()

    def clear_mark(self) -> None:
        self.mark = None
        self.mark_changed.emit()

    def instruct(self, text: str) -> None:
        if text != self.instruction:
            self.instruction = text
            self.instruction_changed.emit()

    def _become(self, vehicle: Vehicle, title: str) -> None:
        self._documents.apply(WithinCircuit(None, ReplaceVehicle(vehicle, title)))
        self._playback.restart()
