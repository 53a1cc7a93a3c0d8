# What comes against the elves on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# Arrows rule the open road, until iron comes and asks for magic.
meadow:
  gold: 290
  hard_health: 215
  waves:
    - [{ unit: grunt, count: 4, gap: 4.5 }]
    - [{ unit: grunt, count: 3, gap: 0.5 }, { unit: grunt, count: 3, gap: 0.5, at: 14 }]
    - [{ unit: goblin, count: 8, gap: 1.9 }]
    - [{ unit: grunt, count: 7, gap: 1.4 }, { unit: goblin, count: 5, gap: 0.3, at: 16 }]
    - [{ unit: iron-orc, count: 2, gap: 10 }]
    - [{ unit: grunt, count: 12, gap: 1.8 }, { unit: iron-orc, count: 2, gap: 0.6 }]
    - - { unit: goblin, count: 10, gap: 0.2 }
      - { unit: goblin, count: 11, gap: 0.2, at: 4 }
      - { unit: goblin, count: 11, gap: 0.2, at: 9 }
    - [{ unit: iron-orc, count: 3, gap: 5.5 }, { unit: grunt, count: 14, gap: 0.8, at: 11 }]
    - [{ unit: grunt, count: 14, gap: 1.3 }, { unit: goblin, count: 20, gap: 0.3, at: 6 }]
    - - { unit: iron-orc, count: 6, gap: 3 }
      - { unit: grunt, count: 24, gap: 1.3 }
      - { unit: goblin, count: 12, gap: 0.3, at: 27 }

# Wings over the grove pull the archers one way while the fork sends walkers the other.
forest:
  gold: 330
  hard_health: 178
  waves:
    - [{ unit: grunt, count: 6, gap: 3, road: 1 }]
    - - { unit: grunt, count: 4, gap: 5, road: 2 }
      - { unit: goblin, count: 6, gap: 0.3, at: 13, road: 2 }
    - [{ unit: bat, count: 3, gap: 6 }]
    - - { unit: iron-orc, count: 2, gap: 6, road: 1 }
      - { unit: grunt, count: 9, gap: 1.1, at: 8, road: 2 }
    - - { unit: bat, count: 2, gap: 0.4 }
      - { unit: grunt, count: 13, gap: 1.5 }
      - { unit: bat, count: 2, gap: 0.4, at: 18 }
    - [{ unit: warg-rider, count: 4, gap: 4.5, road: 1 }]
    - - { unit: goblin, count: 15, gap: 0.7, road: 1 }
      - { unit: bat, count: 6, gap: 0.4, at: 9 }
      - { unit: goblin, count: 15, gap: 0.7, at: 10, road: 2 }
    - [{ unit: iron-orc, count: 9, gap: 2.5 }, { unit: bat, count: 7, gap: 1.8, at: 10 }]
    - [{ unit: warg-rider, count: 4, gap: 0.2 }, { unit: warg-rider, count: 4, gap: 0.2, at: 10 }]
    - - { unit: grunt, count: 22, gap: 0.6, road: 1 }
      - { unit: iron-orc, count: 4, gap: 6, road: 2 }
      - { unit: bat, count: 13, gap: 1.1, at: 13 }
    - - { unit: troll, road: 2 }
      - { unit: grunt, count: 30, road: 1 }
      - { unit: bat, count: 8, gap: 0.4, at: 14 }
      - { unit: warg-rider, count: 5, gap: 0.2, at: 29, road: 2 }

# Shamans shrug off the moon and hurry iron through the mud: keep bows among the shrines.
marsh:
  gold: 350
  hard_health: 180
  waves:
    - [{ unit: grunt, count: 7, gap: 2.5, road: 2 }]
    - - { unit: goblin, count: 5, gap: 1.9, road: 1 }
      - { unit: grunt, count: 6, gap: 1.5, at: 7, road: 2 }
    - - { unit: iron-orc, count: 2, gap: 6, road: 1 }
      - { unit: grunt, count: 6, gap: 1.6, at: 8, road: 1 }
    - [{ unit: shaman, count: 3, gap: 5.5, road: 2 }]
    - [{ unit: bat, count: 7, gap: 2.5 }, { unit: goblin, count: 18, gap: 0.3, at: 4, road: 1 }]
    - - { unit: grunt, count: 22, gap: 0.9, road: 1 }
      - { unit: shaman, count: 2, gap: 0.6, at: 9, road: 1 }
    - [{ unit: stalker, count: 4, gap: 4.5, road: 1 }]
    - - { unit: iron-orc, count: 9, gap: 1.3, road: 2 }
      - { unit: shaman, count: 4, gap: 3.5, at: 10, road: 2 }
    - - { unit: goblin, count: 16, gap: 0.2 }
      - { unit: goblin, count: 16, gap: 0.2, at: 7 }
      - { unit: goblin, count: 16, gap: 0.2, at: 13 }
    - - { unit: warg-rider, count: 7, gap: 1.8, road: 1 }
      - { unit: shaman, count: 7, gap: 0.6, at: 9 }
      - { unit: warg-rider, count: 7, gap: 1.8, at: 11, road: 2 }
    - - { unit: stalker, count: 17, gap: 1.2, road: 2 }
      - { unit: bat, count: 16, gap: 0.6 }
      - { unit: grunt, count: 28, gap: 0.4, at: 10, road: 1 }
    - - { unit: iron-orc, count: 8, gap: 2, road: 1 }
      - { unit: iron-orc, count: 8, gap: 2, road: 2 }
      - { unit: shaman, count: 7, gap: 0.6, at: 13 }
      - { unit: grunt, count: 20, gap: 0.8, at: 15 }
      - { unit: goblin, count: 15, gap: 0.3, at: 26 }

# Rams grind down the switchbacks and soak up arrows while runners take the icy short cut.
pass:
  gold: 430
  hard_health: 168
  waves:
    - [{ unit: grunt, count: 8, gap: 2, road: 1 }]
    - - { unit: grunt, count: 5, gap: 1.9, road: 1 }
      - { unit: goblin, count: 7, gap: 1.2, at: 7, road: 2 }
    - - { unit: iron-orc, count: 2, gap: 6, road: 1 }
      - { unit: goblin, count: 10, gap: 0.3, at: 13, road: 2 }
    - [{ unit: bat, count: 11, gap: 1.1, road: 1 }]
    - [{ unit: ram, road: 1 }, { unit: grunt, count: 3, gap: 3, at: 6, road: 1 }]
    - - { unit: warg-rider, count: 2, gap: 0.2, road: 2 }
      - { unit: grunt, count: 14, gap: 1.4, road: 1 }
      - { unit: warg-rider, count: 2, gap: 0.2, at: 18, road: 2 }
    - [{ unit: shaman, count: 6, gap: 4, road: 1 }, { unit: iron-orc, count: 6, gap: 1.9, road: 1 }]
    - - { unit: stalker, count: 15, gap: 1.4, road: 2 }
      - { unit: bat, count: 7, gap: 1.7, at: 10, road: 2 }
    - [{ unit: goblin, count: 48, gap: 0.3, road: 2 }]
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: shaman, count: 3, gap: 5.5, at: 11, road: 1 }
      - { unit: warg-rider, count: 6, gap: 0.2, at: 20, road: 2 }
    - - { unit: bat, count: 14, gap: 0.9, road: 1 }
      - { unit: grunt, count: 26, gap: 0.9, road: 1 }
      - { unit: bat, count: 14, gap: 0.9, at: 11, road: 2 }
    - - { unit: iron-orc, count: 20, gap: 1.3 }
      - { unit: goblin, count: 40, gap: 0.2, at: 7, road: 2 }
      - { unit: stalker, count: 16, gap: 0.8, at: 12, road: 1 }
    - - { unit: elder-troll, road: 1 }
      - { unit: iron-orc, count: 12, gap: 2.5, road: 2 }
      - { unit: stalker, count: 10, gap: 0.4, at: 13, road: 2 }
      - { unit: ram, at: 15, road: 1 }
      - { unit: shaman, count: 5, gap: 4, at: 15, road: 1 }
      - { unit: bat, count: 9, gap: 0.4, at: 27, road: 2 }

# Two columns cross under the buried slots, one in iron and one warded, and swap sides.
canyon:
  gold: 510
  hard_health: 160
  waves:
    - [{ unit: grunt, count: 9, gap: 1.8 }]
    - - { unit: goblin, count: 8, gap: 1.1, road: 1 }
      - { unit: goblin, count: 8, gap: 1.1, at: 7, road: 2 }
    - [{ unit: iron-orc, count: 3, gap: 6, road: 1 }, { unit: grunt, count: 7, gap: 2.5, road: 2 }]
    - [{ unit: shaman, count: 3, gap: 6, road: 2 }, { unit: grunt, count: 9, gap: 2, road: 1 }]
    - - { unit: bat, count: 5, gap: 4.5, road: 2 }
      - { unit: goblin, count: 14, gap: 0.3, at: 13, road: 1 }
    - - { unit: iron-orc, count: 6, gap: 3.5, road: 1 }
      - { unit: shaman, count: 5, gap: 4.5, road: 2 }
    - - { unit: warg-rider, count: 3, gap: 0.2, road: 1 }
      - { unit: warg-rider, count: 3, gap: 0.2, at: 10, road: 2 }
    - [{ unit: stalker, count: 10, gap: 2 }, { unit: grunt, count: 16, gap: 0.5, at: 6 }]
    - [{ unit: shaman, count: 7, gap: 3.5, road: 1 }, { unit: iron-orc, count: 8, gap: 3, road: 2 }]
    - - { unit: bat, count: 6, gap: 0.4, road: 1 }
      - { unit: bat, count: 7, gap: 0.4, at: 14, road: 1 }
    - - { unit: ram, count: 2, gap: 10, road: 2 }
      - { unit: goblin, count: 16, gap: 0.3, road: 1 }
      - { unit: goblin, count: 16, gap: 0.3, at: 8, road: 1 }
      - { unit: goblin, count: 16, gap: 0.3, at: 17, road: 1 }
    - - { unit: iron-orc, count: 6, gap: 4.5, road: 1 }
      - { unit: stalker, count: 20, gap: 1.2, road: 2 }
      - { unit: bat, count: 9, gap: 0.4, at: 10, road: 2 }
    - - { unit: stalker, count: 10, gap: 0.4 }
      - { unit: shaman, count: 9, gap: 3.5 }
      - { unit: stalker, count: 11, gap: 0.4, at: 11 }
      - { unit: stalker, count: 11, gap: 0.4, at: 22 }
    - - { unit: ram, count: 2, gap: 10, road: 1 }
      - { unit: shaman, count: 10, gap: 3, road: 2 }
      - { unit: iron-orc, count: 12, gap: 1.2, at: 15, road: 1 }
      - { unit: bat, count: 9, gap: 1.9, at: 15, road: 1 }
      - { unit: stalker, count: 20, gap: 0.8, at: 16 }

# Few towers, three gates: each wave tests a different door before the warlord tries all three.
ashes:
  gold: 470
  hard_health: 126
  waves:
    - [{ unit: grunt, count: 11, gap: 1.4, road: 1 }]
    - - { unit: grunt, count: 7, gap: 2.5, road: 2 }
      - { unit: goblin, count: 11, gap: 0.3, at: 12, road: 1 }
    - - { unit: goblin, count: 16, gap: 0.9, road: 3 }
      - { unit: grunt, count: 11, gap: 0.6, road: 1 }
    - - { unit: iron-orc, count: 5, gap: 3, road: 2 }
      - { unit: bat, count: 8, gap: 0.9, at: 6, road: 1 }
    - [{ unit: warg-rider, count: 11, gap: 1.3, road: 1 }]
    - [{ unit: shaman, count: 5, gap: 4.5, road: 2 }, { unit: grunt, count: 28, gap: 0.3, road: 2 }]
    - - { unit: stalker, count: 16, gap: 1.1, road: 3 }
      - { unit: goblin, count: 38, gap: 0.5, road: 1 }
    - [{ unit: bat, count: 18, gap: 0.7, road: 2 }, { unit: iron-orc, count: 12, road: 1 }]
    - - { unit: ram, road: 2 }
      - { unit: grunt, count: 30, gap: 0.7, road: 3 }
      - { unit: warg-rider, count: 10, gap: 1.1, at: 10, road: 1 }
    - - { unit: goblin, count: 16, gap: 0.2 }
      - { unit: goblin, count: 16, gap: 0.2, at: 4 }
      - { unit: goblin, count: 16, gap: 0.2, at: 9 }
    - - { unit: iron-orc, count: 8, gap: 1.5, road: 1 }
      - { unit: shaman, count: 14, gap: 0.6, at: 7, road: 2 }
      - { unit: stalker, count: 13, gap: 0.9, at: 11, road: 3 }
    - - { unit: bat, count: 22, gap: 0.6, road: 1 }
      - { unit: stalker, count: 24, gap: 1.1 }
      - { unit: bat, count: 22, gap: 0.6, at: 12, road: 2 }
    - - { unit: warg-rider, count: 20, gap: 0.6 }
      - { unit: shaman, count: 19, gap: 0.4, at: 3, road: 3 }
    - - { unit: ram, count: 3, gap: 10 }
      - { unit: iron-orc, count: 44, gap: 0.4, road: 1 }
      - { unit: stalker, count: 16, gap: 0.7, at: 12, road: 3 }
    - - { unit: warlord, road: 1 }
      - { unit: iron-orc, count: 40, gap: 0.4, road: 2 }
      - { unit: stalker, count: 26, gap: 1.1 }
      - { unit: bat, count: 16, gap: 0.4, at: 12, road: 2 }
      - { unit: shaman, count: 19, gap: 0.8, at: 15, road: 1 }
      - { unit: warg-rider, count: 9, gap: 0.2, at: 27, road: 3 }
