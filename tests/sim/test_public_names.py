import inspect
import re
from pathlib import Path

import pytest

from braitenberg import nodes, sim, vehicles

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


@pytest.mark.parametrize("package", [vehicles, sim, nodes], ids=lambda package: package.__name__)
def test_the_docs_list_each_public_name_with_its_arguments(package):
    text = PAGE.read_text(encoding="utf-8")
    table = text.partition(f"| `{package.__name__}` |")[2].partition("\n\n")[0]
    listed = dict(re.findall(r"^\| `(\w+)(.*?)` \|", table, re.MULTILINE))
    assert sorted(listed) == sorted(package.__all__)
    for name, arguments in listed.items():
        if inspect.isfunction(thing := getattr(package, name)):
            assert re.findall(r"\w+", arguments) == list(inspect.signature(thing).parameters)
