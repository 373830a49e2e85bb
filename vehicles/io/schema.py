"""A JSON object with declared keys: reading it, warning of unknown keys, and its schema."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.parameters import Choice, Number, Parameter, Text, keyword
from braitenberg.nodes.declare.problems import InputError, Problem, did_you_mean, quoted

FORMAT_PREFIX = "braitenberg-"
KINDS = ("vehicle", "scene", "challenge", "checkpoint")
SCHEMA_LINK = Text(name="$schema", help="Where an editor can find this file's JSON Schema.")


def within(*places: str) -> str:
    return ": ".join(place for place in places if place)


def found_in(place: str, problem: Problem) -> Problem:
    return replace(problem, place=within(place, problem.place))


class ObjectSchema:
    def __init__(self, *parameters: Parameter, noun: str = "key") -> None:
        self.parameters = {parameter.name: parameter for parameter in parameters}
        self.noun = noun

    def read(self, data: Any, place: str, problems: list[Problem]) -> dict[str, Any]:
        """The keys that are present: declared ones clean and in order, then unknown ones as is.

        A faulty value is left out, and its fault added to `problems`.
        """
        if not isinstance(data, dict):
            problems.append(Problem(f"expected an object in {{ }}, not {quoted(data)}", place))
            return {}
        given: dict[str, Any] = {}
        unknown: dict[str, Any] = {}
        for key, value in data.items():
            name = key if key in self.parameters else keyword(key)
            if name in given:
                problems.append(Problem(f"the key {quoted(name)} is repeated; keep one", place))
            elif name in self.parameters:
                given[name] = value
            else:
                unknown[key] = value
        values = {}
        for name, parameter in self.parameters.items():
            if given.get(name, "") is None and isinstance(parameter, Text):
                del given[name]  # programs often write null for text that they do not have
            if name in given:
                try:
                    values[name] = parameter.read(given[name])
                except InputError as error:
                    problems.append(Problem(str(error), within(place, f'{self.noun} "{name}"')))
            elif parameter.required:
                message = f'"{name}" is missing; add it, with {parameter.expected()}'
                problems.append(Problem(message, place))
        return values | dict(sorted(unknown.items()))

    def extra(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """What has no effect, but is kept for saving: unknown keys, and a link to the schema."""
        return {
            key: value
            for key, value in values.items()
            if key not in self.parameters or key == SCHEMA_LINK.name
        }

    def warnings(self, keys: Iterable[str], place: str, **at: Any) -> Iterator[Problem]:
        for key in keys:
            if key not in self.parameters:
                hint = did_you_mean(key, self.parameters)
                message = f"unknown {self.noun} {quoted(key)} is kept but has no effect{hint}"
                yield Problem(message, place, "warning", **at)

    def schema(self, **details: dict[str, Any]) -> dict[str, Any]:
        """`details` adds to the schemas of the keys that it names."""
        schema: dict[str, Any] = {
            "type": "object",
            "properties": {
                name: parameter.schema() | details.get(name, {})
                for name, parameter in self.parameters.items()
            },
        }
        if required := [name for name, each in self.parameters.items() if each.required]:
            schema["required"] = required
        return schema


def schema_cases(key: str, schemas: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """The part of a schema that picks one of these by the value of `key`."""
    return {
        "allOf": [
            {"if": {"properties": {key: {"const": value}}}, "then": schema}
            for value, schema in schemas.items()
        ]
    }


def header(kind: str, version: int) -> tuple[Parameter, ...]:
    """The keys that every one of our files starts with."""
    return (
        Choice(name="format", required=True, options={FORMAT_PREFIX + kind: ""}),
        Number(name="version", required=True, whole=True, low=1, high=version),
        SCHEMA_LINK,
    )


def header_data(kind: str, version: int) -> dict[str, Any]:
    return {"format": FORMAT_PREFIX + kind, "version": version}


def lookup(data: Any, name: str) -> Any:
    """One value from data that has not been read yet."""
    if not isinstance(data, dict):
        return None
    if name in data:
        return data[name]
    return next((value for key, value in data.items() if keyword(key) == name), None)


def kind_of(data: Any) -> str | None:
    """What a file says that it is: "vehicle", "scene" and so on."""
    name = keyword(lookup(data, "format"))
    ours = isinstance(name, str) and name.startswith(FORMAT_PREFIX)
    return name.removeprefix(FORMAT_PREFIX) if ours else None


def check_header(data: Any, kind: str, version: int) -> None:
    """Refuse a file of another kind or a later release, whose other keys would only mislead."""
    found = kind_of(data)
    if found != kind and found in KINDS:
        raise InputError(f"this is a {found}, but a {kind} is needed here")
    try:
        given = Number(name="version", whole=True, high=2**53).read(lookup(data, "version"))
    except InputError:
        given = 0
    if found == kind and given > version:
        raise InputError(
            f'"version" {given} is from a later release, and this one reads up to version '
            f"{version}; update Braitenberg Studio"
        )
    if found != kind:
        problems: list[Problem] = []
        ObjectSchema(*header(kind, version)).read(data, "", problems)
        raise InputError(problems)


def with_header(data: Mapping[str, Any], kind: str, version: int, **others: Any) -> dict[str, Any]:
    """With `format`, `version` and any others added where they are missing."""
    usual = header_data(kind, version) | others
    return {**data, **{key: value for key, value in usual.items() if lookup(data, key) is None}}
