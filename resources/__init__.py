"""The program's own data: icons, fonts, themes, scenes, challenges, examples and JSON Schemas."""

import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
ICON = FOLDER / "icons" / "braitenberg-studio.svg"


@cache
def theme_colours(variant: str) -> dict[str, str]:
    """The code of each role's colour, in the `light` or the `dark` variant."""
    codes: dict[str, str] = json.loads((FOLDER / "themes" / f"{variant}.json").read_bytes())
    return codes
