# What comes against the littlefolk on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# Many small feet for many small stones, and a few helmets that call for a trap.
meadow:
  gold: 230
  hard_health: 255
  waves:
    - [{ unit: goblin, count: 3, gap: 6 }]
    - [{ unit: grunt, count: 5, gap: 4 }]
    - - { unit: goblin, count: 3, gap: 0.3 }
      - { unit: grunt, count: 4, gap: 0.5, at: 7 }
      - { unit: goblin, count: 3, gap: 0.3, at: 16 }
    - - { unit: grunt, count: 3, gap: 0.5 }
      - { unit: grunt, count: 4, gap: 0.5, at: 8 }
      - { unit: grunt, count: 4, gap: 0.5, at: 16 }
    - [{ unit: iron-orc, count: 2, gap: 6 }, { unit: goblin, count: 4, gap: 0.3, at: 12 }]
    - [{ unit: goblin, count: 20, gap: 0.8 }]
    - [{ unit: grunt, count: 13, gap: 1.7 }, { unit: iron-orc, count: 2, gap: 0.6, at: 10 }]
    - [{ unit: goblin, count: 18, gap: 0.6 }, { unit: grunt, count: 12, gap: 0.4, at: 3 }]
    - - { unit: iron-orc, count: 3, gap: 0.6 }
      - { unit: grunt, count: 17, gap: 0.7, at: 11 }
      - { unit: iron-orc, count: 3, gap: 0.6, at: 22 }
    - - { unit: goblin, count: 5, gap: 0.3 }
      - { unit: grunt, count: 30 }
      - { unit: goblin, count: 5, gap: 0.3, at: 14 }
      - { unit: iron-orc, count: 8, gap: 2, at: 15 }
      - { unit: goblin, count: 5, gap: 0.3, at: 29 }

# Quiet waves to fill the inns, each followed by a gang that comes to empty them.
forest:
  gold: 270
  hard_health: 245
  waves:
    - [{ unit: grunt, count: 3, gap: 6, road: 1 }]
    - [{ unit: goblin, count: 5, gap: 4 }, { unit: grunt, count: 3, gap: 4, at: 8, road: 2 }]
    - - { unit: grunt, count: 3, gap: 0.5, road: 2 }
      - { unit: grunt, count: 4, gap: 0.5, at: 12, road: 2 }
    - - { unit: iron-orc, count: 2, gap: 6, road: 1 }
      - { unit: goblin, count: 10, gap: 0.3, at: 8, road: 2 }
    - [{ unit: bat, count: 4, gap: 4.5 }]
    - - { unit: warg-rider, count: 2, gap: 0.2, road: 2 }
      - { unit: warg-rider, count: 2, gap: 0.2, at: 13, road: 2 }
    - [{ unit: grunt, count: 20, gap: 1.2 }, { unit: iron-orc, count: 4, gap: 4, road: 2 }]
    - - { unit: goblin, count: 13, gap: 0.3, road: 1 }
      - { unit: goblin, count: 13, gap: 0.3, at: 7, road: 1 }
      - { unit: goblin, count: 14, gap: 0.3, at: 13, road: 1 }
    - [{ unit: warg-rider, count: 10, gap: 3, road: 1 }, { unit: bat, count: 17, gap: 1.6 }]
    - [{ unit: iron-orc, count: 14, gap: 1.8 }, { unit: goblin, count: 26, gap: 0.3, at: 15 }]
    - - { unit: troll, road: 2 }
      - { unit: goblin, count: 8, gap: 0.3, road: 1 }
      - { unit: bat, count: 6, gap: 3 }
      - { unit: grunt, count: 12, gap: 2.5, road: 1 }
      - { unit: iron-orc, count: 4, gap: 5, at: 15, road: 2 }
      - { unit: goblin, count: 9, gap: 0.3, at: 28, road: 1 }
      - { unit: warg-rider, count: 4, gap: 0.2, at: 29, road: 1 }

# Hide and seek in the reeds: stalkers against gardens, with iron that pebbles cannot dent.
marsh:
  gold: 290
  hard_health: 200
  waves:
    - [{ unit: goblin, count: 5, gap: 3.5 }, { unit: grunt, count: 3, gap: 3.5, at: 7, road: 1 }]
    - [{ unit: grunt, count: 9, gap: 1.9, road: 2 }]
    - [{ unit: iron-orc, count: 2, gap: 6, road: 2 }, { unit: goblin, count: 9, at: 8, road: 1 }]
    - [{ unit: stalker, count: 4, gap: 3.5, road: 2 }]
    - - { unit: bat, count: 3, gap: 0.4 }
      - { unit: grunt, count: 13, gap: 0.9, road: 1 }
      - { unit: bat, count: 4, gap: 0.4, at: 10 }
    - - { unit: iron-orc, count: 6, gap: 3.5, road: 1 }
      - { unit: stalker, count: 10, at: 9, road: 2 }
    - [{ unit: shaman, count: 4, gap: 3.5, road: 2 }]
    - - { unit: warg-rider, count: 4, gap: 0.2, road: 1 }
      - { unit: goblin, count: 40, gap: 0.5, road: 2 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 19, road: 1 }
    - - { unit: stalker, count: 12, gap: 0.3 }
      - { unit: stalker, count: 12, gap: 0.3, at: 6 }
      - { unit: stalker, count: 12, gap: 0.3, at: 13 }
    - [{ unit: grunt, count: 24, gap: 0.5 }, { unit: bat, count: 14, gap: 0.3, at: 7 }]
    - - { unit: iron-orc, count: 17, gap: 1.2, road: 2 }
      - { unit: goblin, count: 11, gap: 0.3, road: 1 }
      - { unit: shaman, count: 8, gap: 0.6, at: 8, road: 2 }
      - { unit: goblin, count: 11, gap: 0.3, at: 8, road: 1 }
      - { unit: goblin, count: 12, gap: 0.3, at: 16, road: 1 }
    - - { unit: stalker, count: 22, gap: 0.6, road: 1 }
      - { unit: iron-orc, count: 15, gap: 1.8 }
      - { unit: bat, count: 11, gap: 0.4, at: 11 }
      - { unit: stalker, count: 22, gap: 0.6, at: 13, road: 2 }
      - { unit: warg-rider, count: 6, gap: 0.2, at: 24 }

# Big things on a long road: traps wear down the rams, and the small fry spoil every ambush.
pass:
  gold: 370
  hard_health: 230
  waves:
    - - { unit: grunt, count: 3, gap: 6, road: 1 }
      - { unit: goblin, count: 5, gap: 0.3, at: 13, road: 1 }
    - [{ unit: goblin, count: 13, gap: 1.2, road: 2 }]
    - - { unit: iron-orc, count: 2, gap: 6, road: 1 }
      - { unit: grunt, count: 6, gap: 1.6, at: 8, road: 2 }
    - - { unit: bat, count: 2, gap: 0.4, road: 1 }
      - { unit: goblin, count: 13, gap: 1.3, road: 1 }
      - { unit: bat, count: 3, gap: 0.4, at: 15, road: 1 }
    - - { unit: warg-rider, count: 4, gap: 3.5, road: 2 }
      - { unit: grunt, count: 12, gap: 0.5, road: 1 }
    - [{ unit: ram, road: 1 }, { unit: goblin, count: 4, gap: 0.3, at: 10, road: 1 }]
    - - { unit: shaman, count: 4, gap: 6, road: 1 }
      - { unit: stalker, count: 9, gap: 1.2, at: 10, road: 2 }
    - - { unit: iron-orc, count: 9, gap: 2.5, road: 2 }
      - { unit: goblin, count: 6, gap: 0.3, road: 1 }
      - { unit: goblin, count: 6, gap: 0.3, at: 9, road: 1 }
      - { unit: goblin, count: 6, gap: 0.3, at: 18, road: 1 }
    - [{ unit: bat, count: 16, gap: 1.1, road: 2 }]
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: grunt, count: 14, gap: 1.7, road: 1 }
      - { unit: goblin, count: 10, gap: 0.3, at: 19, road: 2 }
    - - { unit: warg-rider, count: 3, gap: 0.2, road: 1 }
      - { unit: stalker, count: 20, gap: 1.2, road: 2 }
      - { unit: warg-rider, count: 3, gap: 0.2, at: 11, road: 1 }
      - { unit: warg-rider, count: 3, gap: 0.2, at: 22, road: 1 }
    - - { unit: iron-orc, count: 8, gap: 3 }
      - { unit: goblin, count: 24, gap: 0.3 }
      - { unit: shaman, count: 14, gap: 0.6, at: 7 }
      - { unit: goblin, count: 24, gap: 0.3, at: 15 }
    - - { unit: elder-troll, road: 1 }
      - { unit: ram, road: 2 }
      - { unit: goblin, count: 15, gap: 0.3 }
      - { unit: grunt, count: 16, gap: 2, road: 2 }
      - { unit: goblin, count: 15, gap: 0.3, at: 13 }
      - { unit: shaman, count: 10, gap: 1.7, at: 15, road: 1 }
      - { unit: goblin, count: 16, gap: 0.3, at: 25 }
      - { unit: bat, count: 9, gap: 0.4, at: 27, road: 1 }

# Screens of goblins spring the traps just ahead of whatever the traps were meant for.
canyon:
  gold: 450
  hard_health: 190
  waves:
    - [{ unit: goblin, count: 11, gap: 1.4 }]
    - [{ unit: grunt, count: 5, gap: 3.5, road: 2 }, { unit: goblin, count: 7, gap: 0.3, road: 2 }]
    - - { unit: goblin, count: 10, gap: 0.3, road: 1 }
      - { unit: iron-orc, count: 2, gap: 6, at: 8, road: 1 }
    - - { unit: grunt, count: 4, gap: 0.5 }
      - { unit: bat, count: 5, gap: 2, at: 8, road: 2 }
      - { unit: grunt, count: 5, gap: 0.5, at: 14 }
    - - { unit: goblin, count: 11, gap: 0.3, road: 2 }
      - { unit: warg-rider, count: 5, gap: 2, at: 9, road: 2 }
    - [{ unit: shaman, count: 5, gap: 4 }, { unit: grunt, count: 16, gap: 1.1 }]
    - [{ unit: stalker, count: 14, gap: 1.2, road: 1 }]
    - [{ unit: goblin, count: 13, gap: 0.3 }, { unit: iron-orc, count: 10, gap: 1.1, at: 10 }]
    - - { unit: bat, count: 4, gap: 0.4, road: 1 }
      - { unit: warg-rider, count: 8, gap: 3, road: 2 }
      - { unit: bat, count: 5, gap: 0.4, at: 9, road: 1 }
      - { unit: bat, count: 5, gap: 0.4, at: 19, road: 1 }
    - - { unit: goblin, count: 11 }
      - { unit: ram, count: 2, gap: 3.5, at: 9 }
      - { unit: grunt, count: 7, gap: 1.7, at: 10 }
    - - { unit: goblin, count: 14, gap: 0.3, road: 2 }
      - { unit: shaman, count: 10, gap: 0.6, at: 8, road: 1 }
      - { unit: goblin, count: 14, gap: 0.3, at: 9, road: 2 }
      - { unit: goblin, count: 14, gap: 0.3, at: 18, road: 2 }
    - - { unit: stalker, count: 17, gap: 1.4, road: 2 }
      - { unit: bat, count: 16, gap: 1.5, road: 2 }
      - { unit: iron-orc, count: 11, gap: 1.1, road: 1 }
    - [{ unit: goblin, count: 30, gap: 0.4 }, { unit: warg-rider, count: 13, gap: 0.2, at: 4 }]
    - - { unit: goblin, count: 19, gap: 0.3 }
      - { unit: grunt, count: 13, gap: 2.5 }
      - { unit: ram, count: 2, gap: 3.5, at: 13 }
      - { unit: shaman, count: 13, gap: 1.2, at: 15 }
      - { unit: stalker, count: 8, gap: 0.4, at: 27 }
      - { unit: bat, count: 7, gap: 0.4, at: 28, road: 1 }

# The whole Horde comes to dinner, one course at a time, and the warlord last.
ashes:
  gold: 410
  hard_health: 182
  waves:
    - - { unit: goblin, count: 6, gap: 3, road: 1 }
      - { unit: grunt, count: 4, gap: 2.5, at: 7, road: 1 }
    - [{ unit: grunt, count: 11, gap: 1.5 }]
    - - { unit: iron-orc, count: 3, gap: 6, road: 2 }
      - { unit: goblin, count: 11, gap: 0.3, at: 6, road: 1 }
    - - { unit: bat, count: 5, gap: 4, road: 1 }
      - { unit: goblin, count: 15, gap: 0.6, at: 8, road: 3 }
    - - { unit: grunt, count: 9, gap: 0.3 }
      - { unit: grunt, count: 9, gap: 0.3, at: 5 }
      - { unit: grunt, count: 10, gap: 0.3, at: 9 }
    - [{ unit: warg-rider, count: 11, gap: 1.1 }]
    - - { unit: stalker, count: 11, gap: 1.8, road: 1 }
      - { unit: iron-orc, count: 7, gap: 1.5, road: 2 }
    - [{ unit: shaman, count: 9, gap: 1.9 }, { unit: grunt, count: 26, gap: 0.3, at: 8, road: 3 }]
    - - { unit: goblin, count: 15, gap: 0.2, road: 3 }
      - { unit: bat, count: 11, gap: 0.4, at: 4, road: 2 }
      - { unit: goblin, count: 15, gap: 0.2, at: 8, road: 3 }
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: iron-orc, count: 7, gap: 1.7, at: 10, road: 2 }
    - - { unit: goblin, count: 16, gap: 0.2 }
      - { unit: grunt, count: 36, gap: 0.4 }
      - { unit: goblin, count: 16, gap: 0.2, at: 6 }
      - { unit: goblin, count: 16, gap: 0.2, at: 11 }
    - - { unit: bat, count: 10, gap: 0.4 }
      - { unit: stalker, count: 36, gap: 0.4 }
      - { unit: bat, count: 10, gap: 0.4, at: 11 }
    - - { unit: iron-orc, count: 14, gap: 1.5 }
      - { unit: shaman, count: 24, gap: 0.9, at: 6, road: 1 }
      - { unit: stalker, count: 17, gap: 0.4, at: 17, road: 3 }
    - - { unit: ram, count: 2, gap: 3.5 }
      - { unit: goblin, count: 48, gap: 0.4, road: 3 }
      - { unit: warg-rider, count: 12, gap: 0.8, at: 9 }
    - - { unit: iron-orc, count: 12, gap: 1.2, road: 2 }
      - { unit: goblin, count: 18, gap: 0.3 }
      - { unit: shaman, count: 20, gap: 1.2, road: 2 }
      - { unit: stalker, count: 15, gap: 0.4, at: 12, road: 3 }
      - { unit: bat, count: 14, gap: 0.4, at: 12, road: 1 }
      - { unit: goblin, count: 18, gap: 0.3, at: 25 }
      - { unit: warlord, at: 30, road: 1 }
