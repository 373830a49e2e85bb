import json
from pathlib import Path

from tests.support.command_line import braitenberg, read_signals
from tests.support.gifs import milliseconds


def test_record_takes_runs_options_and_needs_no_display():
    options = (
        "hunter",
        "--seed",
        3,
        "--rules",
        "fair",
        "--scene",
        "practice",
        "--ticks",
        80,
        "--json",
    )
    done = braitenberg(
        "record", *options, "--start", 20, "--scopes", "--out", "a.gif", "--signals", "a.csv"
    )
    assert json.loads(done.stdout) == json.loads(braitenberg("run", *options).stdout)
    assert (milliseconds("a.gif"), len(read_signals("a.csv")["tick"])) == (31 * 30, 81)
    refused = braitenberg("record", "hunter", "--ticks", 5, "--start", 9, "--out", "b.gif")
    assert (refused.returncode, Path("b.gif").exists()) == (2, False)
