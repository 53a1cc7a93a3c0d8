# en: English
site-language = Polski
# en: en_GB
site-locale = pl_PL
# en: Five games, one click away
site-headline = Pięć gier, jedno kliknięcie
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Bieg na ratunek, tower defense, łamigłówka w C, podwodna wyprawa i pojedynek online. Graj za darmo w przeglądarce, bez konta.
# en: Install
site-install = Zainstaluj
# en: Plays offline
site-offline-title = Działa offline
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Po jednej wizycie wszystkie pięć gier działa bez połączenia. Potrzebują go tylko mecze online.
# en: Your progress is yours
site-saves-title = Twoje postępy należą do ciebie
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Zostają na twoim urządzeniu. Wyeksportuj je do jednego pliku, aby grać dalej w innej przeglądarce lub w wersji na komputer.
# en: Replays that prove it
site-replays-title = Powtórki na dowód
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Obejrzyj ponownie dowolną rozgrywkę, zapisz ją w małym pliku i wyślij znajomym. Ich gra sprawdzi twój wynik.
# en: More games
site-more = Więcej gier
# en: Ready to play offline.
site-offline-ready = Można już grać offline.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette ma otwarty kod źródłowy. Tłumaczenia wykonał model językowy.
# en: Licences
site-licences = Licencje
