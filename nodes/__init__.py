"""Parts, the graph that wires them, and the code that runs it.

The names in `__all__` are public, and are what a plug-in needs; all else here is private.
"""

from braitenberg.nodes.conformance import check_part
from braitenberg.nodes.declare.bodies import Body
from braitenberg.nodes.declare.parameters import Choice, Flag, Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.runtime.bus import emit, enable_level, param, recall, remember, take
from braitenberg.nodes.runtime.kernel import clamp, kernel
from braitenberg.nodes.runtime.maths import atan2, cos, exp, log, pow, sin
from braitenberg.nodes.runtime.rng import uniform

__all__ = [
    "Body",
    "Choice",
    "Flag",
    "Number",
    "Part",
    "Port",
    "atan2",
    "check_part",
    "clamp",
    "cos",
    "emit",
    "enable_level",
    "exp",
    "kernel",
    "log",
    "param",
    "pow",
    "recall",
    "remember",
    "sin",
    "take",
    "uniform",
]
