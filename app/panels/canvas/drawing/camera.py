"""A view of a schematic that pans without bounds and zooms about the pointer."""

import math
import sys

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QInputDevice,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing.schematic import Schematic

FARTHEST, NEAREST = 0.02, 4.0
PLAIN_BELOW, WORDLESS_BELOW = 0.42, 0.2
"""Zooms under which cards are plain: on a crowded canvas, and on any."""
LARGE_PRINT_BELOW = 0.62
"""Under this zoom, a card's title would be less than 8 pixels high."""
ZOOM_A_NOTCH = 1.18
GRID = 24.0
FIT_MARGIN = 14
WORLD = QRectF(-2e6, -2e6, 4e6, 4e6)
WORKING_AREA = QRectF(-330, -270, 660, 520)
"""Always in a fitted view, so that a small vehicle has room to grow."""


def is_two_finger_scroll(event: QWheelEvent) -> bool:
    """Whether a trackpad sent this, which each system shows in its own way."""
    if event.phase() != Qt.ScrollPhase.NoScrollPhase or event.angleDelta().x():
        return True
    if sys.platform == "win32":
        return event.angleDelta().y() % 120 != 0
    return sys.platform != "darwin" and event.deviceType() == QInputDevice.DeviceType.TouchPad


class CameraView(QGraphicsView):
    """A view of a schematic, with its centre and zoom, over a grid of dots."""

    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.schematic = Schematic(self)
        self.schematic.setSceneRect(WORLD)
        self.setScene(self.schematic)
        self.centre, self.zoom = QPointF(), 1.0
        self.fitted = True
        """Until the user pans or zooms, a change of size fits the vehicle again."""
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMinimumHeight(60)
        self.viewport().installEventFilter(self)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window

    def to_scene(self, position: QPointF | QPoint) -> QPointF:
        return self.viewportTransform().inverted()[0].map(QPointF(position))

    def seen(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def look(self, centre: QPointF, zoom: float, fitted: bool = False) -> None:
        self.centre, self.zoom, self.fitted = centre, min(max(zoom, FARTHEST), NEAREST), fitted
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))
        self.centerOn(centre)
        self.resetCachedContent()
        crowded = self.schematic.crowded
        self.schematic.set_large_print(self.zoom < LARGE_PRINT_BELOW and not crowded)
        self.schematic.set_plain(self.zoom < (PLAIN_BELOW if crowded else WORDLESS_BELOW))
        self.zoomed.emit()

    def pan(self, pixels: QPointF) -> None:
        self.look(self.centre - pixels / self.zoom, self.zoom)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        fixed = self.centre if about is None else self.to_scene(about)
        zoom = min(max(self.zoom * factor, FARTHEST), NEAREST)
        self.look(fixed + (self.centre - fixed) * (self.zoom / zoom), zoom)

    def fit(self) -> None:
        self.frame_box(self.schematic.extent() | WORKING_AREA, fitted=True)

    def frame_box(self, box: QRectF, fitted: bool = False) -> None:
        room = self.viewport().rect().adjusted(FIT_MARGIN, FIT_MARGIN, -FIT_MARGIN, -FIT_MARGIN)
        zoom = min(1.0, room.width() / box.width(), room.height() / box.height())
        self.look(box.center(), zoom, fitted)

    def bring_into_view(self, box: QRectF) -> None:
        """Show a box: pan no further than it takes, and zoom out only if need be."""
        seen = self.seen()
        if box.isNull() or seen.contains(box):
            return
        box = box.adjusted(-FIT_MARGIN, -FIT_MARGIN, FIT_MARGIN, FIT_MARGIN)
        if box.width() > seen.width() or box.height() > seen.height():
            self.frame_box(box)
            return
        across = min(box.left() - seen.left(), 0) + max(box.right() - seen.right(), 0)
        down = min(box.top() - seen.top(), 0) + max(box.bottom() - seen.bottom(), 0)
        self.look(self.centre + QPointF(across, down), self.zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self.fit()
        else:
            self.look(self.centre, self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (
            is_two_finger_scroll(event)
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.pan(QPointF(event.pixelDelta()) or QPointF(event.angleDelta()) / 3)
        else:
            self.zoom_by(math.pow(ZOOM_A_NOTCH, event.angleDelta().y() / 120), event.position())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Zoom on a pinch.

        A filter, since PySide can crash on an error raised beneath an `event` override.
        """
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(
                    1 + event.value(), self.viewport().mapFromGlobal(event.globalPosition())
                )
            return True
        return super().eventFilter(watched, event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, theme.colour("canvas"))
        pitch = GRID * math.pow(2, max(0, math.ceil(math.log2(0.7 / self.zoom))))
        xs = range(math.floor(rect.left() / pitch), math.ceil(rect.right() / pitch) + 1)
        ys = range(math.floor(rect.top() / pitch), math.ceil(rect.bottom() / pitch) + 1)
        dots = theme.pen("grid", 2)
        dots.setCosmetic(True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(dots)
        painter.drawPoints([QPointF(x * pitch, y * pitch) for x in xs for y in ys])
        self.schematic.paint_hull(painter)
