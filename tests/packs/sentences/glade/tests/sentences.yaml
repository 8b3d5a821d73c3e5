tests:
  duel:
    grid: square
    rows: ". . . . . . . ."
    sides:
      blue: {pieces: {one: {type: soldier, at: [2, 0]}}}
      red: {pieces: {foe: {type: soldier, at: [3, 0]}}}

  a-bonus-holds-only-while-its-condition-does:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {last-stand: {}}}}}}
    steps:
      - set: {one: {strength: 6}}
        expect: {one: {attack-ground: 20}}
      - set: {one: {strength: 5}}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 8}, events: {attack: {attack: 40}}}

  an-aura-is-for-near-friends-against-one-sort-and-only-the-best-of-a-group-counts:
    grid: square
    rows: ". . . . . . . ."
    sides:
      blue:
        pieces:
          far: {type: soldier, at: [0, 0], specials: {banner: {size: 50}}}
          big: {type: soldier, at: [1, 0], specials: {banner: {size: 30}}}
          small: {type: soldier, at: [2, 0], specials: {banner: {}}}
          one: {type: soldier, at: [3, 0]}
      red: {pieces: {foe: {type: knight, at: [4, 0]}}}
    steps:
      - expect: {one: {attack-ground: 20}}
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 15}}

  a-bonus-of-a-side-is-for-each-of-its-units:
    extends: duel
    sides: {blue: {specials: {swift: {}}}}
    steps:
      - expect: {one: {move: 5}, foe: {move: 3}}

  a-status-follows-the-terrain:
    extends: duel
    grid: square
    rows: ". t . . . . . ."
    sides: {blue: {pieces: {one: {specials: {woodsman: {}}}}}}
    steps:
      - expect: {one: {statuses: []}}
      - do: [{move: one, to: [1, 0]}]
        expect: {one: {statuses: [hidden, spent]}}
      - do: [end-turn, end-turn, {move: one, to: [0, 0]}, end-turn]
        expect: {one: {statuses: []}}

  a-bonus-keeps-to-its-turns-of-a-cycle:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {nocturnal: {}}}}}}
    steps:
      - expect: {one: {move: 3}}
      - do: [end-turn, end-turn]
        expect: {one: {move: 6}}
      - do: [end-turn, end-turn]
        expect: {one: {move: 3}}

  a-condition-counts-the-pieces-round-and-a-number-names-a-field:
    extends: duel
    sides:
      blue: {pieces: {one: {strength: 4, specials: {outnumbered: {}}}}}
      red: {pieces: {second: {type: soldier, at: [1, 0]}}}
    steps:
      - expect: {one: {attack-ground: 26}}
      - set: {second: {at: [0, 0]}}
        expect: {one: {attack-ground: 20}}

  a-greater-whole-strength-keeps-what-was-lost:
    extends: duel
    sides: {blue: {pieces: {one: {strength: 7, specials: {giant: {}}}}}}
    steps:
      - expect: {one: {strength: 12, max-strength: 15}}

  armour-changes-the-damage-taken:
    extends: duel
    sides: {red: {pieces: {foe: {specials: {plated: {}}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 9}}

  the-fallen-heal-near-friends-only:
    extends: duel
    sides:
      blue: {pieces: {one: {strength: 9}}}
      red:
        pieces:
          foe: {strength: 1, specials: {martyr: {}}}
          near: {type: soldier, at: [6, 0], strength: 2}
          far: {type: soldier, at: [7, 0], strength: 2}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {alive: false}, near: {strength: 7}, far: {strength: 2}, one: {strength: 9}}
        log: ["Martyr: Red Soldier 2 regains 5."]

  a-status-lasts-for-its-bearers-turns:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {incendiary: {}}}}}}
    steps:
      - dice: {special: [true]}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 8, has: [burning]}}
      - do: [end-turn]
        expect: {foe: {strength: 6}}
      - do: [end-turn, end-turn]
        expect: {foe: {strength: 4, has: [burning]}}
      - do: [end-turn, end-turn]
        expect: {foe: {strength: 4, has: []}}
        log: [Burning wears off]

  a-chance-may-fail:
    extends: a-status-lasts-for-its-bearers-turns
    steps:
      - dice: {special: [false]}
        do: [{attack: one, target: foe}]
        expect: {foe: {has: []}}

  a-forecast-counts-what-events-do:
    extends: duel
    sides:
      blue: {pieces: {one: {strength: 5, specials: {vampire: {}}}}}
      red: {pieces: {foe: {specials: {thorns: {}}}}}
    steps:
      - forecast: {attack: one, target: foe}
        expect: {forecast: {exact: true, pieces: {B-foe: {mean-loss: 1}}}}
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 5}, foe: {strength: 9}}

  two-thorns-prick-once-each:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {thorns: {}}}}}
      red: {pieces: {foe: {specials: {thorns: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 9}, foe: {strength: 7}}

  a-watcher-fires-once-a-turn-at-those-who-come-near:
    grid: square
    rows: |
      . . . . .
      . . . . .
    sides:
      blue: {pieces: {one: {type: soldier, at: [0, 0]}, two: {type: soldier, at: [0, 1]}}}
      red: {pieces: {foe: {type: soldier, at: [3, 0], specials: {watch: {}}}}}
    steps:
      - do: [{move: one, to: [2, 0]}, {move: two, to: [2, 1]}]
        expect: {one: {strength: 8}, two: {strength: 10}}

  a-promotion-keeps-the-share-of-strength-and-changes-the-specials:
    extends: duel
    sides:
      blue: {pieces: {one: {type: page, strength: 6}}}
      red: {pieces: {foe: {strength: 1}, last: {type: soldier, at: [7, 0]}}}
    steps:
      - forecast: {attack: one, target: foe}
        expect: {forecast: {pieces: {A-one: {destroyed: 0}}}}
      - do: [{attack: one, target: foe}]
        expect: {one: {alive: true, type: knight, strength: 12, move: 6, has: [swift]}}

  a-terrain-acts-on-those-that-stand-on-it:
    extends: duel
    grid: square
    rows: ". . s . . . . ."
    sides:
      blue: {pieces: {one: {strength: 2}}}
      red: {pieces: {foe: {strength: 2}}}
    steps:
      - do: [end-turn, end-turn]
        expect: {one: {strength: 8}, foe: {strength: 2}}

  an-event-that-speaks-of-no-piece-happens-once-for-a-side-and-once-for-the-battle:
    extends: duel
    specials: {clock: {}}
    sides: {blue: {specials: {mint: {}}, pieces: {two: {type: soldier, at: [0, 0]}}}}
    steps:
      - do: [end-turn]
        expect: {sides: {blue: {resources: {gold: 35}}, red: {resources: {gold: 15}}}, variables: {ticks: 1}}

  each-building-pays-and-recruits-what-its-side-can-afford:
    extends: duel
    grid: square
    rows: "K K . . . . . K"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [1, 0], owner: blue}}
    steps:
      - expect: {sides: {blue: {resources: {gold: 55}}}}
      - refused: [{command: orders-at, at: [0, 0], orders: {recruit: wisp}}]
      - do: [{command: orders-at, at: [0, 0], orders: {recruit: knight}}]
        expect: {A-knight: {at: [0, 0], spent: true}, sides: {blue: {resources: {gold: 25}}}}
      - refused: [{command: orders-at, at: [1, 0], orders: {recruit: knight}}]
      - refused: [{command: orders-at, at: [0, 0], orders: {recruit: soldier}}]
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {sides: {blue: {resources: {gold: 100}}}}

  a-shell-has-a-range-an-area-and-two-uses:
    extends: duel
    sides:
      blue: {pieces: {one: {at: [0, 0], specials: {mortar: {}}}, two: {type: soldier, at: [2, 0]}}}
      red: {pieces: {safe: {type: soldier, at: [5, 0]}}}
    steps:
      - refused: [{command: orders, piece: one, orders: {shell: [5, 0]}}]
      - refused: [{command: orders, piece: one, orders: {shell: [1, 0]}}]
      - do: [{command: orders, piece: one, orders: {shell: [3, 0]}}]
        expect: {one: {spent: true}, two: {strength: 6}, foe: {strength: 6}, safe: {strength: 10}}
      - do: [end-turn, end-turn, {command: orders, piece: one, orders: {shell: [4, 0]}}, end-turn, end-turn]
        refused: [{command: orders, piece: one, orders: {shell: [4, 0]}}]

  trickster:
    extends: duel
    sides: {blue: {pieces: {one: {specials: {tricks: {}}}}}}

  a-push-stops-at-what-is-in-the-way:
    extends: trickster
    grid: square
    rows: |
      . . . . . . w .
      . . . . . . . .
    steps:
      - refused: [{command: orders, piece: one, orders: {shove: one}}]
      - do: [{command: orders, piece: one, orders: {shove: foe}}]
        expect: {foe: {at: [5, 0]}}
      - do: [end-turn, end-turn, {command: orders, piece: one, orders: {haul: foe}}]
        expect: {foe: {at: [3, 0]}}

  a-jump-needs-room-and-then-a-rest:
    extends: trickster
    steps:
      - refused: [{command: orders, piece: one, orders: {blink: [3, 0]}}]
      - do: [{command: orders, piece: one, orders: {blink: [6, 0]}}, end-turn, end-turn]
        expect: {one: {at: [6, 0]}}
        refused: [{command: orders, piece: one, orders: {blink: [1, 0]}}]
      - do: [end-turn, end-turn, {command: orders, piece: one, orders: {blink: [1, 0]}}]
        expect: {one: {at: [1, 0], spent: false}}

  a-special-of-the-type-can-be-taken-and-an-order-for-the-turn-is-given-once:
    extends: trickster
    sides: {red: {pieces: {foe: {type: knight}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {cure: foe}}]
        expect: {foe: {move: 4, has: []}}
        refused: [{command: orders, piece: one, orders: {cure: foe}}]

  a-special-acts-as-its-time-runs-out:
    extends: trickster
    steps:
      - do: [{command: orders, piece: one, orders: {light: true}}, end-turn, end-turn]
        expect: {foe: {strength: 10}}
      - do: [end-turn]
        expect: {one: {strength: 7, has: [tricks]}, foe: {strength: 7}}

  those-summoned-have-a-name-and-specials:
    extends: trickster
    steps:
      - do: [{command: orders, piece: one, orders: {summon: true}}]
        expect: {sides: {blue: {units: 3}}, A-wisp: {at: [1, 0], move: 6}}
        log: [Blue Spark arrives]

  the-words-of-a-scenario-work-in-an-order:
    extends: trickster
    grid: square
    rows: ". . K . . . . ."
    sides: {red: {pieces: {second: {type: soldier, at: [5, 0]}, third: {type: soldier, at: [7, 0]}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {zap: true}}]
        expect: {foe: {strength: 9}, second: {strength: 9}, third: {strength: 10}}
      - do: [{command: orders, piece: one, orders: {charm: foe, flood: [1, 0], seize: true}}]
        expect: {foe: {side: blue}, sides: {blue: {buildings: [[2, 0]]}}}
        refused: [{move: one, to: [1, 0]}]

  a-scenario-has-the-words-of-a-special:
    extends: duel
    events:
      storm:
        when: {turn: 2}
        do:
          - {damage: 3, to: {within: 0, of: [3, 0]}}
          - {give: swift, to: {side: blue}}
          - {gain: {gold: 5}, side: red}
          - {spawn: knight, at: [7, 0], side: red}
    steps:
      - do: [end-turn, end-turn]
        expect: {foe: {strength: 7}, one: {move: 5}, B-knight: {at: [7, 0]}, sides: {red: {resources: {gold: 20}}}}
        log: ["Storm: Red Soldier takes 3 damage."]

  a-script-does-what-sentences-do-and-after-them:
    extends: duel
    sides: {blue: {pieces: {one: {strength: 4, specials: {wizard: {}, swift: {}}}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {spell: true}}]
        expect:
          one: {type: knight, strength: 10, has: [burning, wizard]}
          A-wisp-1: {max-strength: 6}
          sides: {blue: {resources: {gold: 20}}}
      - do: [end-turn, end-turn]
        refused: [{command: orders, piece: one, orders: {spell: true}}]
