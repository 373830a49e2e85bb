"""The kernel that runs a formula: a list of steps on a stack, each an operation and a number."""

import math

from braitenberg.nodes.runtime.kernel import Floats, clamp, kernel, rare_kernel
from braitenberg.nodes.runtime.maths import exp, sin_cos

NUMBER, INPUT, NEGATE, ABS, SQRT, SIN, COS, EXP = range(8)
ADD, SUBTRACT, MULTIPLY, DIVIDE, MIN, MAX, LESS, AT_MOST, EQUAL, UNEQUAL = range(8, 18)
GREATER, AT_LEAST = 18, 19
"""Those from `ADD` on take two values from the stack."""
LARGEST = 1e150
"""A bound on every step's result, so that none is infinite or not a number."""


@rare_kernel
def run_formula(
    code: Floats, start: int, inputs: Floats, first_input: int, stack: Floats, bottom: int
) -> float:
    """The value of the formula whose count of steps is at `start`, with the steps after it."""
    top = bottom - 1
    for step in range(int(code[start])):
        operation, number = int(code[start + 1 + 2 * step]), float(code[start + 2 + 2 * step])
        if operation <= INPUT:
            top += 1
            value = number if operation == NUMBER else float(inputs[first_input + int(number)])
        elif operation < ADD:
            value = function_of(operation, float(stack[top]))
        else:
            top -= 1
            value = combined(operation, float(stack[top]), float(stack[top + 1]))
        stack[top] = clamp(value, -LARGEST, LARGEST)
    return float(stack[bottom]) + 0.0


@kernel
def function_of(operation: int, x: float) -> float:
    if operation == NEGATE:
        return -x
    if operation == ABS:
        return abs(x)
    if operation == SQRT:
        return math.sqrt(x) if x > 0.0 else 0.0
    if operation == EXP:
        return exp(x)
    sine, cosine = sin_cos(x)
    return sine if operation == SIN else cosine


@kernel
def combined(operation: int, a: float, b: float) -> float:
    if operation == ADD:
        return a + b
    if operation == SUBTRACT:
        return a - b
    if operation == MULTIPLY:
        return a * b
    if operation == DIVIDE:
        return a / b if b != 0.0 else 0.0
    if operation == MIN:
        return a if a <= b else b
    if operation == MAX:
        return a if a >= b else b
    if a < b:
        return 1.0 if operation in (LESS, AT_MOST, UNEQUAL) else 0.0
    if a > b:
        return 1.0 if operation in (GREATER, AT_LEAST, UNEQUAL) else 0.0
    return 1.0 if operation in (EQUAL, AT_MOST, AT_LEAST) else 0.0
