# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Muis, touchscreen, toetsenbord of controller. 14 talen.
# en: Five camps, five ways to play
about-1-title = Vijf kampen, vijf speelstijlen
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Elk kamp heeft zijn eigen torens, held, kracht en manier om goud te verdienen. Verdedig het rijk, of val het aan met de Orks.
# en: Build, upgrade, specialise
about-2-title = Bouw, verbeter, specialiseer
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Stem je torens af op wat er komt en kies wat elke toren wordt. Zet de tijd stil wanneer je wilt nadenken.
# en: Hold the gate
about-3-title = Bewaak de poort
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Vecht op zes kaarten, versla de bazen en verdien alle sterren. Kijk daarna hoelang je standhoudt tegen eindeloze golven.
