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

## Why some text is not a position. These are plain text, with no Markdown.

position-form = A position is the current card and two hands, like this: 5C / 2S 5S TS / 3C JD
position-card-form = A card is a rank (2-10, T, J, Q, K, A) and then a suit (C, D, H, S), like 5S.
position-part =
    { $part ->
       *[0] the current card
        [1] player 1's hand
        [2] player 2's hand
    }
position-too-long = That is too long: a position has at most { $characters } characters, and { $words } cards, words and symbols.
position-no-cards = There are no cards to read.
position-missing-part =
    { $part ->
       *[0] The current card is missing, or has no / after it.
        [1] Player 1's hand is empty or missing.
        [2] Player 2's hand is empty or missing.
    }
position-only-a-picture = { $shown } is only a picture. If it is in the position, type it.
position-hands-run-together = The hands need a / between them. The likely form is: { $likely }
# The word at fault and where it stands. Each message below begins with it.
position-word =
    { $place ->
        [line] Line { NUMBER($line, useGrouping: 0) }: "{ $word }"
        [field]
            { $line ->
               *[0] In the current card: "{ $word }"
                [1] In player 1's hand: "{ $word }"
                [2] In player 2's hand: "{ $word }"
            }
       *[nowhere] "{ $word }"
    }
position-not-a-card = { position-word } is not a card. { position-card-form }
position-may-be-no-card = { position-word } could be a card, or a word, a name or a count. If it is a card, write it in capitals like 5S, with only spaces between cards. If not, leave it out.
position-repeated-card = { position-word } appears twice.
position-stray-card = { position-word } is one card too many: a position is one current card and two hands. If it is in a hand, write it with the rest of that hand.
position-unclear-parts = { position-word } leaves it unclear which part is which. Put Top: before the current card, P1: before the hand that moves first, and P2: before the other.
position-unclear-mover = { position-word } leaves it unclear who moves. Player 1 moves first, so put P1: before the hand that is to move, and leave out other words about whose turn it is.
position-only-an-eight = { position-word } names a suit, which only an eight as the current card can.
position-unclear-suit = { position-word } leaves the suit to follow unclear. If the eight names a suit, write it like { $eight }>H.
