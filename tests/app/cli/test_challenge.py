import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles import load_vehicle, save_vehicle
from tests.support.challenge_answers import ANSWERS
from tests.support.command_line import braitenberg

pytestmark = pytest.mark.usefixtures("compiled")


def test_the_command_lists_challenges_and_marks_a_folder_with_a_bad_file_in_it():
    listed = json.loads(braitenberg("challenge", "--json").stdout)
    assert [each["name"] for each in listed] == list(built_ins())
    Path("class").mkdir()
    for stem, design in zip(("ann", "bo"), ANSWERS["flee"], strict=True):
        save_vehicle(replace(design, author=f"={stem}"), f"class/{stem}.vehicle.json")
    assert braitenberg("challenge", "flee", "class").returncode == 0
    save_vehicle(load_vehicle("hunter"), "class/cy.vehicle.json")
    done = braitenberg(
        "challenge", "flee", "class", "--csv", "m.csv", "--json", PYTHONPROFILEIMPORTTIME="1"
    )
    assert (done.returncode, "PySide6" in done.stderr) == (1, False)
    assert [each["passed"] for each in json.loads(done.stdout)["marks"]] == [True, False, False]
    ann, bo, cy = csv.DictReader(Path("m.csv").read_text().splitlines())
    assert (ann["author"], ann["result"], ann["nodes"]) == ("'=ann", "pass", "4")
    assert ("too near" in bo["reason"], "This is a ship" in cy["reason"]) == (True, True)
