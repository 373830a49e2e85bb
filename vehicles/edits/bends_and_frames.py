"""Edits to the drawing alone: bends in wires, and frames round cards."""

from dataclasses import dataclass, replace

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.edits.basic import Add, clamp_to_canvas, without_cards
from braitenberg.vehicles.edits.edit import selection_title, with_wires
from braitenberg.vehicles.layout.free_space import Place
from braitenberg.vehicles.model.vehicle import MAX_BENDS, Note, Vehicle


@dataclass(frozen=True)
class Bend:
    """The edit that gives wires these bends, or with none, straightens them."""

    ids: frozenset[str]
    bends: tuple[Place, ...] = ()

    def title(self, vehicle: Vehicle) -> str:
        return f"{'Bend' if self.bends else 'Straighten'} {selection_title(vehicle, self.ids)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        if len(self.bends) > MAX_BENDS:
            raise InputError(f"a wire can have at most {MAX_BENDS} bends")
        bends = tuple(map(clamp_to_canvas, self.bends))
        changed = (w for w in vehicle.wires if w.id in self.ids and w.bends != bends)
        return with_wires(vehicle, *(replace(wire, bends=bends) for wire in changed))


@dataclass(frozen=True)
class Frame:
    """The edit that puts cards into the frame with this id, which is made if it is new.

    A card is in one frame at most. With no id, the cards only leave theirs.
    """

    cards: frozenset[str]
    id: str = ""

    def title(self, vehicle: Vehicle) -> str:
        return f"{'Frame' if self.id else 'Unframe'} {selection_title(vehicle, self.cards)}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        old = vehicle.note_by_id.get(self.id)
        others = (note for note in vehicle.notes if note is not old)
        vehicle = replace(vehicle, notes=tuple(without_cards(others, self.cards)))
        if not self.id:
            return vehicle
        frame = old or Note(self.id, position=vehicle.node_by_id[min(self.cards)].position)
        around = tuple(sorted({*frame.around, *self.cards}))
        return Add(notes=(replace(frame, around=around),)).apply(vehicle)
