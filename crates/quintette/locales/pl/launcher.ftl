# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Wybierz grę
# en: Play
launcher-play = Graj
# en: Quit
launcher-quit = Wyjdź
