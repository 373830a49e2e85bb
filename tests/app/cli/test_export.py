"""`braitenberg export`."""

import json
import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from braitenberg.app.cli.main import cli
from braitenberg.sim.challenges.challenge_file import built_in_challenges
from braitenberg.vehicles import gallery_names
from braitenberg.vehicles.gallery import gallery_path
from tests.support.browser import Reader, chromium
from tests.support.builders import vehicle_data
from tests.support.command_line import braitenberg
from tests.support.plugins import GAIN, RAIL, add_plugin, run_python, with_path


def test_the_site_has_every_vehicle_and_challenge_and_links_to_each(compiled):
    assert CliRunner().invoke(cli, ["export", "--site", "www/lab"]).exit_code == 0
    site = Path("www/lab").resolve()
    links = set(re.findall(r'href="([\w-]+\.html)"', (site / "index.html").read_text("utf-8")))
    assert links | {"index.html"} == {page.name for page in site.iterdir()}
    assert len(links) == len(gallery_names()) + len(built_in_challenges())
    assert max(page.stat().st_size for page in site.iterdir()) <= 400_000
    with chromium() as browser:
        reader = Reader(browser, "phone", moving=True)
        reader.page.goto((site / "index.html").as_uri())
        reader.page.get_by_role("link", name="Remember").first.tap()
        reader.page.get_by_role("link", name="All pages").tap()
        reader.page.wait_for_url("**/index.html")
        assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert reader.errors == []


def test_a_page_needs_no_qt_and_is_the_same_each_time(tmp_path):
    script = """
        import sys
        from braitenberg.app.cli.main import cli
        cli(["export", "book-3c", "--seed", "4", "--out", "a.html"], standalone_mode=False)
        assert not {"PySide6", "numba"} & sys.modules.keys()
    """
    run_python(tmp_path, script)
    assert braitenberg("export", "book-3c", "--seed", 4, "--out", "b.html").returncode == 0
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("hunter", "--out"),
        ("hunter --out a.pdf", "must end in .html"),
        ("hunter --site www", "no other argument"),
        ("huntr --out a.html", 'did you mean "hunter"'),
        ("flinhc --out a.html", 'did you mean "flinch"'),
        ("flee --seed 3 --out a.html", "sets its own games"),
        ("hunter --scene lamp --out a.html", "cannot run in the world"),
        ("mine.html --out mine.html", "one of the input files"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(arguments, words):
    shutil.copy(gallery_path("coward"), "mine.html")
    done = CliRunner().invoke(cli, ["export", *arguments.split()])
    assert done.exit_code
    assert words in f"{done.output} {done.exception}"
    assert [path.name for path in Path().glob("*.*l")] == ["mine.html"]


def test_a_plugins_part_plays_unless_it_cannot_be_translated_and_its_world_is_refused(tmp_path):
    nodes = {"one": "constant", "gain": ("lab.gain", {"by": 0.25}), "go": "motor.wheel_left"}
    data = vehicle_data(nodes, ["one gain", "gain go"], body="cart")
    Path("a.json").write_text(json.dumps(data))
    Path("rail.json").write_text(
        '{"format": "braitenberg-scene", "version": 2, "world": "lab.rail"}'
    )
    add_plugin(tmp_path / "good", "lab", GAIN + RAIL)
    add_plugin(tmp_path / "odd", "lab", GAIN.replace("+ EXTRA", "+ round(EXTRA)"))
    export = ("export", "a.json", "--out", "a.html")
    for folder, more, words in (
        ("odd", (), 'the part "lab.gain", of the plug-in lab'),
        ("good", ("--scene", "rail.json"), 'the world "lab.rail" is from a plug-in'),
    ):
        done = braitenberg(*export, *more, **with_path(tmp_path / folder))
        assert (done.returncode, Path("a.html").exists()) == (1, False)
        assert words in done.stderr
    assert braitenberg(*export, **with_path(tmp_path / "good")).returncode == 0
    with chromium() as browser:
        reader = Reader(browser).open(Path("a.html").read_bytes())
        assert reader.call("record", ticks=1)["signals"]["node.go"] == [0.25, 0.25]
