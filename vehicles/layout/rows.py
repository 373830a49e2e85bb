"""The rows of a tidy drawing: sensors on top, motors below, and the rest round the hull."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import networkx as nx

from braitenberg.nodes.graph.graph import Graph
from braitenberg.vehicles.layout.card_sizes import card_size

NARROWEST, SPACE = 720.0, 24.0
"""The width of a small vehicle's rows, and the least space between their cards."""
Unit = tuple[str, ...]
"""One card, or twins."""


@dataclass
class Row:
    """Cards at one height. The nth from the left faces the nth from the right; "" is a blank."""

    slots: list[str]
    level: int
    """-1 above the hull, 0 on both sides of it, or 1 below."""
    layer: int
    """Rows of one layer may trade cards."""
    y: float = 0.0


class Rows:
    """The sharing out of a graph's nodes into rows, given their counterparts."""

    def __init__(self, graph: Graph, pairs: Mapping[str, str]) -> None:
        self._graph = graph
        self.twins = {a: b for a, b in pairs.items() if a != b}
        self.centred = {
            id_
            for id_ in pairs.keys() - self.twins.keys()
            if (near := {*nx.all_neighbors(graph.links, id_)}) & self.twins.keys()
            and any(self.twins.get(other) in near for other in near)
        }
        """Cards that are wired to both of two twins, and so belong on the centre line."""
        self._width = max(NARROWEST, 180.0 * math.sqrt(len(graph.nodes)))

    def rows(self) -> list[Row]:
        layers = self._layers()
        motors = self._units(self._graph.motors)
        inner = range(1, len(layers))
        beside = inner[(len(inner) - 1) // 2 :][:2]
        rows = []
        for depth, units in enumerate(layers):
            if depth not in beside:
                rows += self._wrapped(units, 1 if beside and depth > beside[-1] else -1, depth)
                continue
            flank = [u for u in units if len(u) == 2][:1] or [
                u for u in units if u[0] not in self.centred
            ][:2]
            is_upper = depth != beside[-1]
            rest = self._wrapped(
                [unit for unit in units if unit not in flank], -1 if is_upper else 1, depth
            )
            ids = [id_ for unit in flank for id_ in unit]
            own = [Row([*ids, ""][:2], 0, depth)] if ids else []
            rows += rest + own if is_upper else own + rest
        return rows + self._wrapped(motors, 1, len(layers))

    def _layers(self) -> list[list[Unit]]:
        """All but the motors, by depth. A source that is no sensor sits just over what it feeds."""
        graph = self._graph
        flow = _without_feedback(graph.links)
        depths = {n: at for at, layer in enumerate(nx.topological_generations(flow)) for n in layer}
        for id_, node in graph.nodes.items():
            if (
                not node.inputs
                and not node.area
                and not (node.part and node.part.group == "sensors")
            ):
                depths[id_] = min((depths[other] for other in flow[id_]), default=1) - 1
        layers: dict[int, list[str]] = defaultdict(list)
        for id_ in sorted(graph.nodes.keys() - set(graph.motors)):
            layers[max(depths[id_], depths[self.twins.get(id_, id_)])].append(id_)
        return [self._units(layers[depth]) for depth in sorted(layers)]

    def _units(self, ids: list[str]) -> list[Unit]:
        twins = self.twins
        return [(i, twins[i]) if i in twins else (i,) for i in ids if twins.get(i, i) >= i]

    def _wrapped(self, units: list[Unit], level: int, layer: int) -> list[Row]:
        return [Row(self._slots(row), level, layer) for row in self._packed(units)]

    def _packed(self, units: list[Unit]) -> Iterator[list[Unit]]:
        """Rows that are not too wide, with at most one card that must be in the middle."""
        centred = [unit for unit in units if unit[0] in self.centred][::-1]
        others = sorted((u for u in units if u[0] not in self.centred), key=len)
        while centred or others:
            row = [centred.pop()] if centred else [others.pop()]
            while others and self._width_of([*row, others[-1]]) <= self._width:
                row.append(others.pop())
            yield row

    def _width_of(self, units: list[Unit]) -> float:
        slots, nodes = self._slots(units), self._graph.nodes
        widths = [card_size(nodes[id_])[0] if id_ else 0.0 for id_ in slots]
        return sum(map(max, widths, widths[::-1])) + SPACE * (len(slots) - 1)

    def _slots(self, units: list[Unit]) -> list[str]:
        singles = [unit[0] for unit in units if len(unit) == 1]
        middle = [id_ for id_ in singles if id_ in self.centred] or singles[: len(singles) % 2]
        singles = [id_ for id_ in singles if id_ not in middle]
        couples = [unit for unit in units if len(unit) == 2]
        couples += zip(singles[::2], [*singles[1::2], ""], strict=False)
        return [left for left, _ in couples] + middle + [right for _, right in couples[::-1]]


def _without_feedback(links: "nx.DiGraph[str]") -> "nx.DiGraph[str]":
    """The links without those that lead back, or across, within a loop."""
    flow: nx.DiGraph[str] = nx.DiGraph(list(links.edges()))
    flow.add_nodes_from(links)
    for loop in nx.strongly_connected_components(links):
        inside = flow.subgraph(loop) if len(loop) > 1 or flow.has_edge(*loop, *loop) else None
        if inside is not None:
            entries = sorted(id_ for id_ in loop if set(links.predecessors(id_)) - loop)
            layers = nx.bfs_layers(inside, entries or [min(loop)])
            depths = {id_: at for at, layer in enumerate(layers) for id_ in layer}
            flow.remove_edges_from([(a, b) for a, b in inside.edges if depths[b] <= depths[a]])
    return flow
