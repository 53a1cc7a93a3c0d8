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
# en: The replay of that match is not on this device.
arena-no-receipt = La repetición de esa partida no está en este dispositivo.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Jugar con apuesta
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = Las apuestas se juegan en el navegador, con tu billetera: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Este sitio no ofrece apuestas. Aún puedes terminar tus partidas y retirar tus fondos.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = No se encontró ninguna billetera. Instala MetaMask u otra y recarga la página.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Ambos jugadores apuestan lo mismo y el ganador se lleva el bote.
# en: Connect a wallet
arena-wallet-connect = Conectar billetera
# en: Switch to { $network }
arena-wallet-switch = Cambiar a { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Acceder con billetera
# en: Disconnect the wallet
arena-wallet-leave = Desconectar billetera
# en: In the wallet: { $amount }
arena-wallet-balance = En la billetera: { $amount }
# en: Your stake
arena-stake = Tu apuesta
# en: Fee, paid by the winner
arena-fee = Comisión si ganas
# en: Gain if you win
arena-gain = Ganancia si ganas
# en: Lower the stake
arena-stake-less = Bajar la apuesta
# en: Raise the stake
arena-stake-more = Subir la apuesta
# en: Find an opponent
arena-stake-find = Buscar rival
# en: Set the stake
arena-stake-set = Fijar la apuesta
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = La apuesta debe ser un número, de al menos { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = Esperar es gratis. Solo pagas cuando ambas jugadas están selladas.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Alguien espera para jugar por { $amount }
# en: Your matches and winnings
arena-own-stakes = Tus partidas y ganancias
# en: To withdraw: { $amount }
arena-to-withdraw = Por retirar: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = De partidas anteriores: { $amount }
# en: Withdraw
arena-withdraw = Retirar
# en: Your withdrawal has been sent.
arena-withdrawn = Tu retiro se ha enviado.
# en: Export the secrets
arena-export-secrets = Exportar los secretos
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = Ambas apuestas van a un contrato en la blockchain, que decide quién gana. El ganador recibe el 97 % del bote, y en un empate se reembolsa todo. La red además cobra gas por cada transacción.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Cuando ambos han pagado, cada uno tiene 24 horas para revelar. Suele tardar unos instantes. Si solo uno revela, ese gana, así que quédate hasta que tu jugada esté en la blockchain.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = El secreto de tu jugada se guarda en este navegador. Expórtalo para terminar una partida en otro lugar. Nunca necesitas el servidor para recuperar lo que es tuyo.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = El contrato no ha sido auditado. Apuesta solo lo que puedas permitirte perder, y solo donde la ley lo permita.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Responde en tu billetera.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Lo rechazaste en tu billetera. No se envió nada.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = Tu billetera ya tiene una solicitud pendiente. Respóndela primero.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Tu billetera no conoce esta red. Añádela allí.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = La billetera no tiene saldo suficiente para esto y su gas.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Tu billetera está en otra red.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Esta partida es de { $address }. Elige esa cuenta en tu billetera.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Conecta tu billetera para seguir esta partida.
# en: The wallet answers: { $cause }
arena-wallet-failed = La billetera responde: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Este navegador no puede guardar tu secreto, así que no se apostó nada.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = El servidor no acepta apuestas ahora. Reinténtalo en un momento.
# en: The server asks you to sign in again.
arena-pass-refused = El servidor te pide que vuelvas a acceder.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = El servidor ofreció una apuesta que no pediste. Fue rechazada.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Tiempo restante: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Plazo de pago: { $time }
# en: Stake paid
arena-paid = Apuesta pagada
# en: Pay the stake
arena-pay = Pagar la apuesta
# en: Call it off
arena-call-off = Cancelar partida
# en: Reveal it myself
arena-reveal-now = Revelarla yo
# en: Claim
arena-claim = Reclamar
# en: Reading the chain…
arena-chain-reading = Leyendo la blockchain…
# en: The chain cannot be read. Trying again…
arena-chain-silent = No se puede leer la blockchain. Reintentando…
# en: Sent. Waiting for the chain…
arena-chain-sent = Enviado. Esperando a la blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = Ambas jugadas están selladas. Paga tu apuesta para jugar.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } de tu apuesta salen de tu saldo por retirar. Tu billetera paga { $rest }, más el gas.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = La blockchain revirtió una apuesta. Si sigue así, se reembolsa la otra.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Esperando la otra apuesta. Si no llega, se reembolsa la tuya.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = Ambas apuestas están pagadas. Esperando confirmaciones…
# en: The server is putting your sign on the chain…
arena-stage-funded = El servidor está registrando tu jugada en la blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Tu jugada aún no está en la blockchain. Revélala tú.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Tu jugada está en la blockchain. Esperando confirmaciones…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Tu jugada está a salvo y puedes irte. Ganas si la otra no se revela a tiempo.
# en: Time is up. Claim to end the match.
arena-stage-overdue = Se acabó el tiempo. Reclama para terminar la partida.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = La partida está terminando. Esperando confirmaciones…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Quédate hasta que tu jugada esté en la blockchain, o vuelve antes de 24 horas. Si no, puedes perder tu apuesta.
# en: Leave anyway
arena-leave-anyway = Salir de todos modos
# en: The match was called off before you paid
arena-called-off = La partida se canceló antes de que pagaras
# en: A stake did not come in time
arena-no-join = Una apuesta no llegó a tiempo
# en: { $amount } refunded
arena-refunded = Reembolso: { $amount }
# en: Nothing was staked
arena-nothing-staked = No se apostó nada
# en: Transaction { $hash }
arena-transaction = Transacción { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Terminó una partida con apuesta: { $result }
