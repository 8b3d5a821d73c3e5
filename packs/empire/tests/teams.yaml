# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  allied:
    extends: coast
    buildings: {green-inland: {at: [1, 3], owner: green}}
    sides: {blue: {team: league}, red: {team: league}, green: {}}

  an-allys-city-is-neither-assaulted-nor-bombed:
    extends: allied
    sides: {blue: {pieces: {army: {type: army, at: [8, 2]}, missile: {type: icbm, at: [8, 1]}}}}
    steps:
      - refused: [{attack: army, target: [7, 2]}, {attack: missile, target: [7, 2]}]

  an-allys-fighter-does-not-intercept:
    extends: allied
    sides:
      blue: {pieces: {plane: {type: fighter, at: [4, 0]}}}
      red: {pieces: {guard: {type: fighter, at: [6, 0]}}}
    steps:
      - do: [{move: plane, to: [5, 0]}]
        expect: {plane: {at: [5, 0]}}
        not-log: [fires at]
