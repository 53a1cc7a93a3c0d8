# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Maus, Touchscreen, Tastatur oder Controller. 14 Sprachen.
# en: Lock your sign
about-1-title = Versiegle dein Zeichen
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Beide Spieler versiegeln ihre Wahl, bevor aufgedeckt wird. Niemand kann spicken oder sich umentscheiden, nicht einmal der Server.
# en: Four seconds of suspense
about-2-title = Vier Sekunden Spannung
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Die Lichter rücken näher, die Hände heben sich, die Zeichen prallen aufeinander. Jedes Match hinterlässt einen Beleg, den alle prüfen können.
# en: Find a rival
about-3-title = Finde einen Gegner
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Starte ein schnelles Match, lade jemanden an einen privaten Tisch ein oder spiel ganz ohne Verbindung gegen die KI.
