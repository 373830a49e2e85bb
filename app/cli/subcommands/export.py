"""`braitenberg export`: write a web page, or a whole site of them."""

import os
from pathlib import Path

import typer

from braitenberg.app.cli.subcommands.run import prepare
from braitenberg.app.cli.terminal.output import tell_problems
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted, did_you_mean, plain_line
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import (
    built_in_challenges,
    challenge_warnings,
    load_challenge,
)
from braitenberg.sim.export.web.pages import challenge_page, vehicle_page
from braitenberg.sim.export.web.site import INDEX, site_pages
from braitenberg.sim.open_file import open_file
from braitenberg.sim.outputs import check_outputs
from braitenberg.vehicles.gallery import gallery_names
from braitenberg.vehicles.io.storage import errors_naming, is_stream, make_folder, write_bytes


def export_page(
    source: str, out: Path, scene_name: str | None, preset: str | None, seed: int | None
) -> None:
    if out.suffix.lower() not in (".html", ".htm") and not is_stream(out):
        raise typer.BadParameter("its name must end in .html", param_hint="--out")
    check_outputs([out], [source, scene_name])
    if challenge := _challenge_in(source):
        for name, value in (("--scene", scene_name), ("--rules", preset), ("--seed", seed)):
            if value is not None:
                raise typer.BadParameter("a challenge sets its own games", param_hint=name)
        tell_problems(source, challenge_warnings(challenge))
        with errors_naming(source), progress_bar():
            page = challenge_page(challenge)
    else:
        vehicle, _, scene = prepare(source, scene_name, preset)
        with errors_naming(source), progress_bar():
            page = vehicle_page(vehicle, scene, seed)
    write_bytes(out, page)
    if not is_stream(out):
        print(plain_line(f"Wrote {out} ({len(page) / 1000:,.0f} KB)."))


def _challenge_in(source: str) -> Challenge | None:
    """The challenge that a file or a name means, or `None` if it may mean a vehicle."""
    if os.path.isfile(source):
        return content if isinstance(content := open_file(Path(source)), Challenge) else None
    if keyword(source) in built_in_challenges():
        return load_challenge(source)
    if not did_you_mean(source, gallery_names()) and (
        hint := did_you_mean(source, built_in_challenges())
    ):
        raise InputError(f"there is no such file, gallery vehicle or challenge{hint}", source)
    return None


def export_site(folder: Path) -> None:
    pages = site_pages()
    make_folder(folder)
    check_outputs([folder / name for name in pages], [])
    with progress_bar():
        for name, make in pages.items():
            write_bytes(folder / name, make())
    print(plain_line(f"Wrote {counted(len(pages), 'page')}. Open {folder / INDEX}"))
