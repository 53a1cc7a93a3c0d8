# en: Last Bastion
bastion-title = Останній бастіон
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Ельфи, гноми, Кінний народ, коротуни чи орда орків: обери сторону, тримай оборону й виріши, кому правити краєм.
# en: Five camps, six maps, one gate to hold
bastion-card-new = П’ять народів, шість мап, одна брама
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Зірки: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Поверни телефон боком або розтягни вікно, щоб побачити поле бою.
# en: Play
bastion-play = Грати
# en: Continue
bastion-continue = Продовжити
# en: Encyclopedia
bastion-book = Енциклопедія
# en: Choose your camp
bastion-choose-camp = Обери народ
# en: Choose
bastion-choose = Обрати
# en: Fights the Horde
bastion-against-horde = Проти Орди
# en: Fights the Alliance
bastion-against-alliance = Проти Альянсу
# en: Economy
bastion-economy = Економіка
# en: Normal
bastion-normal = Звичайний
# en: Hard
bastion-hard = Важкий
# en: Endless
bastion-endless = Без кінця
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } хвиля
        [few] { $waves } хвилі
        [many] { $waves } хвиль
       *[other] { $waves } хвилі
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = У кожного народу свій похід. Спершу переможи на попередній мапі.
# en: Win this map on Normal first.
bastion-mode-locked = Спершу пройди тут звичайний режим.
# en: Restart the battle
bastion-restart = Почати бій знову
# en: Leave the battle
bastion-leave = Покинути бій
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Цей бій не можна продовжити: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = Бій зберігається на початку кожної хвилі й продовжується з цього місця.
# en: The Horde
bastion-horde = Орда
# en: The Alliance
bastion-alliance = Альянс
# en: Rules of war
bastion-rules = Закони війни
# en: Move the hero
bastion-move-hero = Вести героя
# en: Hero's skill
bastion-skill = Уміння героя
# en: Camp power
bastion-power = Сила народу
# en: Call the wave
bastion-call = Викликати хвилю
# en: Game speed
bastion-game-speed = Швидкість гри
# en: Stop time
bastion-halt = Спинити час
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Поки час стоїть, можна будувати й віддавати накази.
# en: Time is stopped. You can still build.
bastion-halted = Час спинено. Будувати можна.
# en: Start!
bastion-start = До бою!
# en: Next wave
bastion-next-wave = Нова хвиля
# en: Select it to read about each enemy.
bastion-next-wave-about = Обери, щоб дізнатися про кожного ворога.
# en: Choose where the hero goes.
bastion-aim-hero = Укажи, куди йти героєві.
# en: Choose where the power strikes.
bastion-aim-power = Укажи, куди спрямувати силу.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Укажи місце на дорозі в межах кола.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Задалеко. Укажи дорогу в межах кола.
# en: Still recharging.
bastion-recharging = Ще відновлюється.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Твій герой поліг, але скоро повернеться.
# en: No enemy is near your hero.
bastion-no-target = Поруч із героєм немає ворогів.
# en: Wait until this whole wave has come in.
bastion-still-coming = Зачекай, доки вийде вся ця хвиля.
# en: Wave { $wave }
bastion-wave = Хвиля { $wave }
# en: Last wave!
bastion-last-wave = Остання хвиля!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Ранній виклик: +{ $gold } зол.
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Хвилю відбито: +{ $gold } зол.
# en: Interest: +{ $gold } gold
bastion-interest = Відсотки: +{ $gold } зол.
# en: Miss
bastion-miss = Промах
# en: New enemy!
bastion-new-enemy = Новий ворог!
# en: Enemy
bastion-enemy = Ворог
# en: Got it
bastion-got-it = Ясно
# en: Next
bastion-next = Далі
# en: Building plot
bastion-plot = Ділянка
# en: Point at a tower to see its range and figures.
bastion-plot-about = Наведи на вежу, щоб побачити її дальність і показники.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Торкнися вежі, щоб дізнатися про неї, і ще раз, щоб збудувати.
# en: High ground: towers here reach further.
bastion-ledge = Уступ: звідси вежі б’ють далі.
# en: Clear the rubble
bastion-clear = Розібрати завал
# en: Pay once to open this plot for building.
bastion-clear-about = Заплати раз, і тут можна буде будувати.
# en: Sell
bastion-sell = Продати
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Знести вежу. Повернеться золота: { $gold }.
# en: Targeting
bastion-target = Вибір цілі
# en: Rally point
bastion-rally = Місце збору
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Пересунь дорогою воїнів, стіну чи пастку цієї вежі.
# en: Gold missing: { $gold }
bastion-lacking = Бракує золота: { $gold }
# en: Select it again to confirm.
bastion-confirm = Обери ще раз, щоб підтвердити.
# en: Damage dealt: { $damage }
bastion-dealt = Завдано шкоди: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Здобуто золота: { $gold }
# en: Level { $level }
bastion-level = Рівень { $level }
# en: Specialisation
bastion-specialisation = Спеціалізація
# en: Hero
bastion-hero = Герой
# en: Cost
bastion-cost = Ціна
# en: Health
bastion-health = Здоров’я
# en: Speed
bastion-speed = Швидкість
# en: Range
bastion-range = Дальність
# en: Reload
bastion-reload = Інтервал
# en: Recharge
bastion-recharge = Відновлення
# en: { $seconds } s
bastion-seconds = { $seconds } с
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Золота за хв
# en: Neighbours' damage
bastion-aura-damage = Шкода сусідів
# en: Neighbours' speed
bastion-aura-haste = Швидкість сусідів
# en: Neighbours' range
bastion-aura-reach = Дальність сусідів
# en: Lives it takes
bastion-lives-taken = Забирає життів
# en: Against each armour:
bastion-against = За типами броні:
# en: Cannot hit flyers
bastion-ground-only = Не б’є летючих
# en: Damage it takes:
bastion-damage-taken = Зазнає шкоди:
# en: Boss
bastion-boss = Бос
# en: Stealthy
bastion-stealthy = Невидимець
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Видно лише сліди. Невидимців викривають герой і одна вежа кожного народу; пастки й вибухи ранять їх і так.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Щоразу триває менше; на босів діє слабше.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Вороги йдуть дорогою до твоєї брами. Обери ділянку та збудуй вежу.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Будуй ще. Поєднуй вежі: кожна броня від чогось захищає.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Усе готово? Сурми в ріг, щоб викликати першу хвилю.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Герой перекриває дорогу. Обери портрет, а тоді місце біля веж.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Ця вежа діє на дорозі. Обери її, потім прапор, і вкажи місце.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Обери вежу, щоб поліпшити її. Після 3-го рівня чекає спеціалізація.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Сила народу готова. Обери її, а тоді юрбу ворогів.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Вороги поруч із героєм. Застосуй уміння!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Тримаєшся? Виклич хвилю раніше й отримай більше золота.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Спини час, щоб будувати спокійно, або пришвидш бій кнопкою поруч.
# en: Victory!
bastion-victory = Перемога!
# en: The gate has fallen
bastion-defeat = Брама впала
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Дивися заздалегідь, яка броня у хвилі, і будуй те, що її проб’є.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Залишилося золота: { $gold }. Будуй і поліпшуй вежі й під час хвиль.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Вічно не встоїть ніхто. Твій рекорд позначено на мапі.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Останнє військо розбито. Увесь край твій!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Відкрито нову мапу, а тут режими «Важкий» і «Без кінця».
# en: A defence that songs will remember.
bastion-flawless = Про цю оборону складуть пісні.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Для трьох зірок треба зберегти життів: { $lives }.
# en: Lives kept
bastion-lives = Життя
# en: Wave reached
bastion-wave-reached = Хвиля
# en: Enemies felled
bastion-kills = Здолано ворогів
# en: Damage dealt
bastion-damage-dealt = Завдано шкоди
# en: Realm map
bastion-to-map = Мапа краю
# en: Fight again
bastion-again = Знову в бій
# en: Next map
bastion-next-map = Нова мапа
# en: Elves
bastion-camp-elves = Ельфи
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Далекий постріл, гостре око й місячна магія. Вежі дорогі, але того варті.
# en: Dwarves
bastion-camp-dwarves = Гноми
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Повільні, нищівні удари трощать будь-яку броню, а з рунами вони ще важчі.
# en: Horsefolk
bastion-camp-horsefolk = Кінний народ
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Вершники й стіни тримають ворога на дорозі, під градом дротиків.
# en: Little Folk
bastion-camp-littlefolk = Коротуни
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Дешеві вежі, підступні витівки й гарячі пироги. Вони б радше пообідали.
# en: Orcs
bastion-camp-orcs = Орки
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Юрба, вогонь і страх. Дешево й гучно; цілитися необов’язково.
# en: Patience
bastion-economy-elves = Терпіння
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Невитрачене золото дає відсотки після кожної хвилі.
# en: Mining
bastion-economy-dwarves = Гірництво
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = За ворогів дають менше, зате під час хвилі копальні добувають золото.
# en: Daring
bastion-economy-horsefolk = Завзяття
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Ранній виклик хвилі дає значно більше, ніж іншим народам.
# en: Harvest
bastion-economy-littlefolk = Жнива
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = За ворогів дають мало, зате за кожну відбиту хвилю нагорода щедра.
# en: Plunder
bastion-economy-orcs = Грабунок
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Нагороди за хвилю немає, зате з кожного ворога здобичі більше.
# en: Saelis
bastion-hero-elves = Саеліс
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Б’є з лука, навіть летючих. Міцнішає в боях.
# en: Korvald
bastion-hero-dwarves = Корвальд
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Повільний і кремезний, тримає двох ворогів одразу. Міцнішає в боях.
# en: Maren
bastion-hero-horsefolk = Марен
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Найшвидший герой із лютим першим ударом. Міцнішає в боях.
# en: Bramwell
bastion-hero-littlefolk = Брамвелл
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Кухар із важкою пательнею та нюхом на невидимців. Міцнішає в боях.
# en: Krudd
bastion-hero-orcs = Крудд
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Його сокира рубає всіх, хто стоїть перед ним. Міцнішає в боях.
# en: Starfall
bastion-skill-elves = Зорепад
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Зорі падають довкола героя і сповільнюють усіх, у кого влучать.
# en: Hammer slam
bastion-skill-dwarves = Удар молота
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Оглушує всіх піших довкола героя.
# en: Trample
bastion-skill-horsefolk = Натиск
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Сповільнює піших довкола героя й ламає їм броню.
# en: Pepper cloud
bastion-skill-littlefolk = Хмара перцю
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Усі довкола героя горять і, чхаючи, тікають.
# en: Whirlwind
bastion-skill-orcs = Вихор
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Рубає й лякає всіх піших довкола героя.
# en: Arrow rain
bastion-power-elves = Злива стріл
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Стріли затьмарюють небо над обраним місцем.
# en: Rockslide
bastion-power-dwarves = Каменепад
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Брили чавлять і оглушують піших в обраному місці.
# en: Cavalry charge
bastion-power-horsefolk = Атака кінноти
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Вершники змітають ворогів з обраного відтинку дороги.
# en: Angry neighbours
bastion-power-littlefolk = Сердиті сусіди
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Юрба з качалками ненадовго перекриває дорогу.
# en: Fire barrage
bastion-power-orcs = Шквал вогню
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Вогонь падає на обране місце, і земля ще довго палає.
# en: Archer tower
bastion-tower-archers = Вежа лучників
# en: Long range, with critical hits.
bastion-tower-archers-about = Б’є далеко, завдає критичних ударів.
# en: Volley tower
bastion-tower-volley = Залпова вежа
# en: Shoots three enemies at once.
bastion-tower-volley-about = Стріляє в трьох ворогів одразу.
# en: Eagle's nest
bastion-tower-farsight = Орлине гніздо
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Пробивні постріли здалеку добивають поранених.
# en: Moon shrine
bastion-tower-moon-shrine = Місячний вівтар
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Сповільнює магією. Викриває невидимців.
# en: Full moon
bastion-tower-full-moon = Повня
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Ранить і сповільнює всіх довкола. Викриває невидимців.
# en: Moonbeam
bastion-tower-moonbeam = Промінь місяця
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Промінь дужчає, поки б’є в одного ворога. Викриває невидимців.
# en: Wood sentinel
bastion-tower-sentinel = Лісовий вартовий
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Коріння сплутує піших на дорозі.
# en: Briar heart
bastion-tower-briar = Тернове серце
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Лишає колючки, що ранять і сповільнюють піших.
# en: Elder oak
bastion-tower-elder-oak = Прадавній дуб
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Ловить у клітку й чавить одного ворога, навіть летючого.
# en: Spellsinger
bastion-tower-spellsinger = Співець чарів
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Магія, що накриває цілий загін.
# en: Storm song
bastion-tower-storm-song = Пісня бурі
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Блискавка скаче від ворога до ворога, б’є й летючих.
# en: Lullaby
bastion-tower-lullaby = Колискова
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Присипляє загін і робить його вразливим.
# en: Heavy crossbow
bastion-tower-crossbow = Важкий арбалет
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Стріляє рідко, але пробиває броню.
# en: Ballista
bastion-tower-ballista = Баліста
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Кожен болт прошиває цілу низку ворогів.
# en: Repeater
bastion-tower-repeater = Скоростріл
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Потік болтів ламає броню, допомагаючи всім твоїм вежам.
# en: Stone thrower
bastion-tower-stone-thrower = Каменемет
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Брили чавлять цілі загони.
# en: Earthshaker
bastion-tower-quake = Землетрус
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Величезні брили оглушують усіх, у кого влучать.
# en: Magma thrower
bastion-tower-magma = Магмомет
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Розплавлений камінь підпалює дорогу.
# en: Rune forge
bastion-tower-rune-forge = Кузня рун
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Вежі поруч б’ють дужче. Викриває невидимців.
# en: Storm anvil
bastion-tower-storm-anvil = Ковадло бур
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Зберігає руни й метає ланцюгові блискавки.
# en: Rune obelisk
bastion-tower-far-runes = Обеліск рун
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Руни сягають далеко; вежі під ними б’ють далі та сповільнюють.
# en: Mine
bastion-tower-mine = Копальня
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Добуває золото під час хвилі. Будуй якомога раніше.
# en: Gem vault
bastion-tower-gem-vault = Скарбниця
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Копає й далі, а після кожної хвилі платить відсотки з твого золота.
# en: Sappers
bastion-tower-sappers = Сапери
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Копають і далі та ставлять на дорозі діжки з порохом.
# en: Stables
bastion-tower-stables = Стайні
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Вершники мчать перекрити дорогу.
# en: Lancers
bastion-tower-lancers = Кінні латники
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Вершники в броні: перший удар пробивний, з розгону.
# en: Horse archers
bastion-tower-horse-archers = Кінні лучники
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Вершники, які ще й стріляють, навіть у летючих.
# en: Javelin post
bastion-tower-javelins = Метальники
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Важкі дротики пробивають броню.
# en: Harpooners
bastion-tower-harpoons = Гарпунники
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Сплутують здобич. Що вона більша, то дужче їй болить.
# en: Fire javelins
bastion-tower-fire-javelins = Вогняні дротики
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Спалахують і підпалюють цілі загони.
# en: War horn
bastion-tower-war-horn = Бойовий ріг
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Вежі поруч б’ють частіше. Викриває невидимців.
# en: Thunder horn
bastion-tower-thunder-horn = Громовий ріг
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = І далі пришвидшує вежі, а ревом оглушує всіх довкола.
# en: Muster
bastion-tower-muster = Бойовий збір
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = І далі пришвидшує вежі та кличе на дорогу списників.
# en: Palisade
bastion-tower-palisade = Частокіл
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Стіна на дорозі. Тримає загін під вогнем твоїх веж.
# en: Stake wall
bastion-tower-stakes = Гострі палі
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Ранять кожного, хто їх ударить.
# en: Toll gate
bastion-tower-toll-gate = Митниця
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Кожен затриманий ворог платить тобі мито.
# en: Slingers
bastion-tower-slingers = Пращники
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Камінці дрібні, зате їх сила-силенна.
# en: Ricochet club
bastion-tower-ricochet = Клуб рикошету
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Кожен камінець скаче з лоба на лоб.
# en: Hot peppers
bastion-tower-hot-peppers = Пекучий перець
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Бабусин рецепт. Підпалює ворогів.
# en: Trapper's shed
bastion-tower-traps = Хижа ловця
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Пастка на дорозі хапає цілі загони, навіть невидимців.
# en: Pitfall
bastion-tower-pitfall = Вовча яма
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Ковтає поранених цілком, окрім босів.
# en: Honey pot
bastion-tower-honey-pot = Горщик меду
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Лишає липку калюжу; забризкані зазнають більше шкоди.
# en: Inn
bastion-tower-inn = Корчма
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Дає золото під час хвилі. Від війни в горлі сохне.
# en: Brawlers' inn
bastion-tower-brawlers = Корчма забіяк
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = І далі дає золото, а завсідники перекривають дорогу.
# en: Feast hall
bastion-tower-feast-hall = Зала бенкетів
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = І далі дає золото, а ситі вежі б’ють дужче й частіше.
# en: Hidden garden
bastion-tower-garden = Таємний сад
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Перший укол кожному ворогові критичний. Викриває невидимців.
# en: Nightshade
bastion-tower-nightshade = Беладона
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Отрута роз’їдає броню, а жертви лускають. Викриває невидимців.
# en: Beehives
bastion-tower-beehives = Пасіка
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Чарівні бджоли жалять кількох ворогів. Викриває невидимців.
# en: Barracks
bastion-tower-barracks = Казарма
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Орки перекривають дорогу. Скінчаться ці, прийдуть інші.
# en: Berserkers
bastion-tower-berserkers = Берсерки
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Кожен тримає двох ворогів і рубає всіх довкола.
# en: Impalers
bastion-tower-impalers = Штрикачі
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Ще й метають пробивні списи, навіть у летючих.
# en: Crude catapult
bastion-tower-catapult = Крива катапульта
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Чавить загони. Часом навіть ті, у які цілилася.
# en: Scrap storm
bastion-tower-scrap-storm = Буря брухту
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Злива пробивного мотлоху дістає й летючих.
# en: Skull lobber
bastion-tower-skull-lobber = Черепомет
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Верескливі черепи женуть ворогів назад.
# en: Pitch pit
bastion-tower-pitch-pit = Смоляна яма
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Палюча смола липне навіть до летючих.
# en: Inferno
bastion-tower-inferno = Пекло
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Струмінь вогню дужчає, поки палить одного ворога.
# en: Tar lake
bastion-tower-tar-lake = Озеро смоли
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Лишає калюжі гарячої смоли, що сповільнюють піших.
# en: War drums
bastion-tower-drums = Барабани війни
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Лякають піших; вежі поруч б’ють дужче. Викривають невидимців.
# en: Doom drums
bastion-tower-doom-drums = Барабани згуби
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Кожен удар ще й ранить магією всіх довкола.
# en: Loot drums
bastion-tower-loot-drums = Барабани наживи
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = З полеглих поруч ворогів падає більше золота.
# en: Grunt
bastion-unit-grunt = Рубака
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Піхотинець Орди. Одного спинить будь-що, та поодинці вони не ходять.
# en: Goblin runner
bastion-unit-goblin = Гоблін-бігун
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Кволий і прудкий, бігає зграєю. Бий часто або по площі.
# en: Iron orc
bastion-unit-iron-orc = Залізний орк
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Лати гасять фізичну шкоду. Бий пробивною, магічною чи облоговою.
# en: Warg rider
bastion-unit-warg-rider = Орк на варгу
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Дуже швидкий. Сповільни або зупини його.
# en: Giant bat
bastion-unit-bat = Кажан-велетень
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Летить своїм шляхом, над воїнами й пастками.
# en: Stalker
bastion-unit-stalker = Скрадач
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Невидимий, доки його не викриє герой або вежа.
# en: Shaman
bastion-unit-shaman = Шаман
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Стійкий до магії та жене всіх довкола бігом.
# en: Battering ram
bastion-unit-ram = Таран
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = У броні й дуже міцний. Чавить воїнів; його спинить лише стіна.
# en: Gubb the Hurler
bastion-unit-troll = Губб Жбурляйло
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Троль, чиї брили на якийсь час виводять із ладу твою найкращу вежу.
# en: Old Mossback
bastion-unit-elder-troll = Старий Мохогорб
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Троль, стійкий до магії. Зцілюється, якщо не горить.
# en: Warlord Drazgar
bastion-unit-warlord = Вождь Дразгар
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Володар Орди. Закутий у залізо, раз у раз кличе нових рубак.
# en: Village militia
bastion-unit-militia = Сільська варта
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Кволі коротуни, зате цілою юрбою. Бий по площі.
# en: Elf archer
bastion-unit-elf-archer = Ельф-лучник
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Прудкий, стріляє у воїнів і уникає снарядів, але не вибухів.
# en: Iron shield
bastion-unit-shield-dwarf = Залізний щит
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Повільний гном, що не боїться лез і вогню. Потрібна облогова чи пробивна шкода.
# en: Rider
bastion-unit-rider = Вершник
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Дуже швидкий. Сповільни або зупини його.
# en: Giant eagle
bastion-unit-eagle = Орел-велетень
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Летить своїм шляхом, над твоїми воїнами.
# en: Blade dancer
bastion-unit-blade-dancer = Танцівник лез
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Стійкий до магії, січе воїнів на капусту.
# en: Scout
bastion-unit-scout = Розвідник
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Невидимий, доки його не викриє герой або вежа.
# en: Mounted archer
bastion-unit-mounted-archer = Кінний лучник
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Швидкий і на скаку стріляє у твоїх воїнів.
# en: Heavy lancer
bastion-unit-charger = Важкий латник
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = У броні та швидкий. Мчить лавою просто по воїнах.
# en: Miner
bastion-unit-miner = Рудокоп
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Риє хід під твоєю обороною й вилазить далі на дорозі.
# en: Rune bearer
bastion-unit-rune-bearer = Руноносець
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Стійкий до магії, зцілює всіх довкола. Убий його першим.
# en: Mayor Plumpkin
bastion-unit-mayor = Війт Пампушка
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = На ходу дере з тебе податки. Здолай його й повернеш усе золото.
# en: Marshal Tessaly
bastion-unit-marshal = Маршал Тессалі
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Виривається чвалом і веде за собою всіх довкола.
# en: King Orvund
bastion-unit-rune-king = Король Орвунд
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Його руни дають то броню, то оберіг від магії.
# en: Queen Ysolane
bastion-unit-elf-queen = Королева Ізолана
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Стійка до магії. Переноситься вперед, скидаючи всі ефекти.
# en: Larkfield
bastion-map-meadow = Жайворове поле
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Одна дорога в’ється між хуторами. Вежам у її вигинах видно найбільше.
# en: Forked Wood
bastion-map-forest = Ліс роздоріж
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Дорога обходить гай з обох боків, летючі зрізають шлях, і насувається бос.
# en: Sallow Fen
bastion-map-marsh = Вербова твань
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Сюди ведуть дві дороги. Багно сповільнює піших, а декого з них не видно.
# en: Rimefang Pass
bastion-map-pass = Крижане Ікло
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Лід пришвидшує піших, з уступів вежі б’ють далі, і насувається бос.
# en: Crosscut Gorge
bastion-map-canyon = Перехресний яр
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Дві дороги двічі перетинаються. Найкращі ділянки лежать під завалами.
# en: Cinder Crown
bastion-map-ashes = Вінець попелу
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Три дороги й жерла, що палять своїх і чужих. Тут скінчиться війна.
# en: Physical damage
bastion-damage-physical = Фізична шкода
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Добра майже проти всіх, але слабка проти броні.
# en: Piercing damage
bastion-damage-piercing = Пробивна шкода
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Пробиває броню, але слабка проти ворогів без неї.
# en: Magic damage
bastion-damage-magic = Магічна шкода
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Плавить броню, та майже безсила проти оберегів.
# en: Fire damage
bastion-damage-fire = Вогняна шкода
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Пожирає ворогів без броні та летючих. Броня й обереги її гасять.
# en: Siege damage
bastion-damage-siege = Облогова шкода
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Трощить ворогів з оберегом, але слабка проти летючих.
# en: Light
bastion-armour-light = Без броні
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Захисту майже ніякого. Добре горить.
# en: Armoured
bastion-armour-armoured = У броні
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Гасить більшу частину фізичної шкоди й вогню.
# en: Warded
bastion-armour-warded = З оберегом
# en: Stops most magic.
bastion-armour-warded-about = Гасить майже всю магію.
# en: Flying
bastion-armour-flying = Летючий
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Оминає дорогу, воїнів і пастки. Не кожна вежа його дістане.
# en: First
bastion-aim-first = Перший
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Цілиться в найближчого до брами ворога. Обери, щоб змінити.
# en: Last
bastion-aim-last = Останній
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Цілиться в найдальшого від брами ворога. Обери, щоб змінити.
# en: Strongest
bastion-aim-strongest = Найдужчий
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Цілиться у ворога з найбільшим здоров’ям. Обери, щоб змінити.
# en: Nearest
bastion-aim-nearest = Найближчий
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Цілиться в найближчого до вежі ворога. Обери, щоб змінити.
# en: Slow
bastion-effect-slow = Сповільнення
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Ворог рухається повільніше. Діє лише найсильніше сповільнення.
# en: Stun
bastion-effect-stun = Оглушення
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Ворог не може ні йти, ні битися, ні вдаватися до хитрощів.
# en: Root
bastion-effect-root = Пута
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Ворог не може йти, але й далі б’ється.
# en: Burn
bastion-effect-burn = Горіння
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Поступова вогняна шкода. Діє лише найсильніше горіння.
# en: Fear
bastion-effect-fear = Страх
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Ворог тікає туди, звідки прийшов.
# en: Broken armour
bastion-effect-sunder = Зламана броня
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Броня чи оберіг ворога гірше захищає від будь-якої шкоди.
# en: Mark
bastion-effect-mark = Мітка
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Ворог зазнає більше шкоди й не може сховатися.
# en: Cage
bastion-effect-cage = Клітка
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Клітка тримає й чавить безпорадного ворога в будь-якій броні.
