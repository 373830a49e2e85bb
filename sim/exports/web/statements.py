"""A kernel as a JavaScript function, statement by statement."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from braitenberg.nodes.runtime.kernel_code import AnyKernel
from braitenberg.sim.exports.web.expressions import (
    INFIX,
    Expressions,
    NotTranslatable,
    local_name,
)


def translated(function: AnyKernel, name: str, name_of: Callable[[Any], str]) -> str:
    """The source of a function of this name. Raises `NotTranslatable`."""
    tree, writer = _tree_of(function), _Statements(function, name_of)
    if tree.args.vararg or tree.args.kwarg:
        raise writer.expressions.refusal(tree.args)
    body = list(writer.block(tree.body))
    names = list(map(local_name, function.__code__.co_varnames))
    count = len(inspect.signature(function).parameters)
    own = [*names[count:], *writer.temporaries]
    declared = [f"let {', '.join(own)};"] if own else []
    return "\n".join([f"function {name}({', '.join(names[:count])}) {{", *declared, *body, "}"])


@cache
def _tree_of(function: AnyKernel) -> ast.FunctionDef:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):
        tree = None
    if not isinstance(tree, ast.FunctionDef):
        raise NotTranslatable(f"the kernel {function.__name__} has no source file with its `def`")
    return tree


class _Statements:
    """The translator of one kernel's statements, each into some lines."""

    def __init__(self, function: AnyKernel, name_of: Callable[[Any], str]) -> None:
        self.expressions = Expressions(function, name_of)
        self.temporaries: list[str] = []
        self._value, self._test = self.expressions.value, self.expressions.test

    def block(self, statements: Iterable[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            yield from self._statement(statement)

    def _temporary(self) -> str:
        self.temporaries.append(f"${len(self.temporaries)}")
        return self.temporaries[-1]

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case ast.Expr(call):
                yield f"{self._value(call)};"
            case ast.Return(None | ast.Constant(None)):
                yield "return;"
            case ast.Return(ast.expr() as value):
                yield f"return {self._value(value)};"
            case ast.Break() | ast.Continue():
                yield f"{ast.unparse(node)};"
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                yield " ".join(self._assign(target, value))
            case ast.Assign(targets, value):
                yield f"{(shared := self._temporary())} = {self._value(value)};"
                yield " ".join(line for each in targets for line in self._store(each, shared))
            case ast.AugAssign(target, op, value) if type(op) in INFIX:
                yield f"{self._value(target)} {INFIX[type(op)]}= {self._value(value)};"
            case ast.AugAssign(target, op, value):
                yield from self._assign(target, ast.BinOp(target, op, value))
            case ast.If(test, body, otherwise):
                yield from (f"if ({self._test(test)}) {{", *self.block(body))
                yield from ("} else {", *self.block(otherwise), "}") if otherwise else ("}",)
            case ast.While(test, body, []):
                yield from (f"while ({self._test(test)}) {{", *self.block(body), "}")
            case ast.For(target, items, body, []):
                yield from (*self._loop_head(target, items), *self.block(body), "}")
            case _:
                raise self.expressions.refusal(node)

    def _assign(self, target: ast.expr, value: ast.expr) -> Iterator[str]:
        if not (
            isinstance(target, ast.Tuple)
            and isinstance(value, ast.Tuple)
            and len(target.elts) == len(value.elts)
        ):
            yield from self._store(target, self._value(value))
            return
        values = list(map(self._value, value.elts))
        read = {each.id for each in ast.walk(value) if isinstance(each, ast.Name)}
        if not all(isinstance(each, ast.Name) and each.id not in read for each in target.elts):
            held = [self._temporary() for _ in values]
            yield from (f"{name} = {each};" for name, each in zip(held, values, strict=True))
            values = held
        for each, source in zip(target.elts, values, strict=True):
            yield from self._store(each, source)

    def _store(self, target: ast.expr, value: str) -> Iterator[str]:
        match target:
            case ast.Tuple(targets):
                yield f"{(whole := self._temporary())} = {value};"
                for at, each in enumerate(targets):
                    yield from self._store(each, f"{whole}[{at}]")
            case ast.Starred() | ast.Subscript(_, ast.Slice()):
                raise self.expressions.refusal(target)
            case _:
                yield f"{self._value(target)} = {value};"

    def _loop_head(self, target: ast.expr, items: ast.expr) -> Iterator[str]:
        """Every loop counts, so that none makes an iterator or copies a slice."""
        at, stop = self._temporary(), self._temporary()
        called = self.expressions.outside(items.func) if isinstance(items, ast.Call) else None
        given = items.args if isinstance(items, ast.Call) else []
        if called is range:
            values = list(map(self._value, given))
            low, high, step = (*["0"] * (len(values) == 1), *values, "1")[:3]
            going = f"{at} < {stop}" if step == "1" else f"({stop} - {at}) * {step} > 0"
            yield f"for ({at} = {low}, {stop} = {high}; {going}; {at} += {step}) {{"
            yield from self._store(target, at)
            return
        whole, cut = self._temporary(), ast.Slice()
        if called is enumerate and len(given) == 1 and isinstance(target, ast.Tuple):
            items, stores = given[0], zip(target.elts, (at, f"{whole}[{at}]"), strict=True)
        else:
            stores = zip([target], [f"{whole}[{at}]"], strict=True)
            if isinstance(items, ast.Subscript) and isinstance(items.slice, ast.Slice):
                cut, items = items.slice, items.value
        low, high = self.expressions.bounds(cut, whole)
        yield f"{whole} = {self._value(items)};"
        high = f"py_min({high}, {whole}.length)" if cut.upper else high
        yield f"for ({at} = {low}, {stop} = {high}; {at} < {stop}; {at}++) {{"
        yield " ".join(line for each, value in stores for line in self._store(each, value))
