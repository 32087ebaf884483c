"""The English that may stand beside cards, and the words that may be cards gone wrong.

A word missing from `TALK` costs a question, never a wrong answer. So it holds no word that could
stand for a card: no rank, suit or number, and nothing like "another" or "something".
"""

import re
from difflib import get_close_matches

from engine.cards import SUITS
from engine.notation.tidying import SOMEBODY
from engine.notation.tokens import RANK_WORDS


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = word_set("a an the")
ANDS = word_set("and & plus also")
HOLDING = word_set("has have had hold holds holding held got")
AGAINST = word_set("vs versus against")
MYSELF = word_set("i i've i'm me my mine")
PEOPLE = MYSELF | word_set(
    f"you yours he him his she her hers they them theirs opponent opp bot computer {SOMEBODY}"
)
TALK = (ARTICLES | ANDS | HOLDING | AGAINST | PEOPLE) | word_set(
    """
    about above according actually advice after again agree all almost already although always am
    analyse analyze answer any anybody anyone anyway apparently appreciate are around as ask asked
    assume at away back basically be beat because been before begin being believe below best bet
    better between both brain bro btw but by call came can can't cannot cant case challenge chance
    change chat check cheers choose chose chosen classic clue come confirm confuse consider cool
    correct could crazy curious current daily damn danke deal dealt declare definitely did didnt
    difficult do does doesnt done dont doubt draw dude during each earlier easy edit either else end
    endgame enjoy enough even ever every everybody everyone exactly example except expect explain
    fair false fast feel few figure final find fine first folks follow for force found friend from
    fun fyi game gave get gg give given gl glhf go goes gone good gracias great guess guy haha
    hahaha halp hand happen hard hehe hello help here hey hi hint hm hmm hmmm honest hope how
    however huh idea idk if im imo impossible in instead interest into is isnt it its ive just keep
    kind know last later lead leave left legit let like likely lmao lmk lol look lose loser loss
    lost love luck made make man many mate may maybe mean meanwhile merci might morning most move
    much must name need never new next nice night no nobody nope not note nothing now obvious of off
    oh ok okay omg on once only oops open opinion optimal other our out outcome over people perfect
    perhaps pick play player please pls plz position possible possibly post pretty probably problem
    prove puzzle question quick quite ran rather real really reckon remain result right rn said same
    saw say see seem seen set should show simple since situation so solution solvable solve solver
    somebody someone soon sorry spoiler start still strategy stuck stump such suit suppose sure
    switch table take tbh tell test than thank thanx that their then there these thing think this
    tho those though thought through thru thx tia time tip to today told tomorrow tonight too took
    tough tricky tried true try turn twice ty u ugh undecided under unless until unwinnable up ur us
    use verdict very via wait want was way wdyt we weird well went were what whats when where
    whereas whether which while who whoever whos whose why will win winnable winner winning with
    without won won't wonder work would wow wrong wtf xd y'all yeah yep yes yesterday yet yo your
    """
)

_ENDING = re.compile(r"(?:n't|'\w+|s|ed|ing|ly|er)$")
_RANK = "(?:10|[2-9tjqka])"
_ONE_SLIP = re.compile(
    rf"{_RANK}.? | .?[cdhs] | .{_RANK}[cdhs] | {_RANK}.[cdhs] | {_RANK}[cdhs].", re.X
)
_MISTYPED = re.compile(r"(?i:[1li]o[cdhs♣♦♥♠]|.*>.*) | \d+[CDHS] | \w[♣♦♥♠] | \d+[♣♦♥♠]", re.X)
_CARD_LIKE = re.compile(
    rf"""
      (?:\d\d?|{_RANK})[a-z] | \d+[cdhs] | [cdhs]{_RANK} | \d\d?  # a wrong suit, rank or order
    | [1li]o[cdhs]? | (?:{_RANK}[cdhs])+\w? | .*[♣♦♥♠] | .*\?\? | \ufffd
    | c8  # how the names of the bot's own emojis start
    """,
    re.VERBOSE,
)
_SUIT_WORDS = [suit.word for suit in SUITS]
_CARD_WORDS = [*RANK_WORDS, *_SUIT_WORDS, "joker", "knight", "deuce"]


def is_talk(word: str) -> bool:
    """Whether it is known to be no card. Takes lower case, as do the rest but `is_mistyped`."""
    if word in TALK or " " in word:  # the tokens with spaces are set phrases
        return True
    stem = _ENDING.sub("", word)
    stems = {stem, f"{stem}e"} if word.endswith(("ing", "ed", "er")) else {stem}
    return (len(stem) > 2 or "'" in word) and not stems.isdisjoint(TALK)


def is_one_slip_from_a_card(word: str) -> bool:
    """As "at", "is" and "the" are."""
    return bool(_ONE_SLIP.fullmatch(word))


def is_mistyped(text: str) -> bool:
    """Whether it can hardly be anything but a card, wherever it stands: 1OS, 11H, X♥, 8S>X."""
    return not text.startswith("<") and bool(_MISTYPED.fullmatch(text))


def is_card_like(word: str) -> bool:
    """Whether it could be a card or half of one, as "2b", "king" and "harts" could."""
    if word.endswith((":", ">")) and word.startswith((":", "<")):  # an emoji, so go by its name
        name = word.split(":")[1]
        return any(map(is_card_like, name.split("_"))) or any(card in name for card in _CARD_WORDS)
    if is_talk(word):
        return False
    if _CARD_LIKE.fullmatch(word) or (word.isalnum() and is_one_slip_from_a_card(word)):
        return True
    return _resembles(word, _CARD_WORDS)


def is_suit_like(word: str) -> bool:
    return not is_talk(word) and _resembles(word, _SUIT_WORDS)


def _resembles(word: str, others: list[str]) -> bool:
    return len(word) < 10 and bool(get_close_matches(word, others, n=1, cutoff=0.8))
