coaster:
  paints:
    hull: { colour: 0xc8501e, rust: 0.4, growth: 0.3 }
    white: { colour: 0xd8dcd8, rust: 0.3, growth: 0.3 }
    red: { colour: 0x702a22, rust: 0.3, growth: 0.3 }
  parts:
    - { shape: { hull: [[-23.0, 3.44, 3, 5], [-17.0, 4.3, 0, 5], [9.0, 4.3, 0, 5], [17.0, 3.01, 0, 5.8], [23.0, 0.1, 3, 6.6]] }, paint: hull, bottom: red, waterline: 2.5, solid: true }
    - { shape: { wedge: [6, 5, 10, 5.4, 8] }, at: [0, 7.5, -16], paint: white, solid: true }
    - { shape: { rail: [[4.1, 5, -17.0], [4.1, 5, 9.0]] }, paint: white, mirror: true }
    - { shape: { letters: { text: LR 7314 ABC, height: 0.8 } }, at: [-4.35, 4, 0], turn: [90, 0, 0], paint: white }
