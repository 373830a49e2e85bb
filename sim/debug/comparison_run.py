"""Another run, kept at the same tick as the one being watched, to compare it with."""

import numpy as np

from braitenberg.sim.runs.timeline import Timeline

MOST_CHANNELS = 120


class ComparisonRun:
    """A second run that follows the watched one's tick, and finds where they first differ."""

    def __init__(self, run: Timeline, name: str) -> None:
        self.run, self.name = run, name
        self.first_difference: int | None = None
        """The first tick at which the ship, or a wire that both have, differs."""
        self._against: object = None
        self._compared = -1

    def sync_with(self, run: Timeline) -> None:
        """Go to the other run's tick, and bring `first_difference` up to date.

        It plays on past its own head if it must, with the program that it had.
        """
        self.run.seek(run.tick)
        if self._against is not run:
            self._against, self._compared, self.first_difference = run, -1, None
        self._compared = min(self._compared, run.head)  # its future may have been cut off
        if self.first_difference is not None and self.first_difference > run.head:
            self.first_difference = None
        if self.first_difference is None:
            self._compare_records(run)
        # The record has a tick as it was played, so a ship that was posed then shows only here.
        posed = self.run.tick == run.tick and self.run.world.status() != run.world.status()
        if posed and (self.first_difference is None or self.first_difference > run.tick):
            self.first_difference = run.tick

    def _compare_records(self, run: Timeline) -> None:
        first, last = self._compared + 1, min(run.head, self.run.head)
        if last < first:
            return
        self._compared, found = last, []
        channels = [name for name in run.record.channels if not name.startswith("node.")]
        for channel in channels[:MOST_CHANNELS]:
            ours, theirs = (each.record.read(channel, first, last) for each in (run, self.run))
            found += np.flatnonzero(np.abs(ours - theirs) > 0)[:1].tolist()
        self.first_difference = first + min(found) if found else None
