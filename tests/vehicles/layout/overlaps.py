"""The cards of a vehicle that cover each other, which a tidy layout never has."""

from itertools import combinations

from braitenberg.vehicles.layout.card_sizes import card_size


def overlapping(design):
    return [
        (a.id, b.id)
        for a, b in combinations(design.nodes, 2)
        if a.inside == b.inside
        and all(
            abs(a.position[axis] - b.position[axis]) < (card_size(a)[axis] + card_size(b)[axis]) / 2
            for axis in (0, 1)
        )
    ]
