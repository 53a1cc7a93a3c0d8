# en: English
site-language = Español
# en: en_GB
site-locale = es_ES
# en: Five games, one click away
site-headline = Cinco juegos a un solo clic
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Una carrera de rescate, una defensa de torres, un puzle en C, una expedición submarina y un duelo en línea. Juega gratis en tu navegador, sin cuenta.
# en: Install
site-install = Instalar
# en: Plays offline
site-offline-title = Juega sin conexión
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Tras una sola visita, los cinco juegos funcionan sin conexión. Solo la necesitan las partidas en línea.
# en: Your progress is yours
site-saves-title = Tu progreso es tuyo
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Se queda en tu dispositivo. Expórtalo en un solo archivo para seguir en otro navegador o en la versión de escritorio.
# en: Replays that prove it
site-replays-title = Repeticiones que lo demuestran
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Vuelve a ver cualquier partida, guárdala en un archivo pequeño y envíasela a un amigo. Su juego comprueba tu resultado.
# en: More games
site-more = Más juegos
# en: Ready to play offline.
site-offline-ready = Listo para jugar sin conexión.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette es de código abierto. Sus traducciones las hace un modelo de lenguaje.
# en: Licences
site-licences = Licencias
