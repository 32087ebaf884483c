"""Whether the hand that is taken for player 1's is the one that the text says is to move."""

from itertools import zip_longest

from engine.notation.errors import Fault
from engine.notation.labels import LINKS, lead, tail
from engine.notation.runs import SEPARATORS, Run
from engine.notation.tokens import Kind, Token, word_set

PEOPLE = {
    **dict.fromkeys(word_set("i i've i'm me my mine we us our ours"), "me"),
    **dict.fromkeys(word_set("you you've you're your yours"), "you"),
    **dict.fromkeys(word_set("he him his she her hers they them their theirs other"), "them"),
    **dict.fromkeys(word_set("opponent opp enemy rival villain bot computer cpu ai"), "them"),
}
_BEFORE_A_CUE = word_set("is will now the then player side guy hand")
_MOVES_LATER = ("second", "2nd", "last", "played", "moved", "went")
# Other cues are everyday words, and count only after somebody who is known to hold a hand.
_PLAIN_CUES = ("to move", "on move", "s first", "s second", "starts", "begins", "'s turn")


def owner(run: Run) -> str | None:
    """Who holds it, as in "I have 2S" and "2S (mine)": `me`, `you` or `them`."""
    after = [word for word in tail(run)[:1] if set(word.gap) & set(")\n") and not word.is_heading]
    return next((name for name in map(_name, after + lead(run)) if name in PEOPLE.values()), None)


def is_reversed(tokens: list[Token], parts: list[Run], labels: list[Token | None]) -> bool:
    """Whether the second hand is the mover's. Raises if the text leaves any doubt."""
    top, first, second = map(owner, parts)
    labelled = {label.part for label in labels if label}
    if top and first and not (second or labelled or parts[2].cards[1:]):  # Me: 2S, Bot: 3C, Up: 5C
        raise parts[0].cards[0].error(Fault.UNCLEAR_PARTS)
    if _first_hand_is_named_as_mover(tokens, parts[1:]) or labelled - {0}:
        return False
    if (first, second) == ("them", "you"):  # as the puzzle's board shows them
        return True
    hints = {t.part == 1 for t in parts[2].before} | {t.part == 2 for t in parts[1].before}
    if any(hints) or (second in ("me", "you") and first not in ("me", second)):
        raise parts[2].cards[0].error(Fault.UNCLEAR_MOVER)
    return False


def _first_hand_is_named_as_mover(tokens: list[Token], hands: list[Run]) -> bool:
    """Raises if anybody else may be."""
    names = ({owner(h), *(_name(t) for t in lead(h) if t.kind is Kind.WORD)} for h in hands)
    first, second = (group - LINKS - SEPARATORS - {None} for group in names)
    mine = 2 if "them" in first - second else 1
    seats: dict[object, int] = {"me": mine, "you": mine, "them": 3 - mine}
    seats |= dict.fromkeys([*first, *hands[0].cards], 1)
    seats |= dict.fromkeys([*(second - (first & {"me"})), *hands[1].cards], 2)
    negated = {token.clause for token in tokens if token.word.endswith(("not", "n't"))}
    named, subject = False, None
    for cue, following in zip_longest(tokens, tokens[1:]):
        subject = subject if subject and subject.clause == cue.clause else None
        if cue.kind is Kind.TURN and not (subject and subject.word == "who"):
            said = f"{subject.text} {cue.text}" if subject else cue.text
            leads_on = following and (cue.is_heading or (following.play and not subject))
            candidates = filter(None, [subject, following] if leads_on else [subject])
            found = (t.part or seats.get(_name(t)) or seats.get(t) for t in candidates)
            mover = next(filter(None, found), None)
            if mover is None:  # a stranger moves first only in a title: "White to move"
                is_title = cue.cell < hands[0].cards[0].cell and not (first or second)
                wrong = said.lower().endswith(_PLAIN_CUES) and not is_title
            else:
                wrong = (mover == 1) == cue.word.endswith(_MOVES_LATER) or cue.clause in negated
            if wrong:
                raise cue.error(Fault.UNCLEAR_MOVER, said)
            named |= mover is not None
        subject = subject if cue.word in _BEFORE_A_CUE else cue
    return named


def _name(token: Token) -> str:
    """The same for "he", "his" and "the bot", and for "Bob" and "Bob's"."""
    name = token.word.removesuffix("'s")
    return PEOPLE.get(name, name)
