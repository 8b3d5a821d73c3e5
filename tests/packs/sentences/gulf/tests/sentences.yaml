tests:
  duel:
    sides:
      blue: {pieces: {one: {type: gunboat, at: [0, 0], facing: 0}}}
      red: {pieces: {foe: {type: hulk, at: [3, 0], facing: 3}}}

  a-damaged-ship-aims-better:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {last-stand: {}}}}}}
    steps:
      - dice: {to-hit: 5}
        orders: {one: {plan: []}}
        advance: turn
        expect: {foe: {structure: 40}, one: {to-hit: 0}}
      - set: {one: {structure: 10}}
        orders: {one: {plan: []}}
        advance: turn
        expect: {foe: {structure: 36}, events: {shot: {modifier: 1}}}

  two-banners-count-once-and-not-for-their-bearers:
    extends: duel
    sides:
      blue:
        pieces:
          flag: {type: hulk, at: [-1, 0], specials: {banner: {}}}
          pennant: {type: hulk, at: [-2, 0], specials: {banner: {}}}
    steps:
      - dice: {to-hit: 5}
        orders: {one: {plan: []}}
        advance: turn
        expect: {foe: {structure: 36}, events: {shot: {modifier: 1}}}

  the-fallen-mend-near-friends:
    extends: duel
    sides:
      blue:
        pieces:
          one: {specials: {martyr: {}}}
          near: {type: hulk, at: [-3, 0], damage: 0.5}
          far: {type: hulk, at: [-4, 0], damage: 0.5}
    steps:
      - hit: {one: {damage: 99, bypasses-shields: true}}
        expect: {one: {alive: false}, near: {structure: 25}, far: {structure: 20}}

  a-weapons-event-is-for-its-own-hits-and-a-status-lasts-two-turns:
    extends: duel
    sides: {blue: {pieces: {one: {type: fireship}}}}
    steps:
      - dice: {to-hit: [10, 10], special: [true]}
        orders: {one: {plan: [], reserve: 0}}
        advance: turn
        expect: {foe: {structure: 32, has: [burning]}}
      - dice: {to-hit: 1}
        advance: 3
        expect: {foe: {structure: 28, has: []}}

  a-shell-hits-an-area-twice-and-then-no-more:
    extends: duel
    sides:
      blue: {pieces: {one: {at: [-4, 0], specials: {mortar: {}}}}}
      red: {pieces: {beside: {type: hulk, at: [4, 0]}, clear: {type: hulk, at: [5, 0]}}}
    steps:
      - orders: {one: {plan: [{shell: [5, 0]}, {shell: [3, 0]}, {shell: [3, 0]}]}}
        advance: turn
        expect: {foe: {structure: 32}, beside: {structure: 32}, clear: {structure: 40}}
        log: [that is too far]
      - refused: {one: {plan: [{shell: [3, 0]}]}}

  a-side-gains-each-turn:
    extends: duel
    sides: {red: {pieces: {foe: {specials: {mint: {}}}}}}
    steps:
      - advance: 2
        expect: {sides: {red: {resources: {gold: 140}}, blue: {resources: {gold: 100}}}}

  an-order-for-the-turn-is-paid-in-power-and-lasts-that-turn:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {tricks: {}}}}}}
    steps:
      - dice: {to-hit: 10}
        orders: {one: {overload: true, reserve: 0}}
        advance: upkeep
        expect: {one: {power: 7, structure: 30}}
      - hit: {one: {damage: 3, bypasses-shields: true}}
        advance: turn
        expect: {foe: {structure: 34}, one: {structure: 18, has: [tricks]}}

  a-push-goes-straight-on:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {tricks: {}}}}}}
    steps:
      - orders: {one: {plan: [{repel: foe}]}}
        advance: round
        expect: {foe: {at: [5, 0]}}

  a-ship-changes-its-type-with-the-same-share-of-structure:
    extends: duel
    sides: {red: {pieces: {foe: {type: fireship, specials: {wreckage: {}}}}}}
    steps:
      - dice: {to-hit: 10}
        orders: {one: {plan: []}, foe: {plan: [{turn: 1}]}}
        advance: round
        expect: {foe: {type: hulk, structure: 32, has: [wreckage]}}

  a-stealthy-ship-is-a-target-only-for-the-side-that-is-near:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {stealth: {}}}}}
      green: {pieces: {near: {type: gunboat, at: [5, 0], facing: 3}}}
    steps:
      - refused: {one: {target: foe}}
      - orders: {near: {target: foe}}
