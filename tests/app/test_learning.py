import csv
import json
import time
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, QTimer

from braitenberg.app import theme
from braitenberg.app.state.challenges.challenge_controller import example_of
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim import record
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles import gallery_names, load_vehicle, save_vehicle
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.edits.mute_and_bypass import Mute
from tests.support.builders import rolling
from tests.support.challenge_answers import ANSWERS
from tests.support.command_line import braitenberg

pytestmark = pytest.mark.usefixtures("compiled")


def finish(user, control):
    while control.running:
        time.sleep(0.02)
        user.settle()
    user.settle()


def check(user):
    user.settle()
    user.click(user.window.panels.challenge.control.button)
    finish(user, user.window.panels.challenge.control)
    return user.window.panels.challenge.verdict.text()


def ringed(user, step):
    """The middle of each place that the tutorial points at."""
    user.settle()
    user.window.coach.follow()
    assert user.window.panels.challenge.step.text().startswith(f"Step {step} ")
    return [user.middle(ring) for ring in user.window.coach.rings if ring.isVisible()]


def test_the_tutorial_is_played_through_by_going_where_it_points(user, launch, tmp_path):
    window, strip = user.window, user.window.panels.challenge
    window.panels.welcome.start()
    user.click(window.panels.welcome.accept)
    user.drag(*ringed(user, 1), user.at(0, -200))
    user.drag(*ringed(user, 2))
    user.drag(*ringed(user, 3))
    user.click(*ringed(user, 4))
    finish(user, strip.control)
    assert (strip.verdict.text(), strip.step.isVisible()) == ("Solved!", False)
    user.click(strip.next)

    user.click(ringed(user, 1)[0] - QPoint(0, 20))
    user.fill(*ringed(user, 2), "3")
    user.click(ringed(user, 3)[0])
    user.fill(*ringed(user, 3), "3")
    assert ringed(user, 4)
    assert check(user) == "Solved!"
    user.click(strip.next)

    user.click(*ringed(user, 1))
    user.keys("Shift+M")
    assert ringed(user, 2)
    assert check(user) == "Solved!"
    with user.answering(tmp_path / "mine"):
        user.click(*ringed(user, 3))
    assert not any(ring.isVisible() for ring in window.coach.rings)
    assert not any(tab.document.dirty for tab in user.state.documents.tabs)

    later = launch()
    later.window.panels.welcome.start()
    later.window.state.challenges.open(built_ins()["move"])
    assert (later.window.panels.welcome.isHidden(), len(later.vehicle.wires)) == (True, 2)
    later.window.secondary.gallery.present(1)
    badges = [each.badge for each in later.window.secondary.gallery.entries.values()]
    assert badges[2:4] == ["solved with 4 parts, par 4", ""]


def test_a_failed_try_says_by_how_much_and_opens_its_seed(user):
    challenge = built_ins()["edge"]
    user.state.challenges.open(challenge)
    assert "destroyed at tick" in check(user)
    run, finding = user.state.playback.run, user.state.challenges.mark.headline_result
    assert (run.seed, run.tick, run.events[-1].kind) == (finding.seed, 0, "death")
    assert run.world.status()[0] == challenge.scene_for(finding.seed).starts[0]["x"]


def test_an_edit_after_a_failed_try_has_ended_starts_the_game_again(user):
    user.state.challenges.start_tutorial()
    user.drag(user.part("constant"), user.at(0, -200))
    check(user)
    user.play(1000)
    user.drag(user.port("constant"), user.card("wheel_left"))
    assert (user.state.playback.run.tick, user.state.playback.current.playing) == (0, True)


def test_a_challenge_limits_the_palette_draws_its_goal_and_opens_hints_one_at_a_time(user, launch):
    user.state.challenges.open(built_ins()["move"])
    user.settle()
    strip, view = user.window.panels.challenge, user.window.panels.viewport
    with pytest.raises(StopIteration):
        user.part("inverter")
    goal = user.colour_at(view.mapToGlobal(view.to_pixels().map(QPointF(0, -120)).toPoint()))
    assert goal.green() > theme.colour("space").green() + 15
    assert strip.hint_text.isHidden()
    user.click(strip.hint)
    later = launch()
    later.window.state.challenges.open(built_ins()["move"])
    assert later.window.panels.challenge.hint_text.text().startswith("Hint 1 of 2")


def test_a_teacher_makes_a_challenge_and_a_pupil_solves_it_and_it_is_marked(user, tmp_path):
    user.new(row=1)

    def fill_in(form):
        user.fill(form.name, "<b>Home", enter=False)
        for goal in ("Survive", "Reach a place"):
            form.add.menu().popup(user.middle(form))
            user.pick(form.add.menu(), goal)
        form.goal_list.setCurrentRow(0)
        user.click(form.remove)
        user.click(user.middle(form.map) + QPoint(-20, -60))
        QTimer.singleShot(0, form.save.click)  # from here, its file dialog would go unanswered

    with user.answering(fill_in, tmp_path / "home"):
        user.window.menus.actions["make_challenge"].trigger()
    user.state.files.close(user.state.tab)
    user.state.files.open(tmp_path / "home.challenge.json")
    [goal] = user.state.tab.challenge.goals
    assert (goal["x"], goal["y"]) == pytest.approx((-40, 120), abs=3)
    assert user.window.panels.challenge.title.text() == "<b>Home"
    assert user.window.panels.canvas_panel.invitation.isVisible()
    user.drag(user.part("constant"), user.at(0, -200))
    for side, x in (("left", -230), ("right", 230)):
        user.drag(user.part(f"motor.wheel_{side}"), user.at(x, 120))
        assert check(user).startswith("Not yet")
        user.drag(user.port("constant"), user.card(f"wheel_{side}"))
    assert check(user) == "Solved!"

    (tmp_path / "class").mkdir()
    user.state.document.save(tmp_path / "class/ann.vehicle.json")
    save_vehicle(rolling(-1, -1), tmp_path / "class/bo.vehicle.json")
    (tmp_path / "class/cy.vehicle.json").write_text("{")
    user.window.menus.actions["mark"].trigger()
    panel = user.window.panels.marking
    panel.answers.add(str(tmp_path / "class"))
    user.settle()
    user.click(panel.control.button)
    finish(user, panel.control)
    assert [mark.passed for mark in panel.table.rows.rows] == [True, False, False]
    with user.answering(tmp_path / "marks"):
        user.click(panel.export)
    assert len((tmp_path / "marks.csv").read_text().splitlines()) == 4
    user.double_click(user.row(panel.table, 1))
    assert user.vehicle == load_vehicle(tmp_path / "class/bo.vehicle.json")
    user.double_click(user.row(panel.table, 0))
    assert (user.state.tab.title, user.state.document.path) == ("ann.vehicle.json", None)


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


def test_the_browser_pictures_searches_and_opens_the_gallery(user, qtbot):
    user.button("browse")
    browser = user.window.secondary.gallery
    assert list(browser.entries) == gallery_names()
    qtbot.waitUntil(lambda: len(browser.pictures) >= 2, timeout=60_000)
    assert browser.pictures["book-1"] != browser.pictures["book-2a"]
    qtbot.waitUntil(browser.search.hasFocus)
    user.type("smash")
    assert list(browser.entries) == ["book-2b", "book-3c"]
    user.keys("Return")
    assert (user.vehicle.name, browser.isVisible()) == ("2b Aggression", False)


def test_a_parts_example_is_one_click_away(coward):
    row = coward.part("inverter")
    coward.click(row + QPoint(coward.window.panels.palette.parts.viewport().width() // 2 - 10, 0))
    assert coward.vehicle == example_of("inverter")
    coward.click(coward.card("eye"))
    coward.click(coward.window.panels.inspector.page.example)
    assert coward.vehicle == example_of("sensor.field")


@pytest.mark.parametrize("type_", CATALOGUE)
def test_every_part_has_a_sound_example_in_which_it_matters(type_):
    example = example_of(type_)
    muted = Mute({node.id for node in example.nodes if node.type == type_}).apply(example)
    paths = [record(each, ticks=450).signals for each in (example, muted)]
    assert (diagnose(example, example.graph()), bool(example.description)) == ([], True)
    keys = ("ship.x", "ship.y", "ship.heading", "ship.score")
    assert any((paths[0][key] != paths[1][key]).any() for key in keys)
