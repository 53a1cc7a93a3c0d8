# The Sagitta: a welded survey ship of 2009, a few months on the bottom.
survey-ship:
  paints:
    orange: { colour: 0xe05616, rust: 0.34, growth: 0.3, shine: 0.35 }
    red: { colour: 0x6a2622, rust: 0.3, growth: 0.48, shine: 0.1 }
    deck: { colour: 0x3c6450, rust: 0.28, growth: 0.34 }
    white: { colour: 0xd4d8d0, rust: 0.33, growth: 0.3, shine: 0.3 }
    mark: { colour: 0xffffff }
    yellow: { colour: 0xf0bc14, rust: 0.32, growth: 0.24, shine: 0.35 }
    blue: { colour: 0x24589a, rust: 0.36, growth: 0.3, shine: 0.25 }
    steel: { colour: 0x7c8488, rust: 0.32, growth: 0.2, shine: 0.4 }
    dark: { colour: 0x282c30, rust: 0.2, growth: 0.2, shine: 0.2 }
    glass: { colour: 0x0a161c, growth: 0.1, shine: 0.9 }
    hole: { colour: 0x020202 }
    scraped: { colour: 0x6a5c50, rust: 0.62, shine: 0.3 }
    torn: { colour: 0xa8a49c, rust: 0.42, shine: 0.6 }
    bronze: { colour: 0xb88c44, rust: 0.15, growth: 0.3, shine: 0.7 }
  parts:
    # Hull, fenders and portholes.
    - { shape: { hull: [[-21, 4.3, 3.6, 5.4], [-17.5, 4.7, 3, 5.4], [-12, 4.7, 0, 5.4], [-4, 4.7, 0, 5.4], [-3, 4.7, 0, 7.3], [6.6, 4.7, 0, 7.4], [17, 2.2, 0.2, 8], [18.6, 1.5, 3, 8.2], [21, 0.06, 7.4, 8.5]] }, paint: orange, deck: deck, bottom: red, waterline: 3.2, solid: true }
    - { shape: { ball: [1, 1.15, 2.8] }, at: [0, 1.7, 17.4], paint: red }
    - { shape: { pipe: { radius: 0.15, path: [[0, 5, -21.05], [4.35, 5, -21.05], [4.68, 5, -17.5], [4.73, 5, -12], [4.7, 5, 5.6]] } }, paint: dark, mirror: true }
    - { shape: { box: [0.06, 2.6, 0.45] }, at: [4.7, 6.3, 2.4], turn: [0, 32, 0], paint: mark, count: 2, step: [0, 0, 0.95], mirror: true }
    - { shape: { ring: [0.26, 0.06] }, at: [4.72, 6.3, -1.8], turn: [0, 0, 90], paint: steel, count: 3, step: [0, 0, 1.15], mirror: true }
    - { shape: { cylinder: [0.26, 0.05] }, at: [4.72, 6.3, -1.8], turn: [0, 0, 90], paint: glass, count: 3, step: [0, 0, 1.15], mirror: true }
    - { shape: { ring: [0.22, 0.06] }, at: [4.68, 4.1, -11], turn: [0, 0, 90], paint: steel, count: 7, step: [0, 0, 2.4], mirror: true }
    - { shape: { cylinder: [0.22, 0.05] }, at: [4.68, 4.1, -11], turn: [0, 0, 90], paint: glass, count: 7, step: [0, 0, 2.4], mirror: true }
    - { shape: { box: [0.08, 0.18, 0.9] }, at: [4.69, 5.5, -16.6], paint: hole, count: 3, step: [0, 0, 1.8], mirror: true }
    - { shape: { letters: { text: LA ROCHELLE, height: 0.42 } }, at: [0, 4.48, -21.04], paint: mark }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [2.13, 6, 17.4], turn: [-111.2, 0, 0], paint: dark }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [2.13, 6, 17.4], turn: [-111.2, 0, 0], paint: dark }
    - { shape: { ring: [0.36, 0.12] }, at: [-2.04, 7.1, 17.3], turn: [110.6, 90, 0], paint: dark, mirror: true }
    - { shape: { ring: [0.17, 0.05] }, at: [-2.11, 7.1, 17.3], turn: [-30, 63, 45], paint: steel, count: 23, step: [-0.056, -0.216, 0.096], spin: [0, 0, 90] }
    - { shape: { ring: [0.17, 0.05] }, at: [-3.4, 2.33, 19.5], turn: [-51, -6, 45], paint: steel, count: 29, step: [-0.193, 0.025, 0.155], spin: [0, 0, 90] }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [-9.6, 3.28, 24.5], turn: [130, 75, 0], paint: dark }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [-9.6, 3.28, 24.5], turn: [130, 75, 0], paint: dark }
    # The number on each bow, and the gashes that took its last digit.
    - { shape: { letters: { text: LR 731, height: 1 } }, at: [-3.2, 6.2, 13], turn: [103.5, 0, 0], paint: mark }
    - { shape: { wedge: [1, 2.12, 0.04, 0.02, 0.04] }, at: [-4.13, 6.85, 9.1], turn: [103.5, 0, -10], paint: scraped }
    - { shape: { wedge: [0.78, 1.88, 0.04, 0.02, 0.04] }, at: [-4.11, 5.95, 9.2], turn: [103.5, 0, -50], paint: scraped, count: 4, step: [-0.012, -0.3, -0.049], spin: [0, 0, -97] }
    - { shape: { wedge: [0.8, 1.7, 0.1, 0.02, 0.1] }, at: [-4.13, 6.7, 9.1], turn: [103.5, 0, -10], paint: hole }
    - { shape: { wedge: [0.62, 1.5, 0.1, 0.02, 0.1] }, at: [-4.11, 5.95, 9.2], turn: [103.5, 0, -50], paint: hole, count: 4, step: [-0.012, -0.3, -0.049], spin: [0, 0, -97] }
    - { shape: { letters: { text: LR 731, height: 1 } }, at: [3.63, 6.2, 11.2], turn: [-103.5, 0, 0], paint: mark }
    - { shape: { wedge: [1, 2.12, 0.04, 0.02, 0.04] }, at: [2.69, 6.85, 15.1], turn: [-103.5, 0, -10], paint: scraped }
    - { shape: { wedge: [0.78, 1.88, 0.04, 0.02, 0.04] }, at: [2.71, 5.95, 15], turn: [-103.5, 0, -50], paint: scraped, count: 4, step: [-0.012, -0.3, 0.049], spin: [0, 0, -97] }
    - { shape: { wedge: [0.8, 1.7, 0.1, 0.02, 0.1] }, at: [2.69, 6.7, 15.1], turn: [-103.5, 0, -10], paint: hole }
    - { shape: { wedge: [0.62, 1.5, 0.1, 0.02, 0.1] }, at: [2.71, 5.95, 15], turn: [-103.5, 0, -50], paint: hole, count: 4, step: [-0.012, -0.3, 0.049], spin: [0, 0, -97] }
    - { shape: { wedge: [1, 2.9, 0.04, 0.1, 0.04] }, at: [-4.29, 4.55, 8.3], turn: [103.5, 0, -148], paint: scraped }
    - { shape: { wedge: [0.7, 2.6, 0.1, 0.02, 0.1] }, at: [-4.31, 4.55, 8.3], turn: [103.5, 0, -148], paint: hole }
    - { shape: { wedge: [0.6, 0.6, 0.04, 0.1, 0.04] }, at: [-4.47, 6.3, 8.55], turn: [103.5, -55, -70], paint: scraped, count: 3, step: [-0.04, -0.62, -0.2], spin: [0, 0, 22] }
    - { shape: { box: [0.07, 1.9, 0.05] }, at: [-4.22, 5.9, 9], turn: [103.5, 0, 4], paint: dark }
    # Deckhouse and bridge.
    - { shape: { hull: [[-1.5, 3.4, 2.5, 9.7], [8, 3.4, 2.5, 9.7], [11, 2.4, 2.5, 9.7], [12.4, 0.9, 2.5, 9.7]] }, paint: white, deck: deck, solid: true }
    - { shape: { box: [0.08, 0.65, 0.75] }, at: [3.4, 8.8, 1.6], paint: glass, count: 5, step: [0, 0, 1.25], mirror: true }
    - { shape: { box: [0.12, 1.85, 0.85] }, at: [3.4, 8.35, -0.1], paint: steel, mirror: true }
    - { shape: { ring: [0.32, 0.09] }, at: [3.5, 8.8, 0.85], turn: [0, 0, 90], paint: orange, mirror: true }
    - { shape: { wedge: [6.4, 1.3, 7.6, 6, 6.4] }, at: [0, 10.3, 6], paint: white, solid: true }
    - { shape: { wedge: [5.9, 1.1, 6.3, 6.7, 7.5] }, at: [0, 11.5, 6], paint: glass, solid: true }
    - { shape: { box: [0.14, 1.25, 0.2] }, at: [3.17, 11.5, 3.1], turn: [0, 0, -20], paint: white, count: 6, step: [0, 0, 1.16], mirror: true }
    - { shape: { box: [0.18, 1.3, 0.14] }, at: [-2.9, 11.5, 9.46], turn: [0, 28, 0], paint: white, count: 6, step: [1.16, 0, 0] }
    - { shape: { box: [1.5, 1.3, 0.14] }, at: [-2.25, 11.5, 2.52], turn: [0, -28, 0], paint: white, count: 3, step: [2.25, 0, 0] }
    - { shape: { wedge: [7.2, 0.45, 8.2, 6.2, 6.6] }, at: [0, 12.27, 6], paint: white }
    - { shape: { box: [7.26, 0.16, 8.26] }, at: [0, 12.06, 6], paint: orange }
    - { shape: { pipe: { radius: 0.035, path: [[-0.28, 0.45, 0], [-0.28, 0, 0], [0.28, 0, 0], [0.28, 0.45, 0]] } }, at: [-2.2, 7.3, -1.62], paint: steel, count: 8, step: [0, 0.36, 0] }
    - { shape: { box: [0.9, 1.85, 0.1] }, at: [0.4, 8.3, -1.52], paint: dark }
    # Stacks, mast, radar, radomes and rafts.
    - { shape: { wedge: [1.3, 3.4, 2.3, 0.9, 1.4] }, at: [2.2, 11.3, 0.2], turn: [0, -8, 0], paint: orange, mirror: true }
    - { shape: { pipe: { radius: 0.17, path: [[0, 0, 0], [0, 0.7, 0], [0, 1.1, -0.5]] } }, at: [2.2, 12.9, -0.35], paint: dark, count: 2, step: [0, 0, 0.55], mirror: true }
    - { shape: { wedge: [0.9, 5, 1.2, 0.25, 0.3] }, at: [0, 14.9, 5], turn: [0, -7, 0], paint: white }
    - { shape: { box: [1.2, 0.12, 1.6] }, at: [0, 14.1, 5.9], paint: white, count: 2, step: [0, 1.3, -0.3] }
    - { shape: { box: [2.8, 0.2, 0.24] }, at: [0, 14.4, 6.3], turn: [30, 0, 0], paint: blue, count: 2, step: [0, 1.3, -0.3], spin: [-70, 0, 0] }
    - { shape: { pipe: { radius: 0.05, path: [[0, 16.4, 4.8], [2, 16.4, 4.8], [2, 17.6, 4.8]] } }, paint: white, mirror: true }
    - { shape: { lathe: [[0.25, 0], [0.22, 0.7], [0.6, 0.8], [0.85, 1.2], [0.88, 1.6], [0.7, 2.05], [0.38, 2.3], [0, 2.4]] }, at: [2.1, 12.4, 3.9], paint: white, mirror: true }
    - { shape: { pipe: { radius: 0.03, path: [[0, 0, 0], [0.1, 2, 0], [0.5, 3.4, -0.2]] } }, at: [2.7, 12.4, 7.4], paint: white, count: 2, step: [-0.6, 0, 1.3], mirror: true }
    - { shape: { lathe: [[0, -0.65], [0.3, -0.62], [0.38, -0.4], [0.38, 0.4], [0.3, 0.62], [0, 0.65]] }, at: [4.15, 7.95, 4], turn: [0, 90, 0], paint: mark, count: 2, step: [0, 0, 1.5], mirror: true }
    - { shape: { ring: [0.39, 0.04] }, at: [4.15, 7.95, 3.62], turn: [0, 90, 0], paint: dark, count: 4, step: [0, 0, 0.75], mirror: true }
    # Rails and mooring gear.
    - { shape: { rail: [[4.6, 7.06, -2.2], [4.5, 7.42, 6.6], [2.02, 8.03, 17], [0.14, 8.46, 20.7]] }, paint: white, mirror: true }
    - { shape: { rail: [[3.2, 9.7, 2], [3.3, 9.7, -1.4], [0, 9.7, -1.4]] }, paint: white, mirror: true }
    - { shape: { rail: [[4.25, 5.4, -20.6], [4.55, 5.4, -17.5], [4.6, 5.53, -5]] }, paint: white }
    - { shape: { rail: [[-4.3, 5.4, -20.6], [-4.6, 5.4, -17.5], [-4.6, 5.4, -15.6]] }, paint: white }
    - { shape: { rail: [[0, 0, 0], [0, 0, 1.4], [-0.3, -0.35, 2.6]] }, at: [-4.6, 5.5, -15.4], turn: [0, 0, 42], paint: white }
    - { shape: { lathe: [[0.26, 0], [0.17, 0.1], [0.17, 0.6], [0.26, 0.64], [0.24, 0.74], [0, 0.76]] }, at: [3.9, 5.4, -17], paint: dark, count: 2, step: [0, 0, 0.75], mirror: true }
    - { shape: { lathe: [[0.26, 0], [0.17, 0.1], [0.17, 0.6], [0.26, 0.64], [0.24, 0.74], [0, 0.76]] }, at: [1.7, 7.95, 15.6], paint: dark, count: 2, step: [0, 0, 0.75], mirror: true }
    - { shape: { lathe: [[0, -0.6], [0.6, -0.6], [0.6, -0.45], [0.3, -0.4], [0.3, 0.4], [0.6, 0.45], [0.6, 0.6], [0, 0.6]] }, at: [0.8, 8.5, 14.3], turn: [0, 0, 90], paint: steel, mirror: true }
    - { shape: { pipe: { radius: 0.09, path: [[0, 8.3, 19], [0, 11.6, 18.8]] } }, paint: white }
    - { shape: { box: [1, 0.07, 0.3] }, at: [-3.4, 5.7, -5.6], paint: steel, count: 7, step: [0, 0.28, 0.3] }
    # The working deck: container lab, crane, winch and the bed of the locker.
    - { shape: { box: [2.5, 2.6, 6] }, at: [2.7, 6.7, -8.4], paint: blue, solid: true }
    - { shape: { box: [2.62, 2.4, 0.16] }, at: [2.7, 6.7, -11.1], paint: blue, count: 13, step: [0, 0, 0.45] }
    - { shape: { box: [1, 2.2, 0.08] }, at: [2.15, 6.7, -11.42], paint: white, count: 2, step: [1.1, 0, 0] }
    - { shape: { lathe: [[0.75, 0], [0.5, 0.4], [0.5, 2.9], [0.7, 3], [0.7, 3.7], [0, 3.8]] }, at: [-1.4, 5.4, -5.6], paint: white }
    - { shape: { wedge: [0.55, 5.4, 0.7, 0.4, 0.4] }, at: [-1.4, 10.2, -7.9], turn: [0, -60, 0], paint: white }
    - { shape: { wedge: [0.36, 3.6, 0.42, 0.24, 0.24] }, at: [-1.4, 10.7, -11.7], turn: [0, -119, 0], paint: white }
    - { shape: { pipe: { radius: 0.11, path: [[-1.4, 7.3, -6], [-1.4, 10.2, -8.3]] } }, paint: steel }
    - { shape: { pipe: { radius: 0.04, path: [[0, 0, 0], [-0.12, -1.3, 0], [-0.12, -1.5, 0.2], [-0.12, -1.8, 0], [-0.12, -1.6, -0.2]] } }, at: [-1.4, 9.8, -13.2], paint: dark }
    - { shape: { lathe: [[0, -1.3], [1.2, -1.3], [1.2, -1.15], [0.7, -1.15], [0.7, 1.15], [1.2, 1.15], [1.2, 1.3], [0, 1.3]] }, at: [0, 6.9, -15], turn: [0, 0, 90], paint: blue }
    - { shape: { ring: [0.78, 0.1] }, at: [-1, 6.9, -15], turn: [0, 0, 90], paint: dark, count: 11, step: [0.2, 0, 0] }
    - { shape: { wedge: [0.3, 1.7, 2.2, 0.3, 0.6] }, at: [1.5, 6.25, -15], paint: steel, mirror: true }
    - { shape: { lathe: [[0.18, 0], [0.18, 1.3], [0.14, 1.42], [0.05, 1.47], [0.07, 1.65], [0, 1.65]] }, at: [-3.6, 5.4, -13.6], paint: steel, count: 3, step: [0, 0, 0.42] }
    - { shape: { box: [1.2, 0.4, 3.2] }, at: [-3.75, 5.6, -9], paint: dark }
    # The A-frame, and its snapped cable.
    - { shape: { wedge: [0.6, 7.6, 0.85, 0.5, 0.55] }, at: [2.55, 8.93, -20.85], turn: [0, -20, 14], paint: yellow, mirror: true }
    - { shape: { box: [4, 0.65, 0.7] }, at: [0, 12.36, -22.1], turn: [0, -20, 0], paint: yellow }
    - { shape: { box: [5, 0.36, 0.36] }, at: [0, 9.63, -21.1], turn: [0, -20, 0], paint: yellow }
    - { shape: { box: [0.64, 0.28, 0.88] }, at: [3.27, 6.25, -19.87], turn: [0, -20, 14], paint: dark, count: 3, step: [-0.15, 0.56, -0.21], mirror: true }
    - { shape: { wedge: [1, 0.7, 1.6, 0.8, 0.8] }, at: [3.4, 5.7, -19.6], paint: dark, mirror: true }
    - { shape: { pipe: { radius: 0.19, path: [[3.2, 5.5, -17.2], [2.95, 7.3, -18.9]] } }, paint: yellow, mirror: true }
    - { shape: { pipe: { radius: 0.1, path: [[2.95, 7.3, -18.9], [2.7, 9, -20.6]] } }, paint: steel, mirror: true }
    - { shape: { lathe: [[0, -0.14], [0.6, -0.14], [0.45, 0], [0.6, 0.14], [0, 0.14]] }, at: [0, 11.49, -21.99], turn: [0, 0, 90], paint: orange }
    - { shape: { pipe: { radius: 0.06, path: [[0, 7.7, -15], [0, 12, -21.8], [0, 11.8, -22.5], [-0.2, 9.6, -22.6], [-0.1, 8.6, -22.4], [-0.45, 7.9, -22.5]] } }, paint: torn }
    - { shape: { pipe: { radius: 0.025, path: [[0, 0, 0], [0.08, -0.3, 0], [0.35, -0.6, 0.1]] } }, at: [-0.45, 7.95, -22.5], paint: torn, count: 7, spin: [51, 0, 4] }
    - { shape: { cylinder: [0.28, 3.6] }, at: [0, 5.65, -20.9], turn: [0, 0, 90], paint: steel }
    # Two screws, each in its duct.
    - { shape: { lathe: [[1.12, -0.5], [1.2, -0.5], [1.36, 0.3], [1.3, 0.5], [1.16, 0.4], [1.12, -0.5]] }, at: [2, 1.75, -19.5], turn: [0, 90, 0], paint: steel, mirror: true }
    - { shape: { ring: [1.18, 0.08] }, at: [2, 1.75, -20], turn: [0, 90, 0], paint: yellow, mirror: true }
    - { shape: { ball: [0.3, 0.3, 1.1] }, at: [2, 1.75, -19.1], paint: bronze, mirror: true }
    - { shape: { ball: [0.36, 0.52, 0.05] }, at: [1.8, 2.29, -19.7], turn: [27, -9, 18], paint: bronze, mirror: true }
    - { shape: { ball: [0.36, 0.52, 0.05] }, at: [1.46, 1.55, -19.7], turn: [-10, -26, 112], paint: bronze, mirror: true }
    - { shape: { ball: [0.36, 0.52, 0.05] }, at: [2.2, 1.21, -19.7], turn: [-27, 9, -162], paint: bronze, mirror: true }
    - { shape: { ball: [0.36, 0.52, 0.05] }, at: [2.54, 1.95, -19.7], turn: [10, 26, -68], paint: bronze, mirror: true }
    - { shape: { wedge: [0.2, 2.2, 0.7, 0.5, 1.7] }, at: [2, 2.85, -18.5], paint: red, mirror: true }
    - { shape: { wedge: [0.2, 3, 4, 0.4, 8] }, at: [0, 1.5, -13.4], paint: red }
    # What fell off her.
    - { shape: { lathe: [[0, -0.45], [0.32, -0.45], [0.32, -0.17], [0.35, -0.15], [0.32, -0.13], [0.32, 0.13], [0.35, 0.15], [0.32, 0.17], [0.32, 0.45], [0, 0.45]] }, at: [-7, 0.93, -15], turn: [20, 0, 85], paint: blue, count: 3, step: [-0.9, 0.05, 1.1], spin: [0, 50, 0] }
    - { shape: { lathe: [[0, -0.65], [0.3, -0.62], [0.38, -0.4], [0.38, 0.4], [0.3, 0.62], [0, 0.65]] }, at: [-7.5, 1.92, 3], turn: [40, 85, 0], paint: white }
    - { shape: { box: [1.2, 0.7, 0.8] }, at: [-6.6, 1.53, -2], turn: [25, 10, 14], paint: white, count: 2, step: [-2.2, 0.15, -1.3], spin: [50, 0, -20] }
    - { shape: { ring: [0.36, 0.1] }, at: [-8.4, 2.16, 7], turn: [0, 14, 0], paint: orange }
    - { shape: { ring: [0.9, 0.05] }, at: [2, -0.43, -24], paint: dark, count: 4, step: [0.5, -0.02, -0.3], spin: [40, 5, 0] }
    - { shape: { rail: [[0, 0, 0], [0, 0, 2], [0.3, 0.3, 3.6]] }, at: [-6, 0.43, -20], turn: [-30, 0, 70], paint: white }
