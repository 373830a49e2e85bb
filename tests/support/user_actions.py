"""Steps of several gestures that tests of the window share."""

import time

from PySide6.QtCore import QPointF


def spoil(user):
    """Leave Coward with an unsaved change."""
    user.click(user.card("thrust"))
    user.keys("Delete")


def finish(user, control):
    while control.running:
        time.sleep(0.02)
        user.settle()
    user.settle()


def check(user):
    user.settle()
    user.click(user.window.panels.challenge.control.button)
    finish(user, user.window.panels.challenge.control)
    return user.window.panels.challenge.verdict.text()


def in_world(user, x, y):
    viewport = user.window.panels.viewport
    return viewport.mapToGlobal(viewport.to_pixels().map(QPointF(x, -y)).toPoint())
