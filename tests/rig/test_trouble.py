"""Discord misbehaves, players click twice, and the disk fills up."""

import psutil
import pytest

from engine.wording import ENGLISH
from rig.people import NoAnswerError, answer
from rig.process import until
from storage.json.folder import Folder
from storage.records import GameRecord


def draw(board):
    (control,) = board.enabled("move")
    return control


def turn(board):
    return int(draw(board).arguments[1])


def stored_moves(bot, board):
    wanted = GameRecord, draw(board).arguments[0]
    (game,) = (record for record in Folder(bot.data_dir).everything() if record.key == wanted)
    return game.moves.split()


def cards(board):
    return len(board.all("card"))


async def test_a_click_made_while_the_gateway_is_down_is_answered_after_resume(
    discord, bot, ann, board
):
    discord.gateway.drop()
    after = await answer(await ann.click(board, draw(board)))

    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)
    assert cards(after) == cards(board) + 1
    assert len(stored_moves(bot, board)) == turn(after)


async def test_a_reply_that_meets_429_and_5xx_arrives_and_the_move_counts_once(
    discord, bot, ann, board
):
    for status in 429, 502:
        discord.failures.append(status)
        after = await answer(await ann.click(board, draw(board)))

        assert not discord.failures
        assert cards(after) == cards(board) + 1
        assert len(stored_moves(bot, board)) == turn(after)
        board = after


async def test_a_move_whose_reply_never_gets_through_is_kept_and_the_player_is_told(
    discord, bot, ann, board
):
    discord.failures.extend([429] * 5)  # as often as discord.py tries
    told = await answer(await ann.click(board, draw(board)))
    saved = stored_moves(bot, board)
    after = await answer(await ann.click(board, draw(board)))

    assert told.text == ENGLISH.say("refusal-reply-lost")
    assert saved == stored_moves(bot, board)
    assert cards(after) == cards(board) + 1


async def test_the_click_after_an_expired_one_shows_its_move(discord, bot, ann, board):
    with pytest.raises(NoAnswerError):
        await answer(await ann.click(board, draw(board), expired=True))
    await until(lambda: "10062" in bot.log, "the bot to log the refusal")
    saved = stored_moves(bot, board)
    after = await answer(await ann.click(board, draw(board)))

    assert saved == stored_moves(bot, board)
    assert cards(after) == cards(board) + 1
    assert "Traceback" not in bot.log


async def test_double_and_stale_clicks_are_answered_and_move_once(bot, ann, board):
    at_once = [await ann.click(board, draw(board)) for _ in range(5)]
    answers = [await answer(exchange) for exchange in at_once]
    assert {cards(shown) for shown in answers} == {cards(board) + 1}

    newest = await answer(await ann.click(answers[0], draw(answers[0])))
    stale = await answer(await ann.click(board, draw(board)))
    assert cards(stale) == cards(newest) == cards(board) + 2
    assert len(stored_moves(bot, board)) == turn(newest)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs prlimit")
async def test_on_a_full_disk_the_player_is_told_and_nothing_changes(bot, ann, board):
    def files():
        return {path: path.read_bytes() for path in bot.data_dir.rglob("*") if path.is_file()}

    question = await answer(await ann.click(board, board.enabled("resign")[0]))
    await until(lambda: not (bot.data_dir / "steps.wal").stat().st_size, "the files to catch up")
    before, limits = files(), bot.process.rlimit(psutil.RLIMIT_FSIZE)
    # The kernel now takes the start of each file and refuses the rest, as a disk that fills does.
    bot.process.rlimit(psutil.RLIMIT_FSIZE, (100, limits[1]))
    for message, control in (board, draw(board)), (question, question.enabled("resign!")[0]):
        told = await answer(await ann.click(message, control))
        assert told.text == ENGLISH.say("refusal-not-saved")
        assert files() == before

    bot.process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert cards(await answer(await ann.click(board, draw(board)))) == cards(board) + 1
