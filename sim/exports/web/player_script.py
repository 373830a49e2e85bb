"""The player's ES modules, joined into one script that needs no server."""

import re
from functools import cache
from pathlib import Path

from braitenberg import resources

FOLDER = (resources.FOLDER / "web").resolve()
IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:async function|function\*?|class|const) (\w+))", re.MULTILINE)
COMMENT_OR_INDENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/\n|//[^\n]*\n)|^ +", re.M | re.S)


def player_script(entry: str, engine: str) -> str:
    """A script that calls a module's `start` with the engine, which is a function's body."""
    maths = FOLDER / "engine" / "python_maths.js"
    modules = dict.fromkeys([maths, *_in_order(FOLDER / entry)])
    helpers = ", ".join(EXPORT.findall(_source(maths)))
    return "\n".join(
        [
            '"use strict"; (() => {',
            *map(_wrapped, modules),
            f"{_name(FOLDER / entry)}.start((({{{helpers}}}) => {{",
            engine,
            f"}})({_name(maths)}));",
            "})();",
        ]
    )


def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _name(path: Path) -> str:
    return f"${path.stem}"


@cache
def _in_order(path: Path) -> tuple[Path, ...]:
    """A module, after all that it imports."""
    imported = ((path.parent / name).resolve() for _, name in IMPORT.findall(_source(path)))
    return (*dict.fromkeys(each for one in imported for each in _in_order(one)), path.resolve())


@cache
def _wrapped(path: Path) -> str:
    """A module as a constant that holds its exports."""
    source = _source(path)
    body = IMPORT.sub(lambda found: f"const {{{found[1]}}} = {_name(Path(found[2]))};", source)
    body = COMMENT_OR_INDENT.sub("", EXPORT.sub("", body))
    exports = ", ".join(EXPORT.findall(source))
    return f"const {_name(path)} = (() => {{\n{body}return {{{exports}}};\n}})();"
