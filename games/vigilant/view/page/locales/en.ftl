about-controls = Keyboard and mouse, or gamepad. French and English.
about-1-title = A contract that lies
about-1-text = You own a ship, a small submarine and very little money. Take the job, read the archives, and trust nobody’s word.
about-2-title = Three wrecks, one answer
about-2-text = Narrow the search from the surface, then ping your way through the dark. It takes two clues to name a wreck.
about-3-title = Come back up
about-3-text = Cut your way in and fill the basket, with one eye on the oxygen and the other on the battery.
