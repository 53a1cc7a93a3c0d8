# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Ren door de stad, red iedereen die in gevaar is en kom op tijd weer thuis.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } wijk om te redden
       *[other] { $total } wijken om te redden
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Wijken gered: { $done }/{ $total } · Topscore: { $score }
# en: Play
rescue-play = Spelen
# en: Continue: level { $level }
rescue-continue = Doorgaan: level { $level }
# en: New game
rescue-new-run = Nieuw spel
# en: Records
rescue-records = Records
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Volg de gele pijlen naar de mensen in gevaar.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Ga dichtbij staan en druk op HELPEN om ze een voor een te redden.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Ren terug naar je gezin en druk op HELPEN voordat de tijd om is.
# en: Left stick / D-pad
rescue-stick = Linkerstick / D-pad
# en: or hold the mouse button
rescue-mouse = of houd de muisknop ingedrukt
# en: Best run
rescue-best-run = Beste poging
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } punt, level { $level }
       *[other] { $score } punten, level { $level }
    }
# en: Not yet
rescue-no-record = Nog geen
# en: RESCUE
rescue-help = HELPEN
# en: Up
rescue-action-up = Omhoog
# en: Down
rescue-action-down = Omlaag
# en: Left
rescue-action-left = Links
# en: Right
rescue-action-right = Rechts
# en: Pause
rescue-action-pause = Pauze
# en: Restart the level
rescue-restart = Level herstarten
# en: Main menu
rescue-main-menu = Hoofdmenu
# en: PAPA
rescue-papa = PAPA
# en: FAMILY
rescue-family = GEZIN
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = De straten van de stad
# en: The Flooded Quarter
rescue-place-flood = De overstroomde wijk
# en: The Relief Zone
rescue-place-relief = De hulpzone
# en: RESCUE MISSION
rescue-heading = REDDINGSMISSIE
# en: Level { $level } — { $place }
rescue-objective = Level { $level } – { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Gered: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Score: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Level { $level }: { $place }. Je gezin rekent op je!
# en: You saved { $name }!
rescue-saved = Je hebt { $name } gered!
# en: Get closer to someone in danger.
rescue-come-closer = Ga dichter naar iemand in gevaar toe.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Iedereen is veilig. Snel naar huis!
# en: Press RESCUE to finish the mission.
rescue-finish = Druk op HELPEN om de missie af te ronden.
# en: LEVEL { $level } COMPLETE
rescue-won = LEVEL { $level } VOLTOOID
# en: Mission accomplished — your family is proud of you.
rescue-proud = Missie geslaagd – je gezin is trots op je.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Druk op HELPEN voor het volgende level
# en: MISSION FAILED
rescue-lost = MISSIE MISLUKT
# en: Time ran out while people still needed you.
rescue-too-late = De tijd was om terwijl mensen je nog nodig hadden.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Iedereen is veilig, maar je hebt niet op tijd thuis op HELPEN gedrukt.
# en: Press RESCUE to try again
rescue-retry-prompt = Druk op HELPEN om het opnieuw te proberen
# en: The next try starts with a score of 0.
rescue-from-zero = De volgende poging begint met 0 punten.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = De hele stad is gered! Nu volgt een nieuwe ronde met meer verkeer.
# en: Time: { $time }
rescue-time-taken = Tijd: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Op tijd thuis: +{ $points }
# en: New best score!
rescue-new-best-run = Nieuwe topscore!
# en: New best time!
rescue-new-best-time = Nieuwe recordtijd!
# en: END OF THE REPLAY
rescue-replay-over = EINDE VAN DE HERHALING
# en: Watch the best run
rescue-watch-best = Beste poging bekijken
