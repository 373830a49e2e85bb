"""How the window looks: colours, fonts, spacing, icons, and text that is safe to show."""

from braitenberg.app.theme.colours import (
    SERIES_ROLES,
    blend,
    choose,
    colour,
    pen,
    series_role,
    variant,
)
from braitenberg.app.theme.fonts import BODY, SMALL, TINY, font
from braitenberg.app.theme.spacing import MARGIN, SPACING
from braitenberg.app.theme.stylesheet import apply_variant
from braitenberg.vehicles.layout.card_faces import node_roles, part_role

__all__ = [
    "BODY",
    "MARGIN",
    "SERIES_ROLES",
    "SMALL",
    "SPACING",
    "TINY",
    "apply_variant",
    "blend",
    "choose",
    "colour",
    "font",
    "node_roles",
    "part_role",
    "pen",
    "series_role",
    "variant",
]
