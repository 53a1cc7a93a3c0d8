# en: Quintette
launcher-title = Quintette
# en: Choose a game
launcher-subtitle = 게임을 골라 주세요
# en: Play
launcher-play = 플레이
# en: Quit
launcher-quit = 종료
