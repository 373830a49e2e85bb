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
    qtbot.waitUntil(
        lambda: (
            strip.cells[-1].title.startswith("30 games")
            and strip.cells[0].role != "dim"
            and not strip._timer.isActive()
        ),
        timeout=PATIENCE_MS,
    )
    return strip.cells[-1].figure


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
    assert strip.cells[-1].figure == "It cannot run"
    user.keys("Ctrl+Z")
    user.window.menus.actions["scorecard"].trigger()
    assert (strip.scorecard.series, strip._timer.isActive()) == (None, False)
    assert launch().window.panels.scorecard.isHidden()


def test_a_cart_is_rated_by_its_scenes_measure(user, strip, qtbot):
    user.load(rolling(1, 1), lab(measure={"kind": "travel"}, tick_limit=50))
    settled(qtbot, strip)
    assert [cell[:2] for cell in strip.cells[:-1]] == [("Travel: the px covered", "100 ± 0")]
    user.state.documents.apply(SetParams("one", {"value": 2}))
    assert settled(qtbot, strip).startswith("Better")
