## Title and map

# en: MemoForge
memoforge-title = MemoForge
# en: Assemble bricks of real C, follow the pointers, and mend a leaking RAM.
memoforge-tagline = Assemble des briques de vrai C, suis les pointeurs et répare une RAM qui fuit.
# en: { $done -> [0] { $total } rooms to mend *[other] Rooms: { $done } of { $total }. Medals: { $medals } }
memoforge-card = { $done ->
    [0] { $total } salles à réparer
   *[other] Salles : { $done } sur { $total }. Médailles : { $medals }
    }
# en: Play
memoforge-begin = Jouer
# en: Continue
memoforge-continue = Continuer
# en: Main menu
memoforge-main-menu = Menu principal
# en: Menu
memoforge-menu = Menu
# en: Map
memoforge-map = Carte
# en: Sandbox
memoforge-sandbox = Bac à sable
# en: The Stack
memoforge-stack = La Pile
# en: The Strings Quarter
memoforge-strings = Le Quartier des Chaînes
# en: The Heap
memoforge-heap = Le Tas
# en: List Alley
memoforge-lists = L’Allée des Listes
# en: There you are! You’re the new Porter, the one who does the carrying, and I’m Octet. This is the RAM, where every program keeps its things, and it is leaking. We’ll mend it room by room.
memoforge-opening = Te voilà, Manutentionnaire ! Moi, c’est Octet. Ici, c’est la RAM, où chaque programme range ses affaires, et elle fuit. On va la réparer salle par salle : tu portes, je réfléchis tout haut.
# en: We start on the Stack, where functions keep their variables. That violet ooze is memory that nobody has tidied. Go into room 1, the one with the marker over it.
memoforge-stack-sick = On commence par la Pile, où les fonctions rangent leurs variables. Cette boue violette, c’est de la mémoire que personne n’a rangée. Entre dans la salle 1, celle qui a un repère.
# en: Look at that: the Stack is dry, and the lights are on! But the ooze came from further up. The road to the Strings Quarter is open.
memoforge-stack-healed = Regarde ça : la Pile est au sec, et tout est allumé ! Mais la boue venait de plus haut. La route du Quartier des Chaînes est ouverte.
# en: In the Strings Quarter, letters live in terraces that end with a zero. The zeros have been going missing, and words are running into each other.
memoforge-strings-sick = Au Quartier des Chaînes, les lettres logent en rangées que termine un zéro. Des zéros disparaissent, et les mots débordent les uns sur les autres.
# en: Every word ends where it should. The neighbours say that the ooze drifts in from the docks: the Heap.
memoforge-strings-healed = Chaque mot s’arrête où il faut. D’après les voisins, la boue arrive des docks : le Tas.
# en: The Heap lends blocks to whoever asks, and nobody has been giving them back. A block that no pointer leads to is lost for good. That is what a leak is.
memoforge-heap-sick = Le Tas prête des blocs à qui en demande, et personne ne les rend. Un bloc auquel ne mène plus aucun pointeur est perdu pour de bon. Une fuite, c’est ça.
# en: Every block is accounted for! One trickle is left, and it comes from List Alley, where the blocks hold on to one another.
memoforge-heap-healed = Pas un bloc ne manque à l’appel ! Il reste un filet de boue, et il vient de l’Allée des Listes, où les blocs se tiennent les uns aux autres.
# en: Here is the source. In List Alley each node knows only the next, so one dropped link loses everything behind it. Hold on tight.
memoforge-lists-sick = Voilà la source. Dans l’Allée des Listes, chaque maillon ne connaît que le suivant : un lien lâché, et toute la suite est perdue. Tiens bon.
# en: The last link holds. Listen… not a drip.
memoforge-lists-healed = Le dernier lien tient. Écoute… plus une goutte.
# en: The RAM is whole again, and you did it in real C. Pointers have nothing left to frighten you with. The side rooms, the medals and the sandbox are all yours. Thank you, Porter!
memoforge-ending = La RAM est sauvée, et tu l’as fait en vrai C. Les pointeurs n’ont plus de quoi te faire peur. Les salles annexes, les médailles et le bac à sable sont à toi. Merci, Manutentionnaire !
# en: { $number }. { $title }{ $kind -> [repair] {" "}(repair) [challenge] {" "}(challenge) [branch] {" "}(side room) *[path] {""} }
memoforge-room-heading = { $number }. { $title }{ $kind ->
    [repair] {" "}(réparation)
    [challenge] {" "}(défi)
    [branch] {" "}(salle annexe)
   *[path] {""}
    }
# en: Locked. Solve “{ $title }” first.
memoforge-locked = Fermée. Résous d’abord « { $title } ».
# en: Every room has an address, on the plate under its door. A pointer holds an address, and you go wherever the pointer `here` leads. Give it that of room { $number }. `(int *)` marks a number as an address.
memoforge-link-address = Chaque salle a une adresse, écrite sous sa porte. Un pointeur contient une adresse, et tu vas là où mène le pointeur `here`. Donne-lui celle de la salle { $number }. `(int *)` fait d’un nombre une adresse.
# en: Point `here` at room { $number }: its address is under its door.
memoforge-link-again = Fais pointer `here` sur la salle { $number } : son adresse est sous sa porte.
# en: A side room, which you may skip.
memoforge-link-side = Une salle annexe, facultative.
# en: On to room { $number }. Its locker is called `room_{ $number }`, and `here` needs that locker’s address.
memoforge-link-name = En route pour la salle { $number }. Son casier s’appelle `room_{ $number }`, et `here` a besoin de l’adresse de ce casier.
# en: These houses are one array, and `here` points to `{ $plate }`. How many places away is room { $number }?
memoforge-link-offset = Ces maisons forment un seul tableau, et `here` pointe sur `{ $plate }`. À combien de cases se trouve la salle { $number } ?
# en: Heap blocks lie anywhere, so you need a pointer that was kept. Which key holds the address of room { $number }?
memoforge-link-table = Les blocs du Tas sont n’importe où : il faut un pointeur qu’on a gardé. Quelle clé contient l’adresse de la salle { $number } ?
# en: Each lot’s arrow is its `next`, and `prev` goes against the arrow. Which links lead to room { $number }?
memoforge-link-next = La flèche de chaque emplacement est son `next`, et `prev` remonte la flèche. Quels liens mènent à la salle { $number } ?
# en: holds { $address }
memoforge-key-holds = contient { $address }
# en: Following `{ $code }`…
memoforge-following = On suit `{ $code }`…
# en: `{ $code }` leads nowhere at all: following `NULL` is a crash. Try another for room { $number }.
memoforge-astray-null = `{ $code }` ne mène nulle part : suivre `NULL`, c’est le plantage. Essaie autre chose pour la salle { $number }.
# en: { $number } is the number in the room, not where the room is, and there is no floor at address { $number }! Try something other than `{ $code }`.
memoforge-astray-wild = { $number }, c’est le nombre écrit dans la salle, pas l’endroit où elle est, et à l’adresse { $number } il n’y a pas de sol ! Essaie autre chose que `{ $code }`.
# en: `{ $code }` is off the end of the array. C does not stop you, but there is nothing of ours there. Try another.
memoforge-astray-beyond = `{ $code }` sort du tableau. Le C te laisse faire, mais il n’y a rien à nous là-bas. Essaie autre chose.
# en: `{ $code }` is a real place, the one marked `{ $plate }`, but not room { $number }. Try another.
memoforge-astray-lot = `{ $code }` existe bien, c’est l’endroit marqué `{ $plate }`, mais ce n’est pas la salle { $number }. Essaie autre chose.

## The desk

# en: Demonstration
memoforge-demo = Démonstration
# en: Run this little program, or step through it. Change it if you like, then go on to the room.
memoforge-demo-goal = Lance ce petit programme, ou avance pas à pas. Modifie-le si tu veux, puis passe à la salle.
# en: To the room
memoforge-to-room = À la salle
# en: No goal, and every brick. Build a list, spring a leak, free something twice.
memoforge-sandbox-goal = Aucun but, et toutes les briques. Bâtis une liste, provoque une fuite, libère deux fois.
# en: Make the memory match the target.
memoforge-any-goal = Rends la mémoire identique à la cible.
# en: declare
memoforge-brick-declare = déclarer
# en: assign
memoforge-brick-assign = affecter
# en: add 1
memoforge-brick-increment = ajouter 1
# en: take 1
memoforge-brick-decrement = retirer 1
# en: do
memoforge-brick-do = faire
# en: Your bricks go here
memoforge-drop-here = Tes briques vont ici
# en: Run
memoforge-run = Lancer
# en: Pause
memoforge-pause = Pause
# en: Replay
memoforge-again = Revoir
# en: Stop
memoforge-stop = Arrêter
# en: One step back
memoforge-step-back = Un pas en arrière
# en: One step forward
memoforge-step-forward = Un pas en avant
# en: Speed
memoforge-speed = Vitesse
# en: Position in the run
memoforge-scrub = Position dans l’exécution
# en: Undo
memoforge-undo = Annuler
# en: Redo
memoforge-redo = Rétablir
# en: Start this solution over
memoforge-reset = Recommencer cette solution
# en: Up
memoforge-up = Monter
# en: Down
memoforge-down = Descendre
# en: Copy
memoforge-copy = Copier
# en: Remove
memoforge-remove = Retirer
# en: Done
memoforge-done = Fini
# en: Solution { $name }
memoforge-draft = Solution { $name }
# en: { $count -> [one] { $count } instruction *[other] { $count } instructions }
memoforge-instructions = { $count ->
    [one] { $count } instruction
   *[other] { $count } instructions
    }
# en: Inputs
memoforge-inputs = Essais
# en: Input { $number }
memoforge-input = Essai { $number }
# en: C text
memoforge-c-text = Texte C
# en: Export
memoforge-export = Exporter
# en: Bricks
memoforge-bricks = Briques
# en: Your C
memoforge-own-c = Ton C
# en: Type or paste
memoforge-type = Écrire ou coller
# en: Clear
memoforge-clear = Tout effacer
# en: A file may have { $limit } KiB at most. Yours is unchanged.
memoforge-file-too-large = Un fichier fait { $limit } Kio au plus. Le tien n’a pas changé.
# en: Hint
memoforge-hint = Indice
# en: Hint: { $hint }
memoforge-hint-is = Indice : { $hint }
# en: What type of locker?
memoforge-ask-type = Quel type de casier ?
# en: What is it called?
memoforge-ask-name = Quel est son nom ?
# en: Which locker changes?
memoforge-ask-place = Quel casier change ?
# en: Which value?
memoforge-ask-value = Quelle valeur ?
# en: This slot may stay empty. Fill it, or choose OK.
memoforge-ask-optional = Cette case peut rester vide. Remplis-la, ou choisis OK.
# en: On what condition?
memoforge-ask-test = À quelle condition ?
# en: Do what?
memoforge-ask-action = Faire quoi ?
# en: Type. Tab completes, Enter confirms.
memoforge-ask-keys = Écris. Tab complète, Entrée valide.
# en: Erase
memoforge-erase = Effacer
# en: OK
memoforge-confirm = OK
# en: Memory
memoforge-memory = Mémoire
# en: Target
memoforge-target = Cible
# en: stack
memoforge-zone-stack = pile
# en: heap
memoforge-zone-heap = tas
# en: static
memoforge-zone-statics = statique
# en: freed
memoforge-freed = libéré
# en: lost!
memoforge-lost = perdu !
# en: Run the program to see its memory.
memoforge-empty-memory = Lance le programme pour voir sa mémoire.
# en: steps: { $steps }, your lockers: { $lockers }
memoforge-counters = pas : { $steps }, tes casiers : { $lockers }
# en: { $count } not drawn
memoforge-left-out = { $count } hors dessin

## Octet's advice

# en: Your turn! Drag the `assign` brick into the program, or just click it.
memoforge-advice-drag = À toi ! Fais glisser la brique `affecter` dans le programme, ou clique dessus.
# en: Your turn! Tap the `assign` brick, or drag it into the program.
memoforge-advice-tap = À toi ! Touche la brique `affecter`, ou fais-la glisser dans le programme.
# en: Choose a slot of the brick to fill it. The locker on the left receives the value on the right.
memoforge-advice-fill = Choisis une case de la brique pour la remplir. Le casier de gauche reçoit la valeur de droite.
# en: A `?` is a slot that is still empty. Choose it to fill it.
memoforge-advice-gap = Un `?` est une case encore vide. Choisis-la pour la remplir.
# en: Now run it, and see whether the memory ends up like the target.
memoforge-advice-run = Lance-le, et regarde si la mémoire finit comme la cible.
# en: One program has to work on every input. The numbered tabs show each one with its target.
memoforge-advice-inputs = Le même programme doit réussir tous les essais. Les onglets numérotés montrent chacun avec sa cible.
# en: You are writing a function: it sees only its parameters. The C text shows how `main` calls it.
memoforge-advice-function = Tu écris une fonction : elle ne voit que ses paramètres. Le texte C montre comment `main` l’appelle.
# en: Drag a brick by its icon to move it, or choose the icon to move, copy or remove it.
memoforge-advice-move = Fais glisser une brique par son icône pour la déplacer, ou choisis l’icône pour la copier ou la retirer.
# en: New bricks go at the white mark. Drag them, or use Up and Down, to get in and out of a block.
memoforge-advice-nest = Les nouvelles briques vont à la marque blanche. Fais-les glisser, ou utilise Monter et Descendre, pour entrer dans un bloc ou en sortir.
# en: The keys at the top move, copy or remove this brick. A new one goes just after it.
memoforge-advice-selected = Les touches du haut déplacent, copient ou retirent cette brique. Une nouvelle ira juste après elle.
# en: Someone left a bug in this one. Run it and watch where it goes wrong.
memoforge-advice-repair = Quelqu’un a laissé un bug là-dedans. Lance le programme et regarde où ça dérape.
# en: A fresh page, to try another idea. A, B and C each keep a solution of their own.
memoforge-advice-drafts = Une page blanche, pour essayer une autre idée. A, B et C gardent chacun leur solution.
# en: The medals ask for { $instructions } instructions, { $steps } steps and { $lockers } lockers at most. Each may come from another solution: A, B and C are all kept.
memoforge-advice-medals = Les médailles demandent au plus { $instructions } instructions, { $steps } pas et { $lockers } casiers. Chacune peut venir d’une autre solution : A, B et C sont toutes gardées.
# en: Every brick of the whole adventure is here, even those that you have yet to meet. Nothing can break, so break things.
memoforge-advice-sandbox = Toutes les briques de l’aventure sont là, même celles que tu n’as pas encore vues. Rien ne peut casser, alors casse tout.
# en: Write or paste a whole C file, with its `main`. Escape leaves the text.
memoforge-advice-source = Écris ou colle un fichier C entier, avec son `main`. Échap quitte le texte.
# en: Working it out…
memoforge-working = Je calcule…

## Narration

# en: This is the memory before the program.
memoforge-beat-start = Voici la mémoire avant le programme.
# en: And then…
memoforge-beat-last = Et là…
# en: The program is over.
memoforge-beat-end = Le programme est fini.
# en: A new locker. Nothing has been put in it yet.
memoforge-beat-declare = Un nouveau casier. On n’y a encore rien mis.
# en: { $name } receives `{ $value }`.
memoforge-beat-store = { $name } reçoit `{ $value }`.
# en: { $name } receives a value that was never set.
memoforge-beat-store-unset = { $name } reçoit une valeur jamais définie.
# en: { $name } now points to `{ $value }`.
memoforge-beat-point = { $name } pointe maintenant sur `{ $value }`.
# en: { $name } receives the address `{ $value }`.
memoforge-beat-address = { $name } reçoit l’adresse `{ $value }`.
# en: The block’s locker `{ $name }`
memoforge-heap-locker = Le casier `{ $name }` du bloc
# en: That makes `{ $value }`.
memoforge-beat-compute = Ça fait `{ $value }`.
# en: The test is true.
memoforge-beat-true = Le test est vrai.
# en: The test is false.
memoforge-beat-false = Le test est faux.
# en: We jump ahead.
memoforge-beat-jump = On saute plus loin.
# en: `{ $name }` starts. Its parameters are new lockers, filled with copies.
memoforge-beat-enter = `{ $name }` démarre. Ses paramètres sont de nouveaux casiers, remplis de copies.
# en: `{ $name }` returns `{ $value }`.
memoforge-beat-return = `{ $name }` renvoie `{ $value }`.
# en: `{ $name }` has answered `{ $value }`.
memoforge-beat-result = `{ $name }` a répondu `{ $value }`.
# en: `{ $name }` is done.
memoforge-beat-done = `{ $name }` a fini.
# en: A new block on the heap, { $size -> [one] { $size } byte *[other] { $size } bytes } long.
memoforge-beat-allocated = Un nouveau bloc sur le tas, de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }.
# en: The block goes back to the heap. Pointers to it are now stale.
memoforge-beat-freed = Le bloc est rendu au tas. Les pointeurs qui y mènent sont périmés.
# en: That was the last pointer to a block. Nobody can free it now: a leak!
memoforge-beat-lost = C’était le dernier pointeur vers un bloc. Plus personne ne peut le libérer : une fuite !

## Verdicts

# en: on line { $line }
memoforge-at-line = à la ligne { $line }
# en: at brick { $number }
memoforge-at-brick = à la brique { $number }
# en: outside your bricks
memoforge-at-room = hors de tes briques
# en: Brick { $number } still has an empty slot.
memoforge-empty-slot = La brique { $number } a encore une case vide.
# en: In brick { $number }, `{ $name }` is left open or does not belong in a slot.
memoforge-stray = Dans la brique { $number }, `{ $name }` n’est pas refermé ou n’a rien à faire dans une case.
# en: Brick { $number } uses `{ $name }`, which this room does not offer.
memoforge-not-offered = La brique { $number } utilise `{ $name }`, que cette salle ne propose pas.
# en: Brick { $number } makes a new locker, and this challenge allows none.
memoforge-no-variable = La brique { $number } crée un casier, et ce défi n’en permet aucun.
# en: Brick { $number } is a loop, and this challenge allows none.
memoforge-no-loop = La brique { $number } est une boucle, et ce défi n’en permet aucune.
# en: Brick { $number } uses `{ $name }`, which this challenge forbids.
memoforge-forbidden = La brique { $number } utilise `{ $name }`, que ce défi interdit.
# en: That is { $count } instructions, and this challenge allows { $most }. Each operation counts, even inside one brick.
memoforge-too-long = Ça fait { $count } instructions, et ce défi en permet { $most }. Chaque opération compte, même dans une seule brique.
# en: The compiler stops { $place }. { $reason }
memoforge-not-c = Le compilateur s’arrête { $place }. { $reason }
# en: Crash { $place }! { $reason }
memoforge-crash = Plantage { $place } ! { $reason }
# en: { $count -> [one] A leak! *[other] { $count } blocks leak! } { $reason }
memoforge-leak = { $count ->
    [one] Une fuite !
   *[other] { $count } blocs fuient !
    } { $reason }
# en: Input { $number } fails. { $reason }
memoforge-later-input = L’essai { $number } échoue. { $reason }
# en: `{ $name }` holds { $found }, and the target wants { $wanted }.
memoforge-wrong-value = `{ $name }` contient { $found }, et la cible attend { $wanted }.
# en: `{ $name }` does not point to the same place as in the target.
memoforge-wrong-block = `{ $name }` ne pointe pas au même endroit que dans la cible.
# en: What was printed is not what the target shows.
memoforge-wrong-output = Le texte affiché n’est pas celui de la cible.
# en: nothing, its block being too small
memoforge-value-missing = un bloc trop petit
# en: garbage from a locker that was never filled
memoforge-value-unset = le contenu d’un casier jamais rempli
# en: a pointer to memory that has been given back
memoforge-value-stale = un pointeur vers de la mémoire rendue
# en: a pointer to a live block
memoforge-value-block = un pointeur vers un bloc vivant
# en: Every input matches its target!
memoforge-passed = Tous les essais atteignent leur cible !
# en: This input matches its target.
memoforge-input-passed = Cet essai atteint sa cible.
# en: The program ended with status { $status }{ $size -> [0] , and left nothing allocated. *[other] , and never freed { $size } bytes: a leak. }
memoforge-exited = Le programme s’est terminé avec le code { $status }{ $size ->
    [0] , sans rien laisser d’alloué.
   *[other] , sans libérer { $size } octets : une fuite.
    }
# en: Mended: { $room }
memoforge-solved = Réparée : { $room }
# en: Solved
memoforge-medal-solved = Résolu
# en: Instructions
memoforge-medal-instructions = Instructions
# en: Steps
memoforge-medal-steps = Pas
# en: Lockers
memoforge-medal-lockers = Casiers
# en: You: { $yours }{"\u000A"}Goal: { $most }
memoforge-measure = Toi : { $yours }{"\u000A"}But : { $most }
# en: You have forged `{ $name }`! It is now a brick, in the sandbox and in the rooms that need it.
memoforge-forged = Tu as forgé `{ $name }` ! C’est maintenant une brique, dans le bac à sable et les salles qui en ont besoin.
# en: All four medals. I have no arm left to applaud with!
memoforge-all-medals = Les quatre médailles. Je n’ai plus de bras pour applaudir !
# en: Solved is all that you need to go on. The other medals can wait, and each may come from another solution.
memoforge-more-medals = Résolu, ça suffit pour avancer. Les autres médailles attendront, et chacune peut venir d’une autre solution.
# en: Each operation is an instruction, even inside one brick. Steps are the instructions run, added up over all inputs. Lockers are your own variables, parameters included.
memoforge-about-medals = Chaque opération est une instruction, même dans une seule brique. Les pas sont les instructions exécutées, tous essais additionnés. Les casiers sont tes variables, paramètres compris.
# en: That one belongs to `main`. A function reaches it only through a pointer that it was given.
memoforge-out-of-reach = Celle-là appartient à `main`. Une fonction ne l’atteint que par un pointeur qu’on lui a donné.
# en: An “else” goes inside an “if” that has none yet.
memoforge-else-needs-if = Un « else » se place dans un « if » qui n’en a pas encore.
# en: There is no room for another brick here.
memoforge-program-full = Il n’y a plus de place pour une brique ici.
# en: Improve
memoforge-improve = Améliorer
# en: warning: { $reason }
memoforge-warning = avertissement : { $reason }
# en: { $size } bytes in { $count } blocks are still allocated.
memoforge-leak-total = { $size } octets en { $count } blocs sont encore alloués.

## The machine: text

# en: The source is larger than { $limit } KiB.
memoforge-c-source-too-large = Le source dépasse { $limit } Kio.
# en: With its macros expanded, the source has over { $limit } tokens.
memoforge-c-too-many-tokens = Une fois ses macros développées, le source dépasse { $limit } lexèmes.
# en: This is nested too deeply for the machine.
memoforge-c-too-deep = C’est trop imbriqué pour la machine.
# en: The character `{ $name }` ({ $code }) has no meaning in C.
memoforge-c-stray-character = Le caractère `{ $name }` ({ $code }) n’a pas de sens en C.
# en: This `{ $name }` is never closed.
memoforge-c-unclosed = Ce `{ $name }` n’est jamais refermé.
# en: `{ $name }` is not a valid number, character or string.
memoforge-c-bad-literal = `{ $name }` n’est pas un nombre, un caractère ou une chaîne valide.
# en: This `{ $name }` is malformed or out of place.
memoforge-c-bad-directive = Ce `{ $name }` est mal formé ou mal placé.
# en: `#error { $name }`
memoforge-c-error-directive = `#error { $name }`
# en: The header `{ $name }` cannot be found, or is not one that the machine has.
memoforge-c-no-header = L’en-tête `{ $name }` est introuvable, ou la machine ne le connaît pas.
# en: The macro `{ $name }` takes { $wanted } argument(s), not { $given }.
memoforge-c-macro-arguments = La macro `{ $name }` prend { $wanted } argument(s), pas { $given }.
# en: `{ $name }` is missing after `{ $after }`, or the expression is unfinished.
memoforge-c-expected = Il manque `{ $name }` après `{ $after }`, ou l’expression est inachevée.
# en: `{ $name }` cannot come here.
memoforge-c-unexpected = `{ $name }` ne peut pas venir ici.
# en: The file ends too soon.
memoforge-c-unexpected-end = Le fichier se termine trop tôt.
# en: `{ $name }` is not a known type.
memoforge-c-unknown-type = `{ $name }` n’est pas un type connu.
# en: `{ $name }` is not supported by the machine.
memoforge-c-unsupported = La machine ne prend pas en charge `{ $name }`.
# en: Floating point (`{ $name }`) is not supported by the machine.
memoforge-c-floating-point = La machine ne prend pas en charge la virgule flottante (`{ $name }`).
# en: A bit-field (`{ $name }`) is not supported by the machine.
memoforge-c-bit-field = La machine ne prend pas en charge les champs de bits (`{ $name }`).
# en: A variadic function of your own (`{ $name }`) is not supported by the machine.
memoforge-c-variable-arguments = La machine ne prend pas en charge tes propres fonctions variadiques (`{ $name }`).
# en: A variable-length array is supported only as a local variable, and only in its first length.
memoforge-c-variable-length = Un tableau de taille variable n’est pris en charge qu’en variable locale, et pour sa première dimension.
# en: The parameter `{ $name }` has no type, or `{ $name }` is not a known type.
memoforge-c-old-parameters = Le paramètre `{ $name }` n’a pas de type, ou `{ $name }` n’est pas un type connu.

## The machine: meaning

# en: Nothing called `{ $name }` is declared here.
memoforge-c-undeclared = Rien du nom de `{ $name }` n’est déclaré ici.
# en: `{ $name }` is already declared here.
memoforge-c-redeclared = `{ $name }` est déjà déclaré ici.
# en: `{ $name }` is declared as `{ $type }`, but was `{ $before }` before.
memoforge-c-conflicting = `{ $name }` est déclaré comme `{ $type }`, mais c’était un `{ $before }`.
# en: `{ $name }` is not defined in this program, and is not supported by the machine’s library.
memoforge-c-undefined = `{ $name }` n’est pas défini dans ce programme, et la bibliothèque de la machine ne l’a pas.
# en: There is no function `main` to run.
memoforge-c-no-main = Il n’y a pas de fonction `main` à lancer.
# en: This is not a valid type.
memoforge-c-bad-type = Ce n’est pas un type valide.
# en: The size of `{ $type }` is not known here.
memoforge-c-incomplete = La taille de `{ $type }` n’est pas connue ici.
# en: An array’s length must be a whole number, and not negative.
memoforge-c-bad-size = La taille d’un tableau doit être un entier, non négatif.
# en: This needs more than the machine’s { $limit } KiB.
memoforge-c-too-large = Il faudrait plus que les { $limit } Kio de la machine.
# en: This value has to be a constant.
memoforge-c-not-constant = Cette valeur doit être une constante.
# en: Only a locker can be changed, and this is just a value.
memoforge-c-not-a-locker = Seul un casier peut changer, et ceci n’est qu’une valeur.
# en: `&` needs a locker: a mere value has no address.
memoforge-c-no-address = `&` demande un casier : une simple valeur n’a pas d’adresse.
# en: An array cannot be assigned or moved as a whole, only element by element.
memoforge-c-assign-array = Un tableau ne s’affecte ni ne se déplace d’un bloc, seulement élément par élément.
# en: This is `const`, and cannot be changed.
memoforge-c-assign-constant = Ceci est `const`, et ne peut pas changer.
# en: Only a pointer can be followed, and this has the type `{ $type }`.
memoforge-c-not-a-pointer = On ne peut suivre qu’un pointeur, et ceci est de type `{ $type }`.
# en: `{ $name }` is not a function.
memoforge-c-not-a-function = `{ $name }` n’est pas une fonction.
# en: Through a pointer, write `->{ $name }`, not `.{ $name }`.
memoforge-c-needs-arrow = À travers un pointeur, écris `->{ $name }`, pas `.{ $name }`.
# en: This is a struct, not a pointer: write `.{ $name }`.
memoforge-c-needs-dot = C’est une structure, pas un pointeur : écris `.{ $name }`.
# en: `{ $type }` has no member `{ $name }`.
memoforge-c-no-member = `{ $type }` n’a pas de membre `{ $name }`.
# en: `{ $name }` cannot work on the type `{ $type }`.
memoforge-c-bad-operand = `{ $name }` ne s’applique pas au type `{ $type }`.
# en: `{ $name }` cannot combine the types `{ $from }` and `{ $to }`.
memoforge-c-bad-operands = `{ $name }` ne peut pas combiner les types `{ $from }` et `{ $to }`.
# en: The type `{ $from }` cannot be turned into `{ $to }`.
memoforge-c-mismatch = Le type `{ $from }` ne se convertit pas en `{ $to }`.
# en: A value is needed here, and this is `void`.
memoforge-c-no-value = Il faut une valeur ici, et ceci est `void`.
# en: `{ $name }` takes { $wanted } argument(s), not { $given }.
memoforge-c-argument-count = `{ $name }` prend { $wanted } argument(s), pas { $given }.
# en: This cannot be the first value of the type `{ $type }`.
memoforge-c-bad-initialiser = Ceci ne peut pas initialiser le type `{ $type }`.
# en: `{ $name }` stands outside the loop or `switch` that it needs.
memoforge-c-misplaced = `{ $name }` est hors de la boucle ou du `switch` qu’il lui faut.
# en: This static assertion is false.
memoforge-c-assertion-false = Cette assertion statique est fausse.
# en: A number (`{ $from }`) is given where an address (`{ $to }`) is needed. Is a `&` missing, or a `*`?
memoforge-c-number-as-pointer = Un nombre (`{ $from }`) est donné là où il faut une adresse (`{ $to }`). Manque-t-il un `&`, ou un `*` ?
# en: An address (`{ $from }`) is given where a number (`{ $to }`) is needed. Is a `*` missing?
memoforge-c-pointer-as-number = Une adresse (`{ $from }`) est donnée là où il faut un nombre (`{ $to }`). Manque-t-il un `*` ?
# en: An address is compared with a number (`{ $from }` and `{ $to }`).
memoforge-c-pointer-beside-number = Une adresse est comparée à un nombre (`{ $from }` et `{ $to }`).
# en: `{ $from }` and `{ $to }` point to different types. A `&` adds a star to a type, and a `*` takes one away.
memoforge-c-other-pointer = `{ $from }` et `{ $to }` pointent sur des types différents. Un `&` ajoute une étoile au type, et un `*` en retire une.
# en: Turning `{ $from }` into `{ $to }` drops its `const`.
memoforge-c-drops-const = Passer de `{ $from }` à `{ $to }` fait perdre le `const`.
# en: `{ $name }` is called without having been declared.
memoforge-c-called-early = `{ $name }` est appelée sans avoir été déclarée.
# en: `{ $name }` has to return a value.
memoforge-c-needs-result = `{ $name }` doit renvoyer une valeur.
# en: `{ $name }` is `void`, and returns no value.
memoforge-c-no-result = `{ $name }` est `void`, et ne renvoie pas de valeur.
# en: There are more values than `{ $type }` has room for.
memoforge-c-too-many-values = Il y a plus de valeurs que `{ $type }` n’en contient.

## The machine: faults

# en: The program follows a `NULL` pointer, which leads nowhere{ $offset -> [0] . *[other] {" "}(at offset { $offset }). }
memoforge-c-null = Le programme suit un pointeur `NULL`, qui ne mène nulle part{ $offset ->
    [0] .
   *[other] {" "}(au décalage { $offset }).
    }
# en: The address { $name } belongs to no variable and no block.
memoforge-c-wild-pointer = L’adresse { $name } n’appartient à aucune variable ni à aucun bloc.
# en: It { $how -> [write] writes *[read] reads } { $size -> [one] { $size } byte *[other] { $size } bytes } at offset { $offset } of a block that has been freed.
memoforge-c-after-free = Il { $how ->
    [write] écrit
   *[read] lit
    } { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    } au décalage { $offset } d’un bloc déjà libéré.
# en: It { $how -> [write] writes *[read] reads } { $size -> [one] { $size } byte *[other] { $size } bytes } at offset { $offset } of a variable that no longer exists.
memoforge-c-dead-local = Il { $how ->
    [write] écrit
   *[read] lit
    } { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    } au décalage { $offset } d’une variable qui n’existe plus.
# en: It { $how -> [write] writes *[read] reads } { $size -> [one] { $size } byte *[other] { $size } bytes } at offset { $offset }, which goes outside the block.
memoforge-c-outside = Il { $how ->
    [write] écrit
   *[read] lit
    } { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    } au décalage { $offset }, ce qui sort du bloc.
# en: It { $how -> [write] writes *[read] reads } { $size -> [one] { $size } byte *[other] { $size } bytes } at offset { $offset } of a constant, which may only be read.
memoforge-c-read-only = Il { $how ->
    [write] écrit
   *[read] lit
    } { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    } au décalage { $offset } d’une constante, qu’on peut seulement lire.
# en: The index { $index } is outside an array of { $length } elements.
memoforge-c-bad-index = L’indice { $index } sort d’un tableau de { $length } éléments.
# en: A value of { $size } bytes needs an address that is a multiple of { $size }.
memoforge-c-misaligned = Une valeur de { $size } octets demande une adresse multiple de { $size }.
# en: This block has already been freed once.
memoforge-c-double-free = Ce bloc a déjà été libéré une fois.
# en: Only what `malloc` has given can be freed.
memoforge-c-free-not-heap = On ne peut libérer que ce que `malloc` a donné.
# en: A block is freed by its start, and this pointer is at offset { $offset }.
memoforge-c-free-inside = Un bloc se libère par son début, et ce pointeur est au décalage { $offset }.
# en: The program depends on a value that was never set.
memoforge-c-unset-value = Le programme dépend d’une valeur jamais définie.
# en: The program follows a pointer or an index that was never set.
memoforge-c-unset-pointer = Le programme suit un pointeur ou un indice jamais défini.
# en: `{ $name }` does not fit in the type `{ $type }`.
memoforge-c-overflow = `{ $name }` ne tient pas dans le type `{ $type }`.
# en: `{ $name }` divides by zero.
memoforge-c-by-zero = `{ $name }` divise par zéro.
# en: The shift `{ $name }` is not defined for the type `{ $type }`.
memoforge-c-bad-shift = Le décalage `{ $name }` n’est pas défini pour le type `{ $type }`.
# en: The array `{ $name }` cannot have { $length } elements.
memoforge-c-bad-length = Le tableau `{ $name }` ne peut pas avoir { $length } éléments.
# en: `{ $name }` is not a function, or is given too few arguments.
memoforge-c-bad-call = `{ $name }` n’est pas une fonction, ou reçoit trop peu d’arguments.
# en: The format has a `{ $name }` with no argument for it.
memoforge-c-bad-format = Le format contient un `{ $name }` sans argument correspondant.
# en: The source and the destination overlap, which only `memmove` allows.
memoforge-c-overlap = La source et la destination se chevauchent, ce que seul `memmove` permet.
# en: The stack ({ $limit } KiB) is full at `{ $name }`, { $depth } calls deep. Does a recursion never stop?
memoforge-c-stack-full = La pile ({ $limit } Kio) est pleine à `{ $name }`, après { $depth } appels imbriqués. Une récursion sans fin ?
# en: The program is still running after { $limit } steps. Does a loop never stop?
memoforge-c-too-many-steps = Le programme tourne encore après { $limit } pas. Une boucle sans fin ?
# en: The program has printed over { $limit } KiB. Does a loop never stop?
memoforge-c-too-much-output = Le programme a affiché plus de { $limit } Kio. Une boucle sans fin ?
# en: The program is stopped by `{ $name }`.
memoforge-c-aborted = Le programme est arrêté par `{ $name }`.
# en: This happens inside `{ $name }`.
memoforge-c-inside = Ça se passe dans `{ $name }`.
# en: An allocation returned `NULL` { $born }.
memoforge-c-heap-full = Une allocation a renvoyé `NULL` { $born }.
# en: { $offset -> [0] It comes from the start of a block. *[other] It comes from offset { $offset } of a block. }
memoforge-c-unset-byte = { $offset ->
    [0] Elle vient du début d’un bloc.
   *[other] Elle vient du décalage { $offset } d’un bloc.
    }
# en: It comes from a function that ended without `return`.
memoforge-c-nothing-returned = Elle vient d’une fonction terminée sans `return`.
# en: The block has { $size -> [one] { $size } byte *[other] { $size } bytes }, and was allocated { $born }.
memoforge-c-is-heap = Le bloc fait { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, et a été alloué { $born }.
# en: The block had { $size -> [one] { $size } byte *[other] { $size } bytes }, was allocated { $born } and freed { $died }.
memoforge-c-is-freed = Le bloc faisait { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    } ; il a été alloué { $born } et libéré { $died }.
# en: The block is the variable `{ $name }`, of { $size -> [one] { $size } byte *[other] { $size } bytes }, declared { $born }.
memoforge-c-is-variable = Le bloc est la variable `{ $name }`, de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, déclarée { $born }.
# en: It was `{ $name }`, of { $size -> [one] { $size } byte *[other] { $size } bytes }, declared { $born }; its life ended { $died }.
memoforge-c-is-ended = C’était `{ $name }`, de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, déclarée { $born } ; sa vie a pris fin { $died }.
# en: The block is a literal of { $size -> [one] { $size } byte *[other] { $size } bytes }, written { $born }.
memoforge-c-is-literal = Le bloc est un littéral de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, écrit { $born }.
# en: The block is one of the program’s arguments, of { $size -> [one] { $size } byte *[other] { $size } bytes }.
memoforge-c-is-system = Le bloc est un des arguments du programme, de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }.
# en: A block of { $size -> [one] { $size } byte *[other] { $size } bytes }, allocated { $born }, lost its last pointer { $died }.
memoforge-c-lost = Un bloc de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, alloué { $born }, a perdu son dernier pointeur { $died }.
# en: A block of { $size -> [one] { $size } byte *[other] { $size } bytes }, allocated { $born }, is never freed.
memoforge-c-never-freed = Un bloc de { $size ->
    [one] { $size } octet
   *[other] { $size } octets
    }, alloué { $born }, n’est jamais libéré.

## Rooms: The Stack

# en: First Delivery
memoforge-stack-copy-title = Première livraison
# en: Copy the value of locker `a` into locker `b`, whatever that value is. Leave `a` as it is.
memoforge-stack-copy-goal = Copie la valeur du casier `a` dans le casier `b`, quelle que soit cette valeur. Ne change pas `a`.
# en: One brick is enough: on the left of `=`, the locker that receives; on the right, where the value comes from.
memoforge-stack-copy-hint = Une brique suffit : à gauche du `=`, le casier qui reçoit ; à droite, celui d’où vient la valeur.
# en: `=` copies from right to left. The locker to fill, `b`, goes on the left, and `a` must not change.
memoforge-stack-copy-hint-memory-1 = `=` copie de droite à gauche. Le casier à remplir, `b`, se met à gauche, et `a` ne doit pas changer.
# en: That works for 7, but `a` holds something else in each case. Use the locker’s name, not its number.
memoforge-stack-copy-hint-memory-2 = Ça marche pour 7, mais `a` contient autre chose à chaque essai. Utilise le nom du casier plutôt que sa valeur.
# en: A variable is a locker with a name and one value. `x = 5;` puts 5 in `x`, and the old value is gone. `y = x;` carries a copy to `y`: when `x` changes afterwards, `y` keeps its 5.
memoforge-stack-copy-lesson = Une variable est un casier avec un nom et une seule valeur. `x = 5;` range 5 dans `x`, et l’ancienne valeur disparaît. `y = x;` en porte une copie dans `y` : si `x` change ensuite, `y` garde son 5.
# en: Counting Shells
memoforge-stack-tally-title = L’inventaire
# en: `boxes` counts the boxes, `each` the shells in one box, and `lost` the shells that went missing. Put the number left in `total`. Change nothing else.
memoforge-stack-tally-goal = Il y a `boxes` boîtes de `each` coquillages chacune, puis `lost` coquillages se perdent. Mets dans `total` le nombre restant, sans rien changer d’autre.
# en: First, how many shells were there in all? Then take away the lost ones. One brick can hold several operations, and `*` goes before `-`.
memoforge-stack-tally-hint = Combien y avait-il de coquillages en tout ? Retire ensuite ceux qui sont perdus. Une brique peut contenir plusieurs opérations, et `*` passe avant `-`.
# en: 4 boxes of 6 make 24 shells, less the 3 lost: 21. `*` multiplies, and only `total` may change.
memoforge-stack-tally-hint-memory-1 = 4 boîtes de 6 font 24 coquillages, moins les 3 perdus : 21. `*` multiplie, et seul `total` doit changer.
# en: The numbers change from case to case, and `total` does not always start at 0. Work it out from the other three lockers.
memoforge-stack-tally-hint-memory-2 = Les nombres changent d’un essai à l’autre, et `total` ne part pas toujours de 0. Calcule-le à partir des trois autres casiers.
# en: C works out the right side first, then stores it on the left. `+` adds, `-` subtracts, `*` multiplies. So `x = x + 1;` is no equation: it reads 4, adds 1 and puts 5 back in `x`.
memoforge-stack-tally-lesson = Le C calcule d’abord le côté droit, puis range le résultat à gauche. `+` ajoute, `-` soustrait, `*` multiplie. `x = x + 1;` n’est donc pas une équation : on lit 4, on ajoute 1 et on remet 5 dans `x`.
# en: A Spare Locker
memoforge-stack-spare-title = Le casier d’appoint
# en: Exchange the values of `a` and `b`: each must end up with what the other held.
memoforge-stack-spare-goal = Échange les valeurs de `a` et de `b` : chacun doit finir avec ce que contenait l’autre.
# en: How would you swap the drinks in two full glasses? Declare a third locker.
memoforge-stack-spare-hint = Comment échanger le contenu de deux verres pleins ? Déclare un troisième casier.
# en: Step through and watch both values. Writing in a locker wipes out what it held: is there still a copy somewhere?
memoforge-stack-spare-hint-memory = Avance pas à pas en suivant les deux valeurs. Écrire dans un casier efface son contenu : en reste-t-il une copie quelque part ?
# en: A new locker must be declared once, with `int` and a name of its own, above the bricks that use it.
memoforge-stack-spare-hint-compile = Un nouveau casier se déclare une seule fois, avec `int` et un nom bien à lui, au-dessus des briques qui s’en servent.
# en: Need more room? Declare a variable. `int n = x + 1;` opens a new locker named `n`, made for a whole number (an `int`), and gives it its first value. It keeps that 6 even after `x` is wiped.
memoforge-stack-spare-lesson = Besoin de place ? Déclare une variable. `int n = x + 1;` ouvre un nouveau casier nommé `n`, fait pour un nombre entier (un `int`), et lui donne sa première valeur. Il garde ce 6 même une fois `x` remis à zéro.
# en: In 2 Instructions
memoforge-stack-two-instructions-title = En 2 instructions
# en: `a` must get the old `b`, and `b` the sum of both: 5 and 8 become 8 and 13. Only 2 instructions: each operation or plain copy counts as one.
memoforge-stack-two-instructions-goal = `a` doit recevoir l’ancien `b`, et `b` la somme des deux : 5 et 8 deviennent 8 et 13. En 2 instructions : chaque opération ou simple copie en vaut une.
# en: A sum remembers its parts: if you know the sum and one of them, the other is not really lost.
memoforge-stack-two-instructions-hint = Une somme se souvient de ses termes : si tu connais la somme et l’un des deux, l’autre n’est pas vraiment perdu.
# en: Both lockers change, so each gets one instruction, with one operation at most. There is none left for a spare locker.
memoforge-stack-two-instructions-hint-constraint = Les deux casiers changent : chacun a droit à une instruction, avec une opération au plus. Il n’en reste aucune pour un casier d’appoint.
# en: Your second instruction sees what the first one left. Which value can you overwrite and still work out again?
memoforge-stack-two-instructions-hint-memory = Ta seconde instruction voit ce que la première a laissé. Quelle valeur peux-tu écraser, puis retrouver par un calcul ?
# en: This Way, Please
memoforge-stack-point-title = Suivez la flèche
# en: Make `old` point to the locker that `p` points to at the start (it varies), and make `p` point to `c`.
memoforge-stack-point-goal = Fais pointer `old` sur le casier que `p` désigne au départ (il varie), et fais pointer `p` sur `c`.
# en: An arrow is just an address kept in a locker. You can copy one with `=`, or make a new one with `&`.
memoforge-stack-point-hint = Une flèche n’est qu’une adresse rangée dans un casier. Tu peux en copier une avec `=`, ou en obtenir une avec `&`.
# en: A pointer holds an address. `c` is the number in the locker and `&c` its address; `p` is already an address.
memoforge-stack-point-hint-compile = Un pointeur contient une adresse. `c` est le nombre rangé dans le casier, `&c` son adresse ; `p` est déjà une adresse.
# en: Two arrows must move, and no number. Once `p` is changed, its old address is gone: mind the order.
memoforge-stack-point-hint-memory-1 = Deux flèches doivent bouger, et aucun nombre. Dès que `p` change, son ancienne adresse est perdue : attention à l’ordre.
# en: `p` does not always start on `a`. An address can be copied from one pointer to another, like any value.
memoforge-stack-point-hint-memory-2 = `p` ne pointe pas toujours sur `a` au départ. Une adresse se copie d’un pointeur à l’autre, comme toute valeur.
# en: Every locker has an address: `&x` is that of `x`. A pointer, declared `int *q`, is a locker that holds an address, drawn as an arrow. `q = &x;` makes it point to `x`. With `NULL`, it points nowhere.
memoforge-stack-point-lesson = Chaque casier a une adresse : `&x` est celle de `x`. Un pointeur, déclaré `int *q`, est un casier qui contient une adresse, dessinée par une flèche. `q = &x;` le fait pointer sur `x`. Avec `NULL`, il ne pointe nulle part.
# en: At the Arrow’s End
memoforge-stack-follow-title = Au bout de la flèche
# en: Add to `bag` the value of the locker that `p` points to (it varies), then put 0 in that locker.
memoforge-stack-follow-goal = Vide le casier sur lequel pointe `p` (il varie) : ajoute sa valeur à `bag`, et laisses-y 0.
# en: `*p` works wherever a locker’s name does: on the right of `=` to read it, on the left to write in it.
memoforge-stack-follow-hint = `*p` s’emploie partout comme un nom de casier : à droite du `=` pour le lire, à gauche pour y écrire.
# en: `p` is an address, not a number of shells. The locker at the end of its arrow is written `*p`.
memoforge-stack-follow-hint-compile = `p` est une adresse, pas un nombre de coquillages. Le casier au bout de sa flèche s’écrit `*p`.
# en: Add to what `bag` already holds, and only then empty the locker. The arrow must stay: writing to `p` moves it, writing to `*p` does not.
memoforge-stack-follow-hint-memory-1 = Ajoute à ce que `bag` contient déjà, et vide le casier ensuite. La flèche doit rester : écrire dans `p` la déplace, écrire dans `*p` non.
# en: This time `p` points to `b`, and the numbers differ. Do not name the locker: follow the arrow.
memoforge-stack-follow-hint-memory-2 = Cette fois, `p` pointe sur `b` et les nombres ont changé. Ne nomme pas le casier : suis la flèche.
# en: Before a pointer, `*` means: follow the arrow. While `q` points to `x`, `*q = 9;` writes in `x`. Once `q` points to `y`, the same `*q` reads `y`. So `q` is the arrow, and `*q` the locker at its end.
memoforge-stack-follow-lesson = Devant un pointeur, `*` veut dire : suis la flèche. Tant que `q` pointe sur `x`, `*q = 9;` écrit dans `x`. Une fois `q` sur `y`, le même `*q` lit `y`. `q` est la flèche, `*q` le casier au bout.
# en: Fair Shares
memoforge-stack-div-mod-title = Parts égales
# en: Store the quotient `a / b` where `div` points, and the remainder `a % b` where `mod` points. `b` is never 0.
memoforge-stack-div-mod-goal = Range le quotient de `a` par `b` (signe `/`) là où pointe `div`, et le reste (signe `%`) là où pointe `mod`. `b` ne vaut jamais 0.
# en: `17 / 5` is 3 and `17 % 5` is 2. Your function cannot name the lockers of `main`, but it was given arrows to two of them.
memoforge-stack-div-mod-hint = `17 / 5` vaut 3 et `17 % 5` vaut 2. Ta fonction ne peut pas nommer les casiers de `main`, mais elle a reçu des flèches vers deux d’entre eux.
# en: Here you only have `a`, `b`, `div` and `mod`. The last two hold addresses: a number goes at the end of the arrow.
memoforge-stack-div-mod-hint-compile = Ici, tu n’as que `a`, `b`, `div` et `mod`. Les deux derniers contiennent des adresses : un nombre se range au bout de la flèche.
# en: Both results come from the original `a` and `b`: `/` gives the quotient, `%` the remainder. Only writes through the pointers reach `main`.
memoforge-stack-div-mod-hint-memory = Les deux résultats viennent des `a` et `b` d’origine : `/` donne le quotient, `%` le reste. Seules les écritures par les pointeurs atteignent `main`.
# en: Your bricks are now in a function, which `main` calls. Its parameters are copies: halving `n` leaves `x` at 9. But `out` got the address of `y`, so `*out` reaches it. And `9 / 2` is 4: no fractions in an `int`.
memoforge-stack-div-mod-lesson = Tes briques sont maintenant dans une fonction, appelée par `main`. Ses paramètres sont des copies : diviser `n` laisse `x` à 9. Mais `out` a reçu l’adresse de `y`, donc `*out` l’atteint. Et `9 / 2` vaut 4 : pas de virgule dans un `int`.
# en: The Big Swap
memoforge-stack-swap-title = Le grand échange
# en: Exchange the values that `a` and `b` point to. It must work for any `int`, even if both point to the same locker.
memoforge-stack-swap-goal = Échange les valeurs sur lesquelles pointent `a` et `b`. Cela doit marcher pour tout `int`, même s’ils pointent sur le même casier.
# en: You have swapped two lockers before. Do the same, but reach them through their arrows.
memoforge-stack-swap-hint = Tu as déjà échangé deux casiers. Fais pareil, mais en passant par leurs flèches.
# en: `a` and `b` are your own copies of two addresses. It is the values at their ends that must move, and neither may be lost on the way.
memoforge-stack-swap-hint-memory = `a` et `b` sont tes propres copies de deux adresses. Ce sont les valeurs au bout qui doivent bouger, sans qu’aucune se perde en route.
# en: These values are at the very limits of an `int`, and your calculation goes beyond. Carry them without calculating.
memoforge-stack-swap-hint-signed-overflow = Ces valeurs sont aux limites d’un `int`, et ton calcul les dépasse. Transporte-les sans calculer.
# en: Here `a` and `b` point to the same locker, so writing `*a` changes `*b` too. Keep a copy in a locker of your own.
memoforge-stack-swap-hint-memory-4 = Ici, `a` et `b` pointent sur le même casier : écrire dans `*a` change aussi `*b`. Garde une copie dans un casier à toi.
# en: No Spare Locker
memoforge-stack-swap-in-place-title = Sans variable temporaire
# en: Exchange `*a` and `*b` without declaring a variable. Here they are two different lockers, and their values are small.
memoforge-stack-swap-in-place-goal = Échange `*a` et `*b` sans déclarer de variable. Ici, ce sont deux casiers distincts, et leurs valeurs sont petites.
# en: Let one locker hold both values at once, as a sum. It is only a stunt: huge values would overflow, so real code uses a spare.
memoforge-stack-swap-in-place-hint = Fais tenir les deux valeurs dans un seul casier, sous forme de somme. C’est une acrobatie : de grandes valeurs déborderaient, un vrai programme prend un casier d’appoint.
# en: After each brick, ask: could I still work out both starting values from these two lockers? A plain copy loses one for good.
memoforge-stack-swap-in-place-hint-memory = Après chaque brique, demande-toi : puis-je encore retrouver les deux valeurs de départ ? Une simple copie en perd une pour de bon.
# en: A value may be 0, and nothing can be divided by 0. Look for an operation that can always be undone.
memoforge-stack-swap-in-place-hint-division-by-zero = Une valeur peut être nulle, et on ne divise pas par 0. Cherche une opération qui se défait toujours.
# en: Change of Address
memoforge-stack-relay-title = Changement d’adresse
# en: `pp` points to the pointer `p`. This should copy the number that `p` points to into `*to`, then make `p` point there. Repair it.
memoforge-stack-relay-goal = `pp` pointe sur le pointeur `p`. Ce code devrait copier dans `*to` le nombre que désigne `p`, puis faire pointer `p` sur cette copie. Répare-le.
# en: Step through and watch which arrow moves. To change a locker of `main`, even a pointer, you must go through its address.
memoforge-stack-relay-hint = Avance pas à pas et regarde quelle flèche bouge. Pour changer un casier de `main`, même un pointeur, il faut passer par son adresse.
# en: `pp` is your own copy, `*pp` is the `p` of `main`, and `**pp` the number. Which must change? And read the number before the arrow moves.
memoforge-stack-relay-hint-memory = `pp` est ta copie, `*pp` est le `p` de `main`, `**pp` le nombre. Lequel doit changer ? Et lis le nombre avant de déplacer la flèche.
# en: Both sides of `=` need the same type. `pp` is an `int **`, `*pp` and `to` are `int *`, `**pp` and `*to` are `int`.
memoforge-stack-relay-hint-compile = Il faut le même type des deux côtés du `=`. `pp` est un `int **`, `*pp` et `to` sont des `int *`, `**pp` et `*to` des `int`.
# en: A pointer is a locker too, so it has an address: `qq` points to `q`. Each `*` follows one arrow. `*qq` is `q` itself, so `*qq = &y;` moves its arrow. `**qq` is the number: first `x`, then `y`.
memoforge-stack-relay-lesson = Un pointeur est un casier lui aussi, il a donc une adresse : `qq` pointe sur `q`. Chaque `*` suit une flèche. `*qq` est `q` lui-même, donc `*qq = &y;` déplace sa flèche. `**qq` est le nombre : d’abord `x`, puis `y`.
# en: Trim the Boat
memoforge-stack-balance-title = Équilibrer la barque
# en: Add `n` to the smaller of `*a` and `*b`. If they are equal, add it to `*a`.
memoforge-stack-balance-goal = Ajoute `n` à la plus petite des valeurs `*a` et `*b`. En cas d’égalité, ajoute-le à `*a`.
# en: One test, two roads: when exactly does `*a` get the load? Every other time is a job for `else`.
memoforge-stack-balance-hint = Un test, deux chemins : quand `*a` reçoit-il la charge, au juste ? Toutes les autres fois, c’est le travail du `else`.
# en: Exactly one locker gets `n`. Compare the values, not the addresses, and only once: adding may change which is smaller.
memoforge-stack-balance-hint-memory = Un seul casier reçoit `n`. Compare les valeurs, pas les adresses, et une seule fois : l’ajout peut changer laquelle est la plus petite.
# en: Here it is a tie, and `*a` must get the load. `<` is false for equal values, while `<=` is true.
memoforge-stack-balance-hint-memory-3 = Ici, c’est l’égalité, et `*a` doit recevoir la charge. `<` est faux pour deux valeurs égales, alors que `<=` est vrai.
# en: `if` runs its bricks only when its test is true; otherwise those of `else` run, if there is one. `x > 9` is true here, so `y = 1;` is skipped. Try `x < 9`. There are also `<=` (at most) and `>=` (at least).
memoforge-stack-balance-lesson = `if` n’exécute ses briques que si son test est vrai ; sinon, place à celles du `else`, s’il y en a un. Ici `x > 9` est vrai, donc `y = 1;` est sauté. Essaie `x < 9`. Il existe aussi `<=` (au plus) et `>=` (au moins).
# en: One Locker Too Far
memoforge-stack-row-title = Un casier trop loin
# en: `tab` points to the first of a row of `size` lockers. This should double each of them, and none if `size` is 0. Repair it.
memoforge-stack-row-goal = `tab` pointe sur le premier d’une rangée de `size` casiers. Ce code devrait doubler chacun d’eux, et aucun si `size` vaut 0. Répare-le.
# en: Count the turns of the loop, then the lockers. For the medals: `size` is your own copy, and `size--;` counts it down.
memoforge-stack-row-hint = Compte les tours de boucle, puis les casiers. Pour les médailles : `size` est ta propre copie, et `size--;` lui retire 1.
# en: Look at the index when it fails. A row of 4 lockers has the indices 0, 1, 2 and 3, and no other.
memoforge-stack-row-hint-out-of-bounds = Regarde l’indice au moment de l’erreur. Une rangée de 4 casiers a les indices 0, 1, 2 et 3, et aucun autre.
# en: Each locker from `tab[0]` to `tab[size - 1]` must be doubled exactly once, and none when `size` is 0.
memoforge-stack-row-hint-memory = Chaque casier de `tab[0]` à `tab[size - 1]` doit être doublé une seule fois, et aucun si `size` vaut 0.
# en: An array is a row of lockers, numbered from 0: `row[0]`, `row[1]`, `row[2]`. `while` repeats its bricks as long as its test is true. `i++;` adds 1 to `i`, so `row[i]` is the next locker on each turn.
memoforge-stack-row-lesson = Un tableau est une rangée de casiers numérotés à partir de 0 : `row[0]`, `row[1]`, `row[2]`. `while` répète ses briques tant que son test est vrai. `i++;` ajoute 1 à `i` : à chaque tour, `row[i]` est le casier suivant.
# en: The Grand Total
memoforge-stack-sum-title = L’addition !
# en: Return the sum of the `size` numbers of `tab`, or 0 if `size` is 0. Leave the array as it is.
memoforge-stack-sum-goal = Renvoie la somme des `size` nombres de `tab`, ou 0 si `size` vaut 0. Ne modifie pas le tableau.
# en: Keep a running total in a locker of your own, visit each index with a loop, and return once the loop is over. For the medals, can `size` be the index?
memoforge-stack-sum-hint = Tiens un total dans un casier à toi, visite chaque indice avec une boucle, et renvoie-le une fois la boucle finie. Pour les médailles, `size` peut-il servir d’indice ?
# en: A value is used that was never set. A new locker does not start at 0 by itself: give it a first value.
memoforge-stack-sum-hint-uninitialised-read = Une valeur est utilisée sans avoir été fixée. Un casier neuf ne part pas de 0 tout seul : donne-lui une première valeur.
# en: Your loop never ends. Something inside it must change what its test looks at.
memoforge-stack-sum-hint-step-limit = Ta boucle ne finit jamais. Il faut qu’une de ses briques change ce que regarde son test.
# en: Start your total at 0, add each locker once without changing it, then return it. Beware: `return` ends the function even in the middle of a loop.
memoforge-stack-sum-hint-memory = Fais partir ton total de 0, ajoute une fois chaque casier sans le modifier, puis renvoie-le. Attention : `return` termine la fonction même au milieu d’une boucle.
# en: The `int` before `ft_ends` promises an answer. `return gap;` hands its value to `main`, which keeps it in `result`. It also ends the function on the spot: `tab[0] = 0;` never runs.
memoforge-stack-sum-lesson = Le `int` devant `ft_ends` promet une réponse. `return gap;` remet sa valeur à `main`, qui la garde dans `result`. Cela termine aussi la fonction sur-le-champ : `tab[0] = 0;` n’est jamais exécuté.
# en: About Turn!
memoforge-stack-reverse-title = Demi-tour !
# en: Reverse the order of the `size` numbers of `tab`: the first becomes the last, and so on. `size` may be 0.
memoforge-stack-reverse-goal = Inverse l’ordre des `size` nombres de `tab` : le premier devient le dernier, et ainsi de suite. `size` peut valoir 0.
# en: Start at both ends, swap, and step inwards. When should the two sides stop?
memoforge-stack-reverse-hint = Pars des deux bouts, échange, puis avance vers le centre. Quand les deux côtés doivent-ils s’arrêter ?
# en: Each pair must be swapped exactly once: twice puts it back. Watch what your loop does around the middle.
memoforge-stack-reverse-hint-memory = Chaque paire doit être échangée une seule fois : deux fois la remet en place. Regarde ce que fait ta boucle vers le milieu.
# en: The indices run from 0 to `size - 1`. Check where yours start, and where they stop.
memoforge-stack-reverse-hint-out-of-bounds = Les indices vont de 0 à `size - 1`. Vérifie où les tiens commencent, et où ils s’arrêtent.
# en: Check the types: `ft_swap` wants two addresses. `tab[i]` is a number, and `&tab[i]` the address of its locker.
memoforge-stack-reverse-hint-compile = Vérifie les types : `ft_swap` attend deux adresses. `tab[i]` est un nombre, `&tab[i]` l’adresse de son casier.
# en: The `ft_swap` that you forged is now a brick, and you can call it. It wants two addresses. Each locker of an array has its own: `&row[1]` is the address of `row[1]`, just as `&x` is that of `x`.
memoforge-stack-reverse-lesson = Le `ft_swap` que tu as forgé est devenu une brique : tu peux l’appeler. Il attend deux adresses. Chaque casier d’un tableau a la sienne : `&row[1]` est l’adresse de `row[1]`, comme `&x` est celle de `x`.
# en: Shipshape
memoforge-stack-sort-title = Chacun à sa place
# en: Sort the `size` numbers of `tab` from smallest to largest. Some may be equal, and `size` may be 0.
memoforge-stack-sort-goal = Trie les `size` nombres de `tab` du plus petit au plus grand. Certains peuvent être égaux, et `size` peut valoir 0.
# en: First write a loop that brings the smallest number to the front. Then put it inside another loop, to do the same with the rest.
memoforge-stack-sort-hint = Écris d’abord une boucle qui amène le plus petit nombre en tête. Place-la ensuite dans une autre boucle, pour faire de même avec le reste.
# en: One pass along the row is not enough. After each pass, which number is sure to be in its final place? Sort only the first `size`.
memoforge-stack-sort-hint-memory = Un seul passage ne suffit pas. Après chaque passage, quel nombre est à sa place pour de bon ? Ne trie que les `size` premiers.
# en: The last locker has no neighbour on its right, nor the first on its left. Keep every index from 0 to `size - 1`.
memoforge-stack-sort-hint-out-of-bounds = Le dernier casier n’a pas de voisin à droite, ni le premier à gauche. Garde chaque indice entre 0 et `size - 1`.
# en: A loop never ends. Does each index move on? And are two equal numbers being swapped for ever?
memoforge-stack-sort-hint-step-limit = Une boucle ne finit pas. Chaque indice avance-t-il ? Et deux nombres égaux ne sont-ils pas échangés sans fin ?

## Rooms: The Strings Quarter

# en: Cut It Short!
memoforge-strings-cut-title = Couper court !
# en: Keep the first `n` letters of `text`, put a `'!'` after them, and end the string there. Leave its other lockers alone. It always fits.
memoforge-strings-cut-goal = Garde les `n` premières lettres de `text`, mets un `'!'` juste après, et termine la chaîne là. Ne touche pas à ses autres casiers. La place suffit toujours.
# en: There is no need to erase the rest: a string stops at its first end mark. Which index comes just after `n` letters?
memoforge-strings-cut-hint = Inutile d’effacer la suite : une chaîne s’arrête à sa première marque de fin. Quel indice vient juste après `n` lettres ?
# en: Two lockers change. The first `n` letters have the indices 0 to `n - 1`. And the end mark is `'\0'`: `'0'` is just a digit.
memoforge-strings-cut-hint-memory-1 = Deux casiers changent. Les `n` premières lettres ont les indices 0 à `n - 1`. Et la marque de fin est `'\0'` : `'0'` n’est qu’un chiffre.
# en: The cut is not always in the same place. Work out both indices from `n`.
memoforge-strings-cut-hint-memory-2 = La coupure ne tombe pas toujours au même endroit. Calcule les deux indices à partir de `n`.
# en: A locker of `text` holds one character, written between single quotes like `'!'`. Choose the locker with `[` and `]`.
memoforge-strings-cut-hint-compile = Un casier de `text` contient un seul caractère, écrit entre apostrophes comme `'!'`. Choisis le casier avec `[` et `]`.
# en: A string is an array of `char`, one character a locker, closed by the mark `'\0'`: 4 letters take 5 lockers. `word[3] = '\0';` ends it earlier. It now reads `sea`, whatever lies beyond.
memoforge-strings-cut-lesson = Une chaîne est un tableau de `char`, un caractère par casier, fermé par la marque `'\0'` : 4 lettres occupent 5 casiers. `word[3] = '\0';` la termine plus tôt. Elle se lit maintenant `sea`, quoi qu’il y ait derrière.
# en: The Town Crier
memoforge-strings-putstr-title = Le crieur public
# en: Print the string `str`, one character at a time, without its final `'\0'`. It may be empty.
memoforge-strings-putstr-goal = Affiche la chaîne `str`, un caractère à la fois, sans son `'\0'` final. Elle peut être vide.
# en: Loop as you did over an array, but with no `size`: go on while the character is not the end mark. The next rooms hold a trick for the medals.
memoforge-strings-putstr-hint = Boucle comme sur un tableau, mais sans `size` : continue tant que le caractère n’est pas la marque de fin. Les salles suivantes cachent une astuce pour les médailles.
# en: Print every character once, starting with `str[0]`. The `'\0'` is invisible, but it counts if you print it.
memoforge-strings-putstr-hint-output = Affiche chaque caractère une fois, en commençant par `str[0]`. Le `'\0'` est invisible, mais il compte si tu l’affiches.
# en: Strings come in all lengths, even 0. Only the `'\0'` tells you where to stop: test each character before you use it.
memoforge-strings-putstr-hint-out-of-bounds = Il y a des chaînes de toutes les longueurs, même 0. Seul le `'\0'` dit où s’arrêter : teste chaque caractère avant de t’en servir.
# en: `ft_putchar` prints one character. In a test, `!=` means is different from, and `==` is equal to (a single `=` would store!). `word[1]` is not the end mark, so it is printed; `word[2]` is, so a dot follows.
memoforge-strings-putstr-lesson = `ft_putchar` affiche un caractère. Dans un test, `!=` veut dire « différent de » et `==` « égal à » (un seul `=` rangerait une valeur !). `word[1]` n’est pas la marque de fin, on l’affiche ; `word[2]` l’est, un point suit.
# en: The Tape Measure
memoforge-strings-strlen-title = Le mètre ruban
# en: Return the length of `str`: the number of characters before its first `'\0'`.
memoforge-strings-strlen-goal = Renvoie la longueur de `str` : le nombre de caractères avant son premier `'\0'`.
# en: A string does not know its own length. Walk to the end mark, then look at your index.
memoforge-strings-strlen-hint = Une chaîne ne connaît pas sa longueur. Avance jusqu’à la marque de fin, puis regarde ton indice.
# en: Count what comes before the first `'\0'`, and not the mark itself. In a string of 5 letters, what is the mark’s index?
memoforge-strings-strlen-hint-memory = Compte ce qui précède le premier `'\0'`, sans la marque elle-même. Dans une chaîne de 5 lettres, quel est l’indice de la marque ?
# en: You went past the end mark. In an empty string, the `'\0'` is already in `str[0]`.
memoforge-strings-strlen-hint-out-of-bounds = Tu as dépassé la marque de fin. Dans une chaîne vide, le `'\0'` est déjà dans `str[0]`.
# en: The Walking Arrow
memoforge-strings-walk-title = La flèche en balade
# en: Return the address of the first letter `c` in `str`, or `NULL` if there is none. No `[` allowed.
memoforge-strings-walk-goal = Renvoie l’adresse de la première lettre `c` dans `str`, ou `NULL` s’il n’y en a pas. Interdit d’utiliser `[`.
# en: `str` is your own copy of the address, so you may move it. When it stands on the right letter, it is the answer.
memoforge-strings-walk-hint = `str` est ta propre copie de l’adresse : tu peux la déplacer. Quand elle arrive sur la bonne lettre, c’est la réponse.
# en: The letter may not be there at all. Your pointer must also stop at the `'\0'`.
memoforge-strings-walk-hint-out-of-bounds = La lettre peut très bien être absente. Ton pointeur doit aussi s’arrêter au `'\0'`.
# en: Return at the first match, but give up with `NULL` only once the whole string is seen. The text must not change.
memoforge-strings-walk-hint-memory = Renvoie dès la première rencontre, mais n’abandonne avec `NULL` qu’après avoir vu toute la chaîne. Le texte ne doit pas changer.
# en: No square brackets here. Move `str` itself, and read the character under it with `*str`.
memoforge-strings-walk-hint-constraint = Pas de crochets ici. Déplace `str` lui-même, et lis le caractère qu’il désigne avec `*str`.
# en: A pointer can walk. `p` starts on the first locker of `word`; `p++;` moves it to the next, and `p + 2` is two further on. `*p` is the locker where it stands. In fact, `p[i]` is just short for `*(p + i)`.
memoforge-strings-walk-lesson = Un pointeur peut marcher. `p` part du premier casier de `word` ; `p++;` l’amène au suivant, et `p + 2` est deux casiers plus loin. `*p` est le casier où il se trouve. En fait, `p[i]` n’est qu’un raccourci pour `*(p + i)`.
# en: The Copyist
memoforge-strings-strcpy-title = Le copiste
# en: Copy the string `src` into `dest`, its `'\0'` included, and return `dest`. There is enough room; leave any further lockers alone.
memoforge-strings-strcpy-goal = Copie la chaîne `src` dans `dest`, `'\0'` compris, et renvoie `dest`. La place suffit ; ne touche pas aux casiers suivants.
# en: Carry the characters one by one, each to the same index. What does your loop leave behind when it stops?
memoforge-strings-strcpy-hint = Porte les caractères un par un, chacun au même indice. Qu’est-ce que ta boucle laisse derrière elle en s’arrêtant ?
# en: Check three things: each character is copied, the `'\0'` is too, and the address returned is the very start of `dest`.
memoforge-strings-strcpy-hint-memory = Vérifie trois choses : chaque caractère est copié, le `'\0'` aussi, et l’adresse renvoyée est bien le tout début de `dest`.
# en: Only `src` says how much to copy. Its `'\0'` is the last locker to read, and the last to write.
memoforge-strings-strcpy-hint-out-of-bounds = Seul `src` dit combien copier. Son `'\0'` est le dernier casier à lire, et le dernier à écrire.
# en: `char *p = word;` copies an address, not a text. There is still only one string, so writing in `p[0]` turns `word` into `dish`. A real copy needs lockers of its own, filled one by one.
memoforge-strings-strcpy-lesson = `char *p = word;` copie une adresse, pas un texte. Il n’y a toujours qu’une chaîne : écrire dans `p[0]` change `word` en `dish`. Une vraie copie a besoin de ses propres casiers, remplis un par un.
# en: SPEAK UP!
memoforge-strings-strupcase-title = PLUS FORT !
# en: Turn each small letter of `str`, from `'a'` to `'z'`, into a capital. Leave all other characters alone, and return `str`.
memoforge-strings-strupcase-goal = Change chaque minuscule de `str`, de `'a'` à `'z'`, en majuscule. Laisse les autres caractères tels quels, et renvoie `str`.
# en: `'a'` has the code 97 and `'A'` 65. Both alphabets run in order, so the gap is the same for every letter.
memoforge-strings-strupcase-hint = `'a'` a le code 97 et `'A'` le code 65. Les deux alphabets sont dans l’ordre : l’écart est le même pour toutes les lettres.
# en: Only characters from `'a'` to `'z'` change, all by the same gap. Then return the start of the string.
memoforge-strings-strupcase-hint-memory = Seuls les caractères de `'a'` à `'z'` changent, tous du même écart. Renvoie ensuite le début de la chaîne.
# en: Check both limits. `'a'` and `'z'` must change, but not the signs whose codes come just before and just after.
memoforge-strings-strupcase-hint-memory-3 = Vérifie les deux bornes. `'a'` et `'z'` doivent changer, mais pas les signes dont le code vient juste avant ou juste après.
# en: Your loop is stuck on one character. It must move on at every turn, whether that was a small letter or not.
memoforge-strings-strupcase-hint-step-limit = Ta boucle reste bloquée sur un caractère. Elle doit avancer à chaque tour, minuscule ou pas.
# en: A character is a small number, its ASCII code. Digits follow one another, and so do letters: `c - '0'` is 7, and `c + 1` is `'8'`. `&&` means and: both tests must be true. If the first is false, C skips the second.
memoforge-strings-strupcase-lesson = Un caractère est un petit nombre, son code ASCII. Les chiffres se suivent, les lettres aussi : `c - '0'` vaut 7, et `c + 1` vaut `'8'`. `&&` veut dire « et » : les deux tests doivent être vrais. Si le premier est faux, le C saute le second.
# en: Carved in Stone
memoforge-strings-literal-title = Gravé dans le marbre
# en: This should leave in `copy` the text of `sign` in capitals, and leave `sign` as it is. Repair it.
memoforge-strings-literal-goal = Ce code devrait laisser dans `copy` le texte de `sign` en majuscules, sans toucher à `sign`. Répare-le.
# en: `ft_strupcase` writes in the very string that you give it. Which of the two may be written in, and when is it ready?
memoforge-strings-literal-hint = `ft_strupcase` écrit dans la chaîne même que tu lui donnes. Dans laquelle des deux peut-on écrire, et quand est-elle prête ?
# en: Something writes in the literal that `sign` points to. It can only be read: do the changing in lockers that are yours.
memoforge-strings-literal-hint-write-to-constant = Quelque chose écrit dans le littéral que désigne `sign`. Il ne peut qu’être lu : fais les changements dans des casiers à toi.
# en: `copy` must end up in capitals, and `sign` must still point to its literal. What does `copy` hold when the capitals are made?
memoforge-strings-literal-hint-memory = `copy` doit finir en majuscules, et `sign` toujours pointer sur son littéral. Que contient `copy` au moment du passage en majuscules ?
# en: An array cannot be filled with `=`. `ft_strcpy` does that, given two addresses: where to write, then what to read.
memoforge-strings-literal-hint-compile = Un tableau ne se remplit pas avec `=`. C’est le travail de `ft_strcpy`, avec deux adresses : où écrire, puis quoi lire.
# en: `word` is an array, with lockers of its own that you may change. `p` only points to a literal, a text built into the program. Reading `p[3]` is fine, but a literal is read-only: writing in `p[0]` crashes.
memoforge-strings-literal-lesson = `word` est un tableau : ses casiers sont à lui, tu peux les modifier. `p` ne fait que pointer sur un littéral, un texte gravé dans le programme. Lire `p[3]` est permis, mais un littéral est en lecture seule : écrire dans `p[0]` fait planter.
# en: Only What Fits
memoforge-strings-strlcpy-title = Juste ce qui rentre
# en: Copy into `dest` at most `size - 1` characters of `src`, then one `'\0'`. If `size` is 0, write nothing. Always return the length of `src`.
memoforge-strings-strlcpy-goal = Copie dans `dest` au plus `size - 1` caractères de `src`, puis un seul `'\0'`. Si `size` vaut 0, n’écris rien. Renvoie toujours la longueur de `src`.
# en: It is `ft_strcpy` with a second reason to stop. Keep one locker for the end mark, and treat a `size` of 0 apart.
memoforge-strings-strlcpy-hint = C’est `ft_strcpy` avec une seconde raison de s’arrêter. Réserve un casier pour la marque de fin, et traite à part le cas où `size` vaut 0.
# en: The `'\0'` takes one of the `size` lockers, right after the last character copied. And the result is the whole length of `src`, even when cut.
memoforge-strings-strlcpy-hint-memory = Le `'\0'` prend un des `size` casiers, juste après le dernier caractère copié. Et le résultat est la longueur entière de `src`, même coupée.
# en: With a `size` of 0, write nothing, not even the `'\0'`. The length of `src` is still returned.
memoforge-strings-strlcpy-hint-memory-4 = Quand `size` vaut 0, n’écris rien, pas même le `'\0'`. La longueur de `src` est renvoyée quand même.
# en: Stop at the end of `src` or at the limit, whichever comes first. Beware: when `size` is 0, `size - 1` is huge.
memoforge-strings-strlcpy-hint-out-of-bounds = Arrête-toi à la fin de `src` ou à la limite, selon ce qui vient d’abord. Attention : quand `size` vaut 0, `size - 1` est énorme.
# en: An `unsigned int` is never negative, which suits a size. But watch the second `n = n - 1;`: below 0, it wraps round to the largest value, over four billion. Adding 1 brings it back to 0.
memoforge-strings-strlcpy-lesson = Un `unsigned int` n’est jamais négatif, ce qui convient à une taille. Mais regarde le second `n = n - 1;` : sous 0, il repart de la plus grande valeur, plus de quatre milliards. Ajouter 1 le ramène à 0.
# en: The Sleepy Doorman
memoforge-strings-numeric-title = Le portier distrait
# en: This should return 1 if `str` holds only digits, or is empty, and 0 otherwise. But it lets everything in. Repair it.
memoforge-strings-numeric-goal = Ce code devrait renvoyer 1 si `str` ne contient que des chiffres ou est vide, et 0 sinon. Mais il laisse tout passer. Répare-le.
# en: Say aloud when a character is not a digit, and listen for the little word. For the medals: skip the digits, then see where you stand.
memoforge-strings-numeric-hint = Dis à voix haute quand un caractère n’est pas un chiffre, et écoute le petit mot. Pour les médailles : saute les chiffres, puis regarde où tu en es.
# en: The `x` must give 0. Try your test on it, one half at a time. Can a character be below `'0'` and above `'9'` at once?
memoforge-strings-numeric-hint-memory-1 = Le `x` doit donner 0. Essaie ton test sur lui, une moitié à la fois. Un caractère peut-il être à la fois avant `'0'` et après `'9'` ?
# en: `'0'` and `'9'` are digits, their neighbours `'/'` and `':'` are not. Return 1 only once all are checked; an empty string gives 1.
memoforge-strings-numeric-hint-memory = `'0'` et `'9'` sont des chiffres, leurs voisins `'/'` et `':'` non. Ne renvoie 1 qu’après avoir tout vérifié ; une chaîne vide donne 1.
# en: `||` means or: one true test is enough, so `'-'` counts as a sign. For C, 0 is false and any other value is true. `!` means not: `!sign` gives 0 when `sign` is true, and 1 when it is 0.
memoforge-strings-numeric-lesson = `||` veut dire « ou » : un seul test vrai suffit, donc `'-'` compte comme un signe. Pour le C, 0 est faux et toute autre valeur est vraie. `!` veut dire « non » : `!sign` donne 0 quand `sign` est vrai, et 1 quand il vaut 0.
# en: Stepping Stones
memoforge-strings-stride-title = Pas de géant
# en: Print the hidden message: the characters of `str` at index 0, `step`, twice `step`, and so on until the string ends. `step` is at least 1.
memoforge-strings-stride-goal = Affiche le message caché : les caractères de `str` aux indices 0, `step`, deux fois `step`, etc. jusqu’à la fin de la chaîne. `step` vaut au moins 1.
# en: The third part of a `for` can be any move, not only `i++`. Measure the string first, and compare your index with its length.
memoforge-strings-stride-hint = La troisième partie d’un `for` peut être n’importe quel pas, pas seulement `i++`. Mesure d’abord la chaîne, et compare ton indice à sa longueur.
# en: With long strides you can leap right over the `'\0'`. Find out where the string ends before you set off.
memoforge-strings-stride-hint-out-of-bounds = À grandes enjambées, on peut sauter par-dessus le `'\0'`. Cherche où finit la chaîne avant de partir.
# en: Start at index 0 and move by `step`. Stop before the `'\0'`: it is invisible, but it counts if you print it.
memoforge-strings-stride-hint-output = Pars de l’indice 0 et avance de `step`. Arrête-toi avant le `'\0'` : il est invisible, mais il compte si tu l’affiches.
# en: `for` gathers a loop on one line. `int i = 0` runs once, at the start. `i < 3` is tested before each turn, and `i++` runs after each. This `i` exists only inside the loop.
memoforge-strings-stride-lesson = `for` rassemble une boucle sur une ligne. `int i = 0` s’exécute une fois, au départ. `i < 3` est testé avant chaque tour, et `i++` s’exécute après chacun. Ce `i` n’existe que dans la boucle.
# en: From Text to Number
memoforge-strings-atoi-title = Du texte au nombre
# en: Skip blanks (space, codes 9 to 13), then all `+` and `-` (each `-` flips the sign), then read digits until anything else. Return that number, or 0.
memoforge-strings-atoi-goal = Saute les blancs (espace, codes 9 à 13), puis tous les `+` et `-` (chaque `-` inverse le signe), puis lis les chiffres jusqu’à autre chose. Renvoie ce nombre, ou 0.
# en: Write one loop for each stage. If you have read 10 so far and the next digit is 9, which calculation gives 109?
memoforge-strings-atoi-hint = Écris une boucle par étape. Si tu as déjà lu 10 et que le chiffre suivant est 9, quel calcul donne 109 ?
# en: Three stages, in order, with no way back: blanks, signs, digits. A digit is worth its code minus `'0'`, and makes those before it worth ten times more.
memoforge-strings-atoi-hint-memory = Trois étapes, dans l’ordre et sans retour : blancs, signes, chiffres. Un chiffre vaut son code moins `'0'`, et décuple ceux qui le précèdent.
# en: This case has several kinds of blank, then several signs: two `-` cancel out. And `':'`, just after `'9'`, is no digit.
memoforge-strings-atoi-hint-memory-2 = Cet essai a plusieurs sortes de blancs, puis plusieurs signes : deux `-` s’annulent. Et `':'`, juste après `'9'`, n’est pas un chiffre.
# en: Spot the Difference
memoforge-strings-strcmp-title = Le jeu des différences
# en: At the first index where the ASCII strings `s1` and `s2` differ (`'\0'` counts), return the code in `s1` minus that in `s2`. If they are equal, 0.
memoforge-strings-strcmp-goal = Au premier indice où les chaînes ASCII `s1` et `s2` diffèrent (`'\0'` compte), renvoie le code dans `s1` moins celui dans `s2`. Si elles sont égales, 0.
# en: Move along both while they agree and have not ended; one subtraction then covers every case. `(unsigned char)` only matters beyond ASCII.
memoforge-strings-strcmp-hint = Avance dans les deux tant qu’elles sont d’accord et pas finies ; une seule soustraction règle alors tous les cas. `(unsigned char)` ne sert qu’au-delà de l’ASCII.
# en: You read past the end of a string. Two end marks are equal too: a difference is not the only reason to stop.
memoforge-strings-strcmp-hint-out-of-bounds = Tu lis après la fin d’une chaîne. Deux marques de fin sont égales elles aussi : une différence n’est pas la seule raison de s’arrêter.
# en: Only the first difference counts, wherever it is. Return the code from `s1` minus the code from `s2` at that index.
memoforge-strings-strcmp-hint-memory = Seule la première différence compte, où qu’elle soit. Renvoie le code de `s1` moins celui de `s2` à cet indice.
# en: Here `s1` ends first, and that is a difference too. Its `'\0'` has the code 0, and goes into the subtraction like any other.
memoforge-strings-strcmp-hint-memory-3 = Ici `s1` finit en premier, et c’est aussi une différence. Son `'\0'` a le code 0, et entre dans la soustraction comme un autre.
# en: Both strings read `ray`, yet `p == q` gives 0, false: it compares addresses, and these are different lockers. Texts are compared a character at a time. `*p - *q` is 0, so their first letters match.
memoforge-strings-strcmp-lesson = Les deux chaînes disent `ray`, et pourtant `p == q` donne 0, faux : il compare des adresses, et les casiers sont différents. Les textes se comparent caractère par caractère. `*p - *q` vaut 0 : leurs premières lettres sont égales.
# en: The Endless Echo
memoforge-strings-echo-title = L’écho sans fin
# en: This should print `str` backwards: first the rest of the string, by calling itself, then its first character. `str` may be empty. Repair it.
memoforge-strings-echo-goal = Ce code devrait afficher `str` à l’envers : d’abord la suite de la chaîne, en s’appelant lui-même, puis son premier caractère. `str` peut être vide. Répare-le.
# en: Every recursion needs a case so simple that it makes no call. Which string leaves nothing to print?
memoforge-strings-echo-hint = Toute récursion a besoin d’un cas si simple qu’il ne fait aucun appel. Pour quelle chaîne n’y a-t-il rien à afficher ?
# en: The calls pile up and none comes back. Each must get a shorter string, and one of them must stop without calling again.
memoforge-strings-echo-hint-stack-overflow = Les appels s’empilent et aucun ne revient. Chacun doit recevoir une chaîne plus courte, et l’un d’eux doit s’arrêter sans rappeler.
# en: Each call prints its own character after the rest of the string has been printed. The call that meets the `'\0'` prints nothing.
memoforge-strings-echo-hint-output = Chaque appel affiche son caractère une fois le reste de la chaîne affiché. L’appel qui tombe sur le `'\0'` n’affiche rien.
# en: You went beyond the end mark. The string may be empty: look at `*str` before going any further.
memoforge-strings-echo-hint-out-of-bounds = Tu as dépassé la marque de fin. La chaîne peut être vide : regarde `*str` avant d’aller plus loin.
# en: A function may call itself: that is recursion. Each call of `ft_countdown` gets its own `n` on the stack, and waits for the next to finish. At 0 no new call is made, and they all come back, last first.
memoforge-strings-echo-lesson = Une fonction peut s’appeler elle-même : c’est la récursion. Chaque appel de `ft_countdown` a son propre `n` sur la pile, et attend la fin du suivant. À 0, plus de nouvel appel : tous se terminent, du dernier au premier.
# en: Out of the Loop
memoforge-strings-no-loop-title = Sans boucle
# en: Return how many times the letter `c` appears in `str`. No loop allowed.
memoforge-strings-no-loop-goal = Renvoie le nombre de fois où la lettre `c` apparaît dans `str`. Aucune boucle n’est permise.
# en: Suppose that someone has already counted in the rest of the string. What is left to do? For the medals: a comparison is worth 1 or 0.
memoforge-strings-no-loop-hint = Imagine qu’on a déjà compté dans la suite de la chaîne. Que reste-t-il à faire ? Pour les médailles : une comparaison vaut 1 ou 0.
# en: Each call has its own lockers, so no counter is shared. Keep what the next call returns, and add this character’s share.
memoforge-strings-no-loop-hint-memory = Chaque appel a ses propres casiers : aucun compteur n’est partagé. Garde ce que renvoie l’appel suivant, et ajoute la part de ce caractère.
# en: The calls never end. Each must start one character further on, and the empty string must answer without calling.
memoforge-strings-no-loop-hint-stack-overflow = Les appels n’en finissent pas. Chacun doit partir un caractère plus loin, et la chaîne vide doit répondre sans appeler.
# en: A recursive call can bring back an answer. `ft_factorial(3)` asks for that of 2, which asks for that of 1. That one knows: 1. On the way back, each call multiplies `rest` by its own `n`: 2, then 6.
memoforge-strings-no-loop-lesson = Un appel récursif peut rapporter une réponse. `ft_factorial(3)` demande celle de 2, qui demande celle de 1. Celui-là sait : 1. Au retour, chaque appel multiplie `rest` par son propre `n` : 2, puis 6.
# en: The Lowest of All
memoforge-strings-putnbr-title = Le fond de l’abysse
# en: Print `nb` in decimal, with a `-` first if it is negative. It must work for every `int`, down to `INT_MIN`, which is -2147483648.
memoforge-strings-putnbr-goal = Affiche `nb` en décimal, précédé d’un `-` s’il est négatif. Cela doit marcher pour tout `int`, jusqu’à `INT_MIN`, qui vaut -2147483648.
# en: To print 107, print 10, then the digit 7: `/ 10` and `% 10` split a number that way. Deal with the sign first.
memoforge-strings-putnbr-hint = Pour afficher 107, affiche 10, puis le chiffre 7 : `/ 10` et `% 10` découpent un nombre ainsi. Occupe-toi d’abord du signe.
# en: A result does not fit in an `int`. `INT_MIN` has no positive twin: move it to a wider locker, or take a digit off, before changing its sign.
memoforge-strings-putnbr-hint-signed-overflow = Un résultat ne tient pas dans un `int`. `INT_MIN` n’a pas de jumeau positif : range-le dans un casier plus large, ou retire-lui un chiffre, avant d’en changer le signe.
# en: `% 10` gives the last digit, which must be printed last, as a character: add `'0'`. Think of 0, of 10 and of the minus sign too.
memoforge-strings-putnbr-hint-output = `% 10` donne le dernier chiffre, à afficher en dernier et comme un caractère : ajoute `'0'`. Pense aussi à 0, à 10 et au signe moins.
# en: The calls never end. A number with a single digit needs no further call.
memoforge-strings-putnbr-hint-stack-overflow = Les appels n’en finissent pas. Un nombre à un seul chiffre n’a besoin d’aucun autre appel.
# en: An `int` runs from -2147483648 to 2147483647. A `long` is wider here, as on 64-bit Linux, so `wide + 1` fits. But `x + 1` overflows, and C promises nothing about what happens then: I stop the program.
memoforge-strings-putnbr-lesson = Un `int` va de -2147483648 à 2147483647. Un `long` est plus large ici, comme sous Linux 64 bits : `wide + 1` y tient. Mais `x + 1` déborde, et le C ne promet alors plus rien : j’arrête le programme.

## Rooms: The Heap

# en: Lockers to let
memoforge-heap-first-block-title = Casiers à louer
# en: Make `p` point to a new block that holds `n`, and `q` to another new block that holds `n + 1`.
memoforge-heap-first-block-goal = Fais pointer `p` sur un nouveau bloc qui contient `n`, et `q` sur un autre nouveau bloc qui contient `n + 1`.
# en: First the locker, then what goes in it: ask `malloc` for the size of an `int`, keep the address, and follow it with `*`.
memoforge-heap-first-block-hint = D’abord le casier, ensuite son contenu : demande à `malloc` la taille d’un `int`, garde l’adresse, puis suis-la avec `*`.
# en: That pointer holds `NULL`: it leads to no locker yet. Give it a block before you follow it.
memoforge-heap-first-block-hint-null-dereference = Ce pointeur vaut `NULL` : il ne mène encore à aucun casier. Donne-lui un bloc avant de le suivre.
# en: The value does not fit in the block. `malloc` counts in bytes, and an `int` needs more of them than a `char`.
memoforge-heap-first-block-hint-out-of-bounds = La valeur ne tient pas dans le bloc. `malloc` compte en octets, et un `int` en demande plus qu’un `char`.
# en: Each pointer needs a block of its own, with the right value in it. Copying an address makes no new block: only `malloc` does.
memoforge-heap-first-block-hint-memory = Il faut à chaque pointeur son propre bloc, avec la bonne valeur. Copier une adresse ne crée pas de bloc : seul `malloc` le fait.
# en: Welcome to the Heap! `malloc` reserves a block of bytes and returns its address; `sizeof(char)` says how many a `char` needs. The block has no name: the only way in is through `letter`.
memoforge-heap-first-block-lesson = Bienvenue dans le Tas ! `malloc` réserve un bloc d’octets et renvoie son adresse ; `sizeof(char)` dit combien il en faut pour un `char`. Le bloc n’a pas de nom : on n’y entre que par `letter`.
# en: Hand back the keys
memoforge-heap-give-back-title = Rends les clés
# en: Put the sum of the values in the blocks of `p` and `q` into `total`, and free both blocks.
memoforge-heap-give-back-goal = Range dans `total` la somme des valeurs des blocs de `p` et de `q`, et libère les deux blocs.
# en: Empty a locker before you hand back its key. Each block takes its own `free`.
memoforge-heap-give-back-hint = Vide le casier avant d’en rendre la clé. À chaque bloc son `free`.
# en: That block was already freed, so it is no longer yours. Take what you need from it first.
memoforge-heap-give-back-hint-use-after-free = Ce bloc est déjà libéré, il n’est plus à toi. Prends d’abord ce dont tu as besoin.
# en: A block is still reserved, and no given pointer leads to it. Changing a pointer, even to `NULL`, frees nothing.
memoforge-heap-give-back-hint-leak = Un bloc est encore réservé, et aucun des pointeurs donnés n’y mène. Changer un pointeur, même en `NULL`, ne libère rien.
# en: Check two things: does `total` hold the sum of the two values, and have both blocks been freed?
memoforge-heap-give-back-hint-memory = Vérifie deux choses : `total` contient-il la somme des deux valeurs, et les deux blocs sont-ils libérés ?
# en: A block stays reserved until you give it back. `free(letter)` gives back the block, not the pointer: `letter` keeps an address that you must no longer follow. Setting it to `NULL` makes that plain.
memoforge-heap-give-back-lesson = Un bloc reste réservé tant que tu ne le rends pas. `free(letter)` rend le bloc, pas le pointeur : `letter` garde une adresse qu’il ne faut plus suivre. Le mettre à `NULL` évite de s’y tromper.
# en: Just borrowing
memoforge-heap-borrow-title = Simple emprunt
# en: Swap `a` and `b` with no new variable and no `+`, `-` or `^`. You may use `spare`, but leave no block reserved.
memoforge-heap-borrow-goal = Échange `a` et `b` sans nouvelle variable et sans `+`, `-` ni `^`. Tu peux te servir de `spare`, mais ne laisse aucun bloc réservé.
# en: A swap needs a third locker. You may not declare one, but the Heap lends them out.
memoforge-heap-borrow-hint = Un échange demande un troisième casier. Tu ne peux pas en déclarer, mais le Tas en prête.
# en: `spare` holds `NULL`: it has room for an address, but no locker to lead to yet.
memoforge-heap-borrow-hint-null-dereference = `spare` vaut `NULL` : il a la place pour une adresse, mais ne mène encore à aucun casier.
# en: Pointing at a variable does not save its value. Keep a real copy somewhere, and give that place back when the swap is done.
memoforge-heap-borrow-hint-memory = Pointer sur une variable ne sauve pas sa valeur. Gardes-en une vraie copie quelque part, et rends la place une fois l’échange fini.
# en: What you borrow, you give back: call `free` while `spare` still holds the address.
memoforge-heap-borrow-hint-leak = Ce qu’on emprunte, on le rend : appelle `free` tant que `spare` contient encore l’adresse.
# en: No vacancy
memoforge-heap-no-vacancy-title = Complet !
# en: Give `p` a new block that holds `n`, and set `ok` to 1. If `malloc` fails, leave `p` at `NULL` and set `ok` to 0.
memoforge-heap-no-vacancy-goal = Donne à `p` un nouveau bloc qui contient `n`, et mets `ok` à 1. Si `malloc` échoue, laisse `p` à `NULL` et mets `ok` à 0.
# en: Between asking for a block and writing in it, look at what `malloc` has returned.
memoforge-heap-no-vacancy-hint = Entre demander un bloc et y écrire, regarde ce que `malloc` a renvoyé.
# en: You followed `p` while it held `NULL`. Even a small `malloc` can fail: compare `p` with `NULL` before any `*p`.
memoforge-heap-no-vacancy-hint-null-dereference = Tu as suivi `p` alors qu’il valait `NULL`. Même un petit `malloc` peut échouer : compare `p` à `NULL` avant tout `*p`.
# en: There are two endings: a filled block with `ok` at 1, or no block with `ok` at 0. `ok` may start at any value, so set it in both.
memoforge-heap-no-vacancy-hint-memory = Il y a deux fins : un bloc rempli et `ok` à 1, ou pas de bloc et `ok` à 0. `ok` peut valoir n’importe quoi au départ : règle-le dans les deux cas.
# en: A million bytes will not fit in our little Heap. When `malloc` fails it returns `NULL`, the address that leads nowhere, and `*huge` crashes. Test `huge != NULL` before following it.
memoforge-heap-no-vacancy-lesson = Un million d’octets, c’est trop pour notre petit Tas. Quand `malloc` échoue, il renvoie `NULL`, l’adresse qui ne mène nulle part, et `*huge` plante. Teste `huge != NULL` avant de le suivre.
# en: A rigged vote
memoforge-heap-fresh-title = Scrutin truqué
# en: `score` should get a block of 3 ints that counts the 0s, 1s and 2s among the first `n` votes. Here `malloc` never fails.
memoforge-heap-fresh-goal = `score` doit recevoir un bloc de 3 `int` qui compte les 0, les 1 et les 2 parmi les `n` premiers votes. Ici, `malloc` n’échoue jamais.
# en: `++` adds one to what is already there. What is in the three lockers before the first vote?
memoforge-heap-fresh-hint = `++` ajoute un à ce qui est déjà là. Que contiennent les trois casiers avant le premier vote ?
# en: A count is wrong or undefined. All three must start from a known value, once, before counting: even one that gets no vote.
memoforge-heap-fresh-hint-memory = Un compte est faux ou indéfini. Les trois doivent partir d’une valeur connue, une seule fois, avant le dépouillement : même celui qui n’a aucune voix.
# en: Mind the two sizes: `score` has 3 lockers however many votes there are, and there are `n` votes to read.
memoforge-heap-fresh-hint-out-of-bounds = Attention aux deux tailles : `score` a 3 casiers quel que soit le nombre de votes, et il y a `n` votes à lire.
# en: `2 * sizeof(int)` makes room for two ints, used like an array. But `malloc` does not clean: `tab[1]` is undefined, not 0. So `sum` is undefined too, and the `if` has nothing sound to decide on.
memoforge-heap-fresh-lesson = `2 * sizeof(int)` fait de la place pour deux `int`, comme un tableau. Mais `malloc` ne fait pas le ménage : `tab[1]` est indéfini, pas nul. `sum` l’est donc aussi, et le `if` n’a rien de fiable pour décider.
# en: Nobody home
memoforge-heap-dangling-title = Plus personne ici
# en: Return an array of two ints, `a` then `b`, that the caller can still use afterwards. If `malloc` fails, return `NULL`.
memoforge-heap-dangling-goal = Renvoie un tableau de deux `int`, `a` puis `b`, que l’appelant pourra encore utiliser. Si `malloc` échoue, renvoie `NULL`.
# en: The lockers of a function vanish when it returns. Which lockers last until someone frees them?
memoforge-heap-dangling-hint = Les casiers d’une fonction disparaissent à son retour. Quels casiers durent jusqu’à ce qu’on les libère ?
# en: That address leads to a local variable that no longer exists. The two values need a home outside the Stack.
memoforge-heap-dangling-hint-dangling-local = Cette adresse mène à une variable locale qui n’existe plus. Il faut loger les deux valeurs ailleurs que dans la Pile.
# en: The array needs room for two ints, at indices 0 and 1, and `malloc` counts in bytes.
memoforge-heap-dangling-hint-out-of-bounds = Le tableau doit loger deux `int`, aux indices 0 et 1, et `malloc` compte en octets.
# en: A `NULL` was followed. Return the block when there is one, and write nothing in it when `malloc` has failed.
memoforge-heap-dangling-hint-null-dereference = Un `NULL` a été suivi. Renvoie le bloc quand il existe, et n’y écris rien quand `malloc` a échoué.
# en: `letter` lives on the Stack, and vanishes when `initial` returns. Its address comes back, but nobody lives there any more: `result` is a dangling pointer. A block of the Heap would have outlived the call.
memoforge-heap-dangling-lesson = `letter` vit dans la Pile et disparaît au retour de `initial`. Son adresse revient, mais plus personne n’y habite : `result` est un pointeur pendant. Un bloc du Tas, lui, aurait survécu à l’appel.
# en: Musical chairs
memoforge-heap-last-pointer-title = Chaises musicales
# en: `past` takes the block of `now`, `now` takes that of `soon`, and `soon` becomes `NULL`. Nothing may leak.
memoforge-heap-last-pointer-goal = `past` prend le bloc de `now`, `now` prend celui de `soon`, et `soon` devient `NULL`. Rien ne doit fuir.
# en: Three blocks, and only two will keep a pointer. Which one is left out, and when is your last chance to reach it?
memoforge-heap-last-pointer-hint = Trois blocs, et deux seulement garderont un pointeur. Lequel reste sur le carreau, et quel est le dernier moment pour l’atteindre ?
# en: You overwrote the last pointer to a block. Before each `=`, ask: is this block freed, or does another pointer lead to it?
memoforge-heap-last-pointer-hint-leak = Tu as écrasé le dernier pointeur vers un bloc. Avant chaque `=`, demande-toi : ce bloc est-il libéré, ou un autre pointeur y mène-t-il ?
# en: Move addresses, not letters, and free only the block that nobody keeps. Two pointers to one block do not make two blocks.
memoforge-heap-last-pointer-hint-memory = Déplace les adresses, pas les lettres, et ne libère que le bloc que personne ne garde. Deux pointeurs sur un bloc ne font pas deux blocs.
# en: The second `malloc` overwrites the only address of the first block. That block is still reserved, but nobody can ever reach it or free it. This is a leak, the very thing that is flooding the RAM!
memoforge-heap-last-pointer-lesson = Le second `malloc` écrase la seule adresse du premier bloc. Ce bloc reste réservé, mais plus personne ne pourra l’atteindre ni le libérer. C’est une fuite, le fléau qui inonde la RAM !
# en: Once is enough
memoforge-heap-twice-freed-title = Une fois suffit
# en: Put the larger of `*a` and `*b` into `max`, and leave no block reserved. `a` and `b` may point to the same block.
memoforge-heap-twice-freed-goal = Range dans `max` le plus grand de `*a` et `*b`, et ne laisse aucun bloc réservé. `a` et `b` peuvent pointer sur le même bloc.
# en: It is one `free` per block, not per pointer. How can you tell whether two pointers lead to the same place?
memoforge-heap-twice-freed-hint = C’est un `free` par bloc, pas par pointeur. Comment savoir si deux pointeurs mènent au même endroit ?
# en: The same block was freed twice. When `a` and `b` hold one address, freeing through either frees it for both.
memoforge-heap-twice-freed-hint-double-free = Le même bloc a été libéré deux fois. Quand `a` et `b` contiennent la même adresse, libérer par l’un libère pour les deux.
# en: You went into a freed block. Finish reading through both pointers before the first `free`.
memoforge-heap-twice-freed-hint-use-after-free = Tu as touché à un bloc libéré. Finis de lire par les deux pointeurs avant le premier `free`.
# en: `max` is wrong, or a block is still reserved. Two different blocks can hold equal values: `*a == *b` is not `a == b`.
memoforge-heap-twice-freed-hint-memory = `max` est faux, ou un bloc reste réservé. Deux blocs distincts peuvent contenir la même valeur : `*a == *b` n’est pas `a == b`.
# en: `p` and `copy` lead to one block. After `free(p)` it is gone for both, and `p = NULL` does not warn `copy`. Reading `*copy` is a use after free; `free(copy)` would be a double free.
memoforge-heap-twice-freed-lesson = `p` et `copy` mènent au même bloc. Après `free(p)`, il a disparu pour les deux, et `p = NULL` ne prévient pas `copy`. Lire `*copy`, c’est utiliser un bloc libéré ; `free(copy)` serait une double libération.
# en: Made to measure
memoforge-heap-range-title = Sur mesure
# en: Return a new array of the ints from `min` up to `max`, without `max`. Return `NULL` if `min >= max` or if `malloc` fails.
memoforge-heap-range-goal = Renvoie un nouveau tableau des entiers de `min` à `max` exclu. Renvoie `NULL` si `min >= max` ou si `malloc` échoue.
# en: Count the values, reserve that many ints, then fill them: index 0 gets `min`. The wider type `long` only matters for giant ranges.
memoforge-heap-range-hint = Compte les valeurs, réserve autant de `int`, puis remplis-les : l’indice 0 reçoit `min`. Le type `long`, plus large, ne sert qu’aux intervalles géants.
# en: You went outside the block. `malloc` counts bytes, not ints, and the indices run from 0 to one less than the number of values.
memoforge-heap-range-hint-out-of-bounds = Tu as débordé du bloc. `malloc` compte des octets, pas des `int`, et les indices vont de 0 au nombre de valeurs moins un.
# en: When `min` equals `max` there is no value at all. The answer is then `NULL`, not an empty block.
memoforge-heap-range-hint-memory-3 = Quand `min` est égal à `max`, il n’y a aucune valeur. La réponse est alors `NULL`, pas un bloc vide.
# en: A result does not fit in an `int`. `min` may be huge and `max` negative: compare them before you do any sums.
memoforge-heap-range-hint-signed-overflow = Un résultat ne tient pas dans un `int`. `min` peut être énorme et `max` négatif : compare-les avant tout calcul.
# en: Moving house
memoforge-heap-grow-title = Déménagement
# en: Replace the block `*tab` of `n` ints with a longer one that ends in `x`, and return 1. If `malloc` fails, change nothing and return 0.
memoforge-heap-grow-goal = Remplace le bloc `*tab` de `n` entiers par un plus long qui finit par `x`, et renvoie 1. Si `malloc` échoue, ne change rien et renvoie 0.
# en: Move house: find a bigger place, carry everything over, hand back the old keys, and leave your new address. `free(NULL)` is harmless.
memoforge-heap-grow-hint = Déménage : trouve plus grand, transporte tout, rends les anciennes clés et laisse ta nouvelle adresse. `free(NULL)` est sans danger.
# en: A block does not stretch: `n + 1` ints need a new one. And mind the parentheses: `(*tab)[i]` is not `*tab[i]`.
memoforge-heap-grow-hint-out-of-bounds = Un bloc ne s’étire pas : pour `n + 1` entiers, il en faut un neuf. Et gare aux parenthèses : `(*tab)[i]` n’est pas `*tab[i]`.
# en: Two blocks, two fates: the old one must be freed, and the address of the new one must reach the caller through `*tab`.
memoforge-heap-grow-hint-leak = Deux blocs, deux destins : l’ancien doit être libéré, et l’adresse du nouveau doit parvenir à l’appelant par `*tab`.
# en: You pulled the house down before the move was over. Free the old block only when you have finished with it.
memoforge-heap-grow-hint-use-after-free = Tu as démoli la maison avant la fin du déménagement. Ne libère l’ancien bloc que lorsque tu n’en as plus besoin.
# en: `deliver` returns nothing, yet `mail` gets a block: `where` holds the address of `mail`, so `*where` is `mail` itself. In `(*where)[0]`, the parentheses say: reach that pointer first, then index it.
memoforge-heap-grow-lesson = `deliver` ne renvoie rien, et pourtant `mail` reçoit un bloc : `where` contient l’adresse de `mail`, donc `*where` est `mail` lui-même. Dans `(*where)[0]`, les parenthèses disent : atteins d’abord ce pointeur, puis indexe-le.
# en: Certified copy
memoforge-heap-strdup-title = Copie conforme
# en: Return a copy of the string `src` in a new block, or `NULL` if `malloc` fails.
memoforge-heap-strdup-goal = Renvoie une copie de la chaîne `src` dans un nouveau bloc, ou `NULL` si `malloc` échoue.
# en: Measure, reserve, copy. You forged two of those three tools in the Strings Quarter. A `char` takes exactly one byte.
memoforge-heap-strdup-hint = Mesure, réserve, copie. Tu as forgé deux de ces trois outils au Quartier des Chaînes. Un `char` occupe exactement un octet.
# en: A string takes one more locker than its length. Did you leave room for the `'\0'`, and stop right after it?
memoforge-heap-strdup-hint-out-of-bounds = Une chaîne occupe un casier de plus que sa longueur. As-tu prévu la place du `'\0'`, et t’arrêtes-tu juste après ?
# en: Return the start of a new block that holds every character, `'\0'` included. Copying the pointer `src` copies no letter.
memoforge-heap-strdup-hint-memory = Renvoie le début d’un nouveau bloc qui contient tous les caractères, `'\0'` compris. Copier le pointeur `src` ne copie aucune lettre.
# en: When `malloc` returns `NULL`, there is nowhere to copy to. Check first.
memoforge-heap-strdup-hint-null-dereference = Quand `malloc` renvoie `NULL`, il n’y a nulle part où copier. Vérifie d’abord.
# en: Just a slice
memoforge-heap-strndup-title = Juste une tranche
# en: Return a new string of the first `n` characters of `src`, or all of them if it has fewer. Return `NULL` if `malloc` fails.
memoforge-heap-strndup-goal = Renvoie une nouvelle chaîne faite des `n` premiers caractères de `src`, ou de tous s’il y en a moins. Renvoie `NULL` si `malloc` échoue.
# en: First settle the length of the slice: `n`, or less if `src` ends sooner. The rest follows from it.
memoforge-heap-strndup-hint = Fixe d’abord la longueur de la tranche : `n`, ou moins si `src` finit avant. Tout le reste en découle.
# en: The slice must hold the right characters and then a `'\0'`. A cut in the middle of `src` brings none along: write it yourself.
memoforge-heap-strndup-hint-memory = La tranche doit contenir les bons caractères, puis un `'\0'`. Une coupe au milieu de `src` n’en apporte pas : écris-le toi-même.
# en: There are two edges to watch: `src` may end before `n` characters, and your block needs one more locker for the `'\0'`.
memoforge-heap-strndup-hint-out-of-bounds = Deux bords à surveiller : `src` peut finir avant `n` caractères, et ton bloc a besoin d’un casier de plus pour le `'\0'`.
# en: If `malloc` fails, write nothing, not even the `'\0'`.
memoforge-heap-strndup-hint-null-dereference = Si `malloc` échoue, n’écris rien, pas même le `'\0'`.
# en: End to end
memoforge-heap-strjoin-title = Bout à bout
# en: With no loop, return a new string made of `a` and then `b`, or `NULL` if `malloc` fails.
memoforge-heap-strjoin-goal = Sans boucle, renvoie une nouvelle chaîne faite de `a` puis de `b`, ou `NULL` si `malloc` échoue.
# en: Your forged bricks do the looping for you. `ft_strcpy` writes from any address that you give it, even the middle of a block.
memoforge-heap-strjoin-hint = Tes briques forgées bouclent à ta place. `ft_strcpy` écrit à partir de l’adresse que tu lui donnes, même au milieu d’un bloc.
# en: The block must be big enough from the start: the letters of `a`, those of `b`, and one `'\0'`.
memoforge-heap-strjoin-hint-out-of-bounds = Le bloc doit être assez grand dès le départ : les lettres de `a`, celles de `b`, et un `'\0'`.
# en: Return the start of the block, with `a` in front. `b` begins exactly where the `'\0'` of `a` would be.
memoforge-heap-strjoin-hint-memory = Renvoie le début du bloc, avec `a` en tête. `b` commence exactement là où serait le `'\0'` de `a`.
# en: No block, no copies: look for `NULL` before you write anything.
memoforge-heap-strjoin-hint-null-dereference = Pas de bloc, pas de copie : guette `NULL` avant d’écrire quoi que ce soit.
# en: The last word
memoforge-heap-free-words-title = Le dernier mot
# en: `words` is an array of strings that ends with `NULL`. Free every string, and the array. If `words` itself is `NULL`, do nothing.
memoforge-heap-free-words-goal = `words` est un tableau de chaînes terminé par `NULL`. Libère chaque chaîne, et le tableau. Si `words` lui-même vaut `NULL`, ne fais rien.
# en: The array is the key ring, and each string is a locker. Which do you give back last?
memoforge-heap-free-words-hint = Le tableau est le trousseau, et chaque chaîne un casier. Que rends-tu en dernier ?
# en: `free` gives back one block, never the blocks that it points to. Every string needs its own `free`, even an empty one.
memoforge-heap-free-words-hint-leak = `free` rend un seul bloc, jamais ceux vers lesquels il pointe. Chaque chaîne a besoin de son `free`, même vide.
# en: You read from a block after freeing it. The array holds the addresses of the strings, so you need it to the very end.
memoforge-heap-free-words-hint-use-after-free = Tu as lu dans un bloc déjà libéré. Le tableau contient les adresses des chaînes : il te le faut jusqu’au bout.
# en: There are two `NULL`s to watch for: `words` itself, and the one that ends the array. Follow neither.
memoforge-heap-free-words-hint-null-dereference = Il y a deux `NULL` à guetter : `words` lui-même, et celui qui termine le tableau. Ne suis ni l’un ni l’autre.
# en: `crew` leads to a block of pointers, and each name has a block of its own: three blocks in all. `crew[1]` is a string, `crew[1][0]` its first letter. `NULL` ends the array, as `'\0'` ends a string.
memoforge-heap-free-words-lesson = `crew` mène à un bloc de pointeurs, et chaque nom a son propre bloc : trois blocs en tout. `crew[1]` est une chaîne, `crew[1][0]` sa première lettre. `NULL` termine le tableau, comme `'\0'` une chaîne.
# en: Word by word
memoforge-heap-split-title = Mot à mot
# en: Cut `s` at each `sep`: return a new array of its non-empty words, as new strings, then `NULL`. If any `malloc` fails, free all and return `NULL`.
memoforge-heap-split-goal = Coupe `s` à chaque `sep` : renvoie un nouveau tableau de ses mots non vides, copiés, puis `NULL`. Si un `malloc` échoue, libère tout et renvoie `NULL`.
# en: Go over `s` twice: count the words to size the array, then measure each and slice it off. A word starts on a non-`sep` at the start or after a `sep`.
memoforge-heap-split-hint = Parcours `s` deux fois : compte les mots pour tailler le tableau, puis mesure et découpe chacun. Un mot commence sur autre chose que `sep`, au début ou après un `sep`.
# en: The array needs a `char *` for each word, and one for `NULL`. In `s`, never step before the start or past the `'\0'`.
memoforge-heap-split-hint-out-of-bounds = Le tableau demande un `char *` par mot, plus un pour `NULL`. Dans `s`, ne va jamais avant le début ni après le `'\0'`.
# en: Separators at either end or side by side make no word. The array ends with `NULL`, even with no words; any failed `malloc` makes the result `NULL`.
memoforge-heap-split-hint-memory = Des séparateurs aux bords ou côte à côte ne font pas de mot. Le tableau finit par `NULL`, même sans mot ; tout `malloc` raté donne `NULL` pour résultat.
# en: Every block must end up in the result or be freed. If `ft_strndup` fails halfway, what becomes of the array and the words already cut?
memoforge-heap-split-hint-leak = Tout bloc doit finir dans le résultat ou être libéré. Si `ft_strndup` échoue en route, que deviennent le tableau et les mots déjà découpés ?

## Rooms: List Alley

# en: In the mirror
memoforge-lists-point-title = Dans le miroir
# en: Give `to` the `y` of `from` as its `x`, and the `x` of `from` as its `y`. `from` and `to` may lead to the same point.
memoforge-lists-point-goal = Donne à `to` le `y` de `from` pour `x`, et le `x` de `from` pour `y`. `from` et `to` peuvent mener au même point.
# en: `from->x` and `to->y` are ordinary `int` lockers. If both pointers lead to one point, this is an old friend: a swap.
memoforge-lists-point-hint = `from->x` et `to->y` sont des casiers `int` ordinaires. Si les deux pointeurs mènent au même point, tu retrouves un vieil ami : l’échange.
# en: Write in the members of the point that `to` leads to, crossing `x` and `y`. Changing the pointer `to` changes no point.
memoforge-lists-point-hint-memory = Écris dans les membres du point où mène `to`, en croisant `x` et `y`. Changer le pointeur `to` ne change aucun point.
# en: Here `from` and `to` lead to the same point: writing through one changes what you read through the other.
memoforge-lists-point-hint-memory-3 = Ici, `from` et `to` mènent au même point : écrire par l’un change ce que tu lis par l’autre.
# en: Check the types: `from` and `to` are pointers, so their members take `->`. The dot is for a struct itself.
memoforge-lists-point-hint-compile = Vérifie les types : `from` et `to` sont des pointeurs, leurs membres s’atteignent avec `->`. Le `.` sert pour la structure elle-même.
# en: A struct groups named lockers, its members. A `t_point` has `x` and `y`, and `spot.x` picks one. From a pointer, follow it first: `(*p).y`. That is so common that C has a short form: `p->y`.
memoforge-lists-point-lesson = Une structure regroupe des casiers nommés, ses membres. Un `t_point` a `x` et `y`, et `spot.x` en choisit un. Avec un pointeur, suis-le d’abord : `(*p).y`. C’est si courant que le C a un raccourci : `p->y`.
# en: Third door along
memoforge-lists-third-title = La troisième porte
# en: The list has at least three nodes. Put the `data` of the third into `third`, and make `rest` point to whatever follows that node.
memoforge-lists-third-goal = La liste a au moins trois maillons. Range le `data` du troisième dans `third`, et fais pointer `rest` sur ce qui suit ce maillon.
# en: Each node knows only its neighbour. `list` is already at the first: how many `->next` to reach the third?
memoforge-lists-third-hint = Chaque maillon ne connaît que son voisin. `list` est déjà sur le premier : combien de `->next` pour atteindre le troisième ?
# en: Nodes are not side by side like the lockers of an array. Neither `[2]` nor `+ 2` will find one: only `->next` does.
memoforge-lists-third-hint-out-of-bounds = Les maillons ne sont pas côte à côte comme les casiers d’un tableau. Ni `[2]` ni `+ 2` ne les trouvent : seul `->next` y mène.
# en: Some nodes have lost their last pointer. Leave `list` and the links as they are, and walk with another pointer.
memoforge-lists-third-hint-leak = Des maillons ont perdu leur dernier pointeur. Laisse `list` et les liens tels quels, et avance avec un autre pointeur.
# en: `third` comes from the third node, but `rest` goes one hop further, perhaps to `NULL`. The list itself must not change.
memoforge-lists-third-hint-memory = `third` vient du troisième maillon, mais `rest` va un cran plus loin, peut-être jusqu’à `NULL`. La liste elle-même ne doit pas changer.
# en: A list is a chain of nodes. Each `t_list` holds a value, `data`, and the address of the following node, `next`. `p = p->next` hops one node along. The last `next` is `NULL`: the end of the alley.
memoforge-lists-third-lesson = Une liste est une chaîne de maillons. Chaque `t_list` contient une valeur, `data`, et l’adresse du maillon suivant, `next`. `p = p->next` avance d’un maillon. Le dernier `next` vaut `NULL` : c’est le bout de l’allée.
# en: The census
memoforge-lists-size-title = Le recensement
# en: Return the number of nodes in `list`. An empty list is just `NULL`, and has 0.
memoforge-lists-size-goal = Renvoie le nombre de maillons de `list`. Une liste vide, c’est simplement `NULL` : elle en a 0.
# en: It is `ft_strlen` for nodes: `NULL` plays the part of `'\0'`, and `->next` takes you forward.
memoforge-lists-size-hint = C’est `ft_strlen` pour des maillons : `NULL` joue le rôle de `'\0'`, et `->next` te fait avancer.
# en: `NULL` has no `data` and no `next`. Test the pointer itself before using `->`: the list may be empty.
memoforge-lists-size-hint-null-dereference = `NULL` n’a ni `data` ni `next`. Teste le pointeur lui-même avant d’utiliser `->` : la liste peut être vide.
# en: The walk never ends. Does the pointer that you test move one node along at each turn?
memoforge-lists-size-hint-step-limit = La promenade ne finit jamais. Le pointeur que tu testes avance-t-il d’un maillon à chaque tour ?
# en: `++` and `+ 1` look just beside a node, but its neighbour can be anywhere in the Heap. The address is in `next`.
memoforge-lists-size-hint-out-of-bounds = `++` et `+ 1` regardent juste à côté du maillon, or son voisin peut être n’importe où dans le Tas. L’adresse est dans `next`.
# en: A list does not tell you its length, so you walk until the end. `p` visits each node in turn, and the loop stops when `p` becomes `NULL`. By then, `seen` holds the last value.
memoforge-lists-size-lesson = Une liste ne dit pas sa longueur, alors on marche jusqu’au bout. `p` visite chaque maillon à son tour, et la boucle s’arrête quand `p` devient `NULL`. `seen` contient alors la dernière valeur.
# en: The echo
memoforge-lists-backwards-title = L’écho
# en: Each node holds a number from 0 to 9. Print them as digits, last to first, with no loop and at most 7 instructions. The list may be empty.
memoforge-lists-backwards-goal = Chaque maillon contient un nombre de 0 à 9. Affiche ces chiffres du dernier au premier, sans boucle et en 7 instructions au plus. La liste peut être vide.
# en: No link leads backwards, but the Stack remembers the way. What follows a node is a shorter list: who could print that for you?
memoforge-lists-backwards-hint = Aucun lien ne mène en arrière, mais la Pile se souvient du chemin. Ce qui suit un maillon est une liste plus courte : qui pourrait l’afficher pour toi ?
# en: A node speaks only after all those that follow it. And the character for a number `n` from 0 to 9 is `'0' + n`.
memoforge-lists-backwards-hint-output = Un maillon ne parle qu’après tous ceux qui le suivent. Et le caractère d’un nombre `n` de 0 à 9 est `'0' + n`.
# en: The calls have to stop somewhere. What is there to do for an empty list?
memoforge-lists-backwards-hint-null-dereference = Les appels doivent bien s’arrêter. Qu’y a-t-il à faire pour une liste vide ?
# en: A tight fit
memoforge-lists-create-elem-title = À l’étroit
# en: Return a new node that holds `data` and has `NULL` as its `next`. If `malloc` fails, return `NULL`.
memoforge-lists-create-elem-goal = Renvoie un nouveau maillon qui contient `data` et dont le `next` vaut `NULL`. Si `malloc` échoue, renvoie `NULL`.
# en: Read the `sizeof` aloud. Is it the size of the house, or the size of its address?
memoforge-lists-create-elem-hint = Lis le `sizeof` à voix haute. Est-ce la taille de la maison, ou celle de son adresse ?
# en: The block is too small for both members. A pointer to a node and a whole node do not have the same size.
memoforge-lists-create-elem-hint-out-of-bounds = Le bloc est trop petit pour les deux membres. Un pointeur sur un maillon et un maillon entier n’ont pas la même taille.
# en: Return the new node with both members set. A fresh `next` is undefined, not `NULL`.
memoforge-lists-create-elem-hint-memory = Renvoie le nouveau maillon avec ses deux membres remplis. Un `next` tout neuf est indéfini, pas `NULL`.
# en: `->` follows a pointer, just as `*` does. Keep the check on what `malloc` returns.
memoforge-lists-create-elem-hint-null-dereference = `->` suit un pointeur, tout comme `*`. Garde le test sur ce que renvoie `malloc`.
# en: A struct can live in the Heap too. `sizeof(t_point)` counts the bytes of the whole struct, so one `malloc` makes room for every member. Each stays undefined until you write it.
memoforge-lists-create-elem-lesson = Une structure peut aussi vivre dans le Tas. `sizeof(t_point)` compte les octets de toute la structure : un seul `malloc` loge tous les membres. Chacun reste indéfini tant que tu n’y écris pas.
# en: Jumping the queue
memoforge-lists-push-front-title = Coupe-file
# en: Add a new node that holds `data` at the front of the list `*begin`, which may be empty. If `malloc` fails, change nothing.
memoforge-lists-push-front-goal = Ajoute un nouveau maillon contenant `data` en tête de la liste `*begin`, qui peut être vide. Si `malloc` échoue, ne change rien.
# en: Two links to set: from the new node to the old first one, and from the caller’s pointer to the new node. The order matters.
memoforge-lists-push-front-hint = Deux liens à poser : du nouveau maillon vers l’ancien premier, et du pointeur de l’appelant vers le nouveau maillon. L’ordre compte.
# en: A node is out of reach. The new one must hold on to the old list before `*begin`, not `begin`, lets go of it and takes the new one.
memoforge-lists-push-front-hint-leak = Un maillon est hors d’atteinte. Le nouveau doit tenir l’ancienne liste avant que `*begin`, et non `begin`, la lâche pour pointer sur lui.
# en: Two things can be `NULL`: the new node, when `malloc` fails, and `*begin`, when the list is empty.
memoforge-lists-push-front-hint-null-dereference = Deux choses peuvent valoir `NULL` : le nouveau maillon, quand `malloc` échoue, et `*begin`, quand la liste est vide.
# en: To change the caller’s pointer, a function needs its address: a `t_list **`. `node` is only a copy, so moving it does nothing to `here`. Writing in `*cursor` does, because `*cursor` is `here` itself.
memoforge-lists-push-front-lesson = Pour changer le pointeur de l’appelant, une fonction a besoin de son adresse : un `t_list **`. `node` n’est qu’une copie, l’avancer ne fait rien à `here`. Écrire dans `*cursor`, si : c’est `here` lui-même.
# en: Budge up!
memoforge-lists-insert-title = Serrez-vous !
# en: Insert a new node that holds `data` just after the node `prev`, and keep the rest of the list. If `malloc` fails, change nothing.
memoforge-lists-insert-goal = Insère un nouveau maillon contenant `data` juste après le maillon `prev`, en gardant la suite de la liste. Si `malloc` échoue, ne change rien.
# en: Step through and watch `prev->next`. What does it hold when the new node copies it?
memoforge-lists-insert-hint = Avance pas à pas en surveillant `prev->next`. Que contient-il quand le nouveau maillon le recopie ?
# en: A node has lost its last pointer. Like a climber, clip on to the next hold before you let go of the old one.
memoforge-lists-insert-hint-leak = Un maillon a perdu son dernier pointeur. Comme en escalade, accroche la nouvelle prise avant de lâcher l’ancienne.
# en: `ft_create_elem` may return `NULL`, and `prev->next` is `NULL` at the end of the list. Follow neither.
memoforge-lists-insert-hint-null-dereference = `ft_create_elem` peut renvoyer `NULL`, et `prev->next` vaut `NULL` en bout de liste. Ne suis ni l’un ni l’autre.
# en: Back of the line
memoforge-lists-push-back-title = À la queue !
# en: Add a new node that holds `data` at the end of the list `*begin`, which may be empty. If `malloc` fails, change nothing.
memoforge-lists-push-back-goal = Ajoute un nouveau maillon contenant `data` à la fin de la liste `*begin`, qui peut être vide. Si `malloc` échoue, ne change rien.
# en: Exactly one link of the list holds `NULL`: the `next` of the last node, or `*begin` itself. That is the locker to write in.
memoforge-lists-push-back-hint = Un seul lien de la liste vaut `NULL` : le `next` du dernier maillon, ou `*begin` lui-même. C’est dans ce casier qu’il faut écrire.
# en: Stop on the last node, not after it. An empty list has no last node at all, and a failed `malloc` gives no new one.
memoforge-lists-push-back-hint-null-dereference = Arrête-toi sur le dernier maillon, pas après. Une liste vide n’a pas de dernier maillon, et un `malloc` raté n’en donne pas de nouveau.
# en: A node is out of reach. Walk without changing `*begin`, and store the new address in a link of the list, not just in a copy of one.
memoforge-lists-push-back-hint-leak = Un maillon est hors d’atteinte. Avance sans modifier `*begin`, et range la nouvelle adresse dans un lien de la liste, pas dans une simple copie.
# en: `list` and each `next` are the same kind of locker: a link to a node. So `link` can point at either. `link = &(*link)->next` moves it to the following link, and changes nothing in the list.
memoforge-lists-push-back-lesson = `list` et chaque `next` sont des casiers du même genre : un lien vers un maillon. `link` peut donc pointer sur l’un ou l’autre. `link = &(*link)->next` passe au lien suivant, sans rien changer à la liste.
# en: Merry-go-round
memoforge-lists-carousel-title = Le manège
# en: With no new variable, move the first node to the end, `turns` times, by relinking. `head` and `tail` must end on the first and last nodes.
memoforge-lists-carousel-goal = Sans nouvelle variable, envoie `turns` fois le premier maillon à la fin, en changeant les liens. `head` et `tail` doivent finir sur le premier et le dernier.
# en: `tail->next` is a spare locker: it only holds `NULL`. What if the list were a ring for a moment? You may use up `turns`.
memoforge-lists-carousel-hint = `tail->next` est un casier disponible : il ne contient que `NULL`. Et si la liste devenait un anneau, un instant ? Tu peux épuiser `turns`.
# en: You cut a link that was the only way to some nodes. Cut last, when `head` already points past the cut.
memoforge-lists-carousel-hint-leak = Tu as coupé le seul lien qui menait à certains maillons. Coupe en dernier, quand `head` pointe déjà au-delà de la coupure.
# en: Check the ending: `head` on the first node, `tail` on the last, and `NULL` after it. Each `data` stays in its own node.
memoforge-lists-carousel-hint-memory = Vérifie l’arrivée : `head` sur le premier maillon, `tail` sur le dernier, et `NULL` après lui. Chaque `data` reste dans son maillon.
# en: Sawing the branch
memoforge-lists-clear-title = Scier la branche
# en: Free every node of `list`, which may be empty.
memoforge-lists-clear-goal = Libère tous les maillons de `list`, qui peut être vide.
# en: The address of the next node is kept inside the one that you are about to free.
memoforge-lists-clear-hint = L’adresse du maillon suivant est rangée dans celui que tu t’apprêtes à libérer.
# en: A freed node is gone, and so is its `next`. Find out where you are going before you saw off the branch that you sit on.
memoforge-lists-clear-hint-use-after-free = Un maillon libéré a disparu, et son `next` avec lui. Note où tu vas avant de scier la branche sur laquelle tu te tiens.
# en: `free` gives back one node, not those that follow. Each needs its own, the last one too.
memoforge-lists-clear-hint-leak = `free` rend un seul maillon, pas ceux qui le suivent. Il en faut un pour chacun, y compris le dernier.
# en: `NULL` has no `next`. Think of the empty list, and of the moment after the last node.
memoforge-lists-clear-hint-null-dereference = `NULL` n’a pas de `next`. Pense à la liste vide, et à l’instant qui suit le dernier maillon.
# en: About turn!
memoforge-lists-reverse-title = Demi-tour !
# en: Reverse the list `*begin`, which may be empty, by changing its links. Each `data` stays in its own node.
memoforge-lists-reverse-goal = Inverse la liste `*begin`, qui peut être vide, en changeant ses liens. Chaque `data` reste dans son maillon.
# en: Turn the links round one at a time. At each node, you need to know where you came from and where you were going.
memoforge-lists-reverse-hint = Retourne les liens un par un. À chaque maillon, tu dois savoir d’où tu viens et où tu allais.
# en: Some nodes are out of reach. Save a `next` before you overwrite it, and leave `*begin` on the new first node.
memoforge-lists-reverse-hint-leak = Des maillons sont hors d’atteinte. Sauve un `next` avant de l’écraser, et laisse `*begin` sur le nouveau premier maillon.
# en: You used `->` on `NULL`. Check the two ends of the walk, and the empty list.
memoforge-lists-reverse-hint-null-dereference = Tu as utilisé `->` sur `NULL`. Vérifie les deux bouts du parcours, et la liste vide.
# en: The same nodes must come in the opposite order, with their values untouched. The old first node now ends the list, with `NULL`.
memoforge-lists-reverse-hint-memory = Les mêmes maillons doivent se suivre en ordre inverse, sans toucher à leurs valeurs. L’ancien premier termine désormais la liste, par `NULL`.
# en: Door-to-door survey
memoforge-lists-count-if-title = Porte-à-porte
# en: `test` takes an `int` and answers 1 or 0. Return the number of nodes for whose `data` it answers 1. The list may be empty.
memoforge-lists-count-if-goal = `test` prend un `int` et répond 1 ou 0. Renvoie le nombre de maillons dont le `data` lui fait répondre 1. La liste peut être vide.
# en: Take the census again, but put a question at each door. You need not know which: `test` does.
memoforge-lists-count-if-hint = Refais le recensement, mais pose une question à chaque porte. Inutile de savoir laquelle : `test` la connaît.
# en: The question changes from case to case. Ask `test` about the `data` of every node, count each yes, and leave the list as it is.
memoforge-lists-count-if-hint-memory = La question change d’un essai à l’autre. Interroge `test` sur le `data` de chaque maillon, compte les oui, et laisse la liste intacte.
# en: You are stuck at a door. Move on to the next node whatever the answer.
memoforge-lists-count-if-hint-step-limit = Tu restes devant une porte. Passe au maillon suivant quelle que soit la réponse.
# en: Check the types. `test` is called like any function, and it wants an `int`, not a node.
memoforge-lists-count-if-hint-compile = Vérifie les types. `test` s’appelle comme n’importe quelle fonction, et attend un `int`, pas un maillon.
# en: Functions have addresses too! `is_even` without `()` is one, and `int (*test)(int)` is a pointer that can hold it. `test(n)` calls whichever function was handed over: first `is_negative`, then `is_even`.
memoforge-lists-count-if-lesson = Les fonctions aussi ont une adresse ! `is_even` sans `()` en est une, et `int (*test)(int)` est un pointeur qui peut la contenir. `test(n)` appelle la fonction reçue : d’abord `is_negative`, puis `is_even`.
# en: Spring cleaning
memoforge-lists-remove-if-title = Le grand ménage
# en: Unlink and free every node of `*begin` whose `data` passes `test`. The others stay, in order. The list may start or end up empty.
memoforge-lists-remove-if-goal = Décroche et libère chaque maillon de `*begin` dont le `data` réussit `test`. Les autres restent, dans l’ordre. La liste peut être ou devenir vide.
# en: To remove a node, change the link that leads to it: `*begin`, or the `next` of the last node kept. Keep track of that link as you walk.
memoforge-lists-remove-if-hint = Pour retirer un maillon, change le lien qui y mène : `*begin`, ou le `next` du dernier maillon gardé. Garde ce lien à l’œil en avançant.
# en: You went back into a freed node. Read its `next` before the `free`, and never treat it as the node before the following one.
memoforge-lists-remove-if-hint-use-after-free = Tu as touché à un maillon libéré. Lis son `next` avant le `free`, et ne le prends jamais pour le prédécesseur du suivant.
# en: A node is out of the list but still reserved. Free each one that you remove, and keep all the others linked.
memoforge-lists-remove-if-hint-leak = Un maillon est sorti de la liste mais reste réservé. Libère chacun de ceux que tu retires, et garde tous les autres reliés.
# en: Think of the first node, the last, and two in a row. No link, not even `*begin`, may still lead to a removed node.
memoforge-lists-remove-if-hint-memory = Pense au premier maillon, au dernier, et à deux de suite. Aucun lien, pas même `*begin`, ne doit encore mener à un maillon retiré.
# en: The final seam
memoforge-lists-merge-title = La dernière couture
# en: Relink the ascending lists `a` and `b` into one ascending list, and return its first node. On a tie, `a` goes first. Either may be empty.
memoforge-lists-merge-goal = Relie les maillons des listes croissantes `a` et `b` en une seule liste croissante, et renvoie sa tête. À égalité, `a` passe d’abord. Chacune peut être vide.
# en: One last seam and the RAM is mended! The smallest node left is always at the front of `a` or of `b`. Hook it on, and ask again.
memoforge-lists-merge-hint = Une dernière couture et la RAM est réparée ! Le plus petit maillon restant est toujours en tête de `a` ou de `b`. Accroche-le, et recommence.
# en: You can only compare two nodes while both lists still have one. And at first, the result has no node to hook on to.
memoforge-lists-merge-hint-null-dereference = Tu ne peux comparer deux maillons que si les deux listes en ont encore. Et au début, le résultat n’a aucun maillon où s’accrocher.
# en: Some nodes were left behind. Never overwrite the only way to the rest of a list, and when one list runs out, hook on what remains of the other.
memoforge-lists-merge-hint-leak = Des maillons sont restés en route. N’écrase jamais le seul chemin vers la suite d’une liste, et quand l’une s’épuise, accroche le reste de l’autre.
# en: Return the very first node, with all the others after it in order and their values untouched. On a tie, the node from `a` comes first.
memoforge-lists-merge-hint-memory = Renvoie le tout premier maillon, suivi de tous les autres dans l’ordre, sans toucher aux valeurs. À égalité, celui de `a` passe d’abord.
# en: All in good order
memoforge-lists-sort-title = Tout est en ordre
# en: Sort the list `*begin`, which may be empty, from smallest to largest by changing only its links. Nodes with equal values keep their order.
memoforge-lists-sort-goal = Trie la liste `*begin`, qui peut être vide, du plus petit au plus grand en ne changeant que ses liens. Les maillons de même valeur gardent leur ordre.
# en: Sort it like a hand of cards: take the nodes one by one, and slip each into a list that is already sorted. A lone node is a sorted list too.
memoforge-lists-sort-hint = Trie comme aux cartes : prends les maillons un à un, et glisse chacun dans une liste déjà triée. Un maillon seul est aussi une liste triée.
# en: A node may belong at the very end, or in a list that is still empty. Test a link before you read the `data` behind it.
memoforge-lists-sort-hint-null-dereference = Un maillon peut avoir sa place tout au bout, ou dans une liste encore vide. Teste un lien avant de lire le `data` qui est derrière.
# en: The nodes change places, not their values, and none overtakes its equal. `*begin` ends on the smallest, and the largest leads to `NULL`.
memoforge-lists-sort-hint-memory = Les maillons changent de place, pas leurs valeurs, et aucun ne double son égal. `*begin` finit sur le plus petit, et le plus grand mène à `NULL`.
# en: Some nodes are out of reach. Note what follows a node before you relink it, and leave `*begin` on the smallest.
memoforge-lists-sort-hint-leak = Des maillons sont hors d’atteinte. Note ce qui suit un maillon avant de changer son lien, et laisse `*begin` sur le plus petit.
