"""The viewport widget: its camera, what it draws over the game, and where the mouse goes."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from braitenberg.app.painting.game_frame import GameFrame, arena_box, fitted, paint_caption
from braitenberg.app.panels.viewport.annotations import Annotations
from braitenberg.app.panels.viewport.pose_tool import PoseTool
from braitenberg.app.panels.viewport.table_actions import (
    ask_for_settings,
    offer_additions,
    watch_cart,
)
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.worlds.registry import WORLDS

NEAREST, FOLLOWING_ZOOM = 12.0, 2.5
SLOP = 3
DELETING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_X)


class Viewport(QWidget):
    """The panel in which the game is watched, and posed by hand."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.pose_tool, self.annotations = PoseTool(state), Annotations(state)
        self.zoom, self._centre = 1.0, QPointF()
        self._drag: Callable[[QPointF], None] | None = None
        self._pressed, self._held_view = QPointF(), QTransform()
        self._dragged = False
        self.menu = LiveMenu("Game", self, self._fill_menu)
        self.setAccessibleName("Game")
        self.setStatusTip("Drag anything, or its arrow. Right-click adds; the wheel zooms.")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(240, 135)
        self.installEventFilter(self)
        for signal in (
            state.playback.frame,
            state.selection.changed,
            state.selection.spotlight_changed,
            state.game_view.trail_changed,
        ):
            signal.connect(self.update)
        state.game_view.following_changed.connect(self._on_following)
        state.documents.interrupted.connect(self._let_go)
        state.documents.opened.connect(self._unchoose)

    def sizeHint(self) -> QSize:
        return QSize(544, 306)

    def to_pixels(self) -> QTransform:
        """The transform from the world to the widget.

        From the world, with y down. The view never leaves the arena more than it must.
        """
        run, box = self._state.playback.run, QRectF(self.rect())
        if self._state.game_view.following and self._drag is None:
            x, y, *_ = run.world.status()
            self._centre = QPointF(x, -y)
        arena, scale = arena_box(run), fitted(run, box, self.zoom).m11()
        across = max(0.0, (arena.width() - box.width() / scale) / 2)
        down = max(0.0, (arena.height() - box.height() / scale) / 2)
        x, y = self._centre.x(), self._centre.y()
        self._centre = QPointF(min(max(x, -across), across), min(max(y, -down), down))
        return fitted(run, box, self.zoom, self._centre)

    def paintEvent(self, event: QPaintEvent) -> None:
        state, playback, box = self._state, self._state.playback.current, QRectF(self.rect())
        to_pixels = self.to_pixels()
        frame = GameFrame(
            playback.run,
            state.playback.readout,
            state.selection.spotlight.ids if state.selection.spotlight else state.selection.ids,
            playback.comparison.run if playback.comparison else None,
            state.selection.spotlight.things if state.selection.spotlight else None,
            state.game_view.trail_shown,
        )
        with QPainter(self) as painter:
            frame.paint(painter, box, to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_pixels)
            self.annotations.paint(painter, to_pixels.m11())
            if not playback.playing or self.pose_tool.crowd:
                self.pose_tool.paint(painter, to_pixels.m11())
            painter.resetTransform()
            if playback.result and not (playback.scene_for_seed and playback.playing):
                next_ = (
                    "The next game is about to start"
                    if playback.playing
                    else "Play starts the next game"
                )
                frame.paint_result(painter, box, next_)
            analysis = self.annotations.death_analysis()
            paint_caption(
                painter, box, self.annotations.captions(), bool(analysis and analysis.death.y < 0)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._held_view = event.position(), self.to_pixels()
        self._dragged = False
        point, scale = self._in_world(event.position()), self._held_view.m11()
        if event.button() == Qt.MouseButton.RightButton:
            self.pose_tool.hold_still()
            self.pose_tool.chosen = self.pose_tool.pick(point, scale)
            self.menu.popup(event.globalPosition().toPoint())
            return
        pose = (
            self.pose_tool.grip(point, scale)
            if event.button() == Qt.MouseButton.LeftButton
            else None
        )
        if pose:
            self.pose_tool.hold_still()
        self._drag = pose or partial(self._pan, self._centre + point)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and self._has_moved(event):
            self._dragged = True
            self._drag(self._in_world(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        clicked = left and self._drag and not self._has_moved(event)
        self._let_go()
        if clicked and self.pose_tool.chosen is not None:
            watch_cart(self._state, self.pose_tool.chosen)

    def wheelEvent(self, event: QWheelEvent) -> None:
        fixed = self.to_pixels().inverted()[0].map(event.position())
        zoom = min(max(self.zoom * math.pow(1.2, event.angleDelta().y() / 120), 1.0), NEAREST)
        self._centre, self.zoom = fixed + (self._centre - fixed) * (self.zoom / zoom), zoom
        self.update()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        """Have Delete mean the chosen thing, and never a card, while this has the keyboard."""
        if isinstance(event, QKeyEvent) and event.key() in DELETING and not event.modifiers():
            if event.type() == QEvent.Type.KeyPress:
                self.pose_tool.delete()
            event.accept()
            return True
        return False

    def _has_moved(self, event: QMouseEvent) -> bool:
        return self._dragged or (event.position() - self._pressed).manhattanLength() > SLOP

    def _in_world(self, position: QPointF) -> QPointF:
        return self._held_view.inverted()[0].map(position)

    def _pan(self, anchor: QPointF, point: QPointF) -> None:
        self._centre = anchor - point
        self.update()

    def _on_following(self) -> None:
        self.zoom = max(self.zoom, FOLLOWING_ZOOM) if self._state.game_view.following else 1.0
        self.update()

    def _let_go(self) -> None:
        self._drag = None
        self.update()

    def _unchoose(self) -> None:
        self.pose_tool.chosen = None

    def _fill_menu(self, menu: LiveMenu) -> None:
        point, scale = self._in_world(self._pressed), self._held_view.m11()
        add = partial(self.pose_tool.add, point=point, scale=scale)
        if self.pose_tool.crowd:
            offer_additions(menu, self._state, add)
            if self.pose_tool.chosen is not None:
                menu.offer(
                    "Settings…", partial(ask_for_settings, self, self._state, self.pose_tool)
                )
        else:
            for kind in WORLDS[self._state.playback.current.scene.world].objects:
                menu.offer(f"Add a {kind.replace('_', ' ')}", partial(add, {"kind": kind}))
        if self.pose_tool.chosen is not None and self.pose_tool.chosen >= 0:
            menu.offer("Delete", self.pose_tool.delete)
        menu.addSeparator()
        view = self._state.game_view
        menu.offer("Follow the vehicle", view.toggle_follow, view.following)
        menu.offer("Show its trail", view.toggle_trail, view.trail_shown)
