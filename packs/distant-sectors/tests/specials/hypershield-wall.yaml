# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The wall ship has 42 power. Its Wall stands on [3, -2], [3, -1], [2, 0], [2, 1] and [1, 2].
  behind-the-wall:
    sides:
      a:
        pieces:
          projector: {type: zandrax-wall-ship, at: [0, 0], facing: 0}
          friend: {type: earth-battleship, at: [-2, 0], facing: 0}
      b:
        pieces:
          foe: {type: earth-destroyer, at: [8, 0], facing: 3}

  the-helm-buys-40-absorption-with-20-power-at-20-hexes:
    extends: behind-the-wall
    steps:
      - set: {foe: {at: [20, 0]}}
        advance: upkeep
        expect: {projector: {power: 22, specials: {hypershield-wall: {pool: 40}}}}
        log: [raises the Hypershield Wall]

  the-helm-leaves-the-wall-down-at-21-hexes:
    extends: behind-the-wall
    steps:
      - set: {foe: {at: [21, 0]}}
        advance: upkeep
        expect: {projector: {power: 42, specials: {hypershield-wall: {pool: 0}}}}

  an-order-sets-the-power-and-replaces-the-old-pool:
    extends: behind-the-wall
    steps:
      - set: {projector: {specials: {hypershield-wall: {pool: 30}}}}
        refused: {projector: {wall: -1}}
      - orders: {projector: {wall: 5}}
        advance: upkeep
        expect: {projector: {power: 37, specials: {hypershield-wall: {pool: 10}}}}

  an-ordered-ship-draws-20-unless-told-otherwise:
    extends: behind-the-wall
    steps:
      - set: {foe: {at: [30, 0]}}
        orders: {projector: {}}
        advance: upkeep
        expect: {projector: {specials: {hypershield-wall: {pool: 40}}}}

  the-wall-absorbs-before-shields-and-passes-on-the-rest:
    extends: behind-the-wall
    steps:
      - advance: upkeep
      - hit: {friend: {damage: 26, from: [8, 0], bypasses-shields: true}}
        expect: {friend: {structure: 80}, projector: {specials: {hypershield-wall: {pool: 14}}}}
        log: ["The Wall absorbs 26, and has 14 left"]
      - hit: {friend: {damage: 26, from: [8, 0], bypasses-shields: true}}
        expect: {friend: {structure: 68}, projector: {specials: {hypershield-wall: {pool: 0}}}}
        log: ["The Wall absorbs 14, and falls"]

  the-wall-ignores-fire-that-does-not-cross-it-and-fire-at-the-enemy:
    extends: behind-the-wall
    steps:
      - advance: upkeep
      - hit:
          friend: {damage: 5, from: [-8, 0], bypasses-shields: true}
          foe: {damage: 5, from: [0, 0], bypasses-shields: true}
        expect: {friend: {structure: 75}, foe: {structure: 9}, projector: {specials: {hypershield-wall: {pool: 40}}}}

  last-turns-wall-meets-the-missiles:
    extends: behind-the-wall
    steps:
      - dice: {to-hit: 1, point-defence: false}
        orders: {projector: {reserve: 1}, friend: {reserve: 1}, foe: {target: projector}}
        advance: turn
      - advance: missiles
        expect: {projector: {structure: 45, specials: {hypershield-wall: {pool: 30}}}}

  enemies-stop-at-the-wall-and-friends-pass:
    extends: behind-the-wall
    steps:
      - orders:
          projector: {reserve: 1}
          friend: {reserve: 0, plan: [{forward: 6}]}
          foe: {reserve: 0, plan: [{forward: 9}]}
        advance: round
        expect: {foe: {at: [3, 0]}, friend: {at: [4, 0]}}

  the-wall-moves-with-its-ship-and-an-enemy-under-it-may-leave:
    extends: behind-the-wall
    steps:
      - orders:
          projector: {reserve: 0, plan: [{forward: 6}]}
          friend: {reserve: 1}
          foe: {reserve: 0, plan: [{turn: 2}, {turn: 1, forward: 1}, {turn: 2}]}
        advance: round
        expect: {projector: {at: [6, 0]}, foe: {structure: 14}}
      - dice: {to-hit: 1}
        advance: round
        expect: {foe: {at: [9, 0]}}
      - hit: {projector: {damage: 5, from: [12, 0]}}
        log: [The Wall absorbs 5]

  the-wall-is-down-in-a-nebula:
    extends: behind-the-wall
    terrain: {cloud: {type: nebula, at: [0, 0]}}
    steps:
      - advance: upkeep
      - hit: {friend: {damage: 5, from: [8, 0], bypasses-shields: true}}
        expect: {friend: {structure: 75}}

  the-wall-dies-with-its-ship:
    extends: behind-the-wall
    steps:
      - orders: {friend: {reserve: 1}, foe: {reserve: 0, plan: [{forward: 6}]}}
        advance: upkeep
      - set: {projector: {power: 0}}
        hit: {projector: {damage: 99, from: [-8, 0]}}
      - hit: {friend: {damage: 5, from: [8, 0], bypasses-shields: true}}
        advance: round
        expect: {friend: {structure: 75}, foe: {at: [2, 0]}}

  the-helm-keeps-the-bow-toward-the-enemy:
    extends: behind-the-wall
    steps:
      - set: {projector: {facing: 1}, foe: {at: [5, 0]}}
        orders: {friend: {reserve: 1}, foe: {reserve: 1}}
        dice: {to-hit: 1}
        advance: turn
        expect: {projector: {facing: 0}}

  the-wall-works-on-another-ship-with-other-figures:
    extends: behind-the-wall
    sides:
      a:
        pieces:
          projector:
            type: earth-frigate
            specials: {hypershield-wall: {distance: 4, absorption-per-power: 3}}
    steps:
      - orders: {projector: {}, friend: {reserve: 1}, foe: {reserve: 0, plan: [{forward: 9}]}}
        advance: round
        expect: {projector: {power: 0, specials: {hypershield-wall: {pool: 30}}}, foe: {at: [5, 0]}}
