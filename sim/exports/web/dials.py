"""Dials: how a page changes a node's parameters without the Python that packs them.

A node is a row of numbers, and a dial sets some of its cells. A cell is either the value itself, or
is looked up in a table that has a row for each stop of the dial.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.bodies import BODIES
from braitenberg.nodes.declare.parameters import Choice, Choices, Flag, Number, Parameter
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.graph.elements import Node
from braitenberg.sim.exports.web.pool import Pool, plain_number

MOST_STOPS, MOST_LOOKED_UP = 400, 4
"""An eye's heading moves every one of its rays, and so has no dial."""


def row_of(node: Node) -> list[float]:
    """Its memory, whether it is delayed, its area's place and size, and its packed parameters."""
    part, area = node.running_part, node.area
    head = (part.memory(node.params), part.lasting(node.params), node.is_delayed)
    return [*map(float, (*head, *(area[:5] if area else [0] * 5), *part.packed(node.params)))]


def dials_of(node: Node, body: str, pool: Pool) -> list[dict[str, Any]]:
    """The dials of a node. No two set the same cell."""
    if node.part is None or node.running_part is not node.part:
        return []
    dials, taken = [], set[int]()
    for parameter in node.part.parameters:
        if (dial := _dial(node, parameter, body, pool)) is None:
            continue
        if (cells := {*dial["direct"], *dial["cells"]}) and cells.isdisjoint(taken):
            dials.append(dial | _condition(node, parameter))
            taken |= cells
    return dials


def _row_with(node: Node, name: str, value: Any) -> list[float] | None:
    """The row with one parameter changed, unless that changes the node's ports or its size."""
    assert node.part
    params = {**node.params, name: value}
    try:
        if node.part.adapt(node.params, params) != params:
            return None
        node.part.check(params)
    except InputError:
        return None
    other = replace(node, params=params)
    alike = (other.shape[4:], other.ray_count) == (node.shape[4:], node.ray_count)
    return row_of(other) if alike else None


def _number_stops(number: Number) -> list[float]:
    low, high = number.usual_range
    step = 10.0 ** math.ceil(math.log10(max(high - low, 1e-9) / MOST_STOPS))
    step = max(step, 1.0) if number.whole else step
    stops = (round(n * step, 9) for n in range(math.ceil(low / step), math.floor(high / step) + 1))
    every = {*stops, low if number.default is None else number.default}
    return sorted(int(each) if number.whole else each for each in every)


def _options(node: Node, parameter: Parameter, body: str) -> Iterator[tuple[Any, str]]:
    """The values that are offered for a parameter that is no number, each with its title."""
    if isinstance(parameter, Choices):
        yield None, parameter.implied_title
        seen = (kind for kind in parameter.options if kind in BODIES[body].sees)
        yield from (((kind,), parameter.options[kind]) for kind in seen)
        if (own := node.params[parameter.name]) is not None and len(own) != 1:
            yield own, ", ".join(parameter.options[kind] for kind in own) or "nothing"
    elif isinstance(parameter, Choice):
        yield from ((option, option.replace("_", " ")) for option in parameter.options)
    elif isinstance(parameter, Flag):
        yield from ((False, "no"), (True, "yes"))


def _dial(node: Node, parameter: Parameter, body: str, pool: Pool) -> dict[str, Any] | None:
    own, value = row_of(node), node.params[parameter.name]
    face: dict[str, Any] = {"title": parameter.title or parameter.name, "help": parameter.help}
    face |= {"name": parameter.name, "advanced": parameter.advanced}

    def rows_at(stops: list[Any]) -> dict[Any, list[float]]:
        rows = {stop: _row_with(node, parameter.name, stop) for stop in stops}
        return {stop: row for stop, row in rows.items() if row and len(row) == len(own)}

    def cells_of(rows: dict[Any, list[float]]) -> tuple[list[int], list[int]]:
        moved = [at for at, was in enumerate(own) if any(row[at] != was for row in rows.values())]
        direct = [at for at in moved if all(row[at] == stop for stop, row in rows.items())]
        return direct, [at for at in moved if at not in direct]

    if isinstance(parameter, Number) and value is not None:
        stops = _number_stops(parameter)
        face |= {"unit": parameter.unit, "whole": parameter.whole, "usual": parameter.usual_range}
        face |= {"low": parameter.low, "high": parameter.high}
        probes = rows_at(some := [*stops[::37], *stops[1:2], *stops[-1:]])
        direct, cells = cells_of(probes)
        if len(cells) > MOST_LOOKED_UP or (len(probes) < len(set(some)) and not cells):
            return None
        rows = rows_at(stops) if cells else {}
    else:
        titles = dict(_options(node, parameter, body))
        if not (rows := rows_at(list(titles))):
            return None
        face["options"] = [titles[stop] for stop in rows]
    if rows:
        direct, cells = cells_of(rows)
    table = [[stop, *(plain_number(row[at]) for at in cells)] for stop, row in rows.items()]
    dial = {"face": pool.add(face), "value": value, "direct": direct, "cells": cells}
    return dial | {"table": pool.add(table)} if rows else dial


def _condition(node: Node, parameter: Parameter) -> dict[str, Any]:
    """The choice that decides whether a parameter matters, and the options with which it does."""
    assert node.part
    for choice in node.part.parameters if parameter.matters else ():
        if type(choice) is Choice and parameter.matters:
            apt = [o for o in choice.options if parameter.matters({**node.params, choice.name: o})]
            if 0 < len(apt) < len(choice.options):
                return {"when": [choice.name, apt]}
    return {}
