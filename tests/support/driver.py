"""A user at the window: real mouse and key events, aimed at what is on the screen."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QToolTip

from braitenberg.app.panels.canvas.drawing.geometry import port_point
from braitenberg.app.state.documents.open_vehicle import OpenVehicle
from braitenberg.app.widgets.parameter_form import ParameterForm
from braitenberg.sim.worlds.registry import usual_scene
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.document import Document

LEFT, RIGHT, MIDDLE = Qt.LeftButton, Qt.RightButton, Qt.MiddleButton
PLAIN, SHIFT, CTRL, ALT = Qt.NoModifier, Qt.ShiftModifier, Qt.ControlModifier, Qt.AltModifier


class Driver:
    """Points are global, so that a drag can cross from one panel to another."""

    def __init__(self, window):
        self.window, self.state, self.canvas = window, window.state, window.panels.canvas

    @property
    def vehicle(self):
        return self.state.vehicle

    def node(self, id_):
        return self.vehicle.node_by_id[id_]

    def wiring(self):
        return sorted(f"{wire.source} {wire.target}" for wire in self.vehicle.wires)

    def load(self, design, scene=None):
        design = load_vehicle(design) if isinstance(design, str) else design
        self.state.documents.show(OpenVehicle(Document(design), scene or usual_scene(design.body)))
        self.canvas.setFocus()
        self.settle()

    def play(self, ticks):
        self.state.playback.run.advance(ticks)
        self.state.playback.refresh()
        self.settle()

    def settle(self):
        QApplication.processEvents()
        QApplication.processEvents()

    # Places

    def at(self, x, y=None):
        point = x if y is None else QPointF(x, y)
        return self.canvas.viewport().mapToGlobal(self.canvas.mapFromScene(point))

    def card(self, id_):
        return self.at(*self.node(id_).position)

    def port(self, end, side="output"):
        id_, _, port = end.partition(":")
        return self.at(port_point(self.node(id_), side, port))

    def on_wire(self, id_, share=0.3):
        return self.at(self.canvas.schematic.wires[id_].route.pointAtPercent(share))

    def tag(self, id_):
        return self.at(self.canvas.schematic.tags[id_].pos())

    def handle(self, parameter):
        return self.at(dict(self.canvas.schematic.handles.grips)[parameter])

    def part(self, type_):
        parts = self.window.panels.palette.parts
        return self.row(parts, next(row for row, tile in parts.tiles.items() if tile.key == type_))

    def tile(self, title):
        things = self.window.panels.things
        return self.row(things, next(r for r, tile in things.tiles.items() if tile.title == title))

    def in_world(self, x, y):
        view = self.window.panels.viewport
        return view.mapToGlobal(view.to_pixels().map(QPointF(x, -y)).toPoint())

    def row(self, view, row):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        return view.viewport().mapToGlobal(view.visualRect(index).center())

    def middle(self, widget):
        return widget.mapToGlobal(widget.rect().center())

    def editor(self, name):
        panels = self.window.panels
        area = panels.settings if self.state.edits_scene else panels.inspector
        form = next(f for f in area.page.findChildren(ParameterForm) if name in f.editors)
        if form.editors[name].isHidden() and form.more.text() == "More settings":
            area.ensureWidgetVisible(form.more)
            self.click(form.more)
        area.ensureWidgetVisible(form.editors[name])
        return form.editors[name]

    # Events

    def _target(self, point):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        return top.windowHandle(), top.mapFromGlobal(point)

    def move(self, point, held=PLAIN):
        handle, local = self._target(point)
        if not QApplication.mouseButtons():  # Qt drops a move to where the pointer already is
            QTest.mouseEvent(QTest.MouseMove, handle, Qt.NoButton, held, local + QPoint(1, 0))
        QTest.mouseEvent(QTest.MouseMove, handle, Qt.NoButton, held, local)
        self.settle()

    def press(self, point, button=LEFT, held=PLAIN):
        self.move(point, held)
        handle, local = self._target(point)
        QTest.mousePress(handle, button, held, local)
        self.settle()

    def release(self, point, button=LEFT, held=PLAIN):
        handle, local = self._target(point)
        QTest.mouseRelease(handle, button, held, local)
        self.settle()

    def click(self, point, button=LEFT, held=PLAIN):
        point = point if isinstance(point, QPoint) else self.middle(point)
        self.press(point, button, held)
        self.release(point, button, held)

    def double_click(self, point):
        self.move(point)
        handle, local = self._target(point)
        QTest.mouseDClick(handle, LEFT, PLAIN, local)
        self.settle()

    def drag(self, start, stop, button=LEFT, held=PLAIN):
        self.press(start, button, held)
        for step in (1, 2, 3):
            self.move(start + (stop - start) * (step / 3), held)
        self.release(stop, button, held)

    def draw(self, *points):
        self.press(points[0])
        for point in points[1:]:
            self.move(point)
        self.release(points[-1])

    def wheel(self, widget, point, notches, held=PLAIN):
        local, turn = QPointF(widget.mapFromGlobal(point)), QPoint(0, 120 * notches)
        event = QWheelEvent(
            local, point, QPoint(), turn, Qt.NoButton, held, Qt.NoScrollPhase, False
        )
        QApplication.sendEvent(widget, event)
        self.settle()

    def keys(self, *chords):
        for chord in chords:
            key = QKeySequence(chord)[0]
            QTest.keyClick(self._focus(), key.key(), key.keyboardModifiers())
            self.settle()

    def type(self, text):
        for letter in text:
            QTest.keyClicks(self._focus(), letter)
        self.settle()

    def _focus(self):
        popup = QApplication.activePopupWidget()
        return (
            (popup and (popup.focusWidget() or popup)) or QApplication.focusWidget() or self.window
        )

    def fill(self, field, text, enter=True):
        self.click(field)
        self.keys("Ctrl+A")
        self.type(text)
        if enter:
            self.keys("Return")

    def click_and_type(self, field, text):
        self.click(field)
        self.type(text)
        self.keys("Return")

    def button(self, name):
        self.click({**self.window.toolbar.buttons, **self.window.transport.buttons}[name])

    def workspace(self, name):
        self.click(self.window.toolbar.switcher.buttons[name])
        self.settle()

    def new(self, row=0):
        self.button("new")
        self.click(self.row(self.window.panels.canvas.search.rows, row))

    def choose(self, menu, text):
        """Open one of the menus that fill themselves, and click an entry."""
        menu = self.window.menus.live[menu]
        menu.popup(self.middle(self.window) - QPoint(0, 400))
        self.pick(menu, text)

    def pick(self, menu, text):
        action = next(action for action in menu.actions() if action.text() == text)
        self.click(menu.mapToGlobal(menu.actionGeometry(action).center()))

    @contextmanager
    def answering(self, *answers):
        """Answer the dialogs that open, in turn, and collect what they said.

        An answer is a button's text, a path for a file dialog, or a function of the dialog.
        """
        waiting, said, answered = list(answers), [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog in answered or dialog.inherits("QProgressDialog"):
                return
            answered.append(dialog)
            said.append(dialog.text() if hasattr(dialog, "text") else dialog.windowTitle())
            reply = waiting.pop(0) if waiting else None
            if callable(reply):
                reply(dialog)
            elif isinstance(reply, str):
                buttons = dialog.findChildren(QAbstractButton)
                self.click(next(b for b in buttons if b.text().replace("&", "") == reply))
            elif reply:
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
                dialog.accept()
            else:
                dialog.reject()

        timer = QTimer(interval=10)
        timer.timeout.connect(answer)
        timer.start()
        try:
            yield said
        finally:
            timer.stop()
        assert len(said) == len(answers), said
        self.window.activateWindow()
        self.settle()

    def colour_at(self, point):
        return self.window.grab().toImage().pixelColor(self.window.mapFromGlobal(point))

    def tooltip_at(self, widget, point):
        QApplication.sendEvent(
            widget, QHelpEvent(QEvent.ToolTip, widget.mapFromGlobal(point), point)
        )
        text = QToolTip.text()
        QToolTip.hideText()
        return text

    def status(self):
        return self.window.status.message.text()
