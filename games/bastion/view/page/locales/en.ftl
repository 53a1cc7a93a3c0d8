about-controls = Mouse, touch, keyboard or gamepad. 14 languages.
about-1-title = Five camps, five ways to play
about-1-text = Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-2-title = Build, upgrade, specialise
about-2-text = Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-3-title = Hold the gate
about-3-text = Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
