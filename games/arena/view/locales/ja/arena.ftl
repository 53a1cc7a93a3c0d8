## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = ネオンの下でじゃんけん勝負。オンラインでもAI相手でも、ズルは一切できません。
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = 勝利：{ $wins } · 最多連勝：{ $best }
# en: No match yet
arena-no-matches = まだ対戦していません
# en: Enter the arena
arena-enter = アリーナに入る
# en: Your guest address: { $address }
arena-guest = ゲストアドレス：{ $address }

## The lobby

# en: Quick match
arena-quick = クイック対戦
# en: Play the AI
arena-play-ai = AIと対戦
# en: Open a table
arena-open-table = ルームを作る
# en: Private table
arena-private-table = 非公開ルーム
# en: Enter a code
arena-join-code = コードを入力
# en: How it works
arena-fairness = ゲームのしくみ
# en: History
arena-history = 戦績
# en: The replay of that match is not on this device.
arena-no-receipt = その対戦のリプレイはこの端末にありません。
# en: Streak: { $count }
arena-streak = 連勝：{ $count }
# en: Live tables
arena-tables = 募集中のルーム
# en: Online: { $count }
arena-online = オンライン：{ $count }
# en: Join
arena-join = 参加
# en: No table is open. Open one, or try a quick match.
arena-no-tables = 募集中のルームはありません。ルームを作るか、クイック対戦をお試しください。
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = サーバーが未設定のため、ほかのプレイヤーはいません。AIとはいつでも対戦できます。
# en: Connecting…
arena-connecting = 接続中…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = サーバーに接続できません。AIとはサーバーなしで対戦できます。
# en: You are now playing in another window.
arena-replaced = 現在、別のウィンドウでプレイ中です。
# en: This server needs another version of the game.
arena-other-version = このサーバーには別のバージョンのゲームが必要です。
# en: The server refused the sign-in. Check its address.
arena-turned-away = サーバーにログインを拒否されました。アドレスを確認してください。
# en: Reconnect
arena-reconnect = 再接続
# en: Server
arena-server = サーバー
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = サーバーのアドレス（例：127.0.0.1:8790）を入力するか貼り付けてください。空欄にするとオフラインで遊べます。
# en: Connect
arena-connect = 接続
# en: That is not a server’s address.
arena-bad-server = サーバーのアドレスが正しくありません。
# en: Erase
arena-erase = 消去
# en: That table is closed, or the code is wrong.
arena-no-such-table = ルームが閉じられたか、コードが間違っています。
# en: That is your own table. Send its code to someone else.
arena-own-table = これはあなたのルームです。コードをほかの人に送ってください。
# en: The table’s host is away. Try again in a moment.
arena-host-away = ホストが不在です。少し待ってからもう一度お試しください。
# en: The server is restarting. Try again in a moment.
arena-restarting = サーバーを再起動中です。少し待ってからもう一度お試しください。
# en: Against people
arena-against-people = 対人戦
# en: Against the AI
arena-against-ai = AI戦
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = 勝利：{ $wins } · 敗北：{ $losses } · あいこ：{ $draws } · 連勝：{ $streak } · 最多連勝：{ $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = 選んだ手は端末の中に残り、「ロック」だけが送られます。ロックは手を隠す指紋のようなもので、あとから変更できません。
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = 両者の手がロックされると公開されます。時間内に手を選ばなかったり、公開しなかったりすると負けになります。
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = 相手がAIでも、ゲームが相手の手をロックと照合します。対戦ごとに、証明記録がリプレイと一緒に残ります。

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = 対戦相手を探しています…
# en: Give this code to a friend
arena-share-code = このコードを友だちに伝えてください
# en: Copy the link
arena-copy-link = リンクをコピー
# en: Copied: { $link }
arena-copied = コピーしました：{ $link }
# en: A friendly match, with no stake.
arena-no-stake = 賭けなしのフレンドリーマッチです。
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = まだ誰も来ていません。このまま待つか、AIと対戦しましょう。

## A match

# en: Rock
arena-rock = グー
# en: Paper
arena-paper = パー
# en: Scissors
arena-scissors = チョキ
# en: You
arena-you = あなた
# en: Opponent
arena-opponent = 相手
# en: AI
arena-ai = AI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = 選択中…
# en: Sign locked
arena-locked = ロック済み
# en: Choose your sign ({ $seconds } s)
arena-choose = 出す手を選んでください（{ $seconds }秒）
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = 相手の手を待っています（{ $seconds }秒）
# en: Both signs are locked!
arena-both-locked = 両者の手がロックされました！
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = 公開中…（{ $seconds }秒）
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = 接続が切れました。再接続中…（{ $seconds }秒）
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = 手は別の場所でロックされました。そちらで公開してください（{ $seconds }秒）
# en: Give up
arena-resign = 降参する
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = 降参しますか？この対戦は負けになります。制限時間は今も進んでいます。

## The result

# en: VICTORY
arena-won = 勝利
# en: DEFEAT
arena-lost = 敗北
# en: DRAW
arena-draw = あいこ
# en: CANCELLED
arena-void = 中止
# en: Rock breaks scissors
arena-rock-wins = グーはチョキに勝つ
# en: Paper covers rock
arena-paper-wins = パーはグーに勝つ
# en: Scissors cut paper
arena-scissors-wins = チョキはパーに勝つ
# en: The same sign on both sides
arena-same-sign = 両者とも同じ手です
# en: Your opponent did not choose in time
arena-they-did-not-choose = 相手が時間内に手を選びませんでした
# en: You did not choose in time
arena-you-did-not-choose = 時間内に手を選びませんでした
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = 相手が時間内に手を公開しませんでした
# en: Your sign was not revealed in time
arena-you-did-not-reveal = あなたの手が時間内に公開されませんでした
# en: Your opponent gave up
arena-they-left = 相手が降参しました
# en: You gave up
arena-you-left = あなたは降参しました
# en: Neither player answered in time
arena-both-silent = どちらも時間内に応答しませんでした
# en: The match was interrupted, and does not count
arena-interrupted = 対戦が中断されたため、無効になります
# en: The server’s answer is false, so the match does not count
arena-lie = サーバーの応答が不正なため、この対戦は無効です
# en: Both signs verified
arena-verified = 両者の手を検証済み
# en: Your opponent has left
arena-rival-gone = 相手が退出しました
# en: Lobby
arena-lobby = ロビー
# en: Rematch
arena-rematch = 再戦
# en: Rematch offered…
arena-rematch-asked = 再戦を申し込み中…
# en: Accept the rematch
arena-rematch-accept = 再戦を受ける
# en: Next opponent
arena-next-opponent = 次の相手

## Stakes: the wallet and the amount

# en: .
arena-point = .
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = 賭けて対戦
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = 賭け対戦は、ブラウザでウォレットを使って行います：{ $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = このサイトでは賭け対戦はできません。進行中の対戦の完了と出金は引き続き可能です。
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = ウォレットが見つかりません。たとえばMetaMaskをインストールし、ページを再読み込みしてください。
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = 両者が同じ額を賭け、勝者がポットを獲得します。
# en: Connect a wallet
arena-wallet-connect = ウォレットを接続
# en: Switch to { $network }
arena-wallet-switch = { $network }に切り替え
# en: Sign in with the wallet
arena-wallet-sign-in = ウォレットでログイン
# en: Disconnect the wallet
arena-wallet-leave = ウォレットを切断
# en: In the wallet: { $amount }
arena-wallet-balance = ウォレット残高：{ $amount }
# en: Your stake
arena-stake = あなたの賭け金
# en: Fee, paid by the winner
arena-fee = 手数料（勝者負担）
# en: Gain if you win
arena-gain = 勝った場合の利益
# en: Lower the stake
arena-stake-less = 賭け金を下げる
# en: Raise the stake
arena-stake-more = 賭け金を上げる
# en: Find an opponent
arena-stake-find = 相手を探す
# en: Set the stake
arena-stake-set = 賭け金を設定
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = 賭け金は{ $amount }以上の数値にしてください。
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = 待機は無料です。支払うのは両者の手がロックされてからです。
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = { $amount }での対戦を待っている人がいます
# en: Your matches and winnings
arena-own-stakes = あなたの対戦と賞金
# en: To withdraw: { $amount }
arena-to-withdraw = 出金可能：{ $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = 以前の対戦分：{ $amount }
# en: Withdraw
arena-withdraw = 出金
# en: Your withdrawal has been sent.
arena-withdrawn = 出金を送信しました。
# en: Export the secrets
arena-export-secrets = 秘密データを書き出す
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = 両者の賭け金はチェーン上のコントラクトに入り、コントラクトが勝者を決めます。勝者はポットの97%を受け取り、あいこなら全額返金されます。別途、トランザクションごとにネットワークのガス代がかかります。
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = 両者の支払い後、それぞれ24時間以内に手を公開します。通常はすぐ終わります。片方だけが公開するとその人の勝ちになるため、自分の手がチェーンに記録されるまで退出しないでください。
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = 手の秘密データはこのブラウザに保存されます。別の場所で対戦を終えるには書き出してください。自分の資金を取り戻すのにサーバーは一切必要ありません。
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = コントラクトは監査を受けていません。失っても困らない額だけを、法律で認められている場所でのみ賭けてください。

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = ウォレットで応答してください。
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = ウォレットで拒否しました。何も送信されていません。
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = ウォレットに保留中のリクエストがあります。先に応答してください。
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = このネットワークはウォレットに未登録です。ウォレットで追加してください。
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = ウォレットの残高が、この操作とガス代に足りません。
# en: Your wallet is on another network.
arena-wallet-wrong-chain = ウォレットが別のネットワークに接続されています。
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = これは{ $address }の対戦です。ウォレットでそのアカウントを選んでください。
# en: Connect your wallet to follow this match.
arena-wallet-locked = この対戦の状況を見るには、ウォレットを接続してください。
# en: The wallet answers: { $cause }
arena-wallet-failed = ウォレットの応答：{ $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = このブラウザは秘密データを保存できないため、何も賭けていません。
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = サーバーは現在、賭けを受け付けていません。少し待ってからもう一度お試しください。
# en: The server asks you to sign in again.
arena-pass-refused = サーバーが再ログインを求めています。
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = 指定していない賭け金をサーバーが提示したため、拒否しました。

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = 残り時間：{ $time }
# en: Time to pay: { $time }
arena-time-to-pay = 支払い期限：{ $time }
# en: Stake paid
arena-paid = 賭け金支払い済み
# en: Pay the stake
arena-pay = 賭け金を支払う
# en: Call it off
arena-call-off = 対戦を中止
# en: Reveal it myself
arena-reveal-now = 自分で公開
# en: Claim
arena-claim = 請求する
# en: Reading the chain…
arena-chain-reading = チェーンを読み込み中…
# en: The chain cannot be read. Trying again…
arena-chain-silent = チェーンを読み込めません。再試行中…
# en: Sent. Waiting for the chain…
arena-chain-sent = 送信しました。チェーンを待っています…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = 両者の手がロックされました。賭け金を支払うと対戦できます。
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = 賭け金のうち { $credit } は出金可能な残高から使われます。ウォレットの支払いは { $rest } とガス代です。
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = チェーンが一方の賭け金を取り消しました。このままなら、もう一方は返金されます。
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = 相手の賭け金を待っています。届かなければ、あなたの分は返金されます。
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = 両者の賭け金がそろいました。承認を待っています…
# en: The server is putting your sign on the chain…
arena-stage-funded = サーバーがあなたの手をチェーンに記録しています…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = あなたの手はまだチェーン上にありません。自分で公開してください。
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = あなたの手がチェーンに記録されました。承認を待っています…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = あなたの手は安全です。退出できます。相手の手が時間内に公開されなければ、あなたの勝ちです。
# en: Time is up. Claim to end the match.
arena-stage-overdue = 時間切れです。請求して対戦を終了してください。
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = 対戦を終了しています。承認を待っています…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = 手がチェーンに記録されるまで待つか、24時間以内に戻ってください。そうしないと賭け金を失うおそれがあります。
# en: Leave anyway
arena-leave-anyway = それでも退出
# en: The match was called off before you paid
arena-called-off = 支払う前に対戦が中止されました
# en: A stake did not come in time
arena-no-join = 賭け金が時間内に届きませんでした
# en: { $amount } refunded
arena-refunded = { $amount }返金済み
# en: Nothing was staked
arena-nothing-staked = 何も賭けていません
# en: Transaction { $hash }
arena-transaction = トランザクション { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = 賭け対戦が終了しました：{ $result }
