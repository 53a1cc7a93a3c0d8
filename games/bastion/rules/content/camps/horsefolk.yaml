# Riders and walls hold the road. Boldness pays: a wave called early brings far more gold.
# A level keeps whatever it does not name from the one before, and a specialisation from level 3.
enemy: horde
economy: { bounty: 105, wave_bonus: 35, early: 2.5 }

towers:
  - id: stables
    levels:
      - { cost: 80, weapon: troop, look: horseman, type: physical, range: 70, every: 1, damage: 11, troop: { count: 2, health: 80, respawn: 10, pace: 70 } }
      - { cost: 100, damage: 24, troop: { health: 160, shield: 10 } }
      - { cost: 150, range: 78, damage: 27, troop: { count: 3, health: 200, shield: 20 } }
    specialisations:
      - { id: lancers, cost: 290, look: lancer, type: piercing, damage: 35, ambush: 250, troop: { health: 260, shield: 35 } }
      - { id: horse-archers, cost: 280, look: horse-archer, missile: arrow, air: true, every: 0.8, damage: 32, troop: { reach: 64 } }
  - id: javelins
    levels:
      - { cost: 70, weapon: bolt, look: javelin, type: piercing, air: true, range: 62, every: 1.1, damage: 18 }
      - { cost: 90, range: 66, damage: 37 }
      - { cost: 140, range: 70, damage: 64 }
    specialisations:
      - { id: harpoons, cost: 290, look: harpoon, range: 80, every: 1.5, damage: 135, giant: 6, effects: [{ kind: root, seconds: 1 }] }
      - { id: fire-javelins, cost: 320, look: fire-javelin, type: fire, damage: 47, splash: 15, effects: [{ kind: burn, power: 10, seconds: 3 }] }
  - id: war-horn
    levels:
      - { cost: 80, range: 72, detects: 80, aura: { haste: 18 } }
      - { cost: 90, range: 76, detects: 86, aura: { haste: 30 } }
      - { cost: 130, range: 80, detects: 92, aura: { haste: 42 } }
    specialisations:
      - { id: thunder-horn, cost: 320, weapon: pulse, look: note, type: magic, air: true, every: 4, damage: 42, effects: [{ kind: stun, seconds: 0.8 }] }
      - { id: muster, cost: 250, weapon: troop, look: levy, type: physical, every: 1, damage: 16, troop: { count: 5, health: 110, respawn: 8, pace: 44 } }
  - id: palisade
    levels:
      - { cost: 50, weapon: troop, look: palisade, range: 54, every: 1, troop: { health: 200, respawn: 14, holds: 4 } }
      - { cost: 50, troop: { health: 450, holds: 6 } }
      - { cost: 70, troop: { health: 800, holds: 8, respawn: 12 } }
    specialisations:
      - { id: stakes, cost: 220, look: stakes, troop: { health: 900, holds: 8, thorns: 24 } }
      - { id: toll-gate, cost: 140, look: toll-gate, troop: { health: 1800, holds: 14, toll: 5 } }

hero: { weapon: troop, look: hero-horsefolk, type: piercing, every: 1, damage: 17, ambush: 100, detects: 20, troop: { health: 220, shield: 15, respawn: 14, pace: 100 } }
skill: { weapon: pulse, look: stone, type: physical, recharge: 20, range: 40, damage: 55, effects: [{ kind: sunder, power: 80, seconds: 8 }, { kind: slow, power: 40, seconds: 3 }] }
power: { weapon: stampede, look: lancer, type: piercing, recharge: 50, range: 200, splash: 16, damage: 110, effects: [{ kind: stun, seconds: 1 }] }
