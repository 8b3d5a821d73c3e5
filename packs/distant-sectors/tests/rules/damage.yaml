# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  cruiser-under-fire:
    # The cruiser has 45 structure, two cores of 21 in a pool of 48, and shields that stop 13 at 0.5 each.
    sides:
      west: {pieces: {cruiser: {type: earth-heavy-cruiser, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [30, 0]}}}

  shields-stop-absorbing-when-power-runs-out:
    sides:
      west: {faction: earth, pieces: {frigate: {type: earth-frigate, at: [0, 0]}}}
      east: {pieces: {enemy: {type: earth-frigate}}}
    steps:
      - set: {frigate: {power: 2.5}}
        hit: {frigate: {damage: 7}}
        expect: {frigate: {structure: 4, power: 0.46}}

  shields-stop-whole-points-only:
    extends: cruiser-under-fire
    steps:
      - hit: {cruiser: {damage: 2.5}}
        expect: {cruiser: {structure: 44.5, power: 47}}

  shields-may-spend-the-reserve:
    extends: cruiser-under-fire
    steps:
      - set: {cruiser: {reserve: 48}}
        hit: {cruiser: {damage: 10}}
        expect: {cruiser: {structure: 45, power: 43, reserve: 43}}

  each-face-has-its-own-cap-afresh-each-round:
    extends: cruiser-under-fire
    steps:
      - {dice: {system: 3}, orders: {cruiser: {}, enemy: {}}, advance: round}
      - hit: {cruiser: {damage: 10, from: [3, 0]}}
      - hit: {cruiser: {damage: 10, from: [3, 0]}}
        expect: {cruiser: {structure: 38}}
      - hit: {cruiser: {damage: 13, from: [-3, 0]}}
        advance: round
      - hit: {cruiser: {damage: 13, from: [3, 0]}}
        expect: {cruiser: {structure: 38, power: 28.5}}

  a-shield-works-after-one-hit-on-it-and-falls-at-the-second:
    extends: cruiser-under-fire
    steps:
      - dice: {system: [6, 6]}
        hit: {cruiser: {damage: 1, bypasses-shields: true}}
        expect: {cruiser: {shields: {1: up, 2: damaged, 3: up}}}
      - hit: {cruiser: {damage: 14}}
        expect: {cruiser: {structure: 43, shields: {2: down}}}
      - {orders: {cruiser: {}, enemy: {}}, advance: round}
      - hit: {cruiser: {damage: 5}}
        expect: {cruiser: {structure: 38, power: 48}}

  a-hit-rolls-once-however-large-and-not-at-all-if-it-is-stopped:
    extends: cruiser-under-fire
    steps:
      - {dice: {system: 5}, hit: {cruiser: {damage: 5}}, expect: {cruiser: {shields: {1: up}}}}
      - {hit: {cruiser: {damage: 40}}, expect: {cruiser: {shields: {1: damaged}}}}

  a-hit-that-spreads-rolls-for-each-share-that-gets-through:
    # 6 get through, which is two shares of 5.
    extends: cruiser-under-fire
    steps:
      - dice: {system: 7}
        hit: {cruiser: {damage: 19, spread: 5}}
        expect: {cruiser: {shields: {3: down}}}
      - dice: {system: 5}
        hit: {cruiser: {damage: 5, spread: 5}}
        expect: {cruiser: {shields: {1: damaged}}}

  a-hit-from-astern-takes-a-core-and-its-power-but-never-the-last:
    extends: cruiser-under-fire
    steps:
      - dice: {system: [1, 2]}
        hit: {cruiser: {damage: 1, from: [-3, 0], bypasses-shields: true}}
        expect: {cruiser: {cores: 1, power: 27, full-power: 27}}
      - hit: {cruiser: {damage: 1, from: [-3, 0], bypasses-shields: true}}
        expect: {cruiser: {cores: 1, power: 27}}
      - advance: upkeep
        expect: {cruiser: {power: 27, structure: 43}}

  a-lost-core-does-not-take-the-pool-below-nothing:
    extends: cruiser-under-fire
    steps:
      - set: {cruiser: {power: 5, reserve: 5}}
        dice: {system: 1}
        hit: {cruiser: {damage: 1, from: [-3, 0], bypasses-shields: true}}
        expect: {cruiser: {power: 0, reserve: 0}}

  a-hit-on-the-flank-takes-a-mount-but-never-the-last:
    extends: cruiser-under-fire
    steps:
      - dice: {system: 3, mount: 1}
        hit: {cruiser: {damage: 1, from: [0, -3], bypasses-shields: true}}
        expect: {cruiser: {mounts: {bow-laser: {lost: true}, port-laser: {lost: false}}}}
      - hit: {cruiser: {damage: 20, spread: 1, from: [-3, 3], bypasses-shields: true}}
        expect: {cruiser: {mounts: {port-bow-tube: {lost: true}, starboard-bow-tube: {lost: false}}}}

  the-fifth-hit-on-the-sensors-blinds-a-ship:
    extends: cruiser-under-fire
    steps:
      - dice: {system: [1, 2, 1, 2, 1]}
        hit: {cruiser: {damage: 4, spread: 1, bypasses-shields: true}}
        expect: {cruiser: {sensors: 2}}
      - hit: {cruiser: {damage: 1, bypasses-shields: true}}
        expect: {cruiser: {sensors: 0}}

  cruiser-with-escorts:
    # The escorts' screens are 1 and 2. A chance is rolled out of 10,000.
    extends: cruiser-under-fire
    sides:
      west:
        pieces:
          frigate: {type: earth-frigate, at: [2, 0], facing: 3}
          destroyer: {type: earth-destroyer, at: [0, 2], facing: 0}

  escorts-take-15-percent-of-hits-for-each-point-of-screen:
    extends: cruiser-with-escorts
    steps:
      - dice: {screen: [4501, 4500], escort: [2]}
        hit: {cruiser: {damage: 2, from: [9, 0]}}
        expect: {cruiser: {power: 47}}
      - hit: {cruiser: {damage: 2, from: [9, 0]}}
        expect: {cruiser: {power: 47}, frigate: {power: 8.4}}
        log: [West frigate takes the hit, on its stern shield]

  an-escort-three-hexes-away-does-not-screen:
    extends: cruiser-with-escorts
    steps:
      - set: {destroyer: {at: [0, 3]}}
        dice: {screen: [1501]}
        hit: {cruiser: {damage: 2}}
        expect: {cruiser: {power: 47}}

  screening-stops-at-60-percent:
    extends: cruiser-with-escorts
    sides: {west: {pieces: {leader: {type: earth-light-cruiser, at: [1, 0]}}}}
    steps:
      - {dice: {screen: [6001, 6000]}, hit: {cruiser: {damage: 2}}, not-log: [takes the hit]}
      - {hit: {cruiser: {damage: 2}}, log: [takes the hit]}

  an-escort-is-not-screened:
    extends: cruiser-with-escorts
    steps:
      - {dice: {screen: true}, hit: {frigate: {damage: 2}}, expect: {frigate: {power: 8.4}}}
