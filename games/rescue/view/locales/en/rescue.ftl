## The launcher's card

# The game's name. It stays French in the Latin script, and is translated in others.
rescue-title = Mission Sauvetage
rescue-tagline = Run through the city, save everyone in danger and get home before time runs out.
rescue-card-new =
    { $total ->
        [one] { $total } district to save
       *[other] { $total } districts to save
    }
rescue-card-progress = Districts saved: { $done }/{ $total } · Best score: { $score }

## Title screen

rescue-play = Play
rescue-continue = Continue: level { $level }
rescue-new-run = New game
rescue-records = Records
rescue-guide-run = Follow the yellow arrows to the people in danger.
rescue-guide-help = Get close, then press RESCUE to save each one.
rescue-guide-home = Run back to your family and press RESCUE before time runs out.
# How to walk with a gamepad.
rescue-stick = Left stick / D-pad
rescue-mouse = or hold the mouse button
rescue-best-run = Best run
rescue-watch-best = Watch the best run
rescue-best-run-value =
    { $score ->
        [one] { $score } point, level { $level }
       *[other] { $score } points, level { $level }
    }
rescue-no-record = Not yet

## Controls

# On the round button: one short word. Messages that name the button use the very same word.
rescue-help = RESCUE
rescue-action-up = Up
rescue-action-down = Down
rescue-action-left = Left
rescue-action-right = Right
rescue-action-pause = Pause
rescue-restart = Restart the level
rescue-main-menu = Main menu

## In the city

# What children call their father.
rescue-papa = PAPA
rescue-family = FAMILY
# A person's first name. A language in another script lists its spellings by $id.
rescue-person =
    { $id ->
       *[other] { $name }
    }
rescue-place-streets = The City Streets
rescue-place-flood = The Flooded Quarter
rescue-place-relief = The Relief Zone
rescue-heading = RESCUE MISSION
rescue-objective = Level { $level } — { $place }
rescue-count = Rescues: { $done }/{ $total }
rescue-score = Score: { $score }
rescue-points = +{ $points }
rescue-seconds = { $seconds } s
rescue-time = { $seconds }.{ $hundredths } s

## Mission messages

rescue-intro = Level { $level }: { $place }. Your family is counting on you!
# $name is a man's or a woman's, and is not declined.
rescue-saved = You saved { $name }!
rescue-come-closer = Get closer to someone in danger.
rescue-go-home = Everyone is safe. Hurry back home!
rescue-finish = Press RESCUE to finish the mission.

## Results

rescue-won = LEVEL { $level } COMPLETE
rescue-proud = Mission accomplished — your family is proud of you.
rescue-next-prompt = Press RESCUE to go on to the next level
rescue-lost = MISSION FAILED
rescue-too-late = Time ran out while people still needed you.
rescue-not-home = Everyone is safe, but you did not get home and press RESCUE in time.
rescue-retry-prompt = Press RESCUE to try again
rescue-from-zero = The next try starts with a score of 0.
rescue-whole-city = The whole city is safe! Next: another round, with more traffic.
rescue-time-taken = Time: { $time }
rescue-home-points = Home in time: +{ $points }
rescue-new-best-run = New best score!
rescue-new-best-time = New best time!
rescue-replay-over = END OF THE REPLAY
