bastion-title = Last Bastion
bastion-tagline = Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-card-new = Five camps, six maps, one gate to hold
bastion-card-progress = Stars: { $stars }/{ $total }
bastion-turn = Turn your phone sideways, or widen the window, to see the battlefield.

## Menus. Buttons are narrow: keep to one or two short words.

bastion-play = Play
# Resumes a saved battle.
bastion-continue = Continue
bastion-book = Encyclopedia
bastion-choose-camp = Choose your camp
bastion-choose = Choose
bastion-against-horde = Fights the Horde
bastion-against-alliance = Fights the Alliance
bastion-economy = Economy
bastion-normal = Normal
bastion-hard = Hard
bastion-endless = Endless
bastion-waves =
    { $waves ->
        [one] { $waves } wave
       *[other] { $waves } waves
    }
bastion-map-locked = Each camp has its own campaign. Win the map before this one first.
bastion-mode-locked = Win this map on Normal first.
bastion-restart = Restart the battle
bastion-leave = Leave the battle
bastion-cannot-resume = That battle cannot be resumed: { $cause }
bastion-saved = A battle is saved at the start of each wave, and goes on from there.
bastion-horde = The Horde
bastion-alliance = The Alliance
bastion-rules = Rules of war

## Orders in battle

bastion-move-hero = Move the hero
bastion-skill = Hero's skill
bastion-power = Camp power
bastion-call = Call the wave
bastion-game-speed = Game speed
bastion-halt = Stop time
bastion-halt-about = You can still build and give orders while time is stopped.
bastion-halted = Time is stopped. You can still build.
# On a very small button, which starts the first wave: 7 letters at most.
bastion-start = Start!
bastion-next-wave = Next wave
bastion-next-wave-about = Select it to read about each enemy.
bastion-aim-hero = Choose where the hero goes.
bastion-aim-power = Choose where the power strikes.
bastion-aim-rally = Choose a spot on the road, inside the circle.
bastion-out-of-reach = Out of reach. Choose the road, inside the circle.
bastion-recharging = Still recharging.
bastion-hero-down = Your hero has fallen, and will be back soon.
bastion-no-target = No enemy is near your hero.
bastion-still-coming = Wait until this whole wave has come in.

## News of the battle

bastion-wave = Wave { $wave }
bastion-last-wave = Last wave!
bastion-early-bonus = Called early: +{ $gold } gold
bastion-wave-bonus = Wave beaten: +{ $gold } gold
bastion-interest = Interest: +{ $gold } gold
# Floats over an enemy that dodged.
bastion-miss = Miss
bastion-new-enemy = New enemy!
bastion-enemy = Enemy
bastion-got-it = Got it
bastion-next = Next

## The menu of a building plot

bastion-plot = Building plot
bastion-plot-about = Point at a tower to see its range and figures.
bastion-plot-touch = Tap a tower to see what it does, and tap it again to build it.
bastion-ledge = High ground: towers here reach further.
bastion-clear = Clear the rubble
bastion-clear-about = Pay once to open this plot for building.
bastion-sell = Sell
bastion-sell-about = Tear this tower down. Gold back: { $gold }.
bastion-target = Targeting
bastion-rally = Rally point
bastion-rally-about = Move this tower's soldiers, wall or trap along the road.
bastion-lacking = Gold missing: { $gold }
bastion-confirm = Select it again to confirm.
bastion-dealt = Damage dealt: { $damage }
bastion-earned = Gold earned: { $gold }

## Figures: labels in a narrow table.

bastion-level = Level { $level }
bastion-specialisation = Specialisation
bastion-hero = Hero
bastion-cost = Cost
bastion-health = Health
bastion-speed = Speed
bastion-range = Range
# The time between two attacks.
bastion-reload = Reload
# The time until a power is ready again.
bastion-recharge = Recharge
bastion-seconds = { $seconds } s
bastion-decimal = { $whole }.{ $part }
bastion-income = Gold a minute
bastion-aura-damage = Neighbours' damage
bastion-aura-haste = Neighbours' speed
bastion-aura-reach = Neighbours' range
bastion-lives-taken = Lives it takes
# Over four armour icons with percentages.
bastion-against = Against each armour:
bastion-ground-only = Cannot hit flyers
bastion-damage-taken = Damage it takes:
bastion-boss = Boss
bastion-stealthy = Stealthy
bastion-stealthy-about = Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-diminishes = Lasts less each time, and less on bosses.

## The first battle. Each is at most two short sentences.

bastion-guide-build = Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-mix = Build more. Mix your towers: each armour resists something.
bastion-guide-start = Ready? Sound the horn to start the first wave.
bastion-guide-hero = Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-rally = This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-upgrade = Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-power = Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-skill = Enemies are near your hero. Use the skill!
bastion-guide-early = Holding well? Call the next wave early for extra gold.
bastion-guide-time = Stop time to build at your own pace. The button beside it speeds the battle up.

## Results

bastion-victory = Victory!
bastion-defeat = The gate has fallen
bastion-defeat-advice = Check each wave's armour in its preview, and build what gets through.
bastion-defeat-gold = Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-endless-over = Nobody holds for ever. Your furthest wave is on the map.
bastion-realm-won = The last army is broken. The realm is yours!
bastion-unlocked = The next map is open, and so are Hard and Endless here.
bastion-flawless = A defence that songs will remember.
bastion-three-stars = Lives to keep for three stars: { $lives }.
bastion-lives = Lives kept
bastion-wave-reached = Wave reached
bastion-kills = Enemies felled
bastion-damage-dealt = Damage dealt
# Goes to the map of the realm.
bastion-to-map = Realm map
bastion-again = Fight again
bastion-next-map = Next map

## Camps

bastion-camp-elves = Elves
bastion-camp-elves-about = Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-dwarves = Dwarves
bastion-camp-dwarves-about = Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-horsefolk = Horsefolk
bastion-camp-horsefolk-about = Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-littlefolk = Little Folk
bastion-camp-littlefolk-about = Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-orcs = Orcs
bastion-camp-orcs-about = Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-economy-elves = Patience
bastion-economy-elves-about = Gold left unspent earns interest after each wave.
bastion-economy-dwarves = Mining
bastion-economy-dwarves-about = Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-horsefolk = Daring
bastion-economy-horsefolk-about = Calling a wave early pays far more than in any other camp.
bastion-economy-littlefolk = Harvest
bastion-economy-littlefolk-about = Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-orcs = Plunder
bastion-economy-orcs-about = No bonus for a wave, but every fallen enemy pays extra.

## Heroes, their skills, and the camps' powers

bastion-hero-elves = Saelis
bastion-hero-elves-about = An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-dwarves = Korvald
bastion-hero-dwarves-about = Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-horsefolk = Maren
bastion-hero-horsefolk-about = The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-littlefolk = Bramwell
bastion-hero-littlefolk-about = A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-orcs = Krudd
bastion-hero-orcs-about = His axe hits everyone in front of him. Grows stronger by fighting.
bastion-skill-elves = Starfall
bastion-skill-elves-about = Stars fall around the hero and slow whoever they hit.
bastion-skill-dwarves = Hammer slam
bastion-skill-dwarves-about = Stuns every walker around the hero.
bastion-skill-horsefolk = Trample
bastion-skill-horsefolk-about = Slows the walkers around the hero and cracks their armour.
bastion-skill-littlefolk = Pepper cloud
bastion-skill-littlefolk-about = Everyone around the hero burns and runs away sneezing.
bastion-skill-orcs = Whirlwind
bastion-skill-orcs-about = Cuts and frightens every walker around the hero.
bastion-power-elves = Arrow rain
bastion-power-elves-about = Arrows darken the sky over the place you choose.
bastion-power-dwarves = Rockslide
bastion-power-dwarves-about = Boulders crush and stun the walkers at the place you choose.
bastion-power-horsefolk = Cavalry charge
bastion-power-horsefolk-about = Riders sweep the stretch of road you choose.
bastion-power-littlefolk = Angry neighbours
bastion-power-littlefolk-about = A mob with rolling pins blocks the road for a while.
bastion-power-orcs = Fire barrage
bastion-power-orcs-about = Fire falls on the place you choose, and the ground burns on.

## Towers, each followed by its two specialisations

bastion-tower-archers = Archer tower
bastion-tower-archers-about = Long range, with critical hits.
bastion-tower-volley = Volley tower
bastion-tower-volley-about = Shoots three enemies at once.
bastion-tower-farsight = Eagle's nest
bastion-tower-farsight-about = Piercing shots from very far away finish off the wounded.
bastion-tower-moon-shrine = Moon shrine
bastion-tower-moon-shrine-about = Magic that slows. Reveals stealthy enemies.
bastion-tower-full-moon = Full moon
bastion-tower-full-moon-about = Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-moonbeam = Moonbeam
bastion-tower-moonbeam-about = A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-sentinel = Wood sentinel
bastion-tower-sentinel-about = Roots pin walkers to the road.
bastion-tower-briar = Briar heart
bastion-tower-briar-about = Leaves thorns that hurt and slow whoever walks through.
bastion-tower-elder-oak = Elder oak
bastion-tower-elder-oak-about = Cages one enemy, even a flyer, and crushes it.
bastion-tower-spellsinger = Spellsinger
bastion-tower-spellsinger-about = Magic that bursts over a whole group.
bastion-tower-storm-song = Storm song
bastion-tower-storm-song-about = Lightning leaps from enemy to enemy, flyers too.
bastion-tower-lullaby = Lullaby
bastion-tower-lullaby-about = Sends a group to sleep and leaves it open to harm.
bastion-tower-crossbow = Heavy crossbow
bastion-tower-crossbow-about = Slow bolts that punch through armour.
bastion-tower-ballista = Ballista
bastion-tower-ballista-about = Each bolt goes through a whole line of enemies.
bastion-tower-repeater = Repeater
bastion-tower-repeater-about = A stream of bolts that strips armour for all your towers.
bastion-tower-stone-thrower = Stone thrower
bastion-tower-stone-thrower-about = Boulders crush whole groups.
bastion-tower-quake = Earthshaker
bastion-tower-quake-about = Huge boulders stun everything they hit.
bastion-tower-magma = Magma thrower
bastion-tower-magma-about = Molten rock leaves the road on fire.
bastion-tower-rune-forge = Rune forge
bastion-tower-rune-forge-about = Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-storm-anvil = Storm anvil
bastion-tower-storm-anvil-about = Keeps its runes, and throws chain lightning.
bastion-tower-far-runes = Rune obelisk
bastion-tower-far-runes-about = Its runes spread far; towers under them reach further and slow.
bastion-tower-mine = Mine
bastion-tower-mine-about = Digs gold while a wave is on. Build it early.
bastion-tower-gem-vault = Gem vault
bastion-tower-gem-vault-about = Keeps digging, and pays interest on your gold after each wave.
bastion-tower-sappers = Sappers
bastion-tower-sappers-about = Keep digging, and lay powder kegs on the road.
bastion-tower-stables = Stables
bastion-tower-stables-about = Riders gallop out to block the road.
bastion-tower-lancers = Lancers
bastion-tower-lancers-about = Armoured riders whose first, piercing blow is a charge.
bastion-tower-horse-archers = Horse archers
bastion-tower-horse-archers-about = Riders who also shoot from afar, at flyers too.
bastion-tower-javelins = Javelin post
bastion-tower-javelins-about = Sturdy throws that pierce armour.
bastion-tower-harpoons = Harpooners
bastion-tower-harpoons-about = Pin their prey. The bigger it is, the more it hurts.
bastion-tower-fire-javelins = Fire javelins
bastion-tower-fire-javelins-about = Burst into flames and set groups alight.
bastion-tower-war-horn = War horn
bastion-tower-war-horn-about = Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-thunder-horn = Thunder horn
bastion-tower-thunder-horn-about = Still hastens towers, and its blast stuns all around.
bastion-tower-muster = Muster
bastion-tower-muster-about = Still hastens towers, and calls spearmen to the road.
bastion-tower-palisade = Palisade
bastion-tower-palisade-about = A wall on the road. Holds a group under your towers' fire.
bastion-tower-stakes = Stake wall
bastion-tower-stakes-about = Wounds whoever strikes it.
bastion-tower-toll-gate = Toll gate
bastion-tower-toll-gate-about = Every enemy that it stops pays you gold.
bastion-tower-slingers = Slingers
bastion-tower-slingers-about = Tiny stones, and very many of them.
bastion-tower-ricochet = Ricochet club
bastion-tower-ricochet-about = Each stone bounces from head to head.
bastion-tower-hot-peppers = Hot peppers
bastion-tower-hot-peppers-about = Grandmother's recipe. Sets enemies on fire.
bastion-tower-traps = Trapper's shed
bastion-tower-traps-about = A trap on the road snaps on groups, even stealthy ones.
bastion-tower-pitfall = Pitfall
bastion-tower-pitfall-about = Swallows the wounded whole, except bosses.
bastion-tower-honey-pot = Honey pot
bastion-tower-honey-pot-about = Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-inn = Inn
bastion-tower-inn-about = Earns gold while a wave is on. War is thirsty work.
bastion-tower-brawlers = Brawlers' inn
bastion-tower-brawlers-about = Still earns gold, and the regulars block the road.
bastion-tower-feast-hall = Feast hall
bastion-tower-feast-hall-about = Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-garden = Hidden garden
bastion-tower-garden-about = Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-nightshade = Nightshade
bastion-tower-nightshade-about = Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-beehives = Beehives
bastion-tower-beehives-about = Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-barracks = Barracks
bastion-tower-barracks-about = Orcs block the road. Plenty more where they came from.
bastion-tower-berserkers = Berserkers
bastion-tower-berserkers-about = Each holds two enemies and hacks at all around.
bastion-tower-impalers = Impalers
bastion-tower-impalers-about = Also throw piercing spears, at flyers too.
bastion-tower-catapult = Crude catapult
bastion-tower-catapult-about = Crushes groups. Sometimes the one it aimed at.
bastion-tower-scrap-storm = Scrap storm
bastion-tower-scrap-storm-about = A shower of piercing junk that hits flyers too.
bastion-tower-skull-lobber = Skull lobber
bastion-tower-skull-lobber-about = Screaming skulls send enemies running back.
bastion-tower-pitch-pit = Pitch pit
bastion-tower-pitch-pit-about = Burning pitch that sticks, even to flyers.
bastion-tower-inferno = Inferno
bastion-tower-inferno-about = A jet of flame that grows while it stays on one enemy.
bastion-tower-tar-lake = Tar lake
bastion-tower-tar-lake-about = Leaves pools of hot tar that slow walkers.
bastion-tower-drums = War drums
bastion-tower-drums-about = Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-doom-drums = Doom drums
bastion-tower-doom-drums-about = Every beat also deals magic damage all around.
bastion-tower-loot-drums = Loot drums
bastion-tower-loot-drums-about = Enemies that fall nearby drop extra gold.

## Enemies

bastion-unit-grunt = Grunt
bastion-unit-grunt-about = The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-goblin = Goblin runner
bastion-unit-goblin-about = Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-iron-orc = Iron orc
bastion-unit-iron-orc-about = Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-warg-rider = Warg rider
bastion-unit-warg-rider-about = Very fast. Slow it down or block it.
bastion-unit-bat = Giant bat
bastion-unit-bat-about = Flies along its own route, over soldiers and traps.
bastion-unit-stalker = Stalker
bastion-unit-stalker-about = Unseen until your hero or a revealing tower is near.
bastion-unit-shaman = Shaman
bastion-unit-shaman-about = Resists magic, and drives those around into a sprint.
bastion-unit-ram = Battering ram
bastion-unit-ram-about = Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-troll = Gubb the Hurler
bastion-unit-troll-about = A troll whose boulders knock out your best tower for a while.
bastion-unit-elder-troll = Old Mossback
bastion-unit-elder-troll-about = A troll who resists magic and heals, unless he is burning.
bastion-unit-warlord = Warlord Drazgar
bastion-unit-warlord-about = Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-militia = Village militia
bastion-unit-militia-about = Frail Little Folk in great crowds. Use area attacks.
bastion-unit-elf-archer = Elf archer
bastion-unit-elf-archer-about = Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-shield-dwarf = Iron shield
bastion-unit-shield-dwarf-about = A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-rider = Rider
bastion-unit-rider-about = Very fast. Slow it down or block it.
bastion-unit-eagle = Giant eagle
bastion-unit-eagle-about = Flies along its own route, over your soldiers.
bastion-unit-blade-dancer = Blade dancer
bastion-unit-blade-dancer-about = Resists magic and cuts soldiers to ribbons.
bastion-unit-scout = Scout
bastion-unit-scout-about = Unseen until your hero or a revealing tower is near.
bastion-unit-mounted-archer = Mounted archer
bastion-unit-mounted-archer-about = Fast, and shoots at your soldiers in passing.
bastion-unit-charger = Heavy lancer
bastion-unit-charger-about = Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-miner = Miner
bastion-unit-miner-about = Digs under your defences and comes up further along the road.
bastion-unit-rune-bearer = Rune bearer
bastion-unit-rune-bearer-about = Resists magic and heals those around. Kill it first.
bastion-unit-mayor = Mayor Plumpkin
bastion-unit-mayor-about = Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-marshal = Marshal Tessaly
bastion-unit-marshal-about = Breaks free at a gallop, and takes everyone near along.
bastion-unit-rune-king = King Orvund
bastion-unit-rune-king-about = His runes keep switching between armour and a ward against magic.
bastion-unit-elf-queen = Queen Ysolane
bastion-unit-elf-queen-about = Resists magic, and blinks ahead, rid of every effect.

## Maps

bastion-map-meadow = Larkfield
bastion-map-meadow-about = One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-forest = Forked Wood
bastion-map-forest-about = The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-marsh = Sallow Fen
bastion-map-marsh-about = Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-pass = Rimefang Pass
bastion-map-pass-about = Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-canyon = Crosscut Gorge
bastion-map-canyon-about = Two roads cross twice. The best plots lie under rubble.
bastion-map-ashes = Cinder Crown
bastion-map-ashes-about = Three roads, and vents that burn friend and foe. The war ends here.

## Types of damage. Each name labels a number in a narrow table.

bastion-damage-physical = Physical damage
bastion-damage-physical-about = Good against most things, but poor against the armoured.
bastion-damage-piercing = Piercing damage
bastion-damage-piercing-about = Goes through armour, but is wasted on the light.
bastion-damage-magic = Magic damage
bastion-damage-magic-about = Melts the armoured, and barely touches the warded.
bastion-damage-fire = Fire damage
bastion-damage-fire-about = Devours the light and flyers. Armour and wards keep it out.
bastion-damage-siege = Siege damage
bastion-damage-siege-about = Smashes the warded, and is poor against flyers.

## Armours, said of an enemy

bastion-armour-light = Light
bastion-armour-light-about = No protection to speak of. Burns well.
bastion-armour-armoured = Armoured
bastion-armour-armoured-about = Stops most physical damage and fire.
bastion-armour-warded = Warded
bastion-armour-warded-about = Stops most magic.
bastion-armour-flying = Flying
bastion-armour-flying-about = Ignores the road, soldiers and traps. Only some towers can hit it.

## Which enemy a tower aims at

bastion-aim-first = First
bastion-aim-first-about = Aims at the enemy nearest to your gate. Select to change.
bastion-aim-last = Last
bastion-aim-last-about = Aims at the enemy furthest from your gate. Select to change.
bastion-aim-strongest = Strongest
bastion-aim-strongest-about = Aims at the enemy with the most health. Select to change.
bastion-aim-nearest = Nearest
bastion-aim-nearest-about = Aims at the enemy nearest to the tower. Select to change.

## Effects, as nouns

bastion-effect-slow = Slow
bastion-effect-slow-about = The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-stun = Stun
bastion-effect-stun-about = The enemy can neither move, fight nor use its trick.
bastion-effect-root = Root
bastion-effect-root-about = The enemy cannot move, but still fights.
bastion-effect-burn = Burn
bastion-effect-burn-about = Fire damage over time. Only the strongest burn counts.
bastion-effect-fear = Fear
bastion-effect-fear-about = The enemy runs back the way it came.
bastion-effect-sunder = Broken armour
bastion-effect-sunder-about = The enemy's armour or ward stops less, from every source.
bastion-effect-mark = Mark
bastion-effect-mark-about = The enemy takes more damage and cannot hide.
bastion-effect-cage = Cage
bastion-effect-cage-about = The enemy is held helpless and crushed, whatever its armour.
