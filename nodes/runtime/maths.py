"""Sines, logarithms and the like, which give the same bits on every machine.

`+ − × ÷` and `sqrt` round alike everywhere, but each system's maths library has its own `sin` and
`exp`, and one last bit soon makes another game. These use only the four operations, and steps that
are exact. Anything that a game or an evolution depends on takes its maths from here.

Errors are given in ulps: units in the last place, each about 2e-16 of the result. Out of its
domain a function gives NaN or infinity, and never raises.
"""

import math

import numpy as np

from braitenberg.nodes.runtime.kernel import Floats, kernel, rare_kernel

# Each is split so that a whole number of moderate size times its first pieces is exact.
QUARTER_TURN = (1.5707963267341256, 6.077100506303966e-11, 2.0222662487959506e-21)
LOG_2 = (0.6931471805592082, 7.371002565167799e-13)
LARGEST_ANGLE = 1e6
LEAST_EXPONENT, MOST_EXPONENT = -708.0, 709.0
MOST_FACTORS = 64

ARCTANGENTS = (
    0.0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061,
    0.5585993153435624, 0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
)  # fmt: skip
"""Of 0, 1/8, 2/8 and so on to 1."""

# Taylor's series, without their first terms, and with the highest power first.
SINE_SERIES = tuple((-1) ** n / math.factorial(2 * n + 1) for n in range(8, 0, -1))
COSINE_SERIES = tuple((-1) ** n / math.factorial(2 * n) for n in range(8, 0, -1))
ARCTANGENT_SERIES = tuple((-1) ** n / (2 * n + 1) for n in range(7, 0, -1))
EXP_SERIES = tuple(1 / math.factorial(n) for n in range(13, 1, -1))
LOG_SERIES = tuple(2 / (2 * n + 1) for n in range(10, 0, -1))


@kernel
def _polynomial(coefficients: tuple[float, ...], x: float) -> float:
    total = 0.0
    for index in range(len(coefficients)):
        total = total * x + coefficients[index]
    return total


@rare_kernel
def sin_cos(angle: float) -> tuple[float, float]:
    """The sine and the cosine of an angle in radians, for little more than the cost of one."""
    x = float(angle)
    if not abs(x) <= LARGEST_ANGLE:
        if not abs(x) < math.inf:
            return math.nan, math.nan
        x %= math.tau
    quarters = math.floor(x * (2.0 / math.pi) + 0.5)
    x = x - quarters * QUARTER_TURN[0] - quarters * QUARTER_TURN[1] - quarters * QUARTER_TURN[2]
    square = x * x
    sine = x + x * square * _polynomial(SINE_SERIES, square)
    cosine = 1.0 + square * _polynomial(COSINE_SERIES, square)
    if quarters & 1:
        sine, cosine = cosine, -sine
    return (-sine, -cosine) if quarters & 2 else (sine, cosine)


@kernel
def sin(angle: float) -> float:
    """The sine of an angle in radians, within 3 ulps up to a million radians.

    >>> from braitenberg.nodes import sin
    >>> sin(1.0)
    0.8414709848078965
    """
    return sin_cos(angle)[0]


@kernel
def cos(angle: float) -> float:
    """The cosine of an angle in radians, within 3 ulps up to a million radians.

    >>> from braitenberg.nodes import cos
    >>> cos(0.0)
    1.0
    """
    return sin_cos(angle)[1]


@rare_kernel
def atan2(y: float, x: float) -> float:
    """The angle from the x axis to the point (x, y), from −π to π, within 3 ulps.

    >>> from braitenberg.nodes import atan2
    >>> 4 * atan2(1.0, 1.0)
    3.141592653589793
    """
    if math.isnan(x) or math.isnan(y):
        return math.nan
    across, up = abs(float(x)), abs(float(y))
    if up == 0.0:
        slope = 0.0
    elif up == across:
        slope = 1.0
    else:
        slope = across / up if up > across else up / across
    eighths = int(8.0 * slope + 0.5)
    rest = (slope - 0.125 * eighths) / (1.0 + 0.125 * eighths * slope)
    square = rest * rest
    angle = ARCTANGENTS[eighths] + (rest + rest * square * _polynomial(ARCTANGENT_SERIES, square))
    if up > across:
        angle = 0.5 * math.pi - angle
    if math.copysign(1.0, x) < 0.0:
        angle = math.pi - angle
    return math.copysign(angle, y)


@rare_kernel
def exp(x: float) -> float:
    """e to the power of x, within 2 ulps. It is 0 below −708, and infinite above 709.

    >>> from braitenberg.nodes import exp
    >>> round(exp(1.0), 12)
    2.718281828459
    """
    if x < LEAST_EXPONENT:
        return 0.0
    if not x <= MOST_EXPONENT:
        return x * math.inf
    doublings = math.floor(x / (LOG_2[0] + LOG_2[1]) + 0.5)
    rest = float(x) - doublings * LOG_2[0] - doublings * LOG_2[1]
    return math.ldexp(1.0 + (rest + rest * rest * _polynomial(EXP_SERIES, rest)), doublings)


@rare_kernel
def log(x: float) -> float:
    """The natural logarithm, within 2 ulps.

    >>> from braitenberg.nodes import log
    >>> log(2.0)
    0.6931471805599453
    """
    if not 0.0 < x < math.inf:
        return -math.inf if x == 0.0 else math.inf if x > 0.0 else math.nan
    mantissa, doublings = math.frexp(float(x))
    if 2.0 * mantissa * mantissa < 1.0:
        mantissa, doublings = 2.0 * mantissa, doublings - 1
    excess = mantissa - 1.0
    ratio = excess / (mantissa + 1.0)
    square = ratio * ratio
    small = excess - ratio * (excess - square * _polynomial(LOG_SERIES, square))
    return doublings * LOG_2[0] + (small + doublings * LOG_2[1])


@rare_kernel
def pow(x: float, y: float) -> float:
    """x to the power of y, within 2 + |y| + 3 |y ln x| ulps. Small whole powers are products.

    >>> from braitenberg.nodes import pow
    >>> pow(-2.0, 3.0), round(pow(2.0, 0.5), 12)
    (-8.0, 1.414213562373)
    """
    is_whole = abs(y) < math.inf and y % 1.0 == 0.0
    if is_whole and abs(y) <= MOST_FACTORS:
        product = 1.0
        for _ in range(int(abs(y))):
            product *= float(x)
        if y >= 0.0:
            return product
        return 1.0 / product if product != 0.0 else math.copysign(math.inf, product)
    if x < 0.0 and is_whole:
        size = exp(y * log(-x))
        return size if y % 2.0 == 0.0 else -size
    return exp(y * log(x))


@kernel
def hypot(x: float, y: float) -> float:
    """The length of a vector."""
    return math.sqrt(x * x + y * y)


def distance(a: tuple[float, float], b: tuple[float, float]) -> float:
    """How far apart two points are."""
    return hypot(a[0] - b[0], a[1] - b[1])


def lengths(x: Floats, y: Floats) -> Floats:
    """The lengths of many vectors."""
    return np.sqrt(x * x + y * y)
