"""The declaration of something that the scene editor's palette offers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from braitenberg.nodes.declare.parameters import Params

Section: TypeAlias = Literal["start", "object", "goal", "measure"]


@dataclass(frozen=True, kw_only=True, eq=False)
class ThingTemplate:
    """A tile of the palette: the keys of a new thing, and how things like it are named and shown.

    Its handles and its settings follow from the parameters of its kind.
    """

    title: str
    help: str = ""
    icon: str = "mdi6.circle-outline"
    tint: str = "rock"
    group: str = "things"
    section: Section = "object"
    item: Params = field(default_factory=dict)
    fits: Callable[[Params], object] = lambda item: True
    """Whether a thing of its kind goes by this title. The last template that fits wins."""
    radius: float = 12.0
    """Its size in px, if its keys give it none."""
    drawn: str = ""
    """The key whose points can be drawn freehand."""
    first_rules: Params = field(default_factory=dict)
    """Rules that come with a scene's first thing of this kind, unless the scene has them set."""
