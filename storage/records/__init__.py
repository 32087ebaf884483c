"""Everything that is stored. `docs/storage.md` says where, and how.

Ids are strings because Discord's are too large for the numbers of many JSON tools.
"""

# ruff: noqa: F403

from storage.records.base import *
from storage.records.clubs import *
from storage.records.erasures import *
from storage.records.games import *
from storage.records.players import *
from storage.records.servers import *
from storage.records.tournaments import *
