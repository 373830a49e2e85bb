"""A challenge's page: it can be solved there, and it marks as the command does."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.nodes.declare.parameters import Choice, Choices
from braitenberg.sim.challenges.challenge_file import built_ins, load_challenge
from braitenberg.sim.challenges.marking import Marking
from braitenberg.sim.evaluation.entries import EntryList
from braitenberg.sim.exports.web.pages import challenge_page
from braitenberg.sim.exports.web.shows import parts_left_off
from braitenberg.vehicles import load_vehicle
from tests.support.challenge_answers import ANSWERS

pytestmark = pytest.mark.usefixtures("compiled")


def verdict_on(challenge, path):
    entries = EntryList(challenge.body)
    entries.gather(str(path))
    marking = Marking(challenge, entries)
    marking.start()
    marking.wait()
    [mark] = marking.marks()
    assert mark.faults == ()
    return mark.passed, [each.words for each in mark.goal_results]


def selected(reader):
    return reader.page.locator(".drawing .selected").get_attribute("data-id")


def set_dial(reader, parameter, value):
    if isinstance(parameter, Choice):
        label = parameter.options[value[0]] if isinstance(parameter, Choices) else value
        reader.page.get_by_label(parameter.title, exact=True).select_option(label=label)
    else:
        reader.fill(parameter.title, value)


def build(reader, answer):
    """Make the board into an answer, by the page's own controls."""
    page, ids = reader.page, {}
    for node in reader.vehicle().nodes:
        if answer.name == "1F Hunter":
            ids[node.id] = node.id
        else:
            page.locator(f'[data-id="{node.id}"]').focus()
            page.keyboard.press("Delete")
    for node in (each for each in answer.nodes if each.id not in ids):
        reader.press(f"Add {node.part.title}")
        ids[node.id] = selected(reader)
        now = reader.vehicle().node_by_id[ids[node.id]].params
        for parameter in node.part.parameters:
            if (value := node.params[parameter.name]) != now[parameter.name]:
                set_dial(reader, parameter, value)
    drawn = {(wire.source, wire.target) for wire in reader.vehicle().wires}
    for wire in (each for each in answer.wires if (each.source, each.target) not in drawn):
        page.locator(f'[data-id="{ids[wire.source.node]}"]').focus()
        title = page.locator(f'[data-id="{ids[wire.target.node]}"]').get_attribute("aria-label")
        page.get_by_label("Wire to").select_option(label=title)
        if wire.weight != 1:
            reader.fill("Weight", wire.weight)


@pytest.mark.parametrize("name", built_ins())
def test_each_built_in_challenge_is_solved_and_marked_as_the_teacher_marks_it(reader, name):
    challenge = load_challenge(name)
    reader.open(page := challenge_page(challenge))
    assert len(page) <= 400_000
    reader.fill("Your name", "Ann")
    if name != "outscore":  # its start is its rival, and the long games would only draw
        failed = reader.check()
        assert (False, failed[1]) == verdict_on(challenge, reader.download("Download answer"))
        assert not failed[0]
    build(reader, ANSWERS[name][0])
    solved = reader.check()
    assert solved[0]
    assert solved == verdict_on(challenge, reader.download("Download answer"))


@pytest.mark.parametrize("device", ["phone", "tablet"])
def test_a_finger_solves_one_and_the_work_survives_a_reload(reader_on, device):
    reader = reader_on(device).open(challenge_page(load_challenge("move")))
    reader.press("Add Constant")
    reader.page.locator(".schematic").scroll_into_view_if_needed()
    for start, wheel in ((reader.output, "wheel_left"), (reader.card, "wheel_right")):
        reader.tap(reader.middle(".hull"))
        reader.drag(start("constant"), reader.card(wheel))
    reader.press("Hint")
    reader.fill("Your name", "Zoë O'Neil")
    reader.page.reload()
    assert reader.page.locator(".hints li").count() == 1
    assert reader.check()[0]
    path = reader.download("Download answer")
    assert path.name == "zoë-o-neil-make-it-move.vehicle.json"
    assert load_vehicle(path).author == "Zoë O'Neil"
    reader.press("Start over")
    reader.press("Really start over?")
    assert not reader.vehicle().wires
    reader.press("Undo")
    assert len(reader.vehicle().wires) == 2


def test_mirror_does_what_the_hint_says(reader):
    reader.open(challenge_page(load_challenge("flee")))
    reader.tap(reader.card("left"))
    reader.page.keyboard.press("Shift+M")
    assert reader.check()[0]


def test_hints_open_one_at_a_time_and_the_source_gives_nothing_away(reader):
    challenge = replace(load_challenge("shoot"), extra={"solution": "a secret"})
    reader.open(page := challenge_page(challenge))
    assert not any(text.encode() in page for text in (*challenge.hints, "a secret"))
    for count in range(len(challenge.hints)):
        assert reader.page.locator(".hints li").all_inner_texts() == list(challenge.hints[:count])
        reader.press("Hint")
    assert not reader.page.get_by_role("button", name="Hint").count()


def test_damaged_work_is_set_aside_and_a_frame_that_keeps_nothing_says_so(reader):
    reader.open(challenge_page(load_challenge("wake")))
    reader.press("Hint")
    damaged = json.dumps({"design": {"nodes": [{"id": "nobody"}], "wires": []}})
    reader.page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", damaged)
    reader.page.reload()
    assert "does not fit" in reader.page.get_by_role("alert").inner_text()
    assert len(reader.vehicle().wires) == 2
    Path("page.html").rename("inner.html")
    reader.open(b'<iframe src="inner.html" sandbox="allow-scripts" width=900 height=600></iframe>')
    assert reader.page.frames[1].get_by_text("not keeping your work").is_visible()


def test_a_swipe_that_scrolls_past_a_slider_changes_nothing(reader_on):
    reader = reader_on("phone").open(challenge_page(load_challenge("flinch")))
    reader.press("Add Radius")
    x, y = reader.middle('[aria-label="Range slider"]')
    assert y < 780
    reader.drag((x + 40, y), (x + 40, y - 120))
    assert reader.vehicle().nodes[0].params["range"] == 200
    x, y = reader.middle('[aria-label="Range slider"]')
    reader.drag((x, y), (x + 50, y))
    assert reader.vehicle().nodes[0].params["range"] > 600


def test_a_second_tab_follows_the_first_and_wipes_nothing(reader):
    reader.open(challenge_page(load_challenge("flee")))
    (second := reader.context.new_page()).goto(reader.page.url)
    reader.press("Add Field")
    second.locator('[data-id="field"]').wait_for()
    second.get_by_role("button", name="Hint").click()
    reader.page.reload()
    assert len(reader.vehicle().nodes) == 4


def test_all_parts_and_a_track_fit_in_400_kb_and_a_part_that_is_left_off_is_named():
    challenge = load_challenge("line")
    assert len(challenge_page(replace(challenge, parts=None))) <= 400_000
    [problem] = parts_left_off(replace(challenge, parts=("formula", "constant")))
    assert "a formula can be written only in the studio" in problem.message
