# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = 키보드, 마우스, 터치, 게임패드 지원. 14개 언어.
# en: Every second counts
about-1-title = 1초가 소중해요
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = 아빠는 약 1분 안에 위험에 빠진 사람을 모두 찾아간 뒤 가족에게 돌아와야 해요. 화살표를 따라가서 원이 빛나면 구하세요.
# en: Three districts
about-2-title = 세 지역
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = 도시의 거리, 물에 잠긴 동네, 구호 구역을 가로지르세요. 갈수록 구할 사람은 늘고 시간은 줄어요.
# en: Find the best route
about-3-title = 최적의 경로를 찾으세요
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = 시간이 흐르기 전에 지도를 살펴보세요. 내 기록을 깨고, 최고 기록의 리플레이를 친구에게 보내세요.
