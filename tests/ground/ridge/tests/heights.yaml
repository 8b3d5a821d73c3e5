tests:
  a-climb-costs-more-and-a-descent-does-not:
    grid: square
    rows: ". 1 . . # ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [5, 0]}}}
    steps:
      - expect: {me: {reach: [[0, 0, 0], [1, 0, 3], [2, 0, 4]]}}

  a-cliff-is-closed-both-ways:
    grid: square
    rows: ". 2 . ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - refused: [{move: me, to: [1, 0]}]
      - set: {me: {at: [1, 0]}}
        refused: [{move: me, to: [0, 0]}]

  an-aircraft-pays-nothing:
    grid: square
    rows: ". 2 . ."
    sides:
      blue: {pieces: {me: {type: plane, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [3, 0]}}}
    steps:
      - do: [{move: me, to: [2, 0]}]
        expect: {me: {movement-left: 2}}

  a-ridge-blocks-only-those-who-are-both-below-it:
    grid: square
    rows: ". 1 . 1"
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0]}}}
      red: {pieces: {foe: {type: gun, at: [2, 0]}}}
    steps:
      - refused: [{attack: me, target: foe}]
      - set: {foe: {at: [3, 0]}}
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  sentences-ask-about-height:
    grid: square
    rows: "2 . 2"
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {eagle: {}, lookout: {}}}}}
      red: {pieces: {foe: {type: gun, at: [1, 0]}}}
    steps:
      - expect: {me: {sight: 8}}
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 4}}
      - set: {foe: {at: [2, 0], strength: 10}}
        do: [end-turn, end-turn]
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  a-push-goes-down-and-never-up:
    grid: square
    rows: "2 2 . 1 ."
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {tricks: {}}}}}
      red: {pieces: {foe: {type: gun, at: [1, 0]}}}
    steps:
      - orders: {me: {shove: foe}}
        expect: {foe: {at: [2, 0]}}

  a-long-way-goes-round-by-the-slope:
    grid: square
    rows: |
      . . 2
      . # 2
      . 1 2
    sides:
      blue: {pieces: {me: {type: gun, at: [0, 0], specials: {probe: {}}}}}
      red: {pieces: {foe: {type: gun, at: [1, 0]}}}
    steps:
      - orders: {me: {run: route}}
        expect: {me: {specials: {probe: {said: "8: 0,1 1,2 2,1 2,0"}}}}
