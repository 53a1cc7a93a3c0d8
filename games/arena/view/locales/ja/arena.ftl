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
