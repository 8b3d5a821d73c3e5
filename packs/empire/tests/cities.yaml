# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  an-army-is-used-up-by-an-assault-that-needs-seven:
    extends: coast
    sides:
      blue:
        specials: {advantage: {percent: 1000}}
        pieces: {first: {type: army, at: [1, 2]}, second: {type: army, at: [1, 2]}, spy: {type: spy, at: [1, 2]}}
    steps:
      - refused: [{attack: spy, target: [1, 3]}, {attack: first, target: [2, 2]}]
      - dice: {special: [6]}
        do: [{attack: first, target: [1, 3]}]
        expect: {first: {alive: false}, sides: {blue: {buildings: [[0, 0], [3, 1]]}}}
      - dice: {special: [7]}
        do: [{attack: second, target: [1, 3]}]
        expect: {second: {alive: false}, sides: {blue: {buildings: [[0, 0], [3, 1], [1, 3]]}}}

  no-interceptor-answers-an-assault:
    extends: coast
    sides:
      blue: {pieces: {army: {type: army, at: [8, 2]}}}
      red: {pieces: {plane: {type: fighter, at: [7, 1]}}}
    steps:
      - dice: {special: 12}
        do: [{attack: army, target: [7, 2]}]
        expect: {sides: {red: {buildings: [[9, 4]]}}}
        not-log: [fires at]

  destroying-a-garrison-does-not-take-its-city:
    extends: army-in-its-city
    steps:
      - dice: {special: 12}
        do: [{attack: attacker, target: [7, 2]}]
        expect: {defender: {alive: false}, attacker: {at: [8, 2]}, sides: {red: {buildings: [[7, 2], [9, 4]]}}}

  only-a-port-builds-ships-and-only-for-its-owner:
    extends: coast
    steps:
      - refused:
          - {command: orders-at, at: [0, 0], orders: {build: transport}}
          - {command: orders-at, at: [7, 2], orders: {build: army}}
          - {command: orders-at, at: [3, 1], orders: {build: unit}}
      - do:
          - {command: orders-at, at: [3, 1], orders: {build: transport}}
          - {command: orders-at, at: [0, 0], orders: {build: "empire:icbm"}}

  ships-mend-in-port-and-nowhere-else:
    extends: coast
    sides:
      blue:
        pieces:
          docked: {type: battleship, at: [3, 1], strength: 9}
          away: {type: battleship, at: [5, 1], strength: 4}
    steps:
      - set: {docked: {strength: 8}}
        do: [end-turn]
        expect: {docked: {strength: 8}}
      - do: [end-turn]
        expect: {docked: {strength: 9}, away: {strength: 4}}
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {docked: {strength: 10}}

  last-city:
    extends: coast
    buildings: {red-inland: {$delete: true}}
    sides:
      blue: {pieces: {army: {type: army, at: [8, 2]}}}
      red: {pieces: {ship: {type: battleship, at: [5, 4]}}}

  a-side-with-no-city-and-no-army-is-out:
    extends: last-city
    steps:
      - dice: {special: 12}
        do: [{attack: army, target: [7, 2]}]
        expect: {winner: blue}

  an-army-at-sea-keeps-a-side-in:
    extends: last-city
    sides: {red: {pieces: {ferry: {type: transport, at: [6, 4]}, exile: {type: army, aboard: ferry}}}}
    steps:
      - dice: {special: 12}
        do: [{attack: army, target: [7, 2]}]
        expect: {over: false}
      - hit: {ferry: {damage: 1}}
        expect: {winner: blue}

  the-units-of-a-side-that-is-out-are-removed-and-the-rest-fight-on:
    extends: last-city
    buildings: {third: {at: [1, 3], owner: green}}
    sides: {green: {}}
    steps:
      - dice: {special: 12}
        do: [{attack: army, target: [7, 2]}, end-turn]
        expect: {over: false, side: green, ship: {alive: false}}

  the-most-cities-win-on-time:
    extends: last-city
    rules: {battle: {max-turns: 1}}
    steps:
      - do: [end-turn, end-turn]
        expect: {winner: blue}

  a-tie-on-time-is-a-draw:
    extends: coast
    rules: {battle: {max-turns: 1}}
    steps:
      - do: [end-turn, end-turn]
        expect: {over: true, winner: null}

  # Positions for `production.lua`.
  one-city-each:
    extends: coast
    buildings: {blue-inland: {$delete: true}, red-inland: {$delete: true}}

  raid:
    extends: one-city-each
    sides: {red: {pieces: {raider: {type: bomber, at: [3, 1]}}}}

  tug-of-war:
    extends: one-city-each
    buildings: {refuge: {at: [9, 4], owner: red}}
    sides:
      blue: {pieces: {invader: {type: army, at: [8, 2]}}}
      red: {pieces: {rescuer: {type: army, at: [7, 3]}}}
