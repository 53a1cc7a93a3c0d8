# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Corri per la città, salva tutte le persone in pericolo e torna a casa in tempo.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } quartiere da salvare
        [many] { $total } di quartieri da salvare
       *[other] { $total } quartieri da salvare
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Quartieri salvati: { $done }/{ $total } · Record: { $score }
# en: Play
rescue-play = Gioca
# en: Continue: level { $level }
rescue-continue = Continua: livello { $level }
# en: New game
rescue-new-run = Nuova partita
# en: Records
rescue-records = Record
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Segui le frecce gialle fino alle persone in pericolo.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Avvicinati a ognuna e premi AIUTA per salvarla.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Corri dalla tua famiglia e premi AIUTA prima che scada il tempo.
# en: Left stick / D-pad
rescue-stick = Levetta sinistra / croce
# en: or hold the mouse button
rescue-mouse = o tieni premuto il mouse
# en: Best run
rescue-best-run = Miglior partita
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } punto, livello { $level }
        [many] { $score } di punti, livello { $level }
       *[other] { $score } punti, livello { $level }
    }
# en: Not yet
rescue-no-record = Non ancora
# en: RESCUE
rescue-help = AIUTA
# en: Up
rescue-action-up = Su
# en: Down
rescue-action-down = Giù
# en: Left
rescue-action-left = Sinistra
# en: Right
rescue-action-right = Destra
# en: Pause
rescue-action-pause = Pausa
# en: Restart the level
rescue-restart = Ricomincia il livello
# en: Main menu
rescue-main-menu = Menu principale
# en: PAPA
rescue-papa = PAPÀ
# en: FAMILY
rescue-family = FAMIGLIA
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Le strade della città
# en: The Flooded Quarter
rescue-place-flood = Il quartiere allagato
# en: The Relief Zone
rescue-place-relief = La zona dei soccorsi
# en: RESCUE MISSION
rescue-heading = MISSIONE DI SOCCORSO
# en: Level { $level } — { $place }
rescue-objective = Livello { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = In salvo: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Punti: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Livello { $level }: { $place }. La tua famiglia conta su di te!
# en: You saved { $name }!
rescue-saved = Hai salvato { $name }!
# en: Get closer to someone in danger.
rescue-come-closer = Avvicinati a una persona in pericolo.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Sono tutti in salvo. Corri a casa!
# en: Press RESCUE to finish the mission.
rescue-finish = Premi AIUTA per concludere la missione.
# en: LEVEL { $level } COMPLETE
rescue-won = LIVELLO { $level } COMPLETATO
# en: Mission accomplished — your family is proud of you.
rescue-proud = Missione compiuta: la tua famiglia è fiera di te.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Premi AIUTA per passare al livello successivo
# en: MISSION FAILED
rescue-lost = MISSIONE FALLITA
# en: Time ran out while people still needed you.
rescue-too-late = Il tempo è scaduto e qualcuno aveva ancora bisogno di te.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Sono tutti in salvo, ma non hai fatto in tempo a tornare a casa e premere AIUTA.
# en: Press RESCUE to try again
rescue-retry-prompt = Premi AIUTA per riprovare
# en: The next try starts with a score of 0.
rescue-from-zero = Il prossimo tentativo parte da 0 punti.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Tutta la città è salva! Ora un altro giro, con più traffico.
# en: Time: { $time }
rescue-time-taken = Tempo: { $time }
# en: Home in time: +{ $points }
rescue-home-points = A casa in tempo: +{ $points }
# en: New best score!
rescue-new-best-run = Nuovo record di punti!
# en: New best time!
rescue-new-best-time = Nuovo miglior tempo!
# en: END OF THE REPLAY
rescue-replay-over = FINE DEL REPLAY
# en: Watch the best run
rescue-watch-best = Rivedi la miglior partita
