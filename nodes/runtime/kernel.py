"""The mark of a function that runs both as plain Python and inside the compiled engine.

Marking only lists the function, so numba is not imported until the compiled engine is wanted.
For the two modes to agree bit for bit, a kernel:

- keeps to float64 and int64, and keeps integers below 2**63;
- uses a place, which is a uint32, only to index, and never takes it below zero;
- writes `x * x` and not `**`, and takes sines, logarithms and the like from `maths.py`;
- guards division and `sqrt`, where one mode raises and the other gives NaN;
- does not allocate, or assign one array to another;
- does not use `:=`, which numba cannot always type;
- does not return a lone slice, or a tuple that holds a record.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = Any
"""One row of a structured array."""
Table: TypeAlias = NDArray[Any]
"""A structured array."""
Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Places: TypeAlias = NDArray[np.uint32]
"""Indices. Being unsigned spares compiled code the test for counting from an array's end."""

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: dict[Callable[..., Any], bool] = {}
"""Every kernel, and whether it is inlined into its callers."""


def kernel(function: Function) -> Function:
    """Mark a function as a kernel, which the compiled engine inlines into its callers.

    >>> from braitenberg.nodes import kernel
    >>> @kernel
    ... def double(x):
    ...     return 2.0 * x
    >>> double(1.5)
    3.0
    """
    KERNELS[function] = True
    return function


def rare_kernel(function: Function) -> Function:
    """Mark a kernel that runs too seldom to be worth the compile time of inlining."""
    KERNELS[function] = False
    return function


def record_type(
    floats: str = "", integers: str = "", extending: np.dtype[Any] | None = None, places: str = ""
) -> np.dtype[Any]:
    """A structured type with these space-separated float64, int64 and uint32 fields."""
    return np.dtype(
        (extending.descr if extending else [])
        + [(name, np.float64) for name in floats.split()]
        + [(name, np.int64) for name in integers.split()]
        + [(name, np.uint32) for name in places.split()]
    )


def copy_array(array: Table) -> Table:
    """A copy of an array, made by way of bytes if it is structured.

    numpy copies a structured array field by field, which is several times slower.
    """
    if array.dtype.names is None:
        return array.copy()
    return np.ndarray(array.shape, array.dtype, bytearray(array.tobytes()))


@kernel
def clamp(value: float, low: float, high: float) -> float:
    """The value, limited to the range from `low` to `high`.

    Unlike `min` and `max`, this gives zero the same sign in both modes.

    >>> from braitenberg.nodes import clamp
    >>> clamp(1.5, 0.0, 1.0)
    1.0
    """
    if value <= low:
        return low
    if value >= high:
        return high
    return value
