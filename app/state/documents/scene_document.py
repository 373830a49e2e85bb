"""The scene of one tab, with its own undo history, and where it is saved."""

from dataclasses import replace
from pathlib import Path

from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scene_editing.draft import ItemId, SceneDraft
from braitenberg.vehicles.io.storage import file_stamp
from braitenberg.vehicles.undo_history import UndoHistory

OWN_SCENE = "own scene"
"""The name of one that is kept in the vehicle's file."""


class SceneDocument(UndoHistory[SceneDraft]):
    """A scene that is being edited. With no file, it is saved in the vehicle once it is changed."""

    def __init__(self, scene: Scene, name: str = "", path: Path | None = None) -> None:
        super().__init__(SceneDraft(scene))
        self.name = name
        """Empty for the usual game."""
        self.path, self.stamp = path, file_stamp(path)
        self.challenge_path: Path | None = None
        self.saved: SceneDraft | None = self.draft
        self.selected: frozenset[ItemId] = frozenset()

    @property
    def draft(self) -> SceneDraft:
        return self._value

    @property
    def scene(self) -> Scene:
        return self._value.scene

    @property
    def is_kept(self) -> bool:
        """Whether it belongs to a file: its own, or the vehicle's."""
        return self.path is not None or self.name == OWN_SCENE

    @property
    def dirty(self) -> bool:
        """Whether closing it would lose anything.

        Trying another preset in the usual game does not.
        """
        draft, saved = self.settled, self.saved
        if draft is saved or saved is None or self.is_kept:
            return draft != saved
        return _without_preset(draft) != _without_preset(saved)

    def note_saved(self, name: str, path: Path | None) -> None:
        self.name, self.path, self.stamp, self.saved = name, path, file_stamp(path), self.draft
        self._end_series()

    def move_into_vehicle(self) -> None:
        self.name, self.path, self.saved = OWN_SCENE, None, None

    def note_challenge_saved(self, path: Path) -> None:
        """From now on the scene belongs to the challenge, and not to the file that it came from."""
        self.challenge_path, self.saved = path, self.draft
        self.name, self.path = "challenge", None

    def restore(self, draft: SceneDraft, dirty: bool) -> None:
        """Take up a draft from elsewhere, with no history."""
        self._value, self.saved = draft, None if dirty else draft

    def select(self, ids: frozenset[ItemId]) -> None:
        self.selected = ids


def _without_preset(draft: SceneDraft) -> SceneDraft:
    return replace(draft, scene=draft.scene.with_preset(""))
