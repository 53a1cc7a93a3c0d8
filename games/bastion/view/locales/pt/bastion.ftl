# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfos, Anões, Povo Cavaleiro, Povo Miúdo ou a Horda orc: escolha seu lado, aguente firme e decida quem governa o reino.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Cinco facções, seis mapas, um portão a defender
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Estrelas: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Gire o celular ou alargue a janela para ver o campo de batalha.
# en: Play
bastion-play = Jogar
# en: Continue
bastion-continue = Continuar
# en: Encyclopedia
bastion-book = Enciclopédia
# en: Choose your camp
bastion-choose-camp = Escolha sua facção
# en: Choose
bastion-choose = Escolher
# en: Fights the Horde
bastion-against-horde = Contra a Horda
# en: Fights the Alliance
bastion-against-alliance = Contra a Aliança
# en: Economy
bastion-economy = Economia
# en: Normal
bastion-normal = Normal
# en: Hard
bastion-hard = Difícil
# en: Endless
bastion-endless = Infinito
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } onda
        [many] { $waves } de ondas
       *[other] { $waves } ondas
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Cada facção tem sua campanha. Vença primeiro o mapa anterior.
# en: Win this map on Normal first.
bastion-mode-locked = Vença este mapa no Normal primeiro.
# en: Restart the battle
bastion-restart = Reiniciar a batalha
# en: Leave the battle
bastion-leave = Sair da batalha
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Não é possível continuar essa batalha: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = A batalha é salva no início de cada onda e continua dali.
# en: The Horde
bastion-horde = A Horda
# en: The Alliance
bastion-alliance = A Aliança
# en: Rules of war
bastion-rules = Leis da guerra
# en: Move the hero
bastion-move-hero = Mover o herói
# en: Hero's skill
bastion-skill = Técnica do herói
# en: Camp power
bastion-power = Poder da facção
# en: Call the wave
bastion-call = Chamar a onda
# en: Game speed
bastion-game-speed = Velocidade
# en: Stop time
bastion-halt = Parar o tempo
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Você pode construir e dar ordens mesmo com o tempo parado.
# en: Time is stopped. You can still build.
bastion-halted = Tempo parado. Você ainda pode construir.
# en: Start!
bastion-start = Começar
# en: Next wave
bastion-next-wave = Próxima onda
# en: Select it to read about each enemy.
bastion-next-wave-about = Selecione para conhecer cada inimigo.
# en: Choose where the hero goes.
bastion-aim-hero = Escolha para onde o herói vai.
# en: Choose where the power strikes.
bastion-aim-power = Escolha onde lançar o poder.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Escolha um ponto da estrada, dentro do círculo.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Fora de alcance. Escolha a estrada, dentro do círculo.
# en: Still recharging.
bastion-recharging = Ainda recarregando.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Seu herói caiu, mas volta logo.
# en: No enemy is near your hero.
bastion-no-target = Não há inimigos perto do seu herói.
# en: Wait until this whole wave has come in.
bastion-still-coming = Espere esta onda terminar de entrar.
# en: Wave { $wave }
bastion-wave = Onda { $wave }
# en: Last wave!
bastion-last-wave = Última onda!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Onda antecipada: +{ $gold } de ouro
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Onda vencida: +{ $gold } de ouro
# en: Interest: +{ $gold } gold
bastion-interest = Juros: +{ $gold } de ouro
# en: Miss
bastion-miss = Errou
# en: New enemy!
bastion-new-enemy = Novo inimigo!
# en: Enemy
bastion-enemy = Inimigo
# en: Got it
bastion-got-it = Entendi
# en: Next
bastion-next = Próximo
# en: Building plot
bastion-plot = Terreno
# en: Point at a tower to see its range and figures.
bastion-plot-about = Aponte para uma torre para ver alcance e atributos.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Toque em uma torre para ver o que ela faz e toque de novo para construir.
# en: High ground: towers here reach further.
bastion-ledge = Terreno alto: aqui as torres têm mais alcance.
# en: Clear the rubble
bastion-clear = Remover o entulho
# en: Pay once to open this plot for building.
bastion-clear-about = Pague uma vez para liberar este terreno.
# en: Sell
bastion-sell = Vender
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Derruba esta torre. Ouro de volta: { $gold }.
# en: Targeting
bastion-target = Alvo
# en: Rally point
bastion-rally = Reagrupar
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Move pela estrada os soldados, o muro ou a armadilha desta torre.
# en: Gold missing: { $gold }
bastion-lacking = Ouro que falta: { $gold }
# en: Select it again to confirm.
bastion-confirm = Selecione de novo para confirmar.
# en: Damage dealt: { $damage }
bastion-dealt = Dano causado: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Ouro ganho: { $gold }
# en: Level { $level }
bastion-level = Nível { $level }
# en: Specialisation
bastion-specialisation = Especialidade
# en: Hero
bastion-hero = Herói
# en: Cost
bastion-cost = Custo
# en: Health
bastion-health = Saúde
# en: Speed
bastion-speed = Velocidade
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
bastion-income = Ouro por minuto
# en: Neighbours' damage
bastion-aura-damage = Dano das vizinhas
# en: Neighbours' speed
bastion-aura-haste = Cadência das vizinhas
# en: Neighbours' range
bastion-aura-reach = Alcance das vizinhas
# en: Lives it takes
bastion-lives-taken = Vidas que tira
# en: Against each armour:
bastion-against = Contra cada armadura:
# en: Cannot hit flyers
bastion-ground-only = Não atinge voadores
# en: Damage it takes:
bastion-damage-taken = Dano que sofre:
# en: Boss
bastion-boss = Chefe
# en: Stealthy
bastion-stealthy = Furtivo
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Só as pegadas aparecem. Seu herói e uma torre de cada facção revelam os furtivos; armadilhas e explosões os ferem mesmo ocultos.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Dura menos a cada vez, e menos em chefes.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Os inimigos seguem a estrada até seu portão. Escolha um terreno e construa uma torre.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Construa mais. Varie as torres: cada armadura resiste a algo.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Tudo pronto? Toque a trompa para iniciar a primeira onda.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Seu herói bloqueia a estrada. Selecione o retrato e depois um lugar perto das suas torres.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Esta torre age na estrada. Selecione-a e use a bandeira para escolher onde.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Selecione uma torre para melhorá-la. Após o nível 3, ela pode se especializar.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = O poder da facção está pronto. Selecione-o e mire em um grupo de inimigos.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Há inimigos perto do seu herói. Use a técnica dele!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Tudo sob controle? Antecipe a próxima onda e ganhe mais ouro.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Pare o tempo para construir em paz ou acelere a batalha no botão ao lado.
# en: Victory!
bastion-victory = Vitória!
# en: The gate has fallen
bastion-defeat = O portão caiu
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Veja as armaduras na prévia de cada onda e construa torres capazes de vencê-las.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Ouro não gasto: { $gold }. Construa e melhore também durante as ondas.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Ninguém resiste para sempre. Seu recorde está no mapa.
# en: The last army is broken. The realm is yours!
bastion-realm-won = O último exército caiu. O reino é seu!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Próximo mapa liberado, além de Difícil e Infinito neste.
# en: A defence that songs will remember.
bastion-flawless = Uma defesa que os bardos vão cantar.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Vidas a manter para três estrelas: { $lives }.
# en: Lives kept
bastion-lives = Vidas mantidas
# en: Wave reached
bastion-wave-reached = Onda alcançada
# en: Enemies felled
bastion-kills = Inimigos abatidos
# en: Damage dealt
bastion-damage-dealt = Dano causado
# en: Realm map
bastion-to-map = Ver o reino
# en: Fight again
bastion-again = Lutar de novo
# en: Next map
bastion-next-map = Próximo mapa
# en: Elves
bastion-camp-elves = Elfos
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Longo alcance, olhos aguçados e magia lunar. Suas torres são caras, mas valem a pena.
# en: Dwarves
bastion-camp-dwarves = Anões
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Golpes lentos e esmagadores que racham qualquer armadura, reforçados por runas.
# en: Horsefolk
bastion-camp-horsefolk = Povo Cavaleiro
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Cavaleiros e muros detêm o inimigo na estrada, sob uma chuva de lanças.
# en: Little Folk
bastion-camp-littlefolk = Povo Miúdo
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Torres baratas, truques sujos e tortas quentes. Eles prefeririam estar almoçando.
# en: Orcs
bastion-camp-orcs = Orcs
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Multidão, fogo e medo. Baratos e barulhentos; mirar é opcional.
# en: Patience
bastion-economy-elves = Paciência
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = O ouro guardado rende juros após cada onda.
# en: Mining
bastion-economy-dwarves = Mineração
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Inimigos rendem menos, mas as minas extraem ouro durante as ondas.
# en: Daring
bastion-economy-horsefolk = Ousadia
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Antecipar uma onda rende muito mais do que nas outras facções.
# en: Harvest
bastion-economy-littlefolk = Colheita
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Inimigos rendem pouco, mas cada onda vencida traz um belo bônus.
# en: Plunder
bastion-economy-orcs = Pilhagem
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Sem bônus por onda, mas cada inimigo abatido rende mais.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Seu arco também atinge voadores. Fica mais forte ao lutar.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Lento e robusto, segura dois inimigos de uma vez. Fica mais forte ao lutar.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Veloz como ninguém, com um primeiro golpe feroz. Fica mais forte ao lutar.
# en: Bramwell
bastion-hero-littlefolk = Bramwell
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Um cozinheiro de frigideira pesada e faro para furtivos. Fica mais forte ao lutar.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Seu machado acerta todos à sua frente. Fica mais forte ao lutar.
# en: Starfall
bastion-skill-elves = Chuva estelar
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Estrelas caem ao redor do herói e causam lentidão nos atingidos.
# en: Hammer slam
bastion-skill-dwarves = Martelada
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Atordoa os terrestres ao redor do herói.
# en: Trample
bastion-skill-horsefolk = Atropelar
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Deixa lentos os terrestres ao redor do herói e racha suas armaduras.
# en: Pepper cloud
bastion-skill-littlefolk = Nuvem de pimenta
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Todos ao redor do herói queimam e fogem espirrando.
# en: Whirlwind
bastion-skill-orcs = Redemoinho
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Corta e assusta os terrestres ao redor do herói.
# en: Arrow rain
bastion-power-elves = Chuva de flechas
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Flechas escurecem o céu sobre o local escolhido.
# en: Rockslide
bastion-power-dwarves = Avalanche
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Rochas esmagam e atordoam os terrestres no local escolhido.
# en: Cavalry charge
bastion-power-horsefolk = Carga de cavalaria
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Cavaleiros varrem o trecho de estrada escolhido.
# en: Angry neighbours
bastion-power-littlefolk = Vizinhos furiosos
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Uma turba com rolos de macarrão bloqueia a estrada por um tempo.
# en: Fire barrage
bastion-power-orcs = Dilúvio de fogo
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Cai fogo no local escolhido, e o chão continua queimando.
# en: Archer tower
bastion-tower-archers = Torre arqueira
# en: Long range, with critical hits.
bastion-tower-archers-about = Longo alcance e acertos críticos.
# en: Volley tower
bastion-tower-volley = Torre de rajadas
# en: Shoots three enemies at once.
bastion-tower-volley-about = Atira em três inimigos de uma vez.
# en: Eagle's nest
bastion-tower-farsight = Ninho da águia
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Tiros perfurantes liquidam os feridos de muito longe.
# en: Moon shrine
bastion-tower-moon-shrine = Santuário lunar
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magia que causa lentidão. Revela furtivos.
# en: Full moon
bastion-tower-full-moon = Lua cheia
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Fere e deixa lentos todos ao redor. Revela furtivos.
# en: Moonbeam
bastion-tower-moonbeam = Raio de luar
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Um raio que cresce enquanto fica no mesmo inimigo. Revela furtivos.
# en: Wood sentinel
bastion-tower-sentinel = Sentinela da mata
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Raízes prendem os terrestres à estrada.
# en: Briar heart
bastion-tower-briar = Coração de sarça
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Deixa espinhos que ferem e causam lentidão em quem passa.
# en: Elder oak
bastion-tower-elder-oak = Carvalho ancião
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Enjaula um inimigo, mesmo voador, e o esmaga.
# en: Spellsinger
bastion-tower-spellsinger = Mago cantor
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magia que explode sobre um grupo inteiro.
# en: Storm song
bastion-tower-storm-song = Canto do raio
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Raios saltam de um inimigo a outro, até voadores.
# en: Lullaby
bastion-tower-lullaby = Acalanto
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Faz um grupo dormir e o deixa vulnerável.
# en: Heavy crossbow
bastion-tower-crossbow = Besta pesada
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Virotes lentos que perfuram armaduras.
# en: Ballista
bastion-tower-ballista = Balista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Cada virote atravessa uma fila inteira de inimigos.
# en: Repeater
bastion-tower-repeater = Repetidora
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Uma torrente de virotes que racha armaduras para todas as suas torres.
# en: Stone thrower
bastion-tower-stone-thrower = Lança-pedras
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Rochas esmagam grupos inteiros.
# en: Earthshaker
bastion-tower-quake = Treme-terra
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Rochas enormes atordoam tudo o que atingem.
# en: Magma thrower
bastion-tower-magma = Lança-magma
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Rocha derretida deixa a estrada em chamas.
# en: Rune forge
bastion-tower-rune-forge = Forja rúnica
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Torres vizinhas batem mais forte. Revela furtivos.
# en: Storm anvil
bastion-tower-storm-anvil = Bigorna do raio
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Mantém as runas e lança raios em cadeia.
# en: Rune obelisk
bastion-tower-far-runes = Obelisco rúnico
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Suas runas vão longe; com elas, as torres ganham alcance e causam lentidão.
# en: Mine
bastion-tower-mine = Mina
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Extrai ouro durante as ondas. Construa cedo.
# en: Gem vault
bastion-tower-gem-vault = Cofre de joias
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Continua cavando e paga juros sobre seu ouro após cada onda.
# en: Sappers
bastion-tower-sappers = Sapadores
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Continuam cavando e põem barris de pólvora na estrada.
# en: Stables
bastion-tower-stables = Estábulos
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Cavaleiros galopam para bloquear a estrada.
# en: Lancers
bastion-tower-lancers = Lanceiros
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Cavaleiros de armadura cujo primeiro golpe é uma carga perfurante.
# en: Horse archers
bastion-tower-horse-archers = Arqueiros a cavalo
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Cavaleiros que também atiram de longe, até em voadores.
# en: Javelin post
bastion-tower-javelins = Posto de lanças
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Arremessos fortes que perfuram armaduras.
# en: Harpooners
bastion-tower-harpoons = Arpoadores
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Prendem a presa. Quanto maior ela for, mais dói.
# en: Fire javelins
bastion-tower-fire-javelins = Lanças de fogo
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Explodem em chamas e incendeiam grupos.
# en: War horn
bastion-tower-war-horn = Trompa de guerra
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Torres vizinhas atacam mais rápido. Revela furtivos.
# en: Thunder horn
bastion-tower-thunder-horn = Trompa do trovão
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Ainda acelera torres, e seu estrondo atordoa todos ao redor.
# en: Muster
bastion-tower-muster = Convocação
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Ainda acelera torres e chama piqueiros para a estrada.
# en: Palisade
bastion-tower-palisade = Paliçada
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Um muro na estrada. Segura um grupo sob o fogo das suas torres.
# en: Stake wall
bastion-tower-stakes = Muro de estacas
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Fere quem bate nele.
# en: Toll gate
bastion-tower-toll-gate = Pedágio
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Todo inimigo barrado paga ouro a você.
# en: Slingers
bastion-tower-slingers = Estilingues
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Pedras bem pequenas, mas aos montes.
# en: Ricochet club
bastion-tower-ricochet = Clube do ricochete
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Cada pedra quica de cabeça em cabeça.
# en: Hot peppers
bastion-tower-hot-peppers = Malaguetas
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Receita da vovó. Põe fogo nos inimigos.
# en: Trapper's shed
bastion-tower-traps = Casa de armadilhas
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Uma armadilha na estrada pega grupos, mesmo furtivos.
# en: Pitfall
bastion-tower-pitfall = Alçapão
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Engole os feridos inteiros, menos os chefes.
# en: Honey pot
bastion-tower-honey-pot = Pote de mel
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Deixa uma poça grudenta; quem se lambuza sofre mais dano.
# en: Inn
bastion-tower-inn = Taverna
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Rende ouro durante as ondas. Guerra dá uma sede…
# en: Brawlers' inn
bastion-tower-brawlers = Taverna do Sopapo
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Ainda rende ouro, e os fregueses bloqueiam a estrada.
# en: Feast hall
bastion-tower-feast-hall = Salão de festas
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Ainda rende ouro; de barriga cheia, as torres batem mais forte e rápido.
# en: Hidden garden
bastion-tower-garden = Jardim oculto
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = O primeiro dardo em cada inimigo é crítico. Revela furtivos.
# en: Nightshade
bastion-tower-nightshade = Beladona
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = O veneno corrói armaduras, e as vítimas explodem. Revela furtivos.
# en: Beehives
bastion-tower-beehives = Colmeias
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Abelhas encantadas picam vários inimigos. Revela furtivos.
# en: Barracks
bastion-tower-barracks = Quartel
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Orcs bloqueiam a estrada. De onde vieram tem muito mais.
# en: Berserkers
bastion-tower-berserkers = Berserkers
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Cada um segura dois inimigos e retalha tudo ao redor.
# en: Impalers
bastion-tower-impalers = Empaladores
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Também atiram lanças perfurantes, até em voadores.
# en: Crude catapult
bastion-tower-catapult = Catapulta tosca
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Esmaga grupos. Às vezes, até aquele em que mirou.
# en: Scrap storm
bastion-tower-scrap-storm = Chuva de sucata
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Um temporal de tralha perfurante que atinge até voadores.
# en: Skull lobber
bastion-tower-skull-lobber = Lança-crânios
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Crânios aos berros põem os inimigos para correr.
# en: Pitch pit
bastion-tower-pitch-pit = Poço de piche
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Piche em chamas que gruda até em voadores.
# en: Inferno
bastion-tower-inferno = Inferno
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Um jato de fogo que cresce enquanto fica no mesmo inimigo.
# en: Tar lake
bastion-tower-tar-lake = Lago de piche
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Cria poças ferventes que deixam os terrestres lentos.
# en: War drums
bastion-tower-drums = Tambores de guerra
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Assustam terrestres, fortalecem torres vizinhas e revelam furtivos.
# en: Doom drums
bastion-tower-doom-drums = Tambores da ruína
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Cada batida também causa dano mágico ao redor.
# en: Loot drums
bastion-tower-loot-drums = Tambores de saque
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Inimigos abatidos por perto soltam mais ouro.
# en: Grunt
bastion-unit-grunt = Capanga
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = O soldado raso da Horda. Qualquer coisa detém um, mas ele nunca vem sozinho.
# en: Goblin runner
bastion-unit-goblin = Goblin corredor
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Frágil e ligeiro, vem em bandos. Use ataques rápidos ou em área.
# en: Iron orc
bastion-unit-iron-orc = Orc de ferro
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Sua couraça ignora golpes físicos. Use dano perfurante, mágico ou de cerco.
# en: Warg rider
bastion-unit-warg-rider = Ginete de warg
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Muito veloz. Use lentidão ou bloqueios.
# en: Giant bat
bastion-unit-bat = Morcego gigante
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Voa por uma rota própria, acima de soldados e armadilhas.
# en: Stalker
bastion-unit-stalker = Espreitador
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Invisível, exceto perto do seu herói ou de uma torre que o revele.
# en: Shaman
bastion-unit-shaman = Xamã
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Resiste à magia e faz quem está por perto correr.
# en: Battering ram
bastion-unit-ram = Aríete
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Blindado e muito resistente. Atropela soldados; só muros o detêm.
# en: Gubb the Hurler
bastion-unit-troll = Gubb Taca-Pedra
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Um troll cujas rochas desativam sua melhor torre por um tempo.
# en: Old Mossback
bastion-unit-elder-troll = Velho Musgoso
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Um troll que resiste à magia e se cura, a menos que esteja queimando.
# en: Warlord Drazgar
bastion-unit-warlord = Comandante Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Senhor da Horda. Coberto de ferro, não para de chamar mais capangas.
# en: Village militia
bastion-unit-militia = Milícia da vila
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = O frágil Povo Miúdo, em multidões. Use ataques em área.
# en: Elf archer
bastion-unit-elf-archer = Arqueiro elfo
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Ligeiro, atira nos soldados e desvia de projéteis, mas não de explosões.
# en: Iron shield
bastion-unit-shield-dwarf = Escudo de ferro
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Um anão lento que ignora lâminas e fogo. Use dano de cerco ou perfurante.
# en: Rider
bastion-unit-rider = Cavaleiro
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Muito veloz. Use lentidão ou bloqueios.
# en: Giant eagle
bastion-unit-eagle = Águia gigante
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Voa por uma rota própria, acima dos seus soldados.
# en: Blade dancer
bastion-unit-blade-dancer = Lâmina dançante
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Resiste à magia e faz picadinho dos soldados.
# en: Scout
bastion-unit-scout = Batedor
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Invisível, exceto perto do seu herói ou de uma torre que o revele.
# en: Mounted archer
bastion-unit-mounted-archer = Arqueiro montado
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Veloz, atira nos seus soldados ao passar.
# en: Heavy lancer
bastion-unit-charger = Lanceiro pesado
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Blindado e veloz. Ataca em massa, atropelando os soldados.
# en: Miner
bastion-unit-miner = Mineiro
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Cava sob suas defesas e surge mais adiante na estrada.
# en: Rune bearer
bastion-unit-rune-bearer = Porta-runas
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Resiste à magia e cura quem está por perto. Mate-o primeiro.
# en: Mayor Plumpkin
bastion-unit-mayor = Prefeito Abobrão
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Cobra impostos enquanto cavalga. Derrube-o para recuperar seu ouro.
# en: Marshal Tessaly
bastion-unit-marshal = Marechal Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Escapa a galope e leva junto todos que estão por perto.
# en: King Orvund
bastion-unit-rune-king = Rei Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Suas runas alternam sem parar entre blindagem e antimagia.
# en: Queen Ysolane
bastion-unit-elf-queen = Rainha Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Resiste à magia e se teleporta adiante, livre de todo efeito.
# en: Larkfield
bastion-map-meadow = Campo da Cotovia
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Uma estrada sinuosa entre fazendas. Dentro das curvas, as torres cobrem um trecho maior.
# en: Forked Wood
bastion-map-forest = Mata Bifurcada
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = A estrada se divide em volta de um bosque, voadores cortam caminho e um chefe vem aí.
# en: Sallow Fen
bastion-map-marsh = Brejo Pálido
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = São duas estradas. A lama deixa os terrestres lentos, e alguns deles são invisíveis.
# en: Rimefang Pass
bastion-map-pass = Passo Presa Fria
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = O gelo acelera os terrestres, o terreno alto aumenta seu alcance e um chefe vem aí.
# en: Crosscut Gorge
bastion-map-canyon = Garganta Cruzada
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Duas estradas, dois cruzamentos. Os melhores terrenos estão sob entulho.
# en: Cinder Crown
bastion-map-ashes = Coroa de Cinzas
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Três estradas e fendas que queimam amigos e inimigos. A guerra termina aqui.
# en: Physical damage
bastion-damage-physical = Dano físico
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Bom contra quase tudo, mas fraco contra os blindados.
# en: Piercing damage
bastion-damage-piercing = Dano perfurante
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Atravessa a blindagem, mas é desperdício contra os leves.
# en: Magic damage
bastion-damage-magic = Dano mágico
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Derrete os blindados, mas mal arranha a antimagia.
# en: Fire damage
bastion-damage-fire = Dano de fogo
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Devora leves e voadores. É contido por blindagem e antimagia.
# en: Siege damage
bastion-damage-siege = Dano de cerco
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Arrasa a antimagia, mas é fraco contra voadores.
# en: Light
bastion-armour-light = Leve
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Quase sem proteção. Queima bem.
# en: Armoured
bastion-armour-armoured = Blindado
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Barra a maior parte do dano físico e de fogo.
# en: Warded
bastion-armour-warded = Antimagia
# en: Stops most magic.
bastion-armour-warded-about = Barra quase toda a magia.
# en: Flying
bastion-armour-flying = Voador
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Ignora estrada, soldados e armadilhas. Só algumas torres o atingem.
# en: First
bastion-aim-first = Primeiro
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Mira no inimigo mais perto do seu portão. Selecione para mudar.
# en: Last
bastion-aim-last = Último
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Mira no inimigo mais longe do seu portão. Selecione para mudar.
# en: Strongest
bastion-aim-strongest = Mais forte
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Mira no inimigo com mais saúde. Selecione para mudar.
# en: Nearest
bastion-aim-nearest = Mais perto
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Mira no inimigo mais perto da torre. Selecione para mudar.
# en: Slow
bastion-effect-slow = Lentidão
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = O inimigo anda mais devagar. Só vale a lentidão mais forte.
# en: Stun
bastion-effect-stun = Atordoamento
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = O inimigo não pode se mover, lutar nem usar seu truque.
# en: Root
bastion-effect-root = Raízes
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = O inimigo não pode se mover, mas ainda luta.
# en: Burn
bastion-effect-burn = Queimadura
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Dano de fogo contínuo. Só vale a queimadura mais forte.
# en: Fear
bastion-effect-fear = Medo
# en: The enemy runs back the way it came.
bastion-effect-fear-about = O inimigo foge por onde veio.
# en: Broken armour
bastion-effect-sunder = Armadura rachada
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = A blindagem ou a antimagia do inimigo protege menos contra tudo.
# en: Mark
bastion-effect-mark = Marca
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = O inimigo sofre mais dano e não pode se esconder.
# en: Cage
bastion-effect-cage = Jaula
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = O inimigo fica indefeso e é esmagado, seja qual for a armadura.
