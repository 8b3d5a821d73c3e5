# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-among-terrain:
    sides:
      west: {pieces: {frigate: {type: earth-frigate, at: [0, 0], facing: 0}}}
      east: {pieces: {enemy: {type: earth-frigate, at: [9, 0], facing: 3}}}

  a-planet-fills-seven-hexes-and-stops-moves-and-shots:
    extends: frigate-among-terrain
    terrain: {world: {type: planet, at: [4, 1]}}
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{forward: 6}]}}
        advance: turn
        expect: {frigate: {at: [3, 0], power: 7}}
        not-log: [fires its]
      - log: [a body is in the way]

  an-asteroid-field-costs-double-to-enter:
    extends: frigate-among-terrain
    terrain: {field: {type: asteroids, at: [2, 0]}}
    steps:
      - orders: {enemy: {reserve: 1}, frigate: {reserve: 0, plan: [{forward: 3}]}}
        advance: round
        expect: {frigate: {at: [3, 0], power: 6, hexes-moved: 3}}

  a-ship-in-an-asteroid-field-neither-fires-nor-is-fired-on:
    extends: frigate-among-terrain
    terrain: {field: {type: asteroids, at: [0, 0]}}
    steps:
      - {orders: {frigate: {}, enemy: {reserve: 0}}, advance: turn, not-log: [fires its]}

  a-nebula-limits-range-to-three-and-takes-two-off-the-roll-once:
    extends: frigate-among-terrain
    terrain: {here: {type: nebula, at: [0, 0]}, there: {type: nebula, at: [3, 0]}}
    steps:
      - {set: {enemy: {at: [4, 0]}}, orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, not-log: [fires its]}
      - {set: {enemy: {at: [3, 0]}}, dice: {to-hit: [5, 6]}, orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, log: [misses]}
      - {orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, log: [hits for 7]}

  a-nebula-blocks-shots-from-outside-but-not-from-within:
    extends: frigate-among-terrain
    terrain: {edge: {type: nebula, at: [1, 0]}, heart: {type: nebula, at: [2, 0]}}
    steps:
      - {set: {enemy: {at: [2, 0]}}, dice: {to-hit: 1}, orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, not-log: [fires its]}
      - {set: {frigate: {at: [1, 0]}, enemy: {at: [3, 0]}}, orders: {enemy: {reserve: 1}, frigate: {}}, advance: turn, log: [fires]}

  a-ship-in-a-nebula-has-no-shields:
    extends: frigate-among-terrain
    terrain: {cloud: {type: nebula, at: [0, 0]}}
    steps:
      - {hit: {frigate: {damage: 3}}, expect: {frigate: {structure: 5, power: 10}}}

  terrain-does-not-stop-a-missile-in-flight:
    extends: frigate-among-terrain
    sides: {west: {pieces: {frigate: {type: earth-destroyer}}}}
    terrain: {field: {type: asteroids, at: [12, 0]}}
    steps:
      - {dice: {to-hit: 1, point-defence: false}, orders: {enemy: {reserve: 1}, frigate: {}}, advance: round}
      - {set: {enemy: {at: [12, 0]}}, advance: missiles, expect: {enemy: {structure: 2}}}
