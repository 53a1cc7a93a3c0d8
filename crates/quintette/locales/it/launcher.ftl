# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Scegli un gioco
# en: Play
launcher-play = Gioca
# en: Quit
launcher-quit = Esci
