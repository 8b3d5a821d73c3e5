rules:
  combat: {luck: {10: 1}}
  opening: {packages: [[], [tank], [tank, tank]], site-chassis: [wheels]}

chassis:
  wheels: {}

terrain:
  grass: {symbol: ".", costs: {wheels: 1}}
  rock: {symbol: "#", defence: 30}
  camp: {symbol: C, costs: {wheels: 1}, building: true, sight: 0}
  depot: {symbol: D, costs: {wheels: 1}, building: true, stores: true, sight: 1, specials: {survey: {}}}

units:
  tank: {chassis: wheels, move: 2, sight: 3, strength: 8, attack-ground: 50, defence: 20, captures: true}
  car: {extends: tank, move: 9, sight: 1}
  truck: {extends: tank, cargo-slots: 1}
  ghost: {extends: tank, specials: {stealth: {}}}

specials:
  stealth: {script: stealth.lua}
  survey:
    script: survey.lua
    orders:
      survey: {}
  jammer: {script: jammer.lua, hears: everyone}
  mines:
    script: mines.lua
    hears: everyone
    params:
      kept-in: {type: string, enum: [cells, list, number, variable, params], default: cells}
      x: {type: integer, default: 0}
      strength: {type: integer, default: 3}
    state: {mines: [], column: null}
    cell-state: {is-mined: false}
  shown-mines:
    extends: mines
    overlays:
      mined: {}
  secret-mines:
    extends: mines
    overlays:
      mined: {seen-by: side}
  counted-mines:
    extends: mines
    gauges:
      mines: {}
  declared-mines: {extends: mines, state-seen-by: everyone}
  alarm: {script: alarm.lua, hears: everyone, state: {has-rung: false}}
  trench:
    script: trench.lua
    params:
      depth: {type: integer}
    state: {depth: 0}
  secret-trench:
    extends: trench
    gauges:
      depth: {seen-by: side}
  fence:
    script: fence.lua
    params:
      x: {type: integer}
  quake: {script: quake.lua}
  factory:
    script: factory.lua
    params:
      unseen: {type: integer}

scenarios:
  # The scout leaves at once, so the middle of the map has been seen and is out of sight.
  watch:
    grid: orthogonal
    rows: |
      D . . . . . . . C . . . . D
      . . . . . . . . . . . . . .
      . . . . . . . . . . . . . .
    buildings:
      home: {at: [0, 0], owner: a, decisive: true, stored: {spare: {type: tank}}}
      works: {at: [13, 0], owner: b, decisive: true}
    sides:
      a:
        pieces:
          tank: {type: tank, at: [2, 2], specials: {survey: {}}}
          car: {type: car, at: [2, 0]}
          truck: {type: truck, at: [1, 1]}
          rider: {type: tank, aboard: truck}
          scout: {type: tank, at: [9, 0]}
      b:
        specials: {idle: {}}
        pieces:
          guard: {type: tank, at: [3, 2], strength: 4}
          lorry: {type: truck, at: [12, 2]}
    events:
      leave: {when: {turn: 1}, do: [{remove: {pieces: [scout]}}]}
