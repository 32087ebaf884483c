"""The public side of a match: the challenge, and the table that it turns into."""

from discord import ButtonStyle

from club.scoring import RATED_GAMES_A_DAY
from cogs.views import story
from cogs.views.board import Board, claim_button, how_it_ended
from cogs.views.hand import top_lines
from cogs.views.parts import (
    GREEN,
    Screen,
    button,
    control_id,
    countdown,
    notice,
    row,
    rule,
    screen,
    text,
)
from cogs.views.words import counted, escaped
from storage.records import Challenge, Stakes

_STAKES: dict[Stakes | None, str] = {
    "rated": "Rated: it counts for the Friends leaderboard.",
    "too short": "Given up early, so only the loser's rating moves.",
    "daily limit": f"Not rated: two players get {RATED_GAMES_A_DAY} rated games a day.",
}


def challenge_post(challenge: Challenge) -> Screen:
    whom = f"<@{challenge.invited}>" if challenge.invited else "anybody"
    to_what = "Crazy Eights" if challenge.first is None else "a rematch"
    return screen(
        text(
            f"**{escaped(challenge.challenger.name)}** challenges {whom} to {to_what}!",
            f"-# The challenge lapses {countdown(challenge.expires)}.",
        ),
        row(
            button("Accept", control_id("accept", challenge.id), ButtonStyle.success),
            button("Decline", control_id("decline", challenge.id)) if challenge.invited else None,
            button("Cancel", control_id("cancel", challenge.id)),
        ),
    )


def challenge_closed(challenge: Challenge, what_happened: str) -> Screen:
    name = escaped(challenge.challenger.name)
    return notice(f"The challenge from **{name}** {what_happened}.")


def table(shown: Board) -> Screen:
    """Anybody can read this, so it takes counts from the hands and never a card."""
    record, game, _ = shown.sitting
    who = story.names(record, None)
    title = f"**{who[0]} vs {who[1]}**"
    moves = story.latest_public(game.history, who)
    if ending := record.ending:
        return screen(
            text(
                title,
                how_it_ended(record, who) or moves[-1],
                f"## 🏆 {who[ending.winner]} wins",
                f"-# {_STAKES.get(ending.stakes, 'Not rated.')}",
            ),
            row(
                button("Rematch", control_id("rematch", record.id), ButtonStyle.primary),
                button("Review", control_id("review", record.id)),
            ),
            colour=GREEN,
        )
    counts = [
        f"{name}: {counted(len(hand), 'card')}{' ⚠️' * (len(hand) == 1)}"
        for name, hand in zip(who, game.hands, strict=True)
    ]
    assert shown.deadline
    clock = (
        f"Time is up: {who[1 - game.turn]} may claim the win."
        if shown.overdue
        else f"Time runs out {countdown(shown.deadline)}."
    )
    return screen(
        text(
            title,
            *(f"-# {sentence}" for sentence in moves),
            top_lines(game.pile[-1], game.suit),
            " · ".join(counts),
            f"Draw pile: {len(game.deck)}",
        ),
        rule(),
        text(f"**{who[game.turn]}'s turn**", clock),
        row(
            button("My hand", control_id("hand", record.id), ButtonStyle.primary),
            claim_button(record.id) if shown.overdue else None,
        ),
    )
