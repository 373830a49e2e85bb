"""The examples in the docs and `--help` run, links lead somewhere, and nothing is left unlinked."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
import textwrap

import pytest
from typer.testing import CliRunner

from braitenberg.app.cli.arguments.examples import EXAMPLES
from braitenberg.app.cli.main import cli, with_implied_command
from braitenberg.app.shell import launch
from braitenberg.sim.evolution import outcome
from braitenberg.sim.evolution import run as evolution
from braitenberg.sim.files.open_file import file_problems, open_file
from braitenberg.vehicles.gallery import gallery_path, locate
from docs.scripts.generate import ROOT
from tests.support.command_line import braitenberg

DOCS = ROOT / "docs"
MANUAL = sorted(DOCS.rglob("*.md"))
PAGES = [*ROOT.glob("*.md"), *MANUAL]
QUICKLY = {
    "evolve": "--generations 1 --population 4 --games 1",
    "simplify": "--games 10",
    "tournament": "--games 2",
    "sweep": "--games 2",
    "targets": "--states 1",
}
"""Given after an example's own options, these win."""


def blocks(kind, pages=PAGES):
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    found = re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)
    assert found
    return [textwrap.dedent(block) for block in found]  # one in a numbered step is indented


@pytest.fixture
def run_example(compiled, tmp_path, monkeypatch):
    """The window is not opened, but what it would be given is."""
    monkeypatch.setattr(
        launch, "open_studio", lambda name: int(not open_file(locate(name or "hunter")))
    )
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for games in ("REPORTED", "PLAY_OFF"):
        monkeypatch.setattr(outcome, games, getattr(outcome, games)[:4])
    monkeypatch.setattr(evolution, "BASELINE", evolution.BASELINE[:4])
    (tmp_path / "class").mkdir()
    for path in ("fox.vehicle.json", "class/ada.vehicle.json"):
        shutil.copy(gallery_path("coward"), path)

    def run(line):
        words = with_implied_command(shlex.split(line, comments=True))
        if words[0] in ("draw", "record"):  # they make a Qt application of their own
            done = braitenberg(*words)
            assert done.returncode == 0, done.stderr
        elif words[0] != "desktop-entry" or sys.platform == "linux":
            done = CliRunner().invoke(cli, [*words, *QUICKLY.get(words[0], "").split()])
            assert done.exit_code == 0, (line, done.output, done.exception)

    return run


def test_every_commands_help_has_examples_that_run(run_example):
    assert {each.name for each in cli.registered_commands} == EXAMPLES.keys() - {""}
    for command, examples in EXAMPLES.items():
        text = CliRunner().invoke(cli, [*command.split(), "--help"]).output
        for line in examples:
            assert f"braitenberg {line}".strip() in text
            run_example(line)


def test_commands_in_the_docs_run(run_example):
    """One that needs a cluster is left to the cluster's own test."""
    script = "".join(blocks("sh")).replace("\\\n", " ")
    lines = re.findall(r"^braitenberg\b(.*)", script, re.MULTILINE)
    assert len(lines) > 5
    for line in lines:
        run_example(re.sub(r"--scheduler \S+", "", line))


def test_files_in_the_docs_are_sound(tmp_path):
    assert len(set(blocks("json"))) == len(blocks("json"))
    for text in blocks("json"):
        (tmp_path / "example.json").write_text(text, encoding="utf-8")
        assert file_problems(tmp_path / "example.json") == []


def test_python_in_the_docs_runs(compiled):
    for text in blocks("pycon"):
        example = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0


def test_the_part_that_contributing_shows_needs_only_its_own_file(tmp_path):
    (tmp_path / "rectifier.py").write_text(blocks("python", [ROOT / "CONTRIBUTING.md"])[0])
    script = f"""
from braitenberg.nodes import parts
parts.__path__.append({str(tmp_path)!r})
from braitenberg.sim import record
from braitenberg.vehicles import build_vehicle
nodes = [{{"id": "a", "type": "constant"}}, {{"id": "b", "type": "rectifier"}}]
vehicle = build_vehicle(nodes, [{{"from": "a", "to": "b", "weight": -2}}])
print(record(vehicle, ticks=1).signals["node.b"][-1])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "2.0\n", done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


def links(page):
    """The files and anchors that a page's links and pictures point to, within the project."""
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|<img src=")(?!https:)([^)"]+)', text):
        name, _, anchor = link.partition("#")
        yield (page.parent / name if name else page).resolve(), anchor


def linked_from(*pages):
    return {target for page in pages for target, _ in links(page)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


@pytest.mark.parametrize("index", ["README.md", "docs/README.md"])
def test_the_readme_and_the_front_page_list_every_page(index):
    pages = {page.resolve() for page in MANUAL if page != ROOT / index}
    assert pages - linked_from(ROOT / index) == set()


def test_every_picture_is_used_by_a_page():
    pictures = {picture.resolve() for picture in (DOCS / "pictures").iterdir()}
    assert pictures
    assert pictures - linked_from(*PAGES) == set()


def test_every_term_in_the_glossary_is_linked_from_a_page():
    glossary = (DOCS / "glossary.md").resolve()
    linked = {anchor for page in PAGES for target, anchor in links(page) if target == glossary}
    assert anchors(glossary) - linked == {"glossary"}
