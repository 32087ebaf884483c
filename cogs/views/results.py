"""The end of a round or of a game, for a player or for the channel.

These screens are shorter than the top of a board, and their buttons are the bottom row, so the
tap that ended the game cannot land on Play again if it comes twice.
"""

from collections.abc import Iterable

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.board import Extras, bottom_row, footer
from cogs.views.parts import (
    GREEN,
    GREY,
    Button,
    Look,
    Screen,
    button,
    control_id,
    countdown,
    row,
    screen,
    text,
)
from cogs.views.pictures import beside_top_card, faces, open_hand
from cogs.views.table import manage_button, my_hand_button
from cogs.views.words import card_list, category_name, counted, place_mark
from engine.rules import Game
from services.scoring import RATED_GAMES_A_DAY
from services.solo import is_shareable
from services.turns import round_points
from storage.records import Ending, GameRecord


def finished(record: GameRecord, viewer: int | None, extras: Extras, look: Look) -> Screen:
    assert record.ending
    ending, who = record.ending, seats.names(record, viewer)
    if ending.winner is None:
        heading = "The table is closed" if record.mode == "table" else "No result"
    else:
        heading = _wins(who, ending.winner, viewer)
    if record.mode == "table":
        body = _final_order(record, ending, who, look)
    else:
        body = [*_hands_left(record, ending, who, look), _rating_changes(ending, who)]
    stakes = _stakes(record, ending)
    return screen(
        text(
            f"## {heading}",
            how_it_ended(record, viewer),
            *body,
            stakes and f"-# {stakes}",
            footer(record, extras),
        ),
        row(*_afterwards(record)),
        colour=GREEN if ending.winner is not None and viewer in (None, ending.winner) else GREY,
    )


def between_rounds(record: GameRecord, viewer: int | None, look: Look) -> Screen:
    game, who = record.replay(), seats.names(record, viewer)
    winner, deadline = game.order[0], record.deadline
    assert deadline
    by_score = sorted(range(len(who)), key=lambda seat: -record.seats[seat].score)
    waited_for = [who[n] for n, seat in enumerate(record.seats) if seat.attended and not seat.ready]
    anybody_ready = any(seat.ready for seat in record.seats)
    ready = button("Next round", control_id("ready", record.id, record.round), ButtonStyle.success)
    controls = [ready, my_hand_button(record), manage_button(record.id)]
    if viewer is not None:
        refresh, leave = bottom_row(record)
        controls = [refresh if record.seats[viewer].ready else ready, leave]
    return screen(
        text(
            f"### {who[winner]} {'win' if winner == viewer else 'wins'} round {record.round}: "
            f"+{round_points(game)}",
            story.round_end(game, who, viewer),
            *(_seat_result(record, game, seat, f"**{who[seat]}**", look) for seat in by_score),
            _hands_in_text(game, by_score, look),
            f"-# First to {record.rules.target}. Next deal {countdown(deadline)}"
            + (
                f". Not ready: {', '.join(waited_for)}."
                if anybody_ready
                else ", or when all are ready."
            ),
        ),
        row(*controls),
    )


def how_it_ended(record: GameRecord, viewer: int | None) -> str:
    assert record.ending
    ending, game, who = record.ending, record.replay(), seats.names(record, viewer)
    if ending.how in ("resigned", "timeout"):
        loser = who[1 - (ending.winner or 0)]
        return f"{loser} {'resigned' if ending.how == 'resigned' else 'ran out of time'}."
    if ending.how != "played":
        cause = "Nobody was still playing." if ending.how == "abandoned" else "It was closed early."
        quitters = any(placing.place for placing in ending.placings)
        return f"{cause} It counts {'only for those who left' if quitters else 'for nobody'}."
    told = story.round_end(game, who, viewer)
    return told + " Nobody wins while away." * record.seats[game.order[0]].absent


def shared_win(record: GameRecord, look: Look) -> Screen:
    game = record.replay()
    return screen(
        beside_top_card(
            look,
            game.pile[-1],
            game.suit,
            f"🏆 **{seats.names(record)[0]}** beat {category_name(record.category)} at Crazy "
            f"Eights{', with hints' if record.hinted else ''}, leaving it with "
            f"{counted(len(game.hands[1]), 'card')}.",
            faces(look, game.hands[1]),
            "-# Your turn: `/crazy8 start`",
        ),
        colour=GREEN,
    )


def share_button(record: GameRecord) -> Button | None:
    return button("Share", control_id("share", record.id)) if is_shareable(record) else None


def _wins(who: list[str], seat: int, viewer: int | None) -> str:
    if seat == viewer:
        return "🏆 You win!"
    return f"{'🏆 ' if viewer is None else ''}{who[seat]} wins"


def _hands_left(record: GameRecord, ending: Ending, who: list[str], look: Look) -> list[str]:
    if ending.how != "played":
        return []
    hands = zip(who, record.replay().hands, strict=True)
    return [f"{name} still held{open_hand(look, hand)}" for name, hand in hands if hand]


def _final_order(record: GameRecord, ending: Ending, who: list[str], look: Look) -> list[str]:
    if ending.how != "played":
        return []
    game, lines = record.replay(), []
    order = sorted((each.place or 0, seat) for seat, each in enumerate(ending.placings))
    for place, seat in order:
        mark = place_mark(place, medal=not record.seats[seat].absent)
        lines.append(_seat_result(record, game, seat, f"{mark} **{who[seat]}**", look))
    return [
        *lines,
        _hands_in_text(game, (seat for _, seat in order), look),
        _rating_changes(ending, who),
    ]


def _seat_result(record: GameRecord, game: Game, seat: int, name: str, look: Look) -> str:
    own, hand = record.seats[seat], game.hands[seat]
    facts = [
        name,
        counted(own.score, "point") if record.rules.target else None,
        own.presence if own.absent else None,
        faces(look, hand) or card_list(hand),
    ]
    return " · ".join(filter(None, facts))


def _hands_in_text(game: Game, order: Iterable[int], look: Look) -> str:
    """Pictures in a line of text have no alt text, so this stands for it."""
    hands = (card_list(game.hands[seat]) for seat in order if game.hands[seat])
    return f"-# Hands: {' / '.join(hands)}" if look.art else ""


def _rating_changes(ending: Ending, who: list[str]) -> str:
    changes = [
        f"{name}: {placing.rating[1]} ({placing.rating[1] - placing.rating[0]:+})"
        for name, placing in zip(who, ending.placings, strict=True)
        if placing.rating
    ]
    return f"-# Ratings · {' · '.join(changes)}" if changes else ""


def _stakes(record: GameRecord, ending: Ending) -> str | None:
    if record.post is None or ending.winner is None:
        return None
    leaderboard = f"the {category_name(record.category)} leaderboard"
    return {
        "rated": f"Rated, for {leaderboard if record.server else 'your overall record'}.",
        "too short": "Somebody quit early, so nobody gains rating from them.",
        "daily limit": f"Not rated: the same people get {RATED_GAMES_A_DAY} rated games a day.",
        None: "Not rated: that takes two people who play to the end.",
    }[ending.stakes]


def _afterwards(record: GameRecord) -> list[Button | None]:
    review = button("Review", control_id("review", record.id))
    if record.mode == "solo":
        again = control_id("again", record.seats[0].player, record.category)
        return [button("Play again", again, ButtonStyle.primary), review, share_button(record)]
    if record.mode == "practice":
        return [button("Try again", control_id("retry", record.id, 0), ButtonStyle.primary)]
    if record.mode == "table":
        return [button("Rematch", control_id("reseat", record.id), ButtonStyle.primary)]
    return [button("Rematch", control_id("rematch", record.id), ButtonStyle.primary), review]
