# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The gunstar has 63 power. Its target is a battleship 10 hexes dead ahead, with 80 structure.
  cannon-range:
    sides:
      a:
        pieces:
          gunstar: {type: earth-gunstar-battlecruiser, at: [0, 0], facing: 0}
          consort: {type: earth-battleship, count: 2, at: [-30, 0]}
      b:
        pieces:
          mark: {type: earth-battleship, at: [10, 0], facing: 3}
          minnow: {type: earth-frigate, at: [30, 0], facing: 3}
    rules: {battle: {rounds-per-turn: 1}}

  the-cannon-stays-cold-under-orders-until-told-to-charge:
    extends: cannon-range
    steps:
      - orders: {gunstar: {}}
        advance: upkeep
        expect: {gunstar: {power: 63, statuses: [], specials: {photonic-cannon: {charge: 0}}}}
      - advance: turn
      - orders: {gunstar: {spinal: charge}}
        advance: upkeep
        expect: {gunstar: {power: 43, statuses: [immobile], specials: {photonic-cannon: {charge: 20}}}}
        log: ["is charging its photonic cannon: 20 of 72"]

  the-helm-starts-charging-at-20-hexes:
    extends: cannon-range
    steps:
      - set: {mark: {at: [20, 0]}}
        advance: upkeep
        expect: {gunstar: {specials: {photonic-cannon: {charge: 20}}}}

  the-helm-does-not-start-charging-at-21-hexes:
    extends: cannon-range
    steps:
      - set: {mark: {at: [21, 0]}}
        advance: upkeep
        expect: {gunstar: {specials: {photonic-cannon: {charge: 0}}}}

  the-helm-does-not-charge-without-a-line-of-fire:
    extends: cannon-range
    terrain: {moon: {type: moon, at: [5, 0]}}
    steps:
      - advance: upkeep
        expect: {gunstar: {specials: {photonic-cannon: {charge: 0}}}}

  the-helm-goes-on-charging-when-the-enemy-has-left:
    extends: cannon-range
    steps:
      - set: {mark: {at: [30, 0]}, gunstar: {specials: {photonic-cannon: {charge: 20}}}}
        advance: upkeep
        expect: {gunstar: {specials: {photonic-cannon: {charge: 40}}}}

  a-charged-ship-turns-but-does-not-advance:
    extends: cannon-range
    steps:
      - orders: {gunstar: {spinal: charge, plan: [{turn: 1, forward: 3}]}}
        advance: round
        expect: {gunstar: {at: [0, 0], facing: 1}}

  waiting-at-full-charge-costs-4-power:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 80}}}}
        advance: upkeep
        expect: {gunstar: {power: 59, specials: {photonic-cannon: {charge: 80}}}}

  venting-frees-the-ship-and-starts-the-cooling:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 40}}}}
        orders: {gunstar: {spinal: vent}}
        advance: upkeep
        expect: {gunstar: {power: 63, statuses: [], specials: {photonic-cannon: {charge: 0, cooling: 2}}}}
        log: [vents its photonic cannon]

  a-cannon-hit-does-26-through-shields-and-rolls-four-systems:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 80}}}}
        dice: {to-hit: 10, system: [5, 5, 6, 6]}
        orders: {gunstar: {}, mark: {reserve: 1}}
        advance: upkeep
      - set: {gunstar: {power: 6, reserve: 0}}
        advance: round
        expect: {gunstar: {power: 0, statuses: []}, mark: {structure: 54, shields: {1: down, 2: down}}}

  the-cannon-does-not-fire-on-5-power:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 80}}}}
        orders: {gunstar: {}, mark: {reserve: 1}}
        advance: upkeep
      - set: {gunstar: {power: 5, reserve: 0}}
        advance: round
        expect: {gunstar: {specials: {photonic-cannon: {charge: 80}}}}

  the-cannon-picks-the-heaviest-target:
    extends: cannon-range
    steps:
      - set: {minnow: {at: [5, 0]}, gunstar: {specials: {photonic-cannon: {charge: 80}}}}
        orders: {gunstar: {}, mark: {reserve: 1}, minnow: {reserve: 1}}
        advance: round
        log: [photonic cannon at B mark]

  the-cannon-fires-at-a-light-ship-when-ordered-to:
    extends: cannon-range
    steps:
      - set: {minnow: {at: [5, 0]}, gunstar: {specials: {photonic-cannon: {charge: 60}}}}
        orders: {gunstar: {target: minnow}, mark: {reserve: 1}, minnow: {reserve: 1}}
        advance: round
        log: [photonic cannon at B minnow]

  a-core-hit-dumps-the-charge-and-leaves-the-cannon-cold:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 60}}}}
        dice: {system: 1}
        hit: {gunstar: {damage: 1, from: [-5, 0], bypasses-shields: true}}
        expect: {gunstar: {cores: 2, statuses: [], specials: {photonic-cannon: {charge: 0, cooling: 0}}}}
      - hit: {gunstar: {damage: 1, from: [-5, 0], bypasses-shields: true}}
      - set: {gunstar: {specials: {photonic-cannon: {charge: 60}}}}
        hit: {gunstar: {damage: 1, from: [-5, 0], bypasses-shields: true}}
        expect: {gunstar: {cores: 1, specials: {photonic-cannon: {charge: 0}}}}

  losing-the-mount-loses-the-charge:
    extends: cannon-range
    steps:
      - set: {gunstar: {specials: {photonic-cannon: {charge: 60}}}}
        dice: {system: 3, mount: 7}
        hit: {gunstar: {damage: 1, from: [0, -5], bypasses-shields: true}}
        expect: {gunstar: {statuses: [], mounts: {spinal-cannon: {lost: true}}, specials: {photonic-cannon: {charge: 0}}}}

  the-charge-feeds-the-explosion:
    extends: cannon-range
    steps:
      - set: {gunstar: {power: 10, specials: {photonic-cannon: {charge: 40}}}}
        hit: {gunstar: {damage: 99, bypasses-shields: true}}
        advance: round
        log: [with a yield of 60] # (10 + 40) x 1.2

  cannon-targets:
    extends: cannon-range
    sides:
      b:
        pieces:
          mark: {at: [34, 0]}
          cruiser: {type: earth-heavy-cruiser, at: [34, 2]}
