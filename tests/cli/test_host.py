"""Other people's machines, made by injecting what is different about them."""

import asyncio
import io
import os
import signal
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

import bot
from cli import host, serve
from cli.errors import CommandError
from cli.settings import Settings

ROOT = "1 0 0:1 / / rw - overlay overlay rw"
VOLUME = "2 1 8:1 /var/lib/docker/volumes/{}/_data /srv/my\\040c8 rw master:1 - ext4 /dev/sda1 rw"


@pytest.mark.skipif(os.name == "nt", reason="these are Linux's mounts")
@pytest.mark.parametrize(
    ("mount", "sign", "reason"),
    [
        ("", None, None),
        ("", "container", "not in a volume"),
        (VOLUME.format("crazy8"), "container", None),
        (VOLUME.format("0f" * 32), "container", "has no name"),
        ("2 1 0:2 / /srv rw - tmpfs tmpfs rw", None, "in memory"),
        ("", "RENDER", "Render starts"),
        (VOLUME.format("crazy8"), "RAILWAY_PROJECT_ID", None),
        (VOLUME.format("app"), "DYNO", "Heroku starts"),
    ],
)
def test_a_disk_that_will_not_last_is_told_from_one_that_will(
    tmp_path, monkeypatch, mount, sign, reason
):
    (tmp_path / "mounts").write_text(f"{ROOT}\n{mount}")
    monkeypatch.setattr(host, "_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(host, "_CONTAINER_MARKS", [tmp_path] if sign == "container" else [])
    monkeypatch.setattr(os, "environ", {sign: "1"})
    warning = host.disk_warning(Path("/srv/my c8/data"))
    assert reason in warning if reason else warning is None


async def test_the_doctor_warns_of_such_a_disk_but_counts_no_fault(crazy8, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made.up")
    monkeypatch.setenv("DYNO", "worker.1")
    status, printed = await crazy8("doctor")
    assert status == 0
    assert "may not outlive a redeploy" in printed
    assert "All is well" not in printed


@pytest.mark.parametrize(("command", "status"), [("run", 78), ("doctor", 1)])
async def test_a_host_that_wipes_its_disk_needs_a_place_that_was_chosen(
    crazy8, monkeypatch, tmp_path, command, status
):
    async def connect(*_):
        pass

    monkeypatch.setattr(serve, "_until_stopped", connect)
    monkeypatch.setenv("DISCORD_TOKEN", "made.up")
    monkeypatch.setenv("DYNO", "worker.1")
    monkeypatch.setenv("CRAZY8_SERVICE_DIR", str(tmp_path / "default"))
    monkeypatch.delenv("CRAZY8_DATA_DIR")
    refused, printed = await crazy8(command)
    assert refused == status
    assert "would be lost: " in printed
    assert not (tmp_path / "default").exists()

    monkeypatch.setenv("CRAZY8_DATA_DIR", str(tmp_path / "default"))
    assert (await crazy8(command))[0] == 0


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(
        host, "sys", SimpleNamespace(platform="darwin", version_info=sys.version_info)
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows has a store of its own")
async def test_the_doctor_finds_python_without_root_certificates(
    crazy8, mac, tmp_path, monkeypatch
):
    for name in "SSL_CERT_FILE", "SSL_CERT_DIR":
        monkeypatch.setenv(name, str(tmp_path / "missing"))
    assert "Install Certificates.command" in (await crazy8("doctor"))[1]


def test_run_names_the_cure_for_a_certificate_that_cannot_be_checked(mac, data_dir, monkeypatch):
    async def refuse(*_):
        cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
        raise aiohttp.ClientConnectorCertificateError(None, cause)

    monkeypatch.setattr(serve, "_until_stopped", refuse)
    with pytest.raises(CommandError, match=r"(?s)local issuer.*Install Certificates\.command"):
        serve.serve(Settings(data_dir, "made.up"), lambda _: None)


async def test_ctrl_c_stops_a_loop_that_cannot_watch_signals(monkeypatch):
    def as_on_windows(*_):
        raise NotImplementedError

    handlers = {}
    monkeypatch.setattr(asyncio.get_running_loop(), "add_signal_handler", as_on_windows)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    stop = serve.stop_signal()
    handlers[signal.SIGINT](signal.SIGINT, None)
    assert await asyncio.wait_for(stop.wait(), 5)


def test_a_folder_outside_the_consoles_code_page_can_be_named(crazy8, monkeypatch):
    piped = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", piped)
    bot.main(["doctor", "--data-dir", "игры"])
    assert rb"\u0438" in piped.buffer.getvalue()


async def test_an_old_python_is_named(crazy8, monkeypatch):
    old = SimpleNamespace(**vars(sys) | {"version_info": (3, 9, 2), "version": "3.9.2 (default)"})
    monkeypatch.setattr(bot, "sys", old)
    assert await crazy8("run") == (78, "crazy8: Python 3.11 or newer is needed, not 3.9.2.\n")


def test_requirements_that_were_not_installed_are_named(tmp_path):
    command = [sys.executable, "-S", "-E", bot.__file__, "doctor"]  # without site-packages
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "pip install -r requirements-lean.txt" in done.stderr
    assert "Traceback" not in done.stderr
