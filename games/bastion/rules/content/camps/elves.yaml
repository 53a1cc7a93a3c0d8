# Range, precision and magic, at a price. Gold left unspent earns interest.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: horde
economy: { bounty: 100, wave_bonus: 20, early: 1, interest: 10, interest_cap: 40 }

towers:
  - id: archers
    levels:
      - { cost: 80, weapon: bolt, look: arrow, type: physical, air: true, range: 76, every: 0.9, damage: 11, crit: 15 }
      - { cost: 100, range: 82, damage: 22, crit: 20 }
      - { cost: 150, range: 88, damage: 36, crit: 25 }
    specialisations:
      - { id: volley, cost: 290, targets: 3, damage: 29 }
      - { id: farsight, cost: 300, type: piercing, range: 135, every: 1.8, damage: 120, execute: 20 }
  - id: moon-shrine
    levels:
      - { cost: 100, weapon: bolt, look: moon, type: magic, air: true, range: 66, every: 1.3, damage: 19, detects: 76, effects: [{ kind: slow, power: 30, seconds: 2 }] }
      - { cost: 120, range: 70, damage: 42, detects: 82, effects: [{ kind: slow, power: 35, seconds: 2 }] }
      - { cost: 170, range: 74, damage: 74, detects: 88, effects: [{ kind: slow, power: 40, seconds: 2 }] }
    specialisations:
      - { id: full-moon, cost: 330, weapon: pulse, range: 62, damage: 22, effects: [{ kind: slow, power: 45, seconds: 1.6 }] }
      - { id: moonbeam, cost: 320, weapon: beam, every: 0.3, damage: 24, ramp: 18, effects: [] }
  - id: sentinel
    levels:
      - { cost: 90, weapon: bolt, look: leaf, type: siege, range: 58, every: 2.2, damage: 15, splash: 12, effects: [{ kind: root, seconds: 1 }] }
      - { cost: 110, range: 62, damage: 34, splash: 13, effects: [{ kind: root, seconds: 1.2 }] }
      - { cost: 150, range: 66, damage: 58, splash: 14, effects: [{ kind: root, seconds: 1.5 }] }
    specialisations:
      - { id: briar, cost: 310, patch: { look: thorns, radius: 20, lasts: 6, damage: 22, slow: 25 } }
      - { id: elder-oak, cost: 300, air: true, splash: 0, every: 3, damage: 170, effects: [{ kind: cage, power: 90, seconds: 5 }] }
  - id: spellsinger
    levels:
      - { cost: 120, weapon: lob, look: note, type: magic, range: 66, every: 2, damage: 19, splash: 22 }
      - { cost: 140, range: 70, damage: 38, splash: 24 }
      - { cost: 190, range: 74, damage: 66, splash: 26 }
    specialisations:
      - { id: storm-song, cost: 340, weapon: beam, look: star, air: true, splash: 0, every: 1.6, damage: 115, chain: 5 }
      - { id: lullaby, cost: 320, splash: 30, damage: 76, effects: [{ kind: stun, seconds: 1.3 }, { kind: mark, power: 20, seconds: 3 }] }

hero: { weapon: troop, look: hero-elves, missile: arrow, type: piercing, air: true, every: 0.8, damage: 12, detects: 20, troop: { health: 150, respawn: 15, pace: 62, reach: 66 } }
skill: { weapon: lob, look: star, type: magic, air: true, recharge: 24, range: 38, targets: 9, splash: 20, damage: 26, effects: [{ kind: slow, power: 40, seconds: 2 }] }
power: { weapon: lob, look: arrow, type: piercing, air: true, recharge: 50, range: 32, targets: 30, splash: 15, damage: 26 }
