import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView

from braitenberg.app import theme
from braitenberg.app.painting.plans import paint_plans
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetParams
from tests.support.builders import scene, vehicle

RAMP = ("oscillator", {"shape": "saw", "period": 400})


@pytest.fixture
def panel(user):
    nodes = {"ramp": RAMP, "b": "blackboard", "go": "motor.thrust"}
    user.load(vehicle(nodes, ["ramp b:danger", "b:flee go"]), scene())
    user.play(300)
    user.double_click(user.card("b"))
    user.settle()
    return user.window.panels.docks["blackboard"].widget()


def cell(user, grid, row, column):
    return grid.viewport().mapToGlobal(grid.visualRect(grid.model().index(row, column)).center())


def enter(user, grid, row, column, text):
    user.click(cell(user, grid, row, column))
    user.keys("F2", "Ctrl+A")
    user.type(text)
    user.keys("Return")


def turn_to(user, panel, page):
    panel.tabs.setCurrentWidget(page)
    user.settle()
    return page


def test_the_live_panel_follows_the_time_cursor(user, panel):
    assert panel.reasoning_view.reasoning == ((True,), (pytest.approx(0.9), 0.6), 0)
    user.state.playback.seek(50)
    assert panel.reasoning_view.reasoning == ((False,), (0.3, 0.6), 1)
    assert panel.remark.text().endswith("at this tick: roam.")


def test_the_panel_catches_up_when_it_comes_from_behind_the_scopes(user, panel):
    docks = user.window.panels.docks
    docks["scopes"].present()
    user.settle()
    user.state.playback.seek(50)
    docks["blackboard"].present()
    QTest.qWait(50)
    assert panel.remark.text().endswith("at this tick: roam.")


def test_a_new_rule_does_not_part_a_rule_from_its_otherwise(user, panel):
    rules = turn_to(user, panel, panel.rules)
    chain = [{"multiply": {"safety": 2}}, {"otherwise": True}]
    user.state.documents.apply(SetParams("b", {"rules": chain}))
    user.click(cell(user, rules.grid, 0, 0))
    user.click(rules.buttons["Add a rule"])
    assert [rule["otherwise"] for rule in user.node("b").params["rules"]] == [False, True, False]


def test_removing_a_fact_says_what_the_rules_lose(user, panel):
    facts = turn_to(user, panel, panel.facts)
    user.click(cell(user, facts.grid, 0, 0))
    user.click(facts.buttons["Remove"])
    assert "The rules lost 1 condition with danger" in user.status()


def test_what_if_sliders_leave_the_run_alone(user, panel):
    slider, before = panel.what_if.sliders["danger"], user.vehicle
    user.click(slider.mapToGlobal(QPoint(8, 8)))
    assert panel.remark.text().endswith("if the facts were these: roam.")
    assert (
        user.vehicle,
        user.state.playback.run.inputs,
        user.state.playback.readout.level("motor.thrust"),
    ) == (before, {}, 1)
    user.click(panel.what_if.back)
    assert panel.reasoning_view.reasoning.running == 0


@pytest.mark.parametrize(
    ("test", "value", "top"), [("=", 1, 1), (">=", 1, 1), (">", 0, 1), (">", 1, 2), ("<", 10, 20)]
)
def test_a_slider_runs_past_one_only_if_a_rule_looks_there(user, panel, test, value, top):
    rule = {"when": [{"fact": "danger", "test": test, "value": value}], "multiply": {"safety": 3}}
    user.state.documents.apply(SetParams("b", {"rules": [rule]}))
    slider = panel.what_if.sliders["danger"]
    slider.setValue(slider.maximum())
    assert panel.what_if.supposed == {"danger": top}


def test_tables_are_edited_in_place_and_the_map_shows_the_result(user, panel):
    facts = turn_to(user, panel, panel.facts)
    user.click(facts.buttons["Add a fact"])
    enter(user, facts.grid, 1, 0, "ammo")
    wants = turn_to(user, panel, panel.wants)
    enter(user, wants.grid, 2, 0, "hide")
    enter(user, wants.grid, 1, 1, "7")
    assert "7 is not allowed; expected a number from 0 to 1" in user.status()
    assert user.wiring() == ["b:hide go", "ramp b:danger"]
    rules = turn_to(user, panel, panel.rules)
    user.click(cell(user, rules.grid, 0, 4))
    user.click(rules.buttons["Add a condition"])
    user.double_click(cell(user, rules.grid, 1, 2))
    QTest.qWait(QApplication.doubleClickInterval())
    popup = QApplication.activePopupWidget()
    user.click(user.row(popup.findChild(QListView), 1))
    enter(user, rules.grid, 1, 4, "0.5")
    assert user.node("b").params["rules"][0]["when"][1] == {
        "fact": "ammo",
        "test": ">",
        "value": 0.5,
        "times": None,
    }
    turn_to(user, panel, panel.map).up.setCurrentText("ammo")
    user.state.playback.refresh()
    winners = panel.map.plot.winners
    assert (winners[0, -1], winners[-1, -1], winners[0, 0], (winners == 0).mean()) == (
        0,
        1,
        1,
        0.35,
    )
    user.keys(*["Ctrl+Z"] * 6)
    assert not user.state.document.dirty


def test_a_band_in_the_scopes_shows_which_want_ran_when(user, panel):
    user.window.panels.docks["scopes"].present()
    user.settle()
    user.state.playback.refresh()
    plot = user.window.panels.scopes.plot
    assert plot.rows.lanes[0][0].bands == ("flee", "roam")
    for tick, want in ((20, 1), (280, 0)):
        seen = user.colour_at(plot.mapToGlobal(QPoint(round(plot.x_of(tick)), 6)))
        assert seen.hue() == pytest.approx(theme.colour(theme.series_role(want)).hue(), abs=8)


def test_a_band_reads_the_name_of_the_want_at_the_cursor(user, panel):
    user.window.panels.docks["scopes"].present()
    user.settle()
    for tick, want in ((280, "flee"), (20, "roam")):
        user.state.playback.seek(tick)
        assert user.window.panels.scopes.labels.readings[0].values == (want,)


def test_ranks_are_written_inside_the_arena(user):
    user.load(load_vehicle("marksman"))
    user.play(3)
    places = []

    class Noting(QPainter):
        def drawText(self, box, *_):
            places.append(self.transform().map(box.center()))

    percept, image = user.state.playback.run.world.percept(0), QImage(9, 9, QImage.Format_RGB32)
    with Noting(image) as painter:
        paint_plans(painter, percept, user.state.playback.readout, 1.0)
    assert len(places) > 3
    assert max(abs(place.x()) for place in places) <= percept.arena["width"] / 2 - 12
    assert max(abs(place.y()) for place in places) <= percept.arena["height"] / 2 - 12
