"""The files that must agree with each other."""

import re
import tomllib
from pathlib import Path

from cli.settings import NAMES

ROOT = Path(__file__).parent.parent


def read(path):
    return (ROOT / path).read_text("utf-8")


def test_requirements_txt_is_what_the_bot_its_extras_and_its_tests_need():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    extras = project["optional-dependencies"]
    declared = {*project["dependencies"], *extras["demo"], *extras["postgres"], *extras["test"][1:]}
    assert set(re.findall(r"(?m)^\w.*", read("requirements.txt"))) == declared


def test_every_setting_is_documented():
    for page in ".env.example", "docs/hosting.md":
        assert [name for name in NAMES if name not in read(page)] == []


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", ROOT / "data/README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!http)([^)#]+)", read(page))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
