## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Sasso, carta, forbici sotto le luci al neon, online o contro l’IA. Nessuno può barare.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Vittorie: { $wins } · Serie migliore: { $best }
# en: No match yet
arena-no-matches = Ancora nessuna partita
# en: Enter the arena
arena-enter = Entra nell’arena
# en: Your guest address: { $address }
arena-guest = Il tuo indirizzo ospite: { $address }

## The lobby

# en: Quick match
arena-quick = Partita rapida
# en: Play the AI
arena-play-ai = Sfida l’IA
# en: Open a table
arena-open-table = Apri un tavolo
# en: Private table
arena-private-table = Tavolo privato
# en: Enter a code
arena-join-code = Inserisci un codice
# en: How it works
arena-fairness = Come funziona
# en: History
arena-history = Cronologia
# en: Streak: { $count }
arena-streak = Serie: { $count }
# en: Live tables
arena-tables = Tavoli aperti
# en: Online: { $count }
arena-online = Online: { $count }
# en: Join
arena-join = Unisciti
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Nessun tavolo aperto. Aprine uno o prova una partita rapida.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Nessun server impostato, quindi qui non c’è nessun altro. L’IA è sempre pronta.
# en: Connecting…
arena-connecting = Connessione…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Il server non è raggiungibile. All’IA non serve.
# en: You are now playing in another window.
arena-replaced = Ora stai giocando in un’altra finestra.
# en: This server needs another version of the game.
arena-other-version = Questo server richiede un’altra versione del gioco.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Il server ha rifiutato l’accesso. Controlla il suo indirizzo.
# en: Reconnect
arena-reconnect = Riconnetti
# en: Server
arena-server = Server
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Digita o incolla l’indirizzo di un server, ad esempio 127.0.0.1:8790. Lascia vuoto per giocare offline.
# en: Connect
arena-connect = Connetti
# en: That is not a server’s address.
arena-bad-server = Questo non è l’indirizzo di un server.
# en: Erase
arena-erase = Cancella
# en: That table is closed, or the code is wrong.
arena-no-such-table = Il tavolo è chiuso o il codice è errato.
# en: That is your own table. Send its code to someone else.
arena-own-table = Questo è il tuo tavolo. Invia il codice a qualcun altro.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Chi ha aperto il tavolo è assente. Riprova tra poco.
# en: The server is restarting. Try again in a moment.
arena-restarting = Il server si sta riavviando. Riprova tra poco.
# en: Against people
arena-against-people = Contro persone
# en: Against the AI
arena-against-ai = Contro l’IA
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Vittorie: { $wins } · Sconfitte: { $losses } · Pareggi: { $draws } · Serie: { $streak } · Serie migliore: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Il tuo segno resta sul tuo dispositivo. Viene inviato solo un sigillo: un’impronta che nasconde il segno e non si può cambiare.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Una volta sigillati, i due segni vengono rivelati. Chi non sceglie o non rivela in tempo perde.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Il tuo gioco confronta l’altro segno con il suo sigillo, anche quello dell’IA. Ogni partita lascia una ricevuta tra i tuoi replay.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Ricerca di un avversario…
# en: Give this code to a friend
arena-share-code = Dai questo codice a un amico
# en: Copy the link
arena-copy-link = Copia il link
# en: Copied: { $link }
arena-copied = Copiato: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Una partita amichevole, senza posta in gioco.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Non è ancora arrivato nessuno. Aspetta ancora o sfida l’IA.

## A match

# en: Rock
arena-rock = Sasso
# en: Paper
arena-paper = Carta
# en: Scissors
arena-scissors = Forbici
# en: You
arena-you = Tu
# en: Opponent
arena-opponent = Avversario
# en: AI
arena-ai = IA
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Sta scegliendo…
# en: Sign locked
arena-locked = Segno sigillato
# en: Choose your sign ({ $seconds } s)
arena-choose = Scegli il tuo segno ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = In attesa dell’altro segno ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = Entrambi i segni sono sigillati!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Rivelazione… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Connessione persa. Riconnessione… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Il tuo segno è stato sigillato altrove e va rivelato lì ({ $seconds } s)
# en: Give up
arena-resign = Arrenditi
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Vuoi arrenderti? Perderai la partita. Il tempo continua a scorrere.

## The result

# en: VICTORY
arena-won = VITTORIA
# en: DEFEAT
arena-lost = SCONFITTA
# en: DRAW
arena-draw = PAREGGIO
# en: CANCELLED
arena-void = ANNULLATA
# en: Rock breaks scissors
arena-rock-wins = Il sasso rompe le forbici
# en: Paper covers rock
arena-paper-wins = La carta avvolge il sasso
# en: Scissors cut paper
arena-scissors-wins = Le forbici tagliano la carta
# en: The same sign on both sides
arena-same-sign = Lo stesso segno da entrambe le parti
# en: Your opponent did not choose in time
arena-they-did-not-choose = Il tuo avversario non ha scelto in tempo
# en: You did not choose in time
arena-you-did-not-choose = Non hai scelto in tempo
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Il tuo avversario non ha rivelato in tempo
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Il tuo segno non è stato rivelato in tempo
# en: Your opponent gave up
arena-they-left = Il tuo avversario si è arreso
# en: You gave up
arena-you-left = Hai abbandonato
# en: Neither player answered in time
arena-both-silent = Nessun giocatore ha risposto in tempo
# en: The match was interrupted, and does not count
arena-interrupted = La partita è stata interrotta e non conta
# en: The server’s answer is false, so the match does not count
arena-lie = La risposta del server è falsa, quindi la partita non conta
# en: Both signs verified
arena-verified = Entrambi i segni verificati
# en: Your opponent has left
arena-rival-gone = Il tuo avversario è uscito
# en: Lobby
arena-lobby = Lobby
# en: Rematch
arena-rematch = Rivincita
# en: Rematch offered…
arena-rematch-asked = Rivincita proposta…
# en: Accept the rematch
arena-rematch-accept = Accetta la rivincita
# en: Next opponent
arena-next-opponent = Prossimo avversario
