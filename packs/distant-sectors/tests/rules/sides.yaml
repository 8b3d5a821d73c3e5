# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  three-sides-deploy-a-third-of-the-way-round-from-one-another:
    # They stand at every other corner of a ring, in ranks of four. Of seven ships, the heaviest is dealt into the
    # middle of the second rank, 15 hexes from the moon. Of Krelath's eight, it is in the first, two hexes to one side.
    scenario: three-claims
    steps:
      - expect:
          A-heavy-cruiser-1: {at: [-15, 0], facing: 0}
          B-heavy-cruiser-1: {at: [0, 15], facing: 2}
          C-heavy-cruiser-1: {at: [11, -13], facing: 4}

  three-claims-goes-on-after-one-side-is-destroyed:
    scenario: three-claims
    steps:
      - hit: {A-heavy-cruiser-1: {damage: 500}, A-destroyer-1: {damage: 500}, A-destroyer-2: {damage: 500}}
      - hit: {A-frigate-1: {damage: 500}, A-frigate-2: {damage: 500}}
      - hit: {A-frigate-3: {damage: 500}, A-frigate-4: {damage: 500}}
        advance: turn
        expect: {over: false, turn: 2}

  allies-adrift:
    sides:
      north: {team: league, pieces: {picket: {type: earth-frigate, at: [-10, 0]}}}
      south: {team: league, pieces: {scout: {type: zandrax-frigate, at: [-8, 0], facing: 3}}}
      raiders: {pieces: {raider: {type: krelath-frigate, at: [30, 0]}}}

  allies-do-not-fire-at-one-another:
    extends: allies-adrift
    steps:
      - orders: {picket: {}, scout: {}, raider: {}}
        advance: turn
        not-log: [fires, launches]

  a-side-that-was-destroyed-shares-the-victory-of-its-ally:
    extends: allies-adrift
    steps:
      - hit: {picket: {damage: 100}, raider: {damage: 100}}
        advance: turn
        expect: {over: true, winner: north, winners: [north, south]}

  a-command-ship-directs-the-fire-of-an-ally:
    # At 12 hexes a frigate's laser needs a 6 by itself.
    sides:
      north: {team: league, pieces: {flag: {type: earth-command-ship, at: [-6, 0]}}}
      south: {team: league, pieces: {gunner: {type: earth-frigate, at: [0, 0], facing: 0}}}
      raiders: {pieces: {mark: {type: earth-light-cruiser, at: [12, 0]}}}
    steps:
      - dice: {to-hit: 5}
        orders: {flag: {reserve: 1}, gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and hits"]

  the-wall-lets-an-ally-through:
    # The middle of the Wall is at [2, 0].
    sides:
      north: {team: league, pieces: {projector: {type: zandrax-wall-ship, at: [0, 0], facing: 0}}}
      south: {team: league, pieces: {runner: {type: earth-frigate, at: [1, 0], facing: 0}}}
      raiders: {pieces: {foe: {type: earth-frigate, at: [30, 0]}}}
    steps:
      - orders: {projector: {}, runner: {plan: [{forward: 2}]}, foe: {}}
        advance: round
        expect: {runner: {at: [3, 0]}}
        log: [raises the Hypershield Wall]

  only-an-enemys-scan-finds-a-cloaked-ship:
    cloaked-ships: [krelath-destroyer]
    sides:
      north: {team: league, faction: earth, pieces: {ally: {type: earth-light-cruiser, at: [0, 0], facing: 0}}}
      south: {team: league, faction: krelath, pieces: {ghost: {type: krelath-destroyer, at: [10, 0]}}}
      raiders: {faction: earth, pieces: {seeker: {type: earth-light-cruiser, at: [20, 0], facing: 3}}}
    steps:
      - orders: {ally: {plan: [{scan: 2}]}, seeker: {plan: [{}, {scan: 2}]}, ghost: {}}
        advance: round
        expect: {ghost: {known: false}}
      - {advance: round, expect: {ghost: {known: true}}}
