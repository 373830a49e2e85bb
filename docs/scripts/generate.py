"""Writes the JSON Schemas and the manual's tables from the program's own declarations.

Run it with `python dev.py generate`. In a page, only the text between START and STOP is replaced.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from braitenberg.app.commands.command_table import MENUS, commands_in
from braitenberg.app.commands.mouse_gestures import GESTURES
from braitenberg.nodes.declare.parameters import Choice, Parameter
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.challenges.challenge_file import built_in_challenges, load_challenge
from braitenberg.sim.challenges.challenge_schema import CHALLENGE_SETTINGS
from braitenberg.sim.challenges.goals import GOALS, task_text
from braitenberg.sim.engine.measures import MEASURES
from braitenberg.sim.json_schemas import SCHEMA_KINDS, schema_text
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles import gallery_names, load_vehicle
from braitenberg.vehicles.io.json_text import plain_data

ROOT = Path(__file__).parents[2]
START, STOP = "<!-- made by `python dev.py generate` -->\n", "<!-- end of made text -->\n"


def parameter_table(parameters: Iterable[Parameter]) -> str:
    """A Markdown table of parameters, with their names in a file and their labels in the window."""
    lines = ["| name | label | default | values | meaning |", "| --- | --- | --- | --- | --- |"]
    for each in parameters:
        values = each.expected() + (f"; `null`: {each.null_means}" if each.null_means else "")
        values = "a list of types, or `null` for all" if each.name == "parts" else values
        meaning = each.help
        if type(each) is Choice and all(each.options.values()):
            meaning += "".join(f"<br>`{name}`: {text}" for name, text in each.options.items())
        default = "required" if each.required else f"`{json.dumps(plain_data(each.default))}`"
        lines.append(f"| `{each.name}` | {each.title} | {default} | {values} | {meaning} |")
    return "\n".join(lines) + "\n"


def parts_text() -> str:
    """A section for each part. A parameter that parts share is described only under the first."""
    sections = []
    described: list[Parameter] = []
    for part in CATALOGUE.values():
        new = [each for each in part.parameters if each not in described]
        shared = ", ".join(f"`{each.name}`" for each in part.parameters if each in described)
        text = f"### {part.title}: `{part.type}`\n\n{part.help}"
        text += f" It takes {shared} as above.\n" if shared else "\n"
        sections.append(text + (f"\n{parameter_table(new)}" if new else ""))
        described += new
    return "\n".join(sections)


def gallery_text() -> str:
    """The table of built-in vehicles."""
    lines = ["| name | title | what to watch for |", "| --- | --- | --- |"]
    for name in gallery_names():
        vehicle = load_vehicle(name)
        lines.append(f"| `{name}` | {vehicle.name} | {vehicle.description} |")
    return "\n".join(lines) + "\n"


def tabletop_text() -> str:
    """The tables of the tabletop's rules, its starts and each kind of object."""
    world = WORLDS["tabletop"]
    tables = {"Rules": world.rules, "A start": world.start}
    tables |= {f"A `{kind}`": keys for kind, keys in world.objects.items()}
    return "\n".join(
        f"#### {title}\n\n{parameter_table([key for key in keys if key.title])}"
        for title, keys in tables.items()
    )


def measures_text() -> str:
    """The table of a scene's measures."""
    lines = ["| kind | its value | its keys | for |", "| --- | --- | --- | --- |"]
    for name, kind in MEASURES.items():
        keys = ", ".join(
            f"`{key.name}`" + (f" ({key.default:g})" if isinstance(key.default, float) else "")
            for key in kind.parameters
        )
        worlds = "the tabletop" if kind.needs_table else "any world"
        lines.append(f"| `{name}` | {kind.meaning} | {keys} | {worlds} |")
    return "\n".join(lines) + "\n"


def challenges_text() -> str:
    """The tables of a challenge's terms, the kinds of goal and the built-in challenges."""
    lines = ["### Terms\n", parameter_table(CHALLENGE_SETTINGS), "### Goals\n"]
    lines += ["| kind | what it asks | its keys |", "| --- | --- | --- |"]
    for name, kind in GOALS.items():
        lines.append(
            f"| `{name}` | {kind.title} | {', '.join(f'`{key.name}`' for key in kind.parameters)} |"
        )
    lines += [
        "\n## The built-in challenges\n",
        "| name | title | body | goals | par |",
        "| --- | --- | --- | --- | --- |",
    ]
    for name, path in built_in_challenges().items():
        each = load_challenge(path)
        goals = ". ".join(map(task_text, each.goals))
        lines.append(f"| `{name}` | {each.name} | {each.body} | {goals} | {each.par} |")
    return "\n".join(lines) + "\n"


def keys_text() -> str:
    """The table of mouse gestures, and a table of keys for each menu."""
    lines = ["## The mouse\n", "| to | do this |", "| --- | --- |"]
    lines += [f"| {purpose} | {gesture} |" for purpose, gesture in GESTURES.items()]
    for menu in MENUS:
        lines += [f"\n## The {menu.name.replace('&', '')} menu\n"]
        lines += ["| command | keys |", "| --- | --- |"]
        for command in commands_in(menu):
            if keys := ", ".join(f"`{key}`" for key in command.keys):
                lines.append(f"| {command.plain_title} | {keys} |")
    return "\n".join(lines) + "\n"


def with_made_text(name: str, *texts: str) -> str:
    """The page at that path, with each text put between its next pair of START and STOP marks."""
    page, rest = "", (ROOT / name).read_text(encoding="utf-8")
    for text in texts:
        before, _, rest = rest.partition(START)
        page, rest = f"{page}{before}{START}\n{text}\n{STOP}", rest.partition(STOP)[2]
    return page + rest


def contents() -> dict[str, str]:
    """What each generated file should hold, by its path from the project's root."""
    pages = {
        "docs/reference/keys.md": [keys_text()],
        "docs/reference/gallery.md": [gallery_text()],
        "docs/reference/parts.md": [parts_text()],
        "docs/reference/worlds.md": [parameter_table(WORLDS["asteroids"].rules), tabletop_text()],
        "docs/reference/rating.md": [measures_text()],
        "docs/reference/challenges.md": [challenges_text()],
    }
    return {
        **{f"resources/schemas/{kind}.schema.json": schema_text(kind) for kind in SCHEMA_KINDS},
        **{name: with_made_text(name, *texts) for name, texts in pages.items()},
    }


if __name__ == "__main__":
    for name, text in contents().items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
