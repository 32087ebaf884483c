"""The board on which an endgame or the daily puzzle is played out."""

from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from discord import ButtonStyle

from cogs.ui import hand
from cogs.ui.look import Look
from cogs.ui.parts import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    Button,
    Item,
    Screen,
    button,
    control_id,
    row,
    rule,
    screen,
    text,
)
from cogs.ui.pictures import to_follow, top_card
from cogs.ui.story import tell
from cogs.ui.user_text import escaped
from engine.cards import Card, Play
from engine.endgame import Outcome, plays, result
from engine.rules import PASS
from engine.turns import Turn
from services.analysis.playout import Playout, Ply, Standpoint, pack
from services.analysis.puzzles import Status


def playout_board(standpoint: Standpoint, puzzle: Status | None, look: Look) -> Screen:
    playout = standpoint.playout
    plies, position = playout.walk()
    outcome, slip = result(position), _slip(standpoint, look)
    day = puzzle.day if puzzle else None
    next_puzzle = puzzle and f"-# {_next_puzzle(puzzle, look)}"
    if outcome:
        won, heading = outcome is Outcome.WIN, look.say("playout-over", outcome=outcome)
        solved = puzzle if won else None
        return screen(
            text(
                f"## {look.marked('🏆', heading) if won else heading}",
                _result(solved, look) if solved else _latest(plies, look),
                slip,
                next_puzzle,
            ),
            row(_share(solved, look)) or _ways_back(standpoint, day, look),
            colour=GREEN if won else GREY,
        )
    own, theirs = position.hands
    playable = {play.card for play in plays(position)}
    return screen(
        text(_title(puzzle, look), look.say("computers-hand", cards=sorted(theirs))),
        rule(),
        top_card(
            look,
            position.top,
            position.suit,
            to_follow(look, position.top, position.suit),
            _latest(plies, look),
            f"-# {look.say('top-card', card=position.top)}",
        ),
        text(slip or look.say("prospects", outcome=standpoint.verdict.outcome or "undecided")),
        *hand.hand_items(own, playable, partial(control_id, "lay", *_state(playout, day)), look),
        text(f"-# {look.say('endgame-rules')}", next_puzzle),
        _ways_back(standpoint, day, look),
        colour=AMBER if slip else BLUE,
    )


def naming_suit(playout: Playout, day: date | None, eight: Card, look: Look) -> Screen:
    state, (own, theirs) = _state(playout, day), playout.position.hands
    back = button(look.say("back"), control_id("look", *state))
    opponent = look.say("computers-hand", cards=sorted(theirs))
    return hand.naming_suit(control_id("name", *state, eight), own, eight, opponent, back, look)


def shared_puzzle(name: str, status: Status, look: Look) -> Screen:
    """No card and no count of moves, so it spoils nothing."""
    boast = look.say(
        "shared-puzzle",
        name=escaped(name),
        day=status.day,
        first_try=bool(status.attempt and not status.attempt.slipped),
        streak=status.streak,
    )
    lines = look.marked("🧩", boast), f"-# {look.say('your-turn-to-solve')}"
    return screen(text(*lines), colour=GREEN)


def _state(playout: Playout, day: date | None) -> tuple[str, int]:
    return pack(playout), day.toordinal() if day else 0


def _ways_back(standpoint: Standpoint, day: date | None, look: Look) -> Item | None:
    """Undo; and once the win has gone, a fresh start and the answer."""
    playout, start = standpoint.playout, Playout(standpoint.playout.start)
    has_moved = playout.undone() is not None
    undo = button(look.say("undo"), control_id("undo", *_state(playout, day)), enabled=has_moved)
    if not has_moved or standpoint.verdict.wins is not False:
        return row(undo)
    restart = button(look.say("restart"), control_id("look", *_state(start, day)))
    return row(undo, restart, button(look.say("show-answer"), control_id("answer", pack(start))))


def _title(puzzle: Status | None, look: Look) -> str:
    if puzzle is None:
        return look.say("playout-title")
    if puzzle.attempt and puzzle.attempt.solved:
        goal = "puzzle-solved-before"
    elif not (puzzle.attempt and puzzle.open):
        goal = "puzzle-too-late"
    else:
        goal = "puzzle-after-a-slip" if puzzle.attempt.slipped else "puzzle-goal"
    return f"{look.say('puzzle-title', day=puzzle.day)}\n-# {look.say(goal)}"


def _next_puzzle(puzzle: Status, look: Look) -> str:
    midnight = datetime.combine(puzzle.day + timedelta(days=1), time(), UTC)
    return look.say("next-puzzle", ready=puzzle.day < puzzle.today, when=midnight)


def _latest(plies: list[Ply], look: Look) -> str:
    own = [i for i, ply in enumerate(plies) if ply.before.turn == 0 and ply.play]
    who, sentences = [look.say("you"), look.say("computer", computers=1)], []
    for before, play in plies[own[-1] if own else 0 :]:
        if play and len(before.hands[before.turn]) == 1:
            play = Play(play.card)  # the suit that a last card names changes nothing
        sentences.append(tell(Turn(before.turn, play or PASS), who, 0, look))
    return " ".join(sentences)


def _slip(standpoint: Standpoint, look: Look) -> str | None:
    if not standpoint.slipped or standpoint.earlier is None:
        return None
    return look.marked("⚠️", look.say("thrown-away", outcome=standpoint.earlier.at_least))


def _result(solved: Status, look: Look) -> str:
    if not (solved.attempt and solved.attempt.solved):
        return look.say("solved-too-late")
    if not solved.just_solved:
        return look.say("solved-again", streak=solved.streak)
    message = "solved-after-a-slip" if solved.attempt.slipped else "solved-first-try"
    return look.say(message, streak=solved.streak)


def _share(solved: Status | None, look: Look) -> Button | None:
    if not (solved and solved.attempt and solved.attempt.solved):
        return None
    return button(
        look.say("share"), control_id("brag", solved.day.toordinal()), ButtonStyle.primary
    )
