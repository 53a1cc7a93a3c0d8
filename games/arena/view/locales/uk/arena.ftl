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
# en: The replay of that match is not on this device.
arena-no-receipt = Повтору цього матчу немає на цьому пристрої.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Грати зі ставкою
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Зі ставками грають у браузері, зі своїм гаманцем: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = На цьому сайті немає ставок. Ти й далі можеш дограти свої матчі та вивести кошти.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Гаманець не знайдено. Установи MetaMask або інший і онови сторінку.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Обидва гравці роблять однакову ставку, і переможець забирає банк.
# en: Connect a wallet
arena-wallet-connect = Підключити гаманець
# en: Switch to { $network }
arena-wallet-switch = Перейти на { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Увійти через гаманець
# en: Disconnect the wallet
arena-wallet-leave = Відключити гаманець
# en: In the wallet: { $amount }
arena-wallet-balance = У гаманці: { $amount }
# en: Your stake
arena-stake = Твоя ставка
# en: Fee, paid by the winner
arena-fee = Комісія з переможця
# en: Gain if you win
arena-gain = Виграш у разі перемоги
# en: Lower the stake
arena-stake-less = Зменшити ставку
# en: Raise the stake
arena-stake-more = Збільшити ставку
# en: Find an opponent
arena-stake-find = Знайти суперника
# en: Set the stake
arena-stake-set = Задати ставку
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = Ставка має бути числом, не меншим за { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Очікування безкоштовне. Ти платиш, лише коли обидва жести запечатано.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Хтось чекає на гру зі ставкою { $amount }
# en: Your matches and winnings
arena-own-stakes = Твої матчі та виграші
# en: To withdraw: { $amount }
arena-to-withdraw = До виведення: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = З минулих матчів: { $amount }
# en: Withdraw
arena-withdraw = Вивести
# en: Your withdrawal has been sent.
arena-withdrawn = Твоє виведення коштів надіслано.
# en: Export the secrets
arena-export-secrets = Експорт секретів
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Обидві ставки йдуть у контракт у блокчейні, і він визначає переможця. Переможець отримує 97% банку, а за нічиєї ставки повертаються повністю. Мережа також бере плату за газ із кожної транзакції.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Коли обидва заплатили, кожен має 24 години, щоб розкрити жест. Зазвичай це швидко. Якщо розкриє лише один, він і переможе, тож не йди, доки твій жест не буде в блокчейні.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Секрет твого жесту зберігається в цьому браузері. Експортуй його, щоб дограти матч деінде. Щоб повернути своє, сервер ніколи не потрібен.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Контракт не проходив аудиту. Став лише те, що можеш дозволити собі втратити, і лише там, де це дозволяє закон.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Дай відповідь у гаманці.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Запит відхилено тобою в гаманці. Нічого не надіслано.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = У гаманці вже є запит. Спершу дай відповідь на нього.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Твій гаманець не знає цієї мережі. Додай її в нього.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = У гаманці замало коштів на цю операцію та газ.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Твій гаманець в іншій мережі.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Це матч для { $address }. Вибери цей рахунок у гаманці.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Підключи гаманець, щоб стежити за цим матчем.
# en: The wallet answers: { $cause }
arena-wallet-failed = Відповідь гаманця: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Цей браузер не може зберегти твій секрет, тому ставку не зроблено.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Сервер зараз не приймає ставок. Спробуй трохи згодом.
# en: The server asks you to sign in again.
arena-pass-refused = Сервер просить увійти знову.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Сервер запропонував ставку, якої не було у твоєму запиті. Її відхилено.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Лишилося: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = На оплату: { $time }
# en: Stake paid
arena-paid = Ставку внесено
# en: Pay the stake
arena-pay = Внести ставку
# en: Call it off
arena-call-off = Скасувати матч
# en: Reveal it myself
arena-reveal-now = Розкрити вручну
# en: Claim
arena-claim = Запитати розрахунок
# en: Reading the chain…
arena-chain-reading = Читаємо блокчейн…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Не вдається прочитати блокчейн. Пробуємо знову…
# en: Sent. Waiting for the chain…
arena-chain-sent = Надіслано. Чекаємо на блокчейн…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Обидва жести запечатано. Внеси ставку, щоб грати.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } зі ставки береться із суми до виведення. Гаманець платить { $rest } і за газ.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = Блокчейн відкотив одну ставку. Якщо так і лишиться, іншу буде повернено.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Чекаємо на ставку суперника. Якщо вона не надійде, твою буде повернено.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Обидві ставки внесено. Чекаємо на підтвердження…
# en: The server is putting your sign on the chain…
arena-stage-funded = Сервер записує твій жест у блокчейн…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Твого жесту ще немає в блокчейні. Розкрий його вручну.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Твій жест у блокчейні. Чекаємо на підтвердження…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Твій жест у безпеці, можна йти. Ти переможеш, якщо жест суперника не буде розкрито вчасно.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Час вийшов. Запитай розрахунок, щоб завершити матч.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Матч завершується. Чекаємо на підтвердження…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Не йди, доки твій жест не буде в блокчейні, або повернися протягом 24 годин. Інакше можеш втратити ставку.
# en: Leave anyway
arena-leave-anyway = Усе одно піти
# en: The match was called off before you paid
arena-called-off = Матч скасовано до твоєї оплати
# en: A stake did not come in time
arena-no-join = Одна зі ставок не надійшла вчасно
# en: { $amount } refunded
arena-refunded = Повернено: { $amount }
# en: Nothing was staked
arena-nothing-staked = Ставку не зроблено
# en: Transaction { $hash }
arena-transaction = Транзакція { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Матч зі ставкою завершено: { $result }
