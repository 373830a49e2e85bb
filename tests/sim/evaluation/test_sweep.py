"""Rating a vehicle at several values of one setting."""

import pytest

from braitenberg.nodes.declare.parameters import Number
from braitenberg.sim import Scene, rate
from braitenberg.sim.evaluation.sweep import Sweep, usual_span, values_for
from braitenberg.vehicles import InputError, gallery_names, load_vehicle
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.edits.settings import setting_named, settings_of

pytestmark = pytest.mark.usefixtures("compiled")
HUNTER = load_vehicle("hunter")


def test_a_sweep_rates_each_value_and_the_present_one_on_the_same_seeds():
    sweep = Sweep(HUNTER, setting_named(HUNTER, "eye.range"), [500.0, 10.0], Scene(), 7, 6)
    sweep.series.play()
    points = sweep.points()
    assert [point.value for point in points] == [10, 300, 500]
    assert points[2].card.rating == rate(
        SetParams("eye", {"range": 500}).apply(HUNTER), games=6, seed=7
    )
    assert points[1].change.mean == 0


def test_a_mirrored_sweep_changes_the_twin_too():
    coward = load_vehicle("coward")
    setting = next(each for each in settings_of(coward) if each.parameter.name == "range")
    graph = Sweep(coward, setting, [50.0], Scene(), 0, 1, mirrored=True).series.programs[0].graph
    assert [node.params["range"] for node in graph.nodes.values() if node.area] == [50, 50]


@pytest.mark.parametrize("name", gallery_names())
def test_every_setting_has_usual_values_that_it_accepts(name):
    design = load_vehicle(name)
    for setting in settings_of(design):
        parameter = setting.parameter
        span = (
            usual_span(parameter, setting.value_in(design))
            if isinstance(parameter, Number)
            else (0, 0)
        )
        values = values_for(parameter, *span, 5)
        assert len(values) > 1
        assert setting.value_in(setting.edit(values[-1]).apply(design)) == values[-1]


def test_an_unknown_setting_gets_a_suggestion():
    with pytest.raises(InputError, match=r'did you mean "eye\.range"'):
        setting_named(HUNTER, "eye.rnage")
