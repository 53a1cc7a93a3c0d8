# en: Last Bastion
bastion-title = Последний бастион
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Эльфы, гномы, Конный народ, коротышки или орда орков: выбери сторону, держи оборону и реши, кому править страной.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Пять народов, шесть карт, одни ворота
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Звёзды: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Поверни телефон набок или растяни окно, чтобы увидеть поле боя.
# en: Play
bastion-play = Играть
# en: Continue
bastion-continue = Продолжить
# en: Encyclopedia
bastion-book = Энциклопедия
# en: Choose your camp
bastion-choose-camp = Выбери народ
# en: Choose
bastion-choose = Выбрать
# en: Fights the Horde
bastion-against-horde = Против Орды
# en: Fights the Alliance
bastion-against-alliance = Против Союза
# en: Economy
bastion-economy = Экономика
# en: Normal
bastion-normal = Обычный
# en: Hard
bastion-hard = Трудный
# en: Endless
bastion-endless = Без конца
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } волна
        [few] { $waves } волны
        [many] { $waves } волн
       *[other] { $waves } волны
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = У каждого народа свой поход. Сначала победи на предыдущей карте.
# en: Win this map on Normal first.
bastion-mode-locked = Сначала пройди здесь обычный режим.
# en: Restart the battle
bastion-restart = Начать бой заново
# en: Leave the battle
bastion-leave = Покинуть бой
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Этот бой нельзя продолжить: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = Бой сохраняется в начале каждой волны и продолжается с этого места.
# en: The Horde
bastion-horde = Орда
# en: The Alliance
bastion-alliance = Союз
# en: Rules of war
bastion-rules = Законы войны
# en: Move the hero
bastion-move-hero = Вести героя
# en: Hero's skill
bastion-skill = Умение героя
# en: Camp power
bastion-power = Сила народа
# en: Call the wave
bastion-call = Вызвать волну
# en: Game speed
bastion-game-speed = Скорость игры
# en: Stop time
bastion-halt = Замри, время
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Пока время стоит, можно строить и отдавать приказы.
# en: Time is stopped. You can still build.
bastion-halted = Время остановлено. Строить можно.
# en: Start!
bastion-start = В бой!
# en: Next wave
bastion-next-wave = Новая волна
# en: Select it to read about each enemy.
bastion-next-wave-about = Выбери, чтобы узнать о каждом враге.
# en: Choose where the hero goes.
bastion-aim-hero = Укажи, куда идти герою.
# en: Choose where the power strikes.
bastion-aim-power = Укажи, куда обрушить силу.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Укажи место на дороге внутри круга.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Слишком далеко. Укажи дорогу внутри круга.
# en: Still recharging.
bastion-recharging = Ещё не готово.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Твой герой пал, но скоро вернётся.
# en: No enemy is near your hero.
bastion-no-target = Рядом с героем нет врагов.
# en: Wait until this whole wave has come in.
bastion-still-coming = Подожди, пока выйдет вся эта волна.
# en: Wave { $wave }
bastion-wave = Волна { $wave }
# en: Last wave!
bastion-last-wave = Последняя волна!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Ранний вызов: +{ $gold } зол.
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Волна отбита: +{ $gold } зол.
# en: Interest: +{ $gold } gold
bastion-interest = Проценты: +{ $gold } зол.
# en: Miss
bastion-miss = Мимо
# en: New enemy!
bastion-new-enemy = Новый враг!
# en: Enemy
bastion-enemy = Враг
# en: Got it
bastion-got-it = Ясно
# en: Next
bastion-next = Далее
# en: Building plot
bastion-plot = Участок
# en: Point at a tower to see its range and figures.
bastion-plot-about = Наведи на башню, чтобы узнать её дальность и параметры.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Коснись башни, чтобы узнать о ней, и ещё раз, чтобы построить.
# en: High ground: towers here reach further.
bastion-ledge = Уступ: отсюда башни бьют дальше.
# en: Clear the rubble
bastion-clear = Разобрать завал
# en: Pay once to open this plot for building.
bastion-clear-about = Заплати один раз, и здесь можно будет строить.
# en: Sell
bastion-sell = Продать
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Снести башню. Вернётся золота: { $gold }.
# en: Targeting
bastion-target = Выбор цели
# en: Rally point
bastion-rally = Точка сбора
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Передвинь по дороге воинов, стену или ловушку этой башни.
# en: Gold missing: { $gold }
bastion-lacking = Не хватает: { $gold } зол.
# en: Select it again to confirm.
bastion-confirm = Выбери ещё раз, чтобы подтвердить.
# en: Damage dealt: { $damage }
bastion-dealt = Нанесено урона: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Добыто золота: { $gold }
# en: Level { $level }
bastion-level = Уровень { $level }
# en: Specialisation
bastion-specialisation = Специализация
# en: Hero
bastion-hero = Герой
# en: Cost
bastion-cost = Цена
# en: Health
bastion-health = Здоровье
# en: Speed
bastion-speed = Скорость
# en: Range
bastion-range = Дальность
# en: Reload
bastion-reload = Интервал
# en: Recharge
bastion-recharge = Перезарядка
# en: { $seconds } s
bastion-seconds = { $seconds } с
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Золота в минуту
# en: Neighbours' damage
bastion-aura-damage = Урон соседей
# en: Neighbours' speed
bastion-aura-haste = Скорость соседей
# en: Neighbours' range
bastion-aura-reach = Дальность соседей
# en: Lives it takes
bastion-lives-taken = Отнимает жизней
# en: Against each armour:
bastion-against = По типам брони:
# en: Cannot hit flyers
bastion-ground-only = Не бьёт летающих
# en: Damage it takes:
bastion-damage-taken = Получаемый урон:
# en: Boss
bastion-boss = Босс
# en: Stealthy
bastion-stealthy = Невидимка
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Видны лишь следы. Невидимок раскрывают герой и одна башня каждого народа; ловушки и взрывы ранят их и так.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Длится всё меньше; на боссов действует слабее.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Враги идут по дороге к твоим воротам. Выбери участок и построй башню.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Строй ещё. Сочетай башни: каждая броня от чего-то защищает.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Всё готово? Труби в рог, чтобы вызвать первую волну.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Герой преграждает дорогу. Выбери портрет, затем место возле башен.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Эта башня действует на дороге. Выбери её, затем флаг, и укажи место.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Выбери башню, чтобы улучшить её. После 3-го уровня ждёт специализация.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Сила народа готова. Выбери её, затем толпу врагов.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Враги рядом с героем. Примени умение!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Держишься? Вызови волну пораньше и получи больше золота.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Останови время, чтобы строить спокойно, или ускорь бой кнопкой рядом.
# en: Victory!
bastion-victory = Победа!
# en: The gate has fallen
bastion-defeat = Ворота пали
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Смотри заранее, какая броня у волны, и строй то, что её пробьёт.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Осталось золота: { $gold }. Строй и улучшай башни и во время волн.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Вечно не выстоит никто. Твой рекорд отмечен на карте.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Последнее войско разбито. Страна твоя!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Открыта новая карта, а здесь режимы «Трудный» и «Без конца».
# en: A defence that songs will remember.
bastion-flawless = Об этой обороне сложат песни.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Для трёх звёзд нужно сберечь жизней: { $lives }.
# en: Lives kept
bastion-lives = Жизни
# en: Wave reached
bastion-wave-reached = Волна
# en: Enemies felled
bastion-kills = Сражено врагов
# en: Damage dealt
bastion-damage-dealt = Нанесено урона
# en: Realm map
bastion-to-map = Карта страны
# en: Fight again
bastion-again = Снова в бой
# en: Next map
bastion-next-map = Новая карта
# en: Elves
bastion-camp-elves = Эльфы
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Дальний выстрел, зоркий глаз и лунная магия. Башни дороги, но того стоят.
# en: Dwarves
bastion-camp-dwarves = Гномы
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Медленные, тяжкие удары крушат любую броню, а с рунами они ещё тяжелее.
# en: Horsefolk
bastion-camp-horsefolk = Конный народ
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Всадники и стены держат врага на дороге, под градом дротиков.
# en: Little Folk
bastion-camp-littlefolk = Коротышки
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Дешёвые башни, грязные трюки и горячие пироги. Они бы лучше пообедали.
# en: Orcs
bastion-camp-orcs = Орки
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Толпа, огонь и страх. Дёшево и сердито; целиться необязательно.
# en: Patience
bastion-economy-elves = Терпение
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Непотраченное золото приносит проценты после каждой волны.
# en: Mining
bastion-economy-dwarves = Рудное дело
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = За врагов дают меньше, зато во время волны шахты добывают золото.
# en: Daring
bastion-economy-horsefolk = Удаль
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Ранний вызов волны приносит куда больше, чем другим народам.
# en: Harvest
bastion-economy-littlefolk = Урожай
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = За врагов дают мало, зато за каждую отбитую волну награда щедра.
# en: Plunder
bastion-economy-orcs = Грабёж
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Награды за волну нет, зато с каждого врага добычи больше.
# en: Saelis
bastion-hero-elves = Саэлис
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Бьёт из лука, даже по летающим. Крепнет в боях.
# en: Korvald
bastion-hero-dwarves = Корвальд
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Медлителен и стоек, держит двух врагов разом. Крепнет в боях.
# en: Maren
bastion-hero-horsefolk = Марен
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Самый быстрый герой с яростным первым ударом. Крепнет в боях.
# en: Bramwell
bastion-hero-littlefolk = Брамвелл
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Повар с тяжёлой сковородой и нюхом на невидимок. Крепнет в боях.
# en: Krudd
bastion-hero-orcs = Крудд
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Его топор рубит всех, кто стоит перед ним. Крепнет в боях.
# en: Starfall
bastion-skill-elves = Звездопад
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Звёзды падают вокруг героя и замедляют всех, кого заденут.
# en: Hammer slam
bastion-skill-dwarves = Удар молота
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Оглушает всех пеших вокруг героя.
# en: Trample
bastion-skill-horsefolk = Натиск
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Замедляет пеших вокруг героя и ломает их броню.
# en: Pepper cloud
bastion-skill-littlefolk = Облако перца
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Все вокруг героя горят и, чихая, бегут прочь.
# en: Whirlwind
bastion-skill-orcs = Вихрь
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Рубит и пугает всех пеших вокруг героя.
# en: Arrow rain
bastion-power-elves = Град стрел
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Стрелы затмевают небо над указанным местом.
# en: Rockslide
bastion-power-dwarves = Камнепад
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Валуны давят и оглушают пеших в указанном месте.
# en: Cavalry charge
bastion-power-horsefolk = Атака конницы
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Всадники сметают врагов с указанного отрезка дороги.
# en: Angry neighbours
bastion-power-littlefolk = Злые соседи
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Толпа со скалками ненадолго преграждает дорогу.
# en: Fire barrage
bastion-power-orcs = Шквал огня
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Огонь падает на указанное место, и земля ещё долго горит.
# en: Archer tower
bastion-tower-archers = Башня лучников
# en: Long range, with critical hits.
bastion-tower-archers-about = Бьёт далеко, наносит критические удары.
# en: Volley tower
bastion-tower-volley = Залповая башня
# en: Shoots three enemies at once.
bastion-tower-volley-about = Стреляет в трёх врагов разом.
# en: Eagle's nest
bastion-tower-farsight = Орлиное гнездо
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Колющие выстрелы издалека добивают раненых.
# en: Moon shrine
bastion-tower-moon-shrine = Лунный алтарь
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Замедляет магией. Раскрывает невидимок.
# en: Full moon
bastion-tower-full-moon = Полнолуние
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Ранит и замедляет всех вокруг. Раскрывает невидимок.
# en: Moonbeam
bastion-tower-moonbeam = Лунный луч
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Луч крепнет, пока бьёт в одного врага. Раскрывает невидимок.
# en: Wood sentinel
bastion-tower-sentinel = Лесной страж
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Корни сковывают пеших на дороге.
# en: Briar heart
bastion-tower-briar = Терновник
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Оставляет шипы, которые ранят и замедляют идущих.
# en: Elder oak
bastion-tower-elder-oak = Вековой дуб
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Ловит в клетку и давит одного врага, даже летающего.
# en: Spellsinger
bastion-tower-spellsinger = Певец чар
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Магия, что накрывает целый отряд.
# en: Storm song
bastion-tower-storm-song = Песнь бури
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Молния скачет от врага к врагу, даже по летающим.
# en: Lullaby
bastion-tower-lullaby = Колыбельная
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Усыпляет отряд и делает его уязвимым.
# en: Heavy crossbow
bastion-tower-crossbow = Тяжёлый арбалет
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Стреляет редко, но пробивает броню.
# en: Ballista
bastion-tower-ballista = Баллиста
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Каждый болт пронзает целый ряд врагов.
# en: Repeater
bastion-tower-repeater = Скорострел
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Поток болтов ломает броню, помогая всем твоим башням.
# en: Stone thrower
bastion-tower-stone-thrower = Камнемёт
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Валуны давят целые отряды.
# en: Earthshaker
bastion-tower-quake = Землетряс
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Огромные валуны оглушают всех, кого заденут.
# en: Magma thrower
bastion-tower-magma = Магмомёт
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Расплавленный камень поджигает дорогу.
# en: Rune forge
bastion-tower-rune-forge = Кузня рун
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Башни рядом бьют сильнее. Раскрывает невидимок.
# en: Storm anvil
bastion-tower-storm-anvil = Наковальня бурь
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Сохраняет руны и мечет цепные молнии.
# en: Rune obelisk
bastion-tower-far-runes = Обелиск рун
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Руны действуют далеко; башни под ними бьют дальше и замедляют.
# en: Mine
bastion-tower-mine = Шахта
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Добывает золото во время волны. Строй пораньше.
# en: Gem vault
bastion-tower-gem-vault = Сокровищница
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Всё так же копает и платит проценты с золота после каждой волны.
# en: Sappers
bastion-tower-sappers = Сапёры
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Всё так же копают и ставят на дороге бочки с порохом.
# en: Stables
bastion-tower-stables = Конюшни
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Всадники мчатся преградить дорогу.
# en: Lancers
bastion-tower-lancers = Конные латники
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Всадники в броне: первый удар колющий, с разгона.
# en: Horse archers
bastion-tower-horse-archers = Конные лучники
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Всадники, которые ещё и стреляют, даже по летающим.
# en: Javelin post
bastion-tower-javelins = Метатели
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Тяжёлые дротики пробивают броню.
# en: Harpooners
bastion-tower-harpoons = Гарпунёры
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Сковывают добычу. Чем она крупнее, тем ей больнее.
# en: Fire javelins
bastion-tower-fire-javelins = Огненные дротики
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Вспыхивают и поджигают целые отряды.
# en: War horn
bastion-tower-war-horn = Боевой рог
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Башни рядом бьют чаще. Раскрывает невидимок.
# en: Thunder horn
bastion-tower-thunder-horn = Громовой рог
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Всё так же ускоряет башни, а рёвом оглушает всех вокруг.
# en: Muster
bastion-tower-muster = Дружина
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Всё так же ускоряет башни и зовёт на дорогу копейщиков.
# en: Palisade
bastion-tower-palisade = Частокол
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Стена на дороге. Держит отряд под огнём твоих башен.
# en: Stake wall
bastion-tower-stakes = Острые колья
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Ранят всех, кто по ним бьёт.
# en: Toll gate
bastion-tower-toll-gate = Застава
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Каждый задержанный враг платит пошлину.
# en: Slingers
bastion-tower-slingers = Пращники
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Камешки мелкие, зато их очень много.
# en: Ricochet club
bastion-tower-ricochet = Клуб рикошета
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Каждый камень скачет со лба на лоб.
# en: Hot peppers
bastion-tower-hot-peppers = Жгучий перец
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Бабушкин рецепт. Поджигает врагов.
# en: Trapper's shed
bastion-tower-traps = Сарай ловчего
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Ловушка на дороге хватает целые отряды, даже невидимок.
# en: Pitfall
bastion-tower-pitfall = Волчья яма
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Глотает раненых целиком, кроме боссов.
# en: Honey pot
bastion-tower-honey-pot = Горшок мёда
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Оставляет липкую лужу; забрызганные получают больше урона.
# en: Inn
bastion-tower-inn = Трактир
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Приносит золото во время волны. От войны в горле сохнет.
# en: Brawlers' inn
bastion-tower-brawlers = Трактир драчунов
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Всё так же даёт золото, а завсегдатаи преграждают дорогу.
# en: Feast hall
bastion-tower-feast-hall = Зал пиров
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Всё так же даёт золото, а сытые башни бьют сильнее и чаще.
# en: Hidden garden
bastion-tower-garden = Тайный сад
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Первый укол по каждому врагу критический. Раскрывает невидимок.
# en: Nightshade
bastion-tower-nightshade = Белладонна
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Яд разъедает броню, а жертвы лопаются. Раскрывает невидимок.
# en: Beehives
bastion-tower-beehives = Пасека
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Волшебные пчёлы жалят нескольких врагов. Раскрывает невидимок.
# en: Barracks
bastion-tower-barracks = Казарма
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Орки преграждают дорогу. Кончатся эти, придут другие.
# en: Berserkers
bastion-tower-berserkers = Берсерки
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Каждый держит двух врагов и рубит всех вокруг.
# en: Impalers
bastion-tower-impalers = Протыкатели
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Ещё и мечут колющие копья, даже в летающих.
# en: Crude catapult
bastion-tower-catapult = Кривая катапульта
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Давит отряды. Иногда даже те, в которые целилась.
# en: Scrap storm
bastion-tower-scrap-storm = Буря хлама
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Ливень колющего хлама достаёт и летающих.
# en: Skull lobber
bastion-tower-skull-lobber = Черепомёт
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Вопящие черепа обращают врагов в бегство.
# en: Pitch pit
bastion-tower-pitch-pit = Смоляная яма
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Горящая смола липнет даже к летающим.
# en: Inferno
bastion-tower-inferno = Пекло
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Струя огня крепнет, пока жжёт одного врага.
# en: Tar lake
bastion-tower-tar-lake = Озеро смолы
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Оставляет лужи горячей смолы, замедляющие пеших.
# en: War drums
bastion-tower-drums = Барабаны войны
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Пугают пеших; башни рядом бьют сильнее. Раскрывают невидимок.
# en: Doom drums
bastion-tower-doom-drums = Барабаны рока
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Каждый удар ещё и ранит магией всех вокруг.
# en: Loot drums
bastion-tower-loot-drums = Барабаны наживы
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = С павших рядом врагов падает больше золота.
# en: Grunt
bastion-unit-grunt = Рубака
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Пехотинец Орды. Одного остановит что угодно, но по одному они не ходят.
# en: Goblin runner
bastion-unit-goblin = Гоблин-бегун
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Хилый и шустрый, бегает стаей. Бей часто или по площади.
# en: Iron orc
bastion-unit-iron-orc = Железный орк
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Латы гасят физический урон. Бей колющим, магическим или осадным.
# en: Warg rider
bastion-unit-warg-rider = Орк на варге
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Очень быстр. Замедли его или прегради путь.
# en: Giant bat
bastion-unit-bat = Нетопырь
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Летит своим путём, над воинами и ловушками.
# en: Stalker
bastion-unit-stalker = Лазутчик
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Невидим, пока его не раскроет герой или башня.
# en: Shaman
bastion-unit-shaman = Шаман
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Стоек к магии и гонит всех вокруг бегом.
# en: Battering ram
bastion-unit-ram = Таран
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = В броне и очень прочен. Давит воинов; его остановит лишь стена.
# en: Gubb the Hurler
bastion-unit-troll = Губб Швыряла
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Тролль, чьи валуны на время выводят из строя твою лучшую башню.
# en: Old Mossback
bastion-unit-elder-troll = Старый Мохогорб
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Тролль, стойкий к магии. Лечится, если не горит.
# en: Warlord Drazgar
bastion-unit-warlord = Вождь Дразгар
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Владыка Орды. Закован в железо и зовёт всё новых рубак.
# en: Village militia
bastion-unit-militia = Ополченец
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Хилые коротышки, зато целой толпой. Бей по площади.
# en: Elf archer
bastion-unit-elf-archer = Эльф-лучник
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Быстр, стреляет в воинов и уходит от снарядов, но не от взрывов.
# en: Iron shield
bastion-unit-shield-dwarf = Железный щит
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Медлительный гном: клинки и огонь ему нипочём. Бей осадным или колющим.
# en: Rider
bastion-unit-rider = Всадник
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Очень быстр. Замедли его или прегради путь.
# en: Giant eagle
bastion-unit-eagle = Огромный орёл
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Летит своим путём, над твоими воинами.
# en: Blade dancer
bastion-unit-blade-dancer = Танцор клинков
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Стоек к магии и рубит воинов в капусту.
# en: Scout
bastion-unit-scout = Разведчик
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Невидим, пока его не раскроет герой или башня.
# en: Mounted archer
bastion-unit-mounted-archer = Конный лучник
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Быстр и на скаку стреляет в твоих воинов.
# en: Heavy lancer
bastion-unit-charger = Тяжёлый латник
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = В броне и быстр. Мчится лавиной прямо по воинам.
# en: Miner
bastion-unit-miner = Рудокоп
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Роет ход под твоей обороной и вылезает дальше на дороге.
# en: Rune bearer
bastion-unit-rune-bearer = Руноносец
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Стоек к магии и лечит всех вокруг. Убей его первым.
# en: Mayor Plumpkin
bastion-unit-mayor = Староста Пухлик
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = На ходу дерёт с тебя налоги. Одолей его и вернёшь всё золото.
# en: Marshal Tessaly
bastion-unit-marshal = Маршал Тессали
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Вырывается галопом и увлекает за собой всех вокруг.
# en: King Orvund
bastion-unit-rune-king = Король Орвунд
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Его руны дают то броню, то оберег от магии.
# en: Queen Ysolane
bastion-unit-elf-queen = Королева Изолана
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Стойка к магии. Переносится вперёд, сбрасывая все эффекты.
# en: Larkfield
bastion-map-meadow = Птичьи луга
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Одна дорога петляет среди ферм. Башням в её изгибах видно больше всего.
# en: Forked Wood
bastion-map-forest = Лес развилок
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Дорога огибает рощу с двух сторон, летающие срезают путь, и грядёт босс.
# en: Sallow Fen
bastion-map-marsh = Ивовая топь
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Сюда ведут две дороги. Грязь замедляет пеших, а кое-кого из них не видно.
# en: Rimefang Pass
bastion-map-pass = Стылый перевал
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Лёд ускоряет пеших, с уступов башни бьют дальше, и грядёт босс.
# en: Crosscut Gorge
bastion-map-canyon = Крестовое ущелье
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Две дороги дважды пересекаются. Лучшие участки лежат под завалами.
# en: Cinder Crown
bastion-map-ashes = Пепельный венец
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Три дороги и жерла, что жгут своих и чужих. Здесь кончится война.
# en: Physical damage
bastion-damage-physical = Физический урон
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Хорош почти против всех, но слаб против брони.
# en: Piercing damage
bastion-damage-piercing = Колющий урон
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Пробивает броню, но слаб против врагов без неё.
# en: Magic damage
bastion-damage-magic = Магический урон
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Плавит броню, но почти бессилен против оберегов.
# en: Fire damage
bastion-damage-fire = Огненный урон
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Пожирает врагов без брони и летающих. Броня и обереги его гасят.
# en: Siege damage
bastion-damage-siege = Осадный урон
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Крушит врагов с оберегом, но слаб против летающих.
# en: Light
bastion-armour-light = Без брони
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Защиты почти никакой. Хорошо горит.
# en: Armoured
bastion-armour-armoured = В броне
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Гасит большую часть физического урона и огня.
# en: Warded
bastion-armour-warded = С оберегом
# en: Stops most magic.
bastion-armour-warded-about = Гасит почти всю магию.
# en: Flying
bastion-armour-flying = Летающий
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Минует дорогу, воинов и ловушки. Не всякая башня его достанет.
# en: First
bastion-aim-first = Первый
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Целится в ближайшего к воротам врага. Выбери, чтобы сменить.
# en: Last
bastion-aim-last = Последний
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Целится в самого дальнего от ворот врага. Выбери, чтобы сменить.
# en: Strongest
bastion-aim-strongest = Сильнейший
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Целится во врага с наибольшим здоровьем. Выбери, чтобы сменить.
# en: Nearest
bastion-aim-nearest = Ближайший
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Целится в ближайшего к башне врага. Выбери, чтобы сменить.
# en: Slow
bastion-effect-slow = Замедление
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Враг движется медленнее. Действует лишь самое сильное замедление.
# en: Stun
bastion-effect-stun = Оглушение
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Враг не может ни идти, ни драться, ни применять уловки.
# en: Root
bastion-effect-root = Оковы
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Враг не может идти, но всё ещё дерётся.
# en: Burn
bastion-effect-burn = Горение
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Постепенный огненный урон. Действует лишь самое сильное горение.
# en: Fear
bastion-effect-fear = Страх
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Враг бежит туда, откуда пришёл.
# en: Broken armour
bastion-effect-sunder = Сломанная броня
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Броня или оберег врага хуже защищает от любого урона.
# en: Mark
bastion-effect-mark = Метка
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Враг получает больше урона и не может скрыться.
# en: Cage
bastion-effect-cage = Клетка
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Клетка держит и давит беспомощного врага в любой броне.
