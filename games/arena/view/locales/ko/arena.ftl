## The launcher and the title screen

# en: Arena RPS Royale
arena-title = Arena RPS Royale
# en: Rock, paper, scissors under neon lights, online or against the AI. Nobody can cheat.
arena-tagline = 네온 불빛 아래 가위바위보, 온라인으로 또는 AI와 겨뤄요. 누구도 속일 수 없어요.
# en: THE ARENA
arena-wordmark = THE ARENA
# en: RPS ROYALE
arena-wordmark-under = RPS ROYALE
# en: Wins: { $wins } · Best streak: { $best }
arena-card = 승리: { $wins } · 최다 연승: { $best }
# en: No match yet
arena-no-matches = 아직 대전 기록이 없어요
# en: Enter the arena
arena-enter = 아레나 입장
# en: Your guest address: { $address }
arena-guest = 내 게스트 주소: { $address }

## The lobby

# en: Quick match
arena-quick = 빠른 대전
# en: Play the AI
arena-play-ai = AI와 대전
# en: Open a table
arena-open-table = 방 만들기
# en: Private table
arena-private-table = 비공개 방
# en: Enter a code
arena-join-code = 코드 입력
# en: How it works
arena-fairness = 게임 방식
# en: History
arena-history = 전적
# en: The replay of that match is not on this device.
arena-no-receipt = 이 기기에는 그 대전의 리플레이가 없어요.
# en: Streak: { $count }
arena-streak = 연승: { $count }
# en: Live tables
arena-tables = 열린 방
# en: Online: { $count }
arena-online = 접속 중: { $count }
# en: Join
arena-join = 참가
# en: No table is open. Open one, or try a quick match.
arena-no-tables = 열린 방이 없어요. 방을 만들거나 빠른 대전을 해 보세요.
# en: No server is set, so there is nobody else here. The AI is always ready.
arena-no-server = 서버가 설정되지 않아 다른 플레이어가 없어요. AI는 언제나 준비되어 있어요.
# en: Connecting…
arena-connecting = 연결 중…
# en: The server cannot be reached. The AI needs none.
arena-unreachable = 서버에 연결할 수 없어요. AI와는 서버 없이 대전할 수 있어요.
# en: You are now playing in another window.
arena-replaced = 지금 다른 창에서 플레이 중이에요.
# en: This server needs another version of the game.
arena-other-version = 이 서버에는 다른 버전의 게임이 필요해요.
# en: The server refused the sign-in. Check its address.
arena-turned-away = 서버가 로그인을 거부했어요. 서버 주소를 확인하세요.
# en: Reconnect
arena-reconnect = 다시 연결
# en: Server
arena-server = 서버
# en: Type or paste a server’s address, such as 127.0.0.1:8790. Leave it empty to play offline.
arena-server-about = 서버 주소(예: 127.0.0.1:8790)를 입력하거나 붙여 넣으세요. 비워 두면 오프라인으로 플레이해요.
# en: Connect
arena-connect = 연결
# en: That is not a server’s address.
arena-bad-server = 올바른 서버 주소가 아니에요.
# en: Erase
arena-erase = 지우기
# en: That table is closed, or the code is wrong.
arena-no-such-table = 방이 닫혔거나 코드가 틀렸어요.
# en: That is your own table. Send its code to someone else.
arena-own-table = 직접 만든 방이에요. 코드를 다른 사람에게 보내세요.
# en: The table’s host is away. Try again in a moment.
arena-host-away = 방장이 자리를 비웠어요. 잠시 후 다시 시도하세요.
# en: The server is restarting. Try again in a moment.
arena-restarting = 서버를 다시 시작하는 중이에요. 잠시 후 다시 시도하세요.
# en: Against people
arena-against-people = 플레이어 대전
# en: Against the AI
arena-against-ai = AI 대전
# en: Wins: { $wins } · Losses: { $losses } · Draws: { $draws } · Streak: { $streak } · Best streak: { $best }
arena-tally = 승리: { $wins } · 패배: { $losses } · 무승부: { $draws } · 연승: { $streak } · 최다 연승: { $best }
# en: Your sign stays on your device. Only a lock is sent: a fingerprint that hides the sign and cannot be changed.
arena-fair-lock = 내 선택은 내 기기에 남고 잠금값만 전송돼요. 잠금값은 선택을 숨겨 주는 지문 같은 것으로, 바꿀 수 없어요.
# en: Once both signs are locked, they are revealed. Whoever does not choose or reveal in time loses.
arena-fair-reveal = 양쪽의 선택이 모두 잠기면 공개돼요. 제시간에 선택하거나 공개하지 않으면 패배해요.
# en: Your game checks the other sign against its lock, even the AI’s. Each match leaves a receipt among your replays.
arena-fair-check = 게임이 상대의 선택을 잠금값과 대조해요. AI도 예외가 아니에요. 대전마다 리플레이에 증명 기록이 남아요.

## Waiting for an opponent

# en: Looking for an opponent…
arena-searching = 상대를 찾는 중…
# en: Give this code to a friend
arena-share-code = 이 코드를 친구에게 알려 주세요
# en: Copy the link
arena-copy-link = 링크 복사
# en: Copied: { $link }
arena-copied = 복사했어요: { $link }
# en: A friendly match, with no stake.
arena-no-stake = 아무것도 걸지 않는 친선 대전이에요.
# en: Nobody has come yet. Keep waiting, or play the AI.
arena-nobody-yet = 아직 아무도 오지 않았어요. 더 기다리거나 AI와 대전해 보세요.

## A match

# en: Rock
arena-rock = 바위
# en: Paper
arena-paper = 보
# en: Scissors
arena-scissors = 가위
# en: You
arena-you = 나
# en: Opponent
arena-opponent = 상대
# en: AI
arena-ai = AI
# en: VS
arena-versus = VS
# en: Choosing…
arena-choosing = 선택 중…
# en: Sign locked
arena-locked = 선택 잠김
# en: Choose your sign ({ $seconds } s)
arena-choose = 무엇을 낼지 고르세요 ({ $seconds }초)
# en: Waiting for the other sign ({ $seconds } s)
arena-waiting-lock = 상대의 선택을 기다리는 중 ({ $seconds }초)
# en: Both signs are locked!
arena-both-locked = 양쪽의 선택이 모두 잠겼어요!
# en: Revealing… ({ $seconds } s)
arena-waiting-reveal = 공개 중… ({ $seconds }초)
# en: Connection lost. Reconnecting… ({ $seconds } s)
arena-reconnecting = 연결이 끊겼어요. 다시 연결 중… ({ $seconds }초)
# en: Your sign was locked elsewhere, and must be revealed there ({ $seconds } s)
arena-no-secret = 다른 곳에서 선택을 잠갔으니 그곳에서 공개해야 해요 ({ $seconds }초)
# en: Give up
arena-resign = 기권
# en: Give up this match? You will lose it. Its clock is still running.
arena-ask-resign = 기권할까요? 이 대전은 패배로 처리돼요. 시간은 계속 흐르고 있어요.

## The result

# en: VICTORY
arena-won = 승리
# en: DEFEAT
arena-lost = 패배
# en: DRAW
arena-draw = 무승부
# en: CANCELLED
arena-void = 취소
# en: Rock breaks scissors
arena-rock-wins = 바위는 가위를 이겨요
# en: Paper covers rock
arena-paper-wins = 보는 바위를 이겨요
# en: Scissors cut paper
arena-scissors-wins = 가위는 보를 이겨요
# en: The same sign on both sides
arena-same-sign = 둘 다 같은 것을 냈어요
# en: Your opponent did not choose in time
arena-they-did-not-choose = 상대가 제시간에 선택하지 않았어요
# en: You did not choose in time
arena-you-did-not-choose = 제시간에 선택하지 않았어요
# en: Your opponent did not reveal in time
arena-they-did-not-reveal = 상대가 제시간에 공개하지 않았어요
# en: Your sign was not revealed in time
arena-you-did-not-reveal = 내 선택이 제시간에 공개되지 않았어요
# en: Your opponent gave up
arena-they-left = 상대가 기권했어요
# en: You gave up
arena-you-left = 기권했어요
# en: Neither player answered in time
arena-both-silent = 둘 다 제시간에 응답하지 않았어요
# en: The match was interrupted, and does not count
arena-interrupted = 대전이 중단되어 전적에 반영되지 않아요
# en: The server’s answer is false, so the match does not count
arena-lie = 서버의 응답이 거짓이라 전적에 반영되지 않아요
# en: Both signs verified
arena-verified = 양쪽 선택 검증 완료
# en: Your opponent has left
arena-rival-gone = 상대가 나갔어요
# en: Lobby
arena-lobby = 로비
# en: Rematch
arena-rematch = 재대결
# en: Rematch offered…
arena-rematch-asked = 재대결 신청 중…
# en: Accept the rematch
arena-rematch-accept = 재대결 수락
# en: Next opponent
arena-next-opponent = 다음 상대

## Stakes: the wallet and the amount

# en: .
arena-point = .
# en: { $amount } ETH
arena-ether = { $amount } ETH
# en: Play for stakes
arena-stakes = 베팅 대전
# en: Stakes are played in the browser, with your wallet: { $link }
arena-stakes-in-browser = 베팅 대전은 브라우저에서 내 지갑으로 해요: { $link }
# en: This site offers no stakes. You can still finish your matches and withdraw.
arena-stakes-off = 이 사이트는 베팅을 제공하지 않아요. 진행 중인 대전을 마치고 출금할 수는 있어요.
# en: No wallet was found. Install one, such as MetaMask, and reload the page.
arena-no-wallet = 지갑을 찾지 못했어요. 먼저 MetaMask 같은 지갑을 설치하고 페이지를 새로 고치세요.
# en: Both players put in the same stake, and the winner takes the pot.
arena-wallet-intro = 두 플레이어가 같은 금액을 걸고, 승자가 판돈을 가져가요.
# en: Connect a wallet
arena-wallet-connect = 지갑 연결
# en: Switch to { $network }
arena-wallet-switch = { $network } 전환
# en: Sign in with the wallet
arena-wallet-sign-in = 지갑으로 로그인
# en: Disconnect the wallet
arena-wallet-leave = 지갑 연결 해제
# en: In the wallet: { $amount }
arena-wallet-balance = 지갑 잔액: { $amount }
# en: Your stake
arena-stake = 내 베팅금
# en: Fee, paid by the winner
arena-fee = 수수료(승자 부담)
# en: Gain if you win
arena-gain = 승리 시 수익
# en: Lower the stake
arena-stake-less = 베팅금 낮추기
# en: Raise the stake
arena-stake-more = 베팅금 높이기
# en: Find an opponent
arena-stake-find = 상대 찾기
# en: Set the stake
arena-stake-set = 베팅금 설정
# en: The stake must be a number, of at least { $amount }.
arena-stake-least = 베팅금은 { $amount } 이상의 숫자여야 해요.
# en: Queueing is free. You pay only once both signs are locked.
arena-queue-free = 대기는 무료예요. 양쪽의 선택이 모두 잠긴 뒤에만 지불해요.
# en: Someone is waiting to play for { $amount }
arena-stake-waiting = 누군가 { $amount } 베팅 대전을 기다리고 있어요
# en: Your matches and winnings
arena-own-stakes = 내 대전과 상금
# en: To withdraw: { $amount }
arena-to-withdraw = 출금 가능: { $amount }
# en: From earlier matches: { $amount }
arena-earlier-credit = 이전 대전분: { $amount }
# en: Withdraw
arena-withdraw = 출금
# en: Your withdrawal has been sent.
arena-withdrawn = 출금 요청을 보냈어요.
# en: Export the secrets
arena-export-secrets = 비밀값 내보내기
# en: Both stakes go into a contract on the chain, which decides the winner. The winner gets 97 % of the pot, and a draw is refunded whole. The network also charges gas for each transaction.
arena-about-pot = 양쪽 베팅금은 체인의 컨트랙트에 들어가고, 컨트랙트가 승자를 정해요. 승자는 판돈의 97%를 받고, 무승부면 전액 환불돼요. 네트워크는 트랜잭션마다 가스비도 부과해요.
# en: Once both have paid, each has 24 hours to reveal. It normally takes moments. If only one player reveals, that player wins, so stay until your sign is on the chain.
arena-about-reveal = 둘 다 지불하면 각자 24시간 안에 공개해야 해요. 보통은 금방 끝나요. 한 명만 공개하면 그 사람이 이기니, 내 선택이 체인에 기록될 때까지 나가지 마세요.
# en: Your sign’s secret is stored in this browser. Export it to finish a match elsewhere. You never need the server to get back what is yours.
arena-about-secrets = 내 선택의 비밀값은 이 브라우저에 저장돼요. 다른 곳에서 대전을 마치려면 내보내세요. 내 몫을 돌려받는 데 서버는 전혀 필요 없어요.
# en: The contract has not been audited. Stake only what you can afford to lose, and only where the law allows it.
arena-about-risk = 이 컨트랙트는 보안 감사를 받지 않았어요. 잃어도 감당할 수 있는 금액만, 법이 허용하는 곳에서만 거세요.

## Stakes: what the wallet or the server refuses

# en: Answer in your wallet.
arena-wallet-asking = 지갑에서 응답하세요.
# en: You declined in your wallet. Nothing was sent.
arena-wallet-refused = 지갑에서 거절했어요. 아무것도 전송되지 않았어요.
# en: Your wallet is already asking something. Answer that first.
arena-wallet-busy = 지갑에 이미 대기 중인 요청이 있어요. 먼저 응답하세요.
# en: Your wallet does not know this network. Add it there.
arena-wallet-unknown-chain = 지갑에 이 네트워크가 없어요. 지갑에서 추가하세요.
# en: The wallet holds too little for this and its gas.
arena-wallet-poor = 이 작업과 가스비를 내기에 지갑 잔액이 부족해요.
# en: Your wallet is on another network.
arena-wallet-wrong-chain = 지갑이 다른 네트워크에 연결되어 있어요.
# en: This match is for { $address }. Choose that account in your wallet.
arena-wallet-wrong-account = { $address } 계정의 대전이에요. 지갑에서 그 계정을 선택하세요.
# en: Connect your wallet to follow this match.
arena-wallet-locked = 이 대전의 진행 상황을 보려면 지갑을 연결하세요.
# en: The wallet answers: { $cause }
arena-wallet-failed = 지갑의 응답: { $cause }
# en: This browser cannot save your secret, so nothing was staked.
arena-no-storage = 이 브라우저가 비밀값을 저장할 수 없어 아무것도 걸지 않았어요.
# en: The server takes no stakes just now. Try again in a moment.
arena-no-chain = 지금은 서버가 베팅을 받지 않아요. 잠시 후 다시 시도하세요.
# en: The server asks you to sign in again.
arena-pass-refused = 서버가 다시 로그인하라고 요청해요.
# en: The server offered a stake that you did not ask for. It was refused.
arena-bad-terms = 요청하지 않은 베팅금을 서버가 제시해서 거절했어요.

## Stakes: a match on the chain

# en: Time left: { $time }
arena-time-left = 남은 시간: { $time }
# en: Time to pay: { $time }
arena-time-to-pay = 지불 기한: { $time }
# en: Stake paid
arena-paid = 베팅금 지불 완료
# en: Pay the stake
arena-pay = 베팅금 지불
# en: Call it off
arena-call-off = 대전 취소
# en: Reveal it myself
arena-reveal-now = 직접 공개
# en: Claim
arena-claim = 정산 요청
# en: Reading the chain…
arena-chain-reading = 체인을 읽는 중…
# en: The chain cannot be read. Trying again…
arena-chain-silent = 체인을 읽을 수 없어요. 다시 시도 중…
# en: Sent. Waiting for the chain…
arena-chain-sent = 전송했어요. 체인을 기다리는 중…
# en: Both signs are locked. Pay your stake to play.
arena-stage-unpaid = 양쪽의 선택이 모두 잠겼어요. 대전하려면 베팅금을 지불하세요.
# en: { $credit } of your stake comes from what you have to withdraw. Your wallet pays { $rest }, and gas.
arena-stage-credit = 베팅금 중 { $credit }은 출금 가능 잔액에서 나가요. 지갑은 { $rest }와 가스비를 내요.
# en: The chain has undone a stake. If it stays so, the other is refunded.
arena-stage-undone = 체인이 한쪽 베팅금을 되돌렸어요. 이대로라면 다른 쪽은 환불돼요.
# en: Waiting for the other stake. If it never comes, yours is refunded.
arena-stage-alone = 상대의 베팅금을 기다리는 중이에요. 끝내 오지 않으면 내 베팅금은 환불돼요.
# en: Both stakes are in. Waiting for confirmations…
arena-stage-confirming = 양쪽 베팅금이 들어왔어요. 컨펌을 기다리는 중…
# en: The server is putting your sign on the chain…
arena-stage-funded = 서버가 내 선택을 체인에 기록하는 중…
# en: Your sign is not on the chain yet. Reveal it yourself.
arena-stage-stalled = 내 선택이 아직 체인에 없어요. 직접 공개하세요.
# en: Your sign is on the chain. Waiting for confirmations…
arena-stage-showing = 내 선택이 체인에 기록됐어요. 컨펌을 기다리는 중…
# en: Your sign is safe, and you may leave. You win if the other is not revealed in time.
arena-stage-shown = 내 선택은 안전하니 나가도 돼요. 상대의 선택이 제시간에 공개되지 않으면 승리해요.
# en: Time is up. Claim to end the match.
arena-stage-overdue = 시간이 다 됐어요. 정산을 요청해 대전을 끝내세요.
# en: The match is ending. Waiting for confirmations…
arena-stage-closing = 대전이 끝나고 있어요. 컨펌을 기다리는 중…
# en: Stay until your sign is on the chain, or come back within 24 hours. Otherwise you may lose your stake.
arena-exposed = 내 선택이 체인에 기록될 때까지 기다리거나 24시간 안에 돌아오세요. 그러지 않으면 베팅금을 잃을 수 있어요.
# en: Leave anyway
arena-leave-anyway = 그래도 나가기
# en: The match was called off before you paid
arena-called-off = 지불하기 전에 대전이 취소됐어요
# en: A stake did not come in time
arena-no-join = 베팅금이 제시간에 들어오지 않았어요
# en: { $amount } refunded
arena-refunded = { $amount } 환불됨
# en: Nothing was staked
arena-nothing-staked = 아무것도 걸지 않았어요
# en: Transaction { $hash }
arena-transaction = 트랜잭션 { $hash }
# en: A staked match has ended: { $result }
arena-stake-ended = 베팅 대전이 끝났어요: { $result }
