"""The notebooks in the manual run from top to bottom."""

import nbformat
import pytest
from nbclient import NotebookClient

import dev


@pytest.mark.parametrize("path", sorted(dev.ROOT.glob("docs/notebooks/*")), ids=lambda p: p.stem)
def test_it_runs_and_draws_without_a_warning(path, compiled):
    notebook = nbformat.read(path, 4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    NotebookClient(notebook, timeout=200).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert {"image/png", "image/svg+xml"} <= {kind for o in outputs for kind in o.get("data", ())}
    assert not [output for output in outputs if "Warning" in output.get("text", "")]
