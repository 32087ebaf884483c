"""What a player is told when something cannot be done."""

from cogs.views.parts import countdown
from services.refusals import Refusal, RefusedError
from storage.errors import NewerFormatError, StoreError, UnconfirmedError, UnreadableError

APOLOGY = "Sorry, something went wrong on our side. It has been logged. Please try again."
ONE_MOMENT = "One moment…"
REPLY_LOST = "Discord did not take the bot's reply. Try again: nothing will count twice."

WORDS = {
    Refusal.GAME_GONE: "That game is no longer stored. `/crazy8 start` deals a new one.",
    Refusal.NOT_YOUR_GAME: "This is somebody else's game. Start your own with `/crazy8 start`.",
    Refusal.WATCHING_MATCH: "You are watching this match. Start your own with `/crazy8 challenge`.",
    Refusal.WATCHING_TABLE: "You are watching this table. Open your own with `/crazy8 table`.",
    Refusal.NO_HINTS: "There are no hints between friends.",
    Refusal.NOT_A_WIN: "Only a win against the computer can be shared.",
    Refusal.ALREADY_SHARED: "You have already shared this.",
    Refusal.NOT_OVERDUE: "Not yet: they still have time.",
    Refusal.OWN_TURN: "It is your turn, so there is nothing to claim.",
    Refusal.NOTHING_TO_REVIEW: (
        "You have no finished game to review yet, and tables have no review. Try `/crazy8 start`."
    ),
    Refusal.NOT_OVER: "That can be done once the game is over.",
    Refusal.CHALLENGE_GONE: "This challenge is over. Post a new one with `/crazy8 challenge`.",
    Refusal.CHALLENGED_SELF: "You cannot challenge yourself. `/crazy8 start` plays the computer.",
    Refusal.CHALLENGED_BOT: "A bot cannot accept. `/crazy8 start` plays the computer.",
    Refusal.OPPONENT_BUSY: "They are in a match right now. Try again when it is over.",
    Refusal.OPPONENT_ERASED: "Your opponent has erased their data. `/crazy8 challenge` asks anew.",
    Refusal.ALREADY_IN_MATCH: "You are already in a match. `/crazy8 challenge` brings it back.",
    Refusal.ALREADY_ACCEPTED: "This challenge has been accepted already.",
    Refusal.OWN_CHALLENGE: "This is your own challenge: somebody else has to accept it.",
    Refusal.NOT_INVITED: "Only the person challenged can answer. `/crazy8 challenge` posts yours.",
    Refusal.NOT_CHALLENGER: "Only the challenger can cancel.",
    Refusal.LOBBY_GONE: "This table is over. `/crazy8 table` opens another.",
    Refusal.ALREADY_STARTED: "This table has already started.",
    Refusal.AT_ANOTHER_TABLE: "You are at another table. `/crazy8 table` brings it back.",
    Refusal.TABLE_FULL: "This table is full. `/crazy8 table` opens another.",
    Refusal.TOO_FEW: "A table needs two seats. Wait for a friend, or press Add computer.",
    Refusal.REMOVED: "You were removed from this table. `/crazy8 table` opens your own.",
    Refusal.NOT_JOINED: "You are not at this table. Press Join first.",
    Refusal.NOT_HOST: "Only the host can start the table or change its rules.",
    Refusal.NOT_IN_CHARGE: "That is for the host, or somebody with Manage Server.",
    Refusal.NOBODY_HERE: (
        "Nobody else can see this chat. Challenge a friend in a server, or add the app to your "
        "account and use it in your DM with them."
    ),
    Refusal.CANNOT_POST: (
        "Discord would show that to you alone, because this channel does not let your own apps "
        "post (Use External Apps). Ask an admin to add the bot to the server, or use a DM."
    ),
    Refusal.POST_HIDDEN: (
        "Nobody else can see this: Discord kept it private. Slow mode, AutoMod or a missing Use "
        "External Apps permission can do that. Try again shortly, or in another channel."
    ),
    Refusal.NO_DAY_CLOCK: (
        "A day a turn needs the bot to be in this server and allowed to post in this channel, "
        "since it must reach you tomorrow. Choose 1 or 5 minutes."
    ),
    Refusal.NO_SERVER: "Leaderboards belong to servers.",
    Refusal.NOT_MANAGER: "That needs the Manage Server permission.",
    Refusal.ONE_AT_A_TIME: "The bot is still working on your last one. One at a time!",
    Refusal.RESTING: "That is a lot of solving at once.",
    Refusal.BUSY: "The bot is busy with other analyses right now. Try again in half a minute.",
    Refusal.WORKER_DIED: "The analysis stopped before it had an answer. Try again.",
    Refusal.PUZZLE_NOT_SOLVED: "Only a recent solve can be shared. `/crazy8 puzzle` opens today's.",
    Refusal.NOTHING_STORED: "Nothing is stored about you.",
    Refusal.NOT_CONFIRMED: "Nothing was erased, because you did not type the word erase.",
    Refusal.UNKNOWN_CONTROL: (
        "The bot does not recognise that control. Run the command again for a fresh one."
    ),
    Refusal.TOO_SLOW: "The bot was too slow to open the form. Please try again.",
    Refusal.RESTARTING: "The bot is restarting. Try again in a moment.",
}

_STORE_TROUBLE: list[tuple[type[StoreError], str]] = [
    (
        NewerFormatError,
        "This was saved by a newer version of the bot. It is safe, and will open again when "
        "whoever hosts the bot upgrades it.",
    ),
    (
        UnreadableError,
        "A saved record that this needs cannot be read. It has been kept as it is and reported "
        "to whoever hosts the bot.",
    ),
    (
        UnconfirmedError,
        "The bot could not confirm that this was saved. Try again: nothing will count twice.",
    ),
    (
        StoreError,
        "That was not saved, because the bot cannot use its storage right now. Nothing has "
        "changed. Try again in a moment.",
    ),
]


def refused(error: RefusedError) -> str:
    return WORDS[error.reason] + (f" Try again {countdown(error.until)}." if error.until else "")


def store_trouble(error: StoreError) -> str:
    return next(words for kind, words in _STORE_TROUBLE if isinstance(error, kind))
