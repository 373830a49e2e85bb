"""The program's own data: fonts, themes, scenes, challenges, examples and JSON Schemas."""

from pathlib import Path

FOLDER = Path(__file__).parent
