# A small ground game with no luck in it, for tests of objectives, events and the ready-made specials.
rules:
  battle: {max-turns: 8}
  combat: {luck: {$replace: {10: 1}}}
  experience: {multipliers: [100, 100, 100, 100]}
chassis:
  legs: {default-cost: 1, costs: {water: 0}}
units:
  scout: {chassis: legs, move: 3, attack-ground: 40, defence: 20, captures: true, tags: [light]}
  truck: {chassis: legs, move: 3, defence: 10, cargo-slots: 1}
terrain:
  grass: {symbol: .}
  water: {symbol: w}
  bog: {symbol: b, specials: {hazard: {damage: 2}}}
  depot: {symbol: D, building: true, stores: true}
specials:
  herald: {script: herald.lua, state: {heard: []}}
