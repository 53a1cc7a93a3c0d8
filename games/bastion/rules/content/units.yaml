# `speed` is in pixels a second, `damage` is dealt to soldiers each second, and `lives` are lost at
# the gate.

# The Horde
- { id: grunt, army: horde, health: 75, speed: 22, bounty: 6, lives: 1, damage: 6 }
- { id: goblin, army: horde, health: 30, speed: 36, bounty: 3, lives: 1, damage: 3 }
- { id: iron-orc, army: horde, armour: armoured, health: 200, speed: 17, bounty: 12, lives: 1, damage: 11 }
- { id: warg-rider, army: horde, health: 130, speed: 44, bounty: 10, lives: 1, damage: 12 }
- { id: bat, army: horde, armour: flying, health: 62, speed: 28, bounty: 7, lives: 1 }
- { id: stalker, army: horde, health: 110, speed: 29, bounty: 9, lives: 1, damage: 14, stealth: true }
- id: shaman
  army: horde
  armour: warded
  health: 190
  speed: 20
  bounty: 13
  lives: 1
  damage: 6
  trick: { kind: frenzy, every: 6, range: 36, power: 50, seconds: 2.5 }
- { id: ram, army: horde, armour: armoured, health: 1100, speed: 12, bounty: 42, lives: 3, damage: 60, tramples: true }
- id: troll
  army: horde
  boss: true
  health: 1400
  speed: 11
  bounty: 120
  lives: 10
  damage: 45
  trick: { kind: hurl, every: 7, range: 90, seconds: 4 }
- id: elder-troll
  army: horde
  boss: true
  armour: warded
  health: 2400
  speed: 11
  bounty: 180
  lives: 15
  damage: 65
  trick: { kind: regrow, every: 2, power: 28 }
- id: warlord
  army: horde
  boss: true
  armour: armoured
  health: 3800
  speed: 10
  bounty: 250
  lives: 20
  damage: 90
  trick: { kind: summon, every: 7, unit: grunt, count: 4 }

# The Alliance
- { id: militia, army: alliance, health: 46, speed: 26, bounty: 3, lives: 1, damage: 3 }
- { id: elf-archer, army: alliance, health: 65, speed: 31, bounty: 6, lives: 1, damage: 4, reach: 45, dodge: 35 }
- { id: shield-dwarf, army: alliance, armour: armoured, health: 220, speed: 14, bounty: 13, lives: 1, damage: 10 }
- { id: rider, army: alliance, health: 100, speed: 50, bounty: 9, lives: 1, damage: 10 }
- { id: eagle, army: alliance, armour: flying, health: 120, speed: 26, bounty: 11, lives: 1 }
- { id: blade-dancer, army: alliance, armour: warded, health: 160, speed: 29, bounty: 11, lives: 1, damage: 20 }
- { id: scout, army: alliance, health: 90, speed: 31, bounty: 7, lives: 1, damage: 6, stealth: true }
- { id: mounted-archer, army: alliance, health: 140, speed: 39, bounty: 11, lives: 1, damage: 8, reach: 55 }
- { id: charger, army: alliance, armour: armoured, health: 150, speed: 44, bounty: 13, lives: 2, damage: 20, tramples: true }
- id: miner
  army: alliance
  health: 150
  speed: 20
  bounty: 11
  lives: 1
  damage: 9
  trick: { kind: burrow, every: 7, power: 110 }
- id: rune-bearer
  army: alliance
  armour: warded
  health: 250
  speed: 16
  bounty: 16
  lives: 2
  damage: 6
  trick: { kind: heal, every: 3, range: 40, power: 24 }
- id: mayor
  army: alliance
  boss: true
  health: 1900
  speed: 12
  bounty: 120
  lives: 10
  damage: 35
  trick: { kind: steal, every: 4, power: 15 }
- id: marshal
  army: alliance
  boss: true
  health: 2300
  speed: 14
  bounty: 180
  lives: 15
  damage: 60
  trick: { kind: gallop, every: 11, range: 50, power: 170, seconds: 2.5 }
- id: rune-king
  army: alliance
  boss: true
  armour: armoured
  health: 2900
  speed: 10
  bounty: 200
  lives: 15
  damage: 80
  trick: { kind: shift, every: 7 }
- id: elf-queen
  army: alliance
  boss: true
  armour: warded
  health: 5800
  speed: 11
  bounty: 250
  lives: 20
  damage: 70
  trick: { kind: blink, every: 10, power: 55 }
