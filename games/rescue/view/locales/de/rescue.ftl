# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Lauf durch die Stadt, rette alle, die in Gefahr sind, und komm rechtzeitig nach Hause.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } Viertel wartet auf Rettung
       *[other] { $total } Viertel warten auf Rettung
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Gerettete Viertel: { $done }/{ $total } · Rekord: { $score }
# en: Play
rescue-play = Spielen
# en: Continue: level { $level }
rescue-continue = Weiter: Level { $level }
# en: New game
rescue-new-run = Neues Spiel
# en: Records
rescue-records = Rekorde
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Folge den gelben Pfeilen zu den Menschen in Gefahr.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Geh nah heran und drücke HELFEN, um sie einzeln zu retten.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Lauf zurück zu deiner Familie und drücke HELFEN, bevor die Zeit abläuft.
# en: Left stick / D-pad
rescue-stick = Linker Stick / Steuerkreuz
# en: or hold the mouse button
rescue-mouse = oder Maustaste halten
# en: Best run
rescue-best-run = Bester Lauf
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } Punkt, Level { $level }
       *[other] { $score } Punkte, Level { $level }
    }
# en: Not yet
rescue-no-record = Noch offen
# en: RESCUE
rescue-help = HELFEN
# en: Up
rescue-action-up = Hoch
# en: Down
rescue-action-down = Runter
# en: Left
rescue-action-left = Links
# en: Right
rescue-action-right = Rechts
# en: Pause
rescue-action-pause = Pause
# en: Restart the level
rescue-restart = Level neu starten
# en: Main menu
rescue-main-menu = Hauptmenü
# en: PAPA
rescue-papa = PAPA
# en: FAMILY
rescue-family = FAMILIE
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Die Straßen der Stadt
# en: The Flooded Quarter
rescue-place-flood = Das überflutete Viertel
# en: The Relief Zone
rescue-place-relief = Die Rettungszone
# en: RESCUE MISSION
rescue-heading = RETTUNGSMISSION
# en: Level { $level } — { $place }
rescue-objective = Level { $level } – { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Gerettet: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Punkte: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Level { $level }: { $place }. Deine Familie zählt auf dich!
# en: You saved { $name }!
rescue-saved = Du hast { $name } gerettet!
# en: Get closer to someone in danger.
rescue-come-closer = Geh näher an eine Person in Gefahr heran.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Alle sind in Sicherheit. Schnell nach Hause!
# en: Press RESCUE to finish the mission.
rescue-finish = Drücke HELFEN, um die Mission abzuschließen.
# en: LEVEL { $level } COMPLETE
rescue-won = LEVEL { $level } GESCHAFFT
# en: Mission accomplished — your family is proud of you.
rescue-proud = Mission erfüllt – deine Familie ist stolz auf dich.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Drücke HELFEN für das nächste Level
# en: MISSION FAILED
rescue-lost = MISSION GESCHEITERT
# en: Time ran out while people still needed you.
rescue-too-late = Die Zeit ist um, doch es hätten dich noch Menschen gebraucht.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Alle sind in Sicherheit, aber du hast nicht rechtzeitig zu Hause HELFEN gedrückt.
# en: Press RESCUE to try again
rescue-retry-prompt = Drücke HELFEN für einen neuen Versuch
# en: The next try starts with a score of 0.
rescue-from-zero = Der nächste Versuch beginnt mit 0 Punkten.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Die ganze Stadt ist gerettet! Jetzt folgt eine neue Runde mit mehr Verkehr.
# en: Time: { $time }
rescue-time-taken = Zeit: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Rechtzeitig daheim: +{ $points }
# en: New best score!
rescue-new-best-run = Neuer Punkterekord!
# en: New best time!
rescue-new-best-time = Neue Bestzeit!
# en: END OF THE REPLAY
rescue-replay-over = ENDE DER WIEDERHOLUNG
# en: Watch the best run
rescue-watch-best = Besten Lauf ansehen
