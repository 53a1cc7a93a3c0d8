# A stern trawler, lost with her gear out some decades ago.
trawler:
  paints:
    blue: { colour: 0x285c94, rust: 0.52, growth: 0.42 }
    pitted: { colour: 0x285c94, rust: 0.62, growth: 0.42 }
    flaking: { colour: 0x285c94, rust: 0.72, growth: 0.42 }
    eaten: { colour: 0x285c94, rust: 0.86, growth: 0.4 }
    red: { colour: 0x54241c, rust: 0.5, growth: 0.56 }
    deck: { colour: 0x5a4c3a, rust: 0.45, growth: 0.55 }
    cream: { colour: 0xcfc8ac, rust: 0.47, growth: 0.4, shine: 0.1 }
    mark: { colour: 0xe8e4d4, rust: 0.3 }
    rust: { colour: 0x6a3014, rust: 1, growth: 0.15 }
    frame: { colour: 0x98a098, rust: 0.6, growth: 0.46 }
    iron: { colour: 0x3a3430, rust: 0.6, growth: 0.4 }
    glass: { colour: 0x060c0e, growth: 0.25, shine: 0.6 }
    hole: { colour: 0x030303 }
    net: { colour: 0x38846a, growth: 0.45 }
    heap: { colour: 0x1c4436, growth: 0.52 }
    float: { colour: 0xf05c14, growth: 0.38, shine: 0.4 }
    rope: { colour: 0xa89868, growth: 0.3 }
    rubber: { colour: 0x1c1c1e, growth: 0.35 }
    bronze: { colour: 0x987840, rust: 0.35, growth: 0.48, shine: 0.4 }
    crate: { colour: 0xb09c34, rust: 0.3, growth: 0.52 }
    sponge: { colour: 0xe0c8a0, growth: 0.15 }
  parts:
    # Hull, rubbing strakes, tyres and portholes.
    - { shape: { hull: [[-18, 3.6, 3.4, 5.2], [-15, 4, 2.9, 5.1], [-10, 4.1, 0, 5], [0, 4.1, 0, 5.2], [4.5, 4.1, 0, 6.2], [6, 4, 0, 6.6], [14, 2.1, 0.2, 7.7], [15.8, 1.3, 2.6, 8.1], [18, 0.06, 7.2, 8.6]] }, paint: blue, deck: deck, bottom: red, waterline: 2.9, solid: true }
    - { shape: { pipe: { radius: 0.13, path: [[3.63, 5.15, -18], [3.98, 5.06, -15], [4.12, 4.97, -10], [4.13, 5.23, 0], [4.1, 6.17, 4.5], [3.87, 6.59, 6.5], [2.17, 7.62, 13.6], [1.28, 8.05, 15.8], [0.15, 8.53, 17.9]] } }, paint: frame, mirror: true }
    - { shape: { pipe: { radius: 0.1, path: [[3.78, 3.9, -15.5], [4.04, 3.9, -13], [4.11, 3.9, -10], [4.03, 3.9, 5]] } }, paint: iron, mirror: true }
    - { shape: { pipe: { radius: 0.08, path: [[4, 2.9, 0], [4.14, 4.9, 1]] } }, at: [0, 0, -11], paint: iron, count: 4, step: [0, 0, 0.8], mirror: true }
    - { shape: { ring: [0.42, 0.18] }, at: [4.3, 3.7, -5.6], turn: [0, 0, 90], paint: rubber, count: 3, step: [0, 0.06, 2.4], mirror: true }
    - { shape: { pipe: { radius: 0.03, path: [[4.32, 4.1, 0], [4.24, 5.4, 0]] } }, at: [0, 0, -5.6], paint: rope, count: 3, step: [0, 0.06, 2.4], mirror: true }
    - { shape: { ring: [0.22, 0.06] }, at: [4.12, 4.75, 1.6], turn: [0, 0, 90], paint: frame, count: 3, step: [0, 0.2, 1.4], mirror: true }
    - { shape: { cylinder: [0.22, 0.05] }, at: [4.12, 4.75, 1.6], turn: [0, 0, 90], paint: glass, count: 3, step: [0, 0.2, 1.4], mirror: true }
    - { shape: { ring: [0.34, 0.12] }, at: [-1.78, 6.9, 14.7], turn: [112.1, 90, 0], paint: rust, mirror: true }
    - { shape: { wedge: [0.26, 1.7, 0.24, 0.16, 0.16] }, at: [-1.93, 5.9, 14.7], turn: [112.4, 0, 6], paint: rust }
    - { shape: { pipe: { radius: 0.14, path: [[-0.62, 0.05, 0], [-0.6, -0.7, 0], [0, -0.9, 0], [0.6, -0.7, 0], [0.62, 0.05, 0]] } }, at: [-1.93, 5.9, 14.7], turn: [112.4, 0, 6], paint: rust }
    - { shape: { ring: [0.17, 0.05] }, at: [1.85, 6.9, 14.7], turn: [27, 50, 45], paint: rust, count: 30, step: [0.072, -0.192, 0.143], spin: [0, 0, 90] }
    # The number on each bow, and the rust that has eaten its end.
    - { shape: { letters: { text: LR 7, height: 1.1 } }, at: [-2.73, 5.8, 11.5], turn: [103.4, 0, 0], paint: mark }
    - { shape: { wedge: [1.86, 2.3, 0.01, 3, 0.01] }, at: [-3.51, 5.35, 8.1], turn: [103.4, 0, -4], paint: pitted }
    - { shape: { wedge: [1.61, 1.9, 0.01, 2.6, 0.01] }, at: [-3.52, 5.5, 8.1], turn: [103.4, 0, -7], paint: flaking }
    - { shape: { wedge: [1.36, 1.4, 0.01, 2.2, 0.01] }, at: [-3.53, 5.7, 8.1], turn: [103.4, 0, -10], paint: eaten }
    - { shape: { letters: { text: LR 7, height: 1.1 } }, at: [3.4, 5.8, 8.7], turn: [-103.4, 0, 0], paint: mark }
    - { shape: { wedge: [1.86, 2.3, 0.01, 3, 0.01] }, at: [2.56, 5.35, 12.1], turn: [-103.4, 0, 4], paint: pitted }
    - { shape: { wedge: [1.61, 1.9, 0.01, 2.6, 0.01] }, at: [2.57, 5.5, 12.1], turn: [-103.4, 0, 7], paint: flaking }
    - { shape: { wedge: [1.36, 1.4, 0.01, 2.2, 0.01] }, at: [2.58, 5.7, 12.1], turn: [-103.4, 0, 10], paint: eaten }
    # The wheelhouse, well forward.
    - { shape: { box: [5.4, 3.2, 7.6] }, at: [0, 6.8, 4.6], paint: cream, solid: true }
    - { shape: { box: [6.6, 0.16, 8.6] }, at: [0, 8.45, 4.5], paint: blue }
    - { shape: { ring: [0.24, 0.06] }, at: [2.72, 7.55, 3.4], turn: [0, 0, 90], paint: iron, count: 4, step: [0, 0, 1.3], mirror: true }
    - { shape: { cylinder: [0.24, 0.05] }, at: [2.72, 7.55, 3.4], turn: [0, 0, 90], paint: glass, count: 4, step: [0, 0, 1.3], mirror: true }
    - { shape: { box: [0.1, 1.8, 0.85] }, at: [2.7, 6.75, 1.7], paint: hole, mirror: true }
    - { shape: { box: [0.08, 1.8, 0.85] }, at: [-3.1, 6.75, 1.15], turn: [65, 0, 4], paint: cream }
    - { shape: { wedge: [4.6, 2.4, 4.4, 4.6, 4.9] }, at: [0, 9.7, 6], paint: cream, solid: true }
    - { shape: { box: [0.08, 0.8, 0.78] }, at: [2.3, 10.1, 4.5], paint: glass, count: 4, step: [0, 0, 1], mirror: true }
    - { shape: { box: [0.7, 0.8, 0.1] }, at: [-1.76, 10.1, 8.38], turn: [0, 6, 0], paint: glass, count: 5, step: [0.88, 0, 0] }
    - { shape: { box: [0.8, 0.8, 0.1] }, at: [-1.5, 10.1, 3.62], turn: [0, -6, 0], paint: glass, count: 4, step: [1, 0, 0] }
    - { shape: { wedge: [5.2, 0.3, 5.7, 4.4, 4.8] }, at: [0, 11.03, 6.1], paint: blue }
    - { shape: { ring: [0.32, 0.09] }, at: [2.38, 9.1, 5.4], turn: [0, 0, 90], paint: float, mirror: true }
    - { shape: { rail: [[0, 8.5, 8.7], [3.2, 8.5, 8.7], [3.2, 8.5, 0.3], [2.2, 8.5, 0.3]] }, paint: frame, mirror: true }
    - { shape: { pipe: { radius: 0.035, path: [[-0.28, 0.45, 0], [-0.28, 0, 0], [0.28, 0, 0], [0.28, 0.45, 0]] } }, at: [-1.7, 5.3, 0.7], paint: frame, count: 9, step: [0, 0.36, 0] }
    - { shape: { box: [0.9, 1.8, 0.1] }, at: [0.3, 6.4, 0.8], paint: hole }
    - { shape: { lathe: [[0.85, 0], [0.75, 2], [0.8, 2.05], [0.8, 2.2], [0, 2.2]] }, at: [0, 8.5, 1.9], turn: [0, -6, 0], paint: blue }
    - { shape: { lathe: [[0.8, 2.2], [0.76, 2.9], [0.6, 2.9], [0.6, 2.4], [0, 2.4]] }, at: [0, 8.5, 1.9], turn: [0, -6, 0], paint: rubber }
    - { shape: { pipe: { radius: 0.11, path: [[1, 11, 5], [0, 14, 5.6], [0, 15.6, 5.5]] } }, paint: frame, mirror: true }
    - { shape: { pipe: { radius: 0.06, path: [[-1.7, 13.7, 5.5], [0, 14.2, 5.6], [1.7, 14.2, 5.6]] } }, paint: frame }
    - { shape: { box: [2, 0.2, 0.22] }, at: [0, 12.1, 7.3], turn: [35, 0, 10], paint: cream }
    - { shape: { cylinder: [0.2, 0.9] }, at: [0, 11.6, 7.3], paint: frame }
    - { shape: { lathe: [[0, -0.3], [0.25, -0.15], [0.32, 0.25], [0.26, 0.25], [0, 0.1]] }, at: [1.7, 11.5, 7.9], turn: [20, 90, 0], paint: frame, mirror: true }
    # The foredeck.
    - { shape: { rail: [[3.19, 7.01, 9], [1.92, 7.73, 14], [0.19, 8.51, 17.6]] }, paint: frame, mirror: true }
    - { shape: { pipe: { radius: 0.12, path: [[0, 7.5, 13], [0, 11, 13], [-0.9, 13, 12.6]] } }, paint: frame }
    - { shape: { pipe: { radius: 0.025, path: [[0, 9, 17.8], [-0.9, 13, 12.6], [0, 13, 9], [0, 15.4, 5.5], [0, 12.4, 0], [0, 11.2, -7], [0, 12.2, -15]] } }, paint: rope }
    - { shape: { lathe: [[0, -0.6], [0.55, -0.6], [0.28, -0.4], [0.28, 0.4], [0.55, 0.6], [0, 0.6]] }, at: [0.7, 7.9, 11.5], turn: [0, 0, 90], paint: rust, mirror: true }
    - { shape: { lathe: [[0.26, 0], [0.17, 0.1], [0.17, 0.6], [0.26, 0.64], [0.24, 0.74], [0, 0.76]] }, at: [1.1, 7.8, 14.3], paint: iron, count: 2, step: [0, 0, 0.75], mirror: true }
    # The working deck: hatch, winches, derrick, fish boxes and the bed of the locker.
    - { shape: { box: [1.2, 0.5, 3.2] }, at: [-3.15, 5.3, -3], paint: iron }
    - { shape: { box: [2.4, 0.7, 2.4] }, at: [0.6, 5.45, -3.6], paint: frame }
    - { shape: { box: [2, 0.1, 2] }, at: [0.6, 5.78, -3.6], paint: hole }
    - { shape: { lathe: [[0, -0.7], [0.9, -0.7], [0.9, -0.6], [0.5, -0.55], [0.5, 0.55], [0.9, 0.6], [0.9, 0.7], [0, 0.7]] }, at: [1.9, 6, -8], turn: [0, 0, 90], paint: rust, mirror: true }
    - { shape: { pipe: { radius: 0.13, path: [[0, 6.4, 0.9], [1, 10.5, -6.5]] } }, paint: frame }
    - { shape: { wedge: [0.8, 0.36, 0.5, 0.9, 0.6] }, at: [2.8, 5.4, -1], paint: crate, count: 4, step: [0, 0.36, -0.04], spin: [13, 0, 0] }
    - { shape: { rail: [[3.95, 5.2, -0.2], [3.95, 5, -10], [3.8, 5.1, -14]] }, paint: frame }
    - { shape: { rail: [[0, 0, 0], [0, 0, -2.8], [-0.5, -0.3, -4.2], [-0.9, -0.9, -5]] }, at: [-3.95, 5.05, -6.2], turn: [0, 0, 14], paint: frame }
    - { shape: { lathe: [[0.26, 0], [0.17, 0.1], [0.17, 0.6], [0.26, 0.64], [0.24, 0.74], [0, 0.76]] }, at: [3, 5.15, -17.3], paint: iron, count: 2, step: [0, 0, 0.75], mirror: true }
    # The square gantry, with its blocks and trawl doors.
    - { shape: { wedge: [0.7, 6.8, 1.3, 0.6, 0.7] }, at: [3.3, 8.5, -15.4], paint: frame, mirror: true }
    - { shape: { box: [8.2, 0.75, 0.85] }, at: [0, 11.9, -15.4], paint: frame }
    - { shape: { box: [0.25, 1.8, 0.3] }, at: [2.45, 10.95, -15.4], turn: [0, 0, 45], paint: frame, mirror: true }
    - { shape: { rail: [[-3.4, 12.2, -15.7], [3.4, 12.2, -15.7]] }, paint: frame }
    - { shape: { pipe: { radius: 0.14, path: [[3.3, 11.6, -15.2], [3.6, 5.1, -11.6]] } }, paint: frame, mirror: true }
    - { shape: { lathe: [[0, -0.14], [0.42, -0.14], [0.3, 0], [0.42, 0.14], [0, 0.14]] }, at: [3.9, 11, -15.6], turn: [0, 0, 90], paint: rust, mirror: true }
    - { shape: { ring: [0.13, 0.04] }, at: [3.9, 10.7, -15.7], turn: [124, 84, 45], paint: iron, count: 19, step: [0.016, -0.184, -0.011], spin: [0, 0, 90], mirror: true }
    - { shape: { ball: [0.14, 1.05, 1.5] }, at: [4.2, 6.3, -15.9], turn: [4, 10, 0], paint: rust, mirror: true }
    - { shape: { box: [0.34, 0.1, 2.4] }, at: [4.22, 5.85, -15.9], turn: [4, 0, 0], paint: iron, count: 3, step: [0, 0.45, 0], mirror: true }
    # The drum, and the net still on it.
    - { shape: { lathe: [[0, -0.08], [1.6, -0.08], [1.6, 0.08], [0, 0.08]] }, at: [2.1, 7.2, -16], turn: [0, 0, 90], paint: blue, mirror: true }
    - { shape: { wedge: [0.3, 2.3, 2, 0.3, 0.5] }, at: [2.4, 6.25, -16], paint: iron, mirror: true }
    - { shape: { lathe: [[1, -2], [1.25, -1.5], [1.12, -0.9], [1.3, -0.2], [1.15, 0.6], [1.28, 1.3], [1, 2]] }, at: [0, 7.2, -16], turn: [0, 0, 90], paint: heap }
    - { shape: { ring: [1.27, 0.04] }, at: [-1.8, 7.2, -16], turn: [14, 0, 90], paint: net, count: 13, step: [0.3, 0, 0] }
    - { shape: { ring: [1.28, 0.04] }, at: [-1.65, 7.2, -16], turn: [-17, 0, 90], paint: net, count: 12, step: [0.3, 0, 0] }
    - { shape: { ball: [0.2, 0.2, 0.2] }, at: [-1.5, 8.1, -17.05], paint: float, count: 6, step: [0.6, -0.13, -0.07] }
    - { shape: { net: [[-1.9, 7.6, -17.3], [1.9, 7.6, -17.3], [2.4, 5.7, -18.3], [-2.2, 5.7, -18.3]] }, paint: net }
    # Nets hang from the gantry and the side down to the seabed.
    - { shape: { net: [[1, 5.6, -18.2], [3.6, 5.6, -18.1], [8, -0.77, -22], [4, -0.25, -24]] }, paint: net }
    - { shape: { net: [[-3.6, 11.8, -15.2], [-3.9, 6, -8], [-9, 3.31, -9], [-8.5, 2.86, -16]] }, paint: net }
    - { shape: { net: [[-4.2, 5.5, -13], [-4.2, 5.4, -8], [-7.5, 2.5, -6.5], [-8, 2.29, -12]] }, paint: net }
    - { shape: { net: [[3.3, 11.6, -15.4], [0.4, 11.6, -15.4], [2, 8.6, -16], [3.4, 7.4, -15.6]] }, paint: net }
    - { shape: { net: [[-7, 2.7, -7], [-7, 2.33, -14], [-12, 3.37, -15], [-12.5, 3.56, -9]] }, paint: net }
    - { shape: { pipe: { radius: 0.04, path: [[-3.7, 11.8, -15.2], [-8.6, 1.55, -16.4]] } }, paint: rope }
    - { shape: { ball: [0.24, 0.24, 0.24] }, at: [-4.24, 10.66, -15.33], paint: float, count: 9, step: [-0.544, -1.139, -0.133] }
    - { shape: { pipe: { radius: 0.04, path: [[-8.6, 1.55, -16.4], [-13, 2.64, -9]] } }, paint: rope }
    - { shape: { ball: [0.24, 0.24, 0.24] }, at: [-9.23, 1.71, -15.34], paint: float, count: 7, step: [-0.629, 0.156, 1.057] }
    - { shape: { pipe: { radius: 0.04, path: [[3.6, 5.6, -18.1], [8, -1.37, -22]] } }, paint: rope }
    - { shape: { ball: [0.24, 0.24, 0.24] }, at: [4.33, 4.44, -18.75], paint: float, count: 6, step: [0.733, -1.162, -0.65] }
    - { shape: { pipe: { radius: 0.04, path: [[-9, 1.86, -8], [-9.4, 6.77, -9]] } }, paint: rope }
    - { shape: { ball: [0.24, 0.24, 0.24] }, at: [-9.08, 2.84, -8.2], paint: float, count: 5, step: [-0.08, 0.982, -0.2] }
    - { shape: { ball: [1.6, 0.55, 1] }, at: [-8, 1.44, -13], paint: heap, count: 3, step: [-0.5, 0.08, 1.7], spin: [50, 0, 0] }
    - { shape: { ball: [1.6, 0.55, 1] }, at: [5, -1.17, -23.4], paint: heap, count: 2, step: [1.9, -0.3, 0.8], spin: [60, 0, 0] }
    # One screw on the centre line, ahead of its rudder.
    - { shape: { wedge: [0.3, 3.1, 5.4, 0.9, 5.4] }, at: [0, 1.75, -12.6], paint: red }
    - { shape: { ball: [0.34, 0.34, 0.85] }, at: [0, 1.85, -15.7], paint: bronze }
    - { shape: { ball: [0.49, 0.62, 0.07] }, at: [-0.44, 2.38, -16], turn: [22, -18, 37], paint: bronze }
    - { shape: { ball: [0.49, 0.62, 0.07] }, at: [-0.24, 1.2, -16], turn: [-27, -9, 162], paint: bronze }
    - { shape: { ball: [0.49, 0.62, 0.07] }, at: [0.68, 1.97, -16], turn: [5, 28, -79], paint: bronze }
    - { shape: { box: [0.3, 0.25, 3] }, at: [0, 0.32, -16.2], paint: red }
    - { shape: { pipe: { radius: 0.1, path: [[0, 0.3, -17.2], [0, 3.6, -17.2]] } }, paint: iron }
    - { shape: { wedge: [0.14, 2.4, 1, 0.14, 1.3] }, at: [0.06, 1.9, -17.7], turn: [-7, 0, 0], paint: red }
    # Growth, and what fell off her.
    - { shape: { lathe: [[0.06, 0], [0.16, 0.5], [0.13, 0.8], [0.08, 0.8], [0.06, 0.4]] }, at: [-3, 8.5, 3], turn: [0, 14, 0], paint: sponge, count: 4, step: [0.04, 0, 0.16], spin: [95, 0, 9] }
    - { shape: { pipe: { radius: 0.035, path: [[0, 0, 0], [0.06, -0.5, 0.05], [0.03, -1.1, -0.06]] } }, at: [3.28, 8.4, 1], paint: rust, count: 8, step: [0, 0, 1.02], spin: [70, 0, 0], mirror: true }
    - { shape: { wedge: [0.8, 0.36, 0.5, 0.9, 0.6] }, at: [-6, 1.96, 1], turn: [20, 0, 14], paint: crate, count: 4, step: [-1, 0.15, 1.1], spin: [57, 9, 0] }
    - { shape: { lathe: [[0, -0.45], [0.32, -0.45], [0.32, -0.17], [0.35, -0.15], [0.32, -0.13], [0.32, 0.13], [0.35, 0.15], [0.32, 0.17], [0.32, 0.45], [0, 0.45]] }, at: [-6, 2.44, 9], turn: [30, 0, 80], paint: rust, count: 2, step: [-1.2, 0.2, 1.5], spin: [0, 40, 0] }
    - { shape: { ring: [0.42, 0.18] }, at: [-7, 1.89, -2.5], paint: rubber }
