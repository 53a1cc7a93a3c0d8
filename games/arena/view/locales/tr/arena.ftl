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
# en: The replay of that match is not on this device.
arena-no-receipt = Bu maçın tekrarı bu cihazda yok.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Bahisli oyna
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Bahisli maçlar tarayıcıda, cüzdanınla oynanır: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Bu site bahis sunmuyor. Yine de maçlarını bitirebilir ve paranı çekebilirsin.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Cüzdan bulunamadı. MetaMask gibi bir cüzdan kur ve sayfayı yenile.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = İki oyuncu da aynı bahsi yatırır, kazanan potu alır.
# en: Connect a wallet
arena-wallet-connect = Cüzdan bağla
# en: Switch to { $network }
arena-wallet-switch = { $network } ağına geç
# en: Sign in with the wallet
arena-wallet-sign-in = Cüzdanla giriş yap
# en: Disconnect the wallet
arena-wallet-leave = Cüzdanı ayır
# en: In the wallet: { $amount }
arena-wallet-balance = Cüzdanda: { $amount }
# en: Your stake
arena-stake = Bahsin
# en: Fee, paid by the winner
arena-fee = Ücret (kazanan öder)
# en: Gain if you win
arena-gain = Kazanırsan kazancın
# en: Lower the stake
arena-stake-less = Bahsi azalt
# en: Raise the stake
arena-stake-more = Bahsi artır
# en: Find an opponent
arena-stake-find = Rakip bul
# en: Set the stake
arena-stake-set = Bahsi belirle
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = Bahis bir sayı ve en az { $amount } olmalı.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Sıra beklemek ücretsiz. Yalnızca iki işaret de kilitlenince ödersin.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Biri { $amount } bahisle oynamak için bekliyor
# en: Your matches and winnings
arena-own-stakes = Maçların ve kazançların
# en: To withdraw: { $amount }
arena-to-withdraw = Çekilebilir: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = Önceki maçlardan: { $amount }
# en: Withdraw
arena-withdraw = Çek
# en: Your withdrawal has been sent.
arena-withdrawn = Çekim işlemin gönderildi.
# en: Export the secrets
arena-export-secrets = Sırları dışa aktar
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = İki bahis de blok zincirinde, kazananı belirleyen bir sözleşmeye gider. Kazanan potun %97’sini alır, beraberlikte bahisler tam iade edilir. Ağ ayrıca her işlem için gaz ücreti alır.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = İki oyuncu da ödeyince her birinin işaretini açmak için 24 saati olur. Bu genelde kısa sürer. Yalnızca biri açarsa o kazanır, bu yüzden işaretin blok zincirine yazılana kadar ayrılma.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = İşaretinin sırrı bu tarayıcıda saklanır. Bir maçı başka yerde bitirmek için onu dışa aktar. Senin olanı geri almak için sunucuya hiçbir zaman ihtiyacın olmaz.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = Sözleşme denetimden geçmedi. Yalnızca kaybetmeyi kaldırabileceğin kadarını ve yalnızca yasaların izin verdiği yerlerde yatır.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Cüzdanında yanıt ver.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Cüzdanında reddettin. Hiçbir şey gönderilmedi.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = Cüzdanında bekleyen bir istek var. Önce onu yanıtla.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Cüzdanın bu ağı tanımıyor. Ağı cüzdanına ekle.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = Cüzdan bakiyesi bu işlem ve gaz ücreti için yetersiz.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Cüzdanın başka bir ağda.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Bu maç { $address } hesabına ait. Cüzdanında o hesabı seç.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Bu maçı takip etmek için cüzdanını bağla.
# en: The wallet answers: { $cause }
arena-wallet-failed = Cüzdanın yanıtı: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Bu tarayıcı sırrını kaydedemiyor, bu yüzden bahis yatırılmadı.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = Sunucu şu an bahis kabul etmiyor. Birazdan tekrar dene.
# en: The server asks you to sign in again.
arena-pass-refused = Sunucu yeniden giriş yapmanı istiyor.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = Sunucu, istemediğin bir bahis önerdi. Bahis reddedildi.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Kalan süre: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Ödeme süresi: { $time }
# en: Stake paid
arena-paid = Bahis ödendi
# en: Pay the stake
arena-pay = Bahsi öde
# en: Call it off
arena-call-off = Maçı iptal et
# en: Reveal it myself
arena-reveal-now = Kendim açayım
# en: Claim
arena-claim = Talep et
# en: Reading the chain…
arena-chain-reading = Blok zinciri okunuyor…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Blok zinciri okunamıyor. Tekrar deneniyor…
# en: Sent. Waiting for the chain…
arena-chain-sent = Gönderildi. Blok zinciri bekleniyor…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = İki işaret de kilitlendi. Oynamak için bahsini öde.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = Bahsin { $credit } kadarı çekilebilir bakiyenden gelir. Cüzdanın { $rest } ve gaz öder.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = Blok zinciri bir bahsi geri aldı. Böyle kalırsa diğeri iade edilir.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Diğer bahis bekleniyor. Hiç gelmezse seninki iade edilir.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = İki bahis de yatırıldı. Onaylar bekleniyor…
# en: The server is putting your sign on the chain…
arena-stage-funded = Sunucu işaretini blok zincirine yazıyor…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = İşaretin henüz blok zincirinde değil. Onu kendin aç.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = İşaretin blok zincirinde. Onaylar bekleniyor…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = İşaretin güvende, ayrılabilirsin. Diğer işaret zamanında açılmazsa kazanırsın.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Süre doldu. Maçı bitirmek için talep et.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = Maç bitiyor. Onaylar bekleniyor…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = İşaretin blok zincirine yazılana kadar kal veya 24 saat içinde geri dön. Yoksa bahsini kaybedebilirsin.
# en: Leave anyway
arena-leave-anyway = Yine de ayrıl
# en: The match was called off before you paid
arena-called-off = Maç sen ödemeden önce iptal edildi
# en: A stake did not come in time
arena-no-join = Bahislerden biri zamanında gelmedi
# en: { $amount } refunded
arena-refunded = { $amount } iade edildi
# en: Nothing was staked
arena-nothing-staked = Bahis yatırılmadı
# en: Transaction { $hash }
arena-transaction = İşlem { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Bahisli bir maç bitti: { $result }
