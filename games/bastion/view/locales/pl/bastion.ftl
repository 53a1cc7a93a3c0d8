# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfy, Krasnoludy, Konny Lud, Mały Ludek czy horda Orków: wybierz stronę, nie cofaj się i rozstrzygnij, kto włada krainą.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Pięć frakcji, sześć map, jedna brama do obrony
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Gwiazdki: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Obróć telefon poziomo lub poszerz okno, aby zobaczyć pole bitwy.
# en: Play
bastion-play = Graj
# en: Continue
bastion-continue = Kontynuuj
# en: Encyclopedia
bastion-book = Encyklopedia
# en: Choose your camp
bastion-choose-camp = Wybierz frakcję
# en: Choose
bastion-choose = Wybierz
# en: Fights the Horde
bastion-against-horde = Walczy z Hordą
# en: Fights the Alliance
bastion-against-alliance = Walczy z Sojuszem
# en: Economy
bastion-economy = Gospodarka
# en: Normal
bastion-normal = Zwykły
# en: Hard
bastion-hard = Trudny
# en: Endless
bastion-endless = Bez końca
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } fala
        [few] { $waves } fale
        [many] { $waves } fal
       *[other] { $waves } fali
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Każda frakcja ma własną kampanię. Najpierw wygraj na poprzedniej mapie.
# en: Win this map on Normal first.
bastion-mode-locked = Najpierw wygraj tu w trybie zwykłym.
# en: Restart the battle
bastion-restart = Zacznij od nowa
# en: Leave the battle
bastion-leave = Opuść bitwę
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Nie można wznowić tej bitwy: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = Bitwa zapisuje się na początku każdej fali i od tego miejsca jest wznawiana.
# en: The Horde
bastion-horde = Horda
# en: The Alliance
bastion-alliance = Sojusz
# en: Rules of war
bastion-rules = Zasady wojny
# en: Move the hero
bastion-move-hero = Ruch bohatera
# en: Hero's skill
bastion-skill = Talent bohatera
# en: Camp power
bastion-power = Moc frakcji
# en: Call the wave
bastion-call = Wezwij falę
# en: Game speed
bastion-game-speed = Tempo gry
# en: Stop time
bastion-halt = Stop czasu
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Gdy czas stoi, nadal możesz budować i wydawać rozkazy.
# en: Time is stopped. You can still build.
bastion-halted = Czas stoi. Nadal możesz budować.
# en: Start!
bastion-start = Start!
# en: Next wave
bastion-next-wave = Nowa fala
# en: Select it to read about each enemy.
bastion-next-wave-about = Wybierz, aby poznać każdego wroga.
# en: Choose where the hero goes.
bastion-aim-hero = Wskaż, dokąd ma iść bohater.
# en: Choose where the power strikes.
bastion-aim-power = Wskaż, gdzie ma uderzyć moc.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Wskaż miejsce na drodze, wewnątrz okręgu.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Poza zasięgiem. Wskaż drogę wewnątrz okręgu.
# en: Still recharging.
bastion-recharging = Jeszcze się odnawia.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Twój bohater padł, ale wkrótce wróci.
# en: No enemy is near your hero.
bastion-no-target = Przy bohaterze nie ma wrogów.
# en: Wait until this whole wave has come in.
bastion-still-coming = Poczekaj, aż nadejdzie cała ta fala.
# en: Wave { $wave }
bastion-wave = Fala { $wave }
# en: Last wave!
bastion-last-wave = Ostatnia fala!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Przed czasem: +{ $gold } złota
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Fala odparta: +{ $gold } złota
# en: Interest: +{ $gold } gold
bastion-interest = Odsetki: +{ $gold } złota
# en: Miss
bastion-miss = Pudło
# en: New enemy!
bastion-new-enemy = Nowy wróg!
# en: Enemy
bastion-enemy = Wróg
# en: Got it
bastion-got-it = Jasne
# en: Next
bastion-next = Dalej
# en: Building plot
bastion-plot = Plac budowy
# en: Point at a tower to see its range and figures.
bastion-plot-about = Wskaż wieżę, aby poznać jej zasięg i statystyki.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Dotknij wieży, aby ją poznać, i jeszcze raz, aby ją zbudować.
# en: High ground: towers here reach further.
bastion-ledge = Wzniesienie: wieże mają tu większy zasięg.
# en: Clear the rubble
bastion-clear = Usuń gruz
# en: Pay once to open this plot for building.
bastion-clear-about = Zapłać raz, aby móc budować na tym placu.
# en: Sell
bastion-sell = Sprzedaj
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Zburz tę wieżę. Zwrot złota: { $gold }.
# en: Targeting
bastion-target = Celowanie
# en: Rally point
bastion-rally = Punkt zbiórki
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Przesuń po drodze żołnierzy, zaporę lub pułapkę tej wieży.
# en: Gold missing: { $gold }
bastion-lacking = Brakuje złota: { $gold }
# en: Select it again to confirm.
bastion-confirm = Wybierz ponownie, aby potwierdzić.
# en: Damage dealt: { $damage }
bastion-dealt = Zadane obrażenia: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Zdobyte złoto: { $gold }
# en: Level { $level }
bastion-level = Poziom { $level }
# en: Specialisation
bastion-specialisation = Specjalizacja
# en: Hero
bastion-hero = Bohater
# en: Cost
bastion-cost = Koszt
# en: Health
bastion-health = Zdrowie
# en: Speed
bastion-speed = Szybkość
# en: Range
bastion-range = Zasięg
# en: Reload
bastion-reload = Atak co
# en: Recharge
bastion-recharge = Odnowienie
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Złoto na minutę
# en: Neighbours' damage
bastion-aura-damage = Obrażenia sąsiadów
# en: Neighbours' speed
bastion-aura-haste = Szybkość sąsiadów
# en: Neighbours' range
bastion-aura-reach = Zasięg sąsiadów
# en: Lives it takes
bastion-lives-taken = Odbiera życia
# en: Against each armour:
bastion-against = Przeciw pancerzom:
# en: Cannot hit flyers
bastion-ground-only = Nie trafia latających
# en: Damage it takes:
bastion-damage-taken = Podatność na ataki:
# en: Boss
bastion-boss = Boss
# en: Stealthy
bastion-stealthy = Ukryty
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Widać tylko ślady. Ukrytych wykrywa bohater i jedna wieża każdej frakcji; pułapki i wybuchy ranią ich i tak.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Trwa coraz krócej; na bossów działa słabiej.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Wrogowie idą drogą do twojej bramy. Wybierz plac i zbuduj wieżę.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Buduj dalej. Stawiaj różne wieże: każdy pancerz przed czymś chroni.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Wszystko gotowe? Zadmij w róg i wezwij pierwszą falę.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Bohater blokuje drogę. Wybierz portret, a potem miejsce blisko wież.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Ta wieża działa na drodze. Wybierz ją, potem flagę, i wskaż miejsce.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Wybierz wieżę, aby ją ulepszyć. Po 3. poziomie czeka specjalizacja.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Moc frakcji jest gotowa. Wybierz ją, a potem tłum wrogów.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Wrogowie są blisko bohatera. Użyj talentu!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Dobrze idzie? Wezwij falę przed czasem, a dostaniesz więcej złota.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Wstrzymaj czas, by budować w spokoju, lub przyspiesz bitwę przyciskiem obok.
# en: Victory!
bastion-victory = Zwycięstwo!
# en: The gate has fallen
bastion-defeat = Brama padła
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Sprawdzaj pancerze w podglądzie fali i buduj to, co je przebije.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Niewydane złoto: { $gold }. Buduj i ulepszaj także w trakcie fal.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Nikt nie broni się wiecznie. Twój rekord widać na mapie.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Ostatnia armia rozbita. Kraina jest twoja!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Otwarto następną mapę, a tutaj tryby Trudny i Bez końca.
# en: A defence that songs will remember.
bastion-flawless = O tej obronie będą śpiewać pieśni.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Życia potrzebne na trzy gwiazdki: { $lives }.
# en: Lives kept
bastion-lives = Ocalone życia
# en: Wave reached
bastion-wave-reached = Osiągnięta fala
# en: Enemies felled
bastion-kills = Pokonani wrogowie
# en: Damage dealt
bastion-damage-dealt = Zadane obrażenia
# en: Realm map
bastion-to-map = Mapa krainy
# en: Fight again
bastion-again = Jeszcze raz
# en: Next map
bastion-next-map = Nowa mapa
# en: Elves
bastion-camp-elves = Elfy
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Daleki zasięg, bystre oczy i magia księżyca. Ich wieże są drogie, ale warte ceny.
# en: Dwarves
bastion-camp-dwarves = Krasnoludy
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Powolne, miażdżące ciosy, wzmocnione runami, kruszą każdy pancerz.
# en: Horsefolk
bastion-camp-horsefolk = Konny Lud
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Jeźdźcy i zapory trzymają wroga na drodze, pod gradem oszczepów.
# en: Little Folk
bastion-camp-littlefolk = Mały Ludek
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Tanie wieże, brudne sztuczki i gorące placki. Woleliby być na obiedzie.
# en: Orcs
bastion-camp-orcs = Orkowie
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Masa, ogień i strach. Tanio i głośno; celowanie dla chętnych.
# en: Patience
bastion-economy-elves = Cierpliwość
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Niewydane złoto przynosi odsetki po każdej fali.
# en: Mining
bastion-economy-dwarves = Górnictwo
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Wrogowie dają mniej, ale kopalnie wydobywają złoto podczas fali.
# en: Daring
bastion-economy-horsefolk = Brawura
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Wezwanie fali przed czasem daje dużo więcej niż w innych frakcjach.
# en: Harvest
bastion-economy-littlefolk = Żniwa
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Wrogowie dają mało, ale każda odparta fala to suta premia.
# en: Plunder
bastion-economy-orcs = Grabież
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Nie ma premii za falę, ale każdy ubity wróg daje więcej.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Strzela z łuku, także do latających. W walce rośnie w siłę.
# en: Korvald
bastion-hero-dwarves = Korwald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Powolny i krzepki, zatrzymuje dwóch wrogów naraz. W walce rośnie w siłę.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Pędzi najszybciej, a pierwszy cios zadaje z furią. W walce rośnie w siłę.
# en: Bramwell
bastion-hero-littlefolk = Bramwell
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Kucharz z ciężką patelnią, wywęszy każdego ukrytego. W walce rośnie w siłę.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Jego topór trafia wszystkich przed nim. W walce rośnie w siłę.
# en: Starfall
bastion-skill-elves = Deszcz gwiazd
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Gwiazdy spadają wokół bohatera i spowalniają trafionych.
# en: Hammer slam
bastion-skill-dwarves = Cios młotem
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Ogłusza pieszych wokół bohatera.
# en: Trample
bastion-skill-horsefolk = Tratowanie
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Spowalnia pieszych wokół bohatera i kruszy ich pancerz.
# en: Pepper cloud
bastion-skill-littlefolk = Chmura pieprzu
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Wszyscy wokół bohatera płoną i uciekają, kichając.
# en: Whirlwind
bastion-skill-orcs = Młynek
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Tnie i przeraża pieszych wokół bohatera.
# en: Arrow rain
bastion-power-elves = Grad strzał
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Strzały zasnuwają niebo nad wskazanym miejscem.
# en: Rockslide
bastion-power-dwarves = Lawina
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Głazy miażdżą i ogłuszają pieszych we wskazanym miejscu.
# en: Cavalry charge
bastion-power-horsefolk = Szarża konnicy
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Jeźdźcy zmiatają wrogów ze wskazanego odcinka drogi.
# en: Angry neighbours
bastion-power-littlefolk = Wściekli sąsiedzi
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Tłum z wałkami do ciasta na chwilę blokuje drogę.
# en: Fire barrage
bastion-power-orcs = Nawała ognia
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Ogień spada na wskazane miejsce, a ziemia płonie dalej.
# en: Archer tower
bastion-tower-archers = Wieża łuczników
# en: Long range, with critical hits.
bastion-tower-archers-about = Daleki zasięg i trafienia krytyczne.
# en: Volley tower
bastion-tower-volley = Wieża salw
# en: Shoots three enemies at once.
bastion-tower-volley-about = Strzela do trzech wrogów naraz.
# en: Eagle's nest
bastion-tower-farsight = Orle gniazdo
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Przebijające strzały z bardzo daleka dobijają rannych.
# en: Moon shrine
bastion-tower-moon-shrine = Chram księżyca
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magia, która spowalnia. Wykrywa ukrytych.
# en: Full moon
bastion-tower-full-moon = Pełnia
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Rani i spowalnia wszystkich wokół. Wykrywa ukrytych.
# en: Moonbeam
bastion-tower-moonbeam = Blask księżyca
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Promień rośnie w siłę, póki razi jednego wroga. Wykrywa ukrytych.
# en: Wood sentinel
bastion-tower-sentinel = Leśny strażnik
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Korzenie oplątują pieszych na drodze.
# en: Briar heart
bastion-tower-briar = Serce cierni
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Zostawia ciernie, które ranią i spowalniają idących.
# en: Elder oak
bastion-tower-elder-oak = Prastary dąb
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Więzi w klatce i miażdży jednego wroga, nawet latającego.
# en: Spellsinger
bastion-tower-spellsinger = Pieśniarz
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magia, która razi całą grupę.
# en: Storm song
bastion-tower-storm-song = Pieśń burzy
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Piorun skacze z wroga na wroga, także po latających.
# en: Lullaby
bastion-tower-lullaby = Kołysanka
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Usypia grupę i wystawia ją na ciosy.
# en: Heavy crossbow
bastion-tower-crossbow = Ciężka kusza
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Strzela wolno, ale przebija pancerz.
# en: Ballista
bastion-tower-ballista = Balista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Każdy bełt przeszywa cały rząd wrogów.
# en: Repeater
bastion-tower-repeater = Samostrzał
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Seria bełtów kruszy pancerz, co pomaga wszystkim wieżom.
# en: Stone thrower
bastion-tower-stone-thrower = Miotacz głazów
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Głazy miażdżą całe grupy.
# en: Earthshaker
bastion-tower-quake = Trzęsiziemia
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Ogromne głazy ogłuszają wszystkich trafionych.
# en: Magma thrower
bastion-tower-magma = Miotacz magmy
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Stopiona skała podpala drogę.
# en: Rune forge
bastion-tower-rune-forge = Kuźnia run
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Pobliskie wieże biją mocniej. Wykrywa ukrytych.
# en: Storm anvil
bastion-tower-storm-anvil = Kowadło burz
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Zachowuje runy i ciska łańcuchy piorunów.
# en: Rune obelisk
bastion-tower-far-runes = Obelisk run
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Runy działają daleko; objęte nimi wieże sięgają dalej i spowalniają.
# en: Mine
bastion-tower-mine = Kopalnia
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Wydobywa złoto podczas fali. Zbuduj ją wcześnie.
# en: Gem vault
bastion-tower-gem-vault = Skarbiec
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Nadal kopie, a po każdej fali płaci odsetki od twojego złota.
# en: Sappers
bastion-tower-sappers = Saperzy
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Nadal kopią i stawiają na drodze beczki prochu.
# en: Stables
bastion-tower-stables = Stajnie
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Jeźdźcy ruszają galopem blokować drogę.
# en: Lancers
bastion-tower-lancers = Kopijnicy
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Pancerni jeźdźcy, którzy zaczynają od przebijającej szarży.
# en: Horse archers
bastion-tower-horse-archers = Konni łucznicy
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Jeźdźcy, którzy też strzelają, nawet do latających.
# en: Javelin post
bastion-tower-javelins = Oszczepnicy
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Mocne rzuty przebijają pancerz.
# en: Harpooners
bastion-tower-harpoons = Harpunnicy
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Pętają zdobycz. Im jest większa, tym bardziej boli.
# en: Fire javelins
bastion-tower-fire-javelins = Ogniste oszczepy
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Wybuchają płomieniem i podpalają grupy.
# en: War horn
bastion-tower-war-horn = Róg bojowy
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Pobliskie wieże atakują szybciej. Wykrywa ukrytych.
# en: Thunder horn
bastion-tower-thunder-horn = Róg gromu
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Nadal przyspiesza wieże, a rykiem ogłusza wszystkich wokół.
# en: Muster
bastion-tower-muster = Zaciąg
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Nadal przyspiesza wieże i wzywa na drogę włóczników.
# en: Palisade
bastion-tower-palisade = Palisada
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Zapora na drodze. Trzyma grupę pod ostrzałem wież.
# en: Stake wall
bastion-tower-stakes = Ostrokół
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Rani każdego, kto go uderzy.
# en: Toll gate
bastion-tower-toll-gate = Rogatka
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Każdy zatrzymany wróg płaci ci myto.
# en: Slingers
bastion-tower-slingers = Procarze
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Kamyki małe, za to jest ich mnóstwo.
# en: Ricochet club
bastion-tower-ricochet = Klub rykoszetu
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Każdy kamyk skacze od głowy do głowy.
# en: Hot peppers
bastion-tower-hot-peppers = Ostre papryczki
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Przepis babuni. Podpala wrogów.
# en: Trapper's shed
bastion-tower-traps = Szopa trapera
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Pułapka na drodze łapie całe grupy, nawet ukryte.
# en: Pitfall
bastion-tower-pitfall = Wilczy dół
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Połyka rannych w całości, poza bossami.
# en: Honey pot
bastion-tower-honey-pot = Garniec miodu
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Zostawia lepką kałużę; ochlapani otrzymują więcej obrażeń.
# en: Inn
bastion-tower-inn = Karczma
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Zarabia złoto podczas fali. Od wojny zasycha w gardle.
# en: Brawlers' inn
bastion-tower-brawlers = Karczma zabijaków
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Nadal zarabia, a stali bywalcy blokują drogę.
# en: Feast hall
bastion-tower-feast-hall = Sala biesiadna
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Nadal zarabia, a najedzone wieże biją mocniej i szybciej.
# en: Hidden garden
bastion-tower-garden = Ukryty ogród
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Pierwsza strzałka w każdego wroga trafia krytycznie. Wykrywa ukrytych.
# en: Nightshade
bastion-tower-nightshade = Wilcza jagoda
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Trucizna żre pancerz, a jej ofiary pękają. Wykrywa ukrytych.
# en: Beehives
bastion-tower-beehives = Pasieka
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Zaklęte pszczoły żądlą kilku wrogów. Wykrywa ukrytych.
# en: Barracks
bastion-tower-barracks = Koszary
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Orkowie blokują drogę. Jak padną, przyjdą następni.
# en: Berserkers
bastion-tower-berserkers = Berserkerzy
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Każdy zatrzymuje dwóch wrogów i rąbie wszystko wokół.
# en: Impalers
bastion-tower-impalers = Nabijacze
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Miotają też przebijające włócznie, nawet w latających.
# en: Crude catapult
bastion-tower-catapult = Toporna katapulta
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Miażdży grupy. Czasem nawet te, w które celuje.
# en: Scrap storm
bastion-tower-scrap-storm = Burza złomu
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Grad przebijającego żelastwa, trafia też latających.
# en: Skull lobber
bastion-tower-skull-lobber = Miotacz czaszek
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Wyjące czaszki zmuszają wrogów do ucieczki.
# en: Pitch pit
bastion-tower-pitch-pit = Dół ze smołą
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Płonąca smoła lepi się nawet do latających.
# en: Inferno
bastion-tower-inferno = Piekło
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Struga ognia rośnie w siłę, póki pali jednego wroga.
# en: Tar lake
bastion-tower-tar-lake = Jezioro smoły
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Kałuże gorącej smoły spowalniają pieszych.
# en: War drums
bastion-tower-drums = Bębny wojny
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Straszą pieszych; pobliskie wieże biją mocniej. Wykrywają ukrytych.
# en: Doom drums
bastion-tower-doom-drums = Bębny zagłady
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Każde uderzenie zadaje też wokół obrażenia magiczne.
# en: Loot drums
bastion-tower-loot-drums = Bębny łupów
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Wrogowie ubici w pobliżu dają więcej złota.
# en: Grunt
bastion-unit-grunt = Siepacz
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Piechur Hordy. Jednego zatrzyma byle co, ale nigdy nie chodzi sam.
# en: Goblin runner
bastion-unit-goblin = Goblin biegacz
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Wątły i szybki, biega chmarą. Użyj szybkich lub obszarowych ataków.
# en: Iron orc
bastion-unit-iron-orc = Żelazny ork
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Za nic ma ciosy fizyczne. Użyj przebijających, magicznych lub oblężniczych.
# en: Warg rider
bastion-unit-warg-rider = Ork na wargu
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Bardzo szybki. Spowolnij go lub zablokuj.
# en: Giant bat
bastion-unit-bat = Wielki gacek
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Leci własną trasą, nad żołnierzami i pułapkami.
# en: Stalker
bastion-unit-stalker = Skradacz
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Niewidoczny, póki nie wykryje go bohater lub wieża.
# en: Shaman
bastion-unit-shaman = Szaman
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Odporny na magię, pogania wszystkich wokół do biegu.
# en: Battering ram
bastion-unit-ram = Taran
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Pancerny i bardzo wytrzymały. Rozjeżdża żołnierzy; zatrzyma go tylko zapora.
# en: Gubb the Hurler
bastion-unit-troll = Gubb Miotacz
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Troll, którego głazy na chwilę wyłączają twoją najlepszą wieżę.
# en: Old Mossback
bastion-unit-elder-troll = Stary Omszalec
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Troll odporny na magię. Leczy się, chyba że płonie.
# en: Warlord Drazgar
bastion-unit-warlord = Wódz Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Pan Hordy. Zakuty w żelazo, wciąż wzywa nowych siepaczy.
# en: Village militia
bastion-unit-militia = Wiejska straż
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Mały Ludek: wątły, za to liczny. Użyj ataków obszarowych.
# en: Elf archer
bastion-unit-elf-archer = Elfi łucznik
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Szybki, strzela do żołnierzy i unika pocisków, ale nie wybuchów.
# en: Iron shield
bastion-unit-shield-dwarf = Żelazna tarcza
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Powolny krasnolud, drwi z ostrzy i ognia. Użyj ataków oblężniczych lub przebijających.
# en: Rider
bastion-unit-rider = Jeździec
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Bardzo szybki. Spowolnij go lub zablokuj.
# en: Giant eagle
bastion-unit-eagle = Wielki orzeł
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Leci własną trasą, nad twoimi żołnierzami.
# en: Blade dancer
bastion-unit-blade-dancer = Tancerz ostrzy
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Odporny na magię, tnie żołnierzy na plasterki.
# en: Scout
bastion-unit-scout = Zwiadowca
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Niewidoczny, póki nie wykryje go bohater lub wieża.
# en: Mounted archer
bastion-unit-mounted-archer = Konny łucznik
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Szybki, w przejeździe strzela do twoich żołnierzy.
# en: Heavy lancer
bastion-unit-charger = Ciężki kopijnik
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Pancerny i szybki. Szarżuje ławą, tratując żołnierzy.
# en: Miner
bastion-unit-miner = Górnik
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Podkopuje się pod twoją obroną i wychodzi dalej na drodze.
# en: Rune bearer
bastion-unit-rune-bearer = Strażnik run
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Odporny na magię, leczy wszystkich wokół. Zabij go najpierw.
# en: Mayor Plumpkin
bastion-unit-mayor = Wójt Pulchniak
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = W drodze ściąga z ciebie podatki. Powal go, a odzyskasz całe złoto.
# en: Marshal Tessaly
bastion-unit-marshal = Marszałek Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Wyrywa się galopem i porywa ze sobą wszystkich wokół.
# en: King Orvund
bastion-unit-rune-king = Król Orwund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Jego runy dają na zmianę pancerz i osłonę przed magią.
# en: Queen Ysolane
bastion-unit-elf-queen = Królowa Izolana
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Odporna na magię. Przenosi się naprzód, gubiąc wszelkie efekty.
# en: Larkfield
bastion-map-meadow = Ptasie Łąki
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Jedna kręta droga wśród zagród. Wieże w jej zakolach widzą najwięcej.
# en: Forked Wood
bastion-map-forest = Las Rozstajów
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Droga rozwidla się wokół gaju, latający tną na skróty i nadciąga boss.
# en: Sallow Fen
bastion-map-marsh = Łozowe Bagna
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Wiodą tu dwie drogi. Błoto spowalnia pieszych, a niektórych nie widać.
# en: Rimefang Pass
bastion-map-pass = Przełęcz Szronu
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Lód przyspiesza pieszych, wzniesienia zwiększają zasięg i nadciąga boss.
# en: Crosscut Gorge
bastion-map-canyon = Krzyżowy Wąwóz
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Dwie drogi krzyżują się dwa razy. Najlepsze place leżą pod gruzem.
# en: Cinder Crown
bastion-map-ashes = Korona Popiołów
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Trzy drogi i kratery, które palą swoich i wrogów. Tu kończy się wojna.
# en: Physical damage
bastion-damage-physical = Obr. fizyczne
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Dobre na większość wrogów, ale słabe na pancernych.
# en: Piercing damage
bastion-damage-piercing = Obr. przebijające
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Przechodzą przez pancerz, ale szkoda ich na lekkich.
# en: Magic damage
bastion-damage-magic = Obr. magiczne
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Topią pancernych, a osłoniętych ledwie drasną.
# en: Fire damage
bastion-damage-fire = Obr. od ognia
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Pożerają lekkich i latających. Pancerz i osłona chronią przed nimi.
# en: Siege damage
bastion-damage-siege = Obr. oblężnicze
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Miażdżą osłoniętych, ale są słabe na latających.
# en: Light
bastion-armour-light = Lekki
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Prawie bez ochrony. Dobrze się pali.
# en: Armoured
bastion-armour-armoured = Pancerny
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Blokuje większość obrażeń fizycznych i od ognia.
# en: Warded
bastion-armour-warded = Osłonięty
# en: Stops most magic.
bastion-armour-warded-about = Blokuje większość magii.
# en: Flying
bastion-armour-flying = Latający
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Omija drogę, żołnierzy i pułapki. Trafiają go tylko niektóre wieże.
# en: First
bastion-aim-first = Pierwszy
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Celuje we wroga najbliżej bramy. Wybierz, aby zmienić.
# en: Last
bastion-aim-last = Ostatni
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Celuje we wroga najdalej od bramy. Wybierz, aby zmienić.
# en: Strongest
bastion-aim-strongest = Najtwardszy
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Celuje we wroga, który ma najwięcej zdrowia. Wybierz, aby zmienić.
# en: Nearest
bastion-aim-nearest = Najbliższy
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Celuje we wroga najbliżej wieży. Wybierz, aby zmienić.
# en: Slow
bastion-effect-slow = Spowolnienie
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Wróg porusza się wolniej. Liczy się tylko najsilniejsze spowolnienie.
# en: Stun
bastion-effect-stun = Ogłuszenie
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Wróg nie może się ruszać, walczyć ani używać sztuczek.
# en: Root
bastion-effect-root = Spętanie
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Wróg nie może się ruszać, ale nadal walczy.
# en: Burn
bastion-effect-burn = Podpalenie
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Ciągłe obrażenia od ognia. Liczy się tylko najsilniejsze podpalenie.
# en: Fear
bastion-effect-fear = Strach
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Wróg ucieka tam, skąd przyszedł.
# en: Broken armour
bastion-effect-sunder = Pęknięty pancerz
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Pancerz lub osłona wroga słabiej chroni przed każdym atakiem.
# en: Mark
bastion-effect-mark = Piętno
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Wróg otrzymuje więcej obrażeń i nie może się ukryć.
# en: Cage
bastion-effect-cage = Klatka
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Klatka więzi i miażdży bezradnego wroga bez względu na pancerz.
