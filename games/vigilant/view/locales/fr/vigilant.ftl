## The launcher and the main menu

# en: Vigilant
vigilant-title = Vigilant
# en: VIGILANT
vigilant-wordmark = VIGILANT
# en: Dive into the dark, find one wreck among three, and surface before the air runs out.
vigilant-tagline = Plongez dans le noir, trouvez une épave parmi trois et remontez avant de manquer d’air.
# en: Three wrecks. One way back.
vigilant-motto = Trois épaves. Un seul retour.
# en: No dive yet
vigilant-card-new = Aucune plongée
# en: Continue
vigilant-continue = Continuer
# en: New game
vigilant-new-search = Nouvelle partie
# en: Start a new game? It takes over the automatic saves. The latest of them stays under Load until the next new game, and named saves always do.
vigilant-ask-replace = Commencer une nouvelle partie ? Elle remplace les sauvegardes automatiques. La plus récente reste dans Charger jusqu’à la nouvelle partie suivante, et les sauvegardes nommées y restent toujours.
# en: Difficulty
vigilant-difficulty = Difficulté
# en: Exploration
vigilant-exploration = Exploration
# en: More air, more range and a forgiving hull. Time to look around.
vigilant-exploration-about = Plus d’air, plus d’autonomie et une coque indulgente. Le temps de regarder.
# en: Standard
vigilant-standard = Standard
# en: Sixteen minutes of air, and battery for 1.2 km. The search takes one dive or two.
vigilant-standard-about = Seize minutes d’air et 1,2 km de batterie. La recherche demande une ou deux plongées.
# en: Expert
vigilant-expert = Expert
# en: Less of everything, and every blow counts. For those who know the bank.
vigilant-expert-about = Moins de tout, et chaque choc compte. Pour qui connaît le banc.
# en: Main menu
vigilant-main-menu = Menu principal
# en: Abandon the submarine
vigilant-abandon = Abandonner le sous-marin
# en: Eject now? The submarine and its basket are lost. What you have examined and cut is kept.
vigilant-ask-abandon = S’éjecter maintenant ? Le sous-marin et son panier sont perdus. Vos observations et vos découpes sont conservées.
# en: Eject
vigilant-yes-abandon = S’éjecter
# en: Leave in mid-dive? Nothing of this dive is kept: you will be back on board, as before the launch.
vigilant-ask-leave = Quitter en pleine plongée ? Rien n’en sera gardé : vous serez de retour à bord, comme avant la mise à l’eau.
# en: Leave
vigilant-yes-leave = Quitter
# en: Quit
vigilant-quit = Quitter
# en: A contract is waiting
vigilant-stage-offered = Un contrat vous attend
# en: Contract signed
vigilant-stage-signed = Contrat signé
# en: Echoes on the bank
vigilant-stage-surveyed = Des échos sur le banc
# en: Search under way
vigilant-stage-dived = Recherche en cours
# en: Module recovered
vigilant-stage-recovered = Module récupéré
# en: Contract paid
vigilant-stage-paid = Contrat payé
# en: Expedition complete
vigilant-stage-complete = Expédition terminée

## Settings

# en: Ahead
vigilant-action-ahead = En avant
# en: Astern
vigilant-action-astern = En arrière
# en: Turn left
vigilant-action-port = Virer à gauche
# en: Turn right
vigilant-action-starboard = Virer à droite
# en: Rise
vigilant-action-rise = Monter
# en: Sink
vigilant-action-sink = Descendre
# en: Full power
vigilant-action-boost = Forte poussée
# en: Ping the sonar
vigilant-action-ping = Impulsion sonar
# en: Enlarge the sonar
vigilant-action-enlarge = Agrandir le sonar
# en: Examine, cut, take
vigilant-action-work = Examiner, couper, prendre
# en: Dossier
vigilant-action-dossier = Dossier
# en: Eject (hold)
vigilant-action-eject = Éjection (maintenir)
# en: Look ahead
vigilant-action-recentre = Recentrer le regard
# en: Look left
vigilant-action-look-left = Regarder à gauche
# en: Look right
vigilant-action-look-right = Regarder à droite
# en: Look up
vigilant-action-look-up = Regarder en haut
# en: Look down
vigilant-action-look-down = Regarder en bas
# en: Look speed
vigilant-look-speed = Vitesse du regard
# en: Invert up and down
vigilant-invert-look = Inverser haut et bas
# en: The head drifts back
vigilant-drift-back = Recentrage lent du regard
# en: Advice from the ship
vigilant-advice = Conseils du navire
# en: Watch the replay
vigilant-watch-replay = Voir le replay
# en: Longer reserves (next dive)
vigilant-longer-reserves = Réserves prolongées (prochaine plongée)
# en: Tougher hull (next dive)
vigilant-tougher-hull = Coque renforcée (prochaine plongée)
# en: Wider aim (next dive)
vigilant-wider-aim = Visée élargie (prochaine plongée)
# en: Quality: automatic
vigilant-quality-automatic = Qualité : automatique
# en: Quality: low
vigilant-quality-low = Qualité : basse
# en: Quality: medium
vigilant-quality-medium = Qualité : moyenne
# en: Quality: high
vigilant-quality-high = Qualité : haute

## Instruments

# en: OXYGEN
vigilant-oxygen = OXYGÈNE
# en: BATTERY
vigilant-battery = BATTERIE
# en: HULL
vigilant-hull = COQUE
# en: DEPTH
vigilant-depth = PROFONDEUR
# en: { $value } bar
vigilant-bar = { $value } bar
# en: SPEED
vigilant-speed = VITESSE
# en: CLIMB
vigilant-climb = MONTÉE
# en: TO SEABED
vigilant-below = SOUS COQUE
# en: WAY BACK
vigilant-way-back = RETOUR
# en: SAFE
vigilant-verdict-safe = SÛR
# en: TIGHT
vigilant-verdict-tight = SERRÉ
# en: NOT ENOUGH
vigilant-verdict-insufficient = INSUFFISANT
# en: UNKNOWN
vigilant-verdict-unknown = INCONNU
# en: Oxygen to spare: { $share }
vigilant-spare-oxygen = Marge d’oxygène : { $share }
# en: Battery to spare: { $share }
vigilant-spare-battery = Marge de batterie : { $share }
# en: Needs { $time } of air and { $energy } kWh
vigilant-takes = Il faut { $time } d’air et { $energy } kWh
# en: BASKET
vigilant-basket = PANIER
# en: { $key } Dossier, chart
vigilant-dossier-key = { $key } Dossier, carte
# en: EJECT: hold { $key }
vigilant-eject-plate = ÉJECTION { $key }
# en: N
vigilant-north = N
# en: E
vigilant-east = E
# en: S
vigilant-south = S
# en: W
vigilant-west = O
# en: { $key } PING
vigilant-sonar-ready = { $key } SONAR
# en: LISTENING
vigilant-sonar-busy = ÉCOUTE
# en: NO POWER
vigilant-sonar-off = HORS TENSION
# en: { $key } Enlarge
vigilant-sonar-enlarge = { $key } Agrandir
# en: { $key } Close
vigilant-sonar-shrink = { $key } Réduire
# en: Seabed out of reach: go deeper
vigilant-sonar-empty = Fond hors de portée : descendez

## Alerts

# en: ATTENTION
vigilant-level-attention = ATTENTION
# en: RETURN
vigilant-level-return = RETOUR
# en: CRITICAL
vigilant-level-critical = CRITIQUE
# en: FAILURE
vigilant-level-failure = DÉFAILLANCE
# en: Oxygen: think about the way back
vigilant-oxygen-attention = Oxygène : pensez au retour
# en: Oxygen: just enough to reach the ship
vigilant-oxygen-return = Oxygène : juste de quoi rejoindre le navire
# en: Oxygen is running out. Hold { $key } to eject
vigilant-oxygen-critical = L’oxygène va manquer. Maintenez { $key } pour vous éjecter
# en: No oxygen
vigilant-oxygen-failure = Plus d’oxygène
# en: Battery: think about the way back
vigilant-battery-attention = Batterie : pensez au retour
# en: Battery: just enough to reach the ship
vigilant-battery-return = Batterie : juste de quoi rejoindre le navire
# en: The battery is running out
vigilant-battery-critical = La batterie va manquer
# en: Flat battery. Hold { $key } to eject
vigilant-battery-failure = Batterie vide. Maintenez { $key } pour vous éjecter
# en: The hull is damaged
vigilant-hull-attention = La coque est endommagée
# en: The hull is leaking: go back to the ship
vigilant-hull-return = La coque fuit : regagnez le navire
# en: The hull is about to give way
vigilant-hull-critical = La coque va céder
# en: The hull has given way
vigilant-hull-failure = La coque a cédé
# en: Close to certified depth, { $depth } m
vigilant-depth-attention = Profondeur certifiée proche : { $depth } m
# en: Below { $depth } m, pressure wears the hull
vigilant-depth-return = Sous { $depth } m, la pression use la coque
# en: Pressure is crushing the hull: rise!
vigilant-depth-critical = La pression écrase la coque : remontez !
# en: Implosion in { $seconds } s: rise!
vigilant-depth-failure = Implosion dans { $seconds } s : remontez !
# en: Edge of the search area: turn back
vigilant-at-limit = Limite de la zone : faites demi-tour

## Work

# en: Object on the seabed
vigilant-object = Objet sur le fond
# en: Strapped locker
vigilant-locker = Compartiment sanglé
# en: { $item } (size { $volume })
vigilant-sized = { $item } (volume { $volume })
# en: { $key } Examine
vigilant-offer-examine = { $key } Examiner
# en: { $key } Cut the strap
vigilant-offer-cut = { $key } Découper l’attache
# en: { $key } Take it with the arm
vigilant-offer-recover = { $key } Saisir avec le bras
# en: { $key } Winch aboard
vigilant-offer-winch = { $key } Treuiller
# en: Hidden from here: go round or over
vigilant-hidden = Masqué d’ici : faites le tour
# en: { $distance } m: come within { $range } m
vigilant-too-far = { $distance } m : approchez à { $range } m
# en: Slow down
vigilant-too-fast = Ralentissez
# en: First examine { $count } clues on this wreck
vigilant-too-few-facts = Examinez d’abord { $count } indices sur cette épave
# en: The cutter works only on your suspect: see the dossier { $dossier }
vigilant-not-suspected = Le cutter n’agit que sur l’épave désignée : voir le dossier { $dossier }
# en: No room: drop something, in the dossier { $dossier }
vigilant-basket-full = Plus de place : larguez un objet, dans le dossier { $dossier }
# en: No power
vigilant-no-power = Plus de courant
# en: Steadying…
vigilant-steadying = Stabilisation…
# en: Suspended: look back at it
vigilant-looking-away = Suspendu : regardez la cible
# en: Examining. Hands off the helm
vigilant-examining = Examen. Ne touchez pas aux commandes
# en: Cutting. Hands off the helm
vigilant-cutting = Découpe. Ne touchez pas aux commandes
# en: Lifting. Hands off the helm
vigilant-recovering = Saisie. Ne touchez pas aux commandes
# en: EJECTING. Let go of { $key } to stop
vigilant-ejecting = ÉJECTION. Relâchez { $key } pour annuler
# en: Under the ship: hold { $key } to surface
vigilant-winch-deep = Sous le navire : maintenez { $key } pour faire surface
# en: Slow down for the winch
vigilant-winch-fast = Ralentissez pour le treuil
# en: { $key } Look ahead
vigilant-recentre = { $key } Regarder devant
# en: Sonar contact: a wreck in area { $letter }, { $depth } m down
vigilant-news-located = Contact sonar : une épave en zone { $letter }, par { $depth } m de fond
# en: Noted: { $fact }
vigilant-news-noted = Noté : { $fact }
# en: In the basket: { $item }
vigilant-news-stowed = Dans le panier : { $item }
# en: { $points -> [one] Collision! The hull has lost { $points } point. Slow down near rock and seabed. *[other] Collision! The hull has lost { $points } points. Slow down near rock and seabed. }
vigilant-news-struck = { $points ->
    [one] Choc ! La coque a perdu { $points } point. Ralentissez près de la roche et du fond.
   *[other] Choc ! La coque a perdu { $points } points. Ralentissez près de la roche et du fond.
    }

## Advice from the ship

# en: The mouse
vigilant-look-mouse = La souris
# en: The right stick
vigilant-look-stick = Le stick droit
# en: blue is deep, green is higher, yellow is highest
vigilant-colours = le bleu est profond, le vert plus haut, le jaune culmine
# en: dark is deep, light is high
vigilant-colours-blind = le sombre est profond, le clair est haut
# en: Hold { $ahead } to go ahead and { $astern } to brake. Turn with { $port } and { $starboard }. { $look } only turns your head.
vigilant-lesson-helm = Maintenez { $ahead } pour avancer, { $astern } pour freiner. Virez avec { $port } et { $starboard }. { $look } ne tourne que votre tête.
# en: Hold { $sink } to sink and { $rise } to rise. Watch TO SEABED, below, and keep it at a few metres: higher up, you see nothing.
vigilant-lesson-depth = Maintenez { $sink } pour descendre, { $rise } pour monter. Gardez SOUS COQUE, en bas, à quelques mètres : plus haut, on ne voit rien.
# en: Press { $ping } to ping the sonar, on your right. Ping again as you go: its picture does not renew itself.
vigilant-lesson-ping = Appuyez sur { $ping } pour lancer le sonar, à droite. Relancez-le en route : son image ne se renouvelle pas seule.
# en: The green dots on the sonar are beacons: they mark the safe pass through the reef. The letters on the compass, above, are your echo areas.
vigilant-lesson-route = Les points verts du sonar sont des balises : elles marquent la passe sûre dans le récif. Les lettres du compas, en haut, sont vos zones d’écho.
# en: On the sonar, { $colours }. White is metal, and black is out of reach. { $enlarge } enlarges it.
vigilant-lesson-colours = Au sonar, { $colours }. Le blanc est du métal, le noir hors de portée. { $enlarge } l’agrandit.
# en: OXYGEN, upper left, is your time. It falls at the same pace whatever you do.
vigilant-lesson-oxygen = L’OXYGÈNE, en haut à gauche, c’est votre temps. Il baisse au même rythme quoi que vous fassiez.
# en: BATTERY, under it, is your distance. Motors drain it, and full power { $boost } much faster.
vigilant-lesson-battery = La BATTERIE, dessous, c’est votre distance. Les moteurs la vident, et la forte poussée { $boost } bien plus vite.
# en: The red on those two dials is what the way back takes. Turn back when a needle reaches the orange. You can dive again.
vigilant-lesson-return = Le rouge de ces deux cadrans, c’est le coût du retour. Rentrez quand une aiguille touche l’orange. Vous pourrez replonger.
# en: Steer for an echo area on the compass, and ping { $ping } as you go. The chart is in the dossier { $dossier }.
vigilant-advice-onward = Cap sur une zone d’écho au compas, en lançant le sonar { $ping }. La carte est dans le dossier { $dossier }.
# en: Area { $letter } is close. Go down near the seabed and ping { $ping }: a wreck shows white.
vigilant-advice-search = La zone { $letter } est proche. Descendez près du fond et lancez le sonar { $ping } : une épave apparaît en blanc.
# en: Wreck { $letter } is the white shape on the sonar, { $depth } m down. Sink to it and close in.
vigilant-advice-approach = L’épave { $letter } est la forme blanche au sonar, par { $depth } m de fond. Descendez et approchez.
# en: Circles mark clues; a faint one is behind something. Come close to one, at its own depth, look at it and press { $work }.
vigilant-advice-examine = Les cercles marquent des indices, pâles s’ils sont masqués. Approchez-en un, à sa profondeur, regardez-le et appuyez sur { $work }.
# en: Open the dossier { $dossier } to compare this wreck with the Sagitta. Time stops while you read.
vigilant-advice-compare = Ouvrez le dossier { $dossier } pour comparer cette épave au Sagitta. Le temps s’arrête pendant la lecture.
# en: One clue that fits proves little. The other circles are on the sonar: go round the wreck to them.
vigilant-advice-examine-more = Un seul indice concordant prouve peu. Les autres cercles sont au sonar : faites le tour de l’épave.
# en: If all fits, suspect this wreck in the dossier { $dossier }. If anything does not, go on to another area.
vigilant-advice-decide = Si tout concorde, désignez cette épave dans le dossier { $dossier }. Sinon, passez à une autre zone.
# en: The cutter is armed. The triangle marks the locker: face it, come close and press { $work }.
vigilant-advice-cut = Le cutter est armé. Le triangle marque le compartiment : placez-vous en face et appuyez sur { $work }.
# en: Look at an item in the locker and press { $work }. The module comes first.
vigilant-advice-recover = Regardez un objet du compartiment et appuyez sur { $work }. Le module d’abord.
# en: Nothing in this locker but silt. Read the dossier { $dossier } again.
vigilant-advice-empty = Rien que de la vase dans ce compartiment. Relisez le dossier { $dossier }.
# en: Come home. Hold { $rise } all the way to the surface, and steer for the blue ship on the compass.
vigilant-advice-home = Rentrez. Maintenez { $rise } jusqu’à la surface, cap sur le navire bleu du compas.
# en: Follow the blue ship on the compass. Stop within { $radius } m of it and press { $work } to be winched.
vigilant-advice-ship = Suivez le navire bleu du compas. Arrêtez-vous à moins de { $radius } m et appuyez sur { $work } pour le treuil.
# en: You are at the surface. Dive again { $sink }, or follow the blue ship on the compass and press { $work } beside it to be winched.
vigilant-advice-surfaced = Vous êtes en surface. Replongez { $sink }, ou suivez le navire bleu sur le compas et appuyez sur { $work } près de lui pour être treuillé.
# en: The motors are dead, and your air is still going. Hold { $eject } for three seconds. What you have learnt is kept.
vigilant-advice-eject = Les moteurs sont morts et l’air baisse toujours. Maintenez { $eject } trois secondes. Vos observations sont conservées.
# en: The module is safe. Red beacons lead down the rift, where there is salvage for a hull that can stand it.
vigilant-advice-salvage = Le module est en sûreté. Les balises rouges descendent dans la faille : du butin, si la coque tient.
# en: Steer for { $letter } on the compass, above. No beacons start here: cross the reef at the surface, and sink beyond it.
vigilant-lesson-no-route = Mettez le cap sur { $letter } au compas, en haut. Aucune balise ne part d’ici : franchissez le récif en surface, puis descendez.
# en: DEPTH and HULL are the two inner dials. Blows wear the hull, and so does DEPTH’s orange or red. Only the port repairs it.
vigilant-lesson-hull = PROFONDEUR et COQUE sont les deux cadrans intérieurs. Les chocs usent la coque, la PROFONDEUR aussi dès l’orange. Seul le port la répare.
# en: The screens below give your speed, the water under you, your basket, and whether the WAY BACK is still safe.
vigilant-lesson-console = Les écrans du bas donnent votre vitesse, l’eau sous vous, votre panier, et disent si le RETOUR est encore sûr.
# en: You have no echo area to steer for. Ping { $ping } as you go, or come back and run a survey from the ship.
vigilant-advice-blind = Vous n’avez aucune zone d’écho à viser. Lancez le sonar { $ping } en avançant, ou revenez faire un relevé depuis le navire.

## The dossier

# en: Launch the submarine
vigilant-launch = Mise à l’eau
# en: Back to the helm
vigilant-close = Aux commandes
# en: Orders
vigilant-page-orders = Ordres
# en: Area { $letter }
vigilant-page-area = Zone { $letter }
# en: Wreck { $letter }
vigilant-page-wreck = Épave { $letter }
# en: Chart
vigilant-page-chart = Carte
# en: Basket
vigilant-page-basket = Panier
# en: Dive orders: find the survey ship Sagitta
vigilant-orders-title = Ordre de plongée : retrouver le navire de prospection Sagitta
# en: 1. Find a wreck with the sonar, and examine { $count } clues on it. 2. Compare them with the register, on that wreck’s page. If all fits, name it as your suspect. 3. Cut its locker open and take the module. 4. Surface beside the ship, to be winched aboard.
vigilant-orders-steps =
    1. Trouvez une épave au sonar et examinez-y { $count } indices.
    2. Comparez-les au registre, à la page de cette épave. Si tout concorde, désignez-la.
    3. Découpez son compartiment et prenez le module.
    4. Faites surface près du navire pour être treuillé.
# en: You have { $minutes } minutes of oxygen, battery for { $range } m on the level, and a hull certified to { $depth } m. If you run short, come back: what you have learnt is kept for the next dive.
vigilant-orders-limits = Vous avez { $minutes } minutes d’oxygène, de la batterie pour { $range } m à plat et une coque certifiée à { $depth } m. Si vous êtes à court, rentrez : ce que vous avez appris reste acquis.
# en: Dive orders: salvage
vigilant-orders-done-title = Ordre de plongée : récupération
# en: The module has been found, and the bank is yours to explore. Red beacons lead down the rift, which is strewn with cargo and deeper than your hull likes.
vigilant-orders-done = Le module est retrouvé : le banc est à vous. Les balises rouges descendent dans la faille, jonchée de cargaisons et trop profonde pour votre coque.
# en: The Sagitta, in the register
vigilant-on-record = Le Sagitta, d’après le registre
# en: Seen in area { $letter }
vigilant-seen-on = Vu en zone { $letter }
# en: Not observed
vigilant-not-seen = Non observé
# en: The ship hears metal somewhere in area { $letter }. Nothing has been found there yet.
vigilant-note-area = Le navire entend du métal quelque part en zone { $letter }. Rien n’y a encore été trouvé.
# en: One contradiction rules a wreck out, and not every line can be checked on each. The cutter works only on your suspect, after { $count } of its clues.
vigilant-note-wreck = Une seule contradiction écarte une épave, et tout ne se vérifie pas sur chacune. Le cutter n’agit que sur l’épave désignée, après { $count } de ses indices.
# en: Wreck { $letter } is your suspect, and you may change your mind. With { $count } of its clues examined, you can cut its locker open.
vigilant-note-suspected = L’épave { $letter } est désignée, et vous pouvez changer d’avis. Avec { $count } de ses indices examinés, vous pouvez découper son compartiment.
# en: Wreck { $letter } is the Sagitta: her module came out of its locker.
vigilant-note-proved = L’épave { $letter } est le Sagitta : son module en est sorti.
# en: Suspect wreck { $letter }
vigilant-suspect = Désigner l’épave { $letter }
# en: Stop suspecting { $letter }
vigilant-unsuspect = Ne plus désigner { $letter }
# en: Banc du Vigilant
vigilant-site = Banc du Vigilant
# en: The pass, with green beacons: safe
vigilant-key-safe = La passe, balises vertes : sûre
# en: The rift, with red beacons: too deep for the hull, and strewn with cargo
vigilant-key-deep = La faille, balises rouges : trop profonde pour la coque, et jonchée de cargaisons
# en: Echo area: a wreck lies somewhere inside
vigilant-key-area = Zone d’écho : une épave gît quelque part dedans
# en: Reef: it stops the ship, but not a surfaced submarine
vigilant-key-reef = Récif : il arrête le navire, pas le sous-marin en surface
# en: Deeper than { $depth } m
vigilant-key-below = Plus de { $depth } m de fond
# en: In the basket: { $used } of { $room }
vigilant-in-basket = Dans le panier : { $used } sur { $room }
# en: In the ship’s hold: { $used } of { $room }
vigilant-in-hold = Dans la cale du navire : { $used } sur { $room }
# en: Not for sale
vigilant-essential = Invendable
# en: About { $value } €
vigilant-worth = Environ { $value } €
# en: Drop: { $item }
vigilant-drop = Larguer : { $item }
# en: Take the helm
vigilant-take-the-helm = Prendre la barre
# en: Close
vigilant-put-away = Fermer
# en: Papers
vigilant-page-papers = Documents
# en: All papers
vigilant-all-papers = Tous les documents
# en: Nothing yet. Whatever you sign or read in port is kept here.
vigilant-no-papers = Rien pour l’instant. Tout ce que vous signez ou lisez au port est rangé ici.
# en: Search area: where the contract says to look
vigilant-key-search = Zone de recherche : là où le contrat dit de chercher
# en: Wreck: found, not yet identified
vigilant-key-wreck = Épave : trouvée, non identifiée
# en: Identified wreck
vigilant-key-identified = Épave identifiée
# en: Search area
vigilant-search-area = Zone de recherche
# en: Last radio call
vigilant-last-fix = Dernier appel radio
# en: U-boat?
vigilant-lead = U-Boot ?
# en: Sagitta
vigilant-target = Sagitta
# en: Pass
vigilant-pass = Passe
# en: Rift
vigilant-rift = Faille

## The result

# en: MODULE RECOVERED
vigilant-result-won = MODULE RÉCUPÉRÉ
# en: BACK ON BOARD
vigilant-result-aboard = DE RETOUR À BORD
# en: SUBMARINE LOST
vigilant-result-lost = SOUS-MARIN PERDU
# en: END OF THE RECORDING
vigilant-result-unfinished = FIN DE L’ENREGISTREMENT
# en: The wreck was the Sagitta, and her mapping module is on deck.
vigilant-cause-won = L’épave était bien le Sagitta, et son module de cartographie est à bord.
# en: The winch has you, and the submarine is back in its cradle.
vigilant-cause-returned = Le treuil vous tient, et le sous-marin a retrouvé son berceau.
# en: You ejected, and the crew has picked you up.
vigilant-cause-ejected = Vous vous êtes éjecté, et l’équipage vous a repêché.
# en: The oxygen ran out. The escape capsule brought you up unconscious.
vigilant-cause-oxygen = L’oxygène s’est épuisé. La capsule de secours vous a remonté inconscient.
# en: A collision broke the hull. The escape capsule fired just in time.
vigilant-cause-collision = Un choc a brisé la coque. La capsule de secours est partie juste à temps.
# en: The pressure crushed the hull. The escape capsule fired just in time.
vigilant-cause-pressure = La pression a écrasé la coque. La capsule de secours est partie juste à temps.
# en: This dive was left before its end.
vigilant-cause-unfinished = Cette plongée a été quittée avant sa fin.
# en: { $time } under water, { $distance } m covered, down to { $depth } m. New clues: { $count }.
vigilant-result-figures = { $time } sous l’eau, { $distance } m parcourus, jusqu’à { $depth } m. Nouveaux indices : { $count }.
# en: In the basket: { $items }
vigilant-result-basket = Dans le panier : { $items }
# en: Back on the site: { $items }
vigilant-result-back = De nouveau sur le site : { $items }
# en: Lost for good: { $items }
vigilant-result-gone = Perdu pour de bon : { $items }
# en: All that you examined and cut is kept. Sail back to port: the Shipyard has another submarine, on credit if need be.
vigilant-result-replace = Tout ce que vous avez examiné et découpé reste acquis. Rentrez au port : le Chantier naval a un autre sous-marin, à crédit s’il le faut.
# en: Nothing is refilled or unloaded by itself: that is your work on deck.
vigilant-result-refit = Rien ne se remplit ni ne se vide tout seul : c’est à vous de le faire sur le pont.
# en: Dive report
vigilant-dive-title = Rapport de plongée
# en: Go on deck
vigilant-to-deck = Aller sur le pont

## The register, the clues and the items

# en: Marking
vigilant-topic-marking = Marquage
# en: Stern gear
vigilant-topic-stern = Gréement arrière
# en: Screws
vigilant-topic-screws = Hélices
# en: Plating
vigilant-topic-plating = Bordé
# en: LR 7314, in white on each bow.
vigilant-register-marking = LR 7314, en blanc de chaque côté de l’étrave.
# en: An A-frame for towing a sonar. No fishing gear.
vigilant-register-stern = Un portique en A pour remorquer un sonar. Aucun engin de pêche.
# en: Two screws, each in a round duct.
vigilant-register-screws = Deux hélices, chacune dans une tuyère.
# en: Welded steel, built in 2009.
vigilant-register-plating = Acier soudé, construit en 2009.
# en: “LR 7” on the bow. Rust has eaten the rest.
vigilant-clue-a-marking = « LR 7 » sur l’étrave. La rouille a mangé le reste.
# en: A square gantry, with a fishing net still on its drum.
vigilant-clue-a-stern = Un portique carré, avec un filet de pêche encore sur son enrouleur.
# en: A single screw, on the centre line.
vigilant-clue-a-screws = Une seule hélice, dans l’axe.
# en: “LR 731” on the bow. A gash has taken what came next.
vigilant-clue-b-marking = « LR 731 » sur l’étrave. Une déchirure a emporté la suite.
# en: A yellow A-frame. Its towing cable has snapped.
vigilant-clue-b-stern = Un portique en A jaune. Son câble de remorque est rompu.
# en: Two screws, each turning inside a ring.
vigilant-clue-b-screws = Deux hélices, chacune prise dans un anneau.
# en: Two screws, too overgrown to tell more.
vigilant-clue-c-screws = Deux hélices, trop envahies pour en dire plus.
# en: Overlapping plates, held by rows of rivets.
vigilant-clue-c-plating = Des tôles à clins, tenues par des rangées de rivets.
# en: A name in raised letters, “MARIE”, and no number.
vigilant-clue-c-marking = Un nom en relief, « MARIE », et aucun numéro.
# en: In the rift, a towed sonar stamped LR 7314. Its torn cable runs off to the north-west.
vigilant-clue-towfish = Dans la faille, un sonar remorqué frappé LR 7314. Son câble arraché file vers le nord-ouest.
# en: Mapping module
vigilant-item-module = Module de cartographie
# en: Strange machined piece
vigilant-item-piece = Pièce usinée mystérieuse
# en: Gyrocompass
vigilant-item-gyrocompass = Gyrocompas
# en: Ship’s bell
vigilant-item-bell = Cloche de bord
# en: Copper ingots
vigilant-item-ingots = Lingots de cuivre
# en: Amphora
vigilant-item-amphora = Amphore
# en: Strongbox
vigilant-item-strongbox = Coffre-fort
# en: Masthead lantern
vigilant-item-lantern = Fanal de mât
# en: Bronze propeller
vigilant-item-propeller = Hélice de bronze
# en: The property of Hespérie Marine.
vigilant-about-module = Propriété d’Hespérie Marine.
# en: A small rotor, stamped “M 1943”.
vigilant-about-piece = Un petit rotor, frappé « M 1943 ».
# en: Modern, sealed, and it still spins.
vigilant-about-gyrocompass = Moderne, étanche, et il tourne encore.
# en: Green bronze, and a true note.
vigilant-about-bell = Du bronze verdi, et une note juste.
# en: Sold by weight, with no questions.
vigilant-about-ingots = Vendus au poids, sans questions.
# en: Whole, which is rare.
vigilant-about-amphora = Entière, ce qui est rare.
# en: Locked. The buyers like a gamble.
vigilant-about-strongbox = Verrouillé. Les acheteurs aiment parier.
# en: Brass, with its glass unbroken.
vigilant-about-lantern = En laiton, avec son verre intact.
# en: Three blades, one of them bent.
vigilant-about-propeller = Trois pales, dont une tordue.

## Saves

# en: Load
vigilant-load = Charger
# en: Save
vigilant-save = Sauvegarder
# en: Saved: { $name }
vigilant-saved = Sauvegardé : { $name }
# en: Name this save
vigilant-name-it = Nommer la sauvegarde
# en: No saves
vigilant-no-saves = Aucune sauvegarde
# en: The game saves by itself before a dive, after it, and at each step on board or in port.
vigilant-no-saves-yet = Le jeu sauvegarde tout seul avant une plongée, après, et à chaque étape à bord ou au port.
# en: Automatic: before the dive
vigilant-slot-before = Automatique : avant la plongée
# en: Automatic: after the dive
vigilant-slot-after = Automatique : après la plongée
# en: Automatic: latest step
vigilant-slot-progress = Automatique : dernière étape
# en: Set aside: before you went back
vigilant-slot-aside = Mise de côté : avant le retour en arrière
# en: Logbook of earlier dives
vigilant-slot-logbook = Journal des plongées précédentes
# en: Save { $number }
vigilant-slot = Sauvegarde { $number }
# en: Empty
vigilant-slot-empty = Vide
# en: Damaged. Its backup will be used:
vigilant-slot-backup = Abîmée. Sa copie de secours servira :
# en: Made by a newer version of the game. It is left as it is.
vigilant-slot-newer = Créée par une version plus récente du jeu. Elle est laissée telle quelle.
# en: Damaged, with no usable backup.
vigilant-slot-damaged = Abîmée, sans copie de secours utilisable.
# en: The storage cannot be read.
vigilant-slot-unreadable = Le stockage est illisible.
# en: Replace “{ $name }” with the game as it stands?
vigilant-ask-overwrite = Remplacer « { $name } » par la partie en cours ?
# en: Replace
vigilant-yes-overwrite = Remplacer
# en: Some saves are damaged or too new: see Load. This is the latest that opens.
vigilant-some-unusable = Certaines sauvegardes sont abîmées ou trop récentes : voir Charger. Voici la dernière qui s’ouvre.
# en: No save can be opened: they are damaged or too new. Load says which.
vigilant-none-usable = Aucune sauvegarde ne s’ouvre : elles sont endommagées ou trop récentes. Voir Charger.
# en: Your last dive was interrupted. You are back on board, as before the launch, with nothing lost.
vigilant-dive-interrupted = Votre dernière plongée a été interrompue. Vous revoici à bord, comme avant la mise à l’eau, sans aucune perte.
# en: Set aside: the previous game
vigilant-slot-earlier = Mise de côté : la partie précédente

## The port

# en: Port-Brisant
vigilant-port = Port-Brisant
# en: Hespérie Marine
vigilant-company = Hespérie Marine
# en: Maritime Archives
vigilant-archives = Archives maritimes
# en: Shipyard
vigilant-shipyard = Chantier naval
# en: Salvage Counter
vigilant-counter = Comptoir
# en: On board
vigilant-on-board = À bord
# en: Unload the hold
vigilant-unload = Décharger la cale
# en: Put to sea
vigilant-put-to-sea = Prendre la mer
# en: Back to the quay
vigilant-to-quay = Retour au quai
# en: Menu
vigilant-menu = Menu
# en: Money
vigilant-purse = Argent
# en: Debt: { $amount }
vigilant-debt = Dette : { $amount }
# en: Hold
vigilant-hold = Cale
# en: The hold is empty.
vigilant-hold-empty = La cale est vide.
# en: Not enough money
vigilant-too-dear = Pas assez d’argent
# en: No submarine
vigilant-no-submarine = Pas de sous-marin
# en: No room in the hold
vigilant-hold-full = Plus de place en cale
# en: Find the module first
vigilant-no-data = Trouvez d’abord le module
# en: Still on board
vigilant-not-unloaded = Encore à bord
# en: Buy
vigilant-yes-buy = Acheter
# en: Buy the archive pack for { $price }? You will have { $left } left. It narrows the search, but you can succeed without it.
vigilant-ask-archives = Acheter le pack d’archives pour { $price } ? Il vous restera { $left }. Il resserre la recherche, mais vous pouvez réussir sans lui.
# en: Have it fitted for { $price }? You will have { $left } left.
vigilant-ask-upgrade = Faire les travaux pour { $price } ? Il vous restera { $left }.
# en: This costs { $price }. The Shipyard lends you the { $credit } that you lack, with no interest: { $share } % of your later sales repays it.
vigilant-ask-credit = Cela coûte { $price }. Le Chantier vous avance les { $credit } qui manquent, sans intérêts : { $share } % de vos prochaines ventes les rembourseront.
# en: The company’s agent
vigilant-agent = L’agent de la société
# en: A simple job, captain. A ship was lost in a gale, and we would like one box back from her. { $fee }, and no paperwork but this.
vigilant-agent-offer = Un travail simple, capitaine. Un navire s’est perdu dans un coup de vent, et nous aimerions récupérer un boîtier resté à bord. { $fee }, et pas d’autre papier que celui-ci.
# en: Splendid. No need to trouble the Archives: all that matters is in the contract.
vigilant-agent-waiting = Parfait. Inutile de déranger les Archives : tout ce qui compte est dans le contrat.
# en: You have it? Put it on the desk. Gently. You have not switched it on, of course.
vigilant-agent-eager = Vous l’avez ? Posez-le sur le bureau. Doucement. Vous ne l’avez pas allumé, bien sûr.
# en: { $fee }, as agreed. Now a short report for our files. Short, captain.
vigilant-agent-paid = { $fee }, comme convenu. Maintenant, un court rapport pour nos dossiers. Court, capitaine.
# en: Our answer was typed before you came in. Do read it to the end.
vigilant-agent-closed = Notre réponse était tapée avant votre arrivée. Lisez-la bien jusqu’au bout.
# en: Sign the contract
vigilant-sign = Signer le contrat
# en: Hand over the module
vigilant-hand-over = Remettre le module
# en: Write the final report
vigilant-write-report = Rédiger le rapport final
# en: File the report
vigilant-file-report = Déposer le rapport
# en: Contract
vigilant-tab-contract = Contrat
# en: Report
vigilant-tab-report = Rapport
# en: Reply
vigilant-tab-reply = Réponse
# en: The archivist
vigilant-archivist = L’archiviste
# en: The register is free to all. A gale, they told you? Read the fourteenth of March, and then read it again.
vigilant-archivist-register = Le registre est ouvert à tous. Un coup de vent, vous a-t-on dit ? Lisez le quatorze mars, puis relisez-le.
# en: That is your ship. Down there, check two of these lines at least: one alone has fooled better divers.
vigilant-archivist-sought = Voilà votre navire. En bas, vérifiez au moins deux de ces lignes : une seule a déjà trompé de meilleurs plongeurs.
# en: She is not alone on that bank. For { $price } I can fetch the others’ plans, and the bearings of her last call. Good eyes can do without.
vigilant-archivist-others = Il n’est pas seul sur ce banc. Pour { $price }, je sors les plans des autres et les relèvements de son dernier appel. De bons yeux s’en passent.
# en: The violet lines are from the pack, and I have marked her last call on your chart. Somebody had that box out before you.
vigilant-archivist-sold = Les lignes violettes viennent du pack, et j’ai porté son dernier appel sur votre carte. Quelqu’un avait sorti ce carton avant vous.
# en: Register
vigilant-tab-register = Registre
# en: File { $number }
vigilant-tab-file = Fiche { $number }
# en: Archive pack: { $price }
vigilant-buy-pack = Pack d’archives : { $price }
# en: Next page
vigilant-next-page = Page suivante
# en: The shipwright
vigilant-welder = Le maître du chantier
# en: She is sound. Keep her off the rocks, and come and see me about that little hold once you are paid.
vigilant-welder-idle = Il est sain. Gardez-le loin des cailloux, et revenez me parler de cette petite cale une fois la paie touchée.
# en: I can read your whole dive in these dents. Leave her with me.
vigilant-welder-dented = Je lis toute votre plongée dans ces bosses. Laissez-le-moi.
# en: You came up, and that is the part I cannot build. I have another on the stocks. Pay when you can.
vigilant-welder-lost = Vous voilà en surface, et ça, je ne sais pas le fabriquer. J’ai un autre sous-marin sur cale. Payez quand vous pourrez.
# en: Going west, they say. A deeper hull is a winter’s work, and it will not fit aboard until you have more room below. I can move a bulkhead by tonight.
vigilant-welder-hold = On dit que vous partez dans l’ouest. Une coque plus profonde, c’est un hiver de travail, et il lui faudra de la place à bord. Je peux déplacer une cloison d’ici ce soir.
# en: Whatever you are after in the west, bring my welds back in one piece.
vigilant-welder-done = Quoi que vous cherchiez dans l’ouest, ramenez-moi mes soudures entières.
# en: Submarine
vigilant-tab-submarine = Sous-marin
# en: Ship
vigilant-tab-ship = Navire
# en: Repairs cost { $price } a point.
vigilant-repair-about = La réparation coûte { $price } le point.
# en: Repair: { $price }
vigilant-repair = Réparer : { $price }
# en: Undamaged
vigilant-sound-hull = Intacte
# en: Basic submarine
vigilant-basic-submarine = Sous-marin de base
# en: Certified to { $depth } m, with a basket of { $basket }. If one is lost, the next costs { $price }.
vigilant-replace-about = Certifié à { $depth } m, panier de { $basket }. En cas de perte, la franchise est de { $price }.
# en: Replace: { $price }
vigilant-replace = Remplacer : { $price }
# en: In service
vigilant-in-service = En service
# en: Larger hold
vigilant-upgrade-larger-hold = Cale agrandie
# en: From { $before } units to { $after }, for { $price }.
vigilant-hold-about = De { $before } à { $after } unités, pour { $price }.
# en: Fitted to the submarine for { $price }, and lost with it.
vigilant-upgrade-about = Monté sur le sous-marin pour { $price }, et perdu avec lui.
# en: Buy: { $price }
vigilant-buy = Acheter : { $price }
# en: Fitted
vigilant-fitted = Travaux faits
# en: Repay { $price }
vigilant-repay = Rembourser { $price }
# en: Short of money? Repairs and a new submarine can be had on credit, with no interest. So can the hold, once your contract is paid. The debt takes { $share } % of each later sale.
vigilant-credit-terms = À court d’argent ? Réparations et sous-marin neuf s’obtiennent à crédit, sans intérêts. La cale aussi, une fois votre contrat payé. La dette prélève { $share } % de chaque vente suivante.
# en: The dealer
vigilant-dealer = Le marchand du comptoir
# en: If the sea has had it and you can lift it, I will buy it. The rift on the Banc du Vigilant is full of such things.
vigilant-dealer-idle = Si la mer l’a pris et que vous pouvez le soulever, je l’achète. La faille du Banc du Vigilant regorge de ce genre de choses.
# en: Still wet! That is how I like them. My prices are marked, and they do not move.
vigilant-dealer-buying = Encore mouillés ! C’est ainsi que je les aime. Mes prix sont affichés, et ils ne bougent pas.
# en: I buy what is on the quay, not what is on your ship. Unload it first.
vigilant-dealer-unload = J’achète ce qui est sur le quai, pas ce qui est à bord. Déchargez d’abord.
# en: Not that rotor. Eighty years in the sea and no rust? Take it off my counter, please.
vigilant-dealer-piece = Pas ce rotor. Quatre-vingts ans dans la mer et pas de rouille ? Ôtez-le de mon comptoir, s’il vous plaît.
# en: You have nothing to sell. What you bring up and unload is offered here.
vigilant-nothing-to-sell = Vous n’avez rien à vendre. Ce que vous remontez et déchargez est proposé ici.
# en: Sell: { $price }
vigilant-sell = Vendre : { $price }
# en: { $repaid } will go to your debt.
vigilant-sale-repays = { $repaid } iront à votre dette.
# en: So you found her. I shall write it in the register, in ink, where no razor has been yet. Take care of yourself, captain.
vigilant-archivist-after = Vous l’avez donc trouvé. Je vais l’écrire au registre, à l’encre, là où aucun rasoir n’est encore passé. Prenez garde à vous, capitaine.

## The ship

# en: Cormoran: the bridge
vigilant-bridge = Cormoran : la passerelle
# en: On board the Cormoran
vigilant-on-board-title = À bord du Cormoran
# en: Work on deck
vigilant-on-deck = Travail sur le pont
# en: To the bridge
vigilant-to-bridge = À la passerelle
# en: Go ashore
vigilant-go-ashore = Descendre à terre
# en: Survey { $key }
vigilant-survey = Relevé sonar { $key }
# en: Return to port
vigilant-return-to-port = Rentrer au port
# en: Show the bank
vigilant-zoom-in = Voir le banc
# en: Show the whole chart
vigilant-zoom-out = Voir toute la carte
# en: Click the chart to sail there, or steer with { $keys }
vigilant-how-to-sail = Cliquez sur la carte pour y aller, ou barrez avec { $keys }
# en: Dive towards
vigilant-making-for = Plonger vers
# en: Too far from the bank to dive. Sail into the search area, or to an anchorage.
vigilant-off-site = Trop loin du banc pour plonger. Gagnez la zone de recherche ou un mouillage.
# en: South anchorage
vigilant-anchorage-south = Mouillage sud
# en: West anchorage
vigilant-anchorage-west = Mouillage ouest
# en: North anchorage
vigilant-anchorage-north = Mouillage nord
# en: East anchorage
vigilant-anchorage-east = Mouillage est
# en: { $letter }: new echo, ± { $radius } m
vigilant-heard-first = { $letter } : nouvel écho, ± { $radius } m
# en: { $letter }: narrowed to ± { $radius } m
vigilant-heard-narrowed = { $letter } : resserré à ± { $radius } m
# en: { $letter }: same angle, nothing new
vigilant-heard-again = { $letter } : même angle, rien de neuf
# en: { $letter }: as exact as it gets
vigilant-heard-known = { $letter } : précision maximale
# en: No echo within { $range } m
vigilant-heard-nothing = Aucun écho à moins de { $range } m
# en: Oxygen
vigilant-oxygen-name = Oxygène
# en: Battery
vigilant-battery-name = Batterie
# en: Hull
vigilant-hull-name = Coque
# en: Refill
vigilant-refill = Remplir
# en: Recharge
vigilant-recharge = Recharger
# en: Full
vigilant-full = Au maximum
# en: Repairs in port only
vigilant-repairs-in-port = Se répare au port
# en: Empty into the hold
vigilant-empty-basket = Vider en cale
# en: Empty
vigilant-basket-empty = Vide
# en: Data
vigilant-data = Données
# en: None
vigilant-data-none = Aucune
# en: Copied, unread
vigilant-data-copied = Copiées, non lues
# en: Analysed
vigilant-data-analysed = Analysées
# en: Analyse
vigilant-analyse = Analyser
# en: Read again
vigilant-read-again = Relire
# en: Before sailing
vigilant-before-sailing = Avant le départ
# en: Before the dive
vigilant-before-diving = Avant la plongée
# en: Dossier followed
vigilant-file-followed = Dossier suivi
# en: None
vigilant-none = Aucun
# en: Pack bought
vigilant-pack-owned = Pack acheté
# en: No pack
vigilant-pack-not-owned = Sans pack
# en: All is ready.
vigilant-all-ready = Tout est prêt.
# en: You have no submarine. The Shipyard replaces it.
vigilant-warn-submarine = Vous n’avez pas de sous-marin. Le Chantier naval le remplace.
# en: The oxygen is not full: you will have less time. Refill it on board.
vigilant-warn-oxygen = Le plein d’oxygène n’est pas fait : vous aurez moins de temps. Faites-le à bord.
# en: The battery is not full, and a flat one strands you. Recharge it on board.
vigilant-warn-battery = La batterie n’est pas pleine ; vide, elle vous laisse au fond. Rechargez-la à bord.
# en: The hull is damaged. Only the Shipyard repairs it.
vigilant-warn-hull = La coque est abîmée. Seul le Chantier naval la répare.
# en: The basket is not empty, and its load goes down with you.
vigilant-warn-basket = Le panier n’est pas vide, et sa charge plongera avec vous.
# en: The hold has no room for a full basket.
vigilant-warn-hold = La cale n’a plus de place pour un panier plein.
# en: You have signed no contract, so your chart shows no search area.
vigilant-warn-contract = Vous n’avez signé aucun contrat : votre carte n’a pas de zone de recherche.
# en: You have no echo area to steer for. Run a survey first.
vigilant-warn-echo = Vous n’avez aucune zone d’écho à viser. Faites d’abord un relevé.
# en: No beacons start here: cross the reef at the surface.
vigilant-warn-beacons = Aucune balise ne part d’ici : franchissez le récif en surface.
# en: Cast off
vigilant-cast-off = Larguer les amarres
# en: Cast off anyway
vigilant-cast-off-anyway = Partir quand même
# en: Dive
vigilant-dive = Plonger
# en: Dive anyway
vigilant-dive-anyway = Plonger quand même
# en: No echo: it lies too deep. Yet for a moment, something seemed to ping back.
vigilant-heard-lead = Aucun écho : il gît trop profond. Un instant pourtant, quelque chose a semblé répondre.
# en: Already surveyed
vigilant-surveyed-here = Déjà relevé
# en: In the basket
vigilant-data-in-basket = Dans le panier
# en: Empty the basket first
vigilant-empty-first = Videz d’abord le panier

## Guidance above the water

# en: You own a ship, a small submarine and very little money. Hespérie Marine, on the quay, has a contract for you.
vigilant-guide-sign = Vous avez un navire, un petit sous-marin et très peu d’argent. Sur le quai, Hespérie Marine a un contrat pour vous.
# en: Learn what you are looking for: the public register, at the Maritime Archives, is free.
vigilant-guide-register = Sachez ce que vous cherchez : aux Archives maritimes, le registre public est gratuit.
# en: The Banc du Vigilant is on your chart. Put to sea when you are ready.
vigilant-guide-put-to-sea = Le Banc du Vigilant est sur votre carte. Prenez la mer quand vous voulez.
# en: The submarine is ready. Go to the bridge to sail, survey and dive.
vigilant-guide-ready = Le sous-marin est prêt. Gagnez la passerelle pour naviguer, sonder et plonger.
# en: Sail to the search area. Reefs keep the ship out of its middle: choose the yellow anchor ({ $anchorage }).
vigilant-guide-approach = Gagnez la zone de recherche. Les récifs en interdisent le centre au navire : choisissez l’ancre jaune ({ $anchorage }).
# en: Your echo areas are on the chart. Sail back to the bank: choose the yellow anchor ({ $anchorage }).
vigilant-guide-return = Vos zones d’écho sont sur la carte. Retournez sur le banc : choisissez l’ancre jaune ({ $anchorage }).
# en: Run a survey. The ship’s sonar hears metal up to { $range } m away, but only roughly.
vigilant-guide-survey = Faites un relevé. Le sonar du navire entend le métal jusqu’à { $range } m, mais sans précision.
# en: Nothing answers here. Sail to the yellow anchor ({ $anchorage }) and survey again.
vigilant-guide-silence = Rien ne répond ici. Gagnez l’ancre jaune ({ $anchorage }) et refaites un relevé.
# en: A wreck lies somewhere in each blue circle. A survey from { $baseline } m away or more narrows it: sail to the yellow anchor ({ $anchorage }).
vigilant-guide-move = Une épave gît quelque part dans chaque cercle bleu. Un relevé fait à { $baseline } m ou plus le resserre : gagnez l’ancre jaune ({ $anchorage }).
# en: This is a new angle. Run a survey to narrow the circles.
vigilant-guide-narrow = L’angle est nouveau. Faites un relevé pour resserrer les cercles.
# en: The dive starts where the ship is. Launch here, or from the yellow anchor ({ $anchorage }), where green beacons mark a safe pass.
vigilant-guide-beacons = La plongée part du navire. Plongez ici, ou depuis l’ancre jaune ({ $anchorage }), où des balises vertes marquent une passe sûre.
# en: Only a dive can tell which echo is the Sagitta. Launch the submarine: green beacons lead from here through the reef.
vigilant-guide-launch = Seule une plongée dira quel écho est le Sagitta. Mettez le sous-marin à l’eau : d’ici, des balises vertes traversent le récif.
# en: Refill the oxygen, on deck. Oxygen is your time under water.
vigilant-guide-refill = Faites le plein d’oxygène, sur le pont. L’oxygène, c’est votre temps sous l’eau.
# en: Recharge the battery, on deck. The battery is your distance.
vigilant-guide-recharge = Rechargez la batterie, sur le pont. La batterie, c’est votre distance.
# en: Empty the submarine’s basket into the ship’s hold.
vigilant-guide-empty = Videz le panier du sous-marin dans la cale du navire.
# en: The ship has copied the module’s data. The contract forbids reading them, but who would know? Analyse them on board.
vigilant-guide-analyse = Le navire a copié les données du module. Le contrat interdit de les lire, mais qui le saurait ? Analysez-les à bord.
# en: Return to port with the module, from the bridge: { $fee } are waiting. You may refill and dive for salvage first.
vigilant-guide-deliver = Rentrez au port avec le module, depuis la passerelle : { $fee } vous attendent. Vous pouvez d’abord refaire les pleins et replonger.
# en: You have business left in port. Return when you have done here.
vigilant-guide-business = Des affaires vous attendent au port. Rentrez quand vous aurez fini ici.
# en: Without a contract you do not know where to look. Return to port, and call on Hespérie Marine.
vigilant-guide-no-contract = Sans contrat, vous ne savez pas où chercher. Rentrez au port et passez chez Hespérie Marine.
# en: The submarine is lost, but not the search. Return to port: the Shipyard will replace it.
vigilant-guide-no-submarine = Le sous-marin est perdu, pas la recherche. Rentrez au port : le Chantier naval le remplacera.
# en: The submarine’s hull will not stand another dive. Return to port for repairs.
vigilant-guide-bad-hull = La coque du sous-marin ne tiendra pas une autre plongée. Rentrez au port la réparer.
# en: The hold has no room for the basket. Return to port and unload.
vigilant-guide-no-room = La cale n’a plus de place pour le panier. Rentrez au port décharger.
# en: Ask the Shipyard for a new submarine. It gives credit if you cannot pay.
vigilant-guide-replace = Demandez un nouveau sous-marin au Chantier naval. Il fait crédit si vous ne pouvez pas payer.
# en: Have the submarine’s hull repaired at the Shipyard. It gives credit if you cannot pay.
vigilant-guide-repair = Faites réparer la coque au Chantier naval. Il fait crédit si vous ne pouvez pas payer.
# en: Unload the hold onto the quay.
vigilant-guide-unload = Déchargez la cale sur le quai.
# en: Take the module to Hespérie Marine, and collect your { $fee }.
vigilant-guide-hand-over = Portez le module chez Hespérie Marine et touchez vos { $fee }.
# en: Hespérie Marine is waiting for your final report.
vigilant-guide-report = Hespérie Marine attend votre rapport final.
# en: Sell your finds at the Salvage Counter.
vigilant-guide-sell = Vendez vos trouvailles au Comptoir.
# en: One last thing ends this expedition and readies the next: have the hold enlarged at the Shipyard.
vigilant-guide-enlarge = Une dernière chose clôt cette expédition et prépare la suivante : faites agrandir la cale au Chantier naval.
# en: The expedition is complete. The bank is yours: its rift is strewn with salvage that the Counter will buy.
vigilant-guide-free = L’expédition est terminée. Le banc est à vous : sa faille est jonchée d’objets que le Comptoir achète.

## The company’s papers

# en: Salvage contract
vigilant-contract-title = Contrat de récupération
# en: 1. The survey ship Sagitta foundered in a gale on 14 March, on the Banc du Vigilant, while sounding the route of a power cable.
vigilant-contract-loss = 1. Le navire de prospection Sagitta a sombré dans un coup de vent le 14 mars, sur le Banc du Vigilant, en sondant le tracé d’un câble électrique.
# en: No gale, and no cable. She was rammed.
vigilant-contract-loss-note = Ni coup de vent, ni câble. Il a été éperonné.
# en: 2. The Company had no part in her voyage, and merely owns one instrument on board.
vigilant-contract-part = 2. La Société n’a pris aucune part à ce voyage ; elle possède seulement un instrument à bord.
# en: They chartered her, and drew her search grid.
vigilant-contract-part-note = Ils l’ont affrété, et ont tracé sa grille de recherche.
# en: 3. The captain of the Cormoran shall find the wreck, and bring back the mapping module from its deck locker, for { $fee }. Any other find is the captain’s.
vigilant-contract-task = 3. Le capitaine du Cormoran retrouvera l’épave et rapportera le module de cartographie logé dans un compartiment du pont, pour { $fee }. Toute autre trouvaille lui revient.
# en: 4. The module holds routine soundings of no interest. It shall not be read.
vigilant-contract-data = 4. Le module contient des sondages de routine sans intérêt. Il ne sera pas lu.
# en: Sixty-seven metres of routine.
vigilant-contract-data-note = Soixante-sept mètres de routine.
# en: The captain
vigilant-contract-signed = Le capitaine
# en: PAID
vigilant-paid = PAYÉ
# en: To the captain of the Cormoran
vigilant-reply-title = Au capitaine du Cormoran
# en: Captain, the Company thanks you for your report, and admires its brevity.
vigilant-reply-thanks = Capitaine, la Société vous remercie de votre rapport et en admire la brièveté.
# en: Our technicians note that the module was copied on the evening that it left the water. An accident, no doubt. The Sagitta’s master was prone to the same kind.
vigilant-reply-copy = Nos techniciens notent que le module a été copié le soir de sa sortie de l’eau. Un accident, sans doute. Le patron du Sagitta y était sujet, lui aussi.
# en: We hear that you are thinking of a larger hold. Save your money. There is nothing to the west.
vigilant-reply-west = On nous dit que vous songez à une cale plus grande. Gardez votre argent. Il n’y a rien à l’ouest.
# en: For the Company
vigilant-reply-signed = Pour la Société
# en: Agreed at Port-Brisant, between Hespérie Marine, “the Company”, and the captain of the Cormoran.
vigilant-contract-parties = Conclu à Port-Brisant entre Hespérie Marine, « la Société », et le capitaine du Cormoran.

## The archives’ papers

# en: Harbour register
vigilant-register-title = Registre du port
# en: Port-Brisant. All entries on the Banc du Vigilant
vigilant-register-extract = Port-Brisant. Toutes les mentions du Banc du Vigilant
# en: 2 Nov. 1954 Coaster MARIE lost on the bank in fog. See file 2.
vigilant-day-coaster =
    2 nov. 1954
    Caboteur MARIE perdu sur le banc par brume. Voir fiche 2.
# en: 9 Feb. 1987 Trawler ÉTOILE DU BERGER lost on the bank. See file 3.
vigilant-day-trawler =
    9 févr. 1987
    Chalutier ÉTOILE DU BERGER perdu sur le banc. Voir fiche 3.
# en: 11 March SAGITTA sails west, chartered by Hespérie Marine. Purpose not stated.
vigilant-day-sailing =
    11 mars
    Le SAGITTA part vers l’ouest, affrété par Hespérie Marine. Objet non déclaré.
# en: 14 March Flat calm, clear night. 02:10: SAGITTA calls from the bank, and is cut off. See file 1.
vigilant-day-sinking =
    14 mars
    Calme plat, nuit claire. 2 h 10 : le SAGITTA appelle du banc, puis se tait. Voir fiche 1.
# en: 15 March Her crew of six are landed unhurt. They leave town without a statement.
vigilant-day-crew =
    15 mars
    Ses six marins débarquent indemnes. Ils quittent la ville sans faire de déposition.
# en: Sagitta
vigilant-vessel-survey-ship = Sagitta
# en: File 1. Survey ship, 43 m, built in 2009
vigilant-build-survey-ship = Fiche 1. Navire de prospection, 43 m, construit en 2009
# en: Lost on 14 March. No inquiry was asked for.
vigilant-loss-survey-ship = Perdu le 14 mars. Aucune enquête n’a été demandée.
# en: Two stations took bearings on her last call. They cross in the middle of the lagoon, north of the pass. What she said has been cut from the page with a razor.
vigilant-pack-survey-ship = Deux stations ont relevé son dernier appel. Les relèvements se croisent au milieu du lagon, au nord de la passe. La transcription a été découpée au rasoir.
# en: Étoile du Berger
vigilant-vessel-trawler = Étoile du Berger
# en: File 3. Stern trawler, 36 m, built in 1971
vigilant-build-trawler = Fiche 3. Chalutier pêche arrière, 36 m, construit en 1971
# en: Her net caught on the reef on 9 February 1987, and pulled her under. She was registered here, so her number too begins with LR 7.
vigilant-loss-trawler = Son chalut a croché le récif le 9 février 1987 et l’a entraîné. Immatriculé ici, il porte lui aussi un numéro en LR 7.
# en: The insurer’s diver found her just inside the pass, on its western side.
vigilant-pack-trawler = Le plongeur de l’assureur l’a trouvé juste après la passe, côté ouest.
# en: LR 7052, in white on each bow.
vigilant-marking-trawler = LR 7052, en blanc de chaque côté de l’étrave.
# en: A square gantry and a net drum.
vigilant-stern-trawler = Un portique carré et un enrouleur de filet.
# en: One screw, on the centre line.
vigilant-screws-trawler = Une hélice, dans l’axe.
# en: Welded steel.
vigilant-plating-trawler = Acier soudé.
# en: Marie
vigilant-vessel-coaster = Marie
# en: File 2. Coaster, 46 m, built in 1931
vigilant-build-coaster = Fiche 2. Caboteur, 46 m, construit en 1931
# en: She struck in fog on 2 November 1954, and dumped her cargo to get free. She is about the Sagitta’s length, and has two screws as well.
vigilant-loss-coaster = Il a talonné dans la brume le 2 novembre 1954, et a jeté sa cargaison pour se dégager. À peu près long comme le Sagitta, il a lui aussi deux hélices.
# en: Her mate saw her go down in the north-east of the lagoon. The cargo lies in the rift.
vigilant-pack-coaster = Son second l’a vu couler dans le nord-est du lagon. La cargaison gît dans la faille.
# en: Her name in raised letters. No number.
vigilant-marking-coaster = Son nom en lettres en relief. Pas de numéro.
# en: None: a rounded stern.
vigilant-stern-coaster = Aucun : une poupe arrondie.
# en: Two bare screws.
vigilant-screws-coaster = Deux hélices nues.
# en: Riveted plates.
vigilant-plating-coaster = Tôles rivetées.
# en: The bearings of her last call are in the archive pack.
vigilant-file-call = Les relèvements de son dernier appel sont dans le pack d’archives.
# en: Her plans, and where she was last seen, are in the archive pack.
vigilant-file-plans = Ses plans et sa dernière position connue sont dans le pack d’archives.

## The ship’s papers

# en: Cormoran, of Port-Brisant
vigilant-ship-head = Cormoran, de Port-Brisant
# en: Analysis of the module
vigilant-analysis-title = Analyse du module
# en: No cable route: a search grid, far to the west. On its last line lies a hull 67 m long, 214 m down. It is a U-boat, Type VII, and it is whole.
vigilant-analysis-boat = Aucun tracé de câble : une grille de recherche, loin dans l’ouest. Sur sa dernière ligne gît une coque de 67 m, par 214 m de fond. C’est un U-Boot de type VII, intact.
# en: The Sagitta passed over it again an hour later. It had moved 300 m. That night a ship with no lights rammed her on the bank.
vigilant-analysis-moved = Le Sagitta est repassé au-dessus une heure plus tard. Il s’était déplacé de 300 m. Cette nuit-là, un navire sans feux a éperonné le Sagitta sur le banc.
# en: Her grab brought up one thing from its deck: your rotor, stamped M 1943. It has no rust.
vigilant-analysis-piece = Sa benne n’a remonté qu’une chose du pont du U-Boot : votre rotor, frappé M 1943. Il n’a pas de rouille.
# en: Her grab brought up one thing from its deck. The log says that it was put in the locker, with the module.
vigilant-analysis-no-piece = Sa benne n’a remonté qu’une chose du pont du U-Boot. Le journal dit qu’on l’a rangée dans le compartiment, avec le module.
# en: Marked in red on the chart. Too deep for this submarine, for now.
vigilant-analysis-lead = Porté en rouge sur la carte. Trop profond pour ce sous-marin, pour l’instant.
# en: Final report
vigilant-report-title = Rapport final
# en: The wreck of the Sagitta was found on the Banc du Vigilant, where the contract placed it.
vigilant-report-wreck = L’épave du Sagitta a été retrouvée sur le Banc du Vigilant, là où le contrat la situait.
# en: Her mapping module has been handed to the Company.
vigilant-report-module = Son module de cartographie a été remis à la Société.
# en: Other observations: nothing to declare.
vigilant-report-else = Autres observations : rien à déclarer.
# en: On my own copy: they lied first.
vigilant-report-note = Sur mon exemplaire : ils ont menti les premiers.
# en: DRAFT
vigilant-draft = BROUILLON
# en: FILED
vigilant-filed = DÉPOSÉ
# en: There is something to the west
vigilant-epilogue-title = Il y a quelque chose à l’ouest
# en: The Cormoran’s hold has grown from { $before } units to { $after }. The company has its module, and you have a red circle on your chart. Tonight the ship’s sonar woke by itself, and heard one slow beat from that way.
vigilant-epilogue = La cale du Cormoran est passée de { $before } à { $after } unités. La Société a son module, et vous un cercle rouge sur votre carte. Ce soir, le sonar du bord s’est allumé tout seul, et a entendu de ce côté un lent battement.
# en: Expedition complete. Dives: { $dives } · Under water: { $minutes } min · Submarines lost: { $losses } · Money: { $money } · Debt: { $debt }
vigilant-epilogue-figures = Expédition terminée. Plongées : { $dives } · Sous l’eau : { $minutes } min · Sous-marins perdus : { $losses } · Argent : { $money } · Dette : { $debt }
# en: Keep playing
vigilant-keep-playing = Continuer à jouer
# en: End of the replay
vigilant-replay-over = Fin de la rediffusion
