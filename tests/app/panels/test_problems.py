from braitenberg.app import theme
from tests.support.builders import rock, scene, vehicle
from tests.support.gesture_checks import one_step


def press_the_fix(user):
    user.window.panels.docks["problems"].present()
    user.settle()
    [button] = user.window.panels.problems.fixes
    user.click(button)


def test_a_cone_straight_to_the_cannon_is_mended_with_one_click(user):
    user.load(
        vehicle({"cone": "sensor.cone", "gun": "motor.cannon"}, ["cone gun"]), scene([rock(0, 150)])
    )
    plot = user.window.panels.scopes.plot
    image, y = plot.grab().toImage(), round(float(plot.height_of(0, 1.0)))
    assert theme.colour("motors") in [image.pixelColor(x, y) for x in range(100, 110)]
    with one_step(user, "Insert a binary modulator"):
        press_the_fix(user)
    user.play(40)
    assert (user.state.tab.problems, user.state.playback.run.events[-1].kind) == ([], "hit")


def test_a_loop_is_mended_with_one_click_or_key(user):
    looped = vehicle(
        {"a": "inverter", "b": "inverter", "go": "motor.thrust"}, ["a b", "b a -2", "b a", "b go"]
    )
    for mend in (press_the_fix, lambda user: user.keys("Ctrl+.")):
        user.load(looped)
        with one_step(user, "Insert a delay"):
            mend(user)
        assert user.state.tab.problems == []
        assert sorted(wire.weight for wire in user.vehicle.wires) == [-2, 1, 1, 1, 1]
