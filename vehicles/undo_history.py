"""An immutable value that is being edited, with the steps that undo and redo its changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

Value = TypeVar("Value")


class Change(Protocol[Value]):
    """Something with a title, that makes a new value from an old one."""

    def title(self, value: Value, /) -> str: ...

    def apply(self, value: Value, /) -> Value: ...


@dataclass(frozen=True)
class UndoStep(Generic[Value]):
    """One entry in the undo history: an edit's title, and the value before and after it."""

    title: str
    before: Value
    after: Value
    series: Hashable = None


class UndoHistory(Generic[Value]):
    """The base of a document: its present value, and its undo history."""

    def __init__(self, value: Value) -> None:
        self._value = value
        self.last_change = ""
        """The name of whatever made the value as it is now."""
        self.on_change: Callable[[], None] = lambda: None
        self._done: list[UndoStep[Value]] = []
        self._undone: list[UndoStep[Value]] = []
        self._trial: UndoStep[Value] | None = None

    @property
    def attempting(self) -> bool:
        """Whether an edit is being tried, and has been neither kept nor discarded."""
        return self._trial is not None

    @property
    def settled(self) -> Value:
        """The value without the edit that is being tried."""
        return self._trial.before if self._trial else self._value

    @property
    def undo_title(self) -> str | None:
        return self._done[-1].title if self._done else None

    @property
    def redo_title(self) -> str | None:
        return self._undone[-1].title if self._undone else None

    def apply(self, edit: Change[Value], series: Hashable = None) -> None:
        """Make one undo step. Successive edits of one `series`, like keystrokes, share a step."""
        self.keep()
        self._record(replace(self._step(edit, self._value), series=series))

    def attempt(self, edit: Change[Value]) -> None:
        """Show an edit in place of the last attempt, as a drag does, until `keep` or `discard`."""
        self._trial = self._step(edit, self.settled)
        self._show(self._trial.after, self._trial.title)

    def keep(self) -> None:
        """Make the edit that is being tried an undo step."""
        if trial := self._trial:
            self._trial = None
            self._record(trial)

    def discard(self) -> None:
        """Take back the edit that is being tried."""
        if trial := self._trial:
            self._trial = None
            self._show(trial.before, trial.title)

    def undo(self) -> None:
        self.keep()
        if self._done:
            self._undone.append(replace(self._done.pop(), series=None))
            self._show(self._undone[-1].before, f"Undo {self._undone[-1].title}")

    def redo(self) -> None:
        self.keep()
        if self._undone:
            self._done.append(self._undone.pop())
            self._show(self._done[-1].after, self._done[-1].title)

    def amend(self, change: Callable[[Value], Value]) -> None:
        """Make a change to the value and to all its history, so that no undo takes it back."""
        self.keep()
        for steps in (self._done, self._undone):
            steps[:] = [replace(s, before=change(s.before), after=change(s.after)) for s in steps]
        self._show(change(self._value), self.last_change)

    def _end_series(self) -> None:
        if self._done:
            self._done[-1] = replace(self._done[-1], series=None)

    @staticmethod
    def _step(edit: Change[Value], before: Value) -> UndoStep[Value]:
        return UndoStep(edit.title(before), before, edit.apply(before))

    def _record(self, step: UndoStep[Value]) -> None:
        if step.after != step.before:
            self._undone.clear()
            if step.series is not None and self._done and self._done[-1].series == step.series:
                step = replace(self._done.pop(), after=step.after)
            if step.after != step.before:
                self._done.append(step)
        self._show(step.after, step.title)

    def _show(self, value: Value, change: str) -> None:
        self._value, self.last_change = value, change
        self.on_change()
