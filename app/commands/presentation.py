"""Commands that put the game on the projector, alone or beside another vehicle."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import SearchEntry
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.program.builder import build_program
from braitenberg.nodes.program.program import Program
from braitenberg.vehicles.gallery import gallery_names, load_vehicle


def present(state: StudioState, others: Sequence[tuple[str, Program]] = ()) -> None:
    playback = state.playback.current
    state.playback.pause()
    name = state.vehicle.name + (" (forced)" if playback.forces else "")
    scene = replace(playback.opening_scene, seed=playback.run.seed)
    state.game_view.present([(name, playback.forced_program), *others], scene)


def present_beside(state: StudioState) -> None:
    """Ask which other tab or gallery vehicle is to play beside this one."""
    tabs = [tab for tab in state.documents.tabs if tab is not state.tab]
    others = [(tab.document.vehicle.name, tab.playback.program, "open tab") for tab in tabs]
    others += [
        (v.name, build_program(v.graph()), "gallery") for v in map(load_vehicle, gallery_names())
    ]
    entries = [
        SearchEntry(name, partial(present, state, [(name, program)]), where)
        for name, program, where in others
        if body_family(program.graph.body) == body_family(state.vehicle.body)
    ]
    state.canvas.search("Play it beside", entries)
