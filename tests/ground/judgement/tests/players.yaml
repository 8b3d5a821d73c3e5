tests:
  an-archer-walks-round-a-wall-to-a-cell-that-it-may-fire-from:
    grid: square
    rows: |
      . . . . .
      . . # . .
      . . # . .
      . . # . .
      . . # . .
      . . # . .
    rules: {battle: {max-turns: 5, on-time: draw}}
    specials: {walls: {}}
    sides:
      blue: {pieces: {archer: {type: archer, at: [1, 5]}}}
      red: {pieces: {mark: {type: post, at: [3, 5]}}}
    steps:
      # The nearest such cell is [3, 2], seven steps away. Three volleys then take 3, 3 and 2 of its 8.
      - advance: battle
        expect: {winner: blue}

  a-walker-goes-right-up-to-a-harmless-enemy:
    grid: square
    rows: ". . . . . . . . . F"
    sides:
      blue: {pieces: {walker: {type: walker, at: [0, 0]}}}
      red: {pieces: {beast: {type: cub, at: [6, 0]}}}
    steps: [{advance: turn, expect: {walker: {at: [4, 0]}}}]

  # The beast moves 2 and strikes at 1, which takes in column 3.
  it-stops-short-of-one-that-a-script-makes-deadly:
    extends: a-walker-goes-right-up-to-a-harmless-enemy
    sides: {red: {pieces: {beast: {type: wolf}}}}
    steps: [{advance: turn, expect: {walker: {at: [2, 0]}}}]

  it-stops-short-of-one-that-a-bonus-makes-deadly:
    extends: it-stops-short-of-one-that-a-script-makes-deadly
    sides: {red: {pieces: {beast: {type: bear}}}}

  it-does-not-fear-one-that-may-not-attack-it:
    grid: square
    rows: |
      . . # .
      . . # #
      . . # #
      . . # #
      . . # #
      . . # #
      . . # #
      . . # #
      . . # #
    specials: {walls: {}}
    sides:
      blue: {pieces: {walker: {type: walker, at: [0, 7]}}}
      red: {pieces: {sniper: {type: archer, at: [3, 0], specials: {claws: {}}}}}
    terrain: {farm: {at: [0, 0], type: farm}}
    # Row 3 is within its range, but across the wall.
    steps: [{advance: turn, expect: {walker: {movement-left: 0}}}]

  of-two-targets-with-the-same-figures-it-shoots-the-one-with-a-bonus:
    grid: square
    rows: ". # . # ."
    sides:
      blue: {pieces: {archer: {type: archer, at: [2, 0]}}}
      red: {pieces: {plain: {type: cub, at: [0, 0]}, deadly: {type: bear, at: [4, 0]}}}
    steps: [{advance: turn, expect: {plain: {strength: 8}, deadly: {strength: 5}}}]

  or-the-one-with-a-script:
    extends: of-two-targets-with-the-same-figures-it-shoots-the-one-with-a-bonus
    sides: {red: {pieces: {deadly: {type: wolf}}}}

  a-soldier-follows-an-enemy-that-has-gone-east-into-the-fog:
    grid: square
    rows: ". . . . . . . . . . . . . . ."
    rules: {fog: {enabled: true}}
    sides:
      red: {pieces: {hare: {type: hare, at: [9, 0]}}}
      blue: {pieces: {soldier: {type: soldier, at: [7, 0]}}}
    steps:
      - do: [{move: hare, to: [12, 0]}, end-turn]
      - advance: turn
        log: ["Soldier moves to [9, 0]"]

  or-west:
    extends: a-soldier-follows-an-enemy-that-has-gone-east-into-the-fog
    sides: {red: {pieces: {hare: {at: [5, 0]}}}}
    steps:
      - do: [{move: hare, to: [2, 0]}, end-turn]
      - advance: turn
        log: ["Soldier moves to [5, 0]"]

  a-walker-keeps-clear-of-where-it-last-saw-a-bear:
    grid: square
    rows: ". . . . . . . . . F"
    rules: {fog: {enabled: true}, players: {tactical: {errand: 4}}}
    sides:
      blue: {pieces: {walker: {type: walker, at: [5, 0]}}}
      red: {pieces: {beast: {type: bear, at: [6, 0]}}}
    steps:
      - do: [{move: walker, to: [1, 0]}, end-turn, end-turn]
        expect: {beast: {known-to: [red]}}
      - advance: turn
        expect: {walker: {at: [2, 0]}}

  but-not-once-it-has-forgotten:
    extends: a-walker-keeps-clear-of-where-it-last-saw-a-bear
    rules: {players: {memory: 0}}
    steps:
      - do: [{move: walker, to: [1, 0]}, end-turn, end-turn]
      - advance: turn
        expect: {walker: {at: [5, 0]}}

  an-archer-finishes-off-the-weaker-of-two-enemies:
    grid: square
    rows: ". # . # . . ."
    sides:
      blue: {pieces: {archer: {type: archer, at: [2, 0]}, heir: {type: post, at: [6, 0]}}}
      red: {pieces: {weak: {type: soldier, at: [0, 0], strength: 2}, near: {type: soldier, at: [4, 0]}}}
    steps: [{advance: turn, expect: {weak: {alive: false}}}]

  but-first-shoots-the-one-that-menaces-a-piece-that-must-survive:
    extends: an-archer-finishes-off-the-weaker-of-two-enemies
    objectives: {heir: {survive: {pieces: [heir]}}}
    steps: [{advance: turn, expect: {near: {strength: 5}}}]

  two-soldiers-both-make-for-an-enemy:
    grid: square
    rows: |
      . . . . . . . . . . . .
      . . . . . . . . . . . .
    sides:
      blue: {pieces: {heir: {type: soldier, at: [0, 0]}, guard: {type: soldier, at: [0, 1]}}}
      red: {pieces: {foe: {type: soldier, at: [11, 0]}}}
    steps: [{advance: turn, expect: {heir: {movement-left: 0}, guard: {movement-left: 0}}}]

  but-one-that-must-survive-stays-behind:
    extends: two-soldiers-both-make-for-an-enemy
    objectives: {heir: {survive: {pieces: [heir]}}}
    steps: [{advance: turn, expect: {heir: {at: [0, 0]}, guard: {movement-left: 0}}}]

  unless-there-is-nobody-else-to-win:
    grid: square
    rows: ". . . . . . ."
    rules: {battle: {max-turns: 30}}
    sides:
      blue: {pieces: {heir: {type: soldier, at: [0, 0]}}}
      red: {pieces: {foe: {type: cub, at: [6, 0]}}}
    objectives: {heir: {survive: {pieces: [heir]}}}
    steps: [{advance: battle, expect: {winner: blue}}]

  a-side-that-would-win-on-time-still-hurries-for-its-objective:
    grid: square
    rows: ". . . . . ."
    sides:
      red: {specials: {idle: {}}, pieces: {beast: {type: bear, at: [5, 0]}}}
      blue: {pieces: {walker: {type: walker, at: [0, 0]}}}
    objectives: {look: {side: blue, reach: {at: [4, 0]}, by-turn: 3}}
    steps: [{advance: battle, expect: {winner: blue}}]

  a-flyer-that-tires-scouts-and-comes-home:
    grid: square
    rows: "F . . . . . . . . . . . . . . . . . . ."
    rules: {fog: {enabled: true}}
    buildings: {home: {at: [0, 0], owner: blue}}
    sides:
      blue: {pieces: {kite: {type: kite, at: [0, 0]}}}
      red: {pieces: {mark: {type: post, at: [19, 0]}}}
    steps: [{advance: 14, expect: {kite: {alive: true}}, log: ["moves to [4, 0]", "moves to [0, 0]"]}]

  a-player-in-lua-leaves-the-rest-to-the-engine:
    grid: square
    rows: |
      . . . . . . . . F
      . . . . . . . . F
      . . . . . . . . F
    sides:
      blue:
        specials: {sergeant: {}}
        pieces: {first: {type: walker, at: [0, 0]}, second: {type: walker, at: [0, 1]}, third: {type: walker, at: [0, 2]}}
      red: {pieces: {mark: {type: post, at: [7, 0]}}}
    steps:
      - advance: turn
        expect: {side: red, first: {at: [0, 0]}, second: {movement-left: 0}, third: {movement-left: 0}}

  or-just-one-unit:
    extends: a-player-in-lua-leaves-the-rest-to-the-engine
    sides: {blue: {specials: {sergeant: {leave: second}}}}
    steps:
      - advance: turn
        expect: {side: red, first: {at: [0, 0]}, second: {movement-left: 0}, third: {at: [0, 2]}}
