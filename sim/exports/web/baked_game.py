"""A game as a page holds it: the arrays of its state just before tick 0, and its programs."""

from typing import Any, cast

from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.wording import quoted
from braitenberg.nodes.program.program import Program
from braitenberg.nodes.runtime.kernel_code import AnyKernel
from braitenberg.sim.engine.scene import Scene
from braitenberg.sim.engine.world import WATCHED, PortableWorld, Rebirth
from braitenberg.sim.exports.web.engine_script import engine_script
from braitenberg.sim.exports.web.pool import Pool
from braitenberg.sim.runs.workload import engine_if_it_pays, next_stretch
from braitenberg.sim.worlds.registry import WORLDS, create_world

MOST_BREEDING_TICKS, MOST_BREEDING_BYTES = 20_000, 250_000
"""Mutation is no kernel, so a table's births are played here and recorded, up to these limits."""


def is_breeding(scene: Scene) -> bool:
    return bool(WORLDS[scene.world].rules_of(scene).get("population"))


def portable_world(scene: Scene) -> PortableWorld:
    if not hasattr(world := create_world(scene), "page_kernels"):
        raise InputError(
            f"the world {quoted(scene.world)} is from a plug-in, and a web page can play only "
            "Asteroids and the tabletop; share a GIF"
        )
    return cast(PortableWorld, world)


class Baker:
    """The maker of one page's games, which notes what their engine must be able to run."""

    def __init__(self) -> None:
        self.pool = Pool()
        self.parts: set[str] = set()
        self._entries: tuple[AnyKernel, ...] = ()

    @property
    def engine(self) -> str:
        return engine_script(self._entries, frozenset(self.parts))

    def program(self, program: Program) -> int:
        self.parts |= program.parts
        return self.pool.program(program)

    def game(self, scene: Scene, program: Program, seed: int) -> dict[str, Any]:
        """A game that any seed can be given to, unless it has `births`.

        Among its `slots`, those that run the page's own vehicle are `None`.
        """
        world, rules = portable_world(scene), WORLDS[scene.world].rules_of(scene)
        world.set_up(seed if is_breeding(scene) else 0, [program])
        self._entries, own = world.page_kernels, world.program(WATCHED)
        self.parts |= world.parts
        slots = [world.program(slot) for slot in range(len(world.bodies()))]
        numbers = {
            each: None if each is own else self.program(each) for each in dict.fromkeys(slots)
        }
        game = {
            "world": scene.world,
            "state": self.pool.add(self.pool.arrays(world.arrays())),
            "slots": self.pool.add([numbers[each] for each in slots]),
            "facts": self.pool.add(world.page_facts()),
            "limit": rules["tick_limit"],
            "downtime": WORLDS[scene.world].downtime,
            "measured": bool(scene.measure),
        }
        return game | {"births": self._births(world, scene, seed)} if is_breeding(scene) else game

    def _births(self, world: PortableWorld, scene: Scene, seed: int) -> dict[str, Any]:
        """Play on, and list each cart that is put in the place of a lost one."""
        listed: list[list[Any]] = []
        most = self.pool.size + MOST_BREEDING_BYTES

        def note(birth: Rebirth) -> None:
            program = birth.program and self.program(birth.program)
            listed.append([*birth.pose, birth.generation, program])
            self.pool.size += len(str(listed[-1]))

        limit = min(WORLDS[scene.world].rules_of(scene)["tick_limit"], MOST_BREEDING_TICKS)
        if job := engine_if_it_pays(scene, [world.program(WATCHED)], limit):
            job.wait_unless_compiling()
        world.on_rebirth = note
        # It stops at a round number, so that the page is the same on either engine.
        while world.tick < limit and not world.end and (self.pool.size < most or world.tick % 100):
            world.step(min(limit - world.tick, 100 - world.tick % 100, next_stretch(world, scene)))
        return {"seed": seed, "until": world.tick, "listed": listed}
