from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.model.twins import Twins


def test_twins_are_found_from_settings_and_wiring_and_not_from_looks():
    assert Twins(load_vehicle("orbiter")).of("left_steer") == "right_steer"
    assert Twins(load_vehicle("hunter")).of("eye-ray1-left_clear") == "eye-ray31-right_clear"
    assert Twins(load_vehicle("hopper")).of("linger") is None
