# What comes against the horsefolk on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# Short waves with a clear end, to teach holding the road and calling the next one early.
meadow:
  gold: 260
  hard_health: 255
  waves:
    - [{ unit: grunt, count: 3, gap: 5.5 }]
    - [{ unit: goblin, count: 5, gap: 3 }]
    - [{ unit: grunt, count: 3, gap: 0.5 }, { unit: grunt, count: 4, gap: 0.5, at: 15 }]
    - [{ unit: grunt, count: 4, gap: 3 }, { unit: goblin, count: 6, gap: 1.7, at: 9 }]
    - [{ unit: iron-orc }, { unit: iron-orc, at: 13 }]
    - [{ unit: grunt, count: 12 }]
    - - { unit: goblin, count: 8, gap: 0.3 }
      - { unit: iron-orc, count: 4, gap: 0.6, at: 9 }
      - { unit: goblin, count: 9, gap: 0.3, at: 18 }
    - [{ unit: grunt, count: 15, gap: 1.2 }]
    - [{ unit: iron-orc, count: 3, gap: 0.6 }, { unit: grunt, count: 18, gap: 1.3 }]
    - - { unit: goblin, count: 12, gap: 0.3 }
      - { unit: iron-orc, count: 6, gap: 6 }
      - { unit: grunt, count: 12, gap: 0.5 }
      - { unit: grunt, count: 12, gap: 0.5, at: 24 }

# One wall cannot close both sides of the fork, and no wall stops a bat.
forest:
  gold: 300
  hard_health: 220
  waves:
    - [{ unit: grunt, count: 5, gap: 3.5, road: 2 }]
    - [{ unit: grunt, count: 7, gap: 2.5, road: 1 }]
    - - { unit: goblin, count: 5, gap: 2, road: 2 }
      - { unit: iron-orc, count: 2, gap: 6, at: 8, road: 1 }
    - [{ unit: warg-rider, count: 3, gap: 6, road: 1 }]
    - - { unit: grunt, count: 3, gap: 0.5, road: 1 }
      - { unit: grunt, count: 3, gap: 0.5, road: 2 }
      - { unit: grunt, count: 3, gap: 0.5, at: 17, road: 1 }
      - { unit: grunt, count: 3, gap: 0.5, at: 17, road: 2 }
    - [{ unit: bat, count: 2, gap: 0.4 }, { unit: bat, count: 2, gap: 0.4, at: 13 }]
    - - { unit: warg-rider, count: 3, gap: 6, road: 2 }
      - { unit: iron-orc, count: 4, gap: 3.5, road: 1 }
    - [{ unit: bat, count: 14, gap: 1.6 }, { unit: goblin, count: 19, gap: 0.3, at: 8, road: 1 }]
    - [{ unit: iron-orc, count: 7, gap: 3, road: 2 }]
    - - { unit: warg-rider, count: 3, gap: 6, road: 2 }
      - { unit: grunt, count: 8, gap: 3.5 }
      - { unit: bat, count: 5, gap: 0.4, at: 11 }
      - { unit: warg-rider, count: 3, gap: 6, at: 12, road: 1 }
    - - { unit: troll, road: 1 }
      - { unit: grunt, count: 28, gap: 1.1, road: 2 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 14, road: 2 }
      - { unit: bat, count: 8, gap: 2, at: 15 }
      - { unit: iron-orc, count: 5, gap: 4, at: 15, road: 1 }

# Crowds that overflow a palisade, driven on by shamans, from each bank in turn.
marsh:
  gold: 320
  hard_health: 250
  waves:
    - [{ unit: grunt, count: 6, gap: 3, road: 1 }]
    - - { unit: goblin, count: 3, gap: 0.3, road: 2 }
      - { unit: grunt, count: 4, gap: 5, road: 2 }
      - { unit: goblin, count: 3, gap: 0.3, at: 14, road: 2 }
    - - { unit: grunt, count: 5, gap: 2, road: 1 }
      - { unit: iron-orc, count: 2, gap: 6, at: 8, road: 2 }
    - - { unit: warg-rider, count: 3, gap: 6, road: 1 }
      - { unit: goblin, count: 12, gap: 0.3, at: 13, road: 2 }
    - [{ unit: shaman, count: 4, gap: 4, road: 1 }]
    - - { unit: bat, count: 7, gap: 3 }
      - { unit: grunt, count: 7, gap: 0.5, road: 2 }
      - { unit: grunt, count: 7, gap: 0.5, at: 16, road: 2 }
    - [{ unit: stalker, count: 4, gap: 3.5, road: 1 }]
    - - { unit: grunt, count: 8, gap: 0.5, road: 2 }
      - { unit: shaman, count: 3, gap: 6, road: 2 }
      - { unit: grunt, count: 9, gap: 0.5, at: 8, road: 2 }
      - { unit: grunt, count: 9, gap: 0.5, at: 16, road: 2 }
    - - { unit: goblin, count: 30, gap: 0.4 }
      - { unit: warg-rider, count: 7, gap: 0.2, at: 5, road: 1 }
    - [{ unit: bat, count: 11, gap: 0.4 }, { unit: bat, count: 11, gap: 0.4, at: 13 }]
    - - { unit: iron-orc, count: 8, gap: 3.5, road: 1 }
      - { unit: shaman, count: 7, gap: 0.6, at: 10, road: 1 }
      - { unit: stalker, count: 12, at: 12, road: 2 }
    - - { unit: grunt, count: 36, gap: 0.9 }
      - { unit: shaman, count: 2, gap: 0.6 }
      - { unit: stalker, count: 7, gap: 0.4, at: 14, road: 2 }
      - { unit: bat, count: 7, gap: 2.5, at: 15 }
      - { unit: shaman, count: 2, gap: 0.6, at: 29 }
      - { unit: warg-rider, count: 4, gap: 0.2, at: 29, road: 1 }

# Rams ride over horsemen and only walls stop them; wargs race down the ice behind.
pass:
  gold: 400
  hard_health: 210
  waves:
    - [{ unit: grunt, count: 7, gap: 2.5, road: 2 }]
    - - { unit: grunt, count: 5, gap: 3.5, road: 1 }
      - { unit: goblin, count: 7, gap: 0.3, at: 6, road: 2 }
    - [{ unit: warg-rider, count: 5, gap: 3, road: 1 }]
    - - { unit: iron-orc, count: 3, gap: 4, road: 1 }
      - { unit: grunt, count: 8, gap: 1.2, at: 8, road: 2 }
    - [{ unit: ram, road: 1 }, { unit: grunt, count: 2, gap: 6, at: 6, road: 2 }]
    - - { unit: bat, count: 6, gap: 3.5, road: 2 }
      - { unit: goblin, count: 17, gap: 0.6, at: 9, road: 1 }
    - - { unit: stalker, count: 8, gap: 2.5, road: 1 }
      - { unit: grunt, count: 14, gap: 0.7, road: 2 }
    - [{ unit: ram, road: 1 }, { unit: warg-rider, count: 11, at: 10, road: 1 }]
    - - { unit: shaman, count: 3, gap: 6, road: 1 }
      - { unit: stalker, count: 6, gap: 0.4, at: 14, road: 2 }
    - - { unit: stalker, count: 5, gap: 0.4, road: 2 }
      - { unit: iron-orc, count: 6, gap: 4.5, road: 1 }
      - { unit: bat, count: 9, gap: 0.4, at: 9, road: 1 }
      - { unit: stalker, count: 5, gap: 0.4, at: 20, road: 2 }
    - - { unit: warg-rider, count: 5, gap: 0.2, road: 1 }
      - { unit: stalker, count: 9, gap: 1.4 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 5, road: 2 }
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: ram, at: 12, road: 2 }
      - { unit: grunt, count: 14, gap: 0.9, at: 12 }
      - { unit: stalker, count: 4, gap: 4, at: 12, road: 1 }
    - - { unit: elder-troll, road: 1 }
      - { unit: stalker, count: 20, gap: 1.6, road: 2 }
      - { unit: bat, count: 10, gap: 0.4, at: 13, road: 1 }
      - { unit: shaman, count: 6, gap: 3, at: 15, road: 1 }
      - { unit: warg-rider, count: 11, gap: 0.2, at: 28, road: 1 }

# A cavalry duel: fast packs switch roads at every wave, and the rally points must follow.
canyon:
  gold: 480
  hard_health: 178
  waves:
    - [{ unit: grunt, count: 8, gap: 2, road: 1 }]
    - - { unit: goblin, count: 8, gap: 2, road: 2 }
      - { unit: grunt, count: 5, gap: 1.8, at: 7, road: 2 }
    - [{ unit: warg-rider, count: 5, gap: 3, road: 1 }]
    - - { unit: iron-orc, count: 3, gap: 6, road: 2 }
      - { unit: goblin, count: 13, gap: 0.3, at: 13, road: 1 }
    - - { unit: warg-rider, road: 2 }
      - { unit: bat, count: 4, gap: 0.4, at: 8, road: 1 }
      - { unit: warg-rider, at: 17, road: 2 }
    - - { unit: stalker, count: 6, gap: 3.5, road: 1 }
      - { unit: grunt, count: 11, gap: 1.8, road: 2 }
    - - { unit: goblin, count: 12, gap: 0.3, road: 1 }
      - { unit: warg-rider, count: 3, gap: 0.2, at: 5 }
      - { unit: goblin, count: 12, gap: 0.3, at: 8, road: 2 }
    - [{ unit: shaman, count: 6, gap: 4, road: 2 }, { unit: iron-orc, count: 7, gap: 1.6, road: 2 }]
    - [{ unit: bat, count: 20, gap: 0.6, road: 2 }]
    - - { unit: ram, road: 1 }
      - { unit: warg-rider, count: 6, gap: 0.2, road: 2 }
      - { unit: warg-rider, count: 6, gap: 0.2, at: 10, road: 2 }
      - { unit: warg-rider, count: 7, gap: 0.2, at: 19, road: 2 }
    - - { unit: stalker, count: 7, gap: 0.4 }
      - { unit: grunt, count: 20, gap: 1.1 }
      - { unit: stalker, count: 7, gap: 0.4, at: 10 }
      - { unit: stalker, count: 8, gap: 0.4, at: 19 }
    - - { unit: bat, count: 14, gap: 0.8, road: 1 }
      - { unit: iron-orc, count: 9, gap: 2.5, road: 1 }
      - { unit: shaman, count: 17, gap: 0.7, at: 11, road: 2 }
    - [{ unit: warg-rider, count: 14, gap: 0.8 }, { unit: stalker, count: 13, gap: 0.9 }]
    - - { unit: ram, count: 2, gap: 10, road: 2 }
      - { unit: warg-rider, count: 3, gap: 0.2 }
      - { unit: shaman, count: 8, gap: 0.6, at: 13, road: 2 }
      - { unit: stalker, count: 20, gap: 0.8, at: 15 }
      - { unit: bat, count: 6, gap: 0.4, at: 28, road: 2 }
      - { unit: warg-rider, count: 4, gap: 0.2, at: 29 }

# Hold where the three roads meet, clear of the vents, while the sky fills with bats.
ashes:
  gold: 440
  hard_health: 177
  waves:
    - [{ unit: grunt, count: 10, gap: 1.6 }]
    - - { unit: goblin, count: 10, gap: 1.6, road: 1 }
      - { unit: grunt, count: 7, gap: 1.2, at: 7, road: 2 }
    - - { unit: iron-orc, count: 4, gap: 3.5, road: 1 }
      - { unit: grunt, count: 10, gap: 1.2, road: 2 }
    - [{ unit: bat, count: 14, gap: 0.9, road: 2 }]
    - - { unit: warg-rider, count: 5, gap: 1.4, road: 2 }
      - { unit: goblin, count: 24, gap: 0.2, at: 6, road: 3 }
    - - { unit: grunt, count: 7, gap: 0.5, road: 1 }
      - { unit: grunt, count: 7, gap: 0.5, at: 7, road: 1 }
      - { unit: shaman, count: 4, gap: 0.6, at: 8, road: 1 }
      - { unit: grunt, count: 8, gap: 0.5, at: 14, road: 1 }
    - - { unit: stalker, count: 13, gap: 1.5, road: 2 }
      - { unit: bat, count: 12, gap: 0.8, at: 9, road: 1 }
    - [{ unit: ram, road: 3 }, { unit: iron-orc, count: 18, gap: 0.9, road: 2 }]
    - [{ unit: grunt, count: 36, gap: 0.3, road: 3 }]
    - [{ unit: bat, count: 17 }, { unit: warg-rider, count: 11, gap: 0.2, at: 9, road: 1 }]
    - - { unit: stalker, count: 13, gap: 0.9, road: 1 }
      - { unit: shaman, count: 7, gap: 3.5, road: 2 }
      - { unit: grunt, count: 11, gap: 0.5 }
      - { unit: stalker, count: 13, gap: 0.9, at: 11, road: 3 }
      - { unit: grunt, count: 11, gap: 0.5, at: 16 }
    - - { unit: ram, count: 2, gap: 8, road: 1 }
      - { unit: goblin, count: 16, gap: 0.2 }
      - { unit: goblin, count: 16, gap: 0.2, at: 6 }
      - { unit: stalker, count: 28, gap: 0.3, at: 8, road: 2 }
      - { unit: goblin, count: 16, gap: 0.2, at: 13 }
    - - { unit: bat, count: 12, gap: 0.2, road: 2 }
      - { unit: bat, count: 12, gap: 0.2, at: 5, road: 2 }
      - { unit: bat, count: 12, gap: 0.2, at: 10, road: 2 }
    - - { unit: shaman, count: 32, gap: 0.8 }
      - { unit: grunt, count: 24, gap: 1 }
      - { unit: stalker, count: 26, gap: 1 }
    - - { unit: warlord, road: 1 }
      - { unit: bat, count: 34, gap: 0.8 }
      - { unit: ram, at: 14, road: 2 }
      - { unit: stalker, count: 36, gap: 0.4, at: 14, road: 3 }
      - { unit: shaman, count: 20, gap: 0.7, at: 14, road: 1 }
      - { unit: warg-rider, count: 10, gap: 0.2, at: 25, road: 2 }
