"""A stand-in for a Pybricks hub, under MicroPython. It runs the program that it is given.

Its input is JSON: how many milliseconds a round takes at least, and each round's readings by port.
It prints the two motors' speeds in each round.
"""

import json
import math
import random
import sys

slowest, rounds = json.load(sys.stdin)
now = {"round": 0, "ms": 0}


def reading(port):
    return rounds[now["round"]][port]


def module(name, **members):
    sys.modules[name] = type(name, (), {key: staticmethod(v) for key, v in members.items()})


def sensor(*methods):
    def plug_in(self, port):
        self.port = port

    return type(
        "Sensor", (), dict({m: lambda self: reading(self.port) for m in methods}, __init__=plug_in)
    )


class Motor:
    def __init__(self, port, direction):
        self.port = port

    def run(self, speed):
        print(speed, end=" " if self.port == "A" else "\n")

    def speed(self):
        return reading(self.port)


class Hub:
    def __init__(self):
        self.imu = sensor("heading")("imu")


class StopWatch:
    def time(self):
        return now["ms"]


def wait(ms):
    now["round"], now["ms"] = now["round"] + 1, now["ms"] + max(ms, slowest)
    if now["round"] == len(rounds):
        sys.exit()


module("pybricks")
module("pybricks.hubs", PrimeHub=Hub)
module(
    "pybricks.parameters",
    Port=type("Port", (), {name: name for name in "ABCDEF"}),
    Direction=type("Direction", (), {"CLOCKWISE": 1, "COUNTERCLOCKWISE": -1}),
)
module(
    "pybricks.pupdevices",
    Motor=Motor,
    UltrasonicSensor=sensor("distance"),
    ColorSensor=sensor("reflection", "ambient"),
    ForceSensor=sensor("touched"),
)
module("pybricks.tools", StopWatch=StopWatch, wait=wait)
sys.modules["umath"], sys.modules["urandom"] = math, random
with open(sys.argv[1]) as program:  # noqa: PTH123 - MicroPython has no pathlib
    exec(program.read(), {})
