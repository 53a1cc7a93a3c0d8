survey-ship:
  paints:
    hull: { colour: 0xc8501e, rust: 0.4, growth: 0.3 }
    white: { colour: 0xd8dcd8, rust: 0.3, growth: 0.3 }
    red: { colour: 0x702a22, rust: 0.3, growth: 0.3 }
  parts:
    - { shape: { hull: [[-21.0, 3.6799999999999997, 3, 4.8], [-15.0, 4.6, 0, 4.8], [7.0, 4.6, 0, 4.8], [15.0, 3.2199999999999998, 0, 5.6], [21.0, 0.1, 3, 6.4]] }, paint: hull, bottom: red, waterline: 2.5, solid: true }
    - { shape: { wedge: [6, 5, 10, 5.4, 8] }, at: [0, 7.3, 4], paint: white, solid: true }
    - { shape: { rail: [[4.3999999999999995, 4.8, -15.0], [4.3999999999999995, 4.8, 7.0]] }, paint: white, mirror: true }
    - { shape: { letters: { text: LR 7314 ABC, height: 0.8 } }, at: [-4.6499999999999995, 3.8, 0], turn: [90, 0, 0], paint: white }
