"""The analysis board: the player moves for both sides, and sees what each card leads to."""

from collections.abc import Mapping

from cogs.ui import phone
from cogs.ui.hand import in_brief
from cogs.ui.look import Look
from cogs.ui.parts import NONCE, Button, Screen, button, control_id, row, rule, screen, text
from cogs.ui.pictures import to_follow, top_card
from engine.cards import SUITS, Card, Play
from engine.endgame import Outcome, result
from engine.narration import describe_line, describe_move
from engine.rules import names_a_suit
from services.analysis.playout import Playout, pack

# The best first. What is not known may yet be a win.
_MARKS = {Outcome.WIN: "✅", None: "❓", Outcome.DRAW: "🤝", Outcome.LOSS: "❌"}
_MOST_OWN_ROWS = 12  # with a row for each button, more would pass Discord's 40 components


def analysis_board(
    playout: Playout, values: Mapping[Play, Outcome | None], eight: Card | None, look: Look
) -> Screen:
    """`values` are the mover's. Given an `eight`, it offers the suits in place of the cards."""
    plies, position = playout.walk()
    top, suit, hands, turn = position

    def word(outcome: Outcome | None) -> str:
        return look.say("solver-verdict", verdict=outcome or "undecided")

    def marked(label: str, custom_id: str, *plays: Play) -> Button:
        best = min(map(values.get, plays), key=list(_MARKS).index)
        if look.words:
            return button(look.dotted(label, word(best)), custom_id)
        return button(label, custom_id, emoji=_MARKS[best])

    def card_button(card: Card) -> Button:
        plays = [play for play in values if play.card == card]
        naming = control_id("study-eight", pack(playout), card)
        chosen = naming if names_a_suit(card, hands[turn]) else _id(playout.then(plays[0]))
        return marked(look.card(card), chosen, *plays)

    if eight:
        namings = [Play(eight, named) for named in SUITS]
        choices = [marked(look.suit(each.suit), _id(playout.then(each)), each) for each in namings]
    else:
        choices = list(map(card_button, sorted({play.card for play in values})))
    width = 2 if eight else 3
    rows = [row(*choices[start : start + width]) for start in range(0, len(choices), width)]
    if look.words and len(choices) <= _MOST_OWN_ROWS:
        rows = phone.rows(*choices)
    held = (
        look.say("position-hand", player=player, cards=in_brief(cards, look))
        for player, cards in enumerate(hands, 1)
    )
    latest = plies[-2:] if plies and plies[-1].play is None else plies[-1:]
    news = " ".join(describe_move(*ply, look) for ply in latest)
    shown = (each for each in _MARKS if each or None in values.values())
    legend = look.dotted(*(look.marked(_MARKS[each], word(each)) for each in shown))
    prompt = [
        look.say("study-turn", player=turn + 1),
        eight and f"{look.say('playing-wild', card=eight)} {look.say('name-a-suit')}",
        None if look.words else f"-# {legend}",
    ]
    earlier = playout if eight else playout._replace(played=playout.played[:-1])
    return screen(
        text(look.say("study-title"), *held),
        rule(),
        top_card(
            look,
            top,
            suit,
            to_follow(look, top, suit, you=False),
            news,
            f"-# {look.say('top-card', card=top)}" if look.words else None,
        ),
        text(*(describe_line(position, (), look) if result(position) else prompt)),
        *rows,
        row(
            button(look.say("undo"), _id(earlier), enabled=bool(eight or playout.played)),
            # One step from the start, the two would have the same id.
            button(
                look.say("restart"),
                _id(Playout(playout.start)) + NONCE,
                enabled=bool(playout.played),
            ),
        ),
    )


def analyse_button(playout: Playout, look: Look) -> Button:
    return button(look.say("analyse"), control_id("analyse", pack(playout)))


def _id(playout: Playout) -> str:
    return control_id("study", pack(playout))
