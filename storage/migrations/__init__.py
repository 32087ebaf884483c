"""From each released format to the next: `records.py`, and a script for each PostgreSQL schema."""
