"""Seconds that commands take with an empty cache, beside release 1.0.0. The two take turns."""

import subprocess
import tempfile
import time
from statistics import median

from tests.benchmarks.measuring import report
from tests.benchmarks.release import python_process

ROUNDS = 3
RUN, SHORT_RUN, TOURNAMENT = "run hunter", "run hunter --ticks 10000", "tournament --seed 1"
CASES = ((RUN, True), (SHORT_RUN, False), (RUN, False), (TOURNAMENT, True), (TOURNAMENT, False))


def cold_seconds(words, released):
    with tempfile.TemporaryDirectory() as empty:
        script, quiet = "from braitenberg.app.cli.main import main; main()", subprocess.DEVNULL
        options = {"env": {"XDG_CACHE_HOME": empty}, "stdout": quiet, "stderr": quiet}
        start = time.perf_counter()
        assert python_process(script, *words.split(), released=released, **options).wait() == 0
        return time.perf_counter() - start


for released in (True, False):
    cold_seconds("run hunter --ticks 1", released)  # so that Python has its bytecode
rounds = [{case: cold_seconds(*case) for case in CASES} for _ in range(ROUNDS)]
seconds = {case: median(each[case] for each in rounds) for case in CASES}
for (words, released), taken in seconds.items():
    report(f"{words}{', 1.0.0' * released}, median of {ROUNDS}", taken, "s")
report(
    "10,000 ticks, as a share of 1.0.0's run",
    seconds[SHORT_RUN, False] / seconds[RUN, True],
    "",
    0.25,
)
report(
    "a tournament, as a share of 1.0.0's",
    seconds[TOURNAMENT, False] / seconds[TOURNAMENT, True],
    "",
    0.7,
)
