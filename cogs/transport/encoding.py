"""Requests in UTF-8.

Without orjson, discord.py writes a Russian letter as an escape of six bytes, which takes a large
board past the size of a body.
"""

import json

import discord


def compact_json(obj: object) -> str:
    text = json.dumps(obj, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode()  # half a surrogate pair stays an escape


def send_utf8() -> None:
    discord.utils._to_json = compact_json
