# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Wähle ein Spiel
# en: Play
launcher-play = Spielen
# en: Quit
launcher-quit = Beenden
