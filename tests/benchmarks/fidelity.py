"""Our results beside the Java program's, and the report's open questions."""

from braitenberg.nodes.graph.elements import End
from braitenberg.nodes.program.builder import build_pruned_program
from braitenberg.sim import Scene, hold_tournament
from braitenberg.sim.evaluation.estimates import estimate_text
from braitenberg.sim.evaluation.rating import rated_scene, rating_change, rating_figures
from braitenberg.sim.evaluation.series import Series
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import Add, SetParams
from braitenberg.vehicles.edits.edit import CompoundEdit, new_node, new_wire
from tests.support.java_results import JAVA, errors_apart, standard_error, under_applet

GAMES = 1000


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def beside_java():
    for name, (_, *theirs) in JAVA.items():
        ours, cells = under_applet(name, GAMES), []
        for figure, (mean, error) in zip((ours.score, ours.ticks), theirs, strict=True):
            cells += [
                f"{figure.mean:,.0f} ± {standard_error(figure):,.0f}",
                f"{mean:,} ± {error:,}",
            ]
            cells.append(f"{errors_apart(figure, (mean, error)):+.1f}")
        row(name, *cells)


def presets():
    for rules in ("classic", "fair"):
        for each in hold_tournament(games=GAMES, seed=1, rules=rules).standings:
            figures = (estimate_text(each.score), f"{each.high_score:,}", f"{each.ten_lives:,}")
            row(rules, each.file, *figures, "too close" * each.too_close)


def shy_of_edges(vehicle, reach):
    """A cone on each bow that sees only edges, and turns the ship away from them."""
    for heading, motor in ((45, "turn_right"), (-45, "turn_left")):
        keys = {"heading": float(heading), "spread": 90.0, "range": reach, "sees": ("edge",)}
        cone = new_node(vehicle, "sensor.cone", (0, 0), **keys)
        vehicle = Add((cone,)).apply(vehicle)
        vehicle = Add(wires=(new_wire(vehicle, End(cone.id), End(motor)),)).apply(vehicle)
    return vehicle


def measuring(vehicle, measure):
    sensors = [node.id for node in vehicle.nodes if node.area]
    return CompoundEdit([SetParams(id_, {"measure": measure}) for id_ in sensors]).apply(vehicle)


def compare(name, variants):
    vehicles = {name: load_vehicle(name), **variants}
    programs = [build_pruned_program(each.graph()) for each in vehicles.values()]
    series = Series(programs, rated_scene(Scene()), 1, GAMES)
    series.play()
    for at, title in enumerate(vehicles):
        card, change = (
            rating_figures(series.results(at)),
            rating_change(series.results(at), series.results(0)),
        )
        figures = estimate_text(card.points), estimate_text(card.deaths, 2)
        row(title, estimate_text(card.rating), estimate_text(change.rating, signed=True), *figures)


def questions():
    hunter, archer = load_vehicle("hunter"), load_vehicle("archer")
    others = ("total", "size", "speed")
    variants = {"seeing across edges": load_vehicle("hunter-wrap")}
    variants |= {
        f"avoiding edges from {n:g} px": shy_of_edges(hunter, n) for n in (50.0, 100.0, 200.0)
    }
    compare("hunter", variants | {measure: measuring(hunter, measure) for measure in others})
    compare("archer", {measure: measuring(archer, measure) for measure in others})


for table in (beside_java, presets, questions):
    table()
    print()
