tender:
  paints:
    hull: { colour: 0xc8501e, rust: 0.4, growth: 0.3 }
    white: { colour: 0xd8dcd8, rust: 0.3, growth: 0.3 }
    red: { colour: 0x702a22, rust: 0.3, growth: 0.3 }
  parts:
    - { shape: { hull: [[-15.0, 3.2, 0, 2], [-9.0, 4, -3, 2], [1.0, 4, -3, 2], [9.0, 2.8, -3, 2.8], [15.0, 0.1, 0, 3.6]] }, paint: hull, bottom: red, waterline: -0.5, solid: true }
    - { shape: { wedge: [6, 5, 10, 5.4, 8] }, at: [0, 4.5, 3], paint: white, solid: true }
    - { shape: { rail: [[3.8, 2, -9.0], [3.8, 2, 1.0]] }, paint: white, mirror: true }
    - { shape: { letters: { text: LR 7314 ABC, height: 0.8 } }, at: [-4.05, 1, 0], turn: [90, 0, 0], paint: white }
