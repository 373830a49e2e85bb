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
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Move, SetLabel, SetParams, SetWeight
from braitenberg.vehicles.edits.part_type import ChangePartType, can_change_type
from braitenberg.vehicles.edits.rewiring import Reconnect
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.support.builders import program_of, random_params
from tests.support.gesture_checks import assert_canvas_equals_document

RANDOM = st.integers(0, 10**9).map(random.Random)
COMMANDS = (
    "delete dissolve duplicate cut paste mute bypass mirror symmetry cross lay_out align_row "
    "space note fix undo redo step group group ungroup enter leave associate"
)


def test_undoing_everything_gives_the_first_bytes_back_and_the_canvas_keeps_up(user, tmp_path):
    state, window = user.state, user.window

    def ends(side):
        return [End(node.id, port) for node in user.vehicle.nodes for port in getattr(node, side)]

    class Editing(RuleBasedStateMachine):
        @initialize(name=st.sampled_from(["coward", "hunter", "book-7"]), symmetric=st.booleans())
        def open(self, name, symmetric):
            old = state.tab
            user.load(name)
            state.documents.close(old)
            state.documents.set_symmetric(symmetric)
            self.first = vehicle_text(state.whole_vehicle)

        @rule(rng=RANDOM)
        def commands(self, rng):
            for _ in range(4):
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
                running, fresh = (
                    state.playback.run.program.code,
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
