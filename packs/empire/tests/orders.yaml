# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  journey:
    extends: coast
    sides: {blue: {pieces: {army: {type: army, at: [0, 4]}}}}

  a-unit-goes-to-a-far-square-turn-by-turn:
    extends: journey
    steps:
      - orders: {army: {go-to: [3, 4]}}
        expect: {army: {at: [1, 4]}}
      - do: [end-turn, end-turn]
        expect: {army: {at: [2, 4], specials: {standing-orders: {goal: [3, 4]}}}}
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {army: {at: [3, 4], spent: false, specials: {standing-orders: {goal: null}}}}

  waking-ends-a-journey:
    extends: journey
    steps:
      - refused: {army: {wake: true}}
      - orders: {army: {go-to: [3, 4]}}
      - orders: {army: {wake: true}}
      - do: [end-turn, end-turn]
        expect: {army: {at: [1, 4], spent: false}}

  a-journey-ends-beside-a-city-that-is-not-its-own:
    extends: coast
    sides: {blue: {pieces: {army: {type: army, at: [3, 3]}}}}
    steps:
      - orders: {army: {go-to: [1, 3]}}
      - do: [end-turn, end-turn]
        expect: {army: {at: [2, 3], spent: false, specials: {standing-orders: {goal: null}}}}

  a-journey-ends-where-an-enemy-is-near:
    extends: journey
    sides: {red: {pieces: {guard: {type: army, at: [2, 3]}}}}
    steps:
      - orders: {army: {go-to: [3, 4]}}
      - do: [end-turn, end-turn]
        expect: {army: {at: [1, 4], spent: false}}

  a-journey-is-planned-by-what-the-side-knows:
    grid: square
    rows: "C . . ~ . . . C"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [7, 0], owner: red}}
    sides: {blue: {pieces: {army: {type: army, at: [0, 0]}}}, red: {}}
    steps:
      - orders: {army: {go-to: [5, 0]}}
      - do: [end-turn, end-turn]
        expect: {army: {at: [2, 0], specials: {standing-orders: {goal: null}}}}
      - refused: {army: {go-to: [5, 0]}}

  a-ship-sails-round-another:
    extends: coast
    sides: {blue: {pieces: {ship: {type: destroyer, at: [5, 0]}, hulk: {type: destroyer, at: [5, 1]}}}}
    steps:
      - orders: {ship: {go-to: [5, 4]}}
      - do: [end-turn, end-turn]
        expect: {ship: {at: [5, 4]}}

  a-sentry-rests-until-an-enemy-comes-near:
    extends: journey
    sides: {red: {pieces: {raider: {type: army, at: [2, 4]}}}}
    steps:
      - orders: {army: {sentry: true}}
      - do: [end-turn, end-turn]
        expect: {army: {statuses: [resting]}}
      - do: [end-turn, {move: raider, to: [1, 4]}, end-turn]
        expect: {army: {statuses: []}}
        log: [sights the enemy]

  a-sentry-that-is-moved-wakes:
    extends: journey
    steps:
      - orders: {army: {sentry: true}}
      - do: [{move: army, to: [1, 4]}, end-turn, end-turn]
        expect: {army: {statuses: []}}

  an-aircraft-stands-sentry-only-on-the-ground:
    extends: flight
    steps:
      - refused: {plane: {sentry: true}}
      - do: [{move: plane, to: [5, 1]}]
      - orders: {plane: {sentry: true}}

  an-explorer-stops-beside-a-city:
    grid: square
    rows: "C . . . C . . . C"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [8, 0], owner: red}}
    sides: {blue: {pieces: {army: {type: army, at: [0, 0]}}}, red: {}}
    steps:
      - orders: {army: {explore: true}}
        expect: {army: {at: [1, 0]}}
      - do: [end-turn, end-turn, end-turn, end-turn]
        log: [finds a city]
      - do: [end-turn, end-turn]
        expect: {army: {at: [3, 0], spent: false}}

  # A fighter has 32 fuel, so 16 squares out is as far as it can go.
  long-sea:
    grid: square
    rows: "C~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~C"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [39, 0], owner: red}}
    sides: {blue: {pieces: {plane: {type: fighter, at: [0, 0]}}}, red: {}}

  an-aircraft-explores-and-comes-home:
    extends: long-sea
    steps:
      - orders: {plane: {explore: true}}
        expect: {plane: {at: [8, 0]}}
      - do: [end-turn, end-turn, end-turn, end-turn, end-turn, end-turn]
        expect: {plane: {alive: true, at: [0, 0]}}

  a-journey-by-air-stops-at-the-point-of-no-return:
    extends: long-sea
    steps:
      - orders: {plane: {go-to: [30, 0]}}
      - do: [end-turn, end-turn]
        expect: {plane: {at: [16, 0], specials: {standing-orders: {goal: null}}}}
        log: [only the fuel to get back]

  a-city-sends-what-it-builds-to-its-rally-point:
    extends: coast
    steps:
      - do: [{command: orders-at, at: [0, 0], orders: {rally: [2, 0]}}]
      - do: [end-turn, end-turn, end-turn, end-turn, end-turn, end-turn, end-turn, end-turn, end-turn, end-turn]
        log: ["moves to [1, 0]"]
