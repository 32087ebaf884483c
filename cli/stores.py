"""Choosing the store that the settings ask for."""

from cli.errors import SettingError
from cli.settings import Settings
from storage.json_store import JsonStore
from storage.store import Store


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
