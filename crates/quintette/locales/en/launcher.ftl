# The collection's name, the same in every language.
launcher-title = Quintette
launcher-subtitle = Choose a game
launcher-play = Play
launcher-quit = Quit
