"""The subroutines of an Aseba program. Each reads `argument` and sets `result`, in thousandths."""

from typing import NamedTuple

from braitenberg.nodes.runtime.maths import exp


class Routine(NamedTuple):
    """A subroutine, with the table that it looks values up in."""

    lines: tuple[str, ...]
    table: tuple[int, ...] = ()


def _wave(name: str) -> Routine:
    """Aseba's angles go from −32,768 to 32,767 round a circle, as do its sines from −1 to 1."""
    return Routine(
        (
            "argument = argument % 6283",
            "if argument > 3141 then argument -= 6283 end",
            "if argument < -3141 then argument += 6283 end",
            "call math.muldiv(argument, argument, 32767, 3142)",
            f"call math.{name}(result, argument)",
            "call math.muldiv(result, result, 1000, 32760)",
        )
    )


ROUTINES = {
    "sin": _wave("sin"),
    "cos": _wave("cos"),
    "tanh": Routine(
        (
            "call math.min(result, abs argument, 3999)",
            "index = result / 125",
            "result = (tanh_table[index + 1] - tanh_table[index]) * (result % 125) + 62",
            "result = tanh_table[index] + result / 125",
            "if argument < 0 then result = -result end",
        ),
        (*(round(1000 * (1 - 2 / (1 + exp(step / 4)))) for step in range(32)), 1000),
    ),
    "exp": Routine(
        (
            "call math.clamp(argument, argument, -8000, 2772)",
            "index = (argument + 8125) / 250",
            "argument -= index * 250 - 8000",
            "argument += 1000 + argument * argument / 2000",
            "call math.muldiv(result, exp_table[index], argument, 1000)",
        ),
        tuple(round(1000 * exp(step / 4)) for step in range(-32, 12)),
    ),
    "sqrt": Routine(
        (
            "result = 0",
            "if argument > 0 then",
            "\tcall math.sqrt(index, argument)",
            "\tindex = index * 32 + 16",
            "\tcall math.muldiv(result, argument, 1000, index)",
            "\tresult = (result + index) / 2",
            "end",
        )
    ),
    "noise": Routine(
        (
            "call math.rand(result)",
            "call math.rand(argument)",
            "call math.rand(index)",
            "result = result / 33 + argument / 33 + index / 33",
        )
    ),
}
