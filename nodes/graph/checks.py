"""The faults that keep a graph from running, and warnings about wiring that does nothing."""

from collections.abc import Iterator
from difflib import get_close_matches

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.plugins import is_plugin_name, missing_plugin
from braitenberg.nodes.declare.problems import Problem
from braitenberg.nodes.declare.wording import LONGEST_QUOTE, did_you_mean, quoted
from braitenberg.nodes.graph.graph import Graph
from braitenberg.nodes.parts.registry import CATALOGUE

LONGEST_LIST = 12


def node_place(id_: str) -> str:
    """How a message names a node."""
    return f"node {quoted(id_)}"


def wire_place(id_: str) -> str:
    """How a message names a wire."""
    return f"wire {quoted(id_)}"


def faults(graph: Graph) -> Iterator[Problem]:
    """The errors that keep a graph from running: unknown or unfitting parts, and illegal loops."""
    if graph.body not in BODIES:
        yield missing_plugin("body", graph.body)
    for node in graph.nodes.values():
        if node.part is None and is_plugin_name(node.type) and not _has_slip(node.type):
            yield missing_plugin("part", node.type, node_place(node.id), node.id)
            continue
        if node.part is None:
            message = f"unknown type {quoted(node.type)}{_nearest_type(node.type)}"
        elif not node.part.fits(graph.body):
            home = next(filter(node.part.fits, BODIES), "body that is missing")
            message = f"a {node.type} is for a {home}, not a {graph.body}; remove it"
        else:
            continue
        yield Problem(message, node_place(node.id), nodes=(node.id,))
    for loop in graph.illegal_loops():
        stops = list(dict.fromkeys(wire.source.node for wire in loop))
        wires = tuple(wire.id for wire in loop)
        has_neuron = any(graph.nodes[id_].type == "neuron" for id_ in stops)
        yield Problem(
            f"illegal loop {_listed([*stops, stops[0]], ' → ')}; "
            "remove one of its wires, or put a delay in it"
            + "; a neuron with a time above 0 is one"
            * has_neuron,
            f"wire{'s' if len(wires) > 1 else ''} {_listed(list(map(quoted, wires)), ', ')}",
            wires=wires,
            fix="delay",
        )


def idle_parts(graph: Graph) -> Iterator[Problem]:
    """Warnings of nodes that reach no motor, and of motors that nothing reaches."""
    unknown = [id_ for id_, node in graph.nodes.items() if not node.part]  # each may be a motor
    useful = graph.reaching([*graph.motors, *unknown])
    for node in graph.nodes.values():
        if node.id not in useful and node.part and not node.is_circuit:
            message = "reaches no motor, so it has no effect; wire its output onward"
            yield Problem(message, node_place(node.id), "warning", nodes=(node.id,))
    for id_ in graph.unreached_motors():
        message = "nothing reaches this motor, so it stays off; wire something to it"
        yield Problem(message, node_place(id_), "warning", nodes=(id_,))


def _has_slip(type_: str) -> bool:
    """Whether an unknown type is only a letter or two from one that is installed."""
    return bool(get_close_matches(type_[:LONGEST_QUOTE].lower(), CATALOGUE, cutoff=0.85))


def _nearest_type(type_: str) -> str:
    for known in CATALOGUE:
        if known.endswith(f".{type_.lower()}"):
            return f"; did you mean {quoted(known)}?"
    return did_you_mean(type_, CATALOGUE)


def _listed(words: list[str], joint: str) -> str:
    if len(words) > LONGEST_LIST:
        words = [*words[: LONGEST_LIST - 2], "…", words[-1]]
    return joint.join(words)
