# en: English
site-language = Italiano
# en: en_GB
site-locale = it_IT
# en: Five games, one click away
site-headline = Cinque giochi a portata di clic
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Una corsa di salvataggio, un tower defense, un rompicapo in C, una spedizione sottomarina e un duello online. Gratis nel tuo browser, senza account.
# en: Install
site-install = Installa
# en: Plays offline
site-offline-title = Si gioca offline
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Dopo una sola visita, tutti e cinque i giochi funzionano senza connessione. Serve solo per le partite online.
# en: Your progress is yours
site-saves-title = I tuoi progressi sono tuoi
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Restano sul tuo dispositivo. Esportali in un solo file per continuare in un altro browser o nella versione desktop.
# en: Replays that prove it
site-replays-title = Replay che fanno da prova
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Rivedi qualsiasi partita, salvala in un piccolo file e inviala a un amico. Il suo gioco verifica il tuo risultato.
# en: More games
site-more = Altri giochi
# en: Ready to play offline.
site-offline-ready = Tutto pronto per giocare offline.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette è open source. Le traduzioni sono realizzate da un modello linguistico.
# en: Licences
site-licences = Licenze
