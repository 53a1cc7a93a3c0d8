## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Neon ışıkları altında taş, kâğıt, makas: çevrimiçi veya yapay zekâya karşı. Kimse hile yapamaz.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Galibiyet: { $wins } · En iyi seri: { $best }
# en: No match yet
arena-no-matches = Henüz maç yok
# en: Enter the arena
arena-enter = Arenaya gir
# en: Your guest address: { $address }
arena-guest = Misafir adresin: { $address }

## The lobby

# en: Quick match
arena-quick = Hızlı maç
# en: Play the AI
arena-play-ai = Yapay zekâyla oyna
# en: Open a table
arena-open-table = Masa aç
# en: Private table
arena-private-table = Özel masa
# en: Enter a code
arena-join-code = Kod gir
# en: How it works
arena-fairness = Nasıl çalışır
# en: History
arena-history = Geçmiş
# en: Streak: { $count }
arena-streak = Seri: { $count }
# en: Live tables
arena-tables = Açık masalar
# en: Online: { $count }
arena-online = Çevrimiçi: { $count }
# en: Join
arena-join = Katıl
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Açık masa yok. Bir masa aç veya hızlı maçı dene.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Sunucu ayarlanmadığı için burada başka kimse yok. Yapay zekâ her zaman hazır.
# en: Connecting…
arena-connecting = Bağlanıyor…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Sunucuya ulaşılamıyor. Yapay zekâ için sunucu gerekmez.
# en: You are now playing in another window.
arena-replaced = Artık başka bir pencerede oynuyorsun.
# en: This server needs another version of the game.
arena-other-version = Bu sunucu oyunun başka bir sürümünü gerektiriyor.
# en: The server refused the sign-in. Check its address.
arena-turned-away = Sunucu girişi reddetti. Adresini kontrol et.
# en: Reconnect
arena-reconnect = Yeniden bağlan
# en: Server
arena-server = Sunucu
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = 127.0.0.1:8790 gibi bir sunucu adresi yaz veya yapıştır. Çevrimdışı oynamak için boş bırak.
# en: Connect
arena-connect = Bağlan
# en: That is not a server’s address.
arena-bad-server = Bu bir sunucu adresi değil.
# en: Erase
arena-erase = Sil
# en: That table is closed, or the code is wrong.
arena-no-such-table = Bu masa kapalı veya kod yanlış.
# en: That is your own table. Send its code to someone else.
arena-own-table = Bu senin kendi masan. Kodunu başka birine gönder.
# en: The table’s host is away. Try again in a moment.
arena-host-away = Masanın sahibi şu an burada değil. Birazdan tekrar dene.
# en: The server is restarting. Try again in a moment.
arena-restarting = Sunucu yeniden başlatılıyor. Birazdan tekrar dene.
# en: Against people
arena-against-people = İnsanlara karşı
# en: Against the AI
arena-against-ai = Yapay zekâya karşı
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Galibiyet: { $wins } · Yenilgi: { $losses } · Beraberlik: { $draws } · Seri: { $streak } · En iyi seri: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = İşaretin cihazında kalır. Yalnızca bir kilit gönderilir: işareti gizleyen ve değiştirilemeyen bir parmak izi.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = İki işaret de kilitlenince açılır. Zamanında seçmeyen veya işaretini açmayan kaybeder.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Oyunun, yapay zekânınki dahil, rakibin işaretini kilidiyle karşılaştırır. Her maç, tekrarlarının arasına bir makbuz bırakır.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Rakip aranıyor…
# en: Give this code to a friend
arena-share-code = Bu kodu bir arkadaşına ver
# en: Copy the link
arena-copy-link = Bağlantıyı kopyala
# en: Copied: { $link }
arena-copied = Kopyalandı: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Bahissiz bir dostluk maçı.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Henüz kimse gelmedi. Beklemeye devam et veya yapay zekâyla oyna.

## A match

# en: Rock
arena-rock = Taş
# en: Paper
arena-paper = Kâğıt
# en: Scissors
arena-scissors = Makas
# en: You
arena-you = Sen
# en: Opponent
arena-opponent = Rakip
# en: AI
arena-ai = YZ
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Seçiyor…
# en: Sign locked
arena-locked = İşaret kilitlendi
# en: Choose your sign ({ $seconds } s)
arena-choose = İşaretini seç ({ $seconds } sn)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Diğer işaret bekleniyor ({ $seconds } sn)
# en: Both signs are locked!
arena-both-locked = İki işaret de kilitlendi!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = İşaretler açılıyor… ({ $seconds } sn)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Bağlantı koptu. Yeniden bağlanıyor… ({ $seconds } sn)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = İşaretin başka bir yerde kilitlendi ve orada açılmalı ({ $seconds } sn)
# en: Give up
arena-resign = Pes et
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Pes edecek misin? Bu maçı kaybedersin. Süre işlemeye devam ediyor.

## The result

# en: VICTORY
arena-won = ZAFER
# en: DEFEAT
arena-lost = YENİLGİ
# en: DRAW
arena-draw = BERABERE
# en: CANCELLED
arena-void = İPTAL
# en: Rock breaks scissors
arena-rock-wins = Taş makası kırar
# en: Paper covers rock
arena-paper-wins = Kâğıt taşı sarar
# en: Scissors cut paper
arena-scissors-wins = Makas kâğıdı keser
# en: The same sign on both sides
arena-same-sign = İki tarafta da aynı işaret
# en: Your opponent did not choose in time
arena-they-did-not-choose = Rakibin zamanında seçim yapmadı
# en: You did not choose in time
arena-you-did-not-choose = Zamanında seçim yapmadın
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Rakibin işaretini zamanında açmadı
# en: Your sign was not revealed in time
arena-you-did-not-reveal = İşaretin zamanında açılmadı
# en: Your opponent gave up
arena-they-left = Rakibin pes etti
# en: You gave up
arena-you-left = Pes ettin
# en: Neither player answered in time
arena-both-silent = İki oyuncu da zamanında yanıt vermedi
# en: The match was interrupted, and does not count
arena-interrupted = Maç yarıda kesildi ve sayılmıyor
# en: The server’s answer is false, so the match does not count
arena-lie = Sunucunun yanıtı gerçek dışı, bu yüzden maç sayılmıyor
# en: Both signs verified
arena-verified = İki işaret de doğrulandı
# en: Your opponent has left
arena-rival-gone = Rakibin ayrıldı
# en: Lobby
arena-lobby = Lobi
# en: Rematch
arena-rematch = Rövanş
# en: Rematch offered…
arena-rematch-asked = Rövanş teklif edildi…
# en: Accept the rematch
arena-rematch-accept = Rövanşı kabul et
# en: Next opponent
arena-next-opponent = Sonraki rakip
