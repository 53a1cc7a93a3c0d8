# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfos, Enanos, Pueblo Jinete, Gente Menuda o la Horda orca: elige tu bando, resiste y decide quién gobierna el reino.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Cinco bandos, seis mapas, una puerta que guardar
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Estrellas: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Gira el teléfono o ensancha la ventana para ver el campo de batalla.
# en: Play
bastion-play = Jugar
# en: Continue
bastion-continue = Continuar
# en: Encyclopedia
bastion-book = Enciclopedia
# en: Choose your camp
bastion-choose-camp = Elige tu bando
# en: Choose
bastion-choose = Elegir
# en: Fights the Horde
bastion-against-horde = Contra la Horda
# en: Fights the Alliance
bastion-against-alliance = Contra la Alianza
# en: Economy
bastion-economy = Economía
# en: Normal
bastion-normal = Normal
# en: Hard
bastion-hard = Difícil
# en: Endless
bastion-endless = Infinito
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } oleada
        [many] { $waves } de oleadas
       *[other] { $waves } oleadas
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Cada bando tiene su campaña. Supera primero el mapa anterior.
# en: Win this map on Normal first.
bastion-mode-locked = Supera antes este mapa en Normal.
# en: Restart the battle
bastion-restart = Reiniciar la batalla
# en: Leave the battle
bastion-leave = Dejar la batalla
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = No se puede reanudar esa batalla: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = La batalla se guarda al inicio de cada oleada y continúa desde ahí.
# en: The Horde
bastion-horde = La Horda
# en: The Alliance
bastion-alliance = La Alianza
# en: Rules of war
bastion-rules = Leyes de guerra
# en: Move the hero
bastion-move-hero = Mover al héroe
# en: Hero's skill
bastion-skill = Técnica del héroe
# en: Camp power
bastion-power = Poder de bando
# en: Call the wave
bastion-call = Llamar oleada
# en: Game speed
bastion-game-speed = Velocidad
# en: Stop time
bastion-halt = Parar tiempo
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Con el tiempo parado, puedes seguir construyendo y dando órdenes.
# en: Time is stopped. You can still build.
bastion-halted = Tiempo parado. Aún puedes construir.
# en: Start!
bastion-start = ¡Vamos!
# en: Next wave
bastion-next-wave = Próxima oleada
# en: Select it to read about each enemy.
bastion-next-wave-about = Selecciónala para conocer a cada enemigo.
# en: Choose where the hero goes.
bastion-aim-hero = Elige adónde va el héroe.
# en: Choose where the power strikes.
bastion-aim-power = Elige dónde golpea el poder.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Elige un punto del camino, dentro del círculo.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Fuera de alcance. Elige el camino, dentro del círculo.
# en: Still recharging.
bastion-recharging = Aún se está cargando.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Tu héroe ha caído, pero volverá pronto.
# en: No enemy is near your hero.
bastion-no-target = No hay enemigos cerca de tu héroe.
# en: Wait until this whole wave has come in.
bastion-still-coming = Espera a que entre toda esta oleada.
# en: Wave { $wave }
bastion-wave = Oleada { $wave }
# en: Last wave!
bastion-last-wave = ¡Oleada final!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Por adelantarla: +{ $gold } de oro
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Oleada vencida: +{ $gold } de oro
# en: Interest: +{ $gold } gold
bastion-interest = Intereses: +{ $gold } de oro
# en: Miss
bastion-miss = Fallo
# en: New enemy!
bastion-new-enemy = ¡Nuevo enemigo!
# en: Enemy
bastion-enemy = Enemigo
# en: Got it
bastion-got-it = Entendido
# en: Next
bastion-next = Siguiente
# en: Building plot
bastion-plot = Parcela
# en: Point at a tower to see its range and figures.
bastion-plot-about = Señala una torre para ver su alcance y sus datos.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Toca una torre para ver qué hace y tócala otra vez para construirla.
# en: High ground: towers here reach further.
bastion-ledge = Terreno alto: aquí las torres llegan más lejos.
# en: Clear the rubble
bastion-clear = Quitar escombros
# en: Pay once to open this plot for building.
bastion-clear-about = Paga una vez para construir en esta parcela.
# en: Sell
bastion-sell = Vender
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Derriba esta torre. Oro devuelto: { $gold }.
# en: Targeting
bastion-target = Objetivo
# en: Rally point
bastion-rally = Reagrupar
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Mueve por el camino los soldados, el muro o la trampa de esta torre.
# en: Gold missing: { $gold }
bastion-lacking = Oro que falta: { $gold }
# en: Select it again to confirm.
bastion-confirm = Selecciona otra vez para confirmar.
# en: Damage dealt: { $damage }
bastion-dealt = Daño causado: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Oro ganado: { $gold }
# en: Level { $level }
bastion-level = Nivel { $level }
# en: Specialisation
bastion-specialisation = Especialidad
# en: Hero
bastion-hero = Héroe
# en: Cost
bastion-cost = Coste
# en: Health
bastion-health = Salud
# en: Speed
bastion-speed = Velocidad
# en: Range
bastion-range = Alcance
# en: Reload
bastion-reload = Intervalo
# en: Recharge
bastion-recharge = Recarga
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Oro por minuto
# en: Neighbours' damage
bastion-aura-damage = Daño de vecinas
# en: Neighbours' speed
bastion-aura-haste = Cadencia de vecinas
# en: Neighbours' range
bastion-aura-reach = Alcance de vecinas
# en: Lives it takes
bastion-lives-taken = Vidas que quita
# en: Against each armour:
bastion-against = Según la armadura:
# en: Cannot hit flyers
bastion-ground-only = No ataca a voladores
# en: Damage it takes:
bastion-damage-taken = Daño que recibe:
# en: Boss
bastion-boss = Jefe
# en: Stealthy
bastion-stealthy = Sigiloso
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Solo se ven sus huellas. Tu héroe y una torre de cada bando revelan a los sigilosos; las trampas y explosiones los dañan igualmente.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Dura menos cada vez, y menos en los jefes.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Los enemigos siguen el camino hasta tu puerta. Elige una parcela y construye una torre.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Construye más. Combina torres: cada armadura resiste algo.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = ¿Todo listo? Toca el cuerno para iniciar la primera oleada.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Tu héroe bloquea el camino. Selecciona su retrato y luego un lugar cerca de tus torres.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Esta torre actúa en el camino. Selecciónala y usa la bandera para elegir dónde.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Selecciona una torre para mejorarla. Tras el nivel 3 puede especializarse.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Tu poder de bando está listo. Selecciónalo y apunta a un grupo de enemigos.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Hay enemigos cerca de tu héroe. ¡Usa su técnica!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = ¿Aguantas bien? Adelanta la próxima oleada y gana más oro.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Para el tiempo y construye con calma, o acelera con el botón de al lado.
# en: Victory!
bastion-victory = ¡Victoria!
# en: The gate has fallen
bastion-defeat = La puerta ha caído
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Mira las armaduras de cada oleada antes de que llegue y construye algo que las supere.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Oro sin gastar: { $gold }. Construye y mejora también durante las oleadas.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Nadie resiste para siempre. Tu mejor oleada figura en el mapa.
# en: The last army is broken. The realm is yours!
bastion-realm-won = El último ejército ha caído. ¡El reino es tuyo!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Se abre el siguiente mapa y, en este, Difícil e Infinito.
# en: A defence that songs will remember.
bastion-flawless = Una defensa digna de un cantar.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Vidas necesarias para tres estrellas: { $lives }.
# en: Lives kept
bastion-lives = Vidas salvadas
# en: Wave reached
bastion-wave-reached = Oleada alcanzada
# en: Enemies felled
bastion-kills = Enemigos abatidos
# en: Damage dealt
bastion-damage-dealt = Daño causado
# en: Realm map
bastion-to-map = Al reino
# en: Fight again
bastion-again = Repetir
# en: Next map
bastion-next-map = Próximo mapa
# en: Elves
bastion-camp-elves = Elfos
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Gran alcance, vista aguda y magia lunar. Sus torres son caras, pero lo valen.
# en: Dwarves
bastion-camp-dwarves = Enanos
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Golpes lentos y demoledores que parten cualquier armadura, reforzados con runas.
# en: Horsefolk
bastion-camp-horsefolk = Pueblo Jinete
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Jinetes y muros frenan al enemigo en el camino, bajo una lluvia de jabalinas.
# en: Little Folk
bastion-camp-littlefolk = Gente Menuda
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Torres baratas, juego sucio y empanadas calientes. Preferirían estar comiendo.
# en: Orcs
bastion-camp-orcs = Orcos
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Multitud, fuego y miedo. Baratos y ruidosos; apuntar es opcional.
# en: Patience
bastion-economy-elves = Paciencia
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = El oro sin gastar da intereses tras cada oleada.
# en: Mining
bastion-economy-dwarves = Minería
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Los enemigos dan menos, pero las minas sacan oro durante las oleadas.
# en: Daring
bastion-economy-horsefolk = Audacia
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Adelantar una oleada da mucho más oro que en los demás bandos.
# en: Harvest
bastion-economy-littlefolk = Cosecha
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Los enemigos dan poco, pero cada oleada vencida trae una buena prima.
# en: Plunder
bastion-economy-orcs = Saqueo
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = No hay prima por oleada, pero cada enemigo caído da más oro.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Su arco también alcanza a los voladores. Se fortalece luchando.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Lento y recio, retiene a dos enemigos a la vez. Se fortalece luchando.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Veloz como nadie, con un primer golpe feroz. Se fortalece luchando.
# en: Bramwell
bastion-hero-littlefolk = Bramwell
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Un cocinero de sartén pesada y buen olfato para los sigilosos. Se fortalece luchando.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Su hacha golpea a todos los que tiene delante. Se fortalece luchando.
# en: Starfall
bastion-skill-elves = Lluvia astral
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Caen estrellas en torno al héroe y ralentizan a quien alcanzan.
# en: Hammer slam
bastion-skill-dwarves = Martillazo
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Aturde a los terrestres en torno al héroe.
# en: Trample
bastion-skill-horsefolk = Pisoteo
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Ralentiza a los terrestres en torno al héroe y rompe su armadura.
# en: Pepper cloud
bastion-skill-littlefolk = Nube de pimienta
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = En torno al héroe, todos arden y huyen estornudando.
# en: Whirlwind
bastion-skill-orcs = Torbellino
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Corta y asusta a los terrestres en torno al héroe.
# en: Arrow rain
bastion-power-elves = Lluvia de flechas
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Las flechas oscurecen el cielo sobre el lugar que elijas.
# en: Rockslide
bastion-power-dwarves = Avalancha
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Las rocas aplastan y aturden a los terrestres del lugar que elijas.
# en: Cavalry charge
bastion-power-horsefolk = Carga de jinetes
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Los jinetes barren el tramo de camino que elijas.
# en: Angry neighbours
bastion-power-littlefolk = Vecinos furiosos
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Una turba con rodillos bloquea el camino un rato.
# en: Fire barrage
bastion-power-orcs = Diluvio de fuego
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Cae fuego en el lugar que elijas, y el suelo sigue ardiendo.
# en: Archer tower
bastion-tower-archers = Torre de arqueros
# en: Long range, with critical hits.
bastion-tower-archers-about = Gran alcance y golpes críticos.
# en: Volley tower
bastion-tower-volley = Torre de salvas
# en: Shoots three enemies at once.
bastion-tower-volley-about = Dispara a tres enemigos a la vez.
# en: Eagle's nest
bastion-tower-farsight = Nido de águila
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Sus tiros perforantes rematan a los heridos desde muy lejos.
# en: Moon shrine
bastion-tower-moon-shrine = Santuario lunar
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magia que ralentiza. Revela a los sigilosos.
# en: Full moon
bastion-tower-full-moon = Luna llena
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Daña y ralentiza todo a su alrededor. Revela a los sigilosos.
# en: Moonbeam
bastion-tower-moonbeam = Rayo de luna
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Un rayo que crece mientras no cambie de enemigo. Revela a los sigilosos.
# en: Wood sentinel
bastion-tower-sentinel = Centinela arbóreo
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Sus raíces sujetan a los terrestres.
# en: Briar heart
bastion-tower-briar = Corazón de zarza
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Deja espinas que dañan y ralentizan a quien las pisa.
# en: Elder oak
bastion-tower-elder-oak = Roble anciano
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Enjaula a un enemigo, incluso volador, y lo aplasta.
# en: Spellsinger
bastion-tower-spellsinger = Mago cantor
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magia que estalla sobre todo un grupo.
# en: Storm song
bastion-tower-storm-song = Canto del rayo
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = El rayo salta de un enemigo a otro, incluso voladores.
# en: Lullaby
bastion-tower-lullaby = Arrullo
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Duerme a un grupo y lo deja vulnerable.
# en: Heavy crossbow
bastion-tower-crossbow = Ballesta pesada
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Virotes lentos que perforan la armadura.
# en: Ballista
bastion-tower-ballista = Balista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Cada virote atraviesa toda una fila de enemigos.
# en: Repeater
bastion-tower-repeater = Repetidora
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Una ráfaga de virotes que rompe armaduras para todas tus torres.
# en: Stone thrower
bastion-tower-stone-thrower = Lanzapiedras
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Sus rocas aplastan grupos enteros.
# en: Earthshaker
bastion-tower-quake = Terremoto
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Rocas enormes que aturden a quien golpean.
# en: Magma thrower
bastion-tower-magma = Lanzamagma
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = La roca fundida deja el camino en llamas.
# en: Rune forge
bastion-tower-rune-forge = Forja rúnica
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Las torres vecinas pegan más fuerte. Revela a los sigilosos.
# en: Storm anvil
bastion-tower-storm-anvil = Yunque del rayo
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Conserva sus runas y lanza rayos en cadena.
# en: Rune obelisk
bastion-tower-far-runes = Obelisco rúnico
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Sus runas llegan lejos; con ellas, las torres ganan alcance y ralentizan.
# en: Mine
bastion-tower-mine = Mina
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Saca oro durante las oleadas. Constrúyela pronto.
# en: Gem vault
bastion-tower-gem-vault = Cámara de gemas
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Sigue cavando y da intereses por tu oro tras cada oleada.
# en: Sappers
bastion-tower-sappers = Zapadores
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Siguen cavando y ponen barriles de pólvora en el camino.
# en: Stables
bastion-tower-stables = Establos
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Sus jinetes galopan a bloquear el camino.
# en: Lancers
bastion-tower-lancers = Lanceros
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Jinetes con armadura cuyo primer golpe es una carga perforante.
# en: Horse archers
bastion-tower-horse-archers = Jinetes arqueros
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Jinetes que también disparan de lejos, incluso a voladores.
# en: Javelin post
bastion-tower-javelins = Jabalineros
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Tiros potentes que perforan la armadura.
# en: Harpooners
bastion-tower-harpoons = Arponeros
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Sujetan a su presa. Cuanto más grande, más le duele.
# en: Fire javelins
bastion-tower-fire-javelins = Jabalinas ígneas
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Estallan en llamas e incendian grupos.
# en: War horn
bastion-tower-war-horn = Cuerno de guerra
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Las torres vecinas atacan más rápido. Revela a los sigilosos.
# en: Thunder horn
bastion-tower-thunder-horn = Cuerno atronador
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Sigue acelerando torres, y su estruendo aturde alrededor.
# en: Muster
bastion-tower-muster = Leva
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Sigue acelerando torres y llama a piqueros al camino.
# en: Palisade
bastion-tower-palisade = Empalizada
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Un muro en el camino. Retiene a un grupo bajo el fuego de tus torres.
# en: Stake wall
bastion-tower-stakes = Muro de púas
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Hiere a quien lo golpea.
# en: Toll gate
bastion-tower-toll-gate = Peaje
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Cada enemigo que detiene te paga oro.
# en: Slingers
bastion-tower-slingers = Honderos
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Piedras diminutas, pero a montones.
# en: Ricochet club
bastion-tower-ricochet = Club del rebote
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Cada piedra rebota de cabeza en cabeza.
# en: Hot peppers
bastion-tower-hot-peppers = Guindillas
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Receta de la abuela. Hace arder a los enemigos.
# en: Trapper's shed
bastion-tower-traps = Choza de trampero
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Una trampa en el camino atrapa grupos, incluso sigilosos.
# en: Pitfall
bastion-tower-pitfall = Foso
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Se traga enteros a los heridos, salvo a los jefes.
# en: Honey pot
bastion-tower-honey-pot = Tarro de miel
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Deja un charco pegajoso; quien se pringa recibe más daño.
# en: Inn
bastion-tower-inn = Posada
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Gana oro durante las oleadas. La guerra da mucha sed.
# en: Brawlers' inn
bastion-tower-brawlers = Posada del Tortazo
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Sigue ganando oro, y los parroquianos bloquean el camino.
# en: Feast hall
bastion-tower-feast-hall = Sala de festines
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Sigue ganando oro; bien comidas, las torres pegan más fuerte y rápido.
# en: Hidden garden
bastion-tower-garden = Jardín oculto
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Su primer dardo a cada enemigo es crítico. Revela a los sigilosos.
# en: Nightshade
bastion-tower-nightshade = Belladona
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = El veneno corroe armaduras y sus víctimas estallan. Revela a los sigilosos.
# en: Beehives
bastion-tower-beehives = Colmenas
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Abejas encantadas pican a varios enemigos. Revela a los sigilosos.
# en: Barracks
bastion-tower-barracks = Barracones
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Los orcos bloquean el camino. Si caen, hay de sobra.
# en: Berserkers
bastion-tower-berserkers = Berserkers
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Cada uno retiene a dos enemigos y reparte a su alrededor.
# en: Impalers
bastion-tower-impalers = Empaladores
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = También tiran lanzas perforantes, incluso a voladores.
# en: Crude catapult
bastion-tower-catapult = Catapulta tosca
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Aplasta grupos. A veces, hasta el correcto.
# en: Scrap storm
bastion-tower-scrap-storm = Lanzachatarra
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Una lluvia de chatarra perforante que también da a voladores.
# en: Skull lobber
bastion-tower-skull-lobber = Lanzacráneos
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Cráneos aulladores hacen huir a los enemigos.
# en: Pitch pit
bastion-tower-pitch-pit = Pozo de brea
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Brea ardiente que se pega hasta a los voladores.
# en: Inferno
bastion-tower-inferno = Infierno
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Una llamarada que crece mientras no cambie de enemigo.
# en: Tar lake
bastion-tower-tar-lake = Lago de brea
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Sus charcos hirvientes ralentizan a los terrestres.
# en: War drums
bastion-tower-drums = Tambores de guerra
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Asustan a los terrestres, refuerzan torres vecinas y revelan a los sigilosos.
# en: Doom drums
bastion-tower-doom-drums = Tambores funestos
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Cada redoble también causa daño mágico alrededor.
# en: Loot drums
bastion-tower-loot-drums = Tambores de botín
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Los enemigos que caen cerca sueltan más oro.
# en: Grunt
bastion-unit-grunt = Esbirro
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = El soldado raso de la Horda. A uno lo para cualquiera, pero nunca viene solo.
# en: Goblin runner
bastion-unit-goblin = Goblin corredor
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Frágil y veloz, va en tropel. Usa ataques rápidos o de área.
# en: Iron orc
bastion-unit-iron-orc = Orco de hierro
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Su coraza se ríe del daño físico. Usa daño perforante, mágico o de asedio.
# en: Warg rider
bastion-unit-warg-rider = Jinete de warg
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Muy veloz. Ralentízalo o bloquéalo.
# en: Giant bat
bastion-unit-bat = Murciélago gigante
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Vuela por su propia ruta, sobre soldados y trampas.
# en: Stalker
bastion-unit-stalker = Acechador
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Invisible, salvo cerca de tu héroe o de una torre que lo revele.
# en: Shaman
bastion-unit-shaman = Chamán
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Resiste la magia y hace correr a quienes lo rodean.
# en: Battering ram
bastion-unit-ram = Ariete
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Acorazado y muy duro. Arrolla a los soldados; solo los muros lo paran.
# en: Gubb the Hurler
bastion-unit-troll = Gubb el Lanzarrocas
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Un trol cuyas rocas inutilizan tu mejor torre durante un rato.
# en: Old Mossback
bastion-unit-elder-troll = Viejo Lomomusgo
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Un trol que resiste la magia y se cura, salvo si está ardiendo.
# en: Warlord Drazgar
bastion-unit-warlord = Caudillo Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Amo de la Horda. Cubierto de hierro, no deja de llamar a más esbirros.
# en: Village militia
bastion-unit-militia = Milicia aldeana
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Gente Menuda, frágil pero muy numerosa. Usa ataques de área.
# en: Elf archer
bastion-unit-elf-archer = Arquero elfo
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Veloz, dispara a los soldados y esquiva proyectiles, pero no explosiones.
# en: Iron shield
bastion-unit-shield-dwarf = Escudo de hierro
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Un enano lento que se ríe del acero y el fuego. Usa daño de asedio o perforante.
# en: Rider
bastion-unit-rider = Jinete
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Muy veloz. Ralentízalo o bloquéalo.
# en: Giant eagle
bastion-unit-eagle = Águila gigante
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Vuela por su propia ruta, sobre tus soldados.
# en: Blade dancer
bastion-unit-blade-dancer = Danzaespadas
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Resiste la magia y hace trizas a los soldados.
# en: Scout
bastion-unit-scout = Explorador
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Invisible, salvo cerca de tu héroe o de una torre que lo revele.
# en: Mounted archer
bastion-unit-mounted-archer = Arquero montado
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Veloz, dispara a tus soldados al pasar.
# en: Heavy lancer
bastion-unit-charger = Lancero pesado
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Acorazado y veloz. Carga en masa y arrolla a los soldados.
# en: Miner
bastion-unit-miner = Minero
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Cava bajo tus defensas y sale más adelante en el camino.
# en: Rune bearer
bastion-unit-rune-bearer = Portarrunas
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Resiste la magia y cura a quienes lo rodean. Mátalo primero.
# en: Mayor Plumpkin
bastion-unit-mayor = Alcalde Calabazón
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Te cobra impuestos mientras cabalga. Derríbalo y recupéralo todo.
# en: Marshal Tessaly
bastion-unit-marshal = Mariscala Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Se libera al galope y arrastra a quienes tiene cerca.
# en: King Orvund
bastion-unit-rune-king = Rey Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Sus runas alternan sin cesar entre coraza y antimagia.
# en: Queen Ysolane
bastion-unit-elf-queen = Reina Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Resiste la magia y se teletransporta, libre de todo efecto.
# en: Larkfield
bastion-map-meadow = Campoalondra
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Un camino serpentea entre granjas. Dentro de sus curvas, las torres cubren más trecho.
# en: Forked Wood
bastion-map-forest = Bosque Partido
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = El camino se bifurca en una arboleda, los voladores atajan y se acerca un jefe.
# en: Sallow Fen
bastion-map-marsh = Ciénaga Pálida
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Llegan dos caminos. El barro ralentiza a los terrestres, y algunos son invisibles.
# en: Rimefang Pass
bastion-map-pass = Paso Dientehelado
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = El hielo acelera a los terrestres, el terreno alto te da alcance y se acerca un jefe.
# en: Crosscut Gorge
bastion-map-canyon = Garganta del Cruce
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Dos caminos, dos cruces. Las mejores parcelas están bajo escombros.
# en: Cinder Crown
bastion-map-ashes = Corona de Ceniza
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Tres caminos y grietas que queman a amigos y enemigos. La guerra acaba aquí.
# en: Physical damage
bastion-damage-physical = Daño físico
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Bueno contra casi todo, pero flojo contra los acorazados.
# en: Piercing damage
bastion-damage-piercing = Daño perforante
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Atraviesa corazas, pero se desperdicia con los ligeros.
# en: Magic damage
bastion-damage-magic = Daño mágico
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Funde a los acorazados, pero apenas supera la antimagia.
# en: Fire damage
bastion-damage-fire = Daño de fuego
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Devora a ligeros y voladores. La coraza y la antimagia lo frenan.
# en: Siege damage
bastion-damage-siege = Daño de asedio
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Destroza la antimagia, pero es flojo contra los voladores.
# en: Light
bastion-armour-light = Ligero
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Sin apenas protección. Arde bien.
# en: Armoured
bastion-armour-armoured = Acorazado
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Detiene casi todo el daño físico y de fuego.
# en: Warded
bastion-armour-warded = Antimagia
# en: Stops most magic.
bastion-armour-warded-about = Detiene casi toda la magia.
# en: Flying
bastion-armour-flying = Volador
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Ignora el camino, los soldados y las trampas. Solo algunas torres lo alcanzan.
# en: First
bastion-aim-first = Primero
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Apunta al enemigo más cercano a tu puerta. Selecciona para cambiar.
# en: Last
bastion-aim-last = Último
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Apunta al enemigo más alejado de tu puerta. Selecciona para cambiar.
# en: Strongest
bastion-aim-strongest = Más fuerte
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Apunta al enemigo con más salud. Selecciona para cambiar.
# en: Nearest
bastion-aim-nearest = Más cerca
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Apunta al enemigo más cercano a la torre. Selecciona para cambiar.
# en: Slow
bastion-effect-slow = Lentitud
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = El enemigo va más despacio. Solo cuenta la lentitud más fuerte.
# en: Stun
bastion-effect-stun = Aturdimiento
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = El enemigo no puede moverse, luchar ni usar su truco.
# en: Root
bastion-effect-root = Raíces
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = El enemigo no puede moverse, pero sí luchar.
# en: Burn
bastion-effect-burn = Quemadura
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Daño de fuego continuo. Solo cuenta la quemadura más fuerte.
# en: Fear
bastion-effect-fear = Miedo
# en: The enemy runs back the way it came.
bastion-effect-fear-about = El enemigo huye por donde vino.
# en: Broken armour
bastion-effect-sunder = Armadura rota
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = La coraza o la antimagia del enemigo protege menos contra todo.
# en: Mark
bastion-effect-mark = Marca
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = El enemigo recibe más daño y no puede ocultarse.
# en: Cage
bastion-effect-cage = Jaula
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = El enemigo queda indefenso y es aplastado, sea cual sea su armadura.
