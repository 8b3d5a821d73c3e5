# A small fleet game, for tests of objectives, events and the ready-made specials.
rules:
  battle: {max-turns: 8}
weapons:
  gun: {max-power: 4, bypasses-shields: true, bands: {short: {to: 3}}}
hulls:
  boat: {structure: 20, cores: 1, core-power: 12, move-cost: 1, turn-rate: 3, explosion-yield: 0}
ships:
  gunboat: {hull: boat, tags: [armed], mounts: {bow: {weapon: gun, faces: [1, 2, 3, 4, 5, 6]}}}
  trooper: {hull: boat, assault: 2}
terrain:
  rock: {passable: false}
  storm: {radius: 1, specials: {hazard: {damage: 3}}}
specials:
  yard: {script: yard.lua}
