## The launcher and the title screen

arena-title = Arena RPS Royale
arena-tagline = Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-wordmark = THE ARENA
arena-wordmark-under = RPS ROYALE
arena-card = Wins: { $wins } · Best streak: { $best }
arena-no-matches = No match yet
arena-enter = Enter the arena
arena-guest = Your guest address: { $address }

## The lobby

arena-quick = Quick match
arena-play-ai = Play the AI
arena-open-table = Open a table
arena-private-table = Private table
arena-join-code = Enter a code
arena-fairness = How it works
arena-history = History
arena-no-receipt = The replay of that match is not on this device.
arena-streak = Streak: { $count }
arena-tables = Live tables
arena-online = Online: { $count }
arena-join = Join
arena-no-tables = No table is open. Open one, or try a quick match.
arena-no-server = No server is set, so there is nobody else here. The AI is always ready.
arena-connecting = Connecting…
arena-unreachable = The server cannot be reached. The AI needs none.
arena-replaced = You are now playing in another window.
arena-other-version = This server needs another version of the game.
arena-turned-away = The server refused the sign-in. Check its address.
arena-reconnect = Reconnect
arena-server = Server
arena-server-about = Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-connect = Connect
arena-bad-server = That is not a server’s address.
arena-erase = Erase
arena-no-such-table = That table is closed, or the code is wrong.
arena-own-table = That is your own table. Send its code to someone else.
arena-host-away = The table’s host is away. Try again in a moment.
arena-restarting = The server is restarting. Try again in a moment.
arena-against-people = Against people
arena-against-ai = Against the AI
arena-tally = Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-fair-lock = Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-reveal = Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-check = Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.

## Waiting for an opponent

arena-searching = Looking for an opponent…
arena-share-code = Give this code to a friend
arena-copy-link = Copy the link
arena-copied = Copied: { $link }
arena-no-stake = A friendly match, with no stake.
arena-nobody-yet = Nobody has come yet. Keep waiting, or play the AI.

## A match

arena-rock = Rock
arena-paper = Paper
arena-scissors = Scissors
arena-you = You
arena-opponent = Opponent
arena-ai = AI
arena-versus = VS
arena-choosing = Choosing…
arena-locked = Sign locked
arena-choose = Choose your sign ({ $seconds } s)
arena-waiting-lock = Waiting for the other sign ({ $seconds } s)
arena-both-locked = Both signs are locked!
arena-waiting-reveal = Revealing… ({ $seconds } s)
arena-reconnecting = Connection lost. Reconnecting… ({ $seconds } s)
arena-no-secret = Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-resign = Give up
arena-ask-resign = Give up this match? You will lose it. Its clock is still running.

## The result

arena-won = VICTORY
arena-lost = DEFEAT
arena-draw = DRAW
arena-void = CANCELLED
arena-rock-wins = Rock breaks scissors
arena-paper-wins = Paper covers rock
arena-scissors-wins = Scissors cut paper
arena-same-sign = The same sign on both sides
arena-they-did-not-choose = Your opponent did not choose in time
arena-you-did-not-choose = You did not choose in time
arena-they-did-not-reveal = Your opponent did not reveal in time
arena-you-did-not-reveal = Your sign was not revealed in time
arena-they-left = Your opponent gave up
arena-you-left = You gave up
arena-both-silent = Neither player answered in time
arena-interrupted = The match was interrupted, and does not count
arena-lie = The server’s answer is false, so the match does not count
arena-verified = Both signs verified
arena-rival-gone = Your opponent has left
arena-lobby = Lobby
arena-rematch = Rematch
arena-rematch-asked = Rematch offered…
arena-rematch-accept = Accept the rematch
arena-next-opponent = Next opponent

## Stakes: the wallet and the amount

# The mark between the whole part of a number and its decimals.
arena-point = .
arena-ether = { $amount } ETH
arena-stakes = Play for stakes
arena-stakes-in-browser = Stakes are played in the browser, with your wallet: { $link }
arena-stakes-off = This site offers no stakes. You can still finish your matches and withdraw.
arena-no-wallet = No wallet was found. Install one, such as MetaMask, and reload the page.
arena-wallet-intro = Both players put in the same stake, and the winner takes the pot.
arena-wallet-connect = Connect a wallet
arena-wallet-switch = Switch to { $network }
arena-wallet-sign-in = Sign in with the wallet
arena-wallet-leave = Disconnect the wallet
arena-wallet-balance = In the wallet: { $amount }
arena-stake = Your stake
arena-fee = Fee, paid by the winner
arena-gain = Gain if you win
arena-stake-less = Lower the stake
arena-stake-more = Raise the stake
arena-stake-find = Find an opponent
arena-stake-set = Set the stake
arena-stake-least = The stake must be a number, of at least { $amount }.
arena-queue-free = Queueing is free. You pay only once both signs are locked.
arena-stake-waiting = Someone is waiting to play for { $amount }
arena-own-stakes = Your matches and winnings
arena-to-withdraw = To withdraw: { $amount }
arena-earlier-credit = From earlier matches: { $amount }
arena-withdraw = Withdraw
arena-withdrawn = Your withdrawal has been sent.
arena-export-secrets = Export the secrets
arena-about-pot = Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-reveal = Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-secrets = Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-risk = The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.

## Stakes: what the wallet or the server refuses

arena-wallet-asking = Answer in your wallet.
arena-wallet-refused = You declined in your wallet. Nothing was sent.
arena-wallet-busy = Your wallet is already asking something. Answer that first.
arena-wallet-unknown-chain = Your wallet does not know this network. Add it there.
arena-wallet-poor = The wallet holds too little for this and its gas.
arena-wallet-wrong-chain = Your wallet is on another network.
arena-wallet-wrong-account = This match is for { $address }. Choose that account in your wallet.
arena-wallet-locked = Connect your wallet to follow this match.
arena-wallet-failed = The wallet answers: { $cause }
arena-no-storage = This browser cannot save your secret, so nothing was staked.
arena-no-chain = The server takes no stakes just now. Try again in a moment.
arena-pass-refused = The server asks you to sign in again.
arena-bad-terms = The server offered a stake that you did not ask for. It was refused.

## Stakes: a match on the chain

arena-time-left = Time left: { $time }
arena-time-to-pay = Time to pay: { $time }
arena-paid = Stake paid
arena-pay = Pay the stake
arena-call-off = Call it off
arena-reveal-now = Reveal it myself
arena-claim = Claim
arena-chain-reading = Reading the chain…
arena-chain-silent = The chain cannot be read. Trying again…
arena-chain-sent = Sent. Waiting for the chain…
arena-stage-unpaid = Both signs are locked. Pay your stake to play.
arena-stage-credit = { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-undone = The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-alone = Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-confirming = Both stakes are in. Waiting for confirmations…
arena-stage-funded = The server is putting your sign on the chain…
arena-stage-stalled = Your sign is not on the chain yet. Reveal it yourself.
arena-stage-showing = Your sign is on the chain. Waiting for confirmations…
arena-stage-shown = Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-overdue = Time is up. Claim to end the match.
arena-stage-closing = The match is ending. Waiting for confirmations…
arena-exposed = Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-leave-anyway = Leave anyway
arena-called-off = The match was called off before you paid
arena-no-join = A stake did not come in time
arena-refunded = { $amount } refunded
arena-nothing-staked = Nothing was staked
arena-transaction = Transaction { $hash }
arena-stake-ended = A staked match has ended: { $result }
