# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Kies een spel
# en: Play
launcher-play = Spelen
# en: Quit
launcher-quit = Afsluiten
