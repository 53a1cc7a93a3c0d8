# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfen, Dwergen, Ruitervolk, Kleinvolk of de orkenhorde: kies je kant, houd stand en beslis wie over het rijk heerst.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Vijf kampen, zes kaarten, één poort te bewaken
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Sterren: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Draai je telefoon of maak het venster breder om het slagveld te zien.
# en: Play
bastion-play = Spelen
# en: Continue
bastion-continue = Doorgaan
# en: Encyclopedia
bastion-book = Encyclopedie
# en: Choose your camp
bastion-choose-camp = Kies je kamp
# en: Choose
bastion-choose = Kiezen
# en: Fights the Horde
bastion-against-horde = Tegen de Horde
# en: Fights the Alliance
bastion-against-alliance = Tegen de Alliantie
# en: Economy
bastion-economy = Economie
# en: Normal
bastion-normal = Normaal
# en: Hard
bastion-hard = Zwaar
# en: Endless
bastion-endless = Eindeloos
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } golf
       *[other] { $waves } golven
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Elk kamp heeft een eigen campagne. Win eerst op de vorige kaart.
# en: Win this map on Normal first.
bastion-mode-locked = Win hier eerst op Normaal.
# en: Restart the battle
bastion-restart = Opnieuw beginnen
# en: Leave the battle
bastion-leave = Slagveld verlaten
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Die slag kan niet worden hervat: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = De strijd wordt aan het begin van elke golf opgeslagen en gaat daar verder.
# en: The Horde
bastion-horde = De Horde
# en: The Alliance
bastion-alliance = De Alliantie
# en: Rules of war
bastion-rules = Krijgskunde
# en: Move the hero
bastion-move-hero = Held verplaatsen
# en: Hero's skill
bastion-skill = Heldentalent
# en: Camp power
bastion-power = Kampkracht
# en: Call the wave
bastion-call = Golf oproepen
# en: Game speed
bastion-game-speed = Speltempo
# en: Stop time
bastion-halt = Tijd stoppen
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Ook als de tijd stilstaat, kun je bouwen en bevelen geven.
# en: Time is stopped. You can still build.
bastion-halted = De tijd staat stil. Je kunt nog bouwen.
# en: Start!
bastion-start = Start!
# en: Next wave
bastion-next-wave = Volgende golf
# en: Select it to read about each enemy.
bastion-next-wave-about = Kies de golf voor uitleg over elke vijand.
# en: Choose where the hero goes.
bastion-aim-hero = Kies waar je held heen gaat.
# en: Choose where the power strikes.
bastion-aim-power = Kies waar de kracht toeslaat.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Kies een plek op de weg, binnen de cirkel.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Buiten bereik. Kies de weg, binnen de cirkel.
# en: Still recharging.
bastion-recharging = Laadt nog op.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Je held is gevallen, maar komt snel terug.
# en: No enemy is near your hero.
bastion-no-target = Er is geen vijand bij je held.
# en: Wait until this whole wave has come in.
bastion-still-coming = Wacht tot de hele golf op het veld is.
# en: Wave { $wave }
bastion-wave = Golf { $wave }
# en: Last wave!
bastion-last-wave = Laatste golf!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Vroeg opgeroepen: +{ $gold } goud
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Golf verslagen: +{ $gold } goud
# en: Interest: +{ $gold } gold
bastion-interest = Rente: +{ $gold } goud
# en: Miss
bastion-miss = Mis
# en: New enemy!
bastion-new-enemy = Nieuwe vijand!
# en: Enemy
bastion-enemy = Vijand
# en: Got it
bastion-got-it = Begrepen
# en: Next
bastion-next = Verder
# en: Building plot
bastion-plot = Bouwplaats
# en: Point at a tower to see its range and figures.
bastion-plot-about = Wijs een toren aan om zijn bereik en cijfers te zien.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Tik op een toren om te zien wat hij doet, en nog eens om hem te bouwen.
# en: High ground: towers here reach further.
bastion-ledge = Heuvel: torens reiken hier verder.
# en: Clear the rubble
bastion-clear = Puin ruimen
# en: Pay once to open this plot for building.
bastion-clear-about = Betaal één keer om hier te kunnen bouwen.
# en: Sell
bastion-sell = Verkopen
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Breek deze toren af. Goud terug: { $gold }.
# en: Targeting
bastion-target = Doelwit
# en: Rally point
bastion-rally = Verzamelpunt
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Verplaats de soldaten, muur of val van deze toren over de weg.
# en: Gold missing: { $gold }
bastion-lacking = Goud tekort: { $gold }
# en: Select it again to confirm.
bastion-confirm = Kies nogmaals om te bevestigen.
# en: Damage dealt: { $damage }
bastion-dealt = Schade gedaan: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Goud verdiend: { $gold }
# en: Level { $level }
bastion-level = Niveau { $level }
# en: Specialisation
bastion-specialisation = Specialisatie
# en: Hero
bastion-hero = Held
# en: Cost
bastion-cost = Prijs
# en: Health
bastion-health = Energie
# en: Speed
bastion-speed = Tempo
# en: Range
bastion-range = Bereik
# en: Reload
bastion-reload = Herladen
# en: Recharge
bastion-recharge = Opladen
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Goud per minuut
# en: Neighbours' damage
bastion-aura-damage = Schade van buren
# en: Neighbours' speed
bastion-aura-haste = Tempo van buren
# en: Neighbours' range
bastion-aura-reach = Bereik van buren
# en: Lives it takes
bastion-lives-taken = Kost levens
# en: Against each armour:
bastion-against = Tegen elk pantser:
# en: Cannot hit flyers
bastion-ground-only = Raakt geen vliegers
# en: Damage it takes:
bastion-damage-taken = Ontvangen schade:
# en: Boss
bastion-boss = Baas
# en: Stealthy
bastion-stealthy = Sluiper
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Je ziet alleen voetsporen. Je held en één toren van elk kamp onthullen sluipers; vallen en explosies raken ze hoe dan ook.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Duurt elke keer korter, en korter bij bazen.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Vijanden volgen de weg naar je poort. Kies een bouwplaats en bouw een toren.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Bouw meer. Wissel je torens af: elk pantser houdt iets tegen.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Klaar? Blaas op de hoorn om de eerste golf te starten.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Je held verspert de weg. Kies het portret en dan een plek bij je torens.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Deze toren werkt op de weg. Kies hem en dan de vlag om te bepalen waar.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Kies een toren om hem te verbeteren. Na niveau 3 kun je hem specialiseren.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Je kampkracht is klaar. Kies die en dan een groep vijanden.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Vijanden bij je held! Gebruik het talent!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Gaat het goed? Roep de volgende golf vroeg op voor extra goud.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Stop de tijd om rustig te bouwen, of voer ernaast het tempo op.
# en: Victory!
bastion-victory = Gewonnen!
# en: The gate has fallen
bastion-defeat = De poort is gevallen
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Bekijk vooraf het pantser van elke golf en bouw wat erdoorheen komt.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Ongebruikt goud: { $gold }. Bouw en verbeter ook tijdens de golven.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Niemand houdt eeuwig stand. Je golfrecord staat op de kaart.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Het laatste leger is verslagen. Het rijk is van jou!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = De volgende kaart is open, en hier ook Zwaar en Eindeloos.
# en: A defence that songs will remember.
bastion-flawless = Deze slag wordt nog eeuwen bezongen.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Levens nodig voor drie sterren: { $lives }.
# en: Lives kept
bastion-lives = Levens over
# en: Wave reached
bastion-wave-reached = Bereikte golf
# en: Enemies felled
bastion-kills = Vijanden geveld
# en: Damage dealt
bastion-damage-dealt = Totale schade
# en: Realm map
bastion-to-map = Landkaart
# en: Fight again
bastion-again = Nog een keer
# en: Next map
bastion-next-map = Nieuwe kaart
# en: Elves
bastion-camp-elves = Elfen
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Groot bereik, scherpe ogen en maanmagie. Hun torens zijn duur, maar het waard.
# en: Dwarves
bastion-camp-dwarves = Dwergen
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Trage, verpletterende klappen die elk pantser kraken, nog zwaarder door runen.
# en: Horsefolk
bastion-camp-horsefolk = Ruitervolk
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Ruiters en muren stuiten de vijand op de weg, onder een regen van speren.
# en: Little Folk
bastion-camp-littlefolk = Kleinvolk
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Goedkope torens, vuile streken en warme pasteitjes. Ze zaten liever aan tafel.
# en: Orcs
bastion-camp-orcs = Orks
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Overmacht, vuur en angst. Goedkoop en luid; mikken is niet verplicht.
# en: Patience
bastion-economy-elves = Geduld
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Gespaard goud levert na elke golf rente op.
# en: Mining
bastion-economy-dwarves = Mijnbouw
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Vijanden leveren minder op, maar mijnen delven goud tijdens een golf.
# en: Daring
bastion-economy-horsefolk = Durf
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Een golf vroeg oproepen loont veel meer dan in elk ander kamp.
# en: Harvest
bastion-economy-littlefolk = Oogst
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Vijanden leveren weinig op, maar elke verslagen golf geeft een vette bonus.
# en: Plunder
bastion-economy-orcs = Plundering
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Geen golfbonus, maar elke gevelde vijand levert extra op.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Een boogschutter die ook vliegers raakt. Wordt sterker door te vechten.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Traag en taai: houdt twee vijanden tegelijk tegen. Wordt sterker door te vechten.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = De snelste held, met een felle eerste klap. Wordt sterker door te vechten.
# en: Bramwell
bastion-hero-littlefolk = Bramwel
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Een kok met een zware pan en een neus voor sluipers. Wordt sterker door te vechten.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Zijn bijl raakt iedereen die voor hem staat. Wordt sterker door te vechten.
# en: Starfall
bastion-skill-elves = Sterrenregen
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Sterren vallen rond de held en vertragen wie ze raken.
# en: Hammer slam
bastion-skill-dwarves = Mokerslag
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Verdooft alle lopers rond de held.
# en: Trample
bastion-skill-horsefolk = Vertrappen
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Vertraagt de lopers rond de held en kraakt hun pantser.
# en: Pepper cloud
bastion-skill-littlefolk = Peperwolk
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Iedereen rond de held vat vlam en rent niezend weg.
# en: Whirlwind
bastion-skill-orcs = Wervelwind
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Verwondt en verjaagt alle lopers rond de held.
# en: Arrow rain
bastion-power-elves = Pijlenregen
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Pijlen verduisteren de hemel boven de plek die je kiest.
# en: Rockslide
bastion-power-dwarves = Steenlawine
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Rotsen pletten en verdoven de lopers op de plek die je kiest.
# en: Cavalry charge
bastion-power-horsefolk = Ruitercharge
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Ruiters denderen over het stuk weg dat je kiest.
# en: Angry neighbours
bastion-power-littlefolk = Boze buren
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Een meute met deegrollers verspert een tijdje de weg.
# en: Fire barrage
bastion-power-orcs = Vuurregen
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Vuur valt op de plek die je kiest, en de grond brandt na.
# en: Archer tower
bastion-tower-archers = Boogtoren
# en: Long range, with critical hits.
bastion-tower-archers-about = Groot bereik, met voltreffers.
# en: Volley tower
bastion-tower-volley = Salvotoren
# en: Shoots three enemies at once.
bastion-tower-volley-about = Beschiet drie vijanden tegelijk.
# en: Eagle's nest
bastion-tower-farsight = Arendsnest
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Doorborende schoten van heel ver vellen de gewonden.
# en: Moon shrine
bastion-tower-moon-shrine = Maanaltaar
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magie die vertraagt. Onthult sluipers.
# en: Full moon
bastion-tower-full-moon = Volle maan
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Verwondt en vertraagt alles rondom. Onthult sluipers.
# en: Moonbeam
bastion-tower-moonbeam = Manestraal
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Een straal die groeit zolang hij op één vijand blijft. Onthult sluipers.
# en: Wood sentinel
bastion-tower-sentinel = Woudwachter
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Wortels kluisteren lopers aan de weg.
# en: Briar heart
bastion-tower-briar = Doornenhart
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Laat doornen achter die lopers verwonden en vertragen.
# en: Elder oak
bastion-tower-elder-oak = Oeroude eik
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Kooit één vijand, zelfs een vlieger, en plet hem.
# en: Spellsinger
bastion-tower-spellsinger = Toverzanger
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magie die boven een hele groep losbarst.
# en: Storm song
bastion-tower-storm-song = Stormlied
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Bliksem springt van vijand naar vijand, ook naar vliegers.
# en: Lullaby
bastion-tower-lullaby = Slaapliedje
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Zingt een groep in slaap en maakt die kwetsbaar.
# en: Heavy crossbow
bastion-tower-crossbow = Zware kruisboog
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Trage pijlen die dwars door een harnas gaan.
# en: Ballista
bastion-tower-ballista = Ballista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Elke pijl doorboort een hele rij vijanden.
# en: Repeater
bastion-tower-repeater = Snelvuurboog
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Een stroom pijlen die pantser kraakt voor al je torens.
# en: Stone thrower
bastion-tower-stone-thrower = Steenwerper
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Rotsen pletten hele groepen.
# en: Earthshaker
bastion-tower-quake = Aardschudder
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Enorme rotsen verdoven alles wat ze raken.
# en: Magma thrower
bastion-tower-magma = Magmawerper
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Gesmolten steen zet de weg in brand.
# en: Rune forge
bastion-tower-rune-forge = Runensmidse
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Torens in de buurt slaan harder toe. Onthult sluipers.
# en: Storm anvil
bastion-tower-storm-anvil = Stormsmidse
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Houdt zijn runen en slingert kettingbliksem.
# en: Rune obelisk
bastion-tower-far-runes = Runenobelisk
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Zijn runen dragen ver; torens in hun ban reiken verder en vertragen vijanden.
# en: Mine
bastion-tower-mine = Mijn
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Delft goud tijdens een golf. Bouw hem vroeg.
# en: Gem vault
bastion-tower-gem-vault = Schatkluis
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Blijft delven en geeft na elke golf rente op je goud.
# en: Sappers
bastion-tower-sappers = Sappeurs
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Blijven delven en leggen kruitvaten op de weg.
# en: Stables
bastion-tower-stables = Stallen
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Ruiters rukken uit om de weg te versperren.
# en: Lancers
bastion-tower-lancers = Lansiers
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Geharnaste ruiters die openen met een doorborende charge.
# en: Horse archers
bastion-tower-horse-archers = Boogruiters
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Ruiters die ook van ver schieten, zelfs op vliegers.
# en: Javelin post
bastion-tower-javelins = Speerpost
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Stevige worpen die harnassen doorboren.
# en: Harpooners
bastion-tower-harpoons = Harpoeniers
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Pinnen hun prooi vast. Hoe groter die is, hoe meer pijn het doet.
# en: Fire javelins
bastion-tower-fire-javelins = Vuursperen
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Vatten vlam en zetten hele groepen in brand.
# en: War horn
bastion-tower-war-horn = Strijdhoorn
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Torens in de buurt vallen sneller aan. Onthult sluipers.
# en: Thunder horn
bastion-tower-thunder-horn = Donderhoorn
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Blijft torens versnellen, en zijn geschal verdooft alles rondom.
# en: Muster
bastion-tower-muster = Heervaart
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Blijft torens versnellen en roept speerdragers naar de weg.
# en: Palisade
bastion-tower-palisade = Palissade
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Een muur op de weg. Houdt een groep vast onder het vuur van je torens.
# en: Stake wall
bastion-tower-stakes = Spietsmuur
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Verwondt wie erop slaat.
# en: Toll gate
bastion-tower-toll-gate = Tolpoort
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Elke tegengehouden vijand betaalt je goud.
# en: Slingers
bastion-tower-slingers = Slingeraars
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Piepkleine steentjes, maar wel heel veel.
# en: Ricochet club
bastion-tower-ricochet = Ketsclub
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Elke steen stuitert van hoofd naar hoofd.
# en: Hot peppers
bastion-tower-hot-peppers = Hete pepers
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Oma's recept. Zet vijanden in vuur en vlam.
# en: Trapper's shed
bastion-tower-traps = Stropershut
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Een val op de weg klapt dicht om groepen, ook om sluipers.
# en: Pitfall
bastion-tower-pitfall = Valkuil
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Slokt gewonden in één hap op, behalve bazen.
# en: Honey pot
bastion-tower-honey-pot = Honingpot
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Laat een kleverige plas achter; wie bespat raakt, krijgt meer schade.
# en: Inn
bastion-tower-inn = Herberg
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Verdient goud tijdens een golf. Van oorlog krijg je dorst.
# en: Brawlers' inn
bastion-tower-brawlers = Knokkroeg
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Blijft goud verdienen, en de stamgasten versperren de weg.
# en: Feast hall
bastion-tower-feast-hall = Feestzaal
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Blijft goud verdienen, en weldoorvoede torens slaan harder en sneller toe.
# en: Hidden garden
bastion-tower-garden = Geheime tuin
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Het eerste pijltje op elke vijand is een voltreffer. Onthult sluipers.
# en: Nightshade
bastion-tower-nightshade = Nachtschade
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Gif vreet pantser aan en slachtoffers ontploffen. Onthult sluipers.
# en: Beehives
bastion-tower-beehives = Bijenkorven
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Betoverde bijen steken meerdere vijanden. Onthult sluipers.
# en: Barracks
bastion-tower-barracks = Kazerne
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Orks versperren de weg. En er zijn er altijd meer.
# en: Berserkers
bastion-tower-berserkers = Berserkers
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Elk houdt twee vijanden tegen en hakt wild om zich heen.
# en: Impalers
bastion-tower-impalers = Spietsers
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Gooien ook doorborende speren, zelfs naar vliegers.
# en: Crude catapult
bastion-tower-catapult = Gammele katapult
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Plet groepen. Soms zelfs de goede.
# en: Scrap storm
bastion-tower-scrap-storm = Schrootstorm
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Een bui van scherp schroot die ook vliegers raakt.
# en: Skull lobber
bastion-tower-skull-lobber = Schedelregen
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Krijsende schedels jagen vijanden terug.
# en: Pitch pit
bastion-tower-pitch-pit = Pekput
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Brandend pek dat blijft plakken, zelfs aan vliegers.
# en: Inferno
bastion-tower-inferno = Inferno
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Een vuurstraal die groeit zolang hij op één vijand blijft.
# en: Tar lake
bastion-tower-tar-lake = Teermeer
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Laat plassen hete teer achter die lopers vertragen.
# en: War drums
bastion-tower-drums = Krijgstrom
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Verjaagt lopers; torens in de buurt slaan harder toe. Onthult sluipers.
# en: Doom drums
bastion-tower-doom-drums = Onheilstrom
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Elke slag doet ook magische schade rondom.
# en: Loot drums
bastion-tower-loot-drums = Buittrom
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Wie vlakbij sneuvelt, laat extra goud vallen.
# en: Grunt
bastion-unit-grunt = Bruut
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Het voetvolk van de Horde. Eentje stop je zo, maar ze komen nooit alleen.
# en: Goblin runner
bastion-unit-goblin = Goblinrenner
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Zwak en vlug, in zwermen. Gebruik snelvuur of groepsschade.
# en: Iron orc
bastion-unit-iron-orc = IJzerork
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Klappen ketsen af op zijn harnas. Gebruik steek-, beuk- of magische schade.
# en: Warg rider
bastion-unit-warg-rider = Wargruiter
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Heel snel. Vertraag hem of houd hem tegen.
# en: Giant bat
bastion-unit-bat = Reuzenvleermuis
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Vliegt zijn eigen route, over soldaten en vallen heen.
# en: Stalker
bastion-unit-stalker = Belager
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Onzichtbaar tot je held of een onthullende toren dichtbij is.
# en: Shaman
bastion-unit-shaman = Sjamaan
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Weerstaat magie en zweept iedereen rondom op tot een sprint.
# en: Battering ram
bastion-unit-ram = Stormram
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Geharnast en heel taai. Walst over soldaten; alleen muren stoppen hem.
# en: Gubb the Hurler
bastion-unit-troll = Gubb de Smijter
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Een trol die met rotsen je beste toren een tijdje uitschakelt.
# en: Old Mossback
bastion-unit-elder-troll = Ouwe Mosrug
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Een trol die magie weerstaat en geneest, tenzij hij brandt.
# en: Warlord Drazgar
bastion-unit-warlord = Krijgsheer Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Meester van de Horde. In ijzer gehuld roept hij steeds meer bruten op.
# en: Village militia
bastion-unit-militia = Dorpsmilitie
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Zwak Kleinvolk in grote drommen. Gebruik groepsschade.
# en: Elf archer
bastion-unit-elf-archer = Elfschutter
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Vlug, beschiet soldaten en ontwijkt projectielen, maar geen explosies.
# en: Iron shield
bastion-unit-shield-dwarf = IJzerschild
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Een trage dwerg die lacht om staal en vuur. Gebruik beuk- of steekschade.
# en: Rider
bastion-unit-rider = Ruiter
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Heel snel. Vertraag hem of houd hem tegen.
# en: Giant eagle
bastion-unit-eagle = Reuzenarend
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Vliegt zijn eigen route, over je soldaten heen.
# en: Blade dancer
bastion-unit-blade-dancer = Zwaarddanser
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Weerstaat magie en hakt soldaten in mootjes.
# en: Scout
bastion-unit-scout = Verkenner
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Onzichtbaar tot je held of een onthullende toren dichtbij is.
# en: Mounted archer
bastion-unit-mounted-archer = Bereden schutter
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Snel, en beschiet je soldaten in het voorbijgaan.
# en: Heavy lancer
bastion-unit-charger = Zware lansier
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Geharnast en snel. Stormt in drommen dwars over soldaten heen.
# en: Miner
bastion-unit-miner = Mijnwerker
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Graaft onder je verdediging door en duikt verderop weer op.
# en: Rune bearer
bastion-unit-rune-bearer = Runendrager
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Weerstaat magie en geneest iedereen rondom. Dood hem eerst.
# en: Mayor Plumpkin
bastion-unit-mayor = Schout Bolbuik
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Heft onderweg belasting op je goud. Versla hem en je krijgt alles terug.
# en: Marshal Tessaly
bastion-unit-marshal = Maarschalk Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Breekt los in galop en sleept iedereen in de buurt mee.
# en: King Orvund
bastion-unit-rune-king = Koning Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Zijn runen wisselen steeds tussen harnas en magieschild.
# en: Queen Ysolane
bastion-unit-elf-queen = Koningin Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Weerstaat magie en flitst vooruit, verlost van elk effect.
# en: Larkfield
bastion-map-meadow = Leeuwerikveld
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Eén kronkelweg langs de boerderijen. Torens in de binnenbochten zien het meest.
# en: Forked Wood
bastion-map-forest = Gaffelwoud
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = De weg splitst zich rond een bosje, vliegers snijden af en er nadert een baas.
# en: Sallow Fen
bastion-map-marsh = Vaalveen
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Twee wegen komen binnen. Modder vertraagt lopers, en sommige zijn onzichtbaar.
# en: Rimefang Pass
bastion-map-pass = Rijptandpas
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = IJs versnelt lopers, heuvels vergroten je bereik en er nadert een baas.
# en: Crosscut Gorge
bastion-map-canyon = Kruiskloof
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Twee wegen kruisen tweemaal. De beste plekken liggen onder puin.
# en: Cinder Crown
bastion-map-ashes = Sintelkroon
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Drie wegen, en kraters die vriend en vijand verbranden. Hier eindigt de oorlog.
# en: Physical damage
bastion-damage-physical = Fysieke schade
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Goed tegen bijna alles, maar zwak tegen harnassen.
# en: Piercing damage
bastion-damage-piercing = Steekschade
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Gaat door harnassen, maar is verspild aan lichte vijanden.
# en: Magic damage
bastion-damage-magic = Magische schade
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Smelt harnassen, maar deert magieschilden amper.
# en: Fire damage
bastion-damage-fire = Vuurschade
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Verslindt lichte vijanden en vliegers. Harnas en magieschild weren het.
# en: Siege damage
bastion-damage-siege = Beukschade
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Verbrijzelt magieschilden, maar is zwak tegen vliegers.
# en: Light
bastion-armour-light = Licht
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Nauwelijks beschermd. Brandt goed.
# en: Armoured
bastion-armour-armoured = Geharnast
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Weert de meeste fysieke schade en vuur.
# en: Warded
bastion-armour-warded = Magieschild
# en: Stops most magic.
bastion-armour-warded-about = Weert de meeste magie.
# en: Flying
bastion-armour-flying = Vliegend
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Negeert de weg, soldaten en vallen. Niet elke toren kan hem raken.
# en: First
bastion-aim-first = Eerste
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Mikt op de vijand die het dichtst bij je poort is. Kies om te wisselen.
# en: Last
bastion-aim-last = Laatste
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Mikt op de vijand die het verst van je poort is. Kies om te wisselen.
# en: Strongest
bastion-aim-strongest = Sterkste
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Mikt op de vijand met de meeste energie. Kies om te wisselen.
# en: Nearest
bastion-aim-nearest = Dichtstbij
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Mikt op de vijand die het dichtst bij de toren is. Kies om te wisselen.
# en: Slow
bastion-effect-slow = Vertraging
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = De vijand beweegt trager. Alleen de sterkste vertraging telt.
# en: Stun
bastion-effect-stun = Verdoving
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = De vijand kan niet bewegen, vechten of zijn truc gebruiken.
# en: Root
bastion-effect-root = Kluister
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = De vijand kan niet bewegen, maar vecht wel door.
# en: Burn
bastion-effect-burn = Brand
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Aanhoudende vuurschade. Alleen de felste brand telt.
# en: Fear
bastion-effect-fear = Angst
# en: The enemy runs back the way it came.
bastion-effect-fear-about = De vijand vlucht dezelfde weg terug.
# en: Broken armour
bastion-effect-sunder = Pantserbreuk
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Het harnas of magieschild van de vijand weert minder, wie er ook aanvalt.
# en: Mark
bastion-effect-mark = Merkteken
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = De vijand krijgt meer schade en kan zich niet verbergen.
# en: Cage
bastion-effect-cage = Kooi
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = De vijand zit hulpeloos vast en wordt geplet, ongeacht zijn pantser.
