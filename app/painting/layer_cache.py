"""Keeping the picture of a backdrop for as long as it stays the same."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QMarginsF, QSize
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from braitenberg.app import theme

BLEED = QMarginsF(99, 99, 99, 99)


class LayerCache:
    """One opaque layer.

    It is kept only once it is painted twice alike, so a moving one costs no more.
    """

    def __init__(self) -> None:
        self._key: object = None
        self._image: QImage | None = None

    def paint(
        self, painter: QPainter, contents: Hashable, draw: Callable[[QPainter], None]
    ) -> None:
        """Show what `draw` paints, which must follow from `contents` and fill the clip."""
        device, place = painter.device(), painter.transform()
        ratio = device.devicePixelRatioF()
        key = (contents, place, device.width(), device.height(), ratio, theme.variant())
        if key != self._key or painter.paintEngine().type() != QPaintEngine.Type.Raster:
            self._key, self._image = key, None
            painter.save()
            # A layer's edge may fall within a pixel, which would show what was there before.
            painter.fillRect(painter.clipBoundingRect() + BLEED, theme.colour("space"))
            draw(painter)
            painter.restore()
            return
        if self._image is None:
            size = QSize(device.width(), device.height()) * ratio
            self._image = QImage(size, QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(ratio)
            self._image.fill(theme.colour("space"))
            with QPainter(self._image) as inner:
                inner.setRenderHints(painter.renderHints())
                inner.setTransform(place)
                draw(inner)
        painter.resetTransform()
        painter.drawImage(0, 0, self._image)
        painter.setTransform(place)
