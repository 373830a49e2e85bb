"""What can be done to a world of many vehicles: adding to it, and turning to another one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.viewport.pose_tool import PoseTool
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.values_dialog import ValuesDialog
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.percept import QUALITIES, TICKS_PER_SECOND
from braitenberg.sim.engine.world import MultiVehicleWorld, World
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.gallery import gallery_entries, load_vehicle
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

HISTORY = 10 * TICKS_PER_SECOND
"""How far back the scopes reach for a vehicle that has just been turned to."""
SCENE_ONLY = ("count", "scatter", "path")
"""Keys that are not changed on one thing in mid-game."""


def offer_additions(menu: LiveMenu, state: StudioState, add: Callable[[Params], None]) -> None:
    def add_cart(vehicle: Vehicle) -> None:
        add({"kind": "cart", "vehicle": vehicle_data(replace(vehicle, scene=None))})

    def add_from_gallery(name: str) -> None:
        add_cart(load_vehicle(name))

    def fill_carts(carts: LiveMenu) -> None:
        for tab in sorted(state.documents.tabs, key=lambda tab: tab is not state.tab):
            if (vehicle := tab.document.vehicle).body == "cart" and tab.can_run:
                title = "Like this one" if tab is state.tab else f"{vehicle.name} (its tab)"
                carts.offer(title, partial(add_cart, vehicle))
        carts.heading("Gallery")
        for name, card in gallery_entries().items():
            if card.body == "cart":
                carts.offer(card.title, partial(add_from_gallery, name))

    for quality in QUALITIES:
        menu.offer(
            f"Add a source of {quality}", partial(add, {"kind": "source", "quality": quality})
        )
    menu.offer("Add a block", partial(add, {"kind": "block"}))
    menu.offer("Add a puck", partial(add, {"kind": "puck"}))
    menu.addMenu(LiveMenu("Add a cart", menu, fill_carts))


def ask_for_settings(parent: QWidget, state: StudioState, pose_tool: PoseTool) -> None:
    if pose_tool.crowd is None or pose_tool.chosen is None:
        return
    item, kind = (
        pose_tool.crowd.item_of(pose_tool.chosen),
        WORLDS[state.playback.current.scene.world],
    )
    own = kind.objects.get(item["kind"], kind.start)
    keys = tuple(key for key in own if key.title and key.name not in SCENE_ONLY)
    before = {key.name: item.get(key.name, key.default) for key in own}
    if after := ValuesDialog(parent, item["kind"].capitalize(), keys, before, "Apply").answer():
        pose_tool.change({name: value for name, value in after.items() if value != before[name]})


def watch_cart(state: StudioState, thing: int) -> None:
    """Put another cart on the canvas and the scopes. The game goes on with it, in its tab."""
    old, playback = state.tab, state.playback.current
    world = playback.run.world
    if not isinstance(world, MultiVehicleWorld):
        return
    is_copy = world.runs_watched_vehicle(thing)
    if (
        vehicle := replace(old.document.vehicle, scene=None) if is_copy else world.vehicle_at(thing)
    ) is None:
        return
    if not old.can_run:
        state.messages.refuse("Mend this cart's wiring first; it cannot be left as it is.")
        return

    def watch(world: World) -> None:
        assert isinstance(world, MultiVehicleWorld)
        world.watch(thing, old.document.vehicle)

    history = min(HISTORY, world.settled_for(thing)) if playback.is_compiled else 0
    run = playback.run.with_new_viewpoint(watch, history)
    assert isinstance(run.world, MultiVehicleWorld)
    scene = run.world.layout()
    alike = (
        s
        for s in (old, *state.documents.tabs)
        if replace(s.document.vehicle, scene=None) == vehicle
    )
    tab = next(alike, None) or OpenVehicle(Document(vehicle), scene)
    tab.take_over_game(run, scene, old)
    state.documents.show(tab)
