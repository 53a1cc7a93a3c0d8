# en: English
site-language = Deutsch
# en: en_GB
site-locale = de_DE
# en: Five games, one click away
site-headline = Fünf Spiele, nur einen Klick entfernt
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Ein Rettungslauf, ein Tower-Defense-Spiel, ein C-Rätsel, eine U-Boot-Expedition und ein Online-Duell. Kostenlos in deinem Browser, ohne Konto.
# en: Install
site-install = Installieren
# en: Plays offline
site-offline-title = Offline spielbar
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Nach einem Besuch laufen alle fünf Spiele ohne Verbindung. Nur Online-Matches brauchen eine.
# en: Your progress is yours
site-saves-title = Dein Fortschritt gehört dir
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Er bleibt auf deinem Gerät. Exportiere ihn als eine Datei und spiel in einem anderen Browser oder in der Desktop-Version weiter.
# en: Replays that prove it
site-replays-title = Replays als Beweis
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Sieh dir jede Partie noch einmal an, speichere sie als kleine Datei und schick sie an Freunde. Ihr Spiel prüft dein Ergebnis.
# en: More games
site-more = Weitere Spiele
# en: Ready to play offline.
site-offline-ready = Bereit zum Offline-Spielen.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette ist Open Source. Die Übersetzungen stammen von einem Sprachmodell.
# en: Licences
site-licences = Lizenzen
