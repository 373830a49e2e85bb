"""The kinds of measure that a scene can be judged by. More is always better."""

from dataclasses import dataclass

from braitenberg.nodes.declare.parameters import Number, Parameter, Params, Text
from braitenberg.nodes.formulas.parser import FormulaText
from braitenberg.nodes.measuring import meters as m

PLACE = tuple(
    Number(name=axis, title=axis, default=0.0, unit="px", help="Of its centre.") for axis in "xy"
)
RADIUS = Number(
    name="radius", title="Radius", low=0, high=1e9, default=50.0, unit="px", help="Of the circle."
)


@dataclass(frozen=True, kw_only=True)
class MeasureKind:
    """The declaration of a kind of measure."""

    title: str
    meaning: str
    meter: int
    parameters: tuple[Parameter, ...] = ()
    decimals: int = 3
    """Those that are shown. A change in the last of them is about the least that matters."""
    needs_table: bool = False


def _gap(default: float, things: str) -> Number:
    help_ = f"Two {things} are together if the space between them is no more."
    return Number(name="gap", title="Gap", default=default, low=0, high=500, unit="px", help=help_)


MEASURES = {
    "near": MeasureKind(
        title="Time near",
        meaning="the share of ticks spent within the circle",
        meter=m.NEAR,
        parameters=(*PLACE, RADIUS),
    ),
    "on_line": MeasureKind(
        title="Time on the line",
        meaning="the share of ticks with the centre over floor darker than 0.5",
        meter=m.ON_LINE,
        needs_table=True,
    ),
    "travel": MeasureKind(title="Travel", meaning="the px covered", meter=m.TRAVEL, decimals=0),
    "coverage": MeasureKind(
        title="Coverage", meaning="the share of the world's 20 px squares visited", meter=m.COVERAGE
    ),
    "survival": MeasureKind(
        title="Survival", meaning="the ticks alive", meter=m.SURVIVAL, decimals=0
    ),
    "together": MeasureKind(
        title="Togetherness",
        meaning="the share of carts in the largest group, at the end",
        meter=m.TOGETHER,
        parameters=(_gap(28.0, "carts"),),
        needs_table=True,
    ),
    "aligned": MeasureKind(
        title="Alignment",
        meaning="the length of the carts' mean heading, at the end",
        meter=m.ALIGNED,
        needs_table=True,
    ),
    "heaped": MeasureKind(
        title="Largest heap",
        meaning="the share of pucks in the largest heap, at the end",
        meter=m.HEAPED,
        parameters=(_gap(16.0, "pucks"),),
        needs_table=True,
    ),
    "home": MeasureKind(
        title="Pucks home",
        meaning="the share of pucks within the circle, at the end",
        meter=m.HOME,
        parameters=(*PLACE, RADIUS),
        needs_table=True,
    ),
    "formula": MeasureKind(
        title="Formula",
        meaning="the mean of the formula over the ticks",
        meter=m.FORMULA,
        parameters=(
            FormulaText(
                name="text",
                title="Formula",
                default="speed",
                required=True,
                dotted=True,
                help="Of x, y, speed, left and right (the wheels' levels), touching, and the ids "
                "of nodes. A port is written as in eye.left.",
            ),
            Text(name="title", title="Called", default="", help="What figures and tables call it."),
        ),
    ),
}


def meter_for(measure: Params) -> Params:
    """The settings of the meter that takes a measure."""
    kind = MEASURES[measure["kind"]]
    given = {each.name: measure.get(each.name, each.default) for each in kind.parameters}
    return {"meter": kind.meter, **given}
