# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  a-unit-attacks-only-what-its-row-allows:
    extends: coast
    sides:
      blue:
        pieces:
          sub: {type: submarine, at: [6, 0]}
          gunboat: {type: destroyer, at: [6, 1]}
          ferry: {type: transport, at: [5, 2]}
          army: {type: army, at: [3, 3]}
      red: {pieces: {shore: {type: army, at: [7, 0]}, ship: {type: submarine, at: [4, 3]}}}
    steps:
      - refused: [{attack: sub, target: shore}, {attack: ferry, target: ship}, {attack: army, target: ship}]
        expect: {sub: {movement-left: 2}}
      # 3 x 50 against 100. A ship does not follow up onto land.
      - dice: {special: 12}
        do: [{attack: gunboat, target: shore}]
        expect: {shore: {alive: false}, gunboat: {at: [6, 1], movement-left: 1}}
        log: [at 3 to 2]

  an-army-attacks-a-ship-in-port:
    extends: coast
    sides:
      blue: {pieces: {army: {type: army, at: [8, 2]}}}
      red: {pieces: {ship: {type: transport, at: [7, 2]}}}
    steps:
      - do: [{attack: army, target: ship}]
        log: [at 2 to 1]

  the-hardest-target-defends-whichever-is-named:
    extends: coast
    sides:
      blue: {pieces: {plane: {type: fighter, at: [8, 0]}}}
      red:
        pieces:
          bomber: {type: bomber, at: [9, 0]}
          first: {type: army, at: [9, 0]}
          second: {type: army, at: [9, 0]}
    steps:
      - dice: {special: 12}
        do: [{attack: plane, target: bomber}]
        expect: {first: {alive: false}, second: {alive: true}, bomber: {strength: 2}, plane: {at: [8, 0]}}
      # It attacks again while it has points, and advances once the square is clear.
      - do: [{attack: plane, target: [9, 0]}, {attack: plane, target: [9, 0]}]
        expect: {bomber: {alive: false}, plane: {at: [9, 0], movement-left: 5}}

  a-unit-that-cannot-be-attacked-does-not-defend:
    extends: coast
    sides:
      blue: {pieces: {sub: {type: submarine, at: [6, 2]}}}
      red: {pieces: {army: {type: army, at: [7, 2]}, ship: {type: transport, at: [7, 2]}}}
    steps:
      # 2 x 300 against 50 is past the last column.
      - do: [{attack: sub, target: [7, 2]}]
        log: [attacks Red Transport at 7 to 1]

  odds-of-299-to-100-are-2-to-1:
    extends: army-in-the-open
    sides: {blue: {specials: {advantage: {percent: 299}}}}
    steps: [{do: [{attack: attacker, target: defender}], log: [at 2 to 1]}]

  odds-of-100-to-149-are-even:
    extends: army-in-the-open
    sides: {red: {specials: {advantage: {percent: 149}}}}
    steps: [{do: [{attack: attacker, target: defender}], log: [at 1 to 1]}]

  odds-of-100-to-1000-are-1-to-7:
    extends: army-in-the-open
    sides: {red: {specials: {advantage: {percent: 1000}}}}
    steps: [{do: [{attack: attacker, target: defender}], log: [at 1 to 7]}]

  a-foreign-city-gives-no-shelter:
    extends: coast
    sides:
      blue: {pieces: {army: {type: army, at: [1, 2]}}}
      red: {pieces: {plane: {type: bomber, at: [1, 3]}}}
    steps: [{do: [{attack: army, target: plane}], log: [at 1 to 2]}]

  blast:
    extends: coast
    sides:
      blue: {pieces: {missile: {type: icbm, at: [6, 2]}, friend: {type: army, at: [8, 3]}, safe: {type: army, at: [9, 2]}}}
      red: {pieces: {ship: {type: transport, at: [6, 1]}, cargo: {type: army, aboard: ship}}}

  a-blast-destroys-every-unit-and-frees-every-city-within-reach:
    extends: blast
    steps:
      - refused: [{move: missile, to: [7, 2]}]
      - do: [{attack: missile, target: [7, 2]}]
        expect:
          missile: {alive: false}
          friend: {alive: false}
          ship: {alive: false}
          cargo: {alive: false}
          safe: {alive: true}
          sides: {red: {buildings: [[9, 4]]}}

  a-missile-flies-over-a-neutral-city-and-cannot-attack-it:
    extends: blast
    steps:
      - set: {missile: {at: [1, 2]}}
        refused: [{attack: missile, target: [1, 3]}]
      - do: [{move: missile, to: [1, 3]}]
        expect: {missile: {alive: true, at: [1, 3]}}

  a-missile-that-is-destroyed-does-not-explode:
    extends: blast
    sides: {red: {pieces: {hunter: {type: fighter, at: [5, 2]}}}}
    steps:
      - dice: {special: 12}
        do: [end-turn, {attack: hunter, target: missile}]
        expect: {missile: {alive: false}, hunter: {alive: true}, ship: {alive: true}}

  a-blast-that-leaves-no-side-is-a-draw:
    grid: square
    rows: C C
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [1, 0], owner: red}}
    sides: {blue: {pieces: {missile: {type: icbm, at: [0, 0]}}}, red: {}}
    steps:
      - do: [{attack: missile, target: [1, 0]}]
        expect: {over: true, winner: null}
