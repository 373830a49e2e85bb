"""The built-in parts and bodies, as a plug-in: every `Part` that a file of this folder declares."""

import importlib
import pkgutil

from braitenberg.nodes import parts
from braitenberg.nodes.declare import bodies
from braitenberg.nodes.declare.part import Part
from braitenberg.nodes.measuring import meters
from braitenberg.nodes.parts import mute_and_bypass

BUILT_IN = (
    bodies.SHIP,
    bodies.CART,
    bodies.THYMIO,
    *(
        value
        for module in pkgutil.walk_packages(parts.__path__, f"{parts.__name__}.")
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, Part) and value not in (*mute_and_bypass.SUBSTITUTES, meters.METERS)
    ),
)
