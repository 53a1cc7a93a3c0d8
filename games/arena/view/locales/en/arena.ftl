## The launcher and the title screen

arena-title = Arena RPS Royale
arena-tagline = Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-wordmark = THE ARENA
arena-wordmark-under = RPS ROYALE
arena-card = Wins: { $wins } · Best streak: { $best }
arena-no-matches = No match yet
arena-enter = Enter the arena
arena-guest = Your guest address: { $address }

## The lobby

arena-quick = Quick match
arena-play-ai = Play the AI
arena-open-table = Open a table
arena-private-table = Private table
arena-join-code = Enter a code
arena-fairness = How it works
arena-history = History
arena-streak = Streak: { $count }
arena-tables = Live tables
arena-online = Online: { $count }
arena-join = Join
arena-no-tables = No table is open. Open one, or try a quick match.
arena-no-server = No server is set, so there is nobody else here. The AI is always ready.
arena-connecting = Connecting…
arena-unreachable = The server cannot be reached. The AI needs none.
arena-replaced = You are now playing in another window.
arena-other-version = This server needs another version of the game.
arena-turned-away = The server refused the sign-in. Check its address.
arena-reconnect = Reconnect
arena-server = Server
arena-server-about = Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-connect = Connect
arena-bad-server = That is not a server’s address.
arena-erase = Erase
arena-no-such-table = That table is closed, or the code is wrong.
arena-own-table = That is your own table. Send its code to someone else.
arena-host-away = The table’s host is away. Try again in a moment.
arena-restarting = The server is restarting. Try again in a moment.
arena-against-people = Against people
arena-against-ai = Against the AI
arena-tally = Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-fair-lock = Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-reveal = Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-check = Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.

## Waiting for an opponent

arena-searching = Looking for an opponent…
arena-share-code = Give this code to a friend
arena-copy-link = Copy the link
arena-copied = Copied: { $link }
arena-no-stake = A friendly match, with no stake.
arena-nobody-yet = Nobody has come yet. Keep waiting, or play the AI.

## A match

arena-rock = Rock
arena-paper = Paper
arena-scissors = Scissors
arena-you = You
arena-opponent = Opponent
arena-ai = AI
arena-versus = VS
arena-choosing = Choosing…
arena-locked = Sign locked
arena-choose = Choose your sign ({ $seconds } s)
arena-waiting-lock = Waiting for the other sign ({ $seconds } s)
arena-both-locked = Both signs are locked!
arena-waiting-reveal = Revealing… ({ $seconds } s)
arena-reconnecting = Connection lost. Reconnecting… ({ $seconds } s)
arena-no-secret = Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-resign = Give up
arena-ask-resign = Give up this match? You will lose it. Its clock is still running.

## The result

arena-won = VICTORY
arena-lost = DEFEAT
arena-draw = DRAW
arena-void = CANCELLED
arena-rock-wins = Rock breaks scissors
arena-paper-wins = Paper covers rock
arena-scissors-wins = Scissors cut paper
arena-same-sign = The same sign on both sides
arena-they-did-not-choose = Your opponent did not choose in time
arena-you-did-not-choose = You did not choose in time
arena-they-did-not-reveal = Your opponent did not reveal in time
arena-you-did-not-reveal = Your sign was not revealed in time
arena-they-left = Your opponent gave up
arena-you-left = You gave up
arena-both-silent = Neither player answered in time
arena-interrupted = The match was interrupted, and does not count
arena-lie = The server’s answer is false, so the match does not count
arena-verified = Both signs verified
arena-rival-gone = Your opponent has left
arena-lobby = Lobby
arena-rematch = Rematch
arena-rematch-asked = Rematch offered…
arena-rematch-accept = Accept the rematch
arena-next-opponent = Next opponent
