scenery: lists
travel: next
rooms:
  - { id: point, lot: 0 }
  - { id: third, lot: 1 }
  - { id: size, lot: 3 }
  - { id: backwards, lot: 4, branch: size }
  - { id: create-elem, lot: 5 }
  - { id: push-front, lot: 7 }
  - { id: insert, lot: 8 }
  - { id: push-back, lot: 10 }
  - { id: carousel, lot: 11, branch: push-back }
  - { id: clear, lot: 12 }
  - { id: reverse, lot: 14 }
  - { id: count-if, lot: 15 }
  - { id: remove-if, lot: 17 }
  - { id: merge, lot: 20 }
  - { id: sort, lot: 19, branch: merge }
