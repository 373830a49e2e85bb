"""The Share button."""

import json
import re
from pathlib import Path

import pytest

from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.exports.web.pages import challenge_page
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetWeight


@pytest.fixture
def share(coward, monkeypatch):
    """Choose an entry, and accept the name that is offered."""

    def save(title, suggestion, suffix, write, failure):
        write(path := Path(suggestion.name))
        return path

    def choose(words):
        actions = coward.window.toolbar.buttons["share"].menu().actions()
        action = next(each for each in actions if words in each.text().replace("&", ""))
        action.trigger()
        return action.isEnabled()

    monkeypatch.setattr(coward.state.prompts, "save", save)
    return choose


def test_the_page_has_the_vehicle_and_the_seed_that_are_on_show(coward, share):
    coward.state.documents.apply(SetWeight("left-thrust", 0.25))
    coward.state.playback.restart(41)
    share("web page")
    [page] = Path().glob("*.html")
    data = re.search(r'id="braitenberg-data">(.*?)</script>', page.read_text("utf-8"))[1]
    [show] = json.loads(data)["shows"]
    assert (show["seed"], page.name in coward.status()) == (41, True)
    assert 0.25 in [wire["weight"] for wire in show["board"]["file"]["wires"]]


def test_a_puzzle_page_needs_a_challenge_and_leaves_the_teachers_answer_out(coward, share):
    assert not share("puzzle page")
    coward.state.challenges.open(challenge := load_challenge("wake"))
    coward.state.documents.apply(SetWeight(challenge.start.wires[0].id, 3.0))
    assert share("puzzle page")
    assert next(Path().glob("*-puzzle.html")).read_bytes() == challenge_page(challenge)


def test_it_draws_the_wiring_and_the_paths(compiled, share):
    share("wiring as SVG")
    share("paths as SVG")
    wiring, paths = sorted(Path().glob("*.svg"), key=lambda path: len(path.name))
    assert "Left eye" in wiring.read_text("utf-8")
    assert "A path goes from a ring" in paths.read_text("utf-8")


def test_a_robots_program_is_written_or_what_it_lacks_is_said_first(coward, share, monkeypatch):
    complaints = []
    monkeypatch.setattr(coward.state.prompts, "complain", lambda _, e: complaints.append(str(e)))
    share("Thymio")
    assert ("use Proximity sensors" in complaints[0], list(Path().glob("*.aesl"))) == (True, [])
    assert complaints[0].split(":")[0] in {node.title for node in coward.vehicle.nodes}
    for name, entry, ending in (("thymio-line", "Thymio", "aesl"), ("line-follower", "LEGO", "py")):
        coward.load(load_vehicle(name))
        share(entry)
        [program] = Path().glob(f"*.{ending}")
        assert '"Left of the line"' in program.read_text("utf-8")
    assert "top speed" in coward.status()
