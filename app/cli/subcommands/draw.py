"""`braitenberg draw`: save a vehicle's schematic as a picture."""

from pathlib import Path

from braitenberg.app import theme
from braitenberg.app.cli.terminal.output import tell_problems
from braitenberg.app.panels.canvas.export import export_picture, picture_kind
from braitenberg.sim.outputs import check_outputs
from braitenberg.vehicles.diagnosis import diagnose
from braitenberg.vehicles.gallery import load_vehicle


def draw_vehicle(source: str, out: Path, dark: bool) -> None:
    picture_kind(out)
    check_outputs([out], [source])
    vehicle = load_vehicle(source)
    tell_problems(source, diagnose(vehicle, vehicle.graph()))
    theme.choose("dark" if dark else "light")
    export_picture(vehicle, out)
