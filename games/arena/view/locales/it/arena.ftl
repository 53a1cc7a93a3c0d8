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
# en: The replay of that match is not on this device.
arena-no-receipt = Il replay di quella partita non è su questo dispositivo.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Gioca con puntata
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Le partite con puntata si giocano nel browser, con il tuo wallet: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Questo sito non offre puntate. Puoi comunque finire le tue partite e prelevare.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Nessun wallet trovato. Installa MetaMask o un altro e ricarica la pagina.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = I due giocatori puntano la stessa somma e chi vince prende il piatto.
# en: Connect a wallet
arena-wallet-connect = Connetti un wallet
# en: Switch to { $network }
arena-wallet-switch = Passa a { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Accedi con il wallet
# en: Disconnect the wallet
arena-wallet-leave = Disconnetti il wallet
# en: In the wallet: { $amount }
arena-wallet-balance = Nel wallet: { $amount }
# en: Your stake
arena-stake = La tua puntata
# en: Fee, paid by the winner
arena-fee = Commissione se vinci
# en: Gain if you win
arena-gain = Guadagno se vinci
# en: Lower the stake
arena-stake-less = Riduci la puntata
# en: Raise the stake
arena-stake-more = Aumenta la puntata
# en: Find an opponent
arena-stake-find = Trova un avversario
# en: Set the stake
arena-stake-set = Imposta la puntata
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = La puntata deve essere un numero, almeno { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = L’attesa è gratuita. Paghi solo quando entrambi i segni sono sigillati.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Qualcuno aspetta di giocare per { $amount }
# en: Your matches and winnings
arena-own-stakes = Le tue partite e vincite
# en: To withdraw: { $amount }
arena-to-withdraw = Da prelevare: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Da partite precedenti: { $amount }
# en: Withdraw
arena-withdraw = Preleva
# en: Your withdrawal has been sent.
arena-withdrawn = Il tuo prelievo è stato inviato.
# en: Export the secrets
arena-export-secrets = Esporta i segreti
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Le due puntate vanno in un contratto sulla blockchain, che decide chi vince. Il vincitore riceve il 97% del piatto e un pareggio è rimborsato per intero. La rete addebita inoltre il gas per ogni transazione.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Quando entrambi hanno pagato, ognuno ha 24 ore per rivelare. Di solito bastano pochi istanti. Se rivela un solo giocatore, vince lui: quindi resta finché il tuo segno non è sulla blockchain.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Il segreto del tuo segno è salvato in questo browser. Esportalo per finire una partita altrove. Non ti serve mai il server per riavere ciò che è tuo.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Il contratto non è stato sottoposto ad audit. Punta solo ciò che puoi permetterti di perdere, e solo dove la legge lo consente.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Rispondi nel tuo wallet.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Hai rifiutato nel tuo wallet. Non è stato inviato nulla.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = Il tuo wallet ha già una richiesta in sospeso. Rispondi prima a quella.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Il tuo wallet non conosce questa rete. Aggiungila lì.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = Il saldo del wallet non basta per questa operazione e il suo gas.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Il tuo wallet è su un’altra rete.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Questa partita è di { $address }. Scegli quell’account nel tuo wallet.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Connetti il tuo wallet per seguire questa partita.
# en: The wallet answers: { $cause }
arena-wallet-failed = Il wallet risponde: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Questo browser non può salvare il tuo segreto, quindi non è stato puntato nulla.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Il server ora non accetta puntate. Riprova tra poco.
# en: The server asks you to sign in again.
arena-pass-refused = Il server ti chiede di accedere di nuovo.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Il server ha proposto una puntata che non hai chiesto. È stata rifiutata.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Tempo rimasto: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Tempo per pagare: { $time }
# en: Stake paid
arena-paid = Puntata pagata
# en: Pay the stake
arena-pay = Paga la puntata
# en: Call it off
arena-call-off = Annulla la partita
# en: Reveal it myself
arena-reveal-now = Lo rivelo io
# en: Claim
arena-claim = Reclama
# en: Reading the chain…
arena-chain-reading = Lettura della blockchain…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Impossibile leggere la blockchain. Nuovo tentativo…
# en: Sent. Waiting for the chain…
arena-chain-sent = Inviato. In attesa della blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Entrambi i segni sono sigillati. Paga la puntata per giocare.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } della puntata vengono dal saldo da prelevare. Il wallet paga { $rest }, più il gas.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = La blockchain ha annullato una puntata. Se resta così, l’altra viene rimborsata.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = In attesa dell’altra puntata. Se non arriva, la tua viene rimborsata.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Entrambe le puntate sono versate. In attesa di conferme…
# en: The server is putting your sign on the chain…
arena-stage-funded = Il server sta registrando il tuo segno sulla blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Il tuo segno non è ancora sulla blockchain. Rivelalo tu.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Il tuo segno è sulla blockchain. In attesa di conferme…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Il tuo segno è al sicuro e puoi uscire. Vinci se l’altro non viene rivelato in tempo.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Tempo scaduto. Reclama per chiudere la partita.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = La partita si sta chiudendo. In attesa di conferme…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Resta finché il tuo segno non è sulla blockchain, o torna entro 24 ore. Altrimenti potresti perdere la puntata.
# en: Leave anyway
arena-leave-anyway = Esci comunque
# en: The match was called off before you paid
arena-called-off = La partita è stata annullata prima che tu pagassi
# en: A stake did not come in time
arena-no-join = Una puntata non è arrivata in tempo
# en: { $amount } refunded
arena-refunded = Rimborso: { $amount }
# en: Nothing was staked
arena-nothing-staked = Non è stato puntato nulla
# en: Transaction { $hash }
arena-transaction = Transazione { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Una partita con puntata è finita: { $result }
