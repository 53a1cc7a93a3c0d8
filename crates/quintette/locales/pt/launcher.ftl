# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = Escolha um jogo
# en: Play
launcher-play = Jogar
# en: Quit
launcher-quit = Sair
