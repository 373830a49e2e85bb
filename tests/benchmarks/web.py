"""The translated engine's speed in Chromium, beside the compiled one's, and a page's frames."""

import os
import time
from dataclasses import replace

import numpy as np

from braitenberg.sim import play
from braitenberg.sim.compiling.jobs import compile_now
from braitenberg.sim.exports.web.pages import vehicle_page
from braitenberg.sim.runs.arguments import scene_for
from braitenberg.vehicles import load_vehicle
from tests.benchmarks.measuring import report, scratch
from tests.support.browser import Reader, chromium

GAMES, SECONDS = 20, 10
PLAYING = """games => {
    const start = performance.now();
    let ticks = 0;
    for (let seed = 0; seed < games; seed++) ticks += braitenberg.play({ seed }).ticks;
    return 1000 * ticks / (performance.now() - start);
}"""
WATCHING = """async seconds => {
    const [times, clock] = [[], () => parseFloat(document.querySelector(".clock").textContent)];
    const first = clock();
    do times.push(await new Promise(requestAnimationFrame));
    while (times.at(-1) - times[0] < 1000 * seconds);
    return [times, clock() - first];
}"""


def crowd(name, count):
    design = load_vehicle(name)
    scene = scene_for(design)
    scene = replace(scene, starts=({**scene.starts[0], "count": count, "scatter": 400.0},))
    return vehicle_page(design, scene.with_rules(tick_limit=100_000))


os.chdir(scratch())
compile_now("asteroids")
hunter = load_vehicle("hunter")
with chromium() as browser:
    reader = Reader(browser).open(page := vehicle_page(hunter, scene_for(hunter)))
    report("Hunter's page", len(page) / 1000, "KB", 400)
    speeds = [reader.page.evaluate(PLAYING, GAMES) for _ in range(5)]
    report("Hunter in Chromium, ticks a second, first round", speeds[0], "", least=200_000)
    report("the same, median of 5", np.median(speeds), "", least=200_000)
    start = time.perf_counter()
    ticks = sum(play(hunter, seed=seed).ticks for seed in range(GAMES))
    report("the same games on the compiled engine", ticks / (time.perf_counter() - start), "")
    for name, content in (
        ("Hunter", page),
        ("100 of the flock", crowd("flock", 100)),
        ("100 fireflies", crowd("fireflies", 100)),
    ):
        reader.context.close()
        reader = Reader(browser, moving=True).open(content)
        reader.page.evaluate(WATCHING, 2)
        times, played = reader.page.evaluate(WATCHING, SECONDS)
        report(f"{name}, frames a second", round(1000 / np.diff(times).mean()), "", least=60)
        report("  of the game's full speed", 100 * played / SECONDS, "%")
