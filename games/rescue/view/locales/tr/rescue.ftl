# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Şehirde koş, tehlikedeki herkesi kurtar ve süre dolmadan eve dön.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] Kurtarılacak { $total } mahalle
       *[other] Kurtarılacak { $total } mahalle
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Kurtarılan mahalle: { $done }/{ $total } · Rekor: { $score }
# en: Play
rescue-play = Oyna
# en: Continue: level { $level }
rescue-continue = Devam et: { $level }. bölüm
# en: New game
rescue-new-run = Yeni oyun
# en: Records
rescue-records = Rekorlar
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Sarı okları izleyerek tehlikedeki insanlara ulaş.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Her birine yaklaş ve KURTAR düğmesine bas.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Ailenin yanına koş ve süre dolmadan KURTAR düğmesine bas.
# en: Left stick / D-pad
rescue-stick = Sol çubuk / yön tuşları
# en: or hold the mouse button
rescue-mouse = ya da fare tuşunu basılı tut
# en: Best run
rescue-best-run = En iyi oyun
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } puan, { $level }. bölüm
       *[other] { $score } puan, { $level }. bölüm
    }
# en: Not yet
rescue-no-record = Henüz yok
# en: RESCUE
rescue-help = KURTAR
# en: Up
rescue-action-up = Yukarı
# en: Down
rescue-action-down = Aşağı
# en: Left
rescue-action-left = Sol
# en: Right
rescue-action-right = Sağ
# en: Pause
rescue-action-pause = Duraklat
# en: Restart the level
rescue-restart = Bölümü yeniden başlat
# en: Main menu
rescue-main-menu = Ana menü
# en: PAPA
rescue-papa = BABA
# en: FAMILY
rescue-family = AİLE
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Şehrin Sokakları
# en: The Flooded Quarter
rescue-place-flood = Sel Basan Mahalle
# en: The Relief Zone
rescue-place-relief = Yardım Bölgesi
# en: RESCUE MISSION
rescue-heading = KURTARMA GÖREVİ
# en: Level { $level } — { $place }
rescue-objective = { $level }. bölüm — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Kurtarılan: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Puan: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } sn
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } sn
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = { $level }. bölüm: { $place }. Ailen sana güveniyor!
# en: You saved { $name }!
rescue-saved = { $name } kurtarıldı!
# en: Get closer to someone in danger.
rescue-come-closer = Tehlikedeki birine yaklaş.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Herkes güvende. Çabuk eve dön!
# en: Press RESCUE to finish the mission.
rescue-finish = Görevi bitirmek için KURTAR’a bas.
# en: LEVEL { $level } COMPLETE
rescue-won = { $level }. BÖLÜM TAMAMLANDI
# en: Mission accomplished — your family is proud of you.
rescue-proud = Görev tamamlandı, ailen seninle gurur duyuyor.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Sonraki bölüme geçmek için KURTAR düğmesine bas
# en: MISSION FAILED
rescue-lost = GÖREV BAŞARISIZ
# en: Time ran out while people still needed you.
rescue-too-late = Süre doldu ama hâlâ sana ihtiyacı olanlar vardı.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Herkes güvende ama zamanında eve dönüp KURTAR düğmesine basamadın.
# en: Press RESCUE to try again
rescue-retry-prompt = Tekrar denemek için KURTAR düğmesine bas
# en: The next try starts with a score of 0.
rescue-from-zero = Sonraki deneme 0 puanla başlar.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Bütün şehir kurtuldu! Sırada daha yoğun trafikle yeni bir tur var.
# en: Time: { $time }
rescue-time-taken = Süre: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Zamanında evde: +{ $points }
# en: New best score!
rescue-new-best-run = Yeni puan rekoru!
# en: New best time!
rescue-new-best-time = Yeni süre rekoru!
# en: END OF THE REPLAY
rescue-replay-over = TEKRARIN SONU
# en: Watch the best run
rescue-watch-best = En iyi oyunu izle
