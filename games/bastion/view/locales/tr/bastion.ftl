# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfler, Cüceler, Atlı Halk, Minik Halk ya da Ork sürüsü: tarafını seç, mevzini koru ve diyara kimin hükmedeceğine karar ver.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Beş taraf, altı harita, savunulacak tek kapı
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Yıldız: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Savaş alanını görmek için telefonunu yan çevir ya da pencereyi genişlet.
# en: Play
bastion-play = Oyna
# en: Continue
bastion-continue = Devam et
# en: Encyclopedia
bastion-book = Ansiklopedi
# en: Choose your camp
bastion-choose-camp = Tarafını seç
# en: Choose
bastion-choose = Seç
# en: Fights the Horde
bastion-against-horde = Sürü'ye karşı
# en: Fights the Alliance
bastion-against-alliance = İttifak'a karşı
# en: Economy
bastion-economy = Ekonomi
# en: Normal
bastion-normal = Normal
# en: Hard
bastion-hard = Zor
# en: Endless
bastion-endless = Sonsuz
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } dalga
       *[other] { $waves } dalga
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Her tarafın kendi seferi var. Önce bir önceki haritayı kazan.
# en: Win this map on Normal first.
bastion-mode-locked = Önce bu haritayı Normal'de kazan.
# en: Restart the battle
bastion-restart = Savaşı baştan başlat
# en: Leave the battle
bastion-leave = Savaştan ayrıl
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Bu savaşa devam edilemiyor: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = Savaş her dalganın başında kaydedilir ve oradan devam eder.
# en: The Horde
bastion-horde = Sürü
# en: The Alliance
bastion-alliance = İttifak
# en: Rules of war
bastion-rules = Savaş kuralları
# en: Move the hero
bastion-move-hero = Kahramanı yürüt
# en: Hero's skill
bastion-skill = Yetenek
# en: Camp power
bastion-power = Özel güç
# en: Call the wave
bastion-call = Dalgayı çağır
# en: Game speed
bastion-game-speed = Oyun hızı
# en: Stop time
bastion-halt = Zamanı durdur
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Zaman durmuşken de kule kurabilir, emir verebilirsin.
# en: Time is stopped. You can still build.
bastion-halted = Zaman durdu. Yine de kule kurabilirsin.
# en: Start!
bastion-start = Başla!
# en: Next wave
bastion-next-wave = Sıradaki dalga
# en: Select it to read about each enemy.
bastion-next-wave-about = Düşmanları tanımak için seç.
# en: Choose where the hero goes.
bastion-aim-hero = Kahramanın gideceği yeri seç.
# en: Choose where the power strikes.
bastion-aim-power = Gücün vuracağı yeri seç.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Yolda, çemberin içinde bir nokta seç.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Menzil dışı. Çemberin içindeki yolu seç.
# en: Still recharging.
bastion-recharging = Henüz dolmadı.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Kahramanın düştü ama yakında dönecek.
# en: No enemy is near your hero.
bastion-no-target = Kahramanının yakınında düşman yok.
# en: Wait until this whole wave has come in.
bastion-still-coming = Bu dalganın tamamı gelene kadar bekle.
# en: Wave { $wave }
bastion-wave = { $wave }. dalga
# en: Last wave!
bastion-last-wave = Son dalga!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Erken çağrı: +{ $gold } altın
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Dalga yenildi: +{ $gold } altın
# en: Interest: +{ $gold } gold
bastion-interest = Faiz: +{ $gold } altın
# en: Miss
bastion-miss = Iska
# en: New enemy!
bastion-new-enemy = Yeni düşman!
# en: Enemy
bastion-enemy = Düşman
# en: Got it
bastion-got-it = Anladım
# en: Next
bastion-next = İleri
# en: Building plot
bastion-plot = Arsa
# en: Point at a tower to see its range and figures.
bastion-plot-about = Menzil ve değerler için bir kulenin üstüne gel.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Ne yaptığını görmek için bir kuleye dokun, kurmak için tekrar dokun.
# en: High ground: towers here reach further.
bastion-ledge = Yüksek zemin: burada kulelerin menzili artar.
# en: Clear the rubble
bastion-clear = Molozu kaldır
# en: Pay once to open this plot for building.
bastion-clear-about = Bu arsayı açmak için bir kez öde.
# en: Sell
bastion-sell = Sat
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Bu kuleyi yık. Altın iadesi: { $gold }.
# en: Targeting
bastion-target = Hedef
# en: Rally point
bastion-rally = Toplanma yeri
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Bu kulenin askerlerini, duvarını ya da tuzağını yol boyunca taşı.
# en: Gold missing: { $gold }
bastion-lacking = Eksik altın: { $gold }
# en: Select it again to confirm.
bastion-confirm = Onaylamak için tekrar seç.
# en: Damage dealt: { $damage }
bastion-dealt = Verilen hasar: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Kazanılan altın: { $gold }
# en: Level { $level }
bastion-level = Seviye { $level }
# en: Specialisation
bastion-specialisation = Uzmanlık
# en: Hero
bastion-hero = Kahraman
# en: Cost
bastion-cost = Bedel
# en: Health
bastion-health = Sağlık
# en: Speed
bastion-speed = Hız
# en: Range
bastion-range = Menzil
# en: Reload
bastion-reload = Atış arası
# en: Recharge
bastion-recharge = Dolum
# en: { $seconds } s
bastion-seconds = { $seconds } sn
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Dakikada altın
# en: Neighbours' damage
bastion-aura-damage = Komşu hasarı
# en: Neighbours' speed
bastion-aura-haste = Komşu hızı
# en: Neighbours' range
bastion-aura-reach = Komşu menzili
# en: Lives it takes
bastion-lives-taken = Götürdüğü can
# en: Against each armour:
bastion-against = Zırhlara karşı:
# en: Cannot hit flyers
bastion-ground-only = Uçanları vuramaz
# en: Damage it takes:
bastion-damage-taken = Aldığı hasar:
# en: Boss
bastion-boss = Elebaşı
# en: Stealthy
bastion-stealthy = Gizli
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Yalnızca ayak izleri görünür. Kahramanın ve her tarafın bir kulesi gizlileri gösterir; tuzaklar ve patlamalar onları zaten vurur.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Her seferinde ve elebaşılarda daha kısa sürer.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Düşmanlar yolu izleyip kapına gelir. Bir arsa seç ve kule kur.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Daha çok kur. Kuleleri çeşitlendir: her zırh bir şeye dayanıklıdır.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Hazır mısın? İlk dalgayı başlatmak için boruyu çal.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Kahramanın yolu keser. Önce portresini, sonra kulelerine yakın bir yer seç.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Bu kule yolda iş görür. Yerini belirlemek için onu, sonra bayrağı seç.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Geliştirmek için bir kule seç. 3. seviyeden sonra uzmanlaşabilir.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Özel gücün hazır. Önce onu, sonra bir düşman kalabalığını seç.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Düşmanlar kahramanına yaklaştı. Yeteneğini kullan!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = İyi mi gidiyor? Fazladan altın için sıradaki dalgayı erken çağır.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Rahatça kule kurmak için zamanı durdur ya da yanındaki düğmeyle hızlandır.
# en: Victory!
bastion-victory = Zafer!
# en: The gate has fallen
bastion-defeat = Kapı düştü
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Önizlemede her dalganın zırhına bak ve onu aşacak kuleler kur.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Harcanmayan altın: { $gold }. Dalgalar sürerken de kule kur ve geliştir.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Kimse sonsuza dek dayanamaz. Dalga rekorun haritada.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Son ordu da bozguna uğradı. Diyar artık senin!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Sıradaki harita açıldı; burada da Zor ve Sonsuz açık.
# en: A defence that songs will remember.
bastion-flawless = Destanlara geçecek bir savunma.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Üç yıldız için gereken can: { $lives }.
# en: Lives kept
bastion-lives = Kalan can
# en: Wave reached
bastion-wave-reached = Ulaşılan dalga
# en: Enemies felled
bastion-kills = Yenilen düşman
# en: Damage dealt
bastion-damage-dealt = Verilen hasar
# en: Realm map
bastion-to-map = Haritaya dön
# en: Fight again
bastion-again = Tekrar savaş
# en: Next map
bastion-next-map = Yeni harita
# en: Elves
bastion-camp-elves = Elfler
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Uzun menzil, keskin gözler ve ay büyüsü. Kuleleri pahalıdır ama buna değer.
# en: Dwarves
bastion-camp-dwarves = Cüceler
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Her zırhı çatlatan yavaş, ezici darbeler. Rünlerle daha da ağır iner.
# en: Horsefolk
bastion-camp-horsefolk = Atlı Halk
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Süvariler ve duvarlar düşmanı yolda, cirit yağmuru altında durdurur.
# en: Little Folk
bastion-camp-littlefolk = Minik Halk
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Ucuz kuleler, hınzır numaralar, sıcak börekler. Akılları hâlâ öğle yemeğinde.
# en: Orcs
bastion-camp-orcs = Orklar
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Kalabalık, ateş ve korku. Ucuz ve gürültücü; nişan almak isteğe bağlı.
# en: Patience
bastion-economy-elves = Sabır
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Harcanmayan altın her dalgadan sonra faiz getirir.
# en: Mining
bastion-economy-dwarves = Madencilik
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Düşmanlar daha az kazandırır ama madenler dalga boyunca altın çıkarır.
# en: Daring
bastion-economy-horsefolk = Cüret
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Dalgayı erken çağırmak, diğer taraflara göre çok daha fazla kazandırır.
# en: Harvest
bastion-economy-littlefolk = Hasat
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Düşmanlar az kazandırır ama yenilen her dalga bol ödül getirir.
# en: Plunder
bastion-economy-orcs = Yağma
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Dalga ödülü yok ama düşen her düşman fazladan kazandırır.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Uçanları da vuran bir okçu. Savaştıkça güçlenir.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Yavaş ve sağlamdır, iki düşmanı birden tutar. Savaştıkça güçlenir.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = En hızlı kahraman; ilk darbesi amansızdır. Savaştıkça güçlenir.
# en: Bramwell
bastion-hero-littlefolk = Bramvel
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Tavası ağır, gizlenenin kokusunu alan bir aşçı. Savaştıkça güçlenir.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Baltası önündeki herkesi biçer. Savaştıkça güçlenir.
# en: Starfall
bastion-skill-elves = Yıldız yağmuru
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Kahramanın çevresine yağan yıldızlar çarptığını yavaşlatır.
# en: Hammer slam
bastion-skill-dwarves = Çekiç darbesi
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Kahramanın çevresindeki yayaları sersemletir.
# en: Trample
bastion-skill-horsefolk = Çiğneme
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Kahramanın çevresindeki yayaları yavaşlatır, zırhlarını kırar.
# en: Pepper cloud
bastion-skill-littlefolk = Biber bulutu
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Kahramanın çevresindeki herkes yanar ve hapşırarak kaçar.
# en: Whirlwind
bastion-skill-orcs = Kasırga
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Kahramanın çevresindeki yayaları biçer ve korkutur.
# en: Arrow rain
bastion-power-elves = Ok yağmuru
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Seçtiğin yerde oklar göğü karartır.
# en: Rockslide
bastion-power-dwarves = Heyelan
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Kayalar seçtiğin yerdeki yayaları ezer ve sersemletir.
# en: Cavalry charge
bastion-power-horsefolk = Süvari hücumu
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Süvariler yolun seçtiğin kısmını silip süpürür.
# en: Angry neighbours
bastion-power-littlefolk = Kızgın komşular
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Oklavalı bir kalabalık bir süre yolu keser.
# en: Fire barrage
bastion-power-orcs = Ateş yağmuru
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Seçtiğin yere ateş yağar, toprak yanmayı sürdürür.
# en: Archer tower
bastion-tower-archers = Okçu kulesi
# en: Long range, with critical hits.
bastion-tower-archers-about = Uzun menzil, kritik vuruşlar.
# en: Volley tower
bastion-tower-volley = Yaylım kulesi
# en: Shoots three enemies at once.
bastion-tower-volley-about = Üç düşmanı birden vurur.
# en: Eagle's nest
bastion-tower-farsight = Kartal yuvası
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Çok uzaktan gelen delici atışlar yaralıların işini bitirir.
# en: Moon shrine
bastion-tower-moon-shrine = Ay sunağı
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Yavaşlatan büyü. Gizlileri gösterir.
# en: Full moon
bastion-tower-full-moon = Dolunay
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Çevresindeki herkesi yaralar ve yavaşlatır. Gizlileri gösterir.
# en: Moonbeam
bastion-tower-moonbeam = Ay ışını
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Aynı düşmanda kaldıkça güçlenen bir ışın. Gizlileri gösterir.
# en: Wood sentinel
bastion-tower-sentinel = Orman bekçisi
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Kökler yayaları yola mıhlar.
# en: Briar heart
bastion-tower-briar = Diken yürek
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Üstünden geçeni yaralayıp yavaşlatan dikenler bırakır.
# en: Elder oak
bastion-tower-elder-oak = Ulu meşe
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Bir düşmanı, uçsa bile, kafese alır ve ezer.
# en: Spellsinger
bastion-tower-spellsinger = Büyü ozanı
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Bütün bir grubun üstünde patlayan büyü.
# en: Storm song
bastion-tower-storm-song = Fırtına ezgisi
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Şimşek düşmandan düşmana, uçanlara bile sıçrar.
# en: Lullaby
bastion-tower-lullaby = Ninni
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Bir grubu uyutur ve savunmasız bırakır.
# en: Heavy crossbow
bastion-tower-crossbow = Ağır arbalet
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Zırhı delip geçen yavaş oklar.
# en: Ballista
bastion-tower-ballista = Balista
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Her ok bir sıra düşmanı delip geçer.
# en: Repeater
bastion-tower-repeater = Seri arbalet
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Zırhı kırıp tüm kulelerine yol açan bir ok seli.
# en: Stone thrower
bastion-tower-stone-thrower = Taş atıcı
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Kayalar koca grupları ezer.
# en: Earthshaker
bastion-tower-quake = Yer sarsan
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Dev kayalar çarptığı herkesi sersemletir.
# en: Magma thrower
bastion-tower-magma = Magma atıcı
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Erimiş kaya yolu ateşe verir.
# en: Rune forge
bastion-tower-rune-forge = Rün ocağı
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Yakındaki kuleler daha sert vurur. Gizlileri gösterir.
# en: Storm anvil
bastion-tower-storm-anvil = Fırtına örsü
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Rünlerini korur ve zincirleme şimşek fırlatır.
# en: Rune obelisk
bastion-tower-far-runes = Rün sütunu
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Rünleri uzağa yayılır; etkilediği kuleler daha uzağı vurur ve yavaşlatır.
# en: Mine
bastion-tower-mine = Maden
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Dalga boyunca altın çıkarır. Erken kur.
# en: Gem vault
bastion-tower-gem-vault = Cevher kasası
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Kazmayı sürdürür, her dalgadan sonra altınına faiz verir.
# en: Sappers
bastion-tower-sappers = Lağımcılar
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Kazmayı sürdürür, yola barut fıçıları döşer.
# en: Stables
bastion-tower-stables = Ahırlar
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Süvariler dörtnala çıkıp yolu keser.
# en: Lancers
bastion-tower-lancers = Mızraklılar
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = İlk darbesi delici bir hücum olan zırhlı süvariler.
# en: Horse archers
bastion-tower-horse-archers = Atlı okçular
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Uzaktan ok da atan, uçanları bile vuran süvariler.
# en: Javelin post
bastion-tower-javelins = Cirit kulesi
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Zırhı delen güçlü atışlar.
# en: Harpooners
bastion-tower-harpoons = Zıpkıncılar
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Avını mıhlar. Av ne kadar büyükse canı o kadar yanar.
# en: Fire javelins
bastion-tower-fire-javelins = Alevli ciritler
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Alev alır ve grupları tutuşturur.
# en: War horn
bastion-tower-war-horn = Savaş borusu
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Yakındaki kuleler daha hızlı saldırır. Gizlileri gösterir.
# en: Thunder horn
bastion-tower-thunder-horn = Gürleyen boru
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Kuleleri yine hızlandırır, sesi de çevredekileri sersemletir.
# en: Muster
bastion-tower-muster = Seferberlik
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Kuleleri yine hızlandırır, yola da kargıcılar çağırır.
# en: Palisade
bastion-tower-palisade = Barikat
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Yolda bir duvar. Bir grubu kulelerinin ateşi altında tutar.
# en: Stake wall
bastion-tower-stakes = Kazıklı duvar
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Kendisine vuranı yaralar.
# en: Toll gate
bastion-tower-toll-gate = Haraç kapısı
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Durdurduğu her düşman sana altın öder.
# en: Slingers
bastion-tower-slingers = Sapancılar
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Minicik taşlar, ama sürüsüne bereket.
# en: Ricochet club
bastion-tower-ricochet = Sektirme kulübü
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Her taş kafadan kafaya seker.
# en: Hot peppers
bastion-tower-hot-peppers = Acı biberler
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Nine tarifi. Düşmanları cayır cayır yakar.
# en: Trapper's shed
bastion-tower-traps = Tuzakçı kulübesi
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Yoldaki tuzak grupları kapar, gizli olsalar bile.
# en: Pitfall
bastion-tower-pitfall = Tuzak çukuru
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Elebaşılar hariç, yaralıları tek lokmada yutar.
# en: Honey pot
bastion-tower-honey-pot = Bal küpü
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Yapışkan bir gölcük bırakır; bala bulanan daha çok hasar alır.
# en: Inn
bastion-tower-inn = Han
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Dalga boyunca altın kazandırır. Savaş adamı susatır.
# en: Brawlers' inn
bastion-tower-brawlers = Kabadayı hanı
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Yine altın kazandırır, müdavimler de yolu keser.
# en: Feast hall
bastion-tower-feast-hall = Şölen salonu
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Yine altın kazandırır, karnı tok kuleler de daha sert ve hızlı vurur.
# en: Hidden garden
bastion-tower-garden = Saklı bahçe
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Her düşmana attığı ilk iğne kritiktir. Gizlileri gösterir.
# en: Nightshade
bastion-tower-nightshade = İtüzümü
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Zehir zırhı eritir, kurbanları patlar. Gizlileri gösterir.
# en: Beehives
bastion-tower-beehives = Kovanlar
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Büyülü arılar birkaç düşmanı birden sokar. Gizlileri gösterir.
# en: Barracks
bastion-tower-barracks = Kışla
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Orklar yolu keser. Biri gider, bini gelir.
# en: Berserkers
bastion-tower-berserkers = Gözü dönmüşler
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Her biri iki düşmanı tutar ve çevresindekileri doğrar.
# en: Impalers
bastion-tower-impalers = Şişçiler
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Delici mızraklar da atar, uçanları bile vurur.
# en: Crude catapult
bastion-tower-catapult = Uyduruk mancınık
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Grupları ezer. Bazen nişan aldığını bile.
# en: Scrap storm
bastion-tower-scrap-storm = Hurda fırtınası
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Uçanları da vuran delici bir hurda sağanağı.
# en: Skull lobber
bastion-tower-skull-lobber = Kafatası atıcı
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Çığlık atan kafatasları düşmanı geri kaçırır.
# en: Pitch pit
bastion-tower-pitch-pit = Zift çukuru
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Uçanlara bile yapışan alevli zift.
# en: Inferno
bastion-tower-inferno = Cehennem
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Aynı düşmanda kaldıkça güçlenen bir alev püskürtür.
# en: Tar lake
bastion-tower-tar-lake = Katran gölü
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Yayaları yavaşlatan kızgın katran gölcükleri bırakır.
# en: War drums
bastion-tower-drums = Savaş davulu
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Yayaları korkutur; yakındaki kuleler daha sert vurur. Gizlileri gösterir.
# en: Doom drums
bastion-tower-doom-drums = Ecel davulu
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Her vuruş çevreye büyü hasarı da verir.
# en: Loot drums
bastion-tower-loot-drums = Ganimet davulu
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Yakında ölen düşmanlar fazladan altın düşürür.
# en: Grunt
bastion-unit-grunt = Azman
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Sürü'nün piyadesi. Birini durdurmak kolay, ama asla tek gelmezler.
# en: Goblin runner
bastion-unit-goblin = Koşucu goblin
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Çelimsiz, çevik ve kalabalık. Seri atış ya da alan hasarı kullan.
# en: Iron orc
bastion-unit-iron-orc = Demir ork
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Zırhına fiziksel darbe işlemez. Delici, büyü ya da kuşatma hasarı kullan.
# en: Warg rider
bastion-unit-warg-rider = Warg binicisi
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Çok hızlı. Yavaşlat ya da yolunu kes.
# en: Giant bat
bastion-unit-bat = Dev yarasa
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Kendi rotasında, askerlerin ve tuzakların üstünden uçar.
# en: Stalker
bastion-unit-stalker = Pusucu
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Ancak kahramanın ya da gizlileri gösteren kule yakınsa görünür.
# en: Shaman
bastion-unit-shaman = Şaman
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Büyüye dayanıklıdır, çevresindekileri depara kaldırır.
# en: Battering ram
bastion-unit-ram = Koçbaşı
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Zırhlı ve çok sağlam. Askerleri ezip geçer; onu ancak duvar durdurur.
# en: Gubb the Hurler
bastion-unit-troll = Kayasavuran Gubb
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Kayalarıyla en iyi kuleni bir süre susturan bir trol.
# en: Old Mossback
bastion-unit-elder-troll = Koca Yosunsırt
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Büyüye dayanıklı, yanmadığı sürece iyileşen bir trol.
# en: Warlord Drazgar
bastion-unit-warlord = Savaş Beyi Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Sürü'nün efendisi. Demirlere bürünmüştür, durmadan azman çağırır.
# en: Village militia
bastion-unit-militia = Köy milisi
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Akın akın gelen çelimsiz Minik Halk. Alan hasarı kullan.
# en: Elf archer
bastion-unit-elf-archer = Elf okçusu
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Çeviktir, askerlere ok atar. Atışlardan sıyrılır ama patlamalardan kaçamaz.
# en: Iron shield
bastion-unit-shield-dwarf = Demir kalkan
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Kılıca ve ateşe aldırmayan yavaş bir cüce. Kuşatma ya da delici hasar kullan.
# en: Rider
bastion-unit-rider = Süvari
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Çok hızlı. Yavaşlat ya da yolunu kes.
# en: Giant eagle
bastion-unit-eagle = Dev kartal
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Kendi rotasında, askerlerinin üstünden uçar.
# en: Blade dancer
bastion-unit-blade-dancer = Kılıç dansçısı
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Büyüye dayanıklıdır, askerleri lime lime eder.
# en: Scout
bastion-unit-scout = Gözcü
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Ancak kahramanın ya da gizlileri gösteren kule yakınsa görünür.
# en: Mounted archer
bastion-unit-mounted-archer = Okçu süvari
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Hızlıdır, geçerken askerlerine ok atar.
# en: Heavy lancer
bastion-unit-charger = Ağır süvari
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Zırhlı ve hızlı. Topluca hücum eder, askerleri çiğneyip geçer.
# en: Miner
bastion-unit-miner = Madenci
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Savunmanın altından tünel kazıp yolun ilerisinde çıkar.
# en: Rune bearer
bastion-unit-rune-bearer = Rün taşıyıcı
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Büyüye dayanıklıdır, çevresindekileri iyileştirir. Önce onu öldür.
# en: Mayor Plumpkin
bastion-unit-mayor = Muhtar Tombalak
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Yol boyunca altınından vergi keser. Onu devir, hepsini geri al.
# en: Marshal Tessaly
bastion-unit-marshal = Mareşal Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Dörtnala kalkıp kurtulur, yakınındakileri de peşine takar.
# en: King Orvund
bastion-unit-rune-king = Kral Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Rünleri bir zırha, bir büyüye karşı efsuna dönüşür.
# en: Queen Ysolane
bastion-unit-elf-queen = Kraliçe Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Büyüye dayanıklıdır; ileri ışınlanıp tüm etkilerden kurtulur.
# en: Larkfield
bastion-map-meadow = Toygar Ovası
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Çiftlikler arasında kıvrılan tek yol. En geniş görüş, dönemeç içindeki kulelerde.
# en: Forked Wood
bastion-map-forest = Çatal Orman
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Yol bir korunun çevresinde ayrılır, uçanlar kestirmeden gider. Bir elebaşı geliyor.
# en: Sallow Fen
bastion-map-marsh = Soluk Bataklık
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = İki yoldan gelirler. Çamur yayaları yavaşlatır; bazıları ise görünmez.
# en: Rimefang Pass
bastion-map-pass = Ayazdiş Geçidi
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Buz yayaları hızlandırır, yüksek zemin menzilini artırır. Bir elebaşı geliyor.
# en: Crosscut Gorge
bastion-map-canyon = Çapraz Boğaz
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = İki yol iki kez kesişir. En iyi arsalar moloz altında.
# en: Cinder Crown
bastion-map-ashes = Kül Tacı
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Üç yol ve dostu da düşmanı da yakan bacalar. Savaş burada bitiyor.
# en: Physical damage
bastion-damage-physical = Fiziksel hasar
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Çoğu düşmana karşı iyi, zırhlılara karşı zayıf.
# en: Piercing damage
bastion-damage-piercing = Delici hasar
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Zırhı deler ama hafif düşmanlarda boşa gider.
# en: Magic damage
bastion-damage-magic = Büyü hasarı
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Zırhlıları eritir, efsunlulara pek işlemez.
# en: Fire damage
bastion-damage-fire = Ateş hasarı
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Hafifleri ve uçanları kavurur. Zırh ve efsun onu engeller.
# en: Siege damage
bastion-damage-siege = Kuşatma hasarı
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Efsunluları parçalar, uçanlara karşı zayıftır.
# en: Light
bastion-armour-light = Hafif
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Koruması yok denecek kadar az. İyi yanar.
# en: Armoured
bastion-armour-armoured = Zırhlı
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Fiziksel hasarın ve ateşin çoğunu önler.
# en: Warded
bastion-armour-warded = Efsunlu
# en: Stops most magic.
bastion-armour-warded-about = Büyünün çoğunu önler.
# en: Flying
bastion-armour-flying = Uçan
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Yola, askerlere ve tuzaklara aldırmaz. Onu yalnızca bazı kuleler vurabilir.
# en: First
bastion-aim-first = İlk
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Kapına en yakın düşmanı hedefler. Değiştirmek için seç.
# en: Last
bastion-aim-last = Son
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Kapına en uzak düşmanı hedefler. Değiştirmek için seç.
# en: Strongest
bastion-aim-strongest = En güçlü
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Sağlığı en yüksek düşmanı hedefler. Değiştirmek için seç.
# en: Nearest
bastion-aim-nearest = En yakın
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Kuleye en yakın düşmanı hedefler. Değiştirmek için seç.
# en: Slow
bastion-effect-slow = Yavaşlama
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Düşman daha yavaş ilerler. Yalnızca en güçlü yavaşlama geçerlidir.
# en: Stun
bastion-effect-stun = Sersemleme
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Düşman kımıldayamaz, savaşamaz, hünerini kullanamaz.
# en: Root
bastion-effect-root = Mıhlanma
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Düşman ilerleyemez ama savaşmayı sürdürür.
# en: Burn
bastion-effect-burn = Yanma
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Sürekli ateş hasarı. Yalnızca en güçlü yanma geçerlidir.
# en: Fear
bastion-effect-fear = Korku
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Düşman geldiği yoldan geri kaçar.
# en: Broken armour
bastion-effect-sunder = Kırık zırh
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Düşmanın zırhı ya da efsunu her saldırıya karşı daha az korur.
# en: Mark
bastion-effect-mark = Damga
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Düşman daha çok hasar alır ve gizlenemez.
# en: Cage
bastion-effect-cage = Kafes
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Düşman çaresizce hapsolur ve zırhı ne olursa olsun ezilir.
