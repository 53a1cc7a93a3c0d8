# The Banc du Vigilant: a sunken lagoon inside a ring of reefs. Places are [east, north] in metres.

seed: 7314
limit: 380
depth: 66
roughness: 2.2
least_depth: 5

ship: { model: tender, at: [0, -240], heading: 0, launch: [-7, -27] }

routes:
  safe: [[-12, -228], [-48, -192], [-82, -150], [-106, -104], [-98, -44], [-66, 2]]
  deep: [[34, -212], [64, -176], [76, -132], [60, -88], [80, -40], [56, 4]]

# Applied in order. A path's points are [east, north, depth].
landforms:
  # The lagoon, and the ring of reefs round it.
  - { form: level, path: [[0, 50, 101], [70, 110, 99]], width: 95, flank: 80, wander: 16 }
  - form: ridge
    path:
      [[0, -158, 7], [95, -140, 8], [178, -78, 6], [226, 20, 9], [232, 130, 6], [170, 232, 8],
       [60, 278, 6], [-62, 268, 9], [-166, 200, 6], [-216, 86, 8], [-206, -30, 6], [-160, -118, 7],
       [-80, -152, 8], [0, -158, 7]]
    width: 9
    flank: 46
    terraces: 4
    wander: 15
  # The shoal on which the ship anchors, and its pinnacles.
  - { form: ridge, path: [[-16, -262, 14], [10, -232, 15]], width: 40, flank: 60, wander: 12 }
  - { form: ridge, path: [[-46, -232, 7]], width: 2, flank: 8, terraces: 2, wander: 5 }
  - { form: ridge, path: [[9, -216, 7]], width: 2, flank: 9, terraces: 2, wander: 5 }
  # The pass, which is the safe route: a gorge through a spur of the reef.
  - { form: ridge, path: [[-48, -192, 12], [-82, -150, 16], [-102, -118, 38]], width: 24, flank: 26, terraces: 2, wander: 9 }
  - form: canyon
    path: [[-24, -212, 19], [-48, -192, 34], [-82, -150, 52], [-106, -104, 68], [-98, -44, 80], [-66, 2, 97]]
    width: 8
    flank: 12
    terraces: 3
    wander: 7
  # The cliff along the pass, and the buttes of the lagoon.
  - { form: ridge, path: [[-50, -100, 46], [-44, -52, 58], [-8, -30, 70]], width: 7, flank: 12, terraces: 3, wander: 10 }
  - { form: ridge, path: [[-70, 66, 72]], width: 10, flank: 12, terraces: 3, wander: 7 }
  - { form: ridge, path: [[56, 92, 78]], width: 7, flank: 10, terraces: 2, wander: 6 }
  - { form: ridge, path: [[-6, 150, 68]], width: 15, flank: 14, terraces: 3, wander: 8 }
  - { form: ridge, path: [[150, 44, 60]], width: 12, flank: 16, terraces: 3, wander: 8 }
  # Needles, which line the way across it.
  - { form: ridge, path: [[-84, -4, 76]], width: 1, flank: 5, terraces: 2, wander: 2 }
  - { form: ridge, path: [[-48, -10, 80]], width: 1.5, flank: 5, terraces: 2, wander: 2 }
  - { form: ridge, path: [[-54, 28, 84]], width: 1, flank: 5, terraces: 2, wander: 2 }
  - { form: ridge, path: [[-24, 12, 86]], width: 1.5, flank: 5, terraces: 2, wander: 2 }
  # The rift: the deep route, and the pit beside it that goes below crush depth.
  - form: canyon
    path: [[38, -208, 24], [64, -176, 74], [76, -132, 124], [60, -88, 142], [80, -40, 146], [56, 4, 122], [40, 24, 103]]
    width: 11
    flank: 19
    terraces: 5
    wander: 6
  - { form: canyon, path: [[104, -30, 168], [124, -22, 204]], width: 6, flank: 18, terraces: 4, wander: 4 }
  # The beds of the wrecks.
  - { form: level, path: [[-118, -72, 74]], width: 32, flank: 16, wander: 3 }
  - { form: level, path: [[-4, 60, 102]], width: 34, flank: 14, wander: 3 }
  - { form: level, path: [[112, 140, 98]], width: 36, flank: 14, wander: 3 }

boulders:
  - { at: [-20, -226], spread: 34, count: 14, radii: [0.9, 2.4] }
  - { at: [-70, -166], spread: 36, count: 24, radii: [1, 3.4] }
  - { at: [-74, -6], spread: 32, count: 26, radii: [1, 4.2] }
  - { at: [-42, 16], spread: 24, count: 20, radii: [0.9, 3] }
  - { at: [70, -100], spread: 50, count: 22, radii: [0.9, 2.6] }
  - { at: [58, 140], spread: 24, count: 18, radii: [1.2, 4.6] }
  - { at: [-56, 104], spread: 30, count: 16, radii: [1, 3.8] }
