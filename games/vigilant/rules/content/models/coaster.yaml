# The Marie: a riveted steam coaster of the 1930s, long since a reef.
coaster:
  paints:
    black: { colour: 0x222426, rust: 0.45, growth: 0.62, shine: 0.05 }
    red: { colour: 0x4a2018, rust: 0.5, growth: 0.66 }
    deck: { colour: 0x4a4030, rust: 0.4, growth: 0.72 }
    plate: { colour: 0x2c2e30, rust: 0.44, growth: 0.5, shine: 0.1 }
    strap: { colour: 0x44403a, rust: 0.55, growth: 0.45, shine: 0.1 }
    rivet: { colour: 0xa08464, rust: 0.3, growth: 0.15, shine: 0.4 }
    house: { colour: 0xa89c80, rust: 0.52, growth: 0.58 }
    buff: { colour: 0xa87c40, rust: 0.52, growth: 0.56 }
    band: { colour: 0x8c281c, rust: 0.42, growth: 0.52 }
    iron: { colour: 0x4a3a2e, rust: 0.65, growth: 0.58 }
    brass: { colour: 0xb8a068, rust: 0.25, growth: 0.4, shine: 0.4 }
    green: { colour: 0x4c7464, rust: 0.3, growth: 0.5, shine: 0.2 }
    glass: { colour: 0x040606 }
    hole: { colour: 0x020202 }
    crust: { colour: 0x6a6a4c, rust: 0.4, growth: 0.85 }
    wood: { colour: 0x5c4428, rust: 0.4, growth: 0.58 }
    copper: { colour: 0xc0703c, growth: 0.4, shine: 0.4 }
    weed: { colour: 0x404c24, growth: 0.5 }
    fan: { colour: 0x9c3844, growth: 0.3 }
    sponge: { colour: 0xc07c30, growth: 0.42 }
  parts:
    # Hull: a counter stern, a raised poop and forecastle, and a straight stem.
    - { shape: { hull: [[-23, 1.2, 5, 7], [-22, 2.9, 4.2, 7], [-19.5, 4, 3.1, 6.9], [-14, 4.3, 0, 6.8], [-12.6, 4.3, 0, 5.2], [11.6, 4.3, 0, 5.2], [13, 4.1, 0, 7.2], [20.4, 1.7, 0, 7.8], [23, 0.1, 0.4, 8.1]] }, paint: black, deck: deck, bottom: red, waterline: 2.2, solid: true }
    - { shape: { pipe: { radius: 0.13, path: [[0, 0.2, 22.9], [0, 8.8, 23.05]] } }, paint: iron }
    - { shape: { pipe: { radius: 0.1, path: [[1.2, 7.3, -23], [2.48, 7.29, -22], [3.85, 7.21, -19.5], [4.26, 6.89, -14.6], [4.3, 5.73, -12], [4.27, 5.79, 11], [3.82, 7.39, 13.8], [1.58, 8.11, 20.4], [0.1, 8.4, 23]] } }, paint: house, mirror: true }
    - { shape: { ring: [0.22, 0.06] }, at: [4.3, 5.8, -16.9], turn: [0, 0, 90], paint: green, count: 3, step: [0.04, 0, 1.1], mirror: true }
    - { shape: { cylinder: [0.22, 0.05] }, at: [4.3, 5.8, -16.9], turn: [0, 0, 90], paint: glass, count: 3, step: [0.04, 0, 1.1], mirror: true }
    - { shape: { ring: [0.36, 0.13] }, at: [1.41, 6.8, 20.8], turn: [-116.3, 90, 0], paint: iron, mirror: true }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [-1.58, 5.8, 20.8], turn: [116.3, 0, 0], paint: iron }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [-1.58, 5.8, 20.8], turn: [116.3, 0, 0], paint: iron }
    - { shape: { ring: [0.2, 0.06] }, at: [1.48, 6.8, 20.8], turn: [44, 57, 45], paint: iron, count: 19, step: [0.112, -0.25, 0.116], spin: [0, 0, 90] }
    - { shape: { ring: [0.2, 0.06] }, at: [3.6, 2.26, 23], turn: [110, -6, 45], paint: iron, count: 20, step: [0.27, 0.03, -0.1], spin: [0, 0, 90] }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [9.8, 3.14, 20.7], turn: [-70, 70, 0], paint: iron }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [9.8, 3.14, 20.7], turn: [-70, 70, 0], paint: iron }
    # Overlapping plates, and their rows of rivets.
    - { shape: { box: [0.09, 0.95, 22] }, at: [4.33, 3, -0.5], turn: [0, 0, 6], paint: plate, count: 3, step: [0.01, 0.85, 0], mirror: true }
    - { shape: { box: [0.2, 0.86, 0.5] }, at: [4.34, 3, -9], turn: [0, 0, 6], paint: strap, count: 6, step: [0, 0, 3.6], mirror: true }
    - { shape: { box: [0.2, 0.86, 0.5] }, at: [4.35, 3.85, -7.2], turn: [0, 0, 6], paint: strap, count: 5, step: [0, 0, 3.6], mirror: true }
    - { shape: { box: [0.2, 0.86, 0.5] }, at: [4.36, 4.7, -9], turn: [0, 0, 6], paint: strap, count: 6, step: [0, 0, 3.6], mirror: true }
    - { shape: { box: [0.05, 0.07, 22] }, at: [4.36, 2.49, -0.5], paint: hole, count: 3, step: [0.012, 0.85, 0], mirror: true }
    - { shape: { box: [0.05, 0.03, 22] }, at: [4.41, 2.54, -0.5], paint: rivet, count: 3, step: [0.01, 0.85, 0], mirror: true }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.42, 2.67, -9.45], paint: rivet, count: 64, step: [0, 0, 0.3] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.43, 3.52, -9.45], paint: rivet, count: 64, step: [0, 0, 0.3] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.44, 4.37, -9.45], paint: rivet, count: 64, step: [0, 0, 0.3] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.37, 5.08, -9.45], paint: rivet, count: 64, step: [0, 0, 0.3] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.46, 2.82, -1.93], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.46, 2.82, -1.67], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.46, 2.82, 1.67], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.46, 2.82, 1.93], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, -3.73], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, -3.47], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, -0.13], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, 0.13], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, 3.47], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.47, 3.67, 3.73], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.48, 4.52, -1.93], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.48, 4.52, -1.67], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.48, 4.52, 1.67], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    - { shape: { ball: [0.06, 0.06, 0.06] }, at: [4.48, 4.52, 1.93], paint: rivet, count: 3, step: [-0.022, 0.22, 0] }
    # Her name, in raised letters.
    - { shape: { letters: { text: MARIE, height: 0.95 } }, at: [2.95, 6.2, 16.6], turn: [-108, 0, 0], paint: iron, count: 7, step: [0.019, 0, 0.006] }
    - { shape: { letters: { text: MARIE, height: 0.95 } }, at: [3.09, 6.2, 16.64], turn: [-108, 0, 0], paint: brass }
    - { shape: { letters: { text: MARIE, height: 0.95 } }, at: [-2.95, 6.2, 16.6], turn: [108, 0, 0], paint: iron, count: 7, step: [-0.019, 0, 0.006] }
    - { shape: { letters: { text: MARIE, height: 0.95 } }, at: [-3.09, 6.2, 16.64], turn: [108, 0, 0], paint: brass }
    # The house aft, its open bridge and the tall funnel.
    - { shape: { box: [5.6, 4, 7] }, at: [0, 7.2, -16.7], paint: house, solid: true }
    - { shape: { box: [7.8, 0.16, 7.4] }, at: [0, 9.25, -16.5], paint: deck }
    - { shape: { pipe: { radius: 0.06, path: [[3.8, 5.6, 0], [3.8, 9.2, 0]] } }, at: [0, 0, -19], paint: house, count: 5, step: [0, 0, 1.45], mirror: true }
    - { shape: { ring: [0.26, 0.06] }, at: [2.82, 8.3, -19.2], turn: [0, 0, 90], paint: green, count: 3, step: [0, 0, 1.3], mirror: true }
    - { shape: { cylinder: [0.26, 0.05] }, at: [2.82, 8.3, -19.2], turn: [0, 0, 90], paint: glass, count: 3, step: [0, 0, 1.3], mirror: true }
    - { shape: { box: [0.1, 1.8, 0.8] }, at: [2.8, 7.8, -14.8], paint: hole, mirror: true }
    - { shape: { ring: [0.26, 0.06] }, at: [-1.8, 8.3, -20.22], turn: [0, 90, 0], paint: green, count: 4, step: [1.2, 0, 0] }
    - { shape: { cylinder: [0.26, 0.05] }, at: [-1.8, 8.3, -20.22], turn: [0, 90, 0], paint: glass, count: 4, step: [1.2, 0, 0] }
    - { shape: { ring: [0.26, 0.06] }, at: [-1.8, 8.3, -13.18], turn: [0, 90, 0], paint: green, count: 4, step: [1.2, 0, 0] }
    - { shape: { cylinder: [0.26, 0.05] }, at: [-1.8, 8.3, -13.18], turn: [0, 90, 0], paint: glass, count: 4, step: [1.2, 0, 0] }
    - { shape: { box: [4, 2.2, 2.4] }, at: [0, 10.4, -14.3], paint: wood, solid: true }
    - { shape: { box: [0.6, 0.8, 2.46] }, at: [-1.5, 10.8, -14.3], paint: hole, count: 5, step: [0.75, 0, 0] }
    - { shape: { box: [4.06, 0.8, 0.75] }, at: [0, 10.8, -14.8], paint: hole, count: 2, step: [0, 0, 1] }
    - { shape: { wedge: [4.6, 0.25, 3, 3.8, 2.2] }, at: [0, 11.62, -14.3], paint: house }
    - { shape: { box: [7.8, 1, 0.1] }, at: [0, 9.8, -12.85], paint: house }
    - { shape: { lathe: [[1.35, 0], [1.1, 0.4], [1.1, 4.4]] }, at: [0, 9.2, -17.6], turn: [0, -9, -6], paint: buff }
    - { shape: { lathe: [[1.1, 4.4], [1.16, 4.45], [1.16, 5.6], [1.1, 5.65]] }, at: [0, 9.2, -17.6], turn: [0, -9, -6], paint: band }
    - { shape: { lathe: [[1.1, 5.65], [1.1, 7], [1.2, 7.1], [1, 7.1], [1, 5.8], [0, 5.8]] }, at: [0, 9.2, -17.6], turn: [0, -9, -6], paint: black }
    - { shape: { pipe: { radius: 0.09, path: [[0.5, 0, 1.2], [0.5, 6.4, 1.2], [0.5, 6.7, 1.6]] } }, at: [0, 9.2, -17.6], turn: [0, -9, -6], paint: green }
    - { shape: { pipe: { radius: 0.07, path: [[3.5, 9.2, 0], [3.5, 11.2, 0], [3.9, 11.8, 0], [4.7, 11.7, 0], [4.8, 11.3, 0]] } }, at: [0, 0, -19.6], paint: iron, count: 2, step: [0, 0, 3.4], mirror: true }
    - { shape: { rail: [[0, 7, -22.9], [1.2, 7, -22.8], [2.7, 7, -21.8], [3.8, 6.9, -19.5], [4.15, 6.8, -15]] }, paint: iron, mirror: true }
    - { shape: { pipe: { radius: 0.035, path: [[-0.28, 0.45, 0], [-0.28, 0, 0], [0.28, 0, 0], [0.28, 0.45, 0]] } }, at: [2, 5.3, -12.7], paint: iron, count: 12, step: [0, 0.36, 0] }
    # Cowl ventilators.
    - { shape: { pipe: { radius: 0.3, path: [[0, 0, 0], [0, 2.1, 0], [0, 2.1, 0.6]] } }, at: [2.2, 9.2, -16.6], turn: [50, 0, 0], paint: buff, mirror: true }
    - { shape: { lathe: [[0.3, 0], [0.5, 0.25], [0.6, 0.55]] }, at: [2.54, 11.3, -16.31], turn: [50, 90, 0], paint: buff, mirror: true }
    - { shape: { ring: [0.58, 0.06] }, at: [2.97, 11.3, -15.96], turn: [50, 90, 0], paint: band, mirror: true }
    - { shape: { lathe: [[0.6, 0.55], [0.45, 0.3], [0, 0.2]] }, at: [2.54, 11.3, -16.31], turn: [50, 90, 0], paint: hole, mirror: true }
    - { shape: { pipe: { radius: 0.3, path: [[0, 0, 0], [0, 2.1, 0], [0, 2.1, 0.6]] } }, at: [3, 5.2, 1.2], turn: [110, 0, 0], paint: buff, mirror: true }
    - { shape: { lathe: [[0.3, 0], [0.5, 0.25], [0.6, 0.55]] }, at: [3.42, 7.3, 1.05], turn: [110, 90, 0], paint: buff, mirror: true }
    - { shape: { ring: [0.58, 0.06] }, at: [3.94, 7.3, 0.86], turn: [110, 90, 0], paint: band, mirror: true }
    - { shape: { lathe: [[0.6, 0.55], [0.45, 0.3], [0, 0.2]] }, at: [3.42, 7.3, 1.05], turn: [110, 90, 0], paint: hole, mirror: true }
    # Two open holds, their beams and what is left of their boards.
    - { shape: { box: [0.16, 0.9, 7] }, at: [2.3, 5.65, -3.6], paint: iron, count: 2, step: [0, 0, 10], mirror: true }
    - { shape: { box: [4.7, 0.9, 0.16] }, at: [0, 5.65, -7.1], paint: iron, count: 2, step: [0, 0, 10] }
    - { shape: { box: [4.7, 0.9, 0.16] }, at: [0, 5.65, -0.1], paint: iron, count: 2, step: [0, 0, 10] }
    - { shape: { box: [4.5, 0.1, 6.9] }, at: [0, 5.3, -3.6], paint: hole, count: 2, step: [0, 0, 10] }
    - { shape: { box: [4.6, 0.25, 0.14] }, at: [0, 5.95, -5.4], paint: iron, count: 3, step: [0, 0, 1.8], spin: [5, 0, 2] }
    - { shape: { box: [0.45, 0.08, 3.4] }, at: [-1.8, 6.15, 8], paint: wood, count: 4, step: [0.6, 0.03, -0.3], spin: [9, 2, 0] }
    - { shape: { box: [1.2, 0.45, 3.2] }, at: [3.35, 5.4, -9.4], paint: iron }
    # Masts and derricks; one boom has gone over the side.
    - { shape: { lathe: [[0.36, 0], [0.28, 1], [0.2, 8], [0.1, 8.1], [0.06, 11], [0, 11]] }, at: [0, 5.2, 1.4], turn: [0, -3, 0], paint: buff }
    - { shape: { lathe: [[0.34, 0], [0.26, 1], [0.18, 7], [0.06, 9], [0, 9]] }, at: [0, 7.2, 13.6], turn: [0, 8, -10], paint: buff }
    - { shape: { box: [3, 0.16, 0.4] }, at: [0, 13, 1], paint: iron }
    - { shape: { pipe: { radius: 0.14, path: [[0, 6.8, 1], [-1, 11, -6.4]] } }, paint: buff }
    - { shape: { pipe: { radius: 0.14, path: [[0, 6.6, 1.9], [4.4, 5.9, 7.6], [7.5, 2.11, 11]] } }, paint: buff }
    - { shape: { pipe: { radius: 0.03, path: [[1.4, 13, 1], [4.2, 5.4, 0.4], [1.4, 13, 1.1], [4.2, 5.4, 2.4]] } }, paint: iron, mirror: true }
    - { shape: { pipe: { radius: 0.035, path: [[-1, 11, -6.4], [0, 11.6, -2.5], [0, 13.4, 1], [0.4, 11.8, 7], [1.2, 14, 14.6], [0.4, 10, 19], [0, 8.6, 23]] } }, paint: weed }
    - { shape: { lathe: [[0, -0.7], [0.55, -0.7], [0.28, -0.5], [0.28, 0.5], [0.55, 0.7], [0, 0.7]] }, at: [0.8, 8.1, 17.6], turn: [0, 0, 90], paint: iron, mirror: true }
    - { shape: { rail: [[3.77, 6.98, 13.6], [1.48, 7.81, 20.4], [0.18, 8.07, 22.7]] }, paint: iron, mirror: true }
    - { shape: { rail: [[-4.2, 5.2, -11], [-4.2, 5.2, 11]] }, paint: iron }
    - { shape: { rail: [[0, 0, 0], [0, 0, 2.8], [0.3, -0.3, 3.8]] }, at: [4.2, 5.25, -5.8], turn: [0, 0, -14], paint: iron }
    - { shape: { lathe: [[0.26, 0], [0.17, 0.1], [0.17, 0.6], [0.26, 0.64], [0.24, 0.74], [0, 0.76]] }, at: [2.6, 7.35, 14.8], paint: iron, count: 2, step: [0, 0, 0.75], mirror: true }
    # Two bare screws under a thick crust, and the rudder.
    - { shape: { pipe: { radius: 0.26, path: [[1.6, 1.9, -14], [2.1, 2.1, -20.3]] } }, paint: crust, mirror: true }
    - { shape: { pipe: { radius: 0.16, path: [[0.4, 3.3, -19.4], [2.1, 2.1, -19.6], [2.7, 4, -19.4]] } }, paint: crust, mirror: true }
    - { shape: { ball: [0.42, 0.42, 0.6] }, at: [2.1, 2.1, -20.4], paint: crust, mirror: true }
    - { shape: { ball: [0.47, 0.62, 0.07] }, at: [1.92, 2.77, -20.4], turn: [27, -7, 13], paint: crust, mirror: true }
    - { shape: { ball: [0.47, 0.62, 0.07] }, at: [1.61, 1.61, -20.4], turn: [-21, -19, 139], paint: crust, mirror: true }
    - { shape: { ball: [0.47, 0.62, 0.07] }, at: [2.77, 1.92, -20.4], turn: [-8, 27, -107], paint: crust, mirror: true }
    - { shape: { pipe: { radius: 0.15, path: [[0.2, 0.3, 0.1], [-0.2, 0.7, -0.1], [-0.1, 1.15, 0], [0.1, 1.2, 0.1]] } }, at: [2.1, 2.1, -20.45], turn: [0, 0, 15], paint: crust, count: 3, spin: [0, 0, 120], mirror: true }
    - { shape: { pipe: { radius: 0.03, path: [[0, 0, 0], [0.12, -0.3, -0.08], [-0.04, -0.6, 0], [0.1, -0.9, 0]] } }, at: [1.3, 1.9, -20.55], paint: weed, count: 6, step: [0.32, -0.03, 0], spin: [100, 4, 0], mirror: true }
    - { shape: { wedge: [0.25, 3.8, 6, 0.4, 7] }, at: [0, 2, -16.6], paint: red }
    - { shape: { wedge: [0.2, 3.8, 1.5, 0.2, 1.2] }, at: [0, 2.3, -20.8], turn: [-6, 0, 0], paint: red }
    # Weed, sea fans, sponges and anemones.
    - { shape: { pipe: { radius: 0.04, path: [[0, 0, 0], [0.1, -0.5, 0.06], [0.04, -1.2, -0.1]] } }, at: [3.92, 9.2, -20], paint: weed, count: 9, step: [0, 0, 0.8], spin: [77, 2, 0], mirror: true }
    - { shape: { pipe: { radius: 0.035, path: [[0, 0, 0], [0.15, 0.6, 0], [0.1, 1.1, 0.15], [0.45, 1.6, 0.1], [0.8, 1.8, 0]] } }, at: [2.9, 5.2, 8], paint: weed, count: 12, step: [0.03, -0.03, 0.14], spin: [131, 0, 0], mirror: true }
    - { shape: { pipe: { radius: 0.018, path: [[0, 0, 0], [0.04, 0.4, 0], [-0.05, 0.7, 0.04], [0.06, 1, 0], [0, 1.25, 0.08]] } }, at: [4.2, 5.5, 5], turn: [90, 0, -55], paint: fan, count: 16, step: [0, 0.015, 0.012], spin: [3, 0, 7], mirror: true }
    - { shape: { pipe: { radius: 0.018, path: [[0, 0, 0], [0.04, 0.4, 0], [-0.05, 0.7, 0.04], [0.06, 1, 0], [0, 1.25, 0.08]] } }, at: [3.3, 7.6, 15.4], turn: [70, 0, -55], paint: fan, count: 16, step: [0, 0.015, 0.012], spin: [3, 0, 7], mirror: true }
    - { shape: { pipe: { radius: 0.018, path: [[0, 0, 0], [0.04, 0.4, 0], [-0.05, 0.7, 0.04], [0.06, 1, 0], [0, 1.25, 0.08]] } }, at: [2.4, 7.2, -22], turn: [-30, 0, -55], paint: fan, count: 16, step: [0, 0.015, 0.012], spin: [3, 0, 7], mirror: true }
    - { shape: { lathe: [[0.06, 0], [0.17, 0.5], [0.14, 0.9], [0.09, 0.9], [0.06, 0.4]] }, at: [4.2, 5.4, -6.6], turn: [0, 16, 0], paint: sponge, count: 5, step: [0, -0.05, 0.13], spin: [100, 0, 7], mirror: true }
    - { shape: { lathe: [[0.06, 0], [0.17, 0.5], [0.14, 0.9], [0.09, 0.9], [0.06, 0.4]] }, at: [3.6, 9.3, -13.6], turn: [0, 16, 0], paint: sponge, count: 5, step: [0, -0.05, 0.13], spin: [100, 0, 7], mirror: true }
    - { shape: { lathe: [[0.06, 0], [0.17, 0.5], [0.14, 0.9], [0.09, 0.9], [0.06, 0.4]] }, at: [4.2, 5.4, 9.6], turn: [0, 16, 0], paint: sponge, count: 5, step: [0, -0.05, 0.13], spin: [100, 0, 7], mirror: true }
    - { shape: { ball: [0.2, 0.2, 0.3] }, at: [4.27, 5.55, -6], paint: crust, count: 14, step: [0, 0, 1.25], spin: [50, 70, 0], mirror: true }
    # Cargo, spilled to starboard.
    - { shape: { lathe: [[0, -0.55], [0.36, -0.55], [0.46, -0.2], [0.46, 0.2], [0.36, 0.55], [0, 0.55]] }, at: [5.8, 1.96, 4], turn: [20, 0, 85], paint: wood, count: 5, step: [0.8, 0.09, 0.9], spin: [0, 63, 8] }
    - { shape: { box: [1.3, 1, 1.1] }, at: [6, 1.67, -5], turn: [20, 12, 10], paint: wood, count: 3, step: [1.7, 0.15, -1.3], spin: [40, 10, -14] }
    - { shape: { box: [1.38, 1.08, 0.18] }, at: [6, 1.67, -5], turn: [20, 12, 10], paint: iron, count: 3, step: [1.7, 0.15, -1.3], spin: [40, 10, -14] }
    - { shape: { box: [0.3, 0.18, 0.9] }, at: [7, 1.87, 0], paint: copper, count: 8, step: [0.42, 0.05, -0.22], spin: [47, 4, 0] }
    - { shape: { pipe: { radius: 0.2, path: [[0, 0, -2.5], [0, 0, 2.5]] } }, at: [7, 2.36, 14], turn: [10, 0, 0], paint: iron, count: 3, step: [0.6, 0.1, 0], spin: [13, 0, 0] }
