# Mass, fire and fear: cheap and inaccurate. No wave pays a bonus; plunder is everything.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: alliance
economy: { bounty: 125, wave_bonus: 0, early: 1 }

towers:
  - id: barracks
    levels:
      - { cost: 60, weapon: troop, look: orc-guard, type: physical, range: 60, every: 1, damage: 5, troop: { count: 3, health: 50, respawn: 9, pace: 42 } }
      - { cost: 90, damage: 11, troop: { health: 95, shield: 10 } }
      - { cost: 130, damage: 15, troop: { count: 4, health: 130, shield: 15 } }
    specialisations:
      - { id: berserkers, cost: 270, look: berserker, every: 0.8, damage: 19, splash: 12, troop: { health: 190, shield: 0, holds: 2 } }
      - { id: impalers, cost: 270, look: impaler, missile: spear, type: piercing, air: true, every: 1.2, damage: 35, troop: { reach: 58 } }
  - id: catapult
    levels:
      - { cost: 85, weapon: lob, look: stone, type: siege, range: 80, every: 2.6, damage: 31, splash: 21, scatter: 20 }
      - { cost: 110, range: 84, damage: 64, splash: 23 }
      - { cost: 160, range: 88, damage: 110, splash: 25 }
    specialisations:
      - { id: scrap-storm, cost: 300, look: scrap, type: piercing, air: true, targets: 5, damage: 64, splash: 16, scatter: 24 }
      - { id: skull-lobber, cost: 290, look: skull, damage: 175, splash: 28, effects: [{ kind: fear, seconds: 1.6 }] }
  - id: pitch-pit
    levels:
      - { cost: 70, weapon: bolt, look: pitch, type: fire, air: true, range: 58, every: 1.4, damage: 9, splash: 12, effects: [{ kind: burn, power: 4, seconds: 3 }] }
      - { cost: 90, range: 62, damage: 19, splash: 13, effects: [{ kind: burn, power: 8, seconds: 3 }] }
      - { cost: 140, range: 66, damage: 33, splash: 14, effects: [{ kind: burn, power: 13, seconds: 3 }] }
    specialisations:
      - { id: inferno, cost: 300, weapon: beam, every: 0.25, damage: 13, ramp: 15, splash: 10 }
      - { id: tar-lake, cost: 300, patch: { look: tar, radius: 24, lasts: 6, damage: 10, slow: 40 } }
  - id: drums
    levels:
      - { cost: 70, weapon: pulse, look: skull, range: 66, every: 7, detects: 80, aura: { damage: 15 }, effects: [{ kind: fear, seconds: 0.7 }] }
      - { cost: 80, range: 70, detects: 86, aura: { damage: 25 }, effects: [{ kind: fear, seconds: 0.9 }] }
      - { cost: 120, range: 74, detects: 92, aura: { damage: 35 }, effects: [{ kind: fear, seconds: 1.1 }] }
    specialisations:
      - { id: doom-drums, cost: 320, type: magic, air: true, every: 2.5, damage: 34 }
      - { id: loot-drums, cost: 160, range: 88, loot: 40, aura: { haste: 15 } }

hero: { weapon: troop, look: hero-orcs, type: physical, every: 1.1, damage: 17, splash: 10, detects: 20, troop: { health: 260, shield: 10, respawn: 15, pace: 54, holds: 2 } }
skill: { weapon: pulse, look: scrap, type: piercing, recharge: 20, range: 34, damage: 80, effects: [{ kind: fear, seconds: 1.2 }] }
power: { weapon: lob, look: magma, type: fire, air: true, recharge: 50, range: 34, targets: 8, splash: 20, damage: 38, patch: { look: fire, radius: 16, lasts: 5, damage: 14 } }
