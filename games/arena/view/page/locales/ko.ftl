# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = 마우스, 터치, 키보드, 게임패드 지원. 14개 언어.
# en: Lock your sign
about-1-title = 선택을 잠그세요
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = 두 플레이어 모두 선택을 잠근 뒤에야 공개돼요. 누구도 엿보거나 바꿀 수 없어요. 서버도 마찬가지예요.
# en: Four seconds of suspense
about-2-title = 긴장의 4초
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = 조명이 모이고, 손이 올라가고, 두 선택이 맞붙어요. 대전마다 누구나 검증할 수 있는 증명 기록이 남아요.
# en: Find a rival
about-3-title = 상대를 찾으세요
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = 빠른 대전을 하거나, 친구를 비공개 방에 초대하거나, 연결 없이 AI와 대전하세요.
