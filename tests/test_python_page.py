"""`docs/python.md` is true."""

import doctest
import re
from importlib import import_module
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs/python.md"


def test_its_examples_give_what_it_shows():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 20) == (0, True)


def test_every_name_that_it_lists_is_there():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \| (.*?) \|", PAGE.read_text("utf-8"))
    listed = [(module, name) for module, names in rows for name in re.findall(r"\w+", names)]
    assert len(listed) > 30
    assert [each for each in listed if not hasattr(import_module(each[0]), each[1])] == []
