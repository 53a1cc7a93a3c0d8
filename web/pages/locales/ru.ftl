# en: English
site-language = Русский
# en: en_GB
site-locale = ru_RU
# en: Five games, one click away
site-headline = Пять игр в один клик
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Спасательный забег, защита башнями, головоломка на языке C, подводная экспедиция и онлайн-дуэль. Играй в браузере бесплатно и без регистрации.
# en: Install
site-install = Установить
# en: Plays offline
site-offline-title = Работает без сети
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = После первого посещения все пять игр работают без подключения. Оно нужно только для матчей по сети.
# en: Your progress is yours
site-saves-title = Твой прогресс принадлежит тебе
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Он хранится на твоём устройстве. Экспортируй его одним файлом, чтобы продолжить в другом браузере или в версии для компьютера.
# en: Replays that prove it
site-replays-title = Повтор как доказательство
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Пересмотри любую игру, сохрани её в небольшой файл и отправь другу. Его копия игры проверит твой результат.
# en: More games
site-more = Другие игры
# en: Ready to play offline.
site-offline-ready = Можно играть без сети.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette — проект с открытым исходным кодом. Переводы выполнены языковой моделью.
# en: Licences
site-licences = Лицензии
