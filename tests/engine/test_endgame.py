import pytest

from engine.cards import parse_play
from engine.endgame import Outcome, after, plays, result
from engine.narration import describe_line, describe_verdict
from engine.notation import parse_position
from engine.rules import IllegalMoveError
from engine.solver import Verdict


def line(text):
    return [None if move == "pass" else parse_play(move) for move in text.split()]


def test_plays_match_by_suit_or_rank_and_an_eight_names_each_suit():
    assert plays(parse_position("5C / 5S 9D 8H 2C / 3C")) == line("5S 8H>C 8H>D 8H>H 8H>S 2C")


def test_a_named_suit_replaces_the_printed_one_and_outlasts_a_pass():
    position = after(parse_position("5C / 8H 2S / 3H"), parse_play("8H>S"))
    assert plays(position) == []
    assert str(after(position, None)) == "8H>S / 2S / 3H"


@pytest.mark.parametrize(
    ("text", "move", "message"),
    [
        ("5C / 8H / 3C", "pass", "only when no card fits"),
        ("5C / 2C / 3C", "3C", "do not hold"),
        ("5C / 2C 9D / 3C", "9D", "does not fit"),
        ("5C / 8H / 3C", "8H", "needs a suit"),
        ("2C / 3D / 4H", "pass", "over"),
    ],
)
def test_an_illegal_move_is_refused(text, move, message):
    with pytest.raises(IllegalMoveError, match=message):
        after(parse_position(text), *line(move))


def test_the_game_goes_on_while_either_player_can_play():
    assert result(parse_position("2C / 3D / 4C")) is None
    assert result(parse_position("2C / 3D / 4H")) is Outcome.DRAW


@pytest.mark.parametrize(
    ("text", "moves", "story"),
    [
        (
            "2C / 8D TS / 4H",
            "8D>S pass TS",
            "Player 1 plays 8♦ and names spades. Player 2 passes. Player 1 plays 10♠. "
            "Player 1 has no cards left and wins.",
        ),
        (
            "2C / 3D / 8H",
            "pass 8H>C",
            "Player 1 passes. Player 2 plays 8♥. Player 2 has no cards left and wins.",
        ),
        ("2C / 3D / 4H", "", "Neither player can play: a draw."),
        ("2C / 3C 4C / 5C", "3C", "Player 1 plays 3♣. Time ran out before the rest was proved."),
    ],
)
def test_a_line_is_told_to_its_end(text, moves, story):
    assert " ".join(describe_line(parse_position(text), line(moves))) == story


def test_an_undecided_verdict_says_what_was_proved():
    assert describe_verdict(Verdict(Outcome.DRAW, Outcome.WIN)) == "undecided (at least a draw)"
    assert describe_verdict(Verdict(Outcome.LOSS, Outcome.DRAW)) == "undecided (at best a draw)"
    assert describe_verdict(Verdict(Outcome.LOSS, Outcome.WIN)) == "undecided"
