"""`braitenberg gallery`."""

import sys

from rich.console import Console
from rich.table import Table

from braitenberg.app.cli.report import print_json
from braitenberg.vehicles.gallery import gallery_names, gallery_path
from braitenberg.vehicles.vehicle_file import read_vehicle


def list_gallery(as_json: bool) -> None:
    vehicles = {name: read_vehicle(gallery_path(name)) for name in gallery_names()}
    if as_json:
        print_json(
            [
                {"name": name, "title": v.name, "body": v.body, "description": v.description}
                for name, v in vehicles.items()
            ]
        )
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("name", no_wrap=True, style="bold")
    table.add_column("title", no_wrap=True)
    table.add_column("description")
    for name, vehicle in vehicles.items():
        table.add_row(name, vehicle.name, vehicle.description)
    Console(markup=False, highlight=False).print(table)


def print_vehicle(name: str) -> None:
    sys.stdout.buffer.write(gallery_path(name).read_bytes())
