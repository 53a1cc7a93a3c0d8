## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Steen, papier, schaar in neonlicht, online of tegen de AI. Niemand kan valsspelen.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Gewonnen: { $wins } · Beste reeks: { $best }
# en: No match yet
arena-no-matches = Nog geen duel
# en: Enter the arena
arena-enter = Betreed de arena
# en: Your guest address: { $address }
arena-guest = Je gastadres: { $address }

## The lobby

# en: Quick match
arena-quick = Snel duel
# en: Play the AI
arena-play-ai = Speel tegen de AI
# en: Open a table
arena-open-table = Tafel openen
# en: Private table
arena-private-table = Privétafel
# en: Enter a code
arena-join-code = Code invoeren
# en: How it works
arena-fairness = Zo werkt het
# en: History
arena-history = Geschiedenis
# en: Streak: { $count }
arena-streak = Reeks: { $count }
# en: Live tables
arena-tables = Open tafels
# en: Online: { $count }
arena-online = Online: { $count }
# en: Join
arena-join = Meedoen
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Er is geen tafel open. Open er een of probeer een snel duel.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Er is geen server ingesteld, dus er is hier niemand anders. De AI staat altijd klaar.
# en: Connecting…
arena-connecting = Verbinden…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = De server is niet bereikbaar. De AI heeft er geen nodig.
# en: You are now playing in another window.
arena-replaced = Je speelt nu in een ander venster.
# en: This server needs another version of the game.
arena-other-version = Deze server vereist een andere versie van het spel.
# en: The server refused the sign-in. Check its address.
arena-turned-away = De server heeft de aanmelding geweigerd. Controleer het adres.
# en: Reconnect
arena-reconnect = Opnieuw verbinden
# en: Server
arena-server = Server
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Typ of plak een serveradres, zoals 127.0.0.1:8790. Laat het leeg om offline te spelen.
# en: Connect
arena-connect = Verbinden
# en: That is not a server’s address.
arena-bad-server = Dat is geen serveradres.
# en: Erase
arena-erase = Wissen
# en: That table is closed, or the code is wrong.
arena-no-such-table = Die tafel is gesloten of de code klopt niet.
# en: That is your own table. Send its code to someone else.
arena-own-table = Dat is je eigen tafel. Stuur de code naar iemand anders.
# en: The table’s host is away. Try again in a moment.
arena-host-away = De host van de tafel is er even niet. Probeer het zo opnieuw.
# en: The server is restarting. Try again in a moment.
arena-restarting = De server start opnieuw op. Probeer het zo nog eens.
# en: Against people
arena-against-people = Tegen mensen
# en: Against the AI
arena-against-ai = Tegen de AI
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Gewonnen: { $wins } · Verloren: { $losses } · Gelijk: { $draws } · Reeks: { $streak } · Beste reeks: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Je gebaar blijft op je apparaat. Alleen een zegel wordt verstuurd: een vingerafdruk die het gebaar verbergt en niet te wijzigen is.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Zodra beide gebaren verzegeld zijn, worden ze onthuld. Wie niet op tijd kiest of onthult, verliest.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Je spel vergelijkt het andere gebaar met zijn zegel, ook dat van de AI. Elk duel laat een bewijs achter bij je replays.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Tegenstander zoeken…
# en: Give this code to a friend
arena-share-code = Geef deze code aan een vriend
# en: Copy the link
arena-copy-link = Link kopiëren
# en: Copied: { $link }
arena-copied = Gekopieerd: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Een vriendschappelijk duel, zonder inzet.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Er is nog niemand. Blijf wachten of speel tegen de AI.

## A match

# en: Rock
arena-rock = Steen
# en: Paper
arena-paper = Papier
# en: Scissors
arena-scissors = Schaar
# en: You
arena-you = Jij
# en: Opponent
arena-opponent = Rivaal
# en: AI
arena-ai = AI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Kiest…
# en: Sign locked
arena-locked = Gebaar verzegeld
# en: Choose your sign ({ $seconds } s)
arena-choose = Kies je gebaar ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Wachten op het andere gebaar ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = Beide gebaren zijn verzegeld!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Onthullen… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Verbinding weg. Opnieuw verbinden… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Je gebaar is elders verzegeld en moet daar worden onthuld ({ $seconds } s)
# en: Give up
arena-resign = Opgeven
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Dit duel opgeven? Dan verlies je het. De klok loopt door.

## The result

# en: VICTORY
arena-won = GEWONNEN
# en: DEFEAT
arena-lost = VERLOREN
# en: DRAW
arena-draw = GELIJKSPEL
# en: CANCELLED
arena-void = GEANNULEERD
# en: Rock breaks scissors
arena-rock-wins = Steen breekt schaar
# en: Paper covers rock
arena-paper-wins = Papier bedekt steen
# en: Scissors cut paper
arena-scissors-wins = Schaar knipt papier
# en: The same sign on both sides
arena-same-sign = Hetzelfde gebaar aan beide kanten
# en: Your opponent did not choose in time
arena-they-did-not-choose = Je rivaal heeft niet op tijd gekozen
# en: You did not choose in time
arena-you-did-not-choose = Je hebt niet op tijd gekozen
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Je rivaal heeft niet op tijd onthuld
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Je gebaar is niet op tijd onthuld
# en: Your opponent gave up
arena-they-left = Je rivaal heeft opgegeven
# en: You gave up
arena-you-left = Je hebt opgegeven
# en: Neither player answered in time
arena-both-silent = Geen van beide spelers reageerde op tijd
# en: The match was interrupted, and does not count
arena-interrupted = Het duel is onderbroken en telt niet mee
# en: The server’s answer is false, so the match does not count
arena-lie = Het antwoord van de server is onjuist, dus het duel telt niet mee
# en: Both signs verified
arena-verified = Beide gebaren geverifieerd
# en: Your opponent has left
arena-rival-gone = Je rivaal is vertrokken
# en: Lobby
arena-lobby = Lobby
# en: Rematch
arena-rematch = Revanche
# en: Rematch offered…
arena-rematch-asked = Revanche aangeboden…
# en: Accept the rematch
arena-rematch-accept = Revanche accepteren
# en: Next opponent
arena-next-opponent = Volgende rivaal
