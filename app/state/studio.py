"""The whole state of the window, which is all that a panel or a command is given."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from braitenberg.app.state.challenges.book_tour import BookTour
from braitenberg.app.state.challenges.challenge_controller import ChallengeController
from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.documents.scene_document import SceneDocument
from braitenberg.app.state.documents.selection import Selection
from braitenberg.app.state.evolution.simplification_controller import SimplificationController
from braitenberg.app.state.persistence.crash_recovery import CrashRecovery
from braitenberg.app.state.persistence.file_watcher import FileWatcher
from braitenberg.app.state.persistence.files import Files
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.scenes.scene_editor import SceneEditor
from braitenberg.app.state.scenes.scene_files import SceneFiles
from braitenberg.app.state.scopes.scopes_state import ScopesState
from braitenberg.app.state.user.messages import Messages
from braitenberg.app.state.user.preferences import Preferences
from braitenberg.app.state.user.prompts import Prompts
from braitenberg.app.state.views.appearance import Appearance
from braitenberg.app.state.views.canvas import CanvasState
from braitenberg.app.state.views.evaluation import EvaluationView
from braitenberg.app.state.views.game_view import GameView
from braitenberg.app.state.views.layout import Layout
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.model.vehicle import Vehicle

if TYPE_CHECKING:
    from braitenberg.app.state.evolution.evolution_controller import EvolutionController
    from braitenberg.sim.evolution.run import Evolution


class StudioState(QObject):
    """One object for each concern, each with signals of its own. This only holds them."""

    def __init__(self, parent: QObject | None, prompts: Prompts) -> None:
        super().__init__(parent)
        self.prompts = prompts
        self.preferences = preferences = Preferences()
        self.messages = messages = Messages(self)

        self.documents = documents = OpenDocuments(self, messages)
        self.selection = Selection(documents)
        self.playback = playback = PlaybackState(documents, messages)

        self.appearance = Appearance(documents, preferences)
        self.layout = Layout(self, preferences)
        self.canvas = CanvasState(self)
        self.game_view = GameView(self)
        self.evaluation = EvaluationView(self, preferences)
        self.scopes = ScopesState(documents)

        self.challenges = ChallengeController(documents, playback, messages, preferences)
        self.book = BookTour(documents, preferences)
        self.simplification = SimplificationController(documents, messages)

        self.scene = scene = SceneEditor(documents, playback, messages)
        self.scene_files = SceneFiles(documents, playback, scene, messages, prompts, preferences)
        self.files = Files(
            documents, playback, self.challenges, self.scene_files, messages, prompts, preferences
        )
        self.files.checkpoint_opened.connect(self._open_checkpoint)
        self.recovery = CrashRecovery(documents, messages, prompts)
        self.watcher = FileWatcher(documents, messages, prompts)

    @cached_property
    def evolution(self) -> "EvolutionController":
        """The window's run of evolution, loaded when first wanted to keep the launch quick."""
        from braitenberg.app.state.evolution.evolution_controller import EvolutionController

        return EvolutionController(
            self.documents, self.layout, self.messages, self.prompts, self.preferences
        )

    @property
    def tab(self) -> OpenVehicle:
        return self.documents.current

    @property
    def document(self) -> Document:
        return self.documents.current.document

    @property
    def vehicle(self) -> Vehicle:
        """The current vehicle as the canvas shows it: one level, with each circuit as a card."""
        return self.documents.current.view

    @property
    def whole_vehicle(self) -> Vehicle:
        """The current vehicle with all that is inside its circuits."""
        return self.documents.current.document.vehicle

    @property
    def edits_scene(self) -> bool:
        """Whether Undo, Delete and the like mean the scene, and not the vehicle."""
        return self.layout.workspace == "world"

    @property
    def history(self) -> Document | SceneDocument:
        """The document that Undo means."""
        return self.tab.scene if self.edits_scene else self.document

    def start(self) -> None:
        """Start the game's clock, and the timers that guard the user's files."""
        for timed in (self.playback, self.recovery, self.watcher):
            timed.start()

    def stop(self) -> None:
        """End all work in progress, once the user has saved or discarded everything."""
        self.playback.stop()
        if "evolution" in vars(self):
            self.evolution.shut_down()
        self.simplification.stop()
        self.recovery.finish()

    def _open_checkpoint(self, run: "Evolution") -> None:
        self.evolution.open_checkpoint(run)

    def shows_centimetres(self) -> bool:
        return bool(self.tab.scene.scene.rules.get("centimetres"))
