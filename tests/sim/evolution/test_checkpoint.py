"""A checkpoint resumes its run exactly, or is refused by name."""

import json
from dataclasses import replace

import pytest

from braitenberg.sim.evolution.checkpoint import load_checkpoint, save_checkpoint
from braitenberg.sim.evolution.run import play_generations, start_evolution
from braitenberg.vehicles import InputError
from tests.sim.evolution.short_runs import evolved, settings_for

pytestmark = pytest.mark.usefixtures("compiled")


def history_and_hall(run):
    return run.history, run.hall


@pytest.mark.parametrize("method", ["tune", "breed"])
def test_a_run_saved_after_each_generation_is_the_unbroken_one(method, tmp_path):
    settings, path = settings_for(method=method), tmp_path / "run.checkpoint.json"
    run = start_evolution(settings, 4)
    while not run.is_over:
        save_checkpoint(next(play_generations(run, workers=1)), path)
        run = load_checkpoint(path)
    assert history_and_hall(run) == history_and_hall(evolved(settings, 4, workers=2))
    assert history_and_hall(run) != history_and_hall(evolved(replace(settings, seed=1), 4))


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda data: data.update(version=3), "later release"),
        (lambda data: data.update(hall=[]), 'key "hall"'),
        (lambda data: data["search"]["mean"].pop(), 'key "search".*damaged'),
        (lambda data: data["search"].update(spread=-1), 'key "search": spread'),
        (lambda data: data["history"][0].update(best="high"), 'key "history": best'),
        (lambda data: data["hall"][0]["vehicle"]["nodes"].pop(), 'key "hall": wire'),
        (lambda data: data["search"].update(spread=1e40), 'key "search".*out of range'),
        (lambda data: data["hall"][0].update(mean=1e300), 'key "hall".*out of range'),
        (lambda data: data["hall"][0].update(games=10**100), 'key "hall".*out of range'),
        (lambda data: data.pop("seed"), '"seed" is missing'),
    ],
)
def test_a_damaged_checkpoint_is_refused_by_name(damage, complaint, tmp_path):
    path = tmp_path / "run.checkpoint.json"
    save_checkpoint(evolved(settings_for(), 0), path)
    damage(data := json.loads(path.read_text()))
    path.write_text(json.dumps(data))
    with pytest.raises(InputError, match=complaint):
        load_checkpoint(path)
