tests:
  range:
    grid: square
    rows: ". . . . t . . ."
    rules: {combat: {counterattacks: true}}
    sides:
      blue: {pieces: {one: {type: ranger, at: [2, 0]}}}
      red: {pieces: {foe: {type: soldier, at: [3, 0]}}}

  each-attack-has-its-own-figures-and-forecast:
    extends: range
    steps:
      - forecast: {attack: one, target: foe, with: torch}
        expect: {forecast: {pieces: {B-foe: {mean-loss: 2}}, figures: {answered: false, with: torch}}}
      - refused: [{attack: one, target: foe, with: bow}, {attack: one, target: foe, with: axe}]
      - do: [{attack: one, target: foe, with: sword}]
        expect: {foe: {strength: 7}, one: {strength: 8}}
        log: ["(Sword)"]

  # The sword takes 3 and costs 2. The torch takes 2 and costs nothing.
  a-plain-attack-uses-the-one-that-gains-most:
    extends: range
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 8}, one: {strength: 10}}

  nothing-reaches-between-the-ranges-of-two-attacks:
    extends: range
    steps:
      - set: {foe: {at: [4, 0]}}
        refused: [{attack: one, target: foe}]
      - set: {foe: {at: [6, 0]}}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 9}, one: {strength: 10}}

  a-bonus-to-range-is-for-every-attack:
    extends: range
    sides: {blue: {specials: {far-sighted: {}}}}
    steps:
      - set: {foe: {at: [7, 0]}}
        do: [{attack: one, target: foe, with: bow}]
        expect: {foe: {strength: 9}}

  a-defender-answers-with-its-best-attack-that-reaches:
    extends: range
    sides: {red: {pieces: {foe: {type: ranger, at: [5, 0]}}}}
    steps:
      - forecast: {attack: one, target: foe}
        expect: {forecast: {pieces: {A-one: {mean-loss: 1}}, figures: {answer: bow}}}
      - set: {foe: {at: [3, 0]}}
        do: [{attack: one, target: foe, with: sword}]
        expect: {one: {strength: 7}}

  the-best-answer-depends-on-whom-it-is-for:
    extends: range
    sides: {blue: {specials: {wooden: {}}}, red: {pieces: {foe: {type: ranger}}}}
    steps:
      - do: [{attack: one, target: foe, with: sword}]
        expect: {one: {strength: 4}, events: {attack: {answer: torch}}}

  a-units-own-attack-stays-beside-one-that-is-added:
    extends: range
    sides: {red: {pieces: {foe: {type: grenadier}}}}
    steps:
      - do: [{attack: one, target: foe, with: sword}]
        expect: {one: {strength: 8}, events: {attack: {answer: main}}}

  a-bonus-and-an-event-count-only-with-their-sort-of-attack:
    extends: range
    sides: {blue: {specials: {keen: {}, arsonist: {}}}}
    steps:
      - do: [{attack: one, target: foe, with: sword}]
        expect: {foe: {strength: 6, has: []}}
      - set: {one: {strength: 10}}
        do: [end-turn, end-turn, {attack: one, target: foe, with: torch}]
        expect: {foe: {strength: 4, has: [burning]}}
      - do: [end-turn, end-turn, {attack: one, target: foe, with: torch}]
        expect: {foe: {alive: false}, sides: {blue: {resources: {gold: 22}}}}

  the-computer-picks-the-attack-that-the-enemy-fears:
    extends: range
    sides: {red: {specials: {wooden: {}}}}
    steps:
      - advance: step
        expect: {foe: {strength: 4}}

  a-script-knows-and-picks-attacks:
    extends: range
    sides: {blue: {specials: {general: {}}}}
    steps:
      - orders: {one: {shoot: [foe, 2]}}
        expect: {foe: {strength: 3}}

  an-order-takes-a-type-and-a-cell:
    extends: range
    sides: {blue: {pieces: {one: {specials: {muster: {}}}}}}
    steps:
      - refused: {one: {muster: soldier}}
      - refused: {one: {muster: [soldier, [0, 0]]}}
      - refused: {one: {muster: [soldier, [3, 0]]}}
      - refused: {one: {muster: [knight, [1, 0]]}}
      - orders: {one: {muster: [soldier, [1, 0]]}}
        expect: {A-soldier: {at: [1, 0]}, sides: {blue: {resources: {gold: 5}}}}

  an-order-takes-a-piece-a-cell-and-a-number:
    extends: range
    sides: {blue: {pieces: {one: {specials: {porter: {}}}, two: {type: soldier, at: [0, 0], strength: 1}}}}
    steps:
      - refused: {one: {send: [foe, [4, 0], 3]}}
      - refused: {one: {send: [two, [5, 0], 3]}}
      - orders: {one: {send: [two, [4, 0], 3]}}
        expect: {two: {at: [4, 0], strength: 4}}

  the-choices-follow-the-type-of-the-piece:
    extends: range
    sides: {blue: {specials: {career: {}}, pieces: {two: {type: soldier, at: [0, 0]}}}}
    steps:
      - refused: {two: {rise: knight}}
      - refused: {one: {rise: wisp}}
      - orders: {one: {rise: knight}}
        expect: {one: {type: knight}}

  the-choices-follow-the-faction:
    extends: range
    sides: {blue: {faction: chivalry, specials: {levy: {}}, pieces: {one: {type: knight}}}}
    steps:
      - refused: {one: {levy: soldier}}
      - orders: {one: {levy: page}}
        expect: {sides: {blue: {units: 2}}}

  a-sides-order-is-aimed-from-any-of-its-pieces-and-is-for-them-all:
    extends: range
    sides:
      blue: {specials: {storm: {}}, pieces: {two: {type: soldier, at: [0, 0], strength: 1}}}
      red: {pieces: {far: {type: soldier, at: [7, 0]}}}
    steps:
      - refused: {one: {storm: foe}}
      - refused:
          - {command: side-orders, side: 0, orders: {storm: far}}
          - {command: side-orders, side: 1, orders: {storm: foe}}
          - {command: side-orders, side: 99, orders: {storm: foe}}
      - do: [{command: side-orders, side: 0, orders: {storm: foe}}]
        expect: {foe: {strength: 7}, two: {strength: 2, spent: false}, sides: {blue: {resources: {gold: 10}}}}
      - do: [end-turn, end-turn]
        refused: [{command: side-orders, side: 0, orders: {storm: foe}}]

  a-script-checks-a-sides-order-and-changes-the-choices:
    extends: range
    sides: {blue: {specials: {general: {}}}}
    steps:
      - refused: [{command: side-orders, side: 0, orders: {rally: true}}]
      - refused: {one: {sing: anthem}}
      - do: [end-turn, end-turn, {command: side-orders, side: 0, orders: {rally: true}}]
      - orders: {one: {sing: anthem}}
        expect: {sides: {blue: {resources: {gold: 16}}}}

  friends:
    extends: range
    sides:
      blue:
        specials: {reunion: {}}
        pieces:
          one: {type: soldier, strength: 4}
          two: {type: soldier, at: [0, 0], strength: 3, experience: 2}
          other: {type: knight, at: [1, 0], strength: 5}

  units-do-not-join-unless-the-rules-say-so:
    extends: friends
    steps:
      - refused: [{move: two, to: [2, 0]}]

  a-unit-joins-a-weakened-one-of-its-type:
    extends: friends
    rules: {movement: {joining: true}}
    steps:
      - refused: [{move: two, to: [1, 0]}]
      - do: [{move: two, to: [2, 0]}]
        expect: {one: {strength: 7, experience: 2, spent: true}, two: {alive: false}, sides: {blue: {resources: {gold: 25}}}}
      - do: [undo]
        expect: {one: {strength: 4}, two: {at: [0, 0], strength: 3}}
      - set: {one: {strength: 10}}
        refused: [{move: two, to: [2, 0]}]
      - set: {one: {strength: 9}}
        do: [{move: two, to: [2, 0]}]
        expect: {one: {strength: 10}}
