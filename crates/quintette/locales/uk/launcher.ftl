# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Обери гру
# en: Play
launcher-play = Грати
# en: Quit
launcher-quit = Вийти
