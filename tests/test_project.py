"""The files that must agree with each other."""

import re
import tomllib
from pathlib import Path

from cli.settings import NAMES

ROOT = Path(__file__).parent.parent


def read(path):
    return (ROOT / path).read_text("utf-8")


def test_the_requirements_files_are_what_a_host_and_a_developer_need():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    extras = project["optional-dependencies"]
    lean = {*project["dependencies"], *extras["postgres"]}
    assert set(re.findall(r"(?m)^\w.*", read("requirements-lean.txt"))) == lean
    everything = {*lean, *extras["demo"], *extras["test"][1:]}
    assert set(re.findall(r"(?m)^\w.*", read("requirements.txt"))) == everything


def test_an_image_gets_every_package_but_no_settings_or_data():
    first, *rules = re.findall(r"(?m)^[^#\n].*", read(".dockerignore"))
    allowed = [path for rule in rules if rule[0] == "!" for path in ROOT.glob(rule[1:])]
    setuptools = tomllib.loads(read("pyproject.toml"))["tool"]["setuptools"]
    patterns = setuptools["packages"]["find"]["include"]
    packages = [file.parent for name in patterns for file in ROOT.glob(f"{name}/__init__.py")]
    others = [ROOT / name for name in ("README.md", "pyproject.toml", "bot.py")]
    assert first == "*"
    assert {path for path in allowed if path.is_file() or any(path.glob("*.py"))} == {
        *packages,
        *others,
    }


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
