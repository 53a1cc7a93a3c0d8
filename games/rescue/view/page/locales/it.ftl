# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Tastiera, mouse, touch screen o controller. 14 lingue.
# en: Every second counts
about-1-title = Ogni secondo conta
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = PAPÀ ha circa un minuto per raggiungere tutte le persone in pericolo e tornare dalla sua famiglia. Segui le frecce e aiuta quando il cerchio si illumina.
# en: Three districts
about-2-title = Tre quartieri
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Attraversa le strade della città, il quartiere allagato e la zona dei soccorsi. Ogni volta ci sono più persone da salvare e meno tempo.
# en: Find the best route
about-3-title = Trova il percorso migliore
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Studia la mappa prima che parta il tempo. Batti i tuoi record, poi invia a un amico il replay della tua miglior partita.
