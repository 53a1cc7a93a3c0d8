## The launcher and the main menu

vigilant-title = Vigilant
vigilant-wordmark = VIGILANT
vigilant-tagline = Dive into the dark, find one wreck among three, and surface before the air runs out.
vigilant-motto = Three wrecks. One way back.
vigilant-card-new = No dive yet
vigilant-continue = Continue
vigilant-new-search = New game
vigilant-ask-replace = Start a new game? It takes over the automatic saves. The latest of them stays under Load until the next new game, and named saves always do.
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
vigilant-quit = Quit
vigilant-stage-offered = A contract is waiting
vigilant-stage-signed = Contract signed
vigilant-stage-surveyed = Echoes on the bank
vigilant-stage-dived = Search under way
vigilant-stage-recovered = Module recovered
vigilant-stage-paid = Contract paid
vigilant-stage-complete = Expedition complete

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
vigilant-watch-replay = Watch the replay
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
vigilant-examining = Examining. Hands off the helm
vigilant-cutting = Cutting. Hands off the helm
vigilant-recovering = Lifting. Hands off the helm
vigilant-ejecting = EJECTING. Let go of { $key } to stop
vigilant-winch-deep = Under the ship: hold { $key } to surface
vigilant-winch-fast = Slow down for the winch
vigilant-recentre = { $key } Look ahead
vigilant-news-located = Sonar contact: a wreck in area { $letter }, { $depth } m down
vigilant-news-noted = Noted: { $fact }
vigilant-news-stowed = In the basket: { $item }
vigilant-news-struck = { $points ->
    [one] Collision! The hull has lost { $points } point. Slow down near rock and seabed.
   *[other] Collision! The hull has lost { $points } points. Slow down near rock and seabed.
    }

## Advice from the ship

vigilant-look-mouse = The mouse
vigilant-look-stick = The right stick
vigilant-colours = blue is deep, green is higher, yellow is highest
vigilant-colours-blind = dark is deep, light is high
vigilant-lesson-helm = Hold { $ahead } to go ahead and { $astern } to brake. Turn with { $port } and { $starboard }. { $look } only turns your head.
vigilant-lesson-depth = Hold { $sink } to sink and { $rise } to rise. Watch TO SEABED, below, and keep it at a few metres: higher up, you see nothing.
vigilant-lesson-ping = Press { $ping } to ping the sonar, on your right. Ping again as you go: its picture does not renew itself.
vigilant-lesson-route = The green dots on the sonar are beacons: they mark the safe pass through the reef. The letters on the compass, above, are your echo areas.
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
vigilant-advice-surfaced = You are at the surface. Dive again { $sink }, or follow the blue ship on the compass and press { $work } beside it to be winched.
vigilant-advice-eject = The motors are dead, and your air is still going. Hold { $eject } for three seconds. What you have learnt is kept.
vigilant-advice-salvage = The module is safe. Red beacons lead down the rift, where there is salvage for a hull that can stand it.
vigilant-lesson-no-route = Steer for { $letter } on the compass, above. No beacons start here: cross the reef at the surface, and sink beyond it.
vigilant-lesson-hull = DEPTH and HULL are the two inner dials. Blows wear the hull, and so does DEPTH’s orange or red. Only the port repairs it.
vigilant-lesson-console = The screens below give your speed, the water under you, your basket, and whether the WAY BACK is still safe.
vigilant-advice-blind = You have no echo area to steer for. Ping { $ping } as you go, or come back and run a survey from the ship.

## The dossier

vigilant-launch = Launch the submarine
vigilant-close = Back to the helm
vigilant-page-orders = Orders
vigilant-page-area = Area { $letter }
vigilant-page-wreck = Wreck { $letter }
vigilant-page-chart = Chart
vigilant-page-basket = Basket
vigilant-orders-title = Dive orders: find the survey ship Sagitta
vigilant-orders-steps =
    1. Find a wreck with the sonar, and examine { $count } clues on it.
    2. Compare them with the register, on that wreck’s page. If all fits, name it as your suspect.
    3. Cut its locker open and take the module.
    4. Surface beside the ship, to be winched aboard.
vigilant-orders-limits = You have { $minutes } minutes of oxygen, battery for { $range } m on the level, and a hull certified to { $depth } m. If you run short, come back: what you have learnt is kept for the next dive.
vigilant-orders-done-title = Dive orders: salvage
vigilant-orders-done = The module has been found, and the bank is yours to explore. Red beacons lead down the rift, which is strewn with cargo and deeper than your hull likes.
vigilant-on-record = The Sagitta, in the register
vigilant-seen-on = Seen in area { $letter }
vigilant-not-seen = Not observed
vigilant-note-area = The ship hears metal somewhere in area { $letter }. Nothing has been found there yet.
vigilant-note-wreck = One contradiction rules a wreck out, and not every line can be checked on each. The cutter works only on your suspect, after { $count } of its clues.
vigilant-note-suspected = Wreck { $letter } is your suspect, and you may change your mind. With { $count } of its clues examined, you can cut its locker open.
vigilant-note-proved = Wreck { $letter } is the Sagitta: her module came out of its locker.
vigilant-suspect = Suspect wreck { $letter }
vigilant-unsuspect = Stop suspecting { $letter }
vigilant-site = Banc du Vigilant
vigilant-key-safe = The pass, with green beacons: safe
vigilant-key-deep = The rift, with red beacons: too deep for the hull, and strewn with cargo
vigilant-key-area = Echo area: a wreck lies somewhere inside
vigilant-key-reef = Reef: it stops the ship, but not a surfaced submarine
vigilant-key-below = Deeper than { $depth } m
vigilant-in-basket = In the basket: { $used } of { $room }
vigilant-in-hold = In the ship’s hold: { $used } of { $room }
vigilant-essential = Not for sale
vigilant-worth = About { $value } €
vigilant-drop = Drop: { $item }
vigilant-take-the-helm = Take the helm
vigilant-put-away = Close
vigilant-page-papers = Papers
vigilant-all-papers = All papers
vigilant-no-papers = Nothing yet. Whatever you sign or read in port is kept here.
vigilant-key-search = Search area: where the contract says to look
vigilant-key-wreck = Wreck: found, not yet identified
vigilant-key-identified = Identified wreck
vigilant-search-area = Search area
vigilant-last-fix = Last radio call
vigilant-lead = U-boat?
vigilant-target = Sagitta
vigilant-pass = Pass
vigilant-rift = Rift

## The result

vigilant-result-won = MODULE RECOVERED
vigilant-result-aboard = BACK ON BOARD
vigilant-result-lost = SUBMARINE LOST
vigilant-result-unfinished = END OF THE RECORDING
vigilant-cause-won = The wreck was the Sagitta, and her mapping module is on deck.
vigilant-cause-returned = The winch has you, and the submarine is back in its cradle.
vigilant-cause-ejected = You ejected, and the crew has picked you up.
vigilant-cause-oxygen = The oxygen ran out. The escape capsule brought you up unconscious.
vigilant-cause-collision = A collision broke the hull. The escape capsule fired just in time.
vigilant-cause-pressure = The pressure crushed the hull. The escape capsule fired just in time.
vigilant-cause-unfinished = This dive was left before its end.
vigilant-result-figures = { $time } under water, { $distance } m covered, down to { $depth } m. New clues: { $count }.
vigilant-result-basket = In the basket: { $items }
vigilant-result-back = Back on the site: { $items }
vigilant-result-gone = Lost for good: { $items }
vigilant-result-replace = All that you examined and cut is kept. Sail back to port: the Shipyard has another submarine, on credit if need be.
vigilant-result-refit = Nothing is refilled or unloaded by itself: that is your work on deck.
vigilant-dive-title = Dive report
vigilant-to-deck = Go on deck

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
vigilant-about-module = The property of Hespérie Marine.
vigilant-about-piece = A small rotor, stamped “M 1943”.
vigilant-about-gyrocompass = Modern, sealed, and it still spins.
vigilant-about-bell = Green bronze, and a true note.
vigilant-about-ingots = Sold by weight, with no questions.
vigilant-about-amphora = Whole, which is rare.
vigilant-about-strongbox = Locked. The buyers like a gamble.
vigilant-about-lantern = Brass, with its glass unbroken.
vigilant-about-propeller = Three blades, one of them bent.

## Saves

vigilant-load = Load
vigilant-save = Save
vigilant-saved = Saved: { $name }
vigilant-name-it = Name this save
vigilant-no-saves = No saves
vigilant-no-saves-yet = The game saves by itself before a dive, after it, and at each step on board or in port.
vigilant-slot-before = Automatic: before the dive
vigilant-slot-after = Automatic: after the dive
vigilant-slot-progress = Automatic: latest step
vigilant-slot-aside = Set aside: before you went back
vigilant-slot-logbook = Logbook of earlier dives
vigilant-slot = Save { $number }
vigilant-slot-empty = Empty
vigilant-slot-backup = Damaged. Its backup will be used:
vigilant-slot-newer = Made by a newer version of the game. It is left as it is.
vigilant-slot-damaged = Damaged, with no usable backup.
vigilant-slot-unreadable = The storage cannot be read.
vigilant-ask-overwrite = Replace “{ $name }” with the game as it stands?
vigilant-yes-overwrite = Replace
vigilant-some-unusable = Some saves are damaged or too new: see Load. This is the latest that opens.
vigilant-none-usable = No save can be opened: they are damaged or too new. Load says which.
vigilant-dive-interrupted = Your last dive was interrupted. You are back on board, as before the launch, with nothing lost.
vigilant-slot-earlier = Set aside: the previous game

## The port

vigilant-port = Port-Brisant
vigilant-company = Hespérie Marine
vigilant-archives = Maritime Archives
vigilant-shipyard = Shipyard
vigilant-counter = Salvage Counter
vigilant-on-board = On board
vigilant-unload = Unload the hold
vigilant-put-to-sea = Put to sea
vigilant-to-quay = Back to the quay
vigilant-menu = Menu
vigilant-purse = Money
vigilant-debt = Debt: { $amount }
vigilant-hold = Hold
vigilant-hold-empty = The hold is empty.
vigilant-too-dear = Not enough money
vigilant-no-submarine = No submarine
vigilant-hold-full = No room in the hold
vigilant-no-data = Find the module first
vigilant-not-unloaded = Still on board
vigilant-yes-buy = Buy
vigilant-ask-archives = Buy the archive pack for { $price }? You will have { $left } left. It narrows the search, but you can succeed without it.
vigilant-ask-upgrade = Have it fitted for { $price }? You will have { $left } left.
vigilant-ask-credit = This costs { $price }. The Shipyard lends you the { $credit } that you lack, with no interest: { $share } % of your later sales repays it.
vigilant-agent = The company’s agent
vigilant-agent-offer = A simple job, captain. A ship was lost in a gale, and we would like one box back from her. { $fee }, and no paperwork but this.
vigilant-agent-waiting = Splendid. No need to trouble the Archives: all that matters is in the contract.
vigilant-agent-eager = You have it? Put it on the desk. Gently. You have not switched it on, of course.
vigilant-agent-paid = { $fee }, as agreed. Now a short report for our files. Short, captain.
vigilant-agent-closed = Our answer was typed before you came in. Do read it to the end.
vigilant-sign = Sign the contract
vigilant-hand-over = Hand over the module
vigilant-write-report = Write the final report
vigilant-file-report = File the report
vigilant-tab-contract = Contract
vigilant-tab-report = Report
vigilant-tab-reply = Reply
vigilant-archivist = The archivist
vigilant-archivist-register = The register is free to all. A gale, they told you? Read the fourteenth of March, and then read it again.
vigilant-archivist-sought = That is your ship. Down there, check two of these lines at least: one alone has fooled better divers.
vigilant-archivist-others = She is not alone on that bank. For { $price } I can fetch the others’ plans, and the bearings of her last call. Good eyes can do without.
vigilant-archivist-sold = The violet lines are from the pack, and I have marked her last call on your chart. Somebody had that box out before you.
vigilant-tab-register = Register
vigilant-tab-file = File { $number }
vigilant-buy-pack = Archive pack: { $price }
vigilant-next-page = Next page
vigilant-welder = The shipwright
vigilant-welder-idle = She is sound. Keep her off the rocks, and come and see me about that little hold once you are paid.
vigilant-welder-dented = I can read your whole dive in these dents. Leave her with me.
vigilant-welder-lost = You came up, and that is the part I cannot build. I have another on the stocks. Pay when you can.
vigilant-welder-hold = Going west, they say. A deeper hull is a winter’s work, and it will not fit aboard until you have more room below. I can move a bulkhead by tonight.
vigilant-welder-done = Whatever you are after in the west, bring my welds back in one piece.
vigilant-tab-submarine = Submarine
vigilant-tab-ship = Ship
vigilant-repair-about = Repairs cost { $price } a point.
vigilant-repair = Repair: { $price }
vigilant-sound-hull = Undamaged
vigilant-basic-submarine = Basic submarine
vigilant-replace-about = Certified to { $depth } m, with a basket of { $basket }. If one is lost, the next costs { $price }.
vigilant-replace = Replace: { $price }
vigilant-in-service = In service
vigilant-upgrade-larger-hold = Larger hold
vigilant-hold-about = From { $before } units to { $after }, for { $price }.
vigilant-upgrade-about = Fitted to the submarine for { $price }, and lost with it.
vigilant-buy = Buy: { $price }
vigilant-fitted = Fitted
vigilant-repay = Repay { $price }
vigilant-credit-terms = Short of money? Repairs and a new submarine can be had on credit, with no interest. So can the hold, once your contract is paid. The debt takes { $share } % of each later sale.
vigilant-dealer = The dealer
vigilant-dealer-idle = If the sea has had it and you can lift it, I will buy it. The rift on the Banc du Vigilant is full of such things.
vigilant-dealer-buying = Still wet! That is how I like them. My prices are marked, and they do not move.
vigilant-dealer-unload = I buy what is on the quay, not what is on your ship. Unload it first.
vigilant-dealer-piece = Not that rotor. Eighty years in the sea and no rust? Take it off my counter, please.
vigilant-nothing-to-sell = You have nothing to sell. What you bring up and unload is offered here.
vigilant-sell = Sell: { $price }
vigilant-sale-repays = { $repaid } will go to your debt.
vigilant-archivist-after = So you found her. I shall write it in the register, in ink, where no razor has been yet. Take care of yourself, captain.

## The ship

vigilant-bridge = Cormoran: the bridge
vigilant-on-board-title = On board the Cormoran
vigilant-on-deck = Work on deck
vigilant-to-bridge = To the bridge
vigilant-go-ashore = Go ashore
vigilant-survey = Survey { $key }
vigilant-return-to-port = Return to port
vigilant-zoom-in = Show the bank
vigilant-zoom-out = Show the whole chart
vigilant-how-to-sail = Click the chart to sail there, or steer with { $keys }
vigilant-making-for = Dive towards
vigilant-off-site = Too far from the bank to dive. Sail into the search area, or to an anchorage.
vigilant-anchorage-south = South anchorage
vigilant-anchorage-west = West anchorage
vigilant-anchorage-north = North anchorage
vigilant-anchorage-east = East anchorage
vigilant-heard-first = { $letter }: new echo, ± { $radius } m
vigilant-heard-narrowed = { $letter }: narrowed to ± { $radius } m
vigilant-heard-again = { $letter }: same angle, nothing new
vigilant-heard-known = { $letter }: as exact as it gets
vigilant-heard-nothing = No echo within { $range } m
vigilant-oxygen-name = Oxygen
vigilant-battery-name = Battery
vigilant-hull-name = Hull
vigilant-refill = Refill
vigilant-recharge = Recharge
vigilant-full = Full
vigilant-repairs-in-port = Repairs in port only
vigilant-empty-basket = Empty into the hold
vigilant-basket-empty = Empty
vigilant-data = Data
vigilant-data-none = None
vigilant-data-copied = Copied, unread
vigilant-data-analysed = Analysed
vigilant-analyse = Analyse
vigilant-read-again = Read again
vigilant-before-sailing = Before sailing
vigilant-before-diving = Before the dive
vigilant-file-followed = Dossier followed
vigilant-none = None
vigilant-pack-owned = Pack bought
vigilant-pack-not-owned = No pack
vigilant-all-ready = All is ready.
vigilant-warn-submarine = You have no submarine. The Shipyard replaces it.
vigilant-warn-oxygen = The oxygen is not full: you will have less time. Refill it on board.
vigilant-warn-battery = The battery is not full, and a flat one strands you. Recharge it on board.
vigilant-warn-hull = The hull is damaged. Only the Shipyard repairs it.
vigilant-warn-basket = The basket is not empty, and its load goes down with you.
vigilant-warn-hold = The hold has no room for a full basket.
vigilant-warn-contract = You have signed no contract, so your chart shows no search area.
vigilant-warn-echo = You have no echo area to steer for. Run a survey first.
vigilant-warn-beacons = No beacons start here: cross the reef at the surface.
vigilant-cast-off = Cast off
vigilant-cast-off-anyway = Cast off anyway
vigilant-dive = Dive
vigilant-dive-anyway = Dive anyway
vigilant-heard-lead = No echo: it lies too deep. Yet for a moment, something seemed to ping back.
vigilant-surveyed-here = Already surveyed
vigilant-data-in-basket = In the basket
vigilant-empty-first = Empty the basket first

## Guidance above the water

vigilant-guide-sign = You own a ship, a small submarine and very little money. Hespérie Marine, on the quay, has a contract for you.
vigilant-guide-register = Learn what you are looking for: the public register, at the Maritime Archives, is free.
vigilant-guide-put-to-sea = The Banc du Vigilant is on your chart. Put to sea when you are ready.
vigilant-guide-ready = The submarine is ready. Go to the bridge to sail, survey and dive.
vigilant-guide-approach = Sail to the search area. Reefs keep the ship out of its middle: choose the yellow anchor ({ $anchorage }).
vigilant-guide-return = Your echo areas are on the chart. Sail back to the bank: choose the yellow anchor ({ $anchorage }).
vigilant-guide-survey = Run a survey. The ship’s sonar hears metal up to { $range } m away, but only roughly.
vigilant-guide-silence = Nothing answers here. Sail to the yellow anchor ({ $anchorage }) and survey again.
vigilant-guide-move = A wreck lies somewhere in each blue circle. A survey from { $baseline } m away or more narrows it: sail to the yellow anchor ({ $anchorage }).
vigilant-guide-narrow = This is a new angle. Run a survey to narrow the circles.
vigilant-guide-beacons = The dive starts where the ship is. Launch here, or from the yellow anchor ({ $anchorage }), where green beacons mark a safe pass.
vigilant-guide-launch = Only a dive can tell which echo is the Sagitta. Launch the submarine: green beacons lead from here through the reef.
vigilant-guide-refill = Refill the oxygen, on deck. Oxygen is your time under water.
vigilant-guide-recharge = Recharge the battery, on deck. The battery is your distance.
vigilant-guide-empty = Empty the submarine’s basket into the ship’s hold.
vigilant-guide-analyse = The ship has copied the module’s data. The contract forbids reading them, but who would know? Analyse them on board.
vigilant-guide-deliver = Return to port with the module, from the bridge: { $fee } are waiting. You may refill and dive for salvage first.
vigilant-guide-business = You have business left in port. Return when you have done here.
vigilant-guide-no-contract = Without a contract you do not know where to look. Return to port, and call on Hespérie Marine.
vigilant-guide-no-submarine = The submarine is lost, but not the search. Return to port: the Shipyard will replace it.
vigilant-guide-bad-hull = The submarine’s hull will not stand another dive. Return to port for repairs.
vigilant-guide-no-room = The hold has no room for the basket. Return to port and unload.
vigilant-guide-replace = Ask the Shipyard for a new submarine. It gives credit if you cannot pay.
vigilant-guide-repair = Have the submarine’s hull repaired at the Shipyard. It gives credit if you cannot pay.
vigilant-guide-unload = Unload the hold onto the quay.
vigilant-guide-hand-over = Take the module to Hespérie Marine, and collect your { $fee }.
vigilant-guide-report = Hespérie Marine is waiting for your final report.
vigilant-guide-sell = Sell your finds at the Salvage Counter.
vigilant-guide-enlarge = One last thing ends this expedition and readies the next: have the hold enlarged at the Shipyard.
vigilant-guide-free = The expedition is complete. The bank is yours: its rift is strewn with salvage that the Counter will buy.

## The company’s papers

vigilant-contract-title = Salvage contract
vigilant-contract-loss = 1. The survey ship Sagitta foundered in a gale on 14 March, on the Banc du Vigilant, while sounding the route of a power cable.
vigilant-contract-loss-note = No gale, and no cable. She was rammed.
vigilant-contract-part = 2. The Company had no part in her voyage, and merely owns one instrument on board.
vigilant-contract-part-note = They chartered her, and drew her search grid.
vigilant-contract-task = 3. The captain of the Cormoran shall find the wreck, and bring back the mapping module from its deck locker, for { $fee }. Any other find is the captain’s.
vigilant-contract-data = 4. The module holds routine soundings of no interest. It shall not be read.
vigilant-contract-data-note = Sixty-seven metres of routine.
vigilant-contract-signed = The captain
vigilant-paid = PAID
vigilant-reply-title = To the captain of the Cormoran
vigilant-reply-thanks = Captain, the Company thanks you for your report, and admires its brevity.
vigilant-reply-copy = Our technicians note that the module was copied on the evening that it left the water. An accident, no doubt. The Sagitta’s master was prone to the same kind.
vigilant-reply-west = We hear that you are thinking of a larger hold. Save your money. There is nothing to the west.
vigilant-reply-signed = For the Company
vigilant-contract-parties = Agreed at Port-Brisant, between Hespérie Marine, “the Company”, and the captain of the Cormoran.

## The archives’ papers

vigilant-register-title = Harbour register
vigilant-register-extract = Port-Brisant. All entries on the Banc du Vigilant
vigilant-day-coaster =
    2 Nov. 1954
    Coaster MARIE lost on the bank in fog. See file 2.
vigilant-day-trawler =
    9 Feb. 1987
    Trawler ÉTOILE DU BERGER lost on the bank. See file 3.
vigilant-day-sailing =
    11 March
    SAGITTA sails west, chartered by Hespérie Marine. Purpose not stated.
vigilant-day-sinking =
    14 March
    Flat calm, clear night. 02:10: SAGITTA calls from the bank, and is cut off. See file 1.
vigilant-day-crew =
    15 March
    Her crew of six are landed unhurt. They leave town without a statement.
vigilant-vessel-survey-ship = Sagitta
vigilant-build-survey-ship = File 1. Survey ship, 43 m, built in 2009
vigilant-loss-survey-ship = Lost on 14 March. No inquiry was asked for.
vigilant-pack-survey-ship = Two stations took bearings on her last call. They cross in the middle of the lagoon, north of the pass. What she said has been cut from the page with a razor.
vigilant-vessel-trawler = Étoile du Berger
vigilant-build-trawler = File 3. Stern trawler, 36 m, built in 1971
vigilant-loss-trawler = Her net caught on the reef on 9 February 1987, and pulled her under. She was registered here, so her number too begins with LR 7.
vigilant-pack-trawler = The insurer’s diver found her just inside the pass, on its western side.
vigilant-marking-trawler = LR 7052, in white on each bow.
vigilant-stern-trawler = A square gantry and a net drum.
vigilant-screws-trawler = One screw, on the centre line.
vigilant-plating-trawler = Welded steel.
vigilant-vessel-coaster = Marie
vigilant-build-coaster = File 2. Coaster, 46 m, built in 1931
vigilant-loss-coaster = She struck in fog on 2 November 1954, and dumped her cargo to get free. She is about the Sagitta’s length, and has two screws as well.
vigilant-pack-coaster = Her mate saw her go down in the north-east of the lagoon. The cargo lies in the rift.
vigilant-marking-coaster = Her name in raised letters. No number.
vigilant-stern-coaster = None: a rounded stern.
vigilant-screws-coaster = Two bare screws.
vigilant-plating-coaster = Riveted plates.
vigilant-file-call = The bearings of her last call are in the archive pack.
vigilant-file-plans = Her plans, and where she was last seen, are in the archive pack.

## The ship’s papers

vigilant-ship-head = Cormoran, of Port-Brisant
vigilant-analysis-title = Analysis of the module
vigilant-analysis-boat = No cable route: a search grid, far to the west. On its last line lies a hull 67 m long, 214 m down. It is a U-boat, Type VII, and it is whole.
vigilant-analysis-moved = The Sagitta passed over it again an hour later. It had moved 300 m. That night a ship with no lights rammed her on the bank.
vigilant-analysis-piece = Her grab brought up one thing from its deck: your rotor, stamped M 1943. It has no rust.
vigilant-analysis-no-piece = Her grab brought up one thing from its deck. The log says that it was put in the locker, with the module.
vigilant-analysis-lead = Marked in red on the chart. Too deep for this submarine, for now.
vigilant-report-title = Final report
vigilant-report-wreck = The wreck of the Sagitta was found on the Banc du Vigilant, where the contract placed it.
vigilant-report-module = Her mapping module has been handed to the Company.
vigilant-report-else = Other observations: nothing to declare.
vigilant-report-note = On my own copy: they lied first.
vigilant-draft = DRAFT
vigilant-filed = FILED
vigilant-epilogue-title = There is something to the west
vigilant-epilogue = The Cormoran’s hold has grown from { $before } units to { $after }. The company has its module, and you have a red circle on your chart. Tonight the ship’s sonar woke by itself, and heard one slow beat from that way.
vigilant-epilogue-figures = Expedition complete. Dives: { $dives } · Under water: { $minutes } min · Submarines lost: { $losses } · Money: { $money } · Debt: { $debt }
vigilant-keep-playing = Keep playing
vigilant-replay-over = End of the replay
