"""The real bot on a simulated Discord, with people to drive it. For tests and screenshots."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import discord
import simcord
from msgspec.structs import replace
from simcord.components import walk_components

import catalogue
from bot import create_bot
from cli.demo.locales import speaking
from cogs.client import Crazy8Bot
from cogs.ui.user_text import escaped
from engine import rules
from engine.ai import Opponent, classic
from engine.cards import DECK, Play, Suit, format_cards, parse_cards
from engine.wording import Detail, Wording
from storage.json.store import JsonStore
from storage.records import GameRecord, Player, Terms

_BUTTON, _DROPDOWN, _TEXT = 2, 3, 10
_CARD_LABEL = re.compile(r"(10|[2-9JQKA])[♣♦♥♠]")
_say = Wording.say
# By message, every sentence that was made of it in this scene, with its details.
_SAID: defaultdict[str, dict[object, tuple[str, dict[str, Detail]]]] = defaultdict(dict)
_TRANSLATIONS: defaultdict[str, set[str]] = defaultdict(set)  # of each English sentence


def plain(words: str) -> str:
    """Without the invisible mark that keeps black suits legible."""
    return words.replace("\ufe0e", "")


def _written(detail: object) -> str:
    if isinstance(detail, list) or type(detail) is tuple:
        return " ".join(map(_written, detail))
    return detail.word if isinstance(detail, Suit) else plain(str(detail))


def _same(given: object, wanted: object) -> bool:
    return given == wanted or _written(given) == _written(wanted)


def _noting(wording: Wording, message: str, /, **details: Detail) -> str:
    sentence = _say(wording, message, **details)
    _SAID[message][sentence, repr(details)] = sentence, details
    if wording.language != catalogue.DEFAULT_LANGUAGE:
        _TRANSLATIONS[_say(Wording(words=wording.words), message, **details)].add(sentence)
    return sentence


class _Readable(ABC):
    """Text to be asked about by the catalogue's ids, so that a rewording breaks no test."""

    @property
    @abstractmethod
    def text(self) -> str: ...

    @property
    def _shown(self) -> str:
        return self.text

    def find(self, message: str, **details: object) -> list[int]:
        """Where it shows that message of the catalogue, with these details among others.

        A card is given as `"TH"`, and a suit as `"hearts"`.
        """
        assert message in catalogue.entries(catalogue.DEFAULT_LANGUAGE), "no such message"
        forms = {
            plain(form)
            for sentence, given in _SAID[message].values()
            if all(_same(given.get(name), value) for name, value in details.items())
            for form in (sentence, escaped(sentence))
        }
        shown = self._shown
        return sorted({at.start() for form in forms for at in re.finditer(re.escape(form), shown)})

    def says(self, message: str, **details: object) -> bool:
        return bool(self.find(message, **details))

    def row(self, words: str) -> "Excerpt":
        """The first line that has these words, with the line of small print under it."""
        found = re.search(rf"(?m)^.*{re.escape(words)}.*(\n-# .*)?", self.text)
        assert found, f"no line has {words}"
        return Excerpt(found[0])


class Excerpt(_Readable):
    def __init__(self, text: str) -> None:
        self._text = text

    @property
    def text(self) -> str:
        return self._text


class Message(_Readable):
    """A message of the bot's, as it reads now."""

    def __init__(self, sent: simcord.ResponseMessage) -> None:
        self.sent = sent
        self.id = sent.id
        self.private = sent.ephemeral

    def _parts(self, kind: int) -> list[dict[str, Any]]:
        return [part for part in walk_components(self.sent.components) if part["type"] == kind]

    @property
    def text(self) -> str:
        parts = [part["content"] for part in self._parts(_TEXT)]
        return plain("\n".join(parts) or self.sent.content)

    @property
    def _shown(self) -> str:
        return "\n".join([self.text, *self.buttons])

    @property
    def buttons(self) -> dict[str, dict[str, Any]]:
        return {plain(part["label"]): part for part in self._parts(_BUTTON)}

    @property
    def dropdowns(self) -> list[dict[str, Any]]:
        return self._parts(_DROPDOWN)

    @property
    def cards(self) -> list[str]:
        return [label for label in self.buttons if _CARD_LABEL.fullmatch(label)]

    @property
    def playable(self) -> list[str]:
        return [label for label in self.cards if not self.buttons[label].get("disabled")]

    @property
    def game_id(self) -> str:
        return str(next(iter(self.buttons.values()))["custom_id"].split(":")[2])

    def label_of(self, move: rules.Move) -> str:
        if isinstance(move, Play):
            return move.card.label
        (label,) = (label for label in self.buttons if str(move) in self.id_of(label).split(":"))
        return label

    def id_of(self, label: str) -> str:
        """The label may be given in English, whatever the message's language."""
        buttons = self.buttons
        if label not in buttons:
            forms = {label, *_TRANSLATIONS[label]}
            label = next((each for each in buttons if each.removeprefix("🌐 ") in forms), label)
        return str(buttons[label]["custom_id"])


class Person:
    """Every action insists on an answer, and returns the last message that it produced."""

    def __init__(self, scene: "Scene", actor: simcord.MemberActor) -> None:
        self.scene = scene
        self.actor = actor
        self.id = str(actor.id)

    async def slash(self, command: str, **options: object) -> Message:
        return answer(await self.actor.slash(self.scene.channel, command, **options))

    async def click(self, message: Message, label: str) -> Message:
        if _CARD_LABEL.fullmatch(label) and label not in message.buttons:
            return await self._pick_by_name(message, str(next(c for c in DECK if c.label == label)))
        return answer(await self.actor.click(message.sent, custom_id=message.id_of(label)))

    async def _pick_by_name(self, message: Message, card: str) -> Message:
        """In words mode, where it is a button or one of a dropdown's options."""
        for label in message.buttons:
            if message.id_of(label).endswith(f":{card}"):
                return await self.click(message, label)
        return await self.choose(message, card)

    async def choose(self, message: Message, value: str) -> Message:
        (custom_id,) = (
            dropdown["custom_id"]
            for dropdown in message.dropdowns
            if any(option["value"] == value for option in dropdown["options"])
        )
        return answer(await self.actor.select(message.sent, [value], custom_id=custom_id))

    async def fill_in(self, message: Message, label: str, **fields: str | list[str]) -> Message:
        """Press a button that opens a form, and send that."""
        form = await self.actor.click(message.sent, custom_id=message.id_of(label))
        return answer(await self.actor.submit_modal(form, fields))

    async def play(self, board: Message, move: rules.Move) -> None:
        await self.click(board, board.label_of(move))
        if isinstance(move, Play) and move.named is not None and board.dropdowns:
            await self.choose(board, move.named.word)

    async def play_turn(self, board: Message, game_id: str, policy: Opponent = classic) -> None:
        game = (await self.scene.game(game_id)).game
        await self.play(board, policy(rules.observe(game, game.turn), Random(len(game.history))))
        assert (await self.scene.game(game_id)).game != game, "the move was not made"

    async def play_to_the_end(self, board: Message, policy: Opponent = classic) -> GameRecord:
        game_id = board.game_id
        while (game := await self.scene.game(game_id)).ending is None:
            await self.play_turn(board, game_id, policy)
        return game

    async def record(self) -> Player:
        player = await self.scene.bot.store.get(Player, self.id)
        assert player, "nothing is stored for this person"
        return player

    async def start_with(self, hand: str, theirs: str, top: str, deck: str = "") -> Message:
        """A game against Classic with a chosen deal."""
        return await self.start_from(cards=stacked(hand, theirs, top, deck))

    async def start_from(self, level: str = "classic", **fields: object) -> Message:
        """A game whose stored record is changed as given, and then redrawn."""
        board = await self.slash("crazy8 start", level=level)
        await self.scene.rewrite((await self.record()).solo, **fields)
        await self.click(board, "Resign")
        return await self.click(board, "Keep playing")


class Scene:
    def __init__(self, env: simcord.Env, make_bot: Callable[[], Crazy8Bot]) -> None:
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.locales: dict[int, str] = {}  # of each user's Discord, by their id
        self._make_bot = make_bot

    @property
    def bot(self) -> Crazy8Bot:
        assert isinstance(self.env.bot, Crazy8Bot)
        return self.env.bot

    def person(self, name: str, *, manager: bool = False, locale: str = "en-US") -> Person:
        manage = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("Managers", permissions=manage)] if manager else []
        member = self.guild.add_member(self.env.create_user(name), roles=roles)
        self.locales[member.id] = locale
        return Person(self, member)

    async def restart(self, down_for: float = 0) -> None:
        await self.bot.close()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(self._make_bot())

    async def game(self, game_id: str | None) -> GameRecord:
        record = await self.bot.store.get(GameRecord, game_id or "")
        assert record, "no such game"
        return record

    async def rewrite(self, game_id: str | None, **fields: object) -> None:
        await self.bot.store.commit([replace(await self.game(game_id), **fields)])
        if isinstance(self.bot.store, JsonStore):
            await self.bot.store.checkpoint()

    def messages(self) -> list[Message]:
        """All that the bot has in the channel, private ones too, the oldest first."""
        backend = self.env.backend
        return [
            Message(simcord.ResponseMessage(self.env, message))
            for message in backend.messages[self.channel.id].values()
            if message.author_id == backend.bot_user.id
        ]


@asynccontextmanager
async def open_scene(data_dir: Path | None, seed: int | None = 1) -> AsyncIterator[Scene]:
    """Without a `data_dir`, the bot follows the settings."""

    def make_bot() -> Crazy8Bot:
        return create_bot(data_dir=data_dir, seed=seed)

    # Not `simcord.run`, which must be left from the task that entered it; a fixture is not.
    env = simcord.Env(make_bot(), settle_timeout=60)
    await env.start()
    _SAID.clear()
    try:
        scene = Scene(env, make_bot)
        with patch.object(Wording, "say", _noting), speaking(scene.locales):
            yield scene
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


def answer(result: simcord.InteractionResult) -> Message:
    assert result.acknowledged, "the interaction got no answer"
    last = result.followups[-1] if result.followups else result.response
    assert last, "the interaction was acknowledged, but nothing came of it"
    return Message(last)


def stacked(hand: str, theirs: str, top: str, deck: str = "") -> str:
    """A deal with two hands of seven, the face-up card and the top of the deck as given."""
    chosen = parse_cards(f"{hand} {theirs} {top} {deck}")
    return format_cards([*chosen, *(card for card in DECK if card not in chosen)])


def hoard(size: int, seed: int = 0) -> dict[str, object]:
    """A record's fields for a game in which seat 0 is to move, holding at least `size` cards."""
    rng = Random(seed)
    for _ in range(1000):
        deal = rules.shuffle_deal(rng)
        game = rules.begin(deal, rules.Rules(blocking=False))
        for _ in range(300):
            if game.turn == 0 and len(game.hands[0]) >= size:
                return {
                    "cards": format_cards(deal.cards),
                    "salt": deal.salt,
                    "moves": moves_of(game),
                    "rules": Terms(blocking=False),
                }
            # Seat 0 draws everything, and seat 1 declines to go out.
            seen = rules.observe(game, game.turn)
            spare = game.turn == 1 and len(seen.hand) > 1
            game = rules.apply(game, classic(seen, rng) if spare else seen.draw_or_pass)
    raise ValueError(f"no game reached {size} cards")


def moves_of(game: rules.Game) -> str:
    return " ".join(str(event.move) for event in game.history)
