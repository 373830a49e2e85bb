"""A course site's download becomes one row for each student."""

import csv
import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

import dev
from braitenberg.app.cli.main import cli
from braitenberg.sim import mark
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.vehicles import InputError
from braitenberg.vehicles.io.vehicle_file import vehicle_text
from tests.support.challenge_answers import ANSWERS, cart

pytestmark = pytest.mark.usefixtures("compiled")
CLASS = dev.ROOT / "tests/cases/class.zip"
GOOD, BAD = (vehicle_text(each) for each in ANSWERS["move"])


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return data.getvalue()


def graded(files, challenge="move"):
    Path("download.zip").write_bytes(zipped(files))
    return mark(challenge, "download.zip").grades


def points(grades):
    return [(grade.student, grade.points) for grade in grades]


def by(author, text=GOOD):
    return json.dumps(json.loads(text) | {"author": author})


def test_moodles_zip_gives_five_rows_as_it_comes_or_unpacked(tmp_path):
    done = CliRunner().invoke(cli, ["challenge", "move", str(CLASS), "--grades", "g.csv"])
    assert "3 of 5 pass" in done.output
    assert [path.name for path in Path().iterdir() if path.name[0] != "."] == ["g.csv"]
    text = Path("g.csv").read_text("utf-8-sig")
    assert text.startswith("student,points,out_of,")
    a, b, c, d, e = rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["student"][-1], row["points"], row["id"]) for row in rows] == [
        ("A", "1", "101"), ("B", "1", "102"), ("C", "0", "103"), ("D", "1", "104"),
        ("E", "0", "105"),
    ]  # fmt: skip
    assert b["file"].endswith(str(Path("homework.zip/homework/Untitled.vehicle.json")))
    assert "only screenshot.png" in c["feedback"]
    assert (d["file"].endswith("final.vehicle.json"), "best of 2" in d["notes"]) == (True, True)
    assert "cannot be read: line 1" in e["feedback"]
    assert "same wiring as Pupil B, Pupil D" in a["notes"]
    zipfile.ZipFile(CLASS).extractall("unpacked")
    for answers in ("unpacked", sorted(Path("unpacked").iterdir())):
        assert points(mark("move", answers).grades) == points(mark("move", CLASS).grades)


@pytest.mark.parametrize(
    "files",
    [
        {
            "Ann Lee_7_assignsubmission_file_a.json": GOOD,
            "Ann Lee_7_assignsubmission_onlinetext_onlinetext.html": "<p>Hi",
            "Bo Kim_8_assignsubmission_file/b/c.txt": BAD,
        },
        {
            "Lab 1/Ann Lee - Lab 1.vehicle.json": BAD,
            "Lab 1/Ann Lee - Lab 1.vehicle(1).json": GOOD,
            "Lab 1/Bo Kim - Lab 1.zip": zipped({"x.json": BAD}),
        },
        {"cart.vehicle - Ann Lee.json": GOOD, "cart.vehicle - Bo Kim.json": BAD},
        {"Untitled.vehicle.json": by("Ann Lee"), "Untitled.vehicle(1).json": by("Bo Kim", BAD)},
        {
            "y10\\Ann Lee\\1\\a.json": GOOD,
            "y10\\Bo Kim\\a.json": BAD,
            "y10\\list.xlsx": "",
            "a.txt": "",
        },
        {"all.zip": zipped({"Ann Lee.zip": zipped({"a.json": GOOD}), "Bo Kim.vehicle.json": BAD})},
    ],
    ids=["moodle", "classroom copies", "forms", "classroom uploads", "folders", "zips"],
)
def test_each_sites_layout_names_the_students(files):
    assert points(graded(files)) == [("Ann Lee", 1), ("Bo Kim", 0)]


def test_canvas_tells_namesakes_apart_and_says_who_was_late():
    grades = graded(
        {
            "leeann_11_901_Untitled.vehicle.json": BAD,
            "leeann_11_902_Untitled.vehicle-1.json": GOOD,
            "leeann_LATE_12_903_my_cart_2_3.json": GOOD,
            "kimbo_13_text.html": "<p>Sorry",
            "anon_aB3xZ_904_work.zip": zipped({"a.json": BAD}),
        }
    )
    assert [(g.student, g.id, g.points, "late" in g.notes) for g in grades] == [
        ("anon_aB3xZ", "anon_aB3xZ", 0, False),
        ("kimbo", "13", 0, False),
        ("leeann", "11", 1, False),
        ("leeann", "12", 1, True),
    ]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_no_student_is_hidden_by_a_shared_name_an_author_or_an_empty_folder():
    files = [("Untitled.json", GOOD), ("Untitled.json", BAD), ("ann.json", by("Ann"))]
    files += [("bo.json", by("Ann")), ("Cy/", ""), ("di.json", by("After Nicholas Macdonald"))]
    assert [g.student for g in graded(files)] == ["ann", "bo", "Cy", "di", "Untitled", "Untitled"]


def test_a_mac_zips_accents_and_a_formula_for_a_name_stay_text():
    data = zipped({"ZoXXX/a.json": GOOD, "=1+1/a.json": GOOD, "007/a.json": GOOD})
    Path("a.zip").write_bytes(data.replace(b"ZoXXX", "Zoe\u0308".encode()))
    mark("move", "a.zip", grades="g.csv")
    assert (text := Path("g.csv").read_bytes()).startswith(b"\xef\xbb\xbf")
    assert [row.split(",")[0] for row in text.decode().splitlines()[1:]] == ["'007", "'=1+1", "Zoë"]


def test_a_students_bad_zip_costs_only_that_student():
    deep = zipped({"a.json": GOOD})
    for _ in range(4):
        deep = zipped({"again.zip": deep})
    locked = bytearray(zipped({"a.json": GOOD}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    faults = {
        "over the limit": zipped({"big.json": b" " * 101 * 2**20}),
        "limit of 5,000 files": zipped({f"{n}.png": "" for n in range(5001)}),
        "only 4 deep": deep,
        "damaged": zipped({"a.json": GOOD})[:-30],
        "password": bytes(locked),
        "unusual way": zipped({"a.json": GOOD}, zipfile.ZIP_BZIP2),
    }
    files = {f"{n}/work.zip": data for n, data in enumerate(faults.values())}
    *failed, last = graded(files | {"z/a.json": GOOD})
    assert [words in g.feedback for words, g in zip(faults, failed, strict=True)] == [True] * 6
    assert last.passed


def test_a_download_that_is_damaged_or_too_big_is_refused_whole():
    for data, words in (
        (CLASS.read_bytes()[:900], "damaged, or was cut short"),
        (zipped({str(n): "" for n in range(50_001)}), "limit of 50,000 files"),
    ):
        Path("a.zip").write_bytes(data)
        with pytest.raises(InputError, match=words):
            mark("move", "a.zip", grades="g.csv")
    assert not Path("g.csv").exists()


def test_the_grades_never_replace_the_zip():
    Path("a.zip").write_bytes(CLASS.read_bytes())
    with pytest.raises(InputError, match="one of the input files"):
        mark("move", "a.zip", grades="a.zip")


def test_each_goal_earns_its_share_of_games_and_doing_nothing_earns_nothing():
    blind = cart({"one": "constant"}, "one l 0.25, one r 0.25")
    answers = {
        "idle": replace(blind, wires=()),
        "blind": blind,
        "start": load_challenge("flee").start,
    }
    named = [replace(design, name=name, author="") for name, design in answers.items()]
    blind, idle, start = mark(replace(load_challenge("flee"), parts=None), named).grades
    assert 0 < blind.goal_points[0] < 1
    assert (blind.goal_points[1], blind.points) == (0, blind.goal_points[0])
    assert "Still to do: keep out of the red circle" in blind.feedback
    assert (idle.points, "No wire reaches a motor" in idle.feedback) == (0, True)
    assert (start.goal_points, start.notes) == ((0, 1), "the challenge's start, unchanged")


def test_a_secret_finds_out_an_answer_that_fits_only_the_visible_game():
    challenge, honest = replace(load_challenge("move"), games=1, turn=60.0), ANSWERS["move"][0]
    swerves = [cart({"one": "constant"}, f"one l, one r {n / 100}") for n in range(80, 121, 2)]
    fitted = next(each for each in swerves if mark(challenge, each).grades[0].passed)
    verdicts = [mark(challenge, fitted, secret=word).grades[0] for word in ("plum", "fig", " Plum")]
    assert not all(each.passed for each in verdicts)
    assert verdicts[0].feedback == verdicts[2].feedback != verdicts[1].feedback
    assert mark("move", honest, secret="plum").grades[0].passed


def test_a_copy_with_other_names_and_places_is_flagged():
    copy = json.loads(GOOD.replace('"one"', '"mine"'))
    copy["nodes"] = [node | {"position": [9, 9], "label": "X"} for node in copy["nodes"][::-1]]
    ann, bo, cy = graded({"ann.json": GOOD, "bo.json": json.dumps(copy), "cy.json": BAD})
    assert (ann.same_as, bo.same_as, cy.same_as) == (("bo",), ("ann",), ())


@pytest.mark.parametrize(
    "names",
    [
        ("Lab 1 - cart.vehicle.json", "Lab 1 - cart.vehicle(1).json"),
        ("2026_10_ann.vehicle.json", "2026_10_bo.vehicle.json"),
        ("lab_1_20261001_ann.json", "lab_1_20261002_bo.json"),
        ("a.vehicle - Ann Lee.json", "b.vehicle - Bo Kim.json"),
        (
            "Ann Lee_1_assignsubmission_file/.vehicle.json",
            "Bo Kim_2_assignsubmission_file/.DS_Store",
        ),
    ],
)
def test_names_that_only_look_alike_never_make_one_student_of_two(names):
    files = dict(zip(names, (by("Ann Lee"), by("Bo Kim", BAD)), strict=True))
    assert points(graded(files)) == [("Ann Lee", 1), ("Bo Kim", 0)]


def test_a_row_that_is_named_after_a_file_gives_the_author_and_accents_sort_in_place():
    grades = graded({"zed.json": by("Cy"), "Émile.json": by("Cy", BAD), "fay.json": BAD})
    assert [(g.student, "its author is Cy" in g.notes) for g in grades] == [
        ("Émile", True), ("fay", False), ("zed", True),
    ]  # fmt: skip


def test_marking_that_is_stopped_spares_the_earlier_grades(monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    mark("move", CLASS, grades="g.csv")
    before = Path("g.csv").read_bytes()
    monkeypatch.setattr("braitenberg.sim.challenges.marking.Marking.play", stop)
    with pytest.raises(KeyboardInterrupt):
        mark("move", CLASS, grades="g.csv")
    assert Path("g.csv").read_bytes() == before
