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


def store_for(settings: Settings) -> Store:
    if not settings.database_url:
        return JsonStore(settings.data_dir)
    try:
        from storage.postgres_store import PostgresStore
    except ModuleNotFoundError:
        raise SettingError(
            "CRAZY8_DATABASE_URL is set, but the PostgreSQL driver is not installed. "
            'In the project\'s folder, run: pip install ".[postgres]"'
        ) from None
    return PostgresStore(settings.database_url)


async def store_warnings(settings: Settings, store: Store) -> list[str]:
    """Signs that the data is not going where the host wants it. A database must be open."""
    if not settings.database_url:
        return list(filter(None, [disk_warning(settings.data_dir)]))
    players = some_players(settings.data_dir, _SAMPLE)
    for player in players:
        try:
            if await store.get(Player, player):
                return []
        except UnreadableError:
            return []
    left_behind = (
        f"{settings.data_dir} has players that the database lacks. To bring them over, stop "
        "the bot before anybody plays, and run: crazy8 migrate"
    )
    return [left_behind] if players else []
