# The submarine and its rules. Lengths are in metres, speeds in metres a second, angles in degrees.

capacities:
  battery_kwh: 100
  oxygen_litres: 48
  integrity: 100
  basket: 6
  hold: 12

consumption:
  # 16 minutes from a full tank, from launch to winch.
  oxygen_litres_a_minute: 3
  # Lamps and life support. With full thrust this empties the battery in 1.2 km.
  hotel_kw: 20
  thrust_kw: 580
  # Multiplies the draw of the thrust.
  boost: 2.4
  rudder_kw: 30
  vertical_kw: 160
  stabiliser_kw: 40
  sonar_kw: 25
  cutter_kw: 30
  arm_kw: 8

piloting:
  speed: 2
  # Both multiply `speed`.
  reverse: 0.7
  boost: 1.6
  vertical_speed: 1.5
  turn_degrees: 30
  # The time to lose about two thirds of a speed, and for a motor to answer.
  inertia_seconds: 2.2
  vertical_inertia_seconds: 1.2
  turn_inertia_seconds: 0.5
  spool_seconds: 0.15
  radius: 1.7
  # The depth of the porthole when afloat.
  surface_depth: 2

pressure:
  certified_depth: 120
  # The first alert comes this far above certified depth.
  warning_metres: 8
  # From certified to critical depth, and from there to crush depth.
  critical_metres: 40
  crush_metres: 25
  # Points of integrity a second, at each of the three.
  certified_damage: 0.08
  critical_damage: 0.3
  crush_damage: 2
  # Below crush depth, before the hull bursts.
  grace_seconds: 8

collisions:
  harmless_speed: 0.8
  # Points for each metre a second above that.
  damage: 10
  repeat_seconds: 1.5

alerts:
  # For oxygen and battery: the share of a full one that would be left after the way back.
  attention: 0.25
  return_margin: 0.1
  # The share that is left, wherever the ship is.
  critical: 0.05
  hull_attention: 0.7
  hull_return: 0.45
  hull_critical: 0.2
  # An alert falls only after this long under its threshold.
  calm_seconds: 2
  # Further from the ship, the way back is unknown.
  homing_range: 600
  eject_seconds: 3

head:
  yaw: 30
  up: 11
  down: 17
  # From straight ahead to the edge of what can be worked on through the glass.
  porthole: 21
  # How far off the gaze may be to start work, and to go on with it.
  aim: 10
  working_aim: 24

sonar:
  range: 120
  # It hears nothing further below the submarine.
  reach: 45
  # The colours never stretch over fewer metres, so that a flat seabed looks flat.
  least_span: 24
  reveal_seconds: 2.5
  recovery_seconds: 0.35

work:
  lamp_range: 40
  # The cameras pick out clues, lockers and items within this.
  notice_range: 32
  # Work starts below the first speed, and moves on below the second.
  engage_speed: 1.5
  steady_speed: 0.6
  examine_seconds: 1.5
  cut_seconds: 12
  recover_seconds: 6
  # The stabiliser takes over within `tool_range`, and closes to `tool_distance`, give `tool_slack`.
  tool_range: 10
  tool_distance: 5
  tool_slack: 2
  winch_radius: 25
  winch_speed: 1

# `grace` multiplies `grace_seconds`; `excess` is the price of a lost submarine, in euros.
difficulties:
  exploration: { oxygen: 0.75, battery: 0.8, collision: 0.65, pressure: 0.5, grace: 1.5, excess: 0 }
  standard: { oxygen: 1, battery: 1, collision: 1, pressure: 1, grace: 1, excess: 500 }
  expert: { oxygen: 1.2, battery: 1.15, collision: 1.25, pressure: 1.35, grace: 0.75, excess: 750 }

# What each accessibility aid multiplies: consumption, damage and `head.aim`.
assists: { reserves: 0.7, damage: 0.5, aim: 1.8 }

# An effect is battery_kwh, oxygen_litres, integrity, certified_depth, basket or hold.
upgrades:
  - { id: larger-hold, price: 750, effect: hold, adds: 6 }
