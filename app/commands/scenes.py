"""Commands on the things in the scene, which the Edit menu means in the World workspace."""

from PySide6.QtWidgets import QApplication

from braitenberg.app.state.studio import StudioState
from braitenberg.nodes.declare.problems import InputError, errors_in
from braitenberg.sim.scene_editing import clipboard, edits
from braitenberg.sim.scene_editing.draft import OWN_START, ItemId
from braitenberg.sim.scene_editing.handles import snapped
from braitenberg.sim.scene_editing.things import Thing

CASCADE = 30 - 30j


def copyable(state: StudioState) -> list[Thing]:
    return [thing for thing in state.scene.selected if thing.id.section in ("start", "object")]


def copy(state: StudioState) -> None:
    things = copyable(state)
    QApplication.clipboard().setText(clipboard.text_of(state.scene.draft, things))
    state.messages.note(f"Copied {edits.named(things)}")


def cut(state: StudioState) -> None:
    copy(state)
    state.scene.delete_selected("Cut")


def paste(state: StudioState) -> None:
    """Add the things that the clipboard holds: at the pointer, or else beside where they were."""
    draft, pointer = state.scene.draft, state.game_view.pointer
    try:
        items = clipboard.items_in(QApplication.clipboard().text(), draft)
    except InputError as error:
        state.messages.refuse(f"Cannot paste: {errors_in(error.problems)[0]}")
        return
    if things := [Thing(draft.world, ItemId(section, 1), item) for section, item in items]:
        middle = sum(thing.centre for thing in things) / len(things)
        shift = CASCADE if pointer is None else snapped(pointer - middle, state.scene.snaps)
        state.game_view.set_pointer(None)
        state.scene.add_copies(things, shift or CASCADE, "Paste")


def duplicate(state: StudioState) -> None:
    things = [thing for thing in state.scene.selected if thing.id.section != "measure"]
    if things:
        state.scene.add_copies(things, CASCADE, "Duplicate")


def make_challenge(state: StudioState) -> None:
    state.layout.switch_workspace("world")
    state.scene.begin_challenge()


def select_all(state: StudioState) -> None:
    """All but your own vehicle, which could not be deleted with the rest."""
    state.scene.select(state.scene.things.keys() - {OWN_START})
