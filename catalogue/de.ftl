### German. This is model-translated, and no native speaker has checked it.
###
### Glossary
###   Crazy Eights: Crazy Eights (Mau-Mau is one of the rule sets)
###   clubs, diamonds, hearts, spades: Kreuz, Karo, Herz, Pik
###   jack, queen, king, ace: Bube, Dame, König, Ass
###   suit, rank: Farbe, Wert
###   play a card, draw, pass, deal: legen, ziehen, passen, geben
###   wild card, name a suit: Wunschkarte, sich eine Farbe wünschen
###   top card, draw pile: oberste Karte, Stapel
###   be skipped, reverse: aussetzen, Richtungswechsel
###   run: Mehrfachlegen
###   turn or move, round, game: Zug, Runde, Partie
###   match, table, board: Duell, Tisch, Spielfeld
###   host: Spielleitung
###   the opponent: dein Gegenüber
###   resign, blocked, a draw: aufgeben, blockiert, Remis
###   Easy, Classic, Expert: Leicht, Klassisch, Profi
###   hint, advice, review: Tipp, Taktik, Analyse
###   leaderboard, rating, streak: Rangliste, Wertung, Serie
###   endgame, position, puzzle: Endspiel, Stellung, Rätsel
###   words mode: Textmodus
###
### Conventions
###   The reader is "du", with short imperatives (leg, zieh). Buttons are infinitives or nouns.
###   Turns are told in the present tense, which is the shortest.
###   No "er" or "sie" stands for a player: use Gegenüber, Person, Spielleitung or "wer".
###   "Spieler 1" and "Spieler 2" name the sides of a position, and not people.
###   A card's name has no hyphen ("Pik 8"), which a screen reader might read as a minus.
###   Quotation marks are „these“.

## Cards

suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
rank-name =
    { $rank ->
        [0] keine
        [11] Bube
        [12] Dame
        [13] König
        [14] Ass
       *[other] { $rank }
    }
card = { suit } { rank-name }
a-rank =
    { $rank ->
        [11] ein Bube
        [12] eine Dame
        [13] ein König
        [14] ein Ass
       *[other] eine { $rank }
    }
a-rank-accusative =
    { $rank ->
        [11] einen Buben
        [12] eine Dame
        [13] einen König
        [14] ein Ass
       *[other] eine { $rank }
    }
comma = {", "}
list-and = { $most } und { $last }
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (neu)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Crazy Eights spielen
command-start = Spiel gegen den Computer oder hol deine Partie zurück
start-option-level = Wie stark der Computer spielt (ohne Angabe: Klassisch)
start-option-public = Den Kanal zuschauen lassen
start-option-rules = Eine andere Variante, die nicht gewertet wird
command-challenge = Fordere jemanden heraus oder hol dein Duell zurück
challenge-option-player = Wen du herausforderst (ohne Angabe: alle)
challenge-option-clock = Zeit pro Zug (ohne Angabe: 5 Minuten)
command-table = Eröffne einen Tisch für zwei bis acht oder hol deinen zurück
table-option-rules = Welche Variante gespielt wird
table-option-length = Eine Runde oder so viele, bis jemand genug Punkte hat
table-option-clock = Zeit pro Zug
command-puzzle = Finde den sicheren Sieg: das Tagesrätsel, dann endlos viele mit Wertung
command-review = Sieh dir an, wo sich deine letzte Partie entschieden hat
command-leaderboard = Die Besten auf diesem Server
leaderboard-option-level = Gegen wen
leaderboard-option-period = Gesamt, dieser Monat oder der Vormonat
leaderboard-option-public = Für alle im Kanal anzeigen
command-stats = Siege, Serien und direkte Vergleiche
stats-option-player = Wessen Statistik (ohne Angabe: deine)
command-help = Regeln, Taktik und der Textmodus
command-server = Für die Verwaltung: täglicher Beitrag, Wochenturnier und Einstellungen des Servers
server-option-time-zone = Eine Stadt auf Englisch, etwa Berlin oder Vienna
command-mydata = Deine Daten herunterladen oder löschen
command-solve = Gewinnt Spieler 1 dieses Endspiel?
solve-option-position = Oberste Karte / Spieler 1 / Spieler 2, z. B. 5C / 2S 5S TS / 3C JD (C Kreuz, D Karo, H Herz, S Pik)
solve-option-public = Die Lösung für alle im Kanal anzeigen
command-solve-position = Stellung lösen

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Annehmen
add-computer = Computer dazu
analyse = Analyse
another-puzzle = Nächstes Rätsel
back = Zurück
cancel = Abbrechen
challenge = Duell
claim-win = Sieg fordern
close-it = Schließen
close-table = Tisch schließen
decline = Ablehnen
done = Fertig
download = Herunterladen
draw-or-pass =
    { $move ->
        [pass] Passen
        [keep] Behalten
        [stop] Fertig
       *[draw]
            { $debt ->
                [0] Ziehen
               *[other] { $debt } ziehen
            }
    }
earlier-game = Vorige Partie
edit = Ändern
erase = Löschen
give-up = Aufgeben
help = Hilfe
hint = Tipp
join = Mitspielen
keep-playing = Weiterspielen
last-card = Letzte!
leaderboard = Rangliste
leave = Gehen
make-your-own = Regeln anpassen
manage = Admin
my-hand = Meine Hand
next = Weiter
next-level = Weiter zu Stufe { category }
next-mistake = Nächster Fehler
next-round = Neue Runde
open-table = Zum Tisch
options = Optionen
play-again = Neue Partie
play-here = Hier spielen
play-it-out = Durchspielen
play-now = Jetzt spielen
post-here = Tisch herholen
previous = Zurück
puzzle = Rätsel
refresh = Neu laden
rematch = Revanche
remove = Entfernen
remove-and-keep-off = Auch sperren
remove-computer = Einer weniger
reset = Leeren
reset-leaderboard = Ranglisten leeren
resign = Aufgeben
restart = Von vorn
resume = Weiterspielen
review = Analyse
rules = Regeln
share = Teilen
show-hint = Tipp zeigen
solve = Lösen
start = Starten
start-anew = Aufgeben
swap-hands = Hände tauschen
switch-words-mode =
    { $mode ->
        [words] Textmodus ausschalten
       *[symbols] Textmodus einschalten
    }
table = Tisch
todays-puzzle = Tagesrätsel
try-again = Neuer Versuch
try-it = Selbst lösen
undo = Zurück

## Who is playing

you = Du
computer =
    { $computers ->
        [1] Computer
       *[other] Computer { $number }
    }
former-player = Unbekannt
category =
    { $category ->
        [easy] Leicht
        [classic] Klassisch
        [expert] Profi
        [friend] Duelle
        [table] Tische
        [puzzle] Rätsel
       *[other] { $category }
    }
versus = { $one } vs. { $other }
practice =
    { $move ->
        [unknown] Übung ab Zug { $number }
       *[other] Übung ab Zug { $number } (dein Zug war: { a-move })
    }{ dot }ungewertet
not-ranked-against = { category }{ dot }ungewertet
round = Runde { $round }{ dot }bis { $target } Punkte
countdown-number = bei **{ $number }**
cards-held =
    { $count ->
        [1] **letzte Karte!**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] abwesend
        [removed] { $name } wurde entfernt
       *[left] gegangen
    }
hosted-by = Spielleitung: { $name }
direction =
    { $down ->
        [yes] Gespielt wird von oben nach unten.
       *[no] Gespielt wird von unten nach oben.
    }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

## The board

goal = Werde alle Karten los. Eine 8 passt immer.
to-follow =
    { $you ->
        [yes]
            Leg { $symbol }{ $suit }{ $by_rank ->
                [yes] {" "}oder { a-rank-accusative }
               *[no] {""}
            }
       *[no]
            Gefragt: { $symbol }{ $suit }{ $by_rank ->
                [yes] {" "}oder { a-rank }
               *[no] {""}
            }
    }
answer-the-debt =
    { $you ->
        [yes] Leg { a-rank-accusative } oder zieh { cards }
       *[no] Jetzt { a-rank-accusative } legen oder { $count } ziehen
    }
pay-the-debt =
    { $you ->
        [yes] Zieh { cards }
       *[no] Jetzt { cards } ziehen
    }
add-to-the-run = Leg noch { a-rank-accusative } oder drück „Fertig“
whose-turn =
    { $you ->
        [yes] Du bist dran
       *[no] { $name } ist dran
    }
top-card = Oben liegt: { $card }
top-card-alt =
    { $named ->
        [yes] Oberste Karte: { $card }, Wunschfarbe { $suit }
       *[no] Oberste Karte: { $card }
    }
draw-pile = Stapel: { $count }
your-hand =
    { $mode ->
        [words] Deine Hand: { cards }
       *[symbols] Deine Hand ({ $count })
    }
also-in-hand = Außerdem auf deiner Hand
suit-held = { $suit }: { $ranks }
play-a-card = Leg eine Karte
prompt-nothing-fits =
    { $move ->
        [pass] nichts geht: passen
       *[draw] nichts passt: ziehen
    }
no-wild =
    { $debt ->
        [yes] Da hilft auch keine Wunschkarte.
       *[no] { rank-name } auf { rank-name } geht nicht.
    }
prompt-go-again = passt, noch mal
prompt-play-or-keep = passt: leg oder behalte sie
prompt-tap = wähl eine blaue Karte
wins-so-far = Siege: { $wins }
hinted = Mit Tipp: Sieg ungewertet
time-runs-out = Die Zeit läuft { $when } ab.
no-clock-lapses = Ohne Uhr. Verfällt ohne Zug { $when }.
drawn-for-you = Nichts hat gepasst, darum hast du { $cards } gezogen.
time-is-up =
    { $you ->
        [yes] Die Zeit ist um: Du kannst den Sieg fordern.
       *[no] Die Zeit ist um: { $name } kann den Sieg fordern.
    }
last-one-left =
    { $you ->
        [yes] Alle anderen sind weg. Fordere den Sieg oder spiel weiter.
       *[no] Alle anderen sind weg: { $name } kann den Sieg fordern.
    }
you-are-away = **Der Computer spielt für dich.** Mit „Neu laden“ übernimmst du wieder.
you-missed-a-turn = Deine Zeit war um, der Computer hat für dich gespielt.
block-by-length-soon =
    { $moves ->
        [one] Noch { $moves } Zug, dann ist die Partie blockiert: Wer die wenigsten Karten hat, gewinnt.
       *[other] Noch { $moves } Züge, dann ist die Partie blockiert: Wer die wenigsten Karten hat, gewinnt.
    }
block-by-repetition-soon = Zweimal dieselbe Stellung. Beim dritten Mal ist Schluss: Wer die wenigsten Karten hat, gewinnt.
brought-back =
    { $kind ->
        [match] Hier ist dein laufendes Duell.
        [table] Hier ist dein aktueller Tisch.
       *[other] Hier ist deine laufende Partie.
    }
brought-back-slow =
    { $kind ->
        [match] Hier ist dein langsames Duell. Für ein weiteres gib `clock` an.
       *[table] Hier ist dein langsamer Tisch. Für einen weiteren gib `clock` an.
    }
options-ignored =
    { $kind ->
        [match] Du bist schon in diesem Duell, daher gelten deine Optionen nicht.
       *[table] Du sitzt schon an diesem Tisch. Deine Optionen gelten nicht: Die Regeln legt die Spielleitung vor dem Start fest.
    }
last-game-unreadable = Deine letzte Partie war nicht lesbar und zählt nicht. Hier ist eine neue.
dealt-afresh = Die verdeckten Karten wurden neu verteilt.
no-longer-seated = Du spielst hier nicht mehr mit.
post-moved = Dieser Tisch steht jetzt in einer neueren Nachricht in <#{ $channel }>.
board-replaced = Dein Spielfeld ist jetzt in einer neueren Nachricht.
one-moment = Einen Moment …
ping =
    { $call ->
        [accepted] { $mention } { $name } hat deine Herausforderung angenommen.
        [start] { $mention } dein Tisch wartet darauf, dass du startest.
       *[turn] { $mention } du bist dran.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = Die Ablage wird zum neuen Stapel gemischt.
turn =
    { $you ->
        [yes] Du { turn-of-reader }
       *[no] { $name } { turn-of-other }
    }{ $effect ->
        [reverse] : Richtungswechsel
        [skip] , { $skipped } setzt aus
        [skip-you] , du setzt aus
        [again]
            { $you ->
                [yes] {" "}und darfst noch mal
               *[no] {" "}und darf noch mal
            }
       *[none] {""}
    }.
turn-of-reader =
    { $move ->
        [draw] { turn-you-drew }
       *[other]
            { $count ->
                [0] { turn-you-played }
               *[other] { turn-you-drew }{ turn-and } { turn-you-played }
            }
    }
turn-of-other =
    { $move ->
        [draw] { turn-drew }
       *[other]
            { $count ->
                [0] { turn-played }
               *[other] { turn-drew }{ turn-and } { turn-played }
            }
    }
turn-and =
    { $move ->
        [name] ,
       *[other]
            { $effect ->
                [again] ,
               *[other] {" "}und
            }
    }
turn-called =
    { $you ->
        [yes] Du rufst: „Letzte Karte!“
       *[no] { $name } ruft: „Letzte Karte!“
    }
turn-penalty =
    { $you ->
        [yes] **Du vergisst „Letzte Karte!“ und ziehst { cards }.**
       *[no] **{ $name } vergisst „Letzte Karte!“ und zieht { cards }.**
    }
turn-counted-down =
    { $you ->
        [yes] **Du bist alle Karten los und stehst jetzt bei { $number }.**
       *[no] **{ $name } ist alle Karten los und steht jetzt bei { $number }.**
    }
turn-drew = zieht { turn-drawn }
turn-you-drew = ziehst { turn-drawn }
turn-drawn =
    { $seen ->
        [yes] { $drawn }
       *[no]
            { $count ->
                [one] eine Karte
               *[other] { $count } Karten
            }
    }
turn-played =
    { $move ->
        [pass] passt
        [name] legt { $card } und wünscht sich { $suit }
       *[play] legt { $card }
    }
turn-you-played =
    { $move ->
        [pass] passt
        [name] legst { $card } und wünschst dir { $suit }
       *[play] legst { $card }
    }

## Questions

playing-wild = **Du legst { $card }.**
others-hold =
    { $seats ->
        [2] Dein Gegenüber hat { cards }.
       *[other] Alle anderen haben mindestens { cards }.
    }
you-keep = Du behältst { $cards }
name-a-suit = Wünsch dir eine Farbe
suit-option =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **Aufgeben?** Das zählt als Niederlage.
       *[no] **Aufgeben?** Diese Partie ist ungewertet.
    }
really-leave =
    { $last ->
        [yes] **Tisch verlassen?** Außer dir ist niemand mehr da, also gewinnst du.
       *[no] **Tisch verlassen?** Der Computer übernimmt endgültig für dich, und du landest auf dem letzten Platz.
    }
really-hint = **Tipp ansehen?** Gewinnst du dann, zählt das zu deinen Siegen, aber nicht für die Rangliste oder deine Serie. Eine Niederlage zählt wie immer.
really-change-level = **Du hast noch eine Partie auf Stufe { $level } offen.** Um auf Stufe { $wanted } zu spielen, musst du sie aufgeben. Das zählt als Niederlage.

## The end of a round or a game

winner =
    { $you ->
        [yes] Du gewinnst!
       *[no] { $name } gewinnt
    }
no-result =
    { $kind ->
        [table] Der Tisch ist geschlossen
       *[other] Kein Ergebnis
    }
gave-up =
    { $you ->
        [yes] Du hast
       *[no] { $name } hat
    } { $how ->
        [resigned] aufgegeben
       *[timeout] die Zeit überschritten
    }.
ended-early =
    { $how ->
        [abandoned] Niemand hat mehr gespielt.
       *[closed] Er wurde vorzeitig geschlossen.
    } { $counted ->
        [yes] Die Partie zählt nur für die, die gegangen sind.
       *[no] Die Partie zählt für niemanden.
    }
blocked =
    { $cause ->
        [length] Blockiert: { $moves } Züge sind erreicht.
       *[repetition] Blockiert: dreimal dieselbe Stellung.
    } { $order ->
        [countdown] Es entscheidet die niedrigste Zahl, dann die kleinste Hand.
        [tie] Es gewinnt, wer die wenigsten Karten hat, dann die wenigsten Punkte, dann wer später anfing.
       *[cards] Wer die wenigsten Karten hat, gewinnt.
    }
walkover = Alle anderen sind gegangen oder waren abwesend.
no-win-while-away = Wer abwesend ist, kann nicht gewinnen.
still-held =
    { $you ->
        [yes] Du hattest noch { $cards }
       *[no] { $name } hatte noch { $cards }
    }
first-win = **Dein erster Sieg auf Stufe { category }!**
wins-in-a-row = { $streak } Siege in Folge
streak-ended = Deine Serie von { $streak } Siegen ist gerissen
won-of = { $wins } von { $games } gewonnen
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] Platz { $place }:
       *[symbols] `#{ NUMBER($place, useGrouping: 0) }`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Gewertet für die Rangliste „{ category }“.
               *[no] Gewertet für deine Gesamtbilanz.
            }
        [too-short] Jemand ist früh ausgestiegen. Gegen diese Person gibt es keine Wertungspunkte.
        [partly-rated] Teilweise gewertet: Einige hatten heute schon ihre { $limit } gewerteten Partien miteinander.
        [no-clock] Ungewertet: Es gab keine Uhr.
        [daily-limit] Ungewertet: Zwischen denselben Leuten zählen nur { $limit } Partien pro Tag.
       *[none] Ungewertet: Dafür müssen zwei Personen bis zum Ende spielen.
    }
round-won =
    { $you ->
        [yes] Du gewinnst Runde { $round }: +{ $points }
       *[no] { $name } gewinnt Runde { $round }: +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Neue Runde { $when }. Noch nicht bereit: { $names }.
       *[no] Neue Runde { $when } oder sobald alle bereit sind.
    }
next-deal-when-ready = Es fehlen noch: { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** hat Crazy Eights auf Stufe { category } gewonnen, mit Tipps. Der Computer hatte noch { cards }.
       *[no] **{ $name }** hat Crazy Eights auf Stufe { category } gewonnen. Der Computer hatte noch { cards }.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] Ohne Uhr
        [30] 30 Sekunden
        [60] 1 Minute
        [86400] 1 Tag
       *[300] 5 Minuten
    }
pace =
    { $clock ->
        [0] Ohne Uhr
       *[other] { clock } pro Zug
    }
length =
    { $length ->
        [per-seat] Bis 50 Punkte pro Kopf
        [to-100] Bis 100 Punkte
        [to-250] Bis 250 Punkte
       *[one-round] Eine Runde
    }
plays-to =
    { $target ->
        [0] Eine Runde
        [50] Bis 50 Punkte pro Kopf
       *[other] Bis { $target } Punkte
    }
challenge-post =
    {"**"}{ $name }** fordert { $invited ->
        [anybody] euch
       *[somebody] { $invited }
    } { $rematch ->
        [yes] zur Revanche
       *[no] zu einer Partie Crazy Eights
    } heraus!
challenge-terms = { pace }. Die Herausforderung verfällt { $when }.
challenge-closed =
    { $reason ->
        [lapsed] Die Herausforderung von **{ $name }** ist verfallen.
        [declined] Die Herausforderung von **{ $name }** wurde abgelehnt.
        [cancelled] Die Herausforderung von **{ $name }** wurde abgebrochen.
        [replaced] Die Herausforderung von **{ $name }** wurde durch eine neue ersetzt.
       *[erased] Diese Herausforderung wurde zurückgezogen.
    }
lobby =
    ## Crazy-Eights-Tisch
    { $taken } von { $most } Plätzen: { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (Spielleitung)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [one] Eine Person wurde von diesem Tisch entfernt.
       *[other] { $count } Personen wurden von diesem Tisch entfernt.
    }
lobby-waits-for-host = Die Spielleitung wurde gerufen. Kommt keine Antwort, können { $when } alle am Tisch starten.
lobby-terms = Die Spielleitung startet. Tut sich nichts, schließt der Tisch { $when }.
lobby-closed =
    { $reason ->
        [lapsed] An diesem Tisch hat sich zu lange nichts getan.
       *[other] Dieser Tisch ist geschlossen.
    } `/crazy8 table` eröffnet einen neuen.
manage-table =
    ## Tisch verwalten
    { $others ->
        [0] Hier gibt es niemanden zu entfernen.
       *[other]
            { $lobby ->
                [yes] Wer entfernt wird, kann nicht wieder mitspielen.
               *[no] Entfernst du jemanden, übernimmt ein Computer den Platz, und die Partie zählt für diese Person nicht.
            }
    }
remove-a-player = Jemanden entfernen
remove-another = Jemand anderen entfernen
really-unseat = **{ $name } entfernen?** Die Person kann nicht an diesen Tisch zurück, auch nicht zur Revanche.
really-close =
    { $playing ->
        [yes] **Tisch schließen?** Dann ist für alle Schluss. Du landest auf dem letzten Platz.
       *[no] **Tisch schließen?** Dann ist für alle Schluss.
    }
player-removed = Die Person sitzt nicht mehr am Tisch.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Standard
        [action] Aktionskarten
        [mau-mau] Mau-Mau
        [pesten] Pesten
        [countdown] Countdown
        [own] Eigene Regeln
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Leg dieselbe Farbe oder denselben Wert. Achten sind Wunschkarten.
        [action] 2: zwei ziehen, Dame: aussetzen, Ass: Richtungswechsel.
        [mau-mau] 32 Karten, bis 5 Personen. Bube: wünschen, 7: zwei ziehen, 8: aussetzen.
        [pesten] Bis 6 Personen. Bube: wünschen, 2: zwei ziehen, 8: aussetzen, 7: noch mal, Ass: Richtungswechsel.
        [countdown] Lange Partie, bis 5 Personen: Werde achtmal alle Karten los. Deine Wunschkarte zählt dabei runter.
        [own] Deine letzten eigenen Regeln oder neue.
       *[other] Siehe „Regeln“.
    }
drawing =
    { $drawing ->
        [one_a_turn] Einmal ziehen pro Zug
        [until_fit] Ziehen, bis es passt
       *[at_will] Beliebig ziehen
    }
switch =
    { $switch ->
        [runs] Mehrfachlegen
       *[last_card] Letzte Karte
    }
switch-button =
    { switch }: { $on ->
        [yes] an
       *[no] aus
    }
legend =
    { $mode ->
        [words] { rank-name }:{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] zwei ziehen
        [skip] aussetzen
        [reverse] Richtungswechsel
        [go_again] noch mal
       *[wild] wünschen
    }
rules-deal =
    { $rank ->
        [2] Alle bekommen { cards }.
       *[other] Alle bekommen { cards }. Das Blatt hat { $deck } Karten, die niedrigste ist { a-rank }.
    } Versuch, alle deine Karten loszuwerden.
rules-deal-for-two = Zu zweit gibt es je { cards }.
rules-turn = Leg dieselbe Farbe oder denselben Wert oder zieh.
rules-drawing =
    { $drawing ->
        [one_a_turn] Du ziehst eine Karte pro Zug. Passt sie, leg sie oder behalte sie.
        [until_fit] Wer zieht, nimmt so lange Karten, bis eine passt.
       *[at_will] Passt die gezogene Karte, darfst du noch mal.
    }
rules-wild =
    { $on_wild ->
        [yes] **{ rank-name }:** Passt auf alles, und du wünschst dir eine Farbe.
       *[no] **{ rank-name }:** Passt auf alles außer auf { a-rank-accusative }, und du wünschst dir eine Farbe.
    }
rules-countdown = Alle beginnen bei **{ $rank }**. Karten mit deiner Zahl sind Wunschkarten: Sie passen auf alles, und du wünschst dir eine Farbe. Immer wenn du alle Karten los bist, sinkt deine Zahl um eins, und du bekommst so viele neue Karten, wie sie angibt. Bei 1 sind Asse die Wunschkarten, und wer dann alle Karten loswird, gewinnt.
rules-action =
    { $action ->
        [take_two] **{ rank-name }:** Wer nach dir dran ist, zieht zwei Karten oder legt auch { a-rank-accusative } und gibt die Strafe weiter.
        [skip] **{ rank-name }:** Wer nach dir dran ist, setzt aus.
        [reverse] **{ rank-name }:** Die Richtung wechselt. Zu zweit setzt dein Gegenüber aus.
       *[go_again] **{ rank-name }:** Du bist gleich noch mal dran.
    }
rules-switch =
    { $switch ->
        [runs] Leg nach einer Karte weitere mit demselben Wert oder drück **Fertig**. Wunschkarten gehen nur einzeln.
       *[last_card] Drück **Letzte!**, bevor du deine vorletzte Karte legst. Wer es vergisst, zieht zwei Strafkarten.
    }
rules-actions-in-a-run = Beim Mehrfachlegen addieren sich die Strafkarten. Jede andere Aktion wirkt einmal.
rules-going-out = Die Karte, die deine Hand leert, hat keine Aktion, und du wünschst dir nichts.
rules-points = Wer eine Runde gewinnt, bekommt Punkte für die Karten der anderen: Wunschkarten 50, Zehnen und Bilder 10, Asse 1, sonst der Zahlenwert. Wer zuerst **{ $target }** hat, gewinnt.
rules-clock =
    { $clock ->
        [0] Es gibt keine Uhr und darum keine Wertung. Nach 30 Tagen ohne Zug verfällt die Partie. Passt nichts, zieht der Bot für dich.
        [86400] { clock } pro Zug, danach spielt der Computer ihn für dich. Passt nichts, zieht der Bot für dich.
       *[other] { clock } pro Zug, danach spielt der Computer ihn für dich.
    }
rules-are-fixed = Die Partie hat begonnen, darum stehen die Regeln fest.
own-deck = Blatt mit { $count } Karten
own-hand =
    { $count ->
        [0] Karten: je nach Plätzen
       *[other] Je { cards }
    }
own-role =
    { $role ->
        [take_two] Zwei ziehen
        [skip] Aussetzen
        [reverse] Richtungswechsel
        [go_again] Noch mal
       *[wild] Wünschen
    }: { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Wunsch auf Wunsch: ja
       *[no] Wunsch auf Wunsch: nein
    }
own-clash = Ein Wert hat zwei Bedeutungen. { $first }. { $second }.
own-not-in-the-deck = { $first }. Diese Karte fehlt im Blatt mit 32.
own-too-few-seats = Diese Regeln reichen für { $most } Plätze, am Tisch sind { $count }.
own-not-yet = Noch nicht übernommen.

## Hints and reviews

a-move =
    { $move ->
        [draw] ziehen
        [pass] passen
        [name] { $card } legen und { $suit } wünschen
       *[play] { $card } legen
    }
hint-move = **Tipp: { a-move }**
hint-chance = Siegchance mit Tipps: { chance }
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
moves-dative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
decisions =
    { $decisions ->
        [one] { $decisions } Entscheidung
       *[other] { $decisions } Entscheidungen
    }
review-intro =
    { $result ->
        [won] Sieg über { $name } in { moves-dative }
        [lost] { $name } gewinnt in { moves-dative }
       *[none] { moves } gegen { $name }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Gegen { $name } aufgegeben
               *[timeout] Gegen { $name } auf Zeit verloren
            }
       *[no]
            { $how ->
                [resigned] { $name } hat aufgegeben
               *[timeout] { $name } hat auf Zeit verloren
            }
    }
chance-at-the-end = Am Ende lag deine Siegchance noch bei { chance }.
no-decisions = Du hattest nichts wirklich zu entscheiden.
mistakes =
    {"**"}{ $count } Fehler** bei { decisions }.{ $shown ->
        [0] {""}
       *[other] {" "}Die { $shown } größten:
    }
clean-game = **Sauber gespielt:** kein Fehler bei { decisions }.
clean-until-then = Bis dahin kein Fehler bei { decisions }.
luck =
    { $good ->
        [yes] Du hattest Glück mit Karten und Gegenzügen.
       *[no] Du hattest Pech mit Karten und Gegenzügen.
    }
mistake =
    Fehler { $number } von { $count }{ dot }Zug { $move }: { $mode ->
        [words] von { NUMBER($before, style: "percent") } auf
       *[symbols] { NUMBER($before, style: "percent") } →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] Oben: { $card }, Wunsch: { $suit }.
       *[no] Oben: { $card }.
    } Gegenüber: { $theirs ->
        [one] { $theirs } Karte
       *[other] { $theirs } Karten
    }. { $whole ->
        [yes] Du: { $cards }
       *[no] Du: { cards }, darunter { $cards }
    }
you-chose = Dein Zug: { a-move }
better = **Besser: { a-move }**
chart-title = Deine Siegchance mit Tipps
chart-start = Start
chart-end =
    { $won ->
        [yes] Sieg nach Zug { $moves }
       *[no] Verloren nach Zug { $moves }
    }
chart-alt = Deine Siegchance über { moves }, wenn du den Tipps folgst: Sie beginnt bei { NUMBER($first, style: "percent") }, liegt zwischen { NUMBER($least, style: "percent") } und { NUMBER($most, style: "percent") } und endet bei { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Endspiel lösen
solve-field =
    { $field ->
        [current] Oberste Karte
        [first] Hand von Spieler 1 (beginnt)
       *[second] Hand von Spieler 2
    }
solve-field-example =
    { $field ->
        [current] 5C, oder 8S>H für eine 8 mit Wunschfarbe Herz
        [first] 2S 5S 10S (C Kreuz, D Karo, H Herz, S Pik)
       *[second] 3C JD (J Bube, Q Dame, K König, A Ass)
    }
solve-example = Eine Stellung sieht so aus: `5C / 2S 5S TS / 3C JD` (C Kreuz, D Karo, H Herz, S Pik, T Zehn). Liegt eine 8 mit Wunschfarbe Herz, beginn mit `8S>H`.
split-question =
    {"**"}Wo endet die Hand von Spieler 1?** Davon hängt die Lösung ab.
    Oberste Karte { $card }, dann { $cards }
    -# Setz nächstes Mal einen / zwischen die Hände.
split-prompt = Aufteilung wählen
split-option = Nach { $card }: { $first } gegen { $second }
solve-line = Oberste Karte / Spieler 1 / Spieler 2
solve-typed = Deine Eingabe:
solve-check = **Noch kein Ergebnis.** Ist das die Stellung?
solve-first = Spieler 1 beginnt.
solve-truth =
    { $wins ->
        [yes] Ja
       *[no] Nein
    }
solve-meaning =
    { $verdict ->
        [win] Spieler 1 gewinnt gegen jede Verteidigung.
        [draw] Bei bestem Spiel stecken beide fest, Spieler 1 kann also keinen Sieg erzwingen.
        [loss] Spieler 2 gewinnt, egal was Spieler 1 tut.
       *[undecided] Die { $seconds } Sekunden Rechenzeit sind um. Hier steht nur, was bewiesen ist.
    }
solve-must-pass = **Erster Zug:** Spieler 1 kann nichts legen und muss passen.
solve-best-move = **Bester erster Zug: { $move }**
solve-moves =
    { $verdict ->
        [win] Sieg
        [draw] Remis
        [loss] Niederlage
        [at-least-draw] Offen (mindestens Remis)
        [at-best-draw] Offen (höchstens Remis)
       *[undecided] Offen
    }: { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } mit Wunschfarbe { $a }
        [2] { $card } mit Wunschfarbe { $a } oder { $b }
        [3] { $card } mit Wunschfarbe { $a }, { $b } oder { $c }
       *[4] { $card } mit beliebiger Wunschfarbe
    }
solve-best-play = **Bei bestem Spiel**

## Playing an endgame out, and the daily puzzle

playout-title = **Durchspielen** gegen perfekte Verteidigung
endgame-rules = Die Karten liegen offen, es gibt keinen Stapel. Wer legen kann, muss legen. Stecken beide fest, ist es ein Remis.
computers-hand = **Computer** hat { $cards }
prospects =
    {"**"}Deine Hand**{ dot }{ $outcome ->
        [win] Du kannst den Sieg erzwingen.
        [draw] Mehr als ein Remis kannst du nicht erzwingen.
        [loss] Gegen perfekte Verteidigung verlierst du ab hier.
       *[undecided] Zu groß für die Rechenzeit, daher ist die Verteidigung vielleicht noch nicht perfekt.
    }
thrown-away =
    { $outcome ->
        [draw] **Damit ist das Remis verspielt.**
       *[win] **Damit ist der Sieg verspielt.**
    }
playout-over =
    { $outcome ->
        [win] Du gewinnst!
        [draw] Remis: Niemand kann legen
       *[loss] Der Computer gewinnt
    }
puzzle-title = **Rätsel vom { DATETIME($day, dateStyle: "long") }**
puzzle-goal = Finde den Weg zum Sieg. Schaffst du es ohne Patzer, wächst deine Serie.
puzzle-after-a-slip = Finde den Weg zum Sieg. Nach einem Patzer zählt das Rätsel noch als gelöst, aber nicht für die Serie.
puzzle-solved-before = Schon gelöst. Das hier ist nur zur Übung.
puzzle-too-late = Der Tag ist vorbei, das hier ist nur zur Übung.
next-puzzle =
    { $ready ->
        [yes] `/crazy8 puzzle` öffnet das Rätsel von heute.
       *[no] Nächstes Tagesrätsel: { $when }
    }
streak =
    { $streak ->
        [one] Serie: { $streak } Tag.
       *[other] Serie: { $streak } Tage.
    }
solved-first-try = Auf Anhieb gelöst! { streak }
solved-after-a-slip = Gelöst, wenn auch nicht auf Anhieb.
solved-again = Dieses Rätsel hast du schon gelöst. { streak }
solved-too-late = Das war das Rätsel eines früheren Tages.
shared-puzzle =
    {"**"}{ $name }** hat das Crazy-Eights-Rätsel vom { DATETIME($day, dateStyle: "long") } { $first_try ->
        [yes]
            { $streak ->
                [0] auf Anhieb gelöst.
               *[other] auf Anhieb gelöst. { streak }
            }
       *[no] gelöst.
    }
rated-puzzle = **Rätsel**{ dot }Schwierigkeit { NUMBER($rating, useGrouping: 0) }
rated-goal = Finde den Weg zum Sieg. Der erste Versuch zählt für deine Wertung von { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Rätsel**{ dot }ungewertet
puzzle-rating = Deine Rätselwertung: **{ rating-change }**
puzzle-left = Dein letztes Rätsel blieb ungelöst: Wertung { $change }.
puzzle-given-up = Du hast aufgegeben
shared-rated-puzzle =
    {"**"}{ $name }** hat ein Crazy-Eights-Rätsel der Schwierigkeit { NUMBER($rating, useGrouping: 0) }{ $first_try ->
        [yes] {" "}auf Anhieb
       *[no] {""}
    } gelöst.
study-title = **Analyse**{ dot }du spielst beide Seiten
study-turn = **Spieler { $player } ist dran.** Die Zeichen zeigen das Ergebnis dieser Seite bei bestem Spiel.

## Leaderboards and statistics

period =
    { $period ->
        [month] Dieser Monat
        [last] Vormonat
       *[all] Gesamt
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = Seite { $page } von { $pages }
opponent = Gegen wen?
leaderboard-empty = Auf dieser Rangliste steht noch niemand.
you-are-kept-off = Die Serververwaltung hat dich für die Ranglisten hier gesperrt.
way-in =
    { $empty ->
        [yes] {""}
       *[no] Du stehst noch nicht drauf.{" "}
    }{ $category ->
        [friend] Spiel ein Duell zu Ende, dann bist du dabei: `/crazy8 challenge`.
        [table] Spiel mit anderen eine Partie am Tisch zu Ende, dann bist du dabei: `/crazy8 table`.
        [puzzle] Lös das Tagesrätsel und dann noch eins, dann bist du dabei: `/crazy8 puzzle`.
       *[level] Spiel eine Partie auf Stufe { category } ohne Tipps zu Ende, dann bist du dabei: `/crazy8 start`.
    }
provisional-mark = ? steht für eine vorläufige Wertung.
provisional = { provisional-mark } Vorn stehen Wertungen über 1500, die auf { $games } Partien gegen { $people } verschiedene Personen beruhen.
ranked-name =
    { $you ->
        [yes] **{ $name }** (du)
       *[no] **{ $name }**
    }
unrated = noch keine Wertung
rating =
    Wertung { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }{ $hinted ->
        [0] {""}
       *[other] {" "}({ $hinted } mit Tipps)
    }
record = { games }{ dot }{ share-of } gewonnen{ dot }Serie { $streak }
record-with-best = { record } (Rekord { $best })
manage-leaderboard =
    ## Rangliste verwalten
    Du kannst jemanden entfernen, bis auf Weiteres sperren oder alle von vorn anfangen lassen. Das gilt jeweils für alle Ranglisten dieses Servers. Die eigenen Siege behalten alle.
let-somebody-back = Jemanden entsperren
really-remove = **{ $name } entfernen?** Die Ergebnisse und Titel dieser Person sind hier dann endgültig weg.
really-reset = **Alle Ranglisten hier leeren?** Auch alle Titel sind dann weg. Das lässt sich nicht rückgängig machen.
removed = { $name } wurde entfernt.
removed-and-kept-off = { $name } wurde entfernt und gesperrt.
nobody-removed = Nichts geändert: Die Person steht auf keiner Rangliste dieses Servers.
let-back = Die Sperre ist aufgehoben. Die nächste Partie hier zählt wieder.
was-reset = Die Ranglisten wurden geleert.
was-reset-already = Nichts geändert: Die Ranglisten wurden inzwischen schon geleert.
own-record-instead = Ranglisten gibt es nur auf Servern. Hier ist stattdessen deine eigene Bilanz.
stats-none = Noch keine Partie beendet. Mit `/crazy8 start` geht’s los.
stats-everywhere = Überall
stats-here = Auf diesem Server
stats-results = Ergebnisse
stats-rivals = Direkter Vergleich
stats-mistakes = Fehler
stats-puzzle = Tagesrätsel
stats-puzzles = Rätsel
puzzles-solved = { $solved } von { $tried } gelöst
head-to-head = gegen { $name }: { $wins } gewonnen, { $losses } verloren
puzzle-record = Serie { $streak } (Rekord { $best }){ dot }{ $solved } gelöst
no-trend-yet =
    { $games ->
        [one] { share-of } der Entscheidungen in einer analysierten Partie.
       *[other] { share-of } der Entscheidungen in { $games } analysierten Partien.
    }
    -# Einen Trend gibt es ab { $needed } Partien.
trend =
    { $fewer ->
        [yes] **Es werden weniger:**
       *[no] **Es werden nicht weniger:**
    } { share-of } der Entscheidungen in den letzten { $games } analysierten Partien, davor { NUMBER($before, style: "percent") }.

## Tournaments

command-tournament = Ein Spieleabend für 2 bis 200, der von selbst läuft
tournament-option-minutes = Wie lange es dauert (ohne Angabe: 30 Minuten)
tournament-option-starts-in = Minuten bis zum Beginn (ohne Angabe: sobald du „Starten“ drückst)
join-tournament = Mitspielen
next-game = Nächste Partie
pause = Pause
end-tournament = Turnier beenden
end-it = Beenden
start-now = Jetzt starten
make-it-weekly = Jede Woche
change-time = Zeit ändern
tournament = Turnier
tournament-of = Turnier vom { DATETIME($day, dateStyle: "long") }
minutes = { $minutes } Minuten
players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
games =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
games-under-way =
    { $count ->
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
and-more = und { $count } mehr
tournament-starts = **Beginnt { $when }:** { $moment }.
tournament-awaits-start = **Es beginnt, sobald die Turnierleitung „Starten“ drückt.**
tournament-ends = Das Turnier endet { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] Es wurde vorzeitig beendet.
       *[no] Die Zeit ist um.
    } Die letzten Partien laufen noch.
tournament-over = Das Turnier ist vorbei.
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-missed = Das Turnier fällt aus, weil der Bot zur Startzeit nicht lief.
tournament-too-few = Diese Woche gibt es kein Turnier: Zu wenige machen mit.
tournament-cut-short = Es wurde vorzeitig beendet.
tournament-removals =
    { $count ->
        [one] Eine Person wurde entfernt.
       *[other] { $count } Personen wurden entfernt.
    }
placed-last = { $name } hat als Leitung eingegriffen und steht darum am Ende.
no-title = Kein Titel: Dafür müssen { $people } Personen eine Partie zu Ende spielen.
tournament-pitch = Schnelle Partien an Vierertischen. Niemand scheidet aus, und du kannst später einsteigen.
tournament-scoring =
    ### Punkte
    Du bekommst einen Punkt für jede Person, die du hinter dir lässt, und einen extra für den Sieg. Wer eine Partie verlässt, geht leer aus. Bei Gleichstand zählen mehr Siege, dann weniger Partien. Wer leitet, mitspielt und jemanden entfernt oder vorzeitig beendet, kommt auf den letzten Platz.
nobody-has-joined = Noch ist niemand dabei.
nobody-played = Niemand hat gespielt.
tournament-call =
    { $why ->
        [soon] Das Turnier beginnt { $when }.
        [game] Deine Partie hat begonnen!
        [restart] Der Bot ist wieder da. Öffne deine Hand, um weiterzuspielen.
       *[start] Das Turnier hat begonnen!
    } { $mentions }
tournament-champions =
    { $count ->
        [one] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
tournament-moved =
    { $over ->
        [yes] Das Turnier ist vorbei. Das Podest steht weiter unten.
       *[no] Dieses Turnier steht jetzt in einer neueren Nachricht.
    }
one-tournament-a-channel = In diesem Kanal gibt es um diese Zeit schon ein Turnier. Hier ist es.
you-have-joined = **Du bist dabei.** Diese Nachricht wird dein Spielfeld. Dauert es lange, ruft dich ein Ping.
finding-a-table = **Tischsuche läuft …** Sobald noch jemand frei ist, geht es in etwa { $seconds } Sekunden oder früher los.
a-ping-will-call-you = Du behältst deinen Platz. Dauert es lange, ruft dich ein Ping.
you-are-paused = Du machst Pause. Drück **Nächste Partie**, wenn du so weit bist.
your-place = Platz { $place } von { $count }
leaving-scores-nothing = Für diese Partie bekommst du keine Punkte.
scores-nothing = Die anderen sind gleich am Anfang gegangen, darum gibt es keine Punkte.
manage-tournament = ## Turnier verwalten
really-start = **Schon jetzt starten, früher als geplant?**
you-would-be-last = Weil du mitspielst, kommst du dann auf den letzten Platz.
really-expel = **{ $name } entfernen?** Die Punkte verfallen, und eine Rückkehr in dieses Turnier ist nicht möglich.
player-expelled = Die Person ist nicht mehr im Turnier.
really-end =
    { $phase ->
        [open] **Turnier absagen?**
        [running] **Turnier beenden?** Laufende Partien werden zu Ende gespielt und zählen.
       *[finishing] **Das Podest jetzt zeigen?** Laufende Partien zählen dafür nicht mehr.
    }
refusal-tournament-over = Dieses Turnier ist vorbei. `/crazy8 tournament` eröffnet ein neues.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refusal-tournament-needs-server = Turniere gibt es nur auf Servern. Hier eröffnet `/crazy8 table` einen Tisch für bis zu acht.
refusal-too-few-entrants = Ein Turnier braucht zum Start zwei Personen.
refusal-removed-from-tournament = Du wurdest aus diesem Turnier entfernt.
refusal-not-entered = Diese Person nimmt nicht am Turnier teil.
refusal-not-organiser = Das darf nur die Turnierleitung oder jemand mit der Berechtigung „Server verwalten“.
refusal-too-few-seats = Deine Regeln reichen für { $most } Plätze, ein Turniertisch hat { $count }. Gib weniger Karten aus.
refusal-no-late-start = Für einen Start in mehr als zehn Minuten muss der Bot auf diesem Server sein und in diesem Kanal posten dürfen. Wähl einen früheren Start, oder lass ihn weg und drück „Starten“.
refusal-too-many-bookings = Du hast hier schon { $most } offene Turniere. Beende erst eins unter „Admin“.
refusal-tournament-begun = Es hat begonnen, darum lässt sich die Zeit nicht mehr ändern.

## Champions

champions = Ruhmeshalle
no-champions = Noch ist sie leer. Führ am Monatsende eine Rangliste an, oder gewinn ein Turnier: `/crazy8 tournament`. Ein Monatstitel braucht fünf Partien in dem Monat, unter mindestens drei Personen.
stats-titles = Titel
month =
    { $month ->
       *[1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
        [12] Dezember
    } { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Server
attendance = Dieser Monat: { $this }. Vormonat: { $last }.
server-zone = **Zeitzone:** { $zone }, dort ist es { $time }
time-zone = Zeitzone
form-zone = Eine Großstadt auf Englisch, etwa Vienna
servers-language = **Sprache** neuer Nachrichten, die alle sehen
same-as-opener = Je nachdem, wer startet
daily-post = Täglicher Beitrag
daily-off = Aus. Bietet Rätsel und Partie an, ohne Ping.
daily-on = Jeden Tag um { $time } in <#{ $channel }>.
daily-quiet = Er ruht, bis hier wieder jemand spielt.
daily-lost =
    { $how ->
        [deleted] Gestoppt, weil sein Kanal gelöscht wurde.
       *[forbidden] Gestoppt, weil der Bot in <#{ $channel }> nicht mehr posten darf.
    }
post-here-daily = Hier täglich posten
turn-off = Ausschalten
daily-date = { DATETIME($day, dateStyle: "long") }
daily-new-puzzle = Ein neues Rätsel wartet.
daily-solvers = Das gestrige Rätsel gelöst: { $names }.
next-tournament = Das nächste Turnier beginnt { $when }.
weekly-tournament = Wochenturnier
weekly-off = Aus. Der Bot würde es in diesem Kanal leiten.
weekly-stopped = Gestoppt nach drei Wochen mit zu wenigen Leuten.
weekly-lost = Gestoppt, weil es in <#{ $channel }> nicht gepostet werden konnte.
weekly-on = { weekday } um { $time } in <#{ $channel }>
set-it-up = Einrichten
weekday =
    { $weekday ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }
form-day = Tag
form-time = Uhrzeit in { $zone }
form-length = Dauer
not-a-time = „{ $typed }“ ist keine Uhrzeit. Schreib sie wie 20:00, 20.30 oder 20 Uhr.

## Help

title = Crazy Eights
welcome = Leg dieselbe Farbe oder denselben Wert und werde zuerst alle Karten los. „Jetzt spielen“ startet eine Partie gegen den Computer.
welcome-to-the-demo = Um einen Befehl zu senden, gib ihn unten ein und drück Enter: `/crazy8 start`. Um als jemand anderes zu spielen, ändere oben **Viewing as**.
help-topic =
    { $topic ->
        [advice] Taktik
        [computer] Stufen
        [commands] Mehr
       *[rules] Regeln
    }
help-page =
    { $topic ->
        [advice] ### So gewinnst du öfter
        [computer]
            ### Die Stufen des Computers
            - **Leicht** legt irgendeine passende Karte.
            - **Klassisch** legt die passende Karte, die am längsten auf der Hand ist, Achten zuletzt. Wünscht sich die längste eigene Farbe und zieht nur, wenn nichts passt.
            - **Profi** spielt auf Sieg.
            Keine Stufe sieht deine Karten.
        [commands]
            ### Was es noch gibt
            `/crazy8 start` holt deine Partie zurück.
            `/crazy8 challenge` fordert jemanden heraus.
            `/crazy8 table` eröffnet einen Tisch für bis zu acht, nach euren Regeln.
            `/crazy8 tournament` startet einen Spieleabend.
            `/crazy8 puzzle` öffnet Rätsel.
            `/crazy8 review` zeigt deine Fehler.
            `/crazy8 leaderboard` und `stats` zeigen Rangliste und Bilanz.
            `/crazy8 mydata` lädt deine Daten herunter oder löscht sie.
            `/crazy8 server` ist für die Serververwaltung.
            `/solve` löst jedes Endspiel.
       *[rules]
            - Wer zuerst alle Karten los ist, gewinnt.
            - **Leg** eine Karte, die in Farbe oder Wert zur obersten passt. Eine **8** passt immer, und du wünschst dir eine Farbe.
            - Oder **zieh** eine Karte. Passt sie, darfst du noch mal.
            -# Gibt es nichts zu ziehen, musst du passen. Dreht sich die Partie im Kreis, ist sie blockiert: Wer die wenigsten Karten hat, gewinnt.{ $mode ->
                [words] {""}
               *[symbols] {" "}J ist der Bube, Q die Dame.
            }
    }
help-words-mode = Der Textmodus ist für Screenreader: Karten als Wörter, keine Bilder.

## Languages

language-name = Deutsch
language = Sprache
your-language =
    ### Deine Sprache
    Sie gilt für deine Spielfelder und alles andere, was nur du siehst.
same-as-discord = Wie mein Discord

## A player's data

my-data =
    ## Deine Daten
    Der Bot speichert deine Discord-ID und deinen Anzeigenamen, deine Ergebnisse, deine laufenden und deine zuletzt beendeten Partien. Deine Nachrichten speichert er nicht.
    -# Beim Löschen gibst du deine laufenden Partien auf. Siege, Wertungen, Serien und dein Name sind dann endgültig weg. Wer gegen dich gespielt hat, behält die eigenen Ergebnisse.
downloaded = Alles, was über dich gespeichert ist. Bei laufenden Partien fehlen die verdeckten Karten.
really-erase = Alle deine Daten löschen?
erase-word = löschen
erase-prompt = Gib „{ erase-word }“ ein. Das ist endgültig.
erased =
    { $left ->
        [0] Gelöscht. Der Bot hat nichts mehr über dich. In Sicherungen des Betreibers bleibt eine Kopie, bis sie gelöscht werden.
        [one] Gelöscht, bis auf { $left } Datensatz, den der Bot nicht lesen kann und nicht löschen darf. Darin könntest du noch vorkommen. { erase-again }
       *[other] Gelöscht, bis auf { $left } Datensätze, die der Bot nicht lesen kann und nicht löschen darf. Darin könntest du noch vorkommen. { erase-again }
    }
erased-later = Deine Anfrage ist gespeichert, aber der Bot konnte sie gerade nicht abschließen. Er löscht deine Daten von selbst, sobald er kann.
erase-again = Wer den Bot betreibt, wurde informiert. Lösch noch einmal, sobald das behoben ist.

## Why a move is not allowed

illegal-game-over = Die Partie ist vorbei.
illegal-not-held = { $card } hast du nicht auf der Hand.
illegal-does-not-fit = { $card } passt nicht: Gefragt ist { $suit }.
illegal-cards-owed = { $card } passt nicht: Jetzt hilft nur { a-rank }.
illegal-wild-on-wild = { $card } passt nicht: Wunschkarte auf Wunschkarte ist nicht erlaubt.
illegal-in-a-run = Beim Mehrfachlegen kannst du nur denselben Wert nachlegen oder „Fertig“ drücken.
illegal-no-run = Du legst gerade nicht mehrfach, es gibt also nichts zu beenden.
illegal-play-or-keep = Leg nach dem Ziehen diese Karte oder drück „Behalten“.
illegal-nothing-to-keep = Behalten kannst du nur eine gerade gezogene Karte.
illegal-no-call = Jetzt musst du nichts ansagen. Drück **Letzte!**, kurz bevor du deine vorletzte Karte legst.
illegal-needs-a-suit = Mit { $card } musst du dir eine Farbe wünschen.
illegal-names-no-suit = Mit { $card } kannst du dir keine Farbe wünschen.
illegal-nothing-to-draw = Es gibt nichts mehr zu ziehen.
illegal-must-draw = Passen darfst du nur, wenn es nichts zu ziehen gibt.
illegal-must-play = Passen darfst du nur, wenn du nichts legen kannst.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] In diesem Duell spielst du nicht mit. Starte dein eigenes mit `/crazy8 challenge`.
        [table] Du sitzt nicht an diesem Tisch. Eröffne deinen eigenen mit `/crazy8 table`.
       *[other] Das ist nicht deine Partie. Starte deine eigene mit `/crazy8 start`.
    }
refusal-game-gone = Diese Partie ist nicht mehr gespeichert. Aufbewahrt werden nur deine letzten zehn und deine letzte Übung.
refusal-left = Du hast diesen Tisch verlassen. `/crazy8 table` eröffnet einen neuen.
refusal-host-called = Noch kann nur die Spielleitung starten, und sie wurde gerufen. Kommt keine Antwort, kannst du { $when } starten.
refusal-other-server = Eine Partie bleibt auf dem Server oder in dem Chat, wo sie begonnen hat.
refusal-no-hints = Wenn Menschen gegeneinander spielen, gibt es keine Tipps.
refusal-not-a-win = Teilen kannst du nur einen Sieg gegen den Computer.
refusal-already-shared = Das hast du schon geteilt.
refusal-not-overdue = Noch nicht: Dein Gegenüber hat noch Zeit.
refusal-own-turn = Du bist selbst dran und kannst den Sieg daher nicht fordern.
refusal-nothing-to-review = Du hast noch keine beendete Partie zum Analysieren, und für Tische gibt es keine Analyse. Probier `/crazy8 start`.
refusal-not-over = Das geht erst, wenn die Partie vorbei ist.
refusal-challenge-gone = Diese Herausforderung gilt nicht mehr. Starte eine neue mit `/crazy8 challenge`.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Mit `/crazy8 start` spielst du gegen den Computer.
refusal-challenged-bot = Ein Bot kann nicht annehmen. Mit `/crazy8 start` spielst du gegen den Computer.
refusal-opponent-busy = Die Person ist gerade in einem Duell. Versuch es danach noch einmal.
refusal-opponent-erased = Dein Gegenüber hat die eigenen Daten gelöscht. Ein neues Duell startest du mit `/crazy8 challenge`.
refusal-already-in-match = Du bist schon in einem Duell. `/crazy8 challenge` holt es zurück.
refusal-already-accepted = Diese Herausforderung wurde schon angenommen.
refusal-own-challenge = Das ist deine eigene Herausforderung. Annehmen muss sie jemand anderes.
refusal-not-invited = Antworten kann nur, wer herausgefordert wurde. Mit `/crazy8 challenge` forderst du selbst jemanden heraus.
refusal-not-challenger = Abbrechen kann nur, wer herausgefordert hat.
refusal-lobby-gone = Diesen Tisch gibt es nicht mehr. `/crazy8 table` eröffnet einen neuen.
refusal-already-started = An diesem Tisch wird schon gespielt. Sitzt ein Computer dabei, kannst du zwischen den Runden mit „Mitspielen“ seinen Platz übernehmen.
refusal-at-another-table = Du sitzt an einem anderen Tisch. `/crazy8 table` holt ihn zurück.
refusal-table-full = Dieser Tisch ist voll. `/crazy8 table` eröffnet einen neuen.
refusal-too-few = Am Tisch müssen mindestens zwei sitzen. Warte auf jemanden oder drück „Computer dazu“.
refusal-too-many = Bei „{ rule-set }“ gibt es höchstens { $most } Plätze, hier sind { $count } besetzt. Mach Platz oder wähl andere Regeln.
refusal-no-own-rules = Du hast noch keine eigenen Regeln. Öffne `/crazy8 table`, drück „Optionen“ und dann „Regeln anpassen“.
refusal-removed = Du wurdest von diesem Tisch entfernt. `/crazy8 table` eröffnet deinen eigenen.
refusal-removed-self = Du kannst dich nicht selbst entfernen. Du kannst aber gehen.
refusal-join-between-rounds = Du hast noch keinen Platz. Nach dieser Runde gibt dir **Mitspielen** den eines Computers.
refusal-not-joined = Du sitzt nicht an diesem Tisch. Drück zuerst „Mitspielen“.
refusal-not-host = Nur die Spielleitung kann die Regeln und die Computer ändern.
refusal-not-in-charge = Das darf nur die Spielleitung oder jemand mit der Berechtigung „Server verwalten“.
refusal-nobody-here = Diesen Chat sieht sonst niemand. Fordere jemanden auf einem Server heraus, oder füg die App deinem Konto hinzu und nutz sie in euren Direktnachrichten.
refusal-cannot-post = Discord würde das nur dir zeigen, weil deine eigenen Apps in diesem Kanal nicht posten dürfen („Externe Apps verwenden“). Bitte die Serververwaltung, den Bot hinzuzufügen, oder nutz eine Direktnachricht.
refusal-post-hidden = Das sieht sonst niemand: Discord hat es privat gehalten. Das kann am Slow-Modus, an AutoMod oder an der fehlenden Berechtigung „Externe Apps verwenden“ liegen. Versuch es gleich noch einmal oder in einem anderen Kanal.
refusal-no-day-clock = Für einen Tag pro Zug muss der Bot hier selbst posten dürfen, damit er dich auch morgen erreicht. Wähl hier „Ohne Uhr“, 1 oder 5 Minuten.
refusal-no-server = Das geht nur auf einem Server.
refusal-not-manager = Das ist für Leute mit der Berechtigung „Server verwalten“.
refusal-bot-absent = Dafür muss der Bot selbst auf diesem Server sein. Füg ihn über „App hinzufügen“ in seinem Profil hinzu.
refusal-permission-missing = Der Bot braucht in diesem Kanal die Berechtigung **{ permission }**.
permission =
    { $permission ->
        [view_channel] Kanal anzeigen
        [send_messages] Nachrichten senden
        [send_messages_in_threads] Nachrichten in Threads senden
        [connect] Verbinden
       *[manage_threads] Threads verwalten
    }
refusal-unknown-zone = Diese Zeitzone kennt der Bot nicht. Nenn eine Großstadt in deiner Nähe auf Englisch, etwa Vienna, oder einen Namen wie Europe/Berlin.
refusal-one-at-a-time = Der Bot rechnet noch an deiner letzten Anfrage. Eins nach dem anderen!
refusal-resting = Das waren viele Berechnungen auf einmal. Versuch es { $until } wieder.
refusal-busy = Der Bot ist gerade mit anderen Analysen beschäftigt. Versuch es in einer halben Minute wieder.
refusal-worker-died = Die Analyse wurde ohne Ergebnis abgebrochen. Versuch es noch einmal.
refusal-puzzle-not-solved = Teilen kannst du nur ein kürzlich gelöstes Rätsel. `/crazy8 puzzle` öffnet das von heute.
refusal-nothing-stored = Über dich ist nichts gespeichert.
refusal-not-confirmed = Es wurde nichts gelöscht, weil du nicht „{ erase-word }“ eingegeben hast.
refusal-unknown-control = Dieses Bedienelement kennt der Bot nicht. Führ den Befehl noch einmal aus, dann bekommst du ein neues.
refusal-too-slow = Der Bot hat das Formular nicht rechtzeitig geöffnet. Bitte versuch es noch einmal.
refusal-restarting = Der Bot startet gerade neu. Versuch es gleich noch einmal.
refusal-newer-format = Das hat eine neuere Version des Bots gespeichert. Nichts ist verloren: Es lässt sich wieder öffnen, sobald der Bot aktualisiert wird.
refusal-unreadable = Ein dafür nötiger Datensatz ist nicht lesbar. Er bleibt unverändert, und wer den Bot betreibt, wurde informiert.
refusal-unconfirmed = Der Bot konnte nicht bestätigen, dass das gespeichert wurde. Versuch es noch einmal: Nichts zählt doppelt.
refusal-not-saved = Das wurde nicht gespeichert, weil der Bot gerade nicht auf seinen Speicher zugreifen kann. Nichts hat sich geändert. Versuch es gleich noch einmal.
refusal-reply-lost = Discord hat die Antwort des Bots nicht angenommen. Versuch es noch einmal: Nichts zählt doppelt.
refusal-surprise = Entschuldige, bei uns ist etwas schiefgelaufen. Der Fehler wurde protokolliert. Bitte versuch es noch einmal.

## Advice, on the help page. A lesson repeats the line that applies.
## An eight is played, and no longer saved, once they hold $theirs cards or the player $mine besides.

advice-play = Leg, wenn du kannst, Achten zuletzt. Wünsch dir in der Regel eine Farbe, die du hast.
advice-draw =
    Passt nur eine 8, zieh lieber, außer dein Gegenüber hat höchstens { $theirs } Karten oder du { $mine ->
        [one] nur eine andere
       *[other] höchstens { $mine } andere
    }.
advice-missing-suit = Leg eine Farbe, die deinem Gegenüber wohl fehlt: eine, bei der gezogen oder eine 8 gelegt wurde.
advice-pairs = Behalte Paare, etwa zwei Fünfen, um die Farbe zu wechseln.
advice-long-suit = Leg die Farbe, von der du am meisten hast, bei Gleichstand die am häufigsten gespielte.

## Other rules that a lesson teaches

rule-play = Leg, wenn du kannst. Zieh freiwillig nur, um eine 8 aufzuheben.
rule-eights-last = Heb Achten bis zum Schluss auf: Eine 8 passt immer.
rule-use-eight =
    Heb keine 8 auf, wenn dein Gegenüber höchstens { $theirs } Karten hat oder du { $mine ->
        [one] nur eine andere
       *[other] höchstens { $mine } andere
    }.
rule-last-card = Kann eine 8 die letzte Karte deines Gegenübers stoppen, leg sie früher.
rule-name-suit = Wünsch dir mit einer 8 in der Regel eine Farbe, die du hast.
rule-name-missing-suit = Wünsch dir ruhig mal eine Farbe, die euch beiden fehlt.
rule-latest-suit = Leg die Farbe, bei der dein Gegenüber zuletzt gezogen hat.
rule-missing-rank = Wer zieht, hat wohl weder die Farbe noch den Wert der obersten Karte.
rule-their-suit = Meide Farben, die sich dein Gegenüber gewünscht hat.
rule-count = Leg Farben und Werte, von denen du schon viele gesehen hast.
rule-block = Bei Blockade gewinnt, wer weniger Karten hat. Zähl nach, ehe du Züge wiederholst.
rule-none = Hieraus lässt sich keine Regel ableiten.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Keine deiner Karten passt.
reason-only-fit = Das ist deine einzige passende Karte.
reason-close = Deine besten Züge nehmen sich nicht viel.
reason-unexplained = Das gewinnt hier öfter, ohne einfache Erklärung.
reason-goes-out = Das ist deine letzte Karte, damit gewinnst du.
reason-only-eights = Danach hast du nur noch Achten, und die passen immer.
reason-wins-block = Die Partie wird blockiert, und du gewinnst sie.
reason-avoids-block = So vermeidest du eine blockierte Partie, die du verlieren würdest.
reason-sheds = So wirst du eine Karte los.
reason-saves-eight = So bleibt dir die 8 für den Fall, dass sonst nichts passt.
reason-draw-for-eight = Dein Gegenüber hat noch { $count } Karten: Die 8 kann warten.
reason-too-late =
    { $count ->
        [one] Dein Gegenüber hat nur eine Karte: Die 8 muss raus.
       *[other] Dein Gegenüber hat nur { $count } Karten: Die 8 muss raus.
    }
reason-last-card = Nach deiner 8 wird dein Gegenüber nur mit { $suit } oder einer 8 fertig.
reason-nearly-out = Du bist fast fertig und musst keine 8 mehr aufheben.
reason-drew-on-suit = Dein Gegenüber zog bei { $suit }, hat also vielleicht keins.
reason-eight-on-suit = Dein Gegenüber legte eine 8 auf { $suit }, hat also vielleicht keins.
reason-drew-on-rank = Dein Gegenüber zog bei { $card }: Vielleicht fehlt dieser Wert.
reason-their-suit = Dein Gegenüber wollte { $suit }, hat also wohl mehr davon. Weg von der Farbe!
reason-holds-suit = { $suit } kannst du im nächsten Zug bedienen, { $other } hast du nicht.
reason-pair = So bleibt dir das Paar { $cards } für einen Farbwechsel.
reason-long-suit = Du hast mehr { $suit } als { $other } (ohne Achten), sitzt also seltener fest.
reason-played-suit = Es ist mehr { $suit } als { $other } raus: { $suit } ist schwerer zu bedienen.
reason-hard-to-follow = Du hast schon mehr Karten gesehen, die darauf passen: schwerer zu bedienen.
reason-seen-rank = Diesen Wert hast du öfter gesehen, dein Gegenüber hat ihn eher nicht.

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Oberste Karte: { $card }
position-eight = Oberste Karte: { $card }, Wunschfarbe { $named }
position-hand = Spieler { $player }: { $cards }
position-unused = Nicht verwendete Wörter: { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] Sieg
        [draw] Remis
        [loss] Niederlage
        [at-least-draw] Offen (mindestens Remis)
        [at-best-draw] Offen (höchstens Remis)
       *[undecided] Offen
    }
solver-passes = Spieler { $player } passt.
solver-plays = Spieler { $player } legt { $card }.
solver-plays-eight = Spieler { $player } legt { $card } und wünscht sich { $named }.
solver-ending =
    { $outcome ->
        [win] Spieler 1 hat keine Karten mehr und gewinnt.
        [loss] Spieler 2 hat keine Karten mehr und gewinnt.
        [draw] Niemand kann legen: Remis.
       *[undecided] Die Zeit war um, bevor der Rest bewiesen war.
    }

## Why an endgame is won or lost

solve-idea = Die Idee, wenn du Spieler 1 bist:
why-lacks-suit = Dein Gegenüber hat kein { $suit }, also erzwingst du mit { $card } ein Passen.
why-eight-last = Du kannst eine 8 bis zuletzt behalten: Sie passt immer.
why-changes-suit = { $card } kann die Farbe auf { $suit } wechseln, und ohne das erzwingst du keinen Sieg.
why-shuts-in = Du kannst gewinnen, ohne dass dein Gegenüber je { $card } loswird.
why-race =
    { $you ->
        [yes] Du gewinnst
       *[no] Dein Gegenüber gewinnt
    } das Rennen um mindestens { $lead ->
        [one] { $lead } Zug
       *[other] { $lead } Züge
    } und { $you ->
        [yes] kannst
       *[no] kann
    } gegen jede Antwort spätestens im { $turns }. Zug fertig sein.
why-reply =
    Auf { $card }{ $move ->
        [name] {" "}mit Wunschfarbe { $suit }
       *[play] {""}
    } { $reply_move ->
        [pass] passt dein Gegenüber
        [name] legt dein Gegenüber { $reply_card } und wünscht sich { $reply_suit }
       *[play] legt dein Gegenüber { $reply_card }
    }.
why-passes =
    Du hast weder { $suit } noch { a-rank-accusative } und passt, während dein Gegenüber { $cards } legt{ $reply_move ->
        [name] {" "}und sich { $reply_suit } wünscht
       *[play] {""}
    }.
why-eight-forced = Nur eine 8 passt, also musst du sie hergeben.
why-over =
    { $outcome ->
        [loss] Damit ist die Hand deines Gegenübers leer.
       *[draw] Niemand kann mehr legen: Remis.
    }
why-cut-off = Du kommst nicht mehr zu { $suit } und bleibst auf { $cards } sitzen.
why-stranded =
    Was du auch tust: Gegen die beste Verteidigung bleibt dir { $count ->
        [1] { $cards }
       *[other] mindestens eine dieser Karten: { $cards }
    }.
why-line =
    Bei bestem Spiel folgt { $cards }, und { $outcome ->
        [loss] dein Gegenüber gewinnt
       *[draw] es endet remis
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = Eine Stellung besteht aus der obersten Karte und zwei Händen, etwa so: 5C / 2S 5S TS / 3C JD
position-too-long = Das ist zu lang: Eine Stellung hat höchstens { $characters } Zeichen und { $words } Karten, Wörter und Symbole.
position-no-cards = Darin sind keine Karten zu finden.
position-no-top = Die oberste Karte fehlt, oder nach ihr steht kein /.
position-no-hand = Eine der beiden Hände ist leer oder fehlt.
position-hands-run-together = Zwischen die Hände gehört ein /.
position-repeated-card = „{ $card }“ kommt zweimal vor.
position-stray-card = „{ $card }“ ist eine Karte zu viel: Eine Stellung hat eine oberste Karte und dann zwei Hände.
position-top-not-first = Schreib die oberste Karte zuerst oder setz „Oben:“ davor. Vermutlich ist es { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = oben, Ablage, Stapel
notation-player = Hand von Spieler { $player }, { $player ->
        [1] Spieler eins, erster Spieler
       *[2] Spieler zwei, zweiter Spieler
    }
# Before the suit that an eight named.
notation-naming = Farbe, gewünscht
# Between two cards of a hand, and between the hands.
notation-and = und
notation-versus = gegen
# Before a hand, these are roles and not names.
notation-me = ich, mir, mich, mein, meine, wir
notation-you = du, dir, dein, deine
notation-opponent = Gegner, Gegners, Gegnerin, andere, anderer, er, sie, seine, ihre
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = Zug, Zuge, zieht, dran, Reihe, zuerst, erster, zweiter, beginnt, beginne, fängt, fange, startet
