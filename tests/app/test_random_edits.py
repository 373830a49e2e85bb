"""Random edits, undos, redos, saves and loads, with the real window watching."""

import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from braitenberg.app.commands import searches
from braitenberg.app.panels.canvas.gestures.wires import add_wire
from braitenberg.nodes.declare.parameters import Number
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim import load_scene, save_scene
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.sim.scene_editing.edits import set_keys
from braitenberg.sim.scenes.scene_file import scene_data
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Move, SetLabel, SetParams, SetWeight
from braitenberg.vehicles.edits.part_type import ChangePartType, can_change_type
from braitenberg.vehicles.edits.rewiring import Reconnect
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.support.builders import program_of, random_params, random_value
from tests.support.gesture_checks import assert_canvas_equals_document

RANDOM = st.integers(0, 10**9).map(random.Random)
STARTS = (
    ("coward", ""),
    ("hunter", ""),
    ("book-7", ""),
    ("strategist", ""),
    ("coward", "flinch"),
    ("book-2b", "charge"),
)
COMMANDS = (
    "delete dissolve duplicate cut paste mute bypass mirror symmetry cross lay_out align_row "
    "space note fix undo redo step group group ungroup enter leave associate"
)


def test_undoing_everything_gives_the_first_bytes_back_and_the_canvas_keeps_up(
    user, tmp_path, compiled
):
    state, window = user.state, user.window

    for dock in window.panels.docks.values():
        dock.present()

    def ends(side):
        return [End(node.id, port) for node in user.vehicle.nodes for port in getattr(node, side)]

    class Editing(RuleBasedStateMachine):
        @initialize(start=st.sampled_from(STARTS), symmetric=st.booleans(), rng=RANDOM)
        def open(self, start, symmetric, rng):
            old, (name, challenge) = state.tab, start
            state.layout.switch_workspace("design")
            user.load(name)
            if challenge:
                state.tab.start_challenge(built_ins()[challenge])
                state.documents.show(state.tab)
            state.selection.select(rng.sample(sorted(user.vehicle.ids), 1))
            self.go_to_a_moment(rng)
            state.documents.close(old)
            state.documents.set_symmetric(symmetric)
            self.first = vehicle_text(state.whole_vehicle)

        @rule(rng=RANDOM)
        def go_to_a_moment(self, rng):
            """Paused, rewound or over."""
            state.playback.pause()
            user.play(rng.choice([0, 40, 3000 if state.tab.challenge else 300]))
            if rng.random() < 0.3:
                state.playback.seek(rng.randint(0, state.playback.run.head))

        @rule(rng=RANDOM)
        def show_a_panel(self, rng):
            state.layout.show_panel(rng.choice(sorted(window.panels.docks)))

        @rule(rng=RANDOM)
        def commands(self, rng):
            for _ in range(4):
                if state.tab.challenge and rng.random() < 0.5:
                    user.play(3000)
                ids = sorted(user.vehicle.ids)
                state.selection.select(rng.sample(ids, min(len(ids), rng.randint(1, 3))))
                window.menus.actions[rng.choice(COMMANDS.split())].trigger()
                state.documents.settle()
                assert_canvas_equals_document(user)

        @rule(rng=RANDOM)
        def add(self, rng):
            searches.add_part(window.state, rng.choice(list(CATALOGUE)))

        @rule(rng=RANDOM)
        def wire(self, rng):
            if ends("outputs") and ends("inputs"):
                source, target = rng.choice(ends("outputs")), rng.choice(ends("inputs"))
                if user.vehicle.wires and rng.random() < 0.4:
                    state.documents.apply(
                        Reconnect(rng.choice(user.vehicle.wires).id, source, target)
                    )
                else:
                    add_wire(state, source, target)

        @rule(rng=RANDOM, label=st.text(max_size=5))
        def change_a_node(self, rng, label):
            if user.vehicle.nodes:
                node, kind = rng.choice(user.vehicle.nodes), rng.choice(list(CATALOGUE))
                state.selection.select({node.id})
                state.documents.apply(SetLabel(node.id, label))
                state.documents.apply(SetParams(node.id, random_params(node.part, rng)))
                state.documents.attempt(
                    Move({node.id: (rng.uniform(-400, 400), rng.uniform(-300, 300))})
                )
                rng.choice([state.documents.keep_attempt, state.documents.discard_attempt])()
                if can_change_type(node, kind):
                    state.documents.apply(ChangePartType(node.id, kind))

        @rule(rng=RANDOM)
        def change_a_wire(self, rng):
            if user.vehicle.wires:
                wire = rng.choice(user.vehicle.wires)
                state.documents.apply(SetWeight(wire.id, rng.uniform(-3, 3)))
                searches.insert(window.state, CATALOGUE[rng.choice(["delay", "inverter"])], wire.id)

        @rule()
        def save_and_load(self):
            state.document.save(tmp_path / "random.vehicle.json")
            assert load_vehicle(tmp_path / "random.vehicle.json") == state.whole_vehicle

        @rule(name=st.sampled_from(["angry", "book-5"]))
        def load_a_change_from_disk(self, name):
            self.save_and_load()
            state.document.path.write_text(vehicle_text(load_vehicle(name)), encoding="utf-8")
            window.state.watcher.look()
            assert state.whole_vehicle == load_vehicle(name)

        @invariant()
        def canvas_equals_document(self):
            user.settle()
            assert_canvas_equals_document(user)

        @invariant()
        def the_ship_runs_what_the_document_says(self):
            if state.tab.can_run:
                playback = state.playback.current
                is_past = playback.run.tick < playback.run.head
                running, fresh = (
                    (playback.program if is_past else playback.run.program).code,
                    program_of(state.whole_vehicle).code,
                )
                assert [table.tobytes() for table in running] == [
                    table.tobytes() for table in fresh
                ]

        def teardown(self):
            self.save_and_load()
            while state.document.undo_title:
                state.documents.undo()
                assert_canvas_equals_document(user)
            assert vehicle_text(state.whole_vehicle) == getattr(
                self, "first", vehicle_text(state.whole_vehicle)
            )

    run_state_machine_as_test(Editing, settings=settings(max_examples=25, stateful_step_count=20))


def test_undoing_every_edit_to_a_scene_gives_it_back_and_the_game_keeps_up(
    user, tmp_path, compiled
):
    state, editor = user.state, user.state.scene
    user.workspace("world")
    commands = "delete duplicate cut copy paste select_all undo redo restart make_challenge"

    def place(rng):
        return user.in_world(rng.uniform(-380, 380), rng.uniform(-210, 210))

    def spot(at):
        return user.in_world(at.real, at.imag)

    class Editing(RuleBasedStateMachine):
        @initialize(name=st.sampled_from(["hunter", "book-2b", "wall-follower", "didabot"]))
        def open(self, name):
            old = state.tab
            user.load(name, scene_for(load_vehicle(name)))
            state.documents.close(old)
            self.first = editor.draft

        @rule(rng=RANDOM)
        def add(self, rng):
            titles = [tile.title for tile in user.window.panels.things.tiles.values()]
            user.drag(user.tile(rng.choice([t for t in titles if t != "Picture"])), place(rng))

        @rule(rng=RANDOM)
        def drag(self, rng):
            view = user.window.panels.viewport
            handles = view.scene_tool.handles(view.to_pixels().m11())
            centres = [thing.centre for thing in editor.things.values() if thing.has_place]
            at = rng.choice([handle.at for handle in handles] or centres)
            if view.rect().contains(view.mapFromGlobal(spot(at))):
                user.drag(spot(at), place(rng))

        @rule(rng=RANDOM)
        def set_a_value(self, rng):
            thing = rng.choice(list(editor.things.values()))
            editor.select({thing.id})
            if keys := [
                key for key in thing.keys.values() if isinstance(key, Number) and key.usual
            ]:
                key = rng.choice(keys)
                editor.apply(
                    set_keys("Change", {thing: {key.name: key.read(random_value(key, rng))}})
                )

        @rule(rng=RANDOM)
        def command(self, rng):
            user.window.menus.actions[rng.choice(commands.split())].trigger()

        @rule(rng=RANDOM)
        def play_or_rewind(self, rng):
            user.play(30)
            if rng.random() < 0.4:
                state.playback.seek(rng.randint(0, state.playback.run.head))

        @invariant()
        def the_game_starts_as_the_document_says_and_a_file_holds_it(self):
            user.settle()
            scene, run = editor.document.scene, state.playback.run
            assert state.playback.current.opening_scene == scene
            save_scene(scene, tmp_path / "random.scene.json")
            assert scene_data(load_scene(tmp_path / "random.scene.json")) == scene_data(scene)
            if scene.world == "tabletop" and run.tick == run.head:
                fixed = [
                    [item for item in each.objects if item["kind"] != "puck"]
                    for each in (scene, run.world.layout())
                ]
                assert fixed[0] == fixed[1]

        def teardown(self):
            while state.history.undo_title:
                editor.undo()
            assert editor.draft == getattr(self, "first", editor.draft)

    run_state_machine_as_test(Editing, settings=settings(max_examples=14, stateful_step_count=16))
