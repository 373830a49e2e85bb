"""The feedback that a student gets: what happened, and what to do next."""

from collections.abc import Sequence

from braitenberg.nodes.declare.wording import counted, quoted
from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.challenges.goals import task_text
from braitenberg.sim.challenges.marking import Mark

HAND_IN = "Save your vehicle from the studio, and hand in its .vehicle.json file."


def is_unwired(mark: Mark) -> bool:
    """Whether no wire reaches a motor, in which case it earns nothing for keeping still."""
    if mark.vehicle is None:
        return False
    motors = {node.id for node in mark.vehicle.nodes if node.part and node.part.is_motor}
    return not any(wire.gain and wire.target.node in motors for wire in mark.vehicle.wires)


def feedback_on_nothing(names: Sequence[str]) -> str:
    others = f", only {', '.join(names[:3])}{' and more' * (len(names) > 3)}" if names else ""
    return f"No vehicle was handed in{others}. {HAND_IN}"


def feedback_on(mark: Mark, challenge: Challenge) -> str:
    if mark.vehicle is None:
        return f"Your file cannot be read: {mark.faults[0]}. {HAND_IN}"
    if mark.faults:
        return f"{' '.join(mark.reasons[:3])} Mend that, and press Check before you hand it in."
    if mark.passed:
        size, par = f"It meets every goal, with {counted(mark.nodes or 0, 'part')}", challenge.par
        is_over = par is not None and (mark.nodes or 0) > par
        return f"{size}. Now see if you can do it with {par}." if is_over else f"{size}."
    if is_unwired(mark):
        return "No wire reaches a motor, so it does nothing. Wire something to a motor."
    missed = [(g, r) for g, r in zip(challenge.goals, mark.goal_results, strict=True) if not r.met]
    goal, result = missed[0]
    more = f" It misses {counted(len(missed) - 1, 'more goal')}." * (len(missed) > 1)
    task = task_text(goal)
    idle = [mark.vehicle.node_by_id[id_].title for id_ in mark.vehicle.graph().unreached_motors()]
    cause = f" No wire reaches {quoted(idle[0])}." if idle else ""
    return (
        f"Still to do: {task[:1].lower()}{task[1:]}. {result.words}{more}{cause} "
        f"Watch seed {result.seed} in the challenge to see why."
    )
