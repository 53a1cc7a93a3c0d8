# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Corre por la ciudad, salva a todos los que estén en peligro y vuelve a casa a tiempo.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } barrio por salvar
        [many] { $total } de barrios por salvar
       *[other] { $total } barrios por salvar
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Barrios salvados: { $done }/{ $total } · Récord: { $score }
# en: Play
rescue-play = Jugar
# en: Continue: level { $level }
rescue-continue = Continuar: nivel { $level }
# en: New game
rescue-new-run = Nueva partida
# en: Records
rescue-records = Récords
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Sigue las flechas amarillas hasta las personas en peligro.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Acércate a cada una y pulsa AYUDAR para salvarla.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Vuelve con tu familia y pulsa AYUDAR antes de que se acabe el tiempo.
# en: Left stick / D-pad
rescue-stick = Stick izquierdo / cruceta
# en: or hold the mouse button
rescue-mouse = o mantén pulsado el ratón
# en: Best run
rescue-best-run = Mejor partida
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } punto, nivel { $level }
        [many] { $score } de puntos, nivel { $level }
       *[other] { $score } puntos, nivel { $level }
    }
# en: Not yet
rescue-no-record = Aún no hay
# en: RESCUE
rescue-help = AYUDAR
# en: Up
rescue-action-up = Arriba
# en: Down
rescue-action-down = Abajo
# en: Left
rescue-action-left = Izquierda
# en: Right
rescue-action-right = Derecha
# en: Pause
rescue-action-pause = Pausa
# en: Restart the level
rescue-restart = Reiniciar el nivel
# en: Main menu
rescue-main-menu = Menú principal
# en: PAPA
rescue-papa = PAPÁ
# en: FAMILY
rescue-family = FAMILIA
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Las calles de la ciudad
# en: The Flooded Quarter
rescue-place-flood = El barrio inundado
# en: The Relief Zone
rescue-place-relief = La zona de socorro
# en: RESCUE MISSION
rescue-heading = MISIÓN DE RESCATE
# en: Level { $level } — { $place }
rescue-objective = Nivel { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Rescates: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Puntos: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Nivel { $level }: { $place }. ¡Tu familia cuenta contigo!
# en: You saved { $name }!
rescue-saved = ¡Has salvado a { $name }!
# en: Get closer to someone in danger.
rescue-come-closer = Acércate a alguien en peligro.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Todos están a salvo. ¡Corre a casa!
# en: Press RESCUE to finish the mission.
rescue-finish = Pulsa AYUDAR para terminar la misión.
# en: LEVEL { $level } COMPLETE
rescue-won = NIVEL { $level } SUPERADO
# en: Mission accomplished — your family is proud of you.
rescue-proud = Misión cumplida: tu familia está orgullosa de ti.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Pulsa AYUDAR para pasar al siguiente nivel
# en: MISSION FAILED
rescue-lost = MISIÓN FALLIDA
# en: Time ran out while people still needed you.
rescue-too-late = Se acabó el tiempo y aún había gente que te necesitaba.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Todos están a salvo, pero no llegaste a tiempo de pulsar AYUDAR en casa.
# en: Press RESCUE to try again
rescue-retry-prompt = Pulsa AYUDAR para volver a intentarlo
# en: The next try starts with a score of 0.
rescue-from-zero = El próximo intento empieza con 0 puntos.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = ¡Toda la ciudad está a salvo! Ahora, otra vuelta con más tráfico.
# en: Time: { $time }
rescue-time-taken = Tiempo: { $time }
# en: Home in time: +{ $points }
rescue-home-points = A tiempo en casa: +{ $points }
# en: New best score!
rescue-new-best-run = ¡Nuevo récord de puntos!
# en: New best time!
rescue-new-best-time = ¡Nuevo récord de tiempo!
# en: END OF THE REPLAY
rescue-replay-over = FIN DE LA REPETICIÓN
# en: Watch the best run
rescue-watch-best = Ver la mejor partida
