### Every sentence that a player reads, in English. The syntax is Fluent's: https://projectfluent.org
###
### Any message may choose by $mode, which is "words" for a screen reader and otherwise "symbols".
### A card or a suit arrives already named for that mode. A $chance or a $share is from 0 to 1.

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
# Between the cards of a list that is read aloud.
comma = {", "}
# Between the facts on one line.
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
