### Spanish. It is model-translated, and no native speaker has checked it.
###
### Crazy Eights: Ocho Loco
### suit: palo (tréboles, diamantes, corazones, picas)
### rank: valor (jota, reina, rey, as)
### draw: robar
### deal: repartir
### draw pile: mazo
### top card: carta de arriba
### fit: servir
### name a suit: pedir
### wild card: comodín
### go out: quedarse sin cartas
### run: serie
### move, turn, round: jugada, turno, ronda
### game, match, table: partida, duelo, mesa
### challenge: desafío
### computer: CPU
### host: quien organiza
### remove, keep off: sacar, vetar
### hint, review: pista, análisis
### endgame, puzzle: final, acertijo
### leaderboard, rating, streak: clasificación, rating, racha
### words mode: modo texto
###
### One text serves Spain and Latin America: tú, no vosotros, no regional word (ordenador,
### computadora, coger), the simple past for what has just happened, and “these” quotation marks.
### Buttons are infinitives or nouns. A card takes no article, since it may be of either gender.
### Nothing agrees with a person: "tu rival", "alguien", "quien organiza". "Jugador 1" and
### "Jugador 2" are the sides of a position, not people.

## Cards

suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card =
    { $rank ->
        [11] jota
        [12] reina
        [13] rey
        [14] as
       *[other] { $rank }
    } de { suit }
a-rank =
    { $rank ->
        [11] una jota
        [12] una reina
        [13] un rey
        [14] un as
       *[other] un { $rank }
    }
comma = {", "}
list-and = { $most } y { $last }
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (carta nueva)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Juega al Ocho Loco
command-start = Juega contra la CPU o vuelve a tu partida
start-option-level = Nivel de la CPU (Clásico si no eliges ninguno)
start-option-public = Deja que el canal vea tu tablero
start-option-rules = Otra versión del juego, que no puntúa
command-challenge = Desafía a alguien o vuelve a tu duelo
challenge-option-player = A quién desafías (a cualquiera, si no lo indicas)
challenge-option-clock = Tiempo por turno (5 minutos si no lo indicas)
command-table = Abre una mesa de dos a ocho personas o vuelve a la tuya
table-option-rules = Qué variante se juega
table-option-length = Una sola ronda, o varias hasta que alguien sume los puntos necesarios
table-option-clock = Tiempo por turno
command-puzzle = Encuentra cómo ganar: el acertijo de hoy, y luego cuantos quieras, con rating
command-review = Mira dónde ganaste o perdiste tu última partida
command-leaderboard = Quiénes juegan mejor en este servidor
leaderboard-option-level = Contra quién
leaderboard-option-period = Desde siempre, este mes o el mes pasado
leaderboard-option-public = Muéstrala en el canal
command-stats = Victorias, rachas y resultados cara a cara
stats-option-player = De quién (las tuyas, si no lo indicas)
command-help = Las reglas, algunos consejos y el modo texto
command-server = Para quien gestiona: mensaje diario, torneo semanal y ajustes del servidor
server-option-time-zone = Una ciudad en inglés, como Madrid o Mexico City
command-mydata = Descarga o borra tus datos
command-solve = ¿Gana el jugador 1 este final?
solve-option-position = Carta actual / jugador 1 / jugador 2, como 5C / 2S 5S TS / 3C JD (C=♣ D=♦ H=♥ S=♠ T=10)
solve-option-public = Muestra la respuesta en el canal
command-solve-position = Resolver posición

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Aceptar
add-computer = Añadir CPU
analyse = Analizar
another-puzzle = Siguiente acertijo
back = Volver
cancel = Cancelar
challenge = Desafío
claim-win = Reclamar victoria
close-it = Cerrarla
close-table = Cerrar mesa
decline = Rechazar
done = Listo
download = Descargar
draw-or-pass =
    { $move ->
        [pass] Pasar
        [keep] Guardar
        [stop] Listo
       *[draw]
            { $debt ->
                [0] Robar
               *[other] Robar { $debt }
            }
    }
earlier-game = Partida anterior
edit = Editar
erase = Borrar
give-up = Rendirse
help = Ayuda
hint = Pista
join = Unirse
keep-playing = Seguir jugando
last-card = ¡Última!
leaderboard = Clasificación
leave = Salir
make-your-own = Crear reglas
manage = Gestionar
my-hand = Mi mano
next = Siguiente
next-level = Jugar contra { category }
next-mistake = Siguiente error
next-round = Otra ronda
open-table = Ver la mesa
options = Opciones
play-again = Otra
play-here = Jugar aquí
play-it-out = Jugar el final
play-now = Jugar ya
post-here = Traer la mesa aquí
previous = Anterior
puzzle = Acertijo
refresh = Actualizar
rematch = Revancha
remove = Sacar
remove-and-keep-off = Sacar y vetar
remove-computer = Quitar CPU
reset = Reiniciar
reset-leaderboard = Reiniciar clasificación
resign = Rendirse
restart = Repetir
resume = Continuar
review = Análisis
rules = Reglas
share = Compartir
show-hint = Ver pista
solve = Resolver
start = Iniciar
start-anew = Rendirse y jugar otra
swap-hands = Intercambiar manos
switch-words-mode =
    { $mode ->
        [words] Desactivar modo texto
       *[symbols] Activar modo texto
    }
table = Mesa
todays-puzzle = Acertijo de hoy
try-again = Reintentar
try-it = Intentarlo
undo = Deshacer

## Who is playing

you = Tú
computer =
    { $computers ->
        [1] CPU
       *[other] CPU { $number }
    }
former-player = Perfil borrado
category =
    { $category ->
        [easy] Fácil
        [classic] Clásico
        [expert] Experto
        [friend] Duelos
        [table] Mesas
        [puzzle] Acertijos
       *[other] { $category }
    }
versus = { $one } vs. { $other }
practice =
    { $move ->
        [unknown] Práctica desde la jugada { $number }
       *[other] Práctica desde la jugada { $number }, donde elegiste { a-move }
    }{ dot }no puntúa
not-ranked-against = { category }{ dot }no puntúa
round = ronda { $round }{ dot }a { $target } puntos
countdown-number = en el **{ $number }**
cards-held =
    { $count ->
        [1] **¡última carta!**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] ausente
        [removed] sacaron a { $name }
       *[left] se fue
    }
hosted-by = Organiza: { $name }
direction =
    { $down ->
        [yes] El turno baja por la lista.
       *[no] El turno sube por la lista.
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

## The board

goal = Ganas al quedarte sin cartas. El 8 siempre sirve.
to-follow =
    { $you ->
        [yes] Juega
       *[no] Sirve:
    } { $symbol }{ $suit }{ $by_rank ->
        [yes] {" "}o { a-rank }
       *[no] {""}
    }
answer-the-debt =
    { $you ->
        [yes] Juega { a-rank } o roba { $count }
       *[no] Toca jugar { a-rank } o robar { $count }
    }
pay-the-debt =
    { $you ->
        [yes] Roba { $count }
       *[no] Toca robar { $count }
    }
add-to-the-run = Añade { a-rank } o pulsa Listo
whose-turn =
    { $you ->
        [yes] Te toca
       *[no] Turno de { $name }
    }
top-card = Carta de arriba: { $card }
top-card-alt =
    { $named ->
        [yes] Carta de arriba: { $card }, que pide { $suit }
       *[no] Carta de arriba: { $card }
    }
draw-pile = Mazo: { $count }
your-hand =
    { $mode ->
        [words] Tu mano: { cards }
       *[symbols] Tu mano ({ $count })
    }
also-in-hand = También tienes
suit-held = { $suit }: { $ranks }
play-a-card = Juega una carta
prompt-nothing-fits =
    { $move ->
        [pass] ninguna sirve: pasa
       *[draw] ninguna sirve: roba
    }
no-wild =
    { $debt ->
        [yes] Ni un comodín te salva de robar.
       *[no] No puedes jugar { a-rank } sobre { a-rank }.
    }
prompt-go-again = te sirve, sigues tú
prompt-play-or-keep = te sirve: juégala o guárdala
prompt-tap = elige una carta azul
wins-so-far = Victorias: { $wins }
hinted = Con pistas: ganar no puntúa
time-runs-out = El tiempo se acaba { $when }.
no-clock-lapses = Sin reloj. Si nadie juega, caduca { $when }.
drawn-for-you = No te servía nada, así que robaste { $cards }.
time-is-up =
    { $you ->
        [yes] ¡Tiempo! Puedes reclamar la victoria.
       *[no] ¡Tiempo! { $name } puede reclamar la victoria.
    }
last-one-left =
    { $you ->
        [yes] Solo quedas tú. Reclama la victoria o sigue jugando.
       *[no] Solo queda { $name }, que puede reclamar la victoria.
    }
you-are-away = **Clásico juega por ti.** Pulsa Actualizar para volver.
you-missed-a-turn = Se te acabó el tiempo y Clásico jugó por ti.
block-by-length-soon =
    { $moves ->
        [one] En { $moves } jugada se bloquea la partida y gana quien tenga menos cartas.
       *[other] En { $moves } jugadas se bloquea la partida y gana quien tenga menos cartas.
    }
block-by-repetition-soon = Una posición se dio dos veces. A la tercera hay bloqueo y gana quien tenga menos cartas.
brought-back =
    { $kind ->
        [match] Aquí tienes tu duelo en curso.
        [table] Aquí tienes tu mesa en curso.
       *[other] Aquí tienes tu partida en curso.
    }
brought-back-slow =
    { $kind ->
        [match] Aquí tienes tu duelo lento. Para jugar otro mientras tanto, elige un `clock`.
       *[table] Aquí tienes tu mesa lenta. Para abrir otra mientras tanto, elige un `clock`.
    }
options-ignored =
    { $kind ->
        [match] Ya estás en este duelo, así que no se aplicaron tus opciones.
       *[table] Ya estás en esta mesa. No se aplicaron tus opciones: las reglas las pone quien organiza, antes de empezar.
    }
last-game-unreadable = No se pudo leer tu última partida, así que no cuenta. Aquí tienes otra.
dealt-afresh = Las cartas que no veías se repartieron de nuevo.
no-longer-seated = Ya no estás en esta partida.
post-moved = Esta mesa pasó a un mensaje más reciente, en <#{ $channel }>.
board-replaced = Tu tablero pasó a un mensaje más reciente.
one-moment = Un momento…
ping =
    { $call ->
        [accepted] { $mention }, { $name } aceptó tu desafío.
        [start] { $mention }, tu mesa espera a que empieces la partida.
       *[turn] { $mention }, te toca.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = Se barajó el descarte para rehacer el mazo.
turn =
    { $you ->
        [yes] { turn-yours }
       *[no] { $name } { turn-theirs }
    }{ $effect ->
        [reverse] : cambia el sentido
        [skip] : { $skipped } pierde el turno
        [skip-you] : pierdes el turno
        [again]
            { $you ->
                [yes] : repites turno
               *[no] : repite turno
            }
       *[none] {""}
    }.
turn-yours =
    { $move ->
        [draw] { turn-you-drew }
        [pass]
            { $count ->
                [0] Pasaste
               *[other] { turn-you-drew } y pasaste
            }
        [name]
            { $count ->
                [0] Jugaste { $card } y pediste { $suit }
               *[other] { turn-you-drew }, jugaste { $card } y pediste { $suit }
            }
       *[play]
            { $count ->
                [0] Jugaste { $card }
               *[other] { turn-you-drew } y jugaste { $card }
            }
    }
turn-theirs =
    { $move ->
        [draw] { turn-drew }
        [name]
            { $count ->
                [0] { turn-played }
               *[other] { turn-drew }, { turn-played }
            }
       *[other]
            { $count ->
                [0] { turn-played }
               *[other] { turn-drew } y { turn-played }
            }
    }
turn-called =
    { $you ->
        [yes] Cantaste “¡Última carta!”.
       *[no] { $name } cantó “¡Última carta!”.
    }
turn-penalty =
    { $you ->
        [yes] **No cantaste “¡Última carta!” y robaste { cards }.**
       *[no] **{ $name } no cantó “¡Última carta!” y robó { cards }.**
    }
turn-counted-down =
    { $you ->
        [yes] **Te quedaste sin cartas y bajas al { $number }.**
       *[no] **{ $name } se quedó sin cartas y baja al { $number }.**
    }
turn-you-drew =
    { $seen ->
        [yes] Robaste { $drawn }
       *[no]
            { $count ->
                [one] Robaste una carta
               *[other] Robaste { $count } cartas
            }
    }
turn-drew =
    { $seen ->
        [yes] robó { $drawn }
       *[no]
            { $count ->
                [one] robó una carta
               *[other] robó { $count } cartas
            }
    }
turn-played =
    { $move ->
        [pass] pasó
        [name] jugó { $card } y pidió { $suit }
       *[play] jugó { $card }
    }

## Questions

playing-wild = **Vas a jugar { $card }.**
others-hold =
    { $seats ->
        [2] Tu rival tiene { cards }.
       *[other] La mano rival más corta tiene { cards }.
    }
you-keep = Te quedas con { $cards }
name-a-suit = Pide un palo
suit-option =
    { $suit ->
        [clubs] Tréboles
        [diamonds] Diamantes
        [hearts] Corazones
       *[spades] Picas
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **¿Te rindes?** Cuenta como derrota.
       *[no] **¿Te rindes?** Esta partida no puntúa.
    }
really-leave =
    { $last ->
        [yes] **¿Quieres salir?** Eres la última persona en la mesa, así que ganas.
       *[no] **¿Quieres salir?** Clásico se queda con tu asiento y tú terminas en último lugar.
    }
really-hint = **¿Quieres una pista?** Si ganas, se sumará a tus victorias, pero no a la clasificación ni a tu racha. Una derrota cuenta como siempre.
really-change-level = **Tienes una partida en curso contra { $level }.** Para jugar contra { $wanted } debes rendirte, y eso cuenta como derrota.

## The end of a round or a game

winner =
    { $you ->
        [yes] ¡Ganaste!
       *[no] Gana { $name }
    }
no-result =
    { $kind ->
        [table] Mesa cerrada
       *[other] Sin resultado
    }
gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Te rendiste.
               *[timeout] Se te acabó el tiempo.
            }
       *[no]
            { $how ->
                [resigned] { $name } se rindió.
               *[timeout] A { $name } se le acabó el tiempo.
            }
    }
ended-early =
    { $how ->
        [abandoned] Ya no quedaba nadie jugando.
       *[closed] Se cerró antes de terminar.
    } { $counted ->
        [yes] Solo cuenta para quienes se fueron.
       *[no] No cuenta para nadie.
    }
blocked =
    { $cause ->
        [length] Partida bloqueada: llegó a { $moves } jugadas.
       *[repetition] Partida bloqueada: la misma posición se dio tres veces.
    } { $order ->
        [countdown] Gana el número más bajo y, si hay empate, quien tiene menos cartas.
        [tie] Gana quien tiene menos cartas; si hay empate, quien tiene menos puntos, y luego quien empezó más tarde.
       *[cards] Gana quien tiene menos cartas.
    }
walkover = El resto de la mesa se fue o estaba ausente.
no-win-while-away = No se puede ganar estando ausente.
still-held =
    { $you ->
        [yes] Te quedaste con { $cards }
       *[no] { $name } se quedó con { $cards }
    }
first-win = **¡Tu primera victoria contra { category }!**
wins-in-a-row = { $streak } victorias seguidas
streak-ended = Se acabó tu racha de { $streak } victorias
won-of = Ganadas: { $wins } de { $games }
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] Puesto { $place }:
       *[symbols] `#{ NUMBER($place, useGrouping: 0) }`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Puntúa para la clasificación de { category }.
               *[no] Puntúa para tu historial general.
            }
        [too-short] Alguien abandonó muy pronto, así que nadie gana rating a su costa.
        [partly-rated] Puntúa en parte: algunas de estas personas ya jugaron hoy sus { $limit } partidas puntuables entre sí.
        [no-clock] No puntúa: se jugó sin reloj.
        [daily-limit] No puntúa: entre las mismas personas solo puntúan { $limit } partidas al día.
       *[none] No puntúa: hacen falta dos personas que jueguen hasta el final.
    }
round-won =
    { $you ->
        [yes] Ganas la ronda { $round }: +{ $points }
       *[no] { $name } gana la ronda { $round }: +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Se reparte { $when }. Sin confirmar: { $names }.
       *[no] Se reparte { $when }, o cuando toda la mesa esté lista.
    }
next-deal-when-ready = Esperando a { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** venció al nivel { category } en el Ocho Loco, con pistas, y lo dejó con { cards }.
       *[no] **{ $name }** venció al nivel { category } en el Ocho Loco y lo dejó con { cards }.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] Sin reloj
        [30] 30 segundos
        [60] 1 minuto
        [86400] Un día
       *[300] 5 minutos
    }
pace =
    { $clock ->
        [0] Sin reloj
       *[other] { clock } por turno
    }
length =
    { $length ->
        [per-seat] A 50 puntos por asiento
        [to-100] A 100 puntos
        [to-250] A 250 puntos
       *[one-round] Una ronda
    }
plays-to =
    { $target ->
        [0] Una ronda
        [50] A 50 puntos por asiento
       *[other] A { $target } puntos
    }
challenge-post =
    ¡**{ $name }** desafía a { $invited ->
        [anybody] cualquiera
       *[somebody] { $invited }
    } a { $rematch ->
        [yes] una revancha
       *[no] un duelo de Ocho Loco
    }!
challenge-terms = { pace }. El desafío caduca { $when }.
challenge-closed =
    { $reason ->
        [lapsed] El desafío de **{ $name }** caducó.
        [declined] El desafío de **{ $name }** fue rechazado.
        [cancelled] El desafío de **{ $name }** se canceló.
        [replaced] El desafío de **{ $name }** se reemplazó por otro.
       *[erased] Este desafío se retiró.
    }
lobby =
    ## Mesa de Ocho Loco
    { $taken } de { $most } asientos: { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (organiza)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [one] Sacaron a una persona de esta mesa.
       *[other] Sacaron a { $count } personas de esta mesa.
    }
lobby-waits-for-host = Ya se avisó a quien organiza. Si no responde, cualquiera de la mesa podrá empezar { $when }.
lobby-terms = Quien organiza inicia la partida. Sin actividad, la mesa caduca { $when }.
lobby-closed =
    { $reason ->
        [lapsed] Esta mesa caducó.
       *[other] Esta mesa está cerrada.
    } Abre otra con `/crazy8 table`.
manage-table =
    ## Gestionar la mesa
    { $others ->
        [0] No hay nadie a quien sacar.
       *[other]
            { $lobby ->
                [yes] Si sacas a alguien, no podrá volver a unirse.
               *[no] Si sacas a alguien, una CPU ocupa su asiento y la partida no le cuenta.
            }
    }
remove-a-player = Sacar a alguien
remove-another = Sacar a otra persona
really-unseat = **¿Sacar a { $name }?** No podrá volver a esta mesa ni a sus revanchas.
really-close =
    { $playing ->
        [yes] **¿Cerrar la mesa?** Se acaba para todo el mundo. Quedarás en último lugar.
       *[no] **¿Cerrar la mesa?** Se acaba para todo el mundo.
    }
player-removed = Esa persona ya no está en la mesa.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Básico
        [action] Cartas especiales
        [mau-mau] Mau-Mau
        [pesten] Pesten
        [countdown] Cuenta regresiva
        [own] Reglas propias
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Juega el mismo palo o el mismo valor. Los ochos son comodines.
        [action] El 2 hace robar dos, la reina salta un turno y el as cambia el sentido.
        [mau-mau] 32 cartas, hasta 5 personas. La jota es comodín, el 7 hace robar y el 8 salta un turno.
        [pesten] Hasta 6 personas. Jota comodín, el 2 hace robar, el 8 salta, el 7 repite y el as cambia el sentido.
        [countdown] Partida larga, hasta 5 personas: quédate sin cartas ocho veces mientras tu comodín va bajando.
        [own] Las últimas que creaste, o unas nuevas.
       *[other] Consulta Reglas.
    }
drawing =
    { $drawing ->
        [one_a_turn] Un robo por turno
        [until_fit] Robar hasta que sirva
       *[at_will] Robar cuando quieras
    }
switch =
    { $switch ->
        [runs] Series
       *[last_card] Última carta
    }
switch-button =
    { switch }: { $on ->
        [yes] sí
       *[no] no
    }
legend =
    { $mode ->
        [words] { a-rank }:{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] hace robar 2
        [skip] salta
        [reverse] cambia sentido
        [go_again] repite
       *[wild] comodín
    }
rules-deal =
    { $rank ->
        [2] Se reparten { cards } por persona.
       *[other] Se reparten { cards } por persona, de una baraja de { $deck } cuya carta más baja es { a-rank }.
    } Intenta quedarte sin cartas.
rules-deal-for-two = Entre dos, son { cards } por persona.
rules-turn = Juega el mismo palo o valor, o roba.
rules-drawing =
    { $drawing ->
        [one_a_turn] Robas una carta por turno. Si sirve, juégala o guárdala.
        [until_fit] Al pulsar Robar, robas cartas hasta que una sirva.
       *[at_will] Si la que robas sirve, sigues tú.
    }
rules-wild =
    { $on_wild ->
        [yes] Juega **{ a-rank }** sobre cualquier carta y pide un palo.
       *[no] Juega **{ a-rank }** sobre cualquier carta que no sea { a-rank } y pide un palo.
    }
rules-countdown = Todo el mundo empieza en el **{ $rank }**. Las cartas de tu número son comodines: van sobre cualquier carta y piden palo. Cada vez que te quedas sin cartas, bajas un número y robas tantas cartas como ese número. En el 1, los comodines son los ases y, si te quedas sin cartas, ganas la partida.
rules-action =
    { $action ->
        [take_two] Tras **{ a-rank }**, quien sigue roba dos, o juega otra carta de ese valor y pasa el castigo.
        [skip] Juega **{ a-rank }** para que quien sigue pierda el turno.
        [reverse] Juega **{ a-rank }** para cambiar el sentido. Si solo juegan dos, tu rival pierde el turno.
       *[go_again] Juega **{ a-rank }** para repetir turno.
    }
rules-switch =
    { $switch ->
        [runs] Tras jugar una carta, añade otras del mismo valor o pulsa **Listo**. Los comodines van de uno en uno.
       *[last_card] Pulsa **¡Última!** antes de la jugada que te deja con una sola. Si se te olvida, robas dos.
    }
rules-actions-in-a-run = En una serie, las cartas por robar se suman, y cualquier otro efecto ocurre una sola vez.
rules-going-out = La carta que vacía tu mano no tiene efecto ni pide palo.
rules-points = Quien gana la ronda se anota lo que valen las otras manos: comodines 50, dieces y figuras 10, ases 1 y el resto su número. Gana quien llegue primero a **{ $target }**.
rules-clock =
    { $clock ->
        [0] No hay reloj, así que no puntúa. Caduca tras 30 días sin jugar. Si no te sirve nada, el bot roba por ti.
        [86400] { clock } por turno; si se acaba el tiempo, Clásico juega por ti. Si no te sirve nada, el bot roba por ti.
       *[other] { clock } por turno; si se acaba el tiempo, Clásico juega por ti.
    }
rules-are-fixed = La partida ya empezó, así que sus reglas no cambian.
own-deck = Baraja de { $count }
own-hand =
    { $count ->
        [0] Cartas: según asientos
       *[other] { cards } por mano
    }
rank-name =
    { $rank ->
        [0] ninguna
        [11] jota
        [12] reina
        [13] rey
        [14] as
       *[other] { $rank }
    }
own-role =
    { $role ->
        [take_two] Robar dos
        [skip] Saltar
        [reverse] Cambiar sentido
        [go_again] Repetir
       *[wild] Comodín
    }: { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Comodín sobre comodín: sí
       *[no] Comodín sobre comodín: no
    }
own-clash = Un valor tiene dos significados. { $first }. { $second }.
own-not-in-the-deck = { $first }. La baraja de 32 no tiene esa carta.
own-too-few-seats = Estas reglas admiten { $most } asientos, y la mesa tiene { $count }.
own-not-yet = Aún no se aplica.

## Hints and reviews

a-move =
    { $move ->
        [draw] robar
        [pass] pasar
        [name] jugar { $card } y pedir { $suit }
       *[play] jugar { $card }
    }
hint-move = **Pista: { a-move }**
hint-chance = Con las pistas ganas el { chance }
moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
decisions =
    { $decisions ->
        [one] { $decisions } decisión
       *[other] { $decisions } decisiones
    }
review-intro =
    { $result ->
        [won] Venciste a { $name } en { moves }
        [lost] Perdiste contra { $name } en { moves }
       *[none] Tu partida contra { $name } duró { moves }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Te rendiste contra { $name }
               *[timeout] Se te acabó el tiempo contra { $name }
            }
       *[no]
            { $how ->
                [resigned] { $name } se rindió
               *[timeout] A { $name } se le acabó el tiempo
            }
    }
chance-at-the-end = Cuando terminó, aún tenías un { chance } de probabilidades de ganar.
no-decisions = No tuviste que tomar ninguna decisión de verdad.
mistakes =
    { $count ->
        [one] **{ $count } error** en { decisions }.
       *[other] **{ $count } errores** en { decisions }.
    }{ $shown ->
        [0] {""}
       *[other] {" "}Estos son los { $shown } más graves.
    }
clean-game = **Partida impecable:** ningún error en { decisions }.
clean-until-then = Hasta entonces, ningún error en { decisions }.
luck =
    { $good ->
        [yes] Las cartas y las jugadas de tu rival te favorecieron.
       *[no] Las cartas y las jugadas de tu rival no te favorecieron.
    }
mistake =
    Error { $number } de { $count }{ dot }Jugada { $move }: { $mode ->
        [words] del { NUMBER($before, style: "percent") } al
       *[symbols] { NUMBER($before, style: "percent") } →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] Sobre { $card }, que pedía { $suit }.
       *[no] Sobre { $card }.
    } Tu rival tenía { $theirs ->
        [one] { $theirs } carta
       *[other] { $theirs } cartas
    }. { $whole ->
        [yes] Tú tenías { $cards }
       *[no] Tú tenías { cards }, entre ellas { $cards }
    }
you-chose = Elegiste: { a-move }
better = **Era mejor: { a-move }**
chart-title = Probabilidad de ganar con las pistas
chart-start = Reparto
chart-end =
    { $won ->
        [yes] Victoria tras la jugada { $moves }
       *[no] Derrota tras la jugada { $moves }
    }
chart-alt = Tu probabilidad de ganar si sigues las pistas, a lo largo de { moves }, empieza en el { NUMBER($first, style: "percent") }, se mueve entre el { NUMBER($least, style: "percent") } y el { NUMBER($most, style: "percent") } y termina en el { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Resolver un final
solve-field =
    { $field ->
        [current] Carta actual
        [first] Mano del jugador 1 (juega primero)
       *[second] Mano del jugador 2
    }
solve-field-example =
    { $field ->
        [current] 5C, u 8S>H si un ocho pide corazones
        [first] 2S 5S 10S (S: picas, H: corazones)
       *[second] 3C JD (C: tréboles, D: diamantes)
    }
solve-example = Una posición se escribe así: `5C / 2S 5S TS / 3C JD` (C: tréboles, D: diamantes, H: corazones, S: picas, T: 10). Si un ocho pidió corazones, empieza con `8S>H`.
split-question =
    {"**"}¿Dónde termina la mano del jugador 1?** La respuesta depende de eso.
    Carta actual { $card }, y luego { $cards }
    -# La próxima vez, separa las manos con una /.
split-prompt = Elige dónde se separan
split-option = Tras { $card }: { $first } contra { $second }
solve-line = Carta actual / jugador 1 / jugador 2
solve-typed = Escribiste:
solve-check = **Aún no hay veredicto.** ¿Es esta la posición?
solve-first = Empieza el jugador 1.
solve-truth =
    { $wins ->
        [yes] verdadero
       *[no] falso
    }
solve-meaning =
    { $verdict ->
        [win] El jugador 1 gana contra cualquier defensa.
        [draw] Si nadie se equivoca, ambos se quedan sin poder jugar, así que el jugador 1 no puede forzar la victoria.
        [loss] Gana el jugador 2, haga lo que haga el jugador 1.
       *[undecided] Se agotaron los { $seconds } segundos de cálculo. Solo se muestra lo que quedó demostrado.
    }
solve-must-pass = **Primera jugada:** ninguna carta sirve, así que el jugador 1 pasa.
solve-best-move = **Mejor primera jugada: { $move }**
solve-moves =
    { $verdict ->
        [win] Victoria
        [draw] Empate
        [loss] Derrota
        [at-least-draw] Sin resolver (empate como mínimo)
        [at-best-draw] Sin resolver (empate como máximo)
       *[undecided] Sin resolver
    }: { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } pidiendo { $a }
        [2] { $card } pidiendo { $a } o { $b }
        [3] { $card } pidiendo { $a } o { $b } o { $c }
       *[4] { $card } pidiendo cualquier palo
    }
solve-best-play = **Mejor secuencia**

## Playing an endgame out, and the daily puzzle

playout-title = **Juega el final** contra una defensa perfecta
endgame-rules = Las manos están a la vista y no hay mazo. Si puedes jugar, debes hacerlo. Si nadie puede, es empate.
computers-hand = La **CPU** tiene { $cards }
prospects =
    {"**"}Tu mano**{ dot }{ $outcome ->
        [win] Puedes forzar la victoria.
        [draw] Como mucho, puedes forzar el empate.
        [loss] Desde aquí, una defensa perfecta te gana.
       *[undecided] Son demasiadas cartas para resolverlo a tiempo: puede que la defensa aún no sea perfecta.
    }
thrown-away =
    { $outcome ->
        [draw] **Se te escapó el empate.**
       *[win] **Se te escapó la victoria.**
    }
playout-over =
    { $outcome ->
        [win] ¡Ganaste!
        [draw] Empate: nadie puede jugar
       *[loss] Gana la CPU
    }
puzzle-title = **Acertijo del { DATETIME($day, dateStyle: "long") }**
puzzle-goal = Encuentra cómo ganar. Si no fallas ninguna jugada, tu racha crece.
puzzle-after-a-slip = Encuentra cómo ganar. Tras un fallo aún cuenta como resuelto, pero no para la racha.
puzzle-solved-before = Ya está resuelto. Esto es solo práctica.
puzzle-too-late = Es de un día anterior, así que es solo práctica.
next-puzzle =
    { $ready ->
        [yes] Abre el de hoy con `/crazy8 puzzle`.
       *[no] Próximo acertijo diario: { $when }
    }
streak =
    { $streak ->
        [one] Racha: { $streak } día.
       *[other] Racha: { $streak } días.
    }
solved-first-try = ¡Resuelto al primer intento! { streak }
solved-after-a-slip = Resuelto, aunque no al primer intento.
solved-again = Este ya lo habías resuelto. { streak }
solved-too-late = Ese acertijo era de un día anterior.
shared-puzzle =
    {"**"}{ $name }** resolvió el acertijo de Ocho Loco del { DATETIME($day, dateStyle: "long") }{ $first_try ->
        [yes]
            { $streak ->
                [0] {" "}al primer intento
               *[other] {" "}al primer intento. Racha: { $streak }
            }
       *[no] {""}
    }.
rated-puzzle = **Acertijo**{ dot }dificultad { NUMBER($rating, useGrouping: 0) }
rated-goal = Encuentra cómo ganar. El primer intento cuenta para tu rating de { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Acertijo**{ dot }sin rating
puzzle-rating = Tu rating de acertijos: **{ rating-change }**
puzzle-left = Dejaste a medias el acertijo anterior: rating { $change }.
puzzle-given-up = Te rendiste
shared-rated-puzzle =
    {"**"}{ $name }** resolvió un acertijo de Ocho Loco de dificultad { NUMBER($rating, useGrouping: 0) }{ $first_try ->
        [yes] {" "}al primer intento
       *[no] {""}
    }.
study-title = **Análisis**{ dot }juegas por los dos lados
study-turn = **Le toca al jugador { $player }.** Cada marca es su resultado con juego perfecto.

## Leaderboards and statistics

period =
    { $period ->
        [month] Este mes
        [last] Mes pasado
       *[all] Desde siempre
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = página { $page } de { $pages }
opponent = Rival
leaderboard-empty = Todavía no hay nadie en esta clasificación.
you-are-kept-off = La administración de este servidor te vetó en sus clasificaciones.
way-in =
    { $empty ->
        [yes] {""}
       *[no] Todavía no apareces.{" "}
    }{ $category ->
        [friend] Para entrar, termina un duelo: `/crazy8 challenge`.
        [table] Para entrar, termina una partida en una mesa con alguien más: `/crazy8 table`.
        [puzzle] Para entrar, resuelve el acertijo diario y luego otro: `/crazy8 puzzle`.
       *[level] Para entrar, termina una partida sin pistas contra { category }: `/crazy8 start`.
    }
provisional-mark = El signo ? indica un rating provisional.
provisional = { provisional-mark } Van primero los ratings de más de 1500 con { $games } partidas contra { $people } personas distintas.
ranked-name =
    { $you ->
        [yes] **{ $name }** (tú)
       *[no] **{ $name }**
    }
unrated = aún sin rating
rating =
    rating { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }{ $hinted ->
        [0] {""}
       *[other] {" "}({ $hinted } con pistas)
    }
record = { games }{ dot }{ share-of } ganadas{ dot }racha de { $streak }
record-with-best = { record } (récord: { $best })
manage-leaderboard =
    ## Gestionar la clasificación
    Puedes sacar a alguien, impedir que vuelva con un veto (que podrás quitar) o hacer que todo el mundo empiece de cero. Cada acción afecta a todas las clasificaciones de este servidor. Cada persona conserva su total de victorias.
let-somebody-back = Quitar un veto
really-remove = **¿Sacar a { $name }?** Sus resultados y títulos aquí se borran para siempre.
really-reset = **¿Vaciar todas las clasificaciones de este servidor?** También se borran los títulos. No se puede deshacer.
removed = { $name } ya no está en la clasificación.
removed-and-kept-off = { $name } ya no está en la clasificación, y tiene un veto.
nobody-removed = No cambió nada: esa persona no está en las clasificaciones de este servidor.
let-back = Ya no tiene veto, y su próxima partida aquí contará.
was-reset = Se reinició la clasificación.
was-reset-already = No cambió nada: la clasificación ya se había reiniciado después de esa pregunta.
own-record-instead = Solo hay clasificaciones en los servidores, así que aquí tienes tu historial.
stats-none = Aún no hay partidas terminadas. Empieza una con `/crazy8 start`.
stats-everywhere = En total
stats-here = En este servidor
stats-results = Resultados
stats-rivals = Cara a cara
stats-mistakes = Errores
stats-puzzle = Acertijo diario
stats-puzzles = Acertijos
puzzles-solved = Resueltos: { $solved } de { $tried }
head-to-head =
    vs. { $name }: { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
puzzle-record =
    Racha de { $streak } (récord: { $best }){ dot }{ $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }
no-trend-yet =
    { $games ->
        [one] El { share-of } de las decisiones, en { $games } partida analizada.
       *[other] El { share-of } de las decisiones, en { $games } partidas analizadas.
    }
    -# La tendencia se muestra a partir de { $needed } partidas.
trend =
    { $fewer ->
        [yes] **Van bajando:**
       *[no] **No bajan:**
    } el { share-of } de las decisiones en las últimas { $games } partidas analizadas, frente al { NUMBER($before, style: "percent") } de antes.

## Tournaments

command-tournament = Abre un torneo de 2 a 200 personas, que se organiza solo
tournament-option-minutes = Cuánto dura (30 minutos, si no lo indicas)
tournament-option-starts-in = Minutos que faltan para empezar (al pulsar Iniciar, si no lo indicas)
join-tournament = Unirse
next-game = Otra partida
pause = Pausar
end-tournament = Terminar el torneo
end-it = Terminar
start-now = Iniciar ya
make-it-weekly = Hacerlo semanal
change-time = Cambiar la hora
tournament = Torneo
tournament-of = Torneo del { DATETIME($day, dateStyle: "long") }
minutes = { $minutes } minutos
players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
games-under-way =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
and-more = y { $count } más
tournament-starts = **Empieza { $when }:** { $moment }.
tournament-awaits-start = **Empieza cuando quien organiza pulse Iniciar.**
tournament-ends = El torneo termina { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] Se terminó antes de tiempo.
       *[no] Se acabó el tiempo.
    } Están terminando las últimas partidas.
tournament-over = El torneo terminó.
tournament-cancelled = El torneo se canceló.
tournament-missed = El torneo se canceló porque el bot no estaba activo a la hora de empezar.
tournament-too-few = Esta semana no hay torneo: se unió muy poca gente.
tournament-cut-short = Se terminó antes de tiempo.
tournament-removals =
    { $count ->
        [one] Sacaron a una persona.
       *[other] Sacaron a { $count } personas.
    }
placed-last = { $name } intervino en la gestión, y por eso queda en último lugar.
no-title = Sin título: hacen falta { $people } personas que terminen una partida.
tournament-pitch = Partidas rápidas en mesas de cuatro. No hay eliminaciones, y puedes unirte tarde.
tournament-scoring =
    ### Puntos
    Ganas un punto por cada persona que quede detrás de ti, y otro más por ganar. Si sales de una partida, no sumas nada en ella. Si hay empate, va delante quien tenga más victorias y, después, quien haya jugado menos partidas. Quien organiza y juega queda al final si saca a alguien o lo termina antes de tiempo.
nobody-has-joined = Todavía no se ha unido nadie.
nobody-played = Nadie jugó.
tournament-call =
    { $why ->
        [soon] El torneo empieza { $when }.
        [game] ¡Empezó tu partida!
        [restart] El bot volvió. Abre tu mano para seguir jugando.
       *[start] ¡Empezó el torneo!
    } { $mentions }
tournament-champions =
    { $count ->
        [one] ¡Gana { $names }!
       *[other] ¡{ $names } comparten la victoria!
    }
tournament-moved =
    { $over ->
        [yes] El torneo terminó. El podio está más abajo.
       *[no] Este torneo pasó a un mensaje más reciente.
    }
one-tournament-a-channel = Este canal ya tiene un torneo a esa hora. Aquí está.
you-have-joined = **Ya estás dentro.** Este mensaje será tu tablero. Si la espera es larga, te llegará una mención.
finding-a-table = **Buscando mesa…** Cuando haya otra persona libre, serán unos { $seconds } segundos como mucho.
a-ping-will-call-you = Conservas tu sitio. Si la espera es larga, te llegará una mención.
you-are-paused = Estás en pausa. Pulsa **Otra partida** cuando quieras.
your-place = Puesto { $place } de { $count }
leaving-scores-nothing = No sumas puntos en esta partida.
scores-nothing = El resto se fue al empezar, así que esta partida no da puntos.
manage-tournament = ## Gestionar el torneo
really-start = **¿Iniciarlo ya, antes de hora?**
you-would-be-last = Como juegas en él, quedarás en último lugar.
really-expel = **¿Sacar a { $name }?** Pierde sus puntos y no podrá volver a este torneo.
player-expelled = Ya no está en el torneo.
really-end =
    { $phase ->
        [open] **¿Cancelar el torneo?**
        [running] **¿Terminar el torneo?** Las partidas en curso se juegan hasta el final y cuentan.
       *[finishing] **¿Mostrar ya el podio?** Las partidas en curso no contarán para él.
    }
refusal-tournament-over = Este torneo terminó. `/crazy8 tournament` abre otro.
refusal-tournament-full = Este torneo está lleno: admite { $most } personas.
refusal-tournament-needs-server = Un torneo necesita un servidor. Aquí, `/crazy8 table` abre una mesa de hasta ocho.
refusal-too-few-entrants = Hacen falta dos personas para empezar un torneo.
refusal-removed-from-tournament = Te sacaron de este torneo.
refusal-not-entered = Esa persona no se ha unido a este torneo.
refusal-not-organiser = Eso solo puede hacerlo quien organiza o alguien con permiso para gestionar el servidor.
refusal-too-few-seats = Tus reglas admiten { $most } asientos, y las mesas de un torneo tienen { $count }. Reparte menos cartas.
refusal-no-late-start = Para empezar dentro de más de diez minutos, el bot debe estar en este servidor y poder escribir en este canal. Elige menos tiempo, o no lo indiques y pulsa Iniciar.
refusal-too-many-bookings = Ya tienes { $most } torneos abiertos aquí. Termina antes uno desde Gestionar.
refusal-tournament-begun = Ya empezó, así que no se puede cambiar su hora.

## Champions

champions = Salón de la fama
no-champions = Aún está vacío. Lidera una clasificación al acabar el mes, o gana un torneo: `/crazy8 tournament`. El título del mes exige cinco partidas ese mes, entre al menos tres personas.
stats-titles = Títulos
month =
    { $month ->
       *[1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
        [12] diciembre
    } de { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Servidor
attendance = Este mes: { $this }. El mes pasado: { $last }.
server-zone = **Zona horaria:** { $zone }, hora local { $time }
time-zone = Zona horaria
form-zone = Una gran ciudad en inglés, como Madrid
servers-language = **Idioma** de los mensajes nuevos que ve todo el mundo
same-as-opener = El de quien lo inicie
daily-post = Mensaje diario
daily-off = Desactivado. Ofrece un acertijo y una partida, sin menciones.
daily-on = Cada día a las { $time } en <#{ $channel }>.
daily-quiet = Está en pausa hasta que alguien vuelva a jugar aquí.
daily-lost =
    { $how ->
        [deleted] Se detuvo porque se eliminó su canal.
       *[forbidden] Se detuvo porque el bot ya no puede escribir en <#{ $channel }>.
    }
post-here-daily = Publicar aquí a diario
turn-off = Desactivar
daily-date = { DATETIME($day, dateStyle: "long") }
daily-new-puzzle = Hay un acertijo nuevo.
daily-solvers = Acertijo de ayer resuelto por { $names }.
next-tournament = El próximo torneo empieza { $when }.
weekly-tournament = Torneo semanal
weekly-off = Desactivado. El bot lo organizaría en este canal.
weekly-stopped = Se detuvo tras tres semanas con muy poca gente.
weekly-lost = Se detuvo porque no se pudo publicar en <#{ $channel }>.
weekly-on = { weekday } a las { $time } en <#{ $channel }>
set-it-up = Configurar
weekday =
    { $weekday ->
        [0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
       *[6] Domingo
    }
form-day = Día
form-time = Hora en { $zone }
form-length = Duración
not-a-time = “{ $typed }” no es una hora. Escríbela como 20:00, 20.30 o 20h.

## Help

title = Ocho Loco
welcome = Juega cartas del mismo palo o valor y quédate sin ninguna antes que nadie. Pulsa “Jugar ya” para empezar una partida contra la CPU.
welcome-to-the-demo = Para enviar un comando, escríbelo abajo y pulsa Enter: `/crazy8 start`. Para jugar como otra persona, cambia **Viewing as** arriba.
help-topic =
    { $topic ->
        [advice] Consejos
        [computer] Niveles
        [commands] Más
       *[rules] Reglas
    }
help-page =
    { $topic ->
        [advice] ### Cómo ganar más partidas
        [computer]
            ### Los niveles de la CPU
            - **Fácil** juega cualquier carta que sirva.
            - **Clásico** juega, de las que sirven, la que recibió primero, y deja los ochos para el final. Pide el palo del que más tiene y solo roba si no puede jugar.
            - **Experto** juega a ganar.
            Ninguno ve tus cartas.
        [commands]
            ### Qué más puedes hacer
            `/crazy8 start` te devuelve a tu partida.
            `/crazy8 challenge` desafía a alguien.
            `/crazy8 table` abre una mesa de hasta ocho, con tus reglas.
            `/crazy8 tournament` organiza un torneo.
            `/crazy8 puzzle` abre acertijos.
            `/crazy8 review` te muestra tus errores.
            `/crazy8 leaderboard` y `stats` muestran la clasificación y tus estadísticas.
            `/crazy8 mydata` descarga o borra tus datos.
            `/crazy8 server` es para quien gestiona el servidor.
            `/solve` resuelve cualquier final.
       *[rules]
            - Quédate sin cartas antes que nadie.
            - **Juega** una carta del mismo palo o valor que la de arriba. Un **ocho** siempre sirve, y con él pides el palo que quieras.
            - O **roba** una carta. Si sirve, sigues tú.
            -# J es la jota, Q la reina, K el rey y A el as. Si no queda nada que robar, pasas. Una partida que no avanza se bloquea, y gana quien tenga menos cartas.
    }
help-words-mode = El modo texto es para lectores de pantalla: cartas con palabras y sin imágenes.

## Languages

language-name = Español
language = Idioma
your-language =
    ### Tu idioma
    Se usa en tus tableros y en todo lo que solo ves tú.
same-as-discord = El de mi Discord

## A player's data

my-data =
    ## Tus datos
    El bot guarda tu ID y tu nombre visible de Discord, tus resultados, tus partidas en curso y las últimas que terminaste. No guarda ninguno de tus mensajes.
    -# Si borras tus datos, abandonas tus partidas en curso, y tus victorias, ratings, rachas y nombre desaparecen para siempre. Quienes jugaron contigo conservan sus resultados.
downloaded = Todo lo que hay guardado sobre ti. De las partidas en curso se omiten las cartas ocultas.
really-erase = ¿Borrar todos tus datos?
erase-word = borrar
erase-prompt = Escribe “{ erase-word }”. No se puede deshacer.
erased =
    { $left ->
        [0] Datos borrados. El bot ya no tiene nada sobre ti. Las copias de seguridad de quien lo aloja los conservan hasta que se eliminen.
        [one] Datos borrados, salvo { $left } registro que el bot no puede leer ni debe eliminar, y que aún podría mencionarte. { erase-again }
       *[other] Datos borrados, salvo { $left } registros que el bot no puede leer ni debe eliminar, y que aún podrían mencionarte. { erase-again }
    }
erased-later = Tu solicitud está guardada, pero el bot no pudo terminarla ahora. Borrará tus datos por sí solo en cuanto pueda.
erase-again = Ya se avisó a quien administra el bot. Vuelve a borrar tus datos cuando lo haya arreglado.

## Why a move is not allowed

illegal-game-over = La partida ya terminó.
illegal-not-held = No tienes { $card }.
illegal-does-not-fit = No puedes jugar { $card }: hay que jugar { $suit }.
illegal-cards-owed = No puedes jugar { $card }: solo sirve { a-rank }.
illegal-wild-on-wild = No puedes jugar { $card }: un comodín no puede ir sobre otro.
illegal-in-a-run = En una serie solo puedes añadir una carta del mismo valor o pulsar Listo.
illegal-no-run = No hay ninguna serie que terminar.
illegal-play-or-keep = Después de robar, juega esa carta o pulsa Guardar.
illegal-nothing-to-keep = Solo puedes guardar una carta que acabas de robar.
illegal-no-call = Ahora no hace falta cantar. Pulsa **¡Última!** justo antes de la jugada que te deja con una sola.
illegal-needs-a-suit = Con { $card } tienes que pedir un palo.
illegal-names-no-suit = Con { $card } no se pide palo.
illegal-nothing-to-draw = No quedan cartas para robar.
illegal-must-draw = Solo puedes pasar si no queda nada que robar.
illegal-must-play = Solo puedes pasar si no te sirve ninguna carta.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] No juegas en este duelo. Empieza el tuyo con `/crazy8 challenge`.
        [table] No tienes asiento en esta mesa. Abre la tuya con `/crazy8 table`.
       *[other] Esta partida es de otra persona. Empieza la tuya con `/crazy8 start`.
    }
refusal-game-gone = Esa partida ya no está guardada. Solo se conservan tus diez últimas y tu última práctica.
refusal-left = Saliste de esta mesa. Abre otra con `/crazy8 table`.
refusal-host-called = Por ahora solo puede empezar quien organiza, y ya se le avisó. Si no responde, podrás empezar tú { $when }.
refusal-other-server = Cada partida se queda en el servidor o el chat donde empezó.
refusal-no-hints = Contra otras personas no hay pistas.
refusal-not-a-win = Solo se pueden compartir las victorias contra la CPU.
refusal-already-shared = Esto ya lo compartiste.
refusal-not-overdue = Todavía no: a tu rival le queda tiempo.
refusal-own-turn = Te toca a ti, así que no hay nada que reclamar.
refusal-nothing-to-review = Aún no tienes ninguna partida terminada que analizar, y las mesas no tienen análisis. Prueba con `/crazy8 start`.
refusal-not-over = Podrás hacerlo cuando termine la partida.
refusal-challenge-gone = Este desafío ya terminó. Lanza otro con `/crazy8 challenge`.
refusal-challenged-self = Tienes que desafiar a otra persona. Para jugar contra la CPU, usa `/crazy8 start`.
refusal-challenged-bot = Un bot no puede aceptar. Para jugar contra la CPU, usa `/crazy8 start`.
refusal-opponent-busy = Esa persona está en un duelo. Vuelve a intentarlo cuando termine.
refusal-opponent-erased = Tu rival borró sus datos. Lanza otro desafío con `/crazy8 challenge`.
refusal-already-in-match = Ya estás en un duelo. Vuelve a él con `/crazy8 challenge`.
refusal-already-accepted = Este desafío ya fue aceptado.
refusal-own-challenge = Este desafío es tuyo: tiene que aceptarlo otra persona.
refusal-not-invited = Solo puede responder la persona desafiada. Lanza tu propio desafío con `/crazy8 challenge`.
refusal-not-challenger = Solo quien lanzó el desafío puede cancelarlo.
refusal-lobby-gone = Esta mesa ya se cerró. Abre otra con `/crazy8 table`.
refusal-already-started = En esta mesa ya se está jugando. Entre rondas, pulsa Unirse para ocupar el asiento de una CPU, si hay alguna.
refusal-at-another-table = Estás en otra mesa. Vuelve a ella con `/crazy8 table`.
refusal-table-full = Esta mesa está llena. Abre otra con `/crazy8 table`.
refusal-too-few = Hacen falta dos para jugar. Espera a alguien o pulsa Añadir CPU.
refusal-too-many = La variante { rule-set } admite hasta { $most } asientos y esta mesa tiene { $count }. Libera un asiento o elige otras reglas.
refusal-no-own-rules = Aún no tienes reglas propias. Abre `/crazy8 table`, pulsa Opciones y luego Crear reglas.
refusal-removed = Te sacaron de esta mesa. Abre la tuya con `/crazy8 table`.
refusal-removed-self = Para irte tú, pulsa Salir.
refusal-join-between-rounds = Aún no tienes asiento. Cuando acabe esta ronda, **Unirse** te da el de una CPU.
refusal-not-joined = No estás en esta mesa. Primero pulsa Unirse.
refusal-not-host = Solo quien organiza puede cambiar las reglas y las CPU.
refusal-not-in-charge = Eso solo puede hacerlo quien organiza o alguien con permiso para gestionar el servidor.
refusal-nobody-here = Nadie más puede ver este chat. Desafía a alguien en un servidor, o añade la aplicación a tu cuenta y úsala en tus mensajes directos con esa persona.
refusal-cannot-post = Discord solo te lo mostraría a ti, porque este canal no deja publicar a tus aplicaciones (Usar aplicaciones externas). Pide a quien administra el servidor que añada el bot, o usa un mensaje directo.
refusal-post-hidden = Nadie más puede ver esto: Discord lo dejó en privado. Puede ser por el modo lento, por AutoMod o porque falta el permiso Usar aplicaciones externas. Vuelve a intentarlo en un momento o en otro canal.
refusal-no-day-clock = Para jugar a un día por turno, el bot debe poder escribir aquí por su cuenta, porque tendrá que avisarte mañana. Aquí, elige Sin reloj, 1 o 5 minutos.
refusal-no-server = Eso solo funciona en un servidor.
refusal-not-manager = Eso es para quien tiene permiso para gestionar el servidor.
refusal-bot-absent = Para eso, el bot debe estar en este servidor. Añádelo con Añadir aplicación, en su perfil.
refusal-permission-missing = El bot necesita el permiso **{ permission }** en este canal.
permission =
    { $permission ->
        [view_channel] Ver canal
        [send_messages] Enviar mensajes
        [send_messages_in_threads] Enviar mensajes en hilos
        [connect] Conectar
       *[manage_threads] Gestionar hilos
    }
refusal-unknown-zone = El bot no conoce esa zona horaria. Indica una gran ciudad cercana en inglés, como Mexico City, o un nombre como Europe/Madrid.
refusal-one-at-a-time = El bot sigue con lo último que le pediste. ¡Una cosa a la vez!
refusal-resting = Son muchos cálculos seguidos. Vuelve a intentarlo { $until }.
refusal-busy = El bot está ocupado con otros análisis. Vuelve a intentarlo en medio minuto.
refusal-worker-died = El análisis se interrumpió antes de dar una respuesta. Vuelve a intentarlo.
refusal-puzzle-not-solved = Solo puedes compartir un acertijo que hayas resuelto hace poco. Abre el de hoy con `/crazy8 puzzle`.
refusal-nothing-stored = No hay nada guardado sobre ti.
refusal-not-confirmed = No se borró nada, porque no escribiste la palabra “{ erase-word }”.
refusal-unknown-control = El bot no reconoce ese botón o menú. Vuelve a usar el comando para tener uno nuevo.
refusal-too-slow = El bot tardó demasiado en abrir el formulario. Vuelve a intentarlo.
refusal-restarting = El bot se está reiniciando. Vuelve a intentarlo en un momento.
refusal-newer-format = Esto se guardó con una versión más reciente del bot. Está a salvo, y se podrá abrir cuando quien administra el bot lo actualice.
refusal-unreadable = No se puede leer un registro guardado que hace falta para esto. Se dejó como estaba y se avisó a quien administra el bot.
refusal-unconfirmed = El bot no pudo confirmar que esto se guardó. Vuelve a intentarlo: nada contará dos veces.
refusal-not-saved = No se guardó, porque el bot no puede acceder a sus datos ahora mismo. No cambió nada. Vuelve a intentarlo en un momento.
refusal-reply-lost = Discord no aceptó la respuesta del bot. Vuelve a intentarlo: nada contará dos veces.
refusal-surprise = Lo sentimos, algo falló de nuestro lado. El error quedó registrado. Vuelve a intentarlo.

## Advice, on the help page. A lesson repeats the line that applies.

advice-play = Juega si puedes, y deja los ochos para el final. Con un ocho, suele convenir pedir un palo que tengas.
advice-draw =
    Si solo te sirve un ocho, roba para guardarlo, hasta que a tu rival le queden { $theirs } cartas o a ti { $mine ->
        [one] una sola
       *[other] solo { $mine }
    } además del ocho.
advice-missing-suit = Juega un palo que tu rival no parezca tener: uno que le haya hecho robar o gastar un ocho.
advice-pairs = Guarda las parejas, como dos cincos, para cambiar de palo.
advice-long-suit = Juega el palo del que más tengas y, si hay empate, el que más haya salido.

## Other rules that a lesson teaches

rule-play = Juega siempre que puedas. Si tienes jugada, roba solo para guardar un ocho.
rule-eights-last = Deja los ochos para el final: un ocho siempre sirve.
rule-use-eight =
    Deja de guardar el ocho cuando a tu rival le queden { $theirs } cartas o a ti { $mine ->
        [one] una sola
       *[other] solo { $mine }
    } además del ocho.
rule-last-card = Cuando a tu rival le quede una carta, gasta un ocho antes de tiempo si así puedes evitar que gane.
rule-name-suit = Con un ocho, suele convenir pedir un palo que tengas.
rule-name-missing-suit = Puede valer la pena pedir un palo que tu rival no tiene, aunque tú tampoco lo tengas.
rule-latest-suit = Si dos palos distintos hicieron robar a tu rival, juega el más reciente.
rule-missing-rank = Si tu rival roba, es probable que no tenga ni el palo ni el valor de la carta de arriba.
rule-their-suit = Evita el palo que pidió tu rival.
rule-count = Juega los palos y los valores de los que ya hayas visto muchas cartas.
rule-block = Una partida bloqueada la gana quien tiene menos cartas. Cuéntalas antes de repetir una jugada.
rule-none = De esta jugada no se saca ninguna regla.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = No te sirve ninguna carta.
reason-only-fit = Es la única carta que te sirve.
reason-close = Hay poca diferencia entre tus mejores jugadas.
reason-unexplained = Aquí es la jugada que gana más veces, aunque ninguna regla sencilla lo explica.
reason-goes-out = Es tu última carta, así que ganas.
reason-only-eights = Te deja solo con ochos, que siempre sirven.
reason-wins-block = La partida se bloqueará y la ganarás tú.
reason-avoids-block = Evita un bloqueo en el que perderías.
reason-sheds = Te quitas una carta de encima.
reason-saves-eight = Así guardas el ocho para cuando no te sirva nada más.
reason-draw-for-eight = Tu rival aún tiene { $count } cartas, así que tienes margen para guardar el ocho.
reason-too-late =
    { $count ->
        [one] A tu rival le queda una carta, así que ya es tarde para guardar un ocho.
       *[other] A tu rival le quedan { $count } cartas, así que ya es tarde para guardar un ocho.
    }
reason-last-card = A tu rival le queda una carta. Tras tu ocho, solo podría ganar con { $suit } o con otro ocho.
reason-nearly-out = Ya casi no te quedan cartas, así que no hace falta guardar un ocho.
reason-drew-on-suit = Tu rival robó cuando tocaba jugar { $suit }, así que quizá no tenga.
reason-eight-on-suit = Tu rival gastó un ocho cuando tocaba jugar { $suit }, así que quizá no tenga.
reason-drew-on-rank = Tu rival robó con { $card } arriba, así que quizá no tenga cartas de ese valor.
reason-their-suit = Tu rival pidió { $suit }, así que es probable que tenga más. Con esto cambias de palo.
reason-holds-suit = En tu próximo turno puedes seguir con { $suit }, y no tienes { $other }.
reason-pair = Conservas { $cards } para poder cambiar de palo más adelante.
reason-long-suit = Sin contar los ochos, tienes más { $suit } que { $other }, así que es más difícil que te quedes sin jugada.
reason-played-suit = Han salido más { $suit } que { $other }, así que es más difícil responder a { $suit }.
reason-hard-to-follow = Quedan por ver menos cartas que sirvan sobre esta, así que es más difícil responder.
reason-seen-rank = Ya has visto más cartas de ese valor, así que es menos probable que tu rival tenga otra.

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Carta actual: { $card }
position-eight = Carta actual: { $card }, pide { $named }
position-hand = Jugador { $player }: { $cards }
position-unused = Palabras ignoradas: { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] victoria
        [draw] empate
        [loss] derrota
        [at-least-draw] sin resolver (empate como mínimo)
        [at-best-draw] sin resolver (empate como máximo)
       *[undecided] sin resolver
    }
solver-passes = El jugador { $player } pasa.
solver-plays = El jugador { $player } juega { $card }.
solver-plays-eight = El jugador { $player } juega { $card } y pide { $named }.
solver-ending =
    { $outcome ->
        [win] El jugador 1 se queda sin cartas y gana.
        [loss] El jugador 2 se queda sin cartas y gana.
        [draw] Nadie puede jugar: empate.
       *[undecided] El tiempo se acabó antes de demostrar el resto.
    }

## Why an endgame is won or lost

solve-idea = La idea, si eres el jugador 1:
why-lacks-suit = Tu rival no tiene { $suit }, así que con { $card } puedes hacer que pase.
why-eight-last = Puedes guardar un ocho para el final, porque siempre sirve.
why-changes-suit = Con { $card } puedes cambiar a { $suit }, y sin ese cambio no fuerzas la victoria.
why-shuts-in = Puedes ganar sin dejar que tu rival juegue { $card }.
why-race =
    { $you ->
        [yes] Ganas
       *[no] Tu rival gana
    } la carrera por al menos { $lead ->
        [one] { $lead } turno
       *[other] { $lead } turnos
    }: pase lo que pase, { $you ->
        [yes] puedes
       *[no] puede
    } terminar en { $turns } como mucho.
why-reply =
    Tras { $card }{ $move ->
        [name] {" "}pidiendo { $suit }
       *[play] {""}
    }, tu rival { $reply_move ->
        [pass] pasa
        [name] juega { $reply_card } y pide { $reply_suit }
       *[play] juega { $reply_card }
    }.
why-passes =
    No tienes ni { $suit } ni { a-rank }, así que pasas mientras juega { $cards }{ $reply_move ->
        [name] {" "}y pide { $reply_suit }
       *[play] {""}
    }.
why-eight-forced = Solo te sirve un ocho, así que debes gastarlo.
why-over =
    { $outcome ->
        [loss] Así se queda sin cartas.
       *[draw] Nadie puede jugar: empate.
    }
why-cut-off = No tienes cómo llegar a { $suit }, así que te quedas con { $cards }.
why-stranded =
    Hagas lo que hagas, tu rival puede dejarte con { $count ->
        [1] { $cards }
       *[other] al menos una de estas: { $cards }
    }.
why-line =
    Con juego perfecto sigue { $cards }, y { $outcome ->
        [loss] gana tu rival
       *[draw] hay empate
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = Una posición es la carta actual y dos manos, así: 5C / 2S 5S TS / 3C JD
position-too-long = Es demasiado largo: una posición tiene como máximo { $characters } caracteres y { $words } cartas, palabras y símbolos.
position-no-cards = No hay ninguna carta que leer.
position-no-top = Falta la carta actual, o no lleva una / detrás.
position-no-hand = Una de las dos manos falta o está vacía.
position-hands-run-together = Hay que separar las manos con una /.
position-repeated-card = “{ $card }” aparece dos veces.
position-stray-card = “{ $card }” es una carta de más: una posición tiene una carta actual y luego dos manos.
position-top-not-first = Escribe primero la carta actual, o ponle “Mesa:” delante. Parece ser { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = mesa, descarte
notation-player = mano del jugador { $player }, { $player ->
        [1] jugador uno, primer jugador
       *[2] jugador dos, segundo jugador
    }
# Before the suit that an eight named.
notation-naming = palo, pidió, pidiendo
# Between two cards of a hand, and between the hands.
notation-and = y
notation-versus = contra
# Before a hand, these are roles and not names.
notation-me = yo, mi, mis, mías, nosotros
notation-you = tú, tus, vos, usted
notation-opponent = rival, oponente, contrario, adversario, otro, él, ella, su, sus, máquina
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = turno, toca, mueve, muevo, primero, primera, segundo, empieza, empiezo, comienza, sale
