trawler:
  paints:
    hull: { colour: 0xc8501e, rust: 0.4, growth: 0.3 }
    white: { colour: 0xd8dcd8, rust: 0.3, growth: 0.3 }
    red: { colour: 0x702a22, rust: 0.3, growth: 0.3 }
  parts:
    - { shape: { hull: [[-18.0, 3.2, 3, 4.6], [-12.0, 4, 0, 4.6], [4.0, 4, 0, 4.6], [12.0, 2.8, 0, 5.3999999999999995], [18.0, 0.1, 3, 6.199999999999999]] }, paint: hull, bottom: red, waterline: 2.5, solid: true }
    - { shape: { wedge: [6, 5, 10, 5.4, 8] }, at: [0, 7.1, 5], paint: white, solid: true }
    - { shape: { rail: [[3.8, 4.6, -12.0], [3.8, 4.6, 4.0]] }, paint: white, mirror: true }
    - { shape: { letters: { text: LR 7314 ABC, height: 0.8 } }, at: [-4.05, 3.5999999999999996, 0], turn: [90, 0, 0], paint: white }
