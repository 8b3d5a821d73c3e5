tests:
  three:
    grid: square
    rows: "B . . . . . . ."
    buildings: {home: {at: [0, 0], owner: red}}
    sides:
      blue: {specials: {probe: {}}, pieces: {me: {type: gun, at: [1, 0], specials: {tricks: {}}}, mate: {type: gun, at: [2, 0]}}}
      red: {pieces: {foe: {type: gun, at: [5, 0]}}}
      green: {pieces: {third: {type: gun, at: [7, 0]}}}

  a-script-ends-the-turn:
    extends: three
    steps:
      - orders: {me: {run: stop}}
        expect: {side: red, sides: {blue: {specials: {probe: {said: "false", ends: 1}}}}}
        refused: [undo]

  a-sentence-ends-the-turn:
    extends: three
    sides: {red: {specials: {idler: {}}, pieces: {foe: {specials: {idler: {}}}}}}
    steps:
      - orders: {me: {yield: true}}
        expect: {side: green, turn: 1}

  a-script-hides-a-unit-from-one-side:
    extends: three
    steps:
      - orders: {me: {run: hide}}
        expect: {me: {known-to: [blue, green]}}
      - do: [end-turn]
        refused: [{attack: foe, target: me}]
      - do: [end-turn, {attack: third, target: me}, end-turn]
      - orders: {me: {run: reveal}}
        expect: {me: {known-to: [blue, red, green], strength: 6}}

  allies-are-blind-together:
    extends: three
    sides: {red: {team: pact}, green: {team: pact}}
    steps:
      - orders: {me: {run: hide}}
        expect: {me: {known-to: [blue]}}

  a-stealthy-unit-is-seen-by-the-side-that-comes-near:
    extends: three
    sides: {blue: {pieces: {mate: {specials: {stealth: {}}}}}}
    steps:
      - expect: {mate: {known-to: [blue]}}
      - do: [end-turn, {move: foe, to: [4, 0]}]
        expect: {mate: {known-to: [blue, red]}}
        refused: [undo]

  specials-know-who-plays-a-side:
    extends: three
    held: [red]
    specials: {handicap: {}}
    steps:
      - orders: {me: {run: held}}
        expect: {sides: {blue: {specials: {probe: {said: false true}}}}, me: {move: 5}, foe: {move: 4}}

  a-query-asks-other-specials:
    extends: three
    sides: {blue: {pieces: {me: {specials: {asker: {}, teller: {}, other: {special: teller, adds: 20}}}}}}
    steps:
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 3}, me: {specials: {asker: {seen: [true, unanswered]}}}}

  leavers:
    extends: three
    events: {mourn: {when: {lost: {side: blue}}, do: [{say: Alas}]}}
    objectives: {hunt: {side: red, destroy: {side: blue}}}

  a-removed-unit-is-not-lost-and-an-objective-does-without-it:
    extends: leavers
    steps:
      - forecast: {command: orders, piece: me, orders: {run: remove}}
        expect: {forecast: {pieces: {A-me: {destroyed: 0, mean-loss: 0}}}}
      - orders: {me: {run: remove}}
        expect: {me: {alive: false}, objectives: {hunt: open}}
        not-log: [Alas]
      - hit: {mate: {damage: 10}}
        expect: {sides: {blue: {out: true}}}

  a-withdrawn-unit-is-not-forecast-as-lost:
    extends: leavers
    steps:
      - forecast: {command: orders, piece: me, orders: {run: withdraw}}
        expect: {forecast: {pieces: {A-me: {destroyed: 0, mean-loss: 0}}}}

  a-base-that-a-script-takes-puts-its-owner-out:
    extends: three
    steps:
      - orders: {me: {run: seize}}
        expect: {sides: {red: {out: true}}, over: false}
        log: [Red has lost the base]

  a-base-that-goes-to-an-ally-or-to-nobody-is-not-lost:
    extends: three
    sides: {blue: {team: pact}, red: {team: pact}}
    steps:
      - orders: {me: {run: seize}}
      - orders: {me: {run: cede}}
        expect: {sides: {red: {out: false}, blue: {out: false}}}

  a-scripts-order-for-the-turn-is-repeated-unless-it-has-a-cooldown:
    extends: three
    steps:
      - orders: {me: {ping: true}}
      - orders: {me: {ping: true}}
      - orders: {me: {once: true}}
        refused: {me: {once: true}}
        expect: {sides: {blue: {specials: {probe: {pings: 3}}}}, me: {spent: false}}

  an-order-per-move-is-a-units-action:
    extends: three
    steps:
      - orders: {me: {dash: true}}
        expect: {me: {spent: true}}
