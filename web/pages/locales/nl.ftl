# en: English
site-language = Nederlands
# en: en_GB
site-locale = nl_NL
# en: Five games, one click away
site-headline = Vijf spellen, met één klik
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Een reddingsrace, een tower defense, een C-puzzel, een duikbootexpeditie en een online duel. Gratis te spelen in je browser, zonder account.
# en: Install
site-install = Installeren
# en: Plays offline
site-offline-title = Offline te spelen
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Na één bezoek werken alle vijf de spellen zonder verbinding. Alleen online duels hebben er een nodig.
# en: Your progress is yours
site-saves-title = Je voortgang is van jou
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Die blijft op je apparaat. Exporteer alles als één bestand en speel verder in een andere browser of in de desktopversie.
# en: Replays that prove it
site-replays-title = Replays als bewijs
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Kijk elk potje terug, sla het op als klein bestand en stuur het naar vrienden. Hun spel controleert je resultaat.
# en: More games
site-more = Meer spellen
# en: Ready to play offline.
site-offline-ready = Klaar om offline te spelen.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette is open source. De vertalingen zijn gemaakt door een taalmodel.
# en: Licences
site-licences = Licenties
