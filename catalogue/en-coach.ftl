## Advice, on the help page. A lesson repeats the line that applies.

advice-play = Play if you can, eights last. With an eight, name a suit you hold.
when-to-draw = they hold { $theirs }+ cards and you { $mine }+ non-eights
advice-draw = Draw to save an eight if { when-to-draw }.
advice-missing-suit = Go to a suit they dodged: one they drew on or played an eight on.
advice-pairs = Next, keep pairs: a pair lets you change suit later.
advice-long-suit = Then go to your longest suit, or in a tie the suit played most.

## Other rules that a lesson teaches

rule-go-out = Always play a last card that fits.
rule-count = Once few cards are unseen, count which of them would fit.
rule-their-suit = Classic names its longest suit, so do not name that suit back.
rule-block = A blocked game goes to the fewest cards, so pass only while you lead.
rule-exception = This is an exception. As a rule, play if you can, eights last.
rule-none = There is no rule to learn from this one.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Nothing in your hand fits.
reason-close = It is close, so another move will do too.
reason-unexplained = No simple rule says why, but it wins more often.
reason-goes-out = It is your last card, so it wins.
reason-only-eights = It leaves you nothing but eights, which always fit.
reason-saves-eight = It saves your eight for when nothing else fits.
reason-too-late =
    { $count ->
        [one] They are down to one card, so it is too late to save an eight.
       *[other] They are down to { $count } cards, so it is too late to save an eight.
    }
reason-last-suit = It names the suit of your last other card.
reason-spare-eight = It sheds a card, and you have an eight to spare.
reason-find-eight = You have no eight, and only a draw can find you one.
reason-nearly-blocked = The game may soon be blocked, and then the fewest cards win.
reason-wins-block = Passing leads towards a blocked game, which you would win with fewer cards.
reason-sheds = It sheds a card, and costs no eight.
reason-shuts-out = You can see every card that fits on { $top }, so they have none.
reason-missing-suit =
    { $count ->
        [0] They could not follow { $suit }, and hold none now.
       *[other] They could not follow { $suit }, and hold at most { $count } now.
    }
reason-their-suit = It gets out of { $suit }, which they named as their longest suit.
reason-pair = It keeps { $cards } together, and a pair lets you change suit later.
reason-long-suit = It goes to { $suit }, where you hold more cards than in { $other }.
reason-played-suit = More { $suit } have been played than { $other }, so they are harder to follow.
reason-hard-to-follow = It leaves fewer cards that they could follow with.
reason-keeps-suit = Playing would leave you no { $suit } to follow with.
