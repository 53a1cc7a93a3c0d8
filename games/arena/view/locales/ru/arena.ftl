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
# en: The replay of that match is not on this device.
arena-no-receipt = Повтора этого матча нет на этом устройстве.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Играть со ставкой
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Со ставками играют в браузере, со своим кошельком: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = На этом сайте нет ставок. Ты по-прежнему можешь доиграть свои матчи и вывести средства.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Кошелёк не найден. Установи MetaMask или другой и обнови страницу.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Оба игрока делают одинаковую ставку, и победитель забирает банк.
# en: Connect a wallet
arena-wallet-connect = Подключить кошелёк
# en: Switch to { $network }
arena-wallet-switch = Перейти на { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Войти через кошелёк
# en: Disconnect the wallet
arena-wallet-leave = Отключить кошелёк
# en: In the wallet: { $amount }
arena-wallet-balance = В кошельке: { $amount }
# en: Your stake
arena-stake = Твоя ставка
# en: Fee, paid by the winner
arena-fee = Комиссия с победителя
# en: Gain if you win
arena-gain = Выигрыш при победе
# en: Lower the stake
arena-stake-less = Уменьшить ставку
# en: Raise the stake
arena-stake-more = Увеличить ставку
# en: Find an opponent
arena-stake-find = Найти соперника
# en: Set the stake
arena-stake-set = Задать ставку
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = Ставка должна быть числом не меньше { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Ожидание бесплатно. Ты платишь, только когда оба жеста запечатаны.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Кто-то ждёт игры на { $amount }
# en: Your matches and winnings
arena-own-stakes = Твои матчи и выигрыши
# en: To withdraw: { $amount }
arena-to-withdraw = К выводу: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = С прошлых матчей: { $amount }
# en: Withdraw
arena-withdraw = Вывести
# en: Your withdrawal has been sent.
arena-withdrawn = Твой вывод средств отправлен.
# en: Export the secrets
arena-export-secrets = Экспорт секретов
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Обе ставки идут в контракт в блокчейне, и он определяет победителя. Победитель получает 97% банка, а при ничьей ставки возвращаются целиком. Сеть также берёт плату за газ с каждой транзакции.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Когда оба заплатили, у каждого есть 24 часа, чтобы раскрыть жест. Обычно это быстро. Если раскроет только один, он и победит, поэтому не уходи, пока твой жест не окажется в блокчейне.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Секрет твоего жеста хранится в этом браузере. Экспортируй его, чтобы доиграть матч в другом месте. Чтобы вернуть своё, сервер никогда не нужен.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Контракт не проходил аудит. Ставь только то, что можешь позволить себе потерять, и только там, где это разрешено законом.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Ответь в кошельке.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Запрос отклонён тобой в кошельке. Ничего не отправлено.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = В кошельке уже есть запрос. Сначала ответь на него.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Твой кошелёк не знает эту сеть. Добавь её в него.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = В кошельке не хватает средств на эту операцию и газ.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Твой кошелёк в другой сети.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Это матч для { $address }. Выбери этот счёт в кошельке.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Подключи кошелёк, чтобы следить за этим матчем.
# en: The wallet answers: { $cause }
arena-wallet-failed = Ответ кошелька: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Этот браузер не может сохранить твой секрет, поэтому ставка не сделана.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Сервер сейчас не принимает ставки. Попробуй чуть позже.
# en: The server asks you to sign in again.
arena-pass-refused = Сервер просит войти снова.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Сервер предложил ставку, которой не было в твоём запросе. Она отклонена.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Осталось: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = На оплату: { $time }
# en: Stake paid
arena-paid = Ставка внесена
# en: Pay the stake
arena-pay = Внести ставку
# en: Call it off
arena-call-off = Отменить матч
# en: Reveal it myself
arena-reveal-now = Раскрыть вручную
# en: Claim
arena-claim = Запросить расчёт
# en: Reading the chain…
arena-chain-reading = Читаем блокчейн…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Не удаётся прочитать блокчейн. Пробуем снова…
# en: Sent. Waiting for the chain…
arena-chain-sent = Отправлено. Ждём блокчейн…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Оба жеста запечатаны. Внеси ставку, чтобы играть.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } из ставки берётся из суммы к выводу. Кошелёк платит { $rest } и за газ.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = Блокчейн откатил одну ставку. Если так и останется, другая будет возвращена.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Ждём ставку соперника. Если она не придёт, твоя будет возвращена.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Обе ставки внесены. Ждём подтверждений…
# en: The server is putting your sign on the chain…
arena-stage-funded = Сервер записывает твой жест в блокчейн…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Твоего жеста ещё нет в блокчейне. Раскрой его вручную.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Твой жест в блокчейне. Ждём подтверждений…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Твой жест в безопасности, можно уйти. Ты победишь, если жест соперника не будет раскрыт вовремя.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Время вышло. Запроси расчёт, чтобы завершить матч.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Матч завершается. Ждём подтверждений…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Не уходи, пока твой жест не окажется в блокчейне, или вернись в течение 24 часов. Иначе можешь потерять ставку.
# en: Leave anyway
arena-leave-anyway = Всё равно уйти
# en: The match was called off before you paid
arena-called-off = Матч отменён до твоей оплаты
# en: A stake did not come in time
arena-no-join = Одна из ставок не пришла вовремя
# en: { $amount } refunded
arena-refunded = Возвращено: { $amount }
# en: Nothing was staked
arena-nothing-staked = Ставка не сделана
# en: Transaction { $hash }
arena-transaction = Транзакция { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Матч со ставкой завершён: { $result }
