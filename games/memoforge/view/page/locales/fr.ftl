# en: Mouse, touch, keyboard or gamepad. French and English.
about-controls = Souris, écran tactile, clavier ou manette. Français et anglais.
# en: See every pointer
about-1-title = Vois chaque pointeur
# en: Each brick is one line of real C. Run your program a step at a time, forwards or backwards, and watch memory change.
about-1-text = Chaque brique est une ligne de vrai C. Exécute ton programme pas à pas, en avant ou en arrière, et regarde la mémoire changer.
# en: Crash without fear
about-2-title = Plante sans crainte
# en: A dangling pointer or a leak is caught on the spot, and Octet the octopus shows you which brick did it.
about-2-text = Pointeurs pendants et fuites sont repérés sur-le-champ, et Octet le poulpe te montre la brique fautive.
# en: Sixty rooms to mend
about-3-title = Soixante salles à réparer
# en: Travel from the stack through strings and the heap to linked lists. Win medals, then write your own C in the sandbox.
about-3-text = Voyage de la Pile aux listes chaînées, en passant par les chaînes et le Tas. Gagne des médailles, puis écris ton propre code C dans le bac à sable.
