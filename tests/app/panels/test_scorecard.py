import pytest
from PySide6.QtCore import QPoint

from braitenberg.nodes.graph.elements import End
from braitenberg.vehicles.edits.basic import Add, Move, Remove, SetParams, SetWeight
from braitenberg.vehicles.edits.edit import new_wire
from tests.support.builders import lab, rolling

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
    qtbot.waitUntil(lambda: not strip.is_stale and strip.reading.finished, timeout=PATIENCE_MS)
    return strip.words


def test_the_ladder_follows_edits_undo_and_saving(user, strip, qtbot, tmp_path):
    before = settled(qtbot, strip)
    assert before.headline.endswith("Level with Hunter. Next: Hopper.")
    assert (before.edit, before.since_saved, strip.reading.card.rating.count) == ("", "", 30)
    place = strip.reading.ladder.place
    user.state.documents.apply(Remove(frozenset({"eye-aim-cannon"})))
    worse = settled(qtbot, strip)
    assert (worse.edit[0], worse.since_saved) == ("▼", "Worse than saved")
    assert (strip.reading.card.points.mean, strip.reading.ladder.place < place) == (0, True)
    user.keys("Ctrl+Z")
    assert settled(qtbot, strip) == before._replace(
        edit=worse.edit.replace("▼", "▲"), edit_role="motors"
    )
    user.keys("Ctrl+Shift+Z")
    user.state.document.save(tmp_path / "a.vehicle.json")
    assert settled(qtbot, strip).since_saved == ""


def test_a_new_ship_is_rated_in_the_real_game_and_a_gallery_ship_under_its_rules(
    user, strip, qtbot
):
    user.new()
    assert "Level with Idle" in settled(qtbot, strip).headline
    assert strip.reading.card.deaths.mean > 3
    user.choose("gallery", "Fair champion")
    assert settled(qtbot, strip).figures.endswith("fair rules")
    assert not user.state.tab.dirty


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
    assert strip.words.headline == "It cannot run"
    user.keys("Ctrl+Z")
    user.window.menus.actions["scorecard"].trigger()
    assert (strip.scorecard.series, strip._timer.isActive()) == (None, False)
    assert launch().window.panels.scorecard.isHidden()


def test_a_cart_is_rated_by_its_scenes_measure(user, strip, qtbot):
    user.load(rolling(1, 1), lab(measure={"kind": "travel"}, tick_limit=50))
    assert settled(qtbot, strip).figures.startswith("Travel 100 ± 0 in 30 games")
    user.state.documents.apply(SetParams("one", {"value": 2}))
    assert settled(qtbot, strip).edit == "▲ 100 ± 0 from your last edit"
