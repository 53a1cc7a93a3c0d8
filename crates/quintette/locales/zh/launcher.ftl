# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = 选择一款游戏
# en: Play
launcher-play = 开始
# en: Quit
launcher-quit = 退出
