# en: Mission Sauvetage
rescue-title = Рятувальна місія
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Біжи містом, урятуй усіх, хто в біді, і повернися додому, поки не сплив час.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] Урятуй { $total } район
        [few] Урятуй { $total } райони
       *[many] Урятуй { $total } районів
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Врятовано районів: { $done }/{ $total } · Рекорд: { $score }
# en: Play
rescue-play = Грати
# en: Continue: level { $level }
rescue-continue = Продовжити: рівень { $level }
# en: New game
rescue-new-run = Нова гра
# en: Records
rescue-records = Рекорди
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Біжи за жовтими стрілками до тих, хто в біді.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Підійди ближче до кожного й натисни РЯТУЙ.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Повернися до родини й натисни РЯТУЙ, поки не сплив час.
# en: Left stick / D-pad
rescue-stick = Лівий стік / хрестовина
# en: or hold the mouse button
rescue-mouse = або тримай кнопку миші
# en: Best run
rescue-best-run = Найкращий забіг
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } очко, рівень { $level }
        [few] { $score } очки, рівень { $level }
       *[many] { $score } очок, рівень { $level }
    }
# en: Not yet
rescue-no-record = Ще немає
# en: RESCUE
rescue-help = РЯТУЙ
# en: Up
rescue-action-up = Вгору
# en: Down
rescue-action-down = Вниз
# en: Left
rescue-action-left = Ліворуч
# en: Right
rescue-action-right = Праворуч
# en: Pause
rescue-action-pause = Пауза
# en: Restart the level
rescue-restart = Почати рівень знову
# en: Main menu
rescue-main-menu = Головне меню
# en: PAPA
rescue-papa = ТАТО
# en: FAMILY
rescue-family = РОДИНА
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
        [Lina] Ліна
        [Marc] Марк
        [Noe] Ное
        [Yanis] Яніс
        [Sara] Сара
        [Adam] Адам
        [Maya] Майя
        [Emma] Емма
        [Louis] Луї
        [Chloe] Хлоя
        [Hugo] Юго
        [Ines] Інес
        [Mila] Міла
        [Karim] Карім
        [Sofia] Софія
        [Paul] Поль
        [Aicha] Аїша
        [Tom] Том
        [Jade] Жад
        [Omar] Омар
        [Lea] Леа
        [Nils] Нільс
        [Zoe] Зое
        [Ali] Алі
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Вулиці міста
# en: The Flooded Quarter
rescue-place-flood = Затоплений квартал
# en: The Relief Zone
rescue-place-relief = Зона допомоги
# en: RESCUE MISSION
rescue-heading = РЯТУВАЛЬНА МІСІЯ
# en: Level { $level } — { $place }
rescue-objective = Рівень { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Врятовано: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Очки: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } с
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } с
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Рівень { $level }: { $place }. Родина розраховує на тебе!
# en: You saved { $name }!
rescue-saved = { $name } у безпеці!
# en: Get closer to someone in danger.
rescue-come-closer = Підійди ближче до того, хто в біді.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Усі в безпеці. Мерщій додому!
# en: Press RESCUE to finish the mission.
rescue-finish = Натисни РЯТУЙ, щоб завершити місію.
# en: LEVEL { $level } COMPLETE
rescue-won = РІВЕНЬ { $level } ПРОЙДЕНО
# en: Mission accomplished — your family is proud of you.
rescue-proud = Місію виконано — родина пишається тобою.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Натисни РЯТУЙ, щоб перейти на наступний рівень
# en: MISSION FAILED
rescue-lost = МІСІЮ ПРОВАЛЕНО
# en: Time ran out while people still needed you.
rescue-too-late = Час сплив, а люди ще чекали на твою допомогу.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Усі в безпеці, але тобі забракло часу повернутися додому й натиснути РЯТУЙ.
# en: Press RESCUE to try again
rescue-retry-prompt = Натисни РЯТУЙ, щоб спробувати ще раз
# en: The next try starts with a score of 0.
rescue-from-zero = Наступна спроба почнеться з 0 очок.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Усе місто врятовано! Далі — нове коло, і машин побільшає.
# en: Time: { $time }
rescue-time-taken = Час: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Удома вчасно: +{ $points }
# en: New best score!
rescue-new-best-run = Новий рекорд за очками!
# en: New best time!
rescue-new-best-time = Новий рекорд часу!
# en: END OF THE REPLAY
rescue-replay-over = КІНЕЦЬ ПОВТОРУ
# en: Watch the best run
rescue-watch-best = Дивитися рекорд
