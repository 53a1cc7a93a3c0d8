# An obstacle's rect is [x, y, width, height].
scenery: flood
seconds: 68
cars: 9
passers_by: 8

victims:
  - { name: Yanis, at: [560, 260] }
  - { name: Sara, at: [1220, 340], hair: long }
  - { name: Adam, at: [1500, 900] }
  - { name: Maya, at: [680, 1040], hair: bunches }

obstacles:
  # The family's house
  - { kind: houses, rect: [0, 570, 105, 120] }
  # North-west: Yanis is reached from the west, or from the top of the road
  - { kind: houses, rect: [0, 40, 200, 130] }
  - { kind: shops, rect: [0, 270, 160, 130] }
  - { kind: houses, rect: [240, 270, 200, 130] }
  - { kind: danger, rect: [440, 370, 220, 60] }
  - { kind: houses, rect: [660, 250, 110, 240] }
  - { kind: garden, rect: [660, 150, 110, 100] }
  - { kind: houses, rect: [280, 60, 200, 130] }
  - { kind: danger, rect: [560, 0, 130, 70] }
  # North-east: Sara is behind the market
  - { kind: houses, rect: [930, 110, 180, 130] }
  - { kind: danger, rect: [1030, 240, 80, 120] }
  - { kind: shops, rect: [930, 360, 180, 130] }
  - { kind: danger, rect: [1110, 440, 220, 50] }
  - { kind: houses, rect: [1330, 360, 300, 130] }
  - { kind: garden, rect: [1190, 0, 140, 70] }
  - { kind: houses, rect: [1190, 150, 300, 120] }
  - { kind: hospital, rect: [1570, 40, 230, 160] }
  - { kind: danger, rect: [1710, 280, 90, 210] }
  # South-west: Maya is cut off from the road
  - { kind: danger, rect: [380, 650, 180, 70] }
  - { kind: shops, rect: [560, 650, 210, 130] }
  - { kind: houses, rect: [0, 760, 200, 130] }
  - { kind: garden, rect: [280, 720, 180, 110] }
  - { kind: houses, rect: [540, 860, 230, 90] }
  - { kind: danger, rect: [730, 950, 40, 250] }
  - { kind: houses, rect: [380, 950, 210, 130] }
  - { kind: houses, rect: [80, 970, 220, 150] }
  - { kind: danger, rect: [380, 910, 160, 40] }
  # South-east: Adam has one way in from each road
  - { kind: houses, rect: [930, 650, 300, 130] }
  - { kind: danger, rect: [1230, 650, 170, 80] }
  - { kind: shops, rect: [1400, 650, 300, 130] }
  - { kind: garden, rect: [930, 860, 110, 260] }
  - { kind: houses, rect: [1120, 860, 130, 260] }
  - { kind: danger, rect: [1330, 780, 70, 220] }
  - { kind: houses, rect: [1330, 1000, 300, 120] }
  - { kind: danger, rect: [1610, 860, 110, 140] }
  - { kind: garden, rect: [1710, 1080, 90, 120] }
