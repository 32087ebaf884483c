"""Every reason is held to the naive search, which shares no code with the one that found it."""

from collections import Counter

import pytest

from engine.endgame import after, plays
from engine.ideas import Why, idea, refutation
from engine.notation import parse_position
from engine.solver import best_line
from engine.wording import ENGLISH
from tests.engine import naive


def names(cards):
    return set(map(str, cards))


def holds(fact, position, line):
    """Whether the fact is true of a position with player 1 to move, where `line` follows."""
    said, (own, theirs) = fact.details, map(names, position.hands)
    card = str(said.get("card"))
    match fact.kind:
        case Why.LACKS_SUIT:
            then = after(position, line[0])
            lacks = all(held[1] != said["suit"].letter for held in theirs)
            return (
                lacks and card == str(line[0].card) and not plays(then) and naive.score(then) == 1
            )
        case Why.EIGHT_LAST:
            return naive.forces(
                position,
                own,
                lambda _, hand, played: (
                    played in hand
                    and len(hand) > 1
                    and [c for c in hand if c[0] == "8"] == [played]
                ),
            )
        case Why.CHANGES_SUIT:
            needed = not naive.forces(position, own, lambda suit, _, c: c == card and c[1] != suit)
            return needed and card[1] == said["suit"].letter and naive.score(position) == 1
        case Why.SHUTS_IN:
            return card in theirs and naive.forces(position, own, lambda *at: at[-1] == card)
        case Why.RACE:
            value, length = naive.solve(position)
            turns = (length + 1) // 2
            left = len(theirs) - (turns - 1) if said["you"] else len(own) - turns
            return (value, turns, left) == (1 if said["you"] else -1, said["turns"], said["lead"])
        case Why.CUT_OFF:
            suit = {held for held in own if held[1] == said["suit"].letter}
            return suit == names(said["cards"]) and not any(
                naive.forces(position, {c}) for c in suit
            )
        case Why.STRANDED:
            return names(said["cards"]) <= own and not naive.forces(position, names(said["cards"]))
        case Why.EIGHT_FORCED:
            return {play.card.rank for play in plays(position)} == {8}
        case Why.OVER:
            return naive.solve(position) == (said["outcome"].score, 0)
        case Why.LINE:
            cards = [play.card for play in line if play]
            return said["cards"] == cards and said["outcome"].score == naive.score(position)


def follow_the_defence(facts, position, line):
    """Where the defence that the facts name leads, with the facts and the line that remain."""
    reply, *facts = facts
    assert (reply.kind, reply.details["card"]) == (Why.REPLY, line[0].card)
    position, line = after(position, line[0]), list(line[1:])
    if line:
        assert reply.details.get("reply_card") == (line[0] and line[0].card)
        position = after(position, line.pop(0))
    if facts[0].kind is Why.PASSES:
        said = facts.pop(0).details
        assert all(c.suit != said["suit"] and c.rank != said["rank"] for c in position.hands[0])
        for card in said["cards"]:
            assert (line.pop(0), line[0].card) == (None, card)
            position = after(after(position, None), line.pop(0))
    return facts, position, line


def test_every_reason_is_true_and_every_kind_is_met():
    met = Counter()
    for shape in naive.SHAPES:
        for dealt in naive.deals(shape, 100, 12):
            position = dealt._replace(turn=0)
            line = best_line(position)
            told = [(idea(position, line), position, line)]
            for play in plays(position) if naive.score(position) == 1 else ():
                if naive.score(then := after(position, play)) < 1:
                    line = play, *best_line(then)
                    facts = refutation(position, line)
                    met.update(fact.kind for fact in facts[:2])
                    told.append(follow_the_defence(facts, position, line))
            for facts, at, rest in told:
                for fact in facts:
                    assert holds(fact, at, rest), (str(at), fact)
                    met[fact.kind] += 1
    assert met.keys() == set(Why)


@pytest.mark.parametrize(
    ("text", "slip", "sentences"),
    [
        (
            "2C / 3C 4C / 3S KS",
            "3C",
            "After 3♣ they play 3♠. You have neither spades nor a 3, so you pass while they play "
            "K♠. That empties their hand.",
        ),
        (
            "2C / 8H 2S / 2D",
            "8H>D",
            "After 8♥, naming diamonds, they play 2♦. That empties their hand.",
        ),
    ],
)
def test_a_refutation_in_words(text, slip, sentences):
    position = parse_position(text)
    (play,) = (each for each in plays(position) if str(each) == slip)
    facts = refutation(position, (play, *best_line(after(position, play))))
    assert " ".join(map(ENGLISH.tell, facts)) == sentences


def test_nothing_is_claimed_once_time_has_run_out():
    position = parse_position("QD / 5S 9H 4H 7D JH 6S QH 8D / 2C 8S 6H AD TH AH 7H")
    line = best_line(position)
    assert idea(position, line)
    assert idea(position, line, lambda: True) == idea(position, line[:3]) == ()
