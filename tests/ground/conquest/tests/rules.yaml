tests:
  a-city-builds-and-only-a-port-builds-ships:
    scenario: strait
    buildings: {port: {at: [2, 1], owner: west}}
    steps:
      - refused:
          - {command: orders-at, at: [0, 0], orders: {build: ferry}}
          - {command: orders-at, at: [7, 0], orders: {build: army}}
          - {command: orders-at, at: [2, 1], orders: {build: spy}}
      - do: [{command: orders-at, at: [2, 1], orders: {build: ferry}}, end-turn, end-turn, end-turn]
        expect: {turn: 2, sides: {west: {units: 1}}, A-army-1: {at: [0, 0], spent: false}}
      - do: [end-turn, end-turn, end-turn]
        expect: {A-ferry-1: {at: [2, 1]}}

  units-take-turns-in-any-order-and-stack:
    scenario: strait
    sides: {west: {pieces: {spy: {type: spy, at: [0, 1]}, army: {type: army, at: [1, 1]}}}}
    steps:
      - do: [{move: spy, to: [1, 2]}, {move: army, to: [1, 2]}, {move: spy, to: [0, 3]}]
        expect: {spy: {movement-left: 1, spent: false}, army: {at: [1, 2], spent: true}}

  an-army-crosses-the-sea-and-lands-by-its-own-step:
    scenario: strait
    sides:
      west:
        pieces:
          army: {type: army, at: [2, 0]}
          spy: {type: spy, at: [2, 2]}
          ferry: {type: ferry, at: [3, 1]}
          escort: {type: ferry, at: [3, 2]}
    steps:
      - refused: [{move: spy, to: [3, 1]}, {move: escort, to: [3, 1]}, {move: army, to: [3, 0]}]
      - do: [{move: army, to: [3, 1]}, {move: ferry, to: [4, 1]}, end-turn, end-turn, end-turn]
        expect: {army: {carrier: A-ferry, at: [4, 1], known-to: [west]}}
      - do: [{move: army, to: [5, 1]}]
        expect: {army: {fielded: true, at: [5, 1]}, ferry: {cargo: []}}

  fight:
    scenario: strait
    sides:
      west: {pieces: {army: {type: army, at: [4, 3]}, spy: {type: spy, at: [1, 3]}}}
      south: {pieces: {guard: {type: army, at: [3, 3]}}}

  a-scripted-fight-is-forecast-exactly:
    extends: fight
    steps:
      - forecast: {attack: army, target: guard}
        expect:
          forecast:
            exact: true
            pieces: {A-army: {destroyed: 0.3333}, C-guard: {destroyed: 0.3333}}

  the-winner-advances:
    extends: fight
    steps:
      - dice: {special: 12}
        do: [{attack: army, target: [3, 3]}]
        expect: {army: {at: [3, 3], spent: true}, guard: {alive: false}}

  an-army-assaults-an-empty-city-and-cannot-walk-in:
    extends: fight
    steps:
      - refused: [{move: army, to: [5, 3]}, {attack: spy, target: [1, 2]}]
      - dice: {special: 7}
        do: [{attack: army, target: [5, 3]}]
        expect: {army: {alive: false}, sides: {west: {buildings: [[0, 0], [5, 3]]}}}

  a-spy-shares-a-square-with-an-enemy:
    extends: fight
    steps:
      - do: [{move: spy, to: [3, 3]}]
        expect: {spy: {at: [3, 3]}}

  a-move-stops-when-an-enemy-comes-into-sight-and-cannot-be-undone:
    scenario: strait
    sides:
      west: {pieces: {plane: {type: fighter, at: [0, 3]}}}
      south: {pieces: {guard: {type: army, at: [4, 3]}}}
    steps:
      - expect: {guard: {known-to: [south]}}
        refused: [{attack: plane, target: guard}]
      - do: [{move: plane, to: [6, 3]}]
        expect: {plane: {movement-left: 3, spent: false}, guard: {known-to: [west, south]}}
        log: [is stopped]
      - refused: [undo]

  an-interceptor-cuts-a-move-short:
    scenario: strait
    sides:
      west: {pieces: {spy: {type: spy, at: [2, 3]}}}
      south: {pieces: {plane: {type: fighter, at: [4, 2]}}}
    steps:
      - dice: {special: true}
        do: [{move: spy, to: [4, 3]}]
        expect: {spy: {alive: false, at: [3, 3]}}

  a-side-goes-out-and-the-others-fight-on:
    scenario: strait
    sides:
      west: {pieces: {one: {type: army, at: [6, 0]}, two: {type: army, at: [6, 3]}}}
      east: {pieces: {spy: {type: spy, at: [5, 1]}}}
    steps:
      - dice: {special: 12}
        do: [{attack: one, target: [7, 0]}, end-turn]
        expect: {over: false, side: south, sides: {east: {out: true}}, spy: {alive: false}}
      - do: [end-turn, {attack: two, target: [7, 3]}]
        expect: {winner: west, turn: 2}

  a-player-in-lua-takes-a-city-and-wins-on-time:
    scenario: strait
    terrain: {wall: {type: sea, at: [6, 3]}}
    sides: {west: {specials: {marshal: {}}}, east: {specials: {marshal: {}}}, south: {specials: {marshal: {}}}}
    rules: {battle: {max-turns: 3}}
    steps:
      # Each builds an army in turn 2. Only west's has a way to a city, and needs one step to be beside it.
      - dice: {special: 12}
        advance: battle
        expect: {winner: west, turn: 3, sides: {west: {buildings: [[0, 0], [2, 1]]}}}
