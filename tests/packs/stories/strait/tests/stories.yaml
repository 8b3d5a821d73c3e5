tests:
  calm:
    sides:
      blue: {pieces: {one: {type: gunboat, at: [-10, 0]}, two: {type: trooper, at: [-10, 2]}}}
      red: {pieces: {foe: {type: gunboat, at: [20, 0]}}, specials: {idle: {}}}

  reinforcements-come-as-the-turn-starts-and-again:
    extends: calm
    events:
      wave:
        when: {every: 2}
        do:
          - reinforce:
              side: red
              pieces: {late: {type: trooper, at: [25, 5], damage: 0.5, specials: {regeneration: {structure: 1}}}}
    steps:
      - advance: 2
        expect: {late: {structure: 11, side: red}}
      - advance: 2
        expect: {late: {structure: 13}, late-2: {structure: 11}}

  troops-land-each-turn-until-the-planet-falls:
    extends: calm
    terrain: {world: {type: rock, at: [-12, 2]}}
    objectives: {world: {assault: {at: [-12, 2], within: 2, strength: 5}}}
    steps:
      - advance: battle
        expect: {turn: 3, winner: blue}

  no-troops-land-while-an-enemy-is-there:
    extends: troops-land-each-turn-until-the-planet-falls
    sides:
      blue: {pieces: {one: {$delete: true}}}
      red: {pieces: {foe: {at: [-13, 2]}}}
    steps:
      - advance: battle
        expect: {turn: 8, winner: red, objectives: {world: failed}}

  the-helm-flies-an-escorted-ship-away-from-the-enemy-and-round-a-rock:
    extends: calm
    terrain: {reef: {type: rock, at: [-12, 2]}}
    objectives: {flee: {escort: {pieces: [two], at: [-20, 2]}}}
    steps:
      - advance: battle
        expect: {turn: {max: 2}, winner: blue}

  a-flagship-that-leaves-is-not-lost:
    extends: calm
    sides: {red: {flagship: boat}}
    events:
      relief:
        when: {turn: 1}
        do: [{change-side: {pieces: [two], to: red}}, {remove: {pieces: [foe]}}]
    steps:
      - advance: round
        expect: {over: false, foe: {alive: false}, two: {side: red}}

  terrain-that-an-event-lays-brings-its-specials:
    extends: calm
    sides: {blue: {specials: {idle: {}}}}
    events:
      gather: {when: {turn: 1}, do: [{change-terrain: {type: storm, cells: [[-10, 1]]}}]}
      clear: {when: {turn: 2}, do: [{change-terrain: {cells: [[-10, 0]]}}]}
    steps:
      - advance: 2
        expect: {one: {structure: 17}, two: {structure: 14}}

  a-script-lays-terrain-and-launches-a-ship-beside-it:
    extends: calm
    specials: {yard: {}}
    steps:
      - advance: missiles
        expect: {A-trooper: {facing: 2, alive: true}}

  duel:
    extends: calm
    sides:
      blue: {pieces: {one: {at: [18, 0]}, two: {at: [17, 0]}}}

  a-bonus-and-a-handicap-add-to-damage:
    extends: duel
    sides:
      blue:
        specials: {handicap: {damage: 50}}
        pieces: {one: {specials: {bonus: {damage: 100, against: [armed]}, idle-one: {special: bonus, against: [soft]}}}}
    steps:
      # 4 power, half as much again, doubled.
      - dice: {to-hit: 10}
        orders: {one: {reserve: 0}, two: {}}
      - advance: turn
        expect: {foe: {structure: 8}}

  an-aura-can-spoil-an-enemys-aim:
    extends: duel
    sides: {red: {pieces: {foe: {specials: {aura: {affects: enemies, to-hit: -10}}}}}}
    steps:
      - dice: {to-hit: 9}
        orders: {one: {reserve: 0}, two: {}}
      - advance: turn
        expect: {foe: {structure: 20}}
        log: [misses]

  an-ability-cools-down:
    extends: calm
    sides: {blue: {pieces: {two: {damage: 0.5, specials: {ability: {cooldown: 2, repair: 3, power: 0}}}}}}
    steps:
      - advance: 2
        expect: {two: {structure: 13}}
      - advance: 1
        expect: {two: {structure: 16}}

  a-guard-keeps-its-place:
    extends: calm
    sides: {blue: {pieces: {one: {specials: {guard: {within: 5}}}}}}
    steps:
      - advance: 2
        expect: {one: {at: [-10, 0]}}
