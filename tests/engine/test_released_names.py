"""A program written against the first release's `engine`. Every value here is that release's.

It uses nothing newer, so this file also passes in a checkout of that release.
"""

import pickle
from datetime import date
from random import Random

import pytest

from engine import ai, arena, cards, coach, endgame, levels, notation, puzzle, review, rules, solver
from engine.cards import Card, Play, Suit, format_cards, parse_card, parse_cards, parse_play

NAMES = {
    cards: "RANK_LETTERS RANKS EIGHT UnreadableCardError Suit Card Play SUITS DECK fits "
    "parse_card parse_cards parse_play format_cards",
    rules: "HAND_SIZE IllegalMoveError Action DRAW PASS Move Deal Event Game Observation "
    "shuffle_deal begin replay observe legal_moves names_a_suit apply parse_move",
    ai: "Opponent classic classic_play longest_suit easy tips",
    levels: "OPPONENTS",
    arena: "MAX_MOVES Score play_out deals play_games score",
    endgame: "Outcome Position plays after result",
    solver: "FIRST_SLICE FAVOURITE_SHARE STYLE_EFFORT Verdict UNKNOWN Analysis wins solve "
    "analyse best_reply",
    notation: "MAX_LENGTH MAX_ECHO PARTS FORM CARD_FORM PositionError AmbiguousHandsError "
    "parse_position parse_parts",
    puzzle: "Level WEEK daily_puzzle",
    coach: "Hint hint",
    review: "NOISE MISTAKES_SHOWN Mistake Review review",
}
SORTED_DEAL = rules.Deal(cards.DECK, "salt", 1)
WIN = endgame.Outcome.WIN


@pytest.mark.parametrize("module", NAMES, ids=lambda module: module.__name__)
def test_no_public_name_is_gone(module):
    assert [name for name in NAMES[module].split() if not hasattr(module, name)] == []


def test_cards_are_made_read_and_written():
    suit, rank = ten = Card(Suit.HEARTS, 10)
    assert (suit.letter, suit.symbol, suit.word, rank) == ("H", "♥", "hearts", 10)
    assert (str(ten), ten.label, ten.is_eight) == ("TH", "10♥", False)
    assert parse_play("8S>H") == Play(Card(Suit.SPADES, cards.EIGHT), Suit.HEARTS)
    assert [cards.fits(ten, parse_card("8S"), named) for named in cards.SUITS] == [0, 0, 1, 0]
    with pytest.raises(cards.UnreadableCardError):
        parse_cards("TH 1X")


def test_a_seed_gives_the_same_deal():
    order, salt, first = deal = rules.shuffle_deal(Random(3), 1)
    assert format_cards(order[:15]) == "2D 4H 5C 8D 5H 2H AS JD QH QC 8H 8C KC 6D 9H"
    assert (salt, first) == ("6fa84dcaac0ae4e2f729b4c8420b0ebe", 1)
    assert rules.begin(deal._replace(first=0)).turn == 0


def test_a_game_an_event_and_an_observation_unpack_and_are_made_from_their_fields():
    game = rules.replay(SORTED_DEAL, [rules.parse_move("draw")])
    hands, deck, pile, suit, turn, salt, (event,) = game
    assert (format_cards(hands[1]), len(deck)) == ("9C TC JC QC KC AC 2D 4D", 36)
    assert (format_cards(pile), suit, turn, salt) == ("3D", Suit.DIAMONDS, 1, "salt")
    assert tuple(event) == (1, rules.DRAW, pile[0], suit, parse_card("4D"), True, False)
    seen = rules.observe(game, 0)
    assert tuple(seen) == (0, hands[0], pile, suit, 8, 36, (event._replace(drawn=None),))
    for value, fields in [
        (game, "hands deck pile suit turn salt history"),
        (event, "seat move top suit drawn kept_turn reshuffled"),
        (seen, "seat hand pile suit opponent_cards deck_size history"),
    ]:
        kind = type(value)
        assert list(value._asdict()) == fields.split()
        assert (len(value), value[-1]) == (7, getattr(value, fields.split()[-1]))
        assert {kind(*value), kind(**value._asdict()), pickle.loads(pickle.dumps(value))} == {value}


def test_a_changed_game_is_played_on():
    game = rules.begin(SORTED_DEAL)._replace(hands=(parse_cards("8S 2H"), parse_cards("4D")))
    assert rules.apply(game, parse_play("4D")).winner == 1
    seen = rules.observe(game._replace(turn=0), 0)
    assert " ".join(map(str, rules.legal_moves(seen))) == "8S>C 8S>D 8S>H 8S>S draw"
    assert str(ai.classic(seen, Random(0))) == "8S>H"
    assert str(ai.tips(seen._replace(suit=Suit.HEARTS), Random(0))) == "2H"
    assert ai.classic_play(seen.hand, seen.playable).suit is ai.longest_suit(seen.hand[1:])
    with pytest.raises(rules.IllegalMoveError):
        rules.apply(game, rules.PASS)


def test_a_deal_made_the_old_way_goes_on_for_a_thousand_moves():
    game, rng = rules.begin(SORTED_DEAL), Random(0)
    for number in range(1000):
        seen = rules.observe(game, game.turn)
        plays = len(seen.hand) > 3 and number % 3
        game = rules.apply(game, ai.classic(seen, rng) if plays else seen.draw_or_pass)
    assert [format_cards(hand) for hand in game.hands] == ["AS 3S QD 4C 9C 7H", "2C 6C JS AD"]
    assert format_cards(game.pile) == "TS TH TD 6D JD JC 3C"
    assert (game.winner, sum(event.reshuffled for event in game.history)) == (None, 12)
    assert rules.replay(SORTED_DEAL, [event.move for event in game.history]) == game


@pytest.mark.parametrize(
    ("level", "expected", "interval"),
    [
        ("easy", (40, 17, 0, 1144), (0.2851, 0.5780)),
        ("classic", (40, 26, 0, 1025), (0.4951, 0.7787)),
        ("tips", (40, 23, 0, 1284), (0.4220, 0.7149)),
    ],
)
def test_a_seeded_arena_gives_the_same_score(level, expected, interval):
    played = arena.play_games((levels.OPPONENTS[level], ai.classic), 40, 7)
    games, wins, _, moves = score = arena.score(game for _, game in played)
    assert score == arena.Score(*expected)
    assert score.interval == pytest.approx(interval, abs=1e-4)
    assert (score.mean_moves, score._replace(wins=2 * wins).win_rate) == (moves / games, wins / 20)


def test_two_who_never_play_are_stopped_and_neither_wins():
    ((deal, rng),) = arena.deals(1, 0)
    game = arena.play_out(rules.begin(deal), (lambda seen, _: seen.draw_or_pass,) * 2, rng)
    assert arena.score([game]) == (1, 0, 1, 2000)


def test_a_position_is_read_solved_and_played_out():
    top, suit, hands, turn = position = notation.parse_position("5C / 2S 5S TS / 3C JD")
    assert position == notation.parse_parts("5C", "2S 5S TS", "3C JD")
    assert position == endgame.Position(top, suit, hands, turn)
    verdict, moves, best, line = solver.analyse(position)
    assert (solver.wins(position, lambda: False), solver.solve(position)) == (True, (WIN, WIN))
    assert (verdict.outcome, moves) == (WIN, ((parse_play("5S"), verdict),))
    assert solver.best_reply(position) == (best, verdict)
    assert endgame.plays(position) == [best]
    assert " ".join(map(str, line)) == "5S None 2S None TS"
    for play in line:
        position = endgame.after(position, play)
    assert endgame.result(position) is WIN


def test_hands_that_run_together_are_refused_with_their_splits():
    with pytest.raises(notation.AmbiguousHandsError) as caught:
        notation.parse_position("5C 2S 5S TS 3C JD", chat=False, first_line=1)
    assert isinstance(caught.value, notation.PositionError)
    assert [len(split.hands[0]) for split in caught.value.splits] == [3, 2, 4, 1]


def test_a_days_puzzle_stays_that_days_puzzle():
    assert str(puzzle.daily_puzzle(date(2026, 1, 5))) == "6C / 9C QC 5D 6D / 4C 9D 4H 5H"
    assert (
        str(puzzle.daily_puzzle(date(2026, 1, 8))) == "4H / 3C AD 3H 7H KH 7S / 4C AC 2D 6H 2S 3S"
    )
    assert puzzle.WEEK[0] == puzzle.Level(hand_size=4, decisions=2)


def test_a_hint_and_a_review_keep_their_fields():
    """The chances are Expert's estimates, which training changes, so they are only bounded."""
    deal = rules.shuffle_deal(Random(3))
    seen = rules.observe(rules.begin(deal), 0)
    move, chance, reason = hint = coach.hint(seen, "classic")
    assert move in rules.legal_moves(seen)
    assert 0.5 < chance < 1
    assert hint._replace(chance=1) == coach.Hint(move, 1, reason)

    game = arena.play_out(rules.begin(deal), (ai.easy, ai.classic), Random(0))
    found = review.review(deal, [event.move for event in game.history], 0, "classic")
    chances, mistakes, decisions, given_up, luck = found
    assert (len(chances), chances[-1], decisions) == (16, 0, 6)
    index, hand, top, suit, played, better, cost = mistakes[0]
    assert (index, format_cards(hand), str(top)) == (2, "2D 4H 5C 8D 5H AS", "QH")
    assert (suit, str(played), better.suit) == (Suit.HEARTS, "8D>C", Suit.HEARTS)
    assert review.NOISE <= cost <= given_up
    assert found._replace(mistakes=()) == review.Review(chances, (), 6, given_up, luck)
