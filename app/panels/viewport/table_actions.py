"""What can be done to the game by hand: adding to it, and turning to another vehicle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from braitenberg.app.panels.viewport.pose_tool import PoseTool
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.vehicle_choices import offer_vehicles
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.engine.world import MultiVehicleWorld, World
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document

HISTORY = 10 * TICKS_PER_SECOND
"""How far back the scopes reach for a vehicle that has just been turned to."""
SCENE_ONLY = ("count", "scatter", "path")
"""Keys that are not changed on one thing in mid-game."""


def offer_nudges(
    menu: LiveMenu, state: StudioState, tool: PoseTool, add: Callable[[Params], None]
) -> None:
    """Fill a menu with what can be added to this game alone, or done to the chosen thing."""
    menu.heading("Only in this game")
    for template in state.playback.world.templates:
        if template.section == "object" and template.group != "floor":
            noun = f"source of {template.title}" if template.group == "sources" else template.title
            menu.offer(f"Add a {noun.lower()}", partial(add, template.item))
    if tool.crowd:

        def add_cart(vehicle: Params | None) -> None:
            add({"kind": "cart", **({"vehicle": vehicle} if vehicle else {})})

        menu.addMenu(
            LiveMenu("Add a cart", menu, partial(offer_vehicles, state=state, take=add_cart))
        )
        if tool.chosen is not None:
            menu.offer("Settings…", partial(ask_for_settings, state, tool))
    if tool.chosen is not None and tool.chosen >= 0:
        menu.offer("Delete", tool.delete)
    menu.addSeparator()
    menu.offer("Edit the scene", partial(state.layout.switch_workspace, "world"))


def ask_for_settings(state: StudioState, pose_tool: PoseTool) -> None:
    if pose_tool.crowd is None or pose_tool.chosen is None:
        return
    item, kind = (
        pose_tool.crowd.item_of(pose_tool.chosen),
        WORLDS[state.playback.current.scene.world],
    )
    own = kind.objects.get(item["kind"], kind.start)
    keys = tuple(key for key in own if key.title and key.name not in SCENE_ONLY)
    before = {key.name: item.get(key.name, key.default) for key in own}
    if after := state.prompts.ask_values(item["kind"].capitalize(), keys, before, "Apply"):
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
    state.book.carry_over(tab)
    state.documents.show(tab)
