"""`braitenberg targets`: test how well a planner ranks its targets."""

from typing import Any

from braitenberg.app.cli.subcommands.run import prepare
from braitenberg.app.cli.terminal.output import print_json, tell
from braitenberg.app.cli.terminal.progress import INTERRUPTED, print_table, progress_bar
from braitenberg.nodes.declare.wording import counted
from braitenberg.sim.compiling.jobs import request_engine
from braitenberg.sim.evaluation.estimates import figure_text
from braitenberg.sim.evaluation.planner_trials import (
    MEASURE,
    RANKS_SHOWN,
    Trial,
    parts_for_trials,
    summary_of,
    trials_of,
)
from braitenberg.vehicles.io.storage import errors_naming

RANKS = ("First", "Second", "Third")
RANKINGS = {"planner": "The planner's", "nearest": "Nearest first", "random": "Random"}


def try_targets(source: str, states: int, seed: int, as_json: bool) -> int:
    """Fire at every target in some frozen states, report, and return the exit status."""
    _, program, scene = prepare(source, None, None)
    trials: list[Trial] = []
    with errors_naming(source):
        coming = trials_of(program, scene, seed)
        job = request_engine(scene.world, parts_for_trials(program))
        try:
            with progress_bar("States") as show:
                while len(trials) < states:
                    job.wait_unless_compiling()
                    trials.append(next(coming))
                    show(len(trials), states)
        except KeyboardInterrupt:
            tell(f"Stopped after {len(trials):,} of {counted(states, 'state')}.")
    complete = len(trials) == states
    if trials and as_json:
        summary = {name: showing._asdict() for name, showing in summary_of(trials).items()}
        heading = {"seed": seed, "measure": MEASURE, "complete": complete}
        print_json(heading | {"states": list(map(_row, trials)), "summary": summary})
    elif trials:
        _print_trials(trials, seed)
    return 0 if complete else INTERRUPTED


def _row(trial: Trial) -> dict[str, Any]:
    return {
        "seed": trial.seed,
        "tick": trial.tick,
        "reachable": len(trial.outcomes),
        "outcomes": trial.outcomes,
        "best_rank": trial.best_rank,
        "planning_ms": 1000 * trial.planning_seconds,
    }


def _print_trials(trials: list[Trial], seed: int) -> None:
    print(f"Seed {seed}, {counted(len(trials), 'state')}. An outcome is {MEASURE}.")
    print("Planning is timed in plain Python; the compiled engine is far quicker.\n")
    titles = ("State", "Reachable", *RANKS, "Rank of best", "Planning (ms)")
    rows = (
        [
            str(number),
            str(len(trial.outcomes)),
            *(figure_text(outcome, 2) for outcome in trial.outcomes[:RANKS_SHOWN]),
            str(trial.best_rank),
            figure_text(1000 * trial.planning_seconds, 2),
        ]
        for number, trial in enumerate(trials, 1)
    )
    print_table(titles, [True] * len(titles), rows)
    print()
    showings = (
        [RANKINGS[name], f"{share:.0%}", *(figure_text(mean, 2) for mean in means)]
        for name, (share, means) in summary_of(trials).items()
    )
    print_table(("Ranking", "Top is best", *RANKS), (False, True, True, True, True), showings)
