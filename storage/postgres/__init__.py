"""The parts of `storage.postgres_store`."""
