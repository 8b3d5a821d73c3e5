# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  destroyer-under-orders:
    sides:
      west:
        pieces:
          destroyer: {type: earth-destroyer, at: [0, 0], facing: 0}
          friend: {type: light-hulk, at: [0, 9]}
      east:
        pieces:
          near: {type: light-hulk, at: [2, 0], facing: 3}
          far: {type: light-hulk, at: [9, 0], facing: 3}
          astern: {type: light-hulk, at: [-9, 0], facing: 0}

  each-mount-takes-the-ordered-target-if-it-can-and-otherwise-its-own:
    extends: destroyer-under-orders
    steps:
      - dice: {to-hit: 10}
        orders: {destroyer: {target: far, reserve: 0}}
        advance: round
        expect: {near: {structure: 100}, far: {structure: 94}, astern: {structure: 94}}

  orders-that-make-no-sense-are-refused:
    extends: destroyer-under-orders
    steps:
      - refused: {destroyer: {target: friend}}
      - refused: {destroyer: {target: nobody}}
      - refused: {destroyer: {reserve: 1.5}}
      - refused: {destroyer: {plan: [{forward: -1}]}}
      - refused: {destroyer: {plan: [{turn: 0.5}]}}
      - refused: {destroyer: {plan: [{}, {}, {}, {}]}}
      - refused: {destroyer: {plan: [{sideways: 1}]}}
      - refused: {destroyer: {spinal: charge}}

  orders-are-refused-once-the-rounds-have-begun:
    extends: destroyer-under-orders
    steps:
      - advance: round
      - refused: {destroyer: {}}

  orders-for-a-dead-ship-are-ignored:
    extends: destroyer-under-orders
    steps:
      - hit: {destroyer: {damage: 99}}
      - {orders: {destroyer: {plan: [{forward: 1}]}}, advance: turn, expect: {destroyer: {at: [0, 0]}}}

  orders-last-for-one-turn:
    extends: destroyer-under-orders
    steps:
      - {orders: {destroyer: {reserve: 1}}, advance: turn, not-log: [fires]}
      - {advance: turn, log: [West destroyer fires]}
