# Lengths are in pixels, with y growing downwards; speeds are in pixels a second.

# Played in this order, then again from the first. Each is a file in levels/.
levels: [streets, flood, relief]

world:
  width: 1800
  height: 1200

papa:
  start: [260, 620]
  # The side of the square that collides.
  size: 30
  speed: 250
  # A corner that catches him by this much or less steers him round it.
  corner_easing: 20

home:
  at: [180, 620]
  radius: 62
  reach: 100
  points: 500

rescue:
  reach: 85
  points: 100

# Below this the time bar turns red, the clock ticks and the music quickens.
hurry_seconds: 18

roads:
  across_y: 570
  down_x: 850
  width: 124
  # West of bend_to_x the road swings aside by bend_shift, to pass the family's lawn.
  bend_from_x: 280
  bend_to_x: 640
  bend_shift: -84

traffic:
  car_length: 62
  car_width: 30
  speed: 115
  speed_per_level: 12
  top_speed: 210
  # Once all levels have been played, each loop adds this many cars to the busiest level's.
  cars_per_loop: 2
  max_cars: 18
  green_seconds: 5

passers_by:
  speed: 48
  per_loop: 1
  # There are never more passers-by than names.
  names: [Mila, Karim, Sofia, Paul, Aïcha, Tom, Jade, Omar, Léa, Nils, Zoé, Ali]
