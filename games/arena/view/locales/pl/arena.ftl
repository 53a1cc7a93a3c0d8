## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Kamień, papier, nożyce w blasku neonów, online lub z SI. Nikt nie może oszukiwać.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Wygrane: { $wins } · Najlepsza seria: { $best }
# en: No match yet
arena-no-matches = Jeszcze bez meczu
# en: Enter the arena
arena-enter = Wejdź na arenę
# en: Your guest address: { $address }
arena-guest = Twój adres gościa: { $address }

## The lobby

# en: Quick match
arena-quick = Szybki mecz
# en: Play the AI
arena-play-ai = Zagraj z SI
# en: Open a table
arena-open-table = Otwórz stół
# en: Private table
arena-private-table = Prywatny stół
# en: Enter a code
arena-join-code = Wpisz kod
# en: How it works
arena-fairness = Jak to działa
# en: History
arena-history = Historia
# en: The replay of that match is not on this device.
arena-no-receipt = Powtórki tego meczu nie ma na tym urządzeniu.
# en: Streak: { $count }
arena-streak = Seria: { $count }
# en: Live tables
arena-tables = Otwarte stoły
# en: Online: { $count }
arena-online = Online: { $count }
# en: Join
arena-join = Dołącz
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Brak otwartych stołów. Otwórz własny lub zagraj szybki mecz.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Nie ustawiono serwera, więc nie ma tu nikogo innego. SI jest zawsze gotowa.
# en: Connecting…
arena-connecting = Łączenie…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Serwer jest nieosiągalny. SI go nie potrzebuje.
# en: You are now playing in another window.
arena-replaced = Grasz teraz w innym oknie.
# en: This server needs another version of the game.
arena-other-version = Ten serwer wymaga innej wersji gry.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Serwer odrzucił logowanie. Sprawdź jego adres.
# en: Reconnect
arena-reconnect = Połącz ponownie
# en: Server
arena-server = Serwer
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Wpisz lub wklej adres serwera, np. 127.0.0.1:8790. Zostaw puste pole, aby grać offline.
# en: Connect
arena-connect = Połącz
# en: That is not a server’s address.
arena-bad-server = To nie jest adres serwera.
# en: Erase
arena-erase = Usuń
# en: That table is closed, or the code is wrong.
arena-no-such-table = Ten stół jest zamknięty lub kod jest błędny.
# en: That is your own table. Send its code to someone else.
arena-own-table = To twój własny stół. Wyślij jego kod komuś innemu.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Gospodarz stołu jest nieobecny. Spróbuj ponownie za chwilę.
# en: The server is restarting. Try again in a moment.
arena-restarting = Trwa restart serwera. Spróbuj ponownie za chwilę.
# en: Against people
arena-against-people = Przeciw ludziom
# en: Against the AI
arena-against-ai = Przeciw SI
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Wygrane: { $wins } · Porażki: { $losses } · Remisy: { $draws } · Seria: { $streak } · Najlepsza seria: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Twój znak zostaje na twoim urządzeniu. Wysyłana jest tylko pieczęć: cyfrowy odcisk, który ukrywa znak i którego nie da się zmienić.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Gdy oba znaki są zapieczętowane, zostają odkryte. Kto nie wybierze lub nie odkryje znaku na czas, przegrywa.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Twoja gra porównuje znak rywala z jego pieczęcią, nawet znak SI. Każdy mecz zostawia potwierdzenie wśród twoich powtórek.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Szukanie rywala…
# en: Give this code to a friend
arena-share-code = Podaj ten kod znajomemu
# en: Copy the link
arena-copy-link = Kopiuj link
# en: Copied: { $link }
arena-copied = Skopiowano: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Mecz towarzyski, bez stawki.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Jeszcze nikogo nie ma. Poczekaj lub zagraj z SI.

## A match

# en: Rock
arena-rock = Kamień
# en: Paper
arena-paper = Papier
# en: Scissors
arena-scissors = Nożyce
# en: You
arena-you = Ty
# en: Opponent
arena-opponent = Rywal
# en: AI
arena-ai = SI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Wybiera…
# en: Sign locked
arena-locked = Zapieczętowano
# en: Choose your sign ({ $seconds } s)
arena-choose = Wybierz swój znak ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Czekanie na znak rywala ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = Oba znaki zapieczętowane!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Odkrywanie… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Utracono połączenie. Łączenie… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Twój znak zapieczętowano gdzie indziej i tam trzeba go odkryć ({ $seconds } s)
# en: Give up
arena-resign = Poddaj się
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Poddać ten mecz? Przegrasz go. Czas nadal płynie.

## The result

# en: VICTORY
arena-won = ZWYCIĘSTWO
# en: DEFEAT
arena-lost = PORAŻKA
# en: DRAW
arena-draw = REMIS
# en: CANCELLED
arena-void = ANULOWANO
# en: Rock breaks scissors
arena-rock-wins = Kamień tępi nożyce
# en: Paper covers rock
arena-paper-wins = Papier owija kamień
# en: Scissors cut paper
arena-scissors-wins = Nożyce tną papier
# en: The same sign on both sides
arena-same-sign = Ten sam znak po obu stronach
# en: Your opponent did not choose in time
arena-they-did-not-choose = Rywal nie wybrał znaku na czas
# en: You did not choose in time
arena-you-did-not-choose = Twój znak nie został wybrany na czas
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Rywal nie odkrył znaku na czas
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Twój znak nie został odkryty na czas
# en: Your opponent gave up
arena-they-left = Rywal się poddał
# en: You gave up
arena-you-left = Poddajesz mecz
# en: Neither player answered in time
arena-both-silent = Żaden z graczy nie odpowiedział na czas
# en: The match was interrupted, and does not count
arena-interrupted = Mecz został przerwany i się nie liczy
# en: The server’s answer is false, so the match does not count
arena-lie = Odpowiedź serwera jest fałszywa, więc mecz się nie liczy
# en: Both signs verified
arena-verified = Oba znaki zweryfikowane
# en: Your opponent has left
arena-rival-gone = Rywal opuścił stół
# en: Lobby
arena-lobby = Lobby
# en: Rematch
arena-rematch = Rewanż
# en: Rematch offered…
arena-rematch-asked = Zaproponowano rewanż…
# en: Accept the rematch
arena-rematch-accept = Przyjmij rewanż
# en: Next opponent
arena-next-opponent = Następny rywal

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Graj o stawkę
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = O stawkę gra się w przeglądarce, z własnym portfelem: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Ta strona nie oferuje gry o stawkę. Nadal możesz dokończyć mecze i wypłacić środki.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Nie znaleziono portfela. Zainstaluj MetaMask lub inny i odśwież stronę.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Obaj gracze wpłacają tę samą stawkę, a zwycięzca bierze pulę.
# en: Connect a wallet
arena-wallet-connect = Połącz portfel
# en: Switch to { $network }
arena-wallet-switch = Przełącz na { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Zaloguj się portfelem
# en: Disconnect the wallet
arena-wallet-leave = Odłącz portfel
# en: In the wallet: { $amount }
arena-wallet-balance = W portfelu: { $amount }
# en: Your stake
arena-stake = Twoja stawka
# en: Fee, paid by the winner
arena-fee = Opłata od zwycięzcy
# en: Gain if you win
arena-gain = Zysk, jeśli wygrasz
# en: Lower the stake
arena-stake-less = Zmniejsz stawkę
# en: Raise the stake
arena-stake-more = Zwiększ stawkę
# en: Find an opponent
arena-stake-find = Znajdź rywala
# en: Set the stake
arena-stake-set = Ustaw stawkę
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = Stawka musi być liczbą, co najmniej { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Czekanie jest darmowe. Płacisz dopiero, gdy oba znaki są zapieczętowane.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Ktoś czeka na grę o { $amount }
# en: Your matches and winnings
arena-own-stakes = Twoje mecze i wygrane
# en: To withdraw: { $amount }
arena-to-withdraw = Do wypłaty: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Z poprzednich meczów: { $amount }
# en: Withdraw
arena-withdraw = Wypłać
# en: Your withdrawal has been sent.
arena-withdrawn = Twoja wypłata została wysłana.
# en: Export the secrets
arena-export-secrets = Eksportuj sekrety
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Obie stawki trafiają do kontraktu na blockchainie, który wyłania zwycięzcę. Zwycięzca dostaje 97% puli, a remis oznacza pełny zwrot. Sieć pobiera też opłatę za gaz przy każdej transakcji.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Gdy obaj gracze zapłacą, każdy ma 24 godziny na odkrycie znaku. Zwykle trwa to chwilę. Jeśli odkryje tylko jeden, to on wygrywa, więc zostań, aż twój znak będzie na blockchainie.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Sekret twojego znaku jest zapisany w tej przeglądarce. Wyeksportuj go, aby dokończyć mecz gdzie indziej. Nigdy nie potrzebujesz serwera, aby odzyskać to, co twoje.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Kontrakt nie był audytowany. Stawiaj tylko to, na czego stratę możesz sobie pozwolić, i tylko tam, gdzie pozwala na to prawo.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Odpowiedz w portfelu.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Odrzucono w twoim portfelu. Nic nie wysłano.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = W portfelu czeka już inne żądanie. Najpierw na nie odpowiedz.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Twój portfel nie zna tej sieci. Dodaj ją w nim.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = W portfelu jest za mało środków na tę operację i gaz.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Twój portfel jest w innej sieci.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Ten mecz należy do { $address }. Wybierz to konto w portfelu.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Połącz portfel, aby śledzić ten mecz.
# en: The wallet answers: { $cause }
arena-wallet-failed = Portfel odpowiada: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Ta przeglądarka nie może zapisać twojego sekretu, więc nic nie postawiono.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Serwer nie przyjmuje teraz stawek. Spróbuj ponownie za chwilę.
# en: The server asks you to sign in again.
arena-pass-refused = Serwer prosi o ponowne zalogowanie.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Serwer zaproponował stawkę niewybraną przez ciebie. Została odrzucona.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Pozostały czas: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Czas na wpłatę: { $time }
# en: Stake paid
arena-paid = Stawka wpłacona
# en: Pay the stake
arena-pay = Wpłać stawkę
# en: Call it off
arena-call-off = Odwołaj mecz
# en: Reveal it myself
arena-reveal-now = Odkryj samodzielnie
# en: Claim
arena-claim = Rozlicz
# en: Reading the chain…
arena-chain-reading = Odczyt blockchaina…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Nie można odczytać blockchaina. Ponowna próba…
# en: Sent. Waiting for the chain…
arena-chain-sent = Wysłano. Czekanie na blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Oba znaki zapieczętowane. Wpłać stawkę, aby zagrać.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } stawki pochodzi ze środków do wypłaty. Portfel płaci { $rest } oraz gaz.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = Blockchain cofnął jedną stawkę. Jeśli tak zostanie, druga będzie zwrócona.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Czekanie na stawkę rywala. Jeśli nie dotrze, twoja będzie zwrócona.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Obie stawki wpłacone. Czekanie na potwierdzenia…
# en: The server is putting your sign on the chain…
arena-stage-funded = Serwer zapisuje twój znak na blockchainie…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Twojego znaku nie ma jeszcze na blockchainie. Odkryj go samodzielnie.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Twój znak jest na blockchainie. Czekanie na potwierdzenia…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Twój znak jest bezpieczny, możesz wyjść. Wygrasz, jeśli znak rywala nie zostanie odkryty na czas.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Czas minął. Rozlicz mecz, aby go zakończyć.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Mecz się kończy. Czekanie na potwierdzenia…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Zostań, aż twój znak będzie na blockchainie, albo wróć w ciągu 24 godzin. Inaczej możesz stracić stawkę.
# en: Leave anyway
arena-leave-anyway = Wyjdź mimo to
# en: The match was called off before you paid
arena-called-off = Mecz odwołano przed twoją wpłatą
# en: A stake did not come in time
arena-no-join = Jedna ze stawek nie dotarła na czas
# en: { $amount } refunded
arena-refunded = Zwrócono { $amount }
# en: Nothing was staked
arena-nothing-staked = Nic nie postawiono
# en: Transaction { $hash }
arena-transaction = Transakcja { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Mecz o stawkę zakończony: { $result }
