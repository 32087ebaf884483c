"""Choosing the store that the settings ask for."""

from cli.data_dir import some_players
from cli.errors import SettingError
from cli.host import disk_warning
from cli.settings import Settings
from storage.errors import UnreadableError
from storage.json_store import JsonStore
from storage.records import Player
from storage.store import Store

_SAMPLE = 10  # more than one, since any player may have erased their data after a migration


def store_for(settings: Settings, *, read_only: bool = False) -> Store:
    """`read_only` promises only `get` and `records`, and spares a database its upgrade."""
    if not settings.database_url:
        return JsonStore(settings.data_dir)
    try:
        from storage.postgres_store import PostgresStore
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
    if await _lacks(store, some_players(settings.data_dir, _SAMPLE)):
        warnings.append(
            f"{settings.data_dir} has players that the database lacks. To bring them over, stop "
            "the bot before anybody plays, and run: crazy8 migrate"
        )
    return warnings


async def _lacks(store: Store, players: list[str]) -> bool:
    try:
        return bool(players) and not any([await store.get(Player, player) for player in players])
    except UnreadableError:
        return False
