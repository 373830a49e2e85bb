"""The wires of a schematic, their tags, and the grips for bending the selected one."""

from collections.abc import Collection, Iterable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from braitenberg.app.panels.canvas.drawing.bend_grips import BendGrips
from braitenberg.app.panels.canvas.drawing.geometry import point_of
from braitenberg.app.panels.canvas.drawing.wire_item import TagItem, WireItem
from braitenberg.nodes.graph.elements import End, Wire
from braitenberg.vehicles.layout.card_sizes import is_bead
from braitenberg.vehicles.layout.obstacles import Box
from braitenberg.vehicles.layout.routing import MOST_WIRES, Router, is_crowded
from braitenberg.vehicles.layout.tag_places import TagPlaces
from braitenberg.vehicles.model.vehicle import Vehicle

LARGE_TAG = 1.4


def box_round(box: QRectF) -> Box:
    return Box("", box.center().x(), box.center().y(), box.width() / 2, box.height() / 2)


class Wiring:
    """The items for a vehicle's wires, kept by id."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene, self._router, self._vehicle = scene, Router(), Vehicle()
        self.wires: dict[str, WireItem] = {}
        self.tags: dict[str, TagItem] = {}
        self.grips = BendGrips()
        self.edition = 0
        """Goes up whenever a wire is made or dropped."""
        self._looping: set[str] = set()
        self._roles: Mapping[str, str] = {}
        self._tag_boxes: dict[str, Box] = {}
        scene.addItem(self.grips)

    def lay(self, vehicle: Vehicle, roles: Mapping[str, str], dragging: bool) -> set[str]:
        """Make, route and drop wires, and return those that changed."""
        before, self._vehicle = self._vehicle, vehicle
        changed = self._router.update(vehicle, dragging)
        if before.wires is not vehicle.wires or roles != self._roles:
            changed |= self._follow_wires(before, vehicle)
            changed |= self.wires.keys() if roles != self._roles else set()
        self._roles = roles
        for id_ in changed:
            self._lay_wire(self.wires[id_], vehicle.wire_by_id[id_])
        return changed

    def lay_tags(
        self, ids: Collection[str], selected: str, taken: Iterable[Box], scale: float | None
    ) -> None:
        """Put these wires' tags where they cover nothing. With no scale, there are no tags.

        In a crowd, a tag with no room on its wire is left out, unless the wire is selected.
        """
        crowded, wanted = is_crowded(self._vehicle), []
        for id_ in ids:
            wire = self.wires[id_].wire
            is_due = wire.weight != 1 or wire.muted
            self._tag_boxes.pop(id_, None)
            if scale and (id_ == selected or (is_due and len(self.wires) <= MOST_WIRES)):
                wanted.append(id_)
            else:
                self._drop_tag(id_)
        if not wanted:
            self.grips.attach(self.wires.get(selected), [])
            return
        taken = list(taken)
        lines = {} if crowded else self._router.routes
        room = TagPlaces([*taken, *self._tag_boxes.values()], lines, len(wanted))
        for id_ in sorted(wanted, key=self._turn_of):
            self._place_tag(id_, room, scale or 1.0, insist=id_ == selected or not crowded)
        self.grips.attach(self.wires.get(selected), [*taken, *self._tag_boxes.values()])

    def tags_under(self, cards: Iterable[QRectF]) -> set[str]:
        return {
            id_
            for card in map(box_round, cards)
            for id_, tag in self._tag_boxes.items()
            if abs(tag.x - card.x) < tag.across + card.across
            and abs(tag.y - card.y) < tag.down + card.down
        }

    def _follow_wires(self, before: Vehicle, vehicle: Vehicle) -> set[str]:
        for id_ in self.wires.keys() - vehicle.wire_by_id.keys():
            self.edition += 1
            self._scene.removeItem(self.wires.pop(id_))
            self._drop_tag(id_)
        changed = {w.id for w in vehicle.wires if before.wire_by_id.get(w.id) is not w}
        for id_ in sorted(changed - self.wires.keys()):
            self.edition += 1
            self.wires[id_] = WireItem(vehicle.wire_by_id[id_])
            self._scene.addItem(self.wires[id_])
        looping = set()
        if not is_crowded(vehicle):
            looping = {wire.id for wire in filter(vehicle.graph().in_one_loop, vehicle.wires)}
        changed |= (looping ^ self._looping) & self.wires.keys()
        self._looping = looping
        return changed

    def _lay_wire(self, item: WireItem, wire: Wire) -> None:
        nodes, line = self._vehicle.node_by_id, self._router.routes[wire.id]
        item.wire, item.role, item.strength = wire, self._roles[wire.source.node], None
        for node, end in ((nodes[end.node], end) for end in (wire.target, wire.source)):
            if node.part and is_bead(node) and end.port in (node.inputs[0], node.outputs[0]):
                item.strength, item.role = End(node.id, node.part.learns), "signals"
        item.has_arrow = wire.id in self._looping or line[-1].imag < line[0].imag - 20
        item.lay(line, self._router.pieces(wire.id))

    def _turn_of(self, id_: str) -> tuple[bool, int, int, str]:
        """Short wires choose first, and one that has a tag only while it is selected last."""
        item = self.wires[id_]
        middle = item.box.center().x()
        return item.wire.weight == 1, round(item.route.length()), round(abs(middle)), id_

    def _place_tag(self, id_: str, room: TagPlaces, scale: float, insist: bool) -> None:
        item, tag = self.wires[id_], self.tags.get(id_)
        if tag is None or tag.look != (item.wire.weight, item.wire.muted, item.role):
            self._drop_tag(id_)
            tag = TagItem(item.wire, item.role)
        half = complex(tag.rect().width(), tag.rect().height()) * scale / 2
        spot, tie = room.claim(id_, item.line, half, insist)
        if spot is None:
            self._drop_tag(id_)
            return
        tag.setScale(scale)
        tag.setPos(point_of(spot))
        tag.tie_to(None if tie is None else point_of(tie))
        self._tag_boxes[id_] = Box(id_, spot.real, spot.imag, half.real, half.imag)
        if id_ not in self.tags:
            self.tags[id_] = tag
            self._scene.addItem(tag)

    def _drop_tag(self, id_: str) -> None:
        self._tag_boxes.pop(id_, None)
        if id_ in self.tags:
            self._scene.removeItem(self.tags.pop(id_))
