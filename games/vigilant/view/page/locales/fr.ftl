# en: Keyboard and mouse, or gamepad. French and English.
about-controls = Clavier et souris, ou manette. Français et anglais.
# en: A contract that lies
about-1-title = Un contrat qui ment
# en: You own a ship, a small submarine and very little money. Take the job, read the archives, and trust nobody’s word.
about-1-text = Vous avez un navire, un petit sous-marin et très peu d’argent. Acceptez la mission, lisez les archives et ne croyez personne sur parole.
# en: Three wrecks, one answer
about-2-title = Trois épaves, une seule réponse
# en: Narrow the search from the surface, then ping your way through the dark. It takes two clues to name a wreck.
about-2-text = Resserrez la recherche depuis la surface, puis avancez dans le noir au sonar. Il faut deux indices pour identifier une épave.
# en: Come back up
about-3-title = Remontez à la surface
# en: Cut your way in and fill the basket, with one eye on the oxygen and the other on the battery.
about-3-text = Découpez-vous un passage et remplissez le panier, un œil sur l’oxygène et l’autre sur la batterie.
