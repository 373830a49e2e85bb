"""The sheet of keys and gestures."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from braitenberg.app import theme
from braitenberg.app.commands.command import Command
from braitenberg.app.commands.command_table import MENUS, commands_in
from braitenberg.app.commands.mouse_gestures import GESTURES


def native_keys(keys: QKeySequence) -> str:
    """A shortcut as this system writes it."""
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def keys_text(command: Command) -> str:
    return "   ".join(native_keys(QKeySequence(key)) for key in command.keys)


class ShortcutSheet(QDialog):
    """The window that lists every gesture and key."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys and gestures")
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setAccessibleName("Keys and gestures")
        sections = {"Mouse": list(GESTURES.items())}
        for menu in MENUS:
            rows = [(each.plain_title, keys_text(each)) for each in commands_in(menu) if each.keys]
            sections[menu.name.replace("&", "")] = rows
        for title, rows in sections.items():
            section = QTreeWidgetItem(self.tree, [title])
            section.setFont(0, theme.font(15, bold=True))
            section.setSizeHint(0, QSize(0, 34))
            for row in rows:
                QTreeWidgetItem(section, list(row)).setSizeHint(0, QSize(0, 22))
        self.tree.expandAll()
        self.tree.setColumnWidth(0, 270)
        QVBoxLayout(self).addWidget(self.tree)
        self.resize(780, min(760, parent.height()))
