"""The tests of whether a command applies to what is selected."""

from braitenberg.app.commands.command import StateFunction
from braitenberg.app.state.challenges.challenge_controller import has_example
from braitenberg.app.state.studio import StudioState


def has_selection(state: StudioState) -> bool:
    return bool(state.selection.ids)


def has_cards(least: int = 1) -> StateFunction:
    """A test that at least so many cards or notes are selected."""
    return lambda state: (
        sum(id_ not in state.vehicle.wire_by_id for id_ in state.selection.ids) >= least
    )


def has_nodes(state: StudioState) -> bool:
    return any(id_ in state.vehicle.node_by_id for id_ in state.selection.ids)


def has_part_with_example(state: StudioState) -> bool:
    return any(n.id in state.selection.ids and has_example(n.type) for n in state.vehicle.nodes)


def has_circuit(state: StudioState) -> bool:
    return any(n.is_circuit and n.id in state.selection.ids for n in state.vehicle.nodes)


def has_wires(state: StudioState) -> bool:
    return any(id_ in state.vehicle.wire_by_id for id_ in state.selection.ids)


def has_wiring(state: StudioState) -> bool:
    return has_nodes(state) or has_wires(state)


def just_one(kind: StateFunction) -> StateFunction:
    """A test that one thing is selected, and that it passes another test."""
    return lambda state: len(state.selection.ids) == 1 and kind(state)


def has_things(state: StudioState) -> bool:
    return bool(state.scene.selected)
