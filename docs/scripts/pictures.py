"""`python dev.py pictures`: remake the pictures in the docs from the real window."""

import subprocess
import sys
import tempfile
import time

from PySide6.QtCore import QCoreApplication, QEvent

from braitenberg.sim import load_scene
from braitenberg.vehicles.edits.basic import SetParams
from braitenberg.vehicles.gallery import gallery_path
from docs.scripts.generate import ROOT
from tests.support.display import virtual_display

FOLDER = ROOT / "docs" / "pictures"


def take_pictures():
    from braitenberg.app.state.evolution.evolution_controller import Phase
    from docs.scripts.animation import film
    from tests.benchmarks.measuring import open_window

    def take(name):
        """Once the scorecard, if it is on show, has its last word."""
        strip = user.window.scorecard
        if strip.isVisible():
            strip.start()
            wait()
            while (reading := strip.scorecard.reading()) is None or not reading.finished:
                wait()
        wait()
        user.window.grab().save(str(FOLDER / f"{name}.png"))
        strip.stop()

    def wait():
        time.sleep(0.4)  # Qt's own wait keeps Python's lock from the workers
        user.settle()
        # With no event loop, the last workspace's rows of tabs would stay in the picture.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    film(open_window(), FOLDER / "studio.gif")
    user = open_window()
    bench, window = user.bench, user.window
    user.play(700)
    ship = bench.playback.run.world.bodies()[0]
    while abs(ship["x"]) > 200 or abs(ship["y"]) > 100 or not bench.readout.level("motor.cannon"):
        user.play(5)
    bench.select({"eye"})
    take("studio")

    bench.select(())
    window.transport.restart(30)
    user.play(1950)
    window.transport.show_last_death()
    while bench.playback.playing:
        bench.elapse(0.25)
    take("death")
    bench.select({"thrust"})
    window.panels.switch("debug")
    take("why")
    window.panels.switch("design")
    window.transport.show_last_death()
    window.transport.toggle()
    bench.select({"eye"})
    bench.apply(SetParams("eye", {"wrap": True}))
    window.transport.step(150)
    assert bench.playback.run.world.bodies()[0]["deaths"] == 0
    assert bench.playback.ghost.run.world.bodies()[0]["deaths"] == 1
    user.editor("wrap")
    take("ghost")

    def finish(panel):
        while panel.control.running:
            wait()

    window.transport.dismiss_ghost()
    user.canvas.setFocus()
    user.keys("S")
    user.type("range")
    user.keys("Return")
    finish(window.lab.sweep)
    take("sweep")
    user.keys("F9")
    window.lab.tournament.form.put(seed=1)
    user.click(window.lab.tournament.control.button)
    finish(window.lab.tournament)
    take("tournament")

    window.files.open(gallery_path("hunter"))
    user.keys("F7")
    panel = window.lab.evolution
    panel.terms.form.put(method="breed", generations=16, games=4, seed=1)
    user.click(panel.start)
    while panel.nursery.phase is not Phase.DONE:
        wait()
    user.play(400)
    window.scorecard.hide()
    take("evolution")

    window.panels.switch("design")
    window.files.open(gallery_path("book-2a"))
    window.transport.set_scene(load_scene("crowd"), "crowd")
    user.play(420)
    take("tabletop")
    window.files.open(gallery_path("book-7"))
    bench.select({"left_link"})
    user.play(690)
    take("mnemotrix")
    window.school.start_tutorial()
    user.drag(user.part("constant"), user.at(0, -200))
    user.drag(user.port("constant"), user.card("wheel_left"))
    user.play(90)
    take("tutorial")
    window.files.open(gallery_path("strategist"))
    bench.select({"mind"})
    window.panels.enter("blackboard")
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
