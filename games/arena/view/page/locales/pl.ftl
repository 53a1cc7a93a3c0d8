# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mysz, ekran dotykowy, klawiatura lub pad. 14 języków.
# en: Lock your sign
about-1-title = Zapieczętuj swój znak
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Obaj gracze pieczętują wybór, zanim którykolwiek znak zostanie odkryty. Nikt nie może podejrzeć ani zmienić zdania, nawet serwer.
# en: Four seconds of suspense
about-2-title = Cztery sekundy napięcia
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Światła się zbliżają, dłonie idą w górę, a znaki się zderzają. Każdy mecz zostawia potwierdzenie, które każdy może sprawdzić.
# en: Find a rival
about-3-title = Znajdź rywala
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Zagraj szybki mecz, zaproś znajomego do prywatnego stołu albo zmierz się z SI zupełnie bez połączenia.
