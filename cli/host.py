"""What about this machine would lose the data, or keep the bot from Discord."""

import os
import re
import ssl
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_MOUNTS = Path("/proc/self/mountinfo")
_CONTAINER_MARKS = Path("/.dockerenv"), Path("/run/.containerenv")
# Hosts that start every deploy on a fresh disk, by a variable that each sets.
_PLATFORMS = {
    "DYNO": "Heroku",
    "FLY_APP_NAME": "Fly.io",
    "K_SERVICE": "Cloud Run",
    "KOYEB_APP_NAME": "Koyeb",
    "RAILWAY_PROJECT_ID": "Railway",
    "RENDER": "Render",
    "REPLIT_DEPLOYMENT": "Replit",
    "KUBERNETES_SERVICE_HOST": "Kubernetes",
}
_TEMPORARY = "/tmp", "/var/tmp", "/private/tmp"


class _Mount(NamedTuple):
    point: Path
    source: str  # the folder that is mounted there
    file_system: str


def disk_warning(directory: Path) -> str | None:
    """If the directory looks as if it will not outlive a redeploy. It is only a guess."""
    reason = why_short_lived(directory)
    return reason and (
        f"The data in {directory.resolve()} may not outlive a redeploy or a reboot: {reason}. "
        "Point CRAZY8_DATA_DIR at a lasting disk or a named volume, or set CRAZY8_DATABASE_URL."
    )


def is_wiped(directory: Path) -> bool:
    """Whether this host is known to lose the directory at its next deploy."""
    return any(name in os.environ for name in _PLATFORMS) and bool(why_short_lived(directory))


def has_root_certificates() -> bool:
    folder = ssl.get_default_verify_paths().capath  # whose files are loaded only when needed
    loaded = ssl.create_default_context().cert_store_stats()["x509_ca"]
    return bool(loaded or (folder and any(Path(folder).glob("*"))))


def certificates_cure() -> str:
    if sys.platform == "darwin":
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        return f'Run "/Applications/Python {version}/Install Certificates.command" once.'
    return (
        "Install the system's root certificates (on Debian, ca-certificates). "
        "A wrong date, or a virus scanner or proxy that inspects HTTPS, has the same effect."
    )


def why_short_lived(directory: Path) -> str | None:
    directory = directory.resolve()
    above = [mount for mount in _mounts() if directory.is_relative_to(mount.point)]
    # Of two at one point, the later hides the earlier.
    mount = max(reversed(above), key=lambda m: len(m.point.parts), default=None)
    if mount and mount.file_system in ("tmpfs", "ramfs"):
        return "it is kept in memory"
    if mount and re.search(r"/volumes/[0-9a-f]{64}/_data$", mount.source):
        return "its Docker volume has no name, so the next container gets a new one"
    on_own_disk = mount is not None and mount.point != Path("/")
    for variable, platform in _PLATFORMS.items():
        if variable in os.environ and (not on_own_disk or platform == "Heroku"):
            return f"{platform} starts every deploy on a fresh disk"
    if not on_own_disk and any(mark.exists() for mark in _CONTAINER_MARKS):
        return "it is inside a container, and not in a volume"
    if any(directory.is_relative_to(folder) for folder in _TEMPORARY):
        return "the system empties its temporary folders"
    return None


def _mounts() -> Iterator[_Mount]:
    """None, except on Linux."""
    try:
        lines = _MOUNTS.read_text("utf-8", "replace").splitlines()
    except OSError:
        return
    for fields in (line.split(" ") for line in lines):
        point = Path(fields[4].replace(r"\040", " "))
        yield _Mount(point, fields[3], fields[fields.index("-") + 1])
