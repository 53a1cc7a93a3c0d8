## The launcher and the main menu

vigilant-title = Vigilant
vigilant-wordmark = VIGILANT
vigilant-tagline = Dive into the dark, find one wreck among three, and surface before the air runs out.
vigilant-motto = Three wrecks. One way back.
vigilant-card-new = No dive yet
vigilant-card-begun = { $count ->
    [one] Search under way: { $count } clue
   *[other] Search under way: { $count } clues
    }
vigilant-card-complete = Module recovered
vigilant-continue = Continue
vigilant-new-search = New game
vigilant-ask-replace = A new game replaces this one, and all that it has found, when its first dive ends.
vigilant-difficulty = Difficulty
vigilant-exploration = Exploration
vigilant-exploration-about = More air, more range and a forgiving hull. Time to look around.
vigilant-standard = Standard
vigilant-standard-about = Sixteen minutes of air, and battery for 1.2 km. The search takes one dive or two.
vigilant-expert = Expert
vigilant-expert-about = Less of everything, and every blow counts. For those who know the bank.
vigilant-main-menu = Main menu
vigilant-abandon = Abandon the submarine
vigilant-ask-abandon = Eject now? The submarine and its basket are lost. What you have examined and cut is kept.
vigilant-yes-abandon = Eject
vigilant-ask-leave = Leave in mid-dive? Nothing of this dive is kept: you will be back on board, as before the launch.
vigilant-yes-leave = Leave

## Settings

vigilant-action-ahead = Ahead
vigilant-action-astern = Astern
vigilant-action-port = Turn left
vigilant-action-starboard = Turn right
vigilant-action-rise = Rise
vigilant-action-sink = Sink
vigilant-action-boost = Full power
vigilant-action-ping = Ping the sonar
vigilant-action-enlarge = Enlarge the sonar
vigilant-action-work = Examine, cut, take
vigilant-action-dossier = Dossier
vigilant-action-eject = Eject (hold)
vigilant-action-recentre = Look ahead
vigilant-action-look-left = Look left
vigilant-action-look-right = Look right
vigilant-action-look-up = Look up
vigilant-action-look-down = Look down
vigilant-look-speed = Look speed
vigilant-invert-look = Invert up and down
vigilant-drift-back = The head drifts back
vigilant-advice = Advice from the ship
vigilant-longer-reserves = Longer reserves (next dive)
vigilant-tougher-hull = Tougher hull (next dive)
vigilant-wider-aim = Wider aim (next dive)
vigilant-quality-automatic = Quality: automatic
vigilant-quality-low = Quality: low
vigilant-quality-medium = Quality: medium
vigilant-quality-high = Quality: high

## Instruments

vigilant-oxygen = OXYGEN
vigilant-battery = BATTERY
vigilant-hull = HULL
vigilant-depth = DEPTH
vigilant-bar = { $value } bar
vigilant-speed = SPEED
vigilant-climb = CLIMB
vigilant-below = TO SEABED
vigilant-way-back = WAY BACK
vigilant-verdict-safe = SAFE
vigilant-verdict-tight = TIGHT
vigilant-verdict-insufficient = NOT ENOUGH
vigilant-verdict-unknown = UNKNOWN
vigilant-spare-oxygen = Oxygen to spare: { $share }
vigilant-spare-battery = Battery to spare: { $share }
vigilant-takes = Needs { $time } of air and { $energy } kWh
vigilant-basket = BASKET
vigilant-dossier-key = { $key } Dossier, chart
vigilant-eject-plate = EJECT: hold { $key }
vigilant-north = N
vigilant-east = E
vigilant-south = S
vigilant-west = W
vigilant-sonar-ready = { $key } PING
vigilant-sonar-busy = LISTENING
vigilant-sonar-off = NO POWER
vigilant-sonar-enlarge = { $key } Enlarge
vigilant-sonar-shrink = { $key } Close
vigilant-sonar-empty = Seabed out of reach: go deeper

## Alerts

vigilant-level-attention = ATTENTION
vigilant-level-return = RETURN
vigilant-level-critical = CRITICAL
vigilant-level-failure = FAILURE
vigilant-oxygen-attention = Oxygen: think about the way back
vigilant-oxygen-return = Oxygen: just enough to reach the ship
vigilant-oxygen-critical = Oxygen is running out. Hold { $key } to eject
vigilant-oxygen-failure = No oxygen
vigilant-battery-attention = Battery: think about the way back
vigilant-battery-return = Battery: just enough to reach the ship
vigilant-battery-critical = The battery is running out
vigilant-battery-failure = Flat battery. Hold { $key } to eject
vigilant-hull-attention = The hull is damaged
vigilant-hull-return = The hull is leaking: go back to the ship
vigilant-hull-critical = The hull is about to give way
vigilant-hull-failure = The hull has given way
vigilant-depth-attention = Close to certified depth, { $depth } m
vigilant-depth-return = Below { $depth } m, pressure wears the hull
vigilant-depth-critical = Pressure is crushing the hull: rise!
vigilant-depth-failure = Implosion in { $seconds } s: rise!
vigilant-at-limit = Edge of the search area: turn back

## Work

vigilant-object = Object on the seabed
vigilant-locker = Strapped locker
vigilant-sized = { $item } (size { $volume })
vigilant-offer-examine = { $key } Examine
vigilant-offer-cut = { $key } Cut the strap
vigilant-offer-recover = { $key } Take it with the arm
vigilant-offer-winch = { $key } Winch aboard
vigilant-hidden = Hidden from here: go round or over
vigilant-too-far = { $distance } m: come within { $range } m
vigilant-too-fast = Slow down
vigilant-too-few-facts = First examine { $count } clues on this wreck
vigilant-not-suspected = The cutter works only on your suspect: see the dossier { $dossier }
vigilant-basket-full = No room: drop something, in the dossier { $dossier }
vigilant-no-power = No power
vigilant-steadying = Steadying…
vigilant-looking-away = Suspended: look back at it
vigilant-examining = Examining…
vigilant-cutting = Cutting. Hands off the helm
vigilant-recovering = Lifting. Hands off the helm
vigilant-ejecting = EJECTING. Let go of { $key } to stop
vigilant-winch-deep = Under the ship: hold { $key } to surface
vigilant-winch-fast = Slow down for the winch
vigilant-recentre = { $key } Look ahead
vigilant-news-located = Sonar contact: a wreck in area { $letter }, { $depth } m down
vigilant-news-noted = Noted: { $fact }
vigilant-news-stowed = In the basket: { $item }

## Advice from the ship

vigilant-look-mouse = The mouse
vigilant-look-stick = The right stick
vigilant-colours = blue is deep, green is higher, yellow is highest
vigilant-colours-blind = dark is deep, light is high
vigilant-lesson-helm = Hold { $ahead } to go ahead and { $astern } to brake. Turn with { $port } and { $starboard }. { $look } only turns your head.
vigilant-lesson-depth = Hold { $sink } to sink and { $rise } to rise. Stay a few metres over the seabed: further up, you see nothing.
vigilant-lesson-ping = Press { $ping } to ping the sonar, on your right. Ping again as you go: its picture does not renew itself.
vigilant-lesson-route = Steer for A on the compass, above. Green beacons mark the safe pass that leads to it through the reef.
vigilant-lesson-colours = On the sonar, { $colours }. White is metal, and black is out of reach. { $enlarge } enlarges it.
vigilant-lesson-oxygen = OXYGEN, upper left, is your time. It falls at the same pace whatever you do.
vigilant-lesson-battery = BATTERY, under it, is your distance. Motors drain it, and full power { $boost } much faster.
vigilant-lesson-return = The red on those two dials is what the way back takes. Turn back when a needle reaches the orange. You can dive again.
vigilant-advice-onward = Steer for an echo area on the compass, and ping { $ping } as you go. The chart is in the dossier { $dossier }.
vigilant-advice-search = Area { $letter } is close. Go down near the seabed and ping { $ping }: a wreck shows white.
vigilant-advice-approach = Wreck { $letter } is the white shape on the sonar, { $depth } m down. Sink to it and close in.
vigilant-advice-examine = Circles mark clues; a faint one is behind something. Come close to one, at its own depth, look at it and press { $work }.
vigilant-advice-compare = Open the dossier { $dossier } to compare this wreck with the Sagitta. Time stops while you read.
vigilant-advice-examine-more = One clue that fits proves little. The other circles are on the sonar: go round the wreck to them.
vigilant-advice-decide = If all fits, suspect this wreck in the dossier { $dossier }. If anything does not, go on to another area.
vigilant-advice-cut = The cutter is armed. The triangle marks the locker: face it, come close and press { $work }.
vigilant-advice-recover = Look at an item in the locker and press { $work }. The module comes first.
vigilant-advice-empty = Nothing in this locker but silt. Read the dossier { $dossier } again.
vigilant-advice-home = Come home. Hold { $rise } all the way to the surface, and steer for the blue ship on the compass.
vigilant-advice-ship = Follow the blue ship on the compass. Stop within { $radius } m of it and press { $work } to be winched.
vigilant-advice-eject = The motors are dead, and your air is still going. Hold { $eject } for three seconds. What you have learnt is kept.
vigilant-advice-salvage = The module is safe. Red beacons lead down the rift, where there is salvage for a hull that can stand it.

## The dossier

vigilant-launch = Launch
vigilant-close = Back to the helm
vigilant-page-orders = Orders
vigilant-page-area = Area { $letter }
vigilant-page-wreck = Wreck { $letter }
vigilant-page-chart = Chart
vigilant-page-basket = Basket
vigilant-orders-title = Dive orders: find the survey ship Sagitta
vigilant-orders-story = She went down on the Banc du Vigilant with her mapping module locked on deck. We hear metal in three areas, A, B and C. Only one is her, and the reefs keep us from coming closer.
vigilant-orders-steps =
    1. Find a wreck with the sonar, and examine { $count } clues on it.
    2. Compare them with the register, on that wreck’s page. If all fits, name it as your suspect.
    3. Cut its locker open and take the module.
    4. Surface beside the ship, to be winched aboard.
vigilant-orders-limits = You have { $minutes } minutes of oxygen, battery for { $range } m on the level, and a hull certified to { $depth } m. If you run short, come back: what you have learnt is kept for the next dive.
vigilant-orders-done-title = Mission accomplished: the module is in the hold
vigilant-orders-done = The submarine is refilled, recharged and repaired, and the bank is yours to explore. Red beacons lead down the rift, which is strewn with cargo and deeper than your hull likes.
vigilant-on-record = The Sagitta, in the register
vigilant-seen-on = Seen in area { $letter }
vigilant-not-seen = Not observed
vigilant-note-area = The ship hears metal somewhere in area { $letter }. Nothing has been found there yet.
vigilant-note-wreck = One contradiction rules a wreck out, and not every line can be checked on each. The cutter works only on your suspect, after { $count } of its clues.
vigilant-note-suspected = Wreck { $letter } is your suspect, and you may change your mind. The cutter works on it after { $count } of its clues.
vigilant-note-proved = Wreck { $letter } is the Sagitta: her module came out of its locker.
vigilant-suspect = Suspect wreck { $letter }
vigilant-unsuspect = Stop suspecting { $letter }
vigilant-site = Banc du Vigilant
vigilant-key-safe = The pass, with green beacons: safe
vigilant-key-deep = The rift, with red beacons: too deep for the hull, and strewn with cargo
vigilant-key-area = Echo area: a wreck lies somewhere inside
vigilant-key-reef = Reef: can be crossed at the surface
vigilant-key-below = Deeper than { $depth } m
vigilant-in-basket = In the basket: { $used } of { $room }
vigilant-in-hold = In the ship’s hold: { $used } of { $room }
vigilant-essential = Not for sale
vigilant-worth = About { $value } €
vigilant-drop = Drop: { $item }

## The result

vigilant-result-won = MODULE RECOVERED
vigilant-result-aboard = BACK ON BOARD
vigilant-result-lost = SUBMARINE LOST
vigilant-result-unfinished = END OF THE RECORDING
vigilant-cause-won = The wreck was the Sagitta, and her mapping module is on deck.
vigilant-cause-returned = The winch has you. The module is still down there.
vigilant-cause-ejected = You ejected, and the crew has picked you up.
vigilant-cause-oxygen = The oxygen ran out. The escape capsule brought you up unconscious.
vigilant-cause-collision = A collision broke the hull. The escape capsule fired just in time.
vigilant-cause-pressure = The pressure crushed the hull. The escape capsule fired just in time.
vigilant-cause-unfinished = This dive was left before its end.
vigilant-result-figures = { $time } under water, { $distance } m covered, down to { $depth } m
vigilant-result-left = Oxygen { $oxygen }, battery { $battery }, hull { $hull }
vigilant-result-basket = Brought up: { $items }
vigilant-result-back = Back on the site: { $items }
vigilant-result-gone = Lost for good: { $items }
vigilant-result-kept = { $count ->
    [one] { $count } clue is kept in the dossier.
   *[other] { $count } clues are kept in the dossier.
    }
vigilant-dive-again = Refit and dive again

## The register, the clues and the items

vigilant-topic-marking = Marking
vigilant-topic-stern = Stern gear
vigilant-topic-screws = Screws
vigilant-topic-plating = Plating
vigilant-register-marking = LR 7314, in white on each bow.
vigilant-register-stern = An A-frame for towing a sonar. No fishing gear.
vigilant-register-screws = Two screws, each in a round duct.
vigilant-register-plating = Welded steel, built in 2009.
vigilant-clue-a-marking = “LR 7” on the bow. Rust has eaten the rest.
vigilant-clue-a-stern = A square gantry, with a fishing net still on its drum.
vigilant-clue-a-screws = A single screw, on the centre line.
vigilant-clue-b-marking = “LR 731” on the bow. A gash has taken what came next.
vigilant-clue-b-stern = A yellow A-frame. Its towing cable has snapped.
vigilant-clue-b-screws = Two screws, each turning inside a ring.
vigilant-clue-c-screws = Two screws, too overgrown to tell more.
vigilant-clue-c-plating = Overlapping plates, held by rows of rivets.
vigilant-clue-c-marking = A name in raised letters, “MARIE”, and no number.
vigilant-clue-towfish = In the rift, a towed sonar stamped LR 7314. Its torn cable runs off to the north-west.
vigilant-item-module = Mapping module
vigilant-item-piece = Strange machined piece
vigilant-item-gyrocompass = Gyrocompass
vigilant-item-bell = Ship’s bell
vigilant-item-ingots = Copper ingots
vigilant-item-amphora = Amphora
vigilant-item-strongbox = Strongbox
vigilant-item-lantern = Masthead lantern
vigilant-item-propeller = Bronze propeller
