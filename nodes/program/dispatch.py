"""The functions that pick a part's kernel by its number.

The plain engine looks the kernel up. An engine that is compiled for some parts has, in their
place, a generated chain of `if`s, which becomes a jump table with each kernel inlined. Only part
numbers go into the generated source, never anything from a user's file.
"""

from collections import defaultdict
from functools import cache
from typing import Any

from braitenberg.nodes.declare.part import PartKernel
from braitenberg.nodes.declare.plugins import error_text, plugin_of
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.measuring.meters import METERS, read_meters, skip_meters
from braitenberg.nodes.parts.registry import PART_NUMBERS, RUNNABLE, built_in_parts
from braitenberg.nodes.runtime.bus import Bus
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.kernel_code import AnyKernel, StandIns
from braitenberg.nodes.runtime.percept import Percept


@cache
def _kernels(phase: str) -> list[PartKernel]:
    """Every part's "step", or its "commit", by its number."""
    kernels = {type_: getattr(RUNNABLE[type_], phase) for type_ in PART_NUMBERS}
    return [
        each if type_ in built_in_parts() else _guarded(type_, each)
        for type_, each in kernels.items()
    ]


def _guarded(type_: str, function: PartKernel) -> PartKernel:
    """A plug-in's kernel, whose first error is reported. As in compiled code, the game goes on."""
    failed = False

    def call(node: Record, bus: Bus, percept: Percept) -> None:
        nonlocal failed
        try:
            function(node, bus, percept)
        except Exception as error:
            if not failed:
                failed = True
                plugin_of("part", type_).report(
                    f"its part {quoted(type_)} failed at tick {percept.arena['tick']:,}, so "
                    f"results with it cannot be trusted: {error_text(error)}"
                )

    return call


@kernel
def step_part(node: Record, bus: Bus, percept: Percept) -> None:
    _kernels("step")[node["part"]](node, bus, percept)


@kernel
def commit_part(node: Record, bus: Bus, percept: Percept) -> None:
    _kernels("commit")[node["part"]](node, bus, percept)


@cache
def dispatch_for(parts: frozenset[str]) -> StandIns:
    """What stands in for `step_part` and `commit_part` in an engine for these types of part."""
    stand_ins: dict[AnyKernel, AnyKernel] = (
        {} if METERS.type in parts else {read_meters: skip_meters}
    )
    return stand_ins | {
        step_part: _generate("step", parts),
        commit_part: _generate("commit", parts),
    }


def _generate(phase: str, parts: frozenset[str]) -> PartKernel:
    numbers: dict[PartKernel, list[int]] = defaultdict(list)
    for type_, number in PART_NUMBERS.items():
        if type_ in parts and (function := getattr(RUNNABLE[type_], phase)):
            numbers[function].append(number)
    namespace: dict[str, Any] = {"__name__": __name__}
    lines = [f"def {phase}_part(node, bus, percept):", "    part = int(node['part'])"]
    for function, sharing in numbers.items():
        name = f"{phase}_{sharing[0]}"
        namespace[name] = function
        lines.append(f"    if {' or '.join(f'part == {number}' for number in sharing)}:")
        lines += [f"        {name}(node, bus, percept)", "        return"]
    exec(compile("\n".join(lines), f"<{phase} dispatch>", "exec"), namespace)
    generated: PartKernel = namespace[f"{phase}_part"]
    return kernel(generated)
