# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Ratón, pantalla táctil, teclado o mando. 14 idiomas.
# en: Lock your sign
about-1-title = Sella tu jugada
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Ambos jugadores sellan su elección antes de que se muestre ninguna. Nadie puede espiar ni cambiar de idea, ni siquiera el servidor.
# en: Four seconds of suspense
about-2-title = Cuatro segundos de suspense
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Las luces se acercan, las manos se alzan y las jugadas chocan. Cada partida deja un recibo que cualquiera puede comprobar.
# en: Find a rival
about-3-title = Encuentra un rival
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Juega una partida rápida, invita a un amigo a una mesa privada o enfréntate a la IA sin conexión alguna.
