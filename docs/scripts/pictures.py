"""`python dev.py pictures`: remake the pictures in the docs from the real window."""

import subprocess
import sys
import tempfile
import time

from PySide6.QtCore import QCoreApplication, QEvent

from braitenberg.app import theme
from braitenberg.app.cli.subcommands.draw import draw_paths
from braitenberg.app.state.evolution.evolution_controller import Phase
from braitenberg.app.widgets.series_control import SeriesControl
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.gallery import gallery_path
from docs.scripts.animation import film
from docs.scripts.example_scene import build_a_scene
from docs.scripts.generate import ROOT
from docs.scripts.web_picture import photograph_pages
from tests.benchmarks.measuring import open_window
from tests.support.display import virtual_display

FOLDER = ROOT / "docs" / "pictures"


def take_pictures() -> None:

    def take(name: str) -> None:
        """Save the window, once the scorecard, if it is on show, has its last word."""
        strip = user.window.panels.scorecard
        if strip.isVisible():
            strip.start()
            wait()
            while (reading := strip.scorecard.reading()) is None or not reading.finished:
                wait()
        wait()
        user.window.grab().save(str(FOLDER / f"{name}.png"))
        strip.stop()

    def wait() -> None:
        time.sleep(0.4)  # Qt's own wait keeps Python's lock from the workers
        user.settle()
        # With no event loop, the last workspace's rows of tabs would stay in the picture.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    film(open_window(), FOLDER / "studio.gif")
    user = open_window()
    state, window = user.state, user.window
    user.play(700)
    ship = state.playback.run.world.bodies()[0]
    while (
        abs(ship["x"]) > 200
        or abs(ship["y"]) > 100
        or not state.playback.readout.level("motor.cannon")
    ):
        user.play(5)
    state.selection.select({"eye"})
    take("studio")

    state.selection.select(())
    window.state.playback.restart(30)
    user.play(1950)
    window.state.playback.show_last_death()
    while state.playback.current.playing:
        state.playback.elapse(0.25)
    take("death")
    state.selection.select({"thrust"})
    window.state.layout.switch_workspace("debug")
    take("why")
    window.state.layout.switch_workspace("design")
    window.state.playback.show_last_death()
    window.state.playback.toggle()
    state.selection.select({"eye"})
    state.documents.apply(SetParams("eye", {"wrap": True}))
    window.state.playback.step(150)
    assert state.playback.run.world.bodies()[0]["deaths"] == 0
    assert state.playback.current.ghost.run.world.bodies()[0]["deaths"] == 1
    user.editor("wrap")
    take("ghost")

    def finish(control: SeriesControl) -> None:
        while control.running:
            wait()

    window.state.playback.dismiss_ghost()
    user.canvas.setFocus()
    user.keys("S")
    user.type("range")
    user.keys("Return")
    finish(window.panels.sweep.control)
    take("sweep")
    user.keys("F9")
    window.panels.tournament.form.put(seed=1)
    user.click(window.panels.tournament.control.button)
    finish(window.panels.tournament.control)
    take("tournament")

    window.state.files.open(gallery_path("hunter"))
    user.keys("F7")
    panel = window.panels.evolution
    panel.settings.form.put(method="breed", generations=16, games=4, seed=1)
    user.click(panel.start)
    while user.state.evolution.phase is not Phase.DONE:
        wait()
    user.play(400)
    window.panels.scorecard.hide()
    take("evolution")

    window.state.layout.switch_workspace("design")
    window.state.files.open(gallery_path("book-2a"))
    build_a_scene(user)
    take("world")
    window.state.layout.switch_workspace("design")
    draw_paths("wall-follower", FOLDER / "paths.png", False, None, None, None, 3, 2000)
    theme.choose("dark")
    window.state.files.open(gallery_path("book-7"))
    state.selection.select({"left_link"})
    user.play(690)
    take("mnemotrix")
    window.state.challenges.start_tutorial()
    user.drag(user.part("constant"), user.at(0, -200))
    user.drag(user.port("constant"), user.card("wheel_left"))
    user.play(90)
    take("tutorial")
    window.state.files.open(gallery_path("strategist"))
    state.selection.select({"mind"})
    window.state.layout.focus_panel("blackboard")
    user.play(1200)
    take("blackboard")


if __name__ == "__main__":
    if sys.argv[1:] == ["here"]:
        take_pictures()
    else:
        with virtual_display() as environment, tempfile.TemporaryDirectory() as home:
            environment |= {"XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home}
            subprocess.run(
                [sys.executable, "-m", "docs.scripts.pictures", "here"], env=environment, check=True
            )
        photograph_pages(FOLDER / "web.png")
