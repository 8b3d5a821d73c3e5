# Mirrored battles. An ability is put on one side's heroes, or on its works.
units:
  blue-hero: {extends: bison}
  red-hero: {extends: bison}
fields:
  units:
    price: {type: integer, default: 100}
terrain:
  town: {extends: plain, symbol: T, building: true}
  blue-works: {extends: town, symbol: X}
  red-works: {extends: town, symbol: Y}
specials:
  scatter: {script: scatter.lua}

scenarios:
  field:
    rows: |
      . . h . . . . h . . h . . .
      . . . . . h . . . . . . h .
      . . . . . . . . . w . . . .
      . - - - . . . - - - . h . .
      . . h . - - - . . . - - - .
      . . . . w . . . . . . . . .
      . h . . . . . . h . . . . .
      . . . h . . h . . . . h . .
    rules: {battle: {max-turns: 30, on-time: draw}}
    specials: {scatter: {}}
    sides:
      blue:
        pieces:
          hero: {type: blue-hero, count: 2, near: [1, 3]}
          bison: {type: bison, count: 2, near: [1, 3]}
          lenet: {type: lenet, near: [1, 3]}
          hadrian: {type: hadrian, near: [0, 3]}
      red:
        pieces:
          hero: {type: red-hero, count: 2, near: [12, 4]}
          bison: {type: bison, count: 2, near: [12, 4]}
          lenet: {type: lenet, near: [12, 4]}
          hadrian: {type: hadrian, near: [13, 4]}

  works:
    extends: field
    rows: |
      . . h . . . . h . . h . . .
      X . . . . h . . . . . . h .
      . . . . . . . . . w . . . .
      . - - - . . . - - - . h . .
      . . h . - - - . . . - - - .
      . . . . w . . . . . . . . .
      . h . . . . . . h . . . . Y
      . . . h . . h . . . . h . .
    buildings:
      west: {at: [0, 1], owner: blue}
      east: {at: [13, 6], owner: red}

  towns:
    description: Whoever has more towns after four turns wins.
    extends: field
    rows: |
      . . h . T . . h . . h . . .
      . . . . . h . . . . . . h .
      . . . . . . . T . w . . . .
      . - - - . . . - - - . h . .
      . . h . - - - . . . - - - .
      . . . . w . T . . . . . . .
      . h . . . . . . h . . . . .
      . . . h . . h . . T . h . .
    rules: {battle: {max-turns: 4, on-time: most-buildings}}
