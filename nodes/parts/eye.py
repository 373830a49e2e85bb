"""The eye: a fan of line sensors on one card, summed into named ports."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from braitenberg.nodes.declare.parameters import (
    MAX_RAYS,
    Choice,
    Number,
    Params,
    RayGroups,
    never,
    wrap_degrees,
)
from braitenberg.nodes.declare.part import Port, SensorArea
from braitenberg.nodes.declare.problems import InputError
from braitenberg.nodes.declare.sides import other_side
from braitenberg.nodes.declare.spans import Span, SpanQuery
from braitenberg.nodes.declare.wording import counted, quoted
from braitenberg.nodes.runtime.bus import Bus, emit, param
from braitenberg.nodes.runtime.kernel import Record, kernel
from braitenberg.nodes.runtime.percept import Percept
from braitenberg.nodes.sensing import area
from braitenberg.nodes.sensing.hit_tests import scan_fan
from braitenberg.nodes.sensing.readings import DIRECTIONS, RAYS

AHEAD = 15.0
"""Degrees either side of the heading that the default port `ahead` covers."""


@kernel
def sense_fan(node: Record, bus: Bus, percept: Percept) -> None:
    """Scan the eye's rays, and output at each port the sum of the rays picked for it."""
    scan_fan(node, bus, percept)
    place = DIRECTIONS + 2 * int(param(node, bus, RAYS))
    for port in range(node["end"] - node["outputs"]):
        total = 0.0
        for _ in range(int(param(node, bus, place))):
            # `max` shows the compiler that no index counts from the end.
            first = node["rays"] + max(0, int(param(node, bus, place + 1)))
            for ray in range(int(param(node, bus, place + 2))):
                total += bus.readings[first + ray]
            place += 2
        emit(node, bus, port, total)
        place += 1


def ray_offsets(params: Params) -> list[float]:
    """Each ray's angle from the eye's heading."""
    rays, spread = params["rays"], params["spread"]
    if spread == 360:
        return [wrap_degrees(ray * 360 / rays) for ray in range(rays)]
    if rays == 1:
        return [0.0]
    return [spread * (2 * ray - (rays - 1)) / (2 * (rays - 1)) for ray in range(rays)]


def ray_groups(params: Params) -> Mapping[str, tuple[int, ...]]:
    """Each port's name, with the numbers of the rays that it sums."""
    if params["outputs"] is not None:
        return dict(params["outputs"])
    offsets = list(enumerate(round(offset, 9) for offset in ray_offsets(params)))
    return {
        "left": tuple(ray for ray, offset in offsets if AHEAD < offset < 180),
        "ahead": tuple(ray for ray, offset in offsets if abs(offset) <= AHEAD),
        "right": tuple(ray for ray, offset in offsets if -180 < offset < -AHEAD),
    }


def fan_field(params: Params) -> SensorArea:
    heading = params["heading"]
    rays = tuple(heading + offset for offset in ray_offsets(params))
    return SensorArea(
        params["x"],
        params["y"],
        heading,
        params["range"],
        params["spread"],
        rays,
        stops=params["reads"] == "hit",
    )


def consecutive_runs(rays: Sequence[int]) -> list[list[int]]:
    """The same rays in the same order, as the first and the length of each unbroken run."""
    found: list[list[int]] = []
    for ray in rays:
        if found and sum(found[-1]) == ray:
            found[-1][1] += 1
        else:
            found.append([ray, 1])
    return found


def pack_eye(params: Params) -> list[float]:
    """An eye's parameters packed as an area sensor's, followed by its ports.

    After the rays' directions come, for each port, its count of runs of rays and then those.
    """
    packed = area.pack_area(params, fan_field(params), along=params["reads"] == "hit")
    for port in map(consecutive_runs, ray_groups(params).values()):
        packed += [len(port), *chain.from_iterable(port)]
    return packed


def check_ray_numbers(params: Params) -> None:
    """Raise `InputError` if a port lists a ray that the eye does not have."""
    for name, rays in (params["outputs"] or {}).items():
        if rays and max(rays) >= params["rays"]:
            raise InputError(
                f'"outputs" gives port {quoted(name)} ray {max(rays)}, but the eye\'s rays are '
                f'numbered 0 to {params["rays"] - 1}; remove that ray or raise "rays"'
            )


def keep_ports_aimed(old: Params, new: Params) -> Params:
    """The new parameters, with each port covering the same directions if the ray count changed."""
    if old["rays"] == new["rays"] or not new["outputs"] or new["outputs"] != old["outputs"]:
        return new
    gaps = np.abs((np.subtract.outer(ray_offsets(new), ray_offsets(old)) + 180) % 360 - 180)
    gaps = gaps.round(6) + 1e-9 * np.abs(ray_offsets(old))  # ties go the same way on both sides
    outputs = {}
    for name, rays in old["outputs"].items():
        covered = [
            ray for ray, was in enumerate(gaps.argmin(axis=1)) for _ in range(rays.count(was))
        ]
        outputs[name] = tuple(covered or sorted({int(gaps[:, was].argmin()) for was in rays}))
    return {**new, "outputs": outputs}


def mirrored_rays(params: Params, rays: Sequence[int]) -> tuple[int, ...]:
    """The numbers that these rays have on the eye's mirror image."""
    count = params["rays"]
    return tuple(
        sorted(-ray % count if params["spread"] == 360 else count - 1 - ray for ray in rays)
    )


def mirror_eye(params: Params) -> Params:
    outputs = params["outputs"] and {
        other_side(name): mirrored_rays(params, rays)
        for name, rays in reversed(params["outputs"].items())
    }
    return {**area.mirror_area(params), "outputs": outputs}


def mirror_eye_port(own: Params, twin: Params, port: str) -> str | None:
    """The twin's port that sums the mirror images of this port's rays, if it has one."""
    wanted = mirrored_rays(own, ray_groups(own)[port])
    alike = [name for name, rays in ray_groups(twin).items() if tuple(sorted(rays)) == wanted]
    return other_side(port) if other_side(port) in alike else next(iter(alike), None)


def port_span(params: Params, query: SpanQuery) -> Span:
    return area.reading_span(params, query).times(len(ray_groups(params)[query.port]))


EYE = area.area_sensor(
    type="sensor.eye",
    title="Eye",
    help="A fan of line sensors. Each port carries the sum of the rays picked for it.",
    brief="a fan of rays",
    icon="mdi6.eye",
    rank=50,
    parameters=(
        RayGroups(
            name="outputs",
            title="Ports",
            help="Each port's name, with the rays it sums. A ray may be listed twice.",
            null_means="the ports left, ahead and right",
        ),
        Number(
            name="rays",
            title="Rays",
            help="How many rays it has.",
            default=8,
            low=1,
            high=MAX_RAYS,
            whole=True,
            usual=(1, 64),
            evolves=never,
        ),
        area.RANGE,
        # Below 360 the rays are numbered in another way, so every port would look elsewhere.
        replace(area.spread_parameter(360.0), evolves=lambda params: params["spread"] < 360),
        area.HEADING,
        *area.MOUNT,
        *area.READING,
        Choice(
            name="reads",
            advanced=True,
            title="Reads",
            help="Which distance each ray measures.",
            default="nearest",
            options={
                "nearest": "to the nearest point of an object that it touches",
                "hit": "along the ray, as a range finder does; it then sees walls too",
            },
        ),
    ),
    outputs=lambda params: tuple(map(Port, ray_groups(params))),
    step=sense_fan,
    field=fan_field,
    pack=pack_eye,
    check=check_ray_numbers,
    adapt=keep_ports_aimed,
    span=port_span,
    mirror=mirror_eye,
    mirror_port=mirror_eye_port,
    caption=lambda params: area.area_caption(counted(params["rays"], "ray"), params),
)
