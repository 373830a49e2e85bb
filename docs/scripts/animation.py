"""The README's animation: Hunter is given a panic jump, by mouse, while it plays."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageQt
from PySide6.QtCore import QPoint

from tests.support.driver import Driver

SIZE, SHOWN = (1280, 720), (960, 540)
TICKS_A_FRAME, FRAME_MS = 5, 80
ARROW = ((0, 0), (0, 22), (6, 17), (15, 16))


def film(user: Driver, path: Path) -> None:
    """Drive the window through the story, and write a frame of it now and then to a GIF."""
    window, frames = user.window, []
    window.showNormal()
    window.resize(*SIZE)
    window.state.evaluation.toggle_scorecard()
    user.play(500)
    user.canvas.zoom_by(0.86)
    pointer = user.at(300, -250)

    def shoot(count: int = 1) -> None:
        for _ in range(count):
            user.play(TICKS_A_FRAME)
            frame = ImageQt.fromqpixmap(window.grab()).convert("RGB")
            x, y = window.mapFromGlobal(pointer).toTuple()
            ImageDraw.Draw(frame).polygon([(x + a, y + b) for a, b in ARROW], "white", "black")
            frames.append(frame.resize(SHOWN, Image.Resampling.LANCZOS))

    def glide(stop: QPoint, steps: int) -> None:
        nonlocal pointer
        start = pointer
        for step in range(1, steps + 1):
            user.move(pointer := start + (stop - start) * (step / steps))
            shoot()

    def drag(start: QPoint, stop: QPoint) -> None:
        glide(start, 4)
        user.press(start)
        glide(stop, 8)
        user.release(stop)
        shoot(3)

    shoot(12)
    drag(user.part("sensor.radius"), user.at(-300, -400))
    drag(user.part("motor.hyperjump"), user.at(-300, 370))
    drag(user.port("radius"), user.card("hyperjump"))
    user.fill(user.editor("weight").field, "1.5")
    shoot(40)
    window.state.evaluation.toggle_scorecard()
    window.hide()
    palette = frames[-1].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
