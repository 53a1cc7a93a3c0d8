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
