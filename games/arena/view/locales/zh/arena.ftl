## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = 霓虹灯下的石头剪刀布，可在线对战或挑战AI。谁都无法作弊。
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = 获胜：{ $wins } · 最高连胜：{ $best }
# en: No match yet
arena-no-matches = 暂无对局
# en: Enter the arena
arena-enter = 进入竞技场
# en: Your guest address: { $address }
arena-guest = 你的访客地址：{ $address }

## The lobby

# en: Quick match
arena-quick = 快速匹配
# en: Play the AI
arena-play-ai = 挑战AI
# en: Open a table
arena-open-table = 创建房间
# en: Private table
arena-private-table = 私人房间
# en: Enter a code
arena-join-code = 输入房间码
# en: How it works
arena-fairness = 玩法说明
# en: History
arena-history = 战绩
# en: Streak: { $count }
arena-streak = 连胜：{ $count }
# en: Live tables
arena-tables = 当前房间
# en: Online: { $count }
arena-online = 在线：{ $count }
# en: Join
arena-join = 加入
# en: No table is open. Open one, or try a quick match.
arena-no-tables = 暂无房间。创建一个，或试试快速匹配。
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = 尚未设置服务器，所以这里没有其他玩家。AI随时奉陪。
# en: Connecting…
arena-connecting = 连接中……
# en: The server cannot be reached. The AI needs none.
arena-unreachable = 无法连接服务器。挑战AI无需服务器。
# en: You are now playing in another window.
arena-replaced = 你正在另一个窗口中游戏。
# en: This server needs another version of the game.
arena-other-version = 此服务器需要其他版本的游戏。
# en: The server refused the sign-in. Check its address.
arena-turned-away = 服务器拒绝了登录。请检查服务器地址。
# en: Reconnect
arena-reconnect = 重新连接
# en: Server
arena-server = 服务器
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = 输入或粘贴服务器地址，例如127.0.0.1:8790。留空即可离线游玩。
# en: Connect
arena-connect = 连接
# en: That is not a server’s address.
arena-bad-server = 这不是有效的服务器地址。
# en: Erase
arena-erase = 删除
# en: That table is closed, or the code is wrong.
arena-no-such-table = 该房间已关闭，或房间码有误。
# en: That is your own table. Send its code to someone else.
arena-own-table = 这是你自己的房间。请把房间码发给别人。
# en: The table’s host is away. Try again in a moment.
arena-host-away = 房主暂时不在。请稍后再试。
# en: The server is restarting. Try again in a moment.
arena-restarting = 服务器正在重启。请稍后再试。
# en: Against people
arena-against-people = 对战玩家
# en: Against the AI
arena-against-ai = 对战AI
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = 胜：{ $wins } · 负：{ $losses } · 平：{ $draws } · 连胜：{ $streak } · 最高连胜：{ $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = 你的手势留在你的设备上，发送的只是一把“锁”：一个能隐藏手势且无法更改的数字指纹。
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = 双方手势都锁定后即会亮出。未及时选择或亮出手势的一方判负。
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = 你的游戏会用对方的锁核对其手势，AI也不例外。每场对局都会在你的回放中留下一份凭证。

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = 正在寻找对手……
# en: Give this code to a friend
arena-share-code = 把这个房间码发给朋友
# en: Copy the link
arena-copy-link = 复制链接
# en: Copied: { $link }
arena-copied = 已复制：{ $link }
# en: A friendly match, with no stake.
arena-no-stake = 友谊赛，没有赌注。
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = 还没有人来。继续等待，或去挑战AI。

## A match

# en: Rock
arena-rock = 石头
# en: Paper
arena-paper = 布
# en: Scissors
arena-scissors = 剪刀
# en: You
arena-you = 你
# en: Opponent
arena-opponent = 对手
# en: AI
arena-ai = AI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = 选择中……
# en: Sign locked
arena-locked = 手势已锁定
# en: Choose your sign ({ $seconds } s)
arena-choose = 选择你的手势（{ $seconds }秒）
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = 等待对手出拳（{ $seconds }秒）
# en: Both signs are locked!
arena-both-locked = 双方手势已锁定！
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = 正在亮出……（{ $seconds }秒）
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = 连接已断开。正在重连……（{ $seconds }秒）
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = 你的手势是在别处锁定的，必须在那里亮出（{ $seconds }秒）
# en: Give up
arena-resign = 认输
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = 要认输吗？本局将判你负。计时仍在继续。

## The result

# en: VICTORY
arena-won = 胜利
# en: DEFEAT
arena-lost = 失败
# en: DRAW
arena-draw = 平局
# en: CANCELLED
arena-void = 已取消
# en: Rock breaks scissors
arena-rock-wins = 石头砸剪刀
# en: Paper covers rock
arena-paper-wins = 布包石头
# en: Scissors cut paper
arena-scissors-wins = 剪刀剪布
# en: The same sign on both sides
arena-same-sign = 双方手势相同
# en: Your opponent did not choose in time
arena-they-did-not-choose = 对手未及时选择
# en: You did not choose in time
arena-you-did-not-choose = 你未及时选择
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = 对手未及时亮出手势
# en: Your sign was not revealed in time
arena-you-did-not-reveal = 你的手势未及时亮出
# en: Your opponent gave up
arena-they-left = 对手已认输
# en: You gave up
arena-you-left = 你已认输
# en: Neither player answered in time
arena-both-silent = 双方均未及时响应
# en: The match was interrupted, and does not count
arena-interrupted = 对局中断，不计入战绩
# en: The server’s answer is false, so the match does not count
arena-lie = 服务器的答复不实，本局不计入战绩
# en: Both signs verified
arena-verified = 双方手势已验证
# en: Your opponent has left
arena-rival-gone = 对手已离开
# en: Lobby
arena-lobby = 大厅
# en: Rematch
arena-rematch = 再来一局
# en: Rematch offered…
arena-rematch-asked = 已邀请再战……
# en: Accept the rematch
arena-rematch-accept = 接受再战
# en: Next opponent
arena-next-opponent = 下一位对手
