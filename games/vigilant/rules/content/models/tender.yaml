# The ship that carries the submarine, as it shows from under the surface.
tender:
  paints:
    navy: { colour: 0x1c3c64, rust: 0.2, shine: 0.4 }
    red: { colour: 0xb03c28, rust: 0.24, growth: 0.3, shine: 0.2 }
    keel: { colour: 0x7c281c, rust: 0.3, growth: 0.42 }
    deck: { colour: 0x6a6c60, rust: 0.2 }
    white: { colour: 0xe4e4dc, rust: 0.2, shine: 0.3 }
    mark: { colour: 0xffffff }
    zinc: { colour: 0xb8bcc0, growth: 0.15, shine: 0.4 }
    iron: { colour: 0x585450, rust: 0.42, growth: 0.25, shine: 0.3 }
    dark: { colour: 0x181c20, growth: 0.15 }
    yellow: { colour: 0xf0bc14, rust: 0.25, shine: 0.35 }
    bronze: { colour: 0xe0b058, growth: 0.05, shine: 0.7 }
    glass: { colour: 0x0a161c, shine: 0.9 }
    lamp: { colour: 0xffe2b0, shine: 0.5, glow: 1 }
    port: { colour: 0xff3020, shine: 0.5, glow: 1 }
    starboard: { colour: 0x30ff70, shine: 0.5, glow: 1 }
  parts:
    # Hull, keels and anodes.
    - { shape: { hull: [[-15, 3.6, -0.7, 1.8], [-11.5, 4, -1.2, 1.7], [-6, 4.1, -3, 1.7], [4, 4.1, -3, 2], [10.5, 2.4, -2.9, 2.7], [12.6, 1.4, -1.6, 3.1], [15, 0.06, 2.2, 3.6]] }, paint: navy, deck: deck, bottom: red, waterline: 0.1, solid: true }
    - { shape: { box: [0.3, 0.4, 18] }, at: [0, -3.05, 1.5], paint: keel }
    - { shape: { wedge: [0.25, 2.2, 6, 0.4, 8] }, at: [0, -2.15, -8.4], paint: keel }
    - { shape: { wedge: [0.12, 0.9, 11, 0.05, 9] }, at: [3.45, -2.3, -1], turn: [0, 0, -135], paint: keel, mirror: true }
    - { shape: { ball: [0.08, 0.12, 0.36] }, at: [3.87, -1.2, -5], paint: zinc, count: 4, step: [0, 0, 2.7], mirror: true }
    - { shape: { pipe: { radius: 0.07, path: [[0, -0.05, -15.02], [3.08, -0.05, -15], [3.78, -0.05, -11.5], [4.09, -0.05, -6], [3.98, -0.05, 4], [2.27, -0.05, 10.5], [1.19, -0.05, 12.6], [0.36, -0.05, 13.4]] } }, paint: mark, mirror: true }
    # Bow thruster, sea chests and the sonar pod.
    - { shape: { ring: [0.45, 0.08] }, at: [2.53, -1.1, 9], turn: [-15, 0, 72], paint: keel, mirror: true }
    - { shape: { cylinder: [0.45, 0.1] }, at: [2.53, -1.1, 9], turn: [-15, 0, 72], paint: dark, mirror: true }
    - { shape: { box: [1, 0.08, 0.1] }, at: [1.7, -2.75, -3], turn: [0, 0, 15], paint: dark, count: 6, step: [0, 0, 0.2], mirror: true }
    - { shape: { wedge: [0.14, 0.8, 0.7, 0.2, 1.2] }, at: [0, -3.5, 4], paint: keel }
    - { shape: { ball: [0.55, 0.26, 1.2] }, at: [0, -4, 4], paint: yellow }
    # Shafts, screws and rudders.
    - { shape: { pipe: { radius: 0.11, path: [[1.9, -1.9, -7], [1.9, -2.2, -12.6]] } }, paint: zinc, mirror: true }
    - { shape: { pipe: { radius: 0.09, path: [[1.1, -1, -12], [1.9, -2.2, -12], [2.6, -0.8, -12]] } }, paint: keel, mirror: true }
    - { shape: { ball: [0.22, 0.22, 0.6] }, at: [1.9, -2.2, -12.6], paint: bronze, mirror: true }
    - { shape: { ball: [0.31, 0.46, 0.05] }, at: [1.73, -1.73, -12.7], turn: [27, -9, 18], paint: bronze, mirror: true }
    - { shape: { ball: [0.31, 0.46, 0.05] }, at: [1.43, -2.37, -12.7], turn: [-10, -26, 112], paint: bronze, mirror: true }
    - { shape: { ball: [0.31, 0.46, 0.05] }, at: [2.07, -2.67, -12.7], turn: [-27, 9, -162], paint: bronze, mirror: true }
    - { shape: { ball: [0.31, 0.46, 0.05] }, at: [2.37, -2.03, -12.7], turn: [10, 26, -68], paint: bronze, mirror: true }
    - { shape: { wedge: [0.1, 2.3, 1, 0.2, 1.4] }, at: [1.9, -1.9, -14.1], paint: red, mirror: true }
    # The anchor and its chain.
    - { shape: { ring: [0.2, 0.06] }, at: [1.3, 1.4, 12.8], turn: [5, 73, 45], paint: iron, count: 38, step: [0.008, -0.274, 0.084], spin: [0, 0, 90] }
    - { shape: { ring: [0.2, 0.06] }, at: [1.6, -9, 16], turn: [6, 53, 45], paint: iron, count: 35, step: [0.017, -0.229, 0.171], spin: [0, 0, 90] }
    - { shape: { ring: [0.2, 0.06] }, at: [2.2, -17, 22], turn: [6, 32, 45], paint: iron, count: 33, step: [0.024, -0.152, 0.242], spin: [0, 0, 90] }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [3.05, -22.4, 30.7], turn: [0, -58, 0], paint: iron }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [3.05, -22.4, 30.7], turn: [0, -58, 0], paint: iron }
    # The gantry, the lifting cable and the cradle.
    - { shape: { pipe: { radius: 0.26, path: [[3, 1.8, -13], [2.2, 6.6, -17.5], [0, 6.6, -17.5]] } }, paint: yellow, mirror: true }
    - { shape: { pipe: { radius: 0.05, path: [[0, 6.6, -17.5], [0, -3.2, -17.5]] } }, paint: dark }
    - { shape: { ball: [0.16, 0.4, 0.32] }, at: [0, -3.2, -17.5], paint: yellow }
    - { shape: { pipe: { radius: 0.035, path: [[1.5, -5, -18.7], [0, -3.5, -17.5]] } }, paint: dark, mirror: true }
    - { shape: { pipe: { radius: 0.035, path: [[1.5, -5, -16.3], [0, -3.5, -17.5]] } }, paint: dark, mirror: true }
    - { shape: { box: [0.2, 0.22, 3] }, at: [1.5, -5, -17.5], paint: yellow, mirror: true }
    - { shape: { box: [0.22, 0.24, 0.25] }, at: [1.5, -5, -18.5], paint: dark, count: 5, step: [0, 0, 0.5], mirror: true }
    - { shape: { box: [3, 0.2, 0.2] }, at: [0, -5, -18.7], paint: yellow, count: 2, step: [0, 0, 2.4] }
    - { shape: { pipe: { radius: 0.09, path: [[1.5, -5, 0], [1.9, -5.8, 0], [1.7, -6.6, 0], [1, -6.9, 0]] } }, at: [0, 0, -18.7], paint: yellow, count: 2, step: [0, 0, 2.4], mirror: true }
    # A divers' ladder, and fenders.
    - { shape: { pipe: { radius: 0.035, path: [[-0.28, 0.45, 0], [-0.28, 0, 0], [0.28, 0, 0], [0.28, 0.45, 0]] } }, at: [-4.2, -2, -8.5], turn: [90, 0, 0], paint: zinc, count: 11, step: [0, 0.36, 0] }
    - { shape: { ring: [0.42, 0.18] }, at: [4.3, -0.1, -5], turn: [0, 0, 90], paint: dark, count: 3, step: [0, 0, 3.6], mirror: true }
    # Lamps.
    - { shape: { ball: [0.14, 0.14, 0.14] }, at: [2.6, -0.55, -15.05], paint: lamp, mirror: true }
    - { shape: { cylinder: [0.19, 0.1] }, at: [2.6, -0.42, -15.05], paint: zinc, mirror: true }
    - { shape: { ball: [0.14, 0.14, 0.14] }, at: [0, -3.35, -2], paint: lamp }
    - { shape: { cylinder: [0.19, 0.1] }, at: [0, -3.22, -2], paint: zinc }
    - { shape: { ball: [0.14, 0.14, 0.14] }, at: [0, -5.2, -18.7], paint: lamp }
    - { shape: { cylinder: [0.19, 0.1] }, at: [0, -5.07, -18.7], paint: zinc }
    - { shape: { ball: [0.14, 0.14, 0.14] }, at: [-3.82, -1.3, 2], paint: port }
    - { shape: { cylinder: [0.19, 0.1] }, at: [-3.82, -1.17, 2], paint: zinc }
    - { shape: { ball: [0.14, 0.14, 0.14] }, at: [3.82, -1.3, 2], paint: starboard }
    - { shape: { cylinder: [0.19, 0.1] }, at: [3.82, -1.17, 2], paint: zinc }
    # Above the water.
    - { shape: { wedge: [6, 2.6, 9, 5.6, 8] }, at: [0, 3.3, 3], paint: white }
    - { shape: { wedge: [4.8, 1, 4.6, 5.2, 5.2] }, at: [0, 5.1, 4], paint: glass }
    - { shape: { box: [5.6, 0.25, 5.6] }, at: [0, 5.7, 4], paint: white }
    - { shape: { wedge: [1.4, 3, 2, 1, 1.4] }, at: [0, 6, 0], paint: navy }
    - { shape: { pipe: { radius: 0.1, path: [[0, 5.8, 4], [0, 10, 3.6]] } }, paint: white }
    - { shape: { rail: [[3.55, 1.79, -14.6], [3.86, 1.71, -11.5], [3.9, 2.03, 4], [2.21, 2.73, 10.5], [0.18, 3.52, 14.6]] }, paint: white, mirror: true }
