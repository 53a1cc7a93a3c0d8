# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Elige un juego
# en: Play
launcher-play = Jugar
# en: Quit
launcher-quit = Salir
