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

from braitenberg.nodes.program.builder import empty_program
from braitenberg.sim.engine import compiler
from braitenberg.sim.engine.cache import is_cached
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.worlds.registry import WORLDS, create_world


def is_compiled(world: str) -> bool:
    return compiler.is_compiled(WORLDS[world].entry)


def compile_now(world: str, announce: Callable[[], None] = lambda: None) -> None:
    """Make a world's compiled engine ready, and wait until it is.

    `announce` is called first if this will take a while.
    """
    kind = WORLDS[world]

    def call_once() -> None:
        game = create_world(Scene(world=world))
        game.reset(0, [empty_program(kind.body)])
        game.step(1)

    if not compiler.is_compiled(kind.entry) and not is_cached(kind.entry):
        announce()
    compiler.compile_entry(kind.entry, call_once)


@cache
def _compiler_process(world: str) -> "subprocess.Popen[bytes]":
    """The process that compiles a world into the cache, started on the first call.

    In a thread, compiling would make the window stutter.
    """
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", __name__, world]
    process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
    atexit.register(process.kill)
    return process


def _fill_cache(world: str) -> bool:
    """Wait until the cache holds a world's engine.

    Returns False if the compiler was killed, as it is when the program ends.
    """
    return is_cached(WORLDS[world].entry) or _compiler_process(world).wait() >= 0


def _in_background(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, name="compiler", daemon=True)
    thread.start()
    return thread


@cache
def compile_in_background(world: str) -> threading.Thread:
    """Start making a world's compiled engine ready, once, and return the thread that does it."""
    return _in_background(lambda: compile_now(world) if _fill_cache(world) else None)


def cache_all_in_background(first: str) -> threading.Thread:
    """Load one world's engine, and then compile the others into the cache.

    They go one after another, so that each is ready by the time that it is wanted.
    """
    loading = compile_in_background(first)

    def work() -> bool:
        loading.join()
        return is_compiled(first) and all(map(_fill_cache, WORLDS))

    return _in_background(work)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(3)
    for name in sys.argv[1:]:
        compile_now(name)
