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
