# The mapping module: an instrument case whose lamp still burns.
module:
  paints:
    orange: { colour: 0xff6a10, shine: 0.4 }
    black: { colour: 0x1c1e22, shine: 0.3 }
    steel: { colour: 0xc0c4c8, shine: 0.7 }
    mark: { colour: 0xffffff }
    lamp: { colour: 0x50ffb0, shine: 0.5, glow: 1 }
  parts:
    - { shape: { box: [0.74, 0.54, 0.54] }, at: [0, -0.16, 0], paint: orange }
    - { shape: { wedge: [0.74, 0.1, 0.54, 0.66, 0.46] }, at: [0, 0.16, 0], paint: orange }
    - { shape: { box: [0.77, 0.035, 0.57] }, at: [0, 0.06, 0], paint: black }
    - { shape: { pipe: { radius: 0.03, path: [[0.36, -0.42, -0.29], [0.36, 0.2, -0.29], [0.36, 0.2, 0.29], [0.36, -0.42, 0.29], [0.36, -0.42, -0.29]] } }, paint: black, mirror: true }
    - { shape: { box: [0.06, 0.12, 0.59] }, at: [0.23, 0.05, 0], paint: steel, mirror: true }
    - { shape: { box: [0.5, 0.22, 0.56] }, at: [0, -0.19, 0], paint: black }
    - { shape: { letters: { text: MAP, height: 0.13 } }, at: [0, -0.19, 0.285], turn: [180, 0, 0], paint: mark }
    - { shape: { letters: { text: MAP, height: 0.13 } }, at: [0, -0.19, -0.285], paint: mark }
    - { shape: { cylinder: [0.035, 0.82] }, at: [0, -0.2, -0.12], turn: [0, 0, 90], paint: steel, count: 3, step: [0, 0, 0.12] }
    - { shape: { pipe: { radius: 0.02, path: [[-0.15, 0.2, 0], [-0.15, 0.33, 0], [0.15, 0.33, 0], [0.15, 0.2, 0]] } }, paint: steel }
    - { shape: { cylinder: [0.07, 0.04] }, at: [0.23, 0.23, 0.12], paint: black }
    - { shape: { ball: [0.055, 0.075, 0.055] }, at: [0.23, 0.28, 0.12], paint: lamp }
    - { shape: { pipe: { radius: 0.012, path: [[-0.26, 0.2, -0.12], [-0.26, 0.55, -0.12]] } }, paint: black }

# A machined rotor, stamped by a navy long gone.
piece:
  paints:
    gun: { colour: 0x3c424c, rust: 0.12, shine: 0.8 }
    black: { colour: 0x14161a, shine: 0.5 }
    brass: { colour: 0xe0b858, shine: 0.8 }
    mark: { colour: 0xf0e8d0 }
  parts:
    - { shape: { lathe: [[0, -0.13], [0.3, -0.13], [0.34, -0.09], [0.34, 0.09], [0.3, 0.13], [0.26, 0.13], [0.25, 0.1], [0, 0.1]] }, at: [0, -0.06, 0], turn: [0, 90, 0], paint: gun }
    - { shape: { pipe: { radius: 0.022, path: [[0.3, 0, -0.06], [0.37, 0, -0.06], [0.37, 0, 0.06], [0.3, 0, 0.06]] } }, at: [0, -0.06, 0], paint: gun, count: 26, spin: [0, 0, 13.846] }
    - { shape: { ring: [0.3, 0.014] }, at: [0, -0.06, -0.13], turn: [0, 90, 0], paint: brass, count: 2, step: [0, 0, 0.26] }
    - { shape: { pipe: { radius: 0.012, path: [[0.2, 0, -0.15], [0.2, 0, 0.13], [0.24, 0, 0.11]] } }, at: [0, -0.06, 0], paint: brass, count: 26, spin: [0, 0, 13.846] }
    - { shape: { lathe: [[0, -0.3], [0.04, -0.3], [0.04, -0.17], [0.09, -0.16], [0.09, 0.12], [0.15, 0.12], [0.15, 0.14], [0, 0.14]] }, at: [0, -0.06, 0], turn: [0, 90, 0], paint: black }
    - { shape: { ring: [0.15, 0.01] }, at: [0, -0.06, 0.14], turn: [0, 90, 0], paint: brass }
    - { shape: { letters: { text: M, height: 0.1 } }, at: [0, -0.02, 0.145], turn: [180, 0, 0], paint: brass }
    - { shape: { letters: { text: 1943, height: 0.045 } }, at: [0, -0.125, 0.145], turn: [180, 0, 0], paint: mark }
    - { shape: { wedge: [0.56, 0.1, 0.36, 0.36, 0.28] }, at: [0, -0.4, 0], paint: black }

# A gyrocompass in its gimbals.
gyrocompass:
  paints:
    green: { colour: 0x78b4a4, rust: 0.15, shine: 0.4 }
    brass: { colour: 0xe0b450, shine: 0.8 }
    black: { colour: 0x181a1c, shine: 0.4 }
    card: { colour: 0xf4f0dc }
    red: { colour: 0xe02818 }
  parts:
    - { shape: { lathe: [[0.3, -0.45], [0.3, -0.4], [0.18, -0.36], [0.15, -0.2], [0.2, -0.16], [0, -0.16]] }, paint: green }
    - { shape: { pipe: { radius: 0.035, path: [[0, -0.2, 0], [0.3, -0.18, 0], [0.37, 0, 0], [0.37, 0.14, 0]] } }, paint: green, mirror: true }
    - { shape: { cylinder: [0.05, 0.82] }, at: [0, 0.12, 0], turn: [0, 0, 90], paint: brass }
    - { shape: { lathe: [[0, -0.24], [0.16, -0.2], [0.26, -0.08], [0.27, 0.07], [0, 0.07]] }, at: [0, 0.12, 0], turn: [0, 50, 0], paint: black }
    - { shape: { ring: [0.33, 0.022] }, at: [0, 0.12, 0], turn: [0, 20, 0], paint: brass }
    - { shape: { lathe: [[0.28, 0.03], [0.29, 0.1], [0.245, 0.1], [0.245, 0.07]] }, at: [0, 0.12, 0], turn: [0, 50, 0], paint: brass }
    - { shape: { lathe: [[0.245, 0.075], [0, 0.075]] }, at: [0, 0.12, 0], turn: [0, 50, 0], paint: card }
    - { shape: { pipe: { radius: 0.01, path: [[0.17, 0.078, 0], [0.235, 0.078, 0]] } }, at: [0, 0.12, 0], turn: [0, 50, 0], paint: black, count: 12, spin: [30, 0, 0] }
    - { shape: { wedge: [0.07, 0.2, 0.012, 0.01, 0.012] }, at: [0, 0.236, 0.014], turn: [0, -40, 0], paint: red }
    - { shape: { ball: [0.03, 0.03, 0.03] }, at: [0, 0.175, 0.065], paint: brass }

# A ship's bell, still on its yoke.
bell:
  paints:
    bronze: { colour: 0xd8a444, rust: 0.25, growth: 0.42, shine: 0.7 }
    green: { colour: 0x58ac8c, growth: 0.2, shine: 0.3 }
    iron: { colour: 0x50443a, rust: 0.55, growth: 0.3 }
    rope: { colour: 0xc0b088 }
  parts:
    - { shape: { lathe: [[0.44, -0.45], [0.45, -0.4], [0.37, -0.3], [0.3, -0.12], [0.26, 0.1], [0.24, 0.22], [0.17, 0.31], [0, 0.34]] }, paint: bronze }
    - { shape: { ring: [0.375, 0.018] }, at: [0, -0.3, 0], paint: green }
    - { shape: { ring: [0.255, 0.015] }, at: [0, 0.13, 0], paint: green, count: 2, step: [0, 0.045, 0] }
    - { shape: { ring: [0.09, 0.035] }, at: [0, 0.4, 0], turn: [0, 0, 90], paint: bronze }
    - { shape: { box: [0.8, 0.09, 0.08] }, at: [0, 0.43, 0], turn: [0, 0, 6], paint: iron }
    - { shape: { cylinder: [0.06, 0.14] }, at: [0.38, 0.47, 0], turn: [0, 0, 96], paint: iron, count: 2, step: [-0.76, -0.08, 0] }
    - { shape: { pipe: { radius: 0.025, path: [[0.3, -0.42, 0], [0.55, -0.42, 0.15], [0.6, -0.42, 0.4], [0.4, -0.42, 0.55]] } }, paint: rope }

# Copper ingots, stacked crosswise.
ingots:
  paints:
    copper: { colour: 0xe88448, rust: 0.3, growth: 0.38, shine: 0.75 }
    green: { colour: 0x58b094, growth: 0.25, shine: 0.3 }
    wood: { colour: 0x6a5030, rust: 0.3, growth: 0.45 }
  parts:
    - { shape: { box: [0.14, 0.1, 1.1] }, at: [-0.42, -0.4, 0], paint: wood, count: 3, step: [0.42, 0, 0] }
    - { shape: { wedge: [0.24, 0.16, 0.95, 0.17, 0.85] }, at: [0, -0.27, -0.4], turn: [90, 0, 0], paint: copper, count: 4, step: [0, 0, 0.27] }
    - { shape: { wedge: [0.24, 0.16, 0.95, 0.17, 0.85] }, at: [-0.28, -0.11, 0], paint: copper, count: 2, step: [0.56, 0, 0.03], spin: [4, 0, 0] }
    - { shape: { wedge: [0.24, 0.16, 0.95, 0.17, 0.85] }, at: [0, -0.11, -0.04], paint: green }
    - { shape: { wedge: [0.24, 0.16, 0.95, 0.17, 0.85] }, at: [0, 0.05, -0.15], turn: [86, 0, 0], paint: copper, count: 2, step: [0.03, 0, 0.3], spin: [7, 0, 0] }
    - { shape: { wedge: [0.24, 0.16, 0.95, 0.17, 0.85] }, at: [0.02, 0.21, 0], turn: [18, 0, 0], paint: copper }
    - { shape: { letters: { text: CU, height: 0.1 } }, at: [0.02, 0.295, 0], turn: [108, 90, 0], paint: wood }

# An amphora, leaning in the sand.
amphora:
  paints:
    clay: { colour: 0xd87c44, rust: 0.2, growth: 0.48, shine: 0.1 }
    band: { colour: 0x3a241c, growth: 0.25 }
    shell: { colour: 0xe8e0cc }
  parts:
    - { shape: { lathe: [[0, -0.66], [0.05, -0.62], [0.07, -0.52], [0.2, -0.33], [0.29, -0.08], [0.31, 0.1], [0.26, 0.25], [0.12, 0.35], [0.09, 0.42], [0.09, 0.6], [0.14, 0.64], [0.14, 0.68], [0.08, 0.68]] }, at: [0, -0.12, 0], turn: [0, 0, 58], paint: clay }
    - { shape: { lathe: [[0.08, 0.68], [0.06, 0.5], [0, 0.5]] }, at: [0, -0.12, 0], turn: [0, 0, 58], paint: band }
    - { shape: { lathe: [[0.298, -0.04], [0.314, 0.1], [0.304, 0.135]] }, at: [0, -0.12, 0], turn: [0, 0, 58], paint: band }
    - { shape: { pipe: { radius: 0.032, path: [[0.08, 0.56, 0], [0.25, 0.59, 0], [0.28, 0.45, 0], [0.24, 0.24, 0]] } }, at: [0, -0.12, 0], turn: [0, 0, 58], paint: clay, count: 2, spin: [180, 0, 0] }
    - { shape: { pipe: { radius: 0.012, path: [[0.2, -0.33, 0], [0.245, -0.2, 0.05], [0.24, -0.18, 0.1], [0.26, -0.1, 0.12]] } }, at: [0, -0.12, 0], turn: [0, 0, 58], paint: shell, count: 3, spin: [100, 0, 0] }

# A purser's strongbox, bound in brass.
strongbox:
  paints:
    green: { colour: 0x2c8458, rust: 0.36, growth: 0.25, shine: 0.3 }
    brass: { colour: 0xe0b450, growth: 0.18, shine: 0.7 }
    black: { colour: 0x101010 }
  parts:
    - { shape: { box: [1, 0.5, 0.64] }, at: [0, -0.2, 0], paint: green }
    - { shape: { cylinder: [0.315, 0.99] }, at: [0, 0.05, 0], turn: [0, 0, 90], paint: green }
    - { shape: { box: [0.09, 0.5, 0.67] }, at: [-0.46, -0.2, 0], paint: brass, count: 4, step: [0.307, 0, 0] }
    - { shape: { cylinder: [0.335, 0.09] }, at: [-0.46, 0.05, 0], turn: [0, 0, 90], paint: brass, count: 4, step: [0.307, 0, 0] }
    - { shape: { box: [1.02, 0.025, 0.66] }, at: [0, 0.04, 0], paint: black }
    - { shape: { box: [0.16, 0.22, 0.72] }, at: [0, -0.02, 0], paint: brass }
    - { shape: { box: [0.03, 0.08, 0.73] }, at: [0, -0.04, 0], paint: black }
    - { shape: { ring: [0.1, 0.02] }, at: [0.53, -0.13, 0], turn: [0, 0, 90], paint: brass, mirror: true }
    - { shape: { cylinder: [0.05, 0.015] }, at: [-0.2, -0.41, 0.45], turn: [0, 12, 0], paint: brass, count: 6, step: [0.1, 0, 0.025], spin: [70, 6, 0] }

# A masthead lantern, with a ribbed lens.
lantern:
  paints:
    copper: { colour: 0xe08848, rust: 0.3, growth: 0.38, shine: 0.7 }
    brass: { colour: 0xe0b858, growth: 0.15, shine: 0.7 }
    lens: { colour: 0xd8f0e0, shine: 1, glow: 0.03 }
  parts:
    - { shape: { lathe: [[0.32, -0.45], [0.32, -0.4], [0.28, -0.38], [0.28, -0.24], [0, -0.24]] }, paint: copper }
    - { shape: { lathe: [[0.22, -0.24], [0.26, -0.05], [0.22, 0.16]] }, paint: lens }
    - { shape: { ring: [0.24, 0.028] }, at: [0, -0.19, 0], paint: lens, count: 6, step: [0, 0.06, 0] }
    - { shape: { lathe: [[0, 0.16], [0.3, 0.16], [0.3, 0.22], [0.14, 0.36], [0.12, 0.46], [0.18, 0.47], [0.1, 0.55], [0, 0.57]] }, paint: copper }
    - { shape: { pipe: { radius: 0.016, path: [[0.28, -0.26, 0], [0.32, -0.05, 0], [0.28, 0.18, 0]] } }, paint: brass, count: 6, spin: [60, 0, 0] }
    - { shape: { pipe: { radius: 0.02, path: [[-0.3, 0.2, 0], [-0.33, 0.5, 0.05], [-0.16, 0.72, 0.1], [0.16, 0.72, 0.1], [0.33, 0.5, 0.05], [0.3, 0.2, 0]] } }, paint: brass }

# A bronze propeller, on the stump of its shaft.
propeller:
  paints:
    bronze: { colour: 0xe0ac50, rust: 0.25, growth: 0.4, shine: 0.7 }
    iron: { colour: 0x50443a, rust: 0.6, growth: 0.3 }
    green: { colour: 0x58ac8c, growth: 0.2, shine: 0.3 }
  parts:
    - { shape: { lathe: [[0, -0.16], [0.12, -0.16], [0.14, 0], [0.12, 0.14], [0.06, 0.24], [0, 0.27]] }, at: [0, -0.2, 0], turn: [0, 18, 0], paint: bronze }
    - { shape: { ring: [0.125, 0.018] }, at: [0, -0.076, 0.04], turn: [0, 18, 0], paint: green }
    - { shape: { ball: [0.23, 0.307, 0.032] }, at: [0, -0.095, -0.323], turn: [60, -57, -55], paint: bronze }
    - { shape: { ball: [0.23, 0.307, 0.032] }, at: [-0.339, -0.2, 0], turn: [180, -80, -90], paint: bronze }
    - { shape: { ball: [0.23, 0.307, 0.032] }, at: [0, -0.305, 0.323], turn: [-60, -57, -125], paint: bronze }
    - { shape: { ball: [0.23, 0.307, 0.032] }, at: [0.339, -0.2, 0], turn: [0, -44, -90], paint: bronze }
    - { shape: { lathe: [[0, -0.5], [0.06, -0.5], [0.06, -0.1]] }, at: [0, -0.2, 0], turn: [0, 18, 0], paint: iron }

# The Sagitta's towed sonar, and what is left of its cable.
towfish:
  paints:
    yellow: { colour: 0xf8c810, rust: 0.15, growth: 0.15, shine: 0.45 }
    black: { colour: 0x16181a, growth: 0.1, shine: 0.3 }
    mark: { colour: 0x080808 }
    steel: { colour: 0xb0b4b4, rust: 0.2, shine: 0.6 }
    orange: { colour: 0xf06018, rust: 0.1, growth: 0.1, shine: 0.3 }
  parts:
    - { shape: { lathe: [[0, -1], [0.09, -0.98], [0.24, -0.62], [0.25, -0.55], [0.25, 0.66]] }, at: [0, -0.17, 0], turn: [0, 90, 0], paint: yellow }
    - { shape: { lathe: [[0.255, 0.66], [0.23, 0.8], [0.15, 0.94], [0, 1]] }, at: [0, -0.17, 0], turn: [0, 90, 0], paint: black }
    - { shape: { wedge: [0.03, 0.84, 0.42, 0.03, 0.28] }, at: [0, -0.12, -0.8], paint: orange, count: 2, spin: [0, 0, 90] }
    - { shape: { box: [0.54, 0.22, 1.24] }, at: [0, -0.11, 0.03], paint: yellow }
    - { shape: { box: [0.5, 0.07, 1.1] }, at: [0, -0.28, 0.03], paint: black }
    - { shape: { letters: { text: LR 7314, height: 0.16 } }, at: [0.275, -0.11, 0.03], turn: [-90, 0, 0], paint: mark, mirror: true }
    - { shape: { box: [0.22, 0.04, 1.24] }, at: [0, 0.07, 0.03], paint: yellow }
    - { shape: { letters: { text: LR 7314, height: 0.15 } }, at: [0, 0.095, 0.03], turn: [-90, 90, 0], paint: mark }
    - { shape: { pipe: { radius: 0.025, path: [[0.26, -0.17, 0.66], [0.26, 0.1, 0.85], [0, 0.2, 0.95]] } }, paint: steel, mirror: true }
    - { shape: { pipe: { radius: 0.04, path: [[0, 0.2, 0.95], [0, 0.1, 1.5], [0.1, -0.12, 2.3], [0.45, -0.14, 3.6], [0.3, -0.16, 5], [-0.4, -0.26, 6.6], [-0.5, -0.3, 8.2], [0.15, -0.34, 10], [0.2, -0.3, 11.6], [0, -0.1, 12.6]] } }, paint: orange }
    - { shape: { pipe: { radius: 0.012, path: [[0, 0, 0], [0.04, 0, 0.2], [0.2, 0.03, 0.42]] } }, at: [0, -0.1, 12.58], paint: steel, count: 7, spin: [0, 0, 51] }
