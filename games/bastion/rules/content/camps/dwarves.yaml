# Slow, heavy blows. Bounties are small, and mines make up for them.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: horde
economy: { bounty: 80, wave_bonus: 25, early: 1, interest_cap: 45 }

towers:
  - id: crossbow
    levels:
      - { cost: 80, weapon: bolt, look: bolt, type: piercing, air: true, range: 68, every: 1.6, damage: 28 }
      - { cost: 100, range: 72, damage: 60 }
      - { cost: 150, range: 76, damage: 108 }
    specialisations:
      - { id: ballista, cost: 300, look: ballista, range: 96, every: 2.2, damage: 200, pierce: true }
      - { id: repeater, cost: 290, every: 0.3, damage: 36, effects: [{ kind: sunder, power: 60, seconds: 3 }] }
  - id: stone-thrower
    levels:
      - { cost: 110, weapon: lob, look: stone, type: siege, range: 72, every: 2.8, damage: 38, splash: 24 }
      - { cost: 130, range: 76, damage: 76, splash: 26 }
      - { cost: 190, range: 80, damage: 128, splash: 28 }
    specialisations:
      - { id: quake, cost: 330, look: boulder, every: 3.2, damage: 210, splash: 34, effects: [{ kind: stun, seconds: 1.2 }] }
      - { id: magma, cost: 330, look: magma, type: fire, patch: { look: fire, radius: 22, lasts: 5, damage: 30 } }
  - id: rune-forge
    levels:
      - { cost: 80, range: 72, detects: 80, aura: { damage: 18 } }
      - { cost: 90, range: 76, detects: 86, aura: { damage: 30 } }
      - { cost: 130, range: 80, detects: 92, aura: { damage: 45 } }
    specialisations:
      - { id: storm-anvil, cost: 290, weapon: beam, look: star, type: magic, air: true, every: 1.6, damage: 70, chain: 3 }
      - { id: far-runes, cost: 270, range: 112, detects: 125, aura: { damage: 55, reach: 25, enchant: { kind: slow, power: 35, seconds: 1.5 } } }
  - id: mine
    levels:
      - { cost: 70, range: 52, income: 3 }
      - { cost: 80, income: 6 }
      - { cost: 110, income: 10 }
    specialisations:
      - { id: gem-vault, cost: 140, income: 13, interest: 20 }
      - { id: sappers, cost: 240, weapon: trap, look: keg, type: siege, range: 60, every: 5, damage: 220, splash: 28 }

hero: { weapon: troop, look: hero-dwarves, type: siege, every: 1.4, damage: 25, detects: 20, troop: { health: 280, shield: 30, respawn: 16, pace: 44, holds: 2 } }
skill: { weapon: pulse, look: stone, type: siege, recharge: 22, range: 38, damage: 50, effects: [{ kind: stun, seconds: 2.5 }] }
power: { weapon: lob, look: boulder, type: siege, recharge: 55, range: 28, targets: 6, splash: 24, damage: 70, effects: [{ kind: stun, seconds: 1.5 }] }
