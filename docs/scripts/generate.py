"""Files that are made from the declarations. `python dev.py generate` writes them."""

import json
from pathlib import Path

from braitenberg.app.commands.command_table import COMMANDS
from braitenberg.app.commands.mouse_gestures import GESTURES
from braitenberg.nodes.declare.parameters import Choice
from braitenberg.nodes.parts.registry import CATALOGUE
from braitenberg.sim.challenges.challenge_file import built_in_challenges, load_challenge
from braitenberg.sim.challenges.challenge_schema import TERMS, challenge_schema
from braitenberg.sim.challenges.goals import GOALS, task_text
from braitenberg.sim.scenes.scene_schema import scene_schema
from braitenberg.sim.worlds.registry import WORLDS
from braitenberg.vehicles import gallery_names, load_vehicle
from braitenberg.vehicles.io.json_text import tidy
from braitenberg.vehicles.io.vehicle_schema import vehicle_schema

ROOT = Path(__file__).parents[2]
START, STOP = "<!-- made by `python dev.py generate` -->\n", "<!-- end of made text -->\n"


def schema_text(title, schema):
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return json.dumps(tidy(head | schema), indent=1, ensure_ascii=False) + "\n"


def parameter_table(parameters):
    lines = ["| name | default | values | meaning |", "| --- | --- | --- | --- |"]
    for each in parameters:
        values = each.expected() + (f"; `null`: {each.null_means}" if each.null_means else "")
        values = "a list of types, or `null` for all" if each.name == "parts" else values
        meaning = each.help
        if type(each) is Choice and all(each.options.values()):
            meaning += "".join(f"<br>`{name}`: {text}" for name, text in each.options.items())
        lines.append(
            f"| `{each.name}` | `{json.dumps(tidy(each.default))}` | {values} | {meaning} |"
        )
    return "\n".join(lines) + "\n"


def parts_text():
    sections, described = [], []
    for part in CATALOGUE.values():
        new = [each for each in part.parameters if each not in described]
        shared = ", ".join(f"`{each.name}`" for each in part.parameters if each in described)
        text = f"### {part.title}: `{part.type}`\n\n{part.help}"
        text += f" It takes {shared} as above.\n" if shared else "\n"
        sections.append(text + (f"\n{parameter_table(new)}" if new else ""))
        described += new
    return "\n".join(sections)


def gallery_text():
    lines = ["| name | title | what to watch for |", "| --- | --- | --- |"]
    for name in gallery_names():
        vehicle = load_vehicle(name)
        lines.append(f"| `{name}` | {vehicle.name} | {vehicle.description} |")
    return "\n".join(lines) + "\n"


def tabletop_text():
    world = WORLDS["tabletop"]
    tables = {"Rules": world.rules, "A start": world.start}
    tables |= {f"A `{kind}`": keys for kind, keys in world.objects.items()}
    return "\n".join(
        f"#### {title}\n\n{parameter_table([key for key in keys if key.title])}"
        for title, keys in tables.items()
    )


def challenges_text():
    lines = ["### Terms\n", parameter_table(TERMS), "### Goals\n"]
    lines += ["| kind | what it asks | its keys |", "| --- | --- | --- |"]
    for name, kind in GOALS.items():
        lines.append(
            f"| `{name}` | {kind.title} | {', '.join(f'`{key.name}`' for key in kind.parameters)} |"
        )
    lines += [
        "\n## The built-in challenges\n",
        "| name | body | goals | par |",
        "| --- | --- | --- | --- |",
    ]
    for name, path in built_in_challenges().items():
        each = load_challenge(path)
        lines.append(
            f"| `{name}` | {each.body} | {'. '.join(map(task_text, each.goals))} | {each.par} |"
        )
    return "\n".join(lines) + "\n"


def keys_text():
    lines = ["| to | use |", "| --- | --- |", *(f"| {a} | {b} |" for a, b in GESTURES.items())]
    for command in COMMANDS.values():
        if command.keys:
            lines.append(f"| {command.plain_title} | {', '.join(f'`{k}`' for k in command.keys)} |")
    return "\n".join(lines) + "\n"


def with_made_text(name, *texts):
    """Each goes between the next pair of marks."""
    page, rest = "", (ROOT / name).read_text(encoding="utf-8")
    for text in texts:
        before, _, rest = rest.partition(START)
        page, rest = f"{page}{before}{START}\n{text}\n{STOP}", rest.partition(STOP)[2]
    return page + rest


def contents():
    pages = {
        "docs/reference/window.md": [keys_text()],
        "docs/reference/gallery.md": [gallery_text()],
        "docs/reference/parts.md": [parts_text()],
        "docs/reference/worlds.md": [parameter_table(WORLDS["asteroids"].rules), tabletop_text()],
        "docs/reference/challenges.md": [challenges_text()],
    }
    return {
        "resources/schemas/vehicle.schema.json": schema_text(
            "A Braitenberg Studio vehicle", vehicle_schema(scene_schema() | {"required": []})
        ),
        "resources/schemas/scene.schema.json": schema_text(
            "A Braitenberg Studio scene", scene_schema()
        ),
        "resources/schemas/challenge.schema.json": schema_text(
            "A Braitenberg Studio challenge", challenge_schema(scene_schema() | {"required": []})
        ),
        **{name: with_made_text(name, *texts) for name, texts in pages.items()},
    }


if __name__ == "__main__":
    for name, text in contents().items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
