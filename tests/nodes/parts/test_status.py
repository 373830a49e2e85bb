from tests.support.builders import played, rock, scene, vehicle


def test_status_reports_the_game():
    nodes = {
        "s": "sensor.status",
        "one": "constant",
        "gun": "motor.cannon",
        "jump": "motor.hyperjump",
    }
    objects = [rock(0, 60, "small_rock"), rock(300, 0), {"kind": "saucer", "x": -500, "y": 300}]
    run, log = played(vehicle(nodes, ["one gun"]), scene(objects), 20)
    ports = ("lives", "rocks", "shield", "charged", "saucer", "missile", "since_hit")
    assert [log[f"node.s.{port}"][0] for port in ports] == [3, 2, 0, 1, 1, 0, 0]
    assert (log["node.s.rocks"][20], log["node.s.since_hit"][20]) == (1, 20 - run.events[0].tick)
    log = played(vehicle(nodes, ["one jump"]), scene(), 2)[1]
    assert (log["node.s.shield"][2], log["node.s.charged"][2]) == (197, 0)
