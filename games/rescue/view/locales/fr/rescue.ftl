# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Parcours la ville, sauve toutes les personnes en danger et rentre à la maison à temps.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } quartier à sauver
        [many] { $total } de quartiers à sauver
       *[other] { $total } quartiers à sauver
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Quartiers sauvés : { $done }/{ $total } · Meilleur score : { $score }
# en: Play
rescue-play = Jouer
# en: Continue: level { $level }
rescue-continue = Continuer : niveau { $level }
# en: New game
rescue-new-run = Nouvelle partie
# en: Records
rescue-records = Records
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Suis les flèches jaunes jusqu’aux personnes en danger.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Approche-toi de chacune, puis appuie sur AIDER pour la sauver.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Cours retrouver ta famille et appuie sur AIDER avant la fin du chrono.
# en: Left stick / D-pad
rescue-stick = Stick gauche / croix
# en: or hold the mouse button
rescue-mouse = ou maintiens le clic
# en: Best run
rescue-best-run = Meilleure partie
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } point, niveau { $level }
        [many] { $score } de points, niveau { $level }
       *[other] { $score } points, niveau { $level }
    }
# en: Not yet
rescue-no-record = Pas encore
# en: RESCUE
rescue-help = AIDER
# en: Up
rescue-action-up = Haut
# en: Down
rescue-action-down = Bas
# en: Left
rescue-action-left = Gauche
# en: Right
rescue-action-right = Droite
# en: Pause
rescue-action-pause = Pause
# en: Restart the level
rescue-restart = Recommencer le niveau
# en: Main menu
rescue-main-menu = Menu principal
# en: PAPA
rescue-papa = PAPA
# en: FAMILY
rescue-family = FAMILLE
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Les rues de la ville
# en: The Flooded Quarter
rescue-place-flood = Le quartier inondé
# en: The Relief Zone
rescue-place-relief = La zone de secours
# en: RESCUE MISSION
rescue-heading = MISSION SAUVETAGE
# en: Level { $level } — { $place }
rescue-objective = Niveau { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Sauvetages: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Score : { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Niveau { $level } : { $place }. Ta famille compte sur toi !
# en: You saved { $name }!
rescue-saved = Tu as sauvé { $name } !
# en: Get closer to someone in danger.
rescue-come-closer = Approche-toi d’une personne en danger.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Tous les secours sont faits. Retourne vite à la maison !
# en: Press RESCUE to finish the mission.
rescue-finish = Appuie sur AIDER pour terminer la mission.
# en: LEVEL { $level } COMPLETE
rescue-won = NIVEAU { $level } RÉUSSI
# en: Mission accomplished — your family is proud of you.
rescue-proud = Mission réussie — ta famille est fière de toi.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Appuie sur AIDER pour passer au niveau suivant
# en: MISSION FAILED
rescue-lost = MISSION ÉCHOUÉE
# en: Time ran out while people still needed you.
rescue-too-late = Le temps est écoulé, et des gens avaient encore besoin de toi.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Tout le monde est sauvé, mais il fallait rentrer et appuyer sur AIDER à temps.
# en: Press RESCUE to try again
rescue-retry-prompt = Appuie sur AIDER pour recommencer
# en: The next try starts with a score of 0.
rescue-from-zero = Le prochain essai repart avec un score de 0.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Toute la ville est sauvée ! Place à un nouveau tour, avec plus de trafic.
# en: Time: { $time }
rescue-time-taken = Temps : { $time }
# en: Home in time: +{ $points }
rescue-home-points = Retour à temps : +{ $points }
# en: New best score!
rescue-new-best-run = Nouveau meilleur score !
# en: New best time!
rescue-new-best-time = Nouveau meilleur temps !
# en: END OF THE REPLAY
rescue-replay-over = FIN DU REPLAY
# en: Watch the best run
rescue-watch-best = Revoir la meilleure partie
