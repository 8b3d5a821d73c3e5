# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-under-way:
    # The frigate has 10 power, pays 1 for a hex and turns 2 hexsides a round.
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [4, 0], facing: 3}}}

  an-ordered-move-turns-for-free-and-then-pays-to-advance:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{turn: 1, forward: 3}, {turn: -2}]}}
        advance: round
        expect: {frigate: {at: [3, -3], facing: 1, power: 7, hexes-moved: 3}}
      - advance: round
        expect: {frigate: {at: [3, -3], facing: 5, power: 7}}
        not-log: [fires, was ordered]

  a-turn-is-trimmed-to-the-turn-rate:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {plan: [{turn: -3}]}}
        advance: round
        expect: {frigate: {facing: 4}}
        log: [its turn rate is 2]

  a-move-cannot-spend-the-reserve:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0.35, plan: [{turn: 1, forward: 9}]}}
        advance: round
        expect: {frigate: {at: [6, -6], power: 4, reserve: 4}}
        log: [no more power]

  a-move-stops-at-the-edge-of-the-map:
    extends: frigate-under-way
    steps:
      - set: {frigate: {at: [33, 2]}}
        orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{forward: 5}]}}
        advance: round
        expect: {frigate: {at: [35, 2], power: 8}}
        log: [the map ends there]

  a-ship-passes-through-an-enemy:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{forward: 5}]}}
        advance: round
        expect: {frigate: {at: [5, 0]}}

  a-move-that-would-end-on-an-enemy-is-cut-back-at-no-cost:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{forward: 4}]}}
        advance: round
        expect: {frigate: {at: [3, 0], power: 7, hexes-moved: 3}}
        log: [cannot stop on an enemy]

  a-move-that-is-trimmed-twice-gives-both-reasons:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0.6, plan: [{forward: 9}]}}
        advance: round
        expect: {frigate: {at: [3, 0]}}
        log: [no more power, cannot stop on an enemy]

  a-ship-may-stop-with-a-friend:
    extends: frigate-under-way
    sides: {west: {pieces: {friend: {type: earth-frigate, at: [2, 0]}}}}
    steps:
      - orders: {enemy: {reserve: 1}, friend: {}, frigate: {plan: [{forward: 2}]}}
        advance: round
        expect: {frigate: {at: [2, 0]}}

  ships-in-one-hex-fire-only-at-others:
    extends: frigate-under-way
    sides: {east: {pieces: {boarder: {type: earth-frigate, at: [0, 0]}}}}
    steps:
      - orders: {enemy: {reserve: 1}, boarder: {}, frigate: {target: boarder}}
        advance: round
        not-log: [at East boarder, at West frigate]
      - log: [West frigate fires its laser cannon at East enemy]

  power-and-hexes-moved-start-afresh-each-turn:
    extends: frigate-under-way
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{turn: 1, forward: 3}]}}
        advance: turn
      - advance: upkeep
        expect: {frigate: {power: 10, hexes-moved: 0, mounts: {turret-laser: {fired: false}}}}
