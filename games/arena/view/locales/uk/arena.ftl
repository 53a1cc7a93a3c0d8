## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Камінь, ножиці, папір у світлі неону — онлайн або проти ШІ. Змахлювати неможливо.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Перемоги: { $wins } · Найкраща серія: { $best }
# en: No match yet
arena-no-matches = Матчів ще немає
# en: Enter the arena
arena-enter = Вийти на арену
# en: Your guest address: { $address }
arena-guest = Твоя гостьова адреса: { $address }

## The lobby

# en: Quick match
arena-quick = Швидкий матч
# en: Play the AI
arena-play-ai = Грати з ШІ
# en: Open a table
arena-open-table = Відкрити стіл
# en: Private table
arena-private-table = Приватний стіл
# en: Enter a code
arena-join-code = Ввести код
# en: How it works
arena-fairness = Як це працює
# en: History
arena-history = Історія
# en: Streak: { $count }
arena-streak = Серія: { $count }
# en: Live tables
arena-tables = Відкриті столи
# en: Online: { $count }
arena-online = У мережі: { $count }
# en: Join
arena-join = Увійти
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Відкритих столів немає. Відкрий свій або спробуй швидкий матч.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Сервер не вказано, тож тут більше нікого немає. ШІ завжди готовий до гри.
# en: Connecting…
arena-connecting = Підключення…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Сервер недоступний. Для гри з ШІ він не потрібен.
# en: You are now playing in another window.
arena-replaced = Тепер ти граєш в іншому вікні.
# en: This server needs another version of the game.
arena-other-version = Для цього сервера потрібна інша версія гри.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Сервер відмовив у вході. Перевір його адресу.
# en: Reconnect
arena-reconnect = Підключитися знову
# en: Server
arena-server = Сервер
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Введи або встав адресу сервера, наприклад 127.0.0.1:8790. Залиш поле порожнім, щоб грати без мережі.
# en: Connect
arena-connect = Підключитися
# en: That is not a server’s address.
arena-bad-server = Це не адреса сервера.
# en: Erase
arena-erase = Стерти
# en: That table is closed, or the code is wrong.
arena-no-such-table = Цей стіл закрито, або код неправильний.
# en: That is your own table. Send its code to someone else.
arena-own-table = Це твій стіл. Надішли його код комусь іншому.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Господаря столу немає на місці. Спробуй трохи згодом.
# en: The server is restarting. Try again in a moment.
arena-restarting = Сервер перезапускається. Спробуй трохи згодом.
# en: Against people
arena-against-people = Проти людей
# en: Against the AI
arena-against-ai = Проти ШІ
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Перемоги: { $wins } · Поразки: { $losses } · Нічиї: { $draws } · Серія: { $streak } · Найкраща серія: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Твій жест лишається на твоєму пристрої. Надсилається лише печатка: відбиток, який приховує жест і який не можна змінити.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Коли обидва жести запечатано, вони розкриваються. Хто не встигне вибрати чи розкрити жест, програє.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Твоя гра звіряє жест суперника з його печаткою, навіть якщо це ШІ. Після кожного матчу серед твоїх повторів лишається квитанція.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Пошук суперника…
# en: Give this code to a friend
arena-share-code = Передай цей код другові
# en: Copy the link
arena-copy-link = Копіювати посилання
# en: Copied: { $link }
arena-copied = Скопійовано: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Товариський матч, без ставок.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Поки нікого немає. Почекай ще або зіграй з ШІ.

## A match

# en: Rock
arena-rock = Камінь
# en: Paper
arena-paper = Папір
# en: Scissors
arena-scissors = Ножиці
# en: You
arena-you = Ти
# en: Opponent
arena-opponent = Суперник
# en: AI
arena-ai = ШІ
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Вибір жесту…
# en: Sign locked
arena-locked = Жест запечатано
# en: Choose your sign ({ $seconds } s)
arena-choose = Вибери жест ({ $seconds } с)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Чекаємо на жест суперника ({ $seconds } с)
# en: Both signs are locked!
arena-both-locked = Обидва жести запечатано!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Розкриваємо… ({ $seconds } с)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Зв’язок втрачено. Підключаємося… ({ $seconds } с)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Твій жест запечатано деінде, розкрити його треба там само ({ $seconds } с)
# en: Give up
arena-resign = Здатися
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Здатися? Ти програєш цей матч. Час досі спливає.

## The result

# en: VICTORY
arena-won = ПЕРЕМОГА
# en: DEFEAT
arena-lost = ПОРАЗКА
# en: DRAW
arena-draw = НІЧИЯ
# en: CANCELLED
arena-void = СКАСОВАНО
# en: Rock breaks scissors
arena-rock-wins = Камінь ламає ножиці
# en: Paper covers rock
arena-paper-wins = Папір накриває камінь
# en: Scissors cut paper
arena-scissors-wins = Ножиці ріжуть папір
# en: The same sign on both sides
arena-same-sign = В обох однаковий жест
# en: Your opponent did not choose in time
arena-they-did-not-choose = Суперник не вибрав жест вчасно
# en: You did not choose in time
arena-you-did-not-choose = Твій жест не було вибрано вчасно
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Суперник не розкрив жест вчасно
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Твій жест не було розкрито вчасно
# en: Your opponent gave up
arena-they-left = Суперник здався
# en: You gave up
arena-you-left = Ти здаєшся
# en: Neither player answered in time
arena-both-silent = Ніхто з гравців не відповів вчасно
# en: The match was interrupted, and does not count
arena-interrupted = Матч перервано й не зараховано
# en: The server’s answer is false, so the match does not count
arena-lie = Відповідь сервера хибна, тому матч не зараховано
# en: Both signs verified
arena-verified = Обидва жести перевірено
# en: Your opponent has left
arena-rival-gone = Суперник пішов
# en: Lobby
arena-lobby = Лобі
# en: Rematch
arena-rematch = Реванш
# en: Rematch offered…
arena-rematch-asked = Пропонуємо реванш…
# en: Accept the rematch
arena-rematch-accept = Прийняти реванш
# en: Next opponent
arena-next-opponent = Наступний суперник
