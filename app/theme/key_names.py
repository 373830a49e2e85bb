"""The names of the modifier keys, as this system's keyboard has them."""

import sys

CTRL, ALT = ("⌘", "⌥") if sys.platform == "darwin" else ("Ctrl", "Alt")
