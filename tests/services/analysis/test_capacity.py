import os

import pytest

from services.analysis import analyst


@pytest.mark.parametrize(
    ("cores", "limit", "searches"),
    [(32, 256 * 2**20, 1), (32, 384 * 2**20, 3), (32, "max", 4), (3, "max", 2), (1, 2**40, 1)],
)
def test_searches_fit_both_the_cores_and_the_memory(tmp_path, monkeypatch, cores, limit, searches):
    (tmp_path / "memory.max").write_text(f"{limit}\n")
    monkeypatch.setattr(analyst, "_CONTAINER_LIMITS", [tmp_path / "memory.max", tmp_path / "none"])
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    assert analyst.searches_at_once() == searches
