# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Teclado, ratón, pantalla táctil o mando. 14 idiomas.
# en: Every second counts
about-1-title = Cada segundo cuenta
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = PAPÁ tiene cerca de un minuto para llegar hasta todos los que están en peligro y volver con su familia. Sigue las flechas y ayuda cuando se ilumine el círculo.
# en: Three districts
about-2-title = Tres barrios
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Cruza las calles de la ciudad, el barrio inundado y la zona de socorro. Cada vez hay más gente que salvar y menos tiempo.
# en: Find the best route
about-3-title = Encuentra la mejor ruta
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Estudia el mapa antes de que arranque el reloj. Supera tus tiempos y envía a un amigo la repetición de tu mejor partida.
