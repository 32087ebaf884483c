"""Keeping a shared game's messages current: its public post, each private board, and pings.

`updater` is told of every change, and decides which messages to redraw. `tracking` knows what each
message shows, and `editor` edits one that nobody has just clicked, with a token from `tokens`.
"""
