# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The cloaked destroyer has 16 power and prefers a range of 4. The cruiser has a sensor rating of 2.
  hide-and-seek:
    cloaked-ships: [krelath-destroyer]
    sides:
      a:
        faction: earth
        pieces:
          seeker: {type: earth-light-cruiser, at: [0, 0], facing: 0}
      b:
        faction: krelath
        pieces:
          ghost: {type: krelath-destroyer, at: [10, 0], facing: 3}

  no-stock-ship-has-a-cloak:
    scenario: first-contact
    steps:
      - expect: {B-destroyer-1: {known: true, statuses: []}}

  a-cloaked-ship-starts-unknown-pays-and-cannot-fight:
    extends: hide-and-seek
    steps:
      - expect: {ghost: {known: false, screen: 0, point-defence: 0}}
      - refused: {seeker: {target: ghost}}
      - orders: {seeker: {}, ghost: {}}
        advance: turn
        expect: {ghost: {power: 9}} # 45% of 16 rounds to 7
        not-log: [fires, launches]

  a-ship-that-cannot-pay-appears-at-once:
    extends: hide-and-seek
    cloaked-ships: [krelath-battleship]
    sides:
      b:
        pieces:
          ghost: {type: krelath-battleship}
    steps:
      - dice: {system: 1}
        hit: {ghost: {damage: 3, spread: 1, from: [20, 0], bypasses-shields: true}}
        advance: upkeep # one core leaves 27 power, and the cloak still needs 38
        expect: {ghost: {known: true, power: 27, statuses: []}}

  a-scan-finds-a-ship-off-its-face-at-10-hexes:
    extends: hide-and-seek
    steps:
      - orders: {seeker: {plan: [{scan: 1}, {scan: 2}]}, ghost: {}}
        advance: round
        expect: {ghost: {known: false}}
      - advance: round
        expect: {ghost: {known: true, statuses: [disarmed]}, seeker: {power: 28}}
      - advance: round
        log: [detects B ghost, fires its laser cannon at B ghost]

  a-scan-finds-nothing-at-11-hexes:
    extends: hide-and-seek
    steps:
      - set: {ghost: {at: [11, 0]}}
        orders: {seeker: {plan: [{scan: 2}]}, ghost: {}}
        advance: round
        expect: {ghost: {known: false}}

  a-scan-needs-a-sensor-rating-of-2:
    extends: hide-and-seek
    sides:
      a:
        pieces:
          seeker: {type: earth-frigate}
    steps:
      - orders: {seeker: {plan: [{scan: 2}]}, ghost: {}}
        advance: round
        expect: {ghost: {known: false}}
        log: [cannot scan]

  vraygon-cloaks-are-found-6-hexes-further:
    extends: hide-and-seek
    cloaked-ships: [vraygon-destroyer]
    sides:
      b:
        faction: vraygon
        pieces:
          ghost: {type: vraygon-destroyer, at: [16, 0]}
    steps:
      - orders: {seeker: {plan: [{scan: 2}]}, ghost: {}}
        advance: round
        expect: {ghost: {known: true}}

  a-command-aura-adds-5-hexes-to-a-scan:
    extends: hide-and-seek
    sides:
      a:
        pieces:
          flag: {type: earth-frigate, at: [-6, 0], specials: {command-aura: {}}}
    steps:
      - set: {ghost: {at: [15, 0]}}
        orders: {seeker: {plan: [{scan: 2}]}, flag: {}, ghost: {}}
        advance: round
        expect: {ghost: {known: true}}

  a-detected-ship-slips-away-40-percent-of-the-time:
    extends: hide-and-seek
    steps:
      - dice: {special: [4001, 4000]}
        orders: {seeker: {reserve: 1, plan: [{scan: 2}]}, ghost: {}}
        advance: turn
      - orders: {seeker: {reserve: 1}, ghost: {}}
        advance: turn
        expect: {ghost: {known: true}}
      - advance: upkeep
        expect: {ghost: {known: false}}

  with-finite-sensing-a-contact-is-lost-out-of-range:
    extends: hide-and-seek
    rules: {sensing: {mode: finite}}
    steps:
      - set: {ghost: {facing: 0}}
        orders: {seeker: {reserve: 1, plan: [{scan: 2}]}, ghost: {plan: [{}, {forward: 1}]}}
        advance: round
        expect: {ghost: {known: true}}
      - advance: round
        expect: {ghost: {known: false}}

  decloaking-takes-a-whole-turn-and-is-for-good:
    extends: hide-and-seek
    steps:
      - orders: {seeker: {}, ghost: {decloak: true, plan: [{forward: 2}]}}
        advance: round
        expect: {ghost: {at: [10, 0], known: false}}
      - advance: turn
        expect: {ghost: {known: true, statuses: [], screen: 2}}
      - advance: upkeep
        expect: {ghost: {power: 16}}

  a-cloaked-ship-cannot-warp:
    extends: hide-and-seek
    steps:
      - set: {seeker: {facing: 3}}
        orders: {seeker: {}, ghost: {plan: [{warp: true}]}}
        advance: round
        expect: {ghost: {at: [10, 0]}}
        log: [cannot warp]

  the-helm-decloaks-together-once-60-percent-are-in-position:
    extends: hide-and-seek
    sides:
      b:
        pieces:
          second: {type: krelath-destroyer, at: [30, 0]}
          third: {type: krelath-destroyer, at: [30, 0]}
    steps:
      - set: {ghost: {at: [4, 0]}}
        orders: {seeker: {}, second: {}}
        advance: turn
        not-log: [begins to decloak]
      - set: {ghost: {at: [4, 0]}, second: {at: [0, 4]}}
        orders: {seeker: {}}
        advance: turn
        expect: {ghost: {known: true}, second: {known: true}, third: {known: true}}

  the-helm-scans-ahead-while-an-enemy-is-hidden:
    extends: hide-and-seek
    steps:
      - orders: {ghost: {}}
        advance: round
        log: [scans off face 2, detects B ghost]
