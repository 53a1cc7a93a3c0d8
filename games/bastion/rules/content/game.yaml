# Times are in seconds and lengths in pixels of the 480 by 270 world.
camps: [elves, dwarves, horsefolk, littlefolk, orcs]
# In the order of the campaign.
maps: [meadow, forest, marsh, pass, canyon, ashes]

rules:
  lives: 20
  # The lives that a victory must keep.
  two_stars: 10
  three_stars: 18
  # Per cent of what a tower cost that selling it pays.
  refund: 70
  # Until the first wave comes uncalled, and from a wave's last arrival to the next wave.
  opening: 600
  pause: 18
  # Attackers' health on hard, in per cent; and what each endless wave adds to it.
  hard_health: 170
  endless_growth: 12

  # Per cent of each type of damage that gets through.
  table:
    #     light armoured warded flying
    physical: [100, 35, 110, 110]
    piercing: [72, 100, 60, 100]
    magic: [90, 125, 25, 90]
    fire: [135, 45, 60, 120]
    siege: [85, 85, 125, 50]
  # A camp must have a tower that gets this much through each armour that it meets.
  answer: 80
  crit_damage: 250

  # No slow takes off more.
  slowest: 80
  # Each stun, root, fear or cage lasts this per cent of the last; a boss starts at `boss_resolve`.
  diminish: 70
  boss_resolve: 40
  # How long in all an enemy lets itself be held before it pushes through.
  patience: 30

  # Walkers' speed in per cent, and the per cent of range that a ledge adds.
  mud: 55
  ice: 160
  ledge: 25
  vent_every: 4
  vent_damage: 45

  # The damage dealt at which a hero gains a level, and the per cent of strength that each adds.
  hero_levels: [400, 1200, 2600, 5000]
  hero_growth: 20
