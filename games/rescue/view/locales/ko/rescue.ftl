# en: Mission Sauvetage
rescue-title = 구조 작전
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = 도시를 달리며 위험에 빠진 사람을 모두 구하고, 시간 안에 집으로 돌아오세요.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new = 구해야 할 지역 { $total }곳
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = 구한 지역: { $done }/{ $total } · 최고 점수: { $score }
# en: Play
rescue-play = 플레이
# en: Continue: level { $level }
rescue-continue = 이어 하기: 레벨 { $level }
# en: New game
rescue-new-run = 새 게임
# en: Records
rescue-records = 기록
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = 노란 화살표를 따라 위험에 빠진 사람들에게 가세요.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = 가까이 가서 “구하기”를 눌러 한 명씩 구하세요.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = 시간이 끝나기 전에 가족에게 돌아가 “구하기”를 누르세요.
# en: Left stick / D-pad
rescue-stick = 왼쪽 스틱 / 십자키
# en: or hold the mouse button
rescue-mouse = 또는 마우스를 누르고 있기
# en: Best run
rescue-best-run = 최고 기록
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value = { $score }점, 레벨 { $level }
# en: Not yet
rescue-no-record = 아직 없음
# en: RESCUE
rescue-help = 구하기
# en: Up
rescue-action-up = 위
# en: Down
rescue-action-down = 아래
# en: Left
rescue-action-left = 왼쪽
# en: Right
rescue-action-right = 오른쪽
# en: Pause
rescue-action-pause = 일시 정지
# en: Restart the level
rescue-restart = 레벨 다시 시작
# en: Main menu
rescue-main-menu = 메인 메뉴
# en: PAPA
rescue-papa = 아빠
# en: FAMILY
rescue-family = 가족
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
        [Lina] 리나
        [Marc] 마르크
        [Noe] 노에
        [Yanis] 야니스
        [Sara] 사라
        [Adam] 아담
        [Maya] 마야
        [Emma] 엠마
        [Louis] 루이
        [Chloe] 클로에
        [Hugo] 위고
        [Ines] 이네스
        [Mila] 밀라
        [Karim] 카림
        [Sofia] 소피아
        [Paul] 폴
        [Aicha] 아이샤
        [Tom] 톰
        [Jade] 자드
        [Omar] 오마르
        [Lea] 레아
        [Nils] 닐스
        [Zoe] 조에
        [Ali] 알리
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = 도시의 거리
# en: The Flooded Quarter
rescue-place-flood = 물에 잠긴 동네
# en: The Relief Zone
rescue-place-relief = 구호 구역
# en: RESCUE MISSION
rescue-heading = 구조 작전
# en: Level { $level } — { $place }
rescue-objective = 레벨 { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = 구조: { $done }/{ $total }
# en: Score: { $score }
rescue-score = 점수: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds }초
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds }.{ $hundredths }초
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = 레벨 { $level }: { $place }. 가족이 믿고 있어요!
# en: You saved { $name }!
rescue-saved = { $name } 구조 성공!
# en: Get closer to someone in danger.
rescue-come-closer = 위험에 빠진 사람에게 더 가까이 가세요.
# en: Everyone is safe. Hurry back home!
rescue-go-home = 모두 무사해요. 어서 집으로 돌아가세요!
# en: Press RESCUE to finish the mission.
rescue-finish = ‘구하기’를 눌러 임무를 마치세요.
# en: LEVEL { $level } COMPLETE
rescue-won = 레벨 { $level } 완료
# en: Mission accomplished — your family is proud of you.
rescue-proud = 작전 성공! 가족이 자랑스러워해요.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = “구하기”를 눌러 다음 레벨로 가세요
# en: MISSION FAILED
rescue-lost = 작전 실패
# en: Time ran out while people still needed you.
rescue-too-late = 아직 도움이 필요한 사람이 있는데 시간이 다 됐어요.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = 모두 무사하지만, 제시간에 집에 돌아가 “구하기”를 누르지 못했어요.
# en: Press RESCUE to try again
rescue-retry-prompt = “구하기”를 눌러 다시 도전하세요
# en: The next try starts with a score of 0.
rescue-from-zero = 다음 도전은 0점부터 시작해요.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = 도시 전체를 구했어요! 다음은 차가 더 많은 새 라운드예요.
# en: Time: { $time }
rescue-time-taken = 시간: { $time }
# en: Home in time: +{ $points }
rescue-home-points = 제시간에 귀가: +{ $points }
# en: New best score!
rescue-new-best-run = 최고 점수 경신!
# en: New best time!
rescue-new-best-time = 최단 시간 경신!
# en: END OF THE REPLAY
rescue-replay-over = 리플레이 종료
# en: Watch the best run
rescue-watch-best = 최고 기록 보기
