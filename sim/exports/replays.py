"""The part of a tournament's report in which each entrant's best and worst game can be played."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.evaluation.estimates import figure_text
from braitenberg.sim.evaluation.rating import yardstick_of
from braitenberg.sim.evaluation.tournament import Tournament
from braitenberg.sim.exports.web.baked_game import Baker, is_breeding
from braitenberg.sim.exports.web.document import add, with_player
from braitenberg.sim.exports.web.engine_script import check_translatable
from braitenberg.sim.exports.web.shows import vehicle_show
from braitenberg.sim.runs.result import GameResult


def add_replays(
    body: Element, main: Element, tournament: Tournament, names: Mapping[int, str]
) -> str:
    """Add the list to `main` and its data to `body`, and return the script, if one is needed."""
    scene, baker, shows = tournament.scene, Baker(), []
    add(main, "h2", "Best and worst games")
    if is_breeding(scene):
        add(main, "p", "Games on a table with births cannot be played in a report.", "aside")
        return ""
    rows = add(main, "ul", kind="replays")
    for standing in (each for each in tournament.standings if each.games):
        add(row := add(rows, "li"), "span", names[standing.place])
        try:
            for node in standing.vehicle.nodes:
                check_translatable(node.running_part.type)
            shows.append(vehicle_show(baker, standing.vehicle, scene, 0))
        except InputError as error:
            add(row, "span", f"Not playable here: {error}.", "aside")
            continue
        for word, pick in (("Best", max), ("Worst", min)):
            game = pick(standing.games, key=_merit)
            figure = (
                counted(game.score, "point")
                if game.measure is None
                else figure_text(game.measure, yardstick_of(scene).decimals)
            )
            if game.measure is None and game.end == "ten_lives":
                figure = f"won in {counted(game.ticks, 'tick')}"
            keys = {"type": "button", "data-show": str(len(shows) - 1), "data-seed": str(game.seed)}
            add(row, "button", f"{word}: {figure}", "", **keys)
    return with_player(body, baker, shows, "report.js") if shows else ""


def _merit(game: GameResult) -> tuple[float, ...]:
    """As in the standings: the measure, or a win and its speed, or else the score."""
    if game.measure is not None:
        return (game.measure,)
    return (1, -game.ticks) if game.end == "ten_lives" else (0, game.score, game.ticks)
