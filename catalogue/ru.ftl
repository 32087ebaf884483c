### Russian. It is model-translated, and no native speaker has checked it.
###
### Crazy Eights: «Сумасшедшие восьмёрки»
### suit: масть (трефы, бубны, черви, пики)
### rank: достоинство (двойка … десятка, валет, дама, король, туз)
### play a card: класть, положить
### draw a card: брать, взять
### name a suit: заказать масть
### fit: подходить
### pass: пас, пасовать
### deal: раздача
### draw pile: колода
### hand: твои карты, на руках; рука in the solver
### turn, move: ход
### wild card: джокер
### the last-card call: «Одна!»
### run: цепочка
### blocked game: тупик
### a draw (the result): ничья
### endgame: концовка
### puzzle: задача
### review: разбор
### streak: серия
### leaderboard: таблица лидеров
### not ranked: вне зачёта
### host: организатор
### Easy, Classic, Expert: Новичок, Классик, Эксперт
### words mode: текстовый режим
###
### The reader is «ты». Buttons are infinitives or nouns. Quotes are «», and ё is always written.
### What people do is told in the present tense or impersonally, since the past tense has a gender.
### Names and cards stay in the nominative: in words mode a card that is a verb's object follows a
### colon or the word «карту». A suit is plural, so its nominative is also its accusative.
### Ranks and levels are declined by helper messages, which are named for their case.

## Cards

suit =
    { $suit ->
        [clubs] трефы
        [diamonds] бубны
        [hearts] черви
       *[spades] пики
    }
suit-genitive =
    { $suit ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }
card = { a-rank } { suit-genitive }
card-accusative =
    { $mode ->
        [words] карту «{ $card }»
       *[symbols] { $card }
    }
a-rank =
    { $rank ->
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
        [13] король
        [14] туз
       *[other] { $rank }
    }
a-rank-accusative =
    { $rank ->
        [2] двойку
        [3] тройку
        [4] четвёрку
        [5] пятёрку
        [6] шестёрку
        [7] семёрку
        [8] восьмёрку
        [9] девятку
        [10] десятку
        [11] валета
        [12] даму
        [13] короля
        [14] туза
       *[other] { $rank }
    }
comma = {", "}
list-and = { $most } и { $last }
dot =
    { $mode ->
        [words] { comma }
       *[symbols] {" · "}
    }
new-card =
    { $mode ->
        [words] { $card } (новая карта)
       *[symbols] { $card }🆕
    }
chance = { NUMBER($chance, style: "percent") }
share-of = { NUMBER($share, style: "percent") }
cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    }
cards-accusative =
    { $count ->
        [1] карту
        [one] { $count } карту
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карты
    }

## Commands. A description has at most 100 characters.

command-crazy8 = Сыграть в «Сумасшедшие восьмёрки»
command-start = Сыграть с компьютером или вернуться к своей игре
start-option-level = Насколько сильно играет компьютер (по умолчанию Классик)
start-option-public = Показывать твою игру всему каналу
start-option-rules = Другой вариант игры, вне зачёта
command-challenge = Сыграть с другом или вернуться к своему матчу
challenge-option-player = Кого вызвать (по умолчанию любого желающего)
challenge-option-clock = Время на ход (по умолчанию 5 минут)
command-table = Открыть стол на 2–8 игроков или вернуться за свой
table-option-rules = По каким правилам играть
table-option-length = Один раунд или игра до нужного числа очков
table-option-clock = Время на ход
command-puzzle = Найди верную победу: задача дня, а за ней сколько угодно задач на рейтинг
command-review = Узнать, что решило исход твоей последней игры
command-leaderboard = Лучшие игроки этого сервера
leaderboard-option-level = Против кого
leaderboard-option-period = За всё время, за этот или за прошлый месяц
leaderboard-option-public = Показать всему каналу
command-stats = Победы, серии и счёт личных встреч
stats-option-player = Чья статистика (по умолчанию твоя)
command-help = Правила, советы и текстовый режим
command-server = Для управляющих: ежедневный пост, еженедельный турнир и настройки сервера
server-option-time-zone = Город по-английски, например Moscow
command-mydata = Скачать или удалить свои данные
command-solve = Выигрывает ли игрок 1 в этой концовке?
solve-option-position = Текущая карта / игрок 1 / игрок 2, например 5C / 2S 5S TS / 3C JD (C ♣, D ♦, H ♥, S ♠)
solve-option-public = Показать ответ всему каналу
command-solve-position = Решить позицию

## Buttons. Keep them short: a phone fits about 30 letters in a row.

accept = Принять
add-computer = Добавить компьютер
analyse = Анализ
another-puzzle = Следующая задача
back = Назад
cancel = Отменить
challenge = Вызов
claim-win = Забрать победу
close-it = Закрыть
close-table = Закрыть стол
decline = Отклонить
done = Готово
download = Скачать
draw-or-pass =
    { $move ->
        [pass] Пас
        [keep] Оставить
        [stop] Готово
       *[draw]
            { $debt ->
                [0] Взять
               *[other] Беру { $debt }
            }
    }
earlier-game = Прошлая игра
edit = Изменить
erase = Удалить
give-up = Сдаться
help = Помощь
hint = Подсказка
join = Сесть
keep-playing = Играть дальше
last-card = Одна!
leaderboard = Лидеры
leave = Уйти
make-your-own = Создать свои правила
manage = Админ
my-hand = Карты
next = Дальше
next-level = Вызвать { category-accusative }
next-mistake = Другая ошибка
next-round = Дальше
open-table = К столу
options = Опции
play-again = Ещё раз
play-here = Играть здесь
play-it-out = Разыграть
play-now = Играть
post-here = Стол сюда
previous = Назад
puzzle = Задача
refresh = Обновить
rematch = Реванш
remove = Убрать
remove-and-keep-off = Убрать и не пускать
remove-computer = Убрать
reset = Сбросить
reset-leaderboard = Сбросить таблицы
resign = Сдаться
restart = Заново
resume = Продолжить
review = Разбор
rules = Правила
share = В чат
show-hint = Показать подсказку
solve = Решить
start = Начать
start-anew = Сдаться и начать
swap-hands = Поменять руки
switch-words-mode =
    { $mode ->
        [words] Выключить текстовый режим
       *[symbols] Включить текстовый режим
    }
table = Стол
todays-puzzle = Задача дня
try-again = Переиграть
try-it = Решить задачу
undo = Назад

## Who is playing

you = Ты
computer =
    { $computers ->
        [1] Компьютер
       *[other] Компьютер { $number }
    }
former-player = Бывший игрок
category =
    { $category ->
        [easy] Новичок
        [classic] Классик
        [expert] Эксперт
        [friend] Друзья
        [table] Столы
        [puzzle] Задачи
       *[other] { $category }
    }
category-accusative =
    { $category ->
        [easy] Новичка
        [classic] Классика
        [expert] Эксперта
        [friend] друзей
        [table] соперников за столом
        [puzzle] задачи
       *[other] { $category }
    }
category-genitive = { category-accusative }
category-instrumental =
    { $category ->
        [easy] Новичком
        [classic] Классиком
        [expert] Экспертом
        [friend] друзьями
        [table] соперниками за столом
        [puzzle] задачами
       *[other] { $category }
    }
versus = { $one } — { $other }
practice =
    { $move ->
        [unknown] Тренировка с хода { $number }
       *[other] Тренировка с хода { $number } (твой выбор тогда: { a-move })
    }{ dot }вне зачёта
not-ranked-against = { category }{ dot }вне зачёта
round = раунд { $round }{ dot }игра до { $target }
countdown-number = номер **{ $number }**
cards-held =
    { $count ->
        [1] **одна карта!**
       *[other] { cards }
    }
presence =
    { $presence ->
        [away] нет на месте
        [removed] { $name } больше не за столом
       *[left] вне игры
    }
hosted-by = Организатор: { $name }
direction =
    { $down ->
        [yes] Ход идёт вниз по списку.
       *[no] Ход идёт вверх по списку.
    }
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }

## The board

goal = Сбрось все карты. Восьмёрка подходит всегда.
to-follow =
    { $you ->
        [yes] Клади
       *[no] Нужны
    } { $symbol }{ $suit }{ $by_rank ->
        [yes]
            { $you ->
                [yes] {" "}или { a-rank-accusative }
               *[no] {" "}или { a-rank }
            }
       *[no] {""}
    }
answer-the-debt =
    { $you ->
        [yes] Клади { a-rank-accusative } или бери { $count }
       *[no] Класть { a-rank-accusative } или брать { $count }
    }
pay-the-debt =
    { $you ->
        [yes] Бери { cards-accusative }
       *[no] Нужно взять { cards-accusative }
    }
add-to-the-run = Добавь { a-rank-accusative } или жми «Готово»
whose-turn =
    { $you ->
        [yes] Твой ход
       *[no] Ходит { $name }
    }
top-card = Сверху: { $card }
top-card-alt =
    { $named ->
        [yes] Верхняя карта: { $card }, заказаны { $suit }
       *[no] Верхняя карта: { $card }
    }
draw-pile = В колоде: { $count }
your-hand =
    { $mode ->
        [words] У тебя { cards }
       *[symbols] Твои карты ({ $count })
    }
also-in-hand = Ещё у тебя на руках
suit-held = { $suit }: { $ranks }
play-a-card = Положи карту
prompt-nothing-fits =
    { $move ->
        [pass] ходить нечем: пасуй
       *[draw] ходить нечем: бери
    }
no-wild =
    { $debt ->
        [yes] Джокером тут не отбиться.
       *[no] Нельзя класть { a-rank-accusative } на { a-rank-accusative }.
    }
prompt-go-again = подходит, ходи ещё
prompt-play-or-keep = подходит: клади или оставь
prompt-tap = жми на синюю
wins-so-far = Побед: { $wins }
hinted = С подсказкой: победа вне зачёта
time-runs-out = Время выйдет { $when }.
no-clock-lapses = Без часов. Без ходов игра закроется { $when }.
drawn-for-you = Ходить было нечем, и бот взял за тебя: { $cards }.
time-is-up =
    { $you ->
        [yes] Время вышло: можешь забрать победу.
       *[no] Время вышло: { $name } может забрать победу.
    }
last-one-left =
    { $you ->
        [yes] Остальные ушли или отошли. Забери победу или играй дальше.
       *[no] Остальные ушли или отошли: { $name } может забрать победу.
    }
you-are-away = **За тебя играет Классик.** Нажми «Обновить», чтобы вернуться.
you-missed-a-turn = Время вышло, за тебя сыграл Классик.
block-by-length-soon = Через { moves } тупик: победит тот, у кого меньше карт.
block-by-repetition-soon = Позиция возникла дважды. На третий раз тупик: победит тот, у кого меньше карт.
brought-back =
    { $kind ->
        [match] Вот твой текущий матч.
        [table] Вот твой текущий стол.
       *[other] Вот твоя текущая игра.
    }
brought-back-slow =
    { $kind ->
        [match] Вот твой неспешный матч. Чтобы начать ещё один, укажи `clock`.
       *[table] Вот твой неспешный стол. Чтобы открыть ещё один, укажи `clock`.
    }
options-ignored =
    { $kind ->
        [match] Ты уже в этом матче, поэтому твои опции не учтены.
       *[table] Ты уже за этим столом. Твои опции не учтены: правила задаёт только организатор, до начала игры.
    }
last-game-unreadable = Прошлую игру не удалось прочитать, она не в счёт. Вот новая.
dealt-afresh = Скрытые от тебя карты пересданы.
no-longer-seated = Ты больше не в этой игре.
post-moved = Этот стол теперь в новом сообщении, в <#{ $channel }>.
board-replaced = Твоя игра теперь в новом сообщении.
one-moment = Секунду…
ping =
    { $call ->
        [accepted] { $mention }, { $name } принимает твой вызов.
        [start] { $mention }, за столом ждут, когда ты начнёшь игру.
       *[turn] { $mention }, твой ход.
    }

## One turn: $count cards drawn, and then its last $move. The reader has $seen their own cards.

turn-reshuffled = Сброс перетасован в колоду.
turn =
    { $you ->
        [yes]
            Ты { $move ->
                [draw] берёшь { turn-drew }
               *[other]
                    { $count ->
                        [0] { turn-you-played }
                       *[other] берёшь { turn-drew }, затем { turn-you-played }
                    }
            }
       *[no]
            { $name } { $move ->
                [draw] берёт { turn-drew }
               *[other]
                    { $count ->
                        [0] { turn-played }
                       *[other] берёт { turn-drew }, затем { turn-played }
                    }
            }
    }{ $effect ->
        [reverse] , меняя направление
        [skip] , и { $skipped } пропускает ход
        [skip-you] , и ты пропускаешь ход
        [again] , получая ещё ход
       *[none] {""}
    }.
turn-called =
    { $you ->
        [yes] Ты объявляешь: «Одна!»
       *[no] { $name } объявляет: «Одна!»
    }
turn-penalty =
    { $you ->
        [yes] **Ты забываешь сказать «Одна!» и берёшь { cards-accusative }.**
       *[no] **{ $name } забывает сказать «Одна!» и берёт { cards-accusative }.**
    }
turn-counted-down =
    { $you ->
        [yes] **Ты сбрасываешь всё, теперь твой номер { $number }.**
       *[no] **{ $name } сбрасывает всё, новый номер — { $number }.**
    }
turn-drew =
    { $seen ->
        [yes]
            { $mode ->
                [words] { cards-accusative } ({ $drawn })
               *[symbols] { $drawn }
            }
       *[no] { cards-accusative }
    }
turn-played =
    { $move ->
        [pass] пасует
        [name]
            { $mode ->
                [words] ходит: { $card }, заказаны { $suit }
               *[symbols] кладёт { $card } и заказывает { $suit }
            }
       *[play]
            { $mode ->
                [words] ходит: { $card }
               *[symbols] кладёт { $card }
            }
    }
turn-you-played =
    { $move ->
        [pass] пасуешь
        [name]
            { $mode ->
                [words] ходишь: { $card }, заказаны { $suit }
               *[symbols] кладёшь { $card } и заказываешь { $suit }
            }
       *[play]
            { $mode ->
                [words] ходишь: { $card }
               *[symbols] кладёшь { $card }
            }
    }

## Questions

playing-wild = **Ты кладёшь { card-accusative }.**
others-hold =
    { $seats ->
        [2] У соперника { cards }.
       *[other] У каждого соперника минимум { cards }.
    }
you-keep = У тебя остаётся: { $cards }
name-a-suit = Закажи масть
suit-option =
    { $suit ->
        [clubs] Трефы
        [diamonds] Бубны
        [hearts] Черви
       *[spades] Пики
    }{ dot }{ cards }
really-resign =
    { $counted ->
        [yes] **Сдаться?** Будет засчитано поражение.
       *[no] **Сдаться?** Эта игра вне зачёта.
    }
really-leave =
    { $last ->
        [yes] **Уйти?** Других людей за столом нет, так что победа твоя.
       *[no] **Уйти?** Вместо тебя до конца будет играть Классик, а ты займёшь последнее место.
    }
really-hint = **Взять подсказку?** Победу тебе засчитают, но в таблицу лидеров и в серию она не пойдёт. Поражение засчитают как обычно.
really-change-level = **У тебя уже идёт игра на уровне «{ $level }».** Чтобы перейти на уровень «{ $wanted }», придётся сдаться, а это поражение.

## The end of a round or a game

winner =
    { $you ->
        [yes] Победа за тобой!
       *[no] Побеждает { $name }
    }
no-result =
    { $kind ->
        [table] Стол закрыт
       *[other] Без результата
    }
gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Ты сдаёшься.
               *[timeout] Твоё время вышло.
            }
       *[no]
            { $how ->
                [resigned] { $name } сдаётся.
               *[timeout] { $name } проигрывает по времени.
            }
    }
ended-early =
    { $how ->
        [abandoned] Играть стало некому.
       *[closed] Игра закрыта досрочно.
    } { $counted ->
        [yes] Результат засчитан только ушедшим.
       *[no] Результат никому не засчитан.
    }
blocked =
    { $cause ->
        [length] Тупик: позади уже { moves }.
       *[repetition] Тупик: одна и та же позиция возникла трижды.
    } { $order ->
        [countdown] Побеждает тот, у кого меньше номер, а при равенстве — у кого меньше карт.
        [tie] Побеждает тот, у кого меньше карт, при равенстве — у кого меньше очков, а затем — чей первый ход был позже.
       *[cards] Побеждает тот, у кого меньше карт.
    }
walkover = Все остальные ушли или отошли.
no-win-while-away = Кого нет на месте, тот не побеждает.
still-held =
    { $you ->
        [yes] У тебя остаётся: { $cards }
       *[no] { $name } остаётся с картами: { $cards }
    }
first-win = **Твоя первая победа над { category-instrumental }!**
wins-in-a-row = Побед подряд: { $streak }
streak-ended = Серия побед ({ $streak }) прервалась
won-of = Побед: { $wins } из { $games }
rating-change = { NUMBER($rating, useGrouping: 0) } ({ $change })
place =
    { $mode ->
        [words] Место { $place }:
       *[symbols] `№{ NUMBER($place, useGrouping: 0) }`
    }
stakes =
    { $stakes ->
        [rated]
            { $in_server ->
                [yes] Игра на рейтинг, идёт в таблицу лидеров «{ category }».
               *[no] Игра на рейтинг, идёт в твою общую статистику.
            }
        [too-short] За соперника, покинувшего игру слишком рано, рейтинг не начисляется.
        [partly-rated] Рейтинг учтён частично: некоторые уже исчерпали лимит игр друг с другом — { $limit } в день.
        [no-clock] Без рейтинга: игра шла без часов.
        [daily-limit] Без рейтинга: лимит рейтинговых игр одним составом — { $limit } в день.
       *[none] Без рейтинга: для него нужно, чтобы двое людей доиграли до конца.
    }
round-won =
    { $you ->
        [yes] Раунд { $round } за тобой: +{ $points }
       *[no] { $name } выигрывает раунд { $round }: +{ $points }
    }
next-deal =
    { $any_ready ->
        [yes] Новая раздача { $when }. Ещё не готовы: { $names }.
       *[no] Новая раздача { $when } или когда все будут готовы.
    }
next-deal-when-ready = Ждём: { $names }.
shared-win =
    { $hinted ->
        [yes] **{ $name }** с подсказками обыгрывает { category-accusative } в «Сумасшедшие восьмёрки». У компьютера остаётся { cards }.
       *[no] **{ $name }** обыгрывает { category-accusative } в «Сумасшедшие восьмёрки». У компьютера остаётся { cards }.
    }

## Challenges and lobbies

clock =
    { $clock ->
        [0] Без часов
        [30] 30 секунд
        [60] 1 минута
        [86400] Сутки
       *[300] 5 минут
    }
pace =
    { $clock ->
        [0] Без часов
       *[other] { clock } на ход
    }
length =
    { $length ->
        [per-seat] До 50 очков × число игроков
        [to-100] До 100 очков
        [to-250] До 250 очков
       *[one-round] Один раунд
    }
plays-to =
    { $target ->
        [0] Один раунд
        [50] До 50 очков × число игроков
        [one] До { $target } очка
       *[other] До { $target } очков
    }
challenge-post =
    { $invited ->
        [anybody] **{ $name }** вызывает любого желающего
       *[somebody] { $invited }, **{ $name }** вызывает тебя
    } { $rematch ->
        [yes] на реванш
       *[no] на матч в «Сумасшедшие восьмёрки»
    }!
challenge-terms = { pace }. Срок вызова истечёт { $when }.
challenge-closed =
    { $reason ->
        [lapsed] **{ $name }**: срок вызова истёк.
        [declined] **{ $name }**, твой вызов отклонён.
        [cancelled] **{ $name }** отменяет вызов.
        [replaced] **{ $name }** заменяет этот вызов новым.
       *[erased] Этот вызов отозван.
    }
lobby =
    ## Стол: «Сумасшедшие восьмёрки»
    Занято { $taken } из { $most }: { $names }
lobby-seat =
    { $host ->
        [yes] **{ $name }** (организатор)
       *[no] **{ $name }**
    }
lobby-removals =
    { $count ->
        [one] Из-за стола убрали { $count } игрока.
       *[other] Из-за стола убрали { $count } игроков.
    }
lobby-waits-for-host = Организатора позвали. Если ответа не будет, { $when } начать игру сможет любой за столом.
lobby-terms = Игру начинает организатор. Без активности стол закроется { $when }.
lobby-closed =
    { $reason ->
        [lapsed] Этот стол закрыт: игру так и не начали.
       *[other] Этот стол закрыт.
    } Открой новый: `/crazy8 table`.
manage-table =
    ## Управление столом
    { $others ->
        [0] Убирать некого.
       *[other]
            { $lobby ->
                [yes] Тот, кого ты уберёшь, не сможет сесть снова.
               *[no] Если убрать игрока, место займёт компьютер, а игра этому игроку не засчитается.
            }
    }
remove-a-player = Убрать игрока
remove-another = Убрать кого-то ещё
really-unseat = **Убрать игрока?** { $name } не сможет вернуться за этот стол, даже на реванш.
really-close =
    { $playing ->
        [yes] **Закрыть стол?** Игра закончится для всех. Тебе засчитают последнее место.
       *[no] **Закрыть стол?** Игра закончится для всех.
    }
player-removed = Этого игрока больше нет за столом.

## Rule sets. The line about each has at most 100 characters.

rule-set =
    { $rules ->
        [plain] Обычная игра
        [action] Карты действий
        [mau-mau] Мау-мау
        [pesten] Пестен
        [countdown] Обратный отсчёт
        [own] Свои правила
       *[other] { $rules }
    }
rule-set-in-a-line =
    { $rules ->
        [plain] Клади карту той же масти или достоинства. Восьмёрка подходит всегда.
        [action] Двойка — взять две, дама — пропуск хода, туз — разворот.
        [mau-mau] 32 карты, до 5 игроков. Валет — джокер, 7 — взять две, 8 — пропуск хода.
        [pesten] До 6 игроков. Валет — джокер, 2 — взять две, 8 — пропуск, 7 — ещё ход, туз — разворот.
        [countdown] Долгая игра, до 5 игроков: сбрось все карты восемь раз, с каждым разом джокер младше.
        [own] Твои последние правила или новые.
       *[other] Смотри «Правила».
    }
drawing =
    { $drawing ->
        [one_a_turn] Одна карта за ход
        [until_fit] Брать до подходящей
       *[at_will] Брать сколько угодно
    }
switch =
    { $switch ->
        [runs] Цепочки
       *[last_card] Правило «Одна!»
    }
switch-button =
    { switch }: { $on ->
        [yes] вкл.
       *[no] выкл.
    }
legend =
    { $mode ->
        [words] { a-rank }:{" "}
       *[symbols] {""}
    }{ $role ->
        [take_two] следующий берёт 2
        [skip] пропуск
        [reverse] разворот
        [go_again] ещё ход
       *[wild] джокер
    }
rules-deal =
    { $rank ->
        [2] После раздачи у каждого { cards }.
       *[other] После раздачи у каждого { cards }. Карт в колоде — { $deck }, младшая — { a-rank }.
    } Цель — сбросить все карты.
rules-deal-for-two = При игре вдвоём у каждого { cards }.
rules-turn = Клади карту той же масти или достоинства или бери из колоды.
rules-drawing =
    { $drawing ->
        [one_a_turn] За ход берут одну карту. Если она подходит, положи её или оставь.
        [until_fit] По кнопке «Взять» ты берёшь карты, пока не попадётся подходящая.
       *[at_will] Если взятая подходит, ходи ещё раз.
    }
rules-wild =
    { $on_wild ->
        [yes] Джокер здесь — **{ a-rank }**: клади на любую карту и заказывай масть.
       *[no] Джокер здесь — **{ a-rank }**: клади на любую карту, кроме другого джокера, и заказывай масть.
    }
rules-countdown = Все начинают с номера **{ $rank }**. Карты твоего номера — джокеры: клади их на любую карту и заказывай масть. Сбросишь все карты — номер уменьшится на один, и ты получишь новые: какой номер, столько и карт. На номере 1 джокеры — тузы: сбрось все карты, и победа твоя.
rules-action =
    { $action ->
        [take_two] Положи **{ a-rank-accusative }**, и следующий игрок возьмёт две карты или переведёт дальше такой же картой.
        [skip] Положи **{ a-rank-accusative }**, и следующий игрок пропустит ход.
        [reverse] Положи **{ a-rank-accusative }**, и игра пойдёт в обратную сторону. При игре вдвоём это пропуск хода.
       *[go_again] Положи **{ a-rank-accusative }** и ходи ещё раз.
    }
rules-switch =
    { $switch ->
        [runs] Положив карту, добавь другие того же достоинства или нажми **Готово**. Джокеры кладут по одному.
       *[last_card] Нажми **Одна!** перед ходом, после которого у тебя останется одна карта. Забудешь — возьмёшь две.
    }
rules-actions-in-a-run = В цепочке штрафные карты складываются, а любое другое действие срабатывает один раз.
rules-going-out = У последней карты нет действия, и масть ею не заказывают.
rules-points = Победитель раунда получает очки за чужие карты: джокер — 50, десятки и картинки — 10, туз — 1, остальные — по номиналу. Побеждает тот, кто раньше наберёт **{ $target }**.
rules-clock =
    { $clock ->
        [0] Часов нет, поэтому нет и рейтинга. После 30 дней простоя игра закроется. Если ничего не подходит, бот берёт за тебя.
        [86400] { clock } на ход, потом за тебя ходит Классик. Если ничего не подходит, бот берёт за тебя.
       *[other] { clock } на ход, потом за тебя ходит Классик.
    }
rules-are-fixed = Игра началась, и правила уже не меняются.
own-deck = Карт в колоде: { $count }
own-hand =
    { $count ->
        [0] Карт: по числу мест
       *[other] Карт на руках: { $count }
    }
rank-name =
    { $rank ->
        [0] нет
        [11] валет
        [12] дама
        [13] король
        [14] туз
       *[other] { $rank }
    }
own-role =
    { $role ->
        [take_two] Взять две
        [skip] Пропуск
        [reverse] Разворот
        [go_again] Ещё ход
       *[wild] Джокер
    }: { rank-name }
own-wild-on-wild =
    { $on ->
        [yes] Джокер на джокер: да
       *[no] Джокер на джокер: нет
    }
own-clash = У одного достоинства две роли. { $first }. { $second }.
own-not-in-the-deck = { $first }. В колоде из 32 карт такой нет.
own-too-few-seats = Мест по этим правилам: { $most }, а за столом: { $count }.
own-not-yet = Пока не сохранено.

## Hints and reviews

a-move =
    { $move ->
        [draw] взять карту
        [pass] спасовать
        [name] положить { card-accusative } и заказать { $suit }
       *[play] положить { card-accusative }
    }
hint-move = **Подсказка: { a-move }**
hint-chance = Шансы с подсказками: { chance }
moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
decisions =
    { $decisions ->
        [one] { $decisions } решение
        [few] { $decisions } решения
        [many] { $decisions } решений
       *[other] { $decisions } решения
    }
review-intro =
    { $result ->
        [won] Победа за { moves }, соперник — { $name }
        [lost] Поражение за { moves }, соперник — { $name }
       *[none] { moves } без результата, соперник — { $name }
    }
review-gave-up =
    { $you ->
        [yes]
            { $how ->
                [resigned] Игра сдана, соперник — { $name }
               *[timeout] Твоё время вышло, соперник — { $name }
            }
       *[no]
            { $how ->
                [resigned] { $name } сдаётся
               *[timeout] { $name } проигрывает по времени
            }
    }
chance-at-the-end = Когда игра закончилась, твои шансы ещё составляли { chance }.
no-decisions = Выбирать тебе, по сути, не пришлось.
mistakes =
    { $count ->
        [one] **{ $count } ошибка**
        [few] **{ $count } ошибки**
        [many] **{ $count } ошибок**
       *[other] **{ $count } ошибки**
    } на { decisions }.{ $shown ->
        [0] {""}
        [one] {" "}Вот { $shown } самая серьёзная.
        [few] {" "}Вот { $shown } самые серьёзные.
       *[other] {" "}Вот { $shown } самых серьёзных.
    }
clean-game = **Чистая игра:** { decisions } и ни одной ошибки.
clean-until-then = До этого момента — { decisions } и ни одной ошибки.
luck =
    { $good ->
        [yes] Тебе повезло и с раскладом, и с ходами соперника.
       *[no] Тебе не повезло ни с раскладом, ни с ходами соперника.
    }
mistake =
    Ошибка { $number } из { $count }{ dot }Ход { $move }: { $mode ->
        [words] было { NUMBER($before, style: "percent") }, стало
       *[symbols] { NUMBER($before, style: "percent") } →
    } { NUMBER($after, style: "percent") }
mistake-position =
    { $named ->
        [yes] Сверху { $card }, заказаны { $suit }.
       *[no] Сверху { $card }.
    } У соперника { $theirs ->
        [one] { $theirs } карта
        [few] { $theirs } карты
        [many] { $theirs } карт
       *[other] { $theirs } карты
    }. { $whole ->
        [yes] У тебя: { $cards }
       *[no] У тебя { cards }, среди них { $cards }
    }
you-chose = Твой выбор: { a-move }
better = **Лучше: { a-move }**
chart-title = Шансы при игре по подсказкам
chart-start = Раздача
chart-end =
    { $won ->
        [yes] Ход { $moves }: победа
       *[no] Ход { $moves }: поражение
    }
chart-alt = Твои шансы на победу при игре по подсказкам, за { moves }: в начале { NUMBER($first, style: "percent") }, минимум { NUMBER($least, style: "percent") }, максимум { NUMBER($most, style: "percent") }, в конце { NUMBER($last, style: "percent") }.

## Solving an endgame

solve-form = Решить концовку
solve-field =
    { $field ->
        [current] Текущая карта
        [first] Рука игрока 1 (ходит первым)
       *[second] Рука игрока 2
    }
solve-field-example =
    { $field ->
        [current] 5C или 8S>H (восьмёрка, заказаны черви)
        [first] 2S 5S 10S (S — пики, H — черви)
       *[second] 3C JD (C — трефы, D — бубны)
    }
solve-example = Позиция выглядит так: `5C / 2S 5S TS / 3C JD`. Буквы латинские: C — трефы, D — бубны, H — черви, S — пики, T — десятка. Если восьмёркой заказаны черви, начни с `8S>H`.
split-question =
    {"**"}Где кончается рука игрока 1?** От этого зависит ответ.
    Текущая карта — { $card }, затем { $cards }
    -# В следующий раз поставь / между руками.
split-prompt = Выбери, где разделить
split-option = … { $card }: { $first } на { $second }
solve-line = Текущая карта / игрок 1 / игрок 2
solve-typed = Твой текст:
solve-check = **Ответа пока нет.** Позиция такая?
solve-first = Первым ходит игрок 1.
solve-truth =
    { $wins ->
        [yes] да
       *[no] нет
    }
solve-meaning =
    { $verdict ->
        [win] Игрок 1 выигрывает при любой защите.
        [draw] При лучшей игре обоим станет нечем ходить, так что верной победы у игрока 1 нет.
        [loss] Игрок 2 выигрывает при любых ходах игрока 1.
       *[undecided] Время на расчёт ({ $seconds } с) вышло. Показано только то, что удалось доказать.
    }
solve-must-pass = **Первый ход:** ходить нечем, игрок 1 пасует.
solve-best-move = **Лучший первый ход: { $move }**
solve-moves =
    { $verdict ->
        [win] Победа
        [draw] Ничья
        [loss] Поражение
        [at-least-draw] Неясно (не хуже ничьей)
        [at-best-draw] Неясно (не лучше ничьей)
       *[undecided] Неясно
    }: { $moves }
solve-play =
    { $suits ->
        [0] { $card }
        [1] { $card } (заказать { $a })
        [2] { $card } (заказать { $a } или { $b })
        [3] { $card } (заказать { $a }, { $b } или { $c })
       *[4] { $card } (заказать любую масть)
    }
solve-best-play = **При лучшей игре**

## Playing an endgame out, and the daily puzzle

playout-title = **Разыграй концовку** против идеальной защиты
endgame-rules = Карты открыты, колоды нет. Есть чем ходить — ходить обязательно. Если нечем обоим — ничья.
computers-hand = **У компьютера:** { $cards }
prospects =
    {"**"}Твои карты**{ dot }{ $outcome ->
        [win] У тебя есть верная победа.
        [draw] Наверняка можно добиться только ничьей.
        [loss] Против идеальной защиты здесь уже не спастись.
       *[undecided] Всё просчитать не хватило времени, так что защита пока может ошибаться.
    }
thrown-away =
    { $outcome ->
        [draw] **Этот ход упускает ничью.**
       *[win] **Этот ход упускает победу.**
    }
playout-over =
    { $outcome ->
        [win] Победа за тобой!
        [draw] Ничья: обоим нечем ходить
       *[loss] Побеждает компьютер
    }
puzzle-title = **Задача за { DATETIME($day, dateStyle: "long") }**
puzzle-goal = Найди победу. Решишь без ошибок — серия вырастет.
puzzle-after-a-slip = Найди победу. После ошибки решение засчитается, но в серию не пойдёт.
puzzle-solved-before = Уже решена. Это тренировка.
puzzle-too-late = Её день прошёл, так что это тренировка.
next-puzzle =
    { $ready ->
        [yes] Сегодняшняя задача: `/crazy8 puzzle`.
       *[no] Следующая задача дня { $when }
    }
streak =
    { $streak ->
        [one] Серия: { $streak } день.
        [few] Серия: { $streak } дня.
        [many] Серия: { $streak } дней.
       *[other] Серия: { $streak } дня.
    }
solved-first-try = Решено с первой попытки! { streak }
solved-after-a-slip = Решено, хоть и не с первой попытки.
solved-again = Эта задача у тебя уже решена. { streak }
solved-too-late = Это задача одного из прошлых дней.
shared-puzzle =
    {"**"}{ $name }**: задача «Сумасшедших восьмёрок» за { DATETIME($day, dateStyle: "long") } решена{ $first_try ->
        [yes]
            { $streak ->
                [0] {" "}с первой попытки
               *[other] {" "}с первой попытки. Серия: { $streak }
            }
       *[no] {""}
    }.
rated-puzzle = **Задача**{ dot }сложность { NUMBER($rating, useGrouping: 0) }
rated-goal = Найди победу. Первая попытка меняет твой рейтинг: сейчас он { NUMBER($rating, useGrouping: 0) }.
practice-puzzle = **Задача**{ dot }вне зачёта
puzzle-rating = Твой рейтинг в задачах: **{ rating-change }**
puzzle-left = Прошлая задача брошена: рейтинг { $change }.
puzzle-given-up = Задача не решена
shared-rated-puzzle =
    {"**"}{ $name }**: задача «Сумасшедших восьмёрок» сложностью { NUMBER($rating, useGrouping: 0) } решена{ $first_try ->
        [yes] {" "}с первой попытки
       *[no] {""}
    }.
study-title = **Анализ**{ dot }ты ходишь за обе стороны
study-turn = **Ходит игрок { $player }.** Отмечен его результат при лучшей игре.

## Leaderboards and statistics

period =
    { $period ->
        [month] Этот месяц
        [last] Прошлый месяц
       *[all] За всё время
    }
leaderboard-title = { leaderboard }{ dot }{ category }
page-of = страница { $page } из { $pages }
opponent = Соперник
leaderboard-empty = В этой таблице пока никого нет.
you-are-kept-off = Администрация сервера не пускает тебя в его таблицы лидеров.
way-in =
    { $empty ->
        [yes] {""}
       *[no] Тебя здесь пока нет.{" "}
    }{ $category ->
        [friend] Чтобы попасть в таблицу, доиграй матч: `/crazy8 challenge`.
        [table] Чтобы попасть в таблицу, доиграй игру за столом с друзьями: `/crazy8 table`.
        [puzzle] Чтобы попасть в таблицу, реши задачу дня, а потом ещё одну: `/crazy8 puzzle`.
       *[level] Чтобы попасть в таблицу, доиграй игру против { category-genitive } без подсказок: `/crazy8 start`.
    }
provisional-mark = Знаком «?» отмечен предварительный рейтинг.
provisional = { provisional-mark } Первыми идут рейтинги выше 1500, за которыми достаточно игр ({ $games }) и разных соперников ({ $people }).
ranked-name =
    { $you ->
        [yes] **{ $name }** (ты)
       *[no] **{ $name }**
    }
unrated = пока без рейтинга
rating =
    рейтинг { NUMBER($rating, useGrouping: 0) }{ $provisional ->
        [yes] ?
       *[no] {""}
    }
wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } победы
    }{ $hinted ->
        [0] {""}
       *[other] {" "}({ $hinted } с подсказками)
    }
record = { games }{ dot }{ share-of } побед{ dot }серия { $streak }
record-with-best = { record } (рекорд { $best })
manage-leaderboard =
    ## Управление таблицей лидеров
    Можно убрать игрока, не пускать его до твоего разрешения или сбросить результаты всех. Каждое действие касается всех таблиц сервера. Личный счёт побед у игроков сохранится.
let-somebody-back = Вернуть игрока
really-remove = **Убрать игрока?** { $name } навсегда потеряет результаты и титулы на этом сервере.
really-reset = **Сбросить все таблицы лидеров на сервере?** Титулы тоже пропадут. Это необратимо.
removed = { $name } больше не в таблицах лидеров.
removed-and-kept-off = { $name } больше не в таблицах лидеров и не попадёт в них без разрешения.
nobody-removed = Ничего не изменилось: этого игрока нет в таблицах лидеров сервера.
let-back = Запрет снят: следующая игра здесь пойдёт игроку в зачёт.
was-reset = Таблицы лидеров сброшены.
was-reset-already = Ничего не изменилось: после этого вопроса таблицы уже сбросили.
own-record-instead = Таблицы лидеров есть только на серверах, так что вот твоя статистика.
stats-none = Завершённых игр пока нет. Начни игру: `/crazy8 start`.
stats-everywhere = Везде
stats-here = На этом сервере
stats-results = Результаты
stats-rivals = Личные встречи
stats-mistakes = Ошибки
stats-puzzle = Задача дня
stats-puzzles = Задачи
puzzles-solved = Решено { $solved } из { $tried }
head-to-head = Соперник — { $name }: побед { $wins }, поражений { $losses }
puzzle-record = Серия { $streak } (рекорд { $best }){ dot }решено: { $solved }
no-trend-yet =
    { $games ->
        [one] { share-of } решений в { $games } разобранной игре.
       *[other] { share-of } решений в { $games } разобранных играх.
    }
    -# Динамика появится, когда таких игр будет { $needed }.
trend =
    { $fewer ->
        [yes] **Их всё меньше:**
       *[no] **Их не становится меньше:**
    } { share-of } решений в { $games ->
        [one] { $games } последней разобранной игре
       *[other] { $games } последних разобранных играх
    }, а раньше было { NUMBER($before, style: "percent") }.

## Tournaments

command-tournament = Турнир для 2–200 игроков, который идёт сам
tournament-option-minutes = Сколько он длится (по умолчанию 30 минут)
tournament-option-starts-in = Через сколько минут старт (по умолчанию по кнопке «Начать»)
join-tournament = Играть
next-game = Следующая игра
pause = Пауза
end-tournament = Завершить турнир
end-it = Завершить
start-now = Начать сейчас
make-it-weekly = Каждую неделю
change-time = Перенести
tournament = Турнир
tournament-of = Турнир { DATETIME($day, dateStyle: "long") }
minutes = { $minutes } минут
players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
games =
    { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игры
    }
games-under-way =
    { $count ->
        [0] сейчас игр нет
        [one] идёт { $count } игра
        [few] идут { $count } игры
        [many] идёт { $count } игр
       *[other] идут { $count } игры
    }
and-more = и ещё { $count }
tournament-starts = **Старт { $when }:** { $moment }.
tournament-awaits-start = **Турнир начнётся, когда организатор нажмёт «Начать».**
tournament-ends = Конец турнира { $when }.
tournament-finishing =
    { $cut_short ->
        [yes] Турнир завершён досрочно.
       *[no] Время вышло.
    } Доигрываются последние игры.
tournament-over = Турнир окончен.
tournament-cancelled = Турнир отменён.
tournament-missed = Турнир отменён: во время старта бот не работал.
tournament-too-few = На этой неделе турнира не будет: записалось слишком мало игроков.
tournament-cut-short = Он завершён досрочно.
tournament-removals = Убрано игроков: { $count }.
placed-last = { $name } — на последнем месте за вмешательство в ход турнира.
no-title = Титула нет: для него игру должны доиграть хотя бы { $people } человека.
tournament-pitch = Быстрые игры за столами на четверых. Никто не выбывает, а вступить можно и после старта.
tournament-scoring =
    ### Очки
    Ты получаешь очко за каждого, кого опередишь, и ещё одно за победу. Уйдёшь посреди игры — очков за неё не будет. При равенстве выше тот, у кого больше побед, а затем меньше игр. Играющий организатор, который уберёт кого-то или завершит турнир досрочно, займёт последнее место.
nobody-has-joined = Пока никого нет.
nobody-played = Игр не было.
tournament-call =
    { $why ->
        [soon] Турнир начнётся { $when }.
        [game] Твоя игра началась!
        [restart] Бот вернулся. Открой свои карты, чтобы продолжить.
       *[start] Турнир начался!
    } { $mentions }
tournament-champions =
    { $count ->
        [one] Побеждает { $names }!
       *[other] { $names } делят победу!
    }
tournament-moved =
    { $over ->
        [yes] Турнир окончен. Итоги ниже.
       *[no] Этот турнир переехал в новое сообщение.
    }
one-tournament-a-channel = В этом канале на это время уже есть турнир. Вот он.
you-have-joined = **Ты в турнире.** Твоя игра появится здесь. Если ждать долго, бот тебя позовёт.
finding-a-table = **Ищем тебе стол…** Как только кто-то освободится, ждать останется не больше { $seconds } секунд.
a-ping-will-call-you = Место за тобой. Если ждать придётся долго, тебя позовут упоминанием.
you-are-paused = У тебя перерыв. Нажми **Следующая игра**, когда захочешь.
your-place = { $place }-е место из { $count }
leaving-scores-nothing = Очков за эту игру ты не получишь.
scores-nothing = Остальные ушли в самом начале, поэтому очков за эту игру нет.
manage-tournament = ## Управление турниром
really-start = **Начать сейчас, раньше срока?**
you-would-be-last = Ты в нём играешь, поэтому окажешься на последнем месте.
really-expel = **Убрать игрока?** { $name } потеряет очки и не сможет вернуться в этот турнир.
player-expelled = Игрок больше не в турнире.
really-end =
    { $phase ->
        [open] **Отменить турнир?**
        [running] **Завершить турнир?** Начатые игры доиграют, и они пойдут в зачёт.
       *[finishing] **Подвести итоги сейчас?** Начатые игры в них не войдут.
    }
refusal-tournament-over = Этот турнир окончен. `/crazy8 tournament` откроет новый.
refusal-tournament-full = Мест больше нет: в турнире их { $most }.
refusal-tournament-needs-server = Турниры бывают только на серверах. Здесь `/crazy8 table` откроет стол до 8 игроков.
refusal-too-few-entrants = Для старта нужны хотя бы два игрока.
refusal-removed-from-tournament = Тебя убрали из этого турнира.
refusal-not-entered = Этот человек не участвует в турнире.
refusal-not-organiser = Это может только организатор или участник с правом «Управлять сервером».
refusal-too-few-seats = Мест по твоим правилам: { $most }, а за турнирным столом: { $count }. Раздавай меньше карт.
refusal-no-late-start = Для старта позже чем через десять минут бот должен быть на этом сервере и иметь право писать в этот канал. Выбери время поближе или не указывай его и нажми «Начать».
refusal-too-many-bookings = У тебя здесь уже открыто турниров: { $most }. Сначала заверши один из них.
refusal-tournament-begun = Он уже начался, и перенести его нельзя.

## Champions

champions = Чемпионы
no-champions = Пока никого. Закончи месяц на первом месте или выиграй турнир: `/crazy8 tournament`. Для титула месяца нужны пять игр за месяц и хотя бы три участника.
stats-titles = Титулы
month =
    { $month ->
       *[1] январь
        [2] февраль
        [3] март
        [4] апрель
        [5] май
        [6] июнь
        [7] июль
        [8] август
        [9] сентябрь
        [10] октябрь
        [11] ноябрь
        [12] декабрь
    } { NUMBER($year, useGrouping: 0) }

## A server's panel, its daily post and its weekly tournament. A $time is like 20:00.

server = Сервер
attendance = В этом месяце: { $this }. В прошлом: { $last }.
server-zone = **Часовой пояс:** { $zone }, там сейчас { $time }
time-zone = Часовой пояс
form-zone = Крупный город по-английски, например Moscow
servers-language = **Язык** новых сообщений, которые видят все
same-as-opener = Как у автора команды
daily-post = Ежедневный пост
daily-off = Выключен. Предлагает задачу и игру, никого не упоминая.
daily-on = Каждый день в { $time } в <#{ $channel }>.
daily-quiet = Он молчит, пока здесь снова кто-нибудь не сыграет.
daily-lost =
    { $how ->
        [deleted] Он остановлен: его канал удалили.
       *[forbidden] Он остановлен: бот больше не может писать в <#{ $channel }>.
    }
post-here-daily = Писать сюда ежедневно
turn-off = Выключить
daily-date = { DATETIME($day, dateStyle: "long") }
daily-new-puzzle = Тебя ждёт новая задача.
daily-solvers = Вчерашняя задача решена: { $names }.
next-tournament = Следующий турнир начнётся { $when }.
weekly-tournament = Еженедельный турнир
weekly-off = Выключен. Бот может проводить его в этом канале.
weekly-stopped = Он остановлен: три недели подряд было слишком мало игроков.
weekly-lost = Он остановлен: его не удалось опубликовать в <#{ $channel }>.
weekly-on = { weekday }, { $time }, в <#{ $channel }>
set-it-up = Настроить
weekday =
    { $weekday ->
        [0] Понедельник
        [1] Вторник
        [2] Среда
        [3] Четверг
        [4] Пятница
        [5] Суббота
       *[6] Воскресенье
    }
form-day = День
form-time = Время ({ $zone })
form-length = Длительность
not-a-time = «{ $typed }» не похоже на время. Напиши, например, 20:00 или 20.30.

## Help

title = Сумасшедшие восьмёрки
welcome = Клади карты той же масти или достоинства и сбрось всё раньше соперника. Кнопка «Играть» начнёт игру против компьютера.
welcome-to-the-demo = Чтобы отправить команду, введи её внизу и нажми Enter: `/crazy8 start`. Чтобы стать другим игроком, переключи **Viewing as** вверху.
help-topic =
    { $topic ->
        [advice] Советы
        [computer] Уровни
        [commands] Ещё
       *[rules] Правила
    }
help-page =
    { $topic ->
        [advice] ### Как выигрывать чаще
        [computer]
            ### Уровни компьютера
            - **Новичок** кладёт любую подходящую карту.
            - **Классик** кладёт ту из подходящих, что пришла раньше, а восьмёрки — в последнюю очередь. Заказывает свою самую длинную масть и берёт, только когда нечем ходить.
            - **Эксперт** играет на победу.
            Никто из них не видит твоих карт.
        [commands]
            ### Что ещё есть
            `/crazy8 start` — вернуться к своей игре.
            `/crazy8 challenge` — сыграть с другом.
            `/crazy8 table` — стол до 8 игроков, по твоим правилам.
            `/crazy8 tournament` — турнир на вечер.
            `/crazy8 puzzle` — задачи.
            `/crazy8 review` — разбор твоих ошибок.
            `/crazy8 leaderboard` и `stats` — лидеры и статистика.
            `/crazy8 mydata` — скачать или удалить свои данные.
            `/crazy8 server` — для управляющих сервером.
            `/solve` — просчитать любую концовку.
       *[rules]
            - Сбрось все карты раньше других.
            - **Клади** карту той же масти или того же достоинства, что и верхняя. **Восьмёрка** подходит всегда, ею заказывают масть.
            - Или **возьми** карту. Если она подходит, ходи ещё раз.
            -# Нечего брать — пасуешь. Если игра зациклилась, это тупик: побеждает тот, у кого меньше карт. J — валет, Q — дама, K — король, A — туз.
    }
help-words-mode = Текстовый режим — для программ чтения с экрана: карты словами, без картинок.

## Languages

language-name = Русский
language = Язык
your-language =
    ### Твой язык
    На нём твои игры и всё остальное, что видишь только ты.
same-as-discord = Как в моём Discord

## A player's data

my-data =
    ## Твои данные
    Бот хранит твой ID в Discord, отображаемое имя, результаты, текущие игры и последние завершённые. Твои сообщения он не хранит.
    -# При удалении ты сдаёшься во всех текущих играх. Твои победы, рейтинги, серии и имя исчезнут навсегда. У соперников их результаты останутся.
downloaded = Всё, что о тебе хранится. Скрытые карты текущих игр в файл не входят.
really-erase = Удалить все твои данные?
erase-word = удалить
erase-prompt = Это необратимо. Введи слово: { erase-word }
erased =
    { $left ->
        [0] Удалено. У бота больше нет твоих данных. В резервных копиях его владельца они остаются, пока те не удалят.
        [one] Удалено всё, кроме { $left } записи: такие записи бот не может прочитать и не вправе удалить, а в них может быть твоё имя. { erase-again }
       *[other] Удалено всё, кроме { $left } записей: бот не может их прочитать и не вправе удалить, а в них может быть твоё имя. { erase-again }
    }
erased-later = Запрос сохранён, но бот пока не смог его выполнить. Он сам удалит данные, как только сможет.
erase-again = Владельцу бота уже сообщили. Повтори удаление, когда это исправят.

## Why a move is not allowed

illegal-game-over = Игра окончена.
illegal-not-held = У тебя нет такой карты: { $card }.
illegal-does-not-fit = { $card } не подходит: нужны { $suit }.
illegal-cards-owed = { $card } не подходит: можно положить только { a-rank-accusative }.
illegal-wild-on-wild = { $card } не подходит: джокер на джокер класть нельзя.
illegal-in-a-run = В цепочке можно только добавить карту того же достоинства или нажать «Готово».
illegal-no-run = Цепочки сейчас нет, заканчивать нечего.
illegal-play-or-keep = Взяв карту, положи её или нажми «Оставить».
illegal-nothing-to-keep = Оставить можно лишь карту, взятую только что.
illegal-no-call = Сейчас объявлять не нужно. Нажми **Одна!** прямо перед ходом, после которого у тебя останется одна карта.
illegal-needs-a-suit = Когда кладёшь { card-accusative }, нужно заказать масть.
illegal-names-no-suit = { $card } не даёт заказать масть.
illegal-nothing-to-draw = Брать больше нечего.
illegal-must-draw = Пасовать можно, только когда нечего брать.
illegal-must-play = Пасовать можно, только когда нечем ходить.

## Why something else cannot be done

refusal-not-seated =
    { $kind ->
        [match] Ты не участвуешь в этом матче. Начни свой: `/crazy8 challenge`.
        [table] Ты не за этим столом. Открой свой: `/crazy8 table`.
       *[other] Это чужая игра. Начни свою: `/crazy8 start`.
    }
refusal-game-gone = Этой игры больше нет. Хранятся только десять твоих последних игр и последняя тренировка.
refusal-left = Ты уже не за этим столом. Открой новый: `/crazy8 table`.
refusal-host-called = Пока начать может только организатор, уведомление уже отправлено. Если ответа не будет, { $when } начать сможешь ты.
refusal-other-server = Игра остаётся на том сервере или в том чате, где она началась.
refusal-no-hints = В игре с друзьями подсказок нет.
refusal-not-a-win = Поделиться можно только победой над компьютером.
refusal-already-shared = Это уже опубликовано.
refusal-not-overdue = Ещё рано: у соперника есть время.
refusal-own-turn = Сейчас твой ход, так что забрать победу нельзя.
refusal-nothing-to-review = У тебя пока нет завершённой игры для разбора, а игры за столом не разбираются. Попробуй `/crazy8 start`.
refusal-not-over = Это можно будет сделать после игры.
refusal-challenge-gone = Этот вызов больше не действует. Брось новый: `/crazy8 challenge`.
refusal-challenged-self = Себя вызвать нельзя. Сыграй с компьютером: `/crazy8 start`.
refusal-challenged-bot = Бот не может принять вызов. Сыграй с компьютером: `/crazy8 start`.
refusal-opponent-busy = У этого игрока сейчас идёт матч. Попробуй, когда он закончится.
refusal-opponent-erased = Данные твоего соперника удалены. Брось новый вызов: `/crazy8 challenge`.
refusal-already-in-match = У тебя уже идёт матч. Вернись к нему: `/crazy8 challenge`.
refusal-already-accepted = Этот вызов уже принят.
refusal-own-challenge = Это твой собственный вызов: принять его должен кто-то другой.
refusal-not-invited = Ответить может только тот, кого вызвали. Брось свой вызов: `/crazy8 challenge`.
refusal-not-challenger = Отменить вызов может только его автор.
refusal-lobby-gone = Этого стола больше нет. Открой новый: `/crazy8 table`.
refusal-already-started = За этим столом уже играют. Между раундами кнопкой «Сесть» можно занять место компьютера, если он есть.
refusal-at-another-table = Ты за другим столом. Вернись к нему: `/crazy8 table`.
refusal-table-full = За этим столом нет мест. Открой новый: `/crazy8 table`.
refusal-too-few = Нужны хотя бы два игрока. Дождись друзей или нажми «Добавить компьютер».
refusal-too-many = По правилам «{ rule-set }» игроков не больше { $most }, а за этим столом их { $count }. Освободи место или выбери другие правила.
refusal-no-own-rules = Своих правил у тебя пока нет. Открой `/crazy8 table`, нажми «Опции», затем «Создать свои правила».
refusal-removed = Тебя убрали, за этот стол больше не сесть. Открой свой: `/crazy8 table`.
refusal-removed-self = Себя убрать нельзя. Нажми «Уйти».
refusal-join-between-rounds = Места у тебя пока нет. После этого раунда кнопка **Сесть** даст тебе место компьютера.
refusal-not-joined = Ты не за этим столом. Сначала нажми «Сесть».
refusal-not-host = Менять правила и число компьютеров может только организатор.
refusal-not-in-charge = Это может только организатор или участник с правом «Управлять сервером».
refusal-nobody-here = Этот чат больше никто не видит. Брось вызов на сервере или добавь приложение в свою учётную запись и запусти его в личной переписке с другом.
refusal-cannot-post = Discord покажет это только тебе: в этом канале твоим приложениям нельзя писать (право «Использовать внешние приложения»). Попроси администратора добавить бота на сервер или играй в личных сообщениях.
refusal-post-hidden = Этого больше никто не видит: Discord скрыл сообщение. Причиной может быть медленный режим, Автомод или отсутствие права «Использовать внешние приложения». Попробуй чуть позже или в другом канале.
refusal-no-day-clock = Чтобы играть по суткам на ход, бот должен сам писать сюда: иначе завтра он тебя не позовёт. Здесь выбери «Без часов», 1 или 5 минут.
refusal-no-server = Это работает только на сервере.
refusal-not-manager = Это для тех, у кого есть право «Управлять сервером».
refusal-bot-absent = Для этого сам бот должен быть на сервере. Добавь его кнопкой «Добавить приложение» в его профиле.
refusal-permission-missing = Боту нужно право **{ permission }** в этом канале.
permission =
    { $permission ->
        [view_channel] Просмотр канала
        [send_messages] Отправлять сообщения
        [send_messages_in_threads] Отправлять сообщения в ветках
        [connect] Подключаться
       *[manage_threads] Управление ветками
    }
refusal-unknown-zone = Такого часового пояса бот не знает. Назови крупный город поблизости по-английски, например Moscow, или пояс вроде Asia/Omsk.
refusal-one-at-a-time = Бот ещё занят твоим прошлым запросом. Давай по одному!
refusal-resting = Слишком много расчётов подряд. Попробуй снова { $until }.
refusal-busy = Бот сейчас занят другими расчётами. Попробуй через полминуты.
refusal-worker-died = Расчёт прервался, не дав ответа. Попробуй ещё раз.
refusal-puzzle-not-solved = Поделиться можно только недавно решённой задачей. Сегодняшняя: `/crazy8 puzzle`.
refusal-nothing-stored = О тебе ничего не хранится.
refusal-not-confirmed = Ничего не удалено: нужно было ввести слово «{ erase-word }».
refusal-unknown-control = Бот не узнаёт эту кнопку или меню. Введи команду ещё раз, чтобы получить новые.
refusal-too-slow = Бот не успел открыть форму. Попробуй ещё раз.
refusal-restarting = Бот перезапускается. Попробуй чуть позже.
refusal-newer-format = Это сохранено более новой версией бота. Данные целы и снова откроются, когда владелец обновит бота.
refusal-unreadable = Нужную запись не удаётся прочитать. Она сохранена как есть, а владельцу бота уже сообщили.
refusal-unconfirmed = Бот не смог убедиться, что это сохранилось. Попробуй ещё раз: дважды ничего не засчитается.
refusal-not-saved = Не сохранилось: хранилище бота сейчас недоступно. Ничего не изменилось. Попробуй чуть позже.
refusal-reply-lost = Discord не принял ответ бота. Попробуй ещё раз: дважды ничего не засчитается.
refusal-surprise = Извини, у нас что-то пошло не так. Ошибка записана в журнал. Попробуй ещё раз.

## Advice, on the help page. A lesson repeats the line that applies.
## An eight is played, and no longer saved, once they hold $theirs cards or the player $mine besides.

advice-play = Ходи, если можешь, восьмёрки — напоследок. Заказывай обычно свою масть.
advice-draw = Подходит лишь восьмёрка? Бери карту, { while-saving-an-eight }.
while-saving-an-eight =
    пока у соперника больше { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    }, а у тебя, не считая восьмёрки, больше { $mine ->
        [1] одной
       *[other] { $mine }
    }
advice-missing-suit = Ходи мастью, на которую соперник берёт карту или тратит восьмёрку.
advice-pairs = Придерживай пары, например две пятёрки, чтобы менять масть.
advice-long-suit = Ходи самой длинной мастью, а из равных — той, что больше вышла.

## Other rules that a lesson teaches

rule-play = Есть чем ходить — ходи. По своей воле бери карту, только чтобы сберечь восьмёрку.
rule-eights-last = Оставляй восьмёрки напоследок: они подходят всегда.
rule-use-eight = Береги восьмёрку, только { while-saving-an-eight }.
rule-last-card = Когда у соперника одна карта, не жалей восьмёрку, если она может помешать закончить игру.
rule-name-suit = Восьмёркой обычно заказывай ту масть, что у тебя есть.
rule-name-missing-suit = Масть, которой нет у соперника, бывает выгодно заказать, даже если её нет и у тебя.
rule-latest-suit = Если сопернику пришлось брать на две разные масти, ходи последней из них.
rule-missing-rank = Если соперник берёт карту, то на руках, похоже, нет ни масти верхней карты, ни её достоинства.
rule-their-suit = Уходи от масти, которую заказывает соперник.
rule-count = Ходи теми мастями и достоинствами, которых вышло уже много.
rule-block = В тупике побеждает тот, у кого меньше карт. Посчитай, прежде чем повторять ход.
rule-none = Общего правила тут не вывести.

## Why a move is best. Each stands under a heading that names the move, such as "Better: draw".

reason-forced = Ни одна твоя карта не подходит.
reason-only-fit = Это твоя единственная подходящая карта.
reason-close = Твои лучшие ходы почти равноценны.
reason-unexplained = Здесь этот ход выигрывает чаще, хотя простым правилом это не объяснить.
reason-goes-out = Это твоя последняя карта, а значит, победа.
reason-only-eights = У тебя останутся одни восьмёрки, а они подходят всегда.
reason-wins-block = Игра зайдёт в тупик, и победа будет твоей.
reason-avoids-block = Так ты избежишь тупика, в котором тебя ждёт поражение.
reason-sheds = Так у тебя станет на карту меньше.
reason-saves-eight = Так ты сбережёшь восьмёрку на случай, когда больше нечем будет ходить.
reason-draw-for-eight = У соперника ещё { cards }, так что есть время поберечь восьмёрку.
reason-too-late = У соперника всего { cards }, так что беречь восьмёрку поздно.
reason-last-card = У соперника одна карта, а после твоей восьмёрки подойдут только { $suit } или восьмёрка.
reason-nearly-out = У тебя почти не осталось карт, так что беречь восьмёрку незачем.
reason-drew-on-suit = На { $suit } сопернику пришлось брать карту: возможно, этой масти на руках нет.
reason-eight-on-suit = На { $suit } сопернику пришлось тратить восьмёрку: возможно, этой масти на руках нет.
reason-drew-on-rank = На { card-accusative } сопернику пришлось брать: возможно, карт этого достоинства на руках нет.
reason-their-suit = Заказ соперника — { $suit }: скорее всего, на руках есть ещё. Этот ход меняет масть.
reason-holds-suit = На { $suit } тебе будет чем ответить следующим ходом, а на { $other } — нечем.
reason-pair = Так у тебя останутся вместе { $cards }, и позже ты сможешь сменить масть.
reason-long-suit = Не считая восьмёрок, { $suit } у тебя длиннее, чем { $other }, так что меньше риск остаться без хода.
reason-played-suit = В этой игре { $suit } выходили чаще, чем { $other }, поэтому на { $suit } труднее ответить.
reason-hard-to-follow = Карты, которые подходят к этой, встречались тебе чаще, так что на неё труднее ответить.
reason-seen-rank = Карты этого достоинства встречались тебе чаще, так что у соперника меньше шансов ответить такой же.

## A position. People paste these lines back, so engine/notation must know their labels.

position-top = Текущая карта: { $card }
position-eight = Текущая карта: { $card }, заказаны { $named }
position-hand = Игрок { $player }: { $cards }
position-unused = Пропущенные слова: { $words }

## What the solver found

solver-verdict =
    { $verdict ->
        [win] победа
        [draw] ничья
        [loss] поражение
        [at-least-draw] неясно (не хуже ничьей)
        [at-best-draw] неясно (не лучше ничьей)
       *[undecided] неясно
    }
solver-passes = Игрок { $player } пасует.
solver-plays = Игрок { $player } кладёт { card-accusative }.
solver-plays-eight = Игрок { $player } кладёт { card-accusative } и заказывает { $named }.
solver-ending =
    { $outcome ->
        [win] Игрок 1 остаётся без карт и побеждает.
        [loss] Игрок 2 остаётся без карт и побеждает.
        [draw] Обоим нечем ходить: ничья.
       *[undecided] Досчитать остальное не хватило времени.
    }

## Why an endgame is won or lost

solve-idea = Идея, если ты игрок 1:
why-lacks-suit = Масти «{ $suit }» у соперника нет, так что { $card } заставит его пасовать.
why-eight-last = Восьмёрку можно приберечь напоследок: она подходит всегда.
why-changes-suit = { $card } может сменить масть на { $suit }, и без этого верной победы нет.
why-shuts-in = Можно выиграть так, что { $card } останется у соперника.
why-race =
    { $you ->
        [yes] Ты выигрываешь
       *[no] Соперник выигрывает
    } гонку минимум на { $lead ->
        [one] { $lead } ход
        [few] { $lead } хода
        [many] { $lead } ходов
       *[other] { $lead } хода
    }: при любой защите можно закончить не позже { $turns }-го хода.
why-reply =
    Ты кладёшь { card-accusative }{ $move ->
        [name] {" "}и заказываешь { $suit }
       *[play] {""}
    }, в ответ — { $reply_move ->
        [pass] пас
        [name] { $reply_card } с заказом: { $reply_suit }
       *[play] { $reply_card }
    }.
why-passes =
    Нужны { $suit } или { a-rank }, а у тебя их нет: ты пасуешь, а соперник сбрасывает: { $cards }{ $reply_move ->
        [name] {" "}с заказом: { $reply_suit }
       *[play] {""}
    }.
why-eight-forced = Подходит только восьмёрка, и её придётся отдать.
why-over =
    { $outcome ->
        [loss] Карт у соперника больше нет.
       *[draw] Обоим нечем ходить: ничья.
    }
why-cut-off = Перейти на { $suit } тебе нечем, так что на руках останется: { $cards }.
why-stranded =
    Как ни играй, при лучшей защите у тебя останется { $count ->
        [1] { $cards }
       *[other] хотя бы одна из этих карт: { $cards }
    }.
why-line =
    Дальше при лучшей игре: { $cards }, и { $outcome ->
        [loss] соперник выигрывает
       *[draw] выходит ничья
    }.

## Why some text is not a position. These are plain text, with no Markdown.

position-form = Позиция — это текущая карта и две руки, например: 5C / 2S 5S TS / 3C JD
position-too-long = Слишком длинно. Предел для позиции: знаков — { $characters }, а карт, слов и символов — { $words }.
position-no-cards = Здесь нет ни одной карты.
position-no-top = Нет текущей карты, или после неё не стоит /.
position-no-hand = Одна из двух рук пуста или не указана.
position-hands-run-together = Между руками нужен знак /.
position-repeated-card = «{ $card }» встречается дважды.
position-stray-card = «{ $card }» — лишняя карта: в позиции одна текущая карта, а за ней две руки.
position-top-not-first = Напиши текущую карту первой или поставь перед ней «Стол:». Похоже, это { $card }.

## Words that /solve reads, with commas between them. Case and accents do not matter.
## Every language's words are read from everybody, so leave out any that is common in another.

# Labels for the current card and for a hand, besides those that the bot prints.
notation-top = на столе, стол, сброс
notation-player = рука игрока { $player }, { $player ->
        [1] игрок один, первый игрок
       *[2] игрок два, второй игрок
    }
# Before the suit that an eight named.
notation-naming = масть, заказ, заказал
# Between two cards of a hand, and between the hands.
notation-and = и
notation-versus = против
# Before a hand, these are roles and not names.
notation-me = я, меня, мне, мои, моя, мы
notation-you = ты, тебя, твои, твоя, вы, вас
notation-opponent = соперник, соперника, противник, противника, оппонент, он, она, него, неё, его, её, бот, бота, компьютер, компьютера
# A title or a name with one of these may say who moves, so it is never set aside.
notation-turn = ход, ходит, хожу, ходить, очередь, первый, первым, первой, вторым, начинает, начинаю
