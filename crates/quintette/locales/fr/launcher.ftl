# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Choisis un jeu
# en: Play
launcher-play = Jouer
# en: Quit
launcher-quit = Quitter
