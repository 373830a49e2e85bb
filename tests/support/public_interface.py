"""What programs can rely on, as data: the manual's Python names, and the command line's options.

`python -m tests.support.public_interface docs/python.md` prints it, for a release's `api.json`.
"""

import importlib
import inspect
import json
import re
import sys
from pathlib import Path

import typer

from braitenberg.app.cli.main import cli
from braitenberg.vehicles import gallery_names

TABLE = re.compile(r"^\| `(braitenberg\.\w+)` \| \|\n(.*?)(?:\n\n|\Z)", re.MULTILINE | re.DOTALL)
ROW = re.compile(r"^\| `(\w+)[^|]*\|(.*)\|$", re.MULTILINE)


def arguments_of(function):
    """Each as it would be written, with a star in front if it must be given by name."""
    return [
        "*" * (each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD))
        + each.name
        + ("" if each.default is each.empty else f"={each.default!r}")
        for each in inspect.signature(function).parameters.values()
    ]


def python_names(page):
    """The functions' arguments, and the members that the page gives for each class."""
    calls, members = {}, {}
    for package, table in TABLE.findall(page):
        for name, text in ROW.findall(table):
            thing, full_name = getattr(importlib.import_module(package), name), f"{package}.{name}"
            if not inspect.isclass(thing):
                calls[full_name] = arguments_of(thing)
                continue
            if package == "braitenberg.nodes" or name in ("ObjectKind", "Simulation"):
                calls[full_name] = [
                    each.partition("=")[0] + "=" * ("=" in each) for each in arguments_of(thing)
                ]
            owned = {*dir(thing), *getattr(thing, "__dataclass_fields__", ())}
            members[full_name] = sorted(owned & set(re.findall(r"`(\w+)", text)))
            for member in members[full_name]:
                if inspect.isfunction(method := getattr(thing, member, None)):
                    calls[f"{full_name}.{member}"] = arguments_of(method)
    return {"calls": calls, "members": members}


def commands():
    return {
        name: sorted(
            word
            for each in command.params
            for word in each.opts + each.secondary_opts
            if word[0] == "-"
        )
        for name, command in typer.main.get_command(cli).commands.items()
    }


def public_interface(page):
    names = python_names(page.read_text(encoding="utf-8"))
    return names | {"options": commands(), "gallery": sorted(gallery_names())}


if __name__ == "__main__":
    print(json.dumps(public_interface(Path(sys.argv[1])), indent=1))
