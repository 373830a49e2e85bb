"""The speeds that a game can be watched at."""

from braitenberg.sim.debug.playback import FLAT_OUT

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 100.0, FLAT_OUT)


def speed_text(speed: float) -> str:
    return "max" if speed == FLAT_OUT else f"{speed:g}×"


def shifted_speed(speed: float, steps: int) -> float:
    """The speed so many places faster, or with a negative number slower."""
    return SPEEDS[min(max(SPEEDS.index(speed) + steps, 0), len(SPEEDS) - 1)]
