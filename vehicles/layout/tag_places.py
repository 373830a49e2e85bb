"""Where the tags of wires go, so that they cover nothing."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

import numpy as np

from braitenberg.vehicles.layout.obstacles import Box, Points
from braitenberg.vehicles.layout.wire_curves import distances_along

SHARES = np.linspace(0.04, 0.96, 47)
SHARES = SHARES[np.argsort(abs(SHARES - 0.5).round(6), kind="stable")]
"""Places along a wire, from its middle outward."""
SPACE, SAMPLE_PITCH = 3.0, 12.0
RINGS = np.outer(np.arange(20, 200, 20), [1, -1, 1j, -1j, 1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j]).ravel()


class TagPlaces:
    """The free room of one drawing, which each tag takes some of in turn."""

    def __init__(self, taken: Iterable[Box], wires: Mapping[str, Points], tags: int) -> None:
        """Tags keep off the `wires` if they can. No more than `tags` are placed."""
        boxes = [box[1:] for box in taken]
        self._count = len(boxes)
        self._taken = np.fromiter(chain(*boxes, [0.0] * 4 * tags), float).reshape(-1, 4)
        self._samples = {id_: _sampled(line) for id_, line in wires.items()}
        self._all = np.concatenate([np.zeros(0, complex), *self._samples.values()])

    def claim(
        self, id_: str, line: Points, half: complex, insist: bool
    ) -> tuple[complex | None, complex | None]:
        """A free place on a wire for a tag of twice this size; or if one must, near the wire.

        Then the point of the wire that it is to be tied to comes second.
        """
        along = distances_along(line)
        spots = np.interp(SHARES * along[-1], along, line)
        free, tie = self._free(spots, half), None
        if not len(free) and insist:
            free, tie = self._free(spots[0] + RINGS, half)[:1], complex(spots[0])
        if not len(free):
            return None, None
        if id_ in self._samples:
            others = _covered(free, self._all, half) - _covered(free, self._samples[id_], half)
            free = free[others == others.min()]
        self._taken[self._count] = free[0].real, free[0].imag, half.real, half.imag
        self._count += 1
        return complex(free[0]), tie

    def _free(self, spots: Points, half: complex) -> Points:
        x, y, across, down = self._taken[: self._count].T
        near_x = abs(spots.real[:, None] - x) < across + half.real + SPACE
        near_y = abs(spots.imag[:, None] - y) < down + half.imag + SPACE
        free: Points = spots[~(near_x & near_y).any(axis=1)]
        return free


def _sampled(line: Points) -> Points:
    along = distances_along(line)
    return np.asarray(np.interp(np.arange(0, along[-1], SAMPLE_PITCH), along, line))


def _covered(spots: Points, samples: Points, half: complex) -> Any:
    """How many samples a tag would cover at each spot."""
    near_x = abs(spots.real[:, None] - samples.real) < half.real + SPACE
    near_y = abs(spots.imag[:, None] - samples.imag) < half.imag + SPACE
    return np.count_nonzero(near_x & near_y, axis=1)
