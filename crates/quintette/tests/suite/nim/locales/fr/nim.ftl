# en: Sticks
nim-title = Bâtonnets
# en: Take the last stick.
nim-tagline = Prends le dernier bâtonnet.
# en: Take { $count }
nim-take = Prendre { $count }
# en: { $count } left
nim-left = Il en reste { $count }
# en: Wins: { $count }
nim-wins = Victoires : { $count }
