"""A tournament as a survival curve, a spreadsheet and a page."""

import csv
import io
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from braitenberg.sim import GameResult, hold_tournament
from braitenberg.sim.evaluation.csv_export import csv_bytes
from braitenberg.sim.evaluation.survival import survival
from braitenberg.sim.evaluation.tournament_tables import games_csv, standings_csv
from braitenberg.sim.exports.html_report import report_html
from braitenberg.vehicles import load_vehicle, save_vehicle

pytestmark = pytest.mark.usefixtures("compiled")


def test_survival_counts_an_unfinished_life_only_while_it_was_seen():
    games = [GameResult(0, 0, 0, 1, "", (10, 20)), GameResult(0, 0, 0, 2, "", (30, 40))]
    ticks, shares = survival(games)
    assert dict(zip(ticks, shares, strict=True)) == {0: 1, 10: 0.75, 20: 0.75, 30: 0.375, 40: 0}


@pytest.mark.parametrize("text", ["=1+1", " @x", "007", "3-4", "1e5", "12:30", "May 4", "TRUE"])
def test_text_that_a_spreadsheet_would_convert_is_marked(text):
    assert (
        csv_bytes(["1F Hunter", "May"], [[text, -7]]).decode() == f"1F Hunter,May\r\n'{text},-7\r\n"
    )


def test_names_stay_text_in_a_spreadsheet_and_on_the_page():
    name, author = '=HYPERLINK("x")', "<script>alert(1)</script> Zoë"
    design = replace(load_vehicle("archer"), name=name, author=author)
    outcome = hold_tournament([design, "coward"], games=3, seed=1)
    for data, count in ((standings_csv(outcome), 2), (games_csv(outcome), 6)):
        rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
        assert (len(rows), rows[0]["name"], rows[0]["author"]) == (count, f"'{name}", author)
    page, tags, texts = HTMLParser(), [], []
    page.handle_starttag, page.handle_data = lambda tag, keys: tags.append(tag), texts.append
    page.feed(html := report_html(outcome).decode())
    assert author in texts
    assert (tags.count("script"), tags.count("svg"), tags.count("polyline")) == (2, 2, 2)
    assert not re.search(r"src=|href=|url\(|nan", html[html.index("<body") : html.index("<script")])


@pytest.mark.parametrize("text", ["x;=1+1", 'x; "@y', "x\n=1+1", "x\t-1", "a;b;+1"])
def test_no_cell_is_a_formula_where_a_semicolon_or_a_tab_separates_them(text):
    lines = csv_bytes(["a", "b"], [["file", text]]).decode().splitlines()
    cells = [cell.lstrip(' "') for line in lines for cell in re.split("[;\t]", line)]
    assert (len(lines), [cell for cell in cells if cell.startswith(tuple("=+-@"))]) == (2, [])


def test_a_class_of_untitled_vehicles_in_a_deep_folder_can_be_told_apart(tmp_path):
    top = tmp_path / ("Robotics, year 10, " * 4).strip()
    for pupil, author in (("Ann Lee", ""), ("Bo Kim", ""), ("12345", "Cy")):
        (top / pupil).mkdir(parents=True)
        design = replace(load_vehicle("archer"), name="Untitled", author=author)
        save_vehicle(design, top / pupil / "untitled.vehicle.json")
    html = report_html(hold_tournament([top], games=2, seed=1)).decode()
    assert set(re.findall(r">\d\. ([^<]*)</text>", html)) == {"Ann Lee", "Bo Kim", "Cy"}
    assert html.count(top.name) == 1
