"""The program for whichever robot a file's ending means."""

from typing import NamedTuple

from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.graph.checks import faults
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.exports.robots.pybricks import pybricks_text, pybricks_warnings
from braitenberg.sim.exports.robots.thymio import aesl_text, thymio_warnings
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.model.vehicle import Vehicle

ROBOT_SUFFIXES = (".aesl", ".py")


class RobotProgram(NamedTuple):
    """A program's text, and how it will differ from the vehicle."""

    text: str
    warnings: list[Problem]


def robot_program(vehicle: Vehicle, suffix: str, scene: Scene, seed: int | None) -> RobotProgram:
    """The scene gives only the limit on the motors, and the heading that a compass starts at."""
    if problems := list(faults(graph := vehicle.graph())):
        raise InputError(problems)
    limit = WORLDS[scene.world].rules_of(scene).get("motor_limit", vehicle.built_body.full_level)
    if suffix == ".aesl":
        return RobotProgram(aesl_text(vehicle, limit), list(thymio_warnings(graph)))
    heading = scene.starts[0].get("heading", 0.0) if scene.starts else 0.0
    text = pybricks_text(vehicle, limit, heading, seed)
    return RobotProgram(text, list(pybricks_warnings(graph)))
