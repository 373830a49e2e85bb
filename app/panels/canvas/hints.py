"""What the pointer's shape, the status bar and a tooltip say about the thing under it."""

from PySide6.QtCore import Qt

from braitenberg.app.panels.canvas.drawing.picking import Hit
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.key_names import CTRL

IDLE = (
    "Drag a part onto the hull, or double-click to search. Drag from a port to wire it. "
    f"Right-drag pans, and with {CTRL} cuts wires."
)
HINTS = {
    "pin": "Drag the pin to move the sensor on the hull.",
    "port": "Drag to a card to wire it, or to empty canvas to add a part there.",
    "tag": "Drag to change the weight, or double-click to type it.",
    "card": "Drag to move; an unwired card can be dropped into a wire. Double-click renames, and "
    "right-click has more.",
    "wire": "Click for grips that bend it; drag to move an end; double-click for its weight.",
    "bend": "Drag to bend the wire here. Double-click a bend to take it out.",
    "note": "Drag to move, or double-click to write.",
    "field": "Click to select this sensor and get handles on its field.",
}
CURSORS = {
    "handle": Qt.CursorShape.OpenHandCursor,
    "bend": Qt.CursorShape.OpenHandCursor,
    "pin": Qt.CursorShape.SizeAllCursor,
    "port": Qt.CursorShape.CrossCursor,
    "tag": Qt.CursorShape.SizeHorCursor,
    "wire": Qt.CursorShape.PointingHandCursor,
}


def hint_for(state: StudioState, hit: Hit) -> str:
    if hit.jack and any((wire.target, "input") == hit.jack for wire in state.vehicle.wires):
        return "Drag to another input to move the wire that ends here, or to an output to add one."
    if hit.kind == "card" and state.vehicle.node_by_id[hit.id].is_circuit:
        return "Double-click to open this circuit; F2 renames it."
    if hit.kind == "handle":
        return f"Drag to change the sensor's {hit.parameter}."
    return HINTS.get(hit.kind, IDLE)


def cursor_for(hit: Hit) -> Qt.CursorShape:
    return CURSORS.get(hit.kind, Qt.CursorShape.ArrowCursor)


def tooltip_for(state: StudioState, hit: Hit) -> str:
    vehicle = state.vehicle
    if hit.jack and hit.jack.end.port:
        return vehicle.end_title(hit.jack.end)
    if hit.id in vehicle.wire_by_id:
        lines = [vehicle.wire_title(vehicle.wire_by_id[hit.id])]
    elif hit.kind == "card":
        node = vehicle.node_by_id[hit.id]
        lines = [node.title, node.part.help] if node.part else [node.title]
    else:
        return ""
    lines += [p.message for p in state.tab.problems if hit.id in (*p.nodes, *p.wires)]
    return "\n".join(lines)
