# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Мышь, сенсорный экран, клавиатура или геймпад. 14 языков.
# en: Five camps, five ways to play
about-1-title = Пять народов, пять стилей игры
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = У каждого народа свои башни, герой, сила и способ добывать золото. Защити страну или поведи на неё орков.
# en: Build, upgrade, specialise
about-2-title = Строй, улучшай, выбирай специализацию
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Подбирай башни под наступающих врагов и решай, какой станет каждая. Останавливай время, когда нужно подумать.
# en: Hold the gate
about-3-title = Удержи ворота
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Сражайся на шести картах, побеждай боссов и собери все звёзды. А потом проверь, сколько продержишься против бесконечных волн.
