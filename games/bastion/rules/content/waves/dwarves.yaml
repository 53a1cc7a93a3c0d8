# What comes against the dwarves on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# Slow ranks in tight packs, made for falling stones, with time to dig a mine.
meadow:
  gold: 280
  hard_health: 255
  waves:
    - [{ unit: grunt, count: 2, gap: 0.5 }, { unit: grunt, count: 2, gap: 0.5, at: 14 }]
    - [{ unit: grunt, count: 6, gap: 3 }]
    - [{ unit: grunt, count: 3, gap: 0.5 }, { unit: grunt, count: 3, gap: 0.5, at: 13 }]
    - [{ unit: iron-orc, count: 2, gap: 10 }]
    - [{ unit: goblin, count: 5, gap: 0.3 }, { unit: goblin, count: 5, gap: 0.3, at: 12 }]
    - [{ unit: iron-orc, count: 2, gap: 6 }, { unit: grunt, count: 8, gap: 0.5, at: 16 }]
    - - { unit: grunt, count: 6, gap: 0.5 }
      - { unit: grunt, count: 6, gap: 0.5, at: 9 }
      - { unit: goblin, count: 13, gap: 0.9, at: 10 }
      - { unit: grunt, count: 6, gap: 0.5, at: 18 }
    - [{ unit: iron-orc, count: 8, gap: 2.5 }]
    - - { unit: goblin, count: 15, gap: 0.3 }
      - { unit: grunt, count: 20, gap: 0.5, at: 7 }
      - { unit: iron-orc, count: 4, gap: 4, at: 11 }
    - - { unit: grunt, count: 10, gap: 0.5 }
      - { unit: iron-orc, count: 8, gap: 4.5 }
      - { unit: grunt, count: 11, gap: 0.5, at: 12 }
      - { unit: grunt, count: 11, gap: 0.5, at: 25 }
      - { unit: goblin, count: 16, gap: 0.3, at: 25 }

# Quick feet dodge between heavy bolts: goblins and wargs on both sides of the grove.
forest:
  gold: 320
  hard_health: 195
  waves:
    - [{ unit: grunt, count: 6, gap: 3 }]
    - [{ unit: goblin, count: 11, gap: 1.5, road: 2 }]
    - - { unit: grunt, count: 7, gap: 1.3, road: 1 }
      - { unit: iron-orc, count: 2, gap: 6, at: 8, road: 1 }
    - [{ unit: warg-rider, count: 3, gap: 6, road: 2 }]
    - - { unit: goblin, count: 5, gap: 0.3, road: 1 }
      - { unit: grunt, count: 11, gap: 1.8, road: 2 }
      - { unit: goblin, count: 5, gap: 0.3, at: 8, road: 1 }
      - { unit: goblin, count: 6, gap: 0.3, at: 16, road: 1 }
    - [{ unit: bat, count: 4, gap: 4.5 }]
    - - { unit: warg-rider, count: 6, gap: 2, road: 1 }
      - { unit: iron-orc, count: 7, gap: 3.5, road: 2 }
    - [{ unit: grunt, count: 13, gap: 0.4 }, { unit: grunt, count: 13, gap: 0.4, at: 12 }]
    - [{ unit: bat, count: 13, gap: 0.9 }, { unit: goblin, count: 34, gap: 0.3, at: 11 }]
    - - { unit: warg-rider, count: 2, gap: 0.2, road: 1 }
      - { unit: grunt, count: 24, gap: 1.1, road: 2 }
      - { unit: goblin, count: 19, gap: 0.3, at: 10, road: 2 }
      - { unit: warg-rider, count: 2, gap: 0.2, at: 26, road: 1 }
    - - { unit: troll, road: 1 }
      - { unit: goblin, count: 7, gap: 0.3, road: 2 }
      - { unit: goblin, count: 7, gap: 0.3, at: 14, road: 2 }
      - { unit: bat, count: 8, gap: 0.4, at: 14 }
      - { unit: iron-orc, count: 6, gap: 3, at: 15, road: 1 }
      - { unit: goblin, count: 8, gap: 0.3, at: 28, road: 2 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 29, road: 2 }

# The mud bunches the columns for the stones, but stalkers walk past a camp without a forge.
marsh:
  gold: 340
  hard_health: 190
  waves:
    - - { unit: grunt, count: 4, gap: 0.5, road: 1 }
      - { unit: grunt, count: 4, gap: 0.5, at: 12, road: 1 }
    - - { unit: grunt, count: 5, gap: 1.9, road: 2 }
      - { unit: grunt, count: 5, gap: 1.9, at: 7, road: 1 }
    - [{ unit: goblin, count: 11, gap: 1.6 }, { unit: iron-orc, count: 3, gap: 0.6, road: 2 }]
    - [{ unit: bat, count: 5, gap: 4 }, { unit: grunt, count: 10, gap: 0.9, at: 8, road: 2 }]
    - [{ unit: stalker, count: 4, gap: 3.5, road: 2 }]
    - - { unit: grunt, count: 5, gap: 0.5, road: 1 }
      - { unit: iron-orc, count: 6, gap: 3.5, road: 2 }
      - { unit: grunt, count: 5, gap: 0.5, at: 8, road: 1 }
      - { unit: grunt, count: 6, gap: 0.5, at: 16, road: 1 }
    - [{ unit: shaman, count: 4, gap: 3.5, road: 1 }]
    - - { unit: stalker, count: 13, gap: 0.8, road: 1 }
      - { unit: goblin, count: 32, gap: 0.3, at: 10, road: 2 }
    - [{ unit: iron-orc, count: 17, gap: 0.7 }]
    - - { unit: grunt, count: 12, gap: 0.4 }
      - { unit: shaman, count: 7, gap: 0.6, at: 9 }
      - { unit: grunt, count: 12, gap: 0.4, at: 9 }
      - { unit: grunt, count: 12, gap: 0.4, at: 17 }
    - - { unit: warg-rider, count: 8, gap: 3.5, road: 2 }
      - { unit: stalker, count: 14, gap: 0.4, at: 9, road: 1 }
      - { unit: bat, count: 13, at: 12 }
    - - { unit: stalker, count: 20, gap: 1.6 }
      - { unit: iron-orc, count: 13, gap: 1.2, road: 1 }
      - { unit: grunt, count: 18, gap: 0.5, road: 2 }
      - { unit: shaman, count: 6, gap: 3, at: 15, road: 1 }
      - { unit: grunt, count: 18, gap: 0.5, at: 22, road: 2 }
      - { unit: goblin, count: 26, gap: 0.3, at: 22 }

# A mountain war: long climbs for the miners' gold, then raids that slide in over the ice.
pass:
  gold: 420
  hard_health: 210
  waves:
    - [{ unit: grunt, count: 7, gap: 2.5, road: 1 }]
    - [{ unit: iron-orc, count: 4, gap: 5, road: 1 }]
    - - { unit: grunt, count: 3, gap: 0.5, road: 1 }
      - { unit: goblin, count: 10, gap: 0.3, at: 13, road: 2 }
      - { unit: grunt, count: 4, gap: 0.5, at: 14, road: 1 }
    - [{ unit: grunt, count: 12, gap: 1.1, road: 2 }]
    - - { unit: stalker, count: 6, gap: 3.5, road: 1 }
      - { unit: goblin, count: 16, gap: 0.6, at: 9, road: 1 }
    - [{ unit: bat, count: 9, gap: 1.4, road: 2 }, { unit: iron-orc, count: 6, gap: 1.1, road: 1 }]
    - [{ unit: ram, road: 1 }, { unit: goblin, count: 10, gap: 0.3, at: 8, road: 1 }]
    - - { unit: warg-rider, count: 3, gap: 5.5, road: 2 }
      - { unit: goblin, count: 15, gap: 0.3, at: 3, road: 2 }
    - - { unit: stalker, count: 5, gap: 0.4, road: 2 }
      - { unit: shaman, count: 6, gap: 4, road: 1 }
      - { unit: grunt, count: 17, gap: 0.6, road: 1 }
      - { unit: stalker, count: 5, gap: 0.4, at: 19, road: 2 }
    - [{ unit: bat, count: 20, gap: 0.9, road: 1 }]
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: grunt, count: 10, gap: 0.5 }
      - { unit: grunt, count: 11, gap: 0.4, at: 9 }
      - { unit: stalker, count: 10, gap: 1.2, at: 11, road: 2 }
      - { unit: grunt, count: 11, gap: 0.4, at: 18 }
    - - { unit: goblin, count: 9, gap: 0.3 }
      - { unit: bat, count: 11, gap: 0.4, at: 11, road: 2 }
      - { unit: goblin, count: 9, gap: 0.3, at: 12 }
      - { unit: warg-rider, count: 6, gap: 2.5, at: 13, road: 1 }
      - { unit: goblin, count: 10, gap: 0.3, at: 23 }
    - - { unit: elder-troll, road: 1 }
      - { unit: stalker, count: 20, gap: 1.6, road: 2 }
      - { unit: goblin, count: 12, gap: 0.3, road: 2 }
      - { unit: iron-orc, count: 6, gap: 3, at: 15, road: 1 }
      - { unit: goblin, count: 12, gap: 0.3, at: 27, road: 2 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 29, road: 1 }

# Rubble or a mine? Swarms meet at the crossings, and bats fly where no stone can reach.
canyon:
  gold: 500
  hard_health: 162
  waves:
    - [{ unit: grunt, count: 4, gap: 0.5 }, { unit: grunt, count: 4, gap: 0.5, at: 12 }]
    - - { unit: grunt, count: 5, gap: 3.5, road: 1 }
      - { unit: iron-orc, count: 2, gap: 6, at: 7, road: 2 }
    - - { unit: goblin, count: 6, gap: 0.3 }
      - { unit: goblin, count: 7, gap: 0.3, at: 7 }
      - { unit: goblin, count: 7, gap: 0.3, at: 14 }
    - [{ unit: bat, count: 8, gap: 2.5, road: 1 }]
    - - { unit: grunt, count: 6, gap: 1.7, road: 1 }
      - { unit: grunt, count: 6, gap: 1.7, road: 2 }
      - { unit: warg-rider, count: 2, gap: 0.2, at: 17, road: 1 }
    - - { unit: stalker, count: 9, gap: 2, road: 2 }
      - { unit: iron-orc, count: 5, gap: 4.5, road: 1 }
    - [{ unit: shaman, count: 7, gap: 2.5 }]
    - - { unit: bat, count: 6, gap: 1.9, road: 2 }
      - { unit: goblin, count: 15, gap: 0.3, at: 8 }
      - { unit: bat, count: 6, gap: 1.9, at: 10, road: 1 }
    - [{ unit: ram, road: 1 }, { unit: ram, road: 2 }, { unit: grunt, count: 14, gap: 0.8, at: 10 }]
    - - { unit: stalker, count: 6, gap: 0.4 }
      - { unit: warg-rider, count: 7, gap: 0.2, at: 10, road: 2 }
      - { unit: stalker, count: 7, gap: 0.4, at: 19 }
    - - { unit: grunt, count: 12, gap: 0.4 }
      - { unit: goblin, count: 34, gap: 0.7 }
      - { unit: grunt, count: 12, gap: 0.4, at: 10 }
      - { unit: shaman, count: 8, gap: 0.6, at: 10 }
      - { unit: grunt, count: 12, gap: 0.4, at: 20 }
    - [{ unit: bat, count: 30, gap: 0.8, road: 2 }, { unit: stalker, count: 16, gap: 1.5, road: 1 }]
    - [{ unit: warg-rider, count: 15, gap: 0.8 }, { unit: stalker, count: 26, gap: 0.4 }]
    - - { unit: ram, count: 2, gap: 3.5 }
      - { unit: grunt, count: 18, gap: 0.5 }
      - { unit: stalker, count: 24, gap: 1.3 }
      - { unit: bat, count: 22, gap: 0.7, at: 15, road: 1 }
      - { unit: grunt, count: 18, gap: 0.5, at: 21 }
      - { unit: goblin, count: 30, gap: 0.3, at: 21 }

# Iron against iron: a siege train on the west roads, with knives from the north.
ashes:
  gold: 460
  hard_health: 195
  waves:
    - [{ unit: grunt, count: 12, gap: 1.3, road: 2 }]
    - - { unit: grunt, count: 4, gap: 0.5, road: 1 }
      - { unit: goblin, count: 11, gap: 0.7, at: 7, road: 2 }
      - { unit: grunt, count: 4, gap: 0.5, at: 13, road: 1 }
    - [{ unit: iron-orc, count: 9, gap: 1.9 }]
    - - { unit: goblin, count: 7, gap: 0.3, road: 3 }
      - { unit: grunt, count: 15, gap: 1.1, road: 1 }
      - { unit: goblin, count: 7, gap: 0.3, at: 7, road: 3 }
      - { unit: goblin, count: 8, gap: 0.3, at: 14, road: 3 }
    - - { unit: bat, count: 10, gap: 1.5, road: 1 }
      - { unit: grunt, count: 19, gap: 0.4, at: 7, road: 2 }
    - - { unit: stalker, count: 12, gap: 1.6, road: 3 }
      - { unit: iron-orc, count: 8, gap: 1.3, road: 1 }
    - - { unit: ram, road: 1 }
      - { unit: grunt, count: 16, gap: 1.2, road: 2 }
      - { unit: shaman, count: 5, gap: 2.5, at: 9, road: 1 }
    - [{ unit: warg-rider, count: 14, gap: 1.2, road: 2 }]
    - - { unit: iron-orc, count: 13, gap: 0.6, road: 1 }
      - { unit: iron-orc, count: 13, gap: 0.6, road: 2 }
      - { unit: goblin, count: 24, gap: 0.3, at: 9, road: 3 }
    - [{ unit: stalker, count: 24, gap: 0.9 }, { unit: bat, count: 22, gap: 0.5, at: 10, road: 2 }]
    - - { unit: ram, count: 2, gap: 10, road: 2 }
      - { unit: warg-rider, count: 6, gap: 0.2, road: 3 }
      - { unit: shaman, count: 13, gap: 0.6, at: 7, road: 2 }
      - { unit: warg-rider, count: 7, gap: 0.2, at: 20, road: 3 }
    - - { unit: grunt, count: 12, gap: 0.2 }
      - { unit: grunt, count: 12, gap: 0.2, at: 4 }
      - { unit: grunt, count: 12, gap: 0.2, at: 9 }
    - - { unit: goblin, count: 48, gap: 0.5 }
      - { unit: stalker, count: 36, gap: 0.6 }
      - { unit: bat, count: 24, gap: 0.5, road: 1 }
    - - { unit: iron-orc, count: 32, gap: 0.4 }
      - { unit: shaman, count: 15, gap: 0.4, at: 4 }
      - { unit: stalker, count: 26, gap: 0.3, at: 7 }
    - - { unit: warlord, road: 2 }
      - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: bat, count: 18, gap: 1.8, road: 1 }
      - { unit: grunt, count: 18, gap: 0.5 }
      - { unit: stalker, count: 36, gap: 0.4, at: 15, road: 3 }
      - { unit: goblin, count: 48, gap: 0.3, at: 18, road: 3 }
      - { unit: grunt, count: 18, gap: 0.5, at: 22 }
