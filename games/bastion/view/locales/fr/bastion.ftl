# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfes, Nains, Peuple des chevaux, Petits-hommes ou Horde orque : choisis ton camp, tiens bon et décide qui régnera sur le royaume.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Cinq camps, six cartes, une porte à tenir
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Étoiles : { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Tourne ton téléphone ou élargis la fenêtre pour voir le champ de bataille.
# en: Play
bastion-play = Jouer
# en: Continue
bastion-continue = Continuer
# en: Encyclopedia
bastion-book = Encyclopédie
# en: Choose your camp
bastion-choose-camp = Choisis ton camp
# en: Choose
bastion-choose = Choisir
# en: Fights the Horde
bastion-against-horde = Combat la Horde
# en: Fights the Alliance
bastion-against-alliance = Combat l’Alliance
# en: Economy
bastion-economy = Économie
# en: Normal
bastion-normal = Normal
# en: Hard
bastion-hard = Difficile
# en: Endless
bastion-endless = Infini
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } vague
        [many] { $waves } de vagues
       *[other] { $waves } vagues
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Chaque camp a sa campagne. Remporte d’abord la carte précédente.
# en: Win this map on Normal first.
bastion-mode-locked = Remporte-la d’abord en Normal.
# en: Restart the battle
bastion-restart = Recommencer
# en: Leave the battle
bastion-leave = Quitter la bataille
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Impossible de reprendre cette bataille : { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = La bataille est sauvegardée au début de chaque vague, et reprend de là.
# en: The Horde
bastion-horde = La Horde
# en: The Alliance
bastion-alliance = L’Alliance
# en: Rules of war
bastion-rules = Art de la guerre
# en: Move the hero
bastion-move-hero = Déplacer le héros
# en: Hero's skill
bastion-skill = Talent du héros
# en: Camp power
bastion-power = Pouvoir de camp
# en: Call the wave
bastion-call = Appeler la vague
# en: Game speed
bastion-game-speed = Vitesse du jeu
# en: Stop time
bastion-halt = Figer le temps
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Quand le temps est figé, tu peux toujours construire et donner des ordres.
# en: Time is stopped. You can still build.
bastion-halted = Temps figé. Tu peux toujours construire.
# en: Start!
bastion-start = Lancer
# en: Next wave
bastion-next-wave = Vague à venir
# en: Select it to read about each enemy.
bastion-next-wave-about = Sélectionne-la pour étudier chaque ennemi.
# en: Choose where the hero goes.
bastion-aim-hero = Choisis où envoyer le héros.
# en: Choose where the power strikes.
bastion-aim-power = Choisis où le pouvoir va frapper.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Choisis un point du chemin, dans le cercle.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Hors de portée. Vise le chemin, dans le cercle.
# en: Still recharging.
bastion-recharging = Recharge en cours.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Ton héros est tombé, mais reviendra vite.
# en: No enemy is near your hero.
bastion-no-target = Aucun ennemi près de ton héros.
# en: Wait until this whole wave has come in.
bastion-still-coming = Attends que toute la vague soit entrée.
# en: Wave { $wave }
bastion-wave = Vague { $wave }
# en: Last wave!
bastion-last-wave = Ultime vague !
# en: Called early: +{ $gold } gold
bastion-early-bonus = Appel anticipé : +{ $gold } or
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Vague vaincue : +{ $gold } or
# en: Interest: +{ $gold } gold
bastion-interest = Intérêts : +{ $gold } or
# en: Miss
bastion-miss = Raté
# en: New enemy!
bastion-new-enemy = Nouvel ennemi !
# en: Enemy
bastion-enemy = Ennemi
# en: Got it
bastion-got-it = Compris
# en: Next
bastion-next = Suivant
# en: Building plot
bastion-plot = Emplacement
# en: Point at a tower to see its range and figures.
bastion-plot-about = Pointe une tour pour voir sa portée et ses stats.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Touche une tour pour voir son effet, puis à nouveau pour la construire.
# en: High ground: towers here reach further.
bastion-ledge = Hauteur : ici, les tours portent plus loin.
# en: Clear the rubble
bastion-clear = Déblayer les gravats
# en: Pay once to open this plot for building.
bastion-clear-about = Paie une fois pour libérer cet emplacement.
# en: Sell
bastion-sell = Vendre
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Démolit cette tour. Or rendu : { $gold }.
# en: Targeting
bastion-target = Ciblage
# en: Rally point
bastion-rally = Ralliement
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Déplace les soldats, le mur ou le piège de cette tour sur le chemin.
# en: Gold missing: { $gold }
bastion-lacking = Or manquant : { $gold }
# en: Select it again to confirm.
bastion-confirm = Sélectionne à nouveau pour valider.
# en: Damage dealt: { $damage }
bastion-dealt = Dégâts infligés : { $damage }
# en: Gold earned: { $gold }
bastion-earned = Or gagné : { $gold }
# en: Level { $level }
bastion-level = Niveau { $level }
# en: Specialisation
bastion-specialisation = Spécialisation
# en: Hero
bastion-hero = Héros
# en: Cost
bastion-cost = Coût
# en: Health
bastion-health = Santé
# en: Speed
bastion-speed = Vitesse
# en: Range
bastion-range = Portée
# en: Reload
bastion-reload = Délai
# en: Recharge
bastion-recharge = Recharge
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Or par minute
# en: Neighbours' damage
bastion-aura-damage = Dégâts des voisines
# en: Neighbours' speed
bastion-aura-haste = Cadence des voisines
# en: Neighbours' range
bastion-aura-reach = Portée des voisines
# en: Lives it takes
bastion-lives-taken = Vies retirées
# en: Against each armour:
bastion-against = Selon l’armure :
# en: Cannot hit flyers
bastion-ground-only = Ignore les volants
# en: Damage it takes:
bastion-damage-taken = Dégâts subis :
# en: Boss
bastion-boss = Boss
# en: Stealthy
bastion-stealthy = Furtif
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = On ne voit que ses traces. Ton héros et une tour de chaque camp révèlent les furtifs ; pièges et explosions les blessent même cachés.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Dure moins à chaque fois, et moins sur les boss.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = L’ennemi suit le chemin jusqu’à ta porte. Choisis un emplacement et construis une tour.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Construis-en d’autres, et varie : chaque armure a ses résistances.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = On y va ? Sonne le cor pour lancer la première vague.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Ton héros bloque le chemin. Sélectionne son portrait, puis un endroit près de tes tours.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Cette tour agit sur le chemin. Choisis-la, puis le drapeau, pour décider où.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Choisis une tour pour l’améliorer. Après le niveau 3, elle peut se spécialiser.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Ton pouvoir de camp est prêt. Sélectionne-le, puis vise un groupe d’ennemis.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Ton héros est au contact. Utilise son talent !
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Tu tiens bon ? Appelle la vague plus tôt pour gagner plus d’or.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Fige le temps pour construire au calme, ou accélère avec le bouton voisin.
# en: Victory!
bastion-victory = Victoire !
# en: The gate has fallen
bastion-defeat = La porte est tombée
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Regarde les armures dans l’aperçu de chaque vague, et construis de quoi les percer.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Or non dépensé : { $gold }. Construis et améliore aussi pendant les vagues.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Nul ne tient éternellement. Ton record est inscrit sur la carte.
# en: The last army is broken. The realm is yours!
bastion-realm-won = La dernière armée est brisée. Le royaume est à toi !
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = La carte suivante s’ouvre, et ici les modes Difficile et Infini.
# en: A defence that songs will remember.
bastion-flawless = Une défense que chanteront les bardes.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Vies à garder pour trois étoiles : { $lives }.
# en: Lives kept
bastion-lives = Vies gardées
# en: Wave reached
bastion-wave-reached = Vague atteinte
# en: Enemies felled
bastion-kills = Ennemis vaincus
# en: Damage dealt
bastion-damage-dealt = Dégâts infligés
# en: Realm map
bastion-to-map = Royaume
# en: Fight again
bastion-again = Rejouer
# en: Next map
bastion-next-map = Carte suivante
# en: Elves
bastion-camp-elves = Elfes
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Longue portée, œil perçant et magie lunaire. Leurs tours sont chères, mais le valent bien.
# en: Dwarves
bastion-camp-dwarves = Nains
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Des coups lents et écrasants qui fendent toute armure, encore alourdis par les runes.
# en: Horsefolk
bastion-camp-horsefolk = Peuple des chevaux
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Cavaliers et murs arrêtent l’ennemi sur le chemin, sous une grêle de javelots.
# en: Little Folk
bastion-camp-littlefolk = Petits-hommes
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Tours pas chères, coups fourrés et tourtes chaudes. Ils préféreraient être à table.
# en: Orcs
bastion-camp-orcs = Orcs
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Le nombre, le feu, la peur. Pas chers et bruyants ; viser est facultatif.
# en: Patience
bastion-economy-elves = Patience
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = L’or non dépensé rapporte des intérêts après chaque vague.
# en: Mining
bastion-economy-dwarves = Filons
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = L’ennemi rapporte moins, mais les mines produisent à chaque vague.
# en: Daring
bastion-economy-horsefolk = Audace
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Appeler une vague plus tôt rapporte bien plus qu’aux autres camps.
# en: Harvest
bastion-economy-littlefolk = Récolte
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = L’ennemi rapporte peu, mais chaque vague vaincue offre un gros bonus.
# en: Plunder
bastion-economy-orcs = Pillage
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Pas de bonus de vague, mais chaque ennemi vaincu rapporte plus.
# en: Saelis
bastion-hero-elves = Saélis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Son arc atteint aussi les volants. Gagne en force au combat.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Lent et robuste, il retient deux ennemis à la fois. Gagne en force au combat.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Une vitesse sans égale et un premier coup féroce. Gagne en force au combat.
# en: Bramwell
bastion-hero-littlefolk = Bramwell
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Un cuistot à la poêle lourde, qui flaire les furtifs. Gagne en force au combat.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Sa hache frappe tout ce qui est devant lui. Gagne en force au combat.
# en: Starfall
bastion-skill-elves = Pluie d’étoiles
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Des étoiles tombent autour du héros et ralentissent leurs cibles.
# en: Hammer slam
bastion-skill-dwarves = Coup de marteau
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Étourdit les ennemis au sol autour du héros.
# en: Trample
bastion-skill-horsefolk = Piétinement
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Ralentit les ennemis au sol autour du héros et brise leur armure.
# en: Pepper cloud
bastion-skill-littlefolk = Nuage de poivre
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Autour du héros, tout le monde brûle et fuit en éternuant.
# en: Whirlwind
bastion-skill-orcs = Tourbillon
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Taillade et effraie les ennemis au sol autour du héros.
# en: Arrow rain
bastion-power-elves = Pluie de flèches
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Les flèches noircissent le ciel à l’endroit choisi.
# en: Rockslide
bastion-power-dwarves = Éboulement
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Des rochers écrasent et étourdissent les ennemis au sol à l’endroit choisi.
# en: Cavalry charge
bastion-power-horsefolk = Charge de cavalerie
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Des cavaliers balaient le bout de chemin choisi.
# en: Angry neighbours
bastion-power-littlefolk = Voisins en colère
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Une foule armée de rouleaux à pâtisserie bloque un temps le chemin.
# en: Fire barrage
bastion-power-orcs = Déluge de feu
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Le feu s’abat sur l’endroit choisi, et le sol continue de brûler.
# en: Archer tower
bastion-tower-archers = Tour d’archers
# en: Long range, with critical hits.
bastion-tower-archers-about = Longue portée et coups critiques.
# en: Volley tower
bastion-tower-volley = Tour à salves
# en: Shoots three enemies at once.
bastion-tower-volley-about = Tire sur trois ennemis à la fois.
# en: Eagle's nest
bastion-tower-farsight = Nid d’aigle
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = De très loin, ses tirs perçants achèvent les blessés.
# en: Moon shrine
bastion-tower-moon-shrine = Sanctuaire lunaire
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Une magie qui ralentit. Révèle les furtifs.
# en: Full moon
bastion-tower-full-moon = Pleine lune
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Blesse et ralentit tout alentour. Révèle les furtifs.
# en: Moonbeam
bastion-tower-moonbeam = Rayon de lune
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Un rayon qui s’intensifie sur une même cible. Révèle les furtifs.
# en: Wood sentinel
bastion-tower-sentinel = Sentinelle sylvestre
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Ses racines entravent l’ennemi au sol.
# en: Briar heart
bastion-tower-briar = Cœur de ronces
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Sème des épines qui blessent et ralentissent au passage.
# en: Elder oak
bastion-tower-elder-oak = Chêne ancien
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Met en cage un ennemi, même volant, et le broie.
# en: Spellsinger
bastion-tower-spellsinger = Mage-chanteur
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Sa magie éclate sur tout un groupe.
# en: Storm song
bastion-tower-storm-song = Chant d’orage
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = La foudre bondit d’un ennemi à l’autre, même volant.
# en: Lullaby
bastion-tower-lullaby = Berceuse
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Endort un groupe et le rend vulnérable.
# en: Heavy crossbow
bastion-tower-crossbow = Arbalète lourde
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Des carreaux lents qui percent l’armure.
# en: Ballista
bastion-tower-ballista = Baliste
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Chaque carreau traverse toute une file d’ennemis.
# en: Repeater
bastion-tower-repeater = Crache-carreaux
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Un flot de carreaux qui brise l’armure pour toutes tes tours.
# en: Stone thrower
bastion-tower-stone-thrower = Lance-pierres de siège
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Écrase des groupes entiers.
# en: Earthshaker
bastion-tower-quake = Tremble-terre
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = D’énormes rochers étourdissent leurs cibles.
# en: Magma thrower
bastion-tower-magma = Lance-magma
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = La roche en fusion embrase le chemin.
# en: Rune forge
bastion-tower-rune-forge = Forge runique
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Les tours voisines frappent plus fort. Révèle les furtifs.
# en: Storm anvil
bastion-tower-storm-anvil = Enclume d’orage
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Garde ses runes et lance des éclairs en chaîne.
# en: Rune obelisk
bastion-tower-far-runes = Obélisque runique
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Sous ses runes, très étendues, les tours portent plus loin et ralentissent.
# en: Mine
bastion-tower-mine = Mine
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Extrait de l’or durant les vagues. Construis-la tôt.
# en: Gem vault
bastion-tower-gem-vault = Coffre à gemmes
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Creuse toujours, et verse des intérêts sur ton or après chaque vague.
# en: Sappers
bastion-tower-sappers = Sapeurs
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Creusent toujours, et minent le chemin de barils de poudre.
# en: Stables
bastion-tower-stables = Écuries
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Des cavaliers accourent bloquer le chemin.
# en: Lancers
bastion-tower-lancers = Lanciers
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Des cavaliers en armure qui ouvrent le combat d’une charge perçante.
# en: Horse archers
bastion-tower-horse-archers = Archers à cheval
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Des cavaliers qui tirent aussi de loin, même sur les volants.
# en: Javelin post
bastion-tower-javelins = Lanceurs de javelots
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Des jets puissants qui percent l’armure.
# en: Harpooners
bastion-tower-harpoons = Harponneurs
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Entravent leur proie. Plus elle est grosse, plus elle souffre.
# en: Fire javelins
bastion-tower-fire-javelins = Javelots de feu
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Éclatent en flammes et embrasent les groupes.
# en: War horn
bastion-tower-war-horn = Cor de guerre
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Les tours voisines attaquent plus vite. Révèle les furtifs.
# en: Thunder horn
bastion-tower-thunder-horn = Cor du tonnerre
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Accélère toujours les tours, et son souffle étourdit alentour.
# en: Muster
bastion-tower-muster = Levée
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Accélère toujours les tours, et poste des piquiers sur le chemin.
# en: Palisade
bastion-tower-palisade = Palissade
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Un mur sur le chemin. Retient un groupe sous le feu de tes tours.
# en: Stake wall
bastion-tower-stakes = Mur de pieux
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Blesse quiconque le frappe.
# en: Toll gate
bastion-tower-toll-gate = Péage
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Chaque ennemi arrêté te verse de l’or.
# en: Slingers
bastion-tower-slingers = Frondeurs
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = De tout petits cailloux, mais à foison.
# en: Ricochet club
bastion-tower-ricochet = Club de ricochet
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Chaque caillou rebondit de crâne en crâne.
# en: Hot peppers
bastion-tower-hot-peppers = Piments forts
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = La recette de mamie. Met le feu aux ennemis.
# en: Trapper's shed
bastion-tower-traps = Pièges
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Un piège sur le chemin happe les groupes, même furtifs.
# en: Pitfall
bastion-tower-pitfall = Oubliette
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Avale tout rond les blessés, sauf les boss.
# en: Honey pot
bastion-tower-honey-pot = Pot de miel
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Laisse une flaque collante ; les éclaboussés subissent plus de dégâts.
# en: Inn
bastion-tower-inn = Auberge
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Rapporte de l’or durant les vagues. La guerre, ça donne soif.
# en: Brawlers' inn
bastion-tower-brawlers = Auberge des gnons
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Rapporte toujours de l’or, et les habitués bloquent le chemin.
# en: Feast hall
bastion-tower-feast-hall = Salle de banquet
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Rapporte toujours de l’or ; repues, les tours frappent plus fort et plus vite.
# en: Hidden garden
bastion-tower-garden = Jardin caché
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Son premier dard sur chaque ennemi est critique. Révèle les furtifs.
# en: Nightshade
bastion-tower-nightshade = Belladone
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Le poison ronge l’armure et ses victimes éclatent. Révèle les furtifs.
# en: Beehives
bastion-tower-beehives = Ruches
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Des abeilles enchantées piquent plusieurs ennemis. Révèle les furtifs.
# en: Barracks
bastion-tower-barracks = Baraquement
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Des orcs bloquent le chemin. Et il y en a plein en réserve.
# en: Berserkers
bastion-tower-berserkers = Berserkers
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Chacun retient deux ennemis et cogne à la ronde.
# en: Impalers
bastion-tower-impalers = Empaleurs
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Jettent aussi des lances perçantes, même aux volants.
# en: Crude catapult
bastion-tower-catapult = Catapulte brute
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Écrase des groupes. Parfois même le bon.
# en: Scrap storm
bastion-tower-scrap-storm = Lance-ferraille
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Une averse de débris perçants qui touche aussi les volants.
# en: Skull lobber
bastion-tower-skull-lobber = Lance-crânes
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Des crânes hurlants font détaler l’ennemi.
# en: Pitch pit
bastion-tower-pitch-pit = Fosse à poix
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Une poix ardente qui colle, même aux volants.
# en: Inferno
bastion-tower-inferno = Fournaise
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Un jet de flammes qui s’intensifie sur une même cible.
# en: Tar lake
bastion-tower-tar-lake = Lac de goudron
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Ses flaques brûlantes ralentissent les ennemis au sol.
# en: War drums
bastion-tower-drums = Tambours de guerre
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Effraient l’ennemi au sol, renforcent les tours voisines, révèlent les furtifs.
# en: Doom drums
bastion-tower-doom-drums = Tambours funestes
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Chaque coup inflige aussi des dégâts magiques alentour.
# en: Loot drums
bastion-tower-loot-drums = Tambours du butin
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Les ennemis vaincus alentour lâchent plus d’or.
# en: Grunt
bastion-unit-grunt = Grognard
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Le fantassin de la Horde. Seul, un rien l’arrête ; mais il n’est jamais seul.
# en: Goblin runner
bastion-unit-goblin = Coureur gobelin
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Frêle et vif, en nuées. Utilise des attaques rapides ou de zone.
# en: Iron orc
bastion-unit-iron-orc = Orc de fer
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Sa cuirasse se rit des dégâts physiques. Opte pour le perçant, la magie ou le siège.
# en: Warg rider
bastion-unit-warg-rider = Chevaucheur de warg
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Très rapide. Ralentis-le ou bloque-le.
# en: Giant bat
bastion-unit-bat = Chauve-souris géante
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Suit sa propre route, au-dessus des soldats et des pièges.
# en: Stalker
bastion-unit-stalker = Traqueur
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Invisible, sauf près de ton héros ou d’une tour qui le révèle.
# en: Shaman
bastion-unit-shaman = Chaman
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Résiste à la magie et lance ses voisins au pas de course.
# en: Battering ram
bastion-unit-ram = Bélier
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Blindé et très solide. Roule sur les soldats ; seuls les murs l’arrêtent.
# en: Gubb the Hurler
bastion-unit-troll = Gubb le Lanceur
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Un troll dont les rochers neutralisent un temps ta meilleure tour.
# en: Old Mossback
bastion-unit-elder-troll = Vieux Dos-Moussu
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Un troll qui résiste à la magie et se soigne, sauf s’il brûle.
# en: Warlord Drazgar
bastion-unit-warlord = Seigneur Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Seigneur de guerre de la Horde. Bardé de fer, il appelle sans cesse des grognards.
# en: Village militia
bastion-unit-militia = Milice du village
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = De frêles Petits-hommes, en foule. Utilise des attaques de zone.
# en: Elf archer
bastion-unit-elf-archer = Archer elfe
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Vif, il tire sur les soldats et esquive les tirs, mais pas les explosions.
# en: Iron shield
bastion-unit-shield-dwarf = Bouclier de fer
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Un nain lent qui se rit des lames et du feu. Opte pour le siège ou le perçant.
# en: Rider
bastion-unit-rider = Cavalier
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Très rapide. Ralentis-le ou bloque-le.
# en: Giant eagle
bastion-unit-eagle = Aigle géant
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Suit sa propre route, au-dessus de tes soldats.
# en: Blade dancer
bastion-unit-blade-dancer = Lame-danseuse
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Résiste à la magie et taille les soldats en pièces.
# en: Scout
bastion-unit-scout = Éclaireur furtif
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Invisible, sauf près de ton héros ou d’une tour qui le révèle.
# en: Mounted archer
bastion-unit-mounted-archer = Archer monté
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Rapide, il tire sur tes soldats au passage.
# en: Heavy lancer
bastion-unit-charger = Lancier lourd
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Blindé et rapide. Charge en masse et piétine les soldats.
# en: Miner
bastion-unit-miner = Mineur
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Creuse sous tes défenses et surgit plus loin sur le chemin.
# en: Rune bearer
bastion-unit-rune-bearer = Porteur de runes
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Résiste à la magie et soigne ses voisins. Abats-le en premier.
# en: Mayor Plumpkin
bastion-unit-mayor = Maire Potirond
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Taxe ton or tout en chevauchant. Abats-le pour tout récupérer.
# en: Marshal Tessaly
bastion-unit-marshal = Maréchale Tessalie
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Se dégage au galop et entraîne tous ses voisins.
# en: King Orvund
bastion-unit-rune-king = Roi Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Ses runes alternent sans cesse entre blindage et antimagie.
# en: Queen Ysolane
bastion-unit-elf-queen = Reine Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Résiste à la magie et se téléporte, libérée de tout effet.
# en: Larkfield
bastion-map-meadow = Chantalouette
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Un seul chemin serpente entre les fermes. Au creux des virages, les tours le couvrent mieux.
# en: Forked Wood
bastion-map-forest = Bois Fourchu
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Le chemin se divise autour d’un bosquet, les volants coupent tout droit et un boss approche.
# en: Sallow Fen
bastion-map-marsh = Marais Blême
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Deux chemins d’accès. La boue ralentit les ennemis au sol, et certains sont invisibles.
# en: Rimefang Pass
bastion-map-pass = Col de Givrecroc
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = La glace accélère les ennemis au sol, les hauteurs allongent ta portée et un boss approche.
# en: Crosscut Gorge
bastion-map-canyon = Gorges Croisées
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Deux chemins, deux carrefours. Les bons emplacements sont à déblayer.
# en: Cinder Crown
bastion-map-ashes = Cime des Cendres
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Trois chemins, et des failles qui brûlent amis et ennemis. La guerre s’achève ici.
# en: Physical damage
bastion-damage-physical = Dégâts physiques
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Bons contre presque tout, mais faibles contre les blindés.
# en: Piercing damage
bastion-damage-piercing = Dégâts perçants
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Percent les blindés, mais sont gâchés sur les légers.
# en: Magic damage
bastion-damage-magic = Dégâts magiques
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Font fondre les blindés, mais butent sur l’antimagie.
# en: Fire damage
bastion-damage-fire = Dégâts de feu
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Dévorent légers et volants. Blindage et antimagie en protègent.
# en: Siege damage
bastion-damage-siege = Dégâts de siège
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Fracassent l’antimagie, mais sont faibles contre les volants.
# en: Light
bastion-armour-light = Léger
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Presque aucune protection. Brûle bien.
# en: Armoured
bastion-armour-armoured = Blindé
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Bloque le gros des dégâts physiques et de feu.
# en: Warded
bastion-armour-warded = Antimagie
# en: Stops most magic.
bastion-armour-warded-about = Bloque le gros de la magie.
# en: Flying
bastion-armour-flying = Volant
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Ignore chemin, soldats et pièges. Seules certaines tours l’atteignent.
# en: First
bastion-aim-first = Premier
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Vise l’ennemi le plus proche de ta porte. Sélectionne pour changer.
# en: Last
bastion-aim-last = Dernier
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Vise l’ennemi le plus éloigné de ta porte. Sélectionne pour changer.
# en: Strongest
bastion-aim-strongest = Plus fort
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Vise l’ennemi qui a le plus de santé. Sélectionne pour changer.
# en: Nearest
bastion-aim-nearest = Plus proche
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Vise l’ennemi le plus proche de la tour. Sélectionne pour changer.
# en: Slow
bastion-effect-slow = Lenteur
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = L’ennemi avance moins vite. Seule la lenteur la plus forte compte.
# en: Stun
bastion-effect-stun = Étourdissement
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = L’ennemi ne peut ni bouger, ni se battre, ni user de sa ruse.
# en: Root
bastion-effect-root = Entrave
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = L’ennemi ne peut plus bouger, mais se bat encore.
# en: Burn
bastion-effect-burn = Brûlure
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Dégâts de feu continus. Seule la brûlure la plus forte compte.
# en: Fear
bastion-effect-fear = Peur
# en: The enemy runs back the way it came.
bastion-effect-fear-about = L’ennemi rebrousse chemin en courant.
# en: Broken armour
bastion-effect-sunder = Armure brisée
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Le blindage ou l’antimagie de l’ennemi protège moins, contre tout.
# en: Mark
bastion-effect-mark = Marque
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = L’ennemi subit plus de dégâts et ne peut se cacher.
# en: Cage
bastion-effect-cage = Cage
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Captif et sans défense, l’ennemi est broyé, quelle que soit son armure.
