"""`run --poses` and `draw --paths`."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from braitenberg.sim import record
from braitenberg.vehicles import load_vehicle
from tests.support.command_line import braitenberg

pytestmark = pytest.mark.usefixtures("compiled")


def test_poses_have_a_row_for_each_cart_and_puck_at_every_nth_tick():
    words = ("--ticks", 250, "--seed", 3, "--poses", "p.csv", "--every", 100, "--json")
    done = braitenberg("run", "didabot", *words)
    header, *rows = csv.reader(Path("p.csv").read_text().splitlines())
    assert header == ["tick", "kind", "index", "x", "y", "heading"]
    assert [row[:3] for row in rows] == [
        [str(tick), kind, str(index)]
        for tick in (0, 100, 200)
        for kind, count in (("cart", 4), ("puck", 24))
        for index in range(count)
    ]
    recording = record(load_vehicle("didabot"), ticks=250, seed=3)
    watched = [recording.signals[f"ship.{key}"][200] for key in ("x", "y", "heading")]
    assert list(map(float, rows[56][3:])) == watched
    assert json.loads(done.stdout)["measure"] == recording.result.measure > 0


def test_paths_are_drawn_and_grow_with_the_ticks():
    pictures = []
    for ticks in (0, 300, 900):
        words = ("--paths", "--games", 2, "--ticks", ticks, "--out", "paths.png")
        assert braitenberg("draw", "wall-follower", *words).returncode == 0
        pictures.append(np.asarray(Image.open("paths.png").convert("L"))[:-120])  # less the caption
    short, long = ((picture != pictures[0]).sum() for picture in pictures[1:])
    assert 0 < 2 * short < long


def test_an_svg_of_paths_gives_the_seeds_and_the_measure():
    words = ("--paths", "--games", 3, "--seed", 5, "--ticks", 200, "--out", "paths.svg")
    braitenberg("draw", "line-follower", *words)
    text = "".join(ElementTree.parse("paths.svg").getroot().itertext())
    assert "Seeds 5 to 7, 200 ticks. Time on the line: 0.9" in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("run", "flock", "--every", 5), "needs --poses"),
        (("draw", "flock", "--games", 2, "--out", "a.png"), "needs --paths"),
        (("run", "flock", "--poses", "a.csv", "--signals", "a.csv"), "a.csv"),
    ],
)
def test_options_that_do_not_go_together_are_refused(words, message):
    done = braitenberg(*words)
    assert (done.returncode > 0, message in done.stderr) == (True, True)
