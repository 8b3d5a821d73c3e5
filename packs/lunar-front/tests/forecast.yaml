# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  a-forecast-weighs-every-roll:
    extends: duel
    sides: {union: {pieces: {unit: {type: octopus, at: [0, 0], strength: 5}}}}
    steps:
      # A volley of 180 takes 1 on a roll of 5 to 8, 2 on 9 to 13, 3 on 14 or 15, 4 on 20 and 7 on 40.
      - forecast: {attack: unit, target: enemy}
        expect:
          enemy: {strength: 8}
          unit: {spent: false}
          forecast:
            exact: true
            pieces: {B-enemy: {mean-loss: {min: 1.9999, max: 2.0001}, destroyed: 0}}
            outcomes:
              0: {chance: {min: 0.4399, max: 0.4401}, losses: {B-enemy: 2}}
              1: {chance: {min: 0.2999, max: 0.3001}, losses: {B-enemy: 1}}
              2: {chance: {min: 0.1599, max: 0.1601}, losses: {B-enemy: 3}}
              3: {chance: {min: 0.0499, max: 0.0501}, losses: {B-enemy: 4}}
              4: {chance: {min: 0.0299, max: 0.0301}}
              5: {chance: {min: 0.0199, max: 0.0201}, losses: {B-enemy: 7}}

  a-forecast-gives-the-losses-of-both-units-together:
    extends: duel
    steps:
      # Each volley is 60. It takes 1 on a roll of 9 to 20, which is 65 in 100, and 2 on a roll of 40, which is 2 in 100.
      - set: {unit: {strength: 2}, enemy: {strength: 2}}
        forecast: {attack: unit, target: enemy}
        expect:
          forecast:
            exact: true
            pieces:
              A-unit: &risk {mean-loss: {min: 0.6899, max: 0.6901}, destroyed: {min: 0.0199, max: 0.0201}}
              B-enemy: *risk
            outcomes:
              0: {chance: {min: 0.42249, max: 0.42251}, losses: {A-unit: 1, B-enemy: 1}}
              8: {chance: {min: 0.00039, max: 0.00041}, losses: {A-unit: 2, B-enemy: 2}}
