## Advice, on the help page. A lesson repeats the line that applies.
## An eight is played, and no longer saved, once they hold $theirs cards or the player $mine besides.

advice-play = Play if you can, eights last. With an eight, usually name a suit you hold.
advice-draw =
    If only an eight fits, draw to save it, until they are down to { $theirs } cards or you to { $mine ->
        [one] one other card
       *[other] { $mine } other cards
    }.
advice-missing-suit = Play a suit they seem to lack: one they drew or used an eight on.
advice-pairs = Keep pairs, such as two fives, for changing suit.
advice-long-suit = Play the suit you hold most of, or in a tie the one played most.
# For other programs, as `engine.ai.WHEN_TO_DRAW`.
when-to-draw = they hold at least { $theirs } cards and you hold at least { $mine } besides eights

## Other rules that a lesson teaches

rule-play = Play when you can. Draw by choice only to save an eight.
rule-eights-last = Keep eights for last: an eight always fits.
rule-use-eight =
    Stop saving an eight once they are down to { $theirs } cards, or you to { $mine ->
        [one] one other card
       *[other] { $mine } other cards
    }.
rule-last-card = When they are down to one card, spend an eight early if it can stop them.
rule-name-suit = With an eight, usually name a suit you hold.
rule-name-missing-suit = A suit they lack can be worth naming even if you lack it too.
rule-latest-suit = Of two suits that they drew on, play the one they drew on last.
rule-missing-rank = A draw suggests that they lack the top card's rank, as well as its suit.
rule-their-suit = Steer away from a suit that they named.
rule-count = Play suits and ranks that you have seen a lot of.
rule-block = A blocked game goes to whoever holds fewer cards. Count before you repeat a move.
rule-none = There is no rule to learn from this one.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Nothing in your hand fits.
reason-only-fit = It is your only card that fits.
reason-close = There is little to choose between your best plays.
reason-unexplained = It wins more often here, though no simple rule says why.
reason-goes-out = It is your last card, so it wins.
reason-only-eights = It leaves you nothing but eights, which always fit.
reason-wins-block = The game will be blocked, and you will win it.
reason-avoids-block = It keeps you out of a blocked game that you would lose.
reason-sheds = It gets rid of a card.
reason-saves-eight = It saves your eight for when nothing else fits.
reason-draw-for-eight = They still hold { $count } cards, so you have time to save your eight.
reason-too-late =
    { $count ->
        [one] They are down to one card, so it is too late to save an eight.
       *[other] They are down to { $count } cards, so it is too late to save an eight.
    }
reason-last-card = They have one card left. After your eight, only { $suit } or an eight would let them out.
reason-nearly-out = You are nearly out, so there is no need to save an eight.
reason-drew-on-suit = They drew on { $suit }, so they may have none.
reason-eight-on-suit = They used an eight on { $suit }, so they may have none.
reason-drew-on-rank = They drew on { $card }, so they may have no card of this rank.
reason-their-suit = They named { $suit }, so they probably hold more. This changes the suit.
reason-holds-suit = You can follow { $suit } next turn, and you have no { $other }.
reason-pair = It keeps { $cards } together, so that you can change suit later.
reason-long-suit = Eights aside, you hold more { $suit } than { $other }, so you are less likely to get stuck.
reason-played-suit = More { $suit } than { $other } have been played, so { $suit } are harder to follow.
reason-hard-to-follow = You have seen more of the cards that fit on it, so it is harder to follow.
reason-seen-rank = You have seen more cards of its rank, so they are less likely to match it.
