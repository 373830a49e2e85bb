"""`braitenberg compile`: fill the cache with an engine for every world."""

from braitenberg.app.cli.terminal.output import tell
from braitenberg.app.cli.terminal.progress import progress_bar
from braitenberg.nodes.declare.wording import plain_line
from braitenberg.nodes.parts.registry import built_in_parts
from braitenberg.sim.compiling.jobs import request_engine
from braitenberg.sim.compiling.plans import all_parts, has_cached_engine
from braitenberg.sim.engine.cache import cache_root
from braitenberg.sim.worlds.registry import WORLDS


def compile_worlds() -> bool:
    """Compile each world with all its parts, and return whether every engine has been kept.

    If a plug-in's part cannot be compiled, the built-in ones still are.
    """
    sound = True
    for name, world in WORLDS.items():
        title, every = plain_line(world.title), all_parts(name)
        for parts in dict.fromkeys((every, every & built_in_parts())):
            with progress_bar():
                job = request_engine(name, parts)
                job.wait()
            if has_cached_engine(name, job.parts):
                but = "" if parts == every else " for the built-in parts"
                print(f"{title} is ready{but}.", flush=True)
                break
            sound = False
            if not job.fault:
                tell(f"The engine of {title} could not be kept in {cache_root()}.")
                break
    return sound
