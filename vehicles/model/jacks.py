"""A card's ports, each with the side of the card that it is on."""

from typing import Literal, NamedTuple, TypeAlias

from braitenberg.nodes.graph.elements import End, Node

Side: TypeAlias = Literal["input", "output"]


class Jack(NamedTuple):
    """A port on one side of a card."""

    end: End
    side: Side


def jacks(node: Node) -> list[Jack]:
    return [
        *(Jack(End(node.id, port), "input") for port in node.inputs),
        *(Jack(End(node.id, port), "output") for port in node.outputs),
    ]


def ordered(a: Jack, b: Jack) -> tuple[End, End]:
    """The ends of a wire between two jacks: the output, and then the input."""
    return (a.end, b.end) if a.side == "output" else (b.end, a.end)
