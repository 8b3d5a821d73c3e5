# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  approach:
    extends: road
    sides:
      union: {pieces: {unit: {type: bison, at: [4, 0]}, other: {type: bison, at: [11, 0]}}}
      xenon: {pieces: {enemy: {type: trigger, at: [7, 0]}, reserve: {type: bison, at: [8, 0]}}}

  raid:
    extends: approach
    sides: {union: {pieces: {unit: {type: rabbit}}}}

  a-unit-moves-once-and-then-attacks-once:
    extends: approach
    steps:
      - do: [{move: unit, to: [6, 0]}]
        refused: [{move: unit, to: [5, 0]}]
        expect: {unit: {spent: false}}
      - do: [{attack: unit, target: enemy}]
        refused: [{attack: unit, target: enemy}, {move: unit, to: [5, 0]}]
        expect: {unit: {spent: true}}

  a-unit-that-attacks-first-cannot-move:
    extends: approach
    steps:
      - set: {unit: {at: [6, 0]}}
        do: [{attack: unit, target: enemy}]
        refused: [{move: unit, to: [5, 0]}]

  a-move-that-leaves-nothing-to-attack-spends-the-unit:
    extends: approach
    steps:
      - do: [{move: unit, to: [5, 0]}]
        expect: {unit: {spent: true}}

  turning-to-another-unit-loses-the-attack:
    extends: approach
    steps:
      - do: [{move: unit, to: [6, 0]}, {move: other, to: [10, 0]}]
        refused: [{attack: unit, target: enemy}]
        expect: {unit: {spent: true}}

  artillery-moves-or-fires:
    extends: approach
    sides: {union: {pieces: {unit: {type: hadrian}}}}
    steps:
      - do: [{move: unit, to: [5, 0]}]
        refused: [{attack: unit, target: enemy}]
      - do: [end-turn, end-turn, {attack: unit, target: enemy}]
        expect: {events: {attack: {range: 2}}}

  the-atlas-and-the-trigger-cannot-move:
    extends: approach
    sides: {union: {pieces: {unit: {type: atlas}, other: {type: trigger}}}}
    steps:
      - refused: [{move: unit, to: [5, 0]}, {move: other, to: [10, 0]}]
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {range: 3}}}

  a-buggy-retreats-once-with-the-points-that-it-has-left:
    extends: raid
    steps:
      - do: [{move: unit, to: [6, 0]}, {attack: unit, target: enemy}]
        refused: [{attack: unit, target: enemy}]
        expect: {unit: {movement-left: 6, spent: false}}
      - do: [{move: unit, to: [4, 0]}]
        refused: [{move: unit, to: [3, 0]}]
        expect: {unit: {at: [4, 0], spent: true}}

  a-retreat-goes-no-further-than-those-points:
    extends: raid
    steps:
      - set: {unit: {at: [0, 0]}}
        do: [{move: unit, to: [6, 0]}, {attack: unit, target: enemy}]
        refused: [{move: unit, to: [3, 0]}]
        expect: {unit: {reach: [[4, 0, 2], [5, 0, 1], [6, 0, 0]]}}

  a-retreat-may-enter-the-hex-of-the-unit-destroyed-and-brings-no-second-attack:
    extends: raid
    steps:
      - set: {enemy: {strength: 1}}
        do: [{move: unit, to: [6, 0]}, {attack: unit, target: enemy}, {move: unit, to: [7, 0]}]
        refused: [{attack: unit, target: reserve}]
        expect: {unit: {at: [7, 0], spent: true}}

  a-buggy-that-has-not-attacked-has-no-second-move:
    extends: raid
    steps:
      - do: [{move: unit, to: [6, 0]}]
        refused: [{move: unit, to: [5, 0]}]

  turning-to-another-unit-loses-the-retreat:
    extends: raid
    steps:
      - do: [{move: unit, to: [6, 0]}, {attack: unit, target: enemy}, {move: other, to: [10, 0]}]
        refused: [{move: unit, to: [5, 0]}]
