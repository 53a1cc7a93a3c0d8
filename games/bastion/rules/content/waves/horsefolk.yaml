meadow:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
forest:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
marsh:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
pass:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
canyon:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
ashes:
  gold: 300
  waves:
    - [{ unit: grunt, count: 5 }, { unit: grunt, count: 2, at: 4 }]
    - [{ unit: grunt, count: 6 }, { unit: goblin, count: 3, at: 4 }]
    - [{ unit: grunt, count: 7 }, { unit: iron-orc, count: 4, at: 4 }]
    - [{ unit: grunt, count: 8 }, { unit: bat, count: 5, at: 4 }]
    - [{ unit: grunt, count: 9 }, { unit: warg-rider, count: 6, at: 4 }]
    - [{ unit: grunt, count: 10 }, { unit: shaman, count: 7, at: 4 }]
    - [{ unit: grunt, count: 11 }, { unit: stalker, count: 8, at: 4 }]
    - [{ unit: grunt, count: 12 }, { unit: grunt, count: 9, at: 4 }]
    - [{ unit: grunt, count: 13 }, { unit: goblin, count: 10, at: 4 }]
    - [{ unit: grunt, count: 14 }, { unit: iron-orc, count: 11, at: 4 }, { unit: troll }]
