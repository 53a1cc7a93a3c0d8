# Cheap, many and cunning. Every wave beaten brings in a rich harvest.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: horde
economy: { bounty: 70, wave_bonus: 50, early: 1 }

towers:
  - id: slingers
    levels:
      - { cost: 45, weapon: bolt, look: pebble, type: physical, air: true, range: 58, every: 0.4, damage: 4.5 }
      - { cost: 70, range: 62, damage: 11 }
      - { cost: 110, range: 66, every: 0.35, damage: 18 }
    specialisations:
      - { id: ricochet, cost: 250, damage: 18, chain: 3 }
      - { id: hot-peppers, cost: 250, look: pepper, type: fire, damage: 25, effects: [{ kind: burn, power: 16, seconds: 4 }] }
  - id: traps
    levels:
      - { cost: 60, weapon: trap, look: jaws, type: siege, range: 56, every: 3.2, damage: 28, splash: 15, effects: [{ kind: root, seconds: 1 }] }
      - { cost: 80, every: 3, damage: 58, splash: 17 }
      - { cost: 120, every: 2.8, damage: 100, splash: 19 }
    specialisations:
      - { id: pitfall, cost: 260, look: pit, every: 2.4, damage: 210, execute: 40 }
      - { id: honey-pot, cost: 270, look: honey, damage: 80, splash: 26, effects: [{ kind: mark, power: 25, seconds: 5 }], patch: { look: honey, radius: 26, lasts: 5, slow: 45 } }
  - id: inn
    levels:
      - { cost: 55, range: 64, income: 2 }
      - { cost: 70, income: 5 }
      - { cost: 100, income: 9 }
    specialisations:
      - { id: brawlers, cost: 220, weapon: troop, look: brawler, type: physical, every: 1, damage: 24, troop: { count: 3, health: 190, respawn: 9, pace: 42 } }
      - { id: feast-hall, cost: 230, range: 82, income: 13, aura: { damage: 25, haste: 25 } }
  - id: garden
    levels:
      - { cost: 70, weapon: bolt, look: dart, type: piercing, air: true, range: 64, every: 1.3, damage: 13, ambush: 170, detects: 76 }
      - { cost: 90, range: 68, damage: 26, detects: 82 }
      - { cost: 130, range: 72, damage: 44, detects: 88 }
    specialisations:
      - { id: nightshade, cost: 270, damage: 70, burst: 28, effects: [{ kind: sunder, power: 60, seconds: 5 }] }
      - { id: beehives, cost: 270, look: bee, type: magic, ambush: 0, every: 0.9, damage: 30, targets: 4 }

hero: { weapon: troop, look: hero-littlefolk, type: physical, every: 0.7, damage: 11, crit: 25, detects: 28, troop: { health: 190, shield: 20, respawn: 10, pace: 56 } }
skill: { weapon: pulse, look: pepper, type: fire, air: true, recharge: 22, range: 42, damage: 20, effects: [{ kind: fear, seconds: 2.5 }, { kind: burn, power: 8, seconds: 4 }] }
power: { weapon: troop, look: neighbour, type: physical, every: 1, damage: 12, range: 30, recharge: 35, troop: { count: 5, health: 70, pace: 44, lasts: 18 } }
