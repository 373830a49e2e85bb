import pytest
from PySide6.QtCore import Qt

from braitenberg.app.panels.evolve.locks_dialog import LocksDialog
from braitenberg.app.state.evolution.evolution_controller import Phase
from braitenberg.sim import Scene
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.evolution.checkpoint import load_checkpoint
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Add, SetWeight
from braitenberg.vehicles.edits.differences import changes_between
from braitenberg.vehicles.edits.edit import new_node
from braitenberg.vehicles.gallery import gallery_path
from braitenberg.vehicles.genetics.genes import genes_of
from braitenberg.vehicles.genetics.locks import Locks

pytestmark = pytest.mark.usefixtures("compiled")
PATIENCE_MS = 180_000
HUNTER = load_vehicle("hunter")


def start(user, **terms):
    user.state.playback.set_scene(Scene().with_rules(tick_limit=2500), "brief")
    user.keys("F7")
    panel = user.window.panels.evolution
    panel.settings.form.put(fitness="survival", population=8, games=3, seed=1, **terms)
    user.click(panel.start)
    return panel


def test_a_run_is_watched_paused_found_again_after_a_crash_and_stopped(launch, qtbot):
    user = launch()
    panel = start(user, method="breed", generations=None)
    evolution = user.state.evolution
    qtbot.waitUntil(
        lambda: bool(evolution.hall and evolution.hall[0].generation), timeout=PATIENCE_MS
    )
    user.click(panel.steer)
    assert (evolution.phase, panel.steer.text()) == (Phase.PAUSED, "Resume")
    assert (user.state.tab.title, user.state.document.dirty) == ("Best so far", False)
    assert user.vehicle == evolution.hall[0].vehicle()
    assert user.state.playback.current.program.graph.nodes == user.vehicle.node_by_id
    changed = {c.id for c in changes_between(HUNTER, user.vehicle) if c.kind != "removed"}
    assert set(user.canvas.marks.items) == changed
    assert user.state.documents.tabs[0].document.vehicle == HUNTER
    user.double_click(user.row(panel.hall, 1))
    assert user.vehicle == evolution.hall[1].vehicle()

    evolution._claim.release()  # as its death would
    later = launch()
    later.keys("F7")
    again = later.window.panels.evolution
    assert later.state.evolution.phase is Phase.PAUSED
    assert (again.settings.form.values["method"], "scene brief" in again.remark.text()) == (
        "breed",
        True,
    )
    assert later.state.evolution.history[: len(evolution.history)] == evolution.history
    reached = later.state.evolution.generation
    later.click(again.steer)
    qtbot.waitUntil(lambda: later.state.evolution.generation > reached, timeout=PATIENCE_MS)
    later.click(again.stop)
    qtbot.waitUntil(lambda: later.state.evolution.phase is Phase.DONE, timeout=PATIENCE_MS)
    assert "at the start, over 400 fresh games" in again.remark.text()
    result = later.state.documents.tabs[-1]
    assert (result.title, result.document.dirty) == ("1F Hunter, bred", True)
    assert later.vehicle == HUNTER


def test_an_edit_to_the_best_so_far_is_never_overwritten(user, qtbot):
    panel = start(user, generations=4)
    user.state.documents.apply(SetWeight("speed-reverse", 9))
    mine = user.vehicle
    qtbot.waitUntil(lambda: user.state.evolution.phase is Phase.DONE, timeout=PATIENCE_MS)
    assert user.vehicle is mine
    assert len(user.state.documents.tabs) == 3
    assert load_checkpoint(user.state.evolution.checkpoint).generation == 4

    user.state.files.open(user.state.evolution.checkpoint)
    assert (user.state.evolution.generation, panel.steer.text()) == (4, "Go on")
    assert panel.stop.text() == "Result"
    with user.answering("Cancel"):
        user.click(panel.start)
    assert user.state.evolution.generation == 4


def test_pause_and_resume_are_in_one_place_and_the_form_keeps_the_terms_of_the_run(user):
    panel = start(user, method="breed", generations=None)
    user.state.challenges.open(built_ins()["flinch"])
    assert panel.settings.form.values["fitness"] == "survival"
    place = user.middle(panel.steer)
    for phase in (Phase.PAUSED, Phase.RUNNING, Phase.PAUSED):
        user.click(place)
        assert user.state.evolution.phase is phase
    assert panel.settings.form.values["fitness"] == "challenge"


def test_what_is_bred_for_a_challenge_can_be_checked_but_is_not_the_users_answer(user, qtbot):
    flinch, school, strip = (
        built_ins()["flinch"],
        user.state.challenges,
        user.window.panels.challenge,
    )
    school.open(flinch)
    own = user.state.tab
    user.keys("F7")
    panel, shares = user.window.panels.evolution, set()
    user.state.evolution.changed.connect(lambda: shares.add(user.state.evolution.concluded))
    panel.settings.form.put(population=8, games=2, generations=2, seed=1)
    user.click(panel.start)
    qtbot.waitUntil(lambda: user.state.evolution.phase is Phase.DONE, timeout=PATIENCE_MS)
    assert 0 == min(shares) < max(shares) <= 100
    user.click(strip.control.button)
    qtbot.waitUntil(lambda: user.state.challenges.mark is not None, timeout=PATIENCE_MS)
    assert (school.progress.last_try(flinch), user.state.document.dirty) == (None, True)
    school.open(flinch)
    assert user.state.tab is own


def test_what_cannot_be_evolved_is_said_at_once(user):
    user.new()
    start(user, method="tune")
    assert "no number that is free" in user.status()
    assert user.state.evolution.phase is Phase.IDLE


def test_a_new_ship_is_bred_for_the_usual_game_and_not_for_practice(user):
    user.new()
    user.keys("F7")
    terms = user.window.panels.evolution.settings.run().settings
    assert (terms.method, terms.fitness.scene.objects) == ("breed", None)


def test_unticking_a_twin_or_a_whole_part_locks_it(user):
    dialog = LocksDialog(user.window, HUNTER, Locks())
    rows = {str(gene.setting): row for gene, row in dialog.rows}
    rows["eye-left-turn_left.weight"].setCheckState(0, Qt.Unchecked)
    rows["eye.range"].parent().setCheckState(0, Qt.Unchecked)
    assert set(dialog.locks().names) == {"eye", "eye-left-turn_left", "eye-right-turn_right"}
    assert all(gene.setting.id != "eye" for gene in genes_of(HUNTER, dialog.locks()))


def test_simplify_opens_a_tab_that_lists_what_went(user, qtbot):
    user.state.files.open(gallery_path("book-2a"))
    user.state.documents.apply(Add((new_node(user.vehicle, "delay", (0, -300)),)))
    user.state.documents.apply(
        SetWeight(user.vehicle.wires[0].id, user.vehicle.wires[0].weight + 1e-7)
    )
    source = user.state.tab
    user.keys("Shift+F7")
    assert user.window.panels.simplifying.isVisible()
    qtbot.waitUntil(lambda: user.state.tab is not source, timeout=PATIENCE_MS)
    assert changes_between(load_vehicle("book-2a"), user.vehicle) == []
    assert "1 changed, 1 removed" in user.window.panels.lineage.words.text()
    assert list(user.canvas.marks.items) == [user.vehicle.wires[0].id]
    user.click(user.window.panels.lineage.dismiss)
    assert (user.canvas.marks.items, user.window.panels.lineage.isVisible()) == ({}, False)


def test_a_second_studio_leaves_the_first_ones_run_alone_and_within_reach(launch):
    first = launch()
    start(first, generations=None)
    first.state.evolution.pause()
    second = launch()
    assert second.state.evolution.phase is Phase.IDLE
    start(second, generations=None)
    second.state.evolution.pause()
    runs = [each.state.evolution.checkpoint for each in (first, second)]
    assert (len(set(runs)), all(path.exists() for path in runs)) == (2, True)
    assert runs[0] in second.state.preferences.recent_files()


def test_an_edit_to_the_scene_of_the_best_so_far_is_kept_too(user, qtbot):
    start(user, generations=1)
    mine, evolution = user.state.tab, user.state.evolution
    evolution.pause()
    user.workspace("world")
    user.drag(user.tile("Saucer"), user.in_world(200, 100))
    evolution.resume(1)
    qtbot.waitUntil(lambda: evolution.phase is Phase.DONE, timeout=PATIENCE_MS)
    assert (user.state.tab is mine, mine.scene.dirty) == (True, True)


def test_a_run_with_nothing_to_gain_pauses_and_says_what_to_choose(user, qtbot):
    user.state.files.open(gallery_path("book-2b"))
    user.keys("F7")
    user.click(user.window.panels.evolution.start)
    qtbot.waitUntil(lambda: user.state.evolution.phase is Phase.PAUSED, timeout=PATIENCE_MS)
    assert "judged by" in user.status()


def test_a_visit_to_an_unwired_vehicle_does_not_change_the_method_for_good(user):
    user.keys("F7")
    form, hunter = user.window.panels.evolution.settings.form, user.state.tab
    user.new()
    assert form.values["method"] == "breed"
    user.state.documents.show(hunter)
    assert form.values["method"] == "tune"
