# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Ratón, pantalla táctil, teclado o mando. 14 idiomas.
# en: Five camps, five ways to play
about-1-title = Cinco bandos, cinco formas de jugar
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Cada bando tiene sus torres, su héroe, su poder y su forma de ganar oro. Defiende el reino o lidera a los Orcos contra él.
# en: Build, upgrade, specialise
about-2-title = Construye, mejora, especializa
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Adapta tus torres a lo que se avecina y elige en qué se convierte cada una. Detén el tiempo siempre que necesites pensar.
# en: Hold the gate
about-3-title = Defiende la puerta
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Lucha en seis mapas, derrota a los jefes y consigue todas las estrellas. Luego descubre cuánto aguantas contra oleadas infinitas.
