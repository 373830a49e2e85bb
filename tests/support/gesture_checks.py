"""Checks that hold for every gesture."""

from contextlib import contextmanager

from PySide6.QtCore import QPointF

from braitenberg.app.panels.canvas.drawing.card_item import CardItem
from braitenberg.app.panels.canvas.drawing.geometry import port_point


def assert_canvas_equals_document(user):
    schematic, design = user.canvas.schematic, user.vehicle
    assert {id_: card.node for id_, card in schematic.cards.items()} == design.node_by_id
    assert {id_: item.wire for id_, item in schematic.wires.items()} == design.wire_by_id
    assert sum(isinstance(item, CardItem) for item in schematic.items()) == len(design.nodes)
    for node in design.nodes:
        assert schematic.cards[node.id].pos() == QPointF(*node.position)
    for wire in design.wires:
        route = schematic.wires[wire.id].route
        for share, end, side in ((0, wire.source, "output"), (1, wire.target, "input")):
            gap = route.pointAtPercent(share) - port_point(user.node(end.node), side, end.port)
            assert gap.manhattanLength() < 1e-6
    notes = {id_: (item.text, item.pos().toTuple()) for id_, item in schematic.notes.items()}
    assert notes == {
        note.id: (note.text, note.position) for note in design.notes if not note.around
    }
    assert schematic.frames.keys() == {note.id for note in design.notes if note.around}
    assert all(tag.weight == design.wire_by_id[id_].weight for id_, tag in schematic.tags.items())


@contextmanager
def one_step(user, title):
    """What is done inside is one undo step of this name, which the keys undo and redo."""
    before = user.vehicle
    yield
    after = user.vehicle
    assert after != before
    assert user.state.document.undo_title == title
    assert_canvas_equals_document(user)
    user.canvas.setFocus()
    for chord, expected in (("Ctrl+Z", before), ("Ctrl+Shift+Z", after)):
        user.keys(chord)
        assert user.vehicle == expected
        assert_canvas_equals_document(user)
