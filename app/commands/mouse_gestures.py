"""What the mouse can do, for the sheet of shortcuts and the manual."""

from braitenberg.app.theme.key_names import ALT, CTRL

GESTURES = {
    "Add a part by search": "Double-click, or let go of a wire on empty canvas",
    "Mount a sensor": "Drop it on the hull, or drag its pin",
    "Aim, widen or lengthen a sensor": "Select it and drag its disc, diamonds or square",
    "Wire": "Drag from a port to a card, in either direction",
    "Move a wire's end": "Drag the wire, or pull it out of its input",
    "Insert a part into a wire": "Drop an unwired part on the wire",
    "Change a part's kind": "Drop a sensor on a sensor, or a motor on a motor",
    "Bend a wire": "Select it and drag its hollow grip; double-click a bend to take it out",
    "Cut wires": f"{CTRL} and right-drag across them",
    "Change a weight": "Drag its tag, or double-click the wire",
    "Rename": "Double-click the card",
    "Open a circuit": "Double-click its card; Esc leaves it",
    "Use a vehicle as an instinct": "Drop it on the canvas, from the palette or a folder",
    "Select several": "Drag a box, or Shift-click",
    "Pan": f"Right-, middle- or {ALT}-drag, or two fingers",
    "Zoom": "The wheel, or pinch",
    "Cancel a drag": "Esc",
    "Go back in time": "Drag in the scopes or on the slider under the game",
    "Zoom time": f"{CTRL} and the wheel in the scopes; Shift and the wheel pans it",
    "Reorder, overlay or plot lanes": "Drag its name between two, onto a name, or onto a curve",
    "Resize a lane": "Drag its lower edge, among the names",
    "Set a breakpoint": "Right-click a lane, then drag the level",
    "Add to the scene": "In World, drag a tile in; or click the tile, and then the scene",
    "Draw a track or a patch": "In World, click its tile, and drag in the scene",
    "Size, turn or aim a thing": f"In World, select it and drag a handle; {CTRL} reverses snapping",
    "Nudge this game alone": "Elsewhere, drag things in the game; right-click adds and deletes",
    "Put another cart on the canvas": "Click it on the table",
}
