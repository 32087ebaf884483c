"""Settings as panels, Docker and Windows editors deliver them."""

import os
from pathlib import Path

import pytest

from cli.environment import Environment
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


@pytest.mark.parametrize(
    "typed",
    [
        '"~/my c8"',
        "'~/my c8'",
        "“~/my c8”",
        "~/my c8 # the bot's data",
        '"~/my c8" # the bot\'s "data"',
        "$HOME/my c8",
        '"${HOME}/my c8"',
        "%USERPROFILE%/my c8",
        "$env:USERPROFILE/my c8",
    ],
)
def test_a_folder_is_read_as_it_was_meant(setting, tmp_path, typed):
    setting("CRAZY8_DATA_DIR", typed)
    assert load_settings(None).data_dir == tmp_path / "home/my c8"


@pytest.mark.parametrize(
    "typed",
    [
        f'"{URL}"',
        f"'{URL}'",
        f"psql '{URL}'",
        URL.replace("postgresql", "postgres"),
        URL.replace("postgresql", "postgresql+asyncpg"),
        "$DATABASE_URL",
        '"${DATABASE_URL}"',
    ],
)
def test_an_address_is_read_as_it_was_meant(setting, monkeypatch, typed):
    monkeypatch.setenv("DATABASE_URL", URL)
    setting("CRAZY8_DATABASE_URL", typed)
    settings = load_settings(None)
    assert (settings.database_url, settings.warnings) == (URL, ())


def test_quotes_come_off_the_other_settings_too(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"abc.def')
    monkeypatch.setenv("CRAZY8_SHARD_COUNT", '"2"')
    monkeypatch.setenv("CRAZY8_SHARD_IDS", "'0,1'")
    monkeypatch.setenv("CRAZY8_DATABASE_URL", '""')
    settings = load_settings(None)
    assert (settings.token, settings.shard_ids, settings.database_url) == ("abc.def", [0, 1], "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"D:\bots\new"', r"D:\bots\new"),
        (r"D:\bots\new", r"D:\bots\new"),
        (r'"D:\\bots\\new"', r"D:\bots\new"),
        (r'"D:\bots\"', "D:\\bots\\"),
        (r'"\\nas\bots"', r"\\nas\bots"),
    ],
)
def test_backslashes_stay_backslashes(typed, meant):
    save(f'A={typed}\nB="next"\n')
    assert [Environment(None)[name] for name in "AB"] == [meant, "next"]


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (f'CRAZY8_DATABASE_URL="{URL}', "line 2 of"),
        (f"CRAZY8_DATABASE_URL='{URL}\"", "Close the quote"),
        (f"CRAZY8_DATABASE_URL: {URL}", "Write it as CRAZY8_DATABASE_URL=VALUE"),
        (f"set CRAZY8_DATABASE_URL={URL}", "Write it as"),
        (f'"CRAZY8_DATABASE_URL={URL}"', "Write it as"),
        ("CRAZY8_DATABASE_URL=$DATABASE_URL", "which is not set"),
        ("CRAZY8_DATA_DIR=~data/c8", "Did you mean ~/data/c8?"),
        ("CRAZY8_DATA_DIR=$NOWHERE/c8", "$NOWHERE, which is not set"),
        (f"CRAZY8_DATA_DIR={URL}", "Put that in CRAZY8_DATABASE_URL"),
        pytest.param(r'CRAZY8_DATA_DIR="D:\bots\new"', r"D:\bots\new", marks=posix_only),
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


def test_lines_that_are_not_in_effect_may_hold_anything(monkeypatch):
    save('KEY="-----BEGIN\nabc\n-----END"\nCRAZY8_SHARD_COUNT="7\nexport DISCORD_TOKEN = a.b\n')
    monkeypatch.setenv("CRAZY8_SHARD_COUNT", "2")
    settings = load_settings(None)
    assert (settings.token, settings.shard_count) == ("a.b", 2)


@posix_only
@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("through", "typed", "misread", "shown"),
    [
        ("environment", '"~/c8"', '"~/c8"', '/"~/c8"'),
        ("environment", "c8 # mine", "c8 # mine", "/c8 # mine"),
        ("file", "$HOME/c8", "$HOME/c8", "/$HOME/c8"),
        ("file", "$NOWHERE/c8", "$NOWHERE/c8", "/$NOWHERE/c8"),
        ("file", r'"D:\bots\new"', "D:\bots\new", r"/D:\x08ots\new"),
        ("file", '"c8', "home/crazy8", "/home/crazy8"),
    ],
)
async def test_data_in_a_misread_folder_is_pointed_out(
    crazy8, tmp_path, monkeypatch, command, through, typed, misread, shown
):
    monkeypatch.setattr("cli.data_dir.user_data_path", lambda *_, **__: tmp_path / "home/crazy8")
    copy_sample(1, tmp_path / misread)
    if through == "file":
        save(f"CRAZY8_DATA_DIR={typed}\n")
    else:
        monkeypatch.setenv("CRAZY8_DATA_DIR", typed)
    status, printed = await crazy8(command)
    assert status == 78
    assert f"{tmp_path}{shown}" in printed


def test_moving_the_data_as_told_mends_it(tmp_path):
    save("CRAZY8_DATA_DIR=$HOME/c8")
    (tmp_path / "home").mkdir()
    copy_sample(1, tmp_path / "$HOME/c8").rename(tmp_path / "home/c8")
    assert load_settings(None).warnings == ()
    copy_sample(1, tmp_path / "$HOME/c8")
    assert "holds other data" in load_settings(None).warnings[0]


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


def test_with_a_database_a_misread_folder_stops_nothing(tmp_path):
    save(f"CRAZY8_DATABASE_URL={URL}\nCRAZY8_DATA_DIR=$NOWHERE")
    copy_sample(1, tmp_path / "$NOWHERE")
    settings = load_settings(None)
    assert settings.data_dir == tmp_path / "$NOWHERE"
    assert "not set" in settings.warnings[0]


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("name", "text", "hint"),
    [
        (".env.txt", "DISCORD_TOKEN=hunter2", ".env.txt sets DISCORD_TOKEN, but only"),
        (".env.example", "DISCORD_TOKEN=hunter2", ".env.example sets DISCORD_TOKEN"),
        ("env", f"CRAZY8_DATABASE_URL={URL}", "env sets CRAZY8_DATABASE_URL"),
        (".env", f"DATABASE_URL={URL}", "set CRAZY8_DATABASE_URL=$DATABASE_URL"),
        (".env", f"CRAZY8_DATABASE_URL=\n{URL}", "The address on line 2"),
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
    assert "migrate" not in (await crazy8("doctor"))[1]
