# Switchbacks down a mountain. Ice speeds walkers up, and towers on a ledge see further.
scenery: snow
gate: [446, 204]
roads:
  - [[250, -12], [250, 62], [70, 62], [70, 134], [330, 134], [330, 204], [446, 204]]
  - [[-12, 206], [190, 206], [214, 134], [330, 134], [330, 204], [446, 204]]
flights:
  - [[-12, 40], [200, 110], [340, 160], [446, 204]]
  - [[340, -12], [290, 110], [350, 170], [446, 204]]
slots:
  - { at: [104, 100] }
  - { at: [156, 100], ledge: true }
  - { at: [212, 100] }
  - { at: [282, 102], ledge: true }
  - { at: [38, 104] }
  - { at: [84, 174] }
  - { at: [128, 172] }
  - { at: [170, 170] }
  - { at: [238, 168] }
  - { at: [296, 168] }
  - { at: [364, 174], ledge: true }
  - { at: [356, 118] }
  - { at: [298, 214] }
  - { at: [402, 172] }
zones:
  - { kind: ice, at: [160, 62], radius: 30 }
  - { kind: ice, at: [60, 206], radius: 28 }
  - { kind: ice, at: [268, 134], radius: 20 }
ponds:
  - { at: [420, 84], radius: 28 }
