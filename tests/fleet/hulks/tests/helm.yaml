# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-at-the-helm:
    # The frigate fights best at 5 hexes. It reaches 15, and its volley costs 5 of its 10 power.
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-heavy-cruiser, at: [7, 0], facing: 3}}}

  the-helm-moves-into-a-better-band-before-it-fires:
    extends: frigate-at-the-helm
    steps:
      - {orders: {enemy: {reserve: 1}}, advance: turn, log: [West frigate moves 2 hexes, range 5]}

  the-helm-fires-at-once-if-it-cannot-pay-for-both:
    extends: frigate-at-the-helm
    steps:
      - {set: {enemy: {at: [9, 0]}}, orders: {enemy: {reserve: 1}}, advance: round, log: [range 9]}

  a-ship-does-not-park-in-its-worst-band:
    # Its 6 spendable power pays for the blaster or for a move, but at 13 hexes it hits only on a 10.
    extends: frigate-at-the-helm
    sides: {west: {faction: vraygon, pieces: {frigate: {type: vraygon-frigate}}}}
    steps:
      - set: {enemy: {at: [13, 0]}}
        orders: {enemy: {reserve: 1}}
        advance: upkeep
      - {set: {frigate: {reserve: 4}}, advance: turn, log: [West frigate moves 2 hexes, range 11]}

  a-closing-ship-keeps-the-power-for-its-volley:
    # It keeps 2 in reserve, so 3 hexes leave 5 for the laser.
    extends: frigate-at-the-helm
    steps:
      - set: {enemy: {at: [17, 0]}}
        dice: {to-hit: 10}
        orders: {enemy: {reserve: 1}}
        advance: turn
        log: [West frigate moves 3 hexes, 'range 14, and hits for 5']

  a-ship-that-outranges-its-target-stays-just-outside-its-reach:
    sides:
      west: {pieces: {cruiser: {type: earth-heavy-cruiser, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [22, 0], facing: 3}}}
    steps:
      - {orders: {enemy: {reserve: 1}}, advance: turn, expect: {cruiser: {at: [6, 0]}}}

  a-hull-may-declare-the-range-that-it-fights-at:
    extends: frigate-at-the-helm
    sides: {west: {pieces: {frigate: {type: standoff-destroyer}}}}
    steps:
      - set: {enemy: {at: [14, 0]}}
        orders: {enemy: {reserve: 1}}
        advance: round
        expect: {frigate: {preferred-range: 12, at: [2, 0]}}

  a-ship-with-guns-astern-opens-the-range-after-firing:
    extends: frigate-at-the-helm
    steps:
      - set: {frigate: {facing: 3}, enemy: {at: [3, 0]}}
        orders: {enemy: {reserve: 1}}
        advance: turn
        expect: {frigate: {at: [-2, 0]}}
        log: [range 3, West frigate moves]

  an-escort-closes-to-three-hexes-of-a-ship-without-a-screen:
    extends: frigate-at-the-helm
    sides: {west: {pieces: {charge: {type: heavy-hulk, at: [0, -7]}}}}
    steps:
      - {set: {enemy: {at: [30, 0]}}, orders: {enemy: {}}, advance: round, expect: {frigate: {at: [0, -4]}}}

  before-contact-a-stray-ship-closes-on-its-nearest-friend:
    extends: frigate-at-the-helm
    sides: {west: {pieces: {friend: {type: earth-frigate, at: [0, 6]}}}}
    steps:
      - {set: {enemy: {at: [30, 0]}}, orders: {enemy: {}, friend: {}}, advance: round, expect: {frigate: {at: [0, 3]}}}

  a-ship-runs-no-further-ahead-of-its-fleet-than-the-leash:
    extends: frigate-at-the-helm
    sides: {west: {pieces: {friend: {type: earth-frigate, at: [0, 0]}}}}
    steps:
      - {set: {enemy: {at: [30, 0]}}, orders: {enemy: {}, friend: {}}, advance: round, expect: {frigate: {at: [5, 0]}}}

  a-lone-ship-is-never-leashed:
    extends: frigate-at-the-helm
    steps:
      - {set: {enemy: {at: [30, 0]}}, orders: {enemy: {}}, advance: round, expect: {frigate: {at: [7, 0]}}}

  a-duel-is-fought-to-the-end:
    sides:
      west: {pieces: {cruiser: {type: earth-heavy-cruiser}}}
      east: {pieces: {destroyer: {type: vraygon-destroyer}}}
    steps:
      - {advance: battle, expect: {destroyer: {alive: false}}}

  cruiser-hunting:
    sides:
      west: {pieces: {cruiser: {type: earth-heavy-cruiser, at: [-3, 0], facing: 0}}}
      east: {pieces: {hulk: {type: light-hulk, at: [3, 0]}}}

  the-helm-goes-round-a-planet:
    extends: cruiser-hunting
    terrain: {world: {type: planet, at: [0, 0]}}
    steps:
      - {advance: 3, log: [West cruiser fires]}

  the-helm-closes-until-it-can-fire-into-a-nebula:
    extends: cruiser-hunting
    terrain: {cloud: {type: nebula, at: [3, 0]}}
    steps:
      - {set: {cruiser: {at: [-9, 0]}}, advance: 3, log: [West cruiser fires]}

  the-helm-leaves-an-asteroid-field-to-fire:
    extends: cruiser-hunting
    terrain: {field: {type: asteroids, at: [-3, 0]}}
    steps:
      - {advance: 2, log: [West cruiser fires]}

  an-outpost-turns-to-fight-but-never-leaves-its-hex:
    extends: cruiser-hunting
    sides: {west: {pieces: {cruiser: {type: armed-outpost, facing: 3}}}}
    steps:
      - {advance: 2, expect: {cruiser: {at: [-3, 0]}}, log: [launches]}

  frigate-at-its-range:
    # It fires in the first round, and moves in the second.
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [5, 0], facing: 3}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [0, 0], facing: 3}}}

  a-ship-works-round-toward-its-targets-stern:
    extends: frigate-at-its-range
    steps:
      - {set: {enemy: {facing: 1}}, dice: {to-hit: 1}, orders: {enemy: {reserve: 1}}, advance: round}
      - {advance: round, expect: {frigate: {at: [4, 1]}}}

  a-ship-turns-a-fallen-shield-away-from-the-enemy:
    extends: frigate-at-its-range
    steps:
      - {set: {frigate: {shields: {2: down}}}, dice: {to-hit: 1}, orders: {enemy: {reserve: 1}}, advance: turn}
      - expect: {frigate: {at: [5, 0], facing: 4}}

  a-ship-steps-out-of-the-arc-of-a-much-stronger-battery:
    # The enemy's battery is 17 through its bow, and 5 through its front-left.
    extends: frigate-at-its-range
    sides: {east: {pieces: {enemy: {type: krelath-missile-destroyer, facing: 0}}}}
    steps:
      - {set: {frigate: {at: [5, -2], facing: 2}}, dice: {to-hit: 1}, orders: {enemy: {reserve: 1}}, advance: round}
      - {advance: round, expect: {frigate: {at: [5, -3]}}}

  a-ship-steers-for-the-softest-face-within-three-hexes-of-the-nearest:
    extends: frigate-at-the-helm
    sides: {east: {pieces: {runner: {type: earth-frigate, at: [-28, 0], facing: 3}}}}
    steps:
      - set: {frigate: {facing: 1}, enemy: {at: [25, 0]}}
        orders: {enemy: {}, runner: {}}
        advance: round
        expect: {frigate: {at: [-9, 0], reserve: 1}}

  only-the-two-lightest-escorts-stay-by-a-ship-that-stands-off:
    sides:
      west:
        pieces:
          aloof: {type: aloof-cruiser, at: [-7, 0], facing: 0}
          destroyer: {type: earth-destroyer, at: [0, 0], facing: 0}
          frigate: {type: earth-frigate, count: 2, at: [0, 0], facing: 3}
      east: {pieces: {enemy: {type: earth-heavy-cruiser, at: [30, 0]}}}
    steps:
      - dice: {initiative: 1}
        orders: {aloof: {}, enemy: {}}
        advance: round
        expect: {destroyer: {at: [5, 0]}, frigate-1: {at: [-4, 0]}, frigate-2: {at: [-4, 0]}}

  a-ship-that-stands-off-is-never-leashed:
    extends: frigate-at-the-helm
    sides:
      west:
        pieces:
          aloof: {type: aloof-cruiser, at: [0, 0], facing: 0}
          friend: {type: earth-frigate, at: [0, 0]}
    steps:
      - set: {enemy: {at: [35, 0]}}
        orders: {frigate: {}, friend: {}, enemy: {}}
        advance: round
        expect: {aloof: {at: [11, 0]}}
