# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Souris, écran tactile, clavier ou manette. 14 langues.
# en: Lock your sign
about-1-title = Verrouillez votre signe
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Les deux joueurs scellent leur choix avant que rien ne soit révélé. Personne ne peut regarder en douce ni changer d’avis, pas même le serveur.
# en: Four seconds of suspense
about-2-title = Quatre secondes de suspense
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Les lumières se resserrent, les mains se lèvent et les signes s’affrontent. Chaque match laisse un reçu que tout le monde peut vérifier.
# en: Find a rival
about-3-title = Trouvez un adversaire
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Lancez un match rapide, invitez un ami à une table privée ou jouez contre l’IA sans aucune connexion.
