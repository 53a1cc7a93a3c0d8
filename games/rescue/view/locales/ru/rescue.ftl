# en: Mission Sauvetage
rescue-title = Спасательная миссия
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Беги по городу, спаси всех, кто в беде, и вернись домой, пока не вышло время.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] Спаси { $total } район
        [few] Спаси { $total } района
       *[many] Спаси { $total } районов
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Спасено районов: { $done }/{ $total } · Рекорд: { $score }
# en: Play
rescue-play = Играть
# en: Continue: level { $level }
rescue-continue = Продолжить: уровень { $level }
# en: New game
rescue-new-run = Новая игра
# en: Records
rescue-records = Рекорды
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Беги по жёлтым стрелкам к тем, кто в беде.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Подойди к каждому поближе и нажми СПАСТИ.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Вернись к семье и нажми СПАСТИ, пока не вышло время.
# en: Left stick / D-pad
rescue-stick = Левый стик / крестовина
# en: or hold the mouse button
rescue-mouse = или держи кнопку мыши
# en: Best run
rescue-best-run = Лучший забег
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } очко, уровень { $level }
        [few] { $score } очка, уровень { $level }
       *[many] { $score } очков, уровень { $level }
    }
# en: Not yet
rescue-no-record = Пока нет
# en: RESCUE
rescue-help = СПАСТИ
# en: Up
rescue-action-up = Вверх
# en: Down
rescue-action-down = Вниз
# en: Left
rescue-action-left = Влево
# en: Right
rescue-action-right = Вправо
# en: Pause
rescue-action-pause = Пауза
# en: Restart the level
rescue-restart = Начать уровень заново
# en: Main menu
rescue-main-menu = Главное меню
# en: PAPA
rescue-papa = ПАПА
# en: FAMILY
rescue-family = СЕМЬЯ
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
        [Lina] Лина
        [Marc] Марк
        [Noe] Ноэ
        [Yanis] Янис
        [Sara] Сара
        [Adam] Адам
        [Maya] Майя
        [Emma] Эмма
        [Louis] Луи
        [Chloe] Хлоя
        [Hugo] Юго
        [Ines] Инес
        [Mila] Мила
        [Karim] Карим
        [Sofia] София
        [Paul] Поль
        [Aicha] Аиша
        [Tom] Том
        [Jade] Жад
        [Omar] Омар
        [Lea] Леа
        [Nils] Нильс
        [Zoe] Зоэ
        [Ali] Али
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Улицы города
# en: The Flooded Quarter
rescue-place-flood = Затопленный квартал
# en: The Relief Zone
rescue-place-relief = Зона помощи
# en: RESCUE MISSION
rescue-heading = СПАСАТЕЛЬНАЯ МИССИЯ
# en: Level { $level } — { $place }
rescue-objective = Уровень { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Спасено: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Очки: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } с
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } с
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Уровень { $level }: { $place }. Семья рассчитывает на тебя!
# en: You saved { $name }!
rescue-saved = { $name } в безопасности!
# en: Get closer to someone in danger.
rescue-come-closer = Подойди ближе к тому, кто в беде.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Все спасены. Скорее домой!
# en: Press RESCUE to finish the mission.
rescue-finish = Нажми СПАСТИ, чтобы завершить миссию.
# en: LEVEL { $level } COMPLETE
rescue-won = УРОВЕНЬ { $level } ПРОЙДЕН
# en: Mission accomplished — your family is proud of you.
rescue-proud = Миссия выполнена — семья гордится тобой.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Нажми СПАСТИ, чтобы перейти на следующий уровень
# en: MISSION FAILED
rescue-lost = МИССИЯ ПРОВАЛЕНА
# en: Time ran out while people still needed you.
rescue-too-late = Время вышло, а люди ещё ждали твоей помощи.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Все спасены, но тебе не хватило времени вернуться домой и нажать СПАСТИ.
# en: Press RESCUE to try again
rescue-retry-prompt = Нажми СПАСТИ, чтобы попробовать снова
# en: The next try starts with a score of 0.
rescue-from-zero = Следующая попытка начнётся с 0 очков.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Весь город спасён! Дальше — новый круг, и машин станет больше.
# en: Time: { $time }
rescue-time-taken = Время: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Дома вовремя: +{ $points }
# en: New best score!
rescue-new-best-run = Новый рекорд по очкам!
# en: New best time!
rescue-new-best-time = Новый рекорд по времени!
# en: END OF THE REPLAY
rescue-replay-over = КОНЕЦ ПОВТОРА
# en: Watch the best run
rescue-watch-best = Смотреть лучший забег
