scenery: stack
travel: address
rooms:
  - { id: copy, lot: 0 }
  - { id: tally, lot: 1 }
  - { id: spare, lot: 2 }
  - { id: two-instructions, lot: 9, branch: spare }
  - { id: point, lot: 4 }
  - { id: follow, lot: 6 }
  - { id: div-mod, lot: 8 }
  - { id: swap, lot: 10 }
  - { id: swap-in-place, lot: 11, branch: swap }
  - { id: relay, lot: 12 }
  - { id: balance, lot: 14 }
  - { id: row, lot: 15 }
  - { id: sum, lot: 17 }
  - { id: reverse, lot: 19 }
  - { id: sort, lot: 20, branch: reverse }
