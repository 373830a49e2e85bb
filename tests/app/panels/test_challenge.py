import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from braitenberg.app import theme
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.vehicles import load_vehicle, save_vehicle
from tests.support.builders import rolling
from tests.support.user_actions import check, finish

pytestmark = pytest.mark.usefixtures("compiled")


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

    user.window.menus.actions["make_challenge"].trigger()
    user.settle()
    form = user.window.panels.settings.page
    user.fill(form.lines["name"], "<b>Home", enter=False)
    form.add_goal.menu().popup(user.middle(user.window))
    user.pick(form.add_goal.menu(), "Survive")
    user.keys("Delete")
    user.drag(user.tile("Reach"), user.in_world(-40, 120))
    user.keys("Esc")
    with user.answering(tmp_path / "home"):
        user.click(user.window.panels.settings.page.save)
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
    tabs = len(user.state.documents.tabs)
    user.click(user.row(panel.table, 1))
    assert user.vehicle == load_vehicle(tmp_path / "class/bo.vehicle.json")
    assert f"seed {user.state.playback.run.seed} " in panel.heading.text()
    user.click(user.row(panel.table, 0))
    assert len(user.state.documents.tabs) == tabs + 1
    assert (user.state.tab.title, user.state.document.path) == ("ann", None)


@pytest.mark.parametrize("keys", ["Delete", "Ctrl+X", "Ctrl+G", "Ctrl+D Ctrl+Z"])
def test_an_edit_after_the_game_has_ended_starts_it_again(user, keys):
    user.load("book-2b")
    user.state.tab.start_challenge(built_ins()["charge"])
    user.state.documents.show(user.state.tab)
    user.state.selection.select({user.vehicle.wires[0].source.node})
    for chord in keys.split():
        user.play(10_000)
        assert user.state.playback.current.result
        user.keys(chord)
    assert (user.state.playback.run.tick, user.state.playback.current.playing) == (0, True)


def test_the_gallery_is_searched_by_part_and_by_idea_and_a_picture_moves_when_pointed_at(user):
    user.button("browse")
    gallery = user.window.secondary.gallery
    for words, names in (
        ("mnemotrix", {"book-7", "book-10", "learner"}),
        ("self-org floor", set()),
        ("swarms compass", {"commuter", "flock"}),
    ):
        gallery.search.setText(words)
        assert set(gallery.entries) == names
    gallery.search.clear()
    for box, text in ((gallery.idea, "following"), (gallery.part, "Floor")):
        box.setCurrentText(text)
        box.activated.emit(box.currentIndex())
    assert list(gallery.entries) == ["line-follower"]
    point = gallery.mapFromGlobal(user.row(gallery.list, 1))
    for step in (0, 1):
        QTest.mouseMove(gallery.windowHandle(), point + QPoint(step, 0))
    pictures = []
    for _ in range(2):
        gallery.show_next_frame()
        pictures.append(gallery.picture_of("line-follower"))
    assert pictures[0] != pictures[1]
