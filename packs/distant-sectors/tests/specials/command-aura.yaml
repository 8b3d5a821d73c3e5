# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # At 12 hexes a frigate's laser has no modifier, so it needs a 6.
  under-command:
    sides:
      a:
        pieces:
          flag: {type: earth-command-ship, at: [-6, 0]}
          gunner: {type: earth-frigate, at: [0, 0]}
      b:
        pieces:
          mark: {type: earth-light-cruiser, at: [12, 0]}

  a-friend-within-6-hexes-hits-on-one-less:
    extends: under-command
    steps:
      - dice: {to-hit: 5}
        orders: {flag: {reserve: 1}, gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and hits"]

  a-friend-at-7-hexes-gains-nothing:
    extends: under-command
    steps:
      - set: {flag: {at: [-7, 0]}}
        dice: {to-hit: 5}
        orders: {flag: {reserve: 1}, gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and misses"]

  a-wreck-gives-no-aura:
    extends: under-command
    steps:
      - hit: {flag: {damage: 99}}
      - dice: {to-hit: 5}
        orders: {gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and misses"]

  auras-do-not-add-up:
    extends: under-command
    sides:
      a:
        pieces:
          deputy: {type: earth-command-ship, at: [-5, 0]}
    steps:
      - dice: {to-hit: 4}
        orders: {flag: {reserve: 1}, deputy: {reserve: 1}, gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and misses"]

  a-ship-gains-nothing-from-its-own-aura:
    extends: under-command
    sides:
      a:
        pieces:
          flag: {at: [-20, 0]}
          gunner: {specials: {command-aura: {}}}
    steps:
      - dice: {to-hit: 5}
        orders: {flag: {reserve: 1}, gunner: {}, mark: {reserve: 1}}
        advance: round
        log: ["range 12, and misses"]
