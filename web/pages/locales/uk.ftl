# en: English
site-language = Українська
# en: en_GB
site-locale = uk_UA
# en: Five games, one click away
site-headline = П’ять ігор в один клік
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Рятувальний забіг, захист вежами, головоломка мовою C, підводна експедиція та онлайн-дуель. Грай у браузері безкоштовно й без реєстрації.
# en: Install
site-install = Установити
# en: Plays offline
site-offline-title = Працює без мережі
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Після перших відвідин усі п’ять ігор працюють без з’єднання. Воно потрібне лише для онлайн-матчів.
# en: Your progress is yours
site-saves-title = Твій прогрес належить тобі
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Він зберігається на твоєму пристрої. Експортуй його одним файлом, щоб продовжити в іншому браузері або у версії для комп’ютера.
# en: Replays that prove it
site-replays-title = Повтор як доказ
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Переглянь будь-яку гру, збережи її в невеликий файл і надішли другові. Його копія гри перевірить твій результат.
# en: More games
site-more = Інші ігри
# en: Ready to play offline.
site-offline-ready = Можна грати без мережі.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette — проєкт із відкритим кодом. Переклади виконано мовною моделлю.
# en: Licences
site-licences = Ліцензії
