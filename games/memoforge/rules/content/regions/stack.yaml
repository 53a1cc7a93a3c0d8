scenery: stack
travel: address
rooms:
  - { id: copy, lot: 0 }
  - { id: swap, lot: 1 }
  - { id: swap-in-place, lot: 8, branch: swap }
