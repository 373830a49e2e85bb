"""The commands of Share that write a file at once: a web page, a robot's program, or a picture.

Each loads what it needs only when it is run, which keeps the launch quick.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line, sentence
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import build_program
from braitenberg.vehicles.io.storage import write_bytes
from braitenberg.vehicles.model.vehicle import Vehicle


def export_schematic(state: StudioState, suffix: str) -> None:
    from braitenberg.app.panels.canvas.export import export_picture

    write = partial(
        export_picture, state.whole_vehicle, scope=state.tab.scope, hull=state.appearance.hull_shown
    )
    _export(state, "the schematic", state.vehicle.name, suffix, write)


def export_page(state: StudioState) -> None:
    """Write a page that plays the vehicle, in the scene and with the seed that are on show."""
    from braitenberg.sim.exports.web.pages import vehicle_page

    vehicle, scene, seed = (
        state.whole_vehicle,
        state.playback.current.scene,
        state.playback.run.seed,
    )

    def write(path: Path) -> None:
        write_bytes(path, vehicle_page(vehicle, scene, seed))

    _export(state, "a web page", vehicle.name, ".html", write)


def export_puzzle(state: StudioState) -> None:
    """Write a page on which the tab's challenge can be solved. The canvas is left out."""
    from braitenberg.sim.exports.web.pages import challenge_page
    from braitenberg.sim.exports.web.shows import parts_left_off

    if challenge := state.tab.challenge:

        def write(path: Path) -> None:
            write_bytes(path, challenge_page(challenge))

        _export(state, "the challenge as a web page", challenge.name, "-puzzle.html", write)
        for problem in parts_left_off(challenge):
            state.messages.refuse(sentence(problem.message))


def export_program(state: StudioState, suffix: str) -> None:
    """Write a robot's program. What the robot cannot do is said before a file is asked for."""
    from braitenberg.sim.exports.robots.programs import robot_program

    vehicle, scene = state.whole_vehicle, state.playback.current.scene
    what = "a Thymio program" if suffix == ".aesl" else "a Pybricks program"
    try:
        text, warnings = robot_program(vehicle, suffix, scene, None)
    except InputError as error:
        titled = InputError(_titled(problem, vehicle) for problem in error.problems)
        state.prompts.complain(f"This vehicle cannot be {what} yet.", titled)
        return
    if _export(state, what, vehicle.name, suffix, lambda path: write_bytes(path, text.encode())):
        for problem in warnings[:1]:
            state.messages.note(f"Exported. {sentence(str(_titled(problem, vehicle)))}.")


def _titled(problem: Problem, vehicle: Vehicle) -> Problem:
    """The problem, with the title that its card shows in place of the node's id."""
    if problem.nodes and problem.nodes[0] in vehicle.node_by_id:
        return replace(problem, place=one_line(vehicle.full_title(End(problem.nodes[0]))))
    return problem


def export_paths(state: StudioState, suffix: str) -> None:
    """Draw the paths of a fresh game with the seed that is on show."""
    from braitenberg.app.painting.paths_figure import USUAL_TICKS, write_paths_figure
    from braitenberg.sim.runs.paths import play_paths

    vehicle, scene, seed = (
        state.whole_vehicle,
        state.playback.current.scene,
        state.playback.run.seed,
    )
    ticks = min(
        scene.rules.get("tick_limit", USUAL_TICKS), max(USUAL_TICKS, state.playback.run.tick)
    )

    def write(path: Path) -> None:
        game = play_paths(build_program(vehicle.graph()), scene, seed, ticks, 1)
        write_paths_figure(path, vehicle.name, scene, [game])

    _export(state, "the paths", vehicle.name, f"-paths{suffix}", write)


def _export(
    state: StudioState, what: str, name: str, ending: str, write: Callable[[Path], None]
) -> bool:
    def write_busily(path: Path) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            write(path)
        finally:
            QGuiApplication.restoreOverrideCursor()

    suggestion, failure = state.files.suggest(name, ending), "Nothing was exported."
    title, suffix = f"Export {what}", suggestion.suffix
    if path := state.prompts.save(title, suggestion, suffix, write_busily, failure=failure):
        state.messages.note(f"Exported {path}")
    return bool(path)
