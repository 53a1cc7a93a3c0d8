## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Piedra, papel o tijera bajo luces de neón, en línea o contra la IA. Nadie puede hacer trampa.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Victorias: { $wins } · Mejor racha: { $best }
# en: No match yet
arena-no-matches = Aún no hay partidas
# en: Enter the arena
arena-enter = Entrar en la arena
# en: Your guest address: { $address }
arena-guest = Tu dirección de invitado: { $address }

## The lobby

# en: Quick match
arena-quick = Partida rápida
# en: Play the AI
arena-play-ai = Jugar contra la IA
# en: Open a table
arena-open-table = Abrir una mesa
# en: Private table
arena-private-table = Mesa privada
# en: Enter a code
arena-join-code = Introducir código
# en: How it works
arena-fairness = Cómo funciona
# en: History
arena-history = Historial
# en: Streak: { $count }
arena-streak = Racha: { $count }
# en: Live tables
arena-tables = Mesas abiertas
# en: Online: { $count }
arena-online = En línea: { $count }
# en: Join
arena-join = Unirse
# en: No table is open. Open one, or try a quick match.
arena-no-tables = No hay mesas abiertas. Abre una o prueba una partida rápida.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = No hay servidor configurado, así que no hay nadie más aquí. La IA siempre está lista.
# en: Connecting…
arena-connecting = Conectando…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = No se puede conectar con el servidor. La IA no lo necesita.
# en: You are now playing in another window.
arena-replaced = Ahora estás jugando en otra ventana.
# en: This server needs another version of the game.
arena-other-version = Este servidor requiere otra versión del juego.
# en: The server refused the sign-in. Check its address.
arena-turned-away = El servidor rechazó el acceso. Comprueba su dirección.
# en: Reconnect
arena-reconnect = Reconectar
# en: Server
arena-server = Servidor
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Escribe o pega la dirección de un servidor, como 127.0.0.1:8790. Déjala vacía para jugar sin conexión.
# en: Connect
arena-connect = Conectar
# en: That is not a server’s address.
arena-bad-server = Esa no es una dirección de servidor.
# en: Erase
arena-erase = Borrar
# en: That table is closed, or the code is wrong.
arena-no-such-table = Esa mesa está cerrada o el código es incorrecto.
# en: That is your own table. Send its code to someone else.
arena-own-table = Esa es tu propia mesa. Envía su código a otra persona.
# en: The table’s host is away. Try again in a moment.
arena-host-away = El anfitrión de la mesa está ausente. Reinténtalo en un momento.
# en: The server is restarting. Try again in a moment.
arena-restarting = El servidor se está reiniciando. Reinténtalo en un momento.
# en: Against people
arena-against-people = Contra personas
# en: Against the AI
arena-against-ai = Contra la IA
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Victorias: { $wins } · Derrotas: { $losses } · Empates: { $draws } · Racha: { $streak } · Mejor racha: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Tu jugada se queda en tu dispositivo. Solo se envía un sello: una huella que oculta la jugada y no se puede cambiar.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Una vez selladas ambas jugadas, se revelan. Quien no elige o no revela a tiempo, pierde.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Tu juego coteja la otra jugada con su sello, incluso la de la IA. Cada partida deja un recibo entre tus repeticiones.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Buscando rival…
# en: Give this code to a friend
arena-share-code = Dale este código a un amigo
# en: Copy the link
arena-copy-link = Copiar el enlace
# en: Copied: { $link }
arena-copied = Copiado: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Una partida amistosa, sin apuesta.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Aún no ha llegado nadie. Sigue esperando o juega contra la IA.

## A match

# en: Rock
arena-rock = Piedra
# en: Paper
arena-paper = Papel
# en: Scissors
arena-scissors = Tijera
# en: You
arena-you = Tú
# en: Opponent
arena-opponent = Rival
# en: AI
arena-ai = IA
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Eligiendo…
# en: Sign locked
arena-locked = Jugada sellada
# en: Choose your sign ({ $seconds } s)
arena-choose = Elige tu jugada ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Esperando la otra jugada ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = ¡Ambas jugadas están selladas!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Revelando… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Conexión perdida. Reconectando… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Tu jugada se selló en otro lugar y debe revelarse allí ({ $seconds } s)
# en: Give up
arena-resign = Rendirse
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = ¿Quieres rendirte? Perderás la partida. El tiempo sigue corriendo.

## The result

# en: VICTORY
arena-won = VICTORIA
# en: DEFEAT
arena-lost = DERROTA
# en: DRAW
arena-draw = EMPATE
# en: CANCELLED
arena-void = CANCELADA
# en: Rock breaks scissors
arena-rock-wins = La piedra rompe la tijera
# en: Paper covers rock
arena-paper-wins = El papel envuelve la piedra
# en: Scissors cut paper
arena-scissors-wins = La tijera corta el papel
# en: The same sign on both sides
arena-same-sign = La misma jugada en ambos lados
# en: Your opponent did not choose in time
arena-they-did-not-choose = Tu rival no eligió a tiempo
# en: You did not choose in time
arena-you-did-not-choose = No elegiste a tiempo
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Tu rival no reveló su jugada a tiempo
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Tu jugada no se reveló a tiempo
# en: Your opponent gave up
arena-they-left = Tu rival se rindió
# en: You gave up
arena-you-left = Te rendiste
# en: Neither player answered in time
arena-both-silent = Ningún jugador respondió a tiempo
# en: The match was interrupted, and does not count
arena-interrupted = La partida se interrumpió y no cuenta
# en: The server’s answer is false, so the match does not count
arena-lie = La respuesta del servidor es falsa, así que la partida no cuenta
# en: Both signs verified
arena-verified = Ambas jugadas verificadas
# en: Your opponent has left
arena-rival-gone = Tu rival se ha ido
# en: Lobby
arena-lobby = Sala
# en: Rematch
arena-rematch = Revancha
# en: Rematch offered…
arena-rematch-asked = Revancha propuesta…
# en: Accept the rematch
arena-rematch-accept = Aceptar la revancha
# en: Next opponent
arena-next-opponent = Siguiente rival
