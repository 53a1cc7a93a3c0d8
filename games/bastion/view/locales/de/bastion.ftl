# en: Last Bastion
bastion-title = Last Bastion
# en: Elves, Dwarves, Horsefolk, Little Folk or the Orc horde: choose your side, hold your ground, and decide who rules the realm.
bastion-tagline = Elfen, Zwerge, Reitervolk, Kleinvolk oder die Orkhorde: Wähle deine Seite, halte stand und entscheide, wer das Reich beherrscht.
# en: Five camps, six maps, one gate to hold
bastion-card-new = Fünf Völker, sechs Karten, ein Tor zu halten
# en: Stars: { $stars }/{ $total }
bastion-card-progress = Sterne: { $stars }/{ $total }
# en: Turn your phone sideways, or widen the window, to see the battlefield.
bastion-turn = Halte dein Handy quer oder verbreitere das Fenster, um das Schlachtfeld zu sehen.
# en: Play
bastion-play = Spielen
# en: Continue
bastion-continue = Fortsetzen
# en: Encyclopedia
bastion-book = Lexikon
# en: Choose your camp
bastion-choose-camp = Wähle dein Volk
# en: Choose
bastion-choose = Wählen
# en: Fights the Horde
bastion-against-horde = Gegen die Horde
# en: Fights the Alliance
bastion-against-alliance = Gegen die Allianz
# en: Economy
bastion-economy = Wirtschaft
# en: Normal
bastion-normal = Normal
# en: Hard
bastion-hard = Schwer
# en: Endless
bastion-endless = Endlos
# en: { $waves -> [one] { $waves } wave *[other] { $waves } waves }
bastion-waves =
    { $waves ->
        [one] { $waves } Welle
       *[other] { $waves } Wellen
    }
# en: Each camp has its own campaign. Win the map before this one first.
bastion-map-locked = Jedes Volk hat seinen Feldzug. Siege zuerst auf der vorigen Karte.
# en: Win this map on Normal first.
bastion-mode-locked = Siege hier zuerst auf „Normal“.
# en: Restart the battle
bastion-restart = Schlacht neu starten
# en: Leave the battle
bastion-leave = Schlacht verlassen
# en: That battle cannot be resumed: { $cause }
bastion-cannot-resume = Die Schlacht lässt sich nicht fortsetzen: { $cause }
# en: A battle is saved at the start of each wave, and goes on from there.
bastion-saved = Die Schlacht wird zu Beginn jeder Welle gespeichert und geht dort weiter.
# en: The Horde
bastion-horde = Die Horde
# en: The Alliance
bastion-alliance = Die Allianz
# en: Rules of war
bastion-rules = Kriegskunst
# en: Move the hero
bastion-move-hero = Held bewegen
# en: Hero's skill
bastion-skill = Heldentalent
# en: Camp power
bastion-power = Spezialkraft
# en: Call the wave
bastion-call = Welle rufen
# en: Game speed
bastion-game-speed = Spieltempo
# en: Stop time
bastion-halt = Zeitstopp
# en: You can still build and give orders while time is stopped.
bastion-halt-about = Auch wenn die Zeit stillsteht, kannst du bauen und Befehle geben.
# en: Time is stopped. You can still build.
bastion-halted = Die Zeit steht still. Du kannst weiter bauen.
# en: Start!
bastion-start = Los!
# en: Next wave
bastion-next-wave = Nächste Welle
# en: Select it to read about each enemy.
bastion-next-wave-about = Wähle sie für Infos zu jedem Feind.
# en: Choose where the hero goes.
bastion-aim-hero = Wähle, wohin dein Held gehen soll.
# en: Choose where the power strikes.
bastion-aim-power = Wähle das Ziel deiner Spezialkraft.
# en: Choose a spot on the road, inside the circle.
bastion-aim-rally = Wähle eine Stelle auf dem Weg, im Kreis.
# en: Out of reach. Choose the road, inside the circle.
bastion-out-of-reach = Zu weit weg. Wähle den Weg innerhalb des Kreises.
# en: Still recharging.
bastion-recharging = Lädt noch auf.
# en: Your hero has fallen, and will be back soon.
bastion-hero-down = Dein Held ist gefallen, kehrt aber bald zurück.
# en: No enemy is near your hero.
bastion-no-target = Kein Feind ist bei deinem Helden.
# en: Wait until this whole wave has come in.
bastion-still-coming = Warte, bis die ganze Welle auf dem Feld ist.
# en: Wave { $wave }
bastion-wave = Welle { $wave }
# en: Last wave!
bastion-last-wave = Letzte Welle!
# en: Called early: +{ $gold } gold
bastion-early-bonus = Früh gerufen: +{ $gold } Gold
# en: Wave beaten: +{ $gold } gold
bastion-wave-bonus = Welle besiegt: +{ $gold } Gold
# en: Interest: +{ $gold } gold
bastion-interest = Zinsen: +{ $gold } Gold
# en: Miss
bastion-miss = Daneben
# en: New enemy!
bastion-new-enemy = Neuer Feind!
# en: Enemy
bastion-enemy = Feind
# en: Got it
bastion-got-it = Alles klar
# en: Next
bastion-next = Weiter
# en: Building plot
bastion-plot = Bauplatz
# en: Point at a tower to see its range and figures.
bastion-plot-about = Zeige auf einen Turm, um Reichweite und Werte zu sehen.
# en: Tap a tower to see what it does, and tap it again to build it.
bastion-plot-touch = Tippe einen Turm an, um ihn anzusehen, und noch einmal, um ihn zu bauen.
# en: High ground: towers here reach further.
bastion-ledge = Anhöhe: Türme reichen hier weiter.
# en: Clear the rubble
bastion-clear = Geröll räumen
# en: Pay once to open this plot for building.
bastion-clear-about = Zahle einmal, um diesen Bauplatz freizulegen.
# en: Sell
bastion-sell = Verkaufen
# en: Tear this tower down. Gold back: { $gold }.
bastion-sell-about = Reißt den Turm ab. Gold zurück: { $gold }.
# en: Targeting
bastion-target = Zielwahl
# en: Rally point
bastion-rally = Sammelpunkt
# en: Move this tower's soldiers, wall or trap along the road.
bastion-rally-about = Verlegt Soldaten, Wall oder Falle dieses Turms auf dem Weg.
# en: Gold missing: { $gold }
bastion-lacking = Fehlendes Gold: { $gold }
# en: Select it again to confirm.
bastion-confirm = Zum Bestätigen erneut wählen.
# en: Damage dealt: { $damage }
bastion-dealt = Schaden bisher: { $damage }
# en: Gold earned: { $gold }
bastion-earned = Gold verdient: { $gold }
# en: Level { $level }
bastion-level = Stufe { $level }
# en: Specialisation
bastion-specialisation = Spezialisierung
# en: Hero
bastion-hero = Held
# en: Cost
bastion-cost = Kosten
# en: Health
bastion-health = Energie
# en: Speed
bastion-speed = Tempo
# en: Range
bastion-range = Radius
# en: Reload
bastion-reload = Ladezeit
# en: Recharge
bastion-recharge = Aufladung
# en: { $seconds } s
bastion-seconds = { $seconds } s
# en: { $whole }.{ $part }
bastion-decimal = { $whole },{ $part }
# en: Gold a minute
bastion-income = Gold pro Minute
# en: Neighbours' damage
bastion-aura-damage = Nachbarn: Schaden
# en: Neighbours' speed
bastion-aura-haste = Nachbarn: Tempo
# en: Neighbours' range
bastion-aura-reach = Nachbarn: Radius
# en: Lives it takes
bastion-lives-taken = Raubt Leben
# en: Against each armour:
bastion-against = Je nach Rüstung:
# en: Cannot hit flyers
bastion-ground-only = Trifft keine Flieger
# en: Damage it takes:
bastion-damage-taken = Erlittener Schaden:
# en: Boss
bastion-boss = Boss
# en: Stealthy
bastion-stealthy = Getarnt
# en: Only footprints show. Your hero and one tower of each camp reveal the stealthy; traps and blasts hurt them anyway.
bastion-stealthy-about = Nur Fußspuren sind zu sehen. Dein Held und ein Turm jedes Volkes enttarnen solche Feinde; Fallen und Explosionen treffen sie auch so.
# en: Lasts less each time, and less on bosses.
bastion-diminishes = Wirkt jedes Mal kürzer, bei Bossen ohnehin.
# en: Enemies follow the road to your gate. Select a plot and build a tower.
bastion-guide-build = Feinde folgen dem Weg zu deinem Tor. Wähle einen Bauplatz und baue einen Turm.
# en: Build more. Mix your towers: each armour resists something.
bastion-guide-mix = Baue mehr und misch die Türme: Jede Rüstung wehrt etwas ab.
# en: Ready? Sound the horn to start the first wave.
bastion-guide-start = Bereit? Stoß ins Horn, um die erste Welle zu rufen.
# en: Your hero blocks the road. Select the portrait, then a place near your towers.
bastion-guide-hero = Dein Held versperrt den Weg. Wähle das Porträt, dann eine Stelle bei deinen Türmen.
# en: This tower works on the road. Select it, then the flag, to choose where.
bastion-guide-rally = Dieser Turm wirkt auf dem Weg. Wähle ihn, dann die Flagge, und bestimme, wo.
# en: Select a tower to upgrade it. After level 3 it can specialise.
bastion-guide-upgrade = Wähle einen Turm, um ihn auszubauen. Nach Stufe 3 kannst du ihn spezialisieren.
# en: Your camp power is ready. Select it, then a crowd of enemies.
bastion-guide-power = Deine Spezialkraft ist bereit. Wähle sie, dann eine Gruppe Feinde.
# en: Enemies are near your hero. Use the skill!
bastion-guide-skill = Feinde bei deinem Helden! Nutze sein Talent!
# en: Holding well? Call the next wave early for extra gold.
bastion-guide-early = Läuft es gut? Ruf die nächste Welle früher, das bringt Gold.
# en: Stop time to build at your own pace. The button beside it speeds the battle up.
bastion-guide-time = Halte die Zeit an, um in Ruhe zu bauen, oder erhöhe daneben das Tempo.
# en: Victory!
bastion-victory = Sieg!
# en: The gate has fallen
bastion-defeat = Das Tor ist gefallen
# en: Check each wave's armour in its preview, and build what gets through.
bastion-defeat-advice = Prüfe in der Vorschau die Rüstung jeder Welle und baue, was sie durchdringt.
# en: Gold left unspent: { $gold }. Build and upgrade during the waves too.
bastion-defeat-gold = Ungenutztes Gold: { $gold }. Baue und verbessere auch während der Wellen.
# en: Nobody holds for ever. Your furthest wave is on the map.
bastion-endless-over = Niemand hält ewig stand. Dein Wellenrekord steht auf der Karte.
# en: The last army is broken. The realm is yours!
bastion-realm-won = Das letzte Heer ist zerschlagen. Das Reich ist dein!
# en: The next map is open, and so are Hard and Endless here.
bastion-unlocked = Die nächste Karte ist frei, hier außerdem „Schwer“ und „Endlos“.
# en: A defence that songs will remember.
bastion-flawless = Von dieser Schlacht werden Lieder künden.
# en: Lives to keep for three stars: { $lives }.
bastion-three-stars = Für drei Sterne nötige Leben: { $lives }.
# en: Lives kept
bastion-lives = Leben übrig
# en: Wave reached
bastion-wave-reached = Erreichte Welle
# en: Enemies felled
bastion-kills = Besiegte Feinde
# en: Damage dealt
bastion-damage-dealt = Gesamtschaden
# en: Realm map
bastion-to-map = Reichskarte
# en: Fight again
bastion-again = Noch einmal
# en: Next map
bastion-next-map = Neue Karte
# en: Elves
bastion-camp-elves = Elfen
# en: Long range, sharp eyes and moon magic. Their towers are costly and worth it.
bastion-camp-elves-about = Große Reichweite, scharfe Augen und Mondmagie. Ihre Türme sind teuer und ihr Gold wert.
# en: Dwarves
bastion-camp-dwarves = Zwerge
# en: Slow, crushing blows that crack any armour, made heavier still by runes.
bastion-camp-dwarves-about = Langsame, wuchtige Schläge, die jede Rüstung knacken. Mit Runen erst recht.
# en: Horsefolk
bastion-camp-horsefolk = Reitervolk
# en: Riders and walls stop the enemy on the road, under a hail of javelins.
bastion-camp-horsefolk-about = Reiter und Wälle halten den Feind auf dem Weg fest, mitten im Speerhagel.
# en: Little Folk
bastion-camp-littlefolk = Kleinvolk
# en: Cheap towers, dirty tricks and hot pies. They would rather be at lunch.
bastion-camp-littlefolk-about = Billige Türme, fiese Tricks und heiße Pasteten. Lieber säßen sie beim Mittagessen.
# en: Orcs
bastion-camp-orcs = Orks
# en: Numbers, fire and fear. Cheap and loud; aiming is optional.
bastion-camp-orcs-about = Masse, Feuer und Furcht. Billig und laut; Zielen ist freiwillig.
# en: Patience
bastion-economy-elves = Geduld
# en: Gold left unspent earns interest after each wave.
bastion-economy-elves-about = Gespartes Gold bringt nach jeder Welle Zinsen.
# en: Mining
bastion-economy-dwarves = Bergbau
# en: Enemies pay less, but mines dig gold while a wave is on.
bastion-economy-dwarves-about = Feinde bringen weniger ein, doch Minen fördern in jeder Welle Gold.
# en: Daring
bastion-economy-horsefolk = Wagemut
# en: Calling a wave early pays far more than in any other camp.
bastion-economy-horsefolk-about = Früh gerufene Wellen bringen weit mehr ein als bei anderen Völkern.
# en: Harvest
bastion-economy-littlefolk = Ernte
# en: Enemies pay little, but every wave beaten brings a rich bonus.
bastion-economy-littlefolk-about = Feinde bringen wenig ein, doch jede besiegte Welle einen fetten Bonus.
# en: Plunder
bastion-economy-orcs = Plündern
# en: No bonus for a wave, but every fallen enemy pays extra.
bastion-economy-orcs-about = Kein Wellenbonus, doch jeder gefallene Feind bringt mehr ein.
# en: Saelis
bastion-hero-elves = Saelis
# en: An archer who shoots flyers too. Grows stronger by fighting.
bastion-hero-elves-about = Eine Schützin, die auch Flieger trifft. Wird im Kampf stärker.
# en: Korvald
bastion-hero-dwarves = Korvald
# en: Slow and sturdy, he holds two enemies at once. Grows stronger by fighting.
bastion-hero-dwarves-about = Langsam und zäh, hält er zwei Feinde zugleich auf. Wird im Kampf stärker.
# en: Maren
bastion-hero-horsefolk = Maren
# en: The fastest hero, with a fierce first blow. Grows stronger by fighting.
bastion-hero-horsefolk-about = Schneller als alle Helden, mit wuchtigem Erstschlag. Wird im Kampf stärker.
# en: Bramwell
bastion-hero-littlefolk = Brombert
# en: A cook with a heavy pan and a nose for sneaks. Grows stronger by fighting.
bastion-hero-littlefolk-about = Ein Koch mit schwerer Pfanne und einem Riecher für Schleicher. Wird im Kampf stärker.
# en: Krudd
bastion-hero-orcs = Krudd
# en: His axe hits everyone in front of him. Grows stronger by fighting.
bastion-hero-orcs-about = Seine Axt trifft alle, die vor ihm stehen. Wird im Kampf stärker.
# en: Starfall
bastion-skill-elves = Sternenfall
# en: Stars fall around the hero and slow whoever they hit.
bastion-skill-elves-about = Ringsum fallen Sterne und verlangsamen alle, die sie treffen.
# en: Hammer slam
bastion-skill-dwarves = Hammerschlag
# en: Stuns every walker around the hero.
bastion-skill-dwarves-about = Betäubt alle Bodenfeinde ringsum.
# en: Trample
bastion-skill-horsefolk = Trampeln
# en: Slows the walkers around the hero and cracks their armour.
bastion-skill-horsefolk-about = Verlangsamt Bodenfeinde ringsum und bricht ihre Rüstung.
# en: Pepper cloud
bastion-skill-littlefolk = Pfefferwolke
# en: Everyone around the hero burns and runs away sneezing.
bastion-skill-littlefolk-about = Alle Feinde ringsum brennen und rennen niesend davon.
# en: Whirlwind
bastion-skill-orcs = Wirbelwind
# en: Cuts and frightens every walker around the hero.
bastion-skill-orcs-about = Verletzt und verschreckt alle Bodenfeinde ringsum.
# en: Arrow rain
bastion-power-elves = Pfeilregen
# en: Arrows darken the sky over the place you choose.
bastion-power-elves-about = Pfeile verdunkeln den Himmel über der gewählten Stelle.
# en: Rockslide
bastion-power-dwarves = Steinschlag
# en: Boulders crush and stun the walkers at the place you choose.
bastion-power-dwarves-about = Felsen zermalmen und betäuben Bodenfeinde an der gewählten Stelle.
# en: Cavalry charge
bastion-power-horsefolk = Reitersturm
# en: Riders sweep the stretch of road you choose.
bastion-power-horsefolk-about = Reiter fegen über das gewählte Wegstück.
# en: Angry neighbours
bastion-power-littlefolk = Wütende Nachbarn
# en: A mob with rolling pins blocks the road for a while.
bastion-power-littlefolk-about = Eine Meute mit Nudelhölzern versperrt eine Weile den Weg.
# en: Fire barrage
bastion-power-orcs = Feuerhagel
# en: Fire falls on the place you choose, and the ground burns on.
bastion-power-orcs-about = Feuer fällt auf die gewählte Stelle, und der Boden brennt weiter.
# en: Archer tower
bastion-tower-archers = Schützenturm
# en: Long range, with critical hits.
bastion-tower-archers-about = Große Reichweite, kritische Treffer.
# en: Volley tower
bastion-tower-volley = Salventurm
# en: Shoots three enemies at once.
bastion-tower-volley-about = Beschießt drei Feinde zugleich.
# en: Eagle's nest
bastion-tower-farsight = Adlerhorst
# en: Piercing shots from very far away finish off the wounded.
bastion-tower-farsight-about = Panzerbrechende Fernschüsse geben Verwundeten den Rest.
# en: Moon shrine
bastion-tower-moon-shrine = Mondschrein
# en: Magic that slows. Reveals stealthy enemies.
bastion-tower-moon-shrine-about = Magie, die verlangsamt. Enttarnt Feinde.
# en: Full moon
bastion-tower-full-moon = Vollmond
# en: Hurts and slows everything around it. Reveals the stealthy.
bastion-tower-full-moon-about = Verletzt und verlangsamt alles ringsum. Enttarnt Feinde.
# en: Moonbeam
bastion-tower-moonbeam = Mondstrahl
# en: A beam that grows while it stays on one enemy. Reveals the stealthy.
bastion-tower-moonbeam-about = Ein Strahl, der wächst, solange er auf einem Ziel bleibt. Enttarnt Feinde.
# en: Wood sentinel
bastion-tower-sentinel = Waldwächter
# en: Roots pin walkers to the road.
bastion-tower-sentinel-about = Wurzeln fesseln Bodenfeinde an den Weg.
# en: Briar heart
bastion-tower-briar = Dornenherz
# en: Leaves thorns that hurt and slow whoever walks through.
bastion-tower-briar-about = Hinterlässt Dornen, die Bodenfeinde verletzen und verlangsamen.
# en: Elder oak
bastion-tower-elder-oak = Uralte Eiche
# en: Cages one enemy, even a flyer, and crushes it.
bastion-tower-elder-oak-about = Sperrt einen Feind ein, auch Flieger, und zermalmt ihn.
# en: Spellsinger
bastion-tower-spellsinger = Zaubersänger
# en: Magic that bursts over a whole group.
bastion-tower-spellsinger-about = Magie, die über einer ganzen Gruppe birst.
# en: Storm song
bastion-tower-storm-song = Sturmlied
# en: Lightning leaps from enemy to enemy, flyers too.
bastion-tower-storm-song-about = Blitze springen von Feind zu Feind, auch auf Flieger.
# en: Lullaby
bastion-tower-lullaby = Wiegenlied
# en: Sends a group to sleep and leaves it open to harm.
bastion-tower-lullaby-about = Schläfert eine Gruppe ein und macht sie verwundbar.
# en: Heavy crossbow
bastion-tower-crossbow = Schwere Armbrust
# en: Slow bolts that punch through armour.
bastion-tower-crossbow-about = Langsame Bolzen, die Panzer durchschlagen.
# en: Ballista
bastion-tower-ballista = Balliste
# en: Each bolt goes through a whole line of enemies.
bastion-tower-ballista-about = Jeder Bolzen durchbohrt eine ganze Reihe Feinde.
# en: Repeater
bastion-tower-repeater = Bolzenspeier
# en: A stream of bolts that strips armour for all your towers.
bastion-tower-repeater-about = Ein Bolzenhagel, der für all deine Türme die Rüstung bricht.
# en: Stone thrower
bastion-tower-stone-thrower = Steinwerfer
# en: Boulders crush whole groups.
bastion-tower-stone-thrower-about = Felsen zermalmen ganze Gruppen.
# en: Earthshaker
bastion-tower-quake = Erdrüttler
# en: Huge boulders stun everything they hit.
bastion-tower-quake-about = Riesige Felsen betäuben alles, was sie treffen.
# en: Magma thrower
bastion-tower-magma = Magmawerfer
# en: Molten rock leaves the road on fire.
bastion-tower-magma-about = Glühendes Gestein setzt den Weg in Brand.
# en: Rune forge
bastion-tower-rune-forge = Runenesse
# en: Nearby towers hit harder. Reveals stealthy enemies.
bastion-tower-rune-forge-about = Nahe Türme treffen härter. Enttarnt Feinde.
# en: Storm anvil
bastion-tower-storm-anvil = Sturmamboss
# en: Keeps its runes, and throws chain lightning.
bastion-tower-storm-anvil-about = Behält seine Runen und schleudert Kettenblitze.
# en: Rune obelisk
bastion-tower-far-runes = Runenobelisk
# en: Its runes spread far; towers under them reach further and slow.
bastion-tower-far-runes-about = Seine Runen wirken weithin; Türme in ihrem Bann reichen weiter und verlangsamen.
# en: Mine
bastion-tower-mine = Mine
# en: Digs gold while a wave is on. Build it early.
bastion-tower-mine-about = Fördert Gold, solange eine Welle läuft. Früh bauen!
# en: Gem vault
bastion-tower-gem-vault = Schatzkammer
# en: Keeps digging, and pays interest on your gold after each wave.
bastion-tower-gem-vault-about = Fördert weiter und verzinst dein Gold nach jeder Welle.
# en: Sappers
bastion-tower-sappers = Sappeure
# en: Keep digging, and lay powder kegs on the road.
bastion-tower-sappers-about = Fördern weiter und legen Pulverfässer auf den Weg.
# en: Stables
bastion-tower-stables = Stallungen
# en: Riders gallop out to block the road.
bastion-tower-stables-about = Reiter preschen vor und versperren den Weg.
# en: Lancers
bastion-tower-lancers = Lanzenreiter
# en: Armoured riders whose first, piercing blow is a charge.
bastion-tower-lancers-about = Gepanzerte Reiter, deren erster Stich ein Sturmangriff ist.
# en: Horse archers
bastion-tower-horse-archers = Bogenreiter
# en: Riders who also shoot from afar, at flyers too.
bastion-tower-horse-archers-about = Reiter, die auch von fern schießen, selbst auf Flieger.
# en: Javelin post
bastion-tower-javelins = Speerposten
# en: Sturdy throws that pierce armour.
bastion-tower-javelins-about = Kräftige Würfe, die Panzer durchbohren.
# en: Harpooners
bastion-tower-harpoons = Harpuniere
# en: Pin their prey. The bigger it is, the more it hurts.
bastion-tower-harpoons-about = Nageln ihre Beute fest. Je größer sie ist, desto mehr tut es weh.
# en: Fire javelins
bastion-tower-fire-javelins = Feuerspeere
# en: Burst into flames and set groups alight.
bastion-tower-fire-javelins-about = Gehen in Flammen auf und setzen Gruppen in Brand.
# en: War horn
bastion-tower-war-horn = Kriegshorn
# en: Nearby towers attack faster. Reveals stealthy enemies.
bastion-tower-war-horn-about = Nahe Türme greifen schneller an. Enttarnt Feinde.
# en: Thunder horn
bastion-tower-thunder-horn = Donnerhorn
# en: Still hastens towers, and its blast stuns all around.
bastion-tower-thunder-horn-about = Treibt Türme weiter an, und sein Schall betäubt alles ringsum.
# en: Muster
bastion-tower-muster = Heerbann
# en: Still hastens towers, and calls spearmen to the road.
bastion-tower-muster-about = Treibt Türme weiter an und ruft Speerträger auf den Weg.
# en: Palisade
bastion-tower-palisade = Palisade
# en: A wall on the road. Holds a group under your towers' fire.
bastion-tower-palisade-about = Ein Wall auf dem Weg. Hält eine Gruppe im Feuer deiner Türme.
# en: Stake wall
bastion-tower-stakes = Pfahlwall
# en: Wounds whoever strikes it.
bastion-tower-stakes-about = Verletzt jeden, der ihn angreift.
# en: Toll gate
bastion-tower-toll-gate = Zollschranke
# en: Every enemy that it stops pays you gold.
bastion-tower-toll-gate-about = Jeder aufgehaltene Feind zahlt dir Gold.
# en: Slingers
bastion-tower-slingers = Schleuderer
# en: Tiny stones, and very many of them.
bastion-tower-slingers-about = Winzige Steine, davon aber jede Menge.
# en: Ricochet club
bastion-tower-ricochet = Querschläger
# en: Each stone bounces from head to head.
bastion-tower-ricochet-about = Jeder Stein hüpft von Kopf zu Kopf.
# en: Hot peppers
bastion-tower-hot-peppers = Feuerschoten
# en: Grandmother's recipe. Sets enemies on fire.
bastion-tower-hot-peppers-about = Omas Rezept. Setzt Feinde in Brand.
# en: Trapper's shed
bastion-tower-traps = Fallenhütte
# en: A trap on the road snaps on groups, even stealthy ones.
bastion-tower-traps-about = Eine Falle auf dem Weg schnappt ganze Gruppen, auch getarnte.
# en: Pitfall
bastion-tower-pitfall = Fallgrube
# en: Swallows the wounded whole, except bosses.
bastion-tower-pitfall-about = Verschluckt Verwundete am Stück, außer Bosse.
# en: Honey pot
bastion-tower-honey-pot = Honigtopf
# en: Leaves a sticky pool; whoever is splashed takes more damage.
bastion-tower-honey-pot-about = Hinterlässt eine klebrige Lache; Bekleckerte erleiden mehr Schaden.
# en: Inn
bastion-tower-inn = Wirtshaus
# en: Earns gold while a wave is on. War is thirsty work.
bastion-tower-inn-about = Bringt Gold, solange eine Welle läuft. Krieg macht durstig.
# en: Brawlers' inn
bastion-tower-brawlers = Raufschenke
# en: Still earns gold, and the regulars block the road.
bastion-tower-brawlers-about = Bringt weiter Gold, und die Stammgäste versperren den Weg.
# en: Feast hall
bastion-tower-feast-hall = Festsaal
# en: Still earns gold, and well-fed towers hit harder and faster.
bastion-tower-feast-hall-about = Bringt weiter Gold, und satte Türme treffen härter und schneller.
# en: Hidden garden
bastion-tower-garden = Geheimgarten
# en: Its first dart at each enemy is critical. Reveals the stealthy.
bastion-tower-garden-about = Der erste Pfeil auf jeden Feind trifft kritisch. Enttarnt Feinde.
# en: Nightshade
bastion-tower-nightshade = Tollkirsche
# en: Poison eats armour, and its victims burst. Reveals the stealthy.
bastion-tower-nightshade-about = Gift zerfrisst Rüstung, und die Opfer platzen. Enttarnt Feinde.
# en: Beehives
bastion-tower-beehives = Bienenstöcke
# en: Enchanted bees sting several enemies. Reveals the stealthy.
bastion-tower-beehives-about = Zauberbienen stechen mehrere Ziele. Enttarnt Feinde.
# en: Barracks
bastion-tower-barracks = Kaserne
# en: Orcs block the road. Plenty more where they came from.
bastion-tower-barracks-about = Orks versperren den Weg. Nachschub gibt es reichlich.
# en: Berserkers
bastion-tower-berserkers = Berserker
# en: Each holds two enemies and hacks at all around.
bastion-tower-berserkers-about = Jeder hält zwei Feinde auf und hackt wild um sich.
# en: Impalers
bastion-tower-impalers = Aufspießer
# en: Also throw piercing spears, at flyers too.
bastion-tower-impalers-about = Werfen auch spitze Speere, selbst auf Flieger.
# en: Crude catapult
bastion-tower-catapult = Grobes Katapult
# en: Crushes groups. Sometimes the one it aimed at.
bastion-tower-catapult-about = Zermalmt Gruppen. Manchmal sogar die richtige.
# en: Scrap storm
bastion-tower-scrap-storm = Schrottsturm
# en: A shower of piercing junk that hits flyers too.
bastion-tower-scrap-storm-about = Ein Hagel aus spitzem Schrott, der auch Flieger trifft.
# en: Skull lobber
bastion-tower-skull-lobber = Schädelwurf
# en: Screaming skulls send enemies running back.
bastion-tower-skull-lobber-about = Kreischende Schädel jagen Feinde zurück.
# en: Pitch pit
bastion-tower-pitch-pit = Pechgrube
# en: Burning pitch that sticks, even to flyers.
bastion-tower-pitch-pit-about = Brennendes Pech, das selbst an Fliegern klebt.
# en: Inferno
bastion-tower-inferno = Inferno
# en: A jet of flame that grows while it stays on one enemy.
bastion-tower-inferno-about = Ein Feuerstrahl, der wächst, solange er auf einem Ziel bleibt.
# en: Tar lake
bastion-tower-tar-lake = Teersee
# en: Leaves pools of hot tar that slow walkers.
bastion-tower-tar-lake-about = Hinterlässt heißen Teer, der Bodenfeinde verlangsamt.
# en: War drums
bastion-tower-drums = Kriegspauken
# en: Frighten walkers; nearby towers hit harder. Reveal the stealthy.
bastion-tower-drums-about = Verschrecken Bodenfeinde; nahe Türme treffen härter. Enttarnen Feinde.
# en: Doom drums
bastion-tower-doom-drums = Todespauken
# en: Every beat also deals magic damage all around.
bastion-tower-doom-drums-about = Jeder Schlag verursacht ringsum auch Magieschaden.
# en: Loot drums
bastion-tower-loot-drums = Beutepauken
# en: Enemies that fall nearby drop extra gold.
bastion-tower-loot-drums-about = Feinde, die in der Nähe fallen, bringen mehr Gold.
# en: Grunt
bastion-unit-grunt = Haudrauf
# en: The Horde's foot soldier. Anything will stop one; they never come as one.
bastion-unit-grunt-about = Das Fußvolk der Horde. Einer ist leicht zu stoppen, nur kommt nie bloß einer.
# en: Goblin runner
bastion-unit-goblin = Goblinläufer
# en: Frail and quick, in swarms. Use fast or area attacks.
bastion-unit-goblin-about = Schwach, flink und in Scharen. Nutze schnelle oder Flächenangriffe.
# en: Iron orc
bastion-unit-iron-orc = Eisenork
# en: Its plate shrugs off physical blows. Use piercing, magic or siege.
bastion-unit-iron-orc-about = Hiebe prallen an seinem Panzer ab. Nutze Stich, Magie oder Wucht.
# en: Warg rider
bastion-unit-warg-rider = Wargreiter
# en: Very fast. Slow it down or block it.
bastion-unit-warg-rider-about = Sehr schnell. Verlangsame oder blockiere ihn.
# en: Giant bat
bastion-unit-bat = Riesenfledermaus
# en: Flies along its own route, over soldiers and traps.
bastion-unit-bat-about = Fliegt ihre eigene Route, über Soldaten und Fallen hinweg.
# en: Stalker
bastion-unit-stalker = Schleicher
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-stalker-about = Unsichtbar, bis dein Held oder ein enttarnender Turm nahe ist.
# en: Shaman
bastion-unit-shaman = Schamane
# en: Resists magic, and drives those around into a sprint.
bastion-unit-shaman-about = Widersteht Magie und treibt alle ringsum zum Spurt an.
# en: Battering ram
bastion-unit-ram = Rammbock
# en: Armoured and very tough. Rolls over soldiers; only walls stop it.
bastion-unit-ram-about = Gepanzert und sehr zäh. Überrollt Soldaten; nur Wälle stoppen ihn.
# en: Gubb the Hurler
bastion-unit-troll = Gubb der Schmeißer
# en: A troll whose boulders knock out your best tower for a while.
bastion-unit-troll-about = Ein Troll, dessen Felsen deinen besten Turm eine Weile lahmlegen.
# en: Old Mossback
bastion-unit-elder-troll = Alter Moosbuckel
# en: A troll who resists magic and heals, unless he is burning.
bastion-unit-elder-troll-about = Ein Troll, der Magie widersteht und sich heilt, solange er nicht brennt.
# en: Warlord Drazgar
bastion-unit-warlord = Kriegsherr Drazgar
# en: Master of the Horde. Clad in iron, he keeps calling more grunts.
bastion-unit-warlord-about = Gebieter der Horde. In Eisen gehüllt, ruft er immer neue Haudraufs.
# en: Village militia
bastion-unit-militia = Dorfmiliz
# en: Frail Little Folk in great crowds. Use area attacks.
bastion-unit-militia-about = Schwaches Kleinvolk in großen Scharen. Nutze Flächenangriffe.
# en: Elf archer
bastion-unit-elf-archer = Elfenschütze
# en: Quick, shoots at soldiers and dodges missiles, but not blasts.
bastion-unit-elf-archer-about = Flink, beschießt Soldaten und weicht Geschossen aus, Explosionen aber nicht.
# en: Iron shield
bastion-unit-shield-dwarf = Eisenschild
# en: A slow dwarf who shrugs off blades and fire. Use siege or piercing.
bastion-unit-shield-dwarf-about = Ein langsamer Zwerg, der Klingen und Feuer trotzt. Nutze Wucht oder Stich.
# en: Rider
bastion-unit-rider = Reiter
# en: Very fast. Slow it down or block it.
bastion-unit-rider-about = Sehr schnell. Verlangsame oder blockiere ihn.
# en: Giant eagle
bastion-unit-eagle = Riesenadler
# en: Flies along its own route, over your soldiers.
bastion-unit-eagle-about = Fliegt seine eigene Route, über deine Soldaten hinweg.
# en: Blade dancer
bastion-unit-blade-dancer = Klingentänzer
# en: Resists magic and cuts soldiers to ribbons.
bastion-unit-blade-dancer-about = Widersteht Magie und macht Kleinholz aus Soldaten.
# en: Scout
bastion-unit-scout = Späher
# en: Unseen until your hero or a revealing tower is near.
bastion-unit-scout-about = Unsichtbar, bis dein Held oder ein enttarnender Turm nahe ist.
# en: Mounted archer
bastion-unit-mounted-archer = Pfeilreiter
# en: Fast, and shoots at your soldiers in passing.
bastion-unit-mounted-archer-about = Schnell, beschießt deine Soldaten im Vorbeireiten.
# en: Heavy lancer
bastion-unit-charger = Panzerreiter
# en: Armoured and fast. Charges in a mass, straight over soldiers.
bastion-unit-charger-about = Gepanzert und schnell. Stürmt in Massen über Soldaten hinweg.
# en: Miner
bastion-unit-miner = Bergmann
# en: Digs under your defences and comes up further along the road.
bastion-unit-miner-about = Gräbt sich unter deiner Abwehr durch und taucht weiter vorn wieder auf.
# en: Rune bearer
bastion-unit-rune-bearer = Runenträger
# en: Resists magic and heals those around. Kill it first.
bastion-unit-rune-bearer-about = Widersteht Magie und heilt alle ringsum. Erledige ihn zuerst.
# en: Mayor Plumpkin
bastion-unit-mayor = Vogt Kürbisbauch
# en: Taxes your gold as he rides. Bring him down to get it all back.
bastion-unit-mayor-about = Besteuert unterwegs dein Gold. Besiege ihn, und du bekommst alles zurück.
# en: Marshal Tessaly
bastion-unit-marshal = Marschallin Tessaly
# en: Breaks free at a gallop, and takes everyone near along.
bastion-unit-marshal-about = Reißt sich im Galopp los und zieht alle in der Nähe mit.
# en: King Orvund
bastion-unit-rune-king = König Orvund
# en: His runes keep switching between armour and a ward against magic.
bastion-unit-rune-king-about = Seine Runen wechseln ständig zwischen Panzer und Magieschutz.
# en: Queen Ysolane
bastion-unit-elf-queen = Königin Ysolane
# en: Resists magic, and blinks ahead, rid of every effect.
bastion-unit-elf-queen-about = Widersteht Magie und teleportiert sich vor, frei von allen Effekten.
# en: Larkfield
bastion-map-meadow = Lerchenfeld
# en: One winding road through the farms. Towers inside its bends see the most of it.
bastion-map-meadow-about = Ein Weg schlängelt sich durch die Höfe. Türme in den Kurven decken am meisten ab.
# en: Forked Wood
bastion-map-forest = Gabelwald
# en: The road splits round a grove, flyers cut across, and a boss is coming.
bastion-map-forest-about = Der Weg teilt sich um einen Hain, Flieger kürzen ab, und ein Boss naht.
# en: Sallow Fen
bastion-map-marsh = Fahlmoor
# en: Two roads come in. Mud slows walkers, and some of them cannot be seen.
bastion-map-marsh-about = Zwei Wege führen herein. Schlamm verlangsamt Bodenfeinde, und manche sind unsichtbar.
# en: Rimefang Pass
bastion-map-pass = Frostzahnpass
# en: Ice speeds walkers up, ledges lengthen your range, and a boss is coming.
bastion-map-pass-about = Eis macht Bodenfeinde schneller, Anhöhen geben Reichweite, und ein Boss naht.
# en: Crosscut Gorge
bastion-map-canyon = Kreuzklamm
# en: Two roads cross twice. The best plots lie under rubble.
bastion-map-canyon-about = Zwei Wege kreuzen sich zweimal. Die besten Plätze liegen unter Geröll.
# en: Cinder Crown
bastion-map-ashes = Aschenkrone
# en: Three roads, and vents that burn friend and foe. The war ends here.
bastion-map-ashes-about = Drei Wege und Schlote, die Freund und Feind verbrennen. Hier endet der Krieg.
# en: Physical damage
bastion-damage-physical = Hiebschaden
# en: Good against most things, but poor against the armoured.
bastion-damage-physical-about = Gut gegen die meisten, aber schwach gegen Gepanzerte.
# en: Piercing damage
bastion-damage-piercing = Stichschaden
# en: Goes through armour, but is wasted on the light.
bastion-damage-piercing-about = Durchdringt Panzer, ist an leichte Feinde aber verschwendet.
# en: Magic damage
bastion-damage-magic = Magieschaden
# en: Melts the armoured, and barely touches the warded.
bastion-damage-magic-about = Schmilzt Gepanzerte und kratzt Gefeite kaum.
# en: Fire damage
bastion-damage-fire = Feuerschaden
# en: Devours the light and flyers. Armour and wards keep it out.
bastion-damage-fire-about = Verzehrt leichte Feinde und Flieger. Gepanzerte und Gefeite trotzen ihm.
# en: Siege damage
bastion-damage-siege = Wuchtschaden
# en: Smashes the warded, and is poor against flyers.
bastion-damage-siege-about = Zerschmettert Gefeite, ist aber schwach gegen Flieger.
# en: Light
bastion-armour-light = Leicht
# en: No protection to speak of. Burns well.
bastion-armour-light-about = Kaum geschützt. Brennt gut.
# en: Armoured
bastion-armour-armoured = Gepanzert
# en: Stops most physical damage and fire.
bastion-armour-armoured-about = Wehrt Hieb- und Feuerschaden großteils ab.
# en: Warded
bastion-armour-warded = Gefeit
# en: Stops most magic.
bastion-armour-warded-about = Wehrt viel Magie ab.
# en: Flying
bastion-armour-flying = Fliegend
# en: Ignores the road, soldiers and traps. Only some towers can hit it.
bastion-armour-flying-about = Ignoriert Weg, Soldaten und Fallen. Nur manche Türme treffen Flieger.
# en: First
bastion-aim-first = Erster
# en: Aims at the enemy nearest to your gate. Select to change.
bastion-aim-first-about = Zielt auf den Feind, der deinem Tor am nächsten ist. Zum Ändern wählen.
# en: Last
bastion-aim-last = Letzter
# en: Aims at the enemy furthest from your gate. Select to change.
bastion-aim-last-about = Zielt auf den Feind, der deinem Tor am fernsten ist. Zum Ändern wählen.
# en: Strongest
bastion-aim-strongest = Stärkster
# en: Aims at the enemy with the most health. Select to change.
bastion-aim-strongest-about = Zielt auf den Feind mit der meisten Energie. Zum Ändern wählen.
# en: Nearest
bastion-aim-nearest = Nächster
# en: Aims at the enemy nearest to the tower. Select to change.
bastion-aim-nearest-about = Zielt auf den Feind, der dem Turm am nächsten ist. Zum Ändern wählen.
# en: Slow
bastion-effect-slow = Trägheit
# en: The enemy moves more slowly. Only the strongest slow counts.
bastion-effect-slow-about = Der Feind bewegt sich langsamer. Nur die stärkste Trägheit zählt.
# en: Stun
bastion-effect-stun = Betäubung
# en: The enemy can neither move, fight nor use its trick.
bastion-effect-stun-about = Der Feind kann weder laufen noch kämpfen noch seinen Trick nutzen.
# en: Root
bastion-effect-root = Fessel
# en: The enemy cannot move, but still fights.
bastion-effect-root-about = Der Feind kann nicht laufen, kämpft aber weiter.
# en: Burn
bastion-effect-burn = Brand
# en: Fire damage over time. Only the strongest burn counts.
bastion-effect-burn-about = Anhaltender Feuerschaden. Nur der stärkste Brand zählt.
# en: Fear
bastion-effect-fear = Furcht
# en: The enemy runs back the way it came.
bastion-effect-fear-about = Der Feind flieht dorthin, woher er kam.
# en: Broken armour
bastion-effect-sunder = Rüstungsbruch
# en: The enemy's armour or ward stops less, from every source.
bastion-effect-sunder-about = Panzer oder Magieschutz des Feindes wehren weniger ab, egal wer angreift.
# en: Mark
bastion-effect-mark = Markierung
# en: The enemy takes more damage and cannot hide.
bastion-effect-mark-about = Der Feind erleidet mehr Schaden und bleibt sichtbar.
# en: Cage
bastion-effect-cage = Käfig
# en: The enemy is held helpless and crushed, whatever its armour.
bastion-effect-cage-about = Der Feind sitzt hilflos fest und wird zermalmt, trotz jeder Rüstung.
