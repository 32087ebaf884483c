### Brazilian Portuguese. It is model-translated, and no native speaker has checked it.
###
### Crazy Eights: Oito Maluco
### clubs, diamonds, hearts, spades: paus, ouros, copas, espadas
### jack, queen, king, ace: valete, dama, rei, ás
### suit, rank: naipe, valor
### wild card: curinga
### draw, draw pile: comprar, monte
### deal: dar as cartas
### top card: carta da mesa (carta atual in a position)
### fit: servir
### name a suit: pedir um naipe
### go out: bater
### turn, move, round: vez, jogada, rodada
### game, match, table: partida, duelo, mesa
### blocked game: partida trancada
### runs: cartas iguais
### Easy, Classic, Expert: Fácil, Clássico, Mestre
### hint, advice, review: dica, macetes, análise
### target score: meta
### press a button, tap a card: apertar, tocar em
### endgame, puzzle: final, enigma
### leaderboard, rating, streak: ranking, rating, sequência
### words mode: modo texto
###
### The reader is "você". To leave gender open, the host is "quem organiza" and the opponent is
### "o outro lado". Only "Jogador 1" and "Jogador 2", the sides of a position, are masculine.
### Names and cards take no article, and a level takes "o". Buttons are infinitives or nouns.
### The singular is [1] and not [one], which would give "0 ponto" where players say "0 pontos".
### The suit letters are explained wherever they are asked for, since C looks like "copas".

## Cards

suit =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
card =
    { $rank ->
        [11] valete
        [12] dama
        [13] rei
        [14] ás
       *[other] { $rank }
    } de { suit }
a-rank =
    { $rank ->
        [11] um valete
        [12] uma dama
        [13] um rei
        [14] um ás
       *[other] um { $rank }
    }
comma = {", "}
list-and = { $most } e { $last }
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (carta nova)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Jogue Oito Maluco
command-start = Jogue contra o computador ou volte à sua partida
start-option-level = O nível do computador (Clássico, se você não escolher)
start-option-public = Deixar o canal assistir à sua partida
start-option-rules = Outra versão do jogo, fora do ranking
command-challenge = Desafie alguém ou volte ao seu duelo
challenge-option-player = Quem desafiar (qualquer pessoa, se você não escolher)
challenge-option-clock = Tempo para cada jogada (5 minutos, se você não escolher)
command-table = Abra uma mesa para duas a oito pessoas ou volte à sua
table-option-rules = Qual versão do jogo usar
table-option-length = Uma rodada só ou várias, até alguém chegar à meta de pontos
table-option-clock = Tempo para cada jogada
command-puzzle = Ache a vitória: o enigma do dia, e depois quantos quiser, com rating
command-review = Veja onde você ganhou ou perdeu a última partida
command-leaderboard = Quem joga melhor neste servidor
leaderboard-option-level = Contra quem
leaderboard-option-period = Geral, deste mês ou do mês passado
leaderboard-option-public = Mostrar para o canal
command-stats = Vitórias, sequências e confrontos diretos
stats-option-player = De quem (as suas, se você não escolher)
command-help = As regras, alguns macetes e o modo texto
command-server = Para quem gerencia: mensagem diária, torneio semanal e ajustes do servidor
server-option-time-zone = Uma cidade grande, como São Paulo ou Manaus
command-mydata = Baixe ou apague seus dados
command-solve = O jogador 1 vence este final?
solve-option-position = Carta atual / mão 1 / mão 2, como 5C / 2S 5S TS / 3C JD (C paus, D ouros, H copas, S espadas)
solve-option-public = Mostrar a resposta para o canal
command-solve-position = Resolver posição

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Aceitar
add-computer = Pôr computador
analyse = Analisar
another-puzzle = Próximo enigma
back = Voltar
cancel = Cancelar
challenge = Desafiar
claim-win = Vencer por W.O.
close-it = Fechar
close-table = Fechar mesa
decline = Recusar
done = Pronto
download = Baixar
draw-or-pass =
    { $move ->
        [pass] Passar
        [keep] Guardar
        [stop] Pronto
       *[draw]
            { $debt ->
                [0] Comprar
               *[other] Compre { $debt }
            }
    }
earlier-game = Partida anterior
edit = Editar
erase = Apagar
give-up = Desistir
help = Ajuda
hint = Dica
join = Entrar
keep-playing = Continuar
last-card = Última!
leaderboard = Ranking
leave = Sair
make-your-own = Criar regras
manage = Admin
my-hand = Minha mão
next = Próxima
next-level = Encarar o { category }
next-mistake = Próximo erro
next-round = Nova rodada
open-table = Ver a mesa
options = Opções
play-again = De novo
play-here = Jogar aqui
play-it-out = Jogar este final
play-now = Jogar agora
post-here = Trazer a mesa para cá
previous = Anterior
puzzle = Enigma
refresh = Atualizar
rematch = Revanche
remove = Remover
remove-and-keep-off = Remover e barrar
remove-computer = Tirar um
reset = Zerar
reset-leaderboard = Zerar ranking
resign = Desistir
restart = Reiniciar
resume = Continuar
review = Análise
rules = Regras
share = Postar
show-hint = Ver dica
solve = Resolver
start = Começar
start-anew = Desistir e trocar
swap-hands = Trocar mãos
switch-words-mode =
    { $mode ->
        [words] Desligar modo texto
       *[symbols] Ligar modo texto
    }
table = Mesa
todays-puzzle = Enigma do dia
try-again = Tentar de novo
try-it = Tentar este enigma
undo = Desfazer

## Who is playing

you = Você
computer =
    { $computers ->
        [1] Computador
       *[other] Computador { $number }
    }
former-player = Ex-participante
category =
    { $category ->
        [easy] Fácil
        [classic] Clássico
        [expert] Mestre
        [friend] Duelos
        [table] Mesas
        [puzzle] Enigmas
       *[other] { $category }
    }
versus = { $one } vs. { $other }
practice =
    { $move ->
        [unknown] Treino desde a jogada { $number }
       *[other] Treino desde a jogada { $number }, em que você escolheu { a-move }
    }{ dot }fora do ranking
not-ranked-against = { category }{ dot }fora do ranking
round = rodada { $round }{ dot }meta: { $target }
countdown-number = no **{ $number }**
cards-held =
    { $count ->
        [1] **última carta!**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] ausente
        [removed] removeram { $name }
       *[left] saiu
    }
hosted-by = Quem organiza: { $name }
direction =
    { $down ->
        [yes] A vez passa de cima para baixo.
       *[no] A vez passa de baixo para cima.
    }
points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }

## The board

goal = Esvazie a mão e vença. O oito sempre serve.
to-follow =
    { $you ->
        [yes] Jogue
       *[no] Vale jogar
    } { $symbol }{ $suit }{ $by_rank ->
        [yes] {" "}ou { a-rank }
       *[no] {""}
    }
answer-the-debt =
    { $you ->
        [yes] Jogue { a-rank } ou compre { $count }
       *[no] Ou joga { a-rank }, ou compra { $count }
    }
pay-the-debt =
    { $you ->
        [yes] Compre { $count }
       *[no] Só resta comprar { $count }
    }
add-to-the-run = Jogue mais { a-rank } ou aperte Pronto
whose-turn =
    { $you ->
        [yes] Sua vez
       *[no] Vez de { $name }
    }
top-card = Na mesa: { $card }
top-card-alt =
    { $named ->
        [yes] Carta da mesa: { $card }, pedindo { $suit }
       *[no] Carta da mesa: { $card }
    }
draw-pile = Monte: { $count }
your-hand =
    { $mode ->
        [words] Sua mão: { cards }
       *[symbols] Sua mão ({ $count })
    }
also-in-hand = Também na sua mão
suit-held = { $suit }: { $ranks }
play-a-card = Jogue uma carta
prompt-nothing-fits =
    { $move ->
        [pass] nada serve: passe
       *[draw] nada serve: compre
    }
no-wild =
    { $debt ->
        [yes] Nem o curinga livra você de comprar.
       *[no] Não vale jogar { a-rank } sobre { a-rank }.
    }
prompt-go-again = serviu, pode jogar
prompt-play-or-keep = serviu: jogue ou guarde
prompt-tap = toque numa carta azul
wins-so-far = Vitórias: { $wins }
hinted = Com dica: vitória fora do ranking
time-runs-out = O tempo acaba { $when }.
no-clock-lapses = Sem relógio. Se ninguém jogar, expira { $when }.
drawn-for-you = Nada servia, então você comprou { $cards }.
time-is-up =
    { $you ->
        [yes] O tempo acabou: você pode vencer por W.O.
       *[no] O tempo acabou: { $name } pode vencer por W.O.
    }
last-one-left =
    { $you ->
        [yes] Só sobrou você. Vença por W.O. ou continue jogando.
       *[no] Só sobrou { $name }, que pode vencer por W.O.
    }
you-are-away = **O Clássico está jogando por você.** Aperte Atualizar para voltar.
you-missed-a-turn = Seu tempo acabou, e o Clássico jogou por você.
block-by-length-soon =
    { $moves ->
        [1] Em { $moves } jogada a partida tranca, e vence quem tiver menos cartas.
       *[other] Em { $moves } jogadas a partida tranca, e vence quem tiver menos cartas.
    }
block-by-repetition-soon = Uma posição já saiu duas vezes. Na terceira, a partida tranca: vence quem tiver menos cartas.
brought-back =
    { $kind ->
        [match] Aqui está seu duelo em andamento.
        [table] Aqui está sua mesa em andamento.
       *[other] Aqui está sua partida em andamento.
    }
brought-back-slow =
    { $kind ->
        [match] Aqui está seu duelo lento. Para jogar outro enquanto isso, escolha um `clock`.
       *[table] Aqui está sua mesa lenta. Para abrir outra enquanto isso, escolha um `clock`.
    }
options-ignored =
    { $kind ->
        [match] Você já está neste duelo, então suas opções não foram usadas.
       *[table] Você já está nesta mesa. Suas opções não foram usadas: só quem organiza define as regras, antes de começar.
    }
last-game-unreadable = Não deu para ler sua última partida, então ela não conta. Aqui está uma nova.
dealt-afresh = As cartas que você não via foram dadas de novo.
no-longer-seated = Você não está mais nesta partida.
post-moved = Esta mesa foi para uma mensagem mais nova, em <#{ $channel }>.
board-replaced = Seu jogo foi para uma mensagem mais nova.
one-moment = Um momento…
ping =
    { $call ->
        [accepted] { $mention }, { $name } aceitou seu desafio.
        [start] { $mention }, sua mesa está esperando você começar a partida.
       *[turn] { $mention }, é a sua vez.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = O descarte foi embaralhado e virou o monte.
turn =
    { $you ->
        [yes] Você
       *[no] { $name }
    } { $move ->
        [draw] { turn-drew }
       *[other]
            { $count ->
                [0] { turn-played }
               *[other]
                    { $move ->
                        [name] { turn-drew }, { turn-played }
                       *[other] { turn-drew } e { turn-played }
                    }
            }
    }{ $effect ->
        [reverse] , invertendo o sentido
        [skip] , pulando { $skipped }
        [skip-you] , pulando você
        [again] {" "}(joga de novo)
       *[none] {""}
    }.
turn-called =
    { $you ->
        [yes] Você avisou: “Última!”
       *[no] { $name } avisou: “Última!”
    }
turn-penalty =
    { $you ->
        [yes] **Você não avisou “Última!” e comprou { cards }.**
       *[no] **{ $name } não avisou “Última!” e comprou { cards }.**
    }
turn-counted-down =
    { $you ->
        [yes] **Você bateu e agora está no { $number }.**
       *[no] **{ $name } bateu e agora está no { $number }.**
    }
turn-drew =
    { $seen ->
        [yes] comprou { $drawn }
       *[no]
            { $count ->
                [1] comprou uma carta
               *[other] comprou { $count } cartas
            }
    }
turn-played =
    { $move ->
        [pass] passou
        [name] jogou { $card } e pediu { $suit }
       *[play] jogou { $card }
    }

## Questions

playing-wild = **Jogando { $card }.**
others-hold =
    { $seats ->
        [2] O outro lado tem { cards }.
       *[other] A menor mão adversária tem { cards }.
    }
you-keep = Você fica com { $cards }
name-a-suit = Peça um naipe
suit-option =
    { $suit ->
        [clubs] Paus
        [diamonds] Ouros
        [hearts] Copas
       *[spades] Espadas
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **Desistir?** Conta como derrota.
       *[no] **Desistir?** Esta partida fica fora do ranking.
    }
really-leave =
    { $last ->
        [yes] **Sair?** Só sobrou você, então a vitória é sua.
       *[no] **Sair?** O Clássico assume seu lugar de vez, e você fica na última posição.
    }
really-hint = **Quer uma dica?** Se você vencer, a partida conta nas suas Vitórias, mas não no ranking nem na sua sequência. Uma derrota conta como sempre.
really-change-level = **Você tem uma partida em andamento contra o { $level }.** Para enfrentar o { $wanted }, é preciso desistir dela, o que conta como derrota.

## The end of a round or a game

winner =
    { $you ->
        [yes] Você venceu!
       *[no] { $name } venceu
    }
no-result =
    { $kind ->
        [table] A mesa foi fechada
       *[other] Sem resultado
    }
gave-up =
    { $you ->
        [yes] Você
       *[no] { $name }
    } { $how ->
        [resigned] desistiu
       *[timeout] estourou o tempo
    }.
ended-early =
    { $how ->
        [abandoned] Ninguém mais estava jogando.
       *[closed] A partida foi encerrada antes do fim.
    } { $counted ->
        [yes] Só conta para quem saiu.
       *[no] Não conta para ninguém.
    }
blocked =
    { $cause ->
        [length] Partida trancada: chegou a { $moves } jogadas.
       *[repetition] Partida trancada: a mesma posição saiu três vezes.
    } { $order ->
        [countdown] Vence quem está no menor número; no empate, quem tem menos cartas.
        [tie] Vence quem tem menos cartas; no empate, quem tem menos pontos e, por fim, quem começou depois.
       *[cards] Vence quem tem menos cartas.
    }
walkover = O resto da mesa saiu ou estava ausente.
no-win-while-away = Quem está ausente não vence.
still-held =
    { $you ->
        [yes] Você ficou com { $cards }
       *[no] { $name } ficou com { $cards }
    }
first-win = **Sua primeira vitória contra o { category }!**
wins-in-a-row = { $streak } vitórias seguidas
streak-ended = Acabou sua sequência de { $streak } vitórias
won-of = Venceu { $wins } de { $games }
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] { $place }º lugar:
       *[symbols] `{ NUMBER($place, useGrouping: 0) }º`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Valeu rating no ranking de { category }.
               *[no] Valeu rating no seu histórico geral.
            }
        [too-short] Alguém saiu cedo, então ninguém ganha rating em cima dessa pessoa.
        [partly-rated] Valeu rating em parte: algumas destas pessoas já jogaram hoje suas { $limit } partidas com rating entre si.
        [no-clock] Não valeu rating: foi sem relógio.
        [daily-limit] Não valeu rating: o limite entre as mesmas pessoas é de { $limit } partidas por dia.
       *[none] Não valeu rating: é preciso que duas pessoas joguem até o fim.
    }
round-won =
    { $you ->
        [yes] Você venceu a rodada { $round }: +{ $points }
       *[no] { $name } venceu a rodada { $round }: +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Próxima rodada { $when }. Falta confirmar: { $names }.
       *[no] Próxima rodada { $when }, ou quando todo mundo confirmar.
    }
next-deal-when-ready = Esperando { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** venceu no Oito Maluco, com dicas, e deixou o { category } com { cards } na mão.
       *[no] **{ $name }** venceu no Oito Maluco e deixou o { category } com { cards } na mão.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] Sem relógio
        [30] 30 segundos
        [60] 1 minuto
        [86400] 1 dia
       *[300] 5 minutos
    }
pace =
    { $clock ->
        [0] Sem relógio
       *[other] { clock } por jogada
    }
length =
    { $length ->
        [per-seat] Meta: 50 por participante
        [to-100] Meta: 100 pontos
        [to-250] Meta: 250 pontos
       *[one-round] Uma rodada
    }
plays-to =
    { $target ->
        [0] Uma rodada
        [50] Meta: 50 por participante
       *[other] Meta: { $target } pontos
    }
challenge-post =
    {"**"}{ $name }** desafia { $invited ->
        [anybody] quem topar
       *[somebody] { $invited }
    } para { $rematch ->
        [yes] uma revanche
       *[no] um duelo de Oito Maluco
    }!
challenge-terms = { pace }. O desafio expira { $when }.
challenge-closed =
    { $reason ->
        [lapsed] O desafio de **{ $name }** expirou.
        [declined] O desafio de **{ $name }** foi recusado.
        [cancelled] O desafio de **{ $name }** foi cancelado.
        [replaced] O desafio de **{ $name }** foi substituído por outro.
       *[erased] Este desafio foi retirado.
    }
lobby =
    ## Mesa de Oito Maluco
    { $taken } de { $most } lugares: { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (organiza)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [1] Uma pessoa foi removida desta mesa.
       *[other] { $count } pessoas foram removidas desta mesa.
    }
lobby-waits-for-host = Já chamamos quem organiza. Se não houver resposta, qualquer pessoa da mesa pode começar { $when }.
lobby-terms = Quem organiza aperta Começar. Se ficar parada, a mesa expira { $when }.
lobby-closed =
    { $reason ->
        [lapsed] Esta mesa expirou.
       *[other] Esta mesa foi fechada.
    } Abra outra com `/crazy8 table`.
manage-table =
    ## Gerenciar a mesa
    { $others ->
        [0] Não há ninguém para remover.
       *[other]
            { $lobby ->
                [yes] Quem você remover não poderá entrar de novo.
               *[no] Um computador assume o lugar da pessoa removida, e a partida não conta para ela.
            }
    }
remove-a-player = Remover alguém
remove-another = Remover outra pessoa
really-unseat = **Remover { $name }?** Essa pessoa não poderá voltar a esta mesa, nem nas revanches.
really-close =
    { $playing ->
        [yes] **Fechar a mesa?** Ela acaba para todo mundo. Você fica em último.
       *[no] **Fechar a mesa?** Ela acaba para todo mundo.
    }
player-removed = Essa pessoa não está mais na mesa.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Simples
        [action] Cartas especiais
        [mau-mau] Mau-Mau
        [pesten] Pesten
        [countdown] Contagem regressiva
        [own] Regras da casa
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Siga o naipe ou o valor. O oito é curinga.
        [action] O 2 faz comprar duas, a dama pula a vez, o ás inverte o sentido.
        [mau-mau] 32 cartas, até 5 pessoas. O valete é curinga, o 7 faz comprar, o 8 pula a vez.
        [pesten] Até 6 pessoas. Valete é curinga, 2 faz comprar, 8 pula, 7 joga de novo, ás inverte.
        [countdown] Jogo longo, até 5 pessoas: bata oito vezes, e a cada batida seu curinga desce um número.
        [own] As últimas que você criou, ou novas.
       *[other] Veja em Regras.
    }
drawing =
    { $drawing ->
        [one_a_turn] Só uma compra na sua vez
        [until_fit] Comprar até servir
       *[at_will] Comprar à vontade
    }
switch =
    { $switch ->
        [runs] Cartas iguais
       *[last_card] Última carta
    }
switch-button =
    { switch }: { $on ->
        [yes] sim
       *[no] não
    }
legend =
    { $mode ->
        [words] { a-rank }:{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] faz comprar 2
        [skip] pula
        [reverse] inverte
        [go_again] joga de novo
       *[wild] curinga
    }
rules-deal =
    { $rank ->
        [2] Cada pessoa recebe { cards }.
       *[other] Cada pessoa recebe { cards }, de um baralho de { $deck }, sem nada menor que { a-rank }.
    } Tente esvaziar a mão.
rules-deal-for-two = Entre duas pessoas, cada uma recebe { cards }.
rules-turn = Siga o naipe ou o valor, ou compre.
rules-drawing =
    { $drawing ->
        [one_a_turn] Você compra só uma carta na sua vez. Se ela servir, jogue ou guarde.
        [until_fit] O botão Comprar pega cartas até uma servir.
       *[at_will] Se a carta comprada servir, a vez continua sua.
    }
rules-wild =
    { $on_wild ->
        [yes] Jogue **{ a-rank }** sobre qualquer carta e peça um naipe.
       *[no] Jogue **{ a-rank }** sobre qualquer carta, menos { a-rank }, e peça um naipe.
    }
rules-countdown = Todo mundo começa no **{ $rank }**. As cartas do seu número são curingas: servem sobre qualquer carta e pedem um naipe. Cada vez que você bate, seu número desce um, e o novo número diz quantas cartas você recebe. No 1, o ás é curinga, e quem bate vence a partida.
rules-action =
    { $action ->
        [take_two] Depois de **{ a-rank }**, a próxima pessoa compra duas ou rebate com outra carta do mesmo valor.
        [skip] Jogue **{ a-rank }** para pular a próxima pessoa.
        [reverse] Jogue **{ a-rank }** para inverter o sentido. No mano a mano, pula a vez.
       *[go_again] Com **{ a-rank }**, você joga de novo.
    }
rules-switch =
    { $switch ->
        [runs] Depois de uma carta, jogue outras do mesmo valor ou aperte **Pronto**. Curinga, só um por vez.
       *[last_card] Aperte **Última!** antes de jogar a penúltima. Quem esquece compra duas.
    }
rules-actions-in-a-run = Com cartas iguais, as compras se somam, e qualquer outro efeito vale uma vez só.
rules-going-out = A carta que esvazia sua mão não tem efeito nem pede naipe.
rules-points = Quem vence a rodada soma as cartas das outras mãos: curinga vale 50, dez e figuras valem 10, ás vale 1 e as outras valem o número. Ganha quem chegar primeiro a **{ $target }**.
rules-clock =
    { $clock ->
        [0] Não há relógio, então não vale rating. A partida expira após 30 dias parada. Quando nada serve, o bot compra por você.
        [86400] { clock } por jogada. Depois disso, o Clássico joga por você. Quando nada serve, o bot compra por você.
       *[other] { clock } por jogada. Depois disso, o Clássico joga por você.
    }
rules-are-fixed = A partida já começou, então as regras não mudam mais.
own-deck = Baralho de { $count }
own-hand =
    { $count ->
        [0] Cartas: conforme lugares
       *[other] { cards } na mão
    }
rank-name =
    { $rank ->
        [0] nenhuma
        [11] valete
        [12] dama
        [13] rei
        [14] ás
       *[other] { $rank }
    }
own-role =
    { $role ->
        [take_two] Comprar duas
        [skip] Pular
        [reverse] Inverter
        [go_again] Jogar de novo
       *[wild] Curinga
    }: { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Curinga sobre curinga: sim
       *[no] Curinga sobre curinga: não
    }
own-clash = Um valor tem dois significados. { $first }. { $second }.
own-not-in-the-deck = { $first }. O baralho de 32 não tem essa carta.
own-too-few-seats = Estas regras comportam { $most } lugares, e a mesa tem { $count }.
own-not-yet = Ainda não está valendo.

## Hints and reviews

a-move =
    { $move ->
        [draw] comprar
        [pass] passar
        [name] jogar { $card } e pedir { $suit }
       *[play] jogar { $card }
    }
hint-move = **Dica: { a-move }**
hint-chance = Sua chance, seguindo as dicas: { chance }
moves =
    { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
decisions =
    { $decisions ->
        [1] { $decisions } decisão
       *[other] { $decisions } decisões
    }
review-intro =
    { $result ->
        [won] Vitória contra { $name } em { moves }
        [lost] Derrota para { $name } em { moves }
       *[none] Partida de { moves } contra { $name }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Você desistiu contra { $name }
               *[timeout] Seu tempo acabou contra { $name }
            }
       *[no]
            { $how ->
                [resigned] { $name } desistiu
               *[timeout] O tempo de { $name } acabou
            }
    }
chance-at-the-end = Você ainda tinha { chance } de chance quando a partida acabou.
no-decisions = Você não teve nenhuma decisão de verdade para tomar.
mistakes =
    { $count ->
        [1] **{ $count } erro** em { decisions }.
       *[other] **{ $count } erros** em { decisions }.
    }{ $shown ->
        [0] {""}
       *[other] {" "}Estes são os { $shown } mais graves.
    }
clean-game = **Partida impecável:** nenhum erro em { decisions }.
clean-until-then = Até ali, nenhum erro em { decisions }.
luck =
    { $good ->
        [yes] As cartas e as jogadas adversárias ajudaram você.
       *[no] As cartas e as jogadas adversárias não ajudaram você.
    }
mistake =
    Erro { $number } de { $count }{ dot }Jogada { $move }: { $mode ->
        [words] de { NUMBER($before, style: "percent") } para
       *[symbols] { NUMBER($before, style: "percent") } →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] Na mesa: { $card }, pedindo { $suit }.
       *[no] Na mesa: { $card }.
    } O outro lado tinha { $theirs ->
        [1] { $theirs } carta
       *[other] { $theirs } cartas
    }. { $whole ->
        [yes] Você tinha { $cards }
       *[no] Você tinha { cards }, entre elas { $cards }
    }
you-chose = Você escolheu: { a-move }
better = **Melhor: { a-move }**
chart-title = Sua chance, seguindo as dicas
chart-start = Início
chart-end =
    { $won ->
        [yes] Vitória na jogada { $moves }
       *[no] Derrota na jogada { $moves }
    }
chart-alt = Ao longo de { moves }, sua chance de vencer seguindo as dicas começa em { NUMBER($first, style: "percent") }, varia de { NUMBER($least, style: "percent") } a { NUMBER($most, style: "percent") } e termina em { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Resolver um final
solve-field =
    { $field ->
        [current] Carta atual
        [first] Mão do jogador 1 (joga primeiro)
       *[second] Mão do jogador 2
    }
solve-field-example =
    { $field ->
        [current] 5C, ou 8S>H para um oito pedindo copas
        [first] 2S 5S 10S (S espadas, H copas)
       *[second] 3C JD (C paus, D ouros)
    }
solve-example = Uma posição se escreve assim: `5C / 2S 5S TS / 3C JD` (C é paus, D é ouros, H é copas, S é espadas e T é 10). Para um oito que pediu copas, comece com `8S>H`.
split-question =
    {"**"}Onde termina a mão do jogador 1?** A resposta depende disso.
    Carta atual { $card }, depois { $cards }
    -# Da próxima vez, ponha uma / entre uma mão e outra.
split-prompt = Escolha onde dividir
split-option = Depois de { $card }: { $first } contra { $second }
solve-line = Carta atual / jogador 1 / jogador 2
solve-typed = Você escreveu:
solve-check = **Ainda sem veredito.** A posição é esta?
solve-first = O jogador 1 joga primeiro.
solve-truth =
    { $wins ->
        [yes] sim
       *[no] não
    }
solve-meaning =
    { $verdict ->
        [win] O jogador 1 vence contra qualquer defesa.
        [draw] Com jogo perfeito, os dois lados ficam sem jogada, então o jogador 1 não consegue forçar a vitória.
        [loss] O jogador 2 vence, faça o jogador 1 o que fizer.
       *[undecided] Os { $seconds } segundos de cálculo acabaram. Só aparece o que foi provado.
    }
solve-must-pass = **Primeira jogada:** nada serve, então o jogador 1 passa.
solve-best-move = **Melhor jogada inicial: { $move }**
solve-moves =
    { $verdict ->
        [win] Vitória
        [draw] Empate
        [loss] Derrota
        [at-least-draw] Indefinido (no mínimo empate)
        [at-best-draw] Indefinido (no máximo empate)
       *[undecided] Indefinido
    }: { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } pedindo { $a }
        [2] { $card } pedindo { $a } ou { $b }
        [3] { $card } pedindo { $a } ou { $b } ou { $c }
       *[4] { $card } pedindo qualquer naipe
    }
solve-best-play = **Com jogo perfeito**

## Playing an endgame out, and the daily puzzle

playout-title = **Jogue este final** contra a defesa perfeita
endgame-rules = As mãos ficam abertas, e não há monte. Quem pode jogar tem que jogar. Se ninguém puder, dá empate.
computers-hand = **Computador** tem { $cards }
prospects =
    {"**"}Sua mão**{ dot }{ $outcome ->
        [win] Dá para forçar a vitória.
        [draw] Dá para forçar no máximo um empate.
        [loss] Daqui, você perde para a defesa perfeita.
       *[undecided] Não deu tempo de calcular tudo, então a defesa talvez ainda não seja perfeita.
    }
thrown-away =
    { $outcome ->
        [draw] **Você deixou o empate escapar.**
       *[win] **Você deixou a vitória escapar.**
    }
playout-over =
    { $outcome ->
        [win] Você venceu!
        [draw] Empate: ninguém pode jogar
       *[loss] O computador venceu
    }
puzzle-title = **Enigma de { DATETIME($day, dateStyle: "long") }**
puzzle-goal = Ache a vitória. Acerte de primeira e sua sequência aumenta.
puzzle-after-a-slip = Ache a vitória. Depois de um deslize, o enigma ainda conta como resolvido, mas não para a sequência.
puzzle-solved-before = Enigma resolvido. Agora é só treino.
puzzle-too-late = O dia deste enigma já passou, então é só treino.
next-puzzle =
    { $ready ->
        [yes] Abra o de hoje com `/crazy8 puzzle`.
       *[no] Próximo enigma do dia: { $when }
    }
streak =
    { $streak ->
        [1] Sequência: { $streak } dia.
       *[other] Sequência: { $streak } dias.
    }
solved-first-try = Você resolveu de primeira! { streak }
solved-after-a-slip = Você resolveu, mas não de primeira.
solved-again = Você já tinha resolvido este. { streak }
solved-too-late = Esse era o enigma de outro dia.
shared-puzzle =
    {"**"}{ $name }** resolveu o enigma do Oito Maluco de { DATETIME($day, dateStyle: "long") }{ $first_try ->
        [yes]
            { $streak ->
                [0] {" "}na primeira tentativa
               *[other] {" "}na primeira tentativa. Sequência: { $streak }
            }
       *[no] {""}
    }.
rated-puzzle = **Enigma**{ dot }dificuldade { NUMBER($rating, useGrouping: 0) }
rated-goal = Ache a vitória. A primeira tentativa conta para seu rating de { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Enigma**{ dot }sem rating
puzzle-rating = Seu rating de enigmas: **{ rating-change }**
puzzle-left = Você não terminou o enigma anterior: rating { $change }.
puzzle-given-up = Você desistiu
shared-rated-puzzle =
    {"**"}{ $name }** resolveu um enigma do Oito Maluco de dificuldade { NUMBER($rating, useGrouping: 0) }{ $first_try ->
        [yes] {" "}na primeira tentativa
       *[no] {""}
    }.
study-title = **Análise**{ dot }você joga pelos dois lados
study-turn = **Vez do jogador { $player }.** Cada marca é o resultado dele com jogo perfeito.

## Leaderboards and statistics

period =
    { $period ->
        [month] Este mês
        [last] Mês passado
       *[all] Geral
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = página { $page } de { $pages }
opponent = Oponente
leaderboard-empty = Ainda não há ninguém neste ranking.
you-are-kept-off = A administração barrou você nos rankings deste servidor.
way-in =
    { $empty ->
        [yes] {""}
       *[no] Você ainda não está no ranking.{" "}
    }{ $category ->
        [friend] Para entrar, termine um duelo: `/crazy8 challenge`.
        [table] Para entrar, termine uma mesa com outra pessoa: `/crazy8 table`.
        [puzzle] Para entrar, resolva o enigma do dia e depois mais um: `/crazy8 puzzle`.
       *[level] Para entrar, termine uma partida contra o { category } sem dicas: `/crazy8 start`.
    }
provisional-mark = O ? indica rating provisório.
provisional = { provisional-mark } Vêm primeiro os ratings acima de 1500 com { $games } partidas contra { $people } pessoas diferentes.
ranked-name =
    { $you ->
        [yes] **{ $name }** (você)
       *[no] **{ $name }**
    }
unrated = ainda sem rating
rating =
    rating { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }{ $hinted ->
        [0] {""}
       *[other] {" "}({ $hinted } com dicas)
    }
record = { games }{ dot }venceu { share-of }{ dot }sequência { $streak }
record-with-best = { record } (recorde { $best })
manage-leaderboard =
    ## Gerenciar o ranking
    Remova alguém, barre a pessoa até você liberar a volta ou zere tudo. Cada ação vale para todos os rankings deste servidor. Ninguém perde o próprio total de Vitórias.
let-somebody-back = Liberar a volta de alguém
really-remove = **Remover { $name }?** Os resultados e títulos dessa pessoa aqui somem para sempre.
really-reset = **Zerar todos os rankings daqui?** Os títulos também somem. Não dá para desfazer.
removed = Você removeu { $name }.
removed-and-kept-off = Você removeu e barrou { $name }.
nobody-removed = Nada mudou: essa pessoa não está nos rankings deste servidor.
let-back = Volta liberada: a próxima partida dessa pessoa aqui já conta.
was-reset = O ranking foi zerado.
was-reset-already = Nada mudou: o ranking já tinha sido zerado depois daquela pergunta.
own-record-instead = Só há ranking em servidores, então aqui está o seu histórico.
stats-none = Nenhuma partida terminada ainda. Comece uma com `/crazy8 start`.
stats-everywhere = No total
stats-here = Neste servidor
stats-results = Resultados
stats-rivals = Confrontos diretos
stats-mistakes = Erros
stats-puzzle = Enigma do dia
stats-puzzles = Enigmas
puzzles-solved = Resolvidos: { $solved } de { $tried }
head-to-head = vs. { $name }: venceu { $wins }, perdeu { $losses }
puzzle-record =
    Sequência { $streak } (recorde { $best }){ dot }{ $solved ->
        [1] { $solved } resolvido
       *[other] { $solved } resolvidos
    }
no-trend-yet =
    { $games ->
        [1] { share-of } das decisões, em { $games } partida analisada.
       *[other] { share-of } das decisões, em { $games } partidas analisadas.
    }
    -# A tendência aparece a partir de { $needed } partidas.
trend =
    { $fewer ->
        [yes] **Estão diminuindo:**
       *[no] **Não estão diminuindo:**
    } { share-of } das decisões nas últimas { $games } partidas analisadas, contra { NUMBER($before, style: "percent") } antes.

## Tournaments

command-tournament = Um torneio para 2 a 200 pessoas: o bot cuida de tudo
tournament-option-minutes = Quanto tempo dura (30 minutos, se você não escolher)
tournament-option-starts-in = Em quantos minutos começa (se não escolher, é quando você apertar Começar)
join-tournament = Entrar
next-game = Próxima partida
pause = Pausar
end-tournament = Encerrar o torneio
end-it = Encerrar
start-now = Começar agora
make-it-weekly = Tornar semanal
change-time = Mudar o horário
tournament = Torneio
tournament-of = Torneio de { DATETIME($day, dateStyle: "long") }
minutes = { $minutes } minutos
players =
    { $count ->
        [1] { $count } participante
       *[other] { $count } participantes
    }
games =
    { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }
games-under-way =
    { $count ->
        [1] { $count } partida em andamento
       *[other] { $count } partidas em andamento
    }
and-more = e mais { $count }
tournament-starts = **Começa { $when }:** { $moment }.
tournament-awaits-start = **Aguardando quem organiza apertar Começar.**
tournament-ends = O torneio termina { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] Ele foi encerrado antes da hora.
       *[no] O tempo acabou.
    } As últimas partidas estão terminando.
tournament-over = O torneio acabou.
tournament-cancelled = O torneio foi cancelado.
tournament-missed = O torneio foi cancelado porque o bot estava fora do ar na hora de começar.
tournament-too-few = Não tem torneio esta semana: pouca gente entrou.
tournament-cut-short = Ele foi encerrado antes da hora.
tournament-removals =
    { $count ->
        [1] Uma pessoa foi removida.
       *[other] { $count } pessoas foram removidas.
    }
placed-last = { $name } interveio como responsável, e por isso fica em último.
no-title = Sem título: é preciso que { $people } pessoas terminem uma partida.
tournament-pitch = Partidas rápidas em mesas de quatro. Não há eliminação, e dá para entrar depois.
tournament-scoring =
    ### Pontuação
    Você ganha um ponto por pessoa que terminar atrás de você, e mais um se vencer. Sair de uma partida não dá pontos. O desempate é por mais vitórias e, depois, por menos partidas. Quem organiza e joga fica em último se remover alguém ou encerrar antes da hora.
nobody-has-joined = Ninguém entrou ainda.
nobody-played = Ninguém jogou.
tournament-call =
    { $why ->
        [soon] O torneio começa { $when }.
        [game] Sua partida começou!
        [restart] O bot voltou. Abra sua mão para continuar.
       *[start] O torneio começou!
    } { $mentions }
tournament-champions =
    { $count ->
        [one] { $names } venceu!
       *[other] { $names } dividem a vitória!
    }
tournament-moved =
    { $over ->
        [yes] O torneio acabou. O pódio está mais abaixo.
       *[no] Este torneio foi para uma mensagem mais nova.
    }
one-tournament-a-channel = Este canal já tem um torneio nesse horário. Aqui está ele.
you-have-joined = **Você entrou!** Seu jogo vai aparecer aqui. Se demorar, o bot marca você.
finding-a-table = **Procurando uma mesa…** Assim que mais alguém estiver livre, leva no máximo uns { $seconds } segundos.
a-ping-will-call-you = Seu lugar está guardado. Se demorar, o bot marca você.
you-are-paused = Você está em pausa. Aperte **Próxima partida** quando quiser.
your-place = { $place }º lugar de { $count }
leaving-scores-nothing = Você não pontua nesta partida.
scores-nothing = O resto da mesa saiu no começo, então esta partida não dá pontos.
manage-tournament = ## Gerenciar o torneio
really-start = **Começar agora, antes da hora?**
you-would-be-last = Como você joga nele, vai ficar em último.
really-expel = **Remover { $name }?** Essa pessoa perde os pontos e não pode voltar a este torneio.
player-expelled = Essa pessoa está fora do torneio.
really-end =
    { $phase ->
        [open] **Cancelar o torneio?**
        [running] **Encerrar o torneio?** As partidas em andamento vão até o fim e contam.
       *[finishing] **Mostrar o pódio agora?** As partidas em andamento não vão contar para ele.
    }
refusal-tournament-over = Este torneio acabou. `/crazy8 tournament` abre outro.
refusal-tournament-full = Este torneio está lotado: são { $most } vagas.
refusal-tournament-needs-server = Um torneio precisa de um servidor. Aqui, `/crazy8 table` abre uma mesa de até 8 pessoas.
refusal-too-few-entrants = Um torneio precisa de duas pessoas para começar.
refusal-removed-from-tournament = Tiraram você deste torneio.
refusal-not-entered = Essa pessoa não entrou neste torneio.
refusal-not-organiser = Isso é só para quem organiza o torneio ou tem a permissão Gerenciar servidor.
refusal-too-few-seats = Suas regras comportam { $most } lugares, e as mesas de um torneio têm { $count }. Dê menos cartas.
refusal-no-late-start = Para começar daqui a mais de dez minutos, o bot precisa estar neste servidor e poder postar neste canal. Escolha um tempo menor, ou deixe em branco e aperte Começar.
refusal-too-many-bookings = Você já tem { $most } torneios abertos aqui. Encerre um antes, em Admin.
refusal-tournament-begun = Ele já começou, então o horário não muda mais.

## Champions

champions = Hall da fama
no-champions = Ainda está vazio. Lidere um ranking no fim do mês, ou vença um torneio: `/crazy8 tournament`. O título do mês exige cinco partidas no mês, entre pelo menos três pessoas.
stats-titles = Títulos
month =
    { $month ->
       *[1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
        [12] dezembro
    } de { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Servidor
attendance = Este mês: { $this }. Mês passado: { $last }.
server-zone = **Fuso horário:** { $zone }, hora local { $time }
time-zone = Fuso horário
form-zone = Uma cidade grande, como São Paulo
servers-language = **Idioma** das novas mensagens que todo mundo vê
same-as-opener = O de quem iniciar
daily-post = Mensagem diária
daily-off = Desligada. Oferece um enigma e uma partida, sem marcar ninguém.
daily-on = Todo dia às { $time } em <#{ $channel }>.
daily-quiet = Ela fica em silêncio até alguém jogar aqui de novo.
daily-lost =
    { $how ->
        [deleted] Ela parou, porque o canal foi excluído.
       *[forbidden] Ela parou, porque o bot não pode mais postar em <#{ $channel }>.
    }
post-here-daily = Postar aqui todo dia
turn-off = Desligar
daily-date = { DATETIME($day, dateStyle: "long") }
daily-new-puzzle = Tem enigma novo esperando.
daily-solvers = O enigma de ontem foi resolvido por { $names }.
next-tournament = O próximo torneio começa { $when }.
weekly-tournament = Torneio semanal
weekly-off = Desligado. O bot organizaria tudo neste canal.
weekly-stopped = Ele parou, depois de três semanas com pouca gente.
weekly-lost = Ele parou, porque não foi possível postar em <#{ $channel }>.
weekly-on = { weekday } às { $time } em <#{ $channel }>
set-it-up = Configurar
weekday =
    { $weekday ->
        [0] Segunda
        [1] Terça
        [2] Quarta
        [3] Quinta
        [4] Sexta
        [5] Sábado
       *[6] Domingo
    }
form-day = Dia
form-time = Horário em { $zone }
form-length = Duração
not-a-time = “{ $typed }” não é um horário. Escreva como 20:00, 20h ou 20h30.

## Help

title = Oito Maluco
welcome = Siga o naipe ou o valor: vence quem esvaziar a mão primeiro. O botão Jogar agora dá as cartas para uma partida contra o computador.
welcome-to-the-demo = Para enviar um comando, digite-o abaixo e aperte Enter: `/crazy8 start`. Para jogar como outra pessoa, mude **Viewing as** lá em cima.
help-topic =
    { $topic ->
        [advice] Macetes
        [computer] Níveis
        [commands] Mais
       *[rules] Regras
    }
help-page =
    { $topic ->
        [advice] ### Como vencer mais
        [computer]
            ### Os níveis do computador
            - O **Fácil** joga qualquer carta que sirva.
            - O **Clássico** joga a carta mais antiga da mão que sirva e deixa os oitos para o fim. Pede o naipe que mais tem e só compra quando nada serve.
            - O **Mestre** joga para ganhar.
            Nenhum deles vê as suas cartas.
        [commands]
            ### O que mais dá para fazer
            `/crazy8 start` traz sua partida de volta.
            `/crazy8 challenge` desafia alguém.
            `/crazy8 table` abre uma mesa de até 8 pessoas, com suas regras.
            `/crazy8 tournament` organiza um torneio.
            `/crazy8 puzzle` abre os enigmas.
            `/crazy8 review` mostra seus erros.
            `/crazy8 leaderboard` e `stats` mostram o ranking e as estatísticas.
            `/crazy8 mydata` baixa ou apaga seus dados.
            `/crazy8 server` é para quem gerencia o servidor.
            `/solve` resolve finais de partida.
       *[rules]
            - Vence quem esvaziar a mão primeiro.
            - **Jogue** uma carta do mesmo naipe ou valor da carta da mesa. O **oito** sempre serve, e com ele você pede um naipe.
            - Ou **compre** uma carta. Se ela servir, a vez continua sua.
            -# J é valete, Q é dama, K é rei e A é ás. Sem ter o que comprar, você passa. Se a partida não sai do lugar, ela tranca, e vence quem tem menos cartas.
    }
help-words-mode = O modo texto é para leitores de tela: cartas por extenso, sem imagens.

## Languages

language-name = Português (Brasil)
language = Idioma
your-language =
    ### Seu idioma
    Vale para suas telas de jogo e para tudo o que só você vê.
same-as-discord = O mesmo do meu Discord

## A player's data

my-data =
    ## Seus dados
    O bot guarda seu ID e seu nome de exibição no Discord, seus resultados, suas partidas em andamento e as últimas que você terminou. Ele não guarda nenhuma mensagem sua.
    -# Ao apagar, você desiste das partidas em andamento. Suas vitórias, ratings, sequências e seu nome somem para sempre. Quem jogou com você mantém os próprios resultados.
downloaded = Tudo o que está guardado sobre você. As cartas ocultas de partidas em andamento ficam de fora.
really-erase = Apagar tudo sobre você?
erase-word = apagar
erase-prompt = Digite “{ erase-word }”. Não dá para desfazer.
erased =
    { $left ->
        [0] Dados apagados. O bot não guarda mais nada sobre você. Os backups de quem o hospeda mantêm uma cópia até serem excluídos.
        [1] Dados apagados, exceto { $left } registro que o bot não consegue ler nem pode excluir, e que talvez ainda cite você. { erase-again }
       *[other] Dados apagados, exceto { $left } registros que o bot não consegue ler nem pode excluir, e que talvez ainda citem você. { erase-again }
    }
erased-later = Seu pedido foi salvo, mas o bot não conseguiu concluí-lo agora. Ele apagará seus dados sozinho assim que puder.
erase-again = Quem hospeda o bot já recebeu um aviso. Apague de novo quando isso for corrigido.

## Why a move is not allowed

illegal-game-over = A partida acabou.
illegal-not-held = Você não tem { $card } na mão.
illegal-does-not-fit = { $card } não serve: o naipe da vez é { $suit }.
illegal-cards-owed = { $card } não serve: só vale { a-rank }.
illegal-wild-on-wild = { $card } não serve: não vale curinga sobre curinga.
illegal-in-a-run = Agora você só pode jogar outra carta do mesmo valor ou apertar Pronto.
illegal-no-run = Não há jogada de cartas iguais para encerrar.
illegal-play-or-keep = Depois de comprar, jogue essa carta ou aperte Guardar.
illegal-nothing-to-keep = Só dá para guardar uma carta que você acabou de comprar.
illegal-no-call = Não precisa avisar agora. Aperte **Última!** logo antes de jogar a penúltima.
illegal-needs-a-suit = Para jogar { $card }, peça um naipe.
illegal-names-no-suit = Não dá para pedir naipe com { $card }.
illegal-nothing-to-draw = Não há mais cartas para comprar.
illegal-must-draw = Você só pode passar quando não há o que comprar.
illegal-must-play = Você só pode passar quando nenhuma carta serve.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] Você não está neste duelo. Comece o seu com `/crazy8 challenge`.
        [table] Você não está nesta mesa. Abra a sua com `/crazy8 table`.
       *[other] Esta partida é de outra pessoa. Comece a sua com `/crazy8 start`.
    }
refusal-game-gone = Essa partida não está mais guardada. Só ficam as suas dez últimas e o seu último treino.
refusal-left = Você saiu desta mesa. Abra outra com `/crazy8 table`.
refusal-host-called = Por enquanto só quem organiza pode começar, e já chamamos essa pessoa. Se não houver resposta, você pode começar { $when }.
refusal-other-server = A partida fica no servidor ou na conversa em que começou.
refusal-no-hints = Só há dicas contra o computador.
refusal-not-a-win = Só dá para postar vitórias contra o computador.
refusal-already-shared = Você já postou isso.
refusal-not-overdue = Calma: o tempo ainda não acabou.
refusal-own-turn = A vez é sua, então não dá para vencer por W.O.
refusal-nothing-to-review = Você ainda não tem partida terminada para analisar, e mesas não têm análise. Experimente `/crazy8 start`.
refusal-not-over = Só dá para fazer isso depois que a partida acabar.
refusal-challenge-gone = Este desafio já acabou. Lance outro com `/crazy8 challenge`.
refusal-challenged-self = O desafio tem que ser para outra pessoa. Para jogar contra o computador, use `/crazy8 start`.
refusal-challenged-bot = Bots não aceitam desafios. Para jogar contra o computador, use `/crazy8 start`.
refusal-opponent-busy = Essa pessoa está em um duelo agora. Tente de novo quando acabar.
refusal-opponent-erased = Quem jogou com você apagou os próprios dados. Lance outro desafio com `/crazy8 challenge`.
refusal-already-in-match = Você já está em um duelo. Volte a ele com `/crazy8 challenge`.
refusal-already-accepted = Este desafio já foi aceito.
refusal-own-challenge = Este desafio é seu: outra pessoa tem que aceitar.
refusal-not-invited = Só a pessoa desafiada pode responder. Lance o seu desafio com `/crazy8 challenge`.
refusal-not-challenger = Só quem desafiou pode cancelar.
refusal-lobby-gone = Esta mesa foi encerrada. Abra outra com `/crazy8 table`.
refusal-already-started = Esta mesa já começou. Entre as rodadas, aperte Entrar para pegar o lugar de um computador, se houver.
refusal-at-another-table = Você está em outra mesa. Volte a ela com `/crazy8 table`.
refusal-table-full = Esta mesa está cheia. Abra outra com `/crazy8 table`.
refusal-too-few = A mesa precisa de pelo menos dois lugares ocupados. Espere alguém ou aperte Pôr computador.
refusal-too-many = A versão { rule-set } tem no máximo { $most } lugares, e esta mesa tem { $count }. Libere um lugar ou escolha outras regras.
refusal-no-own-rules = Você ainda não tem regras da casa. Abra `/crazy8 table`, aperte Opções e depois Criar regras.
refusal-removed = Removeram você desta mesa. Abra a sua com `/crazy8 table`.
refusal-removed-self = Para deixar a mesa, aperte Sair.
refusal-join-between-rounds = Você ainda não tem lugar. Quando esta rodada acabar, **Entrar** dá a você o de um computador.
refusal-not-joined = Você não está nesta mesa. Aperte Entrar primeiro.
refusal-not-host = Só quem organiza a mesa pode mudar as regras e os computadores.
refusal-not-in-charge = Isso é só para quem organiza a mesa ou tem a permissão Gerenciar servidor.
refusal-nobody-here = Ninguém mais vê esta conversa. Desafie alguém em um servidor, ou adicione o app à sua conta e use-o na DM com essa pessoa.
refusal-cannot-post = O Discord mostraria isso só para você, porque este canal não deixa seus apps postarem (Usar aplicativos externos). Peça à administração para adicionar o bot ao servidor, ou use uma DM.
refusal-post-hidden = Ninguém mais vê isto: o Discord deixou a mensagem privada. Pode ser o modo lento, o AutoMod ou a falta da permissão Usar aplicativos externos. Tente de novo daqui a pouco ou em outro canal.
refusal-no-day-clock = Com 1 dia por jogada, o bot precisa poder postar aqui sozinho, para chamar você amanhã. Aqui, escolha Sem relógio, 1 ou 5 minutos.
refusal-no-server = Isso só funciona em um servidor.
refusal-not-manager = Isso é para quem tem a permissão Gerenciar servidor.
refusal-bot-absent = Para isso, o bot precisa estar neste servidor. Adicione-o com Adicionar app, no perfil dele.
refusal-permission-missing = O bot precisa da permissão **{ permission }** neste canal.
permission =
    { $permission ->
        [view_channel] Ver canal
        [send_messages] Enviar mensagens
        [send_messages_in_threads] Enviar mensagens em tópicos
        [connect] Conectar
       *[manage_threads] Gerenciar tópicos
    }
refusal-unknown-zone = O bot não conhece esse fuso horário. Diga uma cidade grande perto de você, como São Paulo ou Lisbon, ou um nome como America/Manaus.
refusal-one-at-a-time = O bot ainda está cuidando do seu último pedido. Um de cada vez!
refusal-resting = É muito cálculo de uma vez só. Tente de novo { $until }.
refusal-busy = O bot está ocupado com outras análises. Tente de novo em meio minuto.
refusal-worker-died = A análise parou antes de chegar a uma resposta. Tente de novo.
refusal-puzzle-not-solved = Só dá para postar um enigma resolvido há pouco. Abra o de hoje com `/crazy8 puzzle`.
refusal-nothing-stored = Não há nada guardado sobre você.
refusal-not-confirmed = Nada foi apagado, porque você não digitou a palavra “{ erase-word }”.
refusal-unknown-control = O bot não reconhece esse botão ou menu. Use o comando de novo para receber outro.
refusal-too-slow = O bot demorou demais para abrir o formulário. Tente de novo.
refusal-restarting = O bot está reiniciando. Tente de novo em instantes.
refusal-newer-format = Isto foi salvo por uma versão mais nova do bot. Nada se perdeu: vai abrir de novo quando quem hospeda o bot fizer a atualização.
refusal-unreadable = Não foi possível ler um registro necessário. Ele foi mantido como está, e quem hospeda o bot já recebeu um aviso.
refusal-unconfirmed = O bot não conseguiu confirmar se isso foi salvo. Tente de novo: nada vai contar duas vezes.
refusal-not-saved = Isso não foi salvo, porque o bot está sem acesso ao armazenamento. Nada mudou. Tente de novo em instantes.
refusal-reply-lost = O Discord não aceitou a resposta do bot. Tente de novo: nada vai contar duas vezes.
refusal-surprise = Desculpe, algo deu errado do nosso lado. O erro foi registrado. Tente de novo.

## Advice, on the help page. A lesson repeats the line that applies.
## An eight is played, and no longer saved, once they hold $theirs cards or the player $mine besides.

advice-play = Jogue sempre que puder, com os oitos por último. Com um oito, em geral peça um naipe que você tem.
advice-draw =
    Se só o oito serve, guarde-o e compre. Jogue-o quando o outro lado chegar a { $theirs } cartas ou você tiver só mais { $mine ->
        [1] uma
       *[other] { $mine }
    }.
advice-missing-suit = Jogue o naipe que o outro lado parece não ter: aquele em que comprou ou gastou um oito.
advice-pairs = Guarde pares, como dois cincos, para mudar de naipe.
advice-long-suit = Jogue o naipe que você mais tem ou, no empate, o que mais saiu.

## Other rules that a lesson teaches

rule-play = Jogue sempre que puder. Tendo jogada, só compre para guardar um oito.
rule-eights-last = Deixe os oitos para o fim: o oito sempre serve.
rule-use-eight =
    Pare de guardar o oito quando o outro lado ficar com { $theirs } cartas ou você tiver apenas { $mine ->
        [1] uma
       *[other] { $mine }
    } além dele.
rule-last-card = Quando o outro lado estiver por uma carta, gaste logo um oito se isso puder impedir a batida.
rule-name-suit = Com um oito, em geral peça um naipe que você tem.
rule-name-missing-suit = Pode valer a pena pedir um naipe que falta ao outro lado, mesmo que falte a você também.
rule-latest-suit = Entre dois naipes que fizeram o outro lado comprar, jogue o da compra mais recente.
rule-missing-rank = Quem compra provavelmente não tem nem o naipe nem o valor da carta da mesa.
rule-their-suit = Fuja do naipe que o outro lado pediu.
rule-count = Jogue os naipes e valores que você já viu bastante.
rule-block = Na partida trancada, vence quem tem menos cartas. Conte antes de repetir uma jogada.
rule-none = Não há regra geral para este caso.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Nada na sua mão serve.
reason-only-fit = É a sua única carta que serve.
reason-close = Há pouca diferença entre as suas melhores jogadas.
reason-unexplained = Aqui, essa jogada vence mais vezes, embora nenhuma regra simples explique por quê.
reason-goes-out = É a sua última carta: você bate e vence.
reason-only-eights = Assim você fica só com oitos, que sempre servem.
reason-wins-block = A partida vai trancar, e a vitória será sua.
reason-avoids-block = Assim você evita trancar a partida e perder.
reason-sheds = É uma carta a menos na mão.
reason-saves-eight = Assim você guarda o oito para quando nada mais servir.
reason-draw-for-eight = O outro lado ainda tem { cards }, então dá tempo de guardar o oito.
reason-too-late =
    { $count ->
        [1] O outro lado está por uma carta, então é tarde para guardar o oito.
       *[other] O outro lado só tem { $count } cartas, então é tarde para guardar o oito.
    }
reason-last-card = O outro lado está por uma carta. Depois do seu oito, só bate com { $suit } ou com outro oito.
reason-nearly-out = Você está quase batendo, então não precisa guardar o oito.
reason-drew-on-suit = O outro lado comprou com { $suit } na mesa, então talvez não tenha esse naipe.
reason-eight-on-suit = O outro lado gastou um oito sobre { $suit }, então talvez não tenha esse naipe.
reason-drew-on-rank = O outro lado comprou com { $card } na mesa, então talvez não tenha carta desse valor.
reason-their-suit = O outro lado pediu { $suit }, então deve ter mais. Essa jogada muda o naipe.
reason-holds-suit = Você tem { $suit } para a próxima jogada, e não tem nada de { $other }.
reason-pair = Assim você guarda o par { $cards } para mudar de naipe depois.
reason-long-suit = Fora os oitos, você tem mais cartas de { $suit } que de { $other }, então corre menos risco de ficar sem jogada.
reason-played-suit = Já saíram mais cartas de { $suit } que de { $other }, então é mais difícil responder a { $suit }.
reason-hard-to-follow = Você já viu mais cartas que servem sobre essa, então é mais difícil responder a ela.
reason-seen-rank = Você já viu mais cartas desse valor, então é menos provável que o outro lado tenha uma igual.

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Carta atual: { $card }
position-eight = Carta atual: { $card }, pedindo { $named }
position-hand = Jogador { $player }: { $cards }
position-unused = Palavras não usadas: { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] vitória
        [draw] empate
        [loss] derrota
        [at-least-draw] indefinido (no mínimo empate)
        [at-best-draw] indefinido (no máximo empate)
       *[undecided] indefinido
    }
solver-passes = O jogador { $player } passa.
solver-plays = O jogador { $player } joga { $card }.
solver-plays-eight = O jogador { $player } joga { $card } e pede { $named }.
solver-ending =
    { $outcome ->
        [win] O jogador 1 bate e vence.
        [loss] O jogador 2 bate e vence.
        [draw] Ninguém pode jogar: empate.
       *[undecided] O tempo acabou antes de o resto ser provado.
    }

## Why an endgame is won or lost

solve-idea = A ideia, se você é o jogador 1:
why-lacks-suit = O outro lado não tem { $suit }, então com { $card } você o obriga a passar.
why-eight-last = Dá para guardar um oito para o fim, porque ele sempre serve.
why-changes-suit = Com { $card } dá para mudar para { $suit }, e sem isso você não força a vitória.
why-shuts-in = Dá para vencer sem nunca deixar o outro lado jogar { $card }.
why-race =
    { $you ->
        [yes] Você
       *[no] O outro lado
    } ganha a corrida por pelo menos { $lead ->
        [1] { $lead } jogada
       *[other] { $lead } jogadas
    }: contra qualquer resposta, consegue bater em até { $turns }.
why-reply =
    Depois de { $card }{ $move ->
        [name] {" "}pedindo { $suit }
       *[play] {""}
    }, o outro lado { $reply_move ->
        [pass] passa
        [name] joga { $reply_card } e pede { $reply_suit }
       *[play] joga { $reply_card }
    }.
why-passes =
    Você não tem { $suit } nem { a-rank }, então passa enquanto ele joga { $cards }{ $reply_move ->
        [name] {" "}e pede { $reply_suit }
       *[play] {""}
    }.
why-eight-forced = Só um oito serve, então você tem que gastá-lo.
why-over =
    { $outcome ->
        [loss] Com isso, ele bate.
       *[draw] Ninguém consegue jogar: empate.
    }
why-cut-off = Você não tem como chegar a { $suit }, então fica com { $cards } na mão.
why-stranded =
    Faça o que fizer, o outro lado pode deixar você com { $count ->
        [1] { $cards }
       *[other] pelo menos uma destas: { $cards }
    }.
why-line =
    Com jogo perfeito, segue { $cards }, e { $outcome ->
        [loss] o outro lado bate
       *[draw] dá empate
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = Uma posição é a carta atual e duas mãos, assim: 5C / 2S 5S TS / 3C JD
position-too-long = Ficou longo demais: uma posição tem no máximo { $characters } caracteres e { $words } itens, entre cartas, palavras e símbolos.
position-no-cards = Não há cartas para ler.
position-no-top = Falta a carta atual, ou a / depois dela.
position-no-hand = Uma das duas mãos está vazia ou faltando.
position-hands-run-together = Falta uma / entre as mãos.
position-repeated-card = “{ $card }” aparece duas vezes.
position-stray-card = “{ $card }” é uma carta a mais: uma posição tem uma carta atual e depois duas mãos.
position-top-not-first = Escreva a carta atual primeiro, ou ponha “Mesa:” antes dela. Parece ser { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = mesa, topo, descarte
notation-player = mão do jogador { $player }, { $player ->
        [1] jogador um, primeiro jogador
       *[2] jogador dois, segundo jogador
    }
# Before the suit that an eight named.
notation-naming = naipe, pediu, pede
# Between two cards of a hand, and between the hands.
notation-and = e
notation-versus = contra
# Before a hand, these are roles and not names.
notation-me = eu, mim, meu, minha, minhas, nós
notation-you = você, vc, sua, suas
notation-opponent = adversário, adversária, oponente, outro, ele, ela, dele, dela, computador
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = vez, turno, jogada, primeiro, primeira, segundo, começa, começo, inicia, sai
