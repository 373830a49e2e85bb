"""The menus that are filled each time they open: files, speeds, seeds, rules and scenes."""

import secrets
from functools import partial

from PySide6.QtWidgets import QWidget

from braitenberg.app.state.documents.open_vehicle import OWN_SCENE
from braitenberg.app.state.playback.speeds import SPEEDS, speed_text
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import sentence
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scenes.scene_file import (
    built_in_scenes,
    embedded_scene_if_possible,
    load_scene,
)
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.gallery import gallery_entries, gallery_groups, gallery_path

RESTART = "Restart with these"


def live_menus(state: StudioState, parent: QWidget) -> dict[str, LiveMenu]:
    """The menus that fill themselves, by the names that the table of commands gives them."""
    return {
        name: LiveMenu(title, parent, partial(fill, state))
        for name, title, fill in (
            ("recent", "Open &recent", _fill_recent),
            ("gallery", "&Gallery", _fill_gallery),
            ("speed", "&Speed", _fill_speeds),
            ("seed", "Se&ed", _fill_seeds),
            ("rules", "R&ules and scene", _fill_rules),
        )
    }


def _fill_recent(state: StudioState, menu: LiveMenu) -> None:
    for path in state.preferences.recent_files():
        menu.offer(path.name, partial(state.files.open, path), tip=str(path))
    if menu.isEmpty():
        menu.heading("Nothing yet")


def _fill_gallery(state: StudioState, menu: LiveMenu) -> None:
    for group, names in gallery_groups().items():
        menu.heading(group)
        for name in names:
            card, open_it = gallery_entries()[name], partial(state.files.open, gallery_path(name))
            menu.offer(card.title, open_it, tip=card.description)


def _fill_speeds(state: StudioState, menu: LiveMenu) -> None:
    for speed in SPEEDS:
        text = "As fast as it goes" if speed == SPEEDS[-1] else speed_text(speed)
        chosen = speed == state.playback.current.speed
        menu.offer(text, partial(state.playback.set_speed, speed), chosen)


def _fill_seeds(state: StudioState, menu: LiveMenu) -> None:
    menu.offer("Next seed", state.playback.next_game)
    menu.offer("Random seed", lambda: state.playback.restart(secrets.randbelow(100_000)))
    menu.offer("Type a seed…", partial(_ask_seed, state))


def _fill_rules(state: StudioState, menu: LiveMenu) -> None:
    playback, tab, world = state.playback, state.tab, state.playback.world
    present = world.preset_of(tab.playback.scene)
    menu.heading("Rules")
    for preset, help_ in world.preset_help.items():
        menu.offer(sentence(preset), partial(playback.set_preset, preset), preset == present, help_)
    menu.offer("Change the rules…", partial(_ask_rules, state))
    menu.heading("Scene")
    scenes = {"": Scene(world.name, rules={"preset": present})}
    built_in = ((name, load_scene(path)) for name, path in built_in_scenes().items())
    scenes |= {name: scene for name, scene in built_in if scene.world == world.name}
    if own := embedded_scene_if_possible(state.vehicle):
        scenes[OWN_SCENE] = own
    scenes.setdefault(tab.scene_name, tab.playback.scene)
    for name, scene in scenes.items():
        title = sentence(name.replace("-", " ")) or "The usual game"
        menu.offer(title, partial(playback.set_scene, scene, name), name == tab.scene_name)


def _ask_seed(state: StudioState) -> None:
    present = {"seed": state.playback.run.seed}
    if values := state.prompts.ask_values("Seed", (SEED,), present, RESTART):
        state.playback.restart(values["seed"] or 0)


def _ask_rules(state: StudioState) -> None:
    world = state.playback.world
    rules = world.rules_of(state.playback.current.scene)
    if values := state.prompts.ask_values("Rules", world.rules, rules, RESTART):
        state.playback.set_rules(values)
