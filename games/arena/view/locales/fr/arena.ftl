## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Pierre, feuille, ciseaux sous les néons, en ligne ou contre l’IA. Personne ne peut tricher.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Victoires : { $wins } · Meilleure série : { $best }
# en: No match yet
arena-no-matches = Aucun match
# en: Enter the arena
arena-enter = Entrer dans l’arène
# en: Your guest address: { $address }
arena-guest = Votre adresse d’invité : { $address }

## The lobby

# en: Quick match
arena-quick = Match rapide
# en: Play the AI
arena-play-ai = Jouer contre l’IA
# en: Open a table
arena-open-table = Ouvrir une table
# en: Private table
arena-private-table = Table privée
# en: Enter a code
arena-join-code = Saisir un code
# en: How it works
arena-fairness = Les règles
# en: History
arena-history = Historique
# en: The replay of that match is not on this device.
arena-no-receipt = Le replay de ce match n’est pas sur cet appareil.
# en: Streak: { $count }
arena-streak = Série : { $count }
# en: Live tables
arena-tables = Tables en direct
# en: Online: { $count }
arena-online = En ligne : { $count }
# en: Join
arena-join = Rejoindre
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Aucune table ouverte. Ouvrez-en une, ou lancez un match rapide.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Aucun serveur n’est choisi : il n’y a personne d’autre ici. L’IA est toujours prête.
# en: Connecting…
arena-connecting = Connexion…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Le serveur est injoignable. L’IA n’en a pas besoin.
# en: You are now playing in another window.
arena-replaced = Vous jouez maintenant dans une autre fenêtre.
# en: This server needs another version of the game.
arena-other-version = Ce serveur demande une autre version du jeu.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Le serveur a refusé la connexion. Vérifiez son adresse.
# en: Reconnect
arena-reconnect = Se reconnecter
# en: Server
arena-server = Serveur
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Saisissez ou collez l’adresse d’un serveur, par exemple 127.0.0.1:8790. Laissez vide pour jouer hors ligne.
# en: Connect
arena-connect = Se connecter
# en: That is not a server’s address.
arena-bad-server = Ce n’est pas l’adresse d’un serveur.
# en: Erase
arena-erase = Effacer
# en: That table is closed, or the code is wrong.
arena-no-such-table = Cette table est fermée, ou le code est faux.
# en: That is your own table. Send its code to someone else.
arena-own-table = C’est votre propre table. Envoyez son code à quelqu’un d’autre.
# en: The table’s host is away. Try again in a moment.
arena-host-away = L’hôte de la table est absent. Réessayez dans un instant.
# en: The server is restarting. Try again in a moment.
arena-restarting = Le serveur redémarre. Réessayez dans un instant.
# en: Against people
arena-against-people = Contre des joueurs
# en: Against the AI
arena-against-ai = Contre l’IA
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Victoires : { $wins } · Défaites : { $losses } · Nuls : { $draws } · Série : { $streak } · Meilleure série : { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Votre signe reste sur votre appareil. Seul un verrou est envoyé : une empreinte qui cache le signe et ne peut pas être modifiée.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Une fois les deux signes verrouillés, ils sont révélés. Qui ne choisit pas ou ne révèle pas à temps perd.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Votre jeu vérifie l’autre signe avec son verrou, même celui de l’IA. Chaque match laisse un reçu parmi vos enregistrements.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Recherche d’un adversaire…
# en: Give this code to a friend
arena-share-code = Donnez ce code à un ami
# en: Copy the link
arena-copy-link = Copier le lien
# en: Copied: { $link }
arena-copied = Copié : { $link }
# en: A friendly match, with no stake.
arena-no-stake = Un match amical, sans mise.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Personne pour l’instant. Attendez encore, ou jouez contre l’IA.

## A match

# en: Rock
arena-rock = Pierre
# en: Paper
arena-paper = Feuille
# en: Scissors
arena-scissors = Ciseaux
# en: You
arena-you = Vous
# en: Opponent
arena-opponent = Adversaire
# en: AI
arena-ai = IA
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Choix en cours…
# en: Sign locked
arena-locked = Signe verrouillé
# en: Choose your sign ({ $seconds } s)
arena-choose = Choisissez votre signe ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = En attente de l’autre signe ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = Les deux signes sont verrouillés !
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Révélation… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Connexion perdue. Reconnexion… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Votre signe a été verrouillé ailleurs, et doit y être révélé ({ $seconds } s)
# en: Give up
arena-resign = Abandonner
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Abandonner ce match ? Vous le perdrez. Le temps continue de s’écouler.

## The result

# en: VICTORY
arena-won = VICTOIRE
# en: DEFEAT
arena-lost = DÉFAITE
# en: DRAW
arena-draw = MATCH NUL
# en: CANCELLED
arena-void = ANNULÉ
# en: Rock breaks scissors
arena-rock-wins = La pierre casse les ciseaux
# en: Paper covers rock
arena-paper-wins = La feuille enveloppe la pierre
# en: Scissors cut paper
arena-scissors-wins = Les ciseaux coupent la feuille
# en: The same sign on both sides
arena-same-sign = Le même signe des deux côtés
# en: Your opponent did not choose in time
arena-they-did-not-choose = Votre adversaire n’a pas choisi à temps
# en: You did not choose in time
arena-you-did-not-choose = Vous n’avez pas choisi à temps
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Votre adversaire n’a pas révélé à temps
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Votre signe n’a pas été révélé à temps
# en: Your opponent gave up
arena-they-left = Votre adversaire a abandonné
# en: You gave up
arena-you-left = Vous avez abandonné
# en: Neither player answered in time
arena-both-silent = Aucun joueur n’a répondu à temps
# en: The match was interrupted, and does not count
arena-interrupted = Le match a été interrompu, et ne compte pas
# en: The server’s answer is false, so the match does not count
arena-lie = La réponse du serveur est fausse : le match ne compte pas
# en: Both signs verified
arena-verified = Les deux signes sont vérifiés
# en: Your opponent has left
arena-rival-gone = Votre adversaire est parti
# en: Lobby
arena-lobby = Salon
# en: Rematch
arena-rematch = Revanche
# en: Rematch offered…
arena-rematch-asked = Revanche proposée…
# en: Accept the rematch
arena-rematch-accept = Accepter la revanche
# en: Next opponent
arena-next-opponent = Adversaire suivant

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Jouer avec mise
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Les matchs avec mise se jouent dans le navigateur, avec votre portefeuille : { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Ce site ne propose pas de mises. Vous pouvez toujours finir vos matchs et retirer vos fonds.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Aucun portefeuille trouvé. Installez MetaMask ou un autre, puis rechargez la page.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Les deux joueurs misent la même somme, et le gagnant remporte le pot.
# en: Connect a wallet
arena-wallet-connect = Lier un portefeuille
# en: Switch to { $network }
arena-wallet-switch = Passer sur { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = S’identifier
# en: Disconnect the wallet
arena-wallet-leave = Délier le portefeuille
# en: In the wallet: { $amount }
arena-wallet-balance = Dans le portefeuille : { $amount }
# en: Your stake
arena-stake = Votre mise
# en: Fee, paid by the winner
arena-fee = Frais si vous gagnez
# en: Gain if you win
arena-gain = Gain si vous gagnez
# en: Lower the stake
arena-stake-less = Baisser la mise
# en: Raise the stake
arena-stake-more = Augmenter la mise
# en: Find an opponent
arena-stake-find = Trouver un adversaire
# en: Set the stake
arena-stake-set = Fixer la mise
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = La mise doit être un nombre, d’au moins { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = L’attente est gratuite. Vous ne payez qu’une fois les deux signes verrouillés.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Quelqu’un attend de jouer pour { $amount }
# en: Your matches and winnings
arena-own-stakes = Vos matchs et vos gains
# en: To withdraw: { $amount }
arena-to-withdraw = À retirer : { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Des matchs précédents : { $amount }
# en: Withdraw
arena-withdraw = Retirer
# en: Your withdrawal has been sent.
arena-withdrawn = Votre retrait a été envoyé.
# en: Export the secrets
arena-export-secrets = Exporter les secrets
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Les deux mises vont dans un contrat sur la blockchain, qui désigne le gagnant. Celui-ci reçoit 97 % du pot, et un match nul est remboursé en entier. Le réseau prélève aussi des frais de gaz à chaque transaction.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Une fois les deux mises payées, chacun a 24 heures pour révéler. Cela prend en général un instant. Si un seul joueur révèle, il gagne : restez donc jusqu’à ce que votre signe soit sur la blockchain.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = Le secret de votre signe est stocké dans ce navigateur. Exportez-le pour finir un match ailleurs. Vous n’avez jamais besoin du serveur pour récupérer votre dû.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Le contrat n’a pas été audité. Ne misez que ce que vous pouvez vous permettre de perdre, et seulement là où la loi l’autorise.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Répondez dans votre portefeuille.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Vous avez refusé dans votre portefeuille. Rien n’a été envoyé.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = Votre portefeuille a déjà une demande en cours. Répondez-y d’abord.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Votre portefeuille ne connaît pas ce réseau. Il faut l’y ajouter.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = Solde du portefeuille insuffisant pour cette opération et son gaz.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Votre portefeuille est sur un autre réseau.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Ce match est pour { $address }. Choisissez ce compte dans votre portefeuille.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Liez votre portefeuille pour suivre ce match.
# en: The wallet answers: { $cause }
arena-wallet-failed = Le portefeuille répond : { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Ce navigateur ne peut pas enregistrer votre secret : rien n’a été misé.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Le serveur n’accepte pas de mises pour le moment. Réessayez dans un instant.
# en: The server asks you to sign in again.
arena-pass-refused = Le serveur vous demande de vous identifier à nouveau.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Le serveur a proposé une mise que vous n’avez pas demandée. Elle a été refusée.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Temps restant : { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Délai pour payer : { $time }
# en: Stake paid
arena-paid = Mise payée
# en: Pay the stake
arena-pay = Payer la mise
# en: Call it off
arena-call-off = Annuler le match
# en: Reveal it myself
arena-reveal-now = Révéler moi-même
# en: Claim
arena-claim = Réclamer
# en: Reading the chain…
arena-chain-reading = Lecture de la blockchain…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Impossible de lire la blockchain. Nouvel essai…
# en: Sent. Waiting for the chain…
arena-chain-sent = Envoyé. En attente de la blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Les deux signes sont verrouillés. Payez votre mise pour jouer.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } de votre mise viennent de votre solde à retirer. Votre portefeuille paie { $rest }, plus le gaz.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = La blockchain a annulé une mise. Si cela reste ainsi, l’autre sera remboursée.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = En attente de l’autre mise. Si elle n’arrive pas, la vôtre sera remboursée.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Les deux mises sont versées. En attente de confirmations…
# en: The server is putting your sign on the chain…
arena-stage-funded = Le serveur inscrit votre signe sur la blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Votre signe n’est pas encore sur la blockchain. Révélez-le vous-même.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Votre signe est sur la blockchain. En attente de confirmations…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Votre signe est en sûreté, vous pouvez partir. Vous gagnez si l’autre n’est pas révélé à temps.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Temps écoulé. Réclamez pour terminer le match.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Le match se termine. En attente de confirmations…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Restez jusqu’à ce que votre signe soit sur la blockchain, ou revenez sous 24 heures. Sinon, vous risquez de perdre votre mise.
# en: Leave anyway
arena-leave-anyway = Partir quand même
# en: The match was called off before you paid
arena-called-off = Le match a été annulé avant votre paiement
# en: A stake did not come in time
arena-no-join = Une mise n’est pas arrivée à temps
# en: { $amount } refunded
arena-refunded = Remboursement : { $amount }
# en: Nothing was staked
arena-nothing-staked = Rien n’a été misé
# en: Transaction { $hash }
arena-transaction = Transaction { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Un match avec mise est terminé : { $result }
