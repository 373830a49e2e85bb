"""Why a signal has its present value: its wires, their sources, and so on back to the world."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from braitenberg.nodes.graph.elements import End, Node, Wire
from braitenberg.nodes.graph.nesting import enclosing_circuits, inner_end
from braitenberg.nodes.parts.eye import ray_groups
from braitenberg.nodes.runtime.bus import UNSEEN
from braitenberg.nodes.runtime.percept import KIND_NAMES, Percept
from braitenberg.sim.runs.readout import Readout

MOST_REASONS, DEEPEST = 300, 20


class Reason(NamedTuple):
    """One line of an explanation, with the lines that explain it in turn as its `parts`."""

    text: str
    value: float | None = None
    ids: tuple[str, ...] = ()
    thing: int | None = None
    parts: tuple["Reason", ...] = ()

    @property
    def matters(self) -> bool:
        """Whether it carries a value or involves something that is seen.

        A wire at 0 still matters if something that is seen has silenced it.
        """
        return bool(self.value) or self.thing is not None or any(p.matters for p in self.parts)

    def path(self) -> Iterator["Reason"]:
        """This reason and, depth first, those under it that matter.

        All are given for a value that is what it is because its inputs are silent.
        """
        yield self
        for part in [part for part in self.parts if part.matters] or self.parts:
            yield from part.path()


class Explainer:
    """The builder of the tree of `Reason`s behind a node's or a wire's value at one tick."""

    def __init__(self, readout: Readout, percept: Percept, present: Mapping[str, Node]) -> None:
        """Explain the tick of this readout.

        Titles come from the `present` nodes, where those still exist.
        """
        self._present = present
        self._readout, self._percept, self._graph = readout, percept, readout.program.graph
        self._left, self._depth = MOST_REASONS, 0

    def explain(self, id_: str) -> Reason | None:
        """The reason for a node's or a wire's value, or `None` if it is not running."""
        if node := self._graph.nodes.get(id_):
            if node.is_circuit:
                return self._circuit(node)
            ports = [
                self._output(End(id_, port), node) for port in node.outputs or node.signal_names
            ]
            if len(ports) == 1:
                return ports[0]
            return Reason(self._title(node), ids=(id_,), parts=tuple(ports))
        return next((self._wire(wire) for wire in self._graph.wires if wire.id == id_), None)

    def _title(self, node: Node) -> str:
        return self._present.get(node.id, node).title

    def _circuit(self, circuit: Node) -> Reason:
        """The reason for what comes out of a circuit: by its ports, and by the motors in it."""
        nodes = self._graph.nodes
        ends = [inner_end(End(circuit.id, port), "output", nodes) for port in circuit.outputs]
        ends += [
            End(id_)
            for id_ in self._graph.motors
            if circuit in enclosing_circuits(nodes[id_], nodes)
        ]
        parts = tuple(self._output(end, nodes[end.node]) for end in ends)
        return Reason(self._title(circuit), ids=(circuit.id,), parts=parts)

    def _wire(self, wire: Wire) -> Reason:
        source = self._output(wire.source, self._graph.nodes[wire.source.node])
        if wire.target.port:
            source = source._replace(text=f"{wire.target.port}: {source.text}")
        if wire.gain == 1:
            return source._replace(ids=(wire.id, *source.ids))
        text = "muted wire" if wire.muted else f"wire × {wire.weight:g}"
        return Reason(
            text, self._readout.wire(wire.id), (wire.id,), parts=() if wire.muted else (source,)
        )

    def _output(self, end: End, node: Node) -> Reason:
        self._left -= 1
        title = self._title(node) + (f" · {end.port}" if end.port else "")
        circuits = list(enclosing_circuits(node, self._graph.nodes))
        title += f", in {self._title(circuits[0])}" if circuits else ""
        ids = (node.id, *(circuit.id for circuit in circuits))
        reason, part = Reason(title, self._readout.output(end), ids), node.running_part
        if end in self._readout.program.forces or node.muted:
            return reason._replace(text=f"{title}, {'muted' if node.muted else 'forced'}")
        if node.is_circuit:
            reason = reason._replace(text=f"× enable of {title}")
        elif part.caption and not (node.area and node.area.finds):
            reason = reason._replace(text=f"{title} ({part.caption(node.params)})")
        if node.area and node.area.finds:
            return reason._replace(parts=self._sightings(end, node))
        if node.is_delayed:
            return reason._replace(
                parts=(Reason("its inputs until the last tick; go back in time to see why"),)
            )
        if self._left <= 0 or self._depth >= DEEPEST:
            return reason._replace(parts=(Reason("select it to see more"),))
        self._depth += 1
        parts = tuple(map(self._wire, self._graph.wires_into[node.id][:MOST_REASONS]))
        if gate := self._graph.gates.get(node.id):
            parts += (self._output(End(gate), self._graph.nodes[gate]),)
        self._depth -= 1
        return reason._replace(parts=parts)

    def _sightings(self, end: End, node: Node) -> tuple[Reason, ...]:
        """A reason for each object that a sensor's port sees."""
        bus, first = self._readout.bus, self._readout.program.rays_of(node.id).start
        rays = ray_groups(node.params)[end.port] if end.port else (0,)
        seen: dict[int, list[int]] = {}
        for ray in rays:
            if (thing := int(bus.sensed[first + ray])) != UNSEEN:
                seen.setdefault(thing, []).append(ray)
        reasons = []
        for thing, by in seen.items():
            kind = KIND_NAMES.get(int(self._percept.objects[thing]["kind"]), "object")
            text = f"{kind.replace('_', ' ')}, {bus.distances[first + by[0]]:.0f} px away"
            text += f", on ray {', '.join(map(str, by))}" if end.port else ""
            text += " (the nearest)" if node.params.get("measure") == "total" else ""
            text += " (the strongest)" if node.area and not node.area.ranged else ""
            reasons.append(
                Reason(text, float(sum(bus.readings[first + r] for r in by)), thing=thing)
            )
        return tuple(reasons) or (Reason("sees nothing"),)
