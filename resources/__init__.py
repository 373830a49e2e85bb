"""Data files that ship with the program: fonts, themes, scenes and JSON Schemas."""

from pathlib import Path

FOLDER = Path(__file__).parent
