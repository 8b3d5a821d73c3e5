# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The frigate has 10 power and prefers a range of 4. Its mark faces away, so it would land on [6, 0].
  warp-range:
    sides:
      a:
        faction: krelath
        pieces:
          jumper: {type: krelath-frigate, at: [0, 0], facing: 2}
      b:
        pieces:
          mark: {type: earth-heavy-cruiser, at: [10, 0], facing: 0}

  a-jump-lands-astern-of-the-target-and-may-spend-the-reserve:
    extends: warp-range
    steps:
      - orders: {jumper: {reserve: 1, plan: [{warp: true}]}, mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [6, 0], facing: 1, power: 6, hexes-moved: 0}} # 3.5 rounds to 4
        log: ["warps to [6, 0], astern of"]

  a-jump-passes-over-a-planet:
    extends: warp-range
    terrain: {world: {type: planet, at: [3, 0]}}
    steps:
      - orders: {jumper: {plan: [{warp: true}]}, mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [6, 0]}}

  a-jump-cannot-land-on-a-body:
    extends: warp-range
    terrain: {rock: {type: moon, at: [6, 0]}}
    steps:
      - orders: {jumper: {plan: [{warp: true}]}, mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [0, 0], power: 10}}
        log: [no room to land]

  a-jump-reaches-10-hexes-and-no-further:
    extends: warp-range
    steps:
      - set: {mark: {at: [15, 0]}}
        orders: {jumper: {plan: [{warp: true}, {warp: true}]}, mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [0, 0], power: 10}}
      - set: {mark: {at: [14, 0]}}
        advance: round
        expect: {jumper: {at: [10, 0]}}

  a-jump-must-gain-4-hexes:
    extends: warp-range
    steps:
      - set: {mark: {at: [7, 0]}}
        orders: {jumper: {plan: [{warp: true}, {warp: true}]}, mark: {reserve: 1}}
        advance: round
        log: [gain too little]
      - set: {mark: {at: [8, 0]}}
        advance: round
        expect: {jumper: {at: [4, 0]}}

  a-ship-jumps-once-a-turn:
    extends: warp-range
    steps:
      - orders: {jumper: {plan: [{warp: true}, {warp: true}, {turn: 1}]}, mark: {reserve: 1}}
        advance: round
      - set: {jumper: {at: [0, 0]}}
        advance: turn
        log: [jumped already]
      - orders: {jumper: {plan: [{warp: true}]}, mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [6, 0]}}

  a-jump-needs-its-power:
    extends: warp-range
    steps:
      - orders: {jumper: {plan: [{warp: true}]}, mark: {reserve: 1}}
        advance: upkeep
      - set: {jumper: {power: 3}}
        advance: round
        expect: {jumper: {at: [0, 0], power: 3}}

  only-one-of-three-ships-jumps-in-a-turn:
    extends: warp-range
    sides:
      a:
        pieces:
          second: {type: krelath-frigate, at: [0, 0]}
          third: {type: krelath-frigate, at: [-30, 0]}
    steps:
      - orders: {jumper: {plan: [{warp: true}]}, second: {plan: [{turn: 1}, {warp: true}]}, mark: {reserve: 1}}
        advance: turn
        expect: {jumper: {at: [6, 0]}, second: {at: [0, 0]}}
        log: [too many of its fleet]

  a-jump-goes-to-the-ordered-target:
    extends: warp-range
    sides:
      b:
        pieces:
          nearer: {type: earth-frigate, at: [0, 5]}
    steps:
      - orders: {jumper: {target: mark, plan: [{warp: true}]}, mark: {reserve: 1}, nearer: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [6, 0]}}

  the-wall-bars-a-jump:
    extends: warp-range
    sides:
      b:
        pieces:
          projector: {type: zandrax-wall-ship, at: [5, 0], facing: 3}
    steps:
      - orders: {jumper: {target: mark, plan: [{warp: true}]}, mark: {reserve: 1}, projector: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [0, 0]}}
        log: [the way is barred]

  the-helm-jumps-when-it-can-and-fires-afterwards:
    extends: warp-range
    steps:
      - orders: {mark: {reserve: 1}}
        advance: turn
        log: [Round 1, warps to, Round 2, "range 4"]

  an-ordered-ship-never-jumps-unbidden:
    extends: warp-range
    steps:
      - refused: {jumper: {plan: [{warp: false}]}, mark: {plan: [{warp: true}]}}
      - refused: {jumper: {plan: [{warp: true, forward: 1}]}}
      - orders: {jumper: {}, mark: {reserve: 1}}
        advance: turn
        expect: {jumper: {at: [0, 0]}}

  one-ship-can-be-given-the-jump:
    extends: warp-range
    sides:
      a:
        faction: earth
        pieces:
          jumper: {type: earth-frigate, specials: {warp-jump: {}}}
    steps:
      - orders: {mark: {reserve: 1}}
        advance: round
        expect: {jumper: {at: [5, 0]}} # its laser is best out to 5 hexes
