"""The picture of two exported pages, from a real browser."""

import io
import os
import tempfile
from contextlib import chdir
from pathlib import Path

from PIL import Image

from braitenberg import resources
from braitenberg.sim import Scene
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.exports.web.pages import challenge_page, vehicle_page
from braitenberg.vehicles import load_vehicle
from tests.support.browser import Reader, chromium

HEIGHT, GAP = 768, 24


def photograph_pages(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        fonts = f"<dir>{resources.FOLDER / 'fonts'}</dir><include>/etc/fonts/fonts.conf</include>"
        Path("fonts.conf").write_text(f"<fontconfig>{fonts}</fontconfig>", encoding="utf-8")
        os.environ["FONTCONFIG_FILE"] = str(Path("fonts.conf").resolve())
        with chromium() as browser:
            desktop = Reader(browser).open(vehicle_page(load_vehicle("hunter"), Scene(), 8))
            phone = Reader(browser, "phone", scheme="light")
            phone.open(challenge_page(load_challenge("flee")))
            shots = [_after(desktop, 1120), _after(phone, 90)]
    picture = Image.new("RGBA", (sum(shot.width for shot in shots) + GAP, HEIGHT))
    picture.paste(shots[0])
    picture.paste(shots[1], (shots[0].width + GAP, 0))
    picture.save(path)


def _after(reader: Reader, ticks: int) -> Image.Image:
    step = "(button, ticks) => { while (ticks--) button.click(); }"
    reader.page.get_by_label("One tick").evaluate(step, ticks)
    reader.page.wait_for_timeout(500)
    shot = Image.open(io.BytesIO(reader.page.screenshot()))
    return shot.resize((shot.width * HEIGHT // shot.height, HEIGHT), Image.Resampling.LANCZOS)
