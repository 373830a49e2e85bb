"""Inside a circuit, the stub and the name that mark where one of its ports is joined on."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtWidgets import QGraphicsLineItem, QGraphicsSimpleTextItem

from braitenberg.app import theme
from braitenberg.app.panels.canvas.drawing import z_order
from braitenberg.app.theme.safe_text import elided
from braitenberg.vehicles.model.circuit_view import Lead

LENGTH = 22.0


class LeadItem(QGraphicsLineItem):
    """The stub and name that mark one of the open circuit's ports."""

    def __init__(self, lead: Lead, port: QPointF) -> None:
        way = -1 if lead.side == "input" else 1
        super().__init__(QLineF(0, 0, 0, way * LENGTH))
        font = theme.font(theme.SMALL, bold=True)
        self.name = QGraphicsSimpleTextItem(f"↓ {elided(lead.name, font, 90)}", self)
        self.name.setFont(font)
        self.name.setBrush(theme.colour("inverter"))
        box = self.name.boundingRect()
        self.name.setPos(-box.width() / 2, way * (LENGTH + 9) - box.height() / 2)
        self.setPen(theme.pen("inverter", 2.5))
        self.setPos(port)
        self.setZValue(z_order.WIRES)
