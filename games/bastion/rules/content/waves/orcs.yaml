# What comes against the orcs on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# A village levy learns to fight back: mobs for the pitch, then archers, then shields.
meadow:
  gold: 250
  hard_health: 255
  waves:
    - [{ unit: militia, count: 5, gap: 3.5 }]
    - [{ unit: militia, count: 3, gap: 0.4 }, { unit: militia, count: 4, gap: 0.4, at: 14 }]
    - [{ unit: elf-archer, count: 4, gap: 4.5 }]
    - [{ unit: militia, count: 10 }, { unit: elf-archer, count: 3, gap: 4.5, at: 9 }]
    - [{ unit: shield-dwarf, count: 2, gap: 10 }]
    - - { unit: militia, count: 6, gap: 0.4 }
      - { unit: militia, count: 7, gap: 0.4, at: 4 }
      - { unit: militia, count: 7, gap: 0.4, at: 9 }
    - [{ unit: elf-archer, count: 10, gap: 2.5 }, { unit: militia, count: 16, gap: 0.4, at: 7 }]
    - [{ unit: shield-dwarf, count: 3, gap: 5.5 }, { unit: militia, count: 30, gap: 0.4, at: 11 }]
    - [{ unit: elf-archer, count: 11, gap: 0.4 }, { unit: elf-archer, count: 11, gap: 0.4, at: 14 }]
    - - { unit: shield-dwarf, count: 5, gap: 4 }
      - { unit: militia, count: 10, gap: 0.4 }
      - { unit: militia, count: 10, gap: 0.4, at: 13 }
      - { unit: elf-archer, count: 19, gap: 0.8, at: 15 }
      - { unit: militia, count: 10, gap: 0.4, at: 26 }

# The mayor hires riders and eagles, then comes for your purse in person.
forest:
  gold: 290
  hard_health: 215
  waves:
    - [{ unit: militia, count: 7, gap: 2.5, road: 1 }]
    - - { unit: elf-archer, count: 3, gap: 6, road: 2 }
      - { unit: militia, count: 5, gap: 1.9, at: 8, road: 1 }
    - [{ unit: rider, count: 3, gap: 6, road: 1 }]
    - - { unit: shield-dwarf, count: 2, gap: 6, road: 2 }
      - { unit: militia, count: 6, gap: 0.4, road: 1 }
      - { unit: militia, count: 7, gap: 0.4, at: 14, road: 1 }
    - [{ unit: eagle, count: 3, gap: 6 }]
    - - { unit: rider, count: 3, gap: 0.2, road: 2 }
      - { unit: elf-archer, count: 10, gap: 2, road: 1 }
      - { unit: rider, count: 3, gap: 0.2, at: 18, road: 2 }
    - - { unit: militia, count: 16, gap: 0.3 }
      - { unit: militia, count: 16, gap: 0.3, at: 9 }
      - { unit: militia, count: 16, gap: 0.3, at: 18 }
    - [{ unit: eagle, count: 6, gap: 4 }, { unit: shield-dwarf, count: 6, gap: 4, road: 1 }]
    - [{ unit: elf-archer, count: 24, gap: 0.7 }]
    - - { unit: rider, count: 5, gap: 3, road: 1 }
      - { unit: militia, count: 15, gap: 1.6 }
      - { unit: eagle, count: 3, gap: 0.4, at: 11 }
      - { unit: rider, count: 5, gap: 3, at: 12, road: 2 }
    - - { unit: mayor, road: 1 }
      - { unit: militia, count: 13, gap: 0.4, road: 1 }
      - { unit: militia, count: 13, gap: 0.4, at: 12, road: 1 }
      - { unit: eagle, count: 5, gap: 0.4, at: 14 }
      - { unit: elf-archer, count: 12, gap: 1.4, at: 15, road: 2 }
      - { unit: militia, count: 14, gap: 0.4, at: 24, road: 1 }
      - { unit: rider, count: 7, gap: 0.2, at: 28, road: 2 }

# Tricksters: scouts in the reeds, miners under the mud, and dancers who cut down any guard.
marsh:
  gold: 310
  hard_health: 255
  waves:
    - [{ unit: militia, count: 10, gap: 1.6 }]
    - - { unit: elf-archer, count: 4, gap: 5, road: 1 }
      - { unit: militia, count: 3, gap: 0.4, road: 2 }
      - { unit: militia, count: 4, gap: 0.4, at: 14, road: 2 }
    - - { unit: shield-dwarf, count: 2, gap: 6, road: 2 }
      - { unit: militia, count: 11, gap: 0.8, at: 8, road: 1 }
    - [{ unit: scout, count: 4, gap: 3.5, road: 1 }]
    - [{ unit: rider, count: 3, gap: 6, road: 2 }, { unit: eagle, count: 2, gap: 6, at: 9 }]
    - [{ unit: miner, count: 4, gap: 3.5, road: 2 }]
    - - { unit: scout, count: 14, gap: 1.5, road: 2 }
      - { unit: militia, count: 10, gap: 0.4, road: 1 }
      - { unit: militia, count: 10, gap: 0.4, at: 8, road: 1 }
      - { unit: militia, count: 10, gap: 0.4, at: 16, road: 1 }
    - [{ unit: blade-dancer, count: 4, gap: 3.5, road: 1 }]
    - - { unit: miner, count: 12, gap: 1.3, road: 1 }
      - { unit: elf-archer, count: 30, gap: 0.5, road: 2 }
    - [{ unit: eagle, count: 6, gap: 0.4 }, { unit: eagle, count: 7, gap: 0.4, at: 15 }]
    - - { unit: shield-dwarf, count: 10, gap: 0.8, road: 1 }
      - { unit: scout, count: 20, gap: 0.3, at: 4, road: 2 }
      - { unit: blade-dancer, count: 12, gap: 0.6, at: 7, road: 1 }
    - - { unit: miner, count: 16, gap: 0.8 }
      - { unit: blade-dancer, count: 17, gap: 1.5 }
      - { unit: militia, count: 10, gap: 0.4 }
      - { unit: militia, count: 11, gap: 0.4, at: 10 }
      - { unit: scout, count: 15, gap: 0.8, at: 12 }
      - { unit: militia, count: 11, gap: 0.4, at: 19 }
      - { unit: rider, count: 11, gap: 0.2, at: 21 }

# The horse lords: arrows from the saddle, a false calm, then the whole charge down the ice.
pass:
  gold: 390
  hard_health: 145
  waves:
    - - { unit: militia, count: 5, gap: 3.5, road: 1 }
      - { unit: elf-archer, count: 3, gap: 0.4, at: 13, road: 1 }
    - [{ unit: rider, count: 4, gap: 5, road: 1 }]
    - - { unit: shield-dwarf, count: 2, gap: 6, road: 1 }
      - { unit: militia, count: 4, gap: 0.4, road: 2 }
      - { unit: militia, count: 5, gap: 0.4, at: 14, road: 2 }
    - [{ unit: mounted-archer, count: 3, gap: 6, road: 1 }]
    - [{ unit: eagle, count: 3, gap: 6, road: 1 }, { unit: elf-archer, count: 9, gap: 2, road: 2 }]
    - [{ unit: scout, count: 10, gap: 1.5, road: 2 }, { unit: miner, count: 5, gap: 1.7, road: 1 }]
    - [{ unit: militia, count: 34, gap: 0.4, road: 1 }]
    - [{ unit: militia, count: 4, gap: 3.5 }, { unit: charger, count: 5, gap: 0.2, at: 5, road: 1 }]
    - - { unit: blade-dancer, count: 9, gap: 2.5, road: 1 }
      - { unit: scout, count: 15, gap: 0.7, at: 10, road: 2 }
    - - { unit: eagle, count: 5, gap: 0.4, road: 2 }
      - { unit: shield-dwarf, count: 10, gap: 2.5, road: 1 }
      - { unit: scout, count: 13, gap: 0.9, at: 11, road: 1 }
      - { unit: eagle, count: 3, gap: 0.4, at: 21, road: 2 }
    - [{ unit: scout, count: 22, gap: 0.6, road: 2 }, { unit: eagle, count: 10, gap: 2, road: 1 }]
    - - { unit: charger, count: 7, gap: 0.2, road: 1 }
      - { unit: scout, count: 8, gap: 1.6 }
      - { unit: charger, count: 3, gap: 0.2, at: 10, road: 2 }
    - - { unit: marshal, road: 1 }
      - { unit: mounted-archer, count: 9, gap: 4, road: 1 }
      - { unit: scout, count: 8, gap: 0.4, at: 14, road: 2 }
      - { unit: blade-dancer, count: 9, gap: 1.9, at: 15, road: 2 }
      - { unit: charger, count: 7, gap: 0.2, at: 28, road: 1 }
      - { unit: eagle, count: 6, gap: 1.5, at: 20, road: 2 }

# The mountain folk march in shield walls that runes keep mending, and dig under the crossings.
canyon:
  gold: 470
  hard_health: 152
  waves:
    - [{ unit: militia, count: 5, gap: 0.4 }, { unit: militia, count: 6, gap: 0.4, at: 12 }]
    - - { unit: elf-archer, count: 4, gap: 5, road: 2 }
      - { unit: militia, count: 7, gap: 2.5, road: 1 }
    - [{ unit: shield-dwarf, count: 4, gap: 5 }]
    - [{ unit: miner, count: 2, gap: 6, road: 1 }, { unit: militia, count: 9, at: 8, road: 2 }]
    - - { unit: eagle, count: 4, gap: 5.5, road: 2 }
      - { unit: rider, count: 6, gap: 0.2, at: 16, road: 1 }
    - - { unit: rune-bearer, count: 2, gap: 6, road: 1 }
      - { unit: militia, count: 10, gap: 1.2, road: 1 }
    - - { unit: shield-dwarf, count: 4, gap: 3, road: 2 }
      - { unit: rune-bearer, count: 2, gap: 0.7, at: 10, road: 2 }
    - [{ unit: scout, count: 8, gap: 3 }, { unit: elf-archer, count: 11, at: 10 }]
    - [{ unit: mounted-archer, count: 14, road: 1 }]
    - - { unit: miner, count: 3, gap: 0.6 }
      - { unit: miner, count: 3, gap: 0.6, at: 10 }
      - { unit: blade-dancer, count: 10, gap: 1.2, at: 10, road: 2 }
      - { unit: miner, count: 3, gap: 0.6, at: 20 }
    - - { unit: eagle, count: 8, gap: 1.5, road: 1 }
      - { unit: militia, count: 11, gap: 0.4 }
      - { unit: militia, count: 11, gap: 0.4, at: 9 }
      - { unit: eagle, count: 8, gap: 1.5, at: 11, road: 2 }
      - { unit: militia, count: 12, gap: 0.4, at: 17 }
    - - { unit: rider, count: 10, gap: 1.2, road: 1 }
      - { unit: charger, count: 6, gap: 0.2, at: 5, road: 2 }
    - - { unit: shield-dwarf, count: 18, gap: 1.3 }
      - { unit: rune-bearer, count: 7, gap: 3.5 }
      - { unit: scout, count: 18, gap: 0.4, at: 16 }
    - - { unit: rune-king, road: 1 }
      - { unit: shield-dwarf, count: 11, gap: 1.5, road: 2 }
      - { unit: miner, count: 12, gap: 2.5, road: 2 }
      - { unit: eagle, count: 6, gap: 0.4, at: 14, road: 1 }
      - { unit: rune-bearer, count: 4, gap: 5, at: 15, road: 1 }
      - { unit: militia, count: 24, gap: 0.4, at: 20 }

# Each free people attacks in its turn, then all together behind the elf queen.
ashes:
  gold: 430
  hard_health: 150
  waves:
    - [{ unit: militia, count: 13, gap: 1.2 }]
    - - { unit: militia, count: 4, gap: 0.4, road: 1 }
      - { unit: elf-archer, count: 5, gap: 3.5, road: 2 }
      - { unit: militia, count: 4, gap: 0.4, at: 13, road: 1 }
    - - { unit: rider, count: 4, gap: 5, road: 2 }
      - { unit: militia, count: 11, gap: 0.8, at: 8, road: 3 }
    - - { unit: shield-dwarf, count: 3, gap: 6, road: 1 }
      - { unit: miner, count: 3, gap: 4, at: 8, road: 2 }
    - [{ unit: elf-archer, count: 9, gap: 2 }, { unit: eagle, count: 3, gap: 4, at: 8, road: 1 }]
    - - { unit: scout, count: 10, gap: 2, road: 3 }
      - { unit: militia, count: 7, gap: 0.4, road: 1 }
      - { unit: militia, count: 7, gap: 0.4, at: 8, road: 1 }
      - { unit: militia, count: 8, gap: 0.4, at: 15, road: 1 }
    - - { unit: rider, count: 9, gap: 1.1, road: 1 }
      - { unit: mounted-archer, count: 7, gap: 1.5, at: 9, road: 2 }
    - - { unit: shield-dwarf, count: 7, gap: 3, road: 2 }
      - { unit: rune-bearer, count: 3, gap: 0.7, at: 9, road: 2 }
      - { unit: miner, count: 4, gap: 3, at: 10, road: 1 }
    - - { unit: blade-dancer, count: 9, gap: 2.5, road: 1 }
      - { unit: eagle, count: 7, gap: 3.5, road: 2 }
    - - { unit: militia, count: 11, gap: 0.2 }
      - { unit: militia, count: 11, gap: 0.2, at: 4 }
      - { unit: scout, count: 16, gap: 0.4, at: 6 }
      - { unit: militia, count: 12, gap: 0.2, at: 9 }
    - - { unit: charger, count: 5, gap: 0.2, road: 1 }
      - { unit: mounted-archer, count: 7, gap: 1.8 }
      - { unit: charger, count: 5, gap: 0.2, at: 10, road: 2 }
    - - { unit: rune-bearer, count: 9, gap: 1.7 }
      - { unit: shield-dwarf, count: 11, gap: 0.7 }
      - { unit: elf-archer, count: 32, gap: 0.2, at: 7, road: 3 }
    - - { unit: eagle, count: 5, gap: 0.4 }
      - { unit: scout, count: 22, gap: 1.1, road: 2 }
      - { unit: miner, count: 12, gap: 2, road: 1 }
      - { unit: eagle, count: 6, gap: 0.4, at: 20 }
    - - { unit: blade-dancer, count: 15, gap: 1.7 }
      - { unit: militia, count: 16, gap: 0.3 }
      - { unit: rider, count: 19, gap: 0.2, at: 9, road: 3 }
      - { unit: militia, count: 16, gap: 0.3, at: 9 }
      - { unit: militia, count: 16, gap: 0.3, at: 19 }
      - { unit: charger, count: 11, gap: 0.2, at: 21, road: 2 }
    - - { unit: elf-queen, road: 1 }
      - { unit: elf-archer, count: 20, gap: 1.6, road: 2 }
      - { unit: shield-dwarf, count: 7, gap: 2.5, road: 2 }
      - { unit: eagle, count: 7, gap: 0.4, at: 14, road: 2 }
      - { unit: blade-dancer, count: 17, gap: 0.9, at: 15, road: 1 }
      - { unit: charger, count: 7, gap: 0.2, at: 28, road: 2 }
