# What is on record about the vessel that is sought. A clue fits a line if what it `reads` is that
# line's, or the start of it. Messages are `vigilant-topic-<topic>` and `vigilant-register-<topic>`.
register:
  - { topic: marking, reads: lr-7314 }
  - { topic: stern, reads: a-frame }
  - { topic: screws, reads: twin-ducted }
  - { topic: plating, reads: welded }

# The cutter works only on the suspected wreck, once this many of its clues have been examined.
clues_to_cut: 2
echo_radius: 50

# The echo areas A, B and C. Ids are saved, so they say nothing of what a wreck is.
# `turn` is [heading, bow down, starboard up]. Clues and the locker are
# in the model's frame; a clue's message is `vigilant-clue-<id>`.
wrecks:
  - id: wreck-a
    model: trawler
    at: [-118, -72]
    turn: [200, 3, 9]
    sunk: 0.75
    echo: [17, -21]
    clues:
      - { id: a-marking, topic: marking, reads: lr-7, at: [-3.2, 5.8, 10.2], facing: [-1, 0, 0.25], range: 12 }
      - { id: a-stern, topic: stern, reads: net-gantry, at: [0, 7.6, -17.3], facing: [0, 0, -1], range: 12 }
      - { id: a-screws, topic: screws, reads: single, at: [-0.3, 2, -16.3], facing: [-0.45, 0, -1], range: 10 }
    locker: { at: [-3.7, 6.45, -3], bearing: 270 }
  - id: wreck-b
    model: survey-ship
    at: [-4, 60]
    turn: [310, 3, 5]
    sunk: 0.8
    echo: [-24, 14]
    clues:
      - { id: b-marking, topic: marking, reads: lr-731, at: [-3.7, 6.2, 11.8], facing: [-1, 0, 0.25], range: 12 }
      - { id: b-stern, topic: stern, reads: a-frame, at: [0, 9.6, -21.3], facing: [0, 0, -1], range: 12 }
      - { id: b-screws, topic: screws, reads: twin-ducted, at: [-2, 1.9, -20.2], facing: [-0.2, 0, -1], range: 10 }
    locker: { at: [-4.3, 6.7, -9], bearing: 270 }
  - id: wreck-c
    model: coaster
    at: [112, 140]
    turn: [140, 2, -7]
    sunk: 0.8
    echo: [12, 26]
    clues:
      - { id: c-screws, topic: screws, reads: twin, at: [2.1, 2.3, -21], facing: [-0.15, 0, -1], range: 10 }
      - { id: c-plating, topic: plating, reads: riveted, at: [4.5, 3.9, 0], facing: [1, 0, 0], range: 8 }
      - { id: c-marking, topic: marking, reads: marie, at: [3.2, 6.2, 16.6], facing: [1, 0, 0.3], range: 12 }
    locker: { at: [3.9, 6.5, -9.4], bearing: 90 }

finds:
  - { id: towfish, model: towfish, at: [76, -46], heading: 323, range: 10 }

# A category is mission, story or salvage. An item's message is `vigilant-item-<id>`.
items:
  - { id: module, model: module, category: mission, volume: 3, lies: { locker: wreck-b } }
  - { id: piece, model: piece, category: story, volume: 1, lies: { locker: wreck-b } }
  - { id: gyrocompass, model: gyrocompass, category: salvage, volume: 2, value: 200, lies: { locker: wreck-b } }
  - { id: bell, model: bell, category: salvage, volume: 2, value: 180, lies: { seabed: [73, -122] } }
  - { id: ingots, model: ingots, category: salvage, volume: 3, value: 260, lies: { seabed: [66, -102] } }
  - { id: amphora, model: amphora, category: salvage, volume: 2, value: 220, lies: { seabed: [60, -86] } }
  - { id: strongbox, model: strongbox, category: salvage, volume: 3, value: 340, lies: { seabed: [68, -68] } }
  - { id: lantern, model: lantern, category: salvage, volume: 2, value: 150, lies: { seabed: [80, -34] } }
  - { id: propeller, model: propeller, category: salvage, volume: 3, value: 240, lies: { seabed: [70, -20] } }
