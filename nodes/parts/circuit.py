"""The circuit: a card that stands for the nodes inside it.

Those are ordinary nodes of the vehicle, and wires run straight to them. A circuit's ports only
name the places where wires may cross its border, so all that it does in a run is to scale the
motors inside it.
"""

from braitenberg.nodes.declare.parameters import Params, PortMap
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    RobotCode,
    on_every_robot,
)
from braitenberg.nodes.runtime.bus import SIGNAL_LIMIT, Bus, emit, enable_level, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel
from braitenberg.nodes.runtime.percept import Percept

ENABLE = "enable"
MAX_NESTING = 16


@kernel
def emit_enable_level(node: Record, bus: Bus, percept: Percept) -> None:
    """Output the factor for the motors inside: `enable`, scaled by the circuits further out."""
    wired = node["wires_end"] > node["wires"]
    own = clamp(take(node, bus, 0), 0.0, SIGNAL_LIMIT) if wired else 1.0
    emit(node, bus, 0, own * enable_level(node, bus))


def on_robots(params: Params, robot: RobotCode) -> None:
    robot.emit(robot.enable * (robot.pick("max", robot.take(ENABLE), 0) if robot.is_wired else 1))


CIRCUIT = Part(
    type="circuit",
    breedable=False,
    title="Circuit",
    help="Holds other parts. The motors in it act in proportion to enable, which is 1 if unwired.",
    brief="parts within a part",
    icon="mdi6.chip",
    group="signals",
    rank=120,
    tint="hull_edge",
    parameters=tuple(
        PortMap(
            name=f"{side}s",
            title=f"{side.capitalize()}s",
            help=f"Each port's name, with the {side} inside the circuit that it stands for.",
            default={},
        )
        for side in ("input", "output")
    ),
    inputs=lambda params: tuple(map(Port, (ENABLE, *params["inputs"]))),
    outputs=lambda params: tuple(map(Port, params["outputs"])),
    step=emit_enable_level,
    pack=lambda params: (),
    caption=lambda params: "double-click to open",
    robots=on_every_robot(on_robots),
)
