import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from braitenberg.sim import hold_tournament
from braitenberg.vehicles import load_vehicle, save_vehicle
from braitenberg.vehicles.gallery import gallery_path

pytestmark = pytest.mark.usefixtures("compiled")
PATIENCE_MS = 60_000


def finish(qtbot, panel):
    qtbot.waitUntil(lambda: not panel.control.running, timeout=PATIENCE_MS)


def test_a_click_on_a_point_of_a_sweep_takes_its_value(user, qtbot):
    user.state.selection.select({"eye"})
    user.keys("S")
    panel = user.window.panels.sweep
    panel.form.put(games=3, steps=3)
    user.type("range")
    user.keys("Return")
    finish(qtbot, panel)
    user.settle()
    assert [x for x, _ in panel.chart.spots] == [60, 300, 360, 660]
    x, point = panel.chart.spots[-1]
    user.click(panel.chart.mapToGlobal(panel.chart.pixel_of(x, point.card.rating.mean)))
    assert user.node("eye").params["range"] == 660
    user.load("coward")
    user.click(panel.chart.mapToGlobal(panel.chart.pixel_of(x, point.card.rating.mean)))
    assert "not of the vehicle" in user.status()


def open_tournament(user, games):
    user.keys("F9")
    panel = user.window.panels.tournament
    user.settle()
    user.fill(panel.form.editors["games"].field, str(games))
    user.fill(panel.form.editors["seed"].field, "5")
    return panel


def test_a_tournament_sorts_replays_and_exports(user, qtbot, tmp_path):
    panel = open_tournament(user, 4)
    panel.entrants.add("archer", "hunter", "coward")
    user.click(panel.control.button)
    finish(qtbot, panel)
    table, games = panel.results.standings, panel.results.games
    expected = hold_tournament(["archer", "hunter", "coward"], games=4, seed=5).standings
    assert [row.games for row in table.rows.rows] == [each.games for each in expected]
    header = table.horizontalHeader()
    for order in (["hunter", "archer", "coward"], ["coward", "archer", "hunter"]):
        user.click(header.mapToGlobal(QPoint(header.sectionViewportPosition(4) + 20, 8)))
        assert [row.file for row in table.rows.rows] == order
        QTest.qWait(QApplication.doubleClickInterval())
    user.double_click(user.row(table, 1))
    user.double_click(user.row(games, 2))
    playback, game = user.state.playback.current, expected[1].games[2]
    assert (user.vehicle.name, playback.run.tick, playback.playing) == ("2F Archer", 0, True)
    playback.run.advance(10**6)
    user.state.playback.elapse(0.1)
    assert (playback.result, playback.playing) == (game, False)
    menu = panel.export.menu()
    with user.answering(tmp_path / "out"):
        menu.popup(user.middle(user.window))
        user.pick(menu, "Everything (JSON)…")
    assert json.loads((tmp_path / "out.json").read_text())["seed"] == 5
    panel.results.setCurrentWidget(panel.results.survival)
    assert len(panel.results.survival.box.addedItems) == 6


def test_a_folder_is_entered_within_limits_and_names_stay_text(user, qtbot, tmp_path):
    (tmp_path / "class").mkdir()
    save_vehicle(replace(load_vehicle("coward"), name="<b>A&B"), tmp_path / "class/a.vehicle.json")
    save_vehicle(load_vehicle("archer"), tmp_path / "class/b.vehicle.json")
    panel = open_tournament(user, 2)
    with user.answering(tmp_path / "class"):
        panel.entrants.menu.popup(user.middle(user.window) - QPoint(0, 400))
        user.pick(panel.entrants.menu, "A folder…")
    user.fill(panel.form.editors["nodes"].field, "6")
    user.click(panel.control.button)
    finish(qtbot, panel)
    assert "1 file left out" in panel.heading.text()
    assert "the limit is 6" in panel.results.notes.toPlainText()
    assert panel.results.tabText(1) == "Games of 1. <b>A&&B"


def test_stopping_a_tournament_keeps_its_finished_games(user, qtbot):
    panel = open_tournament(user, 100_000)
    user.click(panel.control.button)
    qtbot.waitUntil(lambda: panel.control.series.played > 4, timeout=PATIENCE_MS)
    user.click(panel.control.button)
    finish(qtbot, panel)
    assert "Stopped after" in panel.heading.text()
    assert sum(len(each.games) for each in panel.outcome.standings) == panel.control.series.played


def test_a_cart_with_no_rivals_plays_alone_and_the_ships_rules_come_back(user, qtbot):
    panel, hunter = user.window.panels.tournament, user.state.tab
    user.keys("F9")
    panel.form.put(rules="fair", games=2)
    user.state.files.open(gallery_path("book-2b"))
    user.click(panel.control.button)
    qtbot.waitUntil(lambda: not panel.control.running, timeout=60_000)
    assert [each.vehicle.name for each in panel.outcome.standings] == ["2b Aggression"]
    user.state.documents.show(hunter)
    assert panel.form.values["rules"] == "fair"
