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
# en: The replay of that match is not on this device.
arena-no-receipt = O replay dessa partida não está neste dispositivo.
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

## Stakes: the wallet and the amount

# en: .
arena-point = ,
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = Jogar com aposta
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = As apostas são feitas no navegador, com a sua carteira: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = Este site não oferece apostas. Você ainda pode terminar suas partidas e sacar.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = Nenhuma carteira encontrada. Instale a MetaMask ou outra e recarregue a página.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = Os dois jogadores apostam o mesmo valor, e o vencedor leva o pote.
# en: Connect a wallet
arena-wallet-connect = Conectar carteira
# en: Switch to { $network }
arena-wallet-switch = Mudar para { $network }
# en: Sign in with the wallet
arena-wallet-sign-in = Entrar com a carteira
# en: Disconnect the wallet
arena-wallet-leave = Desconectar carteira
# en: In the wallet: { $amount }
arena-wallet-balance = Na carteira: { $amount }
# en: Your stake
arena-stake = Sua aposta
# en: Fee, paid by the winner
arena-fee = Taxa se você vencer
# en: Gain if you win
arena-gain = Ganho se você vencer
# en: Lower the stake
arena-stake-less = Diminuir a aposta
# en: Raise the stake
arena-stake-more = Aumentar a aposta
# en: Find an opponent
arena-stake-find = Procurar oponente
# en: Set the stake
arena-stake-set = Definir a aposta
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = A aposta deve ser um número, de pelo menos { $amount }.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = A fila é grátis. Você só paga quando as duas jogadas estiverem lacradas.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = Alguém está esperando para jogar por { $amount }
# en: Your matches and winnings
arena-own-stakes = Suas partidas e ganhos
# en: To withdraw: { $amount }
arena-to-withdraw = Para sacar: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = De partidas anteriores: { $amount }
# en: Withdraw
arena-withdraw = Sacar
# en: Your withdrawal has been sent.
arena-withdrawn = Seu saque foi enviado.
# en: Export the secrets
arena-export-secrets = Exportar os segredos
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = As duas apostas vão para um contrato na blockchain, que decide o vencedor. Ele recebe 97% do pote, e um empate é reembolsado por inteiro. A rede também cobra gás por cada transação.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = Depois que os dois pagam, cada um tem 24 horas para revelar. Costuma levar instantes. Se só um revelar, ele vence, então fique até sua jogada estar na blockchain.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = O segredo da sua jogada fica salvo neste navegador. Exporte-o para terminar uma partida em outro lugar. Você nunca precisa do servidor para recuperar o que é seu.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = O contrato não foi auditado. Aposte só o que você pode se permitir perder, e só onde a lei permitir.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = Responda na sua carteira.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = Você recusou na sua carteira. Nada foi enviado.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = Sua carteira já tem uma solicitação pendente. Responda a ela primeiro.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = Sua carteira não conhece esta rede. Adicione-a lá.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = A carteira não tem saldo suficiente para isso mais o gás.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = Sua carteira está em outra rede.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = Esta partida é de { $address }. Escolha essa conta na sua carteira.
# en: Connect your wallet to follow this match.
arena-wallet-locked = Conecte sua carteira para acompanhar esta partida.
# en: The wallet answers: { $cause }
arena-wallet-failed = A carteira responde: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = Este navegador não consegue salvar seu segredo, então nada foi apostado.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = O servidor não aceita apostas agora. Tente de novo em instantes.
# en: The server asks you to sign in again.
arena-pass-refused = O servidor pede que você entre de novo.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = O servidor ofereceu uma aposta que você não pediu. Ela foi recusada.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = Tempo restante: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = Prazo para pagar: { $time }
# en: Stake paid
arena-paid = Aposta paga
# en: Pay the stake
arena-pay = Pagar a aposta
# en: Call it off
arena-call-off = Cancelar partida
# en: Reveal it myself
arena-reveal-now = Revelar eu mesmo
# en: Claim
arena-claim = Reivindicar
# en: Reading the chain…
arena-chain-reading = Lendo a blockchain…
# en: The chain cannot be read. Trying again…
arena-chain-silent = Não foi possível ler a blockchain. Tentando de novo…
# en: Sent. Waiting for the chain…
arena-chain-sent = Enviado. Aguardando a blockchain…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = As duas jogadas estão lacradas. Pague sua aposta para jogar.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = { $credit } da aposta vêm do seu saldo a sacar. Sua carteira paga { $rest }, mais o gás.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = A blockchain desfez uma aposta. Se continuar assim, a outra será reembolsada.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = Aguardando a outra aposta. Se ela não chegar, a sua será reembolsada.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = As duas apostas foram pagas. Aguardando confirmações…
# en: The server is putting your sign on the chain…
arena-stage-funded = O servidor está registrando sua jogada na blockchain…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = Sua jogada ainda não está na blockchain. Revele-a por conta própria.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = Sua jogada está na blockchain. Aguardando confirmações…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = Sua jogada está segura, e você pode sair. Você vence se a outra não for revelada a tempo.
# en: Time is up. Claim to end the match.
arena-stage-overdue = O tempo acabou. Reivindique para encerrar a partida.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = A partida está terminando. Aguardando confirmações…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = Fique até sua jogada estar na blockchain, ou volte em até 24 horas. Senão, você pode perder sua aposta.
# en: Leave anyway
arena-leave-anyway = Sair mesmo assim
# en: The match was called off before you paid
arena-called-off = A partida foi cancelada antes de você pagar
# en: A stake did not come in time
arena-no-join = Uma aposta não chegou a tempo
# en: { $amount } refunded
arena-refunded = Reembolso: { $amount }
# en: Nothing was staked
arena-nothing-staked = Nada foi apostado
# en: Transaction { $hash }
arena-transaction = Transação { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = Uma partida com aposta terminou: { $result }
