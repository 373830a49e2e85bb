"""Bounds on signals, from which advice tells what some wiring can never do."""

from typing import NamedTuple

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT


class Span(NamedTuple):
    """The least and the most that a signal can be."""

    low: float
    high: float

    def times(self, factor: float) -> "Span":
        return Span(*sorted((self.low * factor, self.high * factor)))


ANYTHING = Span(-SIGNAL_LIMIT, SIGNAL_LIMIT)


class SpanQuery(NamedTuple):
    """The question that a part's `span` answers: which output, given what bounds on its input."""

    port: str
    input: Span
    gap: float
    """The least distance to any object, as a share of the range: 0 allows contact."""


def span_of_past_inputs(params: Params, query: SpanQuery) -> Span:
    """Bounds for a part that starts at 0, and then gives only what lies among its past inputs."""
    return Span(min(query.input.low, 0.0), max(query.input.high, 0.0))
