meadow:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
forest:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
marsh:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
pass:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
canyon:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
ashes:
  gold: 300
  waves:
    - [{ unit: militia, count: 5 }, { unit: militia, count: 2, at: 4 }]
    - [{ unit: militia, count: 6 }, { unit: elf-archer, count: 3, at: 4 }]
    - [{ unit: militia, count: 7 }, { unit: shield-dwarf, count: 4, at: 4 }]
    - [{ unit: militia, count: 8 }, { unit: eagle, count: 5, at: 4 }]
    - [{ unit: militia, count: 9 }, { unit: rider, count: 6, at: 4 }]
    - [{ unit: militia, count: 10 }, { unit: blade-dancer, count: 7, at: 4 }]
    - [{ unit: militia, count: 11 }, { unit: scout, count: 8, at: 4 }]
    - [{ unit: militia, count: 12 }, { unit: militia, count: 9, at: 4 }]
    - [{ unit: militia, count: 13 }, { unit: elf-archer, count: 10, at: 4 }]
    - [{ unit: militia, count: 14 }, { unit: shield-dwarf, count: 11, at: 4 }, { unit: mayor }]
