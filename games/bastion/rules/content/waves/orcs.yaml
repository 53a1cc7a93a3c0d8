# What comes against the orcs on each map. A group is `count` of `unit`, `gap` seconds apart, from
# second `at` of its wave, on `road` (a flight, for flyers) or else on each in turn.
# `hard_health` is the attackers' health on hard, in per cent.

# A village levy learns to fight back: mobs for the pitch, then archers, then shields.
meadow:
  gold: 250
  hard_health: 120
  waves:
    - [{ unit: militia, count: 5, gap: 3.5 }]
    - [{ unit: militia, count: 4, gap: 0.4 }, { unit: militia, count: 4, gap: 0.4, at: 14 }]
    - [{ unit: elf-archer, count: 4, gap: 4.5 }]
    - [{ unit: militia, count: 12, gap: 0.8 }, { unit: elf-archer, count: 3, gap: 4.5, at: 9 }]
    - [{ unit: shield-dwarf, count: 2, gap: 13 }]
    - - { unit: militia, count: 8, gap: 0.3 }
      - { unit: militia, count: 9, gap: 0.3, at: 4 }
      - { unit: militia, count: 9, gap: 0.3, at: 9 }
    - [{ unit: elf-archer, count: 13, gap: 1.7 }, { unit: militia, count: 22, gap: 0.4, at: 6 }]
    - [{ unit: shield-dwarf, count: 5, gap: 2.5 }, { unit: militia, count: 38, gap: 0.3, at: 11 }]
    - [{ unit: elf-archer, count: 13, gap: 0.4 }, { unit: elf-archer, count: 13, gap: 0.4, at: 13 }]
    - - { unit: shield-dwarf, count: 9, gap: 1.9 }
      - { unit: militia, count: 11, gap: 0.4 }
      - { unit: militia, count: 11, gap: 0.4, at: 13 }
      - { unit: elf-archer, count: 20, gap: 0.8, at: 16 }
      - { unit: militia, count: 12, gap: 0.4, at: 26 }

# The mayor hires riders and eagles, then comes for your purse in person.
forest:
  gold: 290
  hard_health: 120
  waves:
    - [{ unit: militia, count: 6, gap: 3, road: 1 }]
    - - { unit: elf-archer, count: 3, gap: 7.5, road: 2 }
      - { unit: militia, count: 4, gap: 2.5, at: 8, road: 1 }
    - [{ unit: rider, count: 3, gap: 6.5, road: 1 }]
    - - { unit: shield-dwarf, count: 2, gap: 8.5, road: 2 }
      - { unit: militia, count: 6, gap: 0.4, road: 1 }
      - { unit: militia, count: 6, gap: 0.4, at: 15, road: 1 }
    - [{ unit: eagle, count: 3, gap: 6.5 }]
    - - { unit: rider, count: 3, gap: 0.2, road: 2 }
      - { unit: elf-archer, count: 10, gap: 2, road: 1 }
      - { unit: rider, count: 3, gap: 0.2, at: 18, road: 2 }
    - - { unit: militia, count: 16, gap: 0.3 }
      - { unit: militia, count: 16, gap: 0.3, at: 9 }
      - { unit: militia, count: 16, gap: 0.3, at: 18 }
    - [{ unit: eagle, count: 7, gap: 3.5 }, { unit: shield-dwarf, count: 7, gap: 3.5, road: 1 }]
    - [{ unit: elf-archer, count: 26, gap: 0.7 }]
    - - { unit: rider, count: 7, gap: 1.9, road: 1 }
      - { unit: militia, count: 20, gap: 1.2 }
      - { unit: eagle, count: 5, gap: 0.4, at: 11 }
      - { unit: rider, count: 7, gap: 1.9, at: 12, road: 2 }
    - - { unit: mayor, road: 1 }
      - { unit: militia, count: 14, gap: 0.4, road: 1 }
      - { unit: militia, count: 14, gap: 0.4, at: 13, road: 1 }
      - { unit: eagle, count: 5, gap: 0.4, at: 15 }
      - { unit: elf-archer, count: 13, gap: 1.3, at: 16, road: 2 }
      - { unit: militia, count: 14, gap: 0.4, at: 26, road: 1 }
      - { unit: rider, count: 7, gap: 0.2, at: 30, road: 2 }

# Tricksters: scouts in the reeds, miners under the mud, and dancers who cut down any guard.
marsh:
  gold: 330
  hard_health: 120
  waves:
    - [{ unit: militia, count: 7, gap: 2.5 }]
    - - { unit: elf-archer, count: 3, gap: 7.5, road: 1 }
      - { unit: militia, count: 2, gap: 0.4, road: 2 }
      - { unit: militia, count: 3, gap: 0.4, at: 14, road: 2 }
    - - { unit: shield-dwarf, count: 2, gap: 16, road: 2 }
      - { unit: militia, count: 7, gap: 1.3, at: 8, road: 1 }
    - [{ unit: scout, count: 4, gap: 4.5, road: 1 }]
    - [{ unit: rider, count: 4, gap: 6, road: 2 }, { unit: eagle, count: 3, gap: 4.5, at: 9 }]
    - [{ unit: miner, count: 4, gap: 4.5, road: 2 }]
    - - { unit: scout, count: 10, gap: 2, road: 2 }
      - { unit: militia, count: 7, gap: 0.4, road: 1 }
      - { unit: militia, count: 7, gap: 0.4, at: 8, road: 1 }
      - { unit: militia, count: 8, gap: 0.4, at: 16, road: 1 }
    - [{ unit: blade-dancer, count: 4, gap: 4.5, road: 1 }]
    - [{ unit: miner, count: 8, gap: 3, road: 1 }, { unit: elf-archer, count: 22, road: 2 }]
    - [{ unit: eagle, count: 6, gap: 0.4 }, { unit: eagle, count: 7, gap: 0.4, at: 15 }]
    - - { unit: shield-dwarf, count: 8, gap: 1.6, road: 1 }
      - { unit: scout, count: 15, gap: 0.4, at: 9, road: 2 }
      - { unit: blade-dancer, count: 9, gap: 1.4, at: 12, road: 1 }
    - - { unit: miner, count: 10, gap: 1.7 }
      - { unit: blade-dancer, count: 11, gap: 3 }
      - { unit: militia, count: 6, gap: 0.4 }
      - { unit: militia, count: 7, gap: 0.4, at: 14 }
      - { unit: scout, count: 9, gap: 1.9, at: 16 }
      - { unit: militia, count: 7, gap: 0.4, at: 28 }
      - { unit: rider, count: 7, gap: 0.2, at: 30 }

# The horse lords: arrows from the saddle, a false calm, then the whole charge down the ice.
pass:
  gold: 370
  hard_health: 120
  waves:
    - - { unit: militia, count: 4, gap: 4.5, road: 1 }
      - { unit: elf-archer, count: 2, gap: 0.4, at: 14, road: 1 }
    - [{ unit: rider, count: 3, gap: 7.5, road: 1 }]
    - - { unit: shield-dwarf, count: 2, gap: 15.5, road: 1 }
      - { unit: militia, count: 3, gap: 0.4, road: 2 }
      - { unit: militia, count: 4, gap: 0.4, at: 14, road: 2 }
    - [{ unit: mounted-archer, count: 3, gap: 6.5, road: 1 }]
    - - { unit: eagle, count: 3, gap: 8.5, road: 1 }
      - { unit: elf-archer, count: 8, gap: 2.5, road: 2 }
    - [{ unit: scout, count: 8, gap: 2.5, road: 2 }, { unit: miner, count: 4, gap: 3, road: 1 }]
    - [{ unit: militia, count: 28, gap: 0.6, road: 1 }]
    - [{ unit: militia, count: 4, gap: 3.5 }, { unit: charger, count: 9, gap: 0.2, at: 4, road: 1 }]
    - - { unit: blade-dancer, count: 9, gap: 2.5, road: 1 }
      - { unit: mounted-archer, count: 9, gap: 1.3, at: 10, road: 2 }
    - - { unit: eagle, count: 3, gap: 0.4, road: 2 }
      - { unit: shield-dwarf, count: 7, gap: 3.5, road: 1 }
      - { unit: scout, count: 13, gap: 0.9, at: 11, road: 1 }
      - { unit: eagle, count: 4, gap: 0.4, at: 20, road: 2 }
    - [{ unit: elf-archer, count: 36, gap: 0.5, road: 2 }]
    - - { unit: charger, count: 10, gap: 0.2, road: 1 }
      - { unit: rider, count: 8, gap: 1.6 }
      - { unit: charger, count: 5, gap: 0.2, at: 10, road: 2 }
    - - { unit: marshal, road: 1 }
      - { unit: mounted-archer, count: 14, gap: 2.5, road: 1 }
      - { unit: eagle, count: 7, gap: 0.4, at: 14, road: 2 }
      - { unit: rider, count: 9, gap: 1.9, at: 16, road: 2 }
      - { unit: charger, count: 6, gap: 0.2, at: 30, road: 1 }

# The mountain folk march in shield walls that runes keep mending, and dig under the crossings.
canyon:
  gold: 410
  hard_health: 120
  waves:
    - [{ unit: militia, count: 4, gap: 0.4 }, { unit: militia, count: 4, gap: 0.4, at: 13 }]
    - - { unit: elf-archer, count: 3, gap: 7.5, road: 2 }
      - { unit: militia, count: 6, gap: 3, road: 1 }
    - [{ unit: shield-dwarf, count: 4, gap: 5 }]
    - - { unit: miner, count: 2, gap: 16.5, road: 1 }
      - { unit: militia, count: 11, gap: 0.8, at: 8, road: 2 }
    - - { unit: eagle, count: 3, gap: 8.5, road: 2 }
      - { unit: rider, count: 5, gap: 0.2, at: 16, road: 1 }
    - - { unit: rune-bearer, count: 2, gap: 13, road: 1 }
      - { unit: militia, count: 8, gap: 1.9, road: 1 }
    - - { unit: shield-dwarf, count: 7, gap: 1.6, road: 2 }
      - { unit: rune-bearer, count: 3, gap: 0.7, at: 9, road: 2 }
    - [{ unit: scout, count: 13, gap: 1.6 }, { unit: elf-archer, count: 17, gap: 0.6, at: 10 }]
    - [{ unit: mounted-archer, count: 12, gap: 1.5, road: 1 }]
    - - { unit: miner, count: 3, gap: 0.6 }
      - { unit: miner, count: 3, gap: 0.6, at: 10 }
      - { unit: blade-dancer, count: 11, at: 10, road: 2 }
      - { unit: miner, count: 4, gap: 0.6, at: 19 }
    - - { unit: eagle, count: 9, gap: 1.4, road: 1 }
      - { unit: militia, count: 11, gap: 0.4 }
      - { unit: militia, count: 11, gap: 0.4, at: 9 }
      - { unit: eagle, count: 9, gap: 1.4, at: 11, road: 2 }
      - { unit: militia, count: 12, gap: 0.4, at: 17 }
    - - { unit: rider, count: 16, gap: 0.7, road: 1 }
      - { unit: charger, count: 10, gap: 0.2, at: 4, road: 2 }
    - - { unit: shield-dwarf, count: 17, gap: 1.5 }
      - { unit: rune-bearer, count: 6, gap: 4.5 }
      - { unit: scout, count: 15, gap: 0.4, at: 18 }
    - - { unit: rune-king, road: 1 }
      - { unit: shield-dwarf, count: 11, gap: 1.6, road: 2 }
      - { unit: miner, count: 11, gap: 3, road: 2 }
      - { unit: eagle, count: 6, gap: 0.4, at: 14, road: 1 }
      - { unit: rune-bearer, count: 4, gap: 5, at: 16, road: 1 }
      - { unit: militia, count: 22, gap: 0.4, at: 22 }

# Each free people attacks in its turn, then all together behind the elf queen.
ashes:
  gold: 450
  hard_health: 120
  waves:
    - [{ unit: militia, count: 9, gap: 1.8 }]
    - - { unit: militia, count: 3, gap: 0.4, road: 1 }
      - { unit: elf-archer, count: 4, gap: 5, road: 2 }
      - { unit: militia, count: 3, gap: 0.4, at: 14, road: 1 }
    - - { unit: rider, count: 3, gap: 7.5, road: 2 }
      - { unit: militia, count: 8, gap: 1.1, at: 8, road: 3 }
    - - { unit: shield-dwarf, count: 3, gap: 8, road: 1 }
      - { unit: miner, count: 3, gap: 4, at: 8, road: 2 }
    - [{ unit: elf-archer, count: 9, gap: 2 }, { unit: eagle, count: 4, gap: 3, at: 8, road: 1 }]
    - - { unit: scout, count: 8, gap: 2.5, road: 3 }
      - { unit: militia, count: 6, gap: 0.4, road: 1 }
      - { unit: militia, count: 6, gap: 0.4, at: 8, road: 1 }
      - { unit: militia, count: 7, gap: 0.4, at: 15, road: 1 }
    - - { unit: rider, count: 8, gap: 1.3, road: 1 }
      - { unit: mounted-archer, count: 6, gap: 1.8, at: 9, road: 2 }
    - - { unit: shield-dwarf, count: 7, gap: 3, road: 2 }
      - { unit: rune-bearer, count: 2, gap: 0.7, at: 9, road: 2 }
      - { unit: miner, count: 3, gap: 5, at: 10, road: 1 }
    - - { unit: blade-dancer, count: 9, gap: 2.5, road: 1 }
      - { unit: eagle, count: 9, gap: 2.5, road: 2 }
    - - { unit: militia, count: 8, gap: 0.4 }
      - { unit: militia, count: 9, gap: 0.4, at: 6 }
      - { unit: scout, count: 12, gap: 0.7, at: 8 }
      - { unit: militia, count: 9, gap: 0.4, at: 13 }
    - - { unit: charger, count: 6, gap: 0.2, road: 1 }
      - { unit: mounted-archer, count: 7, gap: 1.8 }
      - { unit: charger, count: 6, gap: 0.2, at: 10, road: 2 }
    - - { unit: rune-bearer, count: 7, gap: 3.5 }
      - { unit: shield-dwarf, count: 10, gap: 1.2 }
      - { unit: elf-archer, count: 24, gap: 0.5, at: 11, road: 3 }
    - - { unit: eagle, count: 6, gap: 0.4 }
      - { unit: scout, count: 20, gap: 1.2, road: 2 }
      - { unit: miner, count: 11, gap: 2.5, road: 1 }
      - { unit: eagle, count: 6, gap: 0.4, at: 20 }
    - - { unit: blade-dancer, count: 12, gap: 2.5 }
      - { unit: militia, count: 15, gap: 0.4 }
      - { unit: rider, count: 15, gap: 0.2, at: 11, road: 3 }
      - { unit: militia, count: 15, gap: 0.4, at: 11 }
      - { unit: militia, count: 16, gap: 0.4, at: 21 }
      - { unit: charger, count: 9, gap: 0.2, at: 24, road: 2 }
    - - { unit: elf-queen, road: 1 }
      - { unit: elf-archer, count: 18, gap: 1.8, road: 2 }
      - { unit: shield-dwarf, count: 7, gap: 2.5, road: 2 }
      - { unit: eagle, count: 7, gap: 0.4, at: 14, road: 2 }
      - { unit: blade-dancer, count: 15, gap: 1.1, at: 16, road: 1 }
      - { unit: charger, count: 6, gap: 0.2, at: 30, road: 2 }
