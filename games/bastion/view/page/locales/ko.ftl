# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = 마우스, 터치, 키보드, 게임패드 지원. 14개 언어.
# en: Five camps, five ways to play
about-1-title = 다섯 진영, 다섯 가지 전략
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = 진영마다 타워, 영웅, 필살기, 골드를 버는 방법이 달라요. 왕국을 지키거나, 오크를 이끌고 왕국에 맞서세요.
# en: Build, upgrade, specialise
about-2-title = 건설, 강화, 특화
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = 다가오는 적에 맞춰 타워를 짓고, 각각 어떻게 키울지 고르세요. 생각이 필요하면 언제든 시간을 멈출 수 있어요.
# en: Hold the gate
about-3-title = 성문을 지키세요
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = 여섯 맵에서 싸우며 보스를 쓰러뜨리고 별을 모두 모으세요. 그다음엔 끝없는 웨이브를 얼마나 버티는지 도전해 보세요.
