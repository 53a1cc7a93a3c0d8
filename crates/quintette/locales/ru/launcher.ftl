# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Выбери игру
# en: Play
launcher-play = Играть
# en: Quit
launcher-quit = Выйти
