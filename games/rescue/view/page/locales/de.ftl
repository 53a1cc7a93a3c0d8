# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Tastatur, Maus, Touchscreen oder Controller. 14 Sprachen.
# en: Every second counts
about-1-title = Jede Sekunde zählt
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = PAPA hat etwa eine Minute, um alle Menschen in Gefahr zu erreichen und zu seiner Familie zurückzukehren. Folge den Pfeilen und hilf, wenn der Ring aufleuchtet.
# en: Three districts
about-2-title = Drei Stadtviertel
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Durchquere die Straßen der Stadt, das überflutete Viertel und die Rettungszone. Jedes Mal gibt es mehr Menschen zu retten und weniger Zeit.
# en: Find the best route
about-3-title = Finde den besten Weg
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Sieh dir die Karte an, bevor die Uhr läuft. Schlag deine Bestzeiten und schick Freunden das Replay deines besten Laufs.
