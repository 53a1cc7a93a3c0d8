# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Souris, écran tactile, clavier ou manette. 14 langues.
# en: Five camps, five ways to play
about-1-title = Cinq camps, cinq façons de jouer
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Chaque camp a ses tours, son héros, son pouvoir et sa façon de gagner de l’or. Défends le royaume, ou lance les Orcs à sa conquête.
# en: Build, upgrade, specialise
about-2-title = Construis, améliore, spécialise
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Adapte tes tours à ce qui arrive et choisis ce que chacune devient. Arrête le temps dès que tu as besoin de réfléchir.
# en: Hold the gate
about-3-title = Tiens la porte
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Combats sur six cartes, terrasse les boss et gagne toutes les étoiles. Puis vois combien de temps tu tiens face à des vagues infinies.
