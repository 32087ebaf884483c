## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Current card: { $card }
position-eight = Current card: { $card }, naming { $named }
position-hand = Player { $player }: { $cards }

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

position-error = { $text }
