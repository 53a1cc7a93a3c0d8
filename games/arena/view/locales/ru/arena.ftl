## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Камень, ножницы, бумага в свете неона — по сети или против ИИ. Сжульничать невозможно.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Победы: { $wins } · Лучшая серия: { $best }
# en: No match yet
arena-no-matches = Матчей пока нет
# en: Enter the arena
arena-enter = Выйти на арену
# en: Your guest address: { $address }
arena-guest = Твой гостевой адрес: { $address }

## The lobby

# en: Quick match
arena-quick = Быстрый матч
# en: Play the AI
arena-play-ai = Играть с ИИ
# en: Open a table
arena-open-table = Открыть стол
# en: Private table
arena-private-table = Приватный стол
# en: Enter a code
arena-join-code = Ввести код
# en: How it works
arena-fairness = Как это работает
# en: History
arena-history = История
# en: Streak: { $count }
arena-streak = Серия: { $count }
# en: Live tables
arena-tables = Открытые столы
# en: Online: { $count }
arena-online = В сети: { $count }
# en: Join
arena-join = Войти
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Открытых столов нет. Открой свой или попробуй быстрый матч.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Сервер не задан, поэтому здесь больше никого нет. ИИ всегда готов к игре.
# en: Connecting…
arena-connecting = Подключение…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Сервер недоступен. Для игры с ИИ он не нужен.
# en: You are now playing in another window.
arena-replaced = Теперь ты играешь в другом окне.
# en: This server needs another version of the game.
arena-other-version = Для этого сервера нужна другая версия игры.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Сервер отказал во входе. Проверь его адрес.
# en: Reconnect
arena-reconnect = Подключиться снова
# en: Server
arena-server = Сервер
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Введи или вставь адрес сервера, например 127.0.0.1:8790. Оставь поле пустым, чтобы играть без сети.
# en: Connect
arena-connect = Подключиться
# en: That is not a server’s address.
arena-bad-server = Это не адрес сервера.
# en: Erase
arena-erase = Стереть
# en: That table is closed, or the code is wrong.
arena-no-such-table = Этот стол закрыт, или код неверный.
# en: That is your own table. Send its code to someone else.
arena-own-table = Это твой стол. Отправь его код кому-нибудь другому.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Хозяина стола нет на месте. Попробуй чуть позже.
# en: The server is restarting. Try again in a moment.
arena-restarting = Сервер перезапускается. Попробуй чуть позже.
# en: Against people
arena-against-people = Против людей
# en: Against the AI
arena-against-ai = Против ИИ
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Победы: { $wins } · Поражения: { $losses } · Ничьи: { $draws } · Серия: { $streak } · Лучшая серия: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Твой жест остаётся на твоём устройстве. Отправляется только печать: отпечаток, который скрывает жест и который нельзя изменить.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Когда оба жеста запечатаны, они раскрываются. Кто не успеет выбрать или раскрыть жест, проигрывает.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Твоя игра сверяет жест соперника с его печатью, даже если это ИИ. После каждого матча среди твоих повторов остаётся квитанция.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Поиск соперника…
# en: Give this code to a friend
arena-share-code = Передай этот код другу
# en: Copy the link
arena-copy-link = Копировать ссылку
# en: Copied: { $link }
arena-copied = Скопировано: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Товарищеский матч, без ставок.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Пока никого нет. Подожди ещё или сыграй с ИИ.

## A match

# en: Rock
arena-rock = Камень
# en: Paper
arena-paper = Бумага
# en: Scissors
arena-scissors = Ножницы
# en: You
arena-you = Ты
# en: Opponent
arena-opponent = Соперник
# en: AI
arena-ai = ИИ
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Выбор жеста…
# en: Sign locked
arena-locked = Жест запечатан
# en: Choose your sign ({ $seconds } s)
arena-choose = Выбери жест ({ $seconds } с)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Ждём жест соперника ({ $seconds } с)
# en: Both signs are locked!
arena-both-locked = Оба жеста запечатаны!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Раскрываем… ({ $seconds } с)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Связь потеряна. Подключаемся… ({ $seconds } с)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Твой жест запечатан в другом месте, раскрыть его нужно там же ({ $seconds } с)
# en: Give up
arena-resign = Сдаться
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Сдаться? Ты проиграешь этот матч. Время всё ещё идёт.

## The result

# en: VICTORY
arena-won = ПОБЕДА
# en: DEFEAT
arena-lost = ПОРАЖЕНИЕ
# en: DRAW
arena-draw = НИЧЬЯ
# en: CANCELLED
arena-void = ОТМЕНЁН
# en: Rock breaks scissors
arena-rock-wins = Камень ломает ножницы
# en: Paper covers rock
arena-paper-wins = Бумага накрывает камень
# en: Scissors cut paper
arena-scissors-wins = Ножницы режут бумагу
# en: The same sign on both sides
arena-same-sign = У обоих одинаковый жест
# en: Your opponent did not choose in time
arena-they-did-not-choose = Соперник не выбрал жест вовремя
# en: You did not choose in time
arena-you-did-not-choose = Твой жест не был выбран вовремя
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Соперник не раскрыл жест вовремя
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Твой жест не был раскрыт вовремя
# en: Your opponent gave up
arena-they-left = Соперник сдался
# en: You gave up
arena-you-left = Ты сдаёшься
# en: Neither player answered in time
arena-both-silent = Никто из игроков не ответил вовремя
# en: The match was interrupted, and does not count
arena-interrupted = Матч прерван и не засчитывается
# en: The server’s answer is false, so the match does not count
arena-lie = Ответ сервера ложный, поэтому матч не засчитывается
# en: Both signs verified
arena-verified = Оба жеста проверены
# en: Your opponent has left
arena-rival-gone = Соперник ушёл
# en: Lobby
arena-lobby = Лобби
# en: Rematch
arena-rematch = Реванш
# en: Rematch offered…
arena-rematch-asked = Реванш предложен…
# en: Accept the rematch
arena-rematch-accept = Принять реванш
# en: Next opponent
arena-next-opponent = Следующий соперник
