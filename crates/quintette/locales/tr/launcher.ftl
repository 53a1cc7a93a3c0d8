# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Bir oyun seç
# en: Play
launcher-play = Oyna
# en: Quit
launcher-quit = Çık
