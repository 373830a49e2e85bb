"""The gallery and the built-in challenges as a static site."""

from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element

from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.exports.web.document import CREDIT, add, document
from braitenberg.sim.exports.web.pages import challenge_page, vehicle_page
from braitenberg.sim.exports.web.thumbnails import add_thumbnail
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles.gallery import MADE_FOR, gallery_groups, gallery_names, load_vehicle

INDEX = "index.html"
TITLE = "Braitenberg vehicles"
WELCOME = (
    "Simple creatures whose sensors are wired to their motors, and which seem to fear, love and "
    "hunt. Watch one and change its wires, or build your own in a challenge."
)


def site_pages() -> dict[str, Callable[[], bytes]]:
    """What makes each file of the site, by its name."""
    return {
        **{f"{name}.html": partial(_gallery_page, name) for name in gallery_names()},
        **{
            _challenge_file(name): partial(challenge_page, challenge, INDEX)
            for name, challenge in built_ins().items()
        },
        INDEX: _index,
    }


def _challenge_file(name: str) -> str:
    return f"challenge-{name}.html"


def _gallery_page(name: str) -> bytes:
    vehicle = load_vehicle(name)
    return vehicle_page(vehicle, scene_for(vehicle, None, MADE_FOR.get(name)), home=INDEX)


def _index() -> bytes:
    body = Element("body")
    main = add(body, "main")
    add(main, "h1", TITLE)
    add(main, "p", WELCOME, "lead")
    contents = add(main, "nav")

    def section(heading: str) -> Element:
        anchor = f"part-{len(contents) + 1}"
        add(contents, "a", heading, href=f"#{anchor}")
        add(main, "h2", heading, id=anchor)
        return add(main, "div", kind="tiles")

    for heading, names in gallery_groups().items():
        tiles = section(heading)
        for name in names:
            tile, vehicle = add(tiles, "a", href=f"{name}.html"), load_vehicle(name)
            add_thumbnail(tile, vehicle)
            add(tile, "h3", vehicle.name)
            add(tile, "p", vehicle.description)
    tiles = section("Challenges")
    for number, (name, challenge) in enumerate(built_ins().items(), 1):
        tile = add(tiles, "a", href=_challenge_file(name))
        add(tile, "h3", f"{number}. {challenge.name}")
        add(tile, "p", challenge.brief)
    add(main, "footer", CREDIT)
    return document(TITLE, body, ("base.css", "site.css"))
