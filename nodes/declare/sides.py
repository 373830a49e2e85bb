"""Left and right, in names."""

import re

_SIDE = re.compile(r"(?<![^\W_])(?:left|right|Left|Right|LEFT|RIGHT)(?![a-z])")
_SWAPS = {"left": "right", "Left": "Right", "LEFT": "RIGHT"}
_SWAPS |= {right: left for left, right in _SWAPS.items()}


def other_side(name: str) -> str:
    return _SIDE.sub(lambda word: _SWAPS[word[0]], name)
