# en: Last Bastion
bastion-title = 最后的堡垒
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = 精灵、矮人、骑马族、小人族，还是兽人大军？选择阵营，坚守阵地，王国由谁主宰，你说了算。
# en: Five camps, six maps, one gate to hold
bastion-card-new = 五大阵营，六张地图，死守一门
# en: Stars: { $stars }/{ $total }
bastion-card-progress = 星星：{ $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = 请将手机横屏或拉宽窗口，以查看战场。
# en: Play
bastion-play = 开始游戏
# en: Continue
bastion-continue = 继续
# en: Encyclopedia
bastion-book = 图鉴
# en: Choose your camp
bastion-choose-camp = 选择你的阵营
# en: Choose
bastion-choose = 选择
# en: Fights the Horde
bastion-against-horde = 对抗兽人大军
# en: Fights the Alliance
bastion-against-alliance = 对抗四族联军
# en: Economy
bastion-economy = 经济
# en: Normal
bastion-normal = 普通
# en: Hard
bastion-hard = 困难
# en: Endless
bastion-endless = 无尽
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves = { $waves }波
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = 每个阵营有各自的战役。请先通关上一张地图。
# en: Win this map on Normal first.
bastion-mode-locked = 请先以普通难度通关此地图。
# en: Restart the battle
bastion-restart = 重新开始
# en: Leave the battle
bastion-leave = 离开战斗
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = 无法继续这场战斗：{ $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = 战斗会在每波开始时保存，并从那里继续。
# en: The Horde
bastion-horde = 兽人大军
# en: The Alliance
bastion-alliance = 四族联军
# en: Rules of war
bastion-rules = 战争法则
# en: Move the hero
bastion-move-hero = 移动英雄
# en: Hero's skill
bastion-skill = 英雄技能
# en: Camp power
bastion-power = 阵营绝招
# en: Call the wave
bastion-call = 迎战下一波
# en: Game speed
bastion-game-speed = 游戏速度
# en: Stop time
bastion-halt = 停止时间
# en: You can still build and give orders while time is stopped.
bastion-halt-about = 时间停止时，你仍可建造和下令。
# en: Time is stopped. You can still build.
bastion-halted = 时间已停止，仍可建造。
# en: Start!
bastion-start = 开战！
# en: Next wave
bastion-next-wave = 下一波
# en: Select it to read about each enemy.
bastion-next-wave-about = 选中可查看各敌人的介绍。
# en: Choose where the hero goes.
bastion-aim-hero = 请选择英雄的目的地。
# en: Choose where the power strikes.
bastion-aim-power = 请选择绝招的施放位置。
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = 请在圈内的道路上选一处。
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = 超出范围。请选择圈内的道路。
# en: Still recharging.
bastion-recharging = 还在冷却中。
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = 你的英雄倒下了，很快就会归来。
# en: No enemy is near your hero.
bastion-no-target = 英雄附近没有敌人。
# en: Wait until this whole wave has come in.
bastion-still-coming = 请等这一波敌人全部出场。
# en: Wave { $wave }
bastion-wave = 第{ $wave }波
# en: Last wave!
bastion-last-wave = 最后一波！
# en: Called early: +{ $gold } gold
bastion-early-bonus = 提前迎战：+{ $gold }金币
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = 击退一波：+{ $gold }金币
# en: Interest: +{ $gold } gold
bastion-interest = 利息：+{ $gold }金币
# en: Miss
bastion-miss = 闪避
# en: New enemy!
bastion-new-enemy = 新敌人！
# en: Enemy
bastion-enemy = 敌人
# en: Got it
bastion-got-it = 知道了
# en: Next
bastion-next = 下一个
# en: Building plot
bastion-plot = 塔位
# en: Point at a tower to see its range and figures.
bastion-plot-about = 指向一座塔，可查看射程和属性。
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = 点一下塔查看说明，再点一下即可建造。
# en: High ground: towers here reach further.
bastion-ledge = 高地：这里的塔射程更远。
# en: Clear the rubble
bastion-clear = 清理碎石
# en: Pay once to open this plot for building.
bastion-clear-about = 付费一次，即可在此塔位建造。
# en: Sell
bastion-sell = 出售
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = 拆除这座塔，返还{ $gold }金币。
# en: Targeting
bastion-target = 优先目标
# en: Rally point
bastion-rally = 集结点
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = 沿道路移动这座塔的士兵、路障或陷阱。
# en: Gold missing: { $gold }
bastion-lacking = 还差{ $gold }金币
# en: Select it again to confirm.
bastion-confirm = 再选一次以确认。
# en: Damage dealt: { $damage }
bastion-dealt = 造成伤害：{ $damage }
# en: Gold earned: { $gold }
bastion-earned = 赚取金币：{ $gold }
# en: Level { $level }
bastion-level = { $level }级
# en: Specialisation
bastion-specialisation = 专精
# en: Hero
bastion-hero = 英雄
# en: Cost
bastion-cost = 花费
# en: Health
bastion-health = 生命
# en: Speed
bastion-speed = 速度
# en: Range
bastion-range = 射程
# en: Reload
bastion-reload = 攻击间隔
# en: Recharge
bastion-recharge = 冷却
# en: { $seconds } s
bastion-seconds = { $seconds }秒
# en: { $whole }.{ $part }
bastion-decimal = { $whole }.{ $part }
# en: Gold a minute
bastion-income = 每分钟金币
# en: Neighbours' damage
bastion-aura-damage = 邻塔伤害
# en: Neighbours' speed
bastion-aura-haste = 邻塔攻速
# en: Neighbours' range
bastion-aura-reach = 邻塔射程
# en: Lives it takes
bastion-lives-taken = 扣除城门耐久
# en: Against each armour:
bastion-against = 对各类护甲：
# en: Cannot hit flyers
bastion-ground-only = 无法攻击飞行敌人
# en: Damage it takes:
bastion-damage-taken = 受到的伤害：
# en: Boss
bastion-boss = 首领
# en: Stealthy
bastion-stealthy = 隐身
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = 只会露出脚印。英雄和各阵营的一种塔能识破隐身；即使未被识破，陷阱和爆炸也能伤到他们。
# en: Lasts less each time, and less on bosses.
bastion-diminishes = 持续时间逐次缩短，对首领也更短。
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = 敌人会沿路攻向你的城门。选一个塔位，建一座塔吧。
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = 再多建几座。注意搭配：每种护甲都有能抵挡的伤害。
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = 准备好了吗？吹响号角，迎战第一波。
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = 英雄能拦住敌人。先选头像，再选塔附近的位置。
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = 这座塔在道路上发挥作用。选中它，再点旗帜来决定位置。
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = 选中一座塔即可升级。3级之后还能专精。
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = 阵营绝招已就绪。选中它，再对准成群的敌人。
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = 敌人逼近英雄了，快用技能！
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = 守得很稳？提前迎战下一波，可多得金币。
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = 停止时间即可从容建造，旁边的按钮能加快战斗。
# en: Victory!
bastion-victory = 胜利！
# en: The gate has fallen
bastion-defeat = 城门失守
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = 在预览中查看每波敌人的护甲，再建造克制它的塔。
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = 还剩{ $gold }金币没花。敌人进攻时也要建造和升级。
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = 没有永不陷落的城。你的最高波数已记在地图上。
# en: The last army is broken. The realm is yours!
bastion-realm-won = 最后的敌军已被击溃。王国是你的了！
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = 已解锁下一张地图，以及本图的困难和无尽模式。
# en: A defence that songs will remember.
bastion-flawless = 这一战必将被世代传唱。
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = 三星所需城门耐久：{ $lives }
# en: Lives kept
bastion-lives = 剩余城门耐久
# en: Wave reached
bastion-wave-reached = 到达波数
# en: Enemies felled
bastion-kills = 消灭敌人
# en: Damage dealt
bastion-damage-dealt = 造成伤害
# en: Realm map
bastion-to-map = 王国地图
# en: Fight again
bastion-again = 再战
# en: Next map
bastion-next-map = 下一张地图
# en: Elves
bastion-camp-elves = 精灵
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = 射程远，目光利，更有月之魔法。塔虽贵，却物有所值。
# en: Dwarves
bastion-camp-dwarves = 矮人
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = 出手虽慢，却无甲不破；有了符文，更是力重千斤。
# en: Horsefolk
bastion-camp-horsefolk = 骑马族
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = 骑兵与路障拦住去路，标枪如雨而下。
# en: Little Folk
bastion-camp-littlefolk = 小人族
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = 塔便宜，鬼点子多，馅饼还烫嘴。比起打仗，他们更想吃午饭。
# en: Orcs
bastion-camp-orcs = 兽人
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = 人多，火猛，吓破敌胆。便宜又吵闹，瞄不瞄准看心情。
# en: Patience
bastion-economy-elves = 耐心
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = 每波结束后，没花掉的金币会产生利息。
# en: Mining
bastion-economy-dwarves = 采矿
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = 杀敌金币较少，但矿井会在交战时产出金币。
# en: Daring
bastion-economy-horsefolk = 胆量
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = 提前迎战的奖励远高于其他阵营。
# en: Harvest
bastion-economy-littlefolk = 丰收
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = 杀敌金币很少，但每击退一波都有丰厚奖励。
# en: Plunder
bastion-economy-orcs = 抢掠
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = 击退一波没有奖励，但杀敌金币更多。
# en: Saelis
bastion-hero-elves = 赛莉丝
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = 神射手，也能射落飞行敌人。越战越强。
# en: Korvald
bastion-hero-dwarves = 科瓦德
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = 缓慢而结实，能同时拦住两个敌人。越战越强。
# en: Maren
bastion-hero-horsefolk = 玛伦
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = 最快的英雄，第一击格外凶猛。越战越强。
# en: Bramwell
bastion-hero-littlefolk = 布拉姆韦尔
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = 手提平底锅的大厨，闻得出谁在躲藏。越战越强。
# en: Krudd
bastion-hero-orcs = 克鲁德
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = 一斧下去，面前的敌人全遭殃。越战越强。
# en: Starfall
bastion-skill-elves = 流星雨
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = 流星落在英雄周围，使命中的敌人减速。
# en: Hammer slam
bastion-skill-dwarves = 重锤震地
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = 击晕英雄周围的所有地面敌人。
# en: Trample
bastion-skill-horsefolk = 铁蹄践踏
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = 使英雄周围的地面敌人减速并破甲。
# en: Pepper cloud
bastion-skill-littlefolk = 胡椒云
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = 英雄周围的敌人被辣得着火，打着喷嚏逃跑。
# en: Whirlwind
bastion-skill-orcs = 旋风斩
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = 砍伤英雄周围的所有地面敌人，并使其恐惧。
# en: Arrow rain
bastion-power-elves = 箭雨
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = 漫天箭雨落向你选定的位置。
# en: Rockslide
bastion-power-dwarves = 山崩
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = 巨石砸向选定的位置，重创并击晕地面敌人。
# en: Cavalry charge
bastion-power-horsefolk = 骑兵冲锋
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = 骑兵横扫你选定的路段。
# en: Angry neighbours
bastion-power-littlefolk = 愤怒的街坊
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = 街坊们抄起锅铲木棍，暂时堵住道路。
# en: Fire barrage
bastion-power-orcs = 烈火轰炸
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = 烈火落向选定的位置，地面会持续燃烧。
# en: Archer tower
bastion-tower-archers = 箭塔
# en: Long range, with critical hits.
bastion-tower-archers-about = 射程远，能打出暴击。
# en: Volley tower
bastion-tower-volley = 齐射塔
# en: Shoots three enemies at once.
bastion-tower-volley-about = 同时射击三个敌人。
# en: Eagle's nest
bastion-tower-farsight = 鹰巢
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = 从极远处射出穿刺箭，了结重伤的敌人。
# en: Moon shrine
bastion-tower-moon-shrine = 月之神殿
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = 用魔法使敌人减速。能识破隐身。
# en: Full moon
bastion-tower-full-moon = 满月
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = 伤害周围所有敌人并使其减速。能识破隐身。
# en: Moonbeam
bastion-tower-moonbeam = 月光束
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = 光束照射同一敌人越久，威力越大。能识破隐身。
# en: Wood sentinel
bastion-tower-sentinel = 森林哨卫
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = 用树根将地面敌人定身。
# en: Briar heart
bastion-tower-briar = 荆棘之心
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = 留下荆棘，使经过的敌人受伤并减速。
# en: Elder oak
bastion-tower-elder-oak = 古橡树
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = 囚禁并挤压一个敌人，飞行敌人也逃不掉。
# en: Spellsinger
bastion-tower-spellsinger = 咒歌师
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = 魔法在敌群中炸开。
# en: Storm song
bastion-tower-storm-song = 风暴之歌
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = 闪电在敌人之间跳跃，也能击中飞行敌人。
# en: Lullaby
bastion-tower-lullaby = 摇篮曲
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = 让一群敌人入睡，并受到更多伤害。
# en: Heavy crossbow
bastion-tower-crossbow = 重弩
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = 射速慢，但能射穿重甲。
# en: Ballista
bastion-tower-ballista = 巨弩
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = 一箭贯穿一整排敌人。
# en: Repeater
bastion-tower-repeater = 连弩
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = 连射破甲，让你所有的塔都受益。
# en: Stone thrower
bastion-tower-stone-thrower = 投石机
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = 用巨石砸扁成群的敌人。
# en: Earthshaker
bastion-tower-quake = 震地机
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = 特大巨石击晕所有被砸中的敌人。
# en: Magma thrower
bastion-tower-magma = 熔岩投石机
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = 熔岩让道路化为火海。
# en: Rune forge
bastion-tower-rune-forge = 符文熔炉
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = 提高邻塔的伤害。能识破隐身。
# en: Storm anvil
bastion-tower-storm-anvil = 风暴铁砧
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = 保留符文效果，还能放出连锁闪电。
# en: Rune obelisk
bastion-tower-far-runes = 符文石碑
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = 符文范围更广；其中的塔射程更远，并附带减速。
# en: Mine
bastion-tower-mine = 矿井
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = 交战时产出金币。越早建越好。
# en: Gem vault
bastion-tower-gem-vault = 宝石库
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = 继续采矿，每波结束后还为你的金币支付利息。
# en: Sappers
bastion-tower-sappers = 工兵队
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = 继续采矿，还会在路上放置火药桶。
# en: Stables
bastion-tower-stables = 马场
# en: Riders gallop out to block the road.
bastion-tower-stables-about = 骑兵飞奔而出，拦住道路。
# en: Lancers
bastion-tower-lancers = 枪骑兵
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = 重甲骑兵，第一击是带穿刺伤害的冲锋。
# en: Horse archers
bastion-tower-horse-archers = 弓骑兵
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = 还能远程射击的骑兵，可攻击飞行敌人。
# en: Javelin post
bastion-tower-javelins = 标枪哨站
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = 强劲的标枪能刺穿重甲。
# en: Harpooners
bastion-tower-harpoons = 鱼叉手
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = 将猎物定身。个头越大，伤得越重。
# en: Fire javelins
bastion-tower-fire-javelins = 火焰标枪
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = 爆出火焰，点燃成群的敌人。
# en: War horn
bastion-tower-war-horn = 战争号角
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = 提高邻塔的攻速。能识破隐身。
# en: Thunder horn
bastion-tower-thunder-horn = 雷鸣号角
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = 仍为邻塔加速，巨响还能震晕周围的敌人。
# en: Muster
bastion-tower-muster = 征兵号角
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = 仍为邻塔加速，还能召来枪兵守路。
# en: Palisade
bastion-tower-palisade = 木栅栏
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = 一道路障，把敌群拦在塔的火力之下。
# en: Stake wall
bastion-tower-stakes = 尖刺栅栏
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = 谁打它，谁受伤。
# en: Toll gate
bastion-tower-toll-gate = 收费关卡
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = 每个被拦下的敌人都得留下买路钱。
# en: Slingers
bastion-tower-slingers = 弹弓手
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = 石子虽小，可是管够。
# en: Ricochet club
bastion-tower-ricochet = 打水漂协会
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = 石子从一个脑袋弹到下一个脑袋。
# en: Hot peppers
bastion-tower-hot-peppers = 朝天椒
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = 奶奶的秘方，辣得敌人着火。
# en: Trapper's shed
bastion-tower-traps = 陷阱小屋
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = 路上的陷阱能夹住一群敌人，隐身也没用。
# en: Pitfall
bastion-tower-pitfall = 陷坑
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = 一口吞掉重伤的敌人，首领除外。
# en: Honey pot
bastion-tower-honey-pot = 蜂蜜罐
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = 留下一地蜜糖；被溅到的敌人受到更多伤害。
# en: Inn
bastion-tower-inn = 酒馆
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = 交战时赚取金币。打仗嘛，总会口渴。
# en: Brawlers' inn
bastion-tower-brawlers = 好汉酒馆
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = 照样赚金币，老主顾还会出门拦路。
# en: Feast hall
bastion-tower-feast-hall = 宴会厅
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = 照样赚金币，吃饱的邻塔打得更狠更快。
# en: Hidden garden
bastion-tower-garden = 秘密花园
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = 对每个敌人的第一针必定暴击。能识破隐身。
# en: Nightshade
bastion-tower-nightshade = 毒茄草
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = 毒液破甲，中毒者死后会爆开。能识破隐身。
# en: Beehives
bastion-tower-beehives = 蜂箱
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = 魔法蜜蜂同时叮多个敌人。能识破隐身。
# en: Barracks
bastion-tower-barracks = 兵营
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = 兽人拦住道路。倒了也不怕，后面有的是。
# en: Berserkers
bastion-tower-berserkers = 狂战士
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = 每人拦住两个敌人，还朝四周乱砍。
# en: Impalers
bastion-tower-impalers = 投矛手
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = 还会投出穿刺长矛，可攻击飞行敌人。
# en: Crude catapult
bastion-tower-catapult = 破烂投石车
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = 能砸扁一群敌人。偶尔正是瞄准的那群。
# en: Scrap storm
bastion-tower-scrap-storm = 废铁风暴
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = 洒下带穿刺伤害的废铁，也能击中飞行敌人。
# en: Skull lobber
bastion-tower-skull-lobber = 头骨投石车
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = 尖叫的头骨吓得敌人掉头就跑。
# en: Pitch pit
bastion-tower-pitch-pit = 焦油坑
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = 燃烧的焦油沾上就甩不掉，飞行敌人也一样。
# en: Inferno
bastion-tower-inferno = 炼狱之火
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = 火柱喷射同一敌人越久，威力越大。
# en: Tar lake
bastion-tower-tar-lake = 焦油湖
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = 留下滚烫的焦油，使地面敌人减速。
# en: War drums
bastion-tower-drums = 战鼓
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = 使地面敌人恐惧，提高邻塔的伤害。能识破隐身。
# en: Doom drums
bastion-tower-doom-drums = 毁灭战鼓
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = 每声鼓响还会对周围造成魔法伤害。
# en: Loot drums
bastion-tower-loot-drums = 抢掠战鼓
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = 在附近倒下的敌人会掉落更多金币。
# en: Grunt
bastion-unit-grunt = 兽人小兵
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = 兽人大军的步兵。一个好对付，可他们从不一个人来。
# en: Goblin runner
bastion-unit-goblin = 飞毛腿哥布林
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = 又脆又快，成群出现。请用快速或范围攻击。
# en: Iron orc
bastion-unit-iron-orc = 铁甲兽人
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = 铁甲不怕物理攻击。请用穿刺、魔法或攻城伤害。
# en: Warg rider
bastion-unit-warg-rider = 巨狼骑兵
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = 速度极快。请用减速或拦截。
# en: Giant bat
bastion-unit-bat = 巨蝙蝠
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = 沿自己的路线飞行，越过士兵和陷阱。
# en: Stalker
bastion-unit-stalker = 潜行者
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = 只有靠近英雄或能识破隐身的塔才会现形。
# en: Shaman
bastion-unit-shaman = 萨满
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = 能抵抗魔法，还会驱使周围的同伴狂奔。
# en: Battering ram
bastion-unit-ram = 攻城车
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = 身披重甲，极其耐打。士兵拦不住，只有路障能挡。
# en: Gubb the Hurler
bastion-unit-troll = 投石巨魔古布
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = 这只巨魔会扔出巨石，让你最好的塔暂时失灵。
# en: Old Mossback
bastion-unit-elder-troll = 老苔背
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = 能抵抗魔法的巨魔，只要没被灼烧就会回血。
# en: Warlord Drazgar
bastion-unit-warlord = 大统领德拉兹加
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = 兽人大军之主。身披铁甲，不断召来小兵。
# en: Village militia
bastion-unit-militia = 村庄民兵
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = 弱小的小人族，成群结队。请用范围攻击。
# en: Elf archer
bastion-unit-elf-archer = 精灵射手
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = 身手敏捷，会射击士兵。躲得开箭石，躲不开爆炸。
# en: Iron shield
bastion-unit-shield-dwarf = 铁盾卫
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = 行动缓慢的矮人，不怕刀剑和火焰。请用攻城或穿刺伤害。
# en: Rider
bastion-unit-rider = 骑兵
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = 速度极快。请用减速或拦截。
# en: Giant eagle
bastion-unit-eagle = 巨鹰
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = 沿自己的路线飞行，越过你的士兵。
# en: Blade dancer
bastion-unit-blade-dancer = 剑舞者
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = 能抵抗魔法，砍士兵如切菜。
# en: Scout
bastion-unit-scout = 侦察兵
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = 只有靠近英雄或能识破隐身的塔才会现形。
# en: Mounted archer
bastion-unit-mounted-archer = 骑射手
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = 速度快，路过时会射击你的士兵。
# en: Heavy lancer
bastion-unit-charger = 重甲枪骑兵
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = 甲厚马快，成群冲锋，直接踏过士兵。
# en: Miner
bastion-unit-miner = 矿工
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = 从防线底下挖过去，在前方的路上钻出来。
# en: Rune bearer
bastion-unit-rune-bearer = 符文使者
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = 能抵抗魔法，还会治疗周围的同伴。请优先消灭。
# en: Mayor Plumpkin
bastion-unit-mayor = 胖南瓜村长
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = 一路走，一路收你的税。打倒他就能全额退税。
# en: Marshal Tessaly
bastion-unit-marshal = 泰萨莉元帅
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = 策马突围，还会带上附近的所有同伴。
# en: King Orvund
bastion-unit-rune-king = 奥尔文德王
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = 他的符文在重甲与抵挡魔法的结界之间不断切换。
# en: Queen Ysolane
bastion-unit-elf-queen = 伊索兰女王
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = 能抵抗魔法，还会向前瞬移并清除所有效果。
# en: Larkfield
bastion-map-meadow = 云雀原野
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = 一条小路绕过农田。弯道内侧的塔能守住最长的路段。
# en: Forked Wood
bastion-map-forest = 岔路森林
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = 道路绕林分岔，飞行敌人会抄近路，还有首领来袭。
# en: Sallow Fen
bastion-map-marsh = 灰柳沼泽
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = 敌人分两路而来。泥地会拖慢地面敌人，有些敌人还会隐身。
# en: Rimefang Pass
bastion-map-pass = 霜牙山口
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = 冰面让地面敌人加速，高地能增加射程，还有首领来袭。
# en: Crosscut Gorge
bastion-map-canyon = 十字峡谷
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = 两条路两度交叉。最好的塔位埋在碎石之下。
# en: Cinder Crown
bastion-map-ashes = 灰烬王冠
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = 三条道路，火山口不分敌我。战争将在此终结。
# en: Physical damage
bastion-damage-physical = 物理伤害
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = 对多数敌人有效，但难伤重甲。
# en: Piercing damage
bastion-damage-piercing = 穿刺伤害
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = 能穿透重甲，对轻甲却效果不佳。
# en: Magic damage
bastion-damage-magic = 魔法伤害
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = 能熔化重甲，却几乎伤不到结界。
# en: Fire damage
bastion-damage-fire = 火焰伤害
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = 能吞没轻甲和飞行敌人，但会被重甲和结界挡住。
# en: Siege damage
bastion-damage-siege = 攻城伤害
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = 能粉碎结界，但难伤飞行敌人。
# en: Light
bastion-armour-light = 轻甲
# en: No protection to speak of. Burns well.
bastion-armour-light-about = 几乎没有防护，一点就着。
# en: Armoured
bastion-armour-armoured = 重甲
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = 抵挡大部分物理和火焰伤害。
# en: Warded
bastion-armour-warded = 结界
# en: Stops most magic.
bastion-armour-warded-about = 抵挡大部分魔法伤害。
# en: Flying
bastion-armour-flying = 飞行
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = 无视道路、士兵和陷阱。只有部分塔能击中。
# en: First
bastion-aim-first = 最前
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = 瞄准离城门最近的敌人。选中可切换。
# en: Last
bastion-aim-last = 最后
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = 瞄准离城门最远的敌人。选中可切换。
# en: Strongest
bastion-aim-strongest = 最强
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = 瞄准生命最高的敌人。选中可切换。
# en: Nearest
bastion-aim-nearest = 最近
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = 瞄准离塔最近的敌人。选中可切换。
# en: Slow
bastion-effect-slow = 减速
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = 敌人移动变慢。只有最强的减速生效。
# en: Stun
bastion-effect-stun = 眩晕
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = 敌人无法移动、战斗或使用特技。
# en: Root
bastion-effect-root = 定身
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = 敌人无法移动，但仍能战斗。
# en: Burn
bastion-effect-burn = 灼烧
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = 持续受到火焰伤害。只有最强的灼烧生效。
# en: Fear
bastion-effect-fear = 恐惧
# en: The enemy runs back the way it came.
bastion-effect-fear-about = 敌人沿原路往回逃。
# en: Broken armour
bastion-effect-sunder = 破甲
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = 敌人的护甲或结界变弱，任何攻击都更易奏效。
# en: Mark
bastion-effect-mark = 标记
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = 敌人受到更多伤害，且无法隐身。
# en: Cage
bastion-effect-cage = 囚禁
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = 敌人动弹不得并受到挤压，任何护甲都无效。
