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

from braitenberg.app.panels.canvas.gestures.wires import add_wire
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Move, SetLabel, SetParams, SetWeight
from braitenberg.vehicles.edits.rewiring import ChangeKind, Reconnect, can_become
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.support.builders import program_of, random_params
from tests.support.gesture_checks import assert_canvas_equals_document

RANDOM = st.integers(0, 10**9).map(random.Random)
COMMANDS = (
    "delete dissolve duplicate cut paste mute bypass mirror symmetry cross lay_out align_row "
    "space note fix undo redo step group group ungroup enter leave associate"
)


def test_undoing_everything_gives_the_first_bytes_back_and_the_canvas_keeps_up(user, tmp_path):
    bench, window = user.bench, user.window

    def ends(side):
        return [End(node.id, port) for node in user.vehicle.nodes for port in getattr(node, side)]

    class Editing(RuleBasedStateMachine):
        @initialize(name=st.sampled_from(["coward", "hunter", "book-7"]), symmetric=st.booleans())
        def open(self, name, symmetric):
            old = bench.sheet
            user.load(name)
            bench.close(old)
            bench.set_symmetric(symmetric)
            self.first = vehicle_text(bench.whole)

        @rule(rng=RANDOM)
        def commands(self, rng):
            for _ in range(4):
                ids = sorted(user.vehicle.ids)
                bench.select(rng.sample(ids, min(len(ids), rng.randint(1, 3))))
                window.menus.actions[rng.choice(COMMANDS.split())].trigger()
                bench.settle()
                assert_canvas_equals_document(user)

        @rule(rng=RANDOM)
        def add(self, rng):
            window.finding.add_part(rng.choice(list(CATALOGUE)))

        @rule(rng=RANDOM)
        def wire(self, rng):
            if ends("outputs") and ends("inputs"):
                source, target = rng.choice(ends("outputs")), rng.choice(ends("inputs"))
                if user.vehicle.wires and rng.random() < 0.4:
                    bench.apply(Reconnect(rng.choice(user.vehicle.wires).id, source, target))
                else:
                    add_wire(bench, source, target)

        @rule(rng=RANDOM, label=st.text(max_size=5))
        def change_a_node(self, rng, label):
            if user.vehicle.nodes:
                node, kind = rng.choice(user.vehicle.nodes), rng.choice(list(CATALOGUE))
                bench.select({node.id})
                bench.apply(SetLabel(node.id, label))
                bench.apply(SetParams(node.id, random_params(node.part, rng)))
                bench.attempt(Move({node.id: (rng.uniform(-400, 400), rng.uniform(-300, 300))}))
                rng.choice([bench.document.keep, bench.document.discard])()
                if can_become(node, kind):
                    bench.apply(ChangeKind(node.id, kind))

        @rule(rng=RANDOM)
        def change_a_wire(self, rng):
            if user.vehicle.wires:
                wire = rng.choice(user.vehicle.wires)
                bench.apply(SetWeight(wire.id, rng.uniform(-3, 3)))
                window.finding.insert(CATALOGUE[rng.choice(["delay", "inverter"])], wire.id)

        @rule()
        def save_and_load(self):
            bench.document.save(tmp_path / "random.vehicle.json")
            assert load_vehicle(tmp_path / "random.vehicle.json") == bench.whole

        @rule(name=st.sampled_from(["angry", "book-5"]))
        def load_a_change_from_disk(self, name):
            self.save_and_load()
            bench.document.path.write_text(vehicle_text(load_vehicle(name)), encoding="utf-8")
            window.watcher.look()
            assert bench.whole == load_vehicle(name)

        @invariant()
        def canvas_equals_document(self):
            user.settle()
            assert_canvas_equals_document(user)

        @invariant()
        def the_ship_runs_what_the_document_says(self):
            if bench.sheet.can_run:
                running, fresh = bench.playback.run.program.code, program_of(bench.whole).code
                assert [table.tobytes() for table in running] == [
                    table.tobytes() for table in fresh
                ]

        def teardown(self):
            self.save_and_load()
            while bench.document.undo_title:
                bench.document.undo()
                assert_canvas_equals_document(user)
            assert vehicle_text(bench.whole) == getattr(self, "first", vehicle_text(bench.whole))

    run_state_machine_as_test(Editing, settings=settings(max_examples=25, stateful_step_count=20))
