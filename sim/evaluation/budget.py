"""The budget of work for one entry. It is counted and not timed, so every machine agrees on it."""

from collections.abc import Iterator

from braitenberg.nodes.program.program import Program

STEPS_A_TICK = 5_000
"""More than five times what any gallery vehicle takes."""
STEPS_IN_ALL = 200_000_000
"""What short games may take between them, if that is more: about a second."""


def budget_breaches(program: Program, ticks: int) -> Iterator[str]:
    """Why a program is too much work for so many ticks in all, if it is."""
    if program.work > (allowed := max(STEPS_A_TICK, STEPS_IN_ALL // max(ticks, 1))):
        yield (
            f"it takes {program.work:,} steps of work a tick, and the budget is {allowed:,}; "
            "use fewer planners, rays or parts"
        )
