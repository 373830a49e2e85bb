from tests.support.builders import driven, played, scene, vehicle


def test_motors_of_one_type_add_up_but_a_negative_one_counts_as_zero():
    nodes = {"c": "constant"} | dict.fromkeys("xyz", "motor.thrust")
    _, three = played(vehicle(nodes, ["c x 0.5", "c y 0.25", "c z -9"]), scene(), 9)
    assert (three["ship.y"] == played(driven(thrust=0.75), scene(), 9)[1]["ship.y"]).all()
