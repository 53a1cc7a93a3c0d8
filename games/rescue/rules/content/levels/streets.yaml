# An obstacle's rect is [x, y, width, height].
scenery: streets
seconds: 75
cars: 6
passers_by: 6

victims:
  - { name: Lina, at: [940, 310], hair: long }
  - { name: Marc, at: [1350, 760] }
  - { name: Noé, at: [760, 940] }

obstacles:
  # The family's house
  - { kind: houses, rect: [0, 570, 105, 120] }
  # North-west
  - { kind: houses, rect: [80, 70, 260, 120] }
  - { kind: garden, rect: [420, 70, 140, 120] }
  - { kind: houses, rect: [640, 50, 130, 120] }
  - { kind: shops, rect: [80, 270, 260, 130] }
  - { kind: houses, rect: [420, 270, 140, 130] }
  - { kind: houses, rect: [640, 250, 130, 240] }
  # North-east
  - { kind: houses, rect: [930, 50, 300, 120] }
  - { kind: hospital, rect: [1310, 110, 260, 150] }
  - { kind: garden, rect: [1650, 70, 110, 130] }
  - { kind: shops, rect: [1020, 260, 210, 130] }
  - { kind: danger, rect: [930, 390, 200, 100] }
  - { kind: houses, rect: [1310, 360, 300, 130] }
  - { kind: garden, rect: [1690, 300, 110, 190] }
  # South-west: Noé is by the road, with a back lane home
  - { kind: houses, rect: [40, 760, 200, 130] }
  - { kind: danger, rect: [380, 650, 180, 80] }
  - { kind: shops, rect: [560, 650, 210, 130] }
  - { kind: garden, rect: [320, 730, 140, 160] }
  - { kind: houses, rect: [540, 860, 130, 200] }
  - { kind: houses, rect: [120, 980, 320, 130] }
  - { kind: danger, rect: [540, 1140, 230, 60] }
  # South-east: Marc waits in a yard that opens far from the crossing
  - { kind: shops, rect: [930, 650, 300, 130] }
  - { kind: danger, rect: [1230, 650, 230, 50] }
  - { kind: houses, rect: [1460, 650, 200, 130] }
  - { kind: garden, rect: [1120, 780, 110, 90] }
  - { kind: houses, rect: [1120, 870, 400, 130] }
  - { kind: danger, rect: [1620, 870, 180, 80] }
  - { kind: houses, rect: [930, 870, 110, 240] }
  - { kind: garden, rect: [1300, 1000, 100, 110] }
  - { kind: houses, rect: [1600, 1070, 200, 130] }
