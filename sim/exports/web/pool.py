"""The pool of a page's data: each array, or other large value, is in it once, by number."""

import base64
import json
import math
import zlib
from typing import Any

import numpy as np

from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel import Table


def compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def plain_number(value: float) -> float | str:
    """A number as JSON can hold it, in few letters. `Number` in JavaScript reads it back."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    return int(value) if value == int(value) and repr(float(value)) != "-0.0" else value


def runs_of(values: Table) -> list[Any]:
    """Numbers, in which a repeat is [value, count], and counting up from 0 is [0, count, 1]."""
    numbers = np.ascontiguousarray(values, np.float64)
    if len(numbers) > 2 and np.array_equal(numbers, np.arange(len(numbers))):
        return [[0, len(numbers), 1]]
    bits = numbers.view(np.int64)
    starts = np.flatnonzero(np.r_[True, bits[1:] != bits[:-1]][: len(bits)])
    counts = np.diff(starts, append=len(bits)).tolist()
    firsts = map(plain_number, numbers[starts].tolist())
    return [v if count == 1 else [v, count] for v, count in zip(firsts, counts, strict=True)]


class Pool:
    """The values of one page. `resources/web/engine/arrays.js` unpacks the arrays among them."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.size = 0
        """In bytes, before it is deflated."""
        self._numbers: dict[str, int] = {}

    def add(self, value: Any) -> int:
        if (text := compact_json(value)) not in self._numbers:
            self._numbers[text] = len(self.values)
            self.values.append(value)
            self.size += len(text)
        return self._numbers[text]

    def deflated(self) -> str:
        return base64.b64encode(zlib.compress(compact_json(self.values).encode("ascii"))).decode()

    def array(self, array: Table) -> int:
        """Add an array a column at a time, since most are alike all the way down."""
        if names := array.dtype.names:
            fields = self.add({name: 0.5 if array.dtype[name].kind == "f" else 0 for name in names})
            runs = runs_of(np.concatenate([array[name].astype(float) for name in names]))
            return self.add({"shape": array.shape, "fields": fields, "runs": runs})
        runs = runs_of(np.moveaxis(array, 0, -1).ravel())
        return self.add({"shape": array.shape, "type": array.dtype.name, "runs": runs})

    def arrays(self, arrays: Any) -> dict[str, int]:
        """Add each array of a named tuple."""
        return {name: self.array(each) for name, each in arrays._asdict().items()}

    def program(self, program: Program) -> int:
        sizes = (program.signal_count, program.memory_size, program.ray_count)
        code = list(self.arrays(program.code).values())
        return self.add({"code": code, "sizes": sizes, "reach": program.reach})
