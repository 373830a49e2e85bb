from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtGui import QImage

from braitenberg.app import theme
from braitenberg.vehicles import load_vehicle, save_vehicle
from braitenberg.vehicles.model.vehicle import Note
from tests.support.command_line import braitenberg


def test_the_schematic_is_exported_from_the_window(coward, tmp_path):
    for kind in ("png", "svg"):
        with coward.answering(tmp_path / "picture"):
            coward.window.menus.actions[f"export_{kind}"].trigger()
    image = QImage("picture.png")
    assert image.pixelColor(2, 2) == theme.colour("canvas")
    assert image.pixelColor(image.width() // 2, image.height() * 55 // 100) == theme.colour("hull")
    assert "Left eye" in Path("picture.svg").read_text(encoding="utf-8")


def test_draw_needs_no_display_and_keeps_text_as_text():
    notes = (Note("n", "<script>\x00&", (0, -300)),)
    save_vehicle(replace(load_vehicle("hunter"), name="<a> & \x01b", notes=notes), "v.json")
    for out in ("v.svg", "v.png"):
        done = braitenberg("draw", "v.json", "--out", out)
        assert (done.returncode, done.stderr) == (0, "")
    elements = list(ElementTree.parse("v.svg").iter())
    words = " ".join(each.text or "" for each in elements)
    assert all(text in words for text in ("<a> & b", "<script>", "Compound eye"))
    assert not any(each.tag.endswith(("image", "script")) for each in elements)
    assert QImage("v.png").width() > 1000
    refused = braitenberg("draw", "hunter", "--out", "v.bmp")
    assert (refused.returncode, ".svg or .png" in refused.stderr) == (1, True)
