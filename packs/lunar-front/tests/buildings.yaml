# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  works:
    extends: road
    rows: "- - F - - - - -"
    buildings: {works: {at: [2, 0], owner: union}}
    sides:
      union: {pieces: {unit: {type: eagle, at: [0, 0], strength: 2, experience: 3}}}
      xenon: {pieces: {enemy: {type: bison, at: [7, 0]}}}

  prize:
    extends: works
    buildings: {works: {owner: xenon, stored: {spoils: {type: polar, strength: 5}}}}
    sides: {union: {pieces: {unit: {type: charlie}}}}

  a-unit-that-enters-its-own-factory-is-stored-spent-and-repaired:
    extends: works
    steps:
      - set: {enemy: {at: [3, 0]}}
        do: [{move: unit, to: [2, 0]}]
        refused: [{attack: unit, target: enemy}, {deploy: unit, to: [1, 0]}]
        expect: {unit: {stored: true, spent: true, strength: 8, experience: 3}}
      - do: [end-turn, end-turn, {deploy: unit, to: [1, 0]}]
        expect: {unit: {at: [1, 0], fielded: true, spent: true}}

  a-carrier-and-its-passenger-are-stored-as-two:
    extends: works
    sides: {union: {pieces: {unit: {type: mule}, rider: {type: kilroy, aboard: unit, strength: 1}}}}
    steps:
      - do: [{move: unit, to: [2, 0]}]
        expect: {unit: {stored: true, strength: 8, cargo: []}, rider: {stored: true, strength: 8, spent: true}}

  infantry-takes-a-factory-and-can-deploy-its-units-at-once:
    extends: prize
    steps:
      - do: [{move: unit, to: [2, 0]}]
        expect:
          unit: {stored: true, spent: true, strength: 8, experience: 7}
          spoils: {side: union, strength: 5, spent: false}
          sides: {union: {buildings: [[2, 0]]}, xenon: {buildings: []}}
      - do: [{deploy: spoils, to: [3, 0]}]

  a-neutral-factory-serves-nobody-until-it-is-taken:
    extends: prize
    buildings: {works: {owner: {$delete: true}}}
    sides: {union: {pieces: {unit: {type: panther, experience: 6}}}}
    steps:
      - refused: [{deploy: spoils, to: [3, 0]}]
      - do: [{move: unit, to: [2, 0]}, {deploy: spoils, to: [3, 0]}]
        expect: {unit: {experience: 8}, spoils: {side: union}}

  units-that-the-enemy-has-just-stored-are-ready-for-their-captor:
    extends: prize
    steps:
      - do: [end-turn, {move: enemy, to: [2, 0]}, end-turn, {move: unit, to: [2, 0]}, {deploy: enemy, to: [1, 0]}]
        expect: {enemy: {side: union, fielded: true}}

  garrison:
    extends: road
    rows: |
      - h - -
      - F - -
      - - - -
    buildings:
      works:
        at: [1, 1]
        owner: union
        stored: {gun: {type: atlas}, mine: {type: trigger}, bikes: {type: panther}, truck: {type: mule}, tank: {type: bison}}

  any-number-of-units-deploy-to-flat-empty-hexes-beside-the-factory:
    extends: garrison
    steps:
      - refused: [{deploy: tank, to: [1, 0]}, {deploy: tank, to: [3, 1]}, {move: tank, to: [0, 1]}]
      - do: [{deploy: gun, to: [0, 1]}, {deploy: mine, to: [2, 1]}, {deploy: tank, to: [1, 2]}]
        refused: [{deploy: truck, to: [0, 1]}, {move: tank, to: [0, 2]}]
        expect: {gun: {at: [0, 1], spent: true}, mine: {at: [2, 1], spent: true}}

  a-panther-boards-a-mule-straight-from-a-factory:
    extends: garrison
    steps:
      - do: [{deploy: truck, to: [2, 1]}]
        refused: [{deploy: tank, to: [2, 1]}]
      - do: [{deploy: bikes, to: [2, 1]}]
        refused: [{deploy: gun, to: [2, 1]}]
        expect: {bikes: {carrier: A-truck, spent: true}}

  a-unit-deploys-into-a-carrier-on-a-hill-but-not-into-one-that-has-unloaded:
    extends: garrison
    sides:
      union:
        pieces: {lift: {type: pelican, at: [1, 0]}, used: {type: mule, at: [2, 1]}, rider: {type: charlie, aboard: used}}
    steps:
      - do: [{unload: rider, to: [3, 1]}]
        refused: [{deploy: gun, to: [2, 1]}]
      - do: [{deploy: gun, to: [1, 0]}]
        expect: {lift: {cargo: [A-gun]}}

  a-base-neither-stores-nor-repairs-but-deploys-what-starts-inside:
    extends: works
    rows: "- - B - - - - -"
    buildings: {works: {stored: {guard: {type: kilroy}}}}
    steps:
      - do: [{move: unit, to: [2, 0]}, end-turn, end-turn, {deploy: guard, to: [3, 0]}]
        expect: {unit: {fielded: true, strength: 2}, guard: {at: [3, 0], fielded: true}}
