"""The menu of vehicles that another cart can run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.live_menu import LiveMenu
from braitenberg.nodes.declare.bodies import body_family
from braitenberg.nodes.declare.parameters import Params
from braitenberg.vehicles.gallery import gallery_entries, load_vehicle
from braitenberg.vehicles.io.json_text import plain_data
from braitenberg.vehicles.io.vehicle_file import vehicle_data
from braitenberg.vehicles.model.vehicle import Vehicle

LIVE_COPY = "A live copy of yours"


def offer_vehicles(
    menu: LiveMenu, state: StudioState, take: Callable[[Params | None], None]
) -> None:
    """`take` is given a vehicle's data, or `None` for a copy that follows every edit."""

    def take_design(vehicle: Vehicle) -> None:
        take(plain_data(vehicle_data(replace(vehicle, scene=None))))

    def take_named(name: str) -> None:
        state.messages.refusing_errors(lambda: take_design(load_vehicle(name)))

    def take_file() -> None:
        if path := state.prompts.file_to_open(
            "Choose a vehicle", state.files.folder(), "Vehicles (*.json)"
        ):
            take_named(str(path))

    body = body_family(state.vehicle.body)
    menu.offer(LIVE_COPY, partial(take, None))
    for tab in state.documents.tabs:
        if body_family((vehicle := tab.document.vehicle).body) == body and tab.can_run:
            title = "Yours, as it is now" if tab is state.tab else f"{vehicle.name} (its tab)"
            menu.offer(title, partial(take_design, vehicle))
    menu.offer("From a file…", take_file)
    menu.heading("Gallery")
    for name, card in gallery_entries().items():
        if body_family(card.body) == body:
            menu.offer(card.title, partial(take_named, name))
