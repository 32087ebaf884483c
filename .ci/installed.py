"""Run beside an installed wheel, where the checkout cannot hide a missing module or data file."""

import asyncio
import sys
from importlib.resources import files
from pathlib import Path

import simcord

from bot import create_bot
from catalogue import LANGUAGES


async def main(checkout):
    bot = create_bot(data_dir="games")
    async with simcord.run(bot, settle_timeout=60) as env:
        player = env.create_user("player")
        board = (await player.slash("crazy8 start", level="expert")).response
        for label in "Draw", "Resign", "Resign":
            assert (await player.click(board, label=label)).acknowledged
        assert (await player.click(board, label="Review")).response.attachments
        answer = await player.slash("solve", position="5C / 2S 5S TS / 3C JD")
        assert "true" in str(answer.response.components)
        await bot.close()
    assert (files("storage.migrations") / "001.sql").is_file()
    assert sorted(path.stem for path in checkout.glob("catalogue/*.ftl")) == LANGUAGES
    print("The installed bot played, reviewed and solved.")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
