"""The menus that are filled each time they open: files, speeds, seeds, rules and scenes."""

import secrets
from functools import partial

from PySide6.QtWidgets import QWidget

from braitenberg.app.state.documents.scene_document import OWN_SCENE
from braitenberg.app.state.playback.speeds import SPEEDS, speed_text
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.preferences import RECENT_SCENES
from braitenberg.app.theme.safe_text import sentence
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scene_editing import edits
from braitenberg.sim.scenes.scene_file import (
    built_in_scenes,
    embedded_scene_if_possible,
    load_scene,
)
from braitenberg.sim.scenes.scene_schema import SEED
from braitenberg.vehicles.gallery import gallery_entries, gallery_groups, gallery_path
from braitenberg.vehicles.io.storage import stem_of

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
    tab, world = state.tab, state.playback.world
    present = world.preset_of(tab.playback.scene)
    menu.heading("Rules")
    for preset, help_ in world.preset_help.items():
        choose = partial(state.scene.apply, edits.set_preset(preset))
        menu.offer(sentence(preset), choose, preset == present, help_)
    menu.offer("Edit the scene and its rules", partial(_edit_rules, state))
    menu.heading("Scene")
    scenes = {"": Scene(world.name, rules={"preset": present})}
    built_in = ((name, load_scene(path)) for name, path in built_in_scenes().items())
    scenes |= {name: scene for name, scene in built_in if scene.world == world.name}
    if own := embedded_scene_if_possible(state.whole_vehicle):
        scenes[OWN_SCENE] = own
    if not tab.scene.path:
        scenes.setdefault(tab.scene_name, tab.playback.scene)
    for name, scene in scenes.items():
        title, is_present = (
            sentence(name.replace("-", " ")),
            name == tab.scene_name and not tab.scene.path,
        )
        menu.offer(
            title or "The usual game", partial(state.files.choose_scene, scene, name), is_present
        )
    if recent := state.preferences.recent_files(RECENT_SCENES):
        menu.heading("Recent scenes")
    for path in recent:
        menu.offer(
            stem_of(path), partial(state.files.open, path), path == tab.scene.path, str(path)
        )


def _ask_seed(state: StudioState) -> None:
    present = {"seed": state.playback.run.seed}
    if values := state.prompts.ask_values("Seed", (SEED,), present, RESTART):
        state.playback.restart(values["seed"] or 0)


def _edit_rules(state: StudioState) -> None:
    state.layout.focus_panel("settings")
    state.scene.select(())
