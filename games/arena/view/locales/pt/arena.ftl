## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = Pedra, papel e tesoura sob luzes de neon, online ou contra a IA. Ninguém consegue trapacear.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = Vitórias: { $wins } · Melhor sequência: { $best }
# en: No match yet
arena-no-matches = Nenhuma partida ainda
# en: Enter the arena
arena-enter = Entrar na arena
# en: Your guest address: { $address }
arena-guest = Seu endereço de convidado: { $address }

## The lobby

# en: Quick match
arena-quick = Partida rápida
# en: Play the AI
arena-play-ai = Jogar contra a IA
# en: Open a table
arena-open-table = Abrir uma mesa
# en: Private table
arena-private-table = Mesa privada
# en: Enter a code
arena-join-code = Digitar código
# en: How it works
arena-fairness = Como funciona
# en: History
arena-history = Histórico
# en: Streak: { $count }
arena-streak = Sequência: { $count }
# en: Live tables
arena-tables = Mesas abertas
# en: Online: { $count }
arena-online = Online: { $count }
# en: Join
arena-join = Entrar
# en: No table is open. Open one, or try a quick match.
arena-no-tables = Nenhuma mesa aberta. Abra uma ou tente uma partida rápida.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = Nenhum servidor definido, então não há mais ninguém aqui. A IA está sempre pronta.
# en: Connecting…
arena-connecting = Conectando…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = Não foi possível acessar o servidor. A IA não precisa dele.
# en: You are now playing in another window.
arena-replaced = Agora você está jogando em outra janela.
# en: This server needs another version of the game.
arena-other-version = Este servidor exige outra versão do jogo.
# en: The server refused the sign-in. Check its address.
arena-turned-away = O servidor recusou o acesso. Confira o endereço dele.
# en: Reconnect
arena-reconnect = Reconectar
# en: Server
arena-server = Servidor
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = Digite ou cole o endereço de um servidor, como 127.0.0.1:8790. Deixe vazio para jogar offline.
# en: Connect
arena-connect = Conectar
# en: That is not a server’s address.
arena-bad-server = Esse não é um endereço de servidor.
# en: Erase
arena-erase = Apagar
# en: That table is closed, or the code is wrong.
arena-no-such-table = Essa mesa está fechada ou o código está errado.
# en: That is your own table. Send its code to someone else.
arena-own-table = Essa é a sua própria mesa. Envie o código para outra pessoa.
# en: The table’s host is away. Try again in a moment.
arena-host-away = O anfitrião da mesa está ausente. Tente de novo em instantes.
# en: The server is restarting. Try again in a moment.
arena-restarting = O servidor está reiniciando. Tente de novo em instantes.
# en: Against people
arena-against-people = Contra pessoas
# en: Against the AI
arena-against-ai = Contra a IA
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = Vitórias: { $wins } · Derrotas: { $losses } · Empates: { $draws } · Sequência: { $streak } · Melhor sequência: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = Sua jogada fica no seu dispositivo. Só um lacre é enviado: uma impressão digital que esconde a jogada e não pode ser alterada.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = Depois de lacradas, as duas jogadas são reveladas. Quem não escolher ou não revelar a tempo perde.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = Seu jogo confere a outra jogada com o lacre dela, até a da IA. Cada partida deixa um recibo entre os seus replays.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = Procurando um oponente…
# en: Give this code to a friend
arena-share-code = Passe este código para um amigo
# en: Copy the link
arena-copy-link = Copiar o link
# en: Copied: { $link }
arena-copied = Copiado: { $link }
# en: A friendly match, with no stake.
arena-no-stake = Uma partida amistosa, sem aposta.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = Ninguém chegou ainda. Continue esperando ou jogue contra a IA.

## A match

# en: Rock
arena-rock = Pedra
# en: Paper
arena-paper = Papel
# en: Scissors
arena-scissors = Tesoura
# en: You
arena-you = Você
# en: Opponent
arena-opponent = Oponente
# en: AI
arena-ai = IA
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = Escolhendo…
# en: Sign locked
arena-locked = Jogada lacrada
# en: Choose your sign ({ $seconds } s)
arena-choose = Escolha sua jogada ({ $seconds } s)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = Aguardando a outra jogada ({ $seconds } s)
# en: Both signs are locked!
arena-both-locked = As duas jogadas estão lacradas!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = Revelando… ({ $seconds } s)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = Conexão perdida. Reconectando… ({ $seconds } s)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = Sua jogada foi lacrada em outro lugar e deve ser revelada lá ({ $seconds } s)
# en: Give up
arena-resign = Desistir
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = Desistir desta partida? Você vai perdê-la. O tempo continua correndo.

## The result

# en: VICTORY
arena-won = VITÓRIA
# en: DEFEAT
arena-lost = DERROTA
# en: DRAW
arena-draw = EMPATE
# en: CANCELLED
arena-void = CANCELADA
# en: Rock breaks scissors
arena-rock-wins = Pedra quebra tesoura
# en: Paper covers rock
arena-paper-wins = Papel cobre pedra
# en: Scissors cut paper
arena-scissors-wins = Tesoura corta papel
# en: The same sign on both sides
arena-same-sign = A mesma jogada dos dois lados
# en: Your opponent did not choose in time
arena-they-did-not-choose = Seu oponente não escolheu a tempo
# en: You did not choose in time
arena-you-did-not-choose = Você não escolheu a tempo
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = Seu oponente não revelou a tempo
# en: Your sign was not revealed in time
arena-you-did-not-reveal = Sua jogada não foi revelada a tempo
# en: Your opponent gave up
arena-they-left = Seu oponente desistiu
# en: You gave up
arena-you-left = Você desistiu
# en: Neither player answered in time
arena-both-silent = Nenhum jogador respondeu a tempo
# en: The match was interrupted, and does not count
arena-interrupted = A partida foi interrompida e não conta
# en: The server’s answer is false, so the match does not count
arena-lie = A resposta do servidor é falsa, então a partida não conta
# en: Both signs verified
arena-verified = As duas jogadas verificadas
# en: Your opponent has left
arena-rival-gone = Seu oponente saiu
# en: Lobby
arena-lobby = Lobby
# en: Rematch
arena-rematch = Revanche
# en: Rematch offered…
arena-rematch-asked = Revanche proposta…
# en: Accept the rematch
arena-rematch-accept = Aceitar a revanche
# en: Next opponent
arena-next-opponent = Próximo oponente
