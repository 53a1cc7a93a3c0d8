# en: Last Bastion
bastion-title = ラスト バスティオン
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = エルフ、ドワーフ、騎馬の民、こびと族、それともオークの大軍か。陣営を選び、門を守りぬき、王国の支配者を決めましょう。
# en: Five camps, six maps, one gate to hold
bastion-card-new = 5つの陣営、6つのマップ、守る門はひとつ
# en: Stars: { $stars }/{ $total }
bastion-card-progress = 星：{ $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = 戦場を見るには、スマホを横向きにするか、ウィンドウを広げてください。
# en: Play
bastion-play = プレイ
# en: Continue
bastion-continue = つづきから
# en: Encyclopedia
bastion-book = 図鑑
# en: Choose your camp
bastion-choose-camp = 陣営を選ぶ
# en: Choose
bastion-choose = 決定
# en: Fights the Horde
bastion-against-horde = 敵はオーク軍
# en: Fights the Alliance
bastion-against-alliance = 敵は連合軍
# en: Economy
bastion-economy = 経済
# en: Normal
bastion-normal = ノーマル
# en: Hard
bastion-hard = ハード
# en: Endless
bastion-endless = エンドレス
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves = { $waves }ウェーブ
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = 進行は陣営ごとです。先に前のマップをクリアしましょう。
# en: Win this map on Normal first.
bastion-mode-locked = 先にノーマルでクリアしてください。
# en: Restart the battle
bastion-restart = 戦いをやり直す
# en: Leave the battle
bastion-leave = 戦いをやめる
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = この戦いは再開できません：{ $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = 戦いは各ウェーブの開始時にセーブされ、そこから再開します。
# en: The Horde
bastion-horde = オーク軍
# en: The Alliance
bastion-alliance = 連合軍
# en: Rules of war
bastion-rules = 戦いの心得
# en: Move the hero
bastion-move-hero = 英雄を動かす
# en: Hero's skill
bastion-skill = 英雄スキル
# en: Camp power
bastion-power = 陣営の切り札
# en: Call the wave
bastion-call = ウェーブを呼ぶ
# en: Game speed
bastion-game-speed = ゲーム速度
# en: Stop time
bastion-halt = 時間を止める
# en: You can still build and give orders while time is stopped.
bastion-halt-about = 時間を止めていても、建設や命令はできます。
# en: Time is stopped. You can still build.
bastion-halted = 時間停止中。建設はできます。
# en: Start!
bastion-start = 開戦！
# en: Next wave
bastion-next-wave = 次のウェーブ
# en: Select it to read about each enemy.
bastion-next-wave-about = 選ぶと、敵の情報を見られます。
# en: Choose where the hero goes.
bastion-aim-hero = 英雄の行き先を選んでください。
# en: Choose where the power strikes.
bastion-aim-power = 切り札を使う場所を選んでください。
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = 円の中の道を選んでください。
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = 届きません。円の中の道を選んでください。
# en: Still recharging.
bastion-recharging = まだチャージ中です。
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = 英雄がたおれました。まもなく復帰します。
# en: No enemy is near your hero.
bastion-no-target = 英雄の近くに敵がいません。
# en: Wait until this whole wave has come in.
bastion-still-coming = 今のウェーブが出そろうまで待ちましょう。
# en: Wave { $wave }
bastion-wave = ウェーブ{ $wave }
# en: Last wave!
bastion-last-wave = 最終ウェーブ！
# en: Called early: +{ $gold } gold
bastion-early-bonus = 早呼び：+{ $gold }ゴールド
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = ウェーブクリア：+{ $gold }ゴールド
# en: Interest: +{ $gold } gold
bastion-interest = 利子：+{ $gold }ゴールド
# en: Miss
bastion-miss = ミス
# en: New enemy!
bastion-new-enemy = 新たな敵！
# en: Enemy
bastion-enemy = 敵
# en: Got it
bastion-got-it = わかった
# en: Next
bastion-next = 次へ
# en: Building plot
bastion-plot = 建設地
# en: Point at a tower to see its range and figures.
bastion-plot-about = タワーにカーソルを合わせると、射程と性能がわかります。
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = タワーをタップで説明を表示、もう一度タップで建設します。
# en: High ground: towers here reach further.
bastion-ledge = 高台：タワーの射程がのびます。
# en: Clear the rubble
bastion-clear = がれきをどける
# en: Pay once to open this plot for building.
bastion-clear-about = 一度はらえば、ここに建設できます。
# en: Sell
bastion-sell = 売る
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = タワーを取りこわし、{ $gold }ゴールドを回収します。
# en: Targeting
bastion-target = ねらう敵
# en: Rally point
bastion-rally = 集合地点
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = このタワーの兵士・カベ・ワナを、道の別の場所へ動かします。
# en: Gold missing: { $gold }
bastion-lacking = { $gold }ゴールド不足
# en: Select it again to confirm.
bastion-confirm = もう一度選ぶと決定します。
# en: Damage dealt: { $damage }
bastion-dealt = 与えたダメージ：{ $damage }
# en: Gold earned: { $gold }
bastion-earned = 得たゴールド：{ $gold }
# en: Level { $level }
bastion-level = レベル{ $level }
# en: Specialisation
bastion-specialisation = 特化
# en: Hero
bastion-hero = 英雄
# en: Cost
bastion-cost = コスト
# en: Health
bastion-health = 体力
# en: Speed
bastion-speed = 速さ
# en: Range
bastion-range = 射程
# en: Reload
bastion-reload = 攻撃間隔
# en: Recharge
bastion-recharge = チャージ
# en: { $seconds } s
bastion-seconds = { $seconds }秒
# en: { $whole }.{ $part }
bastion-decimal = { $whole }.{ $part }
# en: Gold a minute
bastion-income = ゴールド/分
# en: Neighbours' damage
bastion-aura-damage = 周囲のダメージ
# en: Neighbours' speed
bastion-aura-haste = 周囲の攻撃速度
# en: Neighbours' range
bastion-aura-reach = 周囲の射程
# en: Lives it takes
bastion-lives-taken = うばうライフ
# en: Against each armour:
bastion-against = 防御タイプ別の効果：
# en: Cannot hit flyers
bastion-ground-only = 空の敵には当たらない
# en: Damage it takes:
bastion-damage-taken = 受けるダメージ：
# en: Boss
bastion-boss = ボス
# en: Stealthy
bastion-stealthy = ステルス
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = 見えるのは足あとだけ。英雄と、各陣営に1種類あるタワーが見破る。ワナと範囲攻撃は、見えなくても当たる。
# en: Lasts less each time, and less on bosses.
bastion-diminishes = くり返すほど短くなり、ボスにも短め。
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = 敵は道ぞいに門へ向かってきます。建設地を選んでタワーを建てましょう。
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = ちがうタワーも建てましょう。防御タイプごとに、効きにくい攻撃があります。
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = 準備ができたら、角笛を鳴らして開戦です。
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = 英雄は敵を足止めします。顔アイコンを選び、タワーの近くへ動かしましょう。
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = このタワーは道の上で働きます。タワー、旗の順に選んで場所を決めましょう。
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = タワーを選んで強化しましょう。レベル3の次は特化できます。
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = 陣営の切り札が使えます。選んでから、敵の群れをねらいましょう。
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = 英雄の近くに敵がいます。スキルを使いましょう！
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = 守りは順調ですか？次のウェーブを早く呼ぶと、ゴールドがもらえます。
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = 時間を止めれば、ゆっくり建設できます。となりのボタンで早送りもできます。
# en: Victory!
bastion-victory = 勝利！
# en: The gate has fallen
bastion-defeat = 門は破られた
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = ウェーブの予告で防御タイプを調べ、よく効くタワーを建てましょう。
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = { $gold }ゴールドが残っています。ウェーブ中も建設と強化を続けましょう。
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = 永遠に落ちない城はありません。最高記録は王国の地図で見られます。
# en: The last army is broken. The realm is yours!
bastion-realm-won = 最後の軍勢を打ち破りました。王国はあなたのものです！
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = 次のマップと、このマップのハード、エンドレスが開放されました。
# en: A defence that songs will remember.
bastion-flawless = 歌に残る、見事な守りでした。
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = 星3つに必要な残りライフ：{ $lives }
# en: Lives kept
bastion-lives = 残りライフ
# en: Wave reached
bastion-wave-reached = 到達ウェーブ
# en: Enemies felled
bastion-kills = たおした敵
# en: Damage dealt
bastion-damage-dealt = 与えたダメージ
# en: Realm map
bastion-to-map = 王国の地図
# en: Fight again
bastion-again = もう一度
# en: Next map
bastion-next-map = 次のマップ
# en: Elves
bastion-camp-elves = エルフ
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = 長い射程、するどい目、そして月の魔法。タワーは高いが、それだけの価値がある。
# en: Dwarves
bastion-camp-dwarves = ドワーフ
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = おそくとも、どんな守りもくだく一撃。ルーンの力で、さらに重くなる。
# en: Horsefolk
bastion-camp-horsefolk = 騎馬の民
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = 騎兵とカベで敵を足止めし、投げヤリの雨を浴びせる。
# en: Little Folk
bastion-camp-littlefolk = こびと族
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = 安いタワーと悪だくみ、そして熱々のパイ。本当は戦いよりお昼ごはんがいい。
# en: Orcs
bastion-camp-orcs = オーク
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = 数と炎と恐怖で勝負。安くてうるさい。ねらいは気分しだい。
# en: Patience
bastion-economy-elves = 長い目
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = 残したゴールドに、ウェーブごとに利子がつく。
# en: Mining
bastion-economy-dwarves = 採掘
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = 敵のゴールドは少なめだが、ウェーブ中は鉱山がかせぐ。
# en: Daring
bastion-economy-horsefolk = 勇気
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = ウェーブの早呼びボーナスが、どの陣営よりずっと多い。
# en: Harvest
bastion-economy-littlefolk = 実り
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = 敵のゴールドはわずかだが、ウェーブクリアのボーナスはたっぷり。
# en: Plunder
bastion-economy-orcs = ぶんどり
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = ウェーブクリアのボーナスはないが、敵のゴールドが多い。
# en: Saelis
bastion-hero-elves = セイリス
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = 空の敵も射ぬく弓の名手。戦うほど強くなる。
# en: Korvald
bastion-hero-dwarves = コルヴァルド
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = おそいがタフで、敵2体を同時に足止めする。戦うほど強くなる。
# en: Maren
bastion-hero-horsefolk = マレン
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = 最速の英雄で、最初の一撃が強力。戦うほど強くなる。
# en: Bramwell
bastion-hero-littlefolk = ブラムウェル
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = 重いフライパンをふるう料理人。かくれた敵もかぎつける。戦うほど強くなる。
# en: Krudd
bastion-hero-orcs = クラッド
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = オノで目の前の敵をまとめてなぎはらう。戦うほど強くなる。
# en: Starfall
bastion-skill-elves = 流星群
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = 英雄の周りに星が降り、当たった敵をスロウにする。
# en: Hammer slam
bastion-skill-dwarves = 大地割り
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = 英雄の周りの地上の敵を、すべて気絶させる。
# en: Trample
bastion-skill-horsefolk = ふみつけ
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = 英雄の周りの地上の敵に、スロウと防御ダウンを与える。
# en: Pepper cloud
bastion-skill-littlefolk = コショウの雲
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = 英雄の周りの敵はやけどを負い、くしゃみをしながらにげ出す。
# en: Whirlwind
bastion-skill-orcs = 大回転
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = 英雄の周りの地上の敵を切りつけ、恐怖を与える。
# en: Arrow rain
bastion-power-elves = 矢の雨
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = 選んだ場所に、空をおおうほどの矢が降る。
# en: Rockslide
bastion-power-dwarves = 岩なだれ
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = 選んだ場所にいる地上の敵を、大岩でつぶして気絶させる。
# en: Cavalry charge
bastion-power-horsefolk = 騎兵突撃
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = 選んだ道を騎兵がかけぬけ、敵をけちらす。
# en: Angry neighbours
bastion-power-littlefolk = 怒れるご近所さん
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = めん棒を持ったご近所さんが、しばらく道をふさぐ。
# en: Fire barrage
bastion-power-orcs = 火の雨
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = 選んだ場所に炎が降り、地面が燃え続ける。
# en: Archer tower
bastion-tower-archers = 弓の塔
# en: Long range, with critical hits.
bastion-tower-archers-about = 射程が長く、クリティカルも出る。
# en: Volley tower
bastion-tower-volley = 乱れうちの塔
# en: Shoots three enemies at once.
bastion-tower-volley-about = 敵3体を同時に射る。
# en: Eagle's nest
bastion-tower-farsight = ワシの巣
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = はるか遠くから貫通の矢を放ち、弱った敵にとどめをさす。
# en: Moon shrine
bastion-tower-moon-shrine = 月のほこら
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = 魔法で敵をスロウにする。ステルスを見破る。
# en: Full moon
bastion-tower-full-moon = 満月
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = 周りの敵すべてにダメージとスロウ。ステルスを見破る。
# en: Moonbeam
bastion-tower-moonbeam = 月光
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = 同じ敵に当て続けるほど強まる光線。ステルスを見破る。
# en: Wood sentinel
bastion-tower-sentinel = 森の番人
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = 根で地上の敵をしばりつける。
# en: Briar heart
bastion-tower-briar = イバラの心
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = トゲを残し、通る敵にダメージとスロウを与える。
# en: Elder oak
bastion-tower-elder-oak = カシの長老
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = 敵1体をオリに閉じこめ、しめ上げる。空の敵にも効く。
# en: Spellsinger
bastion-tower-spellsinger = 魔法の歌い手
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = はじける魔法で、群れをまとめて攻撃する。
# en: Storm song
bastion-tower-storm-song = いかずちの歌
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = 雷が敵から敵へ飛び移る。空の敵にも当たる。
# en: Lullaby
bastion-tower-lullaby = 子守歌
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = 群れをねむらせ、受けるダメージを増やす。
# en: Heavy crossbow
bastion-tower-crossbow = 大型クロスボウ
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = 連射はおそいが、装甲をつらぬく。
# en: Ballista
bastion-tower-ballista = バリスタ
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = 1本の矢で、一列の敵をまとめてつらぬく。
# en: Repeater
bastion-tower-repeater = 連射クロスボウ
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = 矢の連射で防御ダウンを与え、ほかのタワーも助ける。
# en: Stone thrower
bastion-tower-stone-thrower = 投石機
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = 大岩で群れをまとめてつぶす。
# en: Earthshaker
bastion-tower-quake = 大地ゆらし
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = 巨大な岩で、当たった敵をすべて気絶させる。
# en: Magma thrower
bastion-tower-magma = マグマ投石機
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = とけた岩で、道を火の海にする。
# en: Rune forge
bastion-tower-rune-forge = ルーン工房
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = 周囲のタワーのダメージを上げる。ステルスを見破る。
# en: Storm anvil
bastion-tower-storm-anvil = いかずちの金床
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = ルーンの力はそのままに、敵を伝う雷を放つ。
# en: Rune obelisk
bastion-tower-far-runes = ルーンの石柱
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = ルーンが遠くまで届く。範囲内のタワーは射程がのび、スロウを与える。
# en: Mine
bastion-tower-mine = 鉱山
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = ウェーブ中にゴールドをほる。早く建てるほどお得。
# en: Gem vault
bastion-tower-gem-vault = 宝石庫
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = ほり続けながら、ウェーブごとに手持ちのゴールドに利子をつける。
# en: Sappers
bastion-tower-sappers = 工兵隊
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = ほり続けながら、道に火薬ダルをしかける。
# en: Stables
bastion-tower-stables = 馬屋
# en: Riders gallop out to block the road.
bastion-tower-stables-about = 騎兵がかけつけ、道をふさぐ。
# en: Lancers
bastion-tower-lancers = ヤリ騎兵
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = 重装の騎兵。最初の一撃は貫通ダメージの突撃。
# en: Horse archers
bastion-tower-horse-archers = 弓騎兵
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = 遠くから矢も放つ騎兵。空の敵にも当たる。
# en: Javelin post
bastion-tower-javelins = 投げヤリ台
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = 力強い投げヤリで、装甲をつらぬく。
# en: Harpooners
bastion-tower-harpoons = モリ打ち隊
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = えものをしばりつける。大物ほどよく効く。
# en: Fire javelins
bastion-tower-fire-javelins = 炎の投げヤリ
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = 炎がはじけ、群れにやけどを負わせる。
# en: War horn
bastion-tower-war-horn = 戦いの角笛
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = 周囲のタワーの攻撃を速める。ステルスを見破る。
# en: Thunder horn
bastion-tower-thunder-horn = 雷鳴の角笛
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = タワーを速めつつ、大音量で周りの敵を気絶させる。
# en: Muster
bastion-tower-muster = 招集の角笛
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = タワーを速めつつ、ヤリ兵を道に呼び出す。
# en: Palisade
bastion-tower-palisade = 丸太のカベ
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = 道をふさぐカベ。タワーの射程内に群れを足止めする。
# en: Stake wall
bastion-tower-stakes = トゲのカベ
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = 攻撃してきた敵を傷つける。
# en: Toll gate
bastion-tower-toll-gate = 関所
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = 足止めした敵から、通行料のゴールドを取る。
# en: Slingers
bastion-tower-slingers = 石投げ隊
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = 石は小さい。でも数はすごい。
# en: Ricochet club
bastion-tower-ricochet = 水切りクラブ
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = 石が頭から頭へとはねていく。
# en: Hot peppers
bastion-tower-hot-peppers = 激辛トウガラシ
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = おばあちゃん秘伝の味。敵が火をふく。
# en: Trapper's shed
bastion-tower-traps = ワナ師の小屋
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = 道のワナで群れをはさむ。ステルスの敵もかかる。
# en: Pitfall
bastion-tower-pitfall = 落とし穴
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = 弱った敵を丸のみにする。ボスは別。
# en: Honey pot
bastion-tower-honey-pot = ハチミツのツボ
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = 道をベタベタにする。浴びた敵は受けるダメージが増える。
# en: Inn
bastion-tower-inn = 宿屋
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = ウェーブ中にゴールドをかせぐ。戦えば、のどもかわく。
# en: Brawlers' inn
bastion-tower-brawlers = ケンカ宿
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = かせぎはそのままに、常連客が道をふさぐ。
# en: Feast hall
bastion-tower-feast-hall = ごちそうの館
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = かせぎ続けながら、周囲のタワーを満腹にして強く速くする。
# en: Hidden garden
bastion-tower-garden = ひみつの庭
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = どの敵にも、最初のふき矢はクリティカル。ステルスを見破る。
# en: Nightshade
bastion-tower-nightshade = ベラドンナ
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = 毒で防御ダウン。たおれた敵ははじけ飛ぶ。ステルスを見破る。
# en: Beehives
bastion-tower-beehives = ハチの巣箱
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = 魔法のハチが複数の敵をさす。ステルスを見破る。
# en: Barracks
bastion-tower-barracks = 兵舎
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = オークが道をふさぐ。おかわりはいくらでもある。
# en: Berserkers
bastion-tower-berserkers = バーサーカー
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = 1人で敵2体を足止めし、周りをめった切りにする。
# en: Impalers
bastion-tower-impalers = くしざし隊
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = 貫通するヤリも投げる。空の敵にも当たる。
# en: Crude catapult
bastion-tower-catapult = オンボロ投石機
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = 群れをつぶす。たまには、ねらった群れも。
# en: Scrap storm
bastion-tower-scrap-storm = ガラクタの雨
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = 貫通する鉄くずを降らせる。空の敵にも当たる。
# en: Skull lobber
bastion-tower-skull-lobber = ドクロ投げ
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = さけぶドクロに、敵はにげもどる。
# en: Pitch pit
bastion-tower-pitch-pit = タールの穴
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = 燃えるタールがへばりつく。空の敵にも当たる。
# en: Inferno
bastion-tower-inferno = インフェルノ
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = 同じ敵に当て続けるほど強まる炎。
# en: Tar lake
bastion-tower-tar-lake = タールの湖
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = 熱いタールの池を残し、地上の敵をスロウにする。
# en: War drums
bastion-tower-drums = 戦いのドラム
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = 地上の敵に恐怖を与え、周囲のタワーのダメージを上げる。ステルスを見破る。
# en: Doom drums
bastion-tower-doom-drums = ほろびのドラム
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = 打つたびに、周りへ魔法ダメージも与える。
# en: Loot drums
bastion-tower-loot-drums = ぶんどりドラム
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = 近くでたおれた敵が、ゴールドを多く落とす。
# en: Grunt
bastion-unit-grunt = 下っぱオーク
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = オーク軍の歩兵。1体なら楽勝だが、1体で来たためしがない。
# en: Goblin runner
bastion-unit-goblin = 早足ゴブリン
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = もろいが素早く、群れで来る。連射か範囲攻撃が有効。
# en: Iron orc
bastion-unit-iron-orc = 鉄のオーク
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = 装甲が物理攻撃をはじく。貫通・魔法・攻城が有効。
# en: Warg rider
bastion-unit-warg-rider = ワーグ乗り
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = とても速い。スロウか足止めが有効。
# en: Giant bat
bastion-unit-bat = 大コウモリ
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = 兵士やワナをこえて、独自のルートを飛ぶ。
# en: Stalker
bastion-unit-stalker = しのびよる者
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = 英雄か、ステルスを見破るタワーの近くでしか見えない。
# en: Shaman
bastion-unit-shaman = シャーマン
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = 魔法に強く、周りの仲間を全力で走らせる。
# en: Battering ram
bastion-unit-ram = 門破り
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = 重装でとてもタフ。兵士をはね飛ばし、カベでしか止まらない。
# en: Gubb the Hurler
bastion-unit-troll = 岩投げのガブ
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = 大岩を投げ、いちばん強いタワーをしばらく止めるトロル。
# en: Old Mossback
bastion-unit-elder-troll = コケむした古老
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = 魔法に強いトロル。やけど中でなければ回復していく。
# en: Warlord Drazgar
bastion-unit-warlord = 大将ドラズガー
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = オーク軍の支配者。鉄で身を固め、下っぱを次々と呼ぶ。
# en: Village militia
bastion-unit-militia = 村の自警団
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = ひ弱なこびと族の大集団。範囲攻撃が有効。
# en: Elf archer
bastion-unit-elf-archer = エルフの射手
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = 素早く、兵士を射る。飛び道具はかわすが、範囲攻撃はかわせない。
# en: Iron shield
bastion-unit-shield-dwarf = 鉄の盾兵
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = 剣も炎もはじく、足のおそいドワーフ。攻城か貫通が有効。
# en: Rider
bastion-unit-rider = 騎兵
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = とても速い。スロウか足止めが有効。
# en: Giant eagle
bastion-unit-eagle = 大ワシ
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = 兵士をこえて、独自のルートを飛ぶ。
# en: Blade dancer
bastion-unit-blade-dancer = 剣のおどり手
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = 魔法に強く、兵士を切りきざむ。
# en: Scout
bastion-unit-scout = スカウト
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = 英雄か、ステルスを見破るタワーの近くでしか見えない。
# en: Mounted archer
bastion-unit-mounted-archer = 馬上の射手
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = 速く、すれちがいざまに兵士を射る。
# en: Heavy lancer
bastion-unit-charger = 重装ヤリ騎兵
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = 重装なのに速い。一団となって突撃し、兵士をけちらす。
# en: Miner
bastion-unit-miner = 鉱夫
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = 地下をほって守りをくぐりぬけ、道の先に顔を出す。
# en: Rune bearer
bastion-unit-rune-bearer = ルーン使い
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = 魔法に強く、周りの仲間を回復する。真っ先にたおしたい。
# en: Mayor Plumpkin
bastion-unit-mayor = マルカボチャ村長
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = 進みながら、税金だとゴールドを取り立てる。たおせば全額もどる。
# en: Marshal Tessaly
bastion-unit-marshal = テサリー将軍
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = 足止めをふり切ってかけ出し、近くの仲間も引き連れていく。
# en: King Orvund
bastion-unit-rune-king = オルヴンド王
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = ルーンの力で、重装と魔法を防ぐ結界を交互に切りかえる。
# en: Queen Ysolane
bastion-unit-elf-queen = 女王イゾレーヌ
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = 魔法に強い。前方へワープし、受けた効果をすべて消す。
# en: Larkfield
bastion-map-meadow = ヒバリが原
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = 畑をぬう一本道。カーブの内側のタワーほど、道を広くねらえる。
# en: Forked Wood
bastion-map-forest = ふたまたの森
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = 道は木立で二手に分かれ、空の敵は近道をする。ボスも来る。
# en: Sallow Fen
bastion-map-marsh = ヤナギ沼
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = 道は2本。ぬかるみで地上の敵はおそくなるが、見えない敵もいる。
# en: Rimefang Pass
bastion-map-pass = 氷のキバ峠
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = 氷の上では地上の敵が速くなり、高台では射程がのびる。ボスも来る。
# en: Crosscut Gorge
bastion-map-canyon = 十文字の谷
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = 2本の道が2度交わる。最高の建設地は、がれきの下。
# en: Cinder Crown
bastion-map-ashes = 灰の王冠
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = 道は3本。火口は敵も味方も焼く。戦いはここで終わる。
# en: Physical damage
bastion-damage-physical = 物理ダメージ
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = たいていの敵に効くが、重装には効きにくい。
# en: Piercing damage
bastion-damage-piercing = 貫通ダメージ
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = 重装をつらぬくが、軽装には効きにくい。
# en: Magic damage
bastion-damage-magic = 魔法ダメージ
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = 重装をとかすが、結界にはほとんど効かない。
# en: Fire damage
bastion-damage-fire = 炎ダメージ
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = 軽装と空の敵を焼きつくす。重装と結界には防がれる。
# en: Siege damage
bastion-damage-siege = 攻城ダメージ
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = 結界を打ちくだくが、空の敵には効きにくい。
# en: Light
bastion-armour-light = 軽装
# en: No protection to speak of. Burns well.
bastion-armour-light-about = 守りはないも同然。よく燃える。
# en: Armoured
bastion-armour-armoured = 重装
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = 物理と炎のダメージを大きく防ぐ。
# en: Warded
bastion-armour-warded = 結界
# en: Stops most magic.
bastion-armour-warded-about = 魔法をほとんど防ぐ。
# en: Flying
bastion-armour-flying = 飛行
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = 道も兵士もワナも無視する。一部のタワーでしか攻撃できない。
# en: First
bastion-aim-first = 先頭
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = 門にいちばん近い敵をねらいます。選ぶと切りかわります。
# en: Last
bastion-aim-last = 最後尾
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = 門からいちばん遠い敵をねらいます。選ぶと切りかわります。
# en: Strongest
bastion-aim-strongest = 最強
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = 体力がいちばん多い敵をねらいます。選ぶと切りかわります。
# en: Nearest
bastion-aim-nearest = 最寄り
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = タワーにいちばん近い敵をねらいます。選ぶと切りかわります。
# en: Slow
bastion-effect-slow = スロウ
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = 敵の移動がおそくなる。いちばん強いスロウだけが効く。
# en: Stun
bastion-effect-stun = 気絶
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = 敵は移動も攻撃もできず、特技も使えない。
# en: Root
bastion-effect-root = しばり
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = 敵は移動できないが、攻撃はしてくる。
# en: Burn
bastion-effect-burn = やけど
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = 炎ダメージを受け続ける。いちばん強いやけどだけが効く。
# en: Fear
bastion-effect-fear = 恐怖
# en: The enemy runs back the way it came.
bastion-effect-fear-about = 敵は来た道をにげもどる。
# en: Broken armour
bastion-effect-sunder = 防御ダウン
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = 敵の装甲や結界が弱まり、どの攻撃も通りやすくなる。
# en: Mark
bastion-effect-mark = マーク
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = 敵は受けるダメージが増え、かくれられない。
# en: Cage
bastion-effect-cage = オリ
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = 敵は何もできず、防御タイプに関係なくしめ上げられる。
