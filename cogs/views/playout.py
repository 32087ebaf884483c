"""The board on which an endgame or the daily puzzle is played out."""

from datetime import date
from typing import NamedTuple

from discord import ButtonStyle

from club.playout import Playout, Standpoint, Step, pack
from cogs.views.hand import hand_items, suit_dropdown, top_lines
from cogs.views.parts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    Item,
    Screen,
    button,
    control_id,
    row,
    rule,
    screen,
    text,
)
from cogs.views.words import card_list, counted, escaped
from engine.cards import Card
from engine.endgame import Outcome, plays, result
from storage.records import PuzzleProgress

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


class Puzzle(NamedTuple):
    day: date
    progress: PuzzleProgress


def playout_board(standpoint: Standpoint, puzzle: Puzzle | None) -> Screen:
    playout = standpoint.playout
    steps, position = playout.walk()
    outcome = result(position)
    state = _state(playout, puzzle.day if puzzle else None)
    undo = button("Undo", control_id("undo", *state), enabled=playout.undone() is not None)
    heading = text(_title(puzzle))
    if outcome:
        solved = puzzle if outcome is Outcome.WIN else None
        return screen(
            heading,
            text(_latest(steps), _ENDINGS[outcome], _slip(standpoint), _result(solved)),
            row(_share(solved) or undo),
            colour=GREEN if outcome is Outcome.WIN else GREY,
        )
    playable = {play.card for play in plays(position)}
    return screen(
        heading,
        text(
            _latest(steps),
            top_lines(position.top, position.suit),
            f"Computer: {card_list(position.hands[1])}",
        ),
        rule(),
        text(_slip(standpoint) or f"**Your hand** · {_PROSPECTS[standpoint.verdict.outcome]}"),
        *hand_items(position.hands[0], playable, lambda card: control_id("lay", *state, card)),
        rule(),
        text(_RULES),
        row(undo),
        colour=AMBER if standpoint.slipped else BLUE,
    )


def naming_suit(playout: Playout, day: date | None, eight: Card) -> Screen:
    state, (own, theirs) = _state(playout, day), playout.position.hands
    return screen(
        text(
            f"**Playing {eight.label}.** Name the next suit.",
            f"You keep {card_list(card for card in own if card != eight)}",
            f"Computer: {card_list(theirs)}",
        ),
        suit_dropdown(control_id("name", *state, eight), own, eight),
        row(button("Back", control_id("look", *state))),
    )


def shared_puzzle(name: str, day: date, progress: PuzzleProgress) -> Screen:
    """No card and no count of moves, so it spoils nothing."""
    how = "" if progress.slipped else f" on the first try. Streak: {progress.streak}"
    return screen(
        text(
            f"🧩 **{escaped(name)}** solved the Crazy Eights puzzle of {_day_name(day)}{how}.",
            "-# Your turn: `/crazy8 puzzle`",
        ),
        colour=GREEN,
    )


def _state(playout: Playout, day: date | None) -> tuple[str, int]:
    return pack(playout), day.toordinal() if day else 0


def _title(puzzle: Puzzle | None) -> str:
    if puzzle is None:
        return "**Play it out** against perfect defence"
    practice = puzzle.progress.day == puzzle.day and puzzle.progress.solved
    goal = "Solved ✅" if practice else "Find the win. Solve it without Undo to build a streak."
    return f"**Puzzle of {_day_name(puzzle.day)}**\n-# {goal}"


def _day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def _latest(steps: list[Step]) -> str:
    own = [i for i, step in enumerate(steps) if step.before.turn == 0 and step.play]
    sentences = []
    for before, play in steps[own[-1] if own else 0 :]:
        deed = f"played {play.card.label}" if play else "passed"
        if play and play.named is not None and len(before.hands[before.turn]) > 1:
            deed += f" and named {play.named.word}"
        sentences.append(f"{('You', 'Computer')[before.turn]} {deed}.")
    return " ".join(sentences)


def _slip(standpoint: Standpoint) -> str | None:
    if not standpoint.slipped or standpoint.earlier is None:
        return None
    return f"⚠️ **That threw the {standpoint.earlier.at_least} away.** Undo to try another move."


def _result(solved: Puzzle | None) -> str | None:
    if solved is None:
        return None
    progress = solved.progress
    if progress.day != solved.day or not progress.solved:
        return "That was an earlier day's puzzle. `/crazy8 puzzle` opens today's."
    if progress.slipped:
        return "Solved, though not on the first try. A new puzzle comes at midnight UTC."
    return f"Solved on the first try! Streak: {counted(progress.streak, 'day')}."


def _share(solved: Puzzle | None) -> Item | None:
    if solved is None or solved.progress.day != solved.day:
        return None
    return button("Share", control_id("brag", solved.day.toordinal()), ButtonStyle.primary)
