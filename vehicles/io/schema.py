"""A JSON object with declared keys: reading it, warning of unknown keys, and its schema."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from braitenberg.nodes.declare.parameters import Choice, Parameter, Text, keyword
from braitenberg.nodes.declare.plugins import is_plugin_name
from braitenberg.nodes.declare.problems import InputError, Problem
from braitenberg.nodes.declare.wording import did_you_mean, quoted

SCHEMA_LINK = Text(name="$schema", help="Where an editor can find this file's JSON Schema.")


class PluginChoice(Choice):
    """A body or a world. The name of one whose plug-in is missing is read, to be reported later."""

    def read(self, value: Any) -> Any:
        return keyword(value) if is_plugin_name(keyword(value)) else super().read(value)


def join_places(*places: str) -> str:
    """Places in a file joined into one, from the outermost in."""
    return ": ".join(place for place in places if place)


def found_in(place: str, problem: Problem) -> Problem:
    """The problem, with an outer place put before its own."""
    return replace(problem, place=join_places(place, problem.place))


class ObjectSchema:
    """The declared keys of a JSON object, by which it is read, checked and described."""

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
                    problems.append(
                        Problem(str(error), join_places(place, f'{self.noun} "{name}"'))
                    )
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
        """A warning for each of these keys that is not declared."""
        for key in keys:
            if key not in self.parameters:
                hint = did_you_mean(key, self.parameters)
                message = f"unknown {self.noun} {quoted(key)} is kept but has no effect{hint}"
                yield Problem(message, place, "warning", **at)

    def schema(self, **details: dict[str, Any]) -> dict[str, Any]:
        """The JSON Schema of the object.

        `details` adds to the schemas of the keys that it names.
        """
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
            {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": schema}
            for value, schema in schemas.items()
        ]
    }


def lookup(data: Any, name: str) -> Any:
    """One value from data that has not been read yet, with its key in any letter case."""
    if not isinstance(data, dict):
        return None
    if name in data:
        return data[name]
    return next((value for key, value in data.items() if keyword(key) == name), None)
