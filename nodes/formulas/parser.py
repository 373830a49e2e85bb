"""Reading a formula's text. Python's parser finds its shape, and nothing runs it as Python."""

import ast
import keyword
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from braitenberg.nodes.declare.parameters import Text
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean, quoted
from braitenberg.nodes.formulas import machine as m

LONGEST, MOST_STEPS, MOST_NAMES = 1000, 1000, 24
SIGNS = str.maketrans("×·÷−–\n\r\t\u00a0", "**/--    ")
TOKEN = re.compile(
    r" +|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(?P<joined>[\w.])?"
    r"|(?P<name>[^\W\d]\w*)|(?P<power>\*\*|\^)|[<>=!]=|[-+*/(),<>.]|(?P<other>.)",
    re.DOTALL,
)
OPERATORS: dict[type, int] = {
    ast.Add: m.ADD,
    ast.Sub: m.SUBTRACT,
    ast.Mult: m.MULTIPLY,
    ast.Div: m.DIVIDE,
    ast.Lt: m.LESS,
    ast.LtE: m.AT_MOST,
    ast.Gt: m.GREATER,
    ast.GtE: m.AT_LEAST,
    ast.Eq: m.EQUAL,
    ast.NotEq: m.UNEQUAL,
}
OF_ONE = {"abs": m.ABS, "sqrt": m.SQRT, "sin": m.SIN, "cos": m.COS, "exp": m.EXP}
OF_MANY = {"min": m.MIN, "max": m.MAX}
FUNCTIONS = (*OF_ONE, *OF_MANY, "clamp")


class FormulaError(InputError):
    """The error for a bad formula. `at` is the place of the fault in its text, from 0."""

    at = 0


class Formula(NamedTuple):
    """A formula that is ready to run."""

    names: tuple[str, ...]
    """Its inputs, in the order in which they first appear."""
    code: tuple[float, ...]
    """What `run_formula` reads."""
    depth: int
    """How many cells of stack it needs."""


@dataclass(frozen=True, kw_only=True, eq=False)
class FormulaText(Text):
    """A parameter that is the text of a formula."""

    dotted: bool = False
    """Whether a name may have a port after a dot."""
    examples: tuple[str, ...] = ()
    """What breeding chooses from."""

    def read(self, value: Any) -> Any:
        parse_formula(text := super().read(value), self.dotted)
        return text

    def expected(self) -> str:
        return "a formula in double quotes"


@lru_cache(maxsize=4096)
def parse_formula(text: str, dotted: bool = False) -> Formula:
    """The program for a formula's text. Raises `FormulaError`."""
    reader = _Reader(text, dotted)
    reader.check_words()
    try:
        reader.add(ast.parse(reader.text.lstrip(), mode="eval").body)
    except SyntaxError as error:
        at = reader.indent + error.offset - 1 if error.offset else len(text)
        if "never closed" in error.msg or "unmatched" in error.msg:
            reader.refuse(at, "this bracket has no partner")
        reader.refuse(at, "a number, a name or a sign is missing or out of place")
    except (RecursionError, MemoryError):
        reader.refuse(0, "it is nested too deeply")
    numbers = (float(number) for step in reader.steps for number in step)
    return Formula(tuple(reader.names), (len(reader.steps), *numbers), reader.deepest)


class _Reader:
    """A formula's text, and the steps that have been made of it so far."""

    def __init__(self, text: str, dotted: bool) -> None:
        self.text, self._dotted = text.translate(SIGNS), dotted
        self.indent = len(text) - len(self.text.lstrip())
        self.names: dict[str, int] = {}
        self.steps: list[tuple[int, float]] = []
        self.deepest = self._depth = 0

    def refuse(self, at: int, cause: str) -> NoReturn:
        rest = self.text[at:].strip()
        place = f"at character {at + 1}, {quoted(rest[:12])}" if rest else "at its end"
        error = FormulaError(f"the formula is wrong {place}: {cause}")
        error.at = at
        raise error

    def check_words(self) -> None:
        if len(self.text) > LONGEST:
            self.refuse(LONGEST, f"it is over the limit of {LONGEST:,} characters")
        for token in TOKEN.finditer(self.text):
            if token["joined"]:
                self.refuse(token.start("joined"), "put * between a number and what it multiplies")
            if token["power"]:
                self.refuse(token.start(), "there are no powers; write a * a for a square")
            if token["other"]:
                hint = "; write == to compare" if token["other"] == "=" else ""
                self.refuse(token.start(), f"a formula has no {quoted(token['other'])}{hint}")
            if keyword.iskeyword(token["name"] or ""):
                self.refuse(token.start(), "this word cannot be a name")

    def add(self, node: ast.expr) -> None:
        """Add the steps that leave a node's value on the stack."""
        match node:
            case ast.Constant(value=int(number) | float(number)):
                self._step(node, m.NUMBER, min(number, m.LARGEST))
            case ast.Name(id=name) if name not in FUNCTIONS:
                self._input(node, name)
            case ast.Attribute(value=ast.Name(id=name), attr=port) if self._dotted:
                self._input(node, f"{name}.{port}")
            case ast.UnaryOp(op=sign, operand=operand):
                self.add(operand)
                if isinstance(sign, ast.USub):
                    self._step(node, m.NEGATE)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in OPERATORS:
                self._combine(node, OPERATORS[type(sign)], left, right)
            case ast.Compare(left=left, ops=signs, comparators=rest):
                for at, (test, a, b) in enumerate(zip(signs, (left, *rest), rest, strict=False)):
                    self._combine(node, OPERATORS[type(test)], a, b)
                    if at:
                        self._step(node, m.MULTIPLY)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                self._call(node, name, arguments)
            case ast.Name():
                self._refuse_node(node, "a function needs brackets after it")
            case ast.Tuple(elts=[_, *_]):
                self._refuse_node(node, "a comma belongs in a function; write 0.5 for a half")
            case _:
                self._refuse_node(node, "this is not a number, a name or a sum of them")

    def _call(self, node: ast.expr, name: str, arguments: list[ast.expr]) -> None:
        if name not in FUNCTIONS:
            hint = did_you_mean(name, FUNCTIONS) or f"; there are {', '.join(FUNCTIONS)}"
            self._refuse_node(node, f"there is no such function{hint}")
        if name in OF_MANY:
            wanted, then = "two values or more", [OF_MANY[name]] * max(len(arguments) - 1, 1)
        elif name in OF_ONE:
            wanted, then = "one value", []
        else:
            wanted, then = "a value, its least and its most", [m.MAX, m.MIN]
        if len(arguments) != len(then) + 1:
            self._refuse_node(node, f"{name} takes {wanted}")
        self.add(arguments[0])
        for operation, argument in zip(then, arguments[1:], strict=True):
            self._combine(node, operation, argument)
        if name in OF_ONE:
            self._step(node, OF_ONE[name])

    def _combine(self, node: ast.expr, operation: int, *operands: ast.expr) -> None:
        for operand in operands:
            self.add(operand)
        self._step(node, operation)

    def _input(self, node: ast.expr, name: str) -> None:
        self._step(node, m.INPUT, self.names.setdefault(name, len(self.names)))
        if len(self.names) > MOST_NAMES:
            self._refuse_node(node, f"it is over the limit of {MOST_NAMES} names")

    def _step(self, node: ast.expr, operation: int, number: float = 0.0) -> None:
        self.steps.append((operation, number))
        self._depth += (operation <= m.INPUT) - (operation >= m.ADD)
        self.deepest = max(self.deepest, self._depth)
        if len(self.steps) > MOST_STEPS:
            self._refuse_node(node, f"it is over the limit of {MOST_STEPS:,} steps")

    def _refuse_node(self, node: ast.expr, cause: str) -> NoReturn:
        before = self.text.lstrip().encode()[: node.col_offset].decode()
        self.refuse(self.indent + len(before), cause)
