"""What the status bar says, and what the pointer looks like, over the game."""

from PySide6.QtCore import Qt

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL
from braitenberg.sim.scene_editing.handles import Handle
from braitenberg.sim.scene_editing.things import Thing

Cursor = Qt.CursorShape
NUDGING = "A drag nudges only this game, not its scene. Right-click adds, and the wheel zooms."
EDITING = (
    "Drag a thing in from the palette, or drag a box to select. Whatever moves starts at its "
    "dashed outline. Right-drag pans."
)


def for_scene(state: StudioState, handle: Handle | None, thing: Thing | None) -> tuple[str, Cursor]:
    if (tool := state.scene.tool) and tool.key:
        return (
            "Hold the button down, and draw. End where you began for a loop. Esc stops.",
            Cursor.CrossCursor,
        )
    if tool:
        return (
            f"Click to place a {tool.template.title.lower()}; with Shift, several.",
            Cursor.CrossCursor,
        )
    snapping = f"{CTRL} turns snapping {'off' if state.scene.snaps else 'on'}."
    if handle:
        return f"Drag to {handle.verb.lower()} it. {snapping}", Cursor.PointingHandCursor
    if thing:
        return (
            f"{thing.title}: drag to change where it starts. Shift-click adds. {snapping}",
            Cursor.SizeAllCursor,
        )
    return EDITING, Cursor.ArrowCursor
