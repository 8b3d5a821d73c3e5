kinds:
  relics:
    $defs: {worth: {type: number, minimum: 0, default: 1}}
    properties:
      worth: {$ref: "#/$defs/worth"}
      motto: {type: string, pattern: "^[A-Z]"}
      bearers: {type: array, items: {type: string, x-ref: ships}}
relics:
  orb: &orb {worth: 2.5, motto: Onward, bearers: [gunboat]}
  rod: {<<: *orb, worth: 3}
weapons:
  tiny:gun: {bands: {short: {damage: {$add: 3}}}}
hulls:
  $all:
    - $where: {structure: {$min: 10}}
      structure: {$mul: 0.5}
ships:
  cutter: {extends: gunboat, mounts: {rack: {$delete: true}}}
factions:
  tiny:navy: {roster: {$append: [cutter]}}
specials:
  squall:
    script: squall.lua
    params: {one-in: {type: integer, default: 1, minimum: 1}}
    state: {gusts: 0}
    orders: {mark: {takes: piece}}
scenarios:
  crossing:
    map: strait
    specials: {squall: {}}
    sides:
      west: {pieces: {one: {type: cutter, at: [-3, 0], facing: 0}}}
      east: {pieces: {two: {type: gunboat, count: 2}}}
    events:
      second-wave:
        when: {turn: 2}
        do:
          - say: More of them!
          - reinforce: {side: east, pieces: {late: {type: cutter}}}
          - set: {alerted: true}
campaigns:
  voyage:
    side: west
    variables: {alerted: false}
    roster: {annie: {type: cutter}}
    start: outward
    missions:
      outward: {scenario: crossing, victory: homeward, defeat: homeward}
      homeward: {scenario: duel, briefing: Home.}
