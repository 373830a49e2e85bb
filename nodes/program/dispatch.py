"""Functions that pick a part's kernel by its number, generated from the catalogue.

A chain of `if`s compiles to a jump table with each kernel inlined, which a list of functions
does not. Only the catalogue goes into the generated source, never anything from a user's file.
"""

from collections import defaultdict
from typing import Any

from braitenberg.nodes.declare.part import PartKernel
from braitenberg.nodes.parts.registry import PART_NUMBERS, RUNNABLE
from braitenberg.nodes.runtime.kernel import kernel


def _generate(phase: str) -> PartKernel:
    """The kernel that calls any node's "step", or its "commit"."""
    numbers: dict[PartKernel, list[int]] = defaultdict(list)
    for type_, number in PART_NUMBERS.items():
        if function := getattr(RUNNABLE[type_], phase):
            numbers[function].append(number)
    namespace: dict[str, Any] = {"__name__": __name__}
    lines = [f"def {phase}_part(node, bus, percept):", "    part = int(node['part'])"]
    for function, sharing in numbers.items():
        name = f"{phase}_{sharing[0]}"
        namespace[name] = function
        lines.append(f"    if {' or '.join(f'part == {number}' for number in sharing)}:")
        lines.append(f"        return {name}(node, bus, percept)")
    exec(compile("\n".join(lines), f"<{phase} dispatch>", "exec"), namespace)
    generated: PartKernel = namespace[f"{phase}_part"]
    return kernel(generated)


step_part = _generate("step")
commit_part = _generate("commit")
