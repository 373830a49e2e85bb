"""The shape of the code, where import-linter cannot hold it."""

import ast
from pathlib import Path

import networkx as nx
import pytest

import dev

TREES = {
    path.relative_to(dev.ROOT): ast.parse(path.read_bytes())
    for folder in dev.PACKAGES
    for path in sorted((dev.ROOT / folder).rglob("*.py"))
}
STATE = Path("app/state")
STATE_NAMES = {"state", "documents", "tab", "current", "playback", "document", "selection", "lanes"}


def nodes_in(folder, kind, trees=TREES):
    return [
        (path, node)
        for path, tree in trees.items()
        if path.is_relative_to(folder)
        for node in ast.walk(tree)
        if isinstance(node, kind)
    ]


def signals_emitted_for_others(trees=TREES):
    """Only `self.signal.emit` is one's own."""
    return [
        f"{path}:{node.lineno}"
        for path, node in nodes_in("app", ast.Attribute, trees)
        if node.attr == "emit"
        for signal in ast.walk(node.value)
        if isinstance(signal, ast.Attribute) and ast.unparse(signal.value) != "self"
    ]


def state_assigned_from_outside(trees=TREES):
    """Assignments to a field of the state. `on_change` is a document's slot for its listener."""
    found = []
    for path, node in nodes_in("app", ast.Attribute | ast.Subscript, trees):
        owner = ast.unparse(node.value)
        if isinstance(node.ctx, ast.Load) or getattr(node, "attr", "") == "on_change":
            continue
        is_own = owner == "self" or (isinstance(node, ast.Subscript) and owner.count(".") < 2)
        names = {name.lstrip("_") for name in owner.split(".")}
        if not is_own and (names & STATE_NAMES or path.is_relative_to(STATE)):
            found.append(f"{path}:{node.lineno}")
    return found


def test_every_module_and_class_has_a_docstring():
    lacking = [
        f"{path} {getattr(node, 'name', '')}"
        for path, node in nodes_in(".", ast.Module | ast.ClassDef)
        if not ast.get_docstring(node)
    ]
    assert lacking == []


@pytest.mark.parametrize("folder", [*dev.PACKAGES, "tests", "docs"])
def test_a_top_level_folder_has_at_most_eight_loose_files(folder):
    files = [path for path in (dev.ROOT / folder).iterdir() if path.is_file()]
    assert len([path for path in files if not path.name.startswith(".")]) <= 8


def test_no_folders_import_each_other_in_a_circle():
    """A folder's own files count as one, apart from its subfolders."""
    folders = nx.DiGraph()
    for path, node in nodes_in(".", ast.ImportFrom):
        package, *names = node.module.split(".")
        for alias in node.names if package == "braitenberg" else ():
            target = Path(*names, alias.name)
            while target / "__init__.py" not in TREES:
                target = target.parent
            if target != path.parent:
                folders.add_edge(path.parent, target)
    assert len(folders) > 40
    assert [group for group in nx.strongly_connected_components(folders) if len(group) > 1] == []


def test_the_state_imports_no_widgets():
    modules = {node.module for _, node in nodes_in(STATE, ast.ImportFrom)}
    assert "PySide6.QtCore" in modules
    assert "PySide6.QtWidgets" not in modules


def test_an_object_emits_only_its_own_signals():
    assert signals_emitted_for_others() == []
    offender = {Path("app/panel.py"): ast.parse("self._state.playback.changed.emit()")}
    assert signals_emitted_for_others(offender)


def test_only_the_state_assigns_its_own_fields():
    assert state_assigned_from_outside() == []
    for line in ("self._state.tab.lineage = None", "playback.breakpoints.levels[name] = 1"):
        assert state_assigned_from_outside({Path("app/panel.py"): ast.parse(line)})
