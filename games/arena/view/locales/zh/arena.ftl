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
# en: The replay of that match is not on this device.
arena-no-receipt = 此设备上没有该对局的回放。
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

## Stakes: the wallet and the amount

# en: .
arena-point = .
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = 下注对战
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = 下注对战需在浏览器中使用你的钱包进行：{ $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = 本站不提供下注。你仍可完成已有对局并提现。
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = 未找到钱包。请安装MetaMask等钱包，然后刷新页面。
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = 双方投入相同的赌注，胜者赢得奖池。
# en: Connect a wallet
arena-wallet-connect = 连接钱包
# en: Switch to { $network }
arena-wallet-switch = 切换到{ $network }
# en: Sign in with the wallet
arena-wallet-sign-in = 用钱包登录
# en: Disconnect the wallet
arena-wallet-leave = 断开钱包
# en: In the wallet: { $amount }
arena-wallet-balance = 钱包余额：{ $amount }
# en: Your stake
arena-stake = 你的赌注
# en: Fee, paid by the winner
arena-fee = 手续费（胜者支付）
# en: Gain if you win
arena-gain = 获胜收益
# en: Lower the stake
arena-stake-less = 降低赌注
# en: Raise the stake
arena-stake-more = 提高赌注
# en: Find an opponent
arena-stake-find = 寻找对手
# en: Set the stake
arena-stake-set = 设置赌注
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = 赌注必须是数字，且不低于{ $amount }。
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = 排队免费。双方手势都锁定后才需付款。
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = 有人正等待以{ $amount }对战
# en: Your matches and winnings
arena-own-stakes = 你的对局与奖金
# en: To withdraw: { $amount }
arena-to-withdraw = 可提现：{ $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = 之前对局的余额：{ $amount }
# en: Withdraw
arena-withdraw = 提现
# en: Your withdrawal has been sent.
arena-withdrawn = 你的提现已发送。
# en: Export the secrets
arena-export-secrets = 导出秘密数据
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = 双方赌注都会存入链上合约，由合约判定胜者。胜者获得奖池的97%，平局则全额退还。网络还会对每笔交易收取燃料费。
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = 双方都付款后，各有24小时亮出手势，通常片刻即可完成。若只有一方亮出，则该方获胜，所以请等到你的手势上链后再离开。
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = 你手势的秘密数据保存在此浏览器中。导出后可在别处完成对局。取回属于你的资金，始终无需服务器。
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = 合约未经审计。请只用输得起的钱下注，且仅在法律允许的地区下注。

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = 请在钱包中回应。
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = 你已在钱包中拒绝。未发送任何内容。
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = 钱包中已有待处理的请求。请先处理。
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = 你的钱包无法识别此网络。请在钱包中添加。
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = 钱包余额不足以支付此操作及其燃料费。
# en: Your wallet is on another network.
arena-wallet-wrong-chain = 你的钱包在另一个网络上。
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = 此对局属于{ $address }。请在钱包中选择该账户。
# en: Connect your wallet to follow this match.
arena-wallet-locked = 连接钱包以查看此对局的进展。
# en: The wallet answers: { $cause }
arena-wallet-failed = 钱包回复：{ $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = 此浏览器无法保存你的秘密数据，因此未下注。
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = 服务器暂不接受下注。请稍后再试。
# en: The server asks you to sign in again.
arena-pass-refused = 服务器要求你重新登录。
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = 服务器提出了你未要求的赌注，已拒绝。

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = 剩余时间：{ $time }
# en: Time to pay: { $time }
arena-time-to-pay = 支付时限：{ $time }
# en: Stake paid
arena-paid = 赌注已付
# en: Pay the stake
arena-pay = 支付赌注
# en: Call it off
arena-call-off = 取消对局
# en: Reveal it myself
arena-reveal-now = 自行亮出
# en: Claim
arena-claim = 申请结算
# en: Reading the chain…
arena-chain-reading = 正在读取区块链……
# en: The chain cannot be read. Trying again…
arena-chain-silent = 无法读取区块链。正在重试……
# en: Sent. Waiting for the chain…
arena-chain-sent = 已发送。等待上链……
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = 双方手势已锁定。支付赌注即可对战。
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = 赌注中的 { $credit } 来自你的可提现余额。钱包支付 { $rest } 和燃料费。
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = 区块链撤销了一笔赌注。若维持不变，另一笔将退还。
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = 等待对手的赌注。若始终未到账，你的赌注将退还。
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = 双方赌注已到账。等待确认……
# en: The server is putting your sign on the chain…
arena-stage-funded = 服务器正在将你的手势上链……
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = 你的手势尚未上链。请自行亮出。
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = 你的手势已上链。等待确认……
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = 你的手势已安全，可以离开。若对手的手势未及时亮出，你即获胜。
# en: Time is up. Claim to end the match.
arena-stage-overdue = 时间已到。申请结算以结束对局。
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = 对局即将结束。等待确认……
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = 请等到你的手势上链，或在24小时内回来。否则你可能失去赌注。
# en: Leave anyway
arena-leave-anyway = 仍要离开
# en: The match was called off before you paid
arena-called-off = 对局在你付款前已取消
# en: A stake did not come in time
arena-no-join = 有一笔赌注未及时到账
# en: { $amount } refunded
arena-refunded = 已退还{ $amount }
# en: Nothing was staked
arena-nothing-staked = 未下注
# en: Transaction { $hash }
arena-transaction = 交易 { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = 一场下注对局已结束：{ $result }
