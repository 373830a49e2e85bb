"""A span of a run as an animated GIF."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from braitenberg.app import theme
from braitenberg.app.painting.game_frame import GameFrame, arena_box, fitted
from braitenberg.app.painting.scope_lines import line_of, scale_of
from braitenberg.app.state.scopes.traces import Lane
from braitenberg.app.theme.colours import all_colours
from braitenberg.app.theme.safe_text import elided
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.runs.timeline import Timeline
from braitenberg.vehicles.io.storage import atomic_write

WIDTH, TALLEST = 640, 480
TICKS_A_FRAME, FRAME_MS = 2, 30
LONGEST = 60 * TICKS_PER_SECOND
MOST_LANES, LANE_HEIGHT, NAME_WIDTH = 8, 24, 240
SAMPLES, FADING = 8, ("flame", "sensors", "motors", "inverter", "text")
"""How many frames the palette is fitted to, and the colours that effects may fade in any."""
LANE_SPAN = 5 * TICKS_PER_SECOND


def write_gif(
    path: Path,
    look: GameFrame,
    span: tuple[int, int],
    lanes: Sequence[Lane] = (),
    progress: Callable[[int], None] = lambda tick: None,
) -> None:
    """Write a span of ticks as a GIF, each like this frame. Its runs are moved through the span."""

    def picture_at(tick: int) -> Image.Image:
        for each in filter(None, (look.run, look.comparison)):
            each.seek(tick)
        image = _frame(look, lanes, max(min(LANE_SPAN, span[1]), 1))
        size, pixels = (image.width(), image.height()), bytes(image.constBits())
        return Image.frombytes("RGB", size, pixels, "raw", "RGB", image.bytesPerLine())

    def frames() -> Iterator[Image.Image]:
        palette = _palette([picture_at(round(tick)) for tick in np.linspace(*span, SAMPLES)])
        for tick in range(span[0], span[1] + 1, TICKS_A_FRAME):
            progress(tick)
            yield picture_at(tick).quantize(palette=palette, dither=Image.Dither.NONE)

    with atomic_write(path) as file:
        rest = frames()
        next(rest).save(
            file,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=FRAME_MS,
            loop=0,
            optimize=False,
        )


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """The GIF's colours: the theme's, and those that suit some of its frames.

    One palette for all frames keeps them from flickering.
    """
    colours = list(all_colours().values())
    colours += [theme.blend(role, "space", share) for role in FADING for share in (0.2, 0.4, 0.7)]
    found = {rgb for each in samples for _, rgb in each.getcolors(2**24) or ()}
    rest = Image.fromarray(np.array([sorted(found)], np.uint8)).quantize(256 - len(colours))
    image = Image.new("P", (1, 1))
    ours = [value for each in colours for value in (each.red(), each.green(), each.blue())]
    image.putpalette([*ours, *(rest.getpalette() or ())][: 3 * 256])
    return image


def _frame(look: GameFrame, lanes: Sequence[Lane], span: int) -> QImage:
    run = look.run
    arena = arena_box(run)
    height = min(max(round(WIDTH * arena.height() / arena.width()), 120), TALLEST)
    image = QImage(WIDTH, height + LANE_HEIGHT * len(lanes), QImage.Format.Format_RGB32)
    image.fill(theme.colour("panel"))
    box = QRectF(0, 0, WIDTH, height)
    with QPainter(image) as painter:
        frame = replace(look, readout=Readout(run.program, run.signals()))
        frame.paint(painter, box, fitted(run, box))
        if run.world.end:
            frame.paint_result(painter, box, "")
        for row, lane in enumerate(lanes):
            _paint_lane(
                painter, QRectF(0, height + row * LANE_HEIGHT, WIDTH, LANE_HEIGHT), run, lane, span
            )
    return image.convertToFormat(QImage.Format.Format_RGB888)


def _paint_lane(painter: QPainter, box: QRectF, run: Timeline, lane: Lane, span: int) -> None:
    plot, font = box.adjusted(NAME_WIDTH, 1, 0, 0), theme.font(theme.SMALL)
    painter.fillRect(plot, theme.colour("canvas"))
    painter.setFont(font)
    painter.setPen(theme.colour("text"))
    title = elided(" + ".join(trace.title for trace in lane), font, NAME_WIDTH - 52)
    painter.drawText(box.adjusted(8, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, title)
    lines = [line_of(run.record, trace.channel, run.tick, span, WIDTH) for trace in lane]
    low, high = scale_of(np.concatenate([values for _, values in lines]))
    own = lines[0][1]
    now = elided(lane[0].text_of(float(own[-1]) if len(own) else None), font, 44)
    right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
    painter.setPen(theme.colour(lane[0].role))
    painter.drawText(QRectF(0, box.top(), NAME_WIDTH - 6, box.height()), right, now)
    painter.setFont(theme.font(9))
    painter.setPen(theme.colour("dim"))
    painter.drawText(
        plot.topLeft() + QPointF(3, 9), f"{low:g}…{high:g}, {span / TICKS_PER_SECOND:.2g} s"
    )
    for trace, (ticks, values) in zip(lane, lines, strict=True):
        xs = plot.right() - 2 + ticks * (plot.width() - 2) / span
        ys = plot.bottom() - 3 - (values - low) * (plot.height() - 6) / (high - low)
        painter.setPen(theme.pen(trace.role, 0))
        painter.drawPolyline([QPointF(x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)])
