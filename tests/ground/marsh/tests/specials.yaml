tests:
  lane:
    rows: ". ~ v h M . . . ."
    sides: {union: {}, xenon: {pieces: {far: {type: trigger, at: [8, 0]}, keeper: {type: charlie, at: [7, 0]}}}}

  a-chassis-has-its-own-costs-and-its-parents-for-the-rest:
    extends: lane
    terrain: {deep: {type: deep-swamp, at: [1, 0]}}
    sides: {union: {pieces: {craft: {type: hovercraft, at: [0, 0]}}}}
    steps:
      - expect: {craft: {reach: [[0, 0, 0], [1, 0, 1], [2, 0, 2], [3, 0, 5]]}}

  new-terrain-is-closed-to-treads-and-open-to-aircraft:
    extends: lane
    sides: {union: {pieces: {tank: {type: bison, at: [0, 0]}, plane: {type: eagle, at: [2, 0]}}}}
    steps:
      - refused: [{move: tank, to: [1, 0]}]
      - do: [{move: plane, to: [1, 0]}]

  a-special-repairs-its-neighbours-in-its-own-sides-turn:
    extends: lane
    sides:
      union: {pieces: {craft: {type: hovercraft, at: [1, 0]}, near: {type: bison, at: [0, 0], strength: 3}, away: {type: bison, at: [3, 0], strength: 3}}}
    steps:
      - expect: {near: {strength: 4}, away: {strength: 3}}
      - do: [end-turn]
        expect: {near: {strength: 4}}
      - do: [end-turn]
        expect: {near: {strength: 5}}

  a-mule-carries-what-extends-its-passengers:
    extends: lane
    sides: {union: {pieces: {sniper: {type: sniper, at: [1, 0]}, truck: {type: mule, at: [0, 0]}}}}
    steps:
      - do: [{move: sniper, to: [0, 0]}]
        expect: {truck: {cargo: [A-sniper]}}

  ambush:
    rows: "- - - - - - - -"
    sides:
      union: {pieces: {sniper: {type: sniper, at: [0, 0], strength: 1}}}
      xenon: {pieces: {target: {type: giant, at: [1, 0]}, keeper: {type: charlie, at: [7, 0]}}}

  # Alone, one Kilroy deals at most 8 x 4 = 32 damage to a Giant, which is less than the cushion.
  a-forecast-counts-a-specials-dice:
    extends: ambush
    steps:
      - forecast: {attack: sniper, target: target}
        expect: {forecast: {exact: true, pieces: {B-target: {destroyed: 0.25, mean-loss: 2}, A-sniper: {destroyed: 1}}}}

  past-ten-thousand-branches-a-forecast-samples-and-says-so:
    extends: ambush
    sides: {union: {pieces: {sniper: {specials: {lucky: {sides: 100}}}}}}
    steps:
      - forecast: {attack: sniper, target: target}
        expect: {forecast: {exact: false, pieces: {B-target: {destroyed: {min: 0.006, max: 0.014}}}}}

  queries-modify-attack-and-defence:
    extends: ambush
    sides: {union: {pieces: {sniper: {type: officer}}}}
    steps:
      - do: [{attack: sniper, target: target}]
        expect: {events: {attack: {base-attack: 10, attack: 30, attacker-defence: 24, defence: 80}}}

  only-the-best-of-a-group-counts-and-effects-die-with-their-owner:
    extends: lane
    sides: {union: {pieces: {one: {type: officer, at: [0, 0]}, two: {type: officer, at: [1, 0]}, tank: {type: bison, at: [3, 0]}}}}
    steps:
      - expect: {tank: {move: 7}}
      - hit: {one: {damage: 8}}
        expect: {tank: {move: 7}}
      - hit: {two: {damage: 8}}
        expect: {tank: {move: 6}}

  a-hidden-unit-stops-a-move-that-was-planned-through-it:
    extends: ambush
    sides:
      union: {pieces: {sniper: {type: slagger}}}
      xenon: {pieces: {target: {type: ghost, at: [3, 0]}}}
    steps:
      - do: [{move: sniper, to: [5, 0]}]
        expect: {sniper: {at: [2, 0], spent: true}, target: {known-to: [xenon]}}
        refused: [undo]

  a-move-that-is-stopped-on-a-friend-ends-short-of-it:
    extends: ambush
    specials: {snare: {x: 3}}
    sides:
      union: {pieces: {sniper: {type: slagger}, friend: {type: bison, at: [3, 0]}}}
      xenon: {pieces: {target: {at: [6, 0]}}}
    steps:
      - do: [{move: sniper, to: [4, 0]}]
        expect: {sniper: {at: [2, 0], movement-left: 5}}

  works:
    extends: ambush
    sides:
      union: {pieces: {sniper: {type: sapper}}}
      xenon: {pieces: {target: {type: slagger, at: [5, 0]}}}

  an-order-takes-the-turn-and-undo-takes-back-all-that-it-did:
    extends: works
    steps:
      - orders: {sniper: {recruit: true}}
        expect: {sniper: {spent: true, move: 4, specials: {sapper: {works: 1}}}, A-officer-1: {at: [1, 0], strength: 2, spent: true}}
      - refused: {sniper: {recruit: true}}
      - do: [undo]
        expect: {sniper: {spent: false, move: 3, specials: {sapper: {works: 0}}}, sides: {union: {units: 1}}}
      - do: [redo]
        expect: {sides: {union: {units: 2}}}

  changed-terrain-and-barred-cells-close-the-way:
    extends: works
    steps:
      - orders: {sniper: {fence: [6, 0]}}
        expect: {sniper: {spent: false}}
      - orders: {sniper: {flood: [3, 0]}}
        expect: {target: {reach: [[4, 0, 1], [5, 0, 0]]}}
