"""`crazy8 arena`: plays two opponents against each other and says which is stronger."""

import argparse
import json
import sys

# Spelt out so that building the parser, which every command does, need not load NumPy.
PLAYERS = ("easy", "classic", "tips", "expert")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(PLAYERS)
    parser.add_argument(
        "a", metavar="A", type=str.lower, choices=PLAYERS, help=f"whose wins to count: {names}"
    )
    parser.add_argument("b", metavar="B", type=str.lower, choices=PLAYERS, help="its opponent")
    parser.add_argument(
        "--games", metavar="N", type=_games, default=1000, help="how many to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", metavar="S", type=int, default=0, help="decides the deals (default: 0)"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from engine.arena import MAX_MOVES, play_games, score
    from engine.levels import OPPONENTS

    played = play_games((OPPONENTS[args.a], OPPONENTS[args.b]), args.games, args.seed)
    # A log or a pipe keeps every redraw, so it gets few of them.
    pause = 0.1 if sys.stderr.isatty() else 10.0
    with tqdm(played, f"{args.a} v {args.b}", args.games, unit="game", mininterval=pause) as bar:
        result = score(game for _, game in bar)
    low, high = result.interval
    if args.json:
        figures = {
            "a": args.a,
            "b": args.b,
            "games": result.games,
            "seed": args.seed,
            "wins": result.wins,
            "unfinished": result.unfinished,
            "win_rate": result.win_rate,
            "interval": [low, high],
            "mean_moves": result.mean_moves,
        }
        print(json.dumps(figures))
        return 0
    print(
        f"{args.a} won {result.wins:,} of {result.games:,} against {args.b}: "
        f"{result.win_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
        f"{result.mean_moves:.1f} moves a game"
    )
    if result.unfinished:
        print(f"{result.unfinished:,} stopped at {MAX_MOVES:,} moves, counted as not won")
    return 0


def _games(text: str) -> int:
    try:
        games = int(text)
    except ValueError:
        games = 0
    if games < 1:
        raise argparse.ArgumentTypeError(f"needs a whole number of at least 1, not {text!r}")
    return games
