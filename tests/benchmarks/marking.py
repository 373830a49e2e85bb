"""How long the command takes to grade a zip of 200 different answers, with a warm cache."""

import zipfile
from functools import partial

from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.benchmarks.measuring import report, scratch, timed
from tests.support.challenge_answers import ANSWERS
from tests.support.command_line import braitenberg

STUDENTS = 200

for world in ("asteroids", "tabletop"):
    compile_now(world)
download, grades = scratch() / "class.zip", scratch() / "grades.csv"
for name in built_ins():
    with zipfile.ZipFile(download, "w") as archive:
        for number in range(STUDENTS):
            answer = ANSWERS[name][number % 2]
            own = answer.changed({answer.wires[0].id: answer.wires[0].weight + number / 10_000})
            archive.writestr(f"Pupil_{number}_assignsubmission_file/a.json", vehicle_text(own))
    spent = timed(partial(braitenberg, "challenge", name, download, "--grades", grades))
    assert len(grades.read_text("utf-8").splitlines()) == STUDENTS + 1
    grades.unlink()
    report(name, spent / 1000, "s", 10)
