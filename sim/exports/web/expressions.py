"""A kernel's expressions as JavaScript.

Every value is a number, an array or an object, and a truth is 1 or 0. Helpers that begin with `py_`
are in `resources/web/engine/python_maths.js`.
"""

import ast
import inspect
import math
from collections.abc import Callable
from functools import reduce
from types import ModuleType
from typing import Any

from braitenberg.nodes.runtime.kernel_code import AnyKernel, is_kernel

INFIX = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
HELPED = {
    ast.Mod: "py_mod",
    ast.FloorDiv: "py_floordiv",
    ast.BitAnd: "py_and",
    ast.BitOr: "py_or",
    ast.BitXor: "py_xor",
    ast.LShift: "py_ldexp",
    ast.RShift: "py_rshift",
}
COMPARISONS = {
    ast.Eq: "===", ast.NotEq: "!==", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
FUNCTIONS = {
    "abs": "Math.abs({})",
    "absolute": "Math.abs({})",
    "bool": "+({} !== 0)",
    "ceil": "(Math.ceil({}) + 0)",
    "copysign": "py_copysign({}, {})",
    "degrees": "({} * (180 / Math.PI))",
    "fabs": "Math.abs({})",
    "float": "{}",
    "floor": "(Math.floor({}) + 0)",
    "frexp": "py_frexp({})",
    "int": "(Math.trunc({}) + 0)",
    "isfinite": "+Number.isFinite({})",
    "isinf": "+(Math.abs({}) === Infinity)",
    "isnan": "+Number.isNaN({})",
    "ldexp": "py_ldexp({}, {})",
    "len": "{}.length",
    "radians": "({} * (Math.PI / 180))",
    "sign": "(Math.sign({}) + 0)",
    "sqrt": "Math.sqrt({})",
    "trunc": "(Math.trunc({}) + 0)",
}
"""Those of Python, `math` and numpy. Adding 0 turns −0, which no integer is, into 0."""
RESERVED = frozenset(
    "Array Infinity Math NaN Number arguments await case catch const debugger default delete do "  # noqa: SIM905
    "enum eval export extends false function implements instanceof interface let new null package "
    "private protected public static super switch this throw true typeof undefined var void".split()
)
_LOCAL = object()


class NotTranslatable(Exception):
    """The error for a kernel that uses something which has no JavaScript form."""


def local_name(name: str) -> str:
    return f"{name}$" if name in RESERVED or name.startswith("py_") else name


def number_text(value: float) -> str:
    if math.isnan(value):
        return "NaN"
    text = "Infinity" if math.isinf(value) else repr(abs(value + 0)).removesuffix(".0")
    return f"(-{text})" if math.copysign(1, value) < 0 else text


def _is_truth(node: ast.expr) -> bool:
    if isinstance(node, ast.BoolOp):
        return all(map(_is_truth, node.values))
    return isinstance(node, ast.Compare) or isinstance(getattr(node, "op", None), ast.Not)


def _is_named_tuple(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "_fields")


class Expressions:
    """The translator of one kernel's expressions. `name_of` names what it uses from outside."""

    def __init__(self, function: AnyKernel, name_of: Callable[[Any], str]) -> None:
        self._function, self._name_of = function, name_of
        known = inspect.getclosurevars(function)
        self._outside = {**known.builtins, **known.globals, **known.nonlocals}
        self._locals = function.__code__.co_varnames

    def refusal(self, node: ast.AST) -> NotTranslatable:
        words = ast.unparse(node).partition("\n")[0][:60]
        return NotTranslatable(f"the kernel {self._function.__name__} uses `{words}`")

    def outside(self, node: ast.expr) -> Any:
        """What a global name, or an attribute of a module, stands for."""
        if isinstance(node, ast.Name) and node.id not in self._locals:
            if node.id not in self._outside:
                raise self.refusal(node)
            return self._outside[node.id]
        if isinstance(node, ast.Attribute) and isinstance(
            home := self.outside(node.value), ModuleType
        ):
            return getattr(home, node.attr)
        return _LOCAL

    def test(self, node: ast.expr) -> str:
        """An expression of which only the truth matters."""
        match node:
            case ast.BoolOp(op, values):
                joint = " && " if isinstance(op, ast.And) else " || "
                return f"({joint.join(map(self.test, values))})"
            case ast.UnaryOp(ast.Not(), operand):
                return f"!{self.test(operand)}"
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [ast.Tuple(options)]):
                equal = (f"{self.value(left)} === {self.value(each)}" for each in options)
                return f"{'!' * isinstance(op, ast.NotIn)}({' || '.join(equal)})"
            case ast.Compare(left, ops, others) if all(type(op) in COMPARISONS for op in ops):
                sides = [self.value(each) for each in (left, *others)]
                pairs = zip(sides, ops, sides[1:], strict=False)
                return f"({' && '.join(f'{a} {COMPARISONS[type(o)]} {b}' for a, o, b in pairs)})"
            case ast.Compare():
                raise self.refusal(node)
        return self.value(node)

    def value(self, node: ast.expr) -> str:
        if _is_truth(node):
            return f"(+{self.test(node)})"
        if (known := self.outside(node)) is not _LOCAL:
            return self._constant(known, node)
        match node:
            case ast.Constant(value):
                return self._constant(value, node)
            case ast.Name(name):
                return local_name(name)
            case ast.Attribute(owner, "size" | "ndim" | "T" | "shape" | "dtype"):
                raise self.refusal(node)
            case ast.Attribute(owner, name) | ast.Subscript(owner, ast.Constant(str(name))) if (
                name.isidentifier()
            ):
                return f"{self.value(owner)}.{name}"
            case ast.Subscript(owner, index):
                return self._item(owner, index)
            case ast.Tuple(items):
                return f"[{', '.join(map(self.value, items))}]"
            case ast.Starred(items):
                return f"...{self.value(items)}"
            case ast.UnaryOp(ast.USub(), operand):
                return f"(-{self.value(operand)})"
            case ast.BinOp(left, op, right) if type(op) in INFIX:
                return f"({self.value(left)} {INFIX[type(op)]} {self.value(right)})"
            case ast.BinOp(left, op, right) if type(op) in HELPED:
                return f"{HELPED[type(op)]}({self.value(left)}, {self.value(right)})"
            case ast.BoolOp(op, values):
                joint = " && " if isinstance(op, ast.And) else " || "
                return f"({joint.join(map(self.value, values))})"
            case ast.IfExp(test, yes, no):
                return f"({self.test(test)} ? {self.value(yes)} : {self.value(no)})"
            case ast.Call():
                return self._call(node)
        raise self.refusal(node)

    def bounds(self, cut: ast.Slice, owner: str) -> tuple[str, str]:
        """Where a slice of an array starts and stops."""
        if cut.step or any(isinstance(end, ast.UnaryOp) for end in (cut.lower, cut.upper)):
            raise self.refusal(cut)
        low = self.value(cut.lower) if cut.lower else "0"
        return low, self.value(cut.upper) if cut.upper else f"{owner}.length"

    def _constant(self, value: Any, node: ast.expr) -> str:
        try:
            return self._name_of(value)
        except TypeError:
            raise self.refusal(node) from None

    def _item(self, owner: ast.expr, index: ast.expr) -> str:
        match owner, index:
            case ast.Attribute(array, "shape"), ast.Constant(int(axis)):
                return f"{self.value(array)}{'[0]' * axis}.length"
            case _, ast.Slice():
                low, high = self.bounds(index, whole := self.value(owner))
                return f"py_slice({whole}, {low}, {high})"
            case _, ast.UnaryOp(ast.USub(), ast.Constant(int(back))):
                return f"{self.value(owner)}[{self.value(owner)}.length - {back}]"
        indices = index.elts if isinstance(index, ast.Tuple) else [index]
        return self.value(owner) + "".join(f"[{self.value(each)}]" for each in indices)

    def _call(self, node: ast.Call) -> str:
        function, given = self.outside(node.func), [self.value(each) for each in node.args]
        if is_kernel(function) or _is_named_tuple(function):
            if not any(isinstance(each, ast.Starred) for each in node.args):
                given = self._in_order(function, given, node)
            call = f"{self._name_of(function)}({', '.join(given)})"
            return f"new {call}" if _is_named_tuple(function) else call
        home = (getattr(function, "__module__", None) or "numpy").partition(".")[0]
        name = getattr(function, "__name__", "") if home in ("builtins", "math", "numpy") else ""
        if name in ("min", "max") and len(given) > 1 and not node.keywords:
            return reduce(lambda a, b: f"py_{name}({a}, {b})", given)
        if name in FUNCTIONS and FUNCTIONS[name].count("{}") == len(given) and not node.keywords:
            return FUNCTIONS[name].format(*given)
        raise self.refusal(node)

    def _in_order(self, function: Any, given: list[str], node: ast.Call) -> list[str]:
        """All of a call's arguments by place, with those that are named or left to default."""
        signature = inspect.signature(function)
        named = {each.arg or "": self.value(each.value) for each in node.keywords}
        bound = signature.bind(*given, **named).arguments
        return [
            bound[name] if name in bound else self._constant(each.default, node)
            for name, each in signature.parameters.items()
        ]
