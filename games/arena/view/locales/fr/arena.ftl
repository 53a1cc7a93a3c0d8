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
