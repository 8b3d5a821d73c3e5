# A gun does the 4 damage that is put into it, past any shield, and hits on a roll of 6 or more.
rules:
  battle: {max-turns: 9}
  to-hit: {die: 10, needed: 6, crew-rating: 0}
  damage: {tables: {$replace: {hull: [crew]}}, inert: [crew], table-for-face: {1: hull, 2: hull, 3: hull, 4: hull, 5: hull, 6: hull}}
weapons:
  gun: {max-power: 4, bypasses-shields: true, bands: {short: {to: 3}}}
hulls:
  boat: {structure: 20, cores: 1, core-power: 12, impulse-power: 0, move-cost: 1, turn-rate: 3, explosion-yield: 0, shield-cap: 0, sensors: 2}
ships:
  gunboat: {hull: boat, tags: [armed], mounts: {bow: {weapon: gun, faces: [1, 2, 3, 4, 5, 6]}}}
  hulk: {hull: boat, structure: 40, immobile: true}
terrain:
  dust: {}
scenarios:
  field:
    sides:
      blue: {pieces: {one: {type: gunboat, at: [0, 0], facing: 0}}}
      red: {pieces: {foe: {type: hulk, at: [3, 0], facing: 3}}}
