# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-on-picket:
    # A frigate's sensors see 18 hexes.
    rules: {sensing: {mode: finite}}
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [19, 0], facing: 3}}}

  an-enemy-is-known-only-while-it-is-within-sensor-range:
    extends: frigate-on-picket
    steps:
      - expect: {enemy: {known: false}}
      - orders: {enemy: {reserve: 1}, frigate: {plan: [{forward: 1}, {turn: 2, forward: 1}]}}
        advance: round
        expect: {enemy: {known: true}}
      - {advance: round, expect: {enemy: {known: false}}}

  terrain-that-blocks-fire-blocks-sight:
    extends: frigate-on-picket
    terrain: {moon: {type: moon, at: [3, 0]}}
    steps:
      - {set: {enemy: {at: [6, 0]}}, expect: {enemy: {known: false}}}

  what-one-ship-sees-the-whole-side-may-fire-at:
    extends: frigate-on-picket
    sides: {west: {pieces: {cruiser: {type: earth-heavy-cruiser, at: [0, 5], facing: 0}}}}
    steps:
      - set: {enemy: {at: [9, 0]}}
        dice: {system: 1}
        hit: {frigate: {damage: 5, spread: 1, bypasses-shields: true}}
        expect: {frigate: {sensors: 0}, enemy: {known: true}}
      - {orders: {enemy: {reserve: 1}, frigate: {}, cruiser: {reserve: 1}}, advance: round, log: [West frigate fires]}

  a-blinded-ship-loses-its-contacts-and-cannot-fire:
    extends: frigate-on-picket
    steps:
      - set: {enemy: {at: [2, 0]}}
        dice: {system: 1}
        hit: {frigate: {damage: 5, spread: 1, bypasses-shields: true}}
        expect: {enemy: {known: false}}
      - {orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, not-log: [fires]}

  an-unknown-ship-cannot-be-named-as-a-target:
    extends: frigate-on-picket
    steps:
      - refused: {frigate: {target: enemy}}

  with-no-contact-the-helm-creeps-to-the-centre-and-stays:
    extends: frigate-on-picket
    steps:
      - set: {frigate: {at: [0, 2], facing: 0}, enemy: {at: [30, 0]}}
        advance: round
        expect: {frigate: {at: [0, 1], facing: 2}}
      - {advance: 2, expect: {frigate: {at: [0, 0]}}}

  ships-that-search-either-side-of-a-planet-find-each-other:
    extends: frigate-on-picket
    terrain: {world: {type: planet, at: [0, 0]}}
    sides: {west: {pieces: {frigate: {at: [-2, 0]}}}, east: {pieces: {enemy: {at: [2, 0]}}}}
    steps:
      - {advance: 3, log: [fires its]}
