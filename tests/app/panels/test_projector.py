from PySide6.QtWidgets import QApplication

from braitenberg.sim import play
from braitenberg.vehicles import load_vehicle


def test_two_vehicles_are_presented_side_by_side_on_one_seed(user, compiled):
    user.keys("Shift+F11")
    user.type("archer")
    user.keys("Return")
    projector = QApplication.activeModalWidget()
    projector.timer.stop()
    assert (projector.isFullScreen(), projector.names) == (True, ["1F Hunter", "2F Archer"])
    user.keys(*["]"] * 5)
    while not all(game.result for game in projector.games):
        projector.elapse(0.02)
        ticks = {game.run.tick for game in projector.games if not game.result}
        assert len(ticks) <= 1
    assert [game.result for game in projector.games] == [
        play(load_vehicle(name), seed=8) for name in ("hunter", "archer")
    ]
    user.keys("N")
    assert [game.run.seed for game in projector.games] == [9, 9]
    assert not projector.grab().isNull()
    user.keys("Esc")
    assert QApplication.activeModalWidget() is None
