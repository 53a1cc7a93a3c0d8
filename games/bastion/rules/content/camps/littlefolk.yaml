# Cheap, many and cunning. Every wave beaten brings in a rich harvest.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: horde
economy: { bounty: 70, wave_bonus: 50, early: 1 }

towers:
  - id: slingers
    levels:
      - { cost: 45, weapon: bolt, look: pebble, type: physical, air: true, range: 58, every: 0.4, damage: 3.5 }
      - { cost: 70, range: 62, damage: 8 }
      - { cost: 110, range: 66, every: 0.35, damage: 13 }
    specialisations:
      - { id: ricochet, cost: 200, damage: 14, chain: 3 }
      - { id: hot-peppers, cost: 200, look: pepper, type: fire, damage: 17, effects: [{ kind: burn, power: 16, seconds: 4 }] }
  - id: traps
    levels:
      - { cost: 60, weapon: trap, look: jaws, type: siege, range: 56, every: 3.2, damage: 32, splash: 15, effects: [{ kind: root, seconds: 1 }] }
      - { cost: 80, every: 3, damage: 64, splash: 17 }
      - { cost: 120, every: 2.8, damage: 108, splash: 19 }
    specialisations:
      - { id: pitfall, cost: 210, look: pit, damage: 160, execute: 35 }
      - { id: honey-pot, cost: 190, look: honey, splash: 26, effects: [{ kind: mark, power: 25, seconds: 5 }], patch: { look: honey, radius: 26, lasts: 5, slow: 55 } }
  - id: inn
    levels:
      - { cost: 55, range: 64, income: 2 }
      - { cost: 70, income: 5 }
      - { cost: 100, income: 9 }
    specialisations:
      - { id: brawlers, cost: 170, weapon: troop, look: brawler, type: physical, every: 1, damage: 18, troop: { count: 3, health: 190, respawn: 9, pace: 42 } }
      - { id: feast-hall, cost: 180, range: 82, income: 11, aura: { damage: 20, haste: 20 } }
  - id: garden
    levels:
      - { cost: 70, weapon: bolt, look: dart, type: piercing, air: true, range: 64, every: 1.3, damage: 13, ambush: 200, detects: 76 }
      - { cost: 90, range: 68, damage: 28, detects: 82 }
      - { cost: 130, range: 72, damage: 48, detects: 88 }
    specialisations:
      - { id: nightshade, cost: 220, damage: 70, burst: 50, effects: [{ kind: sunder, power: 60, seconds: 5 }] }
      - { id: beehives, cost: 220, look: bee, type: magic, ambush: 0, every: 0.9, damage: 26, targets: 4 }

hero: { weapon: troop, look: hero-littlefolk, type: physical, every: 0.7, damage: 11, crit: 25, detects: 50, troop: { health: 190, shield: 20, respawn: 10, pace: 56 } }
skill: { weapon: pulse, look: pepper, type: fire, air: true, recharge: 22, range: 42, damage: 20, effects: [{ kind: fear, seconds: 2.5 }, { kind: burn, power: 8, seconds: 4 }] }
power: { weapon: troop, look: neighbour, type: physical, every: 1, damage: 12, range: 30, recharge: 35, troop: { count: 5, health: 70, pace: 44, lasts: 18 } }
