"""The kernels that run a blackboard in a game.

Its signals are its wants, the number of the one that runs, and then its workings: priorities,
scores, and which rules fired. Its memory is a clock, the wants that were picked, and a copy of the
workings.
"""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.parts.blackboard.tables import COMPARISONS, names_in
from braitenberg.nodes.runtime.bus import Bus, emit, param, take
from braitenberg.nodes.runtime.kernel import Record, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.runtime.rng import FIRST_NOISE_STREAM, uniform

# From BASES on come each goal's base, each want's impacts, and then the rules.
PERIOD, TAKE, TURN, CHANCE, GOALS, WANTS, RULES, BASES = range(8)
# A rule is these, its conditions, and a factor for each goal.
OTHERWISE, ANY, CONDITIONS, RULE_HEAD = range(4)
FACT, TEST, VALUE, TIMES, CONDITION_SIZE = range(5)
ABOVE, AT_LEAST, BELOW, AT_MOST, EQUAL, UNEQUAL = range(len(COMPARISONS))
CLOCK, FIRST_PICK, WORKINGS = 0, 1, 4
NONE = -1
LARGEST = 1e100
"""A bound on a priority while rules apply, so that it is never infinity times zero."""


def pack(params: Params) -> list[float]:
    """A blackboard's parameters and tables, as the numbers that its kernels read."""
    facts, goals = names_in(params, "facts"), names_in(params, "goals")
    packed = [params[name] for name in ("period", "take", "turn", "chance")]
    packed += [len(params[table]) for table in ("goals", "wants", "rules")]
    packed += [goal["base"] for goal in params["goals"]]
    packed += [want["impacts"].get(goal, 0.0) for want in params["wants"] for goal in goals]
    for rule in params["rules"]:
        packed += [rule["otherwise"], rule["join"] == "any", len(rule["when"])]
        for each in rule["when"]:
            times = NONE if each["times"] is None else facts.index(each["times"])
            packed += [
                facts.index(each["fact"]),
                COMPARISONS.index(each["test"]),
                each["value"],
                times,
            ]
        packed += [rule["multiply"].get(goal, 1.0) for goal in goals]
    return list(map(float, packed))


def memory_size(params: Params) -> int:
    return WORKINGS + sum(len(params[table]) for table in ("goals", "wants", "rules"))


@kernel
def int_param(node: Record, bus: Bus, place: int) -> int:
    return int(param(node, bus, place))


@kernel
def workings_start(node: Record, bus: Bus) -> int:
    """The index among the signals of the first goal's priority, where the workings begin."""
    return int(node["outputs"]) + int_param(node, bus, WANTS) + 1


@kernel
def condition_holds(node: Record, bus: Bus, offset: int) -> bool:
    """Whether the facts meet the condition that is packed at `offset`."""
    fact = take(node, bus, int_param(node, bus, offset + FACT))
    test = int_param(node, bus, offset + TEST)
    bound, times = param(node, bus, offset + VALUE), int_param(node, bus, offset + TIMES)
    if times != NONE:
        bound *= take(node, bus, times)
    if fact == bound:
        return test in (AT_LEAST, AT_MOST, EQUAL)
    return test == UNEQUAL or (test <= AT_LEAST if fact > bound else BELOW <= test <= AT_MOST)


@rare_kernel
def score_wants(node: Record, bus: Bus) -> None:
    """Work out the priorities, the scores and the rules that fire."""
    goals = int_param(node, bus, GOALS)
    wants = int_param(node, bus, WANTS)
    first = workings_start(node, bus)
    for goal in range(goals):
        bus.signals[first + goal] = param(node, bus, BASES + goal)
    offset, settled = BASES + goals + wants * goals, False
    for rule in range(int_param(node, bus, RULES)):
        conditions, met = int_param(node, bus, offset + CONDITIONS), 0
        for condition in range(conditions):
            met += condition_holds(node, bus, offset + RULE_HEAD + condition * CONDITION_SIZE)
        settled = settled and param(node, bus, offset + OTHERWISE) != 0.0
        fires = not settled and (
            met == conditions or (met > 0 and param(node, bus, offset + ANY) != 0.0)
        )
        settled = settled or fires
        bus.signals[first + goals + wants + rule] = 1.0 if fires else 0.0
        offset += RULE_HEAD + conditions * CONDITION_SIZE
        for goal in range(goals if fires else 0):
            product = bus.signals[first + goal] * param(node, bus, offset + goal)
            bus.signals[first + goal] = clamp(product, 0.0, LARGEST)
        offset += goals
    for goal in range(goals):
        bus.signals[first + goal] = clamp(bus.signals[first + goal], 0.0, 1.0)
    for want in range(wants):
        score = 0.0
        for goal in range(goals):
            impact = param(node, bus, BASES + goals + want * goals + goal)
            score += bus.signals[first + goal] * impact
        bus.signals[first + goals + want] = score


@rare_kernel
def pick_want(node: Record, bus: Bus, percept: Percept, taken: int, also_taken: int) -> int:
    """The best want apart from the two that are taken, and the first on a tie.

    A blackboard that draws by score picks one at random, in proportion to the scores.
    """
    scores = workings_start(node, bus) + int_param(node, bus, GOALS)
    wants = int_param(node, bus, WANTS)
    best, total = NONE, 0.0
    for want in range(wants):
        if want != taken and want != also_taken:
            total += clamp(bus.signals[scores + want], 0.0, LARGEST)
            if best == NONE or bus.signals[scores + want] > bus.signals[scores + best]:
                best = want
    if param(node, bus, CHANCE) == 0.0 or total == 0.0:
        return best
    stream = (int(node["key"]) + int(percept.pose["slot"])) % (1 << 31) + 2 * FIRST_NOISE_STREAM
    draw = 3 * int(percept.arena["tick"]) + int(taken != NONE) + int(also_taken != NONE)
    left = total * uniform(int(percept.arena["seed"]), stream, draw)
    for want in range(wants):
        if want != taken and want != also_taken:
            left -= clamp(bus.signals[scores + want], 0.0, LARGEST)
            if left < 0.0:
                return want
    return best


@rare_kernel
def decide(node: Record, bus: Bus, percept: Percept) -> None:
    """Output which want runs: a new choice at an update, or else the next in the rotation."""
    memory, first = int(node["memory"]), workings_start(node, bus)
    clock = int(bus.memory[memory + CLOCK])
    if clock == 0:
        score_wants(node, bus)
        running = pick_want(node, bus, percept, NONE, NONE)
    else:
        for cell in range(node["memory_size"] - WORKINGS):
            bus.signals[first + cell] = bus.memory[memory + WORKINGS + cell]
        sharing = min(int_param(node, bus, TAKE), int_param(node, bus, WANTS))
        running = int(
            bus.memory[memory + FIRST_PICK + clock // int_param(node, bus, TURN) % sharing]
        )
    for want in range(int_param(node, bus, WANTS)):
        emit(node, bus, want, 1.0 if want == running else 0.0)
    emit(node, bus, int_param(node, bus, WANTS), running + 1.0)


@rare_kernel
def keep_decision(node: Record, bus: Bus, percept: Percept) -> None:
    """Remember an update's workings and its top three wants, and advance the clock."""
    memory, first = int(node["memory"]), workings_start(node, bus)
    clock = bus.memory[memory + CLOCK]
    if clock == 0.0 and param(node, bus, PERIOD) > 1.0:
        for cell in range(node["memory_size"] - WORKINGS):
            bus.memory[memory + WORKINGS + cell] = bus.signals[first + cell]
        best = pick_want(node, bus, percept, NONE, NONE)
        second = pick_want(node, bus, percept, best, NONE)
        bus.memory[memory + FIRST_PICK], bus.memory[memory + FIRST_PICK + 1] = best, second
        bus.memory[memory + FIRST_PICK + 2] = pick_want(node, bus, percept, best, second)
    bus.memory[memory + CLOCK] = clock + 1.0 if clock + 1.0 < param(node, bus, PERIOD) else 0.0
