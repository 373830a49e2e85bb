"""A vehicle's page in a reader's hands."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from braitenberg.sim import hold_tournament, play
from braitenberg.sim.exports.html_report import report_html
from braitenberg.sim.exports.web.pages import vehicle_page
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from tests.sim.exports.test_same_game import as_json, assert_same_game, opened
from tests.support.builders import vehicle

pytestmark = pytest.mark.usefixtures("compiled")
NASTY = '</script><img src=x onerror="window.hit=1"><!-- ${1} `\u2028 مرحبا'


def clock(reader):
    return reader.page.locator(".clock").inner_text()


@pytest.mark.parametrize("device", ["phone", "tablet", "desktop"])
def test_a_reader_tunes_cuts_wires_moves_a_light_and_downloads_that_game(reader_on, device):
    design = load_vehicle("book-2a")
    scene, (first, second) = scene_for(design), design.wires
    reader = opened(reader_on(device), design)
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    reader.tap(reader.wire(first.id))
    reader.fill("Weight", "-0,5")
    reader.tap(reader.wire(second.id))
    reader.press("Cut")
    reader.drag(reader.output("right"), reader.card(first.target.node))
    light, arena = scene.objects[0], (scene.rules["width"], scene.rules["height"])
    reader.drag(reader.in_world(light["x"], light["y"], *arena), reader.in_world(50, -80, *arena))
    reader.fill("Seed", 12)
    saved = load_vehicle(reader.download("Download the vehicle"))
    assert [(w.source.node, w.target, w.weight) for w in saved.wires] == [
        ("left", first.target, -0.5),
        ("right", first.target, 1),
    ]
    moved = scene_for(saved).objects[0]
    assert (moved["x"], moved["y"], saved.scene["seed"]) == pytest.approx((50, -80, 12), abs=4)
    assert_same_game(reader, saved)
    for _ in range(4):
        reader.press("Undo")
    assert reader.vehicle().wires == design.wires


@pytest.mark.parametrize("name", ["strategist", "book-7"])
def test_circuits_and_beads_play_as_the_studio_would_after_any_cut(reader, name):
    design = load_vehicle(name)
    opened(reader, design)
    assert reader.vehicle().nodes == design.nodes
    for _ in range(5):
        reader.page.locator(".wire").last.focus()
        reader.page.keyboard.press("Delete")
        assert_same_game(reader, reader.vehicle(), ticks=150)
    assert len(reader.vehicle().wires) == len(design.wires) - 5


def test_the_keyboard_alone_plays_tunes_and_moves(reader):
    opened(reader, load_vehicle("coward"))
    keys, page = reader.page.keyboard, reader.page
    for _ in range(66):
        keys.press(".")
    assert clock(reader) == "1.0 s"
    keys.press("r")
    assert clock(reader) == "0.0 s"
    while not page.locator(".wire.selected").count():
        keys.press("Tab")
    keys.press("Enter")
    keys.type("2.5\n")
    assert [wire.weight for wire in reader.vehicle().wires].count(2.5) == 1
    page.locator(".arena canvas").focus()
    keys.press("Space")
    page.locator(".clock", has_text="1.").wait_for()


def test_a_rock_and_a_cart_follow_the_pointer(reader):
    for name, size in (("coward", (1280, 720)), ("book-1", None)):
        design = load_vehicle(name)
        scene = scene_for(design)
        size = size or (scene.rules["width"], scene.rules["height"])
        start = scene.starts[0] if scene.starts else {}
        opened(reader, design)
        there = reader.in_world(120, -90, *size)
        reader.drag(reader.in_world(start.get("x", 0), start.get("y", 0), *size), there)
        reader.page.mouse.move(there[0] + 1, there[1])
        assert reader.page.locator("canvas.grabs").count() == 1


def test_bad_numbers_and_loops_are_refused_in_words(reader):
    design = vehicle({"a": "inverter", "b": "inverter", "go": "motor.thrust"}, ["a b", "b go"])
    opened(reader, design)
    notice = reader.page.get_by_role("alert")
    reader.page.locator('[data-id="b"]').focus()
    reader.page.get_by_label("Wire to").select_option(label="a")
    assert "would close a loop" in notice.inner_text()
    reader.page.locator('[data-id="a-b"]').focus()
    for label, text in (("Weight", "lots"), ("Weight", "1,000"), ("Weight", ""), ("Seed", "-1")):
        reader.fill(label, text)
        assert "number from" in notice.inner_text()
    assert reader.vehicle().wires == design.wires


def test_names_labels_and_notes_stay_text(reader):
    design = vehicle(
        {"__proto__": "constant", "constructor": "motor.thrust"},
        ["__proto__ constructor"],
        notes=[{"id": "n", "text": NASTY}],
    )
    nodes = tuple(replace(node, label=NASTY) for node in design.nodes)
    design = replace(design, name=NASTY, author=NASTY, description=NASTY, nodes=nodes)
    opened(reader, design)
    assert reader.page.locator(".story").text_content() == NASTY
    assert reader.page.evaluate("[window.hit, document.images.length]") == [None, 0]
    assert load_vehicle(reader.download("Download the vehicle")) == design
    assert_same_game(reader, design, ticks=5)


def test_a_page_makes_no_request_and_plays_in_a_sandboxed_frame(reader):
    design = load_vehicle("hunter")
    Path("inner.html").write_bytes(page := vehicle_page(design, scene_for(design)))
    assert b"Content-Security-Policy\" content=\"default-src 'none';" in page
    reader.open(b'<iframe src="inner.html" sandbox="allow-scripts" width=900 height=600></iframe>')
    frame = reader.page.frames[1]
    assert frame.evaluate("braitenberg.play({ticks: 500})") == as_json(play(design, ticks=500))
    assert len(reader.requests) == 2


def test_a_report_plays_each_best_and_worst_game_with_one_engine(reader):
    outcome = hold_tournament(["archer", "hunter"], games=4, seed=1)
    reader.open(report := report_html(outcome))
    assert report.count(b"function advance$") == 1
    buttons = reader.page.locator(".replays button").all()
    scores = [pick(g.score for g in s.games) for s in outcome.standings for pick in (max, min)]
    for button, score in zip(buttons, scores, strict=True):
        assert f"{score:,} points" in button.inner_text()
        button.click()
        assert reader.call("play")["score"] == score
        assert json.loads(reader.call("vehicle"))["scene"]["seed"] > 0
        reader.press("Back to the report")


@pytest.mark.parametrize(
    ("name", "card", "bars", "words"),
    [
        ("book-8", "retina", 36, r"moves · up to 0\.\d*[1-9]"),
        ("book-11", "rule", 1, r"trength 0\.[34]"),
    ],
)
def test_the_inspector_shows_what_a_retina_sees_and_a_link_has_learnt(
    reader_on, name, card, bars, words
):
    reader = opened(reader_on("desktop"), load_vehicle(name))
    reader.tap(reader.card(card))
    if reader.page.get_by_role("button", name="Play", exact=True).count():
        reader.press("Play")
    reader.page.locator(".reading p", has_text=re.compile(words)).wait_for()
    assert reader.page.locator(".reading i").count() == bars
