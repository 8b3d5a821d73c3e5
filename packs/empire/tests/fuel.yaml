# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  flight:
    extends: coast
    sides: {blue: {pieces: {plane: {type: fighter, at: [4, 0]}, ship: {type: carrier, at: [5, 1]}}}}

  each-step-burns-one-and-a-turn-of-hovering-burns-one:
    extends: flight
    steps:
      - do: [{move: plane, to: [7, 0]}, end-turn, end-turn]
        expect: {plane: {specials: {fuel: {burnt: 3}}}}
      - do: [end-turn, end-turn]
        expect: {plane: {specials: {fuel: {burnt: 4}}}}

  its-last-fuel-lands-it-in-a-city-which-ends-its-turn:
    extends: flight
    steps:
      - set: {plane: {specials: {fuel: {burnt: 31}}}}
        do: [{move: plane, to: [3, 1]}]
        expect: {plane: {alive: true, spent: true, specials: {fuel: {burnt: 0}}}}
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {plane: {specials: {fuel: {burnt: 0}}}}

  its-last-fuel-lands-it-on-a-carrier-which-ends-its-turn:
    extends: flight
    steps:
      - set: {plane: {specials: {fuel: {burnt: 31}}}}
        do: [{move: plane, to: [5, 1]}]
        expect: {plane: {carrier: A-ship, spent: true, specials: {fuel: {burnt: 0}}}}

  it-falls-where-its-fuel-runs-out:
    extends: flight
    steps:
      - set: {plane: {specials: {fuel: {burnt: 30}}}}
        do: [{move: plane, to: [8, 0]}]
        expect: {plane: {alive: false, at: [6, 0]}}
        log: [runs out of fuel]

  it-falls-if-it-hovers-on-its-last-fuel:
    extends: flight
    steps:
      - set: {plane: {specials: {fuel: {burnt: 31}}}}
        do: [end-turn]
        expect: {plane: {alive: false}}

  its-last-fuel-pays-for-an-attack:
    extends: flight
    sides: {red: {pieces: {prey: {type: transport, at: [5, 0]}}}}
    steps:
      - set: {plane: {specials: {fuel: {burnt: 31}}}}
        dice: {special: 12}
        do: [{attack: plane, target: prey}]
        expect: {prey: {alive: false}, plane: {alive: false}}

  an-attack-and-its-advance-burn-one:
    extends: its-last-fuel-pays-for-an-attack
    steps:
      - dice: {special: 12}
        do: [{attack: plane, target: prey}]
        expect: {plane: {at: [5, 0], movement-left: 7, specials: {fuel: {burnt: 1}}}}

  one-that-attacks-from-a-city-and-stays-there-is-full-and-may-go-on:
    extends: coast
    sides:
      blue: {pieces: {plane: {type: fighter, at: [3, 1]}}}
      red: {pieces: {prey: {type: transport, at: [4, 1]}}}
    steps:
      - dice: {special: 5}
        do: [{attack: plane, target: prey}]
        expect: {plane: {at: [3, 1], movement-left: 7, spent: false, specials: {fuel: {burnt: 0}}}}

  an-advance-into-its-own-city-is-a-landing:
    extends: flight
    sides: {red: {pieces: {raider: {type: bomber, at: [3, 1]}}}}
    steps:
      - dice: {special: 12}
        do: [{attack: plane, target: raider}]
        expect: {plane: {at: [3, 1], spent: true, specials: {fuel: {burnt: 0}}}}

  a-city-taken-under-it-fills-it-up:
    extends: coast
    sides: {blue: {pieces: {plane: {type: fighter, at: [1, 2]}, army: {type: army, at: [1, 2]}}}}
    steps:
      - do: [{move: plane, to: [1, 3]}]
        expect: {plane: {spent: false, specials: {fuel: {burnt: 1}}}}
      - dice: {special: 7}
        do: [{attack: army, target: [1, 3]}]
        expect: {plane: {specials: {fuel: {burnt: 0}}}}

  no-flight-passes-through-its-own-city:
    grid: square
    rows: ". C . . . C"
    buildings: {west: {at: [1, 0], owner: blue}, east: {at: [5, 0], owner: red}}
    sides: {blue: {pieces: {plane: {type: fighter, at: [0, 0]}}}, red: {}}
    steps:
      - refused: [{move: plane, to: [2, 0]}]
