"""Exporting a vehicle, a challenge or a tournament as a web page, or a vehicle for a robot."""

import os
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path

from braitenberg.nodes.declare.parameters import keyword
from braitenberg.nodes.declare.problems import BadArgument, InputError
from braitenberg.nodes.declare.wording import did_you_mean
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.challenge_file import as_challenge, built_in_challenges
from braitenberg.sim.evaluation.tournament import Tournament
from braitenberg.sim.exports.html_report import report_html
from braitenberg.sim.exports.robots.programs import ROBOT_SUFFIXES, robot_program
from braitenberg.sim.exports.web.pages import challenge_page, vehicle_page
from braitenberg.sim.exports.web.shows import parts_left_off
from braitenberg.sim.exports.web.site import INDEX, site_pages
from braitenberg.sim.files.open_file import open_file
from braitenberg.sim.files.outputs import check_outputs
from braitenberg.sim.runs.arguments import (
    SceneLike,
    VehicleLike,
    as_path,
    checked,
    files_among,
    name_of,
    prepare,
)
from braitenberg.sim.runs.reporter import reporter
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.gallery import gallery_names
from braitenberg.vehicles.io.storage import errors_naming, is_stream, make_folder, write_bytes


@dataclass(frozen=True)
class Export:
    """What was exported: its `text`, and its `path` if it was written. A notebook plays a page.

    >>> from braitenberg.sim import export
    >>> export("coward").text[:15]
    '<!doctype html>'
    """

    text: str = field(repr=False)
    path: Path | None = None
    _plays: bool = field(default=True, repr=False)

    def _repr_html_(self) -> str | None:
        terms = 'sandbox="allow-scripts allow-downloads" width="100%" height="640" frameborder="0"'
        return f'<iframe {terms} srcdoc="{escape(self.text)}"></iframe>' if self._plays else None


def export(
    source: VehicleLike | Tournament | None = None,
    out: str | PathLike[str] | None = None,
    *,
    scene: SceneLike | None = None,
    rules: str | None = None,
    seed: int | None = None,
    site: str | PathLike[str] | None = None,
) -> Export:
    """Make a web page of a vehicle, a challenge or a `Tournament`, and write it to any `out`.

    An `out` that ends in `.aesl` is a Thymio's program, and one in `.py` a Pybricks hub's.
    With only `site`, write the gallery and the built-in challenges into that folder.

    >>> from braitenberg.sim import export
    >>> export("hunter", "hunter.html", seed=8).path.name
    'hunter.html'
    """
    if folder := as_path("site", site):
        if any(each is not None for each in (source, out, scene, rules, seed)):
            raise BadArgument("it takes no other argument", "site")
        return _export_site(folder)
    if source is None:
        raise BadArgument("give a vehicle or a challenge, or else a folder as `site`", "source")
    path = as_path("out", out)
    suffix = path.suffix.lower() if path else ""
    if path and suffix not in (".html", ".htm", *ROBOT_SUFFIXES) and not is_stream(path):
        raise BadArgument("its name must end in .html, .aesl or .py", "out")
    check_outputs([path], files_among(source, scene))
    if path and suffix in ROBOT_SUFFIXES:
        text = _program_of(source, suffix, scene, rules, checked(SEED, seed))
        write_bytes(path, text.encode())
        return Export(text, path, _plays=False)
    with reporter().bar("Exporting"):
        content = _page_of(source, scene, rules, checked(SEED, seed))
    if path:
        write_bytes(path, content)
    return Export(content.decode(), path)


def _page_of(
    source: VehicleLike | Tournament, scene: SceneLike | None, rules: str | None, seed: int | None
) -> bytes:
    def refuse_terms(noun: str) -> None:
        for name, value in (("scene", scene), ("rules", rules), ("seed", seed)):
            if value is not None:
                raise BadArgument(f"a {noun} sets its own games", name)

    if isinstance(source, Tournament):
        refuse_terms("tournament")
        return report_html(source)
    if isinstance(source, str | PathLike) and _is_challenge(os.fspath(source)):
        refuse_terms("challenge")
        reporter().problems(source, parts_left_off(challenge := as_challenge(source)))
        with errors_naming(source):
            return challenge_page(challenge)
    vehicle, _, chosen = prepare(source, scene, rules)
    with errors_naming(name_of(source)):
        return vehicle_page(vehicle, chosen, seed)


def _program_of(
    source: VehicleLike | Tournament,
    suffix: str,
    scene: SceneLike | None,
    rules: str | None,
    seed: int | None,
) -> str:
    if isinstance(source, Tournament) or (
        isinstance(source, str | PathLike) and _is_challenge(os.fspath(source))
    ):
        raise BadArgument("only a vehicle can be a robot's program; end it in .html", "out")
    vehicle, _, chosen = prepare(source, scene, rules)
    with errors_naming(name_of(source)):
        program = robot_program(vehicle, suffix, chosen, seed)
    reporter().problems(name_of(source), program.warnings)
    return program.text


def _is_challenge(source: str) -> bool:
    if os.path.isfile(source):
        return isinstance(open_file(Path(source)), Challenge)
    if keyword(source) in built_in_challenges():
        return True
    hint = did_you_mean(source, built_in_challenges())
    if hint and not did_you_mean(source, gallery_names()):
        raise InputError(f"there is no such file, gallery vehicle or challenge{hint}", source)
    return False


def _export_site(folder: Path) -> Export:
    pages = site_pages()
    make_folder(folder)
    check_outputs([folder / name for name in pages], [])
    with reporter().bar("Pages") as show:
        for done, (name, make) in enumerate(pages.items(), 1):
            write_bytes(folder / name, make())
            show(done, len(pages))
    return Export((folder / INDEX).read_text(encoding="utf-8"), folder / INDEX, _plays=False)
