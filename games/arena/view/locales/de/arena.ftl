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
# en: The replay of that match is not on this device.
arena-no-receipt = Das Replay dieses Matches ist nicht auf diesem Gerät.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Mit Einsatz spielen
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Mit Einsatz spielst du im Browser, mit deiner Wallet: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Diese Seite bietet keine Einsätze an. Du kannst deine Matches noch beenden und Guthaben abheben.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Keine Wallet gefunden. Installiere MetaMask oder eine andere und lade die Seite neu.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Beide zahlen den gleichen Einsatz, und der Sieger bekommt den Pot.
# en: Connect a wallet
arena-wallet-connect = Wallet verbinden
# en: Switch to { $network }
arena-wallet-switch = Zu { $network } wechseln
# en: Sign in with the wallet
arena-wallet-sign-in = Mit Wallet anmelden
# en: Disconnect the wallet
arena-wallet-leave = Wallet trennen
# en: In the wallet: { $amount }
arena-wallet-balance = In der Wallet: { $amount }
# en: Your stake
arena-stake = Dein Einsatz
# en: Fee, paid by the winner
arena-fee = Gebühr bei Sieg
# en: Gain if you win
arena-gain = Gewinn bei Sieg
# en: Lower the stake
arena-stake-less = Einsatz senken
# en: Raise the stake
arena-stake-more = Einsatz erhöhen
# en: Find an opponent
arena-stake-find = Gegner finden
# en: Set the stake
arena-stake-set = Einsatz festlegen
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = Der Einsatz muss eine Zahl sein, mindestens { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Warten ist kostenlos. Du zahlst erst, wenn beide Zeichen versiegelt sind.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Jemand wartet auf ein Match um { $amount }
# en: Your matches and winnings
arena-own-stakes = Deine Matches und Gewinne
# en: To withdraw: { $amount }
arena-to-withdraw = Zum Abheben: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Aus früheren Matches: { $amount }
# en: Withdraw
arena-withdraw = Abheben
# en: Your withdrawal has been sent.
arena-withdrawn = Deine Abhebung wurde gesendet.
# en: Export the secrets
arena-export-secrets = Geheimnisse exportieren
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Beide Einsätze gehen an einen Smart Contract auf der Blockchain, der den Sieger bestimmt. Dieser erhält 97 % des Pots, bei Remis wird alles erstattet. Das Netzwerk berechnet zudem Gas für jede Transaktion.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Haben beide gezahlt, hat jeder 24 Stunden zum Aufdecken. Meist dauert es nur Augenblicke. Deckt nur einer auf, gewinnt er. Bleib also, bis dein Zeichen auf der Blockchain ist.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Das Geheimnis deines Zeichens ist in diesem Browser gespeichert. Exportiere es, um ein Match woanders zu beenden. Du brauchst den Server nie, um zurückzuholen, was dir gehört.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Der Smart Contract wurde nicht auditiert. Setze nur, was du dir zu verlieren leisten kannst, und nur dort, wo das Gesetz es erlaubt.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Antworte in deiner Wallet.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Du hast in deiner Wallet abgelehnt. Nichts wurde gesendet.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = In deiner Wallet ist schon eine Anfrage offen. Beantworte sie zuerst.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Deine Wallet kennt dieses Netzwerk nicht. Füge es dort hinzu.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = Das Guthaben der Wallet reicht dafür samt Gas nicht aus.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Deine Wallet ist in einem anderen Netzwerk.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Dieses Match gehört zu { $address }. Wähle dieses Konto in deiner Wallet.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Verbinde deine Wallet, um dieses Match zu verfolgen.
# en: The wallet answers: { $cause }
arena-wallet-failed = Die Wallet antwortet: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Dieser Browser kann dein Geheimnis nicht speichern, daher wurde nichts gesetzt.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Der Server nimmt gerade keine Einsätze an. Versuch es gleich noch mal.
# en: The server asks you to sign in again.
arena-pass-refused = Der Server bittet dich, dich neu anzumelden.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Der Server bot einen Einsatz an, den du nicht verlangt hast. Er wurde abgelehnt.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Restzeit: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Zahlungsfrist: { $time }
# en: Stake paid
arena-paid = Einsatz gezahlt
# en: Pay the stake
arena-pay = Einsatz zahlen
# en: Call it off
arena-call-off = Match absagen
# en: Reveal it myself
arena-reveal-now = Selbst aufdecken
# en: Claim
arena-claim = Einfordern
# en: Reading the chain…
arena-chain-reading = Blockchain wird gelesen…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Die Blockchain ist nicht lesbar. Neuer Versuch…
# en: Sent. Waiting for the chain…
arena-chain-sent = Gesendet. Warten auf die Blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Beide Zeichen sind versiegelt. Zahle deinen Einsatz, um zu spielen.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } deines Einsatzes kommen aus deinem Guthaben. Deine Wallet zahlt { $rest } und das Gas.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = Die Blockchain hat einen Einsatz rückgängig gemacht. Bleibt es so, wird der andere erstattet.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Warten auf den anderen Einsatz. Bleibt er aus, wird deiner erstattet.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Beide Einsätze sind da. Warten auf Bestätigungen…
# en: The server is putting your sign on the chain…
arena-stage-funded = Der Server schreibt dein Zeichen auf die Blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Dein Zeichen ist noch nicht auf der Blockchain. Decke es selbst auf.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Dein Zeichen ist auf der Blockchain. Warten auf Bestätigungen…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Dein Zeichen ist sicher, du kannst gehen. Du gewinnst, wenn das andere nicht rechtzeitig aufgedeckt wird.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Die Zeit ist um. Beende das Match mit „Einfordern“.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Das Match endet. Warten auf Bestätigungen…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Bleib, bis dein Zeichen auf der Blockchain ist, oder komm innerhalb von 24 Stunden zurück. Sonst kannst du deinen Einsatz verlieren.
# en: Leave anyway
arena-leave-anyway = Trotzdem gehen
# en: The match was called off before you paid
arena-called-off = Das Match wurde vor deiner Zahlung abgesagt
# en: A stake did not come in time
arena-no-join = Ein Einsatz kam nicht rechtzeitig
# en: { $amount } refunded
arena-refunded = { $amount } erstattet
# en: Nothing was staked
arena-nothing-staked = Es wurde nichts gesetzt
# en: Transaction { $hash }
arena-transaction = Transaktion { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Ein Match mit Einsatz ist beendet: { $result }
