# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Clavier, souris, écran tactile ou manette. 14 langues.
# en: Every second counts
about-1-title = Chaque seconde compte
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = PAPA a environ une minute pour rejoindre toutes les personnes en danger et retrouver sa famille. Suis les flèches et aide-les quand le cercle s’allume.
# en: Three districts
about-2-title = Trois quartiers
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Traverse les rues de la ville, le quartier inondé et la zone de secours. À chaque fois, plus de monde à sauver et moins de temps.
# en: Find the best route
about-3-title = Trouve le meilleur trajet
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Étudie la carte avant le départ du chrono. Bats tes propres temps, puis envoie à un ami le replay de ta meilleure partie.
