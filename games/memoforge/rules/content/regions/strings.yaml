scenery: strings
travel: offset
rooms:
  - { id: cut, lot: 0 }
  - { id: putstr, lot: 1 }
  - { id: strlen, lot: 3 }
  - { id: walk, lot: 5 }
  - { id: strcpy, lot: 6 }
  - { id: strupcase, lot: 8 }
  - { id: literal, lot: 10 }
  - { id: strlcpy, lot: 11, branch: literal }
  - { id: numeric, lot: 13 }
  - { id: stride, lot: 15 }
  - { id: atoi, lot: 14, branch: stride }
  - { id: strcmp, lot: 17 }
  - { id: echo, lot: 19 }
  - { id: no-loop, lot: 12, branch: echo }
  - { id: putnbr, lot: 20, branch: echo }
