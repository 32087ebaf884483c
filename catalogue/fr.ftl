### French. This file is model-translated, and no native speaker has checked it.
###
### Glossary
###   Crazy Eights: 8 américain
###   suit: couleur (trèfle, carreau, cœur, pique)
###   rank: valeur (valet, dame, roi, as)
###   hand: main
###   draw, draw pile: piocher, pioche
###   deal: donne, distribuer
###   top card, current card: carte visible
###   name a suit: demander une couleur
###   fits: est jouable
###   wild card: joker
###   action cards: cartes spéciales
###   run: pose multiple
###   Last card!: Carte !
###   move, turn, round, game: coup, tour, manche, partie
###   match, challenge: duel, défi
###   resign: forfait, déclarer forfait
###   seat, place in a ranking: place, rang
###   a drawn game: partie nulle
###   endgame, puzzle: fin de partie, énigme
###   hint, review: indice, analyse
###   leaderboard, rating, streak: classement, cote, série
###   number in Countdown: palier
###   computer: ordi
###   words mode: mode texte
###
### Conventions
###   The reader is "tu". Buttons are infinitives or nouns.
###   Nothing agrees with a player: past tenses take "avoir", and others are "l’adversaire" or
###   "la personne". "Joueur 1" and "joueur 2" are the sides of a position, and not people.
###   No name follows "de" or "que", which would elide before a vowel.
###   Suits are singular and cards take no article, as in "joue pique".
###   A no-break space (U+00A0) stands before : ! ? and inside « ». The apostrophe is ’.
###   Card labels keep their English letters, which help and the /solve form explain.

## Cards

suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
card =
    { $rank ->
        [11] valet
        [12] dame
        [13] roi
        [14] as
       *[other] { $rank }
    } de { suit }
a-rank =
    { $rank ->
        [11] un valet
        [12] une dame
        [13] un roi
        [14] un as
       *[other] un { $rank }
    }
comma = {", "}
list-and = { $most } et { $last }
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (nouvelle carte)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Jouer au 8 américain
command-start = Jouer contre l’ordi, ou reprendre ta partie
start-option-level = Le niveau de l’ordi (Classique par défaut)
start-option-public = Laisser le salon regarder ta partie
start-option-rules = Une autre version du jeu, hors classement
command-challenge = Défier quelqu’un, ou reprendre ton duel
challenge-option-player = Qui défier (tout le monde par défaut)
challenge-option-clock = Le temps par tour (5 minutes par défaut)
command-table = Ouvrir une table de deux à huit places, ou retrouver la tienne
table-option-rules = La variante à jouer
table-option-length = Une seule manche, ou plusieurs jusqu’à un certain score
table-option-clock = Le temps par tour
command-puzzle = Trouver comment gagner : l’énigme du jour, puis d’autres à volonté, cotées
command-review = Voir où ta dernière partie s’est jouée
command-leaderboard = Le classement de ce serveur
leaderboard-option-level = Contre qui
leaderboard-option-period = Depuis le début, ce mois-ci ou le mois dernier
leaderboard-option-public = Le montrer à tout le salon
command-stats = Victoires, séries et face-à-face
stats-option-player = Les stats de qui (les tiennes par défaut)
command-help = Les règles, des conseils et le mode texte
command-server = Pour les responsables : message du jour, tournoi hebdomadaire et réglages du serveur
server-option-time-zone = Une ville en anglais, comme Paris ou Brussels
command-mydata = Télécharger ou effacer tes données
command-solve = Le joueur 1 gagne-t-il cette fin de partie ?
solve-option-position = Carte visible / joueur 1 / joueur 2 : 5C / 2S 5S TS / 3C JD (C trèfle, D carreau, H cœur, S pique)
solve-option-public = Montrer la réponse à tout le salon
command-solve-position = Résoudre la position

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Accepter
add-computer = Ajouter un ordi
analyse = Analyser
another-puzzle = Énigme suivante
back = Retour
cancel = Annuler
challenge = Défi
claim-win = Réclamer la victoire
close-it = Fermer
close-table = Fermer la table
decline = Refuser
done = Terminer
download = Télécharger
draw-or-pass =
    { $move ->
        [pass] Passer
        [keep] Garder
        [stop] Terminer
       *[draw]
            { $debt ->
                [0] Piocher
               *[other] Piocher { $debt }
            }
    }
earlier-game = Partie précédente
edit = Modifier
erase = Effacer
give-up = Abandonner
help = Aide
hint = Indice
join = Rejoindre
keep-playing = Continuer
last-card = Carte !
leaderboard = Classement
leave = Quitter
make-your-own = Créer des règles
manage = Gérer
my-hand = Ma main
next = Suivant
next-level = Affronter { category }
next-mistake = Erreur suivante
next-round = Continuer
open-table = Voir la table
options = Options
play-again = Rejouer
play-here = Jouer ici
play-it-out = Jouer la position
play-now = Jouer
post-here = Déplacer la table ici
previous = Précédent
puzzle = Énigme
refresh = Actualiser
rematch = Revanche
remove = Retirer
remove-and-keep-off = Retirer et exclure
remove-computer = En retirer un
reset = Réinitialiser
reset-leaderboard = Tout réinitialiser
resign = Forfait
restart = Refaire
resume = Reprendre
review = Analyse
rules = Règles
share = Partager
show-hint = Voir l’indice
solve = Résoudre
start = Lancer
start-anew = Forfait
swap-hands = Inverser les mains
switch-words-mode =
    { $mode ->
        [words] Quitter le mode texte
       *[symbols] Activer le mode texte
    }
table = Table
todays-puzzle = Énigme du jour
try-again = Réessayer
try-it = Essayer cette énigme
undo = Annuler

## Who is playing

you = Toi
computer =
    { $computers ->
        [1] Ordi
       *[other] Ordi { $number }
    }
former-player = Anonyme
category =
    { $category ->
        [easy] Facile
        [classic] Classique
        [expert] Expert
        [friend] Duels
        [table] Tables
        [puzzle] Énigmes
       *[other] { $category }
    }
versus = { $one } contre { $other }
practice =
    { $move ->
        [unknown] Entraînement depuis le coup { $number }
       *[other] Entraînement depuis le coup { $number }, où tu as choisi de { a-move }
    }{ dot }hors classement
not-ranked-against = { category }{ dot }hors classement
round = manche { $round }{ dot }en { $target } points
countdown-number = palier **{ $number }**
cards-held =
    { $count ->
        [1] **dernière carte !**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] ne répond pas
        [removed] place retirée à { $name }
       *[left] a quitté la table
    }
hosted-by = Hôte : { $name }
direction =
    { $down ->
        [yes] Le jeu suit la liste de haut en bas.
       *[no] Le jeu suit la liste de bas en haut.
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## The board

goal = Vide ta main pour gagner. Un 8 va sur tout.
to-follow =
    { $you ->
        [yes] Joue
       *[no] À jouer :
    } { $symbol }{ $suit }{ $by_rank ->
        [yes] {" "}ou { a-rank }
       *[no] {""}
    }
answer-the-debt =
    { $you ->
        [yes] Joue { a-rank } ou pioche { cards }
       *[no] Jouer { a-rank } ou piocher { cards }
    }
pay-the-debt =
    { $you ->
        [yes] Pioche { cards }
       *[no] À piocher : { cards }
    }
add-to-the-run = Ajoute { a-rank }, ou appuie sur Terminer
whose-turn =
    { $you ->
        [yes] À toi
       *[no] À { $name } de jouer
    }
top-card = Carte visible : { $card }
top-card-alt =
    { $named ->
        [yes] Carte visible : { $card }, couleur demandée : { $suit }
       *[no] Carte visible : { $card }
    }
draw-pile = Pioche : { $count }
your-hand =
    { $mode ->
        [words] Ta main : { cards }
       *[symbols] Ta main ({ $count })
    }
also-in-hand = Le reste de ta main
suit-held = { $suit } : { $ranks }
play-a-card = Joue une carte
prompt-nothing-fits =
    { $move ->
        [pass] rien à jouer : passe
       *[draw] rien à jouer : pioche
    }
no-wild =
    { $debt ->
        [yes] Même un joker ne t’évite pas de piocher.
       *[no] Tu ne peux pas jouer { a-rank } sur { a-rank }.
    }
prompt-go-again = jouable, rejoue
prompt-play-or-keep = carte jouable : joue-la ou garde-la
prompt-tap = choisis une carte bleue
wins-so-far = Victoires : { $wins }
hinted = Indices : victoire non classée
time-runs-out = Fin du tour { $when }.
no-clock-lapses = Sans pendule. Si personne ne joue, la partie expire { $when }.
drawn-for-you = Rien n’était jouable, tu as donc pioché { $cards }.
time-is-up =
    { $you ->
        [yes] Temps écoulé : tu peux réclamer la victoire.
       *[no] Temps écoulé : { $name } peut réclamer la victoire.
    }
last-one-left =
    { $you ->
        [yes] Il ne reste que toi. Réclame la victoire, ou continue.
       *[no] Il ne reste que { $name }, qui peut réclamer la victoire.
    }
you-are-away = **L’ordi joue à ta place.** Appuie sur Actualiser pour revenir.
you-missed-a-turn = Temps écoulé : l’ordi a joué à ta place.
block-by-length-soon =
    { $moves ->
        [one] Partie bloquée dans { $moves } coup : qui a le moins de cartes gagne.
       *[other] Partie bloquée dans { $moves } coups : qui a le moins de cartes gagne.
    }
block-by-repetition-soon = Même position deux fois. À la troisième, partie bloquée : qui a le moins de cartes gagne.
brought-back =
    { $kind ->
        [match] Voici ton duel en cours.
        [table] Voici ta table en cours.
       *[other] Voici ta partie en cours.
    }
brought-back-slow =
    { $kind ->
        [match] Voici ton duel lent. Pour en jouer un autre en attendant, choisis une `clock`.
       *[table] Voici ta table lente. Pour en ouvrir une autre en attendant, choisis une `clock`.
    }
options-ignored =
    { $kind ->
        [match] Tu joues déjà ce duel : tes options ont été ignorées.
       *[table] Tu es déjà à cette table. Tes options ont été ignorées : c’est l’hôte qui fixe les règles, avant la partie.
    }
last-game-unreadable = Ta dernière partie est illisible et ne compte donc pas. En voici une nouvelle.
dealt-afresh = Les cartes que tu ne voyais pas ont été redistribuées.
no-longer-seated = Tu n’es plus dans cette partie.
post-moved = Cette table continue dans un message plus récent, dans <#{ $channel }>.
board-replaced = Ta partie continue dans un message plus récent.
one-moment = Un instant…
ping =
    { $call ->
        [accepted] { $mention } { $name } a accepté ton défi.
        [start] { $mention } ta table attend que tu lances la partie.
       *[turn] { $mention } à toi de jouer.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = La pioche a été reconstituée.
turn =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } { $move ->
        [draw] { turn-drew }
       *[other]
            { $count ->
                [0] { turn-played }
               *[other] { turn-drew }, puis { turn-played }
            }
    }{ $effect ->
        [reverse] . Le sens change
        [skip] . { $skipped } saute son tour
        [skip-you] . Tu sautes ton tour
        [again]
            { $you ->
                [yes] {"."} Tu rejoues
               *[no] {"."} { $name } rejoue
            }
       *[none] {""}
    }.
turn-called =
    { $you ->
        [yes] Tu as annoncé « Carte ! »
       *[no] { $name } a annoncé « Carte ! »
    }
turn-penalty =
    { $you ->
        [yes] **Tu as oublié « Carte ! » et pioché { cards }.**
       *[no] **{ $name } a oublié « Carte ! » et pioché { cards }.**
    }
turn-counted-down =
    { $you ->
        [yes] **Tu as vidé ta main et passes au palier { $number }.**
       *[no] **{ $name } a vidé sa main et passe au palier { $number }.**
    }
turn-drew =
    { $seen ->
        [yes] pioché { $drawn }
       *[no]
            { $count ->
                [1] pioché une carte
               *[other] pioché { cards }
            }
    }
turn-played =
    { $move ->
        [pass] passé
        [name] joué { $card } et demandé { $suit }
       *[play] joué { $card }
    }

## Questions

playing-wild = **Tu joues { $card }.**
others-hold =
    { $seats ->
        [2] Ton adversaire a { cards }.
       *[other] La plus petite main adverse a { cards }.
    }
you-keep = Il te reste { $cards }
name-a-suit = Demande une couleur
suit-option =
    { $suit ->
        [clubs] Trèfle
        [diamonds] Carreau
        [hearts] Cœur
       *[spades] Pique
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **Déclarer forfait ?** Cela compte comme une défaite.
       *[no] **Déclarer forfait ?** Cette partie est hors classement.
    }
really-leave =
    { $last ->
        [yes] **Quitter ?** Il ne reste que toi, donc tu gagnes.
       *[no] **Quitter ?** L’ordi te remplace pour de bon, et tu finis à la dernière place.
    }
really-hint = **Prendre un indice ?** Si tu gagnes, cela comptera dans tes victoires, mais pas pour le classement ni pour ta série. Une défaite compte comme d’habitude.
really-change-level = **Tu as une partie en cours au niveau { $level }.** Pour passer au niveau { $wanted }, il faut déclarer forfait, ce qui compte comme une défaite.

## The end of a round or a game

winner =
    { $you ->
        [yes] Tu as gagné !
       *[no] { $name } a gagné
    }
no-result =
    { $kind ->
        [table] La table est fermée
       *[other] Partie sans résultat
    }
gave-up =
    { $you ->
        [yes] Tu as
       *[no] { $name } a
    } { $how ->
        [resigned] déclaré forfait
       *[timeout] perdu au temps
    }.
ended-early =
    { $how ->
        [abandoned] Plus personne ne jouait.
       *[closed] La table a été fermée avant la fin.
    } { $counted ->
        [yes] La partie ne compte que pour les personnes qui l’ont quittée.
       *[no] La partie ne compte pas.
    }
blocked =
    { $cause ->
        [length] Partie bloquée après { $moves } coups.
       *[repetition] Partie bloquée : trois fois la même position.
    } { $order ->
        [countdown] Le palier le plus bas l’emporte, puis la plus petite main.
        [tie] Qui a le moins de cartes gagne. À égalité : le moins de points, puis qui a commencé le plus tard.
       *[cards] Qui a le moins de cartes gagne.
    }
walkover = Les autres avaient quitté la table ou n’étaient plus là.
no-win-while-away = Il faut être là pour gagner.
still-held =
    { $you ->
        [yes] Il te restait { $cards }
       *[no] { $name } avait encore { $cards }
    }
first-win = **Ta première victoire au niveau { category } !**
wins-in-a-row = { $streak } victoires d’affilée
streak-ended = Ta série de { $streak } victoires est terminée
won-of = Victoires : { $wins } sur { $games }
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] Rang { $place } :
       *[symbols] `#{ NUMBER($place, useGrouping: 0) }`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Compte pour le classement { category }.
               *[no] Compte pour ta cote générale.
            }
        [too-short] Quelqu’un a quitté la partie trop tôt : son départ ne fait monter aucune cote.
        [partly-rated] Partiellement classée : certaines de ces personnes ont déjà joué ensemble leurs { $limit } parties classées du jour.
        [no-clock] Non classée : il n’y avait pas de pendule.
        [daily-limit] Non classée : { $limit } parties classées par jour au plus entre les mêmes personnes.
       *[none] Non classée : il faut que deux personnes jouent jusqu’au bout.
    }
round-won =
    { $you ->
        [yes] Tu gagnes la manche { $round } : +{ $points }
       *[no] { $name } gagne la manche { $round } : +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Prochaine donne { $when }. On attend : { $names }.
       *[no] Prochaine donne { $when }, ou dès que tout le monde est prêt.
    }
next-deal-when-ready = On attend { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** a battu l’ordi au 8 américain (niveau { category }, avec indices), en lui laissant { cards } en main.
       *[no] **{ $name }** a battu l’ordi au 8 américain (niveau { category }), en lui laissant { cards } en main.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] Sans pendule
        [30] 30 secondes
        [60] 1 minute
        [86400] 1 jour
       *[300] 5 minutes
    }
pace =
    { $clock ->
        [0] Sans pendule
       *[other] { clock } par tour
    }
length =
    { $length ->
        [per-seat] En 50 points par personne
        [to-100] En 100 points
        [to-250] En 250 points
       *[one-round] Une manche
    }
plays-to =
    { $target ->
        [0] Une manche
        [50] En 50 points par personne
       *[other] En { $target } points
    }
challenge-post =
    {"**"}{ $name }** propose { $rematch ->
        [yes] une revanche
       *[no] un duel au 8 américain
    }{ $invited ->
        [anybody] . Qui relève le défi ?
       *[somebody] {" "}à { $invited } !
    }
challenge-terms = { pace }. Le défi expire { $when }.
challenge-closed =
    { $reason ->
        [lapsed] Le défi lancé par **{ $name }** a expiré.
        [declined] Le défi lancé par **{ $name }** a été refusé.
        [cancelled] Le défi lancé par **{ $name }** a été annulé.
        [replaced] Le défi lancé par **{ $name }** a été remplacé par un autre.
       *[erased] Ce défi a été retiré.
    }
lobby =
    ## Table de 8 américain
    { $taken ->
        [one] { $taken } place prise
       *[other] { $taken } places prises
    } sur { $most } : { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (hôte)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [one] { $count } personne a été retirée de cette table.
       *[other] { $count } personnes ont été retirées de cette table.
    }
lobby-waits-for-host = L’hôte a reçu un rappel. Sans réponse, tout le monde ici pourra lancer la partie { $when }.
lobby-terms = L’hôte lance la partie. Sans activité, la table expire { $when }.
lobby-closed =
    { $reason ->
        [lapsed] Cette table a expiré.
       *[other] Cette table est fermée.
    } Ouvres-en une autre avec `/crazy8 table`.
manage-table =
    ## Gérer la table
    { $others ->
        [0] Il n’y a personne à retirer.
       *[other]
            { $lobby ->
                [yes] Une personne retirée ne peut plus revenir.
               *[no] Un ordi remplace la personne retirée, et la partie ne compte pas pour elle.
            }
    }
remove-a-player = Retirer quelqu’un
remove-another = Retirer quelqu’un d’autre
really-unseat = **Retirer { $name } ?** Cette personne ne pourra plus revenir à cette table, même pour une revanche.
really-close =
    { $playing ->
        [yes] **Fermer la table ?** C’est fini pour tout le monde. Tu finiras à la dernière place.
       *[no] **Fermer la table ?** C’est fini pour tout le monde.
    }
player-removed = Cette personne n’est plus à la table.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Règles de base
        [action] Cartes spéciales
        [mau-mau] Mau-Mau
        [pesten] Pesten
        [countdown] Compte à rebours
        [own] Règles maison
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Joue la même couleur ou la même valeur. Les 8 servent de jokers.
        [action] Le 2 fait piocher deux cartes, la dame fait sauter un tour, l’as change le sens.
        [mau-mau] 32 cartes, 5 places. Le valet sert de joker, le 7 fait piocher, le 8 fait sauter un tour.
        [pesten] 6 places. Valet joker. Le 2 fait piocher, le 7 rejouer, le 8 sauter un tour. L’as change le sens.
        [countdown] Partie longue, 5 places : vide ta main huit fois, et ton joker descend du 8 à l’as.
        [own] Les dernières que tu as créées, ou de nouvelles.
       *[other] Voir Règles.
    }
drawing =
    { $drawing ->
        [one_a_turn] Une pioche par tour
        [until_fit] Piocher jusqu’à pouvoir jouer
       *[at_will] Pioche à volonté
    }
switch =
    { $switch ->
        [runs] Pose multiple
       *[last_card] Annonce « Carte ! »
    }
switch-button =
    { switch } : { $on ->
        [yes] oui
       *[no] non
    }
legend =
    { $mode ->
        [words] { a-rank } :{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] fait piocher 2
        [skip] fait sauter un tour
        [reverse] change le sens
        [go_again] fait rejouer
       *[wild] joker
    }
rules-deal =
    { $rank ->
        [2] On distribue { cards } par personne.
       *[other] On distribue { cards } par personne, avec un jeu de { $deck } où la plus petite carte est { a-rank }.
    } Le but est de vider ta main.
rules-deal-for-two = À deux, c’est { cards } par personne.
rules-turn = Joue la même couleur ou la même valeur, ou pioche.
rules-drawing =
    { $drawing ->
        [one_a_turn] Tu pioches une carte par tour. Si elle est jouable, joue-la ou garde-la.
        [until_fit] Tu pioches jusqu’à tomber sur une carte jouable.
       *[at_will] Si la carte piochée est jouable, tu rejoues.
    }
rules-wild =
    { $on_wild ->
        [yes] Joue **{ a-rank }** sur n’importe quelle carte, et demande une couleur.
       *[no] Joue **{ a-rank }** sur n’importe quelle carte sauf { a-rank }, et demande une couleur.
    }
rules-countdown = Tout le monde part du palier **{ $rank }**. Les cartes de la valeur de ton palier sont tes jokers : elles vont sur tout et demandent une couleur. Chaque fois que tu vides ta main, tu descends d’un palier et reçois autant de cartes que l’indique ce nouveau palier. Au palier 1, tes jokers sont les as : vide ta main, et tu gagnes la partie.
rules-action =
    { $action ->
        [take_two] Après **{ a-rank }**, la personne suivante pioche deux cartes, ou fait suivre en jouant aussi { a-rank }.
        [skip] Joue **{ a-rank }** pour que la personne suivante saute son tour.
        [reverse] Joue **{ a-rank }** pour changer de sens. À deux, l’adversaire saute son tour.
       *[go_again] Joue **{ a-rank }** pour rejouer.
    }
rules-switch =
    { $switch ->
        [runs] Après une carte, ajoutes-en d’autres de même valeur, ou appuie sur **Terminer**. Les jokers se jouent seuls.
       *[last_card] Appuie sur **Carte !** avant de jouer ton avant-dernière carte. Un oubli coûte deux cartes.
    }
rules-actions-in-a-run = En pose multiple, les cartes à piocher s’additionnent, et tout autre effet n’agit qu’une fois.
rules-going-out = La carte qui vide ta main n’a aucun effet et ne demande pas de couleur.
rules-points = Qui gagne la manche marque les cartes des autres : 50 points par joker, 10 par figure ou dix, 1 par as, et leur valeur pour le reste. La partie se joue en **{ $target }** points.
rules-clock =
    { $clock ->
        [0] Sans pendule, la partie n’est pas classée. Elle expire après 30 jours sans coup. Si rien n’est jouable, le bot pioche pour toi.
        [86400] { clock } par tour, après quoi l’ordi joue à ta place. Si rien n’est jouable, le bot pioche pour toi.
       *[other] { clock } par tour, après quoi l’ordi joue à ta place.
    }
rules-are-fixed = La partie a commencé : ses règles ne changent plus.
own-deck = Jeu de { $count } cartes
own-hand =
    { $count ->
        [0] Cartes : selon les places
       *[other] { cards } en main
    }
rank-name =
    { $rank ->
        [0] aucune
        [11] valet
        [12] dame
        [13] roi
        [14] as
       *[other] { $rank }
    }
own-role =
    { $role ->
        [take_two] Piocher deux
        [skip] Sauter un tour
        [reverse] Changer de sens
        [go_again] Rejouer
       *[wild] Joker
    } : { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Joker sur joker : oui
       *[no] Joker sur joker : non
    }
own-clash = Une valeur a deux rôles. { $first }. { $second }.
own-not-in-the-deck = { $first }. Un jeu de 32 n’a pas cette carte.
own-too-few-seats = Ces règles permettent { $most } places, et la table en a { $count }.
own-not-yet = Pas encore appliqué.

## Hints and reviews

a-move =
    { $move ->
        [draw] piocher
        [pass] passer
        [name] jouer { $card } et demander { $suit }
       *[play] jouer { $card }
    }
hint-move = **Indice : { a-move }**
hint-chance = Tes chances avec les indices : { chance }
moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
decisions =
    { $decisions ->
        [one] { $decisions } décision
       *[other] { $decisions } décisions
    }
review-intro =
    { $result ->
        [won] Victoire contre { $name } en { moves }
        [lost] Défaite contre { $name } en { moves }
       *[none] Partie de { moves } contre { $name }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Forfait contre { $name }
               *[timeout] Temps écoulé contre { $name }
            }
       *[no]
            { $how ->
                [resigned] { $name } a déclaré forfait
               *[timeout] { $name } a perdu au temps
            }
    }
chance-at-the-end = À la fin, tu avais encore { chance } de chances de gagner.
no-decisions = Tu n’as eu aucune vraie décision à prendre.
mistakes =
    { $count ->
        [one] **{ $count } erreur** sur { decisions }.
       *[other] **{ $count } erreurs** sur { decisions }.
    }{ $shown ->
        [0] {""}
       *[other] {" "}Voici les { $shown } plus coûteuses.
    }
clean-game = **Un sans-faute :** aucune erreur sur { decisions }.
clean-until-then = Jusque-là, aucune erreur sur { decisions }.
luck =
    { $good ->
        [yes] Le tirage et les coups adverses t’ont été favorables.
       *[no] Le tirage et les coups adverses t’ont été défavorables.
    }
mistake =
    Erreur { $number } sur { $count }{ dot }Coup { $move } : { $mode ->
        [words] de { NUMBER($before, style: "percent") } à
       *[symbols] { NUMBER($before, style: "percent") } →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] Sur { $card }, { $suit } demandé.
       *[no] Sur { $card }.
    } Ton adversaire avait { $theirs ->
        [one] { $theirs } carte
       *[other] { $theirs } cartes
    }. { $whole ->
        [yes] Tu avais { $cards }
       *[no] Tu avais { cards }, dont { $cards }
    }
you-chose = Ton choix : { a-move }
better = **Mieux : { a-move }**
chart-title = Tes chances avec les indices
chart-start = Donne
chart-end =
    { $won ->
        [yes] Victoire au coup { $moves }
       *[no] Défaite au coup { $moves }
    }
chart-alt = Sur { moves }, tes chances de gagner en suivant les indices partent de { NUMBER($first, style: "percent") }, varient entre { NUMBER($least, style: "percent") } et { NUMBER($most, style: "percent") } et finissent à { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Résoudre une fin de partie
solve-field =
    { $field ->
        [current] Carte visible
        [first] Main du joueur 1 (qui commence)
       *[second] Main du joueur 2
    }
solve-field-example =
    { $field ->
        [current] 5C, ou 8S>H pour un 8 qui demande cœur
        [first] 2S 5S 10S (C trèfle, D carreau, H cœur, S pique)
       *[second] 3C JD (J valet, Q dame, K roi, A as)
    }
solve-example = Une position s’écrit `5C / 2S 5S TS / 3C JD` (C trèfle, D carreau, H cœur, S pique). Pour un 8 qui demande cœur, commence par `8S>H`.
split-question =
    {"**"}Où s’arrête la main du joueur 1 ?** La réponse en dépend.
    Carte visible { $card }, puis { $cards }
    -# La prochaine fois, sépare les mains par un /.
split-prompt = Choisis la répartition
split-option = Après { $card } : { $first } contre { $second }
solve-line = Carte visible / joueur 1 / joueur 2
solve-typed = Tu as écrit :
solve-check = **Pas encore de verdict.** Est-ce bien la position ?
solve-first = Le joueur 1 commence.
solve-truth =
    { $wins ->
        [yes] vrai
       *[no] faux
    }
solve-meaning =
    { $verdict ->
        [win] Le joueur 1 gagne contre toute défense.
        [draw] En jouant au mieux, les deux camps finissent bloqués : le joueur 1 ne peut pas forcer la victoire.
        [loss] Le joueur 2 gagne, quoi que fasse le joueur 1.
       *[undecided] Les { $seconds } secondes de calcul sont écoulées. Seul ce qui a été prouvé est affiché.
    }
solve-must-pass = **Premier coup :** rien n’est jouable, donc le joueur 1 passe.
solve-best-move = **Meilleur premier coup : { $move }**
solve-moves =
    { $verdict ->
        [win] Victoire
        [draw] Partie nulle
        [loss] Défaite
        [at-least-draw] Indéterminé (au moins la nulle)
        [at-best-draw] Indéterminé (au mieux la nulle)
       *[undecided] Indéterminé
    } : { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } en demandant { $a }
        [2] { $card } en demandant { $a } ou { $b }
        [3] { $card } en demandant { $a }, { $b } ou { $c }
       *[4] { $card } en demandant n’importe quelle couleur
    }
solve-best-play = **Meilleure suite**

## Playing an endgame out, and the daily puzzle

playout-title = **Joue la position** contre une défense parfaite
endgame-rules = Jeu ouvert, sans pioche. Si tu peux jouer, tu dois jouer. Si personne ne peut, la partie est nulle.
computers-hand = **L’ordi** a { $cards }
prospects =
    {"**"}Ta main**{ dot }{ $outcome ->
        [win] Tu peux forcer la victoire.
        [draw] Tu peux au mieux forcer la nulle.
        [loss] Désormais, une défense parfaite te bat.
       *[undecided] Trop long à calculer : la défense n’est peut-être pas encore parfaite.
    }
thrown-away =
    { $outcome ->
        [draw] **Ce coup laisse filer la nulle.**
       *[win] **Ce coup laisse filer la victoire.**
    }
playout-over =
    { $outcome ->
        [win] Tu as gagné !
        [draw] Partie nulle : personne ne peut jouer
       *[loss] L’ordi a gagné
    }
puzzle-title = **Énigme du { daily-date }**
puzzle-goal = Trouve comment gagner. Sans faux pas, ta série s’allonge.
puzzle-after-a-slip = Trouve comment gagner. Après un faux pas, l’énigme compte encore, mais pas pour ta série.
puzzle-solved-before = Déjà résolue : c’est un entraînement.
puzzle-too-late = Sa date est passée : c’est un entraînement.
next-puzzle =
    { $ready ->
        [yes] `/crazy8 puzzle` ouvre celle du jour.
       *[no] Prochaine énigme du jour { $when }
    }
streak =
    { $streak ->
        [one] Série : { $streak } jour.
       *[other] Série : { $streak } jours.
    }
solved-first-try = Énigme résolue du premier coup ! { streak }
solved-after-a-slip = Énigme résolue, mais pas du premier coup.
solved-again = Tu as déjà résolu cette énigme. { streak }
solved-too-late = C’était l’énigme d’un autre jour.
shared-puzzle =
    {"**"}{ $name }** a résolu l’énigme de 8 américain du { daily-date }{ $first_try ->
        [yes]
            { $streak ->
                [0] {" "}du premier coup
               *[other] {" "}du premier coup. Série : { $streak }
            }
       *[no] {""}
    }.
rated-puzzle = **Énigme**{ dot }difficulté { NUMBER($rating, useGrouping: 0) }
rated-goal = Trouve comment gagner. Le premier essai compte pour ta cote de { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Énigme**{ dot }hors classement
puzzle-rating = Ta cote aux énigmes : **{ rating-change }**
puzzle-left = Tu as laissé ta dernière énigme en plan : cote { $change }.
puzzle-given-up = Tu as abandonné
shared-rated-puzzle =
    {"**"}{ $name }** a résolu une énigme de 8 américain de difficulté { NUMBER($rating, useGrouping: 0) }{ $first_try ->
        [yes] {" "}du premier coup
       *[no] {""}
    }.
study-title = **Analyse**{ dot }tu joues les deux camps
study-turn = **Au joueur { $player } de jouer.** Chaque marque donne son résultat en jeu parfait.

## Leaderboards and statistics

period =
    { $period ->
        [month] Ce mois-ci
        [last] Mois dernier
       *[all] Depuis le début
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = page { $page } sur { $pages }
opponent = Adversaire
leaderboard-empty = Personne ne figure encore dans ce classement.
you-are-kept-off = La modération t’exclut des classements de ce serveur.
way-in =
    { $empty ->
        [yes] {""}
       *[no] Tu n’y figures pas encore.{" "}
    }{ $category ->
        [friend] Termine un duel pour y entrer : `/crazy8 challenge`.
        [table] Termine une partie à une table avec quelqu’un pour y entrer : `/crazy8 table`.
        [puzzle] Résous l’énigme du jour, puis une autre, pour y entrer : `/crazy8 puzzle`.
       *[level] Termine une partie sans indice au niveau { category } pour y entrer : `/crazy8 start`.
    }
provisional-mark = « ? » signale une cote provisoire.
provisional = { provisional-mark } Les cotes supérieures à 1500 qui reposent sur { $games } parties contre { $people } personnes différentes passent en premier.
ranked-name =
    { $you ->
        [yes] **{ $name }** (toi)
       *[no] **{ $name }**
    }
unrated = pas encore de cote
rating =
    cote { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }{ $hinted ->
        [0] {""}
       *[other] {" "}(dont { $hinted } avec indices)
    }
record = { games }{ dot }{ share-of } de victoires{ dot }série { $streak }
record-with-best = { record } (record { $best })
manage-leaderboard =
    ## Gérer le classement
    Retire quelqu’un, exclus cette personne jusqu’à nouvel ordre, ou remets tout le monde à zéro. Cela vaut pour tous les classements du serveur. Chaque personne garde son total de victoires.
let-somebody-back = Réintégrer quelqu’un
really-remove = **Retirer { $name } ?** Ses résultats et ses titres ici seront perdus pour de bon.
really-reset = **Vider tous les classements du serveur ?** Les titres disparaissent aussi. C’est définitif.
removed = { $name } ne figure plus au classement.
removed-and-kept-off = { $name } ne figure plus au classement et ne peut plus y entrer.
nobody-removed = Rien n’a changé : cette personne ne figure dans aucun classement du serveur.
let-back = Cette personne est réintégrée : sa prochaine partie ici comptera.
was-reset = Le classement a été réinitialisé.
was-reset-already = Rien n’a changé : le classement avait déjà été réinitialisé entre-temps.
own-record-instead = Les classements n’existent que sur les serveurs : voici donc tes propres résultats.
stats-none = Aucune partie terminée pour l’instant. Lances-en une avec `/crazy8 start`.
stats-everywhere = Partout
stats-here = Sur ce serveur
stats-results = Résultats
stats-rivals = Face-à-face
stats-mistakes = Erreurs
stats-puzzle = Énigme du jour
stats-puzzles = Énigmes
puzzles-solved = Résolues : { $solved } sur { $tried }
head-to-head =
    contre { $name } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
puzzle-record =
    Série { $streak } (record { $best }){ dot }{ $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    }
no-trend-yet =
    { $games ->
        [one] { share-of } des décisions, sur { $games } partie analysée.
       *[other] { share-of } des décisions, sur { $games } parties analysées.
    }
    -# La tendance s’affiche à partir de { $needed } parties.
trend =
    { $fewer ->
        [yes] **En baisse :**
       *[no] **Pas de baisse :**
    } { share-of } des décisions sur les { $games } dernières parties analysées, contre { NUMBER($before, style: "percent") } auparavant.

## Tournaments

command-tournament = Une soirée jeu de 2 à 200 personnes, qui se gère toute seule
tournament-option-minutes = Sa durée (30 minutes par défaut)
tournament-option-starts-in = Minutes avant le début (par défaut, quand tu appuies sur Lancer)
join-tournament = Rejoindre
next-game = Partie suivante
pause = Pause
end-tournament = Arrêter le tournoi
end-it = Arrêter
start-now = Lancer maintenant
make-it-weekly = Chaque semaine
change-time = Changer l’heure
tournament = Tournoi
tournament-of = Tournoi du { daily-date }
minutes = { $minutes } minutes
players =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
games =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
games-under-way =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
and-more = et { $count } de plus
tournament-starts = **Début { $when } :** { $moment }.
tournament-awaits-start = **Début quand l’hôte appuie sur Lancer.**
tournament-ends = Le tournoi se termine { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] Il a été écourté.
       *[no] Le temps est écoulé.
    } Les dernières parties se terminent.
tournament-over = Le tournoi est terminé.
tournament-cancelled = Le tournoi est annulé.
tournament-missed = Le tournoi est annulé, car le bot était arrêté à l’heure du départ.
tournament-too-few = Pas de tournoi cette semaine : trop peu de monde l’a rejoint.
tournament-cut-short = Il a été écourté.
tournament-removals =
    { $count ->
        [one] Une personne a été retirée.
       *[other] { $count } personnes ont été retirées.
    }
placed-last = { $name } a usé de ses droits de gestion, et passe donc en dernier.
no-title = Pas de titre : il faut que { $people } personnes terminent une partie.
tournament-pitch = Des parties rapides à quatre. Pas d’élimination, et tu peux arriver en cours de route.
tournament-scoring =
    ### Les points
    Tu marques un point par personne qui finit derrière toi, et un de plus si tu gagnes. Quitter une partie ne rapporte rien. À égalité, avantage à qui a le plus de victoires, puis le moins de parties. Si l’hôte joue et retire quelqu’un ou écourte le tournoi, sa place est la dernière.
nobody-has-joined = Personne pour l’instant.
nobody-played = Personne n’a joué.
tournament-call =
    { $why ->
        [soon] Le tournoi commence { $when }.
        [game] Ta partie a commencé !
        [restart] Le bot est de retour. Ouvre ta main pour continuer.
       *[start] Le tournoi a commencé !
    } { $mentions }
tournament-champions =
    { $count ->
        [one] { $names } gagne !
       *[other] { $names } se partagent la victoire !
    }
tournament-moved =
    { $over ->
        [yes] Le tournoi est terminé. Le podium est plus bas.
       *[no] Ce tournoi continue dans un message plus récent.
    }
one-tournament-a-channel = Ce salon a déjà un tournoi à cette heure-là. Le voici.
you-have-joined = **Tu participes.** Ta partie s’affichera ici. Si l’attente est longue, une mention te préviendra.
finding-a-table = **Recherche d’une table…** Dès qu’une autre personne est libre, compte { $seconds } secondes au plus.
a-ping-will-call-you = Tu gardes ta place. Si l’attente est longue, une mention te préviendra.
you-are-paused = Tu es en pause. Appuie sur **Partie suivante** quand tu veux.
your-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    } sur { $count }
leaving-scores-nothing = Cette partie ne te rapporte aucun point.
scores-nothing = Les autres ont quitté la partie dès le début : elle ne rapporte rien.
manage-tournament = ## Gérer le tournoi
really-start = **Le lancer maintenant, avant l’heure ?**
you-would-be-last = Comme tu y joues, tu passeras en dernier.
really-expel = **Retirer { $name } ?** Cette personne perd ses points et ne pourra pas revenir dans ce tournoi.
player-expelled = Cette personne n’est plus dans le tournoi.
really-end =
    { $phase ->
        [open] **Annuler le tournoi ?**
        [running] **Arrêter le tournoi ?** Les parties en cours vont à leur terme, et comptent.
       *[finishing] **Afficher le podium maintenant ?** Les parties en cours n’y compteront pas.
    }
refusal-tournament-over = Ce tournoi est terminé. `/crazy8 tournament` en ouvre un autre.
refusal-tournament-full = Ce tournoi est complet : il a { $most } places.
refusal-tournament-needs-server = Un tournoi se joue sur un serveur. Ici, `/crazy8 table` réunit jusqu’à huit personnes.
refusal-too-few-entrants = Il faut deux personnes pour lancer un tournoi.
refusal-removed-from-tournament = Ta participation à ce tournoi a été annulée.
refusal-not-entered = Cette personne n’a pas rejoint ce tournoi.
refusal-not-organiser = C’est réservé à l’hôte, ou à qui a la permission « Gérer le serveur ».
refusal-too-few-seats = Tes règles permettent { $most } places, et les tables d’un tournoi en ont { $count }. Distribue moins de cartes.
refusal-no-late-start = Pour commencer dans plus de dix minutes, le bot doit être sur ce serveur et pouvoir écrire dans ce salon. Choisis un délai plus court, ou n’en mets pas et appuie sur Lancer.
refusal-too-many-bookings = Tu as déjà { $most } tournois ouverts ici. Arrêtes-en un d’abord, sous Gérer.
refusal-tournament-begun = Il a commencé : son heure ne peut plus changer.

## Champions

champions = Palmarès
no-champions = Il est encore vide. Finis un mois en tête d’un classement, ou gagne un tournoi : `/crazy8 tournament`. Le titre du mois demande cinq parties dans le mois, parmi au moins trois personnes.
stats-titles = Titres
month =
    { $month ->
       *[1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
        [12] décembre
    } { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Serveur
attendance = Ce mois-ci : { $this }. Le mois dernier : { $last }.
server-zone = **Fuseau horaire :** { $zone }, où il est { $time }
time-zone = Fuseau horaire
form-zone = Une grande ville en anglais, comme Brussels
servers-language = **Langue** des nouveaux messages que tout le monde voit
same-as-opener = Selon qui les lance
daily-post = Message du jour
daily-off = Désactivé. Il propose une énigme et une partie, sans mention.
daily-on = Chaque jour à { $time } dans <#{ $channel }>.
daily-quiet = Il est en pause jusqu’à ce que quelqu’un rejoue ici.
daily-lost =
    { $how ->
        [deleted] Il s’est arrêté, car son salon a été supprimé.
       *[forbidden] Il s’est arrêté, car le bot ne peut plus écrire dans <#{ $channel }>.
    }
post-here-daily = Publier ici chaque jour
turn-off = Désactiver
daily-date =
    { DAY($day) ->
        [1] 1er { MONTH($day) }
       *[other] { DATETIME($day, dateStyle: "long") }
    }
daily-new-puzzle = Une nouvelle énigme t’attend.
daily-solvers = L’énigme d’hier a été résolue par { $names }.
next-tournament = Le prochain tournoi commence { $when }.
weekly-tournament = Tournoi hebdomadaire
weekly-off = Désactivé. Le bot l’organiserait dans ce salon.
weekly-stopped = Il s’est arrêté, après trois semaines avec trop peu de monde.
weekly-lost = Il s’est arrêté, car il n’a pas pu être publié dans <#{ $channel }>.
weekly-on = { weekday } à { $time } dans <#{ $channel }>
set-it-up = Configurer
weekday =
    { $weekday ->
        [0] Lundi
        [1] Mardi
        [2] Mercredi
        [3] Jeudi
        [4] Vendredi
        [5] Samedi
       *[6] Dimanche
    }
form-day = Jour
form-time = Heure ({ $zone })
form-length = Durée
not-a-time = « { $typed } » n’est pas une heure. Écris-la comme 20:00, 20h ou 20h30.

## Help

title = 8 américain
welcome = Joue la même couleur ou la même valeur, et vide ta main avant les autres. Appuie sur Jouer pour affronter l’ordi.
welcome-to-the-demo = Pour envoyer une commande, tape-la ci-dessous et appuie sur Entrée : `/crazy8 start`. Pour jouer en tant que quelqu’un d’autre, change **Viewing as** en haut.
help-topic =
    { $topic ->
        [advice] Conseils
        [computer] Niveaux
        [commands] Plus
       *[rules] Règles
    }
help-page =
    { $topic ->
        [advice] ### Comment gagner plus souvent
        [computer]
            ### Les niveaux de l’ordi
            - **Facile** pose n’importe quelle carte jouable.
            - **Classique** pose sa plus ancienne carte jouable, les 8 en dernier. Il demande sa couleur la plus longue, et ne pioche que s’il ne peut pas jouer.
            - **Expert** joue pour gagner.
            Aucun ne voit tes cartes.
        [commands]
            ### Pour aller plus loin
            `/crazy8 start` reprend ta partie.
            `/crazy8 challenge` lance un duel.
            `/crazy8 table` réunit jusqu’à huit personnes, avec tes règles.
            `/crazy8 tournament` organise un tournoi.
            `/crazy8 puzzle` ouvre les énigmes.
            `/crazy8 review` montre tes erreurs.
            `/crazy8 leaderboard` et `stats` affichent les scores.
            `/crazy8 mydata` télécharge ou efface tes données.
            `/crazy8 server` sert aux responsables du serveur.
            `/solve` résout une fin de partie.
       *[rules]
            - Vide ta main avant les autres.
            - **Joue** la couleur ou la valeur de la carte visible. Un **8** va sur tout, et tu demandes une couleur.
            - Ou **pioche** une carte. Si elle est jouable, tu rejoues.
            -# Plus rien à piocher ? Tu passes. Une partie qui tourne en rond est bloquée : qui a le moins de cartes gagne.
            -# J = valet, Q = dame, K = roi, A = as.
    }
help-words-mode = Le mode texte est fait pour les lecteurs d’écran : les cartes en toutes lettres, sans images.

## Languages

language-name = Français
language = Langue
your-language =
    ### Ta langue
    Celle de tes parties, et de tout ce qui n’est visible que par toi.
same-as-discord = Celle de mon Discord

## A player's data

my-data =
    ## Tes données
    Le bot conserve ton identifiant Discord et ton nom d’affichage, tes résultats, tes parties en cours et tes dernières parties terminées. Il ne conserve aucun de tes messages.
    -# En effaçant tes données, tu abandonnes tes parties en cours. Tes victoires, tes cotes, tes séries et ton nom disparaissent pour de bon. Tes adversaires gardent leurs résultats.
downloaded = Voici tout ce qui est conservé sur toi, sauf les cartes cachées des parties en cours.
really-erase = Effacer toutes tes données ?
erase-word = effacer
erase-prompt = C’est définitif. Tape le mot : { erase-word }
erased =
    { $left ->
        [0] C’est effacé. Le bot n’a plus rien sur toi. Les sauvegardes de son hébergeur en gardent une copie jusqu’à leur suppression.
        [one] C’est effacé, sauf { $left } enregistrement que le bot ne peut ni lire ni supprimer, et où ton nom figure peut-être encore. { erase-again }
       *[other] C’est effacé, sauf { $left } enregistrements que le bot ne peut ni lire ni supprimer, et où ton nom figure peut-être encore. { erase-again }
    }
erased-later = Ta demande est enregistrée, mais le bot n’a pas pu la terminer pour l’instant. Il effacera tes données de lui-même dès que possible.
erase-again = La personne qui héberge le bot est prévenue. Efface à nouveau quand elle aura réglé le problème.

## Why a move is not allowed

illegal-game-over = La partie est terminée.
illegal-not-held = Tu n’as pas cette carte : { $card }.
illegal-does-not-fit = Impossible de jouer { $card } : il faut du { $suit }.
illegal-cards-owed = Impossible de jouer { $card } : il faut { a-rank }.
illegal-wild-on-wild = Impossible de jouer { $card } : un joker ne va pas sur un autre.
illegal-in-a-run = Pendant une pose multiple, ajoute une carte de même valeur, ou appuie sur Terminer.
illegal-no-run = Il n’y a pas de pose multiple à terminer.
illegal-play-or-keep = Après ta pioche, joue cette carte ou appuie sur Garder.
illegal-nothing-to-keep = Tu ne peux garder qu’une carte que tu viens de piocher.
illegal-no-call = Rien à annoncer pour l’instant. Appuie sur **Carte !** juste avant de jouer ton avant-dernière carte.
illegal-needs-a-suit = Avec { $card }, il faut demander une couleur.
illegal-names-no-suit = Avec { $card }, on ne demande pas de couleur.
illegal-nothing-to-draw = Il n’y a plus rien à piocher.
illegal-must-draw = Tu ne peux passer que s’il n’y a plus rien à piocher.
illegal-must-play = Tu ne peux passer que si aucune carte n’est jouable.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] Tu ne participes pas à ce duel. Lance le tien avec `/crazy8 challenge`.
        [table] Tu n’es pas à cette table. Ouvre la tienne avec `/crazy8 table`.
       *[other] C’est la partie de quelqu’un d’autre. Lance la tienne avec `/crazy8 start`.
    }
refusal-game-gone = Cette partie n’est plus enregistrée. Le bot ne garde que tes dix dernières, et ton dernier entraînement.
refusal-left = Tu as quitté cette table. Ouvres-en une autre avec `/crazy8 table`.
refusal-host-called = Pour l’instant, c’est à l’hôte de lancer la partie, et un rappel lui a été envoyé. Sans réponse, tu pourras la lancer { $when }.
refusal-other-server = Une partie reste sur le serveur ou dans la conversation où elle a commencé.
refusal-no-hints = Pas d’indices contre de vraies personnes.
refusal-not-a-win = Seule une victoire contre l’ordi peut être partagée.
refusal-already-shared = Tu as déjà partagé ce résultat.
refusal-not-overdue = Pas encore : ton adversaire a toujours du temps.
refusal-own-turn = C’est à toi de jouer : il n’y a rien à réclamer.
refusal-nothing-to-review = Tu n’as pas encore de partie terminée à analyser, et les tables n’ont pas d’analyse. Essaie `/crazy8 start`.
refusal-not-over = Ce sera possible une fois la partie terminée.
refusal-challenge-gone = Ce défi n’est plus valable. Lances-en un autre avec `/crazy8 challenge`.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Joue contre l’ordi avec `/crazy8 start`.
refusal-challenged-bot = Un bot ne peut pas accepter de défi. Joue contre l’ordi avec `/crazy8 start`.
refusal-opponent-busy = Cette personne est en plein duel. Réessaie quand elle aura fini.
refusal-opponent-erased = Ton adversaire a effacé ses données. Lance un nouveau défi avec `/crazy8 challenge`.
refusal-already-in-match = Tu as déjà un duel en cours. Reprends-le avec `/crazy8 challenge`.
refusal-already-accepted = Ce défi a déjà été accepté.
refusal-own-challenge = C’est ton propre défi : quelqu’un d’autre doit l’accepter.
refusal-not-invited = Seule la personne défiée peut répondre. Lance ton propre défi avec `/crazy8 challenge`.
refusal-not-challenger = Seule la personne qui a lancé le défi peut l’annuler.
refusal-lobby-gone = Cette table n’existe plus. Ouvres-en une autre avec `/crazy8 table`.
refusal-already-started = La partie a déjà commencé. Entre deux manches, appuie sur Rejoindre pour remplacer un ordi, s’il y en a un.
refusal-at-another-table = Tu es à une autre table. Retrouve-la avec `/crazy8 table`.
refusal-table-full = Cette table est complète. Ouvres-en une autre avec `/crazy8 table`.
refusal-too-few = Il faut être au moins deux. Attends quelqu’un, ou appuie sur « Ajouter un ordi ».
refusal-too-many = La variante « { rule-set } » se joue à { $most } au plus, et vous êtes { $count }. Libère une place, ou choisis d’autres règles.
refusal-no-own-rules = Tu n’as pas encore de règles maison. Ouvre `/crazy8 table`, appuie sur Options, puis sur Créer des règles.
refusal-removed = Tu n’as plus accès à cette table. Ouvre la tienne avec `/crazy8 table`.
refusal-removed-self = Pour partir toi-même, appuie sur Quitter.
refusal-join-between-rounds = Tu n’as pas encore de place. Après cette manche, **Rejoindre** te donne celle d’un ordi.
refusal-not-joined = Tu n’es pas à cette table. Appuie d’abord sur Rejoindre.
refusal-not-host = Il n’y a que l’hôte qui puisse changer les règles et les ordis.
refusal-not-in-charge = C’est réservé à l’hôte, ou à qui a la permission « Gérer le serveur ».
refusal-nobody-here = Personne d’autre ne voit cette conversation. Défie quelqu’un sur un serveur, ou ajoute l’application à ton compte et utilise-la en MP avec cette personne.
refusal-cannot-post = Discord ne le montrerait qu’à toi, car ce salon n’autorise pas tes applications à publier (« Utiliser des applications externes »). Demande aux admins d’ajouter le bot au serveur, ou passe en MP.
refusal-post-hidden = Personne d’autre ne voit ce message : Discord l’a gardé privé. Cela peut venir du mode lent, d’AutoMod ou de l’absence de la permission « Utiliser des applications externes ». Réessaie dans un moment, ou dans un autre salon.
refusal-no-day-clock = Pour 1 jour par tour, le bot doit pouvoir écrire ici de lui-même, afin de te prévenir demain. Ici, choisis Sans pendule, 1 ou 5 minutes.
refusal-no-server = Cela ne fonctionne que sur un serveur.
refusal-not-manager = C’est réservé à qui a la permission « Gérer le serveur ».
refusal-bot-absent = Pour cela, le bot doit être sur ce serveur. Ajoute-le avec Ajouter l’appli, sur son profil.
refusal-permission-missing = Le bot a besoin de la permission **{ permission }** dans ce salon.
permission =
    { $permission ->
        [view_channel] Voir le salon
        [send_messages] Envoyer des messages
        [send_messages_in_threads] Envoyer des messages dans les fils
        [connect] Se connecter
       *[manage_threads] Gérer les fils
    }
refusal-unknown-zone = Le bot ne connaît pas ce fuseau horaire. Donne une grande ville proche en anglais, comme Brussels, ou un nom comme Europe/Paris.
refusal-one-at-a-time = Le bot traite encore ta demande précédente. Une à la fois !
refusal-resting = Cela fait beaucoup de calculs d’un coup. Réessaie { $until }.
refusal-busy = Le bot est occupé par d’autres analyses. Réessaie dans trente secondes.
refusal-worker-died = L’analyse s’est arrêtée avant d’aboutir. Réessaie.
refusal-puzzle-not-solved = Seule une énigme résolue récemment peut être partagée. `/crazy8 puzzle` ouvre celle du jour.
refusal-nothing-stored = Rien n’est conservé sur toi.
refusal-not-confirmed = Rien n’a été effacé, car tu n’as pas tapé le mot { erase-word }.
refusal-unknown-control = Le bot ne reconnaît pas ce bouton ou ce menu. Relance la commande pour en obtenir un nouveau.
refusal-too-slow = Le bot a mis trop de temps à ouvrir le formulaire. Réessaie.
refusal-restarting = Le bot redémarre. Réessaie dans un instant.
refusal-newer-format = Cette sauvegarde vient d’une version plus récente du bot. Elle est intacte, et s’ouvrira de nouveau quand la personne qui héberge le bot l’aura mis à jour.
refusal-unreadable = Un enregistrement nécessaire est illisible. Il a été conservé tel quel et signalé à la personne qui héberge le bot.
refusal-unconfirmed = Le bot n’a pas pu confirmer l’enregistrement. Réessaie : rien ne comptera deux fois.
refusal-not-saved = L’enregistrement a échoué, car le bot n’a pas accès à son stockage pour le moment. Rien n’a changé. Réessaie dans un instant.
refusal-reply-lost = Discord n’a pas accepté la réponse du bot. Réessaie : rien ne comptera deux fois.
refusal-surprise = Oups, un problème est survenu de notre côté. Il a été consigné. Réessaie.

## Advice, on the help page. A lesson repeats the line that applies.
## An eight is played, and no longer saved, once they hold $theirs cards or the player $mine besides.

advice-play = Joue si tu peux, les 8 en dernier. Avec un 8, demande en général une couleur que tu as.
advice-draw =
    Si seul un 8 est jouable, pioche pour le garder, sauf si l’adversaire a { $theirs } cartes ou moins, ou si tu n’as plus { $mine ->
        [1] qu’une autre carte
       *[other] que { $mine } autres cartes
    }.
advice-missing-suit = Joue une couleur qui semble manquer en face : celle sur laquelle l’adversaire a pioché ou posé un 8.
advice-pairs = Garde tes paires, deux 5 par exemple, pour changer de couleur.
advice-long-suit = Joue ta couleur la plus longue ou, à égalité, celle qui est le plus tombée.

## Other rules that a lesson teaches

rule-play = Joue quand tu peux. Ne choisis de piocher que pour garder un 8.
rule-eights-last = Garde les 8 pour la fin : un 8 va sur tout.
rule-use-eight =
    Ne garde plus ton 8 quand il ne reste que { $theirs } cartes à l’adversaire, ou que tu n’as plus { $mine ->
        [1] qu’une autre carte
       *[other] que { $mine } autres cartes
    }.
rule-last-card = Quand l’adversaire n’a plus qu’une carte, sacrifie un 8 si cela peut l’empêcher de finir.
rule-name-suit = Avec un 8, demande en général une couleur que tu as.
rule-name-missing-suit = Demander une couleur qui manque à l’adversaire peut payer, même si elle te manque aussi.
rule-latest-suit = Si l’adversaire a pioché sur deux couleurs, joue la plus récente.
rule-missing-rank = Qui pioche n’a sans doute ni la couleur ni la valeur de la carte visible.
rule-their-suit = Évite une couleur que l’adversaire a demandée.
rule-count = Joue les couleurs et les valeurs que tu as beaucoup vues.
rule-block = Une partie bloquée revient à qui a le moins de cartes. Compte avant de répéter un coup.
rule-none = Il n’y a pas de règle à tirer de ce coup.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Rien n’est jouable dans ta main.
reason-only-fit = C’est ta seule carte jouable.
reason-close = Tes meilleurs coups se valent à peu près.
reason-unexplained = Ce coup gagne plus souvent ici, sans qu’une règle simple l’explique.
reason-goes-out = C’est ta dernière carte : tu gagnes.
reason-only-eights = Il ne te restera que des 8, qui vont sur tout.
reason-wins-block = La partie sera bloquée, et tu la gagneras.
reason-avoids-block = Tu évites une partie bloquée que tu perdrais.
reason-sheds = Tu te débarrasses d’une carte.
reason-saves-eight = Tu gardes ton 8 pour le moment où rien d’autre n’ira.
reason-draw-for-eight = Ton adversaire a encore { cards } : tu as le temps de garder ton 8.
reason-too-late =
    { $count ->
        [1] Ton adversaire n’a plus qu’une carte : trop tard pour garder un 8.
       *[other] Ton adversaire n’a plus que { cards } : trop tard pour garder un 8.
    }
reason-last-card = Ton adversaire n’a plus qu’une carte. Après ton 8, il lui faut du { $suit } ou un 8 pour finir.
reason-nearly-out = Tu as presque fini : inutile de garder un 8.
reason-drew-on-suit = Ton adversaire a pioché sur du { $suit }, et n’en a donc peut-être pas.
reason-eight-on-suit = Ton adversaire a posé un 8 sur du { $suit }, et n’a donc peut-être pas cette couleur.
reason-drew-on-rank = Ton adversaire a pioché sur { $card }, et n’a donc peut-être aucune carte de cette valeur.
reason-their-suit = Ton adversaire a demandé { $suit }, et en a donc sans doute encore. Ce coup change la couleur.
reason-holds-suit = Tu pourras suivre à { $suit } au prochain tour, alors que tu n’as pas de { $other }.
reason-pair = Tu gardes { $cards } ensemble, pour changer de couleur plus tard.
reason-long-suit = Sans compter les 8, tu as plus de { $suit } que de { $other } : tu risques moins de devoir piocher.
reason-played-suit = Il est tombé plus de { $suit } que de { $other } : suivre à { $suit } est donc plus difficile.
reason-hard-to-follow = Tu as vu davantage de cartes qui vont sur celle-ci : il sera plus difficile de suivre.
reason-seen-rank = Tu as vu davantage de cartes de cette valeur : ton adversaire a moins de chances d’en avoir une.

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Carte visible : { $card }
position-eight = Carte visible : { $card }, qui demande { $named }
position-hand = Joueur { $player } : { $cards }
position-unused = Mots ignorés : { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] victoire
        [draw] partie nulle
        [loss] défaite
        [at-least-draw] indéterminé (au moins la nulle)
        [at-best-draw] indéterminé (au mieux la nulle)
       *[undecided] indéterminé
    }
solver-passes = Le joueur { $player } passe.
solver-plays = Le joueur { $player } pose { $card }.
solver-plays-eight = Le joueur { $player } pose { $card } et demande { $named }.
solver-ending =
    { $outcome ->
        [win] Le joueur 1 n’a plus de cartes et gagne.
        [loss] Le joueur 2 n’a plus de cartes et gagne.
        [draw] Personne ne peut jouer : partie nulle.
       *[undecided] Le temps a manqué pour prouver la suite.
    }

## Why an endgame is won or lost

solve-idea = L’idée, si tu es le joueur 1 :
why-lacks-suit = L’adversaire n’a pas de { $suit } : avec { $card }, tu peux l’obliger à passer.
why-eight-last = Tu peux garder un 8 pour la fin : il est toujours jouable.
why-changes-suit = Avec { $card }, tu peux passer à { $suit } ; sans cela, tu ne forces pas la victoire.
why-shuts-in = Tu peux gagner sans jamais laisser l’adversaire poser { $card }.
why-race =
    { $you ->
        [yes] Tu gagnes
       *[no] L’adversaire gagne
    } la course d’au moins { $lead ->
        [one] { $lead } tour
       *[other] { $lead } tours
    } : quoi qu’il arrive, { $you ->
        [yes] tu peux
       *[no] l’adversaire peut
    } finir en { $turns } au plus.
why-reply =
    Après { $card }{ $move ->
        [name] {" "}en demandant { $suit }
       *[play] {""}
    }, l’adversaire { $reply_move ->
        [pass] passe
        [name] pose { $reply_card } et demande { $reply_suit }
       *[play] pose { $reply_card }
    }.
why-passes =
    Tu n’as ni { $suit } ni { rank-name }, donc tu passes pendant que l’adversaire pose { $cards }{ $reply_move ->
        [name] {" "}et demande { $reply_suit }
       *[play] {""}
    }.
why-eight-forced = Seul un 8 est jouable, donc tu dois le poser.
why-over =
    { $outcome ->
        [loss] Sa main est alors vide.
       *[draw] Personne ne peut jouer : partie nulle.
    }
why-cut-off = Tu n’as aucun moyen d’arriver à { $suit }, donc il te restera { $cards }.
why-stranded =
    Quoi que tu fasses, l’adversaire peut te laisser avec { $count ->
        [1] { $cards }
       *[other] au moins une de ces cartes : { $cards }
    }.
why-line =
    En jeu parfait, la suite est { $cards }, et { $outcome ->
        [loss] l’adversaire gagne
       *[draw] la partie est nulle
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = Une position, c’est la carte visible et deux mains, comme ceci : 5C / 2S 5S TS / 3C JD
position-too-long = C’est trop long : une position compte au plus { $characters } caractères, et { $words } cartes, mots et symboles.
position-no-cards = Il n’y a aucune carte à lire.
position-no-top = Il manque la carte visible, ou le / qui la suit.
position-no-hand = L’une des deux mains est vide ou absente.
position-hands-run-together = Il faut un / entre les mains.
position-repeated-card = « { $card } » apparaît deux fois.
position-stray-card = « { $card } » est une carte de trop : une position, c’est une carte visible, puis deux mains.
position-top-not-first = Écris la carte visible en premier. Ici, c’est sans doute { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = dessus, défausse
notation-player = main du joueur { $player }, { $player ->
        [1] joueur un, premier joueur
       *[2] joueur deux, deuxième joueur
    }
# Before the suit that an eight named.
notation-naming = couleur, couleur demandée, demande
# Between two cards of a hand, and between the hands.
notation-and = et
notation-versus = contre
# Before a hand, these are roles and not names.
notation-me = je, j’ai, moi, ma, mes, mon, nous
notation-you = tu, toi, ta, tes, vous, votre
notation-opponent = adversaire, l’adversaire, adverse, autre, l’autre, il, lui, elle, sa, ses, ordi, l’ordi, ordinateur
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = tour, trait, coup, de jouer, premier, première, deuxième, d’abord, commence, débute
