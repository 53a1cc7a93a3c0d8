# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Muis, touchscreen, toetsenbord of controller. 14 talen.
# en: Lock your sign
about-1-title = Verzegel je gebaar
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Beide spelers verzegelen hun keuze voordat er iets wordt onthuld. Niemand kan spieken of zich bedenken, zelfs de server niet.
# en: Four seconds of suspense
about-2-title = Vier seconden spanning
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = De lichten komen dichterbij, de handen gaan omhoog en de gebaren botsen. Elk duel laat een bewijs achter dat iedereen kan controleren.
# en: Find a rival
about-3-title = Vind een rivaal
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Speel een snel duel, nodig een vriend uit aan een privétafel of speel helemaal zonder verbinding tegen de AI.
