# What lies round the dives: money, the ship and her chart. Prices are in euros. Places are
# [east, north] in metres, in the frame of `site.yaml`.

prices:
  start: 500
  archives: 500
  contract: 1000
  # For each point of integrity.
  repair: 4
  # The per cent of each sale that goes to the debt, while there is one.
  repayment: 50

# The chart runs faster than life: metres and degrees in a second of play.
ship: { speed: 130, turn_degrees: 300, gather_seconds: 0.8 }

sonar:
  range: 400
  # A survey narrows an area only from this far from every survey that has shaped it.
  baseline: 150
  # The radius of an area after each such survey.
  radii: [150, 75, 50]

chart:
  id: ouest-brisant
  south_west: [-940, -700]
  north_east: [1200, 540]
  port: [900, -420]
  # Shown by the contract, by the archive pack, and by the module's data.
  search: { at: [5, 45], radius: 345 }
  last_fix: { at: [-30, 85], radius: 85 }
  lead: { at: [-730, 340], radius: 150 }
  # The first is the one from which the site's routes start.
  anchorages:
    - { id: south, at: [0, -240] }
    - { id: west, at: [-285, 40] }
    - { id: north, at: [0, 335] }
    - { id: east, at: [300, 50] }
  # The ship keeps `clearance` from a reef's path, and from the edge of the land.
  reefs:
    - clearance: 42
      path:
        [[0, -158], [95, -140], [178, -78], [226, 20], [232, 130], [170, 232], [60, 278],
         [-62, 268], [-166, 200], [-216, 86], [-206, -30], [-160, -118], [-80, -152], [0, -158]]
    - { clearance: 34, path: [[470, -430], [530, -395], [560, -350]] }
    - { clearance: 30, path: [[700, 30], [745, 110], [730, 190]] }
    - { clearance: 30, path: [[-560, -380], [-470, -440], [-400, -445]] }
  land:
    - clearance: 26
      path:
        [[1200, 300], [1140, 235], [1150, 140], [1085, 70], [1060, -40], [1105, -140], [1050, -225],
         [955, -245], [915, -290], [985, -325], [1010, -410], [975, -495], [890, -525], [815, -490],
         [770, -530], [700, -590], [590, -600], [520, -655], [470, -700], [1200, -700]]
    - clearance: 26
      path: [[590, -150], [640, -185], [715, -160], [735, -105], [700, -45], [645, -30], [620, -85]]
