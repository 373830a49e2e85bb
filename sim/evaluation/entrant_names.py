"""Short names that tell the entrants of a tournament apart, even if all are "Untitled"."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from braitenberg.nodes.declare.wording import plain_line
from braitenberg.sim.evaluation.standings import Standing
from braitenberg.vehicles.io.storage import stem_of


def shared_folder(files: Sequence[str]) -> str:
    """The start of the path that all these files have, up to and with its last separator."""
    start = os.path.commonprefix([file for file in files if file])  # noqa: RUF071
    return start[: max(start.rfind(os.sep), start.rfind("/")) + 1]


def entrant_names(standings: Sequence[Standing], longest: int) -> dict[int, str]:
    """For each place, its number and a name: the vehicle's or, if that is shared, whose it is."""
    names = Counter(each.vehicle.name for each in standings)
    authors = Counter(each.vehicle.author for each in standings)
    paths = {each.place: _words_of(each.file) for each in standings}
    namesakes = [paths[each.place] for each in standings if names[each.vehicle.name] > 1]
    shared = {word for word, n in Counter(w for p in namesakes for w in set(p)).items() if n > 1}

    def name_of(each: Standing) -> str:
        name, author = each.vehicle.name, each.vehicle.author
        if names[name] == 1:
            return name
        if author and authors[author] == 1:
            return author
        return " ".join(word for word in paths[each.place] if word not in shared) or name

    return {each.place: f"{each.place}. {_cut(name_of(each), longest)}" for each in standings}


def _words_of(file: str) -> list[str]:
    path = PurePath(file)
    parts = [*path.parent.parts, stem_of(path)] if file else []
    return [word for part in parts for word in part.split("_") if word]


def _cut(text: str, longest: int) -> str:
    """Text without its middle if it is too long, since names differ at either end."""
    tail = longest // 3
    return plain_line(
        text if len(text) <= longest else f"{text[: longest - tail - 1]}…{text[-tail:]}"
    )
