"""Getting a world's compiled engine: at once for a command, or in the background for the window.

Run as a module, this fills the cache for the worlds that are named.
"""

import atexit
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache

from braitenberg.nodes.program import idle_program
from braitenberg.sim import engine
from braitenberg.sim.scene import Scene
from braitenberg.sim.worlds import WORLDS, create_world


def is_compiled(world: str) -> bool:
    return engine.is_compiled(WORLDS[world].entry)


def compile_now(world: str, announce: Callable[[], None] = lambda: None) -> None:
    """`announce` is called first if this will take a while."""
    kind = WORLDS[world]

    def exercise() -> None:
        game = create_world(Scene(world=world))
        game.reset(0, [idle_program(kind.body)])
        game.step(1)

    if not engine.is_compiled(kind.entry) and not engine.is_cached(kind.entry):
        announce()
    engine.compile_entry(kind.entry, exercise)


@cache
def compile_in_background(world: str) -> threading.Thread:
    """Another process does the compiling, which in a thread would make the window stutter."""

    def work() -> None:
        if not engine.is_cached(WORLDS[world].entry):
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-m", __name__, world]
            process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            atexit.register(process.kill)
            if process.wait() < 0:
                return
        compile_now(world)

    thread = threading.Thread(target=work, name="compiler", daemon=True)
    thread.start()
    return thread


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(3)
    for name in sys.argv[1:]:
        compile_now(name)
