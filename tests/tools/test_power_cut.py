"""A short run of `tools.faults.power_cut`, and proof that it misses any one flush."""

import os
import re
from pathlib import Path

import pytest

import storage
from tools.faults.power_cut import cut_power

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it models a POSIX file system")

FLUSHES = [
    f"{path.name}:{number}"
    for path in sorted(Path(storage.__file__).parent.rglob("*.py"))
    if path.name not in ("backup.py", "staging.py")  # which play never reaches
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    if re.match(r" +(files\.flush_directory\(|flush\(descriptor)", line)
]


def test_every_cut_leaves_every_acknowledged_step_whole():
    report = cut_power(200, seed=1)
    assert report.faults == []
    assert report.cuts == 200
    assert report.disk_errors > 0
    assert len(report.actions) > 15


@pytest.mark.parametrize("line", FLUSHES)
def test_without_any_one_flush_a_cut_loses_something(line):
    assert cut_power(5000, seed=1, ignored_flush=line).faults
