"""Reading pasted text as a piece of a vehicle, even from the middle of a message."""

import re
from contextlib import suppress
from typing import Any

from braitenberg.nodes.declare.problems import InputError
from braitenberg.vehicles.io import json_text
from braitenberg.vehicles.io.vehicle_reader import embedded_vehicle, vehicle_from_data
from braitenberg.vehicles.model.vehicle import Vehicle

MOST_STRAY_BRACES = 4
STRAIGHT_QUOTES = str.maketrans("“”„", '"""')


def fragment_from_text(text: str) -> Vehicle:
    """The piece of a vehicle that some pasted text holds.

    A message may have words round the JSON, curly quotes in it, and no `format`.
    """
    if "{" not in text:
        raise InputError("the clipboard holds no parts; copy some, or a vehicle's JSON")
    data = parse_message(text)
    return embedded_vehicle(data) if isinstance(data, dict) else vehicle_from_data(data)


def parse_message(text: str) -> Any:
    with suppress(InputError):
        return json_text.parse(text)
    opening = re.search(r'\{\s*["“„]', text)
    start = opening.start() if opening else text.index("{")
    # Blanked and not cut, so that an error's line and column are still the message's.
    lead, stop = json_text.blank(text[:start]), len(text)
    for _ in range(MOST_STRAY_BRACES):
        stop = text.rfind("}", start, stop)
        inside = lead + text[start : stop + 1]
        for attempt in (inside, inside.translate(STRAIGHT_QUOTES)):
            with suppress(InputError):
                return json_text.parse(attempt)
    return json_text.parse(lead + text[start : text.rfind("}") + 1 or None])
