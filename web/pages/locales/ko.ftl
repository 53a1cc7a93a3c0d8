# en: English
site-language = 한국어
# en: en_GB
site-locale = ko_KR
# en: Five games, one click away
site-headline = 클릭 한 번으로 즐기는 다섯 가지 게임
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = 구조 액션, 타워 디펜스, C 언어 퍼즐, 잠수함 탐험, 그리고 온라인 대결. 계정 없이 브라우저에서 무료로 즐기세요.
# en: Install
site-install = 설치
# en: Plays offline
site-offline-title = 오프라인에서도 플레이
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = 한 번 방문하면 다섯 게임 모두 연결 없이 실행돼요. 연결은 온라인 대전에만 필요해요.
# en: Your progress is yours
site-saves-title = 진행 상황은 온전히 내 것
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = 내 기기에만 저장돼요. 파일 하나로 내보내면 다른 브라우저나 데스크톱에서 이어서 할 수 있어요.
# en: Replays that prove it
site-replays-title = 리플레이로 증명하세요
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = 어떤 게임이든 다시 보고, 작은 파일로 저장해 친구에게 보내세요. 친구의 게임이 내 결과를 검증해요.
# en: More games
site-more = 다른 게임
# en: Ready to play offline.
site-offline-ready = 오프라인으로 플레이할 준비가 됐어요.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette 프로젝트는 오픈 소스예요. 번역은 언어 모델이 했어요.
# en: Licences
site-licences = 라이선스
