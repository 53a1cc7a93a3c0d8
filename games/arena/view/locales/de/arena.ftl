## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Schere, Stein, Papier im Neonlicht, online oder gegen die KI. Niemand kann schummeln.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Siege: { $wins } · Beste Serie: { $best }
# en: No match yet
arena-no-matches = Noch kein Match
# en: Enter the arena
arena-enter = Arena betreten
# en: Your guest address: { $address }
arena-guest = Deine Gastadresse: { $address }

## The lobby

# en: Quick match
arena-quick = Schnelles Match
# en: Play the AI
arena-play-ai = Gegen die KI
# en: Open a table
arena-open-table = Tisch eröffnen
# en: Private table
arena-private-table = Privater Tisch
# en: Enter a code
arena-join-code = Code eingeben
# en: How it works
arena-fairness = So geht’s
# en: History
arena-history = Verlauf
# en: Streak: { $count }
arena-streak = Serie: { $count }
# en: Live tables
arena-tables = Offene Tische
# en: Online: { $count }
arena-online = Online: { $count }
# en: Join
arena-join = Beitreten
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Kein Tisch ist offen. Eröffne einen oder starte ein schnelles Match.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Kein Server ist eingestellt, also ist sonst niemand hier. Die KI ist immer bereit.
# en: Connecting…
arena-connecting = Verbinde…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Der Server ist nicht erreichbar. Die KI braucht keinen.
# en: You are now playing in another window.
arena-replaced = Du spielst jetzt in einem anderen Fenster.
# en: This server needs another version of the game.
arena-other-version = Dieser Server braucht eine andere Version des Spiels.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Der Server hat die Anmeldung abgelehnt. Prüfe seine Adresse.
# en: Reconnect
arena-reconnect = Neu verbinden
# en: Server
arena-server = Server
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Gib eine Serveradresse ein oder füge sie ein, etwa 127.0.0.1:8790. Lass das Feld leer, um offline zu spielen.
# en: Connect
arena-connect = Verbinden
# en: That is not a server’s address.
arena-bad-server = Das ist keine Serveradresse.
# en: Erase
arena-erase = Löschen
# en: That table is closed, or the code is wrong.
arena-no-such-table = Dieser Tisch ist geschlossen oder der Code ist falsch.
# en: That is your own table. Send its code to someone else.
arena-own-table = Das ist dein eigener Tisch. Schick den Code jemand anderem.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Der Gastgeber ist gerade nicht da. Versuch es gleich noch mal.
# en: The server is restarting. Try again in a moment.
arena-restarting = Der Server startet neu. Versuch es gleich noch mal.
# en: Against people
arena-against-people = Gegen Menschen
# en: Against the AI
arena-against-ai = Gegen die KI
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Siege: { $wins } · Niederlagen: { $losses } · Remis: { $draws } · Serie: { $streak } · Beste Serie: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Dein Zeichen bleibt auf deinem Gerät. Gesendet wird nur ein Siegel: ein Fingerabdruck, der das Zeichen verbirgt und nicht änderbar ist.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Sind beide Zeichen versiegelt, werden sie aufgedeckt. Wer nicht rechtzeitig wählt oder aufdeckt, verliert.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Dein Spiel prüft das andere Zeichen anhand seines Siegels, auch das der KI. Jedes Match hinterlässt einen Beleg bei deinen Replays.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Suche nach Gegner…
# en: Give this code to a friend
arena-share-code = Gib diesen Code einem Freund
# en: Copy the link
arena-copy-link = Link kopieren
# en: Copied: { $link }
arena-copied = Kopiert: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Ein Freundschaftsspiel ohne Einsatz.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Noch ist niemand da. Warte weiter oder spiel gegen die KI.

## A match

# en: Rock
arena-rock = Stein
# en: Paper
arena-paper = Papier
# en: Scissors
arena-scissors = Schere
# en: You
arena-you = Du
# en: Opponent
arena-opponent = Gegner
# en: AI
arena-ai = KI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Wählt…
# en: Sign locked
arena-locked = Versiegelt
# en: Choose your sign ({ $seconds } s)
arena-choose = Wähle dein Zeichen ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Warten auf das andere Zeichen ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = Beide Zeichen sind versiegelt!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Aufdecken… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Verbindung verloren. Verbinde neu… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Dein Zeichen wurde woanders versiegelt und muss dort aufgedeckt werden ({ $seconds } s)
# en: Give up
arena-resign = Aufgeben
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Dieses Match aufgeben? Du verlierst es dann. Die Zeit läuft weiter.

## The result

# en: VICTORY
arena-won = SIEG
# en: DEFEAT
arena-lost = NIEDERLAGE
# en: DRAW
arena-draw = REMIS
# en: CANCELLED
arena-void = ABGEBROCHEN
# en: Rock breaks scissors
arena-rock-wins = Stein zerschlägt Schere
# en: Paper covers rock
arena-paper-wins = Papier bedeckt Stein
# en: Scissors cut paper
arena-scissors-wins = Schere schneidet Papier
# en: The same sign on both sides
arena-same-sign = Das gleiche Zeichen auf beiden Seiten
# en: Your opponent did not choose in time
arena-they-did-not-choose = Dein Gegner hat nicht rechtzeitig gewählt
# en: You did not choose in time
arena-you-did-not-choose = Du hast nicht rechtzeitig gewählt
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Dein Gegner hat nicht rechtzeitig aufgedeckt
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Dein Zeichen wurde nicht rechtzeitig aufgedeckt
# en: Your opponent gave up
arena-they-left = Dein Gegner hat aufgegeben
# en: You gave up
arena-you-left = Du hast aufgegeben
# en: Neither player answered in time
arena-both-silent = Niemand hat rechtzeitig geantwortet
# en: The match was interrupted, and does not count
arena-interrupted = Das Match wurde unterbrochen und zählt nicht
# en: The server’s answer is false, so the match does not count
arena-lie = Die Antwort des Servers ist falsch, daher zählt das Match nicht
# en: Both signs verified
arena-verified = Beide Zeichen geprüft
# en: Your opponent has left
arena-rival-gone = Dein Gegner ist gegangen
# en: Lobby
arena-lobby = Lobby
# en: Rematch
arena-rematch = Revanche
# en: Rematch offered…
arena-rematch-asked = Revanche angeboten…
# en: Accept the rematch
arena-rematch-accept = Revanche annehmen
# en: Next opponent
arena-next-opponent = Nächster Gegner
