"""What is said to the user in the status bar."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from braitenberg.app.theme.safe_text import sentence
from braitenberg.nodes.declare.problems import InputError


class Messages(QObject):
    """The hints, notices and refusals that the status bar shows."""

    hinted = Signal(str)
    noted = Signal(str)
    refused = Signal(str)

    def hint(self, text: str) -> None:
        """Say what the pointer can do where it is."""
        self.hinted.emit(text)

    def note(self, text: str) -> None:
        """Say what has been done."""
        self.noted.emit(text)

    def refuse(self, text: str) -> None:
        """Say why something was not done."""
        self.refused.emit(text)

    def refusing_errors(self, change: Callable[[], object]) -> bool:
        """Make a change, and return whether it worked. An `InputError` becomes a refusal."""
        try:
            change()
        except InputError as error:
            self.refuse(sentence(str(error)))
            return False
        return True
