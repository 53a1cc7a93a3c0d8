# The site's own words. Each is one line of plain text.

# This language's name for itself, and its Open Graph locale.
site-language = English
site-locale = en_GB
site-headline = Five games, one click away
site-description = A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-install = Install
site-offline-title = Plays offline
site-offline-text = After one visit, all five games work with no connection. Only online matches need one.
site-saves-title = Your progress is yours
site-saves-text = It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-replays-title = Replays that prove it
site-replays-text = Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-more = More games
site-offline-ready = Ready to play offline.
site-footer = Quintette is open source. Its translations are made by a language model.
site-licences = Licences
