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
# en: { $count -> [one] Search under way: { $count } clue *[other] Search under way: { $count } clues }
vigilant-card-begun = { $count ->
    [one] Recherche en cours : { $count } indice
   *[other] Recherche en cours : { $count } indices
    }
# en: Module recovered
vigilant-card-complete = Module récupéré
# en: Continue
vigilant-continue = Continuer
# en: New game
vigilant-new-search = Nouvelle partie
# en: A new game replaces this one, and all that it has found, when its first dive ends.
vigilant-ask-replace = Une nouvelle partie remplace celle-ci, et tout ce qu’elle a découvert, dès la fin de sa première plongée.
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
# en: Examining…
vigilant-examining = Examen…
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
# en: Hold { $sink } to sink and { $rise } to rise. Stay a few metres over the seabed: further up, you see nothing.
vigilant-lesson-depth = Maintenez { $sink } pour descendre, { $rise } pour monter. Restez à quelques mètres du fond : plus haut, on ne voit rien.
# en: Press { $ping } to ping the sonar, on your right. Ping again as you go: its picture does not renew itself.
vigilant-lesson-ping = Appuyez sur { $ping } pour lancer le sonar, à droite. Relancez-le en route : son image ne se renouvelle pas seule.
# en: Steer for A on the compass, above. Green beacons mark the safe pass that leads to it through the reef.
vigilant-lesson-route = Cap sur A, au compas en haut. Les balises vertes marquent la passe sûre qui y mène à travers le récif.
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
# en: The motors are dead, and your air is still going. Hold { $eject } for three seconds. What you have learnt is kept.
vigilant-advice-eject = Les moteurs sont morts et l’air baisse toujours. Maintenez { $eject } trois secondes. Vos observations sont conservées.
# en: The module is safe. Red beacons lead down the rift, where there is salvage for a hull that can stand it.
vigilant-advice-salvage = Le module est en sûreté. Les balises rouges descendent dans la faille : du butin, si la coque tient.

## The dossier

# en: Launch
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
# en: She went down on the Banc du Vigilant with her mapping module locked on deck. We hear metal in three areas, A, B and C. Only one is her, and the reefs keep us from coming closer.
vigilant-orders-story = Il a sombré sur le Banc du Vigilant, son module de cartographie sous clé sur le pont. Trois zones renvoient un écho de métal : A, B et C. Une seule est la bonne, et les récifs nous tiennent à distance.
# en: 1. Find a wreck with the sonar, and examine { $count } clues on it. 2. Compare them with the register, on that wreck’s page. If all fits, name it as your suspect. 3. Cut its locker open and take the module. 4. Surface beside the ship, to be winched aboard.
vigilant-orders-steps =
    1. Trouvez une épave au sonar et examinez-y { $count } indices.
    2. Comparez-les au registre, à la page de cette épave. Si tout concorde, désignez-la.
    3. Découpez son compartiment et prenez le module.
    4. Faites surface près du navire pour être treuillé.
# en: You have { $minutes } minutes of oxygen, battery for { $range } m on the level, and a hull certified to { $depth } m. If you run short, come back: what you have learnt is kept for the next dive.
vigilant-orders-limits = Vous avez { $minutes } minutes d’oxygène, de la batterie pour { $range } m à plat et une coque certifiée à { $depth } m. Si vous êtes à court, rentrez : ce que vous avez appris reste acquis.
# en: Mission accomplished: the module is in the hold
vigilant-orders-done-title = Mission accomplie : le module est dans la cale
# en: The submarine is refilled, recharged and repaired, and the bank is yours to explore. Red beacons lead down the rift, which is strewn with cargo and deeper than your hull likes.
vigilant-orders-done = Le sous-marin est rechargé et réparé, et le banc est à vous. Les balises rouges descendent dans la faille, jonchée de cargaisons et trop profonde au goût de votre coque.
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
# en: Wreck { $letter } is your suspect, and you may change your mind. The cutter works on it after { $count } of its clues.
vigilant-note-suspected = L’épave { $letter } est désignée, et vous pouvez changer d’avis. Le cutter y agit après { $count } de ses indices.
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
# en: Reef: can be crossed at the surface
vigilant-key-reef = Récif : franchissable en surface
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
# en: The winch has you. The module is still down there.
vigilant-cause-returned = Le treuil vous a repris. Le module est toujours au fond.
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
# en: { $time } under water, { $distance } m covered, down to { $depth } m
vigilant-result-figures = { $time } sous l’eau, { $distance } m parcourus, jusqu’à { $depth } m
# en: Oxygen { $oxygen }, battery { $battery }, hull { $hull }
vigilant-result-left = Oxygène { $oxygen }, batterie { $battery }, coque { $hull }
# en: Brought up: { $items }
vigilant-result-basket = Remonté : { $items }
# en: Back on the site: { $items }
vigilant-result-back = De nouveau sur le site : { $items }
# en: Lost for good: { $items }
vigilant-result-gone = Perdu pour de bon : { $items }
# en: { $count -> [one] { $count } clue is kept in the dossier. *[other] { $count } clues are kept in the dossier. }
vigilant-result-kept = { $count ->
    [one] { $count } indice reste au dossier.
   *[other] { $count } indices restent au dossier.
    }
# en: Refit and dive again
vigilant-dive-again = Réarmer et replonger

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
