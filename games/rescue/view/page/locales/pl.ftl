# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Klawiatura, mysz, ekran dotykowy lub pad. 14 języków.
# en: Every second counts
about-1-title = Liczy się każda sekunda
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = TATA ma około minuty, by dotrzeć do wszystkich w potrzebie i wrócić do rodziny. Biegnij za strzałkami i ratuj, gdy zaświeci się okrąg.
# en: Three districts
about-2-title = Trzy dzielnice
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Przemierz ulice miasta, zalaną dzielnicę i strefę pomocy. Za każdym razem więcej osób do uratowania i mniej czasu.
# en: Find the best route
about-3-title = Znajdź najlepszą trasę
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Przyjrzyj się mapie, zanim ruszy zegar. Pobij własne rekordy, a potem wyślij znajomym powtórkę swojej najlepszej gry.
