# en: Last Bastion
bastion-title = 최후의 보루
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = 엘프, 드워프, 기마족, 소인족, 아니면 오크 군단? 진영을 고르고 성문을 지켜 왕국의 주인을 가리세요.
# en: Five camps, six maps, one gate to hold
bastion-card-new = 다섯 진영, 여섯 맵, 지킬 성문은 하나
# en: Stars: { $stars }/{ $total }
bastion-card-progress = 별: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = 전장을 보려면 휴대폰을 가로로 돌리거나 창을 넓혀 주세요.
# en: Play
bastion-play = 플레이
# en: Continue
bastion-continue = 이어하기
# en: Encyclopedia
bastion-book = 도감
# en: Choose your camp
bastion-choose-camp = 진영을 고르세요
# en: Choose
bastion-choose = 선택
# en: Fights the Horde
bastion-against-horde = 상대: 오크 군단
# en: Fights the Alliance
bastion-against-alliance = 상대: 연합군
# en: Economy
bastion-economy = 경제
# en: Normal
bastion-normal = 보통
# en: Hard
bastion-hard = 어려움
# en: Endless
bastion-endless = 무한
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves = 웨이브 { $waves }개
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = 진영마다 따로 진행돼요. 먼저 이전 맵에서 승리하세요.
# en: Win this map on Normal first.
bastion-mode-locked = 먼저 보통 난이도에서 승리하세요.
# en: Restart the battle
bastion-restart = 전투 다시 시작
# en: Leave the battle
bastion-leave = 전투 나가기
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = 이 전투는 이어서 할 수 없어요: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = 전투는 웨이브가 시작될 때마다 저장되고, 거기서부터 이어져요.
# en: The Horde
bastion-horde = 오크 군단
# en: The Alliance
bastion-alliance = 연합군
# en: Rules of war
bastion-rules = 전쟁의 규칙
# en: Move the hero
bastion-move-hero = 영웅 이동
# en: Hero's skill
bastion-skill = 영웅 기술
# en: Camp power
bastion-power = 진영 필살기
# en: Call the wave
bastion-call = 웨이브 부르기
# en: Game speed
bastion-game-speed = 게임 속도
# en: Stop time
bastion-halt = 시간 정지
# en: You can still build and give orders while time is stopped.
bastion-halt-about = 시간이 멈춰도 건설하고 명령할 수 있어요.
# en: Time is stopped. You can still build.
bastion-halted = 시간이 멈췄어요. 건설은 할 수 있어요.
# en: Start!
bastion-start = 시작!
# en: Next wave
bastion-next-wave = 다음 웨이브
# en: Select it to read about each enemy.
bastion-next-wave-about = 선택하면 적 정보를 볼 수 있어요.
# en: Choose where the hero goes.
bastion-aim-hero = 영웅이 갈 곳을 고르세요.
# en: Choose where the power strikes.
bastion-aim-power = 필살기를 쓸 곳을 고르세요.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = 원 안의 길 위를 고르세요.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = 너무 멀어요. 원 안의 길을 고르세요.
# en: Still recharging.
bastion-recharging = 아직 충전 중이에요.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = 영웅이 쓰러졌어요. 곧 돌아와요.
# en: No enemy is near your hero.
bastion-no-target = 영웅 근처에 적이 없어요.
# en: Wait until this whole wave has come in.
bastion-still-coming = 이번 웨이브가 다 나올 때까지 기다리세요.
# en: Wave { $wave }
bastion-wave = 웨이브 { $wave }
# en: Last wave!
bastion-last-wave = 마지막 웨이브!
# en: Called early: +{ $gold } gold
bastion-early-bonus = 미리 부르기: +{ $gold } 골드
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = 웨이브 격퇴: +{ $gold } 골드
# en: Interest: +{ $gold } gold
bastion-interest = 이자: +{ $gold } 골드
# en: Miss
bastion-miss = 회피
# en: New enemy!
bastion-new-enemy = 새로운 적!
# en: Enemy
bastion-enemy = 적
# en: Got it
bastion-got-it = 확인
# en: Next
bastion-next = 다음
# en: Building plot
bastion-plot = 건설 터
# en: Point at a tower to see its range and figures.
bastion-plot-about = 타워를 가리키면 사거리와 능력치가 보여요.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = 타워를 누르면 설명이 나오고, 한 번 더 누르면 건설해요.
# en: High ground: towers here reach further.
bastion-ledge = 고지대: 타워의 사거리가 늘어나요.
# en: Clear the rubble
bastion-clear = 돌무더기 치우기
# en: Pay once to open this plot for building.
bastion-clear-about = 한 번만 비용을 내면 여기에 건설할 수 있어요.
# en: Sell
bastion-sell = 판매
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = 타워를 허물고 { $gold } 골드를 돌려받아요.
# en: Targeting
bastion-target = 우선 목표
# en: Rally point
bastion-rally = 집결지
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = 이 타워의 병사, 벽, 덫을 길을 따라 옮겨요.
# en: Gold missing: { $gold }
bastion-lacking = { $gold } 골드 부족
# en: Select it again to confirm.
bastion-confirm = 한 번 더 선택하면 확정돼요.
# en: Damage dealt: { $damage }
bastion-dealt = 입힌 피해: { $damage }
# en: Gold earned: { $gold }
bastion-earned = 번 골드: { $gold }
# en: Level { $level }
bastion-level = 레벨 { $level }
# en: Specialisation
bastion-specialisation = 특화
# en: Hero
bastion-hero = 영웅
# en: Cost
bastion-cost = 비용
# en: Health
bastion-health = 체력
# en: Speed
bastion-speed = 속도
# en: Range
bastion-range = 사거리
# en: Reload
bastion-reload = 공격 간격
# en: Recharge
bastion-recharge = 충전
# en: { $seconds } s
bastion-seconds = { $seconds }초
# en: { $whole }.{ $part }
bastion-decimal = { $whole }.{ $part }
# en: Gold a minute
bastion-income = 분당 골드
# en: Neighbours' damage
bastion-aura-damage = 주변 타워 공격력
# en: Neighbours' speed
bastion-aura-haste = 주변 타워 속도
# en: Neighbours' range
bastion-aura-reach = 주변 타워 사거리
# en: Lives it takes
bastion-lives-taken = 빼앗는 생명
# en: Against each armour:
bastion-against = 방어 유형별 효과:
# en: Cannot hit flyers
bastion-ground-only = 공중 공격 불가
# en: Damage it takes:
bastion-damage-taken = 받는 피해:
# en: Boss
bastion-boss = 보스
# en: Stealthy
bastion-stealthy = 은신
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = 발자국만 보여요. 영웅과 진영마다 하나씩 있는 타워가 은신을 탐지해요. 덫과 폭발은 안 보이는 적에게도 통해요.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = 반복할수록 짧아지고, 보스에게도 짧게 걸려요.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = 적은 길을 따라 성문으로 와요. 건설 터를 골라 타워를 지으세요.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = 여러 타워를 섞어 더 지으세요. 방어 유형마다 잘 버티는 공격이 있어요.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = 준비됐나요? 뿔나팔을 불어 첫 웨이브를 시작하세요.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = 영웅은 길을 막아요. 초상화를 선택한 뒤 타워 근처를 고르세요.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = 이 타워는 길 위에서 작동해요. 타워와 깃발을 차례로 선택해 위치를 정하세요.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = 타워를 선택해 강화하세요. 레벨 3 다음에는 특화할 수 있어요.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = 진영 필살기가 준비됐어요. 선택한 뒤 적이 몰린 곳을 고르세요.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = 영웅 근처에 적이 있어요. 기술을 쓰세요!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = 버틸 만한가요? 다음 웨이브를 미리 부르면 골드를 더 받아요.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = 시간을 멈추고 느긋하게 짓거나, 옆 버튼으로 속도를 높이세요.
# en: Victory!
bastion-victory = 승리!
# en: The gate has fallen
bastion-defeat = 성문이 무너졌어요
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = 웨이브 예고에서 방어 유형을 확인하고, 잘 통하는 타워를 지으세요.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = { $gold } 골드가 남았어요. 웨이브 중에도 짓고 강화하세요.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = 영원한 요새는 없는 법. 최고 기록은 지도에 남아요.
# en: The last army is broken. The realm is yours!
bastion-realm-won = 마지막 군대를 물리쳤어요. 왕국은 이제 당신 거예요!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = 다음 맵과 이 맵의 어려움, 무한 모드가 열렸어요.
# en: A defence that songs will remember.
bastion-flawless = 노래로 길이 남을 방어전이었어요.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = 별 3개에 필요한 생명: { $lives }
# en: Lives kept
bastion-lives = 남은 생명
# en: Wave reached
bastion-wave-reached = 도달한 웨이브
# en: Enemies felled
bastion-kills = 처치한 적
# en: Damage dealt
bastion-damage-dealt = 입힌 피해
# en: Realm map
bastion-to-map = 왕국 지도
# en: Fight again
bastion-again = 다시 도전
# en: Next map
bastion-next-map = 다음 맵
# en: Elves
bastion-camp-elves = 엘프
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = 긴 사거리, 날카로운 눈, 달의 마법. 타워는 비싸지만 제값을 해요.
# en: Dwarves
bastion-camp-dwarves = 드워프
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = 느리지만 어떤 갑옷도 부수는 일격. 룬의 힘으로 더 묵직해져요.
# en: Horsefolk
bastion-camp-horsefolk = 기마족
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = 기병과 벽으로 적을 막아 세우고 투창을 퍼부어요.
# en: Little Folk
bastion-camp-littlefolk = 소인족
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = 값싼 타워, 얄미운 잔꾀, 뜨거운 파이. 사실 싸움보다 점심이 먼저예요.
# en: Orcs
bastion-camp-orcs = 오크
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = 머릿수와 불과 공포. 싸고 시끄럽고, 조준은 내킬 때만 해요.
# en: Patience
bastion-economy-elves = 인내
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = 남겨 둔 골드에 웨이브마다 이자가 붙어요.
# en: Mining
bastion-economy-dwarves = 채굴
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = 적이 주는 골드는 적지만, 웨이브 중에 광산이 골드를 캐요.
# en: Daring
bastion-economy-horsefolk = 배짱
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = 웨이브를 미리 부르면 다른 진영보다 훨씬 많이 벌어요.
# en: Harvest
bastion-economy-littlefolk = 수확
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = 적이 주는 골드는 아주 적지만, 웨이브를 막을 때마다 보너스가 두둑해요.
# en: Plunder
bastion-economy-orcs = 약탈
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = 웨이브 보너스는 없지만, 적을 잡을 때마다 더 벌어요.
# en: Saelis
bastion-hero-elves = 세일리스
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = 공중의 적도 쏘는 명궁. 싸울수록 강해져요.
# en: Korvald
bastion-hero-dwarves = 코르발드
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = 느리지만 튼튼해서 적 둘을 한꺼번에 막아요. 싸울수록 강해져요.
# en: Maren
bastion-hero-horsefolk = 마렌
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = 첫 일격이 매서운, 가장 빠른 영웅. 싸울수록 강해져요.
# en: Bramwell
bastion-hero-littlefolk = 브램웰
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = 묵직한 프라이팬을 든 요리사. 숨은 적도 냄새로 찾아요. 싸울수록 강해져요.
# en: Krudd
bastion-hero-orcs = 크루드
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = 도끼로 눈앞의 적을 모조리 후려쳐요. 싸울수록 강해져요.
# en: Starfall
bastion-skill-elves = 유성우
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = 영웅 주변에 별이 떨어져 맞은 적을 둔화시켜요.
# en: Hammer slam
bastion-skill-dwarves = 망치 강타
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = 영웅 주변 지상의 적을 모두 기절시켜요.
# en: Trample
bastion-skill-horsefolk = 짓밟기
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = 영웅 주변 지상의 적을 둔화시키고 방어를 부숴요.
# en: Pepper cloud
bastion-skill-littlefolk = 후추 구름
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = 영웅 주변의 적이 화상을 입고 재채기하며 달아나요.
# en: Whirlwind
bastion-skill-orcs = 회오리 베기
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = 영웅 주변 지상의 적을 모두 베고 공포에 빠뜨려요.
# en: Arrow rain
bastion-power-elves = 화살비
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = 고른 곳에 하늘을 뒤덮는 화살이 쏟아져요.
# en: Rockslide
bastion-power-dwarves = 산사태
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = 고른 곳에 바위가 떨어져 지상의 적을 뭉개고 기절시켜요.
# en: Cavalry charge
bastion-power-horsefolk = 기병 돌격
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = 고른 길목을 기병대가 휩쓸어요.
# en: Angry neighbours
bastion-power-littlefolk = 성난 이웃들
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = 밀방망이를 든 이웃들이 잠시 길을 막아요.
# en: Fire barrage
bastion-power-orcs = 불벼락
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = 고른 곳에 불이 쏟아지고 땅이 계속 타올라요.
# en: Archer tower
bastion-tower-archers = 궁수 타워
# en: Long range, with critical hits.
bastion-tower-archers-about = 사거리가 길고 치명타를 입혀요.
# en: Volley tower
bastion-tower-volley = 일제 사격 타워
# en: Shoots three enemies at once.
bastion-tower-volley-about = 적 셋을 한꺼번에 쏴요.
# en: Eagle's nest
bastion-tower-farsight = 독수리 둥지
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = 아주 멀리서 관통 화살로 다친 적을 끝장내요.
# en: Moon shrine
bastion-tower-moon-shrine = 달의 성소
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = 마법으로 적을 둔화시켜요. 은신을 탐지해요.
# en: Full moon
bastion-tower-full-moon = 보름달
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = 주변의 모든 적에게 피해와 둔화를 줘요. 은신을 탐지해요.
# en: Moonbeam
bastion-tower-moonbeam = 달빛 광선
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = 한 적을 오래 비출수록 강해지는 광선. 은신을 탐지해요.
# en: Wood sentinel
bastion-tower-sentinel = 숲의 파수꾼
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = 뿌리로 지상의 적을 속박해요.
# en: Briar heart
bastion-tower-briar = 가시덤불 심장
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = 가시를 남겨 지나는 적에게 피해와 둔화를 줘요.
# en: Elder oak
bastion-tower-elder-oak = 참나무 장로
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = 적 하나를 가두고 으스러뜨려요. 공중의 적도 잡아요.
# en: Spellsinger
bastion-tower-spellsinger = 마법 소리꾼
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = 마법을 터뜨려 무리 전체를 공격해요.
# en: Storm song
bastion-tower-storm-song = 폭풍의 노래
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = 번개가 적에서 적으로 튀어요. 공중의 적도 맞혀요.
# en: Lullaby
bastion-tower-lullaby = 자장가
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = 무리를 재우고 피해를 더 받게 해요.
# en: Heavy crossbow
bastion-tower-crossbow = 대형 석궁
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = 느리지만 갑옷을 꿰뚫는 화살을 쏴요.
# en: Ballista
bastion-tower-ballista = 발리스타
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = 한 발로 한 줄의 적을 모두 꿰뚫어요.
# en: Repeater
bastion-tower-repeater = 연발 석궁
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = 연사로 방어를 부숴 모든 타워를 도와요.
# en: Stone thrower
bastion-tower-stone-thrower = 투석기
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = 바위로 무리를 통째로 뭉개요.
# en: Earthshaker
bastion-tower-quake = 지진 투석기
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = 거대한 바위로 맞은 적을 모두 기절시켜요.
# en: Magma thrower
bastion-tower-magma = 용암 투석기
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = 녹은 바위로 길을 불바다로 만들어요.
# en: Rune forge
bastion-tower-rune-forge = 룬 대장간
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = 주변 타워가 더 세게 공격해요. 은신을 탐지해요.
# en: Storm anvil
bastion-tower-storm-anvil = 폭풍 모루
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = 룬의 힘은 그대로, 연쇄 번개까지 날려요.
# en: Rune obelisk
bastion-tower-far-runes = 룬 오벨리스크
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = 룬이 멀리 퍼져요. 범위 안 타워는 사거리가 늘고 적을 둔화시켜요.
# en: Mine
bastion-tower-mine = 광산
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = 웨이브 중에 골드를 캐요. 일찍 지으세요.
# en: Gem vault
bastion-tower-gem-vault = 보석 금고
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = 계속 골드를 캐고, 웨이브마다 가진 골드에 이자를 붙여요.
# en: Sappers
bastion-tower-sappers = 공병대
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = 계속 골드를 캐고, 길에 화약통을 놓아요.
# en: Stables
bastion-tower-stables = 마구간
# en: Riders gallop out to block the road.
bastion-tower-stables-about = 기병이 달려 나가 길을 막아요.
# en: Lancers
bastion-tower-lancers = 창기병
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = 중갑 기병. 첫 일격은 관통 피해를 주는 돌격이에요.
# en: Horse archers
bastion-tower-horse-archers = 궁기병
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = 멀리서 활도 쏘는 기병. 공중의 적도 맞혀요.
# en: Javelin post
bastion-tower-javelins = 투창 초소
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = 힘찬 투창으로 갑옷을 꿰뚫어요.
# en: Harpooners
bastion-tower-harpoons = 작살꾼
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = 사냥감을 속박해요. 덩치가 클수록 더 아파요.
# en: Fire javelins
bastion-tower-fire-javelins = 화염 투창
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = 불길을 터뜨려 무리에 화상을 입혀요.
# en: War horn
bastion-tower-war-horn = 전쟁 뿔나팔
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = 주변 타워가 더 빨리 공격해요. 은신을 탐지해요.
# en: Thunder horn
bastion-tower-thunder-horn = 천둥 뿔나팔
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = 타워 가속은 그대로, 굉음으로 주변 적을 기절시켜요.
# en: Muster
bastion-tower-muster = 소집 뿔나팔
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = 타워 가속은 그대로, 창병을 길로 불러내요.
# en: Palisade
bastion-tower-palisade = 목책
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = 길을 막는 벽. 무리를 타워 앞에 붙잡아 둬요.
# en: Stake wall
bastion-tower-stakes = 가시 목책
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = 때리는 적이 되레 다쳐요.
# en: Toll gate
bastion-tower-toll-gate = 통행료 관문
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = 막아 세운 적마다 골드를 받아 내요.
# en: Slingers
bastion-tower-slingers = 돌팔매꾼
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = 돌은 조그매도 개수는 어마어마해요.
# en: Ricochet club
bastion-tower-ricochet = 물수제비 동호회
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = 돌이 이 머리 저 머리로 튀어 다녀요.
# en: Hot peppers
bastion-tower-hot-peppers = 매운 고추
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = 할머니의 비법. 적에게 불이 붙어요.
# en: Trapper's shed
bastion-tower-traps = 덫꾼의 오두막
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = 길에 놓은 덫이 무리를 덥석! 은신한 적도 걸려요.
# en: Pitfall
bastion-tower-pitfall = 함정 구덩이
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = 다친 적을 통째로 삼켜요. 보스는 빼고요.
# en: Honey pot
bastion-tower-honey-pot = 꿀단지
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = 끈적한 웅덩이를 남겨요. 꿀이 묻은 적은 피해를 더 받아요.
# en: Inn
bastion-tower-inn = 주막
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = 웨이브 중에 골드를 벌어요. 싸우면 목이 마르니까요.
# en: Brawlers' inn
bastion-tower-brawlers = 싸움꾼 주막
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = 골드도 계속 벌고, 단골들이 길을 막아요.
# en: Feast hall
bastion-tower-feast-hall = 잔칫집
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = 골드도 계속 벌고, 배부른 타워는 더 세고 빨라져요.
# en: Hidden garden
bastion-tower-garden = 비밀 정원
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = 적마다 첫 침은 치명타예요. 은신을 탐지해요.
# en: Nightshade
bastion-tower-nightshade = 독초밭
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = 독이 방어를 녹이고, 쓰러진 적은 터져요. 은신을 탐지해요.
# en: Beehives
bastion-tower-beehives = 벌통
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = 마법의 벌이 여러 적을 쏴요. 은신을 탐지해요.
# en: Barracks
bastion-tower-barracks = 병영
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = 오크가 길을 막아요. 쓰러져도 얼마든지 또 있어요.
# en: Berserkers
bastion-tower-berserkers = 광전사
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = 저마다 적 둘을 막고 주변을 마구 베어요.
# en: Impalers
bastion-tower-impalers = 꼬챙이 부대
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = 관통하는 창도 던져요. 공중의 적도 맞혀요.
# en: Crude catapult
bastion-tower-catapult = 엉성한 투석기
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = 무리를 뭉개요. 가끔은 조준한 무리를요.
# en: Scrap storm
bastion-tower-scrap-storm = 고철 폭풍
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = 관통하는 고철을 퍼부어요. 공중의 적도 맞혀요.
# en: Skull lobber
bastion-tower-skull-lobber = 해골 투척기
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = 비명 지르는 해골에 적이 뒤돌아 달아나요.
# en: Pitch pit
bastion-tower-pitch-pit = 타르 구덩이
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = 불타는 타르가 공중의 적에게도 들러붙어요.
# en: Inferno
bastion-tower-inferno = 지옥불
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = 한 적을 오래 태울수록 강해지는 불줄기.
# en: Tar lake
bastion-tower-tar-lake = 타르 호수
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = 뜨거운 타르 웅덩이로 지상의 적을 둔화시켜요.
# en: War drums
bastion-tower-drums = 전쟁의 북
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = 지상의 적에게 공포를 주고 주변 타워의 공격력을 높여요. 은신을 탐지해요.
# en: Doom drums
bastion-tower-doom-drums = 파멸의 북
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = 울릴 때마다 주변에 마법 피해도 줘요.
# en: Loot drums
bastion-tower-loot-drums = 약탈의 북
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = 근처에서 쓰러진 적이 골드를 더 떨어뜨려요.
# en: Grunt
bastion-unit-grunt = 오크 졸병
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = 오크 군단의 보병. 하나면 쉽지만, 혼자 오는 법이 없어요.
# en: Goblin runner
bastion-unit-goblin = 날쌘 고블린
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = 약하지만 빠르고 떼로 몰려와요. 연사나 범위 공격을 쓰세요.
# en: Iron orc
bastion-unit-iron-orc = 철갑 오크
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = 철갑이 물리 공격을 튕겨 내요. 관통, 마법, 공성을 쓰세요.
# en: Warg rider
bastion-unit-warg-rider = 와르그 기수
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = 아주 빨라요. 둔화시키거나 길을 막으세요.
# en: Giant bat
bastion-unit-bat = 거대 박쥐
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = 병사와 덫을 넘어 자기만의 경로로 날아요.
# en: Stalker
bastion-unit-stalker = 잠행꾼
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = 영웅이나 탐지 타워가 가까이 있어야 보여요.
# en: Shaman
bastion-unit-shaman = 주술사
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = 마법에 강하고, 주변 동료를 질주하게 해요.
# en: Battering ram
bastion-unit-ram = 공성추
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = 중갑에 아주 튼튼해요. 병사는 밀고 지나가니 벽으로만 막을 수 있어요.
# en: Gubb the Hurler
bastion-unit-troll = 바위 던지는 구브
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = 바위를 던져 가장 좋은 타워를 잠시 멈추게 하는 트롤.
# en: Old Mossback
bastion-unit-elder-troll = 이끼등 영감
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = 마법에 강한 트롤. 화상을 입지 않으면 계속 회복해요.
# en: Warlord Drazgar
bastion-unit-warlord = 군단장 드라즈가르
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = 오크 군단의 지배자. 철갑을 두르고 졸병을 계속 불러내요.
# en: Village militia
bastion-unit-militia = 마을 민병대
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = 약한 소인족이 우르르 몰려와요. 범위 공격을 쓰세요.
# en: Elf archer
bastion-unit-elf-archer = 엘프 궁수
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = 빠르고 병사에게 활을 쏴요. 투사체는 피해도 폭발은 못 피해요.
# en: Iron shield
bastion-unit-shield-dwarf = 철방패병
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = 칼도 불도 버티는 느린 드워프. 공성이나 관통을 쓰세요.
# en: Rider
bastion-unit-rider = 기병
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = 아주 빨라요. 둔화시키거나 길을 막으세요.
# en: Giant eagle
bastion-unit-eagle = 거대 독수리
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = 병사를 넘어 자기만의 경로로 날아요.
# en: Blade dancer
bastion-unit-blade-dancer = 칼춤꾼
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = 마법에 강하고 병사를 순식간에 베어 버려요.
# en: Scout
bastion-unit-scout = 정찰병
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = 영웅이나 탐지 타워가 가까이 있어야 보여요.
# en: Mounted archer
bastion-unit-mounted-archer = 기마 궁수
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = 빠르고, 지나가며 병사에게 활을 쏴요.
# en: Heavy lancer
bastion-unit-charger = 중갑 창기병
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = 중갑인데도 빨라요. 떼 지어 병사를 뚫고 돌격해요.
# en: Miner
bastion-unit-miner = 광부
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = 방어선 밑으로 땅을 파고 길 앞쪽에서 튀어나와요.
# en: Rune bearer
bastion-unit-rune-bearer = 룬 사제
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = 마법에 강하고 주변 동료를 치유해요. 먼저 처치하세요.
# en: Mayor Plumpkin
bastion-unit-mayor = 뚱호박 촌장
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = 오는 내내 세금으로 골드를 걷어 가요. 쓰러뜨리면 전액 환급!
# en: Marshal Tessaly
bastion-unit-marshal = 테살리 장군
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = 전속력으로 포위를 뚫고, 주변 동료까지 이끌고 달려요.
# en: King Orvund
bastion-unit-rune-king = 오르분드 왕
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = 룬의 힘으로 중갑과 마법을 막는 결계를 번갈아 둘러요.
# en: Queen Ysolane
bastion-unit-elf-queen = 이솔레인 여왕
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = 마법에 강하고, 앞으로 순간 이동하며 모든 효과를 떨쳐 내요.
# en: Larkfield
bastion-map-meadow = 종달새 들판
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = 농장 사이로 굽이치는 외길. 굽이 안쪽 타워가 길을 가장 넓게 노려요.
# en: Forked Wood
bastion-map-forest = 갈림길 숲
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = 길이 수풀을 끼고 갈라지고, 공중의 적은 가로질러 와요. 보스도 나와요.
# en: Sallow Fen
bastion-map-marsh = 갯버들 늪
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = 길은 두 갈래. 진흙에서 지상의 적이 느려지고, 보이지 않는 적도 있어요.
# en: Rimefang Pass
bastion-map-pass = 서리엄니 고개
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = 얼음 위에선 지상의 적이 빨라지고, 고지대에선 사거리가 늘어요. 보스도 나와요.
# en: Crosscut Gorge
bastion-map-canyon = 엇갈림 협곡
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = 두 길이 두 번 엇갈려요. 가장 좋은 건설 터는 돌무더기 밑에 있어요.
# en: Cinder Crown
bastion-map-ashes = 잿불 왕관
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = 세 갈래 길, 적도 아군도 태우는 분화구. 전쟁은 여기서 끝나요.
# en: Physical damage
bastion-damage-physical = 물리 피해
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = 대부분의 적에게 잘 통하지만 중갑에는 약해요.
# en: Piercing damage
bastion-damage-piercing = 관통 피해
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = 중갑을 꿰뚫지만 경갑에는 힘을 못 써요.
# en: Magic damage
bastion-damage-magic = 마법 피해
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = 중갑을 녹이지만 결계에는 거의 안 통해요.
# en: Fire damage
bastion-damage-fire = 화염 피해
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = 경갑과 공중의 적을 불살라요. 중갑과 결계에는 막혀요.
# en: Siege damage
bastion-damage-siege = 공성 피해
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = 결계를 박살 내지만 공중의 적에게는 약해요.
# en: Light
bastion-armour-light = 경갑
# en: No protection to speak of. Burns well.
bastion-armour-light-about = 방어랄 게 없어요. 불에 잘 타요.
# en: Armoured
bastion-armour-armoured = 중갑
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = 물리와 화염 피해를 대부분 막아요.
# en: Warded
bastion-armour-warded = 결계
# en: Stops most magic.
bastion-armour-warded-about = 마법을 대부분 막아요.
# en: Flying
bastion-armour-flying = 공중
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = 길, 병사, 덫을 무시해요. 일부 타워만 맞힐 수 있어요.
# en: First
bastion-aim-first = 선두
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = 성문에 가장 가까운 적을 노려요. 선택하면 바뀌어요.
# en: Last
bastion-aim-last = 후미
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = 성문에서 가장 먼 적을 노려요. 선택하면 바뀌어요.
# en: Strongest
bastion-aim-strongest = 강한 적
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = 체력이 가장 많은 적을 노려요. 선택하면 바뀌어요.
# en: Nearest
bastion-aim-nearest = 가까운 적
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = 타워에 가장 가까운 적을 노려요. 선택하면 바뀌어요.
# en: Slow
bastion-effect-slow = 둔화
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = 적이 느리게 움직여요. 가장 강한 둔화만 적용돼요.
# en: Stun
bastion-effect-stun = 기절
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = 적이 움직이지도, 싸우지도, 특기를 쓰지도 못해요.
# en: Root
bastion-effect-root = 속박
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = 적이 움직이지 못하지만 싸울 수는 있어요.
# en: Burn
bastion-effect-burn = 화상
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = 화염 피해를 계속 받아요. 가장 강한 화상만 적용돼요.
# en: Fear
bastion-effect-fear = 공포
# en: The enemy runs back the way it came.
bastion-effect-fear-about = 적이 왔던 길로 달아나요.
# en: Broken armour
bastion-effect-sunder = 방어 파괴
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = 적의 갑옷이나 결계가 약해져 모든 공격이 더 잘 통해요.
# en: Mark
bastion-effect-mark = 표식
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = 적이 피해를 더 받고 숨을 수 없어요.
# en: Cage
bastion-effect-cage = 감금
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = 적이 꼼짝없이 갇혀, 방어 유형과 상관없이 으스러져요.
