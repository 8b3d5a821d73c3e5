# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  an-army-boards-by-a-step-sails-free-and-lands-by-a-step:
    extends: coast
    sides: {blue: {pieces: {army: {type: army, at: [3, 4]}, ship: {type: transport, at: [4, 4]}}}}
    steps:
      - do: [{move: army, to: [4, 4]}, {move: ship, to: [6, 4]}]
        expect: {army: {carrier: A-ship, at: [6, 4]}}
      - refused: [{move: army, to: [7, 4]}, {unload: army, to: [7, 4]}]
      - do: [end-turn, end-turn, {move: army, to: [7, 4]}]
        expect: {army: {fielded: true, at: [7, 4]}, ship: {cargo: [], movement-left: 2}}

  a-transport-holds-six-and-no-aircraft:
    extends: coast
    sides:
      blue:
        pieces:
          ship: {type: transport, at: [4, 4]}
          troops: {type: army, count: 5, aboard: ship}
          sixth: {type: spy, at: [3, 4]}
          seventh: {type: army, at: [3, 4]}
          plane: {type: fighter, at: [3, 4]}
    steps:
      - do: [{move: plane, to: [4, 4]}, {move: sixth, to: [4, 4]}]
        refused: [{move: seventh, to: [4, 4]}]
        expect: {sixth: {carrier: A-ship, movement-left: 1}, plane: {fielded: true}}

  units-in-port-go-aboard-only-when-ordered-and-at-no-cost:
    extends: coast
    sides:
      blue:
        pieces:
          ship: {type: transport, at: [3, 1]}
          first: {type: army, at: [3, 1]}
          late: {type: army, at: [2, 1]}
          outside: {type: army, at: [2, 1]}
    steps:
      - refused: {outside: {board: true}}
      - do: [{move: late, to: [3, 1]}]
        expect: {late: {fielded: true}}
      - orders: {first: {board: true}}
        expect: {first: {carrier: A-ship, movement-left: 1, spent: false}, late: {fielded: true}}
      - orders: {ship: {load: true}}
        expect: {ship: {cargo: [A-first, A-late], movement-left: 2}}

  a-ship-unloads-in-port:
    extends: coast
    sides: {blue: {pieces: {ship: {type: transport, at: [4, 1]}, army: {type: army, aboard: ship}}}}
    steps:
      - do: [{move: ship, to: [3, 1]}]
        expect: {army: {fielded: true, at: [3, 1], movement-left: 1}}

  an-army-attacks-from-its-ship-and-stays-aboard-unless-it-wins:
    extends: coast
    sides:
      blue: {pieces: {ship: {type: transport, at: [6, 0]}, first: {type: army, aboard: ship}, second: {type: army, aboard: ship}}}
      red: {pieces: {guard: {type: army, at: [7, 0]}}}
    steps:
      - dice: {special: [6, 9]}
        do: [{attack: first, target: guard}, {attack: second, target: guard}]
        expect: {first: {carrier: A-ship}, second: {fielded: true, at: [7, 0]}}

  cargo-does-not-defend-and-sinks-with-its-ship:
    extends: coast
    sides:
      blue: {pieces: {hunter: {type: destroyer, at: [5, 0]}}}
      red: {pieces: {ship: {type: transport, at: [6, 0]}, army: {type: army, aboard: ship}}}
    steps:
      - dice: {special: 12}
        do: [{attack: hunter, target: [6, 0]}]
        expect: {ship: {alive: false}, army: {alive: false}, hunter: {at: [6, 0]}}
        log: [attacks Red Transport at 3 to 1]

  a-damaged-carrier-loses-its-newest-fighters-and-has-less-room:
    extends: coast
    sides:
      blue:
        pieces:
          ship: {type: carrier, at: [4, 1]}
          wing: {type: fighter, count: 3, aboard: ship}
          late: {type: fighter, at: [4, 2]}
    steps:
      - hit: {ship: {damage: 6}}
        expect: {ship: {cargo: [A-wing-1, A-wing-2]}, wing-3: {alive: false}}
      - do: [{move: late, to: [4, 1]}]
        expect: {late: {fielded: true}}
      # Mended to 3 in port, it takes three again.
      - do: [{move: ship, to: [3, 1]}, {move: late, to: [3, 1]}, end-turn, end-turn]
      - orders: {ship: {load: true}}
        expect: {ship: {strength: 3, cargo: [A-wing-1, A-wing-2, A-late]}}
