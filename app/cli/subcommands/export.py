"""`braitenberg export`: write a web page, a whole site of them, or a robot's program."""

from pathlib import Path
from typing import Any

from braitenberg.app.cli.terminal.progress import at_the_terminal
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.api.exporting import export
from braitenberg.vehicles.io.storage import is_stream


def export_files(source: str | None, out: Path | None, site: Path | None, **options: Any) -> None:
    with at_the_terminal():
        made = export(source, out, site=site, **options)
    if site:
        print(plain_line(f"Wrote the site. Open {made.path}"))
    elif out and not is_stream(out):
        print(plain_line(f"Wrote {out} ({len(made.text.encode()) / 1000:,.0f} KB)."))
