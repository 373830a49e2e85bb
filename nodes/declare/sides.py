"""Swapping "left" and "right" in the names of mirrored nodes and ports."""

import re

_SIDE = re.compile(r"(?<![^\W_])(?:left|right|Left|Right|LEFT|RIGHT)(?![a-z])")
_SWAPS = {"left": "right", "Left": "Right", "LEFT": "RIGHT"}
_SWAPS |= {right: left for left, right in _SWAPS.items()}


def other_side(name: str) -> str:
    """The name with each whole word "left" made "right", and each "right" made "left"."""
    return _SIDE.sub(lambda word: _SWAPS[word[0]], name)
