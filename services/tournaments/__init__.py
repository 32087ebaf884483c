"""Tournaments: what people do (`actions`), what time does (`progress`), and the `weekly` one.

`seating` makes the tables, and `scores` puts the entrants in order. The points themselves are given
by the record, in `storage/records/tournaments.py`, so that a game can be scored as it ends.
"""
