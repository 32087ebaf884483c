import logging
from pathlib import Path

import pytest
from platformdirs import user_data_path

import bot
from cli import VERSION
from cli.errors import SettingError
from cli.logs import RedactingFormatter
from cli.settings import Settings, load_settings
from storage.records import FORMAT


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_data_goes_to_the_checkout_or_else_the_users_directory(tmp_path, monkeypatch):
    assert load_settings(tmp_path).data_dir == tmp_path / "data"
    assert load_settings(None).data_dir == user_data_path("crazy8", appauthor=False)
    monkeypatch.setenv("CRAZY8_DATA_DIR", "set")
    assert load_settings(tmp_path).data_dir == Path("set")
    assert load_settings(tmp_path, Path("flag")).data_dir == Path("flag")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("value", ["abc.def", '"abc.def"', " abc.def "])
def test_a_token_is_read_as_people_save_it(tmp_path, encoding, value):
    (tmp_path / ".env").write_bytes(f"DISCORD_TOKEN={value}\r\n".encode(encoding))
    assert load_settings(None).token == "abc.def"


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nCRAZY8_SHARD_COUNT=2\n")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    settings = load_settings(None)
    assert (settings.token, settings.shard_count) == ("environment", 2)


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"CRAZY8_SHARD_COUNT": "0"}, "CRAZY8_SHARD_COUNT"),
        ({"CRAZY8_SHARD_COUNT": "two"}, "CRAZY8_SHARD_COUNT"),
        ({"CRAZY8_SHARD_IDS": "1"}, "CRAZY8_SHARD_IDS"),
        ({"CRAZY8_SHARD_COUNT": "2", "CRAZY8_SHARD_IDS": "0"}, "CRAZY8_DATABASE_URL"),
        ({"CRAZY8_DATABASE_URL": "mysql://me:hunter2@127.0.0.1/x"}, "CRAZY8_DATABASE_URL"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, values, named):
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SettingError, match=named) as raised:
        load_settings(None)
    assert "hunter2" not in str(raised.value)


def test_no_secret_reaches_a_log_line_or_its_traceback():
    settings = Settings(Path(), "bot.token", "postgresql://me:hunter%402@127.0.0.1/db")
    error = OSError("POST /api/v10/webhooks/12/aW50ZXJh/messages as bot.token, ?password=hunter3&x")
    record = logging.makeLogRecord(
        {"msg": f"{settings} {settings.database_url}", "exc_info": (OSError, error, None)}
    )
    line = RedactingFormatter(settings).format(record)
    assert "/webhooks/12/[hidden]/messages" in line
    assert not [secret for secret in ("bot.token", "hunter", "aW50ZXJh") if secret in line]


@pytest.mark.parametrize("token", ["", "two words"])
@pytest.mark.parametrize("args", [(), ("run",)])
async def test_without_a_usable_token_run_names_the_cure_and_starts_no_demo(
    crazy8, monkeypatch, data_dir, args, token
):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    status, printed = await crazy8(*args)
    assert status == 78
    assert "DISCORD_TOKEN" in printed
    assert "Reset Token" in printed
    assert not data_dir.exists()


def test_a_password_that_is_an_everyday_word_blots_out_nothing_else():
    settings = Settings(Path(), "bot.token", "postgresql://crazy8:crazy8@db/crazy8")
    record = logging.makeLogRecord({"msg": f"Run crazy8 doctor on {settings.database_url}"})
    line = RedactingFormatter(settings).format(record)
    assert line.endswith("Run crazy8 doctor on postgresql://crazy8:[hidden]@db/crazy8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "{} # mine", '"{}"'])
@pytest.mark.parametrize("name", ["Zoë’s", "Bob's"])
def test_a_folders_name_is_read_as_people_save_it(tmp_path, encoding, form, name):
    (tmp_path / ".env").write_bytes(f"CRAZY8_DATA_DIR={form.format(name)}\r\n".encode(encoding))
    assert load_settings(None).data_dir == Path(name)


def test_a_file_in_another_encoding_is_named(tmp_path):
    (tmp_path / ".env").write_bytes("CRAZY8_DATA_DIR=Zoë\n".encode("cp1252"))
    with pytest.raises(SettingError, match=r"\.env cannot be read.*Save it as UTF-8"):
        load_settings(None)


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        bot.main(["--version"])
    assert capsys.readouterr().out == f"crazy8 {VERSION}\n"


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize("database", [False, True])
async def test_the_first_line_gives_the_version_the_format_and_the_store(
    crazy8, data_dir, monkeypatch, request, command, database
):
    Path(".env.txt").write_text("DISCORD_TOKEN=a.warning")
    if database:
        monkeypatch.setenv("CRAZY8_DATABASE_URL", request.getfixturevalue("database_url"))
    store = "PostgreSQL" if database else f"JSON files in {data_dir}"
    first = (await crazy8(command))[1].splitlines()[0]
    assert first.endswith(f"crazy8 {VERSION}, storing format {FORMAT} in {store}")
