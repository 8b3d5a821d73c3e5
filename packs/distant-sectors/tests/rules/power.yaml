# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigates-abreast:
    sides:
      west: {pieces: {left: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {right: {type: earth-frigate, at: [0, 9], facing: 0}}}

  each-affordable-hex-adds-ten-to-initiative:
    # 100 + 1 against 50 + 50, and then 90 + 1 against 40 + 52.
    extends: frigates-abreast
    steps:
      - dice: {initiative: [1, 50, 1, 52]}
        orders:
          left: {reserve: 0, plan: [{forward: 1}, {forward: 1}]}
          right: {reserve: 0.5, plan: [{forward: 1}, {forward: 1}]}
        advance: round
        log: [West left moves, East right moves]
      - advance: round
        log: [East right moves, West left moves]

  equal-initiative-is-settled-by-a-draw:
    extends: frigates-abreast
    steps:
      - dice: {initiative: 50, tie: [1, 2, 2, 1]}
        orders:
          left: {reserve: 0, plan: [{turn: 1}, {turn: 1}]}
          right: {reserve: 0, plan: [{turn: 1}, {turn: 1}]}
        advance: round
        log: [East right turns, West left turns]
      - advance: round
        log: [West left turns, East right turns]

  cruiser-on-watch:
    # The cruiser has 48 power, and Earth keeps 0.45. A frigate reaches 15 hexes, so danger starts at 21.
    sides:
      west: {faction: earth, pieces: {cruiser: {type: earth-heavy-cruiser, at: [0, 0]}}}
      east: {pieces: {frigate: {type: earth-frigate, at: [22, 0]}}}

  out-of-danger-a-ship-keeps-27-percent:
    extends: cruiser-on-watch
    steps:
      - advance: upkeep
        expect: {cruiser: {reserve: 13}}

  at-the-edge-of-danger-a-ship-keeps-about-half-its-factions-share:
    # 48 x 0.45 x 0.48 = 10.4
    extends: cruiser-on-watch
    steps:
      - set: {frigate: {at: [21, 0]}}
        advance: upkeep
        expect: {cruiser: {reserve: 10}}

  the-reserve-grows-as-the-enemy-nears:
    # 48 x 0.45 x (0.48 + 0.52 x 18 / 21) = 20.0
    extends: cruiser-on-watch
    steps:
      - set: {frigate: {at: [3, 0]}}
        advance: upkeep
        expect: {cruiser: {reserve: 20}}

  the-reserve-minds-the-longest-reach-within-four-hexes-of-the-nearest-enemy:
    # A battleship reaches 20, so danger starts at 26: 48 x 0.45 x (0.48 + 0.52 x 4 / 26) = 12.1
    extends: cruiser-on-watch
    sides: {east: {pieces: {battleship: {type: earth-battleship, at: [26, 0]}}}}
    steps:
      - advance: upkeep
        expect: {cruiser: {reserve: 12}}

  the-reserve-ignores-an-enemy-further-behind-the-nearest:
    extends: cruiser-on-watch
    sides: {east: {pieces: {battleship: {type: earth-battleship, at: [27, 0]}}}}
    steps:
      - advance: upkeep
        expect: {cruiser: {reserve: 13}}

  with-no-known-enemy-a-ship-keeps-nothing:
    extends: cruiser-on-watch
    rules: {sensing: {mode: finite}}
    steps:
      - set: {frigate: {at: [27, 0]}}
        advance: upkeep
        expect: {cruiser: {reserve: 0}}
