"""Every edit to the current tab's scene, what is selected in it, and the tool in hand."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.scene_document import SceneDocument
from braitenberg.app.state.playback.playback_state import PlaybackState
from braitenberg.app.state.user.messages import Messages
from braitenberg.nodes.declare.parameters import Params
from braitenberg.sim.engine.thing_template import Section, ThingTemplate
from braitenberg.sim.engine.world import MultiVehicleWorld
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scene_editing.challenge_draft import NEW_TERMS, draft_from
from braitenberg.sim.scene_editing.draft import MEASURE, ItemId, SceneDraft
from braitenberg.sim.scene_editing.edits import SceneEdit
from braitenberg.sim.scene_editing.handles import moved
from braitenberg.sim.scene_editing.things import Thing

SLOW_KINDS = ("mark", "picture")
"""Painting the floor again takes too long for each move of a drag, so it waits for the end."""
LOCKED = "A challenge's scene is fixed. Learn → Make a challenge from this scene edits a copy."


class Tool(NamedTuple):
    """What the next click or stroke in the scene makes: a new thing, or points for an old one."""

    template: ThingTemplate
    key: str = ""
    """The key that a stroke gives its points to."""
    target: ItemId | None = None


class SceneEditor(QObject):
    """The editor of the current tab's scene. The game follows each edit."""

    changed = Signal()
    """The scene, or what is selected in it, has changed."""
    tool_changed = Signal()

    def __init__(
        self, documents: OpenDocuments, playback: PlaybackState, messages: Messages
    ) -> None:
        super().__init__(documents)
        self._documents, self._playback, self._messages = documents, playback, messages
        self.tool: Tool | None = None
        self.snaps = True
        self._things: dict[ItemId, Thing] = {}
        self._listed: tuple[object, int] = (None, 0)
        documents.interrupted.connect(self.discard_attempt)
        documents.opened.connect(self.put_down_tool)
        documents.opened.connect(self.changed)
        playback.changed.connect(self._follow_game)

    @property
    def document(self) -> SceneDocument:
        return self._documents.current.scene

    @property
    def draft(self) -> SceneDraft:
        return self.document.draft

    @property
    def is_locked(self) -> bool:
        return self._documents.current.challenge is not None

    @property
    def things(self) -> Mapping[ItemId, Thing]:
        """Everything in the scene, from the bottom up. A thing that is unchanged stays the same."""
        if not self._is_listed():
            self._listed, old = (self.draft, self._seed), self._things
            draft = edits.with_usual_objects(self.draft, self._seed)
            self._things = {
                id_: old[id_]
                if id_ in old and old[id_].item is item and old[id_].world is draft.world
                else Thing(draft.world, id_, item)
                for id_, item in draft.items.items()
            }
        return self._things

    @property
    def selected(self) -> list[Thing]:
        chosen = self.document.selected
        return [thing for id_, thing in self.things.items() if id_ in chosen] if chosen else []

    def select(self, ids: Iterable[ItemId]) -> None:
        if (wanted := frozenset(ids)) != self.document.selected:
            self._documents.finish_typing()
            self.document.select(wanted)
            self.changed.emit()

    def take_tool(self, tool: Tool | None) -> None:
        if tool != self.tool:
            self.tool = tool
            self.tool_changed.emit()

    def put_down_tool(self) -> None:
        self.take_tool(None)

    def toggle_snapping(self) -> None:
        self.snaps = not self.snaps
        self.tool_changed.emit()

    # Edits

    def apply(self, edit: SceneEdit, series: Hashable = None) -> bool:
        """Make an edit as one undo step, and return whether it was allowed."""
        return self._edit(lambda: self.document.apply(self._on_all_objects(edit), series))

    def attempt(self, edit: SceneEdit) -> bool:
        """Show an edit in place of the last attempt, as a drag does, until it is kept or not."""
        return self._edit(lambda: self.document.attempt(self._on_all_objects(edit)))

    def keep_attempt(self) -> None:
        if self.document.attempting:
            self._edit(self.document.keep)

    def discard_attempt(self) -> None:
        if self.document.attempting:
            self._edit(self.document.discard)

    def undo(self) -> None:
        self._edit(self.document.undo)

    def redo(self) -> None:
        self._edit(self.document.redo)

    def add(
        self, items: Sequence[tuple[Section, Params]], verb: str = "Add", trying: bool = False
    ) -> None:
        """Add some things and select them. If it is only `trying`, that is an attempt."""
        edit, ids = edits.add(self.settled, verb, items)
        if (self.attempt if trying else self.apply)(edit):
            self.select(ids)
            if MEASURE in ids and self.settled.scene.measure and trying:
                self._messages.note(
                    "A scene has one measure, so this takes the place of the old one."
                )

    def add_new(self, template: ThingTemplate, at: complex, trying: bool = False) -> None:
        self.add([(template.section, edits.new_item(self.settled, template, at))], trying=trying)

    def add_copies(self, things: Iterable[Thing], shift: complex, verb: str) -> None:
        self.add([(each.id.section, {**each.item, **moved(each, shift)}) for each in things], verb)

    def move_selected(self, shift: complex) -> None:
        self.apply(edits.set_keys("Move", {each: moved(each, shift) for each in self.selected}))

    def delete_selected(self, verb: str = "Delete") -> None:
        if self.selected and self.apply(edits.delete(self.selected, verb)):
            self.select(())

    def keep_nudges(self) -> None:
        """Have the scene start as it has been arranged by hand in this game.

        Where things do not keep their identities, that is as the game stands now.
        """
        world = self._playback.run.world
        now = edits.tidied(
            world.layout() if isinstance(world, MultiVehicleWorld) else world.as_scene()
        )
        arranged = partial(replace, starts=now.starts, objects=now.objects)
        if self.apply(edits.set_scene("Keep the nudges", arranged)):
            self._playback.restart()

    def begin_challenge(self) -> None:
        """Give the scene goals and a brief: new ones, or those of the challenge that it is in."""
        tab = self._documents.current
        if challenge := tab.challenge:
            tab.leave_challenge()
            tab.set_scene(challenge.scene, "challenge")
            tab.scene.restore(draft_from(challenge), dirty=False)
            self._documents.show(tab)
        elif self.draft.terms is None:
            self.apply(SceneEdit("Make a challenge", lambda draft: replace(draft, terms=NEW_TERMS)))
        self.select(())

    def end_challenge(self) -> None:
        self.apply(SceneEdit("Stop making a challenge", lambda draft: SceneDraft(draft.scene)))
        self._messages.note("The brief and the goals are gone. Undo brings them back.")

    def note_saved(self) -> None:
        self._documents.note_scene_change()
        self._playback.refresh()
        self.changed.emit()

    @property
    def settled(self) -> SceneDraft:
        """The draft without the edit that is being tried, and with all its objects listed."""
        return edits.with_usual_objects(self.document.settled, self._seed)

    @property
    def _seed(self) -> int:
        """That of the usual objects. It does not matter to a scene that lists its own."""
        return self._playback.run.seed if self.document.settled.scene.objects is None else 0

    def _is_listed(self) -> bool:
        return self._listed[0] is self.draft and self._listed[1] == self._seed

    def _on_all_objects(self, edit: SceneEdit) -> SceneEdit:
        """The edit as made with the usual objects listed. They stay so only if it changes them."""

        def change(draft: SceneDraft) -> SceneDraft:
            whole = edits.with_usual_objects(draft, self._seed)
            after = edit.apply(whole)
            if whole is not draft and after.scene.objects is whole.scene.objects:
                return replace(after, scene=replace(after.scene, objects=None))
            return after

        return SceneEdit(edit.name, change)

    def _edit(self, change: Callable[[], None]) -> bool:
        if self.is_locked:
            self._messages.refuse(LOCKED)
            return False
        document, count = self.document, len(self.things)
        if not self._messages.refusing_errors(change):
            return False
        if len(self.things) < count:  # the ids after one that has gone mean other things
            document.select(frozenset())
        is_slow = any(each.item.get("kind") in SLOW_KINDS for each in self.selected)
        if document.scene != self._playback.current.opening_scene and not (
            document.attempting and is_slow
        ):
            self._playback.follow_scene(document.scene, document.last_change)
        elif not document.attempting:
            self._playback.refresh()
        if not document.attempting:
            self._documents.note_scene_change()
        self.changed.emit()
        return True

    def _follow_game(self) -> None:
        """Tell of another scene, or the usual objects of another seed."""
        if not self._is_listed():
            self.changed.emit()
