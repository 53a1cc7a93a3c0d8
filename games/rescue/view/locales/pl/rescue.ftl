# en: Mission Sauvetage
rescue-title = Mission Sauvetage
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = Biegnij przez miasto, uratuj wszystkich w potrzebie i wróć do domu, zanim skończy się czas.
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new =
    { $total ->
        [one] { $total } dzielnica do uratowania
        [few] { $total } dzielnice do uratowania
       *[many] { $total } dzielnic do uratowania
    }
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = Uratowane dzielnice: { $done }/{ $total } · Rekord: { $score }
# en: Play
rescue-play = Graj
# en: Continue: level { $level }
rescue-continue = Kontynuuj: poziom { $level }
# en: New game
rescue-new-run = Nowa gra
# en: Records
rescue-records = Rekordy
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = Biegnij za żółtymi strzałkami do osób w niebezpieczeństwie.
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = Podejdź do każdej z nich i naciśnij RATUJ.
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = Wróć do rodziny i naciśnij RATUJ, zanim skończy się czas.
# en: Left stick / D-pad
rescue-stick = Lewa gałka / krzyżak
# en: or hold the mouse button
rescue-mouse = lub przytrzymaj przycisk myszy
# en: Best run
rescue-best-run = Najlepsza gra
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value =
    { $score ->
        [one] { $score } punkt, poziom { $level }
        [few] { $score } punkty, poziom { $level }
       *[many] { $score } punktów, poziom { $level }
    }
# en: Not yet
rescue-no-record = Jeszcze brak
# en: RESCUE
rescue-help = RATUJ
# en: Up
rescue-action-up = Góra
# en: Down
rescue-action-down = Dół
# en: Left
rescue-action-left = Lewo
# en: Right
rescue-action-right = Prawo
# en: Pause
rescue-action-pause = Pauza
# en: Restart the level
rescue-restart = Powtórz poziom
# en: Main menu
rescue-main-menu = Menu główne
# en: PAPA
rescue-papa = TATA
# en: FAMILY
rescue-family = RODZINA
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = Ulice miasta
# en: The Flooded Quarter
rescue-place-flood = Zalana dzielnica
# en: The Relief Zone
rescue-place-relief = Strefa pomocy
# en: RESCUE MISSION
rescue-heading = MISJA RATUNKOWA
# en: Level { $level } — { $place }
rescue-objective = Poziom { $level } – { $place }
# en: Rescues: { $done }/{ $total }
rescue-count = Uratowani: { $done }/{ $total }
# en: Score: { $score }
rescue-score = Wynik: { $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds } s
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds },{ $hundredths } s
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = Poziom { $level }: { $place }. Rodzina na ciebie liczy!
# en: You saved { $name }!
rescue-saved = { $name } jest w bezpiecznym miejscu!
# en: Get closer to someone in danger.
rescue-come-closer = Podejdź bliżej do osoby w niebezpieczeństwie.
# en: Everyone is safe. Hurry back home!
rescue-go-home = Wszyscy są bezpieczni. Szybko wracaj do domu!
# en: Press RESCUE to finish the mission.
rescue-finish = Naciśnij RATUJ, aby zakończyć misję.
# en: LEVEL { $level } COMPLETE
rescue-won = POZIOM { $level } UKOŃCZONY
# en: Mission accomplished — your family is proud of you.
rescue-proud = Misja wykonana – rodzina jest z ciebie dumna.
# en: Press RESCUE to go on to the next level
rescue-next-prompt = Naciśnij RATUJ, aby przejść na następny poziom
# en: MISSION FAILED
rescue-lost = MISJA NIEUDANA
# en: Time ran out while people still needed you.
rescue-too-late = Czas minął, a ktoś wciąż czekał na twoją pomoc.
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = Wszyscy są bezpieczni, ale zabrakło czasu, by wrócić do domu i nacisnąć RATUJ.
# en: Press RESCUE to try again
rescue-retry-prompt = Naciśnij RATUJ, aby spróbować ponownie
# en: The next try starts with a score of 0.
rescue-from-zero = Następna próba zaczyna się od 0 punktów.
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = Całe miasto uratowane! Teraz kolejna runda z większym ruchem.
# en: Time: { $time }
rescue-time-taken = Czas: { $time }
# en: Home in time: +{ $points }
rescue-home-points = Powrót na czas: +{ $points }
# en: New best score!
rescue-new-best-run = Nowy rekord punktów!
# en: New best time!
rescue-new-best-time = Nowy rekord czasu!
# en: END OF THE REPLAY
rescue-replay-over = KONIEC POWTÓRKI
# en: Watch the best run
rescue-watch-best = Obejrzyj najlepszą grę
