import numpy as np
import pytest

from braitenberg.nodes.runtime.rng import gaussian, threefry


def test_the_generator_gives_the_published_threefry_answers():
    assert threefry(0, 0, 0, 0) == (0x6B200159, 0x99BA4EFE)
    assert threefry(*[0xFFFFFFFF] * 4) == (0x1CB996FC, 0xBB002BE7)


def test_noise_is_standard_normal():
    values = np.array([gaussian(5, 0, 9, 0, tick) for tick in range(4000)])
    assert (values.mean(), values.std()) == pytest.approx((0, 1), abs=0.05)
