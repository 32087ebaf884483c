### Every sentence that a player reads, in English. The syntax is Fluent's: https://projectfluent.org
###
### Any message may choose by $mode, which is "words" for a screen reader and otherwise "symbols".
### A card or a suit arrives already named for that mode. A $chance or a $share is from 0 to 1.
### $you is "yes" if $name is the reader. A $when becomes a countdown, such as "in 4 minutes".
### Text is Discord's Markdown. A line that starts with *, [ or . must be written {"*"}.

## Cards

suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
card =
    { $rank ->
        [11] jack
        [12] queen
        [13] king
        [14] ace
       *[other] { $rank }
    } of { suit }
a-rank =
    { $rank ->
        [8] an 8
        [11] a jack
        [12] a queen
        [13] a king
        [14] an ace
       *[other] a { $rank }
    }
# Between the cards of a list that is read aloud.
comma = {", "}
list-and = { $most } and { $last }
# Between the facts on one line.
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (new)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Play Crazy Eights
command-start = Play the computer, or bring back your game
start-option-level = How well the computer plays (Classic if you leave it out)
start-option-public = Let the channel watch your board
start-option-rules = Another version of the game, which is not ranked
command-challenge = Play a friend, or bring back your match
challenge-option-player = Whom to challenge (anybody, if you leave it out)
challenge-option-clock = Time for each turn (5 minutes if you leave it out)
command-table = A game for two to eight, or bring back yours
table-option-rules = Which version of the game to play
table-option-length = One round, or rounds until somebody has enough points
table-option-clock = Time for each turn
command-puzzle = Find the forced win: today's puzzle, then endless rated ones
command-review = See where your last game was won or lost
command-leaderboard = This server's best players
leaderboard-option-level = Against whom
leaderboard-option-period = All time, this month or last month
leaderboard-option-public = Show it to the channel
command-stats = Wins, streaks and head-to-head records
stats-option-player = Whose (yours, if you leave it out)
command-help = The rules, some advice, and words mode
command-server = For managers: the daily post, a weekly tournament and this server's settings
server-option-time-zone = A city, such as Chicago
command-mydata = Download or erase your data
command-solve = Does player 1 win this endgame?
solve-option-position = Current card / player 1 / player 2, like 5C / 2S 5S TS / 3C JD
solve-option-public = Show the answer to the channel
command-solve-position = Solve position

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Accept
add-computer = Add computer
analyse = Analyse
another-puzzle = Next puzzle
back = Back
cancel = Cancel
challenge = Challenge
claim-win = Claim win
close-it = Close it
close-table = Close table
decline = Decline
done = Done
download = Download
draw-or-pass =
    { $move ->
        [pass] Pass
        [keep] Keep
        [stop] Done
       *[draw]
            { $debt ->
                [0] Draw
               *[other] Draw { $debt }
            }
    }
earlier-game = Earlier game
edit = Edit
erase = Erase
give-up = Give up
help = Help
hint = Hint
join = Join
keep-playing = Keep playing
last-card = Last card!
leaderboard = Leaderboard
leave = Leave
make-your-own = Make your own
manage = Manage
my-hand = My hand
next = Next
next-level = Take on { category }
next-mistake = Next mistake
next-round = Next round
open-table = Open the table
options = Options
play-again = Play again
play-here = Play here
play-it-out = Play it out
play-now = Play now
post-here = Move the table here
previous = Previous
puzzle = Puzzle
refresh = Refresh
rematch = Rematch
remove = Remove
remove-and-keep-off = Remove and keep off
remove-computer = Remove one
reset = Reset
reset-leaderboard = Reset leaderboard
resign = Resign
restart = Restart
resume = Resume
review = Review
rules = Rules
share = Share
show-hint = Show Hint
solve = Solve
start = Start
start-anew = Resign and start anew
swap-hands = Swap hands
switch-words-mode =
    { $mode ->
        [words] Turn words mode off
       *[symbols] Turn words mode on
    }
table = Table
todays-puzzle = Today's puzzle
try-again = Try again
try-it = Try this puzzle
undo = Undo

## Who is playing

you = You
computer =
    { $computers ->
        [1] Computer
       *[other] Computer { $number }
    }
former-player = A former player
category =
    { $category ->
        [easy] Easy
        [classic] Classic
        [expert] Expert
        [friend] Friends
        [table] Tables
        [puzzle] Puzzles
       *[other] { $category }
    }
versus = { $one } vs { $other }
practice =
    { $move ->
        [unknown] Practice from move { $number }
       *[other] Practice from move { $number }, where you chose to { a-move }
    }{ dot }not ranked
not-ranked-against = { category }{ dot }not ranked
round = round { $round }{ dot }first to { $target }
countdown-number = on **{ $number }**
cards-held =
    { $count ->
        [1] **last card!**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] away
        [removed] { $name } was removed
       *[left] left
    }
hosted-by = Host: { $name }
direction =
    { $down ->
        [yes] Play goes down the list.
       *[no] Play goes up the list.
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## The board

goal = Empty your hand to win. An eight always fits.
# $symbol is the suit's symbol and a space, or nothing in words mode.
to-follow =
    { $you ->
        [yes] Play
       *[no] To play:
    } { $symbol }{ $suit }{ $by_rank ->
        [yes] {" "}or { a-rank }
       *[no] {""}
    }
answer-the-debt =
    { $you ->
        [yes] Play { a-rank } or draw { $count }
       *[no] To play: { a-rank } or draw { $count }
    }
pay-the-debt =
    { $you ->
        [yes] Draw { $count }
       *[no] To play: draw { $count }
    }
add-to-the-run = Add { a-rank }, or press Done
whose-turn =
    { $you ->
        [yes] Your turn
       *[no] { $name }'s turn
    }
top-card = Top card: { $card }
top-card-alt =
    { $named ->
        [yes] Top card: { $card }, naming { $suit }
       *[no] Top card: { $card }
    }
draw-pile = Draw pile: { $count }
your-hand =
    { $mode ->
        [words] Your hand: { cards }
       *[symbols] Your hand ({ $count })
    }
also-in-hand = Also in your hand
suit-held = { $suit }: { $ranks }
play-a-card = Play a card
prompt-nothing-fits =
    { $move ->
        [pass] nothing fits: pass
       *[draw] nothing fits: draw
    }
no-wild =
    { $debt ->
        [yes] Not even a wild card saves you from drawing.
       *[no] You cannot play { a-rank } on { a-rank }.
    }
prompt-go-again = it fits, go again
prompt-play-or-keep = it fits: play it or keep it
prompt-tap = tap a blue card
wins-so-far = Wins: { $wins }
hinted = Hinted: a win is not ranked
time-runs-out = Time runs out { $when }.
no-clock-lapses = No clock. Left idle, it lapses { $when }.
drawn-for-you = You had no card to play, so you drew { $cards }.
time-is-up =
    { $you ->
        [yes] Time is up: you may claim the win.
       *[no] Time is up: { $name } may claim the win.
    }
last-one-left =
    { $you ->
        [yes] Everybody else has left or is away. Claim the win now, or play on.
       *[no] Everybody else has left or is away: { $name } may claim the win.
    }
you-are-away = **Classic is playing for you.** Press Refresh to come back.
you-missed-a-turn = Your time ran out, so Classic played your last turn.
block-by-length-soon =
    { $moves ->
        [one] In { $moves } move the game is blocked, and the fewest cards win.
       *[other] In { $moves } moves the game is blocked, and the fewest cards win.
    }
block-by-repetition-soon = A position has come up twice. A third time blocks the game: the fewest cards win.
brought-back =
    { $kind ->
        [match] Here is your match in progress.
        [table] Here is your table in progress.
       *[other] Here is your game in progress.
    }
brought-back-slow =
    { $kind ->
        [match] Here is your slow match. To play another meanwhile, choose a `clock`.
       *[table] Here is your slow table. To open another meanwhile, choose a `clock`.
    }
options-ignored =
    { $kind ->
        [match] You are in this match already, so your options were not used.
       *[table] You are at this table already. Your options were not used: only its host sets the rules, before the start.
    }
last-game-unreadable = Your last game could not be read, so it does not count. Here is a new one.
dealt-afresh = The cards that you could not see have been dealt afresh.
no-longer-seated = You are no longer in this game.
post-moved = This table has moved to a newer message, in <#{ $channel }>.
board-replaced = Your board has moved to a newer message.
one-moment = One moment…
ping =
    { $call ->
        [accepted] { $mention } { $name } accepted your challenge.
        [start] { $mention } your table is waiting for you to start it.
       *[turn] { $mention } it is your turn.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = The pile was shuffled into a new deck.
turn =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $move ->
        [draw] { turn-drew }
       *[other]
            { $count ->
                [0] { turn-played }
               *[other] { turn-drew }, then { turn-played }
            }
    }{ $effect ->
        [reverse] , reversing play
        [skip] , skipping { $skipped }
        [skip-you] , skipping you
        [again] , for another turn
       *[none] {""}
    }.
turn-called =
    { $you ->
        [yes] You called “Last card!”
       *[no] { $name } called “Last card!”
    }
turn-penalty =
    { $you ->
        [yes] **You did not call “Last card!”, and took { cards }.**
       *[no] **{ $name } did not call “Last card!”, and took { cards }.**
    }
turn-counted-down =
    { $you ->
        [yes] **You went out, and are now on { $number }.**
       *[no] **{ $name } went out, and is now on { $number }.**
    }
turn-drew =
    { $seen ->
        [yes] drew { $drawn }
       *[no]
            { $count ->
                [one] drew a card
               *[other] drew { $count } cards
            }
    }
turn-played =
    { $move ->
        [pass] passed
        [name] played { $card } and named { $suit }
       *[play] played { $card }
    }

## Questions

playing-wild = **Playing { $card }.**
others-hold =
    { $seats ->
        [2] They hold { cards }.
       *[other] The smallest other hand is { cards }.
    }
you-keep = You keep { $cards }
name-a-suit = Name the next suit
suit-option =
    { $suit ->
        [clubs] Clubs
        [diamonds] Diamonds
        [hearts] Hearts
       *[spades] Spades
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **Resign?** It counts as a loss.
       *[no] **Resign?** This game is not ranked.
    }
really-leave =
    { $last ->
        [yes] **Leave?** You are the last person here, so you win.
       *[no] **Leave?** Classic takes your seat for good, and you come last.
    }
really-hint = **Take a hint?** A win then adds to your Wins, but not to the leaderboard or your streak. A loss counts as usual.
really-change-level = **You have a game in progress against { $level }.** To play { $wanted } you must resign it, which is a loss.

## The end of a round or a game

winner =
    { $you ->
        [yes] You win!
       *[no] { $name } wins
    }
no-result =
    { $kind ->
        [table] The table is closed
       *[other] No result
    }
gave-up =
    { $you ->
        [yes] You
       *[no] { $name }
    } { $how ->
        [resigned] resigned
       *[timeout] ran out of time
    }.
ended-early =
    { $how ->
        [abandoned] Nobody was still playing.
       *[closed] It was closed early.
    } { $counted ->
        [yes] It counts only for those who left.
       *[no] It counts for nobody.
    }
blocked =
    { $cause ->
        [length] Blocked: it reached { $moves } moves.
       *[repetition] Blocked: the same position came up three times.
    } { $order ->
        [countdown] The lowest number wins, then the fewest cards.
        [tie] The fewest cards win, then the fewest points, then whoever began later.
       *[cards] The fewest cards win.
    }
walkover = Everybody else left or was away.
no-win-while-away = Nobody wins while away.
still-held =
    { $you ->
        [yes] You still held { $cards }
       *[no] { $name } still held { $cards }
    }
first-win = **Your first win against { category }!**
wins-in-a-row = { $streak } wins in a row
streak-ended = Your streak of { $streak } wins has ended
won-of = Won { $wins } of { $games }
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] Place { $place }:
       *[symbols] `#{ NUMBER($place, useGrouping: 0) }`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Rated, for the { category } leaderboard.
               *[no] Rated, for your overall record.
            }
        [too-short] Somebody quit early, so nobody gains rating from them.
        [partly-rated] Partly rated: some of these people have had their { $limit } rated games together today.
        [no-clock] Not rated: it had no clock.
        [daily-limit] Not rated: the same people get { $limit } rated games a day.
       *[none] Not rated: that takes two people who play to the end.
    }
round-won =
    { $you ->
        [yes] You win round { $round }: +{ $points }
       *[no] { $name } wins round { $round }: +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Next deal { $when }. Not ready: { $names }.
       *[no] Next deal { $when }, or when all are ready.
    }
next-deal-when-ready = Waiting for { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** beat { category } at Crazy Eights, with hints, leaving it with { cards }.
       *[no] **{ $name }** beat { category } at Crazy Eights, leaving it with { cards }.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] No clock
        [30] 30 seconds
        [60] 1 minute
        [86400] A day
       *[300] 5 minutes
    }
pace =
    { $clock ->
        [0] No clock
       *[other] { clock } a turn
    }
length =
    { $length ->
        [per-seat] 50 points a seat
        [to-100] First to 100
        [to-250] First to 250
       *[one-round] One round
    }
plays-to =
    { $target ->
        [0] One round
        [50] 50 points a seat
       *[other] First to { $target }
    }
challenge-post =
    {"**"}{ $name }** challenges { $invited ->
        [anybody] anybody
       *[somebody] { $invited }
    } to { $rematch ->
        [yes] a rematch
       *[no] Crazy Eights
    }!
challenge-terms = { pace }. The challenge lapses { $when }.
challenge-closed =
    { $reason ->
        [lapsed] The challenge from **{ $name }** has lapsed.
        [declined] The challenge from **{ $name }** was declined.
        [cancelled] The challenge from **{ $name }** was cancelled.
        [replaced] The challenge from **{ $name }** was replaced by a new one.
       *[erased] This challenge was withdrawn.
    }
lobby =
    ## Crazy Eights table
    { $taken } of { $most } seats: { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (host)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [one] One player was removed from this table.
       *[other] { $count } players were removed from this table.
    }
lobby-waits-for-host = The host has been called. Unless they answer, anybody here can start it { $when }.
lobby-terms = The host starts it. Left idle, it lapses { $when }.
lobby-closed =
    { $reason ->
        [lapsed] This table has lapsed.
       *[other] This table is closed.
    } `/crazy8 table` opens another.
manage-table =
    ## Manage the table
    { $others ->
        [0] There is nobody to remove.
       *[other]
            { $lobby ->
                [yes] Somebody whom you remove cannot join again.
               *[no] A computer takes a removed player's seat, and the game does not count for them.
            }
    }
remove-a-player = Remove a player
remove-another = Remove somebody else
really-unseat = **Remove { $name }?** They cannot come back to this table, or to its rematches.
really-close =
    { $playing ->
        [yes] **Close the table?** It ends for everybody. You come last.
       *[no] **Close the table?** It ends for everybody.
    }
player-removed = They are no longer at the table.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Plain
        [action] Action cards
        [mau-mau] Mau-Mau
        [pesten] Pesten
        [countdown] Countdown
        [own] Your own rules
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Match the suit or the rank. Eights are wild.
        [action] A 2 makes you draw two, a queen skips, an ace reverses.
        [mau-mau] 32 cards, for up to 5. Jacks are wild, 7s make you draw, 8s skip.
        [pesten] For up to 6. Jacks are wild, 2s make you draw, 8s skip, 7s go again, aces reverse.
        [countdown] A long game, for up to 5: go out eight times, as your wild card counts down.
        [own] The set that you made last, or a new one.
       *[other] See Rules.
    }
drawing =
    { $drawing ->
        [one_a_turn] One draw a turn
        [until_fit] Draw until it fits
       *[at_will] Draw at will
    }
switch =
    { $switch ->
        [runs] Runs
       *[last_card] Last card
    }
switch-button =
    { switch }: { $on ->
        [yes] on
       *[no] off
    }
# Beside its mark, under a hand. A screen reader gets the rank instead of the mark.
legend =
    { $mode ->
        [words] { a-rank }:{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] next draws 2
        [skip] skips
        [reverse] reverses
        [go_again] go again
       *[wild] wild
    }
rules-deal =
    { $rank ->
        [2] You get { cards } each.
       *[other] You get { cards } each, from a deck of { $deck }, with nothing below { a-rank }.
    } Try to empty your hand.
rules-deal-for-two = Two players get { cards } each.
rules-turn = Match the top card's suit or rank, or draw.
rules-drawing =
    { $drawing ->
        [one_a_turn] You draw one card a turn. If it fits, play it or keep it.
        [until_fit] Draw takes cards until one fits.
       *[at_will] If what you draw fits, go again.
    }
rules-wild =
    { $on_wild ->
        [yes] Play **{ a-rank }** on anything, and name the next suit.
       *[no] Play **{ a-rank }** on anything but { a-rank }, and name the next suit.
    }
rules-countdown = Everybody starts on **{ $rank }**. Cards of your number are wild: they go on anything, and name the next suit. Each time you go out, your number drops by one, and you take that many cards. On 1, aces are wild, and going out wins the game.
rules-action =
    { $action ->
        [take_two] After **{ a-rank }**, the next player draws two, or passes it on with another.
        [skip] Play **{ a-rank }** to skip a player.
        [reverse] Play **{ a-rank }** to reverse play. Between two, it skips.
       *[go_again] Play **{ a-rank }** to go again.
    }
rules-switch =
    { $switch ->
        [runs] After a card, add others of its rank, or press **Done**. Wild cards go singly.
       *[last_card] Press **Last card!** before the play that leaves you one card. Forgetting costs two cards.
    }
rules-actions-in-a-run = In a run, cards to draw add up, and any other action happens once.
rules-going-out = The card that empties your hand has no action, and names no suit.
rules-points = A round's winner scores the others' cards: wild 50, tens and faces 10, aces 1, and the rest their number. First to **{ $target }** wins.
rules-clock =
    { $clock ->
        [0] There is no clock, so it is not rated. It lapses after 30 idle days. When nothing fits, the bot draws for you.
        [86400] { clock } a turn, and then Classic plays it for you. When nothing fits, the bot draws for you.
       *[other] { clock } a turn, and then Classic plays it for you.
    }
rules-are-fixed = The game has begun, so its rules are fixed.
own-deck = Deck of { $count }
own-hand =
    { $count ->
        [0] Cards each: by seats
       *[other] { cards } each
    }
rank-name =
    { $rank ->
        [0] none
        [11] jack
        [12] queen
        [13] king
        [14] ace
       *[other] { $rank }
    }
own-role =
    { $role ->
        [take_two] Draw two
        [skip] Skip
        [reverse] Reverse
        [go_again] Go again
       *[wild] Wild
    }: { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Wild on wild: yes
       *[no] Wild on wild: no
    }
own-clash = One rank has two meanings. { $first }. { $second }.
own-not-in-the-deck = { $first }. A deck of 32 has no such card.
own-too-few-seats = These rules seat at most { $most }, and the table has { $count }.
own-not-yet = Not saved yet.

## Hints and reviews

a-move =
    { $move ->
        [draw] draw
        [pass] pass
        [name] play { $card } and name { $suit }
       *[play] play { $card }
    }
hint-move = **Hint: { a-move }**
hint-chance = Your chance, following hints: { chance }
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
decisions =
    { $decisions ->
        [one] { $decisions } decision
       *[other] { $decisions } decisions
    }
review-intro =
    { $result ->
        [won] You beat { $name } in { moves }
        [lost] You lost to { $name } in { moves }
       *[none] You played { $name } for { moves }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] You resigned against { $name }
               *[timeout] You ran out of time against { $name }
            }
       *[no]
            { $how ->
                [resigned] { $name } resigned
               *[timeout] { $name } ran out of time
            }
    }
chance-at-the-end = You still had a { chance } chance when it ended.
no-decisions = You had no real decision to make.
mistakes =
    { $count ->
        [one] **{ $count } mistake** in { decisions }.
       *[other] **{ $count } mistakes** in { decisions }.
    }{ $shown ->
        [0] {""}
       *[other] {" "}These are the { $shown } costliest.
    }
clean-game = **A clean game:** no mistake in { decisions }.
clean-until-then = No mistake in { decisions } until then.
luck =
    { $good ->
        [yes] The cards and their moves went your way.
       *[no] The cards and their moves went their way.
    }
mistake =
    Mistake { $number } of { $count }{ dot }Move { $move }: { NUMBER($before, style: "percent") } { $mode ->
        [words] to
       *[symbols] →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] On { $card }, naming { $suit }.
       *[no] On { $card }.
    } They held { $theirs ->
        [one] { $theirs } card
       *[other] { $theirs } cards
    }. { $whole ->
        [yes] You held { $cards }
       *[no] You held { cards }, among them { $cards }
    }
you-chose = You chose: { a-move }
better = **Better: { a-move }**
chart-title = Your chance, following the hints
chart-start = Deal
chart-end =
    { $won ->
        [yes] Won after move { $moves }
       *[no] Lost after move { $moves }
    }
chart-alt = Your chance of winning if you follow the hints, over { moves }, starts at { NUMBER($first, style: "percent") }, ranges from { NUMBER($least, style: "percent") } to { NUMBER($most, style: "percent") } and ends at { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Solve an endgame
solve-field =
    { $field ->
        [current] Current card
        [first] Player 1's hand (moves first)
       *[second] Player 2's hand
    }
solve-field-example =
    { $field ->
        [current] 5C, or 8S>H for an eight naming hearts
        [first] 2S 5S 10S
       *[second] 3C JD
    }
solve-example = A position looks like `5C / 2S 5S TS / 3C JD`. For an eight that named hearts, begin with `8S>H`.
split-question =
    {"**"}Where does player 1's hand end?** The answer depends on it.
    Current card { $card }, then { $cards }
    -# Next time, put a / between the hands.
split-prompt = Choose the split
split-option = After { $card }: { $first } against { $second }
solve-line = Current card / player 1 / player 2
solve-typed = You wrote:
solve-check = **No verdict yet.** Is this the position?
solve-first = Player 1 moves first.
solve-truth =
    { $wins ->
        [yes] true
       *[no] false
    }
solve-meaning =
    { $verdict ->
        [win] Player 1 wins against any defence.
        [draw] With best play both sides get stuck, so player 1 cannot force a win.
        [loss] Player 2 wins, whatever player 1 does.
       *[undecided] The solver's { $seconds } seconds ran out. Only what it proved is shown.
    }
solve-must-pass = **First move:** nothing fits, so player 1 passes.
solve-best-move = **Best first move: { $move }**
solve-moves =
    { $verdict ->
        [win] Win
        [draw] Draw
        [loss] Loss
        [at-least-draw] Undecided (at least a draw)
        [at-best-draw] Undecided (at best a draw)
       *[undecided] Undecided
    }: { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } naming { $a }
        [2] { $card } naming { $a } or { $b }
        [3] { $card } naming { $a } or { $b } or { $c }
       *[4] { $card } naming any suit
    }
solve-best-play = **Best play**

## Playing an endgame out, and the daily puzzle

playout-title = **Play it out** against perfect defence
endgame-rules = Hands are open, and there is no deck. You must play if you can. If both are stuck, it is a draw.
computers-hand = **Computer** holds { $cards }
prospects =
    {"**"}Your hand**{ dot }{ $outcome ->
        [win] You can force a win.
        [draw] The best you can force is a draw.
        [loss] Perfect defence beats you from here.
       *[undecided] Too large to decide in time, so the defence may not be perfect yet.
    }
thrown-away =
    { $outcome ->
        [draw] **That threw the draw away.**
       *[win] **That threw the win away.**
    }
playout-over =
    { $outcome ->
        [win] You win!
        [draw] A draw: neither can play
       *[loss] The computer wins
    }
puzzle-title = **Puzzle of { DATETIME($day, dateStyle: "long") }**
puzzle-goal = Find the win. Never throw it away, and your streak grows.
puzzle-after-a-slip = Find the win. After a slip it still counts as solved, but not for a streak.
puzzle-solved-before = Solved. This is practice.
puzzle-too-late = Its day is over, so this is practice.
next-puzzle =
    { $ready ->
        [yes] `/crazy8 puzzle` opens today's.
       *[no] Next daily puzzle: { $when }
    }
streak =
    { $streak ->
        [one] Streak: { $streak } day.
       *[other] Streak: { $streak } days.
    }
solved-first-try = Solved on the first try! { streak }
solved-after-a-slip = Solved, though not on the first try.
solved-again = You have solved this one already. { streak }
solved-too-late = That was an earlier day's puzzle.
shared-puzzle =
    {"**"}{ $name }** solved the Crazy Eights puzzle of { DATETIME($day, dateStyle: "long") }{ $first_try ->
        [yes]
            { $streak ->
                [0] {" "}on the first try
               *[other] {" "}on the first try. Streak: { $streak }
            }
       *[no] {""}
    }.
rated-puzzle = **Puzzle**{ dot }difficulty { NUMBER($rating, useGrouping: 0) }
rated-goal = Find the win. Your first try moves your rating of { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Puzzle**{ dot }not rated
puzzle-rating = Your puzzle rating: **{ rating-change }**
puzzle-left = You left your last puzzle unfinished: rating { $change }.
puzzle-given-up = You gave up
shared-rated-puzzle =
    {"**"}{ $name }** solved a Crazy Eights puzzle of difficulty { NUMBER($rating, useGrouping: 0) }{ $first_try ->
        [yes] {" "}on the first try
       *[no] {""}
    }.
study-title = **Analysis**{ dot }you move for both sides
study-turn = **Player { $player } to move.** Each mark is their result with best play.

## Leaderboards and statistics

period =
    { $period ->
        [month] This month
        [last] Last month
       *[all] All time
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = page { $page } of { $pages }
opponent = Opponent
leaderboard-empty = Nobody is on this leaderboard yet.
you-are-kept-off = A manager is keeping you off this server's leaderboards.
way-in =
    { $empty ->
        [yes] {""}
       *[no] You are not on it yet.{" "}
    }{ $category ->
        [friend] Finish a match to get on it: `/crazy8 challenge`.
        [table] Finish a table with a friend to get on it: `/crazy8 table`.
        [puzzle] Solve the daily puzzle and then one more to get on it: `/crazy8 puzzle`.
       *[level] Finish a game against { category } without hints to get on it: `/crazy8 start`.
    }
provisional-mark = ? marks a provisional rating.
provisional = { provisional-mark } Ratings above 1500 that rest on { $games } games against { $people } different people are listed first.
ranked-name =
    { $you ->
        [yes] **{ $name }** (you)
       *[no] **{ $name }**
    }
unrated = no rating yet
rating =
    rating { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }{ $hinted ->
        [0] {""}
       *[other] {" "}({ $hinted } with hints)
    }
record = { games }{ dot }{ share-of } won{ dot }streak { $streak }
record-with-best = { record } (best { $best })
manage-leaderboard =
    ## Manage the leaderboard
    Remove a player, keep them off until you let them back, or start everybody afresh. Each covers all of this server's leaderboards. Players keep their own Wins.
let-somebody-back = Let somebody back
really-remove = **Remove { $name }?** Their results and titles here go for good.
really-reset = **Empty every leaderboard here?** Every title goes too. This cannot be undone.
removed = { $name } has been removed.
removed-and-kept-off = { $name } has been removed, and is kept off.
nobody-removed = Nothing was changed: they are not on this server's leaderboards.
let-back = They are let back, and their next game here counts.
was-reset = The leaderboard has been reset.
was-reset-already = Nothing was changed: the leaderboard had been reset since that question.
own-record-instead = Leaderboards belong to servers, so here is your own record.
stats-none = No finished games yet. `/crazy8 start` deals one.
stats-everywhere = Everywhere
stats-here = In this server
stats-results = Results
stats-rivals = Head to head
stats-mistakes = Mistakes
stats-puzzle = Daily puzzle
stats-puzzles = Puzzles
puzzles-solved = { $solved } of { $tried } solved
head-to-head = vs { $name }: won { $wins }, lost { $losses }
puzzle-record = Streak { $streak } (best { $best }){ dot }{ $solved } solved
no-trend-yet =
    { $games ->
        [one] { share-of } of decisions, in { $games } reviewed game.
       *[other] { share-of } of decisions, in { $games } reviewed games.
    }
    -# A trend shows after { $needed }.
trend =
    { $fewer ->
        [yes] **Getting fewer:**
       *[no] **Not getting fewer:**
    } { share-of } of decisions in the last { $games } reviewed games, against { NUMBER($before, style: "percent") } before.

## Tournaments

command-tournament = A game night for 2 to 200, which runs itself
tournament-option-minutes = How long it lasts (30 minutes if you leave it out)
tournament-option-starts-in = Minutes until it starts (when you press Start, if you leave it out)
join-tournament = Join
next-game = Next game
pause = Pause
end-tournament = End the tournament
end-it = End it
start-now = Start now
make-it-weekly = Make it weekly
change-time = Change the time
tournament = Tournament
tournament-of = Tournament of { DATETIME($day, dateStyle: "long") }
minutes = { $minutes } minutes
players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
games-under-way =
    { $count ->
        [one] { $count } game under way
       *[other] { $count } games under way
    }
and-more = and { $count } more
# $moment is a date and a time, such as "Friday, 1 May 2026 20:00".
tournament-starts = **Starts { $when }:** { $moment }.
tournament-awaits-start = **It starts when the organiser presses Start.**
tournament-ends = The tournament ends { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] It was ended early.
       *[no] Time is up.
    } The last games are finishing.
tournament-over = The tournament is over.
tournament-cancelled = The tournament was called off.
tournament-missed = The tournament was called off, because the bot was down when it was due to start.
tournament-too-few = There is no tournament this week: too few people joined.
tournament-cut-short = It was ended early.
tournament-removals =
    { $count ->
        [one] One player was removed.
       *[other] { $count } players were removed.
    }
placed-last = { $name } stepped in as a manager, and so is placed last.
no-title = No title: that takes { $people } people who finish a game.
tournament-pitch = Quick games at tables of four. Nobody is knocked out, and you can join late.
tournament-scoring =
    ### Scoring
    You get a point for each person whom you finish ahead of, and one more for winning. Leaving a game scores nothing. Ties go to more wins, then to fewer games. An organiser who plays, and removes somebody or ends it early, is placed last.
nobody-has-joined = Nobody has joined yet.
nobody-played = Nobody played.
tournament-call =
    { $why ->
        [soon] The tournament starts { $when }.
        [game] Your game has begun!
        [restart] The bot is back. Open your hand to play on.
       *[start] The tournament has begun!
    } { $mentions }
tournament-champions =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
tournament-moved =
    { $over ->
        [yes] The tournament is over. Its podium is below.
       *[no] This tournament has moved to a newer message.
    }
one-tournament-a-channel = This channel has a tournament at that time already. Here it is.
you-have-joined = **You are in.** This message becomes your board. After a long wait, a ping will call you.
finding-a-table = **Finding you a table…** Once somebody else is free, it takes about { $seconds } seconds at most.
a-ping-will-call-you = You keep your place. If the wait is long, a ping will call you.
you-are-paused = You are sitting out. Press **Next game** when you are ready.
your-place = Place { $place } of { $count }
leaving-scores-nothing = You score no points for this game.
scores-nothing = The others left at the start, so this game scores nothing.
manage-tournament = ## Manage the tournament
really-start = **Start it now, ahead of its time?**
you-would-be-last = Since you play in it, you will be placed last.
really-expel = **Remove { $name }?** Their points go, and they cannot join this tournament again.
player-expelled = They are out of the tournament.
really-end =
    { $phase ->
        [open] **Call the tournament off?**
        [running] **End the tournament?** The games under way finish, and count.
       *[finishing] **Show the podium now?** The games under way will not count for it.
    }
refusal-tournament-over = This tournament is over. `/crazy8 tournament` opens another.
refusal-tournament-full = This tournament is full: it takes { $most } players.
refusal-tournament-needs-server = A tournament needs a server. Here, `/crazy8 table` seats up to eight.
refusal-too-few-entrants = A tournament needs two players to start.
refusal-removed-from-tournament = You were removed from this tournament.
refusal-not-entered = They have not joined this tournament.
refusal-not-organiser = That is for the organiser, or somebody with Manage Server.
refusal-too-few-seats = Your own rules seat at most { $most }, and a tournament's tables have { $count }. Deal fewer cards each.
refusal-no-late-start = A start more than ten minutes away needs the bot to be in this server and allowed to post in this channel. Choose a sooner one, or leave it out and press Start.
refusal-too-many-bookings = You have { $most } tournaments open here already. End one first, under its Manage.
refusal-tournament-begun = It has begun, so its time can no longer be changed.

## Champions

champions = Champions
no-champions = There are none yet. Lead a leaderboard when the month ends, or win a `/crazy8 tournament`. A month's title takes five games that month, among at least three people.
stats-titles = Titles
month =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    } { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Server
attendance = This month: { $this }. Last month: { $last }.
server-zone = **Time zone:** { $zone }, where it is { $time }
time-zone = Time zone
form-zone = A large city, in English, such as Chicago
servers-language = **Language** of new messages that everybody sees
same-as-opener = That of whoever opens it
daily-post = Daily post
daily-off = Off. It offers a puzzle and a game, and pings nobody.
daily-on = Every day at { $time } in <#{ $channel }>.
daily-quiet = It is quiet until somebody plays here again.
daily-lost =
    { $how ->
        [deleted] It has stopped, because its channel was deleted.
       *[forbidden] It has stopped, because the bot may no longer post in <#{ $channel }>.
    }
post-here-daily = Post here daily
turn-off = Turn off
daily-date = { DATETIME($day, dateStyle: "long") }
daily-new-puzzle = A new puzzle is waiting.
daily-solvers = Yesterday's puzzle was solved by { $names }.
next-tournament = The next tournament starts { $when }.
weekly-tournament = Weekly tournament
weekly-off = Off. The bot would run it in this channel.
weekly-stopped = It has stopped, after three weeks with too few players.
weekly-lost = It has stopped, because it could not be posted in <#{ $channel }>.
weekly-on = { weekday } at { $time } in <#{ $channel }>
set-it-up = Set it up
weekday =
    { $weekday ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
form-day = Day
form-time = Time in { $zone }
form-length = Length
not-a-time = “{ $typed }” is not a time of day. Write it like 20:00, 8pm or 20.30.

## Help

title = Crazy Eights
welcome = Match the suit or the rank, and be the first to empty your hand. Play now deals a game against the computer.
welcome-to-the-demo = To send a command, type it below and press Enter: `/crazy8 start`. To be another player, change **Viewing as** at the top.
help-topic =
    { $topic ->
        [advice] Advice
        [computer] Levels
        [commands] More
       *[rules] Rules
    }
help-page =
    { $topic ->
        [advice] ### How to win more often
        [computer]
            ### The computer's levels
            - **Easy** plays any card that fits.
            - **Classic** plays the first card it received that fits, eights last. It names its longest suit, and draws only when stuck.
            - **Expert** plays to win.
            None of them sees your cards.
        [commands]
            ### More to do
            `/crazy8 start` brings back your game.
            `/crazy8 challenge` plays a friend.
            `/crazy8 table` seats up to eight, by your own rules.
            `/crazy8 tournament` runs a game night.
            `/crazy8 puzzle` sets you endgames.
            `/crazy8 review` shows your mistakes.
            `/crazy8 leaderboard` and `stats` keep the score.
            `/crazy8 mydata` downloads or erases your data.
            `/crazy8 server` is for its managers.
            `/solve` proves any endgame.
       *[rules]
            - Be the first to empty your hand.
            - **Play** a card with the top card's suit or rank. An **eight** always fits, and names the next suit.
            - Or **draw** a card. If it fits, go again.
            -# With nothing to draw, you pass. A game that goes round in circles is blocked, and the fewest cards win.
    }
help-words-mode = Words mode is for screen readers: cards as words, and no pictures.

## Languages

# As its own speakers write it.
language-name = English
language = Language
your-language =
    ### Your language
    Your boards, and everything else that only you see, are in this one.
same-as-discord = Same as my Discord

## A player's data

my-data =
    ## Your data
    The bot keeps your Discord id and display name, your results, your games in progress and your latest finished ones. It keeps none of your messages.
    -# Erasing gives up your games in progress. Your wins, ratings, streaks and name then go for good. People you played keep their results.
downloaded = Everything stored about you. A game in progress leaves out its hidden cards.
# A form's title and its labels have at most 45 characters.
really-erase = Erase everything about you?
erase-word = erase
erase-prompt = Type "{ erase-word }". This cannot be undone.
erased =
    { $left ->
        [0] Erased. The bot holds nothing about you now. Its host's backups keep their copy until they are deleted.
        [one] Erased, but for { $left } record that the bot cannot read and may not delete, which may still name you. { erase-again }
       *[other] Erased, but for { $left } records that the bot cannot read and may not delete, which may still name you. { erase-again }
    }
erased-later = Your request is saved, but the bot could not finish it just now. It will erase your data by itself as soon as it can.
erase-again = Whoever hosts the bot has been told. Erase again once they have mended that.

## Why a move is not allowed

illegal-game-over = The game is over.
illegal-not-held = You do not hold { $card }.
illegal-does-not-fit = { $card } does not fit: the suit to play is { $suit }.
illegal-cards-owed =
    { $rank ->
        [2] { $card } does not fit: only a two will do.
       *[other] { $card } does not fit: only { a-rank } will do.
    }
illegal-wild-on-wild = { $card } does not fit: a wild card may not go on another.
illegal-in-a-run = In a run you can only add a card of the same rank, or press Done.
illegal-no-run = There is no run to stop.
illegal-play-or-keep = After your draw, play that card or press Keep.
illegal-nothing-to-keep = You can keep only a card that you have just drawn.
illegal-no-call = No call is needed now. Press **Last card!** just before the play that leaves you one card.
illegal-needs-a-suit = { $card } needs a suit.
illegal-names-no-suit = { $card } names no suit.
illegal-nothing-to-draw = There is nothing left to draw.
illegal-must-draw = You can pass only when there is nothing to draw.
illegal-must-play = You can pass only when no card fits.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] You have no seat in this match. Start your own with `/crazy8 challenge`.
        [table] You have no seat at this table. Open your own with `/crazy8 table`.
       *[other] This is somebody else's game. Start your own with `/crazy8 start`.
    }
refusal-game-gone = That game is no longer stored. Only your ten latest are kept, and your latest practice.
refusal-left = You left this table. `/crazy8 table` opens another.
refusal-host-called = Only the host can start yet, and they have been called. Unless they answer, you can start it { $when }.
refusal-other-server = A game stays in the server or the chat where it began.
refusal-no-hints = There are no hints between friends.
refusal-not-a-win = Only a win against the computer can be shared.
refusal-already-shared = You have already shared this.
refusal-not-overdue = Not yet: they still have time.
refusal-own-turn = It is your turn, so there is nothing to claim.
refusal-nothing-to-review = You have no finished game to review yet, and tables have no review. Try `/crazy8 start`.
refusal-not-over = That can be done once the game is over.
refusal-challenge-gone = This challenge is over. Post a new one with `/crazy8 challenge`.
refusal-challenged-self = You cannot challenge yourself. `/crazy8 start` plays the computer.
refusal-challenged-bot = A bot cannot accept. `/crazy8 start` plays the computer.
refusal-opponent-busy = They are in a match right now. Try again when it is over.
refusal-opponent-erased = Your opponent has erased their data. `/crazy8 challenge` asks anew.
refusal-already-in-match = You are already in a match. `/crazy8 challenge` brings it back.
refusal-already-accepted = This challenge has been accepted already.
refusal-own-challenge = This is your own challenge: somebody else has to accept it.
refusal-not-invited = Only the person challenged can answer. `/crazy8 challenge` posts yours.
refusal-not-challenger = Only the challenger can cancel.
refusal-lobby-gone = This table is over. `/crazy8 table` opens another.
refusal-already-started = This table has already started. Between its rounds, Join takes a computer's seat if there is one.
refusal-at-another-table = You are at another table. `/crazy8 table` brings it back.
refusal-table-full = This table is full. `/crazy8 table` opens another.
refusal-too-few = A table needs two seats. Wait for a friend, or press Add computer.
refusal-too-many = { rule-set } seats at most { $most }, and this table has { $count }. Free a seat, or choose other rules.
refusal-no-own-rules = You have no rules of your own yet. Open `/crazy8 table`, press Options, and then Make your own.
refusal-removed = You were removed from this table. `/crazy8 table` opens your own.
refusal-removed-self = You cannot remove yourself. Leave instead.
refusal-join-between-rounds = You have no seat yet. When this round is over, **Join** gives you a computer's.
refusal-not-joined = You are not at this table. Press Join first.
refusal-not-host = Only the host can change the rules and the computers.
refusal-not-in-charge = That is for the host, or somebody with Manage Server.
refusal-nobody-here = Nobody else can see this chat. Challenge a friend in a server, or add the app to your account and use it in your DM with them.
refusal-cannot-post = Discord would show that to you alone, because this channel does not let your own apps post (Use External Apps). Ask an admin to add the bot to the server, or use a DM.
refusal-post-hidden = Nobody else can see this: Discord kept it private. Slow mode, AutoMod or a missing Use External Apps permission can do that. Try again shortly, or in another channel.
refusal-no-day-clock = A day a turn needs a channel where the bot itself can post, since it must reach you tomorrow. Here, choose No clock, or 1 or 5 minutes.
refusal-no-server = That works only in a server.
refusal-not-manager = That is for people with the Manage Server permission.
refusal-bot-absent = That needs the bot itself to be in this server. Add it with Add App, on its profile.
refusal-permission-missing = The bot needs the permission **{ permission }** in this channel.
permission =
    { $permission ->
        [view_channel] View Channel
        [send_messages] Send Messages
        [send_messages_in_threads] Send Messages in Threads
        [connect] Connect
       *[manage_threads] Manage Threads
    }
refusal-unknown-zone = That is no time zone that the bot knows. Give a large city near you in English, such as Chicago, or a name like America/Chicago.
refusal-one-at-a-time = The bot is still working on your last one. One at a time!
refusal-resting = That is a lot of solving at once. Try again { $until }.
refusal-busy = The bot is busy with other analyses right now. Try again in half a minute.
refusal-worker-died = The analysis stopped before it had an answer. Try again.
refusal-puzzle-not-solved = Only a recent solve can be shared. `/crazy8 puzzle` opens today's.
refusal-nothing-stored = Nothing is stored about you.
refusal-not-confirmed = Nothing was erased, because you did not type the word erase.
refusal-unknown-control = The bot does not recognise that control. Run the command again for a fresh one.
refusal-too-slow = The bot was too slow to open the form. Please try again.
refusal-restarting = The bot is restarting. Try again in a moment.
refusal-newer-format = This was saved by a newer version of the bot. It is safe, and will open again when whoever hosts the bot upgrades it.
refusal-unreadable = A saved record that this needs cannot be read. It has been kept as it is and reported to whoever hosts the bot.
refusal-unconfirmed = The bot could not confirm that this was saved. Try again: nothing will count twice.
refusal-not-saved = That was not saved, because the bot cannot use its storage right now. Nothing has changed. Try again in a moment.
refusal-reply-lost = Discord did not take the bot's reply. Try again: nothing will count twice.
refusal-surprise = Sorry, something went wrong on our side. It has been logged. Please try again.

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

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Current card: { $card }
position-eight = Current card: { $card }, naming { $named }
position-hand = Player { $player }: { $cards }
position-unused = Words not used: { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] win
        [draw] draw
        [loss] loss
        [at-least-draw] undecided (at least a draw)
        [at-best-draw] undecided (at best a draw)
       *[undecided] undecided
    }
solver-passes = Player { $player } passes.
solver-plays = Player { $player } plays { $card }.
solver-plays-eight = Player { $player } plays { $card } and names { $named }.
solver-ending =
    { $outcome ->
        [win] Player 1 has no cards left and wins.
        [loss] Player 2 has no cards left and wins.
        [draw] Neither player can play: a draw.
       *[undecided] Time ran out before the rest was proved.
    }

## Why an endgame is won or lost. "You" is player 1. Each sentence is proved, so keep its "can".

solve-idea = The idea, with you as player 1:
why-lacks-suit = They have no { $suit }, so you can make them pass with { $card }.
why-eight-last = You can keep an eight for last, when it is sure to fit.
why-changes-suit = { $card } can change the suit to { $suit }, and you cannot force a win without that.
why-shuts-in = You can win without ever letting them play { $card }.
why-race =
    { $you ->
        [yes] You
       *[no] They
    } win the race by at least { $lead ->
        [one] { $lead } turn
       *[other] { $lead } turns
    }: whatever { $you ->
        [yes] they play, you
       *[no] you play, they
    } can be out within { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
why-reply =
    After { $card }{ $move ->
        [name] , naming { $suit },
       *[play] {""}
    } they { $reply_move ->
        [pass] pass
        [name] play { $reply_card } and name { $reply_suit }
       *[play] play { $reply_card }
    }.
why-passes =
    You have neither { $suit } nor { a-rank }, so you pass while they play { $cards }{ $reply_move ->
        [name] {" "}and name { $reply_suit }
       *[play] {""}
    }.
why-eight-forced = Only an eight fits, so you must spend it.
why-over =
    { $outcome ->
        [loss] That empties their hand.
       *[draw] Neither of you can play: a draw.
    }
why-cut-off = You have no way to get to { $suit }, so you are stuck with { $cards }.
why-stranded =
    Whatever you do, they can leave you holding { $count ->
        [1] { $cards }
       *[other] at least one of { $cards }
    }.
why-line =
    Best play continues { $cards }, and { $outcome ->
        [loss] they go out
       *[draw] ends in a draw
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = A position is the current card and two hands, like this: 5C / 2S 5S TS / 3C JD
position-too-long = That is too long: a position has at most { $characters } characters, and { $words } cards, words and symbols.
position-no-cards = There are no cards to read.
position-no-top = The current card is missing, or has no / after it.
position-no-hand = One of the two hands is empty or missing.
position-hands-run-together = The hands need a / between them.
position-repeated-card = "{ $card }" appears twice.
position-stray-card = "{ $card }" is one card too many: a position has one current card, and then two hands.
position-top-not-first = Put the current card first, or write "Top:" before it. It seems to be { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = top, current, discard, discard pile, pile, upcard, table, middle, center, centre
notation-player = P{ $player }, player #{ $player }, hand { $player }, player { $player }'s hand, player { $player } hand, player { $player } cards, P{ $player } hand, { $player ->
        [1] player one, first player, 1st player, first hand
       *[2] player two, second player, 2nd player, second hand
    }
# Before the suit that an eight named.
notation-naming = suit, current suit, suit is, suit to follow, named suit, named, chose, declared, called, calling, he called, she called, they called
# Between two cards of a hand, and between the hands.
notation-and = and
notation-versus = vs, versus, against
# Before a hand, these are roles and not names.
notation-me = I, me, my, mine, we, us, our
notation-you = you, your, yours
notation-opponent = opponent, opponent's, opponents, opp, enemy, rival, other, he, him, his, she, her, they, them, their, theirs, bot, bot's, computer, computer's, CPU, AI
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = move, moves, moving, turn, first, second, next, start, starts, starting, begin, begins, lead, leads, goes, to go, to play
