# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-at-practice:
    # The frigate's laser takes up to 5 power, and its bands end at 5, 9, 13 and 15 hexes.
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {hulk: {type: light-hulk, at: [5, 0], facing: 3}}}

  a-beam-hits-on-six-with-its-band-and-pays-hit-or-miss:
    extends: frigate-at-practice
    steps:
      - dice: {to-hit: [3, 4]}
        orders: {frigate: {}}
        advance: turn
        expect: {hulk: {structure: 100}, frigate: {power: 5}}
      - orders: {frigate: {}}
        advance: turn
        expect: {hulk: {structure: 93}, frigate: {power: 5}}

  a-shot-uses-the-first-band-that-reaches:
    extends: frigate-at-practice
    steps:
      - {set: {hulk: {at: [6, 0]}}, dice: {to-hit: 10}, orders: {frigate: {}}, advance: turn}
      - expect: {hulk: {structure: 94}}
      - {set: {hulk: {at: [15, 0]}}, orders: {frigate: {}}, advance: turn}
      - expect: {hulk: {structure: 89}}
      - {set: {hulk: {at: [16, 0]}}, orders: {frigate: {}}, advance: turn}
      - expect: {hulk: {structure: 89}, frigate: {power: 10}}

  a-beam-fires-with-whatever-it-can-spend-if-that-is-at-least-one:
    extends: frigate-at-practice
    steps:
      - {dice: {to-hit: 10}, orders: {frigate: {reserve: 0}}, advance: upkeep}
      - set: {frigate: {power: 0.9}}
        advance: round
        expect: {hulk: {structure: 100}}
      - set: {frigate: {power: 1.5}}
        advance: round
        expect: {hulk: {structure: 96.5}, frigate: {power: 0}}

  every-four-hexes-that-the-target-has-moved-take-one-off-the-roll:
    extends: frigate-at-practice
    steps:
      - {dice: {to-hit: [4, 4, 5]}, orders: {frigate: {}}, advance: upkeep}
      - {set: {hulk: {hexes-moved: 3}}, advance: turn, expect: {hulk: {structure: 93}}}
      - {orders: {frigate: {}}, advance: upkeep}
      - {set: {hulk: {hexes-moved: 4}}, advance: turn, expect: {hulk: {structure: 93}}}
      - {orders: {frigate: {}}, advance: upkeep}
      - {set: {hulk: {hexes-moved: 7}}, advance: turn, expect: {hulk: {structure: 86}}}

  no-roll-hits-automatically:
    extends: frigate-at-practice
    steps:
      - {dice: {to-hit: [10]}, orders: {frigate: {}}, advance: upkeep}
      - {set: {hulk: {hexes-moved: 28}}, advance: round, log: [misses]}

  a-light-ship-firing-at-a-heavy-one-sometimes-loses-a-pip:
    # The half pip is -1, with an even chance of winning it back.
    extends: frigate-at-practice
    sides: {east: {pieces: {hulk: {type: heavy-hulk}}}}
    steps:
      - {dice: {to-hit: 4, pip: [5001, 5000]}, orders: {frigate: {}}, advance: turn, log: [misses]}
      - {orders: {frigate: {}}, advance: turn, log: [hits for 7]}

  a-heavy-ship-firing-at-a-light-one-sometimes-loses-a-pip:
    sides:
      west: {pieces: {cruiser: {type: earth-heavy-cruiser, at: [0, 0], facing: 3}}}
      east: {pieces: {hulk: {type: light-hulk, at: [5, 0]}}}
    steps:
      - {dice: {to-hit: 4, pip: [false, true]}, orders: {cruiser: {}}, advance: turn, log: [misses]}
      - {orders: {cruiser: {}}, advance: turn, log: [hits for 7]}

  a-mount-that-did-not-bear-may-fire-in-a-later-round:
    sides:
      west: {pieces: {destroyer: {type: earth-destroyer, at: [0, 0], facing: 2}}}
      east: {pieces: {hulk: {type: light-hulk, at: [5, 0]}}}
    steps:
      - orders: {destroyer: {reserve: 0, plan: [{}, {turn: -1}, {}]}}
        advance: round
        expect: {destroyer: {mounts: {bow-laser: {fired: false}, stern-laser: {fired: true}}}}
      - advance: turn
        expect: {destroyer: {power: 6, mounts: {bow-laser: {fired: true}, bow-tube: {fired: false}}}}

  a-mount-picks-the-softest-face-within-two-hexes-of-the-nearest:
    extends: frigate-at-practice
    sides: {east: {pieces: {runner: {type: light-hulk, at: [-7, 0], facing: 3}}}}
    steps:
      - {orders: {frigate: {}}, dice: {to-hit: 1}, advance: turn, log: [at East runner]}
      - {set: {runner: {at: [-8, 0]}}, orders: {frigate: {}}, advance: turn, log: [at East hulk]}

  equal-targets-go-to-the-one-nearest-the-bow-and-then-counter-clockwise:
    extends: frigate-at-practice
    sides: {east: {pieces: {rival: {type: light-hulk, at: [0, -5], facing: 5}}}}
    steps:
      - {set: {frigate: {facing: 5}}, orders: {frigate: {}}, dice: {to-hit: 1}, advance: turn, log: [at East hulk]}
      - {set: {frigate: {facing: 1}}, orders: {frigate: {}}, advance: turn, log: [at East rival]}
