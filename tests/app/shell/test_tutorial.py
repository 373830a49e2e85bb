import pytest
from PySide6.QtCore import QPoint

from braitenberg.sim.challenges.challenge_file import built_ins
from tests.support.driver import RIGHT
from tests.support.user_actions import check, finish

pytestmark = pytest.mark.usefixtures("compiled")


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
    for name, is_solved in (("move", True), ("wake", False)):
        user.state.challenges.open(built_ins()[name])
        assert strip.next.isVisible() == is_solved

    user.click(ringed(user, 1)[0] - QPoint(0, 20))
    user.fill(*ringed(user, 2), "3")
    user.click(ringed(user, 3)[0])
    user.click_and_type(*ringed(user, 3), "2")
    user.fill(*ringed(user, 3)[-1:], "3")  # unequal weights would turn it
    assert ringed(user, 4)
    assert check(user) == "Solved!"
    user.click(strip.next)

    user.click(*ringed(user, 1), RIGHT)
    user.pick(window.menus.context, "Mirr&or to the other side")
    assert ringed(user, 2)
    assert check(user) == "Solved!"
    user.click(strip.next)

    user.drag(*ringed(user, 1))
    user.play(300)
    user.drag(*ringed(user, 2))
    user.click(*ringed(user, 3))
    assert user.state.playback.run.tick == 0  # a success starts the game again
    user.drag(*ringed(user, 3))
    assert ringed(user, 4)
    assert check(user) == "Solved!"
    user.click(strip.next)

    user.drag(*ringed(user, 1))
    user.drag(*ringed(user, 2))
    user.click_and_type(*ringed(user, 3), "10")
    assert ringed(user, 4)
    assert check(user) == "Solved!"
    user.play(500)
    assert user.state.playback.run.world.bodies()[0]["score"] == 50
    with user.answering(tmp_path / "mine"):
        user.click(*ringed(user, 5))
    assert not any(ring.isVisible() for ring in window.coach.rings)
    assert not any(tab.document.dirty for tab in user.state.documents.tabs)

    later = launch()
    later.window.panels.welcome.start()
    later.window.state.challenges.open(built_ins()["move"])
    assert (later.window.panels.welcome.isHidden(), len(later.vehicle.wires)) == (True, 2)
    later.window.secondary.gallery.present(1)
    badges = [each.badge for each in later.window.secondary.gallery.entries.values()]
    assert badges[4:6] == ["solved with 4 parts, par 4", ""]
