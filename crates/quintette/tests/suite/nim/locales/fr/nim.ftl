nim-title = Bâtonnets
nim-tagline = Prends le dernier bâtonnet.
nim-take = Prendre { $count }
nim-left = Il en reste { $count }
nim-wins = Victoires : { $count }
