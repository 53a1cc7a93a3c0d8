nim-title = Sticks
nim-tagline = Take the last stick.
nim-take = Take { $count }
nim-left = { $count } left
nim-wins = Wins: { $count }
