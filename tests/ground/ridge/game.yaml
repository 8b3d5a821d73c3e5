# Lines, heights, cover and the order of turns. A gun takes 4 strength from a unit with no defence, and nothing answers.
rules:
  battle: {max-turns: 9, on-time: draw}
  movement: {zones-of-control: false}
  combat: {counterattacks: false, support-divisor: 0, strength-multiplies: false, damage-per-loss: 10, cushion: 0}
chassis:
  foot: {default-cost: 1, climb-cost: 2, max-climb: 1}
  wings: {domain: air, default-cost: 1}
terrain:
  grass: {symbol: "."}
  wall: {symbol: "#", blocks-sight: true, blocks-fire: true, costs: {foot: 0}}
  glass: {symbol: g, blocks-fire: true, costs: {foot: 0}}
  reeds: {symbol: r, blocks-sight: true}
  crate: {symbol: c, cover: 50, costs: {foot: 0}}
  slope: {symbol: "1", height: 1}
  peak: {symbol: "2", height: 2}
  base: {symbol: B, building: true, decisive: true}
units:
  gun: {chassis: foot, move: 4, strength: 10, attack-ground: 40, range-ground-max: 6, sight: 6, initiative: 5}
  quick: {extends: gun, initiative: 9}
  slow: {extends: gun, initiative: 1}
  mortar: {extends: gun, indirect: true}
  plane: {extends: gun, chassis: wings}
resources:
  gold: {start: 0}
specials:
  eagle: {bonuses: {above: {against: {stands: lower}, modify: {attack: 20}}}}
  flanker: {bonuses: {open: {against: {covered: false}, modify: {attack: 20}}}}
  crouch: {bonuses: {low: {while: {covered: true}, modify: {defence: 25}}}}
  lookout: {bonuses: {view: {while: {height: {min: 1}}, modify: {sight: height}}}}
  sentry: {events: {fire: {when: steps, who: {are: enemies, in-line: true}, uses: 1, do: [{attack: other}]}}}
  stealth: {bonuses: {unseen: {status: hidden, seen-by: {within: 2}}}}
  poison: {events: {ache: {when: turn-starts, do: [{damage: 1}]}}}
  haste: {bonuses: {early: {modify: {initiative: 20}}}}
  mint: {events: {tax: {when: turn-starts, do: [{gain: {gold: 1}}]}}}
  handicap: {bonuses: {edge: {while: {played-by: computer}, modify: {move: 1}}}}
  asleep: {bonuses: {doze: {status: inactive}}}
  idler: {events: {skip: {when: turn-starts, do: [{end-turn: true}]}}}
  relay: {events: {pass: {when: turn-ends, do: [{ready: true, to: {are: friends}}]}}}
  tricks:
    orders:
      shove: {per: action, takes: piece, do: [{push: 3, to: target}]}
      sting: {takes: piece, do: [{give: poison, to: target, turns: 2}]}
      hurry: {takes: piece, do: [{give: haste, to: target}]}
      rally: {takes: piece, do: [{ready: true, to: target}]}
      lob: {takes: cell, within: 6, in-line: true, do: [{damage: 1, to: {within: 2, of: target, in-line: true}}]}
      blast: {takes: cell, do: [{change-terrain: {type: grass, at: target, within: 1, only: wall}}]}
      build: {takes: cell, do: [{change-terrain: {type: wall, at: target}}]}
      yield: {do: [{end-turn: true}]}
  probe:
    script: probe.lua
    state: {said: "", starts: 0, ends: 0, units: 0, pings: 0}
    orders:
      run: {takes: choice, choices: [measure, route, stop, hide, reveal, held, remove, withdraw, seize, cede]}
      ping: {}
      once: {cooldown: 1}
      dash: {per: move}
  asker: {script: asker.lua, state: {seen: []}, params: {cheats: {type: boolean, default: false}}}
  teller: {script: teller.lua, params: {adds: {type: integer, default: 10}}}

scenarios:
  skirmish:
    grid: square
    rules: {activation: {order: initiative}, fog: {enabled: true}, combat: {luck: {5: 1, 10: 1}}}
    rows: |
      . . . 1 2 . . . .
      . c . . # . r . .
      . . r . # . . c .
      . . . . . . . . .
    sides:
      blue: {pieces: {one: {type: quick, at: [0, 0], specials: {sentry: {}, handicap: {}}}, two: {type: gun, at: [0, 3]}}}
      red: {pieces: {one: {type: gun, at: [8, 0], specials: {stealth: {}}}, two: {type: slow, at: [8, 2]}}}
