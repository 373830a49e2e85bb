"""The viewport widget: what it draws over the game, and where the mouse goes."""

import math
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from braitenberg.app import theme
from braitenberg.app.painting.game_frame import arena_box, frame_on_show, paint_caption
from braitenberg.app.panels.viewport import hints
from braitenberg.app.panels.viewport.annotations import Annotations
from braitenberg.app.panels.viewport.camera import GameCamera
from braitenberg.app.panels.viewport.overlay import GameOverlay
from braitenberg.app.panels.viewport.pose_tool import PoseTool
from braitenberg.app.panels.viewport.scene_marks import paint_scene_marks, point_of
from braitenberg.app.panels.viewport.scene_tool import Drag, Pointer, SceneTool
from braitenberg.app.panels.viewport.table_actions import offer_nudges, watch_cart
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.scene_editing.handles import GRID, snapped

SLOP, EDITING_MARGIN = 3, 14
Key, Button = Qt.Key, Qt.MouseButton
DELETING = (Key.Key_Delete, Key.Key_Backspace, Key.Key_X)
ARROWS = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Up: 1j, Key.Key_Down: -1j}


class Viewport(QWidget):
    """The panel in which the game is watched and nudged, and its scene is edited."""

    menu_wanted = Signal(QPoint)
    """For the scene's own commands."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.camera, self.annotations = GameCamera(), Annotations(state)
        self.pose_tool, self.scene_tool = PoseTool(state), SceneTool(state)
        self._drag: Drag | None = None
        self._pressed, self._held_view = QPointF(), QTransform()
        self._dragged = self._nudging = False
        self.menu = LiveMenu("Game", self, self._fill_menu)
        self.overlay = GameOverlay(self, state)
        self.setAccessibleName("Game")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 135)
        self.installEventFilter(self)
        for signal in (
            state.playback.frame,
            state.selection.changed,
            state.selection.spotlight_changed,
            state.game_view.changed,
            state.scene.changed,
        ):
            signal.connect(self.update)
        state.scene.tool_changed.connect(self._on_tool)
        state.game_view.following_changed.connect(self._on_following)
        state.game_view.zoom_wanted.connect(self.camera.zoom_by)
        state.game_view.zoom_wanted.connect(self._let_go)
        state.documents.interrupted.connect(self._let_go)
        self._arena = QRectF()
        state.documents.opened.connect(self._unchoose)
        state.documents.opened.connect(self._fit_other_arena)

    @property
    def edits_scene(self) -> bool:
        """Whether a drag changes how the scene starts, and not only this game."""
        state = self._state
        is_free = not (state.game_view.nudging or state.scene.is_locked)
        return state.edits_scene and is_free and not state.layout.game_fills_screen

    def sizeHint(self) -> QSize:
        return QSize(752, 423)

    def to_pixels(self) -> QTransform:
        """The transform from the world, with y down, to the widget."""
        state = self._state
        margin = EDITING_MARGIN * (state.edits_scene and not state.layout.game_fills_screen)
        box = QRectF(self.rect().adjusted(margin, margin, -margin, -margin))
        return self.camera.to_pixels(
            state.playback.run, box, state.game_view.following and not self._drag
        )

    def world_at(self, pixel: QPointF) -> complex:
        point = (self._held_view if self._drag else self.to_pixels()).inverted()[0].map(pixel)
        return complex(point.x(), -point.y())

    def carry(self, template: ThingTemplate, event: QMouseEvent) -> None:
        """Follow a drag that began in the palette, up to and including its release."""
        state, pointer = self._state, self._pointer(event)
        is_inside = self.rect().contains(self.mapFromGlobal(event.globalPosition()).toPoint())
        is_dropped = event.type() == QEvent.Type.MouseButtonRelease
        self._stop_nudging()
        if not is_inside:
            state.scene.discard_attempt()
        elif template.item.get("kind") != "picture":
            self.scene_tool.place(template, pointer)
        elif is_dropped:
            state.scene_files.add_picture(at=snapped(pointer.at, True))
        if is_dropped:
            state.scene.keep_attempt()
            state.scene.put_down_tool()
            self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        playback, box, to_pixels = (
            self._state.playback.current,
            QRectF(self.rect()),
            self.to_pixels(),
        )
        frame, scale = frame_on_show(self._state), to_pixels.m11()
        with QPainter(self) as painter:
            frame.paint(painter, box, to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_pixels)
            self.annotations.paint(painter, scale)
            if self.edits_scene:
                paint_scene_marks(painter, self._state.scene, self.scene_tool, scale)
            elif not playback.playing or self.pose_tool.crowd:
                self.pose_tool.paint(painter, scale)
            painter.resetTransform()
            if playback.result and not (
                playback.playing and (playback.scene_for_seed or self.edits_scene)
            ):
                soon = "The next game is about to start"
                frame.paint_result(
                    painter, box, soon if playback.playing else "Play starts the next game"
                )
            analysis, captions = self.annotations.death_analysis(), self.annotations.captions()
            if (self._nudging and self._dragged) or (
                self._state.edits_scene and self._state.game_view.nudging
            ):
                painter.setPen(theme.pen("flame", 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(box)
            corner = to_pixels.mapRect(frame.arena) & box
            paint_caption(painter, corner, captions, bool(analysis and analysis.death.y < 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._state.documents.settle()
        self._pressed, self._held_view, self._dragged = event.position(), self.to_pixels(), False
        pointer, button = self._pointer(event), event.button()
        self._drag = Drag(partial(self._pan, self.camera.centre + point_of(pointer.at)))
        if button == Button.RightButton:
            self._drag = self._drag._replace(
                end=partial(self._ask, pointer, event.globalPosition())
            )
        elif button == Button.LeftButton and not pointer.held & Qt.KeyboardModifier.AltModifier:
            self._drag = (
                self.scene_tool.begin(pointer)
                if self.edits_scene
                else self._nudge(pointer) or self._drag
            )
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event)
        self._state.game_view.set_pointer(pointer.at)
        if self._drag:
            self._dragged |= (event.position() - self._pressed).manhattanLength() > SLOP
            if self._dragged:
                self._drag.move(pointer)
        elif self.edits_scene:
            thing = None if self._state.scene.tool else self.scene_tool.thing_at(pointer)
            self.scene_tool.hovered = thing.id if thing else None
            self._hint(*hints.for_scene(self._state, self.scene_tool.handle_at(pointer), thing))
        else:
            self._hint(hints.NUDGING, Qt.CursorShape.ArrowCursor)
        if self._drag or self.edits_scene:
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, dragged = self._drag, self._dragged
        self._let_go()
        if drag:
            drag.end(dragged)

    def leaveEvent(self, event: QEvent) -> None:
        self.scene_tool.hovered = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        fixed = point_of(self.world_at(event.position()))
        self.camera.zoom_by(math.pow(1.2, event.angleDelta().y() / 120), fixed)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, way = self._state.scene, ARROWS.get(Key(event.key()))
        if event.key() == Key.Key_Escape and self._state.layout.game_fills_screen:
            self._state.layout.toggle_game_filling()
        elif event.key() == Key.Key_Escape and (self._drag or scene.tool):
            self._state.documents.interrupt()
            scene.put_down_tool()
        elif event.key() == Key.Key_Escape and self.edits_scene:
            scene.select(())
        elif way and self.edits_scene and scene.selected:
            is_far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            scene.move_selected(way * (GRID if is_far else 1))
        else:
            event.ignore()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        """Zoom on a pinch, and have Delete mean the nudged thing while this has the keyboard."""
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._state.game_view.zoom_by(1 + event.value())
            return True
        is_deleting = (
            isinstance(event, QKeyEvent) and event.key() in DELETING and not event.modifiers()
        )
        if is_deleting and not self.edits_scene:
            if event.type() == QEvent.Type.KeyPress:
                self.pose_tool.delete()
            event.accept()
            return True
        return False

    def _pointer(self, event: QMouseEvent) -> Pointer:
        at = self.world_at(self.mapFromGlobal(event.globalPosition()))
        return Pointer(at, self.to_pixels().m11(), event.modifiers())

    def _hint(self, text: str, cursor: Qt.CursorShape) -> None:
        self.setCursor(cursor)
        self._state.messages.hint(text)

    def _nudge(self, start: Pointer) -> Drag | None:
        """The drag that moves or aims a thing in this game alone, if it starts on one."""
        if (pose := self.pose_tool.grip(point_of(start.at), start.scale)) is None:
            return None
        self.pose_tool.hold_still()
        self._nudging = True

        def end(dragged: bool) -> None:
            if not dragged and self.pose_tool.chosen is not None:
                watch_cart(self._state, self.pose_tool.chosen)

        return Drag(lambda pointer: pose(point_of(pointer.at)), end)

    def _pan(self, anchor: QPointF, pointer: Pointer) -> None:
        self.camera.centre = anchor - point_of(pointer.at)

    def _ask(self, pointer: Pointer, where: QPointF, dragged: bool) -> None:
        """Open a menu, unless the right button was for panning."""
        if dragged:
            return
        if self.edits_scene:
            thing, scene = self.scene_tool.thing_at(pointer), self._state.scene
            if not (thing and thing.id in scene.document.selected):
                scene.select([thing.id] if thing else [])
            self.menu_wanted.emit(where.toPoint())
        else:
            self.pose_tool.hold_still()
            self.pose_tool.chosen = self.pose_tool.pick(point_of(pointer.at), pointer.scale)
            self.menu.popup(where.toPoint())

    def _on_following(self) -> None:
        self.camera.follow(self._state.game_view.following)

    def _stop_nudging(self) -> None:
        if self._state.game_view.nudging:
            self._state.game_view.set_nudging(False)
            self._state.messages.note("A thing from the palette changes how the scene starts.")

    def _fit_other_arena(self) -> None:
        before, self._arena = self._arena, arena_box(self._state.playback.run)
        if before != self._arena:
            self._state.game_view.fit()

    def _on_tool(self) -> None:
        if self._state.scene.tool:
            self._stop_nudging()
            self.setFocus()
        if self.edits_scene:
            self._hint(*hints.for_scene(self._state, None, None))

    def _let_go(self) -> None:
        self._drag, self._nudging = None, False
        self.scene_tool.clear()
        self.update()

    def _unchoose(self) -> None:
        self.pose_tool.chosen = self.scene_tool.hovered = None

    def _fill_menu(self, menu: LiveMenu) -> None:
        point, scale = self._held_view.inverted()[0].map(self._pressed), self._held_view.m11()
        offer_nudges(
            menu, self._state, self.pose_tool, partial(self.pose_tool.add, point=point, scale=scale)
        )
