import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from braitenberg.sim.evaluation import cluster
from braitenberg.vehicles import InputError, load_vehicle
from tests.support.builders import scene_data
from tests.support.command_line import COMMAND, braitenberg

pytestmark = pytest.mark.usefixtures("compiled")
TERMS = "--fitness survival --scene brief.json --population 8 --games 3 --seed 7 --json"
EVOLVE = ["evolve", "hunter", "--method", "breed", *TERMS.split()]
TOURNAMENT = ["tournament", "hunter", "bomber", "--games", "30", "--seed", "4", "--json"]


@pytest.fixture(autouse=True)
def brief_scene(tmp_path):
    (tmp_path / "brief.json").write_text(json.dumps(scene_data(None, tick_limit=1500)))


def begun(*arguments, until):
    """Each process has its own order of sets."""
    command, own = [COMMAND, *arguments], os.environ | {"PYTHONHASHSEED": "11"}
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", env=own
    )
    assert any(line.startswith(until) for line in process.stderr)
    return process


def left_by(name):
    checkpoint = json.loads(Path(f"{name}.checkpoint.json").read_bytes())
    del checkpoint["seconds"]
    return checkpoint, Path(f"{name}.vehicle.json").read_bytes()


def test_a_killed_run_resumes_to_the_same_result_and_is_not_overwritten_meanwhile():
    whole = braitenberg(*EVOLVE, "--generations", 25, "--out", "whole.vehicle.json")
    facts = json.loads(whole.stdout)
    assert (facts["generations"], facts["result"]["games"], facts["start"]["games"]) == (
        25,
        400,
        400,
    )
    again = [*EVOLVE, "--generations", "25", "--out", "broken.vehicle.json"]
    process = begun(*again, until="Generation 2 ")
    process.kill()
    process.communicate()
    assert len(left_by("broken")[0]["history"]) < 25
    assert load_vehicle("broken.vehicle.json").nodes
    assert "--resume" in braitenberg(*again).stderr
    other = braitenberg(*again, "--resume", "--seed", 8)
    assert (other.returncode, "differs in its seed" in other.stderr) == (1, True)
    resumed = braitenberg("evolve", "hunter", "--out", "broken.vehicle.json", "--resume", "--json")
    assert left_by("broken") == left_by("whole")
    assert json.loads(resumed.stdout)["result"] == facts["result"]


def test_ctrl_c_still_reports_the_best_so_far():
    arguments = ("evolve", "empty", *TERMS.split(), "--minutes", "5", "--out", "new.vehicle.json")
    process = begun(*arguments, until="Generation 1,")
    process.send_signal(signal.SIGINT)
    facts = json.loads(process.communicate(timeout=120)[0])
    assert (process.returncode, facts["method"]) == (130, "breed")


@pytest.mark.parametrize(
    ("options", "status", "complaint"),
    [
        ("--method bred", 2, "breed"),
        ("--lock eye.rnage", 2, "eye.range"),
        ("--ban eye", 1, "not allowed: Eye"),
        ("--out .", 1, "such as best.vehicle.json"),
        ("--challenge flee", 1, "the challenge is for a cart"),
        ("--out nowhere/x.vehicle.json", 1, "folder does not exist"),
    ],
)
def test_bad_terms_are_refused_and_nothing_is_written(options, status, complaint, tmp_path):
    done = braitenberg("evolve", "hunter", "--out", "x.vehicle.json", *options.split())
    assert (done.returncode, complaint in done.stderr, "Traceback" in done.stderr) == (
        status, True, False
    )  # fmt: skip
    assert not list(tmp_path.glob("x.*"))


def test_simplify_writes_a_vehicle_and_lists_what_went():
    done = braitenberg("simplify", "book-6", "--out", "less.json", "--games", 10, "--json")
    assert json.loads(done.stdout)["result"]["mean"] > -5
    assert load_vehicle("less.json").name == "6 Selection, simplified"


def dask(stack, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


def test_a_cluster_gives_the_same_results_though_it_loses_a_worker():
    from distributed import Client

    local_only = ("--dashboard-address", "127.0.0.1:0")
    with ExitStack() as stack:
        dask(stack, "scheduler", "--port", "0", "--scheduler-file", "cluster.json", *local_only)
        options = ("--scheduler-file", "cluster.json", "--nthreads", "1", "--no-nanny", *local_only)
        workers = [dask(stack, "worker", *options) for _ in range(2)]
        braitenberg(*EVOLVE, "--generations", 5, "--out", "here.vehicle.json")
        client = stack.enter_context(Client(scheduler_file="cluster.json", timeout=120))
        client.wait_for_workers(2, timeout=120)
        there = ("--scheduler", client.scheduler.address)
        arguments = (*EVOLVE, "--generations", "5", "--out", "there.vehicle.json", *there)
        process = begun(*arguments, until="Generation 1 ")
        while not all(client.processing().values()):
            assert process.poll() is None
        workers[0].kill()
        process.communicate(timeout=200)
        assert (process.returncode, len(client.nthreads())) == (0, 1)
        assert left_by("there") == left_by("here")
        on_cluster = braitenberg(*TOURNAMENT, *there)
    assert json.loads(on_cluster.stdout) == json.loads(braitenberg(*TOURNAMENT).stdout)


def test_an_address_that_stays_silent_is_given_up_with_a_clear_error(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with (
            pytest.raises(InputError, match="no Dask scheduler answered"),
            cluster.connect_to_cluster(address),
        ):
            pass
