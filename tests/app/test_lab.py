import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from braitenberg.nodes.graph.elements import End
from braitenberg.sim import hold_tournament
from braitenberg.vehicles import load_vehicle, save_vehicle
from braitenberg.vehicles.edits.basic import Add, Move, Remove, SetWeight
from braitenberg.vehicles.edits.edit import new_wire

pytestmark = pytest.mark.usefixtures("compiled")
PATIENCE_MS = 60_000


@pytest.fixture
def strip(user):
    strip = user.window.panels.scorecard
    strip.scorecard.games = 30
    strip.start()
    yield strip
    strip.stop()


def settled(qtbot, strip):
    qtbot.waitUntil(
        lambda: (
            strip.cells[3].title.startswith("30 games")
            and strip.cells[0].role != "dim"
            and not strip._timer.isActive()
        ),
        timeout=PATIENCE_MS,
    )
    return strip.cells[3].figure


def finish(qtbot, panel):
    qtbot.waitUntil(lambda: not panel.control.running, timeout=PATIENCE_MS)


def test_the_scorecard_follows_edits_undo_and_saving(user, strip, qtbot, tmp_path):
    assert settled(qtbot, strip) == "As saved"
    before = strip.cells[0].figure
    user.state.documents.apply(Remove(frozenset({"eye-aim-cannon"})))
    assert settled(qtbot, strip) == "Worse than saved"
    assert (strip.cells[1].figure, strip.cells[1].change[0]) == ("0 ± 0", "−")
    user.keys("Ctrl+Z")
    assert (settled(qtbot, strip), strip.cells[0].figure) == ("As saved", before)
    user.keys("Ctrl+Shift+Z")
    user.state.document.save(tmp_path / "a.vehicle.json")
    assert settled(qtbot, strip) == "As saved"


def test_the_next_edit_cancels_the_games_and_moving_a_card_does_not(user, strip, qtbot):
    strip.scorecard.games = 100_000
    qtbot.waitUntil(lambda: strip.scorecard.series is not None)
    series = strip.scorecard.series
    user.drag(user.card("speed"), user.card("speed") + QPoint(30, 0))
    user.state.documents.apply(Move({"eye": (0, -400)}))
    assert strip.scorecard.series is series
    user.state.documents.apply(SetWeight("speed-reverse", 1))
    qtbot.waitUntil(lambda: not series.running)
    assert series.played < series.total


def test_the_scorecard_rests_while_hidden_or_broken(user, strip, launch):
    loop = new_wire(user.vehicle, End("left_clear"), End("left_clear"))
    user.state.documents.apply(Add(wires=(loop,)))
    assert strip.cells[3].figure == "It cannot run"
    user.keys("Ctrl+Z")
    user.window.menus.actions["scorecard"].trigger()
    assert (strip.scorecard.series, strip._timer.isActive()) == (None, False)
    assert launch().window.panels.scorecard.isHidden()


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
