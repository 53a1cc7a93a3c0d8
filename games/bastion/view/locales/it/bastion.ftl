# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfi, Nani, Popolo Equestre, Popolo Minuto o l’Orda degli Orchi: scegli da che parte stare, resisti e decidi chi governerà il regno.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Cinque fazioni, sei mappe, una porta da difendere
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Stelle: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Ruota il telefono o allarga la finestra per vedere il campo di battaglia.
# en: Play
bastion-play = Gioca
# en: Continue
bastion-continue = Continua
# en: Encyclopedia
bastion-book = Enciclopedia
# en: Choose your camp
bastion-choose-camp = Scegli la fazione
# en: Choose
bastion-choose = Scegli
# en: Fights the Horde
bastion-against-horde = Contro l’Orda
# en: Fights the Alliance
bastion-against-alliance = Contro l’Alleanza
# en: Economy
bastion-economy = Economia
# en: Normal
bastion-normal = Normale
# en: Hard
bastion-hard = Difficile
# en: Endless
bastion-endless = Infinita
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } ondata
        [many] { $waves } di ondate
       *[other] { $waves } ondate
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Ogni fazione ha la sua campagna. Supera prima la mappa precedente.
# en: Win this map on Normal first.
bastion-mode-locked = Prima supera questa mappa in Normale.
# en: Restart the battle
bastion-restart = Ricomincia la battaglia
# en: Leave the battle
bastion-leave = Lascia la battaglia
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Impossibile riprendere la battaglia: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = La battaglia viene salvata all’inizio di ogni ondata e riprende da lì.
# en: The Horde
bastion-horde = L’Orda
# en: The Alliance
bastion-alliance = L’Alleanza
# en: Rules of war
bastion-rules = Leggi di guerra
# en: Move the hero
bastion-move-hero = Sposta l’eroe
# en: Hero's skill
bastion-skill = Abilità dell’eroe
# en: Camp power
bastion-power = Potere di fazione
# en: Call the wave
bastion-call = Chiama l’ondata
# en: Game speed
bastion-game-speed = Velocità
# en: Stop time
bastion-halt = Ferma il tempo
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Puoi costruire e dare ordini anche mentre il tempo è fermo.
# en: Time is stopped. You can still build.
bastion-halted = Il tempo è fermo. Puoi ancora costruire.
# en: Start!
bastion-start = Via!
# en: Next wave
bastion-next-wave = Prossima ondata
# en: Select it to read about each enemy.
bastion-next-wave-about = Selezionala per conoscere ogni nemico.
# en: Choose where the hero goes.
bastion-aim-hero = Scegli dove mandare l’eroe.
# en: Choose where the power strikes.
bastion-aim-power = Scegli dove scatenare il potere.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Scegli un punto della strada, dentro il cerchio.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Fuori portata. Scegli la strada, dentro il cerchio.
# en: Still recharging.
bastion-recharging = Ancora in ricarica.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Il tuo eroe è caduto, ma tornerà presto.
# en: No enemy is near your hero.
bastion-no-target = Nessun nemico vicino al tuo eroe.
# en: Wait until this whole wave has come in.
bastion-still-coming = Aspetta che sia entrata tutta l’ondata.
# en: Wave { $wave }
bastion-wave = Ondata { $wave }
# en: Last wave!
bastion-last-wave = Ultima ondata!
# en: Called early: +{ $gold } gold
bastion-early-bonus = In anticipo: +{ $gold } oro
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Ondata respinta: +{ $gold } oro
# en: Interest: +{ $gold } gold
bastion-interest = Interessi: +{ $gold } oro
# en: Miss
bastion-miss = Mancato
# en: New enemy!
bastion-new-enemy = Nuovo nemico!
# en: Enemy
bastion-enemy = Nemico
# en: Got it
bastion-got-it = Capito
# en: Next
bastion-next = Avanti
# en: Building plot
bastion-plot = Piazzola
# en: Point at a tower to see its range and figures.
bastion-plot-about = Punta una torre per vederne portata e valori.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Tocca una torre per vedere cosa fa e toccala ancora per costruirla.
# en: High ground: towers here reach further.
bastion-ledge = Altura: qui le torri hanno più portata.
# en: Clear the rubble
bastion-clear = Rimuovi le macerie
# en: Pay once to open this plot for building.
bastion-clear-about = Paga una volta per liberare questa piazzola.
# en: Sell
bastion-sell = Vendi
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Demolisci la torre. Oro reso: { $gold }.
# en: Targeting
bastion-target = Bersaglio
# en: Rally point
bastion-rally = Punto di raduno
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Sposta lungo la strada i soldati, il muro o la trappola della torre.
# en: Gold missing: { $gold }
bastion-lacking = Oro mancante: { $gold }
# en: Select it again to confirm.
bastion-confirm = Seleziona ancora per confermare.
# en: Damage dealt: { $damage }
bastion-dealt = Danni inflitti: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Oro ottenuto: { $gold }
# en: Level { $level }
bastion-level = Livello { $level }
# en: Specialisation
bastion-specialisation = Specialità
# en: Hero
bastion-hero = Eroe
# en: Cost
bastion-cost = Costo
# en: Health
bastion-health = Salute
# en: Speed
bastion-speed = Velocità
# en: Range
bastion-range = Portata
# en: Reload
bastion-reload = Intervallo
# en: Recharge
bastion-recharge = Ricarica
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Oro al minuto
# en: Neighbours' damage
bastion-aura-damage = Danni torri vicine
# en: Neighbours' speed
bastion-aura-haste = Cadenza torri vicine
# en: Neighbours' range
bastion-aura-reach = Portata torri vicine
# en: Lives it takes
bastion-lives-taken = Vite che toglie
# en: Against each armour:
bastion-against = Contro ogni armatura:
# en: Cannot hit flyers
bastion-ground-only = Non colpisce i volanti
# en: Damage it takes:
bastion-damage-taken = Danni subiti:
# en: Boss
bastion-boss = Boss
# en: Stealthy
bastion-stealthy = Furtivo
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Se ne vedono solo le orme. Il tuo eroe e una torre di ogni fazione rivelano i furtivi; trappole ed esplosioni li feriscono comunque.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Dura meno ogni volta, e meno sui boss.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = I nemici seguono la strada fino alla tua porta. Scegli una piazzola e costruisci una torre.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Costruiscine altre, e varia: ogni armatura resiste a qualcosa.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Tutto pronto? Suona il corno per la prima ondata.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Il tuo eroe blocca la strada. Seleziona il ritratto, poi un punto vicino alle tue torri.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Questa torre agisce sulla strada. Selezionala e usa la bandiera per scegliere dove.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Seleziona una torre per potenziarla. Dopo il livello 3 può specializzarsi.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Il potere di fazione è pronto. Selezionalo e mira a un gruppo di nemici.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Nemici vicino al tuo eroe. Usa la sua abilità!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Reggi bene? Chiama in anticipo l’ondata per avere più oro.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Ferma il tempo per costruire con calma, o accelera col pulsante accanto.
# en: Victory!
bastion-victory = Vittoria!
# en: The gate has fallen
bastion-defeat = La porta è caduta
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Guarda le armature nell’anteprima di ogni ondata e costruisci ciò che le supera.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Oro non speso: { $gold }. Costruisci e potenzia anche durante le ondate.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Nessuno resiste per sempre. Il tuo record è sulla mappa.
# en: The last army is broken. The realm is yours!
bastion-realm-won = L’ultimo esercito è in rotta. Il regno è tuo!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Si sblocca la prossima mappa e, qui, Difficile e Infinita.
# en: A defence that songs will remember.
bastion-flawless = Una difesa che i bardi canteranno.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Vite da salvare per tre stelle: { $lives }.
# en: Lives kept
bastion-lives = Vite rimaste
# en: Wave reached
bastion-wave-reached = Ondata raggiunta
# en: Enemies felled
bastion-kills = Nemici abbattuti
# en: Damage dealt
bastion-damage-dealt = Danni inflitti
# en: Realm map
bastion-to-map = Al regno
# en: Fight again
bastion-again = Rigioca
# en: Next map
bastion-next-map = Prossima mappa
# en: Elves
bastion-camp-elves = Elfi
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Lunga portata, vista acuta e magia lunare. Le loro torri costano, ma ne vale la pena.
# en: Dwarves
bastion-camp-dwarves = Nani
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Colpi lenti e devastanti che spaccano ogni armatura, rafforzati dalle rune.
# en: Horsefolk
bastion-camp-horsefolk = Popolo Equestre
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Cavalieri e muri fermano il nemico sulla strada, sotto una pioggia di giavellotti.
# en: Little Folk
bastion-camp-littlefolk = Popolo Minuto
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Torri economiche, tiri mancini e torte calde. Preferirebbero essere a tavola.
# en: Orcs
bastion-camp-orcs = Orchi
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Massa, fuoco e paura. Economici e chiassosi; mirare è facoltativo.
# en: Patience
bastion-economy-elves = Pazienza
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = L’oro non speso frutta interessi dopo ogni ondata.
# en: Mining
bastion-economy-dwarves = Miniere
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = I nemici rendono meno, ma le miniere estraggono oro durante le ondate.
# en: Daring
bastion-economy-horsefolk = Audacia
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Anticipare un’ondata rende molto più che alle altre fazioni.
# en: Harvest
bastion-economy-littlefolk = Raccolto
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = I nemici rendono poco, ma ogni ondata respinta dà un ricco bonus.
# en: Plunder
bastion-economy-orcs = Razzia
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Niente bonus per le ondate, ma ogni nemico caduto rende di più.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Il suo arco colpisce anche i volanti. Si rafforza combattendo.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Lento e robusto, trattiene due nemici alla volta. Si rafforza combattendo.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Veloce come nessuno, con un primo colpo feroce. Si rafforza combattendo.
# en: Bramwell
bastion-hero-littlefolk = Bramwell
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Un cuoco con una padella pesante e fiuto per i furtivi. Si rafforza combattendo.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = La sua ascia colpisce chiunque abbia davanti. Si rafforza combattendo.
# en: Starfall
bastion-skill-elves = Stelle cadenti
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Le stelle cadono intorno all’eroe e rallentano chi colpiscono.
# en: Hammer slam
bastion-skill-dwarves = Martellata
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Stordisce i nemici a terra intorno all’eroe.
# en: Trample
bastion-skill-horsefolk = Zoccolata
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Rallenta i nemici a terra intorno all’eroe e ne rompe l’armatura.
# en: Pepper cloud
bastion-skill-littlefolk = Nube di pepe
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Intorno all’eroe, tutti bruciano e scappano starnutendo.
# en: Whirlwind
bastion-skill-orcs = Turbine
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Falcia e spaventa i nemici a terra intorno all’eroe.
# en: Arrow rain
bastion-power-elves = Pioggia di frecce
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Le frecce oscurano il cielo sopra il punto che scegli.
# en: Rockslide
bastion-power-dwarves = Frana
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = I massi schiacciano e stordiscono i nemici a terra nel punto che scegli.
# en: Cavalry charge
bastion-power-horsefolk = Carica a cavallo
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = I cavalieri spazzano il tratto di strada che scegli.
# en: Angry neighbours
bastion-power-littlefolk = Vicini infuriati
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Una folla armata di mattarelli blocca la strada per un po’.
# en: Fire barrage
bastion-power-orcs = Diluvio di fuoco
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Il fuoco cade sul punto che scegli e il suolo continua a bruciare.
# en: Archer tower
bastion-tower-archers = Torre di arcieri
# en: Long range, with critical hits.
bastion-tower-archers-about = Lunga portata e colpi critici.
# en: Volley tower
bastion-tower-volley = Torre a raffica
# en: Shoots three enemies at once.
bastion-tower-volley-about = Colpisce tre nemici alla volta.
# en: Eagle's nest
bastion-tower-farsight = Nido d’aquila
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Tiri perforanti che finiscono i feriti da molto lontano.
# en: Moon shrine
bastion-tower-moon-shrine = Santuario lunare
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magia che rallenta. Rivela i furtivi.
# en: Full moon
bastion-tower-full-moon = Luna piena
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Ferisce e rallenta tutti intorno a sé. Rivela i furtivi.
# en: Moonbeam
bastion-tower-moonbeam = Raggio lunare
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Un raggio che cresce finché resta su un nemico. Rivela i furtivi.
# en: Wood sentinel
bastion-tower-sentinel = Guardia silvana
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Le radici legano i nemici a terra.
# en: Briar heart
bastion-tower-briar = Cuore di rovo
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Lascia spine che feriscono e rallentano chi le calpesta.
# en: Elder oak
bastion-tower-elder-oak = Quercia antica
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Ingabbia un nemico, anche volante, e lo stritola.
# en: Spellsinger
bastion-tower-spellsinger = Mago cantore
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magia che esplode su un intero gruppo.
# en: Storm song
bastion-tower-storm-song = Canto del lampo
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Il fulmine salta da un nemico all’altro, anche volante.
# en: Lullaby
bastion-tower-lullaby = Ninnananna
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Addormenta un gruppo e lo rende vulnerabile.
# en: Heavy crossbow
bastion-tower-crossbow = Balestra pesante
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Dardi lenti che perforano l’armatura.
# en: Ballista
bastion-tower-ballista = Balista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Ogni dardo trapassa un’intera fila di nemici.
# en: Repeater
bastion-tower-repeater = Sparadardi
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Una scarica di dardi che rompe l’armatura per tutte le tue torri.
# en: Stone thrower
bastion-tower-stone-thrower = Lanciamassi
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = I massi schiacciano interi gruppi.
# en: Earthshaker
bastion-tower-quake = Scuotiterra
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Enormi massi stordiscono chiunque colpiscano.
# en: Magma thrower
bastion-tower-magma = Lanciamagma
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = La roccia fusa lascia la strada in fiamme.
# en: Rune forge
bastion-tower-rune-forge = Forgia runica
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Le torri vicine colpiscono più forte. Rivela i furtivi.
# en: Storm anvil
bastion-tower-storm-anvil = Incudine tonante
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Conserva le rune e scaglia fulmini a catena.
# en: Rune obelisk
bastion-tower-far-runes = Obelisco runico
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Le sue rune arrivano lontano: le torri hanno più portata e rallentano i nemici.
# en: Mine
bastion-tower-mine = Miniera
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Estrae oro durante le ondate. Costruiscila presto.
# en: Gem vault
bastion-tower-gem-vault = Sala delle gemme
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Scava ancora e paga interessi sul tuo oro dopo ogni ondata.
# en: Sappers
bastion-tower-sappers = Genieri
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Scavano ancora e piazzano barili esplosivi sulla strada.
# en: Stables
bastion-tower-stables = Scuderie
# en: Riders gallop out to block the road.
bastion-tower-stables-about = I cavalieri corrono a bloccare la strada.
# en: Lancers
bastion-tower-lancers = Lancieri
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Cavalieri corazzati: il primo colpo è una carica perforante.
# en: Horse archers
bastion-tower-horse-archers = Arcieri a cavallo
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Cavalieri che tirano anche da lontano, pure ai volanti.
# en: Javelin post
bastion-tower-javelins = Giavellotti
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Lanci potenti che perforano l’armatura.
# en: Harpooners
bastion-tower-harpoons = Arpionieri
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Immobilizzano la preda. Più è grossa, più le fa male.
# en: Fire javelins
bastion-tower-fire-javelins = Giavellotti ardenti
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Esplodono in fiamme e incendiano i gruppi.
# en: War horn
bastion-tower-war-horn = Corno da guerra
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Le torri vicine attaccano più in fretta. Rivela i furtivi.
# en: Thunder horn
bastion-tower-thunder-horn = Corno del tuono
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Accelera ancora le torri e il suo boato stordisce tutt’intorno.
# en: Muster
bastion-tower-muster = Adunata
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Accelera ancora le torri e chiama picchieri sulla strada.
# en: Palisade
bastion-tower-palisade = Palizzata
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Un muro sulla strada. Trattiene un gruppo sotto il tiro delle tue torri.
# en: Stake wall
bastion-tower-stakes = Muro di punte
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Ferisce chi lo colpisce.
# en: Toll gate
bastion-tower-toll-gate = Dogana
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Ogni nemico che ferma ti paga in oro.
# en: Slingers
bastion-tower-slingers = Frombolieri
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Sassi minuscoli, ma a bizzeffe.
# en: Ricochet club
bastion-tower-ricochet = Club del rimbalzo
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Ogni sasso rimbalza di testa in testa.
# en: Hot peppers
bastion-tower-hot-peppers = Peperoncini
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Ricetta della nonna. Dà fuoco ai nemici.
# en: Trapper's shed
bastion-tower-traps = Tagliole
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Una trappola sulla strada scatta sui gruppi, anche furtivi.
# en: Pitfall
bastion-tower-pitfall = Botola
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Inghiotte i feriti in un boccone, tranne i boss.
# en: Honey pot
bastion-tower-honey-pot = Vaso di miele
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Lascia una pozza appiccicosa; chi si sporca subisce più danni.
# en: Inn
bastion-tower-inn = Locanda
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Frutta oro durante le ondate. La guerra mette sete.
# en: Brawlers' inn
bastion-tower-brawlers = Locanda delle risse
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Frutta ancora oro e gli avventori bloccano la strada.
# en: Feast hall
bastion-tower-feast-hall = Sala banchetti
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Frutta ancora oro; a pancia piena, le torri sono più forti e veloci.
# en: Hidden garden
bastion-tower-garden = Giardino segreto
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Il primo dardo su ogni nemico è critico. Rivela i furtivi.
# en: Nightshade
bastion-tower-nightshade = Belladonna
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Il veleno corrode l’armatura e le vittime scoppiano. Rivela i furtivi.
# en: Beehives
bastion-tower-beehives = Alveari
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Api incantate pungono più nemici. Rivela i furtivi.
# en: Barracks
bastion-tower-barracks = Caserma
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Gli orchi bloccano la strada. Tanto ne abbiamo da vendere.
# en: Berserkers
bastion-tower-berserkers = Berserker
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Ognuno trattiene due nemici e mena colpi tutt’intorno.
# en: Impalers
bastion-tower-impalers = Impalatori
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Tirano anche lance perforanti, pure ai volanti.
# en: Crude catapult
bastion-tower-catapult = Catapulta rozza
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Schiaccia i gruppi. A volte quello a cui mirava.
# en: Scrap storm
bastion-tower-scrap-storm = Sputarottami
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Una pioggia di ferraglia perforante, anche sui volanti.
# en: Skull lobber
bastion-tower-skull-lobber = Lanciateschi
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Teschi urlanti mettono in fuga i nemici.
# en: Pitch pit
bastion-tower-pitch-pit = Fossa di pece
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Pece ardente che si attacca anche ai volanti.
# en: Inferno
bastion-tower-inferno = Inferno
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Un getto di fuoco che cresce finché resta su un nemico.
# en: Tar lake
bastion-tower-tar-lake = Lago di pece
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Lascia pozze bollenti che rallentano i nemici a terra.
# en: War drums
bastion-tower-drums = Tamburi di guerra
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Spaventano i nemici a terra, rafforzano le torri vicine e rivelano i furtivi.
# en: Doom drums
bastion-tower-doom-drums = Tamburi funesti
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Ogni colpo infligge anche danni magici tutt’intorno.
# en: Loot drums
bastion-tower-loot-drums = Tamburi da razzia
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = I nemici che cadono vicino lasciano più oro.
# en: Grunt
bastion-unit-grunt = Sgherro
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Il fante dell’Orda. Basta poco a fermarne uno, ma non arriva mai da solo.
# en: Goblin runner
bastion-unit-goblin = Goblin corridore
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Fragile e svelto, in sciami. Usa attacchi rapidi o ad area.
# en: Iron orc
bastion-unit-iron-orc = Orco di ferro
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = La sua corazza ignora i colpi fisici. Usa danni perforanti, magici o d’assedio.
# en: Warg rider
bastion-unit-warg-rider = Cavalcawarg
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Velocissimo. Rallentalo o bloccalo.
# en: Giant bat
bastion-unit-bat = Pipistrello gigante
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Vola su una rotta tutta sua, sopra soldati e trappole.
# en: Stalker
bastion-unit-stalker = Braccatore
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Invisibile finché l’eroe o una torre vicina non lo rivela.
# en: Shaman
bastion-unit-shaman = Sciamano
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Resiste alla magia e fa scattare chi gli sta intorno.
# en: Battering ram
bastion-unit-ram = Ariete
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Corazzato e durissimo. Travolge i soldati; solo i muri lo fermano.
# en: Gubb the Hurler
bastion-unit-troll = Gubb Tiramassi
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Un troll i cui massi mettono fuori uso per un po’ la tua torre migliore.
# en: Old Mossback
bastion-unit-elder-troll = Vecchio Muschione
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Un troll che resiste alla magia e guarisce, a meno che non bruci.
# en: Warlord Drazgar
bastion-unit-warlord = Condottiero Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Signore dell’Orda. Coperto di ferro, chiama sempre nuovi sgherri.
# en: Village militia
bastion-unit-militia = Milizia paesana
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Il fragile Popolo Minuto, in gran folla. Usa attacchi ad area.
# en: Elf archer
bastion-unit-elf-archer = Arciere elfo
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Svelto, tira ai soldati e schiva i proiettili, ma non le esplosioni.
# en: Iron shield
bastion-unit-shield-dwarf = Scudo di ferro
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Un nano lento che ignora lame e fuoco. Usa danni d’assedio o perforanti.
# en: Rider
bastion-unit-rider = Cavaliere
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Velocissimo. Rallentalo o bloccalo.
# en: Giant eagle
bastion-unit-eagle = Aquila gigante
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Vola su una rotta tutta sua, sopra i tuoi soldati.
# en: Blade dancer
bastion-unit-blade-dancer = Danzalame
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Resiste alla magia e fa a fette i soldati.
# en: Scout
bastion-unit-scout = Esploratore
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Invisibile finché l’eroe o una torre vicina non lo rivela.
# en: Mounted archer
bastion-unit-mounted-archer = Arciere in sella
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Veloce, tira ai tuoi soldati mentre passa.
# en: Heavy lancer
bastion-unit-charger = Lanciere pesante
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Corazzato e veloce. Carica in massa e travolge i soldati.
# en: Miner
bastion-unit-miner = Minatore
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Scava sotto le tue difese e sbuca più avanti sulla strada.
# en: Rune bearer
bastion-unit-rune-bearer = Portarune
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Resiste alla magia e cura chi gli sta intorno. Uccidilo per primo.
# en: Mayor Plumpkin
bastion-unit-mayor = Sindaco Zuccotto
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Tassa il tuo oro mentre cavalca. Abbattilo per riaverlo tutto.
# en: Marshal Tessaly
bastion-unit-marshal = Marescialla Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Si libera al galoppo e trascina con sé chi è vicino.
# en: King Orvund
bastion-unit-rune-king = Re Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Le sue rune alternano di continuo corazza e antimagia.
# en: Queen Ysolane
bastion-unit-elf-queen = Regina Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Resiste alla magia e si teletrasporta, libera da ogni effetto.
# en: Larkfield
bastion-map-meadow = Pian d’Allodola
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Una strada serpeggia tra le fattorie. Dentro le curve, le torri ne coprono di più.
# en: Forked Wood
bastion-map-forest = Bosco del Bivio
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = La strada si divide attorno a un boschetto, i volanti tagliano dritto e arriva un boss.
# en: Sallow Fen
bastion-map-marsh = Palude Smorta
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Due strade in arrivo. Il fango rallenta i nemici a terra, e alcuni sono invisibili.
# en: Rimefang Pass
bastion-map-pass = Passo Zannagelida
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Il ghiaccio accelera i nemici a terra, le alture danno più portata e arriva un boss.
# en: Crosscut Gorge
bastion-map-canyon = Gola del Crocevia
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Due strade, due incroci. Le piazzole migliori sono sotto le macerie.
# en: Cinder Crown
bastion-map-ashes = Corona di Cenere
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Tre strade e crateri che bruciano amici e nemici. La guerra finisce qui.
# en: Physical damage
bastion-damage-physical = Danni fisici
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Buoni contro quasi tutto, ma scarsi contro i corazzati.
# en: Piercing damage
bastion-damage-piercing = Danni perforanti
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Trapassano le corazze, ma sono sprecati sui leggeri.
# en: Magic damage
bastion-damage-magic = Danni magici
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Fondono i corazzati, ma scalfiscono appena l’antimagia.
# en: Fire damage
bastion-damage-fire = Danni da fuoco
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Divorano leggeri e volanti. Corazza e antimagia li fermano.
# en: Siege damage
bastion-damage-siege = Danni d’assedio
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Sfondano l’antimagia, ma sono scarsi contro i volanti.
# en: Light
bastion-armour-light = Leggero
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Quasi nessuna protezione. Brucia bene.
# en: Armoured
bastion-armour-armoured = Corazzato
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Ferma gran parte dei danni fisici e da fuoco.
# en: Warded
bastion-armour-warded = Antimagia
# en: Stops most magic.
bastion-armour-warded-about = Ferma quasi ogni magia.
# en: Flying
bastion-armour-flying = Volante
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Ignora strada, soldati e trappole. Solo alcune torri possono colpirlo.
# en: First
bastion-aim-first = Primo
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Mira al nemico più vicino alla tua porta. Seleziona per cambiare.
# en: Last
bastion-aim-last = Ultimo
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Mira al nemico più lontano dalla tua porta. Seleziona per cambiare.
# en: Strongest
bastion-aim-strongest = Più forte
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Mira al nemico con più salute. Seleziona per cambiare.
# en: Nearest
bastion-aim-nearest = Più vicino
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Mira al nemico più vicino alla torre. Seleziona per cambiare.
# en: Slow
bastion-effect-slow = Lentezza
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Il nemico si muove più piano. Conta solo la lentezza più forte.
# en: Stun
bastion-effect-stun = Stordimento
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Il nemico non può muoversi, combattere né usare il suo trucco.
# en: Root
bastion-effect-root = Radici
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Il nemico non può muoversi, ma combatte ancora.
# en: Burn
bastion-effect-burn = Ustione
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Danni da fuoco nel tempo. Conta solo l’ustione più forte.
# en: Fear
bastion-effect-fear = Paura
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Il nemico scappa da dove è venuto.
# en: Broken armour
bastion-effect-sunder = Armatura rotta
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = La corazza o l’antimagia del nemico protegge meno, da ogni fonte.
# en: Mark
bastion-effect-mark = Marchio
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Il nemico subisce più danni e non può nascondersi.
# en: Cage
bastion-effect-cage = Gabbia
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Il nemico, inerme, viene stritolato, qualunque armatura abbia.
