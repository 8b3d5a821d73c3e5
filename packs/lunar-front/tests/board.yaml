# yaml-language-server: $schema=../../../schemas/ground-tests.json
# Most of these tests are fought along one row, where each hex touches only the one before and the one after.
tests:
  road:
    rows: "- - - - - - - - - - - -"
    sides: {union: {faction: union}, xenon: {faction: xenon}}

  square:
    extends: road
    rows: |
      - - - - - -
      - - - - - -
      - - - - - -
      - - - - - -
      - - - - - -

  a-hex-touches-six-others-and-odd-columns-sit-lower:
    extends: square
    sides: {union: {pieces: {mine: {type: trigger, at: [2, 2]}}}}
    steps:
      - expect: {sides: {union: {zone: [[1, 1], [2, 1], [3, 1], [1, 2], [3, 2], [2, 3]]}}}
      - set: {mine: {at: [1, 1]}}
        expect: {sides: {union: {zone: [[1, 0], [0, 1], [2, 1], [0, 2], [1, 2], [2, 2]]}}}

  nothing-exists-off-the-map:
    extends: square
    sides: {union: {pieces: {plane: {type: eagle, at: [0, 0]}}}}
    steps:
      - refused: [{move: plane, to: [-1, 0]}, {move: plane, to: [6, 0]}, {move: plane, to: [0, 5]}]
        expect: {sides: {union: {zone: [[1, 0], [0, 1]]}}}

  distance-is-counted-in-hexes-and-nothing-blocks-a-shot:
    extends: road
    rows: |
      - M M M M -
      M M M M M -
      M M M M M -
      M M M M - -
      M M M M - -
    sides:
      union: {pieces: {gun: {type: hadrian, at: [0, 0]}}}
      xenon: {pieces: {near: {type: bison, at: [4, 3]}, far: {type: bison, at: [4, 4]}}}
    steps:
      - refused: [{attack: gun, target: far}]
      - do: [{attack: gun, target: near}]
        expect: {events: {attack: {range: 5}}}

  the-union-moves-first-and-a-turn-is-one-go-for-each-side:
    extends: road
    sides:
      union: {pieces: {tank: {type: bison, at: [0, 0]}}}
      xenon: {pieces: {enemy: {type: bison, at: [11, 0]}}}
    steps:
      - refused: [{move: enemy, to: [10, 0]}]
        expect: {turn: 1, side: union}
      - do: [end-turn]
        refused: [{move: tank, to: [1, 0]}]
        expect: {turn: 1, side: xenon}
      - do: [{move: enemy, to: [10, 0]}, end-turn]
        expect: {turn: 2, side: union}

  fielded-carried-and-stored-units-are-all-ready-when-their-turn-starts:
    extends: road
    rows: "F - - - -"
    buildings: {works: {at: [0, 0], owner: union}}
    sides:
      union:
        pieces: {tank: {type: bison, at: [1, 0]}, squad: {type: charlie, at: [2, 0]}, truck: {type: mule, at: [3, 0]}}
    steps:
      - do: [{move: tank, to: [0, 0]}, {move: squad, to: [3, 0]}, {move: truck, to: [4, 0]}]
        expect: {tank: {spent: true}, squad: {spent: true}, truck: {spent: true}}
      - do: [end-turn, end-turn]
        expect: {tank: {stored: true, spent: false}, squad: {carrier: A-truck, spent: false}, truck: {spent: false}}

  an-aircraft-and-a-tank-cannot-share-a-hex:
    extends: road
    sides: {union: {pieces: {plane: {type: eagle, at: [0, 0]}, tank: {type: bison, at: [1, 0]}}}}
    steps:
      - refused: [{move: plane, to: [1, 0]}, {move: tank, to: [0, 0]}]
        expect: {plane: {spent: false}, tank: {spent: false}}
