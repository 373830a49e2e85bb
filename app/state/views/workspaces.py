"""The panels that each kind of work needs."""

from typing import Literal, NamedTuple, TypeAlias

Stack: TypeAlias = tuple[str, ...]
"""Panels that share one place, behind tabs. The first is in front."""


class Workspace(NamedTuple):
    """One arrangement of panels round the centre. A column's stacks are listed from the top."""

    title: str
    help: str
    icon: str
    left: tuple[Stack, ...] = ()
    right: tuple[Stack, ...] = ()
    bottom: Stack = ()
    right_share: float = 0.0
    """Of the window's width. With none, the right column is as narrow as the left."""
    bottom_share: float = 0.0
    wide: bool = False
    """The bottom runs across the whole window."""
    scorecard: Literal["ladder", "figures", "none"] = "ladder"
    """How much of it is shown. It takes its height from the canvas."""

    @property
    def stacks(self) -> tuple[Stack, ...]:
        return (*self.left, *self.right, self.bottom)

    @property
    def panels(self) -> tuple[str, ...]:
        return tuple(name for stack in self.stacks for name in stack)

    @property
    def has_game_in_centre(self) -> bool:
        """Whether the game takes the place of the canvas."""
        return "game" not in self.panels


UNDER_THE_GAME = ("scopes", "weights", "problems", "events")
WORKSPACES = {
    "design": Workspace(
        "Design",
        "Build a vehicle, and watch it play.",
        "mdi6.sitemap",
        left=(("parts",), ("inspector",)),
        right=(("game",), UNDER_THE_GAME),
        right_share=0.47,
    ),
    "world": Workspace(
        "World",
        "Build the scene that it plays in.",
        "mdi6.earth",
        left=(("things",), ("contents",)),
        right=(("settings",),),
        bottom=("scopes",),
        bottom_share=0.165,
    ),
    "debug": Workspace(
        "Debug",
        "Go back in time, and ask why it did that.",
        "mdi6.bug-outline",
        left=(("why", "inspector"),),
        right=(("game",),),
        bottom=UNDER_THE_GAME,
        right_share=0.42,
        bottom_share=0.33,
        wide=True,
        scorecard="none",
    ),
    "compete": Workspace(
        "Compete",
        "Rank vehicles, sweep a number, and mark a class's answers.",
        "mdi6.trophy-outline",
        right=(("game", "inspector"),),
        bottom=("tournament", "sweep", "marking", "scopes"),
        right_share=0.36,
        bottom_share=0.46,
        wide=True,
        scorecard="figures",
    ),
    "evolve": Workspace(
        "Evolve",
        "Tune and breed vehicles.",
        "mdi6.dna",
        right=(("game", "inspector"),),
        bottom=("evolution", "scopes"),
        right_share=0.36,
        bottom_share=0.42,
        wide=True,
        scorecard="figures",
    ),
}
HOMES = {
    **dict.fromkeys(("tournament", "marking"), "compete"),
    **dict.fromkeys(("things", "contents", "settings"), "world"),
    "evolution": "evolve",
    "parts": "design",
}
"""Asking for one of these goes to its workspace. Any other panel comes to the present one."""
SIDE_PANELS = ("inspector", "why", "settings", "parts", "things", "contents")
"""These wait in a narrow column while they are hidden, and all others at the bottom."""
ROOMY = {"sweep": 0.32, "blackboard": 0.4, "tournament": 0.46, "marking": 0.42, "evolution": 0.42}
"""The least share of the height that these take while they are in front."""
