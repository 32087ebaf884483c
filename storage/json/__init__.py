"""The default store: a file for each record, behind a write-ahead log."""
