# Of the examples that only fleets have, and of those that have other figures there. Each has its example's name.
tests:
  duel:
    sides:
      blue: {pieces: {one: {type: gunboat, at: [0, 0], facing: 0}}}
      red: {pieces: {foe: {type: hulk, at: [3, 0], facing: 3}}}

  last-stand:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {last-stand: {}}}}}
    steps:
      - dice: {to-hit: 5}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 40}}
      - set: {one: {structure: 10}}
        dice: {to-hit: 5}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 36}}

  unscathed:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {unscathed: {}}}}}
    steps:
      - dice: {to-hit: 6}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 40}}
      - set: {foe: {structure: 39}}
        dice: {to-hit: 6}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 35}}

  banner:
    extends: duel
    sides:
      blue: {pieces: {flag: {type: hulk, at: [-1, 0], specials: {banner: {}}}, pennant: {type: hulk, at: [-2, 0], specials: {banner: {}}}}}
    steps:
      - dice: {to-hit: 4}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 40}}
      - dice: {to-hit: 5}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 36}}

  dread:
    extends: duel
    sides:
      red: {pieces: {foe: {at: [2, 0], specials: {dread: {}}}}}
    steps:
      - dice: {to-hit: 6}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 40}}
      - dice: {to-hit: 7}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 36}}

  marksman:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {marksman: {}}}}}
    steps:
      - dice: {to-hit: 3}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 40}}
      - dice: {to-hit: 4}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 36}}

  swift:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {swift: {}}}}}
    steps:
      - expect: {one: {move-cost: 0.75}}

  hardy:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {hardy: {}}}}}
    steps:
      - expect: {one: {structure: 25}}

  lookout:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {lookout: {}}}}}
    steps:
      - expect: {one: {sensors: 3}}

  spare-reactor:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {spare-reactor: {}}}}}
    steps:
      - orders: {one: {plan: []}}
        advance: upkeep
        expect: {one: {power: 16}}

  shield-projector:
    extends: duel
    sides:
      blue: {pieces: {near: {type: hulk, at: [-2, 0], specials: {shield-projector: {}}}}}
    steps:
      - expect: {one: {shield-cap: 2}, near: {shield-cap: 0}}

  power-leech:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {power-leech: {}}}}}
    steps:
      - dice: {to-hit: 10}
        orders: {one: {plan: [], reserve: 0}, foe: {plan: [], reserve: 0}}
        advance: round
        expect: {one: {power: 7}, foe: {power: 9}}

  ram:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {ram: {}}}}}
    steps:
      - orders: {one: {plan: [{forward: 2}]}}
        advance: round
        expect: {foe: {structure: 36}}

  overload:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {overload: {}}}}}
    steps:
      - dice: {to-hit: 10}
        orders: {one: {overload: true, plan: [], reserve: 0}}
        advance: round
        expect: {one: {power: 4}, foe: {structure: 34}}
      - advance: turn
      - dice: {to-hit: 10}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 30}}
