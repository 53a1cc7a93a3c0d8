# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Миша, сенсорний екран, клавіатура або геймпад. 14 мов.
# en: Lock your sign
about-1-title = Запечатай свій жест
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Обидва гравці запечатують свій вибір до того, як жести розкриються. Підглянути чи передумати не може ніхто, навіть сервер.
# en: Four seconds of suspense
about-2-title = Чотири секунди напруги
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Промені сходяться, руки злітають, жести стикаються. Після кожного матчу лишається квитанція, яку може перевірити будь-хто.
# en: Find a rival
about-3-title = Знайди суперника
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Зіграй швидкий матч, запроси друга за приватний стіл або позмагайся з ШІ взагалі без з’єднання.
