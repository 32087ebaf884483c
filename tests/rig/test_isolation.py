"""The rig must never reach a real Discord or a developer's real data. Nothing here connects."""

import pytest

from rig.launcher import check_address, keep_to_loopback


@pytest.mark.parametrize(
    "address",
    [
        "http://example.invalid:80",
        "http://127.0.0.1.example.invalid:80",
        "http://127.0.0.1:80@example.invalid:80",
        "http://127.0.0.1",
    ],
)
def test_the_launcher_takes_only_a_loopback_address(address):
    with pytest.raises(ValueError, match="talks only to"):
        check_address(address)


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.getaddrinfo", ("example.invalid", 443, 0, 0, 0)),
        ("socket.connect", (None, ("example.invalid", 443))),
    ],
)
def test_the_audit_hook_refuses_other_hosts(event, arguments):
    with pytest.raises(PermissionError):
        keep_to_loopback(event, arguments)


async def test_a_dotenv_file_does_not_reach_the_bot(discord, idle_bot, tmp_path):
    (tmp_path / ".env").write_text("CRAZY8_DATABASE_URL=not-an-address\nDISCORD_TOKEN=another\n")
    await idle_bot.start()

    assert f"JSON files in {tmp_path}" in idle_bot.log
