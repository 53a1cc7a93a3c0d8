# An obstacle's rect is [x, y, width, height].
scenery: relief
seconds: 62
cars: 12
passers_by: 10

victims:
  - { name: Emma, at: [470, 230], hair: long }
  - { name: Louis, at: [930, 250] }
  - { name: Chloé, at: [1420, 320], hair: bunches }
  - { name: Hugo, at: [1180, 980] }
  - { name: Inès, at: [420, 980], hair: long }

obstacles:
  # The family's house
  - { kind: houses, rect: [0, 570, 105, 120] }
  # North-west: the camp round Emma
  - { kind: tents, rect: [0, 0, 180, 190] }
  - { kind: houses, rect: [0, 270, 130, 130] }
  - { kind: tents, rect: [210, 300, 200, 100] }
  - { kind: danger, rect: [410, 340, 230, 80] }
  - { kind: houses, rect: [640, 250, 130, 240] }
  - { kind: garden, rect: [260, 80, 110, 140] }
  - { kind: tents, rect: [370, 80, 270, 60] }
  - { kind: danger, rect: [570, 140, 70, 110] }
  - { kind: tents, rect: [720, 0, 50, 170] }
  # North-east: Chloé is behind the hospital
  - { kind: houses, rect: [930, 0, 200, 130] }
  - { kind: tents, rect: [1010, 210, 120, 150] }
  - { kind: shops, rect: [930, 360, 200, 130] }
  - { kind: danger, rect: [1130, 420, 180, 70] }
  - { kind: hospital, rect: [1210, 80, 260, 140] }
  - { kind: danger, rect: [1210, 220, 100, 200] }
  - { kind: houses, rect: [1310, 410, 310, 80] }
  - { kind: houses, rect: [1550, 80, 130, 250] }
  - { kind: tents, rect: [1700, 410, 100, 80] }
  - { kind: danger, rect: [1760, 0, 40, 330] }
  # South-west: Inès is walled off from the home
  - { kind: danger, rect: [340, 650, 220, 70] }
  - { kind: shops, rect: [560, 650, 210, 130] }
  - { kind: tents, rect: [0, 740, 200, 90] }
  - { kind: garden, rect: [200, 740, 140, 90] }
  - { kind: houses, rect: [200, 830, 140, 290] }
  - { kind: danger, rect: [420, 800, 100, 100] }
  - { kind: houses, rect: [520, 860, 170, 130] }
  - { kind: tents, rect: [0, 910, 120, 290] }
  - { kind: danger, rect: [420, 1070, 350, 50] }
  # South-east: Hugo is in the middle of the depot
  - { kind: houses, rect: [930, 650, 300, 130] }
  - { kind: danger, rect: [1230, 650, 190, 70] }
  - { kind: shops, rect: [1500, 650, 300, 130] }
  - { kind: tents, rect: [930, 780, 130, 220] }
  - { kind: danger, rect: [1060, 840, 270, 50] }
  - { kind: garden, rect: [1000, 1000, 90, 110] }
  - { kind: tents, rect: [1090, 1070, 320, 50] }
  - { kind: houses, rect: [1410, 860, 200, 130] }
  - { kind: danger, rect: [1690, 860, 110, 140] }
  - { kind: houses, rect: [1500, 1070, 300, 130] }
