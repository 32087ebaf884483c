"""What a message tells, in whatever words the catalogue has for it."""

from engine.wording import ENGLISH

say = ENGLISH.say

YOU = object()  # in place of a name: the reader
COMPUTER = say("computer", computers=1)


def category(name):
    return say("category", category=name)


def _about(who):
    return {"you": True} if who is YOU else {"you": False, "name": who}


def played(message, who, card, **details):
    usual = {"move": "name" if "suit" in details else "play", "count": 0, "effect": "none"}
    return message.says("turn", card=card, **_about(who), **usual | details)


def drew(message, who, count=1, **details):
    return message.says("turn", move="draw", count=count, seen=who is YOU, **_about(who), **details)


def passed(message, who):
    return message.says("turn", move="pass", count=0, **_about(who))


def to_move(message, who):
    return message.says("whose-turn", **_about(who))


def won(message, who):
    return message.says("winner", **_about(who))


def resigned(message, who):
    return message.says("gave-up", how="resigned", **_about(who))


def seats(post, host, *guests):
    """Whether a lobby has just these players, in this order."""
    names = [say("lobby-seat", name=name, host=name == host) for name in (host, *guests)]
    return post.says("lobby", taken=len(names), most=8, names=say("comma").join(names))


def ruled(post, rules="plain", clock=300, **length):
    """Whether a lobby is set like this."""
    return (
        post.says("rule-set-in-a-line", rules=rules)
        and post.says("pace", clock=clock)
        and post.says("plays-to", **length)
    )


def ranked(page, name, *, you=False, place=None, wins=None):
    """Whether a leaderboard lists them like this. A `place` is a medal or a number."""
    row = page.row(name)
    mark = say("place", place=place) if isinstance(place, int) else place or ""
    return (
        row.text.startswith(mark)
        and row.says("ranked-name", name=name)
        and row.says("ranked-name", you=True) == you
        and (wins is None or row.says("wins", wins=wins))
    )


def marked(board, emoji):
    """The cards that carry this mark."""
    return [
        card for card in board.cards if board.buttons[card].get("emoji", {}).get("name") == emoji
    ]
