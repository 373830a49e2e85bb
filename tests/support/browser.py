"""A real Chromium for the web pages, and a reader who uses one as a person would."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from braitenberg.vehicles import load_vehicle

FLAGS = [
    f"--{flag}"
    for flag in (
        "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
        "disable-component-update", "disable-sync",
    )
]  # fmt: skip
TOUCH = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
DEVICES = {
    "phone": {"viewport": {"width": 390, "height": 780}, **TOUCH},
    "tablet": {"viewport": {"width": 810, "height": 1080}, **TOUCH},
    "desktop": {"viewport": {"width": 1366, "height": 768}},
}


@contextmanager
def chromium():
    if not (program := shutil.which("chromium")):
        pytest.skip("there is no `chromium` on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


class Reader:
    """One tab, which notes every error and request. Its games start paused, unless `moving`."""

    def __init__(self, browser, device="desktop", moving=False, scheme="dark"):
        motion = "no-preference" if moving else "reduce"
        self.context = browser.new_context(
            **DEVICES[device], reduced_motion=motion, color_scheme=scheme
        )
        self.page, self.touches = self.context.new_page(), device != "desktop"
        self.page.set_default_timeout(30_000)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def open(self, content, name="page.html"):
        Path(name).write_bytes(content)
        self.page.goto(Path(name).resolve().as_uri())
        assert self.errors == []
        return self

    def call(self, function, **options):
        return self.page.evaluate(f"options => window.braitenberg.{function}(options)", options)

    def vehicle(self):
        Path("shown.vehicle.json").write_text(self.call("vehicle"), encoding="utf-8")
        return load_vehicle("shown.vehicle.json")

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        button.tap() if self.touches else button.click()

    def fill(self, label, value):
        field = self.page.get_by_label(label, exact=True)
        field.fill(str(value))
        field.press("Enter")

    def download(self, name):
        with self.page.expect_download() as waiting:
            self.press(name)
        waiting.value.save_as(waiting.value.suggested_filename)
        return Path(waiting.value.suggested_filename)

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def card(self, id_):
        return self.middle(f'[data-id="{id_}"] .face')

    def output(self, id_):
        return self.middle(f'[data-id="{id_}"] .output')

    def wire(self, id_, share=0.3):
        script = """(line, share) => {
            const point = line.getPointAtLength(line.getTotalLength() * share);
            const { x, y } = point.matrixTransform(line.getScreenCTM());
            return [x, y];
        }"""
        return self.page.locator(f'[data-id="{id_}"] polyline').evaluate(script, share)

    def in_world(self, x, y, width, height):
        box, (left, top) = self.page.locator(".arena").bounding_box(), self.middle(".arena")
        scale = min(box["width"] / width, box["height"] / height)
        return left + x * scale, top - y * scale

    def tap(self, point):
        self.page.touchscreen.tap(*point) if self.touches else self.page.mouse.click(*point)

    def drag(self, start, stop):
        """With a finger, if the device has a touch screen."""
        path = [[a + (b - a) * n / 4 for a, b in zip(start, stop, strict=True)] for n in range(5)]
        if not self.touches:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*stop, steps=4)
            self.page.mouse.up()
            return
        device = self.context.new_cdp_session(self.page)
        for step, (x, y) in enumerate(path):
            kind = "touchMove" if step else "touchStart"
            device.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        device.detach()

    def check(self):
        """Press Check, and return whether it passes, and the words for each goal."""
        self.press("Check")
        verdict = self.page.locator('.verdict:not([data-state=""])')
        passed = verdict.get_attribute("data-state") == "met"
        return passed, self.page.locator(".goals small").all_inner_texts()
