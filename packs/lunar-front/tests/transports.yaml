# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  pickup:
    extends: road
    sides:
      union: {pieces: {rider: {type: charlie, at: [0, 0]}, carrier: {type: mule, at: [1, 0]}}}
      xenon: {pieces: {enemy: {type: bison, at: [11, 0]}}}

  loaded:
    extends: pickup
    sides: {union: {pieces: {rider: {at: {$delete: true}, aboard: carrier}}}}

  boarding-spends-the-passenger-and-leaves-the-carrier-its-move:
    extends: pickup
    steps:
      - do: [{move: rider, to: [1, 0]}]
        expect: {rider: {fielded: false, spent: true}, carrier: {cargo: [A-rider], spent: false}}
      - do: [{move: carrier, to: [7, 0]}]
        refused: [{unload: rider, to: [8, 0]}]
        expect: {rider: {at: [7, 0]}}

  a-spent-carrier-can-be-boarded:
    extends: pickup
    steps:
      - do: [{move: carrier, to: [3, 0]}, {move: rider, to: [3, 0]}]
        expect: {carrier: {cargo: [A-rider], spent: true}}

  a-passenger-pays-for-the-hex-that-it-boards-in:
    extends: pickup
    rows: "- M - - - - - - - - - -"
    sides: {union: {pieces: {rider: {type: kilroy}, carrier: {type: pelican}, tank: {type: bison, at: [2, 0]}}}}
    steps:
      - set: {rider: {movement-left: 1}}
        refused: [{move: rider, to: [1, 0]}, {move: tank, to: [1, 0]}]
      - set: {rider: {movement-left: 2}}
        do: [{move: rider, to: [1, 0]}]

  a-carrier-holds-one-unit:
    extends: loaded
    sides: {union: {pieces: {second: {type: charlie, at: [0, 0], strength: 1}}}}
    steps:
      - refused: [{move: second, to: [1, 0]}]

  a-mule-takes-neither-a-tank-nor-a-panther-from-the-field:
    extends: pickup
    sides: {union: {pieces: {rider: {type: panther}, tank: {type: bison, at: [2, 0]}, squad: {type: kilroy, at: [3, 0]}}}}
    steps:
      - refused: [{move: rider, to: [1, 0]}, {move: tank, to: [1, 0]}]
      - do: [{move: squad, to: [1, 0]}]

  a-pelican-takes-an-empty-mule-but-not-a-loaded-one-or-an-aircraft:
    extends: loaded
    sides:
      union:
        pieces: {lift: {type: pelican, at: [2, 0]}, empty: {type: mule, at: [3, 0]}, plane: {type: eagle, at: [4, 0]}}
    steps:
      - refused: [{move: carrier, to: [2, 0]}, {move: plane, to: [2, 0]}]
      - do: [{move: empty, to: [2, 0]}]
        expect: {lift: {cargo: [A-empty]}}

  a-passenger-is-unloaded-beside-its-carrier-before-or-after-the-move:
    extends: loaded
    steps:
      - refused: [{unload: rider, to: [3, 0]}, {move: rider, to: [2, 0]}]
      - do: [{unload: rider, to: [2, 0]}, {move: carrier, to: [5, 0]}]
        expect: {rider: {at: [2, 0], fielded: true, spent: true}}
      - do: [undo, undo, {move: carrier, to: [5, 0]}, {unload: rider, to: [6, 0]}]
        expect: {rider: {at: [6, 0], fielded: true, spent: true}}

  unloading-needs-flat-empty-ground-and-never-captures:
    extends: loaded
    rows: |
      - h - -
      F - B -
      - - = -
    sides: {union: {pieces: {carrier: {at: [1, 1]}, tank: {type: bison, at: [0, 2]}}}, xenon: {pieces: {enemy: {at: [1, 2]}}}}
    steps:
      - refused:
          - {unload: rider, to: [1, 0]}
          - {unload: rider, to: [0, 1]}
          - {unload: rider, to: [2, 1]}
          - {unload: rider, to: [0, 2]}
          - {unload: rider, to: [1, 2]}
      - do: [{unload: rider, to: [2, 2]}]

  a-passenger-unloaded-into-its-own-factory-is-stored-and-repaired:
    extends: loaded
    terrain: {works: {type: factory, at: [0, 0]}}
    buildings: {works: {at: [0, 0], owner: union}}
    steps:
      - set: {rider: {strength: 2}}
        do: [{unload: rider, to: [0, 0]}]
        expect: {rider: {stored: true, strength: 8, spent: true}}

  a-carrier-loads-or-unloads-once-a-turn:
    extends: loaded
    sides: {union: {pieces: {second: {type: charlie, at: [0, 0]}}}}
    steps:
      - do: [{unload: rider, to: [2, 0]}]
        refused: [{move: second, to: [1, 0]}]
      - do: [end-turn, end-turn, {move: second, to: [1, 0]}]
        expect: {carrier: {cargo: [A-second]}}

  # A Bison's volley at a Mule on a road is 360.
  ambush:
    extends: loaded
    sides: {union: {pieces: {reserve: {type: bison, at: [9, 0]}}}, xenon: {pieces: {enemy: {at: [2, 0]}}}}

  a-loaded-mule-attacks-and-its-losses-bring-its-passenger-down:
    extends: ambush
    steps:
      - dice: {counterattack: 10}
        do: [{attack: carrier, target: enemy}]
        expect: {carrier: {strength: 4}, rider: {strength: 4}}

  a-passenger-that-is-already-weaker-loses-nothing:
    extends: ambush
    steps:
      - set: {rider: {strength: 3}}
        dice: {attack: 10}
        do: [end-turn, {attack: enemy, target: carrier}]
        expect: {events: {attack: {answered: true}}, carrier: {strength: 4}, rider: {strength: 3}}

  an-unhurt-carrier-leaves-a-larger-passenger-whole:
    extends: ambush
    steps:
      - set: {carrier: {strength: 3}, enemy: {strength: 2}}
        dice: {counterattack: 2}
        do: [{attack: carrier, target: enemy}]
        expect: {carrier: {strength: 3}, rider: {strength: 8}}

  a-passenger-dies-with-its-carrier:
    extends: ambush
    steps:
      - dice: {counterattack: 40}
        do: [{attack: carrier, target: enemy}]
        expect: {carrier: {alive: false}, rider: {alive: false}}
