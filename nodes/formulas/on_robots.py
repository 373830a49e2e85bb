"""A formula in a real robot's program."""

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.robot_code import Function, RobotCode, Term, Test
from braitenberg.nodes.formulas import machine as m
from braitenberg.nodes.formulas.parser import parse_formula

FUNCTIONS: dict[int, Function] = {
    m.ABS: "abs", m.SQRT: "sqrt", m.SIN: "sin", m.COS: "cos", m.EXP: "exp",
}  # fmt: skip
TESTS: dict[int, Test] = {
    m.LESS: "<", m.AT_MOST: "<=", m.EQUAL: "==", m.UNEQUAL: "!=", m.GREATER: ">", m.AT_LEAST: ">=",
}  # fmt: skip


def write_formula(params: Params, robot: RobotCode) -> None:
    """Run the formula's steps on a stack of terms, in place of numbers.

    Each term waits with its factor, so that `100 * a / 200` never holds a value too large.
    """
    names, code, _ = parse_formula(params["text"])
    inputs, stack = [robot.keep(robot.take(name)) for name in names], list[tuple[Term, float]]()
    for operation, number in zip(map(int, code[1::2]), code[2::2], strict=True):
        if operation <= m.INPUT:
            stack.append((inputs[int(number)] if operation == m.INPUT else robot.number(number), 1))
            continue
        b, of_b = stack.pop()
        if operation < m.ADD:
            stack.append((_function_of(operation, b * of_b, robot), 1))
            continue
        a, of_a = stack.pop()
        if operation in (m.MULTIPLY, m.DIVIDE) and b.is_number and not a.is_number:
            stack.append((a, _held(m.combined(operation, of_a, b.low))))
        elif operation == m.MULTIPLY and a.is_number and not b.is_number:
            stack.append((b, _held(a.low * of_b)))
        else:
            stack.append((_combined(operation, a * of_a, b * of_b, robot), 1))
    robot.emit(stack[0][0] * stack[0][1])


def _held(number: float) -> float:
    return max(-1e30, min(number, 1e30))


def _function_of(operation: int, x: Term, robot: RobotCode) -> Term:
    if x.is_number:
        return robot.number(_held(m.function_of(operation, x.low)))
    return -x if operation == m.NEGATE else robot.apply(FUNCTIONS[operation], x)


def _combined(operation: int, a: Term, b: Term, robot: RobotCode) -> Term:
    if a.is_number and b.is_number:
        return robot.number(_held(m.combined(operation, a.low, b.low)))
    if operation in TESTS:
        return robot.choose(a, TESTS[operation], b)
    if operation in (m.MIN, m.MAX):
        return robot.pick("min" if operation == m.MIN else "max", a, b)
    if operation in (m.ADD, m.SUBTRACT):
        return a + (b if operation == m.ADD else -b)
    return a * b if operation == m.MULTIPLY else a / b
