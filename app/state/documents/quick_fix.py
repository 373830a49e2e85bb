"""Mending a problem at one click."""

from braitenberg.app.state.documents.open_documents import OpenDocuments
from braitenberg.app.state.documents.selection import Selection
from braitenberg.nodes.declare.problems import Problem
from braitenberg.vehicles.edits.quick_fixes import quick_fix
from braitenberg.vehicles.edits.within_circuit import WithinCircuit


def fix_problem(documents: OpenDocuments, selection: Selection, problem: Problem) -> None:
    """Make the edit that a problem offers, and select whatever that adds."""
    document = documents.current.document
    before = document.vehicle
    if documents.apply(WithinCircuit(None, quick_fix(before, problem))):
        selection.select(document.vehicle.node_by_id.keys() - before.ids, reveal=True)
