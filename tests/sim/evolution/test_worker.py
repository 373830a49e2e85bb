"""The worker process answers a request with its progress, and then a result or a failure."""

import subprocess
import sys

import pytest

from braitenberg.sim import Scene
from braitenberg.sim.challenges.challenge_file import load_challenge
from braitenberg.sim.evolution import worker
from braitenberg.sim.evolution.checkpoint import load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.messages import (
    ConcludingProgress,
    EvolveRequest,
    Failure,
    GenerationReport,
    SimplifyProgress,
    SimplifyRequest,
    decode_reply,
    encode,
)
from braitenberg.sim.evolution.run import start_evolution
from braitenberg.vehicles import load_vehicle
from tests.sim.evolution.short_runs import settings_for

pytestmark = pytest.mark.usefixtures("compiled")


def replies_to(request):
    command, pipe = [sys.executable, "-P", "-m", worker.__name__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
        process.stdin.write(encode(request))
        process.stdin.flush()  # and left open, or the worker would end
        return list(map(decode_reply, process.stdout))


def test_evolving_reports_each_generation_once_and_then_concludes(tmp_path):
    save_checkpoint(start_evolution(settings_for()), path := tmp_path / "run.checkpoint.json")
    *progress, result = replies_to(EvolveRequest(checkpoint=str(path), known=0, generations=2))
    reports = [each for each in progress if isinstance(each, GenerationReport)]
    history = tuple(line for report in reports for line in report.history)
    assert history == load_checkpoint(path).history
    assert [line.number for line in history] == [0, 1, 2]
    assert progress[len(reports)] == ConcludingProgress(percent=0)
    assert result.summary.startswith("Ticks survived: ")
    assert result.vehicle().body == "ship"


def test_simplifying_by_a_challenge_reports_each_step():
    request = SimplifyRequest.of(load_vehicle("book-2b"), Scene(), load_challenge("charge"))
    *steps, result = replies_to(request)
    assert steps == [SimplifyProgress(done=done, total=len(steps)) for done in range(len(steps))]
    assert result.summary.startswith("Goal, out of 100: ")
    assert result.vehicle().name.endswith(", simplified")


def test_a_checkpoint_that_cannot_be_read_is_a_failure():
    [failure] = replies_to(EvolveRequest(checkpoint="gone.json", known=0, generations=None))
    assert isinstance(failure, Failure)
    assert failure.cause.startswith("gone.json: ")
