rules:
  battle: {max-turns: 40, on-time: most-buildings}
  victory: {elimination: false, last-side-wins-ties: false}
  activation: {exclusive: false, moves: 0, attacks: 0, attack-cost: 1}
  movement: {zones-of-control: false, stack: 0}
  cargo: {transfers: 0, boarding-spends: false, passengers-act: true, board-over-closed-terrain: true, shares-losses: false}
  fog: {enabled: true}

chassis:
  land: {}
  sea: {}
  air: {default-cost: 1}

terrain:
  land: {symbol: ".", costs: {land: 1}}
  sea: {symbol: "~", costs: {sea: 1}, one-of: [sea]}
  city:
    symbol: C
    costs: {land: 1, sea: 1}
    owners-only: [land, sea]
    building: true
    specials: {production: {}}

fields:
  units:
    cost: {type: integer, default: 2}
    assaults: {type: boolean, default: false}

units:
  basic: {abstract: true, chassis: land, move: 1, strength: 1, sight: 1, range-ground-max: 1}
  army: {extends: basic, assaults: true}
  spy: {extends: basic, move: 3, infiltrates: true}
  fighter: {extends: basic, chassis: air, move: 6, cost: 3, specials: {interceptor: {}}}
  ferry: {extends: basic, chassis: sea, move: 2, strength: 2, cargo-slots: 2, carries: [army]}

specials:
  warfare: {script: warfare.lua}
  interceptor: {script: interceptor.lua, hears: everyone}
  production:
    script: production.lua
    cell-state: {making: army, progress: 0}
    orders:
      build: {takes: choice, choices: [army, ferry]}
    gauges:
      progress: {seen-by: side}
  marshal: {script: marshal.lua}

scenarios:
  strait:
    grid: square
    rows: |
      C . . ~ ~ . . C
      . . C ~ ~ . . .
      . . . ~ ~ ~ ~ ~
      . . . . . C . C
    specials: {warfare: {}}
    buildings:
      west: {at: [0, 0], owner: west}
      east: {at: [7, 0], owner: east}
      south: {at: [7, 3], owner: south}
    sides: {west: {}, east: {}, south: {}}
