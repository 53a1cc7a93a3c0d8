# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Мышь, сенсорный экран, клавиатура или геймпад. 14 языков.
# en: Lock your sign
about-1-title = Запечатай свой жест
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Оба игрока запечатывают свой выбор до того, как жесты раскроются. Подсмотреть или передумать не может никто, даже сервер.
# en: Four seconds of suspense
about-2-title = Четыре секунды напряжения
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Лучи сходятся, руки взлетают, жесты сталкиваются. После каждого матча остаётся квитанция, которую может проверить любой.
# en: Find a rival
about-3-title = Найди соперника
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Сыграй быстрый матч, пригласи друга за приватный стол или сразись с ИИ вообще без подключения.
