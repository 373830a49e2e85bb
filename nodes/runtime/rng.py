"""Random numbers as a pure function of a seed, a stream and a counter.

The generator is Threefry-2x32 (Salmon, Moraes, Dror and Shaw, 2011). Its 32-bit words fit in
int64, so Python's integers and the compiled engine's give the same bits.
"""

import math
from random import Random

from braitenberg.nodes.runtime.kernel import rare_kernel
from braitenberg.nodes.runtime.maths import cos, log

MAX_SEED = 2**53 - 1
WORD = 0xFFFFFFFF
WORD_VALUES = 4294967296.0
KEY_PARITY = 0x1BD11BDA
ROTATIONS = (13, 15, 26, 6, 17, 29, 16, 24)
FIRST_NOISE_STREAM = 1 << 16
"""Streams from here up belong to sensors, one for each vehicle slot. Worlds use those below."""


@rare_kernel
def threefry(key_a: int, key_b: int, a: int, b: int) -> tuple[int, int]:
    """Two random 32-bit words, from a key of two words and a counter of two."""
    keys = (key_a, key_b, key_a ^ key_b ^ KEY_PARITY)
    a = (a + key_a) & WORD
    b = (b + key_b) & WORD
    for block in range(1, 6):
        for turn in range(4):
            bits = ROTATIONS[4 * ((block - 1) % 2) + turn]
            a = (a + b) & WORD
            b = (((b << bits) & WORD) | (b >> (32 - bits))) ^ a
        a = (a + keys[block % 3]) & WORD
        b = (b + keys[(block + 1) % 3] + block) & WORD
    return a, b


@rare_kernel
def uniform(seed: int, stream: int, counter: int) -> float:
    """A random number from 0 up to 1, always the same for one seed, stream and counter.

    >>> from braitenberg.nodes import uniform
    >>> uniform(7, 0, 1) == uniform(7, 0, 1) != uniform(7, 0, 2)
    True
    """
    high, low = threefry(seed & WORD, seed >> 32, counter & WORD, stream)
    return ((high << 21) | (low >> 11)) / 9007199254740992.0


@rare_kernel
def gaussian(seed: int, slot: int, key: int, ray: int, tick: int) -> float:
    """A standard normal number for one reading of the node whose id hashes to `key`."""
    key_a, key_b = threefry(seed & WORD, seed >> 32, key, FIRST_NOISE_STREAM + slot)
    a, b = threefry(key_a, key_b, tick & WORD, ray)
    return normal_from((a + 1) / WORD_VALUES, b / WORD_VALUES)


@rare_kernel
def normal_from(share: float, turn: float) -> float:
    """A standard normal number from two uniform ones, by Box and Muller. `share` is not 0."""
    return math.sqrt(-2.0 * log(share)) * cos(math.tau * turn)


def draw_normal(rng: Random) -> float:
    """What `rng.gauss()` is for, without the system's maths library."""
    return normal_from(1.0 - rng.random(), rng.random())
