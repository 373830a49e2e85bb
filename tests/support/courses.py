"""Random tracks and rooms, for the vehicles that follow lines and walls."""

import math
import random

import numpy as np
import shapely

from tests.support.builders import lab


def rounded_shape(seed, radius):
    """An outline with bends of just this radius, both ways."""
    rng = random.Random(seed)
    while True:
        angles = sorted(rng.uniform(0, math.tau) for _ in range(rng.randint(5, 11)))
        reaches = [rng.uniform(0.25, 1) for _ in angles]
        star = shapely.Polygon(
            [
                (600 * r * math.cos(a), 340 * r * math.sin(a))
                for a, r in zip(angles, reaches, strict=True)
            ]
        ).buffer(0)
        shape = star.buffer(radius).buffer(-2 * radius).buffer(radius)
        if shape.geom_type == "Polygon" and shape.area > 60_000:
            return shape.exterior.reverse() if seed % 2 else shape.exterior


def track(seed, width=12):
    """A scene with a closed line, on which the cart starts; and that line."""
    line = rounded_shape(seed, 50)
    (x, y), (next_x, next_y) = (line.interpolate(at).coords[0] for at in (0, 3))
    at = {"x": x, "y": y, "heading": math.degrees(math.atan2(x - next_x, next_y - y))}
    mark = {"kind": "mark", "points": np.array(line.coords).tolist(), "width": width}
    return lab([mark], [at], {"kind": "on_line"}, jitter=0.05), line


def room(seed):
    """A walled scene with blocks along its sides, and the outline of its free floor."""
    rng, boxes = random.Random(seed), []
    for x in (-220, 200):
        for side in (-1, 1):
            wide, deep = rng.choice((10, rng.uniform(40, 200))), rng.uniform(30, 170)
            boxes.append((x + rng.uniform(-30, 30), side * (300 - deep / 2), wide, deep))
    blocks = [{"kind": "block", "x": x, "y": y, "width": w, "height": h} for x, y, w, h in boxes]
    solid = [shapely.box(x - w / 2, y - h / 2, x + w / 2, y + h / 2) for x, y, w, h in boxes]
    floor = shapely.box(-500, -300, 500, 300).difference(shapely.union_all(solid))
    at = {"x": rng.choice((0, 420)), "y": rng.uniform(-90, 90), "heading": rng.uniform(-180, 180)}
    return lab(blocks, [at], preset="walled", width=1000, height=600, jitter=0.05), floor.exterior


def laps_along(ring, xs, ys):
    """How many times a path goes round a closed line, and the furthest that it strays from it."""
    points = shapely.points(xs, ys)
    along = np.unwrap(shapely.line_locate_point(ring, points), period=ring.length)
    return abs(along[-1] - along[0]) / ring.length, shapely.distance(ring, points).max()
