"""The panels that each kind of work needs."""

from typing import NamedTuple


class Workspace(NamedTuple):
    """One arrangement of panels.

    The game is always at the top right. The first panel of a group is in front.
    """

    title: str
    help: str
    left: tuple[str, ...]
    side: tuple[str, ...]
    bottom: tuple[str, ...]
    bottom_share: float
    """Of the window's height."""
    wide: bool = False
    """The bottom runs across the whole window, and the side panels lie behind the game."""

    @property
    def panels(self) -> tuple[str, ...]:
        return ("game", *self.left, *self.side, *self.bottom)


WORKSPACES = {
    "design": Workspace(
        "Design",
        "Build a vehicle, and watch it play.",
        left=("parts",),
        side=("inspector",),
        bottom=("scopes", "problems", "events"),
        bottom_share=0.22,
    ),
    "debug": Workspace(
        "Debug",
        "Go back in time, and ask why it did that.",
        left=(),
        side=("why", "inspector"),
        bottom=("scopes", "problems", "events"),
        bottom_share=0.33,
    ),
    "compete": Workspace(
        "Compete",
        "Rank vehicles, sweep a number, and mark a class's answers.",
        left=(),
        side=("inspector",),
        bottom=("tournament", "sweep", "marking", "scopes"),
        bottom_share=0.5,
        wide=True,
    ),
    "evolve": Workspace(
        "Evolve",
        "Tune and breed vehicles.",
        left=(),
        side=("inspector",),
        bottom=("evolution", "scopes"),
        bottom_share=0.42,
        wide=True,
    ),
}
HOMES = {"tournament": "compete", "marking": "compete", "evolution": "evolve"}
"""Asking for one of these goes to its workspace. Any other panel comes to the present one."""
SIDE_PANELS = ("inspector", "why")
ROOMY = {"sweep": 0.32, "blackboard": 0.4, "tournament": 0.5, "marking": 0.42, "evolution": 0.42}
"""The least share of the height that these take while they are in front."""
