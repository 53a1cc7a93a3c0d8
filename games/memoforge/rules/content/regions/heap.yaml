scenery: heap
travel: table
rooms:
  - { id: first-block, lot: 0 }
  - { id: give-back, lot: 1 }
  - { id: borrow, lot: 8, branch: give-back }
  - { id: no-vacancy, lot: 3 }
  - { id: fresh, lot: 4 }
  - { id: dangling, lot: 6 }
  - { id: last-pointer, lot: 7 }
  - { id: twice-freed, lot: 9 }
  - { id: range, lot: 11 }
  - { id: grow, lot: 12, branch: range }
  - { id: strdup, lot: 13 }
  - { id: strndup, lot: 15 }
  - { id: strjoin, lot: 17 }
  - { id: free-words, lot: 19 }
  - { id: split, lot: 20, branch: free-words }
