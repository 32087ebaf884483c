"""Choosing the store that the settings ask for."""

from cli import VERSION
from cli.data_dir import some_players
from cli.errors import SettingError
from cli.host import disk_warning, is_wiped, why_short_lived
from cli.settings import Settings
from storage.errors import UnreadableError
from storage.json.folder import Folder
from storage.json.store import JsonStore
from storage.records import FORMAT, Player
from storage.store import Store

_SAMPLE = 10  # more than one, since any player may have erased their data after a migration


def summary(settings: Settings) -> str:
    """What a host is asked first when something is wrong."""
    store = "PostgreSQL" if settings.database_url else Folder(settings.data_dir.absolute())
    return f"crazy8 {VERSION}, storing format {FORMAT} in {store}"


def store_for(settings: Settings, *, read_only: bool = False) -> Store:
    """`read_only` promises only `get` and `records`, and spares a database its upgrade."""
    if not settings.database_url:
        _check_json(settings)
        return JsonStore(settings.data_dir)
    try:
        from storage.postgres.store import PostgresStore
    except ModuleNotFoundError:
        raise SettingError(
            "CRAZY8_DATABASE_URL is set, but the PostgreSQL driver is not installed. "
            'In the project\'s folder, run: pip install ".[postgres]"'
        ) from None
    except ImportError:  # on a system for which the driver has no wheel with libpq inside
        raise SettingError(
            "The PostgreSQL driver cannot find libpq. Install it: on Debian, apt install libpq5"
        ) from None
    return PostgresStore(settings.database_url, read_only=read_only)


async def store_warnings(settings: Settings, store: Store) -> list[str]:
    """Signs that the data is not going where the host wants it. A database must be open."""
    if not settings.database_url:
        return list(filter(None, [disk_warning(settings.data_dir)]))
    warnings = []
    if encoding := getattr(store, "narrow_encoding", None):
        warnings.append(
            f"The database's encoding is {encoding}, which lacks emoji, so names are stored with "
            "\\u escapes. Players see no difference. For plain text, move to a database made with: "
            "CREATE DATABASE crazy8 ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0;"
        )
    if (folder := Folder(settings.data_dir)).is_retired():
        warnings.append(retirement_notice(folder))
    elif await _lacks(store, some_players(settings.data_dir, _SAMPLE)):
        warnings.append(
            f"{settings.data_dir} has players that the database lacks. To bring them over, stop "
            "the bot before anybody plays, and run: crazy8 migrate"
        )
    return warnings


def retirement_notice(folder: Folder) -> str:
    return (
        f"{folder.retired} holds the JSON from before the move to PostgreSQL. It is a backup that "
        "Erase does not reach, so delete it once the bot runs well."
    )


def _check_json(settings: Settings) -> None:
    directory = settings.data_dir
    if (folder := Folder(directory)).is_retired():
        raise SettingError(
            f"The data in {directory} has moved to PostgreSQL. Set CRAZY8_DATABASE_URL. To use "
            f"JSON here again, first delete the old copy, {folder.retired}, or move it away."
        )
    if not settings.data_dir_chosen and is_wiped(directory):
        raise SettingError(
            f"The data in {directory} would be lost: {why_short_lived(directory)}. Set "
            "CRAZY8_DATABASE_URL, or point CRAZY8_DATA_DIR at a lasting disk."
        )


async def _lacks(store: Store, players: list[str]) -> bool:
    try:
        return bool(players) and not any([await store.get(Player, player) for player in players])
    except UnreadableError:
        return False
