"""Joining parts by Mnemotrix, as in the book's vehicle 7."""

from dataclasses import dataclass, replace
from itertools import permutations

from braitenberg.nodes.declare.part import MAIN
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.parts.mnemotrix import MNEMOTRIX
from braitenberg.vehicles.edits.basic import Add
from braitenberg.vehicles.edits.edit import selection_title
from braitenberg.vehicles.layout.card_sizes import is_bead
from braitenberg.vehicles.layout.free_space import FreeSpace
from braitenberg.vehicles.layout.placement import ROW_PITCH
from braitenberg.vehicles.model.ids import FreshIds, wire_stem
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_ASSOCIATED = 20


@dataclass(frozen=True)
class Associate:
    """The edit that joins every pair of these nodes by Mnemotrix links.

    Each of a pair learns to stand in for the other, so each pair gets two links.

    A link leads to wherever its partner's signal goes. Into the partner itself, the two links of a
    pair would keep each other going for ever.
    """

    ids: frozenset[str]

    def title(self, vehicle: Vehicle) -> str:
        return f"Associate {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        members = [
            n for n in vehicle.nodes if n.id in self.ids and MAIN in n.outputs and not is_bead(n)
        ]
        if not 2 <= len(members) <= MOST_ASSOCIATED:
            raise InputError(f"select from 2 to {MOST_ASSOCIATED} parts that have one output each")
        taken, room, joined = (
            FreshIds(vehicle.taken),
            FreeSpace(vehicle.nodes),
            _pairs_joined(vehicle),
        )
        beads: list[Node] = []
        wires: list[Wire] = []
        for cue, partner in permutations(members, 2):
            onward = [
                wire
                for wire in vehicle.wires
                if wire.source == End(partner.id)
                and not is_bead(vehicle.node_by_id[wire.target.node])
            ]
            feeds_only_cue = onward and all(wire.target.node == cue.id for wire in onward)
            if (cue.id, partner.id) in joined or feeds_only_cue:
                continue
            (ax, ay), (bx, by) = cue.position, partner.position
            label = f"{cue.title} for {partner.title}"
            bead = Node(taken.claim(MNEMOTRIX.stem), MNEMOTRIX.type, MNEMOTRIX.defaults, label)
            wanted = (round((ax + 2 * bx) / 3), round(max(ay, by) + 0.7 * ROW_PITCH))
            beads.append(replace(bead, position=room.claim(bead, wanted)))
            links = [
                (End(cue.id), End(bead.id, "cue"), 1.0),
                (End(partner.id), End(bead.id, "partner"), 1.0),
            ]
            links += [(End(bead.id), w.target, w.weight) for w in onward if w.target.node != cue.id]
            wires += [Wire(taken.claim(wire_stem(a, b)), a, b, weight) for a, b, weight in links]
        if not beads:
            raise InputError("these are all associated already")
        return Add(tuple(beads), tuple(wires)).apply(vehicle)


def _pairs_joined(vehicle: Vehicle) -> set[tuple[str | None, str | None]]:
    """The cue and the partner of each Mnemotrix that is there already."""
    sources = {wire.target: wire.source.node for wire in vehicle.wires}
    return {
        (sources.get(End(node.id, "cue")), sources.get(End(node.id, "partner")))
        for node in vehicle.nodes
        if is_bead(node)
    }
