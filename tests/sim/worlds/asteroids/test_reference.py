"""Against measurements of the original Java program, where they are at hand."""

import json
from pathlib import Path

import pytest

from braitenberg.sim.runs.readout import Readout
from braitenberg.sim.scenes.scene_file import scene_from_data
from braitenberg.vehicles import load_vehicle
from tests.support.builders import start

FRAMES = Path(__file__).parents[5] / "shared" / "reference" / "frames.jsonl"


@pytest.mark.skipif(not FRAMES.exists(), reason="the reference frames are not distributed")
def test_motor_levels_match_the_java_program_in_every_frame():
    frames = [json.loads(line) for line in FRAMES.read_text().splitlines()]
    assert frames
    for frame in frames:
        run = start(load_vehicle(frame["vehicle"]), scene_from_data(frame["scene"]))
        readout = Readout(run.program, run.signals())
        levels = {motor: readout.level(motor) for motor in frame["motors"]}
        assert levels == pytest.approx(frame["motors"], abs=1e-6), frame["vehicle"]
