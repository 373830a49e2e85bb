"""The menus of speeds, seeds, rules and scenes, filled each time that they open."""

import secrets
from functools import partial

from PySide6.QtWidgets import QWidget

from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import OWN_SCENE
from braitenberg.app.state.playback.playback_state import SPEEDS, Transport, speed_text
from braitenberg.app.theme.safe_text import sentence
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.values_dialog import ValuesDialog
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.scenes.scene_file import built_in_scenes, embedded_scene, load_scene
from braitenberg.sim.scenes.scene_schema import SEED


class GameMenus:
    def __init__(self, window: QWidget, bench: Workbench, transport: Transport) -> None:
        self._window, self._bench, self._transport = window, bench, transport
        self.speed = LiveMenu("&Speed", window, self._fill_speeds)
        self.seed = LiveMenu("Se&ed", window, self._fill_seeds)
        self.rules = LiveMenu("R&ules and scene", window, self._fill_rules)

    def ask_seed(self) -> None:
        dialog = ValuesDialog(
            self._window, "Seed", (SEED,), {"seed": self._bench.playback.run.seed}
        )
        if values := dialog.answer():
            self._transport.restart(values["seed"] or 0)

    def ask_rules(self) -> None:
        world = self._transport.world
        rules = world.rules_of(self._bench.playback.scene)
        if values := ValuesDialog(self._window, "Rules", world.rules, rules).answer():
            self._transport.set_rules(values)

    def _fill_speeds(self, menu: LiveMenu) -> None:
        for speed in SPEEDS:
            text = "As fast as it goes" if speed == SPEEDS[-1] else speed_text(speed)
            chosen = speed == self._bench.playback.speed
            menu.offer(text, partial(self._transport.set_speed, speed), chosen)

    def _fill_seeds(self, menu: LiveMenu) -> None:
        menu.offer("Next seed", self._transport.next_game)
        menu.offer("Random seed", lambda: self._transport.restart(secrets.randbelow(100_000)))
        menu.offer("Type a seed…", self.ask_seed)

    def _fill_rules(self, menu: LiveMenu) -> None:
        transport, sheet = self._transport, self._bench.sheet
        present = transport.world.preset_of(sheet.playback.scene)
        menu.heading("Rules")
        for preset, help_ in transport.world.preset_help.items():
            menu.offer(
                sentence(preset), partial(transport.set_preset, preset), preset == present, help_
            )
        menu.offer("Change the rules…", self.ask_rules)
        menu.heading("Scene")
        scenes = {"": Scene(transport.world.name, rules={"preset": present})}
        built_in = ((name, load_scene(path)) for name, path in built_in_scenes().items())
        scenes |= {name: scene for name, scene in built_in if scene.world == transport.world.name}
        if own := embedded_scene(self._bench.vehicle):
            scenes[OWN_SCENE] = own
        scenes.setdefault(sheet.scene_name, sheet.playback.scene)
        for name, scene in scenes.items():
            title = sentence(name.replace("-", " ")) or "The usual game"
            menu.offer(title, partial(transport.set_scene, scene, name), name == sheet.scene_name)
