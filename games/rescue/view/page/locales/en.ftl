about-controls = Keyboard, mouse, touch or gamepad. 14 languages.
about-1-title = Every second counts
about-1-text = PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-2-title = Three districts
about-2-text = Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-3-title = Find the best route
about-3-text = Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
