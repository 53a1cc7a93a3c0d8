# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Fare, dokunmatik ekran, klavye veya oyun kolu. 14 dil.
# en: Lock your sign
about-1-title = İşaretini kilitle
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = İki oyuncu da işaretler açılmadan önce seçimini kilitler. Kimse gizlice bakamaz veya fikrini değiştiremez; sunucu bile.
# en: Four seconds of suspense
about-2-title = Dört saniyelik gerilim
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Işıklar daralır, eller kalkar, işaretler çarpışır. Her maç, herkesin doğrulayabileceği bir makbuz bırakır.
# en: Find a rival
about-3-title = Bir rakip bul
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Hızlı maça gir, bir arkadaşını özel masaya davet et ya da hiç bağlantı olmadan yapay zekâyla oyna.
