"""The board on which an endgame or the daily puzzle is played out."""

from datetime import UTC, date, datetime, time, timedelta

from discord import ButtonStyle

from cogs.views import hand
from cogs.views.parts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    Button,
    Look,
    Screen,
    button,
    control_id,
    countdown,
    row,
    rule,
    screen,
    text,
)
from cogs.views.pictures import open_hand, to_follow, top_card
from cogs.views.words import card_list, counted, escaped, played_words
from engine.cards import Card, Play
from engine.endgame import Outcome, plays, result
from services.playout import Playout, Ply, Standpoint, pack
from services.puzzles import Status

_RULES = (
    "-# Unlike the game: hands are open and there is no deck. If you can play you must; "
    "if not, you pass. If both are stuck, it is a draw."
)
_PROSPECTS = {
    Outcome.WIN: "You can force a win.",
    Outcome.DRAW: "The best you can force is a draw.",
    Outcome.LOSS: "Perfect defence beats you from here.",
    None: "Too large to decide in time, so the defence may not be perfect yet.",
}
_ENDINGS = {
    Outcome.WIN: "## 🏆 You win!",
    Outcome.DRAW: "## A draw: neither can play",
    Outcome.LOSS: "## The computer wins",
}


def playout_board(standpoint: Standpoint, puzzle: Status | None, look: Look) -> Screen:
    playout = standpoint.playout
    plies, position = playout.walk()
    outcome = result(position)
    state = _state(playout, puzzle.day if puzzle else None)
    undo = button("Undo", control_id("undo", *state), enabled=playout.undone() is not None)
    if outcome:
        solved = puzzle if outcome is Outcome.WIN else None
        return screen(
            text(
                _ENDINGS[outcome],
                _slip(standpoint) or (_result(solved) if solved else _latest(plies)),
                puzzle and f"-# {_next_puzzle(puzzle)}",
            ),
            row(_share(solved) or undo),
            colour=GREEN if outcome is Outcome.WIN else GREY,
        )
    own, theirs = position.hands
    playable = {play.card for play in plays(position)}
    return screen(
        text(_title(puzzle), f"**Computer** holds{open_hand(look, theirs)}"),
        rule(),
        top_card(
            look,
            position.top,
            position.suit,
            f"### Play {to_follow(position.top, position.suit)}",
            _latest(plies),
            f"-# Top card: {position.top.label}",
        ),
        rule(),
        text(_slip(standpoint) or f"**Your hand** · {_PROSPECTS[standpoint.verdict.outcome]}"),
        *hand.hand_items(own, playable, lambda card: control_id("lay", *state, card)),
        rule(),
        text(_RULES, puzzle and f"-# {_next_puzzle(puzzle)}"),
        row(undo),
        colour=AMBER if standpoint.slipped else BLUE,
    )


def naming_suit(playout: Playout, day: date | None, eight: Card) -> Screen:
    state, (own, theirs) = _state(playout, day), playout.position.hands
    back = button("Back", control_id("look", *state))
    opponent = f"Computer: {card_list(theirs)}"
    return hand.naming_suit(control_id("name", *state, eight), own, eight, opponent, back)


def shared_puzzle(name: str, status: Status) -> Screen:
    """No card and no count of moves, so it spoils nothing."""
    day = _day_name(status.day)
    first_try = status.attempt and not status.attempt.slipped
    how = (
        " on the first try" + f". Streak: {status.streak}" * bool(status.streak)
        if first_try
        else ""
    )
    return screen(
        text(
            f"🧩 **{escaped(name)}** solved the Crazy Eights puzzle of {day}{how}.",
            "-# Your turn: `/crazy8 puzzle`",
        ),
        colour=GREEN,
    )


def _state(playout: Playout, day: date | None) -> tuple[str, int]:
    return pack(playout), day.toordinal() if day else 0


def _title(puzzle: Status | None) -> str:
    if puzzle is None:
        return "**Play it out** against perfect defence"
    if puzzle.attempt and puzzle.attempt.solved:
        goal = "Solved ✅ This is practice."
    elif not (puzzle.attempt and puzzle.open):
        goal = "Its day is over, so this is practice."
    elif puzzle.attempt.slipped:
        goal = "Find the win. After a slip it still counts as solved, but not for a streak."
    else:
        goal = "Find the win. Never throw it away, and your streak grows."
    return f"**Puzzle of {_day_name(puzzle.day)}**\n-# {goal}"


def _day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _next_puzzle(puzzle: Status) -> str:
    if puzzle.day < puzzle.today:
        return "`/crazy8 puzzle` opens today's."
    midnight = datetime.combine(puzzle.day + timedelta(days=1), time(), UTC)
    return f"Next puzzle: {countdown(midnight)}"


def _latest(plies: list[Ply]) -> str:
    own = [i for i, ply in enumerate(plies) if ply.before.turn == 0 and ply.play]
    sentences = []
    for before, play in plies[own[-1] if own else 0 :]:
        if play and len(before.hands[before.turn]) == 1:
            play = Play(play.card)  # the suit that a last card names changes nothing
        sentences.append(
            f"{('You', 'Computer')[before.turn]} {played_words(play) if play else 'passed'}."
        )
    return " ".join(sentences)


def _slip(standpoint: Standpoint) -> str | None:
    if not standpoint.slipped or standpoint.earlier is None:
        return None
    return f"⚠️ **That threw the {standpoint.earlier.at_least} away.** Undo to try another move."


def _result(solved: Status) -> str:
    streak = f"Streak: {counted(solved.streak, 'day')}."
    if not (solved.attempt and solved.attempt.solved):
        return "That was an earlier day's puzzle."
    if not solved.just_solved:
        return f"You have solved this one already. {streak}"
    if solved.attempt.slipped:
        return "Solved, though not on the first try."
    return f"Solved on the first try! {streak}"


def _share(solved: Status | None) -> Button | None:
    if not (solved and solved.attempt and solved.attempt.solved):
        return None
    return button("Share", control_id("brag", solved.day.toordinal()), ButtonStyle.primary)
