towfish:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
module:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
piece:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
gyrocompass:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
bell:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
ingots:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
amphora:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
strongbox:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
lantern:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
propeller:
  paints:
    a: { colour: 0xe0a020 }
  parts:
    - { shape: { box: [0.7, 0.7, 0.7] }, paint: a }
