tests:
  a-wall-blocks-fire-both-ways:
    grid: square
    rows: ". # ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 0]}}}
    steps:
      - refused: [{attack: me, target: foe}]
      - do: [end-turn]
        refused: [{attack: foe, target: me}]

  a-shot-grazes-one-wall:
    grid: square
    rows: |
      . # .
      . . .
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 1]}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  a-shot-does-not-pass-between-two-walls:
    grid: square
    rows: |
      . # .
      . # .
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 1]}}}
    steps:
      - refused: [{attack: me, target: foe}]

  hexes-have-lines-too:
    grid: hex
    rows: |
      . . .
      . . #
      . . .
      . . .
    sides:
      blue: {pieces: {me: {type: gun, at: [2, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 3]}}}
    steps:
      - refused: [{attack: me, target: foe}]
      - set: {me: {at: [0, 0]}}
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  indirect-fire-passes-over-a-wall:
    grid: square
    rows: ". # ."
    sides:
      blue: {pieces: {me: {type: mortar, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 0]}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  an-aircraft-sees-and-fires-over-a-wall:
    grid: square
    rows: ". # ."
    rules: {fog: {enabled: true}}
    sides:
      blue: {pieces: {me: {type: plane, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 0]}}}
    steps:
      - expect: {me: {known-to: [blue]}}
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  glass-is-seen-through-and-stops-a-shot:
    grid: square
    rows: ". g ."
    rules: {fog: {enabled: true}}
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 0]}}}
    steps:
      - expect: {foe: {known-to: [blue, red]}}
      - refused: [{attack: me, target: foe}]

  reeds-hide-what-is-behind-them-but-not-what-is-in-them:
    grid: square
    rows: ". . r ."
    rules: {fog: {enabled: true}}
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - expect: {foe: {known-to: [red]}}
      - set: {foe: {at: [2, 0]}}
        expect: {foe: {known-to: [blue, red]}}

  sight-follows-a-wall-that-falls-and-rises:
    grid: square
    rows: ". # c ."
    rules: {fog: {enabled: true}}
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {tricks: {}}}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - expect: {foe: {known-to: [red]}}
      - orders: {me: {blast: [1, 0]}}
        expect: {foe: {known-to: [blue, red]}}
      - orders: {me: {build: [1, 0]}}
        expect: {foe: {known-to: [red]}}

  a-blast-changes-only-the-terrain-that-it-names:
    grid: square
    rows: ". # c ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {tricks: {}}}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - orders: {me: {blast: [1, 0]}}
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 8}}

  an-order-and-its-area-need-a-line:
    grid: square
    rows: ". . . # ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {tricks: {}}}}}
      red: {pieces: {foe: {type: gun, at: [4, 0]}}}
    steps:
      - refused: {me: {lob: [4, 0]}}
      - orders: {me: {lob: [2, 0]}}
        expect: {me: {strength: 9}, foe: {strength: 10}}

  a-sentry-fires-at-one-who-crosses-a-gap:
    grid: square
    rows: |
      . . . . .
      # # . # #
      # # . # #
      # # . # #
      # # . # #
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 4], specials: {sentry: {}}}}}
    steps:
      - do: [{move: me, to: [4, 0]}]
        expect: {me: {at: [4, 0], strength: 6}}
        log: [moves to, from 4 away]

  cover-faces-one-way:
    grid: square
    rows: ". . c . . ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {flanker: {}}}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 8}}
      - set: {me: {at: [5, 0], spent: false}}
        do: [end-turn, end-turn]
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 2}}

  cover-is-no-help-from-the-diagonal-or-the-next-cell:
    grid: square
    rows: |
      . . . .
      . . . .
      . . c .
    sides:
      blue: {pieces: {me: {type: gun, at: [1, 0]}}}
      red: {pieces: {foe: {type: gun, at: [3, 2]}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}
      - set: {me: {at: [2, 1]}}
        do: [end-turn, end-turn]
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 2}}

  a-sentence-asks-whether-its-owner-has-cover:
    grid: square
    rows: ". . c ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [3, 0], specials: {crouch: {}}}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 9}}

  a-script-measures-a-line:
    grid: square
    rows: ". g c ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {probe: {}}}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - orders: {me: {run: measure}}
        expect: {me: {specials: {probe: {said: "1,0 2,0 true false 50"}}}}
