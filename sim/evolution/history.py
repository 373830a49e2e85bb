"""What a run of evolution remembers of each generation."""

from typing import NamedTuple

from braitenberg.sim.evaluation.estimates import Estimate


class Generation(NamedTuple):
    """A line of the history. Generation 0 is the starting vehicle alone."""

    number: int
    median: float
    """Of the first round."""
    best: Estimate
    """Of the best so far."""
