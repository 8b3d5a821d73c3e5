# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  land-units-keep-to-land-and-their-own-cities:
    extends: coast
    sides: {blue: {pieces: {army: {type: army, at: [3, 2]}, other: {type: army, at: [2, 2]}}}}
    steps:
      - refused: [{move: army, to: [4, 2]}, {move: other, to: [1, 3]}, {move: army, to: [3, 4]}]
        expect: {army: {movement-left: 1}}
      - do: [{move: army, to: [3, 1]}, {move: other, to: [3, 1]}]
        expect: {army: {at: [3, 1], spent: true}, other: {at: [3, 1]}}

  ships-keep-to-the-sea-and-their-own-ports:
    extends: coast
    sides: {blue: {pieces: {one: {type: destroyer, at: [4, 1]}, two: {type: destroyer, at: [4, 2]}, far: {type: destroyer, at: [6, 2]}}}}
    steps:
      - refused: [{move: one, to: [3, 0]}, {move: one, to: [4, 2]}, {move: far, to: [7, 2]}]
      - do: [{move: one, to: [3, 1]}, {move: two, to: [3, 1]}]
        expect: {one: {at: [3, 1], movement-left: 1}, two: {at: [3, 1]}}

  a-ship-cannot-sail-through-another:
    grid: square
    rows: "C ~ ~ ~ . C"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [5, 0], owner: red}}
    sides:
      blue: {pieces: {behind: {type: destroyer, at: [1, 0]}, ahead: {type: destroyer, at: [2, 0]}}}
      red: {}
    steps:
      - refused: [{move: behind, to: [3, 0]}]

  aircraft-fly-over-anything-and-stack-with-ships:
    extends: coast
    sides: {blue: {pieces: {plane: {type: fighter, at: [3, 2]}, ship: {type: destroyer, at: [5, 2]}}}}
    steps:
      - do: [{move: plane, to: [5, 2]}, {move: plane, to: [7, 2]}]
        expect: {plane: {at: [7, 2], movement-left: 4}, sides: {red: {buildings: [[7, 2], [9, 4]]}}}

  a-spy-walks-among-enemies-and-is-attacked-only-from-beside:
    extends: coast
    sides:
      blue: {pieces: {spy: {type: spy, at: [8, 0]}}}
      red: {pieces: {host: {type: army, at: [8, 1]}, guard: {type: army, at: [9, 1]}}}
    steps:
      - refused: [{attack: spy, target: host}, {move: spy, to: [7, 2]}]
      - do: [{move: spy, to: [8, 1]}, end-turn]
        refused: [{attack: host, target: spy}, {move: guard, to: [8, 1]}]
      - dice: {special: 12}
        do: [{attack: guard, target: spy}]
        expect: {spy: {alive: false}, guard: {at: [8, 1]}}
        log: [at 3 to 1]

  units-see-as-far-as-their-sight-and-cities-their-neighbours:
    extends: coast
    sides:
      blue: {pieces: {spy: {type: spy, at: [7, 0]}}}
      red:
        pieces:
          near: {type: army, at: [9, 2]}
          far: {type: army, at: [8, 3]}
          offshore: {type: transport, at: [4, 2]}
          cargo: {type: army, aboard: offshore}
          beyond: {type: destroyer, at: [5, 3]}
    steps:
      - expect:
          spy: {known-to: [blue]}
          near: {known-to: [blue, red]}
          far: {known-to: [red]}
          offshore: {known-to: [blue, red]}
          cargo: {known-to: [red]}
          beyond: {known-to: [red]}

  a-spy-sees-from-aboard-its-ship:
    extends: coast
    sides:
      blue: {pieces: {ship: {type: transport, at: [5, 0]}, spy: {type: spy, aboard: ship}}}
      red: {pieces: {army: {type: army, at: [8, 0]}}}
    steps:
      - expect: {army: {known-to: [red]}}
      - do: [{move: ship, to: [6, 0]}]
        expect: {army: {known-to: [blue, red]}}
      - do: [{move: ship, to: [5, 0]}]
        expect: {army: {known-to: [red]}}
