# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  gates:
    extends: road
    rows: "B - B - B"
    buildings: {home: {at: [0, 0], owner: union}, goal: {at: [4, 0], owner: xenon}}
    sides: {union: {pieces: {squad: {type: charlie, at: [1, 0]}}}}

  infantry-wins-by-taking-the-enemy-base:
    extends: gates
    steps:
      - do: [{move: squad, to: [4, 0]}]
        refused: [undo, end-turn]
        expect: {over: true, winner: union}

  a-base-that-was-neutral-changes-hands-without-ending-the-battle:
    extends: gates
    sides: {xenon: {pieces: {enemy: {type: charlie, at: [3, 0]}}}}
    steps:
      - do: [{move: squad, to: [2, 0]}]
        refused: [{attack: squad, target: enemy}]
        expect: {over: false, squad: {fielded: true, spent: true, experience: 0}, sides: {union: {buildings: [[0, 0], [2, 0]]}}}
      - set: {squad: {at: [0, 0]}}
        do: [end-turn, {move: enemy, to: [2, 0]}]
        expect: {over: false, sides: {xenon: {buildings: [[2, 0], [4, 0]]}}}

  a-neutral-base-that-is-decisive-wins-for-whoever-takes-it:
    extends: gates
    buildings: {prize: {at: [2, 0], decisive: true}}
    sides: {xenon: {pieces: {enemy: {type: charlie, at: [3, 0]}}}}
    steps:
      - do: [end-turn, {move: enemy, to: [2, 0]}]
        expect: {winner: xenon}

  last-stand:
    extends: road
    rows: "- - - - M F M"
    buildings: {works: {at: [5, 0], owner: xenon}}
    sides:
      union: {pieces: {unit: {type: bison, at: [0, 0]}}}
      xenon: {pieces: {enemy: {type: charlie, at: [1, 0], strength: 1}}}

  mines-and-a-stored-atlas-do-not-keep-a-side-alive:
    extends: last-stand
    buildings: {works: {stored: {gun: {type: atlas}, spare: {type: trigger}}}}
    sides: {xenon: {pieces: {mine: {type: trigger, at: [3, 0]}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {winner: union}

  an-atlas-in-the-field-keeps-a-side-alive:
    extends: last-stand
    sides: {xenon: {pieces: {gun: {type: atlas, at: [3, 0]}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {enemy: {alive: false}, over: false}

  a-stored-unit-keeps-a-side-alive-though-it-can-never-get-out:
    extends: last-stand
    buildings: {works: {stored: {spare: {type: bison}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {enemy: {alive: false}, over: false}

  xenon-wins-if-both-sides-lose-their-last-unit-together:
    extends: last-stand
    steps:
      - set: {unit: {strength: 1}}
        dice: {attack: 10, counterattack: 10}
        do: [{attack: unit, target: enemy}]
        expect: {unit: {alive: false}, enemy: {alive: false}, winner: xenon}

  last-reserves:
    extends: prize
    sides: {xenon: {pieces: {enemy: {type: trigger}}}}

  a-side-is-put-out-only-after-a-fight:
    extends: last-reserves
    steps:
      - do: [{move: unit, to: [2, 0]}, {deploy: spoils, to: [3, 0]}, end-turn, end-turn, {move: spoils, to: [6, 0]}]
        expect: {over: false}
      - do: [{attack: spoils, target: enemy}]
        expect: {winner: union}

  xenon-wins-once-both-sides-have-played-the-fiftieth-turn:
    extends: road
    steps:
      - advance: 99
        expect: {turn: 50, side: xenon, over: false}
      - do: [end-turn]
        expect: {winner: xenon}
