"""The process that compiles an engine into the cache. In a thread, that would stall a game.

Given a world and some parts, its `main` writes a line for each step of progress. It ends
when its input does, so it cannot outlive the process that wanted it, however that one ends.
"""

import atexit
import gc
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from braitenberg.nodes.runtime.kernel_code import NotCompilable
from braitenberg.nodes.runtime.machine_code import cause_of, is_fault_of_code
from braitenberg.sim.compiling.lifeline import exit_when_input_closes
from braitenberg.sim.compiling.plans import exact_plan
from braitenberg.sim.engine.compiler import EnginePlan

PROGRESS, FAULT = "braitenberg progress ", "braitenberg fault "
LAUNCHER = f"import sys; from {__name__} import main; main(*sys.argv[1:])"
NICENESS = 1

_processes: set["subprocess.Popen[str]"] = set()
exiting = threading.Event()


def compile_in_process(plan: EnginePlan, on_progress: Callable[[float], object]) -> None:
    """Wait while another process compiles an engine. Raises `NotCompilable` if its code is wrong.

    If that process cannot start or is killed, the cache is left without the engine.
    """
    command = [sys.executable, "-P", "-c", LAUNCHER, plan.world, *sorted(plan.parts)]
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    with (
        suppress(OSError),
        subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=quiet,
            encoding="ascii",
            errors="replace",
            start_new_session=True,  # Ctrl-C is for the command, which may have more to play
        ) as process,
    ):
        _processes.add(process)
        for line in process.stdout or ():
            if line.startswith(PROGRESS):
                on_progress(float(line.removeprefix(PROGRESS)))
            elif line.startswith(FAULT):
                raise NotCompilable(line.removeprefix(FAULT).strip())


@atexit.register
def _kill_all() -> None:
    exiting.set()
    for process in list(_processes):
        process.kill()
        process.wait()


def _say(line: str) -> None:
    os.write(sys.stdout.fileno(), f"{line}\n".encode("ascii", "backslashreplace"))


def main(world: str, *parts: str) -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    gc.disable()  # numba leaves little to collect, and looking for it takes a tenth of the time
    exit_when_input_closes()
    try:
        exact_plan(world, frozenset(parts)).load(lambda share: _say(f"{PROGRESS}{share}"))
    except Exception as error:
        if is_fault_of_code(error):
            _say(FAULT + cause_of(error))
    os._exit(0)  # tidying up after numba would take another second
