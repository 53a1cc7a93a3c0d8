# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = ゲームを選びましょう
# en: Play
launcher-play = あそぶ
# en: Quit
launcher-quit = 終了
