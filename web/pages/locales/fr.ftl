# en: English
site-language = Français
# en: en_GB
site-locale = fr_FR
# en: Five games, one click away
site-headline = Cinq jeux, à portée de clic
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Une course de sauvetage, un tower defense, un casse-tête en C, une expédition sous-marine et un duel en ligne. Gratuits, dans ton navigateur et sans compte.
# en: Install
site-install = Installer
# en: Plays offline
site-offline-title = Jouable hors ligne
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Après une seule visite, les cinq jeux fonctionnent sans connexion. Seuls les matchs en ligne en ont besoin.
# en: Your progress is yours
site-saves-title = Ta progression t’appartient
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Elle reste sur ton appareil. Exporte-la en un seul fichier pour continuer dans un autre navigateur ou dans la version de bureau.
# en: Replays that prove it
site-replays-title = Des replays pour preuve
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Revois n’importe quelle partie, enregistre-la dans un petit fichier et envoie-la à un ami. Son jeu vérifie ton résultat.
# en: More games
site-more = Autres jeux
# en: Ready to play offline.
site-offline-ready = Prêt pour jouer hors ligne.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette est open source. Ses traductions sont réalisées par un modèle de langage.
# en: Licences
site-licences = Licences
