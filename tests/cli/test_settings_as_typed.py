"""Settings as panels, Docker and Windows editors deliver them."""

import os
from pathlib import Path

import pytest

from cli.errors import SettingError
from cli.settings import load_settings
from tests.samples import copy_sample

URL = "postgresql://me:hunter2@127.0.0.1/db"

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such folder")


@pytest.fixture(autouse=True)
def _at_home(crazy8, tmp_path, monkeypatch):
    monkeypatch.delenv("CRAZY8_DATA_DIR")
    for name in "HOME", "USERPROFILE", "XDG_DATA_HOME":
        monkeypatch.setenv(name, str(tmp_path / "home"))


def save(text, name=".env"):
    Path(name).write_text(text, "utf-8")


@pytest.fixture(params=["file", "environment"])
def setting(request, monkeypatch):
    if request.param == "environment":
        return monkeypatch.setenv
    return lambda name, typed: save(f"{name}={typed}\n")


@pytest.mark.parametrize("typed", ["~/my c8", "$HOME/my c8", "${HOME}/my c8"])
def test_a_folder_is_expanded_as_a_shell_would(setting, tmp_path, typed):
    setting("CRAZY8_DATA_DIR", typed)
    assert load_settings(None).data_dir == tmp_path / "home/my c8"


@pytest.mark.parametrize("typed", [URL, "$DATABASE_URL", "${DATABASE_URL}"])
def test_an_address_may_be_in_another_variable(setting, monkeypatch, typed):
    monkeypatch.setenv("DATABASE_URL", URL)
    setting("CRAZY8_DATABASE_URL", typed)
    settings = load_settings(None)
    assert (settings.database_url, settings.warnings) == (URL, ())


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("DISCORD_TOKEN", '"hunter2"', "begins with a quote"),
        ("DISCORD_TOKEN", "DISCORD_TOKEN=hunter2", "holds a name"),
        ("CRAZY8_DATABASE_URL", f"'{URL}'", "begins with a quote"),
        ("CRAZY8_DATA_DIR", "c8 # mine", "holds a comment"),
    ],
)
def test_what_docker_leaves_on_a_value_is_named(monkeypatch, name, typed, cause):
    monkeypatch.setenv(name, typed)
    with pytest.raises(SettingError, match=f"{name} {cause}") as raised:
        load_settings(None)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (f'CRAZY8_DATABASE_URL="{URL}', "Line 2 of"),
        (f"\n\nCRAZY8_DATABASE_URL: {URL}", "Line 4 of"),
        (f"set CRAZY8_DATABASE_URL={URL}", "Write it as NAME=VALUE"),
        (f'"CRAZY8_DATABASE_URL={URL}"', "Write it as"),
        (f"CRAZY8_DATABASE_URL=\n{URL}", "Line 3 of"),
        (f"CRAZY8_DATABASE_URL=\n{URL}?sslmode=require", "Line 3 of"),
        ("another program's line", "Line 2 of"),
        (f"CRAZY8_DATABASE_URL=psql '{URL}'", "must start with postgresql://"),
        ("CRAZY8_DATABASE_URL=${DATABASE_URL}", "which is not set"),
        ("CRAZY8_DATA_DIR=“c8”", "begins with a quote"),
        (r'CRAZY8_DATA_DIR="E:\tables"', "control character"),
        ("CRAZY8_DATA_DIR=$NOWHERE/c8", "$NOWHERE, which is not known"),
        ("CRAZY8_DATA_DIR=%NOWHERE%/c8", "%NOWHERE%, which is not known"),
        (f"CRAZY8_DATA_DIR={URL}", "Put that in CRAZY8_DATABASE_URL"),
        pytest.param("CRAZY8_DATA_DIR=~data/c8", "~data, which is not known", marks=posix_only),
        pytest.param(r"CRAZY8_DATA_DIR=D:\bots\new", r"D:\bots\new", marks=posix_only),
    ],
)
async def test_what_cannot_be_understood_is_refused_with_its_cure(
    crazy8, tmp_path, command, line, cure
):
    save(f'# mine\n{line}\nDISCORD_TOKEN=""\n')
    status, printed = await crazy8(command)
    assert status == 78
    assert cure in printed
    assert "hunter2" not in printed
    assert os.listdir(tmp_path) == [".env"]  # noqa: PTH208


def test_another_programs_values_may_hold_anything():
    save('KEY="-----BEGIN\nabc\n-----END"\nexport DISCORD_TOKEN = a.b\n')
    assert load_settings(None).token == "a.b"


def test_a_folder_that_really_has_a_dollar_in_its_name_is_kept(setting, tmp_path):
    setting("CRAZY8_DATA_DIR", str(copy_sample(1, tmp_path / "my$bot")))
    assert load_settings(None).data_dir == tmp_path / "my$bot"


def test_starting_from_another_folder_does_not_leave_the_data_behind(tmp_path):
    copy_sample(1, tmp_path / "checkout/c8")
    save("CRAZY8_DATA_DIR=c8", "checkout/.env")
    with pytest.raises(SettingError, match=r"checkout.c8, which holds your data"):
        load_settings(tmp_path / "checkout")
    assert load_settings(tmp_path / "checkout", Path("c8")).data_dir == Path("c8")


def test_a_new_folder_beside_a_default_one_with_players_gets_a_warning(tmp_path):
    copy_sample(1, tmp_path / "data")
    save("CRAZY8_DATA_DIR=new")
    assert f"but {tmp_path / 'data'} has" in load_settings(tmp_path).warnings[0]


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("name", "text", "hint"),
    [
        (".env.txt", "DISCORD_TOKEN=hunter2", ".env.txt sets DISCORD_TOKEN, but only"),
        (".env.example", "DISCORD_TOKEN=hunter2", ".env.example sets DISCORD_TOKEN"),
        ("env", f"CRAZY8_DATABASE_URL={URL}", "env sets CRAZY8_DATABASE_URL"),
        (".env", f"DATABASE_URL={URL}", "set CRAZY8_DATABASE_URL=$DATABASE_URL"),
        (".env", f"crazy8_database_url={URL}", "CRAZY8_DATABASE_URL"),
    ],
)
async def test_a_setting_that_is_not_read_gets_a_hint(crazy8, command, name, text, hint):
    save(text, name)
    _, printed = await crazy8(command)
    assert hint in printed
    assert "hunter2" not in printed


def test_the_untouched_example_gets_no_hint():
    save((Path(__file__).parents[2] / ".env.example").read_text("utf-8"), ".env.example")
    assert load_settings(None).warnings == ()


async def test_players_left_out_of_the_database_are_pointed_out(
    crazy8, data_dir, database_url, monkeypatch
):
    monkeypatch.setenv("CRAZY8_DATA_DIR", str(copy_sample(1, data_dir)))
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    assert "run: crazy8 migrate" in (await crazy8("doctor"))[1]
    await crazy8("migrate")
    assert "crazy8 migrate" not in (await crazy8("doctor"))[1]
