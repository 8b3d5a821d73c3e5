# yaml-language-server: $schema=../../../schemas/ground-tests.json
# The worked examples of the README, by the forecast. `examples.lua` has their chances as exact fractions.
tests:
  army-in-the-open:
    extends: coast
    sides:
      blue: {pieces: {attacker: {type: army, at: [8, 2]}}}
      red: {pieces: {defender: {type: army, at: [8, 1]}}}

  army-in-its-city:
    extends: army-in-the-open
    sides: {red: {pieces: {defender: {at: [7, 2]}}}}

  army-in-its-city-at-a-disadvantage:
    extends: army-in-its-city
    sides: {blue: {specials: {advantage: {percent: 150}}}}

  battleship-at-sea:
    extends: coast
    sides:
      blue: {pieces: {attacker: {type: submarine, at: [6, 2]}}}
      red: {pieces: {defender: {type: battleship, at: [6, 1]}}}

  battleship-in-port:
    extends: battleship-at-sea
    sides: {red: {pieces: {defender: {at: [7, 2]}}}}

  one-fighter:
    extends: coast
    sides:
      blue: {pieces: {attacker: {type: icbm, at: [5, 2]}}}
      red: {pieces: {defender: {type: fighter, at: [7, 2]}}}

  two-fighters:
    extends: one-fighter
    sides: {red: {pieces: {wingman: {type: fighter, at: [7, 2]}}}}

  the-forecast-of-army-against-army-is-even:
    extends: army-in-the-open
    steps:
      - forecast: {attack: attacker, target: defender}
        expect:
          forecast:
            exact: true
            pieces: {A-attacker: {destroyed: 0.3333}, B-defender: {destroyed: 0.3333}}
            notes: {Odds of 1 to 1 against Red Army: 1}

  the-forecast-shows-the-shelter-of-a-city:
    extends: army-in-its-city
    steps:
      - forecast: {attack: attacker, target: defender}
        expect:
          forecast:
            pieces: {A-attacker: {destroyed: 0.4167}, B-defender: {destroyed: 0.25}}
            notes: {Odds of 2 to 3 against Red Army: 1}

  the-forecast-of-a-submarine-gives-the-mean-losses:
    extends: battleship-at-sea
    steps:
      # The battleship loses 0, 1, 2, 3, 4, 4, 5, 6, 7, 10, 10 or 10: 62 in all.
      - forecast: {attack: attacker, target: defender}
        expect: {forecast: {pieces: {B-defender: {destroyed: 0.25, mean-loss: 5.1667}}}}

  the-forecast-of-a-missile-counts-the-escort:
    extends: one-fighter
    steps:
      - set: {attacker: {at: [6, 2]}}
        forecast: {attack: attacker, target: [7, 2]}
        expect: {forecast: {notes: {It explodes: 0.5}, pieces: {B-defender: {destroyed: 0.5}}}}

  the-forecast-of-an-assault-gives-the-chance-of-the-city:
    extends: coast
    sides: {blue: {pieces: {army: {type: army, at: [1, 2]}}}}
    steps:
      - forecast: {attack: army, target: [1, 3]}
        expect: {forecast: {notes: {The city is taken: 0.5}, pieces: {A-army: {destroyed: 0.5}}}}
