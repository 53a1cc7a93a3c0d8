# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Миша, сенсорний екран, клавіатура або геймпад. 14 мов.
# en: Five camps, five ways to play
about-1-title = П’ять народів, п’ять стилів гри
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = У кожного народу свої вежі, герой, сила та спосіб здобувати золото. Захисти край або поведи на нього орків.
# en: Build, upgrade, specialise
about-2-title = Будуй, поліпшуй, обирай спеціалізацію
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Добирай вежі під ворогів, що насуваються, і вирішуй, якою стане кожна. Зупиняй час, коли треба подумати.
# en: Hold the gate
about-3-title = Утримай браму
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Бийся на шести мапах, долай босів і збери всі зірки. А тоді перевір, скільки протримаєшся проти нескінченних хвиль.
