"""What the original Java program and its report measured."""

import math

from braitenberg.sim import hold_tournament
from braitenberg.sim.evaluation.estimates import student_95

# Games, then the mean score and the mean ticks, each with one standard error.
JAVA = {
    "1r-radius": (200, (0, 0), (4_339, 162)),
    "1l-line": (200, (0, 0), (3_829, 122)),
    "1c-cone": (200, (0, 0), (6_925, 242)),
    "coward": (200, (0, 0), (4_927, 175)),
    "angry": (200, (0, 0), (2_768, 70)),
    "admirer": (200, (0, 0), (2_472, 69)),
    "anxious-explorer": (200, (0, 0), (5_935, 212)),
    "explorer": (200, (0, 0), (1_990, 60)),
    "companion": (200, (0, 0), (3_836, 131)),
    "orbiter": (200, (0, 0), (1_775, 41)),
    "hunter": (200, (12_847, 618), (20_339, 1_133)),
    "archer": (200, (3_137, 71), (14_603, 395)),
    "hopper": (120, (63_793, 2_561), (166_609, 6_963)),
    "bomber": (200, (3_450, 103), (14_828, 445)),
}


def under_applet(name, games):
    return hold_tournament([name], games=games, seed=1, rules="applet").standings[0]


def standard_error(figure):
    return figure.margin / student_95(figure.count - 1)


def errors_apart(ours, theirs):
    """In combined standard errors."""
    gap, error = ours.mean - theirs[0], math.hypot(standard_error(ours), theirs[1])
    return gap / error if gap else 0.0
