"""What can be done to a world of many vehicles: adding to it, and turning to another one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from braitenberg.app.panels.viewport.pose_tool import PoseTool
from braitenberg.app.state.documents.open_documents import Workbench
from braitenberg.app.state.documents.open_vehicle import Lineage, OpenVehicle
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.app.widgets.values_dialog import ValuesDialog
from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.runtime.percept import QUALITIES, TICKS_PER_SECOND
from braitenberg.sim.engine.world import Crowd, World
from braitenberg.sim.worlds.compilation import is_compiled
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles.document import Document
from braitenberg.vehicles.gallery import gallery_cards, load_vehicle
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

HISTORY = 10 * TICKS_PER_SECOND
"""How far back the scopes reach for a vehicle that has just been turned to."""


def offer_additions(menu: LiveMenu, bench: Workbench, add: Callable[[Params], None]) -> None:
    def add_cart(vehicle: Vehicle) -> None:
        add({"kind": "cart", "vehicle": vehicle_data(replace(vehicle, scene=None))})

    def add_from_gallery(name: str) -> None:
        add_cart(load_vehicle(name))

    def fill_carts(carts: LiveMenu) -> None:
        for sheet in sorted(bench.sheets, key=lambda sheet: sheet is not bench.sheet):
            if (vehicle := sheet.document.vehicle).body == "cart" and sheet.can_run:
                title = "Like this one" if sheet is bench.sheet else f"{vehicle.name} (its tab)"
                carts.offer(title, partial(add_cart, vehicle))
        carts.heading("Gallery")
        for name, card in gallery_cards().items():
            if card.body == "cart":
                carts.offer(card.title, partial(add_from_gallery, name))

    for quality in QUALITIES:
        menu.offer(
            f"Add a source of {quality}", partial(add, {"kind": "source", "quality": quality})
        )
    menu.offer("Add a block", partial(add, {"kind": "block"}))
    menu.addMenu(LiveMenu("Add a cart", menu, fill_carts))


def ask_for_settings(parent: QWidget, bench: Workbench, poser: PoseTool) -> None:
    if poser.crowd is None or poser.chosen is None:
        return
    item, kind = poser.crowd.item_of(poser.chosen), WORLDS[bench.playback.scene.world]
    keys = tuple(key for key in kind.objects.get(item["kind"], kind.start) if key.title)
    before = {key.name: item[key.name] for key in keys}
    if after := ValuesDialog(parent, item["kind"].capitalize(), keys, before, "Apply").answer():
        poser.change({name: value for name, value in after.items() if value != before[name]})


def turn_to(bench: Workbench, thing: int) -> None:
    """Put that vehicle on the canvas and the scopes. The game goes on with it, in its tab."""
    old, playback = bench.sheet, bench.playback
    world = playback.run.world
    if not isinstance(world, Crowd) or (vehicle := world.vehicle_at(thing)) is None:
        return
    if not old.can_run:
        bench.refused.emit("Mend this cart's wiring first; it cannot be left as it is.")
        return

    def watch(world: World) -> None:
        assert isinstance(world, Crowd)
        world.watch(thing, old.document.vehicle)

    history = min(HISTORY, world.settled_for(thing)) if is_compiled(playback.scene.world) else 0
    run = playback.run.retold(watch, history)
    assert isinstance(run.world, Crowd)
    scene = run.world.layout()
    alike = (s for s in (old, *bench.sheets) if replace(s.document.vehicle, scene=None) == vehicle)
    sheet = next(alike, None) or OpenVehicle(Document(vehicle), scene)
    sheet.scene_name, sheet.scene_as_chosen = old.scene_name or "table", scene
    if scene.rules.get("population") and not sheet.lineage and sheet is not old:
        sheet.lineage = old.lineage or Lineage(old.document.vehicle, "")
    sheet.playback.take_over(run, scene)
    sheet.playback.playing, sheet.playback.speed = playback.playing, playback.speed
    bench.show(sheet)
