"""The drags that edit the scene: placing, drawing, selecting, moving, and pulling a handle.

Places are complex numbers with y up, and `scale` is screen pixels to each px of the world.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt

from braitenberg.app.state.scenes.scene_editor import Tool
from braitenberg.app.state.studio import StudioState
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scene_editing.draft import ItemId
from braitenberg.sim.scene_editing.handles import Handle, handles_of, moved, snapped
from braitenberg.sim.scene_editing.things import Thing, box_of

GRIP, STUB, SHORTEST_STROKE = 7.0, 22.0, 14.0
"""In screen pixels."""
MOST_GUIDES = 200
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class Pointer(NamedTuple):
    """Where the mouse is in the world, and which keys are held."""

    at: complex
    scale: float
    held: Qt.KeyboardModifier


class Drag(NamedTuple):
    """What a drag does as the mouse moves, and at its end. That is told whether it moved at all."""

    move: Callable[[Pointer], object]
    end: Callable[[bool], object] = lambda dragged: None


class SceneTool:
    """The maker of drags on the scene, with what they show while they last."""

    def __init__(self, state: StudioState) -> None:
        self._state, self._editor = state, state.scene
        self.hovered: ItemId | None = None
        self.stroke: list[complex] = []
        self.box: tuple[complex, complex] | None = None
        self.guides: tuple[float | None, float | None] = (None, None)
        """The x and the y of other things that a move has lined up with."""

    def handles(self, scale: float) -> list[Handle]:
        selected = self._editor.selected
        return list(handles_of(selected[0], STUB / scale)) if len(selected) == 1 else []

    def handle_at(self, pointer: Pointer) -> Handle | None:
        """The handle under the pointer. The middle of a small thing is left for moving it."""
        near = min(self.handles(pointer.scale), key=lambda h: abs(h.at - pointer.at), default=None)
        if near is None:
            return None
        gap, to_middle = (
            abs(near.at - pointer.at),
            abs(self._editor.selected[0].centre - pointer.at),
        )
        return near if gap <= GRIP / pointer.scale and gap < to_middle else None

    def thing_at(self, pointer: Pointer) -> Thing | None:
        """The smallest thing under the pointer, so that none can be buried."""
        slop, at = GRIP / pointer.scale, pointer.at
        near = [
            (gap > 0, thing.radius, -number, thing)
            for number, thing in enumerate(self._editor.things.values())
            if thing.has_place and abs(at - thing.centre) <= thing.extent + slop
            if (gap := thing.gap_to(at)) <= slop
        ]
        return min(near, key=lambda each: each[:3])[3] if near else None

    def begin(self, pointer: Pointer) -> Drag:
        """The drag that a press of the left button starts."""
        if tool := self._editor.tool:
            return self._drawing(tool, pointer) if tool.key else self._stamping(tool, pointer)
        if handle := self.handle_at(pointer):
            return self._pulling(handle)
        if thing := self.thing_at(pointer):
            return self._moving(thing, pointer)
        return self._boxing(pointer)

    def place(self, template: ThingTemplate, pointer: Pointer) -> None:
        """Try a new thing at the pointer."""
        self._editor.add_new(template, snapped(pointer.at, self._snaps(pointer)), trying=True)

    def clear(self) -> None:
        self.stroke, self.box, self.guides = [], None, (None, None)

    def _snaps(self, pointer: Pointer) -> bool:
        return self._editor.snaps != bool(pointer.held & CONTROL)

    def _keep(self, dragged: bool) -> None:
        self._editor.keep_attempt()

    def _stamping(self, tool: Tool, start: Pointer) -> Drag:
        self.place(tool.template, start)
        if not start.held & SHIFT:
            self._editor.put_down_tool()
        return Drag(lambda pointer: self.place(tool.template, pointer), self._keep)

    def _drawing(self, tool: Tool, start: Pointer) -> Drag:
        editor, stroke = self._editor, [start.at]
        self.stroke = stroke

        def end(dragged: bool) -> None:
            low, high = box_of(stroke)
            if abs(high - low) * start.scale < SHORTEST_STROKE:
                self._state.messages.note("Hold the button down, and draw.")
                return
            editor.put_down_tool()
            if tool.target and (thing := editor.things.get(tool.target)):
                keys = edits.stroke_keys(thing, tool.key, stroke)
                editor.apply(edits.set_keys("Draw the line of", {thing: keys}))
            else:
                blank = Thing(editor.draft.world, ItemId("object", 0), tool.template.item)
                item = {**blank.item, **edits.stroke_keys(blank, tool.key, stroke)}
                editor.add([("object", item)], "Draw")

        return Drag(lambda pointer: stroke.append(pointer.at), end)

    def _pulling(self, handle: Handle) -> Drag:
        [thing] = self._editor.selected

        def move(pointer: Pointer) -> None:
            keys = handle.drag(pointer.at, self._snaps(pointer))
            self._editor.attempt(edits.set_keys(handle.verb, {thing: keys}))

        return Drag(move, self._keep)

    def _moving(self, held: Thing, start: Pointer) -> Drag:
        editor, before = self._editor, self._editor.document.selected
        adds = bool(start.held & SHIFT)
        if held.id not in before:
            editor.select(before | {held.id} if adds else {held.id})
        things = [thing for thing in editor.selected if thing.has_place]
        others = [t.centre for t in editor.things.values() if t.has_place and t not in things]

        def move(pointer: Pointer) -> None:
            to = held.centre + pointer.at - start.at
            shift = self._lined_up(to, others[:MOST_GUIDES], pointer) - held.centre
            editor.attempt(edits.set_keys("Move", {thing: moved(thing, shift) for thing in things}))

        def end(dragged: bool) -> None:
            editor.keep_attempt()
            if not dragged and held.id in before:
                editor.select(before - {held.id} if adds else {held.id})

        return Drag(move, end)

    def _lined_up(self, to: complex, others: list[complex], pointer: Pointer) -> complex:
        """A place, snapped to the centre of another thing or else to the grid."""
        snaps = self._snaps(pointer)
        reach, usual = GRIP / pointer.scale / 2 if snaps else -1.0, snapped(to, snaps)
        x = next((each.real for each in others if abs(each.real - to.real) <= reach), None)
        y = next((each.imag for each in others if abs(each.imag - to.imag) <= reach), None)
        self.guides = x, y
        return complex(usual.real if x is None else x, usual.imag if y is None else y)

    def _boxing(self, start: Pointer) -> Drag:
        editor = self._editor
        before = editor.document.selected if start.held & SHIFT else frozenset()
        editor.select(before)

        def move(pointer: Pointer) -> None:
            self.box = low, high = box_of([start.at, pointer.at])
            inside = (
                thing.id
                for thing in editor.things.values()
                if thing.has_place
                and all(
                    low.real <= at.real <= high.real and low.imag <= at.imag <= high.imag
                    for at in (thing.corners if thing.trace else [thing.centre])
                )
            )
            editor.select(before.union(inside))

        return Drag(move)
