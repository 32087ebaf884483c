"""The board on which an endgame or a puzzle is played out."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from typing import Final, Literal, TypeAlias

from discord import ButtonStyle

from cogs.analysis.study import analyse_button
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
from engine.wording import Fact
from services.analysis.playout import Playout, Ply, Standpoint, pack
from services.analysis.puzzles import Status
from services.analysis.trainer import Rated
from storage.records import Attempt, RatedPuzzle

ENDLESS: Final = "p"
# What a board is for: a day's puzzle, an endless one, or with None a position from `/solve`.
Source: TypeAlias = date | Literal["p"] | None
Progress: TypeAlias = Status | Rated | None


def playout_board(
    standpoint: Standpoint, progress: Progress, look: Look, cost: int | None = None
) -> Screen:
    """`cost` is what the player has just lost by leaving the puzzle before."""
    playout, slip = standpoint.playout, _slip(standpoint, look)
    plies, position = playout.walk()
    news = None if slip and standpoint.why else _latest(plies, look)  # a refutation tells it
    if outcome := result(position):
        heading = look.say("playout-over", outcome=outcome)
        if outcome is Outcome.WIN:
            return _solved(standpoint, progress, look.marked("🏆", heading), news, look)
        lines = f"## {heading}", news, slip, _rating(progress, look), _next_daily(progress, look)
        return screen(text(*lines), *_ways_on(standpoint, progress, look), colour=GREY)
    own, theirs = position.hands
    playable = {play.card for play in plays(position)}
    lay = partial(control_id, "lay", *_state(playout, _source(progress)))
    prospects = standpoint.verdict.outcome or "undecided"
    if progress and prospects == Outcome.WIN:  # which a puzzle's title has said
        prompt = f"**{look.say('your-hand', count=len(own))}**"
    else:
        prompt = look.say("prospects", outcome=prospects)
    stale = isinstance(progress, Status) and progress.day < progress.today
    return screen(
        text(
            None if cost is None else f"-# {look.say('puzzle-left', change=f'{cost:+}')}",
            _title(progress, look),
            look.say("computers-hand", cards=hand.in_brief(theirs, look)),
        ),
        None if slip else rule(),  # a refutation needs the room
        top_card(
            look,
            position.top,
            position.suit,
            to_follow(look, position.top, position.suit),
            news,
            f"-# {look.say('top-card', card=position.top)}" if look.words and not slip else None,
        ),
        text(slip or prompt),
        *hand.hand_items(own, playable, lay, lay(), look),
        text(
            None if playout.undone() else f"-# {look.say('endgame-rules')}",
            _next_daily(progress, look) if stale and not slip else None,
        ),
        *_ways_on(standpoint, progress, look),
        colour=AMBER if slip else BLUE,
    )


def given_up(start: Playout, idea: Sequence[Fact], progress: Progress, look: Look) -> Screen:
    return screen(
        text(f"## {look.say('puzzle-given-up')}", _idea(idea, look)),
        text(_rating(progress, look)),
        row(_restart(start, progress, look), analyse_button(start, look)),
        row(_another(look)),
        colour=GREY,
    )


def naming_suit(playout: Playout, source: Source, eight: Card, look: Look) -> Screen:
    state, (own, theirs) = _state(playout, source), playout.position.hands
    back = button(look.say("back"), control_id("look", *state))
    opponent = look.say("computers-hand", cards=hand.in_brief(theirs, look))
    return hand.naming_suit(control_id("name", *state, eight), own, eight, opponent, back, look)


def shared_puzzle(name: str, start: Playout, progress: Status | Rated, look: Look) -> Screen:
    """No card and no count of moves, so it spoils nothing."""
    tried = _tried(progress)
    say = partial(look.say, name=escaped(name), first_try=bool(tried and not tried.slipped))
    if isinstance(progress, Status):
        boast = say("shared-puzzle", day=progress.day, streak=progress.streak)
    else:
        assert progress.puzzle
        boast = say("shared-rated-puzzle", rating=progress.puzzle.difficulty)
    opens = control_id("look", *_state(start, _source(progress)))
    try_it = button(look.say("try-it"), opens, ButtonStyle.primary)
    return screen(text(look.marked("🧩", boast)), row(try_it), colour=GREEN)


def _solved(
    standpoint: Standpoint, progress: Progress, heading: str, news: str | None, look: Look
) -> Screen:
    start = Playout(standpoint.playout.start)
    return screen(
        text(f"## {heading}", _idea(standpoint.why, look)),
        text(
            None if progress and standpoint.why else news,
            _result(progress, look) if isinstance(progress, Status) else _rating(progress, look),
            _next_daily(progress, look),
        ),
        row(
            analyse_button(start, look),
            _share(start, progress, look) if progress else _undo(standpoint.playout, None, look),
        ),
        row(_another(look) if progress else None),
        colour=GREEN,
    )


def _source(progress: Progress) -> Source:
    return progress.day if isinstance(progress, Status) else progress and ENDLESS


def _tried(progress: Progress) -> Attempt | RatedPuzzle | None:
    return progress.attempt if isinstance(progress, Status) else progress and progress.puzzle


def _state(playout: Playout, source: Source) -> tuple[str, object]:
    return pack(playout), source.toordinal() if isinstance(source, date) else source or 0


def _ways_on(standpoint: Standpoint, progress: Progress, look: Look) -> list[Item | None]:
    """Undo; and once the first try is over, a fresh start, the analysis and another puzzle."""
    playout, tried = standpoint.playout, _tried(progress)
    undo, before = _undo(playout, progress, look), playout.undone()
    lost = before is not None and standpoint.verdict.wins is False
    if not (lost or (tried and (tried.slipped or tried.solved))):
        state = _state(playout, _source(progress))
        return [row(undo, progress and button(look.say("give-up"), control_id("give-up", *state)))]
    restart = _restart(playout, progress, look) if lost else None
    analyse = analyse_button(before if before and standpoint.slipped else playout, look)
    return [row(undo, restart, analyse), row(_another(look) if progress else None)]


def _undo(playout: Playout, progress: Progress, look: Look) -> Button:
    custom_id = control_id("undo", *_state(playout, _source(progress)))
    return button(look.say("undo"), custom_id, enabled=playout.undone() is not None)


def _restart(playout: Playout, progress: Progress, look: Look) -> Button:
    state = _state(Playout(playout.start), _source(progress))
    return button(look.say("restart"), control_id("look", *state))


def _another(look: Look) -> Button:
    return button(look.say("another-puzzle"), control_id("next-puzzle"), ButtonStyle.success)


def _title(progress: Progress, look: Look) -> str:
    if progress is None:
        return look.say("playout-title")
    if isinstance(progress, Rated):
        if progress.puzzle is None:
            return look.say("practice-puzzle")
        title = look.say("rated-puzzle", rating=progress.puzzle.difficulty)
        goal = look.say("rated-goal", rating=progress.tally.shown_rating)
        return f"{title}\n-# {_rating(progress, look) or goal}"
    if progress.attempt and progress.attempt.solved:
        goal = "puzzle-solved-before"
    elif not (progress.attempt and progress.open):
        goal = "puzzle-too-late"
    else:
        goal = "puzzle-after-a-slip" if progress.attempt.slipped else "puzzle-goal"
    return f"{look.say('puzzle-title', day=progress.day)}\n-# {look.say(goal)}"


def _rating(progress: Progress, look: Look) -> str | None:
    """What the first try did to it, once that is over."""
    if not isinstance(progress, Rated) or progress.puzzle is None or progress.puzzle.open:
        return None
    change = f"{progress.puzzle.change:+}"
    return look.say("puzzle-rating", rating=progress.tally.shown_rating, change=change)


def _idea(facts: Sequence[Fact], look: Look) -> str | None:
    return look.marked("💡", " ".join(map(look.tell, facts))) if facts else None


def _next_daily(progress: Progress, look: Look) -> str | None:
    if not isinstance(progress, Status):
        return None
    midnight = datetime.combine(progress.day + timedelta(days=1), time(), UTC)
    return f"-# {look.say('next-puzzle', ready=progress.day < progress.today, when=midnight)}"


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
    thrown = look.say("thrown-away", outcome=standpoint.earlier.at_least)
    return look.marked("⚠️", " ".join([thrown, *map(look.tell, standpoint.why)]))


def _result(solved: Status, look: Look) -> str:
    if not (solved.attempt and solved.attempt.solved):
        return look.say("solved-too-late")
    if not solved.just_solved:
        return look.say("solved-again", streak=solved.streak)
    message = "solved-after-a-slip" if solved.attempt.slipped else "solved-first-try"
    return look.say(message, streak=solved.streak)


def _share(start: Playout, progress: Progress, look: Look) -> Button | None:
    tried = _tried(progress)
    if not (tried and tried.solved) or tried.shared:
        return None
    if isinstance(tried, Attempt):
        return button(look.say("share"), control_id("brag", tried.day.toordinal()))
    return button(look.say("share"), control_id("boast", pack(start)))
