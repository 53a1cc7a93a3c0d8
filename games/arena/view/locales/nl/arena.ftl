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
# en: The replay of that match is not on this device.
arena-no-receipt = De replay van dat duel staat niet op dit apparaat.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Speel met inzet
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Met inzet speel je in de browser, met je wallet: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Op deze site kun je niet inzetten. Je kunt je duels nog wel afmaken en je tegoed opnemen.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Geen wallet gevonden. Installeer MetaMask of een andere en herlaad de pagina.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Beide spelers zetten hetzelfde in, en de winnaar krijgt de pot.
# en: Connect a wallet
arena-wallet-connect = Wallet verbinden
# en: Switch to { $network }
arena-wallet-switch = Wissel naar { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Aanmelden met wallet
# en: Disconnect the wallet
arena-wallet-leave = Wallet loskoppelen
# en: In the wallet: { $amount }
arena-wallet-balance = In de wallet: { $amount }
# en: Your stake
arena-stake = Je inzet
# en: Fee, paid by the winner
arena-fee = Kosten voor de winnaar
# en: Gain if you win
arena-gain = Winst als je wint
# en: Lower the stake
arena-stake-less = Inzet verlagen
# en: Raise the stake
arena-stake-more = Inzet verhogen
# en: Find an opponent
arena-stake-find = Tegenstander zoeken
# en: Set the stake
arena-stake-set = Inzet instellen
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = De inzet moet een getal zijn, minstens { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Wachten is gratis. Je betaalt pas als beide gebaren verzegeld zijn.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Iemand wacht op een duel om { $amount }
# en: Your matches and winnings
arena-own-stakes = Je duels en winst
# en: To withdraw: { $amount }
arena-to-withdraw = Op te nemen: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Van eerdere duels: { $amount }
# en: Withdraw
arena-withdraw = Opnemen
# en: Your withdrawal has been sent.
arena-withdrawn = Je opname is verstuurd.
# en: Export the secrets
arena-export-secrets = Geheimen exporteren
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Beide inzetten gaan naar een contract op de blockchain, dat de winnaar bepaalt. Die krijgt 97% van de pot, en bij gelijkspel wordt alles terugbetaald. Het netwerk rekent ook gas voor elke transactie.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Zodra beiden betaald hebben, heeft elk 24 uur om te onthullen. Meestal duurt het maar even. Onthult er maar één, dan wint die. Blijf dus tot je gebaar op de blockchain staat.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Het geheim van je gebaar is in deze browser opgeslagen. Exporteer het om een duel elders af te maken. Je hebt de server nooit nodig om terug te krijgen wat van jou is.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Het contract is niet geaudit. Zet alleen in wat je kunt missen, en alleen waar de wet het toestaat.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Antwoord in je wallet.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Je hebt in je wallet geweigerd. Er is niets verstuurd.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = In je wallet staat al een verzoek open. Beantwoord dat eerst.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Je wallet kent dit netwerk niet. Voeg het daar toe.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = De wallet heeft te weinig saldo voor dit bedrag plus gas.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Je wallet zit op een ander netwerk.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Dit duel is van { $address }. Kies dat account in je wallet.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Verbind je wallet om dit duel te volgen.
# en: The wallet answers: { $cause }
arena-wallet-failed = De wallet antwoordt: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Deze browser kan je geheim niet opslaan, dus er is niets ingezet.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = De server neemt nu geen inzetten aan. Probeer het zo opnieuw.
# en: The server asks you to sign in again.
arena-pass-refused = De server vraagt je om je opnieuw aan te melden.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = De server bood een inzet aan waar je niet om vroeg. Die is geweigerd.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Resterende tijd: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Betaaltermijn: { $time }
# en: Stake paid
arena-paid = Inzet betaald
# en: Pay the stake
arena-pay = Inzet betalen
# en: Call it off
arena-call-off = Duel annuleren
# en: Reveal it myself
arena-reveal-now = Zelf onthullen
# en: Claim
arena-claim = Claimen
# en: Reading the chain…
arena-chain-reading = Blockchain lezen…
# en: The chain cannot be read. Trying again…
arena-chain-silent = De blockchain is niet te lezen. Nieuwe poging…
# en: Sent. Waiting for the chain…
arena-chain-sent = Verstuurd. Wachten op de blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Beide gebaren zijn verzegeld. Betaal je inzet om te spelen.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } van je inzet komt uit je tegoed. Je wallet betaalt { $rest }, plus gas.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = De blockchain heeft een inzet teruggedraaid. Blijft dat zo, dan wordt de andere terugbetaald.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Wachten op de andere inzet. Komt die niet, dan krijg je de jouwe terug.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Beide inzetten zijn binnen. Wachten op bevestigingen…
# en: The server is putting your sign on the chain…
arena-stage-funded = De server zet je gebaar op de blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Je gebaar staat nog niet op de blockchain. Onthul het zelf.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Je gebaar staat op de blockchain. Wachten op bevestigingen…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Je gebaar is veilig en je kunt weggaan. Je wint als het andere niet op tijd wordt onthuld.
# en: Time is up. Claim to end the match.
arena-stage-overdue = De tijd is om. Claim om het duel te beëindigen.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Het duel loopt af. Wachten op bevestigingen…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Blijf tot je gebaar op de blockchain staat, of kom binnen 24 uur terug. Anders kun je je inzet verliezen.
# en: Leave anyway
arena-leave-anyway = Toch weggaan
# en: The match was called off before you paid
arena-called-off = Het duel is geannuleerd voordat je betaalde
# en: A stake did not come in time
arena-no-join = Een inzet kwam niet op tijd
# en: { $amount } refunded
arena-refunded = { $amount } terugbetaald
# en: Nothing was staked
arena-nothing-staked = Er is niets ingezet
# en: Transaction { $hash }
arena-transaction = Transactie { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Een duel met inzet is afgelopen: { $result }
