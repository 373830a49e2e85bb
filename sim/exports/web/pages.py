"""The web page of a vehicle, and that of a challenge."""

from typing import Any
from xml.etree.ElementTree import Element

from braitenberg.sim.challenges.challenge import Challenge
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.exports.web.baked_game import Baker
from braitenberg.sim.exports.web.document import add, document, with_player
from braitenberg.sim.exports.web.shows import challenge_show, vehicle_show
from braitenberg.vehicles.model.vehicle import Vehicle

PLAYER_STYLES = ("base.css", "player.css", "schematic.css")
NO_SCRIPTS = (
    "This page needs JavaScript to play. If you see it in a preview, save the file and open it in "
    "a browser."
)


def vehicle_page(vehicle: Vehicle, scene: Scene, seed: int | None = None, home: str = "") -> bytes:
    """A page that plays a vehicle, with a link to `home` if that is given. Raises `InputError`."""
    baker, seed = Baker(), (scene.seed or 0) if seed is None else seed
    return _page(baker, vehicle_show(baker, vehicle, scene, seed), home)


def challenge_page(challenge: Challenge, home: str = "") -> bytes:
    """A page on which a challenge can be solved. Raises `InputError`."""
    baker = Baker()
    return _page(baker, challenge_show(baker, challenge), home)


def _page(baker: Baker, show: dict[str, Any], home: str) -> bytes:
    body = Element("body")
    add(body, "p", NO_SCRIPTS, "no-scripts")
    script = with_player(body, baker, [show | {"home": home}], "page.js")
    return document(show["title"], body, PLAYER_STYLES, script)
