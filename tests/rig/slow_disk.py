"""For the launcher: the real bot, on a disk that takes seconds over each checkpoint."""

import time
from unittest.mock import patch

import bot
from storage.json.folder import Folder


def main(argv):
    write = Folder.write

    def slowly(*arguments):
        time.sleep(3)
        return write(*arguments)

    with patch.object(Folder, "write", slowly):
        return bot.main(argv)
