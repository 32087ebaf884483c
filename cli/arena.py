"""`crazy8 arena`: plays computers against each other and says which is stronger."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import median

from msgspec.structs import replace

from cli.errors import CommandError
from engine.arena import percentile, play_games, score
from engine.levels import OPPONENTS, can_play
from engine.rule_sets import RULE_SETS
from engine.rules import SEATS, Deal, Game, Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(OPPONENTS)
    parser.add_argument(
        "a", metavar="A", type=str.lower, choices=OPPONENTS, help=f"whose wins to count: {names}"
    )
    parser.add_argument(
        "b", metavar="B", type=str.lower, choices=OPPONENTS, help="in every other seat"
    )
    parser.add_argument(
        "--games", metavar="N", type=_games, default=1000, help="how many to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, default=0, help="decides the deals (default: 0)"
    )
    parser.add_argument(
        "--seats", metavar="N", type=int, choices=SEATS, default=2, help="2 to 8 (default: 2)"
    )
    parser.add_argument(
        "--rules",
        metavar="NAME",
        type=str.lower,
        choices=RULE_SETS,
        default="plain",
        help=", ".join(RULE_SETS),
    )
    parser.add_argument("--draw-until-fit", action="store_true", help="one draw takes that many")
    parser.add_argument("--runs", action="store_true", help="cards of a rank may be laid together")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    rule_set = RULE_SETS[args.rules]
    if args.seats > rule_set.most_seats:
        raise CommandError(f"{rule_set.name} has at most {rule_set.most_seats} seats.")
    drawing = "until_fit" if args.draw_until_fit else rule_set.drawing
    rule_set = replace(rule_set, drawing=drawing, runs=args.runs)
    rules = Rules(args.seats, rule_set)
    for name in args.a, args.b:
        if not can_play(name, rules):
            raise CommandError(f"{name} does not know these rules. easy and classic play any.")
    players = [OPPONENTS[args.a], *[OPPONENTS[args.b]] * (rules.seats - 1)]
    played = play_games(players, args.games, args.seed, rules)
    endings: Counter[str] = Counter()
    lengths: list[int] = []
    # A log or a pipe keeps every redraw, so it gets few of them.
    pause = 0.1 if sys.stderr.isatty() else 10.0
    with tqdm(played, f"{args.a} v {args.b}", args.games, unit="game", mininterval=pause) as bar:
        result = score(_counting(bar, endings, lengths))
    low, high = result.interval
    if args.json:
        figures = {
            "a": args.a,
            "b": args.b,
            "games": result.games,
            "seed": args.seed,
            "wins": result.wins,
            "win_rate": result.win_rate,
            "interval": [low, high],
            "mean_moves": result.mean_moves,
            "median_moves": median(lengths),
            "p95_moves": percentile(lengths, 95),
            "seats": rules.seats,
            "rules": rule_set.name,
            "draw_until_fit": args.draw_until_fit,
            "runs": rule_set.runs,
            "blocked": endings["blocked"],
            "first_mover_win_rate": endings["first mover won"] / result.games,
        }
        print(json.dumps(figures))
        return 0
    print(
        f"{args.a} won {result.wins:,} of {result.games:,} against {args.b}: "
        f"{result.win_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
        f"{result.mean_moves:.1f} moves a game"
    )
    if endings["blocked"]:
        print(f"{endings['blocked']:,} were blocked, and went to the fewest cards")
    return 0


def _counting(
    played: Iterable[tuple[Deal, Game]], endings: Counter[str], lengths: list[int]
) -> Iterator[Game]:
    for deal, game in played:
        endings["blocked"] += game.blocked is not None
        endings["first mover won"] += game.winner == deal.first
        lengths.append(game.moves_made)
        yield game


def _games(text: str) -> int:
    try:
        games = int(text)
    except ValueError:
        games = 0
    if games < 1:
        raise argparse.ArgumentTypeError(f"needs a whole number of at least 1, not {text!r}")
    return games
