## Title and map

memoforge-title = MemoForge
memoforge-tagline = Assemble bricks of real C, follow the pointers, and mend a leaking RAM.
memoforge-card = { $done ->
    [0] { $total } rooms to mend
   *[other] Rooms: { $done } of { $total }. Medals: { $medals }
    }
memoforge-begin = Play
memoforge-continue = Continue
memoforge-main-menu = Main menu
memoforge-menu = Menu
memoforge-map = Map
memoforge-sandbox = Sandbox
memoforge-stack = The Stack
memoforge-strings = The Strings Quarter
memoforge-heap = The Heap
memoforge-lists = List Alley
memoforge-opening = There you are! You’re the new Porter, the one who does the carrying, and I’m Octet. This is the RAM, where every program keeps its things, and it is leaking. We’ll mend it room by room.
memoforge-stack-sick = We start on the Stack, where functions keep their variables. That violet ooze is memory that nobody has tidied. Go into room 1, the one with the marker over it.
memoforge-stack-healed = Look at that: the Stack is dry, and the lights are on! But the ooze came from further up. The road to the Strings Quarter is open.
memoforge-strings-sick = In the Strings Quarter, letters live in terraces that end with a zero. The zeros have been going missing, and words are running into each other.
memoforge-strings-healed = Every word ends where it should. The neighbours say that the ooze drifts in from the docks: the Heap.
memoforge-heap-sick = The Heap lends blocks to whoever asks, and nobody has been giving them back. A block that no pointer leads to is lost for good. That is what a leak is.
memoforge-heap-healed = Every block is accounted for! One trickle is left, and it comes from List Alley, where the blocks hold on to one another.
memoforge-lists-sick = Here is the source. In List Alley each node knows only the next, so one dropped link loses everything behind it. Hold on tight.
memoforge-lists-healed = The last link holds. Listen… not a drip.
memoforge-ending = The RAM is whole again, and you did it in real C. Pointers have nothing left to frighten you with. The side rooms, the medals and the sandbox are all yours. Thank you, Porter!
memoforge-room-heading = { $number }. { $title }{ $kind ->
    [repair] {" "}(repair)
    [challenge] {" "}(challenge)
    [branch] {" "}(side room)
   *[path] {""}
    }
memoforge-locked = Locked. Solve “{ $title }” first.
memoforge-link-address = Every room has an address, on the plate under its door. A pointer holds an address, and you go wherever the pointer `here` leads. Give it that of room { $number }. `(int *)` marks a number as an address.
memoforge-link-again = Point `here` at room { $number }: its address is under its door.
memoforge-link-side = A side room, which you may skip.
memoforge-link-name = On to room { $number }. Its locker is called `room_{ $number }`, and `here` needs that locker’s address.
memoforge-link-offset = These houses are one array, and `here` points to `{ $plate }`. How many places away is room { $number }?
memoforge-link-table = Heap blocks lie anywhere, so you need a pointer that was kept. Which key holds the address of room { $number }?
memoforge-link-next = Each lot’s arrow is its `next`, and `prev` goes against the arrow. Which links lead to room { $number }?
memoforge-key-holds = holds { $address }
memoforge-following = Following `{ $code }`…
memoforge-astray-null = `{ $code }` leads nowhere at all: following `NULL` is a crash. Try another for room { $number }.
memoforge-astray-wild = { $number } is the number in the room, not where the room is, and there is no floor at address { $number }! Try something other than `{ $code }`.
memoforge-astray-beyond = `{ $code }` is off the end of the array. C does not stop you, but there is nothing of ours there. Try another.
memoforge-astray-lot = `{ $code }` is a real place, the one marked `{ $plate }`, but not room { $number }. Try another.

## The desk

memoforge-demo = Demonstration
memoforge-demo-goal = Run this little program, or step through it. Change it if you like, then go on to the room.
memoforge-to-room = To the room
memoforge-sandbox-goal = No goal, and every brick. Build a list, spring a leak, free something twice.
memoforge-any-goal = Make the memory match the target.
memoforge-brick-declare = declare
memoforge-brick-assign = assign
memoforge-brick-increment = add 1
memoforge-brick-decrement = take 1
memoforge-brick-do = do
memoforge-drop-here = Your bricks go here
memoforge-run = Run
memoforge-pause = Pause
memoforge-again = Replay
memoforge-stop = Stop
memoforge-step-back = One step back
memoforge-step-forward = One step forward
memoforge-speed = Speed
memoforge-scrub = Position in the run
memoforge-undo = Undo
memoforge-redo = Redo
memoforge-reset = Start this solution over
memoforge-up = Up
memoforge-down = Down
memoforge-copy = Copy
memoforge-remove = Remove
memoforge-done = Done
memoforge-draft = Solution { $name }
memoforge-instructions = { $count ->
    [one] { $count } instruction
   *[other] { $count } instructions
    }
memoforge-inputs = Inputs
memoforge-input = Input { $number }
memoforge-c-text = C text
memoforge-export = Export
memoforge-bricks = Bricks
memoforge-own-c = Your C
memoforge-type = Type or paste
memoforge-clear = Clear
memoforge-file-too-large = A file may have { $limit } KiB at most. Yours is unchanged.
memoforge-hint = Hint
memoforge-hint-is = Hint: { $hint }
memoforge-ask-type = What type of locker?
memoforge-ask-name = What is it called?
memoforge-ask-place = Which locker changes?
memoforge-ask-value = Which value?
memoforge-ask-optional = This slot may stay empty. Fill it, or choose OK.
memoforge-ask-test = On what condition?
memoforge-ask-action = Do what?
memoforge-ask-keys = Type. Tab completes, Enter confirms.
memoforge-erase = Erase
memoforge-confirm = OK
memoforge-memory = Memory
memoforge-target = Target
memoforge-zone-stack = stack
memoforge-zone-heap = heap
memoforge-zone-statics = static
memoforge-freed = freed
memoforge-lost = lost!
memoforge-empty-memory = Run the program to see its memory.
memoforge-counters = steps: { $steps }, your lockers: { $lockers }
memoforge-left-out = { $count } not drawn

## Octet's advice

memoforge-advice-drag = Your turn! Drag the `assign` brick into the program, or just click it.
memoforge-advice-tap = Your turn! Tap the `assign` brick, or drag it into the program.
memoforge-advice-fill = Choose a slot of the brick to fill it. The locker on the left receives the value on the right.
memoforge-advice-gap = A `?` is a slot that is still empty. Choose it to fill it.
memoforge-advice-run = Now run it, and see whether the memory ends up like the target.
memoforge-advice-inputs = One program has to work on every input. The numbered tabs show each one with its target.
memoforge-advice-function = You are writing a function: it sees only its parameters. The C text shows how `main` calls it.
memoforge-advice-move = Drag a brick by its icon to move it, or choose the icon to move, copy or remove it.
memoforge-advice-nest = New bricks go at the white mark. Drag them, or use Up and Down, to get in and out of a block.
memoforge-advice-selected = The keys at the top move, copy or remove this brick. A new one goes just after it.
memoforge-advice-repair = Someone left a bug in this one. Run it and watch where it goes wrong.
memoforge-advice-drafts = A fresh page, to try another idea. A, B and C each keep a solution of their own.
memoforge-advice-medals = The medals ask for { $instructions } instructions, { $steps } steps and { $lockers } lockers at most. Each may come from another solution: A, B and C are all kept.
memoforge-advice-sandbox = Every brick of the whole adventure is here, even those that you have yet to meet. Nothing can break, so break things.
memoforge-advice-source = Write or paste a whole C file, with its `main`. Escape leaves the text.
memoforge-working = Working it out…

## Narration

memoforge-beat-start = This is the memory before the program.
memoforge-beat-last = And then…
memoforge-beat-end = The program is over.
memoforge-beat-declare = A new locker. Nothing has been put in it yet.
memoforge-beat-store = { $name } receives `{ $value }`.
memoforge-beat-store-unset = { $name } receives a value that was never set.
memoforge-beat-point = { $name } now points to `{ $value }`.
memoforge-beat-address = { $name } receives the address `{ $value }`.
memoforge-heap-locker = The block’s locker `{ $name }`
memoforge-beat-compute = That makes `{ $value }`.
memoforge-beat-true = The test is true.
memoforge-beat-false = The test is false.
memoforge-beat-jump = We jump ahead.
memoforge-beat-enter = `{ $name }` starts. Its parameters are new lockers, filled with copies.
memoforge-beat-return = `{ $name }` returns `{ $value }`.
memoforge-beat-result = `{ $name }` has answered `{ $value }`.
memoforge-beat-done = `{ $name }` is done.
memoforge-beat-allocated = A new block on the heap, { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    } long.
memoforge-beat-freed = The block goes back to the heap. Pointers to it are now stale.
memoforge-beat-lost = That was the last pointer to a block. Nobody can free it now: a leak!

## Verdicts

memoforge-at-line = on line { $line }
memoforge-at-brick = at brick { $number }
memoforge-at-room = outside your bricks
memoforge-empty-slot = Brick { $number } still has an empty slot.
memoforge-stray = In brick { $number }, `{ $name }` is left open or does not belong in a slot.
memoforge-not-offered = Brick { $number } uses `{ $name }`, which this room does not offer.
memoforge-no-variable = Brick { $number } makes a new locker, and this challenge allows none.
memoforge-no-loop = Brick { $number } is a loop, and this challenge allows none.
memoforge-forbidden = Brick { $number } uses `{ $name }`, which this challenge forbids.
memoforge-too-long = That is { $count } instructions, and this challenge allows { $most }. Each operation counts, even inside one brick.
memoforge-not-c = The compiler stops { $place }. { $reason }
memoforge-crash = Crash { $place }! { $reason }
memoforge-leak = { $count ->
    [one] A leak!
   *[other] { $count } blocks leak!
    } { $reason }
memoforge-later-input = Input { $number } fails. { $reason }
memoforge-wrong-value = `{ $name }` holds { $found }, and the target wants { $wanted }.
memoforge-wrong-block = `{ $name }` does not point to the same place as in the target.
memoforge-wrong-output = What was printed is not what the target shows.
memoforge-value-missing = nothing, its block being too small
memoforge-value-unset = garbage from a locker that was never filled
memoforge-value-stale = a pointer to memory that has been given back
memoforge-value-block = a pointer to a live block
memoforge-passed = Every input matches its target!
memoforge-input-passed = This input matches its target.
memoforge-exited = The program ended with status { $status }{ $size ->
    [0] , and left nothing allocated.
   *[other] , and never freed { $size } bytes: a leak.
    }
memoforge-solved = Mended: { $room }
memoforge-medal-solved = Solved
memoforge-medal-instructions = Instructions
memoforge-medal-steps = Steps
memoforge-medal-lockers = Lockers
memoforge-measure = You: { $yours }{"\u000A"}Goal: { $most }
memoforge-forged = You have forged `{ $name }`! It is now a brick, in the sandbox and in the rooms that need it.
memoforge-all-medals = All four medals. I have no arm left to applaud with!
memoforge-more-medals = Solved is all that you need to go on. The other medals can wait, and each may come from another solution.
memoforge-about-medals = Each operation is an instruction, even inside one brick. Steps are the instructions run, added up over all inputs. Lockers are your own variables, parameters included.
memoforge-out-of-reach = That one belongs to `main`. A function reaches it only through a pointer that it was given.
memoforge-else-needs-if = An “else” goes inside an “if” that has none yet.
memoforge-program-full = There is no room for another brick here.
memoforge-improve = Improve
memoforge-warning = warning: { $reason }
memoforge-leak-total = { $size } bytes in { $count } blocks are still allocated.

## The machine: text

memoforge-c-source-too-large = The source is larger than { $limit } KiB.
memoforge-c-too-many-tokens = With its macros expanded, the source has over { $limit } tokens.
memoforge-c-too-deep = This is nested too deeply for the machine.
memoforge-c-stray-character = The character `{ $name }` ({ $code }) has no meaning in C.
memoforge-c-unclosed = This `{ $name }` is never closed.
memoforge-c-bad-literal = `{ $name }` is not a valid number, character or string.
memoforge-c-bad-directive = This `{ $name }` is malformed or out of place.
memoforge-c-error-directive = `#error { $name }`
memoforge-c-no-header = The header `{ $name }` cannot be found, or is not one that the machine has.
memoforge-c-macro-arguments = The macro `{ $name }` takes { $wanted } argument(s), not { $given }.
memoforge-c-expected = `{ $name }` is missing after `{ $after }`, or the expression is unfinished.
memoforge-c-unexpected = `{ $name }` cannot come here.
memoforge-c-unexpected-end = The file ends too soon.
memoforge-c-unknown-type = `{ $name }` is not a known type.
memoforge-c-unsupported = `{ $name }` is not supported by the machine.
memoforge-c-floating-point = Floating point (`{ $name }`) is not supported by the machine.
memoforge-c-bit-field = A bit-field (`{ $name }`) is not supported by the machine.
memoforge-c-variable-arguments = A variadic function of your own (`{ $name }`) is not supported by the machine.
memoforge-c-variable-length = A variable-length array is supported only as a local variable, and only in its first length.
memoforge-c-old-parameters = The parameter `{ $name }` has no type, or `{ $name }` is not a known type.

## The machine: meaning

memoforge-c-undeclared = Nothing called `{ $name }` is declared here.
memoforge-c-redeclared = `{ $name }` is already declared here.
memoforge-c-conflicting = `{ $name }` is declared as `{ $type }`, but was `{ $before }` before.
memoforge-c-undefined = `{ $name }` is not defined in this program, and is not supported by the machine’s library.
memoforge-c-no-main = There is no function `main` to run.
memoforge-c-bad-type = This is not a valid type.
memoforge-c-incomplete = The size of `{ $type }` is not known here.
memoforge-c-bad-size = An array’s length must be a whole number, and not negative.
memoforge-c-too-large = This needs more than the machine’s { $limit } KiB.
memoforge-c-not-constant = This value has to be a constant.
memoforge-c-not-a-locker = Only a locker can be changed, and this is just a value.
memoforge-c-no-address = `&` needs a locker: a mere value has no address.
memoforge-c-assign-array = An array cannot be assigned or moved as a whole, only element by element.
memoforge-c-assign-constant = This is `const`, and cannot be changed.
memoforge-c-not-a-pointer = Only a pointer can be followed, and this has the type `{ $type }`.
memoforge-c-not-a-function = `{ $name }` is not a function.
memoforge-c-needs-arrow = Through a pointer, write `->{ $name }`, not `.{ $name }`.
memoforge-c-needs-dot = This is a struct, not a pointer: write `.{ $name }`.
memoforge-c-no-member = `{ $type }` has no member `{ $name }`.
memoforge-c-bad-operand = `{ $name }` cannot work on the type `{ $type }`.
memoforge-c-bad-operands = `{ $name }` cannot combine the types `{ $from }` and `{ $to }`.
memoforge-c-mismatch = The type `{ $from }` cannot be turned into `{ $to }`.
memoforge-c-no-value = A value is needed here, and this is `void`.
memoforge-c-argument-count = `{ $name }` takes { $wanted } argument(s), not { $given }.
memoforge-c-bad-initialiser = This cannot be the first value of the type `{ $type }`.
memoforge-c-misplaced = `{ $name }` stands outside the loop or `switch` that it needs.
memoforge-c-assertion-false = This static assertion is false.
memoforge-c-number-as-pointer = A number (`{ $from }`) is given where an address (`{ $to }`) is needed. Is a `&` missing, or a `*`?
memoforge-c-pointer-as-number = An address (`{ $from }`) is given where a number (`{ $to }`) is needed. Is a `*` missing?
memoforge-c-pointer-beside-number = An address is compared with a number (`{ $from }` and `{ $to }`).
memoforge-c-other-pointer = `{ $from }` and `{ $to }` point to different types. A `&` adds a star to a type, and a `*` takes one away.
memoforge-c-drops-const = Turning `{ $from }` into `{ $to }` drops its `const`.
memoforge-c-called-early = `{ $name }` is called without having been declared.
memoforge-c-needs-result = `{ $name }` has to return a value.
memoforge-c-no-result = `{ $name }` is `void`, and returns no value.
memoforge-c-too-many-values = There are more values than `{ $type }` has room for.

## The machine: faults

memoforge-c-null = The program follows a `NULL` pointer, which leads nowhere{ $offset ->
    [0] .
   *[other] {" "}(at offset { $offset }).
    }
memoforge-c-wild-pointer = The address { $name } belongs to no variable and no block.
memoforge-c-after-free = It { $how ->
    [write] writes
   *[read] reads
    } { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    } at offset { $offset } of a block that has been freed.
memoforge-c-dead-local = It { $how ->
    [write] writes
   *[read] reads
    } { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    } at offset { $offset } of a variable that no longer exists.
memoforge-c-outside = It { $how ->
    [write] writes
   *[read] reads
    } { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    } at offset { $offset }, which goes outside the block.
memoforge-c-read-only = It { $how ->
    [write] writes
   *[read] reads
    } { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    } at offset { $offset } of a constant, which may only be read.
memoforge-c-bad-index = The index { $index } is outside an array of { $length } elements.
memoforge-c-misaligned = A value of { $size } bytes needs an address that is a multiple of { $size }.
memoforge-c-double-free = This block has already been freed once.
memoforge-c-free-not-heap = Only what `malloc` has given can be freed.
memoforge-c-free-inside = A block is freed by its start, and this pointer is at offset { $offset }.
memoforge-c-unset-value = The program depends on a value that was never set.
memoforge-c-unset-pointer = The program follows a pointer or an index that was never set.
memoforge-c-overflow = `{ $name }` does not fit in the type `{ $type }`.
memoforge-c-by-zero = `{ $name }` divides by zero.
memoforge-c-bad-shift = The shift `{ $name }` is not defined for the type `{ $type }`.
memoforge-c-bad-length = The array `{ $name }` cannot have { $length } elements.
memoforge-c-bad-call = `{ $name }` is not a function, or is given too few arguments.
memoforge-c-bad-format = The format has a `{ $name }` with no argument for it.
memoforge-c-overlap = The source and the destination overlap, which only `memmove` allows.
memoforge-c-stack-full = The stack ({ $limit } KiB) is full at `{ $name }`, { $depth } calls deep. Does a recursion never stop?
memoforge-c-too-many-steps = The program is still running after { $limit } steps. Does a loop never stop?
memoforge-c-too-much-output = The program has printed over { $limit } KiB. Does a loop never stop?
memoforge-c-aborted = The program is stopped by `{ $name }`.
memoforge-c-inside = This happens inside `{ $name }`.
memoforge-c-heap-full = An allocation returned `NULL` { $born }.
memoforge-c-unset-byte = { $offset ->
    [0] It comes from the start of a block.
   *[other] It comes from offset { $offset } of a block.
    }
memoforge-c-nothing-returned = It comes from a function that ended without `return`.
memoforge-c-is-heap = The block has { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, and was allocated { $born }.
memoforge-c-is-freed = The block had { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, was allocated { $born } and freed { $died }.
memoforge-c-is-variable = The block is the variable `{ $name }`, of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, declared { $born }.
memoforge-c-is-ended = It was `{ $name }`, of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, declared { $born }; its life ended { $died }.
memoforge-c-is-literal = The block is a literal of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, written { $born }.
memoforge-c-is-system = The block is one of the program’s arguments, of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }.
memoforge-c-lost = A block of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, allocated { $born }, lost its last pointer { $died }.
memoforge-c-never-freed = A block of { $size ->
    [one] { $size } byte
   *[other] { $size } bytes
    }, allocated { $born }, is never freed.

## Rooms: The Stack

memoforge-stack-copy-title = First Delivery
memoforge-stack-copy-goal = Copy the value of locker `a` into locker `b`, whatever that value is. Leave `a` as it is.
memoforge-stack-copy-hint = One brick is enough: on the left of `=`, the locker that receives; on the right, where the value comes from.
memoforge-stack-copy-hint-memory-1 = `=` copies from right to left. The locker to fill, `b`, goes on the left, and `a` must not change.
memoforge-stack-copy-hint-memory-2 = That works for 7, but `a` holds something else in each case. Use the locker’s name, not its number.
memoforge-stack-copy-lesson = A variable is a locker with a name and one value. `x = 5;` puts 5 in `x`, and the old value is gone. `y = x;` carries a copy to `y`: when `x` changes afterwards, `y` keeps its 5.
memoforge-stack-tally-title = Counting Shells
memoforge-stack-tally-goal = `boxes` counts the boxes, `each` the shells in one box, and `lost` the shells that went missing. Put the number left in `total`. Change nothing else.
memoforge-stack-tally-hint = First, how many shells were there in all? Then take away the lost ones. One brick can hold several operations, and `*` goes before `-`.
memoforge-stack-tally-hint-memory-1 = 4 boxes of 6 make 24 shells, less the 3 lost: 21. `*` multiplies, and only `total` may change.
memoforge-stack-tally-hint-memory-2 = The numbers change from case to case, and `total` does not always start at 0. Work it out from the other three lockers.
memoforge-stack-tally-lesson = C works out the right side first, then stores it on the left. `+` adds, `-` subtracts, `*` multiplies. So `x = x + 1;` is no equation: it reads 4, adds 1 and puts 5 back in `x`.
memoforge-stack-spare-title = A Spare Locker
memoforge-stack-spare-goal = Exchange the values of `a` and `b`: each must end up with what the other held.
memoforge-stack-spare-hint = How would you swap the drinks in two full glasses? Declare a third locker.
memoforge-stack-spare-hint-memory = Step through and watch both values. Writing in a locker wipes out what it held: is there still a copy somewhere?
memoforge-stack-spare-hint-compile = A new locker must be declared once, with `int` and a name of its own, above the bricks that use it.
memoforge-stack-spare-lesson = Need more room? Declare a variable. `int n = x + 1;` opens a new locker named `n`, made for a whole number (an `int`), and gives it its first value. It keeps that 6 even after `x` is wiped.
memoforge-stack-two-instructions-title = In 2 Instructions
memoforge-stack-two-instructions-goal = `a` must get the old `b`, and `b` the sum of both: 5 and 8 become 8 and 13. Only 2 instructions: each operation or plain copy counts as one.
memoforge-stack-two-instructions-hint = A sum remembers its parts: if you know the sum and one of them, the other is not really lost.
memoforge-stack-two-instructions-hint-constraint = Both lockers change, so each gets one instruction, with one operation at most. There is none left for a spare locker.
memoforge-stack-two-instructions-hint-memory = Your second instruction sees what the first one left. Which value can you overwrite and still work out again?
memoforge-stack-point-title = This Way, Please
memoforge-stack-point-goal = Make `old` point to the locker that `p` points to at the start (it varies), and make `p` point to `c`.
memoforge-stack-point-hint = An arrow is just an address kept in a locker. You can copy one with `=`, or make a new one with `&`.
memoforge-stack-point-hint-compile = A pointer holds an address. `c` is the number in the locker and `&c` its address; `p` is already an address.
memoforge-stack-point-hint-memory-1 = Two arrows must move, and no number. Once `p` is changed, its old address is gone: mind the order.
memoforge-stack-point-hint-memory-2 = `p` does not always start on `a`. An address can be copied from one pointer to another, like any value.
memoforge-stack-point-lesson = Every locker has an address: `&x` is that of `x`. A pointer, declared `int *q`, is a locker that holds an address, drawn as an arrow. `q = &x;` makes it point to `x`. With `NULL`, it points nowhere.
memoforge-stack-follow-title = At the Arrow’s End
memoforge-stack-follow-goal = Add to `bag` the value of the locker that `p` points to (it varies), then put 0 in that locker.
memoforge-stack-follow-hint = `*p` works wherever a locker’s name does: on the right of `=` to read it, on the left to write in it.
memoforge-stack-follow-hint-compile = `p` is an address, not a number of shells. The locker at the end of its arrow is written `*p`.
memoforge-stack-follow-hint-memory-1 = Add to what `bag` already holds, and only then empty the locker. The arrow must stay: writing to `p` moves it, writing to `*p` does not.
memoforge-stack-follow-hint-memory-2 = This time `p` points to `b`, and the numbers differ. Do not name the locker: follow the arrow.
memoforge-stack-follow-lesson = Before a pointer, `*` means: follow the arrow. While `q` points to `x`, `*q = 9;` writes in `x`. Once `q` points to `y`, the same `*q` reads `y`. So `q` is the arrow, and `*q` the locker at its end.
memoforge-stack-div-mod-title = Fair Shares
memoforge-stack-div-mod-goal = Store the quotient `a / b` where `div` points, and the remainder `a % b` where `mod` points. `b` is never 0.
memoforge-stack-div-mod-hint = `17 / 5` is 3 and `17 % 5` is 2. Your function cannot name the lockers of `main`, but it was given arrows to two of them.
memoforge-stack-div-mod-hint-compile = Here you only have `a`, `b`, `div` and `mod`. The last two hold addresses: a number goes at the end of the arrow.
memoforge-stack-div-mod-hint-memory = Both results come from the original `a` and `b`: `/` gives the quotient, `%` the remainder. Only writes through the pointers reach `main`.
memoforge-stack-div-mod-lesson = Your bricks are now in a function, which `main` calls. Its parameters are copies: halving `n` leaves `x` at 9. But `out` got the address of `y`, so `*out` reaches it. And `9 / 2` is 4: no fractions in an `int`.
memoforge-stack-swap-title = The Big Swap
memoforge-stack-swap-goal = Exchange the values that `a` and `b` point to. It must work for any `int`, even if both point to the same locker.
memoforge-stack-swap-hint = You have swapped two lockers before. Do the same, but reach them through their arrows.
memoforge-stack-swap-hint-memory = `a` and `b` are your own copies of two addresses. It is the values at their ends that must move, and neither may be lost on the way.
memoforge-stack-swap-hint-signed-overflow = These values are at the very limits of an `int`, and your calculation goes beyond. Carry them without calculating.
memoforge-stack-swap-hint-memory-4 = Here `a` and `b` point to the same locker, so writing `*a` changes `*b` too. Keep a copy in a locker of your own.
memoforge-stack-swap-in-place-title = No Spare Locker
memoforge-stack-swap-in-place-goal = Exchange `*a` and `*b` without declaring a variable. Here they are two different lockers, and their values are small.
memoforge-stack-swap-in-place-hint = Let one locker hold both values at once, as a sum. It is only a stunt: huge values would overflow, so real code uses a spare.
memoforge-stack-swap-in-place-hint-memory = After each brick, ask: could I still work out both starting values from these two lockers? A plain copy loses one for good.
memoforge-stack-swap-in-place-hint-division-by-zero = A value may be 0, and nothing can be divided by 0. Look for an operation that can always be undone.
memoforge-stack-relay-title = Change of Address
memoforge-stack-relay-goal = `pp` points to the pointer `p`. This should copy the number that `p` points to into `*to`, then make `p` point there. Repair it.
memoforge-stack-relay-hint = Step through and watch which arrow moves. To change a locker of `main`, even a pointer, you must go through its address.
memoforge-stack-relay-hint-memory = `pp` is your own copy, `*pp` is the `p` of `main`, and `**pp` the number. Which must change? And read the number before the arrow moves.
memoforge-stack-relay-hint-compile = Both sides of `=` need the same type. `pp` is an `int **`, `*pp` and `to` are `int *`, `**pp` and `*to` are `int`.
memoforge-stack-relay-lesson = A pointer is a locker too, so it has an address: `qq` points to `q`. Each `*` follows one arrow. `*qq` is `q` itself, so `*qq = &y;` moves its arrow. `**qq` is the number: first `x`, then `y`.
memoforge-stack-balance-title = Trim the Boat
memoforge-stack-balance-goal = Add `n` to the smaller of `*a` and `*b`. If they are equal, add it to `*a`.
memoforge-stack-balance-hint = One test, two roads: when exactly does `*a` get the load? Every other time is a job for `else`.
memoforge-stack-balance-hint-memory = Exactly one locker gets `n`. Compare the values, not the addresses, and only once: adding may change which is smaller.
memoforge-stack-balance-hint-memory-3 = Here it is a tie, and `*a` must get the load. `<` is false for equal values, while `<=` is true.
memoforge-stack-balance-lesson = `if` runs its bricks only when its test is true; otherwise those of `else` run, if there is one. `x > 9` is true here, so `y = 1;` is skipped. Try `x < 9`. There are also `<=` (at most) and `>=` (at least).
memoforge-stack-row-title = One Locker Too Far
memoforge-stack-row-goal = `tab` points to the first of a row of `size` lockers. This should double each of them, and none if `size` is 0. Repair it.
memoforge-stack-row-hint = Count the turns of the loop, then the lockers. For the medals: `size` is your own copy, and `size--;` counts it down.
memoforge-stack-row-hint-out-of-bounds = Look at the index when it fails. A row of 4 lockers has the indices 0, 1, 2 and 3, and no other.
memoforge-stack-row-hint-memory = Each locker from `tab[0]` to `tab[size - 1]` must be doubled exactly once, and none when `size` is 0.
memoforge-stack-row-lesson = An array is a row of lockers, numbered from 0: `row[0]`, `row[1]`, `row[2]`. `while` repeats its bricks as long as its test is true. `i++;` adds 1 to `i`, so `row[i]` is the next locker on each turn.
memoforge-stack-sum-title = The Grand Total
memoforge-stack-sum-goal = Return the sum of the `size` numbers of `tab`, or 0 if `size` is 0. Leave the array as it is.
memoforge-stack-sum-hint = Keep a running total in a locker of your own, visit each index with a loop, and return once the loop is over. For the medals, can `size` be the index?
memoforge-stack-sum-hint-uninitialised-read = A value is used that was never set. A new locker does not start at 0 by itself: give it a first value.
memoforge-stack-sum-hint-step-limit = Your loop never ends. Something inside it must change what its test looks at.
memoforge-stack-sum-hint-memory = Start your total at 0, add each locker once without changing it, then return it. Beware: `return` ends the function even in the middle of a loop.
memoforge-stack-sum-lesson = The `int` before `ft_ends` promises an answer. `return gap;` hands its value to `main`, which keeps it in `result`. It also ends the function on the spot: `tab[0] = 0;` never runs.
memoforge-stack-reverse-title = About Turn!
memoforge-stack-reverse-goal = Reverse the order of the `size` numbers of `tab`: the first becomes the last, and so on. `size` may be 0.
memoforge-stack-reverse-hint = Start at both ends, swap, and step inwards. When should the two sides stop?
memoforge-stack-reverse-hint-memory = Each pair must be swapped exactly once: twice puts it back. Watch what your loop does around the middle.
memoforge-stack-reverse-hint-out-of-bounds = The indices run from 0 to `size - 1`. Check where yours start, and where they stop.
memoforge-stack-reverse-hint-compile = Check the types: `ft_swap` wants two addresses. `tab[i]` is a number, and `&tab[i]` the address of its locker.
memoforge-stack-reverse-lesson = The `ft_swap` that you forged is now a brick, and you can call it. It wants two addresses. Each locker of an array has its own: `&row[1]` is the address of `row[1]`, just as `&x` is that of `x`.
memoforge-stack-sort-title = Shipshape
memoforge-stack-sort-goal = Sort the `size` numbers of `tab` from smallest to largest. Some may be equal, and `size` may be 0.
memoforge-stack-sort-hint = First write a loop that brings the smallest number to the front. Then put it inside another loop, to do the same with the rest.
memoforge-stack-sort-hint-memory = One pass along the row is not enough. After each pass, which number is sure to be in its final place? Sort only the first `size`.
memoforge-stack-sort-hint-out-of-bounds = The last locker has no neighbour on its right, nor the first on its left. Keep every index from 0 to `size - 1`.
memoforge-stack-sort-hint-step-limit = A loop never ends. Does each index move on? And are two equal numbers being swapped for ever?

## Rooms: The Strings Quarter

memoforge-strings-cut-title = Cut It Short!
memoforge-strings-cut-goal = Keep the first `n` letters of `text`, put a `'!'` after them, and end the string there. Leave its other lockers alone. It always fits.
memoforge-strings-cut-hint = There is no need to erase the rest: a string stops at its first end mark. Which index comes just after `n` letters?
memoforge-strings-cut-hint-memory-1 = Two lockers change. The first `n` letters have the indices 0 to `n - 1`. And the end mark is `'\0'`: `'0'` is just a digit.
memoforge-strings-cut-hint-memory-2 = The cut is not always in the same place. Work out both indices from `n`.
memoforge-strings-cut-hint-compile = A locker of `text` holds one character, written between single quotes like `'!'`. Choose the locker with `[` and `]`.
memoforge-strings-cut-lesson = A string is an array of `char`, one character a locker, closed by the mark `'\0'`: 4 letters take 5 lockers. `word[3] = '\0';` ends it earlier. It now reads `sea`, whatever lies beyond.
memoforge-strings-putstr-title = The Town Crier
memoforge-strings-putstr-goal = Print the string `str`, one character at a time, without its final `'\0'`. It may be empty.
memoforge-strings-putstr-hint = Loop as you did over an array, but with no `size`: go on while the character is not the end mark. The next rooms hold a trick for the medals.
memoforge-strings-putstr-hint-output = Print every character once, starting with `str[0]`. The `'\0'` is invisible, but it counts if you print it.
memoforge-strings-putstr-hint-out-of-bounds = Strings come in all lengths, even 0. Only the `'\0'` tells you where to stop: test each character before you use it.
memoforge-strings-putstr-lesson = `ft_putchar` prints one character. In a test, `!=` means is different from, and `==` is equal to (a single `=` would store!). `word[1]` is not the end mark, so it is printed; `word[2]` is, so a dot follows.
memoforge-strings-strlen-title = The Tape Measure
memoforge-strings-strlen-goal = Return the length of `str`: the number of characters before its first `'\0'`.
memoforge-strings-strlen-hint = A string does not know its own length. Walk to the end mark, then look at your index.
memoforge-strings-strlen-hint-memory = Count what comes before the first `'\0'`, and not the mark itself. In a string of 5 letters, what is the mark’s index?
memoforge-strings-strlen-hint-out-of-bounds = You went past the end mark. In an empty string, the `'\0'` is already in `str[0]`.
memoforge-strings-walk-title = The Walking Arrow
memoforge-strings-walk-goal = Return the address of the first letter `c` in `str`, or `NULL` if there is none. No `[` allowed.
memoforge-strings-walk-hint = `str` is your own copy of the address, so you may move it. When it stands on the right letter, it is the answer.
memoforge-strings-walk-hint-out-of-bounds = The letter may not be there at all. Your pointer must also stop at the `'\0'`.
memoforge-strings-walk-hint-memory = Return at the first match, but give up with `NULL` only once the whole string is seen. The text must not change.
memoforge-strings-walk-hint-constraint = No square brackets here. Move `str` itself, and read the character under it with `*str`.
memoforge-strings-walk-lesson = A pointer can walk. `p` starts on the first locker of `word`; `p++;` moves it to the next, and `p + 2` is two further on. `*p` is the locker where it stands. In fact, `p[i]` is just short for `*(p + i)`.
memoforge-strings-strcpy-title = The Copyist
memoforge-strings-strcpy-goal = Copy the string `src` into `dest`, its `'\0'` included, and return `dest`. There is enough room; leave any further lockers alone.
memoforge-strings-strcpy-hint = Carry the characters one by one, each to the same index. What does your loop leave behind when it stops?
memoforge-strings-strcpy-hint-memory = Check three things: each character is copied, the `'\0'` is too, and the address returned is the very start of `dest`.
memoforge-strings-strcpy-hint-out-of-bounds = Only `src` says how much to copy. Its `'\0'` is the last locker to read, and the last to write.
memoforge-strings-strcpy-lesson = `char *p = word;` copies an address, not a text. There is still only one string, so writing in `p[0]` turns `word` into `dish`. A real copy needs lockers of its own, filled one by one.
memoforge-strings-strupcase-title = SPEAK UP!
memoforge-strings-strupcase-goal = Turn each small letter of `str`, from `'a'` to `'z'`, into a capital. Leave all other characters alone, and return `str`.
memoforge-strings-strupcase-hint = `'a'` has the code 97 and `'A'` 65. Both alphabets run in order, so the gap is the same for every letter.
memoforge-strings-strupcase-hint-memory = Only characters from `'a'` to `'z'` change, all by the same gap. Then return the start of the string.
memoforge-strings-strupcase-hint-memory-3 = Check both limits. `'a'` and `'z'` must change, but not the signs whose codes come just before and just after.
memoforge-strings-strupcase-hint-step-limit = Your loop is stuck on one character. It must move on at every turn, whether that was a small letter or not.
memoforge-strings-strupcase-lesson = A character is a small number, its ASCII code. Digits follow one another, and so do letters: `c - '0'` is 7, and `c + 1` is `'8'`. `&&` means and: both tests must be true. If the first is false, C skips the second.
memoforge-strings-literal-title = Carved in Stone
memoforge-strings-literal-goal = This should leave in `copy` the text of `sign` in capitals, and leave `sign` as it is. Repair it.
memoforge-strings-literal-hint = `ft_strupcase` writes in the very string that you give it. Which of the two may be written in, and when is it ready?
memoforge-strings-literal-hint-write-to-constant = Something writes in the literal that `sign` points to. It can only be read: do the changing in lockers that are yours.
memoforge-strings-literal-hint-memory = `copy` must end up in capitals, and `sign` must still point to its literal. What does `copy` hold when the capitals are made?
memoforge-strings-literal-hint-compile = An array cannot be filled with `=`. `ft_strcpy` does that, given two addresses: where to write, then what to read.
memoforge-strings-literal-lesson = `word` is an array, with lockers of its own that you may change. `p` only points to a literal, a text built into the program. Reading `p[3]` is fine, but a literal is read-only: writing in `p[0]` crashes.
memoforge-strings-strlcpy-title = Only What Fits
memoforge-strings-strlcpy-goal = Copy into `dest` at most `size - 1` characters of `src`, then one `'\0'`. If `size` is 0, write nothing. Always return the length of `src`.
memoforge-strings-strlcpy-hint = It is `ft_strcpy` with a second reason to stop. Keep one locker for the end mark, and treat a `size` of 0 apart.
memoforge-strings-strlcpy-hint-memory = The `'\0'` takes one of the `size` lockers, right after the last character copied. And the result is the whole length of `src`, even when cut.
memoforge-strings-strlcpy-hint-memory-4 = With a `size` of 0, write nothing, not even the `'\0'`. The length of `src` is still returned.
memoforge-strings-strlcpy-hint-out-of-bounds = Stop at the end of `src` or at the limit, whichever comes first. Beware: when `size` is 0, `size - 1` is huge.
memoforge-strings-strlcpy-lesson = An `unsigned int` is never negative, which suits a size. But watch the second `n = n - 1;`: below 0, it wraps round to the largest value, over four billion. Adding 1 brings it back to 0.
memoforge-strings-numeric-title = The Sleepy Doorman
memoforge-strings-numeric-goal = This should return 1 if `str` holds only digits, or is empty, and 0 otherwise. But it lets everything in. Repair it.
memoforge-strings-numeric-hint = Say aloud when a character is not a digit, and listen for the little word. For the medals: skip the digits, then see where you stand.
memoforge-strings-numeric-hint-memory-1 = The `x` must give 0. Try your test on it, one half at a time. Can a character be below `'0'` and above `'9'` at once?
memoforge-strings-numeric-hint-memory = `'0'` and `'9'` are digits, their neighbours `'/'` and `':'` are not. Return 1 only once all are checked; an empty string gives 1.
memoforge-strings-numeric-lesson = `||` means or: one true test is enough, so `'-'` counts as a sign. For C, 0 is false and any other value is true. `!` means not: `!sign` gives 0 when `sign` is true, and 1 when it is 0.
memoforge-strings-stride-title = Stepping Stones
memoforge-strings-stride-goal = Print the hidden message: the characters of `str` at index 0, `step`, twice `step`, and so on until the string ends. `step` is at least 1.
memoforge-strings-stride-hint = The third part of a `for` can be any move, not only `i++`. Measure the string first, and compare your index with its length.
memoforge-strings-stride-hint-out-of-bounds = With long strides you can leap right over the `'\0'`. Find out where the string ends before you set off.
memoforge-strings-stride-hint-output = Start at index 0 and move by `step`. Stop before the `'\0'`: it is invisible, but it counts if you print it.
memoforge-strings-stride-lesson = `for` gathers a loop on one line. `int i = 0` runs once, at the start. `i < 3` is tested before each turn, and `i++` runs after each. This `i` exists only inside the loop.
memoforge-strings-atoi-title = From Text to Number
memoforge-strings-atoi-goal = Skip blanks (space, codes 9 to 13), then all `+` and `-` (each `-` flips the sign), then read digits until anything else. Return that number, or 0.
memoforge-strings-atoi-hint = Write one loop for each stage. If you have read 10 so far and the next digit is 9, which calculation gives 109?
memoforge-strings-atoi-hint-memory = Three stages, in order, with no way back: blanks, signs, digits. A digit is worth its code minus `'0'`, and makes those before it worth ten times more.
memoforge-strings-atoi-hint-memory-2 = This case has several kinds of blank, then several signs: two `-` cancel out. And `':'`, just after `'9'`, is no digit.
memoforge-strings-strcmp-title = Spot the Difference
memoforge-strings-strcmp-goal = At the first index where the ASCII strings `s1` and `s2` differ (`'\0'` counts), return the code in `s1` minus that in `s2`. If they are equal, 0.
memoforge-strings-strcmp-hint = Move along both while they agree and have not ended; one subtraction then covers every case. `(unsigned char)` only matters beyond ASCII.
memoforge-strings-strcmp-hint-out-of-bounds = You read past the end of a string. Two end marks are equal too: a difference is not the only reason to stop.
memoforge-strings-strcmp-hint-memory = Only the first difference counts, wherever it is. Return the code from `s1` minus the code from `s2` at that index.
memoforge-strings-strcmp-hint-memory-3 = Here `s1` ends first, and that is a difference too. Its `'\0'` has the code 0, and goes into the subtraction like any other.
memoforge-strings-strcmp-lesson = Both strings read `ray`, yet `p == q` gives 0, false: it compares addresses, and these are different lockers. Texts are compared a character at a time. `*p - *q` is 0, so their first letters match.
memoforge-strings-echo-title = The Endless Echo
memoforge-strings-echo-goal = This should print `str` backwards: first the rest of the string, by calling itself, then its first character. `str` may be empty. Repair it.
memoforge-strings-echo-hint = Every recursion needs a case so simple that it makes no call. Which string leaves nothing to print?
memoforge-strings-echo-hint-stack-overflow = The calls pile up and none comes back. Each must get a shorter string, and one of them must stop without calling again.
memoforge-strings-echo-hint-output = Each call prints its own character after the rest of the string has been printed. The call that meets the `'\0'` prints nothing.
memoforge-strings-echo-hint-out-of-bounds = You went beyond the end mark. The string may be empty: look at `*str` before going any further.
memoforge-strings-echo-lesson = A function may call itself: that is recursion. Each call of `ft_countdown` gets its own `n` on the stack, and waits for the next to finish. At 0 no new call is made, and they all come back, last first.
memoforge-strings-no-loop-title = Out of the Loop
memoforge-strings-no-loop-goal = Return how many times the letter `c` appears in `str`. No loop allowed.
memoforge-strings-no-loop-hint = Suppose that someone has already counted in the rest of the string. What is left to do? For the medals: a comparison is worth 1 or 0.
memoforge-strings-no-loop-hint-memory = Each call has its own lockers, so no counter is shared. Keep what the next call returns, and add this character’s share.
memoforge-strings-no-loop-hint-stack-overflow = The calls never end. Each must start one character further on, and the empty string must answer without calling.
memoforge-strings-no-loop-lesson = A recursive call can bring back an answer. `ft_factorial(3)` asks for that of 2, which asks for that of 1. That one knows: 1. On the way back, each call multiplies `rest` by its own `n`: 2, then 6.
memoforge-strings-putnbr-title = The Lowest of All
memoforge-strings-putnbr-goal = Print `nb` in decimal, with a `-` first if it is negative. It must work for every `int`, down to `INT_MIN`, which is -2147483648.
memoforge-strings-putnbr-hint = To print 107, print 10, then the digit 7: `/ 10` and `% 10` split a number that way. Deal with the sign first.
memoforge-strings-putnbr-hint-signed-overflow = A result does not fit in an `int`. `INT_MIN` has no positive twin: move it to a wider locker, or take a digit off, before changing its sign.
memoforge-strings-putnbr-hint-output = `% 10` gives the last digit, which must be printed last, as a character: add `'0'`. Think of 0, of 10 and of the minus sign too.
memoforge-strings-putnbr-hint-stack-overflow = The calls never end. A number with a single digit needs no further call.
memoforge-strings-putnbr-lesson = An `int` runs from -2147483648 to 2147483647. A `long` is wider here, as on 64-bit Linux, so `wide + 1` fits. But `x + 1` overflows, and C promises nothing about what happens then: I stop the program.

## Rooms: The Heap

memoforge-heap-first-block-title = Lockers to let
memoforge-heap-first-block-goal = Make `p` point to a new block that holds `n`, and `q` to another new block that holds `n + 1`.
memoforge-heap-first-block-hint = First the locker, then what goes in it: ask `malloc` for the size of an `int`, keep the address, and follow it with `*`.
memoforge-heap-first-block-hint-null-dereference = That pointer holds `NULL`: it leads to no locker yet. Give it a block before you follow it.
memoforge-heap-first-block-hint-out-of-bounds = The value does not fit in the block. `malloc` counts in bytes, and an `int` needs more of them than a `char`.
memoforge-heap-first-block-hint-memory = Each pointer needs a block of its own, with the right value in it. Copying an address makes no new block: only `malloc` does.
memoforge-heap-first-block-lesson = Welcome to the Heap! `malloc` reserves a block of bytes and returns its address; `sizeof(char)` says how many a `char` needs. The block has no name: the only way in is through `letter`.
memoforge-heap-give-back-title = Hand back the keys
memoforge-heap-give-back-goal = Put the sum of the values in the blocks of `p` and `q` into `total`, and free both blocks.
memoforge-heap-give-back-hint = Empty a locker before you hand back its key. Each block takes its own `free`.
memoforge-heap-give-back-hint-use-after-free = That block was already freed, so it is no longer yours. Take what you need from it first.
memoforge-heap-give-back-hint-leak = A block is still reserved, and no given pointer leads to it. Changing a pointer, even to `NULL`, frees nothing.
memoforge-heap-give-back-hint-memory = Check two things: does `total` hold the sum of the two values, and have both blocks been freed?
memoforge-heap-give-back-lesson = A block stays reserved until you give it back. `free(letter)` gives back the block, not the pointer: `letter` keeps an address that you must no longer follow. Setting it to `NULL` makes that plain.
memoforge-heap-borrow-title = Just borrowing
memoforge-heap-borrow-goal = Swap `a` and `b` with no new variable and no `+`, `-` or `^`. You may use `spare`, but leave no block reserved.
memoforge-heap-borrow-hint = A swap needs a third locker. You may not declare one, but the Heap lends them out.
memoforge-heap-borrow-hint-null-dereference = `spare` holds `NULL`: it has room for an address, but no locker to lead to yet.
memoforge-heap-borrow-hint-memory = Pointing at a variable does not save its value. Keep a real copy somewhere, and give that place back when the swap is done.
memoforge-heap-borrow-hint-leak = What you borrow, you give back: call `free` while `spare` still holds the address.
memoforge-heap-no-vacancy-title = No vacancy
memoforge-heap-no-vacancy-goal = Give `p` a new block that holds `n`, and set `ok` to 1. If `malloc` fails, leave `p` at `NULL` and set `ok` to 0.
memoforge-heap-no-vacancy-hint = Between asking for a block and writing in it, look at what `malloc` has returned.
memoforge-heap-no-vacancy-hint-null-dereference = You followed `p` while it held `NULL`. Even a small `malloc` can fail: compare `p` with `NULL` before any `*p`.
memoforge-heap-no-vacancy-hint-memory = There are two endings: a filled block with `ok` at 1, or no block with `ok` at 0. `ok` may start at any value, so set it in both.
memoforge-heap-no-vacancy-lesson = A million bytes will not fit in our little Heap. When `malloc` fails it returns `NULL`, the address that leads nowhere, and `*huge` crashes. Test `huge != NULL` before following it.
memoforge-heap-fresh-title = A rigged vote
memoforge-heap-fresh-goal = `score` should get a block of 3 ints that counts the 0s, 1s and 2s among the first `n` votes. Here `malloc` never fails.
memoforge-heap-fresh-hint = `++` adds one to what is already there. What is in the three lockers before the first vote?
memoforge-heap-fresh-hint-memory = A count is wrong or undefined. All three must start from a known value, once, before counting: even one that gets no vote.
memoforge-heap-fresh-hint-out-of-bounds = Mind the two sizes: `score` has 3 lockers however many votes there are, and there are `n` votes to read.
memoforge-heap-fresh-lesson = `2 * sizeof(int)` makes room for two ints, used like an array. But `malloc` does not clean: `tab[1]` is undefined, not 0. So `sum` is undefined too, and the `if` has nothing sound to decide on.
memoforge-heap-dangling-title = Nobody home
memoforge-heap-dangling-goal = Return an array of two ints, `a` then `b`, that the caller can still use afterwards. If `malloc` fails, return `NULL`.
memoforge-heap-dangling-hint = The lockers of a function vanish when it returns. Which lockers last until someone frees them?
memoforge-heap-dangling-hint-dangling-local = That address leads to a local variable that no longer exists. The two values need a home outside the Stack.
memoforge-heap-dangling-hint-out-of-bounds = The array needs room for two ints, at indices 0 and 1, and `malloc` counts in bytes.
memoforge-heap-dangling-hint-null-dereference = A `NULL` was followed. Return the block when there is one, and write nothing in it when `malloc` has failed.
memoforge-heap-dangling-lesson = `letter` lives on the Stack, and vanishes when `initial` returns. Its address comes back, but nobody lives there any more: `result` is a dangling pointer. A block of the Heap would have outlived the call.
memoforge-heap-last-pointer-title = Musical chairs
memoforge-heap-last-pointer-goal = `past` takes the block of `now`, `now` takes that of `soon`, and `soon` becomes `NULL`. Nothing may leak.
memoforge-heap-last-pointer-hint = Three blocks, and only two will keep a pointer. Which one is left out, and when is your last chance to reach it?
memoforge-heap-last-pointer-hint-leak = You overwrote the last pointer to a block. Before each `=`, ask: is this block freed, or does another pointer lead to it?
memoforge-heap-last-pointer-hint-memory = Move addresses, not letters, and free only the block that nobody keeps. Two pointers to one block do not make two blocks.
memoforge-heap-last-pointer-lesson = The second `malloc` overwrites the only address of the first block. That block is still reserved, but nobody can ever reach it or free it. This is a leak, the very thing that is flooding the RAM!
memoforge-heap-twice-freed-title = Once is enough
memoforge-heap-twice-freed-goal = Put the larger of `*a` and `*b` into `max`, and leave no block reserved. `a` and `b` may point to the same block.
memoforge-heap-twice-freed-hint = It is one `free` per block, not per pointer. How can you tell whether two pointers lead to the same place?
memoforge-heap-twice-freed-hint-double-free = The same block was freed twice. When `a` and `b` hold one address, freeing through either frees it for both.
memoforge-heap-twice-freed-hint-use-after-free = You went into a freed block. Finish reading through both pointers before the first `free`.
memoforge-heap-twice-freed-hint-memory = `max` is wrong, or a block is still reserved. Two different blocks can hold equal values: `*a == *b` is not `a == b`.
memoforge-heap-twice-freed-lesson = `p` and `copy` lead to one block. After `free(p)` it is gone for both, and `p = NULL` does not warn `copy`. Reading `*copy` is a use after free; `free(copy)` would be a double free.
memoforge-heap-range-title = Made to measure
memoforge-heap-range-goal = Return a new array of the ints from `min` up to `max`, without `max`. Return `NULL` if `min >= max` or if `malloc` fails.
memoforge-heap-range-hint = Count the values, reserve that many ints, then fill them: index 0 gets `min`. The wider type `long` only matters for giant ranges.
memoforge-heap-range-hint-out-of-bounds = You went outside the block. `malloc` counts bytes, not ints, and the indices run from 0 to one less than the number of values.
memoforge-heap-range-hint-memory-3 = When `min` equals `max` there is no value at all. The answer is then `NULL`, not an empty block.
memoforge-heap-range-hint-signed-overflow = A result does not fit in an `int`. `min` may be huge and `max` negative: compare them before you do any sums.
memoforge-heap-grow-title = Moving house
memoforge-heap-grow-goal = Replace the block `*tab` of `n` ints with a longer one that ends in `x`, and return 1. If `malloc` fails, change nothing and return 0.
memoforge-heap-grow-hint = Move house: find a bigger place, carry everything over, hand back the old keys, and leave your new address. `free(NULL)` is harmless.
memoforge-heap-grow-hint-out-of-bounds = A block does not stretch: `n + 1` ints need a new one. And mind the parentheses: `(*tab)[i]` is not `*tab[i]`.
memoforge-heap-grow-hint-leak = Two blocks, two fates: the old one must be freed, and the address of the new one must reach the caller through `*tab`.
memoforge-heap-grow-hint-use-after-free = You pulled the house down before the move was over. Free the old block only when you have finished with it.
memoforge-heap-grow-lesson = `deliver` returns nothing, yet `mail` gets a block: `where` holds the address of `mail`, so `*where` is `mail` itself. In `(*where)[0]`, the parentheses say: reach that pointer first, then index it.
memoforge-heap-strdup-title = Certified copy
memoforge-heap-strdup-goal = Return a copy of the string `src` in a new block, or `NULL` if `malloc` fails.
memoforge-heap-strdup-hint = Measure, reserve, copy. You forged two of those three tools in the Strings Quarter. A `char` takes exactly one byte.
memoforge-heap-strdup-hint-out-of-bounds = A string takes one more locker than its length. Did you leave room for the `'\0'`, and stop right after it?
memoforge-heap-strdup-hint-memory = Return the start of a new block that holds every character, `'\0'` included. Copying the pointer `src` copies no letter.
memoforge-heap-strdup-hint-null-dereference = When `malloc` returns `NULL`, there is nowhere to copy to. Check first.
memoforge-heap-strndup-title = Just a slice
memoforge-heap-strndup-goal = Return a new string of the first `n` characters of `src`, or all of them if it has fewer. Return `NULL` if `malloc` fails.
memoforge-heap-strndup-hint = First settle the length of the slice: `n`, or less if `src` ends sooner. The rest follows from it.
memoforge-heap-strndup-hint-memory = The slice must hold the right characters and then a `'\0'`. A cut in the middle of `src` brings none along: write it yourself.
memoforge-heap-strndup-hint-out-of-bounds = There are two edges to watch: `src` may end before `n` characters, and your block needs one more locker for the `'\0'`.
memoforge-heap-strndup-hint-null-dereference = If `malloc` fails, write nothing, not even the `'\0'`.
memoforge-heap-strjoin-title = End to end
memoforge-heap-strjoin-goal = With no loop, return a new string made of `a` and then `b`, or `NULL` if `malloc` fails.
memoforge-heap-strjoin-hint = Your forged bricks do the looping for you. `ft_strcpy` writes from any address that you give it, even the middle of a block.
memoforge-heap-strjoin-hint-out-of-bounds = The block must be big enough from the start: the letters of `a`, those of `b`, and one `'\0'`.
memoforge-heap-strjoin-hint-memory = Return the start of the block, with `a` in front. `b` begins exactly where the `'\0'` of `a` would be.
memoforge-heap-strjoin-hint-null-dereference = No block, no copies: look for `NULL` before you write anything.
memoforge-heap-free-words-title = The last word
memoforge-heap-free-words-goal = `words` is an array of strings that ends with `NULL`. Free every string, and the array. If `words` itself is `NULL`, do nothing.
memoforge-heap-free-words-hint = The array is the key ring, and each string is a locker. Which do you give back last?
memoforge-heap-free-words-hint-leak = `free` gives back one block, never the blocks that it points to. Every string needs its own `free`, even an empty one.
memoforge-heap-free-words-hint-use-after-free = You read from a block after freeing it. The array holds the addresses of the strings, so you need it to the very end.
memoforge-heap-free-words-hint-null-dereference = There are two `NULL`s to watch for: `words` itself, and the one that ends the array. Follow neither.
memoforge-heap-free-words-lesson = `crew` leads to a block of pointers, and each name has a block of its own: three blocks in all. `crew[1]` is a string, `crew[1][0]` its first letter. `NULL` ends the array, as `'\0'` ends a string.
memoforge-heap-split-title = Word by word
memoforge-heap-split-goal = Cut `s` at each `sep`: return a new array of its non-empty words, as new strings, then `NULL`. If any `malloc` fails, free all and return `NULL`.
memoforge-heap-split-hint = Go over `s` twice: count the words to size the array, then measure each and slice it off. A word starts on a non-`sep` at the start or after a `sep`.
memoforge-heap-split-hint-out-of-bounds = The array needs a `char *` for each word, and one for `NULL`. In `s`, never step before the start or past the `'\0'`.
memoforge-heap-split-hint-memory = Separators at either end or side by side make no word. The array ends with `NULL`, even with no words; any failed `malloc` makes the result `NULL`.
memoforge-heap-split-hint-leak = Every block must end up in the result or be freed. If `ft_strndup` fails halfway, what becomes of the array and the words already cut?

## Rooms: List Alley

memoforge-lists-point-title = In the mirror
memoforge-lists-point-goal = Give `to` the `y` of `from` as its `x`, and the `x` of `from` as its `y`. `from` and `to` may lead to the same point.
memoforge-lists-point-hint = `from->x` and `to->y` are ordinary `int` lockers. If both pointers lead to one point, this is an old friend: a swap.
memoforge-lists-point-hint-memory = Write in the members of the point that `to` leads to, crossing `x` and `y`. Changing the pointer `to` changes no point.
memoforge-lists-point-hint-memory-3 = Here `from` and `to` lead to the same point: writing through one changes what you read through the other.
memoforge-lists-point-hint-compile = Check the types: `from` and `to` are pointers, so their members take `->`. The dot is for a struct itself.
memoforge-lists-point-lesson = A struct groups named lockers, its members. A `t_point` has `x` and `y`, and `spot.x` picks one. From a pointer, follow it first: `(*p).y`. That is so common that C has a short form: `p->y`.
memoforge-lists-third-title = Third door along
memoforge-lists-third-goal = The list has at least three nodes. Put the `data` of the third into `third`, and make `rest` point to whatever follows that node.
memoforge-lists-third-hint = Each node knows only its neighbour. `list` is already at the first: how many `->next` to reach the third?
memoforge-lists-third-hint-out-of-bounds = Nodes are not side by side like the lockers of an array. Neither `[2]` nor `+ 2` will find one: only `->next` does.
memoforge-lists-third-hint-leak = Some nodes have lost their last pointer. Leave `list` and the links as they are, and walk with another pointer.
memoforge-lists-third-hint-memory = `third` comes from the third node, but `rest` goes one hop further, perhaps to `NULL`. The list itself must not change.
memoforge-lists-third-lesson = A list is a chain of nodes. Each `t_list` holds a value, `data`, and the address of the following node, `next`. `p = p->next` hops one node along. The last `next` is `NULL`: the end of the alley.
memoforge-lists-size-title = The census
memoforge-lists-size-goal = Return the number of nodes in `list`. An empty list is just `NULL`, and has 0.
memoforge-lists-size-hint = It is `ft_strlen` for nodes: `NULL` plays the part of `'\0'`, and `->next` takes you forward.
memoforge-lists-size-hint-null-dereference = `NULL` has no `data` and no `next`. Test the pointer itself before using `->`: the list may be empty.
memoforge-lists-size-hint-step-limit = The walk never ends. Does the pointer that you test move one node along at each turn?
memoforge-lists-size-hint-out-of-bounds = `++` and `+ 1` look just beside a node, but its neighbour can be anywhere in the Heap. The address is in `next`.
memoforge-lists-size-lesson = A list does not tell you its length, so you walk until the end. `p` visits each node in turn, and the loop stops when `p` becomes `NULL`. By then, `seen` holds the last value.
memoforge-lists-backwards-title = The echo
memoforge-lists-backwards-goal = Each node holds a number from 0 to 9. Print them as digits, last to first, with no loop and at most 7 instructions. The list may be empty.
memoforge-lists-backwards-hint = No link leads backwards, but the Stack remembers the way. What follows a node is a shorter list: who could print that for you?
memoforge-lists-backwards-hint-output = A node speaks only after all those that follow it. And the character for a number `n` from 0 to 9 is `'0' + n`.
memoforge-lists-backwards-hint-null-dereference = The calls have to stop somewhere. What is there to do for an empty list?
memoforge-lists-create-elem-title = A tight fit
memoforge-lists-create-elem-goal = Return a new node that holds `data` and has `NULL` as its `next`. If `malloc` fails, return `NULL`.
memoforge-lists-create-elem-hint = Read the `sizeof` aloud. Is it the size of the house, or the size of its address?
memoforge-lists-create-elem-hint-out-of-bounds = The block is too small for both members. A pointer to a node and a whole node do not have the same size.
memoforge-lists-create-elem-hint-memory = Return the new node with both members set. A fresh `next` is undefined, not `NULL`.
memoforge-lists-create-elem-hint-null-dereference = `->` follows a pointer, just as `*` does. Keep the check on what `malloc` returns.
memoforge-lists-create-elem-lesson = A struct can live in the Heap too. `sizeof(t_point)` counts the bytes of the whole struct, so one `malloc` makes room for every member. Each stays undefined until you write it.
memoforge-lists-push-front-title = Jumping the queue
memoforge-lists-push-front-goal = Add a new node that holds `data` at the front of the list `*begin`, which may be empty. If `malloc` fails, change nothing.
memoforge-lists-push-front-hint = Two links to set: from the new node to the old first one, and from the caller’s pointer to the new node. The order matters.
memoforge-lists-push-front-hint-leak = A node is out of reach. The new one must hold on to the old list before `*begin`, not `begin`, lets go of it and takes the new one.
memoforge-lists-push-front-hint-null-dereference = Two things can be `NULL`: the new node, when `malloc` fails, and `*begin`, when the list is empty.
memoforge-lists-push-front-lesson = To change the caller’s pointer, a function needs its address: a `t_list **`. `node` is only a copy, so moving it does nothing to `here`. Writing in `*cursor` does, because `*cursor` is `here` itself.
memoforge-lists-insert-title = Budge up!
memoforge-lists-insert-goal = Insert a new node that holds `data` just after the node `prev`, and keep the rest of the list. If `malloc` fails, change nothing.
memoforge-lists-insert-hint = Step through and watch `prev->next`. What does it hold when the new node copies it?
memoforge-lists-insert-hint-leak = A node has lost its last pointer. Like a climber, clip on to the next hold before you let go of the old one.
memoforge-lists-insert-hint-null-dereference = `ft_create_elem` may return `NULL`, and `prev->next` is `NULL` at the end of the list. Follow neither.
memoforge-lists-push-back-title = Back of the line
memoforge-lists-push-back-goal = Add a new node that holds `data` at the end of the list `*begin`, which may be empty. If `malloc` fails, change nothing.
memoforge-lists-push-back-hint = Exactly one link of the list holds `NULL`: the `next` of the last node, or `*begin` itself. That is the locker to write in.
memoforge-lists-push-back-hint-null-dereference = Stop on the last node, not after it. An empty list has no last node at all, and a failed `malloc` gives no new one.
memoforge-lists-push-back-hint-leak = A node is out of reach. Walk without changing `*begin`, and store the new address in a link of the list, not just in a copy of one.
memoforge-lists-push-back-lesson = `list` and each `next` are the same kind of locker: a link to a node. So `link` can point at either. `link = &(*link)->next` moves it to the following link, and changes nothing in the list.
memoforge-lists-carousel-title = Merry-go-round
memoforge-lists-carousel-goal = With no new variable, move the first node to the end, `turns` times, by relinking. `head` and `tail` must end on the first and last nodes.
memoforge-lists-carousel-hint = `tail->next` is a spare locker: it only holds `NULL`. What if the list were a ring for a moment? You may use up `turns`.
memoforge-lists-carousel-hint-leak = You cut a link that was the only way to some nodes. Cut last, when `head` already points past the cut.
memoforge-lists-carousel-hint-memory = Check the ending: `head` on the first node, `tail` on the last, and `NULL` after it. Each `data` stays in its own node.
memoforge-lists-clear-title = Sawing the branch
memoforge-lists-clear-goal = Free every node of `list`, which may be empty.
memoforge-lists-clear-hint = The address of the next node is kept inside the one that you are about to free.
memoforge-lists-clear-hint-use-after-free = A freed node is gone, and so is its `next`. Find out where you are going before you saw off the branch that you sit on.
memoforge-lists-clear-hint-leak = `free` gives back one node, not those that follow. Each needs its own, the last one too.
memoforge-lists-clear-hint-null-dereference = `NULL` has no `next`. Think of the empty list, and of the moment after the last node.
memoforge-lists-reverse-title = About turn!
memoforge-lists-reverse-goal = Reverse the list `*begin`, which may be empty, by changing its links. Each `data` stays in its own node.
memoforge-lists-reverse-hint = Turn the links round one at a time. At each node, you need to know where you came from and where you were going.
memoforge-lists-reverse-hint-leak = Some nodes are out of reach. Save a `next` before you overwrite it, and leave `*begin` on the new first node.
memoforge-lists-reverse-hint-null-dereference = You used `->` on `NULL`. Check the two ends of the walk, and the empty list.
memoforge-lists-reverse-hint-memory = The same nodes must come in the opposite order, with their values untouched. The old first node now ends the list, with `NULL`.
memoforge-lists-count-if-title = Door-to-door survey
memoforge-lists-count-if-goal = `test` takes an `int` and answers 1 or 0. Return the number of nodes for whose `data` it answers 1. The list may be empty.
memoforge-lists-count-if-hint = Take the census again, but put a question at each door. You need not know which: `test` does.
memoforge-lists-count-if-hint-memory = The question changes from case to case. Ask `test` about the `data` of every node, count each yes, and leave the list as it is.
memoforge-lists-count-if-hint-step-limit = You are stuck at a door. Move on to the next node whatever the answer.
memoforge-lists-count-if-hint-compile = Check the types. `test` is called like any function, and it wants an `int`, not a node.
memoforge-lists-count-if-lesson = Functions have addresses too! `is_even` without `()` is one, and `int (*test)(int)` is a pointer that can hold it. `test(n)` calls whichever function was handed over: first `is_negative`, then `is_even`.
memoforge-lists-remove-if-title = Spring cleaning
memoforge-lists-remove-if-goal = Unlink and free every node of `*begin` whose `data` passes `test`. The others stay, in order. The list may start or end up empty.
memoforge-lists-remove-if-hint = To remove a node, change the link that leads to it: `*begin`, or the `next` of the last node kept. Keep track of that link as you walk.
memoforge-lists-remove-if-hint-use-after-free = You went back into a freed node. Read its `next` before the `free`, and never treat it as the node before the following one.
memoforge-lists-remove-if-hint-leak = A node is out of the list but still reserved. Free each one that you remove, and keep all the others linked.
memoforge-lists-remove-if-hint-memory = Think of the first node, the last, and two in a row. No link, not even `*begin`, may still lead to a removed node.
memoforge-lists-merge-title = The final seam
memoforge-lists-merge-goal = Relink the ascending lists `a` and `b` into one ascending list, and return its first node. On a tie, `a` goes first. Either may be empty.
memoforge-lists-merge-hint = One last seam and the RAM is mended! The smallest node left is always at the front of `a` or of `b`. Hook it on, and ask again.
memoforge-lists-merge-hint-null-dereference = You can only compare two nodes while both lists still have one. And at first, the result has no node to hook on to.
memoforge-lists-merge-hint-leak = Some nodes were left behind. Never overwrite the only way to the rest of a list, and when one list runs out, hook on what remains of the other.
memoforge-lists-merge-hint-memory = Return the very first node, with all the others after it in order and their values untouched. On a tie, the node from `a` comes first.
memoforge-lists-sort-title = All in good order
memoforge-lists-sort-goal = Sort the list `*begin`, which may be empty, from smallest to largest by changing only its links. Nodes with equal values keep their order.
memoforge-lists-sort-hint = Sort it like a hand of cards: take the nodes one by one, and slip each into a list that is already sorted. A lone node is a sorted list too.
memoforge-lists-sort-hint-null-dereference = A node may belong at the very end, or in a list that is still empty. Test a link before you read the `data` behind it.
memoforge-lists-sort-hint-memory = The nodes change places, not their values, and none overtakes its equal. `*begin` ends on the smallest, and the largest leads to `NULL`.
memoforge-lists-sort-hint-leak = Some nodes are out of reach. Note what follows a node before you relink it, and leave `*begin` on the smallest.
