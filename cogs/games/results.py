"""The end of a round or of a game, for a player or for the channel."""

from itertools import pairwise

from discord import ButtonStyle

from cogs.games import seats
from cogs.games.board import Extras, claim_button, leave_button, redraw_button, repost_button, title
from cogs.games.rule_sets import rules_button
from cogs.games.table import manage_button, my_hand_button
from cogs.ui import story
from cogs.ui.look import Look
from cogs.ui.parts import (
    GREEN,
    GREY,
    Button,
    Screen,
    button,
    control_id,
    place_mark,
    row,
    screen,
    text,
)
from cogs.ui.pictures import beside_top_card, faces, open_hand
from engine.levels import LEVELS
from services.games.solo import Changes, is_shareable
from services.games.tables import free_seat
from services.games.turns import round_points
from services.standings.scoring import RATED_GAMES_A_DAY
from storage.modes import Feature
from storage.records import NO_CLOCK, GameRecord, tournament_points


def finished(record: GameRecord, viewer: int | None, extras: Extras, look: Look) -> Screen:
    assert record.ending
    ending, stakes = record.ending, None
    if ending.how == "played" and record.has(Feature.TABLE):
        body = _final_order(record, viewer, look)
    else:
        body = [*_hands_left(record, viewer, look), _rating_changes(record, viewer, look)]
    if record.post and not record.tournament and ending.winner is not None:
        stakes = look.say(
            "stakes",
            stakes=(ending.stakes or "none").replace(" ", "-"),
            category=record.category,
            in_server=record.server is not None,
            limit=RATED_GAMES_A_DAY,
        )
    first_win = extras.wins == 1 and ending.winner == viewer
    puzzle = button(look.say("todays-puzzle"), control_id("puzzle"))
    review = button(look.say("review"), control_id("review", record.id))
    return screen(
        text(
            f"## {_heading(record, ending.winner, viewer, look)}",
            look.marked("🎉", look.say("first-win", category=record.category))
            if first_win
            else None,
            how_it_ended(record, viewer, look),
            *body,
            _changes(record, extras.changes, look) if extras.changes else None,
            stakes and f"-# {stakes}",
            title(record, extras, look),
        ),
        *(extras.occasion.after(record, look) if extras.occasion else []),
        row(_next_level_button(record, look)) if first_win else None,
        row(
            _again_button(record, look) if extras.rematch and not record.tournament else None,
            review if record.has(Feature.REVIEW) else None,
            share_button(record, look),
        ),
        row(puzzle) if extras.changes and extras.changes.puzzle_waits else None,
        colour=GREEN if ending.winner is not None and viewer in (None, ending.winner) else GREY,
    )


def between_rounds(record: GameRecord, viewer: int | None, extras: Extras, look: Look) -> Screen:
    game, who = record.game, seats.names(record, look, viewer)
    by_score = sorted(range(len(who)), key=lambda seat: -record.seats[seat].score)
    ready_id = control_id("ready", record.id, record.round)
    ready = button(look.say("next-round"), ready_id, ButtonStyle.success)
    if viewer is None:
        join = button(look.say("join"), control_id("join", record.id))
        controls = [ready, my_hand_button(record, look)]
        more = [None if free_seat(record) is None else join, manage_button(record.id, look)]
    else:
        first = redraw_button(record, look.say("refresh")) if record.seats[viewer].ready else ready
        controls = [first, rules_button(record.id, look), leave_button(record, look)]
        more = [repost_button(record.id, extras.note, look)]
    return screen(
        text(
            f"### {_round_won(record, viewer, look)}",
            story.round_end(game, who, viewer, look),
            *(_seat_result(record, seat, who[seat], look) for seat in by_score),
            _next_deal(record, who, look) or seats.clock_line(record, viewer, look),
            extras.note and look.say(extras.note, kind=record.mode),
            title(record, extras, look),
            seats.host_line(record, look) if viewer is None else None,
        ),
        row(*controls),
        row(claim_button(record, viewer, look), *more),
    )


def _round_won(record: GameRecord, viewer: int | None, look: Look) -> str:
    game = record.game
    name, you = seats.names(record, look)[game.order[0]], game.order[0] == viewer
    return look.say("round-won", name=name, you=you, round=record.round, points=round_points(game))


def _next_deal(record: GameRecord, who: list[str], look: Look) -> str | None:
    if record.deadline is None:
        return None
    any_ready = any(seat.ready for seat in record.seats)
    names = look.listed(*(who[n] for n, s in enumerate(record.seats) if s.attended and not s.ready))
    if record.rules.clock == NO_CLOCK:
        lapse = look.say("no-clock-lapses", when=record.deadline)
        return f"-# {look.say('next-deal-when-ready', names=names)} {lapse}"
    return f"-# {look.say('next-deal', when=record.deadline, any_ready=any_ready, names=names)}"


def how_it_ended(record: GameRecord, viewer: int | None, look: Look) -> str:
    assert record.ending
    ending, game, who = record.ending, record.game, seats.names(record, look, viewer)
    if ending.how in ("resigned", "timeout"):
        loser = 1 - (ending.winner or 0)
        return look.say("gave-up", how=ending.how, name=who[loser], you=loser == viewer)
    if ending.how == "walkover":
        return look.say("walkover")
    if ending.how != "played":
        counted = any(placing.place for placing in ending.placings)
        return look.say("ended-early", how=ending.how, counted=counted)
    told = story.round_end(game, who, viewer, look)
    return f"{told} {look.say('no-win-while-away')}" if record.seats[game.order[0]].absent else told


def shared_win(record: GameRecord, look: Look) -> Screen:
    game, name = record.game, seats.names(record, look)[0]
    left = game.hands[1]
    boast = look.say(
        "shared-win", name=name, category=record.category, hinted=record.hinted, count=len(left)
    )
    lines = look.marked("🏆", boast), faces(look, left)
    play = button(look.say("play-now"), control_id("play"), ButtonStyle.primary)
    return screen(beside_top_card(look, game.pile[-1], game.suit, *lines), row(play), colour=GREEN)


def share_button(record: GameRecord, look: Look) -> Button | None:
    share = button(look.say("share"), control_id("share", record.id))
    return share if is_shareable(record) else None


def _heading(record: GameRecord, winner: int | None, viewer: int | None, look: Look) -> str:
    if winner is None:
        return look.say("no-result", kind=record.mode)
    heading = look.say("winner", name=seats.names(record, look)[winner], you=winner == viewer)
    return look.marked("🏆", heading) if viewer in (None, winner) else heading


def _hands_left(record: GameRecord, viewer: int | None, look: Look) -> list[str]:
    assert record.ending
    who = seats.names(record, look)
    return [
        look.say("still-held", name=who[seat], you=seat == viewer, cards=open_hand(look, hand))
        for seat, hand in enumerate(record.game.hands)
        if hand and record.ending.how == "played"
    ]


def _final_order(record: GameRecord, viewer: int | None, look: Look) -> list[str]:
    assert record.ending
    who = seats.names(record, look, viewer)
    lines = [_round_won(record, viewer, look)] if record.target else []
    for place, seat in sorted(
        (each.place or 0, n) for n, each in enumerate(record.ending.placings)
    ):
        mark = place_mark(place, look, medal=not record.seats[seat].absent)
        lines.append(f"{mark} {_seat_result(record, seat, who[seat], look)}")
    return lines


def _seat_result(record: GameRecord, seat: int, name: str, look: Look) -> str:
    game = record.game
    return look.dotted(
        f"**{name}**",
        seats.standing(record, game, seat, look) if game.hands[seat] or record.target else None,
        _gain(record, seat, look) if record.tournament else _rating_change(record, seat, look),
        seats.presence(record.seats[seat], look),
        open_hand(look, game.hands[seat]),
    )


def _gain(record: GameRecord, seat: int, look: Look) -> str:
    return f"+{look.say('points', points=tournament_points(record).get(seat, 0))}"


def _changes(record: GameRecord, changes: Changes, look: Look) -> str | None:
    assert record.ending
    tally, won = changes.tally, record.ending.winner == 0
    if won and record.hinted:  # which changes neither, as the title says
        return None
    if changes.lost_streak > 1:
        news = look.say("streak-ended", streak=changes.lost_streak)
    elif tally.streak > 1:
        news = look.marked("🔥", look.say("wins-in-a-row", streak=tally.streak))
    else:
        news = look.say("won-of", wins=tally.wins, games=tally.games)
    place, count = changes.place or (0, 0)
    return look.dotted(
        news, look.say("your-place", place=place, count=count) if count > 1 else None
    )


def _rating_changes(record: GameRecord, viewer: int | None, look: Look) -> str:
    return "\n".join(
        f"-# {look.dotted(name, change)}"
        for seat, name in enumerate(seats.names(record, look, viewer))
        if (change := _rating_change(record, seat, look))
    )


def _rating_change(record: GameRecord, seat: int, look: Look) -> str | None:
    if record.ending is None or (rating := record.ending.placings[seat].rating) is None:
        return None
    return look.say("rating-change", rating=rating[1], change=f"{rating[1] - rating[0]:+}")


def _next_level_button(record: GameRecord, look: Look) -> Button | None:
    harder = dict(pairwise(LEVELS)).get(record.category)
    if harder is None:
        return None
    custom_id = control_id("again", record.seats[0].player, harder)
    return button(look.say("next-level", category=harder), custom_id, ButtonStyle.success)


def _again_button(record: GameRecord, look: Look) -> Button:
    owner, rules = record.seats[0].player, record.rules.rule_set.name
    label, custom_id = {
        "solo": ("play-again", control_id("again", owner, record.category)),
        "casual": ("play-again", control_id("casual", owner, rules, record.category)),
        "practice": ("try-again", control_id("retry", record.id, 0)),
        "match": ("rematch", control_id("rematch", record.id)),
        "table": ("rematch", control_id("reseat", record.id)),
    }[record.mode]
    return button(look.say(label), custom_id, ButtonStyle.primary)
