import pytest
from PySide6.QtCore import QPoint, QPointF

from braitenberg.app.theme.icons import icon
from braitenberg.nodes.parts.registry import CATALOGUE
from tests.support.builders import vehicle
from tests.support.driver import SHIFT
from tests.support.gesture_checks import one_step


@pytest.fixture
def eye(user):
    user.load(vehicle({"eye": "sensor.eye", "go": "motor.thrust"}, ["eye:left go"]))
    user.click(user.card("eye"))
    inspector = user.window.panels.inspector
    inspector.ensureWidgetVisible(inspector.page.picker)
    return inspector.page.picker


def test_every_parameter_of_every_part_has_a_control_and_fits_a_small_screen(user):
    user.window.resize(1280, 720)
    for part in CATALOGUE.values():
        assert not icon(part.icon).isNull()
        user.load(vehicle({"it": part.type}))
        user.click(user.card("it"))
        page = user.window.panels.inspector.page
        controls = [*page.form.editors, *(["outputs"] if page.picker else [])]
        controls += ["inputs", "outputs"] * bool(user.window.panels.inspector.page.ports)
        controls += ["facts", "goals", "rules", "wants"] * bool(
            user.window.panels.inspector.page.tables
        )
        assert sorted(controls) == sorted(part.defaults)
        user.play(1)
        assert user.window.panels.inspector.horizontalScrollBar().maximum() == 0, part.type


def test_a_number_is_shown_with_its_unit_and_typed_with_or_without_it(coward):
    coward.click(coward.card("left"))
    assert coward.editor("range").field.text() == "200 px"
    with one_step(coward, "Change range of Left eye"):
        coward.fill(coward.editor("range").field, "1,250 px")
        assert coward.node("left").params["range"] == 1250
    coward.fill(coward.editor("heading").field, "-0.9375")
    assert coward.editor("heading").field.text() == "-0.9375°"


@pytest.mark.parametrize("text", ["20000", "far", "nan"])
def test_a_bad_number_is_refused_with_the_range(coward, text):
    coward.click(coward.card("left"))
    coward.fill(coward.editor("range").field, text)
    assert "1 to 10,000 px" in coward.status()
    assert (coward.editor("range").field.text(), coward.state.document.dirty) == ("200 px", False)


def test_a_slide_is_one_undo_step(coward):
    coward.click(coward.card("left"))
    middle = coward.middle(coward.editor("spread").slider)
    with one_step(coward, "Change spread of Left eye"):
        coward.drag(middle, middle + QPoint(400, 0))
        assert coward.node("left").params["spread"] == 360


def test_flags_choices_and_kinds_are_set_by_mouse_and_keys(coward):
    coward.click(coward.card("left"))
    box = coward.editor("wrap").box
    coward.click(box.mapToGlobal(QPoint(7, box.height() // 2)))
    coward.editor("measure").box.setFocus()
    coward.keys("Down")
    coward.editor("sees").options["edge"].trigger()
    params = coward.node("left").params
    assert (params["wrap"], params["measure"], params["sees"][-1]) == (True, "distance", "edge")


def test_a_modulators_plot_marks_the_live_input(user):
    nodes = {"c": ("constant", {"value": 0.5}), "m": ("modulator", {"curve": "square"})}
    user.load(vehicle(nodes, ["c m"]))
    user.click(user.card("m"))
    plot = user.window.panels.inspector.page.plot
    spot = plot.to_pixels().map(QPointF(0.5, 0.25)).toPoint()
    assert user.colour_at(plot.mapToGlobal(spot)).lightness() > 220
    assert user.editor("cut").isHidden()


def test_rays_are_picked_dropped_and_doubled_by_clicking(user, eye):
    def ray(number):
        return eye.fan.mapToGlobal(eye.fan.ray_point(number).toPoint())

    with one_step(user, "Change ports of Eye"):
        user.click(ray(4))
    user.click(ray(1))
    user.click(ray(2), held=SHIFT)
    assert user.node("eye").params["outputs"]["left"] == (2, 3, 4, 2)


def test_rays_are_typed_and_ports_added_and_removed(user, eye):
    user.click(eye.add)
    user.fill(eye.rays.field, "0, 5-7")
    assert user.node("eye").params["outputs"]["port"] == (0, 5, 6, 7)
    user.fill(eye.rays.field, "8")
    assert "numbered 0 to 7" in user.status()
    user.click(user.row(eye.ports, 0))
    user.click(eye.remove)
    assert (user.node("eye").outputs, user.wiring()) == (("ahead", "right", "port"), [])


def test_renaming_a_port_keeps_its_wire(user, eye):
    user.double_click(user.row(eye.ports, 0))
    user.type("port_side")
    user.keys("Return")
    assert user.wiring() == ["eye:port_side go"]


def test_labels_and_the_vehicles_name_are_typed(coward):
    with one_step(coward, "Change name"):
        coward.fill(coward.window.panels.inspector.page.name, "Shy one")
    assert coward.window.windowTitle() == "Shy one • – Braitenberg Studio"
    coward.click(coward.card("thrust"))
    coward.fill(coward.window.panels.inspector.page.label, "Engine")
    assert coward.node("thrust").title == "Engine"


@pytest.mark.parametrize(("body", "offered"), [("ship", True), ("cart", False)])
@pytest.mark.parametrize("selection", [{"a"}, {"a", "b"}])
def test_surviving_a_death_is_offered_only_where_there_is_a_next_life(
    user, body, offered, selection
):
    user.load(vehicle({"a": "mnemotrix", "b": "mnemotrix"}, body=body))
    user.state.selection.select(selection)
    editors = user.window.panels.inspector.page.form.editors
    assert ("strength" in editors, "survives" in editors) == (True, offered)


def test_a_bad_formula_is_marked_where_it_is_wrong_and_a_good_one_makes_ports(user):
    user.load(vehicle({"f": "formula"}))
    user.click(user.card("f"))
    editor = user.editor("text")
    user.fill(editor.field, "near ^ 2")
    assert (editor.field.selectedText(), user.node("f").inputs) == ("^", ("a",))
    assert editor.fault.isVisible()
    assert "no powers" in editor.fault.text()
    user.fill(editor.field, "near * far")
    assert (user.editor("text").fault.isVisible(), user.node("f").inputs) == (
        False,
        ("near", "far"),
    )
