"""A blackboard's facts, goals, rules and wants as parameters, and whether they go together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from braitenberg.nodes.declare.parameters import Name, Number, Parameter, Params, keyword
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import did_you_mean, quoted

MOST_NAMES, MOST_RULES, MOST_CONDITIONS = 24, 100, 8
Comparison = Literal[">", ">=", "<", "<=", "=", "!="]
COMPARISONS: tuple[str, ...] = get_args(Comparison)
RUNNING = "running"
"""The report of which want runs, counted from 1."""

NAME = Name(name="name")
BASE = Number(name="base", low=0, high=1)
FACTOR = Number(name="factor", low=0, high=1000)
IMPACT = Number(name="impact", low=-1000, high=1000)
VALUE = Number(name="value")
_Name: Any = NAME.annotation()
_Base: Any = BASE.annotation()
_Factor: Any = FACTOR.annotation()
_Impact: Any = IMPACT.annotation()
_Value: Any = VALUE.annotation()


def _drop_docstring(schema: dict[str, Any]) -> None:
    """Keep a row's docstring, which is for programmers, out of the JSON Schema that users get."""
    schema.pop("description", None)


class _Row(BaseModel):
    """A row of one of the tables, in which an unknown key is refused."""

    model_config = ConfigDict(extra="forbid", json_schema_extra=_drop_docstring)


class Goal(_Row):
    """Something that the vehicle cares about, with its priority before any rule applies."""

    name: _Name
    base: _Base = 0.5


class Condition(_Row):
    """A comparison of a fact with a number, or with that number times another fact."""

    fact: _Name
    test: Annotated[Comparison, BeforeValidator(keyword)]
    value: _Value
    times: _Name | None = None


class Rule(_Row):
    """A set of conditions, and the factors by which it multiplies priorities when it fires."""

    otherwise: bool = False
    join: Annotated[Literal["all", "any"], BeforeValidator(keyword)] = "all"
    when: list[Condition] = Field([], max_length=MOST_CONDITIONS)
    multiply: dict[_Name, _Factor] = {}


class Want(_Row):
    """Something that the vehicle may do, with how much it serves each goal."""

    name: _Name
    impacts: dict[_Name, _Impact] = {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Rows(Parameter):
    """A parameter that is a table.

    Its rows are read as plain dictionaries with every key, or as names.
    """

    row: Any
    least: int = 0
    most: int
    example: str

    def annotation(self) -> Any:
        def plain(rows: Sequence[Any]) -> tuple[Any, ...]:
            return tuple(row.model_dump() if isinstance(row, BaseModel) else row for row in rows)

        rows: Any = tuple[self.row, ...]  # type: ignore[name-defined]
        return Annotated[
            rows, Field(min_length=self.least, max_length=self.most), AfterValidator(plain)
        ]

    def expected(self) -> str:
        return f"a list of {self.least} to {self.most} entries like {self.example}"

    def schema(self) -> dict[str, Any]:
        schema = super().schema()
        definitions = schema.pop("$defs", {})
        return {key: _inlined(value, definitions) for key, value in schema.items()}


def _inlined(value: Any, definitions: Params) -> Any:
    """A piece of a schema with each reference replaced by its definition.

    References would not hold inside the larger schema of a file.
    """
    if isinstance(value, dict) and "$ref" in value:
        return _inlined(definitions[value["$ref"].rpartition("/")[2]], definitions)
    if isinstance(value, dict):
        return {key: _inlined(item, definitions) for key, item in value.items()}
    return [_inlined(item, definitions) for item in value] if isinstance(value, list) else value


TABLES = (
    Rows(
        name="facts",
        title="Facts",
        help="The names of its input ports.",
        row=_Name,
        most=MOST_NAMES,
        example='"danger"',
        default=("danger",),
    ),
    Rows(
        name="goals",
        title="Goals",
        help="Each has a base priority from 0 to 1.",
        row=Goal,
        least=1,
        most=MOST_NAMES,
        example='{"name": "safety", "base": 0.5}',
        default=({"name": "safety", "base": 0.3}, {"name": "progress", "base": 0.6}),
    ),
    Rows(
        name="rules",
        title="Rules",
        help="Each multiplies priorities while its conditions hold.",
        row=Rule,
        most=MOST_RULES,
        example='{"when": [{"fact": "own", "test": ">", "value": 1.5, "times": "enemy"}], '
        '"join": "all", "otherwise": false, "multiply": {"attack": 1.2}}',
        default=(
            {
                "otherwise": False,
                "join": "all",
                "when": [{"fact": "danger", "test": ">", "value": 0.3, "times": None}],
                "multiply": {"safety": 3.0},
            },
        ),
    ),
    Rows(
        name="wants",
        title="Wants",
        help="Each is an output port, and has an impact on each goal.",
        row=Want,
        least=1,
        most=MOST_NAMES,
        example='{"name": "flee", "impacts": {"safety": 1}}',
        default=(
            {"name": "flee", "impacts": {"safety": 1.0}},
            {"name": "roam", "impacts": {"progress": 1.0}},
        ),
    ),
)


def names_in(params: Params, table: str) -> list[str]:
    """The names in the table "facts", "goals" or "wants", in order."""
    return [row if isinstance(row, str) else row["name"] for row in params[table]]


def reports_of(params: Params) -> tuple[str, ...]:
    """The names of the values that a blackboard shows beside its outputs, in signal order."""
    return (
        RUNNING,
        *(f"priority-{name}" for name in names_in(params, "goals")),
        *(f"score-{name}" for name in names_in(params, "wants")),
        *(f"rule-{number}" for number in range(1, len(params["rules"]) + 1)),
    )


def check_tables(params: Params) -> None:
    """Raise `InputError` for a repeated or unknown name, or an "otherwise" that comes first."""
    facts, goals, wants = (names_in(params, table) for table in ("facts", "goals", "wants"))
    for noun, names in (("fact", facts), ("goal", goals), ("want", [*wants, *reports_of(params)])):
        if repeated := [name for name in names if names.count(name) > 1]:
            raise InputError(f"a {noun} cannot be called {quoted(repeated[0])}; that name is taken")
    for number, rule in enumerate(params["rules"], 1):
        used = (name for each in rule["when"] for name in (each["fact"], each["times"]) if name)
        _check_names(f"rule {number}", "fact", used, facts)
        _check_names(f"rule {number}", "goal", rule["multiply"], goals)
        if rule["otherwise"] and number == 1:
            raise InputError('the first rule cannot be an "otherwise", as there is none before it')
    for want in params["wants"]:
        _check_names(f"want {quoted(want['name'])}", "goal", want["impacts"], goals)


def _check_names(place: str, noun: str, used: Iterable[str], known: list[str]) -> None:
    for name in used:
        if name not in known:
            raise InputError(
                f"{place}: there is no {noun} {quoted(name)}{did_you_mean(name, known)}"
            )
