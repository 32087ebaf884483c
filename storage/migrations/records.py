"""From each format to the next, one record at a time, as plain JSON values.

A record is converted whenever it is read, and stored in the new format at its next save.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from msgspec import to_builtins

from engine.rule_sets import ACTION, PLAIN, RULE_SETS, SWITCHES
from storage.modes import FRIENDS
from storage.records import FORMAT, SETTLED_OPPONENTS, tag

Fields: TypeAlias = dict[str, Any]

_TURN = timedelta(minutes=5)


def upgraded(kind: str, fields: Fields) -> Fields:
    """A field that is not known here stays, so that the caller still finds a misspelt one."""
    for version in range(fields["format"], FORMAT):
        if convert := _UPGRADES[version].get(kind):
            convert(fields)
    return {**fields, "format": FORMAT}


def _player(player: Fields) -> None:
    rivals = {tag(player["id"], key): rival for key, rival in player.get("rivals", {}).items()}
    rated = {key: (r.pop("rated_on", None), r.pop("rated_games", 0)) for key, r in rivals.items()}
    latest = player["rated_on"] = max((day for day, _ in rated.values() if day), default=None)
    player["rated_games"] = {
        f"{FRIENDS}:{key}": games for key, (day, games) in rated.items() if day and day == latest
    }
    player.pop("erased_rivals", None)  # a count for that day which did not say against whom

    standings = player.get("servers", {}).values()
    groups = [s.get(period, {}) for s in standings for period in ("all_time", "this_month")]
    for tallies in player.get("totals", {}), *groups:
        tally = tallies.get(FRIENDS, {})
        if rating := tally.get("rating"):
            rating["games"] = tally.get("wins", 0) + tally.get("losses", 0)
            rating["opponents"] = list(rivals)[: min(SETTLED_OPPONENTS, rating["games"])]

    puzzle = player.get("puzzle", {})
    attempt = {k: puzzle.pop(k) for k in ("day", "slipped", "solved", "shared") if k in puzzle}
    puzzle["attempts"] = [attempt] if attempt.get("day") else []


def _game(game: Fields) -> None:
    level, moved_at = game.pop("level"), datetime.fromisoformat(game.pop("moved_at"))
    game.update(mode="match" if level == FRIENDS else "solo", rules={"blocking": False})
    _post(game)
    if level == FRIENDS:
        game["deadline"] = (moved_at + _TURN).isoformat()
    else:
        game["seats"].append({"level": level})
    if ending := game.get("ending"):
        winner, stakes = ending.pop("winner"), ending.get("stakes")
        ending["placings"] = [
            {
                "place": 1 if seat == winner else 2,
                "rated_against": [1 - seat]
                if stakes == "rated" or (stakes == "too short" and seat != winner)
                else [],
            }
            for seat in (0, 1)
        ]


def _challenge(challenge: Fields) -> None:
    challenge["seats"] = [challenge.pop("challenger")]
    _post(challenge)


def _post(fields: Fields) -> None:
    post = fields.pop("table", None)
    # Format 1 went by Discord's rule for a server's shard: these bits, modulo the shard count.
    fields["post"] = post and {**post, "shard": int(fields["server"] or 0) >> 22}


def _rule_set(rules: Fields) -> None:
    rules["rule_set"] = to_builtins(ACTION if rules.pop("action_cards", False) else PLAIN)


def _host(player: Fields) -> None:
    _rule_set(player.setdefault("table_rules", {}))


def _table(table: Fields) -> None:
    _rule_set(table.setdefault("rules", {}))
    seats = table["seats"]
    gone = [s["player"] for s in seats if s.get("presence") == "removed" and s.get("player")]
    tags = [*table.get("removed", ()), *(tag(table["id"], player) for player in gone)]
    table["removed"] = dict.fromkeys(tags, table["id"])


def _drawing(rule_set: Fields) -> None:
    if rule_set.pop("draw_until_fit", False):
        rule_set["drawing"] = "until_fit"


def _seated(table: Fields) -> None:
    """Stops and calls no longer count as turns, and old buttons carry the number with them."""
    _drawing(table.get("rules", {}).get("rule_set", {}))
    moves = table.get("moves", "").split()
    if uncounted := moves.count("stop") + moves.count("call"):
        table["earlier_moves"] = table.get("earlier_moves", 0) + uncounted


def _last_choice(player: Fields) -> None:
    """A host's next Mau-Mau or Pesten has one draw a turn, unless they had chosen otherwise."""
    terms = player.get("table_rules", {})
    _drawing(chosen := terms.get("rule_set", {}))
    if usual := RULE_SETS.get(chosen.get("name")):
        moved = [each for each in SWITCHES if chosen.get(each, False) != getattr(usual, each)]
        terms["switched"] = moved + ["drawing"] * ("drawing" in chosen)
        chosen.setdefault("drawing", usual.drawing)


def _entrants(tournament: Fields) -> None:
    _drawing(tournament["rules"].get("rule_set", {}))
    for entrant in tournament.get("entrants", ()):
        entrant["has_finished"] = entrant.get("games", 0) > 0


def _tournaments(server: Fields) -> None:
    server["tournaments"] = list(server.get("tournaments", {}).values())


# By the format that they start from, and then by the kind of record.
_UPGRADES: dict[int, dict[str, Callable[[Fields], None]]] = {
    1: {"players": _player, "games": _game, "challenges": _challenge},
    2: {"players": _host} | dict.fromkeys(["games", "lobbies", "challenges", "results"], _table),
    3: {"players": _last_choice, "tournaments": _entrants, "servers": _tournaments}
    | dict.fromkeys(["games", "lobbies", "challenges", "results"], _seated),
}
