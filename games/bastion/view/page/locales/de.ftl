# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Maus, Touchscreen, Tastatur oder Controller. 14 Sprachen.
# en: Five camps, five ways to play
about-1-title = Fünf Völker, fünf Spielweisen
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Jedes Volk hat eigene Türme, einen Helden, eine Spezialkraft und seine Art, Gold zu verdienen. Verteidige das Reich oder greif es mit den Orks an.
# en: Build, upgrade, specialise
about-2-title = Bauen, ausbauen, spezialisieren
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Stimme deine Türme auf die nahenden Feinde ab und entscheide, was aus jedem wird. Halte die Zeit an, wann immer du nachdenken musst.
# en: Hold the gate
about-3-title = Halte das Tor
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Kämpfe auf sechs Karten, bezwinge die Bosse und hol dir jeden Stern. Finde dann heraus, wie lange du endlosen Wellen standhältst.
