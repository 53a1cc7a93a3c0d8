# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Corra pela cidade, salve todos que estão em perigo e volte para casa a tempo.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } bairro para salvar
        [many] { $total } de bairros para salvar
       *[other] { $total } bairros para salvar
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Bairros salvos: { $done }/{ $total } · Recorde: { $score }
# en: Play
rescue-play = Jogar
# en: Continue: level { $level }
rescue-continue = Continuar: fase { $level }
# en: New game
rescue-new-run = Novo jogo
# en: Records
rescue-records = Recordes
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Siga as setas amarelas até as pessoas em perigo.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Chegue perto e aperte AJUDAR para salvar cada uma.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Corra de volta para sua família e aperte AJUDAR antes que o tempo acabe.
# en: Left stick / D-pad
rescue-stick = Analógico esq. / direcional
# en: or hold the mouse button
rescue-mouse = ou segure o botão do mouse
# en: Best run
rescue-best-run = Melhor partida
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } ponto, fase { $level }
        [many] { $score } de pontos, fase { $level }
       *[other] { $score } pontos, fase { $level }
    }
# en: Not yet
rescue-no-record = Ainda não
# en: RESCUE
rescue-help = AJUDAR
# en: Up
rescue-action-up = Cima
# en: Down
rescue-action-down = Baixo
# en: Left
rescue-action-left = Esquerda
# en: Right
rescue-action-right = Direita
# en: Pause
rescue-action-pause = Pausa
# en: Restart the level
rescue-restart = Reiniciar a fase
# en: Main menu
rescue-main-menu = Menu principal
# en: PAPA
rescue-papa = PAPAI
# en: FAMILY
rescue-family = FAMÍLIA
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = As ruas da cidade
# en: The Flooded Quarter
rescue-place-flood = O bairro alagado
# en: The Relief Zone
rescue-place-relief = A zona de socorro
# en: RESCUE MISSION
rescue-heading = MISSÃO DE RESGATE
# en: Level { $level } — { $place }
rescue-objective = Fase { $level } — { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Resgates: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Pontos: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Fase { $level }: { $place }. Sua família conta com você!
# en: You saved { $name }!
rescue-saved = Você salvou { $name }!
# en: Get closer to someone in danger.
rescue-come-closer = Chegue mais perto de alguém em perigo.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Todos estão a salvo. Corra para casa!
# en: Press RESCUE to finish the mission.
rescue-finish = Aperte AJUDAR para concluir a missão.
# en: LEVEL { $level } COMPLETE
rescue-won = FASE { $level } CONCLUÍDA
# en: Mission accomplished — your family is proud of you.
rescue-proud = Missão cumprida — sua família está orgulhosa de você.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Aperte AJUDAR para ir para a próxima fase
# en: MISSION FAILED
rescue-lost = MISSÃO FRACASSADA
# en: Time ran out while people still needed you.
rescue-too-late = O tempo acabou e ainda tinha gente precisando de você.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Todos estão a salvo, mas não deu tempo de chegar em casa e apertar AJUDAR.
# en: Press RESCUE to try again
rescue-retry-prompt = Aperte AJUDAR para tentar de novo
# en: The next try starts with a score of 0.
rescue-from-zero = A próxima tentativa começa com a pontuação zerada.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = A cidade inteira está a salvo! Agora, outra rodada com mais trânsito.
# en: Time: { $time }
rescue-time-taken = Tempo: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Em casa a tempo: +{ $points }
# en: New best score!
rescue-new-best-run = Novo recorde de pontos!
# en: New best time!
rescue-new-best-time = Novo recorde de tempo!
# en: END OF THE REPLAY
rescue-replay-over = FIM DO REPLAY
# en: Watch the best run
rescue-watch-best = Ver a melhor partida
