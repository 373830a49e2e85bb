"""What the programs of all robots share: names, comments, and the walk through the wiring."""

import math
import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter
from typing import ClassVar

from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.robot_code import NotOnRobot, RobotCode, Term, Value
from braitenberg.nodes.declare.spans import Span
from braitenberg.nodes.graph.advice import signal_spans, sources_first
from braitenberg.nodes.graph.checks import node_place
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.graph.graph import Graph
from braitenberg.vehicles.layout.card_faces import caption_of

LONGEST_NAME, LONGEST_LABEL = 24, 60
USUAL_REACH, MOST_SHRINKING = 2.0, 200
HEADROOM = 1.25
"""A real sensor may read a little more than the studio's ever does."""


def as_comment(text: str) -> str:
    """A user's text on one line and in quotes, so that no tool takes it for code or an order."""
    words = "".join(each if each.isprintable() else " " for each in text[:1000]).split()
    return f'"{" ".join(words)[:LONGEST_LABEL]}"'


class TooLarge(InputError):
    """The error for a program that the robot has no room or no time for."""


class ProgramWriter(RobotCode):
    """The lines of one robot's program, which `write` has each node add to."""

    robot: ClassVar[str]
    title: ClassVar[str]
    limit: ClassVar[float]
    """The bound on every signal."""
    widest: ClassVar[float]
    """The bound on a value on its way to being a signal. Two such can be added."""
    reserved: ClassVar[frozenset[str]]

    def __init__(self, graph: Graph, ticks: int = 1) -> None:
        self.graph, self.ticks, self.wheel_speed = graph, ticks, graph.built_body.wheel_speed
        self.sensing: list[str] = []
        self.wiring: list[str] = []
        self.lines: list[str] = []
        """Those of the node that is being written."""
        self.saturating: dict[str, None] = {}
        """The ids of the nodes at which a value is cut to the `limit`."""
        self._names: set[str] = set()
        self._outputs: dict[End, Term] = {}
        self._temporaries = 0
        quiet = (
            replace(n, params={**n.params, "noise": 0.0}) if n.area else n
            for n in sources_first(graph)
        )
        self._spans = signal_spans(graph, list(quiet), 0.0)
        self.node: Node

    def write(self) -> None:
        """Raises `InputError` with each part that the robot lacks, or where its room ran out."""
        if lacking := list(self.lacking_parts(self.graph)):
            raise InputError(lacking)
        place = {id_: at for at, id_ in enumerate(self.graph.nodes)}
        waiting = []
        for node in sorted(self.graph.order, key=lambda each: not _is_sensor(each)):
            recipe = node.running_part.robots[self.robot]
            assert callable(recipe)
            self._begin(node)
            try:
                if rest := recipe(node.params, self):
                    next(rest)
                    waiting.append((node, rest))
            except NotOnRobot as reason:
                raise InputError([self.problem(f"on {self.title}, {reason}")]) from None
            self._end(self.sensing if _is_sensor(node) else self.wiring, _kind_of(node))
        for node, rest in sorted(waiting, key=lambda pair: place[pair[0].id]):
            self._begin(node)
            next(rest, None)
            self._end(self.wiring, "remember, for the next round")

    @classmethod
    def lacking_parts(cls, graph: Graph) -> Iterator[Problem]:
        for node in graph.order:
            part = node.running_part
            if isinstance(advice := part.robots.get(cls.robot, "remove or mute it"), str):
                message = f"{cls.title} has no {part.title} ({part.type}); {advice}"
                yield Problem(message, node_place(node.id), nodes=(node.id,))

    def problem(self, message: str) -> Problem:
        """An error at the node that is being written."""
        return Problem(message, node_place(self.node.id), nodes=(self.node.id,))

    def _begin(self, node: Node) -> None:
        self.node, self.lines, self._temporaries = node, [], 0
        self.is_wired, gate = bool(self.graph.wires_into[node.id]), self.graph.gates.get(node.id)
        self.enable = self._outputs.get(End(gate or ""), self.number(1.0))

    def _end(self, section: list[str], about: str) -> None:
        if self.lines:
            section += ["", f"# {as_comment(self.node.title)}: {about}", *self.lines]
        self.check_room()

    def wheel_level(self, side: str) -> Term:
        """The sum of one side's motors. Any lines that it takes go into `lines`."""
        motors = (self.graph.nodes[id_] for id_ in self.graph.motors)
        return self._sum(self._outputs[End(n.id)] for n in motors if n.type.endswith(f"_{side}"))

    def _sum(self, terms: Iterable[Term]) -> Term:
        total = self.number(0.0)
        for term in terms:
            total += term
        return total

    def take(self, port: str = "") -> Term:
        wires = (w for w in self.graph.wires_into[self.node.id] if w.target.port == port and w.gain)
        carried = [(self._output(wire.source), wire.gain) for wire in wires]
        sizes = [abs(gain) * min(term.reach, USUAL_REACH) for term, gain in carried]
        if sum(sizes) <= 2 * self.widest or len(sizes) < 2:
            return self._sum(term * gain for term, gain in carried)
        # Large values may cancel, so they are summed on a smaller scale, with the largest last.
        scale = min(max(math.ceil(2 * (sum(sizes) - max(sizes)) / self.widest), 1), MOST_SHRINKING)
        in_order = (pair for _, pair in sorted(zip(sizes, carried, strict=True), key=itemgetter(0)))
        return self._sum(term * (gain / scale) for term, gain in in_order) * scale

    def _output(self, end: End) -> Term:
        return self._outputs.get(end, self.number(0.0))  # a muted node emits nothing

    def output(self, port: str) -> Term:
        return self._output(End(self.node.id, port))

    def approach(self, memory: Term, target: Term, rate: float) -> None:
        self.grow(memory, self.to_store(memory, target) - memory, rate)

    def emit(self, value: Value, port: str = "") -> None:
        end, term = End(self.node.id, port), self.number(value)
        if term.is_number and term.reach > self.limit:  # a small weight may bring it into range
            self._outputs[end] = term
            self.lines.append("# too large to store, so it is worked into what it is wired to")
            return
        term, name = self.fit(term), self.new_name(port)
        self.declare(name)
        if _is_temporary(term.text):
            self.lines = [re.sub(rf"\b{term.text}\b", name, line) for line in self.lines]
        else:
            self.lines.append(f"{name} = {term.text}")
        self._outputs[end] = Term(self, name, term.low, term.high)

    def fit(self, x: Term, limit: float | None = None) -> Term:
        """The term, cut to what the robot can hold."""
        limit = self.limit if limit is None else limit
        if x.reach > limit:
            self.saturating[self.node.id] = None
        return self.clamp(x, -limit, limit)

    def new_name(self, ending: str = "") -> str:
        """A name that no other has, made from the node's id."""
        plain = unicodedata.normalize("NFKD", self.node.id).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall(r"[a-z0-9]+", plain.lower()))[:LONGEST_NAME]
        if not stem[:1].isalpha():
            stem = f"{self.node.running_part.stem if self.node.part else ''}_{stem}"
        stem = "_".join(re.findall(r"[a-z0-9]+", f"{stem} {ending}".lower()))
        name, number = stem, 1
        while name in self._names or name in self.reserved or _is_temporary(name):
            number += 1
            name = f"{stem}_{number}"
        self._names.add(name)
        return name

    def temporary(self) -> str:
        """A variable that is free until the next node."""
        self._temporaries += 1
        self.declare(name := f"t{self._temporaries}")
        return name

    def keep(self, x: Term) -> Term:
        if x.is_number or re.fullmatch(r"[\w.\[\]]+", x.text):
            return x
        self.lines.append(f"{(name := self.temporary())} = {x.text}")
        return Term(self, name, x.low, x.high)

    def memory(self, span: Span | str = "", start: float = 0.0) -> Term:
        self.declare(name := self.new_name("memory"), self.number(start).text)
        return Term(self, name, *(self.past_inputs(span) if isinstance(span, str) else span))

    def past_inputs(self, port: str) -> Span:
        """Bounds on an input, and on the 0 that a memory of it starts from."""
        wires = (w for w in self.graph.wires_into[self.node.id] if w.target.port == port)
        spans = [self._spans[wire.source].times(wire.gain * HEADROOM) for wire in wires]
        low, high = (sum(span[end] for span in spans) for end in (0, 1))
        return Span(max(min(low, 0.0), -self.limit), min(max(high, 0.0), self.limit))

    def to_store(self, memory: Term, value: Value) -> Term:
        return self.clamp(self.fit(self.number(value)), memory.low, memory.high)

    def remember(self, memory: Term, value: Value) -> None:
        value = self.to_store(memory, value)
        if _is_temporary(value.text) and re.match(f"if .* then {value.text} = ", self.lines[-1]):
            self.lines[-1] = self.lines[-1].replace(f" {value.text} = ", f" {memory.text} = ")
        else:
            self.lines.append(f"{memory.text} = {value.text}")

    @abstractmethod
    def declare(self, name: str, start: str | None = None) -> None:
        """Note a variable, with its first value if it has one."""

    @abstractmethod
    def check_room(self) -> None:
        """Raise `TooLarge` if the node just written is more than the robot has room for."""


def _is_temporary(text: str) -> bool:
    return bool(re.fullmatch(r"t\d+", text))


def _is_sensor(node: Node) -> bool:
    return node.running_part.group == "sensors"


def _kind_of(node: Node) -> str:
    part = node.running_part
    if part is not node.part:
        return part.type.strip("()")
    about = as_comment(caption_of(node))[1:-1] if part.caption and not node.is_circuit else ""
    return f"{part.title}, {about}" if about else part.title
