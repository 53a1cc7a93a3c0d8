# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mouse, touch screen, tastiera o controller. 14 lingue.
# en: Five camps, five ways to play
about-1-title = Cinque fazioni, cinque modi di giocare
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Ogni fazione ha le sue torri, il suo eroe, il suo potere e il suo modo di guadagnare oro. Difendi il regno o guida gli Orchi alla sua conquista.
# en: Build, upgrade, specialise
about-2-title = Costruisci, potenzia, specializza
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Adatta le torri ai nemici in arrivo e scegli cosa diventerà ciascuna. Ferma il tempo ogni volta che devi riflettere.
# en: Hold the gate
about-3-title = Difendi la porta
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Combatti su sei mappe, abbatti i boss e conquista ogni stella. Poi scopri quanto resisti contro ondate infinite.
