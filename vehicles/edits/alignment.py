"""Edits that tidy cards, and never change behaviour."""

from collections.abc import Collection
from statistics import fmean

from braitenberg.vehicles.edits.basic import Move
from braitenberg.vehicles.edits.bends_and_frames import Bend
from braitenberg.vehicles.edits.edit import CompoundEdit
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.layout.placement import tidy_places
from braitenberg.vehicles.model.vehicle import Vehicle

ACROSS, DOWN = 0, 1


def _chosen(vehicle: Vehicle, ids: Collection[str]) -> dict[str, Place]:
    return {id_: place for id_, place in vehicle.places.items() if id_ in ids}


def _with(place: Place, axis: int, value: float) -> Place:
    return (value, place[1]) if axis == ACROSS else (place[0], value)


def nudged(vehicle: Vehicle, ids: Collection[str], dx: float, dy: float) -> Move:
    """The move that shifts these cards by (dx, dy)."""
    return Move({id_: (x + dx, y + dy) for id_, (x, y) in _chosen(vehicle, ids).items()}, "Nudge")


def aligned(vehicle: Vehicle, ids: Collection[str], axis: int) -> Move:
    """The move that lines these cards up, by giving them their mean position on one axis."""
    places = _chosen(vehicle, ids)
    line = fmean(place[axis] for place in places.values())
    return Move({id_: _with(place, axis, line) for id_, place in places.items()}, "Align")


def spaced(vehicle: Vehicle, ids: Collection[str]) -> Move:
    """The move that spaces these cards evenly between the outermost two.

    It works along whichever way they spread further.
    """
    places = _chosen(vehicle, ids)
    ranges = [(min(values), max(values)) for values in zip(*places.values(), strict=True)]
    axis = max(ACROSS, DOWN, key=lambda axis: ranges[axis][1] - ranges[axis][0])
    low, high = ranges[axis]
    order = sorted(places, key=lambda id_: places[id_][axis])
    pitch = (high - low) / (len(order) - 1)
    return Move({i: _with(places[i], axis, low + n * pitch) for n, i in enumerate(order)}, "Space")


def laid_out(vehicle: Vehicle, ids: Collection[str]) -> CompoundEdit:
    """The edit that tidies the chosen nodes if there are several, or else all, and their wires."""
    chosen = vehicle.node_by_id.keys() & ids
    chosen = chosen if len(chosen) > 1 else set(vehicle.node_by_id)
    wires = (w.id for w in vehicle.wires if w.source.node in chosen or w.target.node in chosen)
    return CompoundEdit([Move(tidy_places(vehicle, chosen), "Tidy"), Bend(frozenset(wires))])
