"""`braitenberg gallery`: list the built-in vehicles, or print one."""

import sys

from rich.console import Console
from rich.table import Table

from braitenberg.app.cli.terminal.output import print_json
from braitenberg.vehicles.gallery import gallery_entries, gallery_path


def list_gallery(as_json: bool) -> None:
    if as_json:
        print_json(
            [
                {"name": name, "title": c.title, "body": c.body, "description": c.description}
                for name, c in gallery_entries().items()
            ]
        )
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("name", no_wrap=True, style="bold")
    table.add_column("title", no_wrap=True)
    table.add_column("description")
    for name, card in gallery_entries().items():
        table.add_row(name, card.title, card.description)
    Console(markup=False, highlight=False).print(table)


def print_vehicle(name: str) -> None:
    sys.stdout.buffer.write(gallery_path(name).read_bytes())
