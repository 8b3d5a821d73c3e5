# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  escorted:
    extends: coast
    sides:
      blue: {pieces: {ship: {type: battleship, at: [5, 0]}}}
      red: {pieces: {escort: {type: destroyer, at: [6, 0]}}}

  an-escort-fires-first-unharmed-and-the-attacker-fights-with-what-is-left:
    extends: escorted
    steps:
      # 3 against 10 is 1 to 3, where a 7 would destroy the escort and leaves the battleship 70%. Then 7 against 3.
      - dice: {special: [7, 1]}
        do: [{attack: ship, target: escort}]
        log: [at 1 to 3, is down to 7, attacks Red Destroyer at 2 to 1]
        expect: {escort: {strength: 3}, ship: {alive: false}}

  an-attacker-that-an-escort-destroys-does-not-attack:
    extends: escorted
    steps:
      - dice: {special: [12]}
        do: [{attack: ship, target: escort}]
        expect: {ship: {alive: false}, escort: {at: [6, 0], strength: 3}}
        not-log: [attacks]

  fighters-aboard-a-carrier-intercept-and-escort-in-turn:
    extends: coast
    sides:
      blue: {pieces: {plane: {type: bomber, at: [4, 0]}}}
      red: {pieces: {ship: {type: carrier, at: [6, 0]}, wing: {type: fighter, count: 2, aboard: ship}}}
    steps:
      - dice: {special: [1, 1]}
        do: [{move: plane, to: [5, 0]}]
        log: [Red Fighter 1 fires, Red Fighter 2 fires]
        expect: {plane: {strength: 2, movement-left: 3}, wing-1: {carrier: B-ship, specials: {fuel: {burnt: 0}}}}
      - dice: {special: [12]}
        do: [{attack: plane, target: ship}]
        not-log: [Red Fighter 2 fires]
        expect: {plane: {alive: false}}

  an-interceptor-fires-at-every-step-beside-it-and-at-spies:
    extends: coast
    sides:
      blue: {pieces: {spy: {type: spy, at: [7, 0]}}}
      red: {pieces: {plane: {type: fighter, at: [8, 1]}}}
    steps:
      - dice: {special: [1, 12]}
        do: [{move: spy, to: [8, 0]}, {move: spy, to: [9, 0]}]
        expect: {spy: {alive: false, at: [9, 0]}, plane: {at: [8, 1]}}

  a-spy-in-the-interceptors-own-square-is-not-fired-at:
    extends: an-interceptor-fires-at-every-step-beside-it-and-at-spies
    steps:
      - do: [{move: spy, to: [8, 1]}]
        not-log: [fires]

  an-interceptor-needs-to-be-able-to-attack:
    extends: coast
    sides:
      blue: {pieces: {army: {type: army, at: [2, 4]}}}
      red: {pieces: {boat: {type: patrol-boat, at: [4, 4]}}}
    steps:
      - do: [{move: army, to: [3, 4]}]
        not-log: [fires]

  a-unit-that-boards-is-not-intercepted:
    extends: coast
    sides:
      blue: {pieces: {army: {type: army, at: [3, 4]}, ship: {type: transport, at: [4, 4]}}}
      red: {pieces: {plane: {type: fighter, at: [5, 4]}}}
    steps:
      - do: [{move: army, to: [4, 4]}]
        not-log: [fires]

  an-advance-is-intercepted:
    extends: army-in-the-open
    sides: {red: {pieces: {plane: {type: fighter, at: [8, 0]}}}}
    steps:
      - dice: {special: [12, 12]}
        do: [{attack: attacker, target: defender}]
        log: [advances, fires at Blue Army at 1 to 2]
        expect: {attacker: {alive: false, at: [8, 1]}}
