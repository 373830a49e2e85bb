"""`braitenberg compile`: fill the cache with an engine for every world."""

from braitenberg.app.cli.terminal.output import printable, tell
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.sim.compiling.jobs import request_engine
from braitenberg.sim.compiling.plans import all_parts, has_cached_engine
from braitenberg.sim.engine.cache import cache_root
from braitenberg.sim.worlds.registry import WORLDS


def compile_worlds() -> bool:
    """Compile each world with all its parts, and return whether every engine has been kept."""
    kept = True
    for name, world in WORLDS.items():
        with progress_bar():
            job = request_engine(name, all_parts(name))
            job.wait()
        if has_cached_engine(name, job.parts):
            print(f"{printable(world.title)} is ready.", flush=True)
            continue
        kept = False
        if not job.fault:
            tell(f"The engine of {printable(world.title)} could not be kept in {cache_root()}.")
    return kept
