# en: English
site-language = Türkçe
# en: en_GB
site-locale = tr_TR
# en: Five games, one click away
site-headline = Beş oyun, bir tık uzağında
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Bir kurtarma koşusu, bir kule savunması, C dilinde bir bulmaca, bir denizaltı seferi ve çevrimiçi bir düello. Tarayıcında ücretsiz oyna, hesap gerekmez.
# en: Install
site-install = Yükle
# en: Plays offline
site-offline-title = Çevrimdışı oynanır
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Bir kez ziyaret ettikten sonra beş oyunun hepsi bağlantı olmadan çalışır. Bağlantı yalnızca çevrimiçi maçlar için gerekir.
# en: Your progress is yours
site-saves-title = İlerlemen sana ait
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Cihazında kalır. Başka bir tarayıcıda veya masaüstünde devam etmek için tek bir dosya olarak dışa aktar.
# en: Replays that prove it
site-replays-title = Kanıt niteliğinde tekrarlar
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = İstediğin oyunu yeniden izle, küçük bir dosya olarak kaydet ve arkadaşına gönder. Onun oyunu senin sonucunu doğrular.
# en: More games
site-more = Diğer oyunlar
# en: Ready to play offline.
site-offline-ready = Çevrimdışı oynamaya hazır.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette açık kaynaklıdır. Çevirileri bir dil modeli tarafından yapılmıştır.
# en: Licences
site-licences = Lisanslar
