# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  rough-ground:
    extends: road
    rows: "- . = h w M - -"
    sides: {union: {pieces: {unit: {type: bison, at: [0, 0]}}}}

  # `reach` lists each hex where a move may end: its column, its row and its cost.
  treads-pay-for-each-hex-in-full:
    extends: rough-ground
    steps:
      - refused: [{move: unit, to: [4, 0]}]
        expect: {unit: {reach: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 0, 4]]}}
      - set: {unit: {at: [3, 0]}}
        expect: {unit: {reach: [[0, 0, 3], [1, 0, 2], [2, 0, 1], [3, 0, 0], [4, 0, 3]]}}

  the-panther-moves-on-wheels:
    extends: rough-ground
    sides: {union: {pieces: {unit: {type: panther}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 2], [2, 0, 3], [3, 0, 7]]}}

  infantry-climbs-anything:
    extends: rough-ground
    sides: {union: {pieces: {unit: {type: charlie, at: [4, 0]}}}}
    steps:
      - expect: {unit: {reach: [[1, 0, 3], [2, 0, 2], [3, 0, 1], [4, 0, 0], [5, 0, 2], [6, 0, 3]]}}

  aircraft-pay-one-point-for-every-hex:
    extends: rough-ground
    rows: "- h w M v"
    sides: {union: {pieces: {unit: {type: pelican}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 0, 3], [4, 0, 4]]}}

  even-the-first-step-must-be-paid-for:
    extends: rough-ground
    steps:
      - set: {unit: {at: [2, 0], movement-left: 1}}
        expect: {unit: {reach: [[1, 0, 1], [2, 0, 0]]}}

  a-move-takes-the-cheapest-path:
    extends: rough-ground
    rows: |
      - w -
      - - -
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 3], [2, 0, 4], [0, 1, 1], [1, 1, 2], [2, 1, 3]]}}

  the-giant-can-climb-a-hill-but-not-enter-wasteland:
    extends: rough-ground
    rows: "h - w"
    sides: {union: {pieces: {unit: {type: giant, at: [1, 0]}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 2], [1, 0, 0]]}}

  a-valley-takes-all-the-points-that-infantry-has-left:
    extends: rough-ground
    rows: "- v - - - v"
    sides: {union: {pieces: {unit: {type: charlie}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 3]]}}
      - set: {unit: {at: [1, 0]}}
        refused: [{move: unit, to: [5, 0]}]
      - set: {unit: {at: [2, 0]}}
        do: [{move: unit, to: [5, 0]}]
        expect: {unit: {at: [5, 0]}}

  a-valley-is-closed-to-treads:
    extends: rough-ground
    rows: "- v -"
    steps:
      - expect: {unit: {reach: [[0, 0, 0]]}}

  a-friend-can-be-passed-but-an-enemy-cannot:
    extends: road
    rows: "- - - - -"
    sides:
      union: {pieces: {unit: {type: eagle, at: [2, 0]}, friend: {type: bison, at: [3, 0]}}}
      xenon: {pieces: {enemy: {type: bison, at: [1, 0]}}}
    steps:
      - expect: {unit: {reach: [[2, 0, 0], [4, 0, 2]]}}

  picket:
    extends: road
    rows: |
      - - - - -
      M M - M M
    sides:
      union: {pieces: {unit: {type: bison, at: [0, 0]}}}
      xenon: {pieces: {picket: {type: pelican, at: [2, 1]}}}

  even-an-unarmed-aircraft-stops-a-tank-that-comes-beside-it:
    extends: picket
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 1]]}}

  a-mine-stops-an-aircraft-that-comes-beside-it:
    extends: picket
    sides: {union: {pieces: {unit: {type: eagle}}}, xenon: {pieces: {picket: {type: trigger}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 1], [0, 1, 1], [1, 1, 2]]}}

  a-friend-in-an-enemy-zone-can-be-neither-passed-nor-joined:
    extends: picket
    sides: {union: {pieces: {friend: {type: bison, at: [1, 0]}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0]]}}

  a-carrier-in-an-enemy-zone-can-be-boarded:
    extends: picket
    sides: {union: {pieces: {unit: {type: charlie}, truck: {type: mule, at: [1, 0]}}}}
    steps:
      - do: [{move: unit, to: [1, 0]}]
        expect: {unit: {carrier: A-truck}}

  a-unit-leaves-a-zone-freely-and-stops-when-it-enters-one-again:
    extends: picket
    steps:
      - set: {unit: {at: [3, 0]}}
        expect: {unit: {reach: [[2, 0, 1], [3, 0, 0], [4, 0, 1]]}}

  stored-units-have-no-zone:
    extends: road
    rows: "- - F - -"
    buildings: {works: {at: [2, 0], owner: xenon, stored: {spare: {type: bison}}}}
    sides: {union: {pieces: {unit: {type: bison, at: [0, 0]}}}}
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [1, 0, 1], [3, 0, 3], [4, 0, 4]]}, sides: {xenon: {zone: []}}}

  a-kill-opens-the-way-for-a-ready-unit-only:
    extends: road
    sides:
      union: {pieces: {gun: {type: hadrian, at: [0, 0]}, late: {type: bison, at: [1, 0]}, early: {type: bison, at: [2, 0]}}}
      xenon: {pieces: {picket: {type: charlie, at: [4, 0], strength: 1}, reserve: {type: bison, at: [11, 0]}}}
    steps:
      - do: [{move: early, to: [3, 0]}]
        refused: [{move: late, to: [5, 0]}]
      - do: [{attack: gun, target: picket}, {move: late, to: [5, 0]}]
        refused: [{move: early, to: [4, 0]}]
        expect: {late: {at: [5, 0]}}

  buildings-in-the-way:
    extends: road
    rows: "- F F B B -"
    buildings: {works: {at: [2, 0], owner: xenon}, base: {at: [4, 0], owner: xenon}}
    sides: {union: {pieces: {unit: {type: eagle, at: [0, 0]}}}}

  anyone-crosses-a-factory-of-others-and-stops-on-any-base:
    extends: buildings-in-the-way
    steps:
      - expect: {unit: {reach: [[0, 0, 0], [3, 0, 3], [4, 0, 4], [5, 0, 5]]}}
      - do: [{move: unit, to: [4, 0]}]
        expect: {over: false, sides: {union: {buildings: []}}}
