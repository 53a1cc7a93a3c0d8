# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Toetsenbord, muis, touchscreen of controller. 14 talen.
# en: Every second counts
about-1-title = Elke seconde telt
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = PAPA heeft ongeveer een minuut om iedereen in gevaar te bereiken en terug te keren naar zijn gezin. Volg de pijlen en help zodra de ring oplicht.
# en: Three districts
about-2-title = Drie wijken
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Doorkruis de straten van de stad, de overstroomde wijk en de hulpzone. Telkens zijn er meer mensen te redden, in minder tijd.
# en: Find the best route
about-3-title = Vind de beste route
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Bestudeer de kaart voordat de klok loopt. Verbeter je eigen tijden en stuur een vriend de replay van je beste poging.
