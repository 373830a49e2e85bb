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
from braitenberg.app.panels.viewport.table_actions import ask_for_settings, offer_additions, turn_to
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.worlds.registry import WORLDS

NEAREST, FOLLOWING_ZOOM = 12.0, 2.5
SLOP = 3
DELETING = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_X)


class Viewport(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.poser, self.annotations = PoseTool(bench), Annotations(bench)
        self.zoom, self._centre = 1.0, QPointF()
        self.following = self.trailing = False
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
        for signal in (bench.frame, bench.selection_changed, bench.spotlight_changed):
            signal.connect(self.update)
        bench.interrupted.connect(self._let_go)
        bench.opened.connect(self._unchoose)

    def sizeHint(self) -> QSize:
        return QSize(544, 306)

    def toggle_follow(self) -> None:
        self.following = not self.following
        self.zoom = max(self.zoom, FOLLOWING_ZOOM) if self.following else 1.0
        self.update()

    def toggle_trail(self) -> None:
        self.trailing = not self.trailing
        self.update()

    def to_pixels(self) -> QTransform:
        """From the world, with y down. The view never leaves the arena more than it must."""
        run, box = self._bench.playback.run, QRectF(self.rect())
        if self.following and self._drag is None:
            x, y, *_ = run.world.status()
            self._centre = QPointF(x, -y)
        arena, scale = arena_box(run), fitted(run, box, self.zoom).m11()
        across = max(0.0, (arena.width() - box.width() / scale) / 2)
        down = max(0.0, (arena.height() - box.height() / scale) / 2)
        x, y = self._centre.x(), self._centre.y()
        self._centre = QPointF(min(max(x, -across), across), min(max(y, -down), down))
        return fitted(run, box, self.zoom, self._centre)

    def paintEvent(self, event: QPaintEvent) -> None:
        bench, playback, box = self._bench, self._bench.playback, QRectF(self.rect())
        to_pixels = self.to_pixels()
        moment = GameFrame(
            playback.run,
            bench.readout,
            bench.spotlight.ids if bench.spotlight else bench.selection,
            playback.rival.run if playback.rival else None,
            bench.spotlight.things if bench.spotlight else None,
            self.trailing,
        )
        with QPainter(self) as painter:
            moment.paint(painter, box, to_pixels)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_pixels)
            self.annotations.paint(painter, to_pixels.m11())
            if not playback.playing or self.poser.crowd:
                self.poser.paint(painter, to_pixels.m11())
            painter.resetTransform()
            if playback.result and not (playback.staging and playback.playing):
                next_ = (
                    "The next game is about to start"
                    if playback.playing
                    else "Play starts the next game"
                )
                moment.paint_result(painter, box, next_)
            inquest = self.annotations.inquest()
            paint_caption(
                painter, box, self.annotations.captions(), bool(inquest and inquest.death.y < 0)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._held_view = event.position(), self.to_pixels()
        self._dragged = False
        point, scale = self._in_world(event.position()), self._held_view.m11()
        if event.button() == Qt.MouseButton.RightButton:
            self.poser.hold_still()
            self.poser.chosen = self.poser.pick(point, scale)
            self.menu.popup(event.globalPosition().toPoint())
            return
        pose = (
            self.poser.grip(point, scale) if event.button() == Qt.MouseButton.LeftButton else None
        )
        if pose:
            self.poser.hold_still()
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
        if clicked and self.poser.chosen is not None:
            turn_to(self._bench, self.poser.chosen)

    def wheelEvent(self, event: QWheelEvent) -> None:
        fixed = self.to_pixels().inverted()[0].map(event.position())
        zoom = min(max(self.zoom * math.pow(1.2, event.angleDelta().y() / 120), 1.0), NEAREST)
        self._centre, self.zoom = fixed + (self._centre - fixed) * (self.zoom / zoom), zoom
        self.update()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        """While the game has the keyboard, Delete means the chosen thing and never a card."""
        if isinstance(event, QKeyEvent) and event.key() in DELETING and not event.modifiers():
            if event.type() == QEvent.Type.KeyPress:
                self.poser.delete()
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

    def _let_go(self) -> None:
        self._drag = None
        self.update()

    def _unchoose(self) -> None:
        self.poser.chosen = None

    def _fill_menu(self, menu: LiveMenu) -> None:
        point, scale = self._in_world(self._pressed), self._held_view.m11()
        add = partial(self.poser.add, point=point, scale=scale)
        if self.poser.crowd:
            offer_additions(menu, self._bench, add)
            if self.poser.chosen is not None:
                menu.offer("Settings…", partial(ask_for_settings, self, self._bench, self.poser))
        else:
            for kind in WORLDS[self._bench.playback.scene.world].objects:
                menu.offer(f"Add a {kind.replace('_', ' ')}", partial(add, {"kind": kind}))
        if self.poser.chosen is not None and self.poser.chosen >= 0:
            menu.offer("Delete", self.poser.delete)
        menu.addSeparator()
        menu.offer("Follow the vehicle", partial(self._toggle, self.toggle_follow), self.following)
        menu.offer("Show its trail", partial(self._toggle, self.toggle_trail), self.trailing)

    def _toggle(self, toggle: Callable[[], None]) -> None:
        toggle()
        self._bench.played()
