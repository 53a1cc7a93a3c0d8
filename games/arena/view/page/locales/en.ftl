about-controls = Mouse, touch, keyboard or gamepad. 14 languages.
about-1-title = Lock your sign
about-1-text = Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-2-title = Four seconds of suspense
about-2-text = The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-3-title = Find a rival
about-3-text = Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
