"""The program's own data: icons, fonts, themes, scenes, challenges, examples and JSON Schemas."""

from pathlib import Path

FOLDER = Path(__file__).parent
ICON = FOLDER / "icons" / "braitenberg-studio.svg"
