"""The blackboard: facts set the priorities of goals, and those rank what the vehicle may do."""

from functools import partial

from braitenberg.nodes.declare.parameters import Flag, Number
from braitenberg.nodes.declare.part import Part, Port
from braitenberg.nodes.declare.robot_code import (
    on_every_robot,
)
from braitenberg.nodes.declare.spans import ANYTHING, Span
from braitenberg.nodes.declare.wording import counted
from braitenberg.nodes.parts.blackboard import kernels
from braitenberg.nodes.parts.blackboard.analysis import dead_rule_warnings
from braitenberg.nodes.parts.blackboard.tables import TABLES, check_tables, names_in, reports_of

ticks = partial(Number, whole=True, low=1, high=100_000, unit="ticks", usual=(1, 132))

BLACKBOARD = Part(
    type="blackboard",
    breedable=False,
    title="Blackboard",
    help="Weighs its facts by rules, and runs the want that serves its goals best: that port is 1.",
    brief="decides what to do",
    icon="mdi6.scale-balance",
    group="signals",
    rank=130,
    parameters=(
        ticks(name="period", title="Decides every", default=11, help="The time between updates."),
        Number(
            name="take",
            title="Takes the top",
            default=1,
            whole=True,
            low=1,
            high=3,
            help="So many wants run in rotation, best first, until the next update.",
        ),
        ticks(
            name="turn",
            title="Each for",
            default=1,
            help="The length of a want's turn in the rotation.",
            matters=lambda params: params["take"] > 1,
        ),
        Flag(
            name="chance",
            title="Draws by score",
            default=False,
            help="Whether wants are drawn by chance, in proportion to their scores.",
        ),
        *TABLES,
    ),
    inputs=lambda params: tuple(map(Port, params["facts"])),
    outputs=lambda params: tuple(map(Port, names_in(params, "wants"))),
    reports=reports_of,
    step=kernels.decide,
    commit=kernels.keep_decision,
    memory=kernels.memory_size,
    work=lambda params: len(kernels.pack(params)) // 2,
    pack=kernels.pack,
    check=check_tables,
    advise=dead_rule_warnings,
    span=lambda params, query: (
        Span(0.0, 1.0) if query.port in names_in(params, "wants") else ANYTHING
    ),
    caption=lambda params: (
        f"{counted(len(params['goals']), 'goal')}, {counted(len(params['rules']), 'rule')}"
    ),
    robots=on_every_robot("enable its circuits by Thresholds and Products"),
)
